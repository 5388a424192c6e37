#include "tools/forms/picture/oddness.h"

#include "tools/forms/picture/doubt.h"

constexpr int MAX_POINTS = 4;
constexpr int MAX_LOSSY_POINTS = 2; /* noise is the likelier cause of anything odder */
constexpr int NEVER = MAX_POINTS + 1;

/* A reading that misses the marks has taken them for something else. */
constexpr int MARKED_POINTS = -2;

constexpr int MISFIT_POINTS = 2;
constexpr int HIDDEN_EDGE_POINTS = 1;

constexpr int MAX_RING_TILES = 100; /* up to here, a few loops may well make a path all round */

/* The name completes "tiles with". */
struct sign {
    int points;
    bool holds;
    const char *name;
};

struct sum {
    int points;
    struct sign oddest;
};

static struct sum add_up(struct sum sum, const struct sign *signs, size_t count)
{
    for (const struct sign *sign = signs; sign < signs + count; sign++) {
        if (sign->holds) {
            sum.points += sign->points;
            sum.oddest = sign->points > sum.oddest.points ? *sign : sum.oddest;
        }
    }
    return sum;
}

static bool may_be_pixels(const struct traits *it)
{
    return it->has_tiny_tiles && it->is_inflated && !it->has_one_start;
}

static struct sum weigh_shape(const struct traits *it, const struct survey *survey, int tile_count)
{
    bool is_open = it->border == BORDER_NONE;
    /* Homework often has a path all round. A filled route makes it so in both colours. */
    bool excuses_ring = it->is_homework && (it->has_dark_walls || it->filled > 0);
    bool has_ring = it->walls_on_rim <= (is_open ? 2 : 0) && !excuses_ring;
    bool may_be_ring_maze =
        it->border == BORDER_TRUE && it->is_regular && tile_count <= MAX_RING_TILES;
    /* clang-format off */
    const struct sign signs[] = {
        /* Ordinary, but the rarer of two readings. */
        {1, !it->has_dark_walls, "light walls"},
        {1, !it->is_regular, "no pattern of cells"},
        {1, it->is_oblong, "an oblong shape"},
        {1, it->has_wide_walls, "walls wider than the paths"},
        {1, is_open, "no outer wall"},
        {NEVER, it->has_hidden_edge && (it->is_tiny || !it->is_homework), "no edge that shows"},
        {1, it->has_vivid_floor && it->is_regular, "floor in the colour of a route"},

        /* Wall and floor may be swapped, or a margin taken in. */
        {2, is_open && !it->is_marked && !it->runs_corner_to_corner, "no outer wall and no ends"},
        {2, it->has_stray_gaps, "stray gaps in the outer wall"},
        {1, it->has_stray_gaps && !it->has_dark_walls, "stray gaps in the outer wall"},
        {1, it->border == BORDER_LOOSE, "an outer wall that may be a margin"},
        {3, it->border == BORDER_LOOSE && !it->is_regular, "an outer wall that may be a margin"},
        {2, is_open && it->has_margin_like_walls, "a margin that may be the outer wall"},
        {3, has_ring && !may_be_ring_maze, "a path all round"},
        {1, has_ring && may_be_ring_maze && it->has_dark_walls, "a path all round"},
        {2, has_ring && (is_open || it->filled > 0), "a path all round"},
        {3, it->has_stubs, "something that sticks out of the outer wall"},
        {2, it->has_stray_gaps && it->filled > 0, "a route along the outer wall"},
        {3, 4 * survey->floor < tile_count, "hardly any floor"},

        /* The lattice may be too fine, or too coarse. */
        {3, it->is_oblong && it->is_slim, "too few cells to show their shape"},
        {2, it->is_inflated && !it->is_exact, "doubled rows or columns"},
        {NEVER, may_be_pixels(it), "paths that are many pixels wide"},
        {NEVER, it->has_tiny_tiles && it->is_lossy && !it->is_exact, "tiles as small as the noise"},
        {4, it->lacks_posts, "hardly any walls"},
        {NEVER, it->is_empty && !it->is_exact, "no walls to show the grid"},
    };
    /* clang-format on */
    return add_up((struct sum){}, signs, G_N_ELEMENTS(signs));
}

static struct sum add_colours(struct sum sum, const struct traits *it, const struct survey *survey)
{
    bool is_open = it->border == BORDER_NONE;
    /* With no third colour, there is no other floor that a vivid one could be a route on. */
    bool may_be_route = it->has_vivid_floor && (it->filled > 0 || !it->has_one_wall_tone ||
                                                it->is_lossy || it->has_hidden_edge);
    bool is_plain_homework =
        it->is_homework && it->filled == 0 && !it->has_hidden_edge && !it->is_lossy;
    bool may_hide_marks = !it->is_marked && (it->is_lossy ? it->coloured : it->filled) > 0;
    /* clang-format off */
    const struct sign signs[] = {
        /* A route or a mark may have been taken for wall or floor. */
        {2, 2 * it->filled > survey->floor, "colour on most of the floor"},
        {NEVER, 10 * it->filled > 9 * survey->floor, "no floor in the colour taken for it"},
        {2, is_open && it->filled > 0 && 10 * survey->reached < 9 * survey->floor, "only a route to join the ends"},
        {4, 4 * it->coloured > 3 * survey->floor && !it->is_regular, "colour all over the floor"},
        {1, it->has_vivid_floor && !it->is_regular, "floor in the colour of a route"},
        {2, may_be_route && !it->is_regular, "floor in the colour of a route"},
        {2, it->has_vivid_floor && !it->is_regular && it->may_bleed, "floor in the colour of a route"},
        {3, it->has_vivid_floor && it->border == BORDER_LOOSE, "floor in the colour of a route"},
        {2, may_be_route && it->has_bright_walls, "floor in the colour of a route"},
        {3, it->has_bright_walls && is_open && !is_plain_homework, "walls in the colour of a route"},
        {2, it->has_floor_like_marks, "floor in the colour of a mark"},
        {NEVER, it->has_vivid_floor && may_hide_marks, "a floor that may hide marks"},
        {3, it->has_painted_walls && it->coloured == 0 && !it->is_marked, "colour on the walls alone"},
        {NEVER, it->has_two_wall_tones && !survey->has_route, "walls of two shades and no route"},
        {2, it->has_unclear_ends, "marks that are no clear ends"},

        /* Colour may have bled from a mark or a route into a wall, or out of it. */
        {3, it->may_bleed && it->has_stray_gaps, "gaps that blur may have opened"},
        {NEVER, it->misses_marks, "traces of marks in the outer wall"},
        {NEVER, it->may_miss_gaps, "an outer wall too thin to show its gaps"},
    };
    /* clang-format on */
    return add_up(sum, signs, G_N_ELEMENTS(signs));
}

static struct sum weigh_paths(const struct traits *it, const struct survey *survey)
{
    bool is_parted = survey->reached < survey->floor;
    const struct sign signs[] = {
        {4, !survey->has_route, "no route"},
        {2, is_parted && it->is_regular, "cells that are walled in"},
        {3, is_parted && it->has_lines, "cells that blur may have walled in"},
        {1, 10 * survey->reached < 9 * survey->floor && !it->is_regular, "floor that is walled in"},
        {2, 2 * survey->reached < survey->floor, "most of the floor walled in"},
    };
    return add_up((struct sum){}, signs, G_N_ELEMENTS(signs));
}

/* Sharp dark tiles with nothing else on them mean what they show, however odd a maze that is, so
 * only a plain maze in light walls is a rival. It may well be if a path runs nearly all round. */
static struct oddness trust_sharp_tiles(const struct traits *it, const struct survey *survey,
                                        int tile_count, int points)
{
    bool are_specks =
        it->border == BORDER_NONE && !survey->has_route && 3 * survey->floor < tile_count;
    bool is_literal = (it->walls_on_rim > 2 && !are_specks) || it->is_empty || it->is_tiny;
    if (is_literal) {
        /* A small maze's inverse is plain too, and must not win for having a route. */
        int without_route = it->has_margin && tile_count <= MAX_RING_TILES ? 2 : 3;
        points = MIN(points, survey->has_route ? 1 : without_route);
    } else if (survey->has_route && it->walls_on_rim > 0) {
        points = MIN(points, it->border != BORDER_NONE ? 2 : MAX_POINTS);
    }
    return (struct oddness){.points = points, .is_literal = is_literal};
}

struct oddness oddness_of(const struct traits *it, const struct survey *survey, int tile_count)
{
    struct sum looks = add_colours(weigh_shape(it, survey, tile_count), it, survey);
    struct sum paths = weigh_paths(it, survey);
    struct oddness oddness = {.points = looks.points + paths.points};
    /* A maze may well have no route. That is believed of dark walls that blur cannot have made. */
    bool believes_paths = it->has_dark_walls && it->border != BORDER_LOOSE &&
                          !it->has_vivid_floor &&
                          (it->is_flat || (it->is_regular && !it->has_lines));
    bool is_sharp_and_dark =
        it->is_exact && it->has_dark_walls && !it->has_walls_like_marks && !it->has_vivid_floor;
    bool has_more_than_tiles =
        it->coloured > 0 || it->has_unclear_ends || it->has_stubs || it->has_hidden_edge;
    bool may_have_margin = it->is_lossy && (it->walls_on_rim == 0 || it->border == BORDER_LOOSE);
    int points = believes_paths ? looks.points : oddness.points;
    bool blames_paths = !believes_paths && paths.oddest.points > looks.oddest.points;
    const char *oddest = (blames_paths ? paths : looks).oddest.name;
    const char *doubt = doubt_find(it, survey, tile_count);
    if (is_sharp_and_dark && !may_have_margin && !has_more_than_tiles && !may_be_pixels(it)) {
        oddness = trust_sharp_tiles(it, survey, tile_count, oddness.points);
    } else if (points > MAX_POINTS) {
        oddness.objection = oddest;
    } else if (points > MAX_LOSSY_POINTS && it->is_lossy) {
        doubt = oddest;
    }
    oddness.doubt = doubt;
    oddness.points += (it->is_marked ? MARKED_POINTS : 0) + (it->has_misfits ? MISFIT_POINTS : 0) +
                      (it->has_hidden_edge ? HIDDEN_EDGE_POINTS : 0);
    return oddness;
}
