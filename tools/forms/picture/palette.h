/* Step 2: guesses which of a picture's colours are wall and floor. */
#ifndef TOOLS_FORMS_PICTURE_PALETTE_H
#define TOOLS_FORMS_PICTURE_PALETTE_H

#include "tools/forms/picture/bitmap.h"

constexpr int PALETTE_MAX_COLOURS = 7;
constexpr int PALETTE_MAX_FLOORS = 3;
constexpr int PALETTE_MAX_SCHEMES = PALETTE_MAX_FLOORS * PALETTE_MAX_COLOURS + 1;

struct scheme {
    uint16_t wall, floor;
};

/* Each main colour as wall, with the commonest other as floor. Colours count most in `middle`,
 * which is free of margins. Returns how many. */
int palette_list_schemes(const struct bitmap *bitmap, const struct box *middle,
                         struct scheme schemes[PALETTE_MAX_SCHEMES]);

bool palette_is_flat(const struct bitmap *bitmap, const struct box *box);

bool scheme_has_dark_walls(struct scheme scheme);

#endif
