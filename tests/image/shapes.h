/* Mazes of every character, at any size that a board accepts. */
#ifndef TESTS_IMAGE_SHAPES_H
#define TESTS_IMAGE_SHAPES_H

#include "tests/support/makers.h"
#include "tools/boards.h"

/* The ordinary shapes, then the worst cases. nullptr after the last. */
const char *shape_name(int index);

/* Both sides are at least 8. The grid lasts until the next call, and the caller may change it. */
struct grid *shape_make(const char *name, int width, int height, const struct board *board);

/* At the largest size that the board takes in flash, and in RAM. */
struct grid *shape_for_flash(const char *name, const struct board *board);
struct grid *shape_for_ram(const char *name, const struct board *board);

#endif
