/* The second opinion on mazes with keys: a breadth-first search over places and keys held. */
#ifndef TESTS_SUPPORT_TOURS_H
#define TESTS_SUPPORT_TOURS_H

#include "tests/support/grid.h"

constexpr int TOURS_MOST_KEYS = 3;

struct keyed_grid {
    struct grid grid;
    int key_count;
    struct spot keys[TOURS_MOST_KEYS];
};

/* Reads rows as `show` prints them, up to the last line end before any `ok`. A P is the start. */
void tours_from_text(struct keyed_grid *maze, const char *text);

/* The fewest moves that fetch every key and end on an exit, or REFERENCE_NO_ROUTE. Unless `moves`
 * is nullptr, it gets them as letters, in up to 4 * GRID_MAX_TILES bytes. */
int tours_shortest(const struct keyed_grid *maze, char *moves);

#endif
