#include "tools/forms/picture/doubt.h"

/* Most mazes have none, and one that is meant to have loops has more. */
constexpr int FEW_LOOPS = 3;

constexpr int WALLS_BY_MARKS = 6;
constexpr int FEW_SPOTS = 3;
constexpr int FEW_TILES = 50;

const char *doubt_find(const struct traits *it, const struct survey *survey, int tile_count)
{
    bool may_hide_wall = it->may_bleed || (it->has_lines && !it->is_flat);
    bool has_odd_loop = it->loops <= FEW_LOOPS ? it->has_faint_loop || it->has_looped_route
                                               : it->has_lines && it->has_looped_route;
    bool bleeds_over_lines =
        it->may_bleed && it->has_lines && it->filled > 0 && it->has_painted_walls;
    bool has_colour_on_walls = it->painted_inner_walls > (it->is_marked ? WALLS_BY_MARKS : 0);
    bool has_little_bare_floor = it->filled > 0 && 2 * survey->floor - it->filled < tile_count;
    bool may_be_blot = it->has_margin && tile_count < FEW_TILES && !it->is_marked;
    /* clang-format off */
    const struct {
        bool holds;
        const char *name;
    } doubts[] = {
        {it->may_bleed && it->has_forked_fill, "a route that blur may have spread"},
        {may_hide_wall && has_odd_loop, "a loop that blur may have opened"},
        /* A route's line touches no wall, so a path runs round it if it is taken for one. */
        {may_hide_wall && it->has_bright_walls && it->loops > 0, "a wall that may be a route"},
        {it->bleed.may_be_wall, "a wall that may be only blur"},
        {it->bleed.may_be_gap, "gaps that blur may have opened"},
        {bleeds_over_lines && survey->gaps > 0 && !it->is_marked, "gaps that blur may have opened"},
        {has_colour_on_walls && it->painted_inner_walls > it->coloured, "more colour on the walls than on the floor"},
        {it->has_two_wall_tones, "walls of two shades, one of which may be a route or a margin"},
        {it->may_be_walled, "a margin that may be the outer wall"},
        {it->is_inflated && !it->is_exact && !it->is_regular && !it->has_one_start, "doubled rows or columns"},
        {it->has_start_on_line, "a start in the middle of a route"},
        {it->has_touching_ends && it->is_regular, "an end that may be a piece of route"},
        /* A filled route joins the ends whichever colour is wall. */
        {it->border == BORDER_NONE && has_little_bare_floor, "more wall than bare floor"},
        {it->border == BORDER_NONE && it->filled > 0 && !it->has_dark_walls, "only a route to show that light is wall"},
        {it->border == BORDER_NONE && it->coloured > 0 && it->coloured <= FEW_SPOTS && !it->is_homework && !it->is_exact, "spots of colour that may lie outside the maze"},
        /* Any small blot on paper is a maze with no route. */
        {may_be_blot && !survey->has_route, "no route in so few of them"},
    };
    /* clang-format on */
    for (size_t i = 0; i < G_N_ELEMENTS(doubts); i++) {
        if (doubts[i].holds) {
            return doubts[i].name;
        }
    }
    return nullptr;
}
