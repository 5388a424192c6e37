/* Questions about marks that are not plainly a start and its exits. */
#include "tools/forms/ends.h"

constexpr int MAX_LISTED_MARKS = 4;

/* Those of the start, then of the exits, then the unknown ones. */
struct marks {
    int count;
    const struct entry *of[LEGEND_MAX_SYMBOLS];
};

static struct marks list_marks(const struct legend *legend)
{
    const enum meaning order[] = {MEANS_START, MEANS_EXIT, MEANS_UNKNOWN_MARK};
    struct marks marks = {};
    for (size_t rank = 0; rank < G_N_ELEMENTS(order); rank++) {
        for (int i = 0; i < legend->count; i++) {
            if (legend->entries[i].meaning == order[rank]) {
                marks.of[marks.count++] = &legend->entries[i];
            }
        }
    }
    return marks;
}

/* To go with the only mark: another tile that has it, or else an end by the rule. */
static struct tile find_other_end(const struct grid *grid, const struct entry *mark)
{
    if (mark->count > 1) {
        return mark->last;
    }
    struct tile first = {0, 0};
    struct tile last = mark->last;
    maze_default_ends(&grid->file->maze, &first, &last);
    return tile_equal(last, mark->first) ? first : last;
}

/* Offers the first two marks as ends, either way round if that is open, and a third with each. */
static void offer_marks(const struct legend *legend, const struct grid *grid,
                        const struct marks *marks, const struct entry *mark)
{
    const struct reader_options *given = grid->options;
    struct tile one = marks->count > 1 ? marks->of[0]->first : mark->first;
    struct tile other = marks->count > 1 ? marks->of[1]->first : find_other_end(grid, mark);
    bool is_given_reversed = (given->has_start && tile_equal(given->start, other)) ||
                             (given->exit_count > 0 && tile_equal(given->exits[0], one));
    bool is_any_given = given->has_start || given->exit_count > 0 || given->exit_bottom;
    bool is_paired =
        legend_first(legend, MEANS_START) != nullptr && legend_first(legend, MEANS_EXIT) != nullptr;
    if (!is_given_reversed) {
        grid_offer_ends(grid, one, other);
    }
    if (is_given_reversed || (!is_paired && !is_any_given)) {
        grid_offer_ends(grid, other, one);
    }
    if (marks->count > 2) {
        grid_offer_ends(grid, marks->of[2]->first, one);
        grid_offer_ends(grid, marks->of[2]->first, other);
    }
}

bool ends_ask_about(const struct legend *legend, const struct grid *grid, const struct entry *mark,
                    const char *problem)
{
    struct marks marks = list_marks(legend);
    offer_marks(legend, grid, &marks, mark);
    g_autoptr(GString) others = g_string_new(nullptr);
    for (int i = 0; i < MIN(marks.count, MAX_LISTED_MARKS); i++) {
        const struct entry *entry = marks.of[i];
        if (entry != mark) {
            g_string_append_printf(others, "%s'%s' is at %d,%d", others->len > 0 ? ", " : " (",
                                   symbol_text(grid, entry->symbol).text, entry->first.x,
                                   entry->first.y);
        }
    }
    g_autofree char *name = mark->symbol == GRID_SPOT && grid->lines[0] == 0
                                ? g_strdup("the spot")
                                : g_strdup_printf("'%s'", symbol_text(grid, mark->symbol).text);
    return grid_fail(grid, grid->lines[mark->first.y], "the ends are not clear: %s at %d,%d %s%s%s",
                     name, mark->first.x, mark->first.y, problem, others->str,
                     others->len > 0 ? ")" : "");
}

static void offer_walls(const struct legend *legend, const struct grid *grid,
                        const struct entry *mark)
{
    g_autoptr(GString) walls = g_string_new(nullptr);
    for (int i = 0; i < legend->count; i++) {
        if (legend->entries[i].meaning == MEANS_WALL) {
            g_string_append(walls, symbol_text(grid, legend->entries[i].symbol).text);
        }
    }
    if (walls->len > 0) {
        grid_offer_wall(grid, walls->str);
    }
    grid_offer_wall(grid, g_string_append(walls, symbol_text(grid, mark->symbol).text)->str);
}

bool ends_check_unknown_marks(const struct legend *legend, const struct grid *grid)
{
    const struct maze *maze = &grid->file->maze;
    for (int i = 0; i < legend->count; i++) {
        const struct entry *mark = &legend->entries[i];
        if (mark->meaning == MEANS_UNKNOWN_MARK && !grid->walls_known &&
            grid->options->wall[0] == '\0' && !tile_equal(mark->first, maze->start) &&
            !maze_is_exit(maze, mark->first)) {
            offer_walls(legend, grid, mark);
            return grid_fail(grid, grid->lines[mark->first.y],
                             "it is not clear whether '%s' at %d,%d is wall",
                             symbol_text(grid, mark->symbol).text, mark->first.x, mark->first.y);
        }
    }
    return true;
}
