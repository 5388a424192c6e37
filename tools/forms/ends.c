/* Settles the start and the exits: by the options, by marks, or by rule. Or asks. */
#include "tools/forms/ends.h"

#include <stdlib.h>

void ends_add_exit(struct maze_file *file, struct tile tile)
{
    if (file->maze.exit_count == 0 || !maze_is_exit(&file->maze, tile)) {
        file->exits[file->maze.exit_count++] = tile;
    }
}

static bool check_given(const struct grid *grid, const char *option, struct tile tile)
{
    if (tile.x >= grid->width || tile.y >= grid->height) {
        return grid_fail(grid, 0, "%s %d,%d is outside the maze, which runs from 0,0 to %d,%d",
                         option, tile.x, tile.y, grid->width - 1, grid->height - 1);
    }
    if (!maze_is_floor(&grid->file->maze, tile)) {
        return grid_fail(grid, grid->lines[tile.y], "%s %d,%d is a wall tile", option, tile.x,
                         tile.y);
    }
    return true;
}

static int compare_tiles(const void *a, const void *b)
{
    const struct tile *first = a;
    const struct tile *second = b;
    return first->y != second->y ? first->y - second->y : first->x - second->x;
}

static bool take_given_exits(const struct grid *grid)
{
    const struct reader_options *options = grid->options;
    struct maze_file *file = grid->file;
    for (int i = 0; i < options->exit_count; i++) {
        if (!check_given(grid, "--exit", options->exits[i])) {
            return false;
        }
        ends_add_exit(file, options->exits[i]);
    }
    qsort(file->exits, file->maze.exit_count, sizeof(struct tile), compare_tiles);
    if (!maze_exit_from(&file->maze, 0).exists) {
        return grid_fail(grid, grid->lines[grid->height - 1],
                         "--exit bottom needs floor in the last row");
    }
    return true;
}

static bool take_marked_exits(const struct grid *grid, gunichar mark)
{
    struct maze_file *file = grid->file;
    int count = 0;
    bool is_last_row = true;
    struct tile tile;
    for (tile.y = 0; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            bool marked =
                g_unichar_toupper(*grid_at(grid, tile.x, tile.y)) == g_unichar_toupper(mark);
            is_last_row = is_last_row && marked == (tile.y == grid->height - 1 &&
                                                    maze_is_floor(&file->maze, tile));
            if (marked && count++ < MAZE_MAX_EXITS) {
                ends_add_exit(file, tile);
            }
        }
    }
    if (count > MAZE_MAX_EXITS) {
        file->maze.exit_count = MAZE_EXIT_BOTTOM;
        if (!is_last_row) {
            grid_offer_ends(grid, file->maze.start, file->exits[0]);
            return grid_fail(grid, grid->lines[file->exits[0].y],
                             "'%s' marks %d exits, but the limit is %d",
                             symbol_text(grid, mark).text, count, MAZE_MAX_EXITS);
        }
    }
    return true;
}

static bool take_start(const struct legend *legend, const struct grid *grid,
                       const struct entry *mark)
{
    if (grid->options->has_start) {
        grid->file->maze.start = grid->options->start;
        return check_given(grid, "--start", grid->options->start);
    }
    if (mark != nullptr) {
        grid->file->maze.start = mark->first;
        grid_note(grid, "the start is '%s'", symbol_text(grid, mark->symbol).text);
        return mark->count == 1 || ends_ask_about(legend, grid, mark, "is not the only start");
    }
    return true;
}

static bool take_exits(const struct grid *grid, const struct entry *mark, bool given)
{
    if (given) {
        return take_given_exits(grid);
    }
    if (mark != nullptr) {
        grid_note(grid, "the exit is '%s'", symbol_text(grid, mark->symbol).text);
        return take_marked_exits(grid, mark->symbol);
    }
    return true;
}

bool ends_settle(const struct legend *legend, const struct grid *grid)
{
    bool start_given = grid->options->has_start;
    bool exit_given = grid->options->exit_count > 0 || grid->options->exit_bottom;
    const struct entry *start = legend_first(legend, MEANS_START);
    const struct entry *exit = legend_first(legend, MEANS_EXIT);
    const struct entry *unknown = legend_first(legend, MEANS_UNKNOWN_MARK);
    bool need_start = !start_given && start == nullptr;
    bool need_exit = !exit_given && exit == nullptr;
    if (unknown != nullptr && ((!start_given && !exit_given) || need_start || need_exit)) {
        return ends_ask_about(legend, grid, unknown, "is no usual mark here");
    }
    /* One mark alone may be either end: S is also Sortie and Salida, and E Entrance. */
    if (!grid->micromouse && ((need_start && exit != nullptr) || (need_exit && start != nullptr))) {
        return ends_ask_about(legend, grid, start != nullptr ? start : exit,
                              "is the only end that is marked");
    }
    bool chosen = need_start || need_exit;
    return take_start(legend, grid, start) && take_exits(grid, exit, exit_given) &&
           (!chosen || ends_choose(grid, need_start, need_exit)) &&
           ends_check_unknown_marks(legend, grid) && surroundings_agree(grid, chosen);
}
