#include "tools/forms/text/sections.h"

#include <string.h>

static bool has_start(const GPtrArray *rows, struct section section)
{
    bool found = false;
    for (int at = section.first; at <= section.last && !found; at++) {
        found = strchr(rows_at(rows, at)->text, 'S') != nullptr;
    }
    return found;
}

static bool are_two_mazes(const GPtrArray *rows, struct section above, struct section below)
{
    const struct row *last = rows_at(rows, above.last);
    const struct row *next = rows_at(rows, below.first);
    if (MIN(above.last - above.first, below.last - below.first) + 1 < SECTION_MIN_ROWS) {
        return false;
    }
    bool widths_differ = row_length(last) != row_length(next) &&
                         row_length(last) == row_length(rows_at(rows, above.last - 1)) &&
                         row_length(next) == row_length(rows_at(rows, below.first + 1));
    bool is_walled = row_is_outer_wall(rows_at(rows, above.first));
    bool has_title =
        below.first - above.last > 1 &&
        row_length(rows_at(rows, above.last + 1)) + row_length(rows_at(rows, below.first - 1)) > 0;
    bool are_parted = is_walled ? row_is_outer_wall(last) && row_is_outer_wall(next) : has_title;
    return widths_differ || are_parted || (has_start(rows, below) && has_start(rows, above));
}

/* Lines from one row to the next, where nothing interrupts them. */
static unsigned find_spacing(const GPtrArray *rows, const bool *is_row, struct section all)
{
    unsigned spacing = G_MAXUINT;
    const struct row *before = nullptr;
    for (int at = all.first; at <= all.last; at++) {
        if (is_row[at]) {
            spacing =
                before != nullptr ? MIN(spacing, rows_at(rows, at)->line - before->line) : spacing;
            before = rows_at(rows, at);
        }
    }
    return MAX(spacing, 1);
}

GArray *sections_find(const GPtrArray *rows, const bool *is_row, struct section all)
{
    GArray *sections = g_array_new(FALSE, FALSE, sizeof(struct section));
    unsigned spacing = find_spacing(rows, is_row, all);
    struct section maze = {all.first, all.first};
    for (int at = all.first; at <= all.last; at++) {
        if (!is_row[at]) {
            continue;
        }
        struct section run = {at, at};
        while (at < all.last && is_row[at + 1] &&
               rows_at(rows, at + 1)->line - rows_at(rows, at)->line <= spacing) {
            run.last = ++at;
        }
        if (are_two_mazes(rows, maze, run)) {
            g_array_append_val(sections, maze);
            maze.first = run.first;
        }
        maze.last = run.last;
    }
    maze.last = all.last;
    return g_array_append_val(sections, maze);
}
