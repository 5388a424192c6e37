#include "tools/forms/picture/fills.h"

constexpr int MAX_LABELS = 4; /* more are numbers on all tiles, and no marks */

void fills_check(const struct tiles *tiles, const struct grid *grid, const struct survey *survey)
{
    struct area coloured = {.width = grid->width, .height = grid->height};
    for (int i = 0; i < tiles_count(tiles); i++) {
        coloured.has[i] = tiles->samples[i].is_coloured || i == survey->start || i == survey->exit;
    }
    struct area apart = coloured;
    struct piece search;
    area_take_piece(&apart, survey->start, &search);
    const struct area *unexplained = piece_has(&search, survey->exit) ? &apart : &coloured;
    for (int i = 0; i < tiles_count(tiles); i++) {
        struct sample *sample = &tiles->samples[i];
        bool is_end = i == survey->start || i == survey->exit || grid->symbols[i] != GRID_FLOOR;
        /* A cell is no wall, unless it is walled in. */
        bool is_cell = tiles_is_cell(tiles, i) && survey->reached == survey->floor;
        if (unexplained->has[i] && sample->is_filled && !is_end && !is_cell) {
            sample->misfit = CAUSE_COLOUR;
        }
    }
}

/* A line that goes on past a tile has its end elsewhere. A search, which forks, may well do so. */
static bool runs_past(const struct area *drawn, int tile)
{
    return area_count_neighbours(drawn, tile) == 2 && !area_has_fork(drawn);
}

static bool reaches_end(const struct area *drawn, int end, bool is_gap)
{
    /* A route may stop in the cell before a gap. */
    return is_gap ? area_touches(drawn, end) : drawn->has[end] && !runs_past(drawn, end);
}

void fills_question_ends(const struct tiles *tiles, const struct grid *grid,
                         const struct survey *survey)
{
    if (grid_find(grid, 'S') >= 0 || grid_find(grid, 'E') >= 0) {
        return;
    }
    int labels = 0;
    for (int i = 0; i < tiles_count(tiles); i++) {
        labels += tiles->samples[i].has_label;
    }
    struct area drawn = {.width = grid->width, .height = grid->height};
    int first = -1;
    int last = -1;
    for (int i = 0; i < tiles_count(tiles); i++) {
        const struct sample *sample = &tiles->samples[i];
        drawn.has[i] = sample->is_coloured || (sample->has_label && labels <= MAX_LABELS);
        first = first < 0 && drawn.has[i] ? i : first;
        last = drawn.has[i] ? i : last;
    }
    bool is_at_ends = reaches_end(&drawn, survey->start, survey->gaps == 2) &&
                      reaches_end(&drawn, survey->exit, survey->gaps == 2);
    if (first >= 0 && !is_at_ends) {
        grid->symbols[first] = grid->symbols[last] = GRID_SPOT;
    }
}
