/* A decoded picture, and rectangles in it. */
#ifndef TOOLS_FORMS_PICTURE_BITMAP_H
#define TOOLS_FORMS_PICTURE_BITMAP_H

#include "tools/forms/grid.h"

/* Five bits each of red, green and blue: few enough colours to look each one up in a table. */
constexpr int COLOUR_COUNT = 1 << 15;

/* Columns and rows are treated alike, so sizes and places are indexed by axis. */
enum axis {
    AXIS_X,
    AXIS_Y,
    AXIS_COUNT
};

/* `to` is one past the end. */
struct box {
    int from[AXIS_COUNT], to[AXIS_COUNT];
};

struct bitmap {
    const char *format;
    struct box whole;
    int rows_dropped;              /* from the top of the file's picture */
    bool is_lossy;                 /* it keeps brightness sharp, but lets colour bleed */
    uint32_t counts[COLOUR_COUNT]; /* the pixels of each colour */
    uint16_t *colours;             /* the caller's to free */
};

/* Fails, with the cause, for a damaged picture or one over the limit. */
bool bitmap_decode(struct bitmap *bitmap, const struct grid *grid, const uint8_t *bytes,
                   size_t size);

void bitmap_drop_top(struct bitmap *bitmap, int rows);

static inline uint16_t colour_of(int red, int green, int blue)
{
    return (uint16_t)(red / 8 << 10 | green / 8 << 5 | blue / 8);
}

static inline int box_size(const struct box *box, int axis)
{
    return box->to[axis] - box->from[axis];
}

static inline int box_area(const struct box *box)
{
    return box_size(box, AXIS_X) * box_size(box, AXIS_Y);
}

/* Whether it touches no side of the other. */
static inline bool box_lies_inside(const struct box *inner, const struct box *outer)
{
    return inner->from[AXIS_X] > outer->from[AXIS_X] && inner->to[AXIS_X] < outer->to[AXIS_X] &&
           inner->from[AXIS_Y] > outer->from[AXIS_Y] && inner->to[AXIS_Y] < outer->to[AXIS_Y];
}

static inline bool box_has(const struct box *box, int x, int y)
{
    return x >= box->from[AXIS_X] && x < box->to[AXIS_X] && y >= box->from[AXIS_Y] &&
           y < box->to[AXIS_Y];
}

static inline bool box_equal(const struct box *a, const struct box *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static inline const uint16_t *bitmap_row(const struct bitmap *bitmap, int y)
{
    return &bitmap->colours[(size_t)y * (size_t)bitmap->whole.to[AXIS_X]];
}

/* The colour at `at` on this axis and `across` on the other. */
static inline uint16_t bitmap_at(const struct bitmap *bitmap, int axis, int at, int across)
{
    return axis == AXIS_X ? bitmap_row(bitmap, across)[at] : bitmap_row(bitmap, at)[across];
}

/* A rectangle of one colour. Large tiles are a few of them, which saves looking at each pixel. */
struct block {
    struct box box;
    uint16_t colour;
};

/* Goes through the blocks of a box, starting from a zeroed one. False at the end. */
bool bitmap_next_block(const struct bitmap *bitmap, const struct box *box, struct block *block);

#endif
