/* The whole toy on the host HAL, used as a person would: buttons, console and LEDs. It needs no
 * cmocka, so the fuzzers use it too. */
#ifndef TESTS_UNIT_RIG_H
#define TESTS_UNIT_RIG_H

#include "host.h"
#include "maze/level.h"
#include "tests/support/grid.h"

/* ---- levels.c: the flash ---- */

extern const char rig_textbook[];

/* The levels that rig_new_toy puts in flash. */
enum rig_level {
    RIG_TEXTBOOK = 1, /* easy */
    RIG_CORRIDOR,     /* easy; par 4, all east */
    RIG_LARGEST,      /* hard; 65x65, and its solvers need all of the work area */
    RIG_OWN,          /* its exit is the bottom */
    RIG_LEVEL_COUNT = RIG_OWN
};

void rig_erase_levels(void);

/* `id` has 24 bits, and stands for the maze's content. */
void rig_add_level(const struct grid *grid, const char *name, enum level_set set, uint32_t id);

void rig_flash_usual_levels(void);

/* ---- rig.c: power, buttons and console ---- */

/* The usual levels and a blank EEPROM, without power yet. */
void rig_assemble(void);

/* rig_assemble, then rig_power_up. */
void rig_new_toy(void);

/* Cuts the power, if it was on. Returns the console's greeting. */
const char *rig_power_up(uint8_t held_buttons);

/* Begins to write a record, as the firmware would. */
void rig_store(uint16_t address, const void *payload, uint8_t bytes);

void rig_wait_ms(uint32_t ms);

/* Presses for `ms`, releases, and waits a tick. */
void rig_hold(uint8_t buttons, uint32_t ms);

/* Taps N, E, S and W for the directions, and A and B. H holds A, and a blank does nothing. */
void rig_press(const char *keys);

/* Returns what the toy has printed since the last call, once it has gone quiet, with each CR LF as
 * '\n'. The text lasts until the next call. */
const char *rig_output(void);

/* These send at line rate, and return rig_output. rig_command adds the line end. */
const char *rig_send_bytes(const void *bytes, size_t count);
const char *rig_send(const char *text);
[[gnu::format(printf, 1, 2)]]
const char *rig_command(const char *format, ...);

/* ---- terminal.c ---- */

/* Sends the keys, and returns all that an 80x24 terminal then shows. */
const char *rig_type(const char *keys);

/* ---- leds.c ---- */

constexpr int RIG_MOST_WIDTH = 32;
constexpr int RIG_MOST_HEIGHT = 16;

/* The display that is plugged in. */
struct rig_display {
    int width, height;
    int wiring;    /* any of the 8 flips and turns; 0 is FC-16 */
    bool reversed; /* the module at DIN is the first in reading order */
};

struct rig_picture {
    bool lit[RIG_MOST_HEIGHT][RIG_MOST_WIDTH];
};

/* One FC-16 module, after rig_assemble. */
extern struct rig_display rig_display;

/* Plugs in FC-16 modules, and tells the toy so over the console. */
void rig_use_display(int width, int height);

struct rig_picture rig_picture(void);

/* As rows of '#' and '.', each ending in '/'. The text lasts until the next call. */
const char *rig_picture_text(void);

/* Waits `ms`, and gives the pixels that were ever lit and those that always were. */
void rig_expose(uint32_t ms, struct rig_picture *ever, struct rig_picture *always);

/* Reads a menu's label as it scrolls by on a strip of four modules: in lower case, with a "~" for
 * any sign but "?". */
const char *rig_label(void);

#endif
