/* A picture seen through one scheme: each colour is a blend of floor, wall and at most one paint.
 * So a smoothed wall keeps its weight, even beside a mark or a route. */
#ifndef TOOLS_FORMS_PICTURE_VIEW_H
#define TOOLS_FORMS_PICTURE_VIEW_H

#include "tools/forms/picture/colour.h"
#include "tools/forms/picture/palette.h"

/* In percent. `wall` is below 0 for colours beyond the floor's, and above 100 beyond the wall's. */
struct shade {
    int16_t wall;
    int16_t redness; /* beyond that of any blend of wall and floor, in steps; green is negative */
    uint8_t paint;
    uint8_t hue; /* enum hue, of the paint */
};

constexpr int SHADE_MIN_WALL = -100;
constexpr int SHADE_MAX_WALL = 400;

struct view {
    const struct bitmap *bitmap;
    struct scheme scheme;
    bool has_hue[HUE_OTHER + 1];
    struct shade shades[COLOUR_COUNT];
};

void view_init(struct view *view, const struct bitmap *bitmap, struct scheme scheme);

static inline struct shade view_at(const struct view *view, int axis, int at, int across)
{
    return view->shades[bitmap_at(view->bitmap, axis, at, across)];
}

static inline bool shade_is_painted(struct shade shade)
{
    return shade.paint >= 50;
}

#endif
