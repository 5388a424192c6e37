#include "tools/forms/picture/border.h"

#include <math.h>

constexpr int MIN_STUB_PIXELS = 3; /* wider than the tick of a chart */
constexpr int MAX_OFF_WALL = 30;   /* percent, of a margin that passes for wall */

/* Of a column or a row, within the box of tiles. */
static int count_floor(const struct tiles *tiles, const struct box *box, int axis, int at)
{
    int floor = 0;
    for (int across = box->from[!axis]; across < box->to[!axis]; across++) {
        floor += !tiles_at(tiles, axis, at, across)->is_wall;
    }
    return floor;
}

static bool is_blank(const struct tiles *tiles, const struct box *box, int axis, int at)
{
    return count_floor(tiles, box, axis, at) == box_size(box, !axis);
}

/* Whether a column or a row is solid, and the next one in could be the outer wall as well. */
static bool is_spare_wall(const struct tiles *tiles, const struct box *box, int axis, int at,
                          int inwards)
{
    if (box_size(box, axis) <= 3) {
        return false;
    }
    int gaps = count_floor(tiles, box, axis, at + inwards);
    return count_floor(tiles, box, axis, at) <= gaps && gaps <= GRID_MAX_GAPS &&
           3 * gaps < box_size(box, !axis);
}

static struct box drop_blank_margin(const struct tiles *tiles, struct box box)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        while (box_size(&box, axis) > 1 && is_blank(tiles, &box, axis, box.from[axis])) {
            box.from[axis]++;
        }
        while (box_size(&box, axis) > 1 && is_blank(tiles, &box, axis, box.to[axis] - 1)) {
            box.to[axis]--;
        }
    }
    return box;
}

static struct box drop_spare_walls(const struct tiles *tiles, struct box box)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        while (is_spare_wall(tiles, &box, axis, box.from[axis], 1)) {
            box.from[axis]++;
        }
        while (is_spare_wall(tiles, &box, axis, box.to[axis] - 1, -1)) {
            box.to[axis]--;
        }
    }
    return box;
}

static bool is_walled(const struct tiles *tiles, const struct box *box)
{
    int gaps = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        gaps += count_floor(tiles, box, axis, box->from[axis]);
        gaps += count_floor(tiles, box, axis, box->to[axis] - 1);
    }
    int sides = box_size(box, AXIS_X) + box_size(box, AXIS_Y);
    return MIN(box_size(box, AXIS_X), box_size(box, AXIS_Y)) >= 3 &&
           gaps <= MAX(GRID_MAX_GAPS, sides / 4);
}

/* Tiles of the box that lie beyond the old ones become wall. */
static void crop(struct tiles *tiles, const struct box *box)
{
    struct sample *kept = g_new(struct sample, (size_t)box_area(box));
    for (int y = box->from[AXIS_Y], i = 0; y < box->to[AXIS_Y]; y++) {
        for (int x = box->from[AXIS_X]; x < box->to[AXIS_X]; x++) {
            bool is_shown = x < tiles->size[AXIS_X] && y < tiles->size[AXIS_Y];
            kept[i++] =
                is_shown ? *tiles_at(tiles, AXIS_X, x, y) : (struct sample){.is_wall = true};
        }
    }
    g_free(tiles->samples);
    tiles->samples = kept;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        tiles->size[axis] = box_size(box, axis);
        memmove(tiles->strips[axis], &tiles->strips[axis][box->from[axis]],
                (size_t)tiles->size[axis] * sizeof(struct strip));
    }
}

/* Programs often draw the last line just off the picture. */
static void put_back_last_lines(struct tiles *tiles)
{
    struct box box = {.to = {tiles->size[AXIS_X], tiles->size[AXIS_Y]}};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        struct strip *last = &tiles->strips[axis][tiles->size[axis] - 1];
        if (tiles->strips[axis][0].is_line && !last->holds_walls && last->is_whole &&
            last->to > tiles->view->bitmap->whole.to[axis] - 2) {
            last[1] = (struct strip){.from = last->to,
                                     .to = last->to,
                                     .core_from = last->core_to,
                                     .core_to = last->core_to,
                                     .holds_walls = true,
                                     .is_line = true};
            box.to[axis]++;
        }
    }
    crop(tiles, &box);
}

int border_find_beyond(const struct tiles *tiles, int axis, int at, int outwards)
{
    const struct strip *strip = &tiles->strips[axis][at];
    int beyond = (int)floor(strip_centre(strip) + outwards * (0.7 * strip_width(strip) + 2));
    return beyond >= 0 && beyond < tiles->view->bitmap->whole.to[axis] ? beyond : -1;
}

/* Whether the wall's colour goes on beyond a side of the outer wall, or the picture ends in it. */
static bool is_side_loose(const struct tiles *tiles, const struct box *box, int axis, int at,
                          int outwards)
{
    int beyond = border_find_beyond(tiles, axis, at, outwards);
    if (beyond < 0) {
        return !tiles->strips[axis][at].is_whole && !tiles->strips[axis][at].is_line;
    }
    int wall = 0;
    for (int across = box->from[!axis]; across < box->to[!axis] - 1; across++) {
        int middle = tiles->strips[!axis][across].core_from;
        wall += ABS(view_at(tiles->view, axis, beyond, middle).wall - 100) < MAX_OFF_WALL;
    }
    return 2 * wall > box_size(box, !axis);
}

static bool has_loose_side(const struct tiles *tiles, const struct box *box)
{
    bool any = false;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        any = any || is_side_loose(tiles, box, axis, box->from[axis], -1) ||
              is_side_loose(tiles, box, axis, box->to[axis] - 1, 1);
    }
    return any;
}

static uint16_t corner_colour(const struct tiles *tiles, const struct box *box)
{
    return bitmap_at(tiles->view->bitmap, AXIS_X,
                     tiles->strips[AXIS_X][box->from[AXIS_X]].core_from,
                     tiles->strips[AXIS_Y][box->from[AXIS_Y]].core_from);
}

enum border border_find(struct tiles *tiles)
{
    put_back_last_lines(tiles);
    /* A margin may have made exact tiles smaller than they are, so it is left to the next frame. */
    struct box all = {.to = {tiles->size[AXIS_X], tiles->size[AXIS_Y]}};
    struct box outer = tiles->layout == LAYOUT_EXACT ? all : drop_blank_margin(tiles, all);
    struct box inner = drop_spare_walls(tiles, outer);
    bool is_loose = has_loose_side(tiles, &outer);
    /* Otherwise whole tiles are meant, however many of them are wall. */
    bool is_margin = is_loose || tiles->layout == LAYOUT_CELLS ||
                     (box_lies_inside(&inner, &outer) &&
                      (tiles->layout == LAYOUT_TILES ||
                       corner_colour(tiles, &inner) != corner_colour(tiles, &outer)));
    const struct box *box = is_margin ? &inner : &outer;
    if (!is_walled(tiles, box)) {
        return BORDER_NONE;
    }
    crop(tiles, box);
    return is_loose || !box_equal(box, &outer) ? BORDER_LOOSE : BORDER_TRUE;
}

bool border_runs_into_margin(const struct tiles *tiles)
{
    return has_loose_side(tiles, &(struct box){.to = {tiles->size[AXIS_X], tiles->size[AXIS_Y]}});
}

static bool is_inked(const struct view *view, int axis, int at, int across)
{
    struct shade shade = view_at(view, axis, at, across);
    return shade_is_painted(shade) || shade.wall > 100 - MAX_OFF_WALL;
}

static bool side_has_stubs(const struct tiles *tiles, int axis, int at, int outwards)
{
    int beyond = border_find_beyond(tiles, axis, at, outwards);
    int stubs = 0;
    for (int across = 0; across < tiles->size[!axis] && beyond >= 0; across++) {
        const struct strip *strip = &tiles->strips[!axis][across];
        stubs += tiles_at(tiles, axis, at, across)->is_wall &&
                 strip->core_to - strip->core_from >= MIN_STUB_PIXELS &&
                 is_inked(tiles->view, axis, beyond, strip->core_from) &&
                 is_inked(tiles->view, axis, beyond, strip->core_to - 1);
    }
    return stubs > 0 && stubs <= GRID_MAX_GAPS; /* more are a margin, or a title */
}

bool border_has_stubs(const struct tiles *tiles)
{
    bool any = false;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        any = any || side_has_stubs(tiles, axis, 0, -1) ||
              side_has_stubs(tiles, axis, tiles->size[axis] - 1, 1);
    }
    return any;
}
