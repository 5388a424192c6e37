#include "tools/forms/picture/patch.h"

#include <math.h>

/* In tiles, or in cells where there are walls between them. */
constexpr double REACH_OUTSIDE = 1.5;
constexpr double MAX_DOT = 1.6;
constexpr double MAX_ROUND_DOT = 2.5;

constexpr double MAX_OFF_CENTRE = 0.36; /* of the way to the next tile's centre */

void patch_add(struct patch *patch, const struct patch *more)
{
    if (patch->pixels == 0) {
        patch->span = more->span;
    }
    patch->pixels += more->pixels;
    patch->filled_tiles += more->filled_tiles;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        patch->moment[axis] += more->moment[axis];
        patch->span.from[axis] = MIN(patch->span.from[axis], more->span.from[axis]);
        patch->span.to[axis] = MAX(patch->span.to[axis], more->span.to[axis]);
    }
}

struct patch patch_on_tile(const struct tiles *tiles, int index, enum hue hue, bool is_walled)
{
    const struct bitmap *bitmap = tiles->view->bitmap;
    struct box box;
    int area = 1;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const struct strip *strip = tiles_strip(tiles, axis, index);
        double reach = is_walled ? REACH_OUTSIDE * tiles->pitch[axis] : 0;
        double before = strip == tiles->strips[axis] ? reach : 0;
        double after = strip == &tiles->strips[axis][tiles->size[axis] - 1] ? reach : 0;
        box.from[axis] = MAX(0, (int)lround(strip->from - before));
        box.to[axis] = MIN(bitmap->whole.to[axis], (int)lround(strip->to + after));
        area *= (int)lround(strip_width(strip));
    }
    struct patch patch = {};
    for (struct block block = {}; bitmap_next_block(bitmap, &box, &block);) {
        struct shade shade = tiles->view->shades[block.colour];
        if (shade_is_painted(shade) && shade.hue == hue) {
            struct patch more = {.pixels = box_area(&block.box), .span = block.box};
            for (int axis = 0; axis < AXIS_COUNT; axis++) {
                more.moment[axis] = more.pixels / 2.0 * (block.box.from[axis] + block.box.to[axis]);
            }
            patch_add(&patch, &more);
        }
    }
    patch.filled_tiles = 10 * patch.pixels > 7 * area;
    return patch;
}

bool patch_is_dot(const struct patch *patch, const struct tiles *tiles)
{
    int width = box_size(&patch->span, AXIS_X);
    int height = box_size(&patch->span, AXIS_Y);
    double across = width / tiles->pitch[AXIS_X];
    double down = height / tiles->pitch[AXIS_Y];
    bool is_round =
        MAX(across, down) < 1.3 * MIN(across, down) && patch->pixels > 0.6 * width * height;
    return MAX(across, down) < (is_round ? MAX_ROUND_DOT : MAX_DOT);
}

bool patch_is_sliver(const struct patch *patch)
{
    const struct box *span = &patch->span;
    int longest = MAX(box_size(span, AXIS_X), box_size(span, AXIS_Y));
    /* A cross or a ring is thin too, but square and balanced. */
    bool is_sign = patch->pixels >= longest;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        double lean =
            patch->moment[axis] / patch->pixels - (span->from[axis] + span->to[axis]) / 2.0;
        is_sign = is_sign && 5 * box_size(span, axis) > 4 * longest && 10 * fabs(lean) < longest;
    }
    return patch->filled_tiles == 0 && 4 * patch->pixels < longest * longest && !is_sign;
}

int patch_locate(const struct patch *patch, const struct tiles *tiles)
{
    int place[AXIS_COUNT] = {};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        int last = tiles->size[axis] - 1;
        double from = strip_centre(&tiles->strips[axis][0]);
        double to = strip_centre(&tiles->strips[axis][last]);
        double centre = CLAMP(patch->moment[axis] / patch->pixels, from, to);
        double steps = last > 0 ? last * (centre - from) / (to - from) : 0;
        place[axis] = (int)lround(steps);
        if (fabs(steps - place[axis]) > MAX_OFF_CENTRE) {
            return -1;
        }
    }
    return place[AXIS_Y] * tiles->size[AXIS_X] + place[AXIS_X];
}
