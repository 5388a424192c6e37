/* Seeded mazes of every kind and size, and the worst cases that the limits allow. */
#ifndef TESTS_SUPPORT_MAKERS_H
#define TESTS_SUPPORT_MAKERS_H

#include "tests/support/dice.h"
#include "tests/support/grid.h"

/* A maze fits a square of `side`, or the 76x21 strip, and has at most so much floor. */
struct limits {
    int side, floor_tiles;
};

constexpr struct limits LIMITS_UNO_FLASH = {65, 3072};
constexpr struct limits LIMITS_UNO_RAM = {45, 45 * 45};
constexpr struct limits LIMITS_MEGA = {100, 100 * 100};

/* Any shape, size and ends within the limits. It has an exit, and the start is not on one. */
void make_any(struct grid *grid, uint64_t seed, struct limits limits);

/* ---- Shapes. They have no ends yet. ---- */

void make_scatter(struct grid *grid, int width, int height, int wall_percent, struct dice *dice);

/* Corridors between the cells at odd x and y; a perfect maze if `loop_percent` is 0. Both sides
 * are at least 3. */
void make_cells(struct grid *grid, int width, int height, int loop_percent, struct dice *dice);

/* Open rooms, with a door in most of the walls between them. */
void make_rooms(struct grid *grid, int width, int height, struct dice *dice);

/* ---- Ends. The grid needs two floor tiles. ---- */

/* The start on the first floor tile and the exit on the last. */
void make_far_ends(struct grid *grid);

/* The start and 1 to `most_exits` exits, on any floor tiles. */
void make_random_ends(struct grid *grid, int most_exits, struct dice *dice);

/* Walls in every exit, so that there is no route unless the start is beside one. */
void make_exits_unreachable(struct grid *grid);

/* ---- Worst cases, with ends. Both sides are at least 8, and `floor_tiles` at least 64. ---- */

struct worst_case {
    const char *name;
    void (*make)(struct grid *grid, int width, int height, int floor_tiles);
};

/* Ends with a nullptr name. */
extern const struct worst_case worst_cases[];

#endif
