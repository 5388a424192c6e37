/* Settles which symbols are wall, or asks for --wall. */
#include "tools/forms/forms.h"
#include "tools/forms/wall_rules.h"

#include <stdlib.h>
#include <string.h>

constexpr int MAX_ANSWERS = 4;

static GString *list_symbols(const struct legend *legend, const struct grid *grid,
                             enum meaning meaning)
{
    GString *list = g_string_new(nullptr);
    for (int i = 0; i < legend->count; i++) {
        if (legend->entries[i].meaning == meaning) {
            g_string_append_printf(list, "%s'%s'", list->len > 0 ? ", " : "",
                                   symbol_text(grid, legend->entries[i].symbol).text);
        }
    }
    return list;
}

static int compare_entries(const void *a, const void *b)
{
    return (int)(*(struct entry *const *)a)->symbol - (int)(*(struct entry *const *)b)->symbol;
}

/* The answers are the symbols that must be wall, alone and with each of the doubtful ones. */
static bool ask_for_walls(const struct legend *legend, const struct grid *grid,
                          const struct terrain *terrain)
{
    g_autoptr(GString) sure = g_string_new(nullptr);
    struct terrain doubtful = {};
    bool has_inner_walls = false;
    const struct entry *rarest = terrain->of[0];
    for (int i = 0; i < terrain->count; i++) {
        struct entry *entry = terrain->of[i];
        rarest = entry->count < rarest->count ? entry : rarest;
        if (symbol_in(entry->symbol, SURE_WALLS) ||
            (terrain->count > 2 && entry->on_border >= grid_border_length(grid) - GRID_MAX_GAPS)) {
            g_string_append(sure, symbol_text(grid, entry->symbol).text);
            has_inner_walls = has_inner_walls || entry->count > entry->on_border ||
                              symbol_in(entry->symbol, SURE_WALLS);
        } else if (!symbol_in(entry->symbol, SURE_FLOORS)) {
            doubtful.of[doubtful.count++] = entry;
        }
    }
    if (has_inner_walls || (doubtful.count < 2 && sure->len > 0)) {
        grid_offer_wall(grid, sure->str);
    }
    qsort(doubtful.of, (size_t)doubtful.count, sizeof(struct entry *), compare_entries);
    for (int i = 0; i < MIN(doubtful.count, MAX_ANSWERS); i++) {
        g_autofree char *wall =
            g_strconcat(terrain->count > 2 ? sure->str : "",
                        symbol_text(grid, doubtful.of[i]->symbol).text, nullptr);
        grid_offer_wall(grid, wall);
    }
    grid->problem->answers_are_open = doubtful.count > 2;
    g_autoptr(GString) list = list_symbols(legend, grid, MEANS_TERRAIN);
    return grid_fail(grid, grid->lines[terrain->count > 2 ? rarest->first.y : 0],
                     "it is not clear which of %s %s wall", list->str,
                     terrain->count > 2 ? "are" : "is");
}

static struct entry *find_terrain(struct legend *legend, gunichar symbol)
{
    struct entry *entry = legend_find(legend, symbol);
    return entry != nullptr && entry->meaning == MEANS_TERRAIN ? entry : nullptr;
}

/* Whether each symbol is known for wall or floor whatever the grid is like. */
static bool is_customary(const struct terrain *terrain, bool has_both_cases)
{
    const char *known = terrain->count == 1 && !has_both_cases ? SURE_WALLS SURE_FLOORS LIKELY_WALLS
                            "01"
                                                               : SURE_WALLS SURE_FLOORS;
    for (int i = 0; i < terrain->count; i++) {
        if (!symbol_in(terrain->of[i]->symbol, known)) {
            return false;
        }
    }
    return true;
}

static bool choose_walls(struct legend *legend, const struct grid *grid)
{
    /* Where both occur, x is a slip for X. */
    struct entry *capital_x = find_terrain(legend, 'X');
    struct entry *small_x = capital_x != nullptr ? find_terrain(legend, 'x') : nullptr;
    struct terrain terrain = {};
    for (int i = 0; i < legend->count; i++) {
        struct entry *entry = &legend->entries[i];
        if (entry->meaning == MEANS_TERRAIN && entry != small_x) {
            terrain.of[terrain.count++] = entry;
        }
    }
    struct entry *wall = wall_rules_choose(legend, grid, &terrain);
    if (wall != nullptr) {
        wall->meaning = MEANS_WALL;
        if (small_x != nullptr) {
            small_x->meaning = capital_x->meaning;
        }
        return true;
    }
    if (!is_customary(&terrain, small_x != nullptr)) {
        return ask_for_walls(legend, grid, &terrain);
    }
    for (int i = 0; i < terrain.count; i++) {
        if (!symbol_in(terrain.of[i]->symbol, "0" SURE_FLOORS)) {
            terrain.of[i]->meaning = MEANS_WALL;
        }
    }
    return true;
}

static void lay_floor(struct legend *legend, const struct grid *grid)
{
    struct maze_file *file = grid->file;
    file->maze = (struct maze){.width = (uint8_t)grid->width,
                               .height = (uint8_t)grid->height,
                               .exits = file->exits,
                               .floor = file->floor};
    memset(file->floor, 0, sizeof file->floor);
    for (int i = 0; i < grid->width * grid->height; i++) {
        if (legend_find(legend, grid->symbols[i])->meaning != MEANS_WALL) {
            maze_set_floor(file->floor, MAZE_STRIDE(grid->width), grid_tile(grid, i));
        }
    }
}

/* Round an outer wall, blanks are layout. Without one they may be the way round. */
static bool check_margin(const struct legend *legend, const struct grid *grid)
{
    int gaps = 0;
    for (int i = 0; i < legend->count; i++) {
        const struct entry *entry = &legend->entries[i];
        if (entry->meaning == MEANS_TERRAIN && entry->symbol != ' ') {
            return true;
        }
        gaps += entry->meaning != MEANS_WALL ? entry->on_border : 0;
    }
    bool is_walled = MIN(grid->width, grid->height) > 2 && !grid_is_borderless(grid, gaps);
    return grid->margin_line == 0 || is_walled ||
           grid_fail(
               grid, grid->margin_line,
               "with no outer wall, it is not clear whether the blank margin or row is floor; "
               "remove it, or write all floor as '.'");
}

static bool settle_terrain(struct legend *legend, const struct grid *grid)
{
    const char *named = grid->options->wall;
    if (*named == '\0' && !choose_walls(legend, grid)) {
        return false;
    }
    g_autoptr(GString) walls = list_symbols(legend, grid, MEANS_WALL);
    if (*named != '\0' && walls->len == 0) {
        return grid_fail(grid, grid->lines[0], "no tile is any of --wall '%s'", named);
    }
    grid_note(grid, "wall is %s", walls->len > 0 ? walls->str : "nowhere");
    if (*named != '\0') {
        g_autoptr(GString) floors = list_symbols(legend, grid, MEANS_TERRAIN);
        grid_note(grid, "floor is %s", floors->len > 0 ? floors->str : "only marks");
    }
    return true;
}

bool walls_settle(struct legend *legend, const struct grid *grid)
{
    const char *named = grid->options->wall;
    if (grid->walls_known && *named != '\0' && !picture_names_colour(named)) {
        grid_note(grid, "--wall does not apply to this form");
    }
    if (!grid->walls_known && !settle_terrain(legend, grid)) {
        return false;
    }
    lay_floor(legend, grid);
    return check_margin(legend, grid);
}
