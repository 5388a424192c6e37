/* Smoothing mixes two fills, and a lossy format smears the hue of even one. So the rim of a filled
 * cell gets colours that were never drawn, and they may be those of a thin wall. */
#ifndef TOOLS_FORMS_PICTURE_BLEED_H
#define TOOLS_FORMS_PICTURE_BLEED_H

#include "tools/forms/picture/tiles.h"

/* Whether any thin wall may be only that. */
bool bleed_looks_like_wall(const struct tiles *tiles);

#endif
