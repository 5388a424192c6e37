/* One way to read a picture: its tiles, taken through steps 5 to 8. */
#ifndef TOOLS_FORMS_PICTURE_READING_H
#define TOOLS_FORMS_PICTURE_READING_H

#include "tools/forms/picture/frame.h"
#include "tools/forms/picture/oddness.h"

struct misfit {
    enum cause cause;
    int at[AXIS_COUNT]; /* the pixel that does not fit; or the size in tiles */
};

/* One with a few misfits is never taken, but still keeps an odder one from being taken. */
struct reading {
    struct grid grid; /* with no symbols if the tiles make no maze; the caller's to clear */
    struct misfit misfit;
    struct oddness oddness;
    bool has_dark_walls, has_margin, has_walls_like_marks;
    bool is_whole;          /* it has an outer wall, and cells that are all joined */
    bool may_hold_homework; /* it has no outer wall, nor ends in its own corners */
    bool has_ring;          /* a path all round, as the inverse of any maze has */
    bool may_miss_ends;     /* in its closed outer wall */
    bool is_sharp;          /* its tiles are beyond doubt, whichever colour is wall */
    double pitch;           /* of its tiles or its cells */
    double tile_pixels;     /* 0 if walls and cells differ in width */
};

/* Drops any margin from the tiles. */
struct reading reading_of(struct tiles *tiles, const struct frame *frame);

/* Whether the inner one may be a part of the outer. */
bool reading_holds(const struct reading *outer, const struct reading *inner);

#endif
