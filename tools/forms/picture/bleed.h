/* Smoothing mixes two fills, and a lossy format smears the hue of even one. So the rim of a filled
 * cell gets colours that were never drawn, and they may be those of a thin wall or hide one.
 * Brightness stays sharp, so it gives a second opinion. */
#ifndef TOOLS_FORMS_PICTURE_BLEED_H
#define TOOLS_FORMS_PICTURE_BLEED_H

#include "tools/forms/picture/tiles.h"

struct bleed {
    bool may_be_wall; /* a thin inner wall does not stand out */
    bool may_be_gap;  /* an unmarked gap in a thin outer wall does */
};

struct bleed bleed_find(const struct tiles *tiles, const struct grid *grid);

#endif
