#include "tools/forms/picture/reading.h"

#include "tools/forms/picture/corners.h"
#include "tools/forms/picture/fills.h"
#include "tools/forms/picture/marks.h"
#include "tools/forms/picture/seams.h"

#include <math.h>

/* A handful of tiles would fit any blur, or any part of a maze. */
constexpr int MIN_FITTED_SIDE = 4;

constexpr int TILES_PER_MISFIT = 8; /* with more misfits, the lattice is wrong */

/* Returns how many there are. */
static int find_first_misfit(const struct tiles *tiles, struct misfit *first)
{
    int count = 0;
    for (int i = 0; i < tiles_count(tiles); i++) {
        if (tiles->samples[i].misfit != CAUSE_NONE && count++ == 0) {
            struct box core = tiles_core(tiles, i);
            *first = (struct misfit){
                tiles->samples[i].misfit,
                {(core.from[AXIS_X] + core.to[AXIS_X]) / 2,
                 (core.from[AXIS_Y] + core.to[AXIS_Y]) / 2 + tiles->view->bitmap->rows_dropped}};
        }
    }
    return count;
}

/* False, with any cause in `misfit`, if the tiles are not worth weighing as a maze. */
static bool may_be_maze(const struct tiles *tiles, const struct frame *frame, enum border border,
                        struct misfit *misfit)
{
    const int *size = tiles->size;
    if (border == BORDER_NONE && tiles->layout == LAYOUT_CELLS) {
        return false;
    }
    bool shows_edge =
        (frame->is_bounded || frame->is_implied) && tiles_fill_box(tiles, &frame->box);
    if (border == BORDER_NONE && (!shows_edge || corners_are_cut_off(tiles))) {
        misfit->cause = CAUSE_NO_OUTER_WALL;
        return false;
    }
    if (TILES_PER_MISFIT * find_first_misfit(tiles, misfit) > tiles_count(tiles)) {
        return false;
    }
    if (MAX(size[AXIS_X], size[AXIS_Y]) > READER_MAX_SIDE) {
        *misfit = (struct misfit){CAUSE_TOO_LARGE, {size[AXIS_X], size[AXIS_Y]}};
        return false;
    }
    bool is_all_there_is =
        border != BORDER_NONE || box_equal(&frame->box, &tiles->view->bitmap->whole);
    return (tiles->layout == LAYOUT_EXACT && is_all_there_is) ||
           MIN(size[AXIS_X], size[AXIS_Y]) >= MIN_FITTED_SIDE;
}

static double measure_tile(const struct tiles *tiles)
{
    double pitch = tiles->pitch[AXIS_X];
    if (tiles->layout != LAYOUT_CELLS) {
        return pitch;
    }
    return fabs(strip_width(tiles->strips[AXIS_X]) / pitch - 0.5) < 0.1 ? pitch / 2 : 0;
}

struct reading reading_of(struct tiles *tiles, const struct frame *frame)
{
    enum border border = border_find(tiles);
    struct reading reading = {.has_dark_walls = scheme_has_dark_walls(tiles->view->scheme),
                              .is_sharp = tiles->layout == LAYOUT_EXACT || frame->is_flat,
                              .pitch = tiles->pitch[AXIS_X],
                              .tile_pixels = measure_tile(tiles)};
    if (!may_be_maze(tiles, frame, border, &reading.misfit)) {
        return reading;
    }
    struct grid *grid = &reading.grid;
    grid_allocate(grid, tiles->size[AXIS_X], tiles->size[AXIS_Y]);
    for (int i = 0; i < tiles_count(tiles); i++) {
        grid->symbols[i] = tiles->samples[i].is_wall ? GRID_WALL : GRID_FLOOR;
    }
    marks_read(tiles, grid, border != BORDER_NONE);
    struct survey survey = survey_grid(grid, GRID_WALL, grid_find(grid, 'S'), grid_find(grid, 'E'));
    bool is_blank = survey.floor == tiles_count(tiles) && grid_find(grid, 'S') < 0;
    if (survey.floor < 2 || is_blank) {
        grid_clear(grid);
        return reading;
    }
    fills_question_ends(tiles, grid, &survey);
    fills_check(tiles, grid, &survey);
    seams_check(tiles);
    find_first_misfit(tiles, &reading.misfit);
    struct traits traits = traits_of(tiles, grid, &survey, border, frame);
    reading.has_margin = traits.has_margin;
    reading.has_walls_like_marks = traits.has_walls_like_marks;
    reading.is_whole = border == BORDER_TRUE && traits.is_regular &&
                       survey.reached == survey.floor && reading.misfit.cause == CAUSE_NONE;
    reading.may_miss_ends =
        (traits.misses_marks || traits.may_miss_gaps) && reading.misfit.cause == CAUSE_NONE;
    reading.may_hold_homework = border == BORDER_NONE && !traits.is_homework;
    reading.has_ring = traits.walls_on_rim == 0;
    reading.oddness = oddness_of(&traits, &survey, tiles_count(tiles));
    return reading;
}

bool reading_holds(const struct reading *outer, const struct reading *inner)
{
    return outer->grid.width > inner->grid.width && outer->grid.height > inner->grid.height &&
           outer->pitch > 0.9 * inner->pitch;
}
