#include "tools/forms/legend.h"

#include <string.h>

/* Never marks, however rare. */
#define TERRAIN "#01. "

struct mark_pair {
    const char *start, *exits;
};

static const struct mark_pair mark_pairs[] = {
    {"Ss", "EeGgFf"}, {"Aa", "Bb"}, {"2", "3"}, {"🟩🟢", "🟥🔴🏁"}};

/* These have other uses too, so they are ends only as a file's sole two marks. */
static const struct mark_pair lone_pairs[] = {
    {"S", "TZX$"},   /* source and target; Start and Ziel */
    {"P@", "EGFX$"}, /* a player */
    {"MR", "EGFC"},  /* a mouse, a rat or a robot, and cheese */
    {"B", "E"},      /* begin and end */
    {"I", "FOX"},    /* inicio and fin; in and out */
};

struct entry *legend_find(struct legend *legend, gunichar symbol)
{
    for (int i = 0; i < legend->count; i++) {
        if (legend->entries[i].symbol == symbol) {
            return &legend->entries[i];
        }
    }
    return nullptr;
}

const struct entry *legend_first(const struct legend *legend, enum meaning meaning)
{
    for (int i = 0; i < legend->count; i++) {
        if (legend->entries[i].meaning == meaning) {
            return &legend->entries[i];
        }
    }
    return nullptr;
}

static bool count_symbol(struct legend *legend, const struct grid *grid, struct tile tile)
{
    gunichar symbol = *grid_at(grid, tile.x, tile.y);
    if (g_unichar_iscntrl(symbol)) {
        return grid_fail(grid, grid->lines[tile.y],
                         "this row has a control character among its tiles");
    }
    struct entry *entry = legend_find(legend, symbol);
    if (entry == nullptr) {
        if (legend->count == LEGEND_MAX_SYMBOLS) {
            return grid_fail(grid, grid->lines[tile.y], "this is no maze: it has over %d symbols",
                             LEGEND_MAX_SYMBOLS);
        }
        entry = &legend->entries[legend->count++];
        *entry = (struct entry){.symbol = symbol, .first = tile};
    }
    entry->last = tile;
    entry->count++;
    entry->on_border += grid_on_border(grid, tile.x, tile.y);
    entry->in_last_row += tile.y == grid->height - 1;
    return true;
}

/* --wall as symbols: the words that it names, and then the rest of its characters. */
static GString *list_named_walls(const struct grid *grid)
{
    g_autoptr(GString) rest = g_string_new(grid->options->wall);
    GString *walls = g_string_new(nullptr);
    for (guint i = 0; i < grid->words->len; i++) {
        if (grid_find(grid, GRID_FIRST_WORD + i) >= 0 &&
            g_string_replace(rest, grid->words->pdata[i], "", 0) > 0) {
            g_string_append_unichar(walls, GRID_FIRST_WORD + i);
        }
    }
    for (const char *at = rest->str; *at != '\0'; at = g_utf8_next_char(at)) {
        g_string_append_unichar(walls, symbol_narrow(g_utf8_get_char(at)));
    }
    return walls;
}

static enum meaning guess_meaning(const struct entry *entry, const struct grid *grid,
                                  const char *walls)
{
    if (grid->walls_known ? entry->symbol == GRID_WALL : symbol_in(entry->symbol, walls)) {
        return MEANS_WALL;
    }
    if (grid->walls_known && entry->symbol == GRID_SPOT) {
        return MEANS_UNKNOWN_MARK;
    }
    /* Beside S, digits are costs or other terrain. */
    if (symbol_in(entry->symbol, G_CSET_DIGITS) && grid_find(grid, 'S') >= 0) {
        return MEANS_TERRAIN;
    }
    /* In numbers, B is a block and F is floor; but E stays an exit, to be told the limit. */
    bool plentiful = entry->count > MAZE_MAX_EXITS && entry->in_last_row < entry->count &&
                     !symbol_in(entry->symbol, "Ee");
    bool is_plain = grid_find(grid, '#') >= 0 && grid_find(grid, '.') >= 0;
    if (symbol_in(entry->symbol, "Kk") && (entry->count <= MAZE_MAX_EXITS || is_plain)) {
        return MEANS_KEY;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(mark_pairs) && !plentiful; i++) {
        if (symbol_in(entry->symbol, mark_pairs[i].start)) {
            return MEANS_START;
        }
        if (symbol_in(entry->symbol, mark_pairs[i].exits)) {
            return MEANS_EXIT;
        }
    }
    return entry->count == 1 && !symbol_in(entry->symbol, TERRAIN) ? MEANS_UNKNOWN_MARK
                                                                   : MEANS_TERRAIN;
}

/* Marks that do not pair with the start's, such as the B beside S and E, mean something else. */
static void drop_unpaired(struct legend *legend)
{
    const struct entry *start = legend_first(legend, MEANS_START);
    const struct entry *exit = legend_first(legend, MEANS_EXIT);
    for (size_t pair = 0; pair < G_N_ELEMENTS(mark_pairs); pair++) {
        for (int i = 0; i < legend->count; i++) {
            struct entry *entry = &legend->entries[i];
            bool other_start = entry->meaning == MEANS_START && entry != start;
            bool other_exit =
                entry->meaning == MEANS_EXIT &&
                (g_unichar_toupper(entry->symbol) != g_unichar_toupper(exit->symbol) ||
                 (start != nullptr && symbol_in(start->symbol, mark_pairs[pair].start) &&
                  !symbol_in(entry->symbol, mark_pairs[pair].exits)));
            if (other_start || other_exit) {
                entry->meaning = MEANS_UNKNOWN_MARK;
            }
        }
    }
}

static bool pair_up(struct entry *start, struct entry *exit)
{
    for (size_t i = 0; i < G_N_ELEMENTS(lone_pairs); i++) {
        if (symbol_in(g_unichar_toupper(start->symbol), lone_pairs[i].start) &&
            symbol_in(g_unichar_toupper(exit->symbol), lone_pairs[i].exits)) {
            start->meaning = MEANS_START;
            exit->meaning = MEANS_EXIT;
            return true;
        }
    }
    return false;
}

static bool find_lone_pair(struct legend *legend)
{
    struct entry *marks[2] = {};
    int count = 0;
    for (struct entry *entry = legend->entries; entry < legend->entries + legend->count; entry++) {
        if (entry->meaning == MEANS_START || entry->meaning == MEANS_EXIT ||
            entry->meaning == MEANS_UNKNOWN_MARK) {
            marks[count > 0] = entry;
            count += entry->count;
        }
    }
    return count == 2 && marks[1] != nullptr &&
           (pair_up(marks[0], marks[1]) || pair_up(marks[1], marks[0]));
}

bool legend_read(struct legend *legend, const struct grid *grid)
{
    legend->count = 0;
    struct tile tile;
    for (tile.y = 0; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            if (!count_symbol(legend, grid, tile)) {
                return false;
            }
        }
    }
    g_autoptr(GString) walls = list_named_walls(grid);
    for (int i = 0; i < legend->count; i++) {
        legend->entries[i].meaning = guess_meaning(&legend->entries[i], grid, walls->str);
    }
    if (!find_lone_pair(legend)) {
        drop_unpaired(legend);
    }

    /* The console's `show` puts P on the player's tile, which hides the start before any move. */
    struct entry *player = legend_find(legend, 'P');
    if (player != nullptr && player->meaning == MEANS_UNKNOWN_MARK &&
        legend_find(legend, 'E') != nullptr) {
        player->meaning = legend_first(legend, MEANS_START) != nullptr ? MEANS_FLOOR : MEANS_START;
    }
    return true;
}
