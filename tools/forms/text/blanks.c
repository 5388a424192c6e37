#include "tools/forms/text/blanks.h"

#include <stdlib.h>

/* The smallest rectangle that holds all but the blanks. */
struct frame {
    struct row **rows;
    int height, left, right;
    bool is_padded; /* every row goes on in blanks beyond it */
    bool blank_is_floor;
    bool is_open; /* blanks are floor, and there is no outer wall */
};

static int indent_of(const struct row *row)
{
    int x = 0;
    while (x < row_length(row) && g_unichar_isspace(row_symbol(row, x))) {
        x++;
    }
    return x;
}

static struct frame crop(struct row **rows, int height)
{
    struct frame frame = {rows, height, .left = G_MAXINT, .is_padded = true};
    for (int y = 0; y < height; y++) {
        frame.left = row_length(rows[y]) > 0 ? MIN(frame.left, indent_of(rows[y])) : frame.left;
        frame.right = MAX(frame.right, row_trimmed_length(rows[y]));
    }
    for (int y = 0; y < height; y++) {
        if (row_length(rows[y]) > 0) {
            frame.is_padded = frame.is_padded && rows[y]->full_length > frame.right;
            g_array_set_size(rows[y]->symbols, (guint)MIN(row_length(rows[y]), frame.right));
        }
    }
    return frame;
}

static int count_blanks(const struct frame *frame, bool border_only)
{
    int blanks = 0;
    for (int y = 0; y < frame->height; y++) {
        const struct row *row = frame->rows[y];
        int length = row_length(row);
        blanks += border_only && length > 0 && length < frame->right;
        for (int x = frame->left; x < length; x++) {
            bool on_border =
                y == 0 || y == frame->height - 1 || x == frame->left || x == frame->right - 1;
            blanks += row_symbol(row, x) == ' ' && (on_border || !border_only);
        }
    }
    return blanks;
}

static bool is_blank_row(const struct frame *frame, const struct row *row)
{
    return row_length(row) == 0 && row->full_length >= frame->right;
}

/* The line of some blanks that are left out of the grid, or 0. */
static unsigned find_margin(const struct frame *frame, const GPtrArray *rows, struct section maze)
{
    for (int at = MAX(maze.first - 1, 0); at <= maze.last + 1 && at < rows_count(rows); at++) {
        bool is_kept = frame->is_open && at >= maze.first && at <= maze.last;
        if (is_blank_row(frame, rows_at(rows, at)) && !is_kept) {
            return rows_at(rows, at)->line;
        }
    }
    return frame->left > 0 || frame->is_padded ? frame->rows[0]->line : 0;
}

static bool refuse_blank_line(const struct grid *grid, unsigned line)
{
    return grid_fail(grid, line,
                     "it is not clear whether this blank line is a row of floor; remove it, or "
                     "write all floor as '.'");
}

/* The height that a header such as "4,3" gives for rows of this width, or 0. */
static long height_in_header(const char *text, int width)
{
    char *rest = nullptr;
    long a = strtol(text, &rest, 10);
    long b = a > 0 ? strtol(rest + strspn(rest, ",;x \t"), nullptr, 10) : 0;
    if (a == width) {
        return b;
    }
    return b == width ? a : 0;
}

/* Such a header settles which blanks are tiles, if the lines below it are just that size. */
static GPtrArray *find_sized_rows(const GPtrArray *rows, struct section maze)
{
    int top = maze.first;
    while (top > 0 && row_length(rows_at(rows, top - 1)) == 0) {
        top--;
    }
    int width = rows_at(rows, maze.last)->full_length;
    long height = top > 0 ? height_in_header(rows_at(rows, top - 1)->text, width) : 0;
    if (height <= maze.last - top || height > rows_count(rows) - top) {
        return nullptr;
    }
    for (int at = top; at < top + height; at++) {
        const struct row *row = rows_at(rows, at);
        if (row->full_length != width || (at > maze.last && row_length(row) > 0)) {
            return nullptr;
        }
    }
    GPtrArray *sized = g_ptr_array_new();
    for (int at = top; at < top + height; at++) {
        row_pad(rows_at(rows, at), width);
        g_ptr_array_add(sized, rows_at(rows, at));
    }
    return sized;
}

/* With no outer wall, an empty line may have been a row of floor, unless all rows have one. */
static bool keeps_spacing(const struct grid *grid, const GPtrArray *kept)
{
    int last = rows_count(kept) - 1;
    if (last < 2) {
        return true;
    }
    unsigned spacing = rows_at(kept, last - 1)->line - rows_at(kept, last - 2)->line;
    unsigned step = rows_at(kept, last)->line - rows_at(kept, last - 1)->line;
    return step == spacing ||
           refuse_blank_line(grid, rows_at(kept, step > spacing ? last : last - 1)->line - 1);
}

/* Drops empty lines. A whole line of blanks is a row only where there is no outer wall. */
static bool keep_rows(const struct grid *grid, const struct frame *frame, GPtrArray *kept)
{
    for (int y = 0; y < frame->height; y++) {
        struct row *row = frame->rows[y];
        bool is_floor_row = frame->blank_is_floor && is_blank_row(frame, row);
        if (is_floor_row && !frame->is_open) {
            return refuse_blank_line(grid, row->line);
        }
        if (row_length(row) > 0 || is_floor_row) {
            g_ptr_array_add(kept, row);
        }
        if (frame->is_open && !keeps_spacing(grid, kept)) {
            return false;
        }
    }
    return true;
}

/* Where blanks are floor, editors trim them from the ends of lines. */
static void note_blanks(const struct grid *grid, const struct frame *frame, const GPtrArray *kept)
{
    for (int y = 0; y < rows_count(kept); y++) {
        if (rows_at(kept, y)->full_length < frame->right) {
            grid_note(grid, "rows differ in length (line %u): short ones end in floor",
                      rows_at(kept, y)->line);
            break;
        }
    }
    if (frame->left > 0) {
        grid_note(grid, "the blank margin is not part of the maze");
    }
}

bool blanks_to_grid(struct grid *grid, const GPtrArray *rows, struct section maze)
{
    bool has_floor = rows_have_floor(rows);
    g_autoptr(GPtrArray) sized = has_floor ? nullptr : find_sized_rows(rows, maze);
    if (sized != nullptr) {
        return rows_to_grid(grid, sized, 0, false);
    }
    struct frame frame = crop((struct row **)rows->pdata + maze.first, maze.last - maze.first + 1);
    frame.blank_is_floor = !has_floor && count_blanks(&frame, false) >= 2;
    frame.is_open = frame.blank_is_floor && count_blanks(&frame, true) > GRID_MAX_GAPS;
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    if (!keep_rows(grid, &frame, kept)) {
        return false;
    }
    if (frame.blank_is_floor) {
        note_blanks(grid, &frame, kept);
    }
    grid->margin_line = find_margin(&frame, rows, maze);
    return rows_to_grid(grid, kept, frame.left, frame.blank_is_floor);
}
