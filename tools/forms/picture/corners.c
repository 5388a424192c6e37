#include "tools/forms/picture/corners.h"

#include "tools/forms/picture/sample.h"

#include <math.h>

constexpr int MAX_OFF_FLOOR = 10; /* percent */
constexpr double TILE_SLACK = 0.25;

/* Boxes here are of tiles, counted from the frame's first; so they may begin below 0. */
static double tile_centre(const struct tiles *tiles, int axis, double at)
{
    return strip_centre(&tiles->strips[axis][0]) + at * tiles->pitch[axis];
}

enum content {
    CONTENT_OTHER, /* such as part of a title, or the picture's edge */
    CONTENT_FLOOR,
    CONTENT_DRAWN,
    CONTENT_WALL,
    CONTENT_COUNT
};

static enum content content_at(const struct tiles *tiles, int x, int y)
{
    const int place[] = {x, y};
    struct box core;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        double centre = tile_centre(tiles, axis, place[axis]);
        double reach = MAX(0.5, 0.4 * strip_width(&tiles->strips[axis][0]) - 1);
        core.from[axis] = (int)lround(centre - reach);
        core.to[axis] = (int)lround(centre + reach);
        if (core.from[axis] < 0 || core.to[axis] > tiles->view->bitmap->whole.to[axis]) {
            return CONTENT_OTHER;
        }
    }
    struct sample sample = sample_area(tiles->view, &core);
    return sample.misfit != CAUSE_NONE ? CONTENT_OTHER
           : sample.is_wall            ? CONTENT_WALL
           : sample.has_hue            ? CONTENT_DRAWN
                                       : CONTENT_FLOOR;
}

struct side {
    int tiles_with[CONTENT_COUNT];
};

/* The column or the row beyond one side, and `overhang` more tiles at each end. */
static struct side look_beyond(const struct tiles *tiles, const struct box *box, int axis,
                               bool is_before, int overhang)
{
    struct side side = {};
    int at = is_before ? box->from[axis] - 1 : box->to[axis];
    for (int across = box->from[!axis] - overhang; across < box->to[!axis] + overhang; across++) {
        side.tiles_with[axis == AXIS_X ? content_at(tiles, at, across)
                                       : content_at(tiles, across, at)]++;
    }
    return side;
}

static struct box box_round_walls(const struct tiles *tiles)
{
    struct box box = {.from = {tiles->size[AXIS_X], tiles->size[AXIS_Y]}};
    for (int i = 0; i < tiles_count(tiles); i++) {
        const int place[] = {i % tiles->size[AXIS_X], i / tiles->size[AXIS_X]};
        bool is_wall = tiles->samples[i].is_wall && tiles->samples[i].misfit == CAUSE_NONE;
        for (int axis = 0; axis < AXIS_COUNT && is_wall; axis++) {
            box.from[axis] = MIN(box.from[axis], place[axis]);
            box.to[axis] = MAX(box.to[axis], place[axis] + 1);
        }
    }
    return box;
}

static bool has_maze_size(const struct box *box)
{
    return MIN(box_size(box, AXIS_X), box_size(box, AXIS_Y)) > 0 &&
           MAX(box_size(box, AXIS_X), box_size(box, AXIS_Y)) <= READER_MAX_SIDE;
}

/* Takes in the next tiles on each side that has more of the maze. False if none has. */
static bool grow(const struct tiles *tiles, struct box *box)
{
    const struct box before = *box;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        struct side first = look_beyond(tiles, box, axis, true, 1);
        struct side last = look_beyond(tiles, box, axis, false, 1);
        box->from[axis] -= first.tiles_with[CONTENT_WALL] + first.tiles_with[CONTENT_DRAWN] > 0;
        box->to[axis] += last.tiles_with[CONTENT_WALL] + last.tiles_with[CONTENT_DRAWN] > 0;
    }
    return !box_equal(box, &before);
}

static bool are_drawn(const struct tiles *tiles, const struct box *box, int top_x, int bottom_x)
{
    return content_at(tiles, top_x, box->from[AXIS_Y]) == CONTENT_DRAWN &&
           content_at(tiles, bottom_x, box->to[AXIS_Y] - 1) == CONTENT_DRAWN;
}

bool corners_find(const struct tiles *tiles, struct box *pixels)
{
    struct box box = box_round_walls(tiles);
    while (has_maze_size(&box) && grow(tiles, &box)) {
    }
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        double half = tiles->pitch[axis] / 2;
        pixels->from[axis] = MAX(0, (int)lround(tile_centre(tiles, axis, box.from[axis]) - half));
        pixels->to[axis] = MIN(tiles->view->bitmap->whole.to[axis],
                               (int)lround(tile_centre(tiles, axis, box.to[axis]) - half));
    }
    int left = box.from[AXIS_X];
    int right = box.to[AXIS_X] - 1;
    return has_maze_size(&box) &&
           (are_drawn(tiles, &box, left, right) || are_drawn(tiles, &box, right, left));
}

bool corners_are_cut_off(const struct tiles *tiles)
{
    const struct box all = {.to = {tiles->size[AXIS_X], tiles->size[AXIS_Y]}};
    bool any = false;
    for (int i = 0; i < 2 * AXIS_COUNT; i++) {
        struct side side = look_beyond(tiles, &all, i / 2, i % 2 == 0, 0);
        any = any || (side.tiles_with[CONTENT_WALL] > 0 && side.tiles_with[CONTENT_FLOOR] > 0);
    }
    return any;
}

static bool is_floor_at(const struct tiles *tiles, int axis, double at)
{
    int pixel = (int)floor(tile_centre(tiles, axis, at));
    int across = (int)tile_centre(tiles, !axis, tiles->size[!axis] / 2.0 - 0.3);
    if (pixel < 0 || pixel >= tiles->view->bitmap->whole.to[axis]) {
        return false;
    }
    struct shade shade = view_at(tiles->view, axis, pixel, across);
    return ABS(shade.wall) <= MAX_OFF_FLOOR && !shade_is_painted(shade);
}

bool corners_may_be_walled(const struct tiles *tiles)
{
    bool any = false;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        double within = 1.5 - TILE_SLACK;
        double beyond = 1.5 + TILE_SLACK;
        int last = tiles->size[axis] - 1;
        any = any ||
              (is_floor_at(tiles, axis, -within) && !is_floor_at(tiles, axis, -beyond) &&
               is_floor_at(tiles, axis, last + within) && !is_floor_at(tiles, axis, last + beyond));
    }
    return any;
}
