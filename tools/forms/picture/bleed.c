#include "tools/forms/picture/bleed.h"

constexpr float MIN_RIDGE = 0.15F; /* of the contrast between wall and floor */

/* The mean colour of a column or a row of pixels, along the core of `beside`. */
static struct vector mean_colour(const struct view *view, int axis, double at,
                                 const struct strip *beside)
{
    int place = CLAMP((int)at, 0, view->bitmap->whole.to[axis] - 1);
    float share = 1.0F / (float)(beside->core_to - beside->core_from);
    struct vector mean = {};
    for (int along = beside->core_from; along < beside->core_to; along++) {
        mean = vector_add(mean, share, vector_of(bitmap_at(view->bitmap, axis, place, along)));
    }
    return mean;
}

static bool may_be_bleed(const struct tiles *tiles, int axis, int at, int across)
{
    const struct view *view = tiles->view;
    const struct strip *line = &tiles->strips[axis][at];
    const struct strip *beside = &tiles->strips[!axis][across];
    int fills = tiles_at(tiles, axis, at - 1, across)->is_filled +
                tiles_at(tiles, axis, at + 1, across)->is_filled;
    if (fills < (view->bitmap->is_lossy ? 1 : 2)) {
        return false;
    }
    struct vector before = mean_colour(view, axis, strip_centre(line - 1), beside);
    struct vector after = mean_colour(view, axis, strip_centre(line + 1), beside);
    float contrast = colour_step(view->scheme.floor, view->scheme.wall).light;
    for (int place = (int)line->from - 1; place <= (int)line->to + 1; place++) {
        float light = mean_colour(view, axis, place, beside).light;
        if (MIN((light - before.light) * contrast, (light - after.light) * contrast) >
            MIN_RIDGE * contrast * contrast) {
            return false; /* it stands out from both cells in brightness */
        }
    }
    return vector_length(vector_add(before, -1, after)) > 2 * SAME_COLOUR;
}

bool bleed_looks_like_wall(const struct tiles *tiles)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        for (int at = 1; at < tiles->size[axis] - 1; at++) {
            for (int across = 0; across < tiles->size[!axis]; across++) {
                bool is_thin_wall = tiles->strips[axis][at].is_line &&
                                    !tiles->strips[!axis][across].holds_walls &&
                                    tiles_at(tiles, axis, at, across)->is_wall;
                if (is_thin_wall && may_be_bleed(tiles, axis, at, across)) {
                    return true;
                }
            }
        }
    }
    return false;
}
