#include "tools/forms/wall_rules.h"

#include "tools/forms/area.h"

constexpr int MIN_MAZE_SIDE = 5;

/* One of two symbols, and what the grid would be with it as wall. */
struct guess {
    struct entry *wall;
    const struct entry *floor;
    struct survey survey;
};

/* The first that holds decides. */
struct rule {
    bool holds;
    const struct guess *verdict;
};

#define ASK nullptr

static struct entry *apply(const struct rule *rules, size_t count)
{
    for (const struct rule *rule = rules; rule < rules + count; rule++) {
        if (rule->holds) {
            return rule->verdict != ASK ? rule->verdict->wall : nullptr;
        }
    }
    return nullptr;
}

/* The tile of an end that is marked, or else given; or -1. */
static int find_end(const struct grid *grid, const struct entry *mark, bool is_given,
                    struct tile given)
{
    if (mark != nullptr) {
        return grid_index(grid, mark->first);
    }
    return is_given && given.x < grid->width && given.y < grid->height ? grid_index(grid, given)
                                                                       : -1;
}

static struct survey survey_if_wall(const struct legend *legend, const struct grid *grid,
                                    const struct entry *wall)
{
    const struct entry *start = legend_first(legend, MEANS_START);
    const struct entry *exit = legend_first(legend, MEANS_EXIT);
    const struct reader_options *given = grid->options;
    return survey_grid(grid, wall->symbol, find_end(grid, start, given->has_start, given->start),
                       find_end(grid, exit, given->exit_count > 0, given->exits[0]));
}

static bool is_outer_wall(const struct guess *guess)
{
    return guess->floor->on_border <= GRID_MAX_GAPS &&
           guess->wall->on_border > 2 * guess->floor->on_border;
}

/* The percent of the tiles inside the border that are wall. */
static double density(const struct grid *grid, const struct guess *guess)
{
    int inside = (grid->width - 2) * (grid->height - 2);
    return 100.0 * (guess->wall->count - guess->wall->on_border) / MAX(1, inside);
}

/* Open ground round a few obstacles has a closed border too. A maze differs: what lies inside its
 * border hangs together, fills it, and is parted by more of the border's symbol. */
static bool encloses_maze(const struct grid *grid, const struct guess *guess)
{
    const struct survey *survey = &guess->survey;
    bool hangs_together = survey->has_route && 5 * survey->reached >= 4 * survey->floor;
    return is_outer_wall(guess) && MIN(grid->width, grid->height) >= MIN_MAZE_SIDE &&
           hangs_together && survey->fills_inside && density(grid, guess) > 0;
}

static bool has_floor_in_corners(const struct grid *grid, const struct guess *guess)
{
    return grid->symbols[0] == guess->floor->symbol &&
           grid->symbols[grid->width * grid->height - 1] == guess->floor->symbol;
}

/* An outer wall that has lost one side joins the corners too, but has a maze inside it. */
static bool floor_may_be_outer_wall(const struct grid *grid, const struct guess *guess)
{
    struct survey reverse = survey_grid(grid, guess->floor->symbol, -1, -1);
    return guess->floor->on_border >= 3 * guess->wall->on_border && reverse.has_route &&
           reverse.fills_inside && reverse.reached == reverse.floor;
}

/* Homework has no outer wall, and runs from the first corner to the last. */
static bool is_homework(const struct grid *grid, const struct guess *guess)
{
    bool exceeds_gaps = guess->wall->on_border > GRID_MAX_GAPS;
    bool breaks_border = 8 * guess->wall->on_border >= grid_border_length(grid);
    bool is_open = guess->floor->symbol == '0'
                       ? exceeds_gaps || breaks_border || density(grid, guess) <= 40
                       : exceeds_gaps && breaks_border;
    return is_open && has_floor_in_corners(grid, guess) && !floor_may_be_outer_wall(grid, guess) &&
           survey_grid(grid, guess->wall->symbol, 0, grid->width * grid->height - 1).has_route;
}

/* Whether the options put an end on this floor. */
static bool has_given_end(const struct grid *grid, const struct guess *guess)
{
    const struct reader_options *options = grid->options;
    struct tile tile = options->has_start ? options->start : options->exits[0];
    return (options->has_start || options->exit_count > 0) && tile.x < grid->width &&
           tile.y < grid->height && *grid_at(grid, tile.x, tile.y) == guess->floor->symbol;
}

/* Of 0 and another number, 0 is usually floor, so that guess needs less proof than its reverse. */
static struct entry *choose_number(const struct grid *grid, bool is_marked,
                                   const struct guess *usual, const struct guess *reverse)
{
    /* Open ground of 1s with a few 0s on it may pass for an outer wall with no route inside. */
    bool may_be_ground = !usual->survey.has_route && reverse->survey.has_route &&
                         (usual->floor->on_border > 0 || density(grid, usual) > 50);
    bool may_be_homework = !is_marked && !(is_outer_wall(reverse) && reverse->survey.has_route);
    bool is_mostly_walled = usual->wall->on_border >= 3 * usual->floor->on_border &&
                            2 * usual->survey.reached > usual->survey.floor;
    const struct rule rules[] = {
        {has_given_end(grid, usual), usual},
        {is_outer_wall(usual) && !may_be_ground, usual},
        {has_given_end(grid, reverse), reverse},
        {encloses_maze(grid, reverse), reverse},
        {may_be_homework && is_homework(grid, usual), usual},
        {may_be_homework && is_homework(grid, reverse), reverse},
        {is_outer_wall(usual) || is_outer_wall(reverse), ASK},
        {!is_marked && has_floor_in_corners(grid, reverse), ASK},
        {usual->survey.has_route && (!reverse->survey.has_route || is_mostly_walled), usual},
    };
    return apply(rules, G_N_ELEMENTS(rules));
}

static bool breaks_custom(const struct guess *guess)
{
    return symbol_in(guess->wall->symbol, SURE_FLOORS) ||
           symbol_in(guess->floor->symbol, SURE_WALLS);
}

static bool follows_custom(const struct guess *guess)
{
    gunichar wall = guess->wall->symbol;
    gunichar floor = guess->floor->symbol;
    bool is_likely = symbol_in(wall, LIKELY_WALLS) && symbol_in(floor, LIKELY_FLOORS);
    return !breaks_custom(guess) &&
           (symbol_in(wall, SURE_WALLS) || symbol_in(floor, SURE_FLOORS) || is_likely);
}

static bool is_backed_by_route(const struct guess *guess, const struct guess *reverse)
{
    return symbol_in(guess->wall->symbol, LIKELY_WALLS) && guess->survey.has_route &&
           !reverse->survey.has_route;
}

/* `outer` has the wall that is commoner on the border. */
static struct entry *choose_character(const struct grid *grid, bool is_marked,
                                      const struct guess *outer, const struct guess *inner)
{
    /* The plain form means what it says, and a blank is never wall. */
    bool may_overrule_custom = outer->floor->symbol != '#' && outer->wall->symbol != ' ';
    bool looks_like_floor = breaks_custom(outer) || symbol_in(outer->wall->symbol, "0Oo");
    const struct rule rules[] = {
        {encloses_maze(grid, outer) && may_overrule_custom, outer},
        {is_marked && is_backed_by_route(outer, inner), breaks_custom(outer) ? ASK : outer},
        {is_marked && is_backed_by_route(inner, outer), breaks_custom(inner) ? ASK : inner},
        {follows_custom(outer), outer},
        {follows_custom(inner), inner},
        {!outer->survey.has_route && inner->survey.has_route && outer->floor->on_border > 0, ASK},
        {is_outer_wall(outer) && !looks_like_floor, outer},
    };
    return apply(rules, G_N_ELEMENTS(rules));
}

static bool is_number_on_zeros(const struct guess *guess)
{
    return guess->floor->symbol == '0' &&
           (guess->wall->symbol == '1' || guess->wall->symbol >= GRID_FIRST_WORD);
}

static struct entry *choose_of_two(const struct legend *legend, const struct grid *grid,
                                   struct entry *one, struct entry *other)
{
    const struct guess a = {one, other, survey_if_wall(legend, grid, one)};
    const struct guess b = {other, one, survey_if_wall(legend, grid, other)};
    bool is_marked = legend_first(legend, MEANS_START) != nullptr;
    if (is_number_on_zeros(&a)) {
        return choose_number(grid, is_marked, &a, &b);
    }
    if (is_number_on_zeros(&b)) {
        return choose_number(grid, is_marked, &b, &a);
    }
    return one->on_border >= other->on_border ? choose_character(grid, is_marked, &a, &b)
                                              : choose_character(grid, is_marked, &b, &a);
}

/* Whether a symbol is a solution that is drawn in: one line from end to end. */
static bool is_drawn_route(const struct legend *legend, const struct grid *grid,
                           const struct entry *route, const struct entry *wall)
{
    struct survey survey = survey_if_wall(legend, grid, wall);
    struct area area = {.width = grid->width, .height = grid->height};
    for (int i = 0; i < grid->width * grid->height; i++) {
        area.has[i] = grid->symbols[i] == route->symbol || i == survey.start || i == survey.exit;
    }
    struct piece piece;
    area_take_piece(&area, survey.start, &piece);
    return wall->count > wall->on_border && piece.count >= route->count &&
           piece.tiles[piece.count - 1] == survey.exit;
}

/* A sure wall, a sure floor and a route. */
static struct entry *choose_of_three(const struct legend *legend, const struct grid *grid,
                                     const struct terrain *terrain)
{
    struct entry *wall = nullptr;
    struct entry *route = nullptr;
    bool has_floor = false;
    for (int i = 0; i < terrain->count; i++) {
        struct entry *entry = terrain->of[i];
        has_floor = has_floor || symbol_in(entry->symbol, SURE_FLOORS);
        wall = symbol_in(entry->symbol, SURE_WALLS) ? entry : wall;
        route = symbol_in(entry->symbol, SURE_WALLS SURE_FLOORS) ? route : entry;
    }
    return has_floor && wall != nullptr && route != nullptr &&
                   is_drawn_route(legend, grid, route, wall)
               ? wall
               : nullptr;
}

struct entry *wall_rules_choose(const struct legend *legend, const struct grid *grid,
                                const struct terrain *terrain)
{
    if (terrain->count == 2) {
        return choose_of_two(legend, grid, terrain->of[0], terrain->of[1]);
    }
    return terrain->count == 3 ? choose_of_three(legend, grid, terrain) : nullptr;
}
