/* A lossy format keeps brightness sharp but smears hue. So the rim of a filled cell gets colours
 * that were never drawn, and they may be those of a thin wall. */
#ifndef TOOLS_FORMS_PICTURE_BLEED_H
#define TOOLS_FORMS_PICTURE_BLEED_H

#include "tools/forms/picture/tiles.h"

/* Marks a misfit on each thin wall that may be only that. */
void bleed_check_walls(const struct tiles *tiles);

#endif
