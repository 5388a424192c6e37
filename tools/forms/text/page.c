/* Rows of text among other lines. The headers here number the steps. */
#include "tools/forms/text/blanks.h"
#include "tools/forms/text/clean.h"
#include "tools/forms/text/labels.h"
#include "tools/forms/text/sections.h"
#include "tools/forms/text/sieve.h"
#include "tools/forms/text/spelling.h"
#include "tools/forms/text/text.h"

static void keep_surroundings(struct grid *grid, const GPtrArray *rows, struct section near,
                              struct section maze)
{
    int skipped = 0;
    for (int at = near.first; at <= near.last; at++) {
        const struct row *row = rows_at(rows, at);
        if ((at < maze.first || at > maze.last) && row_length(row) > 0) {
            g_string_append_printf(grid->surroundings, "%s\n", row->text);
            skipped++;
        }
    }
    if (skipped > 0) {
        grid_note(grid, "skipped %d line%s of other text", skipped, skipped == 1 ? "" : "s");
    }
}

static bool take_maze(struct grid *grid, const GPtrArray *rows, const GArray *sections)
{
    const struct section *mazes = (const struct section *)sections->data;
    int count = (int)sections->len;
    int index = grid_pick_maze(grid, count, rows_at(rows, mazes[count > 1].first)->line);
    if (index < 0) {
        return false;
    }
    /* Text between two mazes belongs to the lower one. */
    struct section near = {index > 0 ? mazes[index - 1].last + 1 : 0,
                           index + 1 < count ? mazes[index].last : rows_count(rows) - 1};
    grid->line_above = index > 0 ? rows_at(rows, near.first - 1)->line : 0;
    keep_surroundings(grid, rows, near, mazes[index]);
    return blanks_to_grid(grid, rows, mazes[index]);
}

bool page_read(struct grid *grid, const char *text)
{
    g_autofree char *unwrapped = clean_wrapped_rows(text);
    g_autoptr(GArray) lines = lines_cut(grid, unwrapped);
    if (lines == nullptr) {
        return false;
    }
    struct splitter splitter;
    g_autoptr(GPtrArray) rows = spelling_choose(grid, lines, &splitter);
    labels_strip(rows, &splitter);

    bool is_row[LINES_MAX] = {false};
    struct section all;
    if (!sieve_rows(rows, is_row, &all)) {
        return grid_fail(
            grid, 0,
            "there is no grid of tiles in this file; a maze must be written out row by row");
    }
    g_autoptr(GArray) sections = sections_find(rows, is_row, all);
    return take_maze(grid, rows, sections);
}
