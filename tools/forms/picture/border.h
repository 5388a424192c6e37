/* Step 5: finds the outer wall among a frame's tiles. */
#ifndef TOOLS_FORMS_PICTURE_BORDER_H
#define TOOLS_FORMS_PICTURE_BORDER_H

#include "tools/forms/picture/tiles.h"

enum border {
    BORDER_NONE,
    BORDER_LOOSE, /* not as thick as the other walls, so it may be a margin */
    BORDER_TRUE
};

/* If there is an outer wall, drops the tiles round it. */
enum border border_find(struct tiles *tiles);

/* A column or a row of pixels that is clear of the strip's smoothed edge. -1 if off the picture. */
int border_find_beyond(const struct tiles *tiles, int axis, int at, int outwards);

/* Whether the wall's colour goes on beyond the tiles. */
bool border_runs_into_margin(const struct tiles *tiles);

/* Whether something as wide as a tile sticks out of the outer wall, where that has no gap. */
bool border_has_stubs(const struct tiles *tiles);

#endif
