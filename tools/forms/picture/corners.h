/* Step 5, with no outer wall. Where nothing shows the maze's edge, its ends may: homework runs from
 * one corner to the opposite one. */
#ifndef TOOLS_FORMS_PICTURE_CORNERS_H
#define TOOLS_FORMS_PICTURE_CORNERS_H

#include "tools/forms/picture/tiles.h"

/* The pixels of the tiles that hold all walls, marks and routes, within the frame or beyond it.
 * False unless something is drawn in two opposite corners of them. */
bool corners_find(const struct tiles *tiles, struct box *pixels);

/* Whether some tiles just beyond these are wall and others floor, so that the maze goes on. */
bool corners_are_cut_off(const struct tiles *tiles);

/* Whether the floor's colour goes on for just one tile beyond two opposite sides, as an outer wall
 * would. */
bool corners_may_be_walled(const struct tiles *tiles);

#endif
