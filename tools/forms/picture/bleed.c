#include "tools/forms/picture/bleed.h"

#include "tools/forms/picture/border.h"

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

/* A piece of thin line, and what lies on either side of it. */
struct crossing {
    float ridge; /* how far it stands out from both sides in brightness, as a share of a wall */
    float step;  /* from the colour of one side to that of the other */
};

static struct crossing cross(const struct tiles *tiles, int axis, int at, int across)
{
    const struct view *view = tiles->view;
    const struct strip *line = &tiles->strips[axis][at];
    const struct strip *beside = &tiles->strips[!axis][across];
    struct crossing crossing = {};
    struct vector sides[2];
    for (int side = 0, way = -1; side < 2; side++, way = 1) {
        bool has_cell = at + way >= 0 && at + way < tiles->size[axis];
        int margin = has_cell ? -1 : border_find_beyond(tiles, axis, at, way);
        double place = margin >= 0 ? margin : strip_centre(has_cell ? line + way : line - way);
        sides[side] = mean_colour(view, axis, place, beside);
    }
    float contrast = colour_step(view->scheme.floor, view->scheme.wall).light;
    for (int place = (int)line->from - 1; place <= (int)line->to + 1; place++) {
        float light = mean_colour(view, axis, place, beside).light;
        float ridge = MIN((light - sides[0].light) * contrast, (light - sides[1].light) * contrast);
        crossing.ridge = MAX(crossing.ridge, ridge / MAX(1, contrast * contrast));
    }
    crossing.step = vector_length(vector_add(sides[0], -1, sides[1]));
    return crossing;
}

static int count_fills(const struct tiles *tiles, int axis, int at, int across)
{
    return tiles_at(tiles, axis, at - 1, across)->is_filled +
           tiles_at(tiles, axis, at + 1, across)->is_filled;
}

static void check_line(struct bleed *bleed, const struct tiles *tiles, const struct grid *grid,
                       int axis, int at)
{
    bool is_outer = at == 0 || at == tiles->size[axis] - 1;
    bool is_lossy = tiles->view->bitmap->is_lossy;
    for (int across = 0; across < tiles->size[!axis]; across++) {
        if (tiles->strips[!axis][across].holds_walls) {
            continue;
        }
        gunichar symbol = grid->symbols[tiles_at(tiles, axis, at, across) - tiles->samples];
        if (is_outer && symbol == GRID_FLOOR && is_lossy) {
            bleed->may_be_gap |= cross(tiles, axis, at, across).ridge > MIN_RIDGE;
        } else if (!is_outer && symbol == GRID_WALL &&
                   count_fills(tiles, axis, at, across) >= (is_lossy ? 1 : 2)) {
            struct crossing wall = cross(tiles, axis, at, across);
            bleed->may_be_wall |= wall.ridge <= MIN_RIDGE && wall.step > 2 * SAME_COLOUR;
        }
    }
}

struct bleed bleed_find(const struct tiles *tiles, const struct grid *grid)
{
    struct bleed bleed = {};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        for (int at = 0; at < tiles->size[axis]; at++) {
            if (tiles->strips[axis][at].is_line) {
                check_line(&bleed, tiles, grid, axis, at);
            }
        }
    }
    return bleed;
}
