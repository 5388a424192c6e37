/* How near the C stack can come to the variables. */
#ifndef TESTS_IMAGE_HEADROOM_H
#define TESTS_IMAGE_HEADROOM_H

#include "tests/image/drive.h"

constexpr int HEADROOM_LEAST_BYTES = 64;

/* Bytes of RAM. A reply that waits for the line serves the buttons and screens meanwhile, so their
 * stack can lie on top of any command's. */
struct headroom {
    int variables;
    int deepest;   /* the stack outside interrupts, as seen */
    int waiting;   /* the stack of a reply that waits, at its deepest */
    int served;    /* the most that is put on top of a reply that waits */
    int interrupt; /* the deepest handler */
    int untouched; /* as seen */
    int spare;     /* if the worst of these came together; no more than `untouched` */
    const char *deepest_function, *served_function;
};

/* Tours every command and every screen, on the worst mazes too, and reads the stack pointer at each
 * instruction. */
struct headroom headroom_measure(const struct board *board);

#endif
