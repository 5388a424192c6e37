#include "tools/forms/picture/tiles.h"

#include "tools/forms/picture/lines.h"
#include "tools/forms/picture/sample.h"

#include <math.h>

constexpr double MAX_GRID_LINE_SHARE = 0.3; /* of the pitch */
constexpr double MAX_WALL_SHARE = 0.75;     /* hairlines are never corridors */
constexpr double MIN_WALL_PIXELS = 0.4;
constexpr double MIN_CELL_PIXELS = 2.5;
constexpr double MAX_LINE_PIXELS = 4.5;
constexpr double MIN_LINED_CELL = 4.5;
constexpr double MIN_OUTER_SHARE = 0.35; /* of an inner wall */
constexpr double MIN_SHOWN_SHARE = 0.25; /* of an outer tile; less is a sliver */

/* Adds as much of a strip as lies between `first` and `last`. */
static void add_strip(struct tiles *tiles, int axis, struct strip strip, int first, int last)
{
    double width = strip_width(&strip);
    double shown = MIN(strip.to, last) - MAX(strip.from, first);
    if (shown < MIN_SHOWN_SHARE * width) {
        return;
    }
    strip.is_whole = shown >= 0.9 * width - 1.5 * (tiles->layout != LAYOUT_EXACT);
    double inset = tiles->layout == LAYOUT_EXACT || strip.is_line ? 0 : 1 + 0.1 * width;
    double middle = MAX(strip.from, first) + shown / 2;
    double reach = MAX(0.5, shown / 2 - inset);
    strip.core_from = CLAMP((int)lround(middle - reach), first, last - 1);
    strip.core_to = CLAMP((int)lround(middle + reach), strip.core_from + 1, last);
    tiles->strips[axis][tiles->size[axis]++] = strip;
}

static bool lay_tiles(struct tiles *tiles, int axis, const struct box *frame,
                      struct lattice lattice)
{
    double line = MIN(lattice.wall, lattice.pitch - lattice.wall);
    double first = lattice.into + (line == lattice.wall ? line : 0);
    for (int i = -2; first + i * lattice.pitch < frame->to[axis]; i++) {
        double from = first + i * lattice.pitch;
        add_strip(tiles, axis, (struct strip){.from = from, .to = from + lattice.pitch - line},
                  frame->from[axis], frame->to[axis]);
    }
    return line <= MAX_GRID_LINE_SHARE * lattice.pitch;
}

/* The frame may be the inside of the outer wall, so that is looked for beyond it. Or the outer wall
 * may be half as thick as the rest, where each cell has its own border. */
static bool lay_cells(struct tiles *tiles, int axis, const struct box *frame,
                      struct lattice lattice)
{
    double cell = lattice.pitch - lattice.wall;
    struct strip wall = {.holds_walls = true,
                         .is_line = lattice.wall <= MAX_LINE_PIXELS && cell >= MIN_LINED_CELL};
    for (int i = -2; lattice.into + i * lattice.pitch - cell / 2 < frame->to[axis]; i++) {
        wall.from = lattice.into + i * lattice.pitch;
        wall.to = wall.from + lattice.wall;
        if (wall.to + cell / 2 > frame->from[axis]) {
            double inside = MIN(wall.to, frame->to[axis]) - MAX(wall.from, frame->from[axis]);
            bool ends_at_frame = !wall.is_line && inside > MIN_OUTER_SHARE * lattice.wall;
            const struct box *bounds = ends_at_frame ? frame : &tiles->view->bitmap->whole;
            add_strip(tiles, axis, wall, bounds->from[axis], bounds->to[axis]);
            if (wall.to + cell / 2 < frame->to[axis]) {
                add_strip(tiles, axis, (struct strip){.from = wall.to, .to = wall.to + cell}, 0,
                          tiles->view->bitmap->whole.to[axis]);
            }
        }
    }
    return lattice.wall >= MIN_WALL_PIXELS && lattice.wall <= MAX_WALL_SHARE * lattice.pitch &&
           cell >= MIN_CELL_PIXELS;
}

static bool is_wall_at(const struct tiles *tiles, int x, int y)
{
    return x >= 0 && y >= 0 && x < tiles->size[AXIS_X] && y < tiles->size[AXIS_Y] &&
           tiles_at(tiles, AXIS_X, x, y)->is_wall;
}

/* Lines end square, round or short of the corner, so a post is not expected to be all one thing. */
static void settle_posts(const struct tiles *tiles)
{
    for (int i = 0; i < tiles_count(tiles); i++) {
        int x = i % tiles->size[AXIS_X];
        int y = i / tiles->size[AXIS_X];
        const struct strip *column = &tiles->strips[AXIS_X][x];
        const struct strip *row = &tiles->strips[AXIS_Y][y];
        struct sample *post = &tiles->samples[i];
        bool is_joined = is_wall_at(tiles, x - 1, y) || is_wall_at(tiles, x + 1, y) ||
                         is_wall_at(tiles, x, y - 1) || is_wall_at(tiles, x, y + 1);
        bool is_narrow = 2.4 * strip_width(column) < tiles->pitch[AXIS_X];
        if (column->holds_walls && row->holds_walls &&
            (post->is_wall || (is_joined && (is_narrow || post->misfit != CAUSE_NONE)))) {
            bool is_painted = !column->is_line && (post->is_painted_wall || post->has_hue);
            *post = (struct sample){.is_wall = true, .is_painted_wall = is_painted};
        }
    }
}

/* Thin walls are left for later. False as soon as many tiles are uneven. */
static bool sample_areas(const struct tiles *tiles)
{
    int uneven = 0;
    for (int i = 0; i < tiles_count(tiles) && 4 * uneven <= tiles_count(tiles); i++) {
        const struct strip *column = tiles_strip(tiles, AXIS_X, i);
        const struct strip *row = tiles_strip(tiles, AXIS_Y, i);
        bool is_post = column->holds_walls && row->holds_walls;
        struct box core = tiles_core(tiles, i);
        struct sample *sample = &tiles->samples[i];
        if (is_post || (!column->is_line && !row->is_line)) {
            *sample = sample_area(tiles->view, &core);
        }
        if (sample->is_wall && tiles_is_cell(tiles, i)) {
            sample->misfit = CAUSE_UNEVEN;
        }
        uneven += sample->misfit == CAUSE_UNEVEN && !is_post;
    }
    return 4 * uneven <= tiles_count(tiles);
}

bool tiles_cut(struct tiles *tiles, const struct view *view, const struct box *frame,
               enum layout layout, const struct lattice lattices[AXIS_COUNT])
{
    tiles->view = view;
    tiles->layout = layout;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        tiles->size[axis] = 0;
        tiles->pitch[axis] = lattices[axis].pitch;
        bool suits = layout == LAYOUT_CELLS ? lay_cells(tiles, axis, frame, lattices[axis])
                                            : lay_tiles(tiles, axis, frame, lattices[axis]);
        if (!suits || tiles->size[axis] == 0) {
            return false;
        }
    }
    tiles->samples = g_new0(struct sample, (size_t)tiles_count(tiles));
    if (!sample_areas(tiles)) {
        g_free(tiles->samples);
        return false;
    }
    if (layout == LAYOUT_CELLS) {
        lines_read_walls(tiles);
        settle_posts(tiles);
    }
    return true;
}

bool tiles_fill_box(const struct tiles *tiles, const struct box *box)
{
    bool fills = true;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        double slack = tiles->layout == LAYOUT_EXACT ? 0 : 2 + tiles->pitch[axis] / 8;
        fills = fills && fabs(tiles->strips[axis][0].from - box->from[axis]) <= slack &&
                fabs(tiles->strips[axis][tiles->size[axis] - 1].to - box->to[axis]) <= slack;
    }
    return fills;
}
