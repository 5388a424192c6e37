/* How each part is connected. A new display or control needs an entry in parts.c. */
#ifndef TOOLS_WIRING_PARTS_H
#define TOOLS_WIRING_PARTS_H

#include "tools/boards.h"

#include <stddef.h>

constexpr int PART_MOST_TERMINALS = 6;
constexpr int PART_MOST_BRIDGES = 3;

/* In place of a pin's offset. */
constexpr int PIN_SUPPLY = -1;
constexpr int PIN_GROUND = -2;

struct terminal {
    const char *name;
    ptrdiff_t pin;        /* its offset in struct board */
    const char *resistor; /* in the wire, if any */
};

/* A resistor or capacitor between the wires of two terminals, the upper first. */
struct bridge {
    const char *value;
    enum {
        BRIDGE_RESISTOR,
        BRIDGE_CAPACITOR,
        BRIDGE_ELECTROLYTIC
    } kind;
    int from, to;
};

struct part {
    const char *name; /* its folder */
    enum part_kind {
        PART_DISPLAY,
        PART_CONTROLS,
        PART_BUZZER
    } kind;
    unsigned buttons; /* a bit for each enum board_button that is a switch to ground */
    const char *title, *advice;
    struct terminal terminals[PART_MOST_TERMINALS + 1]; /* of its module, then an empty one */
    struct bridge bridges[PART_MOST_BRIDGES + 1];       /* likewise */
};

/* They end with an empty one. */
extern const struct part parts[];

extern const char *const button_names[BOARD_BUTTON_COUNT];

/* nullptr, with an error, if parts.c has no such entry. */
const struct part *part_named(const char *name, GError **error);

/* The pin at that offset, on any image with the board's wiring that has it. */
struct pin part_pin(const struct board *board, ptrdiff_t pin);

ptrdiff_t part_button_pin(enum board_button button);

#endif
