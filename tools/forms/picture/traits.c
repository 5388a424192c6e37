#include "tools/forms/picture/traits.h"

#include "tools/forms/picture/corners.h"

constexpr int BRIGHT = 105;
constexpr int MAX_PALE_CHROMA = 30; /* of paper and pastels */
constexpr double WIDE_WALL_RATIO = 1.4;
constexpr int BLEED_PIXELS = 12;    /* a JPEG keeps hue in blocks of 16 */
constexpr int TINY_CELL_PIXELS = 6; /* with a wall */
constexpr int TINY_PIXELS = 4;
constexpr int MIN_TONE_STEP = 10; /* percent */
constexpr int MIN_LOSSY_TONE_STEP = 15;

static void describe_colours(struct traits *traits, struct scheme scheme)
{
    struct vector wall = vector_of(scheme.wall);
    traits->has_dark_walls = scheme_has_dark_walls(scheme);
    traits->has_bright_walls = vector_chroma(wall) > MAX_PALE_CHROMA && wall.light > BRIGHT;
    traits->has_vivid_floor = vector_chroma(vector_of(scheme.floor)) > MAX_PALE_CHROMA;
    traits->has_walls_like_marks = colour_vivid_hue(scheme.wall) != HUE_OTHER;
    traits->has_floor_like_marks = colour_vivid_hue(scheme.floor) != HUE_OTHER;
}

static bool is_inflated(const struct tiles *tiles, int axis)
{
    int changes = 0;
    for (int at = 1; at < tiles->size[axis]; at++) {
        bool differs = false;
        for (int across = 0; across < tiles->size[!axis]; across++) {
            differs = differs || tiles_at(tiles, axis, at, across)->is_wall !=
                                     tiles_at(tiles, axis, at - 1, across)->is_wall;
        }
        changes += differs;
    }
    return 2 * changes < tiles->size[axis];
}

static void describe_tiles(struct traits *traits, const struct tiles *tiles)
{
    int open_posts = 0;
    int solid_cells = 0;
    for (int i = 0; i < tiles_count(tiles); i++) {
        int odd_places = i % tiles->size[AXIS_X] % 2 + i / tiles->size[AXIS_X] % 2;
        open_posts += odd_places == 0 && !tiles->samples[i].is_wall;
        solid_cells += odd_places == 2 && tiles->samples[i].is_wall;
        traits->has_misfits = traits->has_misfits || tiles->samples[i].misfit != CAUSE_NONE;
    }
    const struct strip *columns = tiles->strips[AXIS_X];
    bool has_cells = tiles->layout == LAYOUT_CELLS;
    traits->is_exact = tiles->layout == LAYOUT_EXACT;
    traits->is_oblong = !lattice_is_square(tiles->pitch[AXIS_X], tiles->pitch[AXIS_Y]);
    traits->has_wide_walls =
        has_cells && strip_width(&columns[0]) > WIDE_WALL_RATIO * strip_width(&columns[1]);
    traits->has_lines = columns[0].is_line;
    traits->has_tiny_tiles = MIN(tiles->pitch[AXIS_X], tiles->pitch[AXIS_Y]) <
                             (has_cells ? TINY_CELL_PIXELS : TINY_PIXELS);
    traits->is_tiny = MAX(tiles->size[AXIS_X], tiles->size[AXIS_Y]) < 5;
    traits->is_slim = MIN(tiles->size[AXIS_X], tiles->size[AXIS_Y]) <= 5;
    traits->is_inflated = is_inflated(tiles, AXIS_X) || is_inflated(tiles, AXIS_Y);
    traits->is_regular = tiles_count(tiles) % 2 == 1 && open_posts + solid_cells == 0;
    traits->lacks_posts = has_cells && 32 * open_posts > tiles_count(tiles);
}

/* A margin that passes for the outer wall may be too narrow to have a tone, so one pixel stands in.
 */
static int tone_of_margin(const struct tiles *tiles)
{
    struct box core = tiles_core(tiles, 1);
    return view_at(tiles->view, AXIS_X, (core.from[AXIS_X] + core.to[AXIS_X]) / 2,
                   core.from[AXIS_Y])
        .wall;
}

static void describe_wall_tones(struct traits *traits, const struct tiles *tiles)
{
    bool has_margin = traits->border == BORDER_LOOSE && tiles->samples[1].is_wall &&
                      !tiles->strips[AXIS_Y][0].is_line;
    int strongest = has_margin ? tone_of_margin(tiles) : 0;
    int weakest = has_margin ? strongest : SHADE_MAX_WALL;
    int step = traits->is_lossy ? MIN_LOSSY_TONE_STEP : MIN_TONE_STEP;
    for (int i = 0; i < tiles_count(tiles); i++) {
        const struct sample *sample = &tiles->samples[i];
        if (sample->is_wall && sample->tone > 0) {
            weakest = MIN(weakest, sample->tone);
            strongest = MAX(strongest, sample->tone);
        }
    }
    traits->has_two_wall_tones = strongest - weakest >= step;
    traits->has_one_wall_tone = strongest > 0 && !traits->has_two_wall_tones;
}

static int count_walls_on_rim(const struct grid *grid)
{
    int tiles[READER_MAX_SIDE / 2 + 1] = {};
    int walls[READER_MAX_SIDE / 2 + 1] = {};
    for (int i = 0; i < grid->width * grid->height; i++) {
        struct tile tile = grid_tile(grid, i);
        int ring =
            MIN(MIN(tile.x, grid->width - 1 - tile.x), MIN(tile.y, grid->height - 1 - tile.y));
        tiles[ring]++;
        walls[ring] += grid->symbols[i] == GRID_WALL;
    }
    int rim = 0;
    while (5 * walls[rim] > 4 * tiles[rim]) {
        rim++;
    }
    return walls[rim];
}

/* Gaps are as they should be if each has a mark, or if there is an unmarked one at each end. */
static void describe_outer_wall(struct traits *traits, const struct tiles *tiles,
                                const struct grid *grid, const struct survey *survey)
{
    struct area gaps = {.width = grid->width, .height = grid->height};
    int unmarked = 0;
    bool is_stained = false;
    bool is_notched = false;
    for (int i = 0; i < tiles_count(tiles); i++) {
        if (grid_on_border(grid, i % grid->width, i / grid->width)) {
            gaps.has[i] = grid->symbols[i] != GRID_WALL;
            unmarked += gaps.has[i] && !symbol_in(grid->symbols[i], "SE");
            is_notched = is_notched || tiles->samples[i].is_notched;
            is_stained = is_stained || tiles->samples[i].is_stained;
        } else {
            traits->painted_inner_walls += tiles->samples[i].is_painted_wall;
        }
        traits->has_painted_walls |= tiles->samples[i].is_painted_wall;
    }
    bool are_at_ends = survey->gaps == 2 && unmarked == 2 && area_touches(&gaps, survey->start) &&
                       area_touches(&gaps, survey->exit);
    bool is_walled = traits->border != BORDER_NONE;
    traits->has_stray_gaps = is_walled && unmarked > 0 && !are_at_ends;
    bool has_no_ends = !traits->is_marked && survey->gaps == 0;
    traits->misses_marks = has_no_ends && is_stained;
    traits->may_miss_gaps = has_no_ends &&
                            (traits->border == BORDER_LOOSE || (is_notched && !traits->is_lossy)) &&
                            tiles->strips[AXIS_X][0].is_line;
    traits->has_margin = !tiles_fill_box(tiles, &tiles->view->bitmap->whole);
    traits->has_margin_like_walls = traits->has_margin && border_runs_into_margin(tiles);
    traits->may_be_walled = traits->has_hidden_edge && corners_may_be_walled(tiles);
    traits->has_stubs = is_walled && border_has_stubs(tiles);
    traits->walls_on_rim = count_walls_on_rim(grid);
    traits->is_empty =
        tiles_count(tiles) - survey->floor <= 2 + (is_walled ? grid_border_length(grid) : 0);
}

static void describe_ends(struct traits *traits, const struct tiles *tiles, const struct grid *grid,
                          const struct survey *survey)
{
    int starts = grid_count(grid, 'S');
    traits->has_one_start = starts == 1;
    traits->has_unclear_ends = starts > 1 || grid_count(grid, GRID_SPOT) > 0;
    traits->runs_corner_to_corner = survey->start == 0 && survey->exit == tiles_count(tiles) - 1;
    struct tile start = grid_tile(grid, survey->start);
    struct tile exit = grid_tile(grid, survey->exit);
    bool are_drawn = traits->is_marked || (tiles->samples[survey->start].has_hue &&
                                           tiles->samples[survey->exit].has_hue);
    traits->is_homework = traits->border == BORDER_NONE && are_drawn && survey->has_route &&
                          ABS(start.x - exit.x) == grid->width - 1 &&
                          ABS(start.y - exit.y) == grid->height - 1;
}

/* A wall that was taken for floor makes a loop through a faint tile, or a fork in a fill. */
static void describe_routes(struct traits *traits, const struct tiles *tiles,
                            const struct grid *grid)
{
    struct area floor = {.width = grid->width, .height = grid->height};
    struct area coloured = floor;
    struct area fill = floor;
    struct area exits = floor;
    struct area marks = floor;
    for (int i = 0; i < tiles_count(tiles); i++) {
        floor.has[i] = !tiles->samples[i].is_wall;
        coloured.has[i] = tiles->samples[i].is_coloured;
        fill.has[i] = tiles->samples[i].is_filled;
        exits.has[i] = grid->symbols[i] == 'E';
        marks.has[i] = symbol_in(grid->symbols[i], "SE");
        traits->coloured += grid->symbols[i] == GRID_FLOOR && coloured.has[i];
        traits->filled += grid->symbols[i] == GRID_FLOOR && fill.has[i];
    }
    struct area route = coloured;
    struct area sure = floor;
    for (int i = 0; i < tiles_count(tiles); i++) {
        if ((coloured.has[i] || tiles->samples[i].is_faint) && !tiles_is_cell(tiles, i)) {
            route.has[i] = area_count_neighbours(&coloured, i) >= 2;
            sure.has[i] = route.has[i] && !area_touches(&marks, i); /* which may have spilt */
        }
    }
    traits->has_forked_fill = area_has_fork(&fill);
    /* Unless it is sharp and fills its tile, a start may be a greenish stretch of the route. */
    int start = grid_find(grid, 'S');
    bool may_be_line = start >= 0 && ((traits->filled <= 1 && !fill.has[start]) ||
                                      (traits->may_bleed && !traits->has_forked_fill));
    traits->has_start_on_line =
        may_be_line && tiles->layout != LAYOUT_CELLS && area_count_neighbours(&coloured, start) > 1;
    traits->has_touching_ends = start >= 0 && area_touches(&exits, start);
    traits->loops = area_count_loops(&floor);
    traits->has_faint_loop = area_count_loops(&sure) < traits->loops;
    traits->has_looped_route = area_count_loops(&route) > 0;
}

struct traits traits_of(const struct tiles *tiles, const struct grid *grid,
                        const struct survey *survey, enum border border, const struct frame *frame)
{
    /* Each part of the description may use these, but none uses another part. */
    struct traits traits = {
        .is_flat = frame->is_flat,
        .is_lossy = tiles->view->bitmap->is_lossy,
        .may_bleed =
            tiles->view->bitmap->is_lossy && strip_width(tiles->strips[AXIS_X]) < BLEED_PIXELS,
        .bleed = frame->is_flat ? (struct bleed){} : bleed_find(tiles, grid),
        .border = border,
        .has_hidden_edge = frame->is_implied,
        .is_marked = grid_find(grid, 'S') >= 0 && grid_find(grid, 'E') >= 0,
    };
    describe_colours(&traits, tiles->view->scheme);
    describe_tiles(&traits, tiles);
    describe_wall_tones(&traits, tiles);
    describe_outer_wall(&traits, tiles, grid, survey);
    describe_ends(&traits, tiles, grid, survey);
    describe_routes(&traits, tiles, grid);
    return traits;
}
