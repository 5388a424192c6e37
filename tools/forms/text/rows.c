#include "tools/forms/text/rows.h"

constexpr int REPLACEMENT_CHARACTER = 0xFFFD;

GPtrArray *rows_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)row_free);
}

struct usual rows_usual(const GPtrArray *rows)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(nullptr, nullptr);
    struct usual usual = {};
    for (int i = 0; i < rows_count(rows); i++) {
        int length = row_length(rows_at(rows, i));
        if (length > 0 && rows_at(rows, i)->bad_field == nullptr) {
            int count = 1 + GPOINTER_TO_INT(g_hash_table_lookup(counts, GINT_TO_POINTER(length)));
            g_hash_table_insert(counts, GINT_TO_POINTER(length), GINT_TO_POINTER(count));
            if (count > usual.count || (count == usual.count && length > usual.length)) {
                usual = (struct usual){length, count};
            }
        }
    }
    return usual;
}

bool rows_have_floor(const GPtrArray *rows)
{
    int length = rows_usual(rows).length;
    bool has_zero = false;
    bool has_other = false;
    for (int i = 0; i < rows_count(rows); i++) {
        const struct row *row = rows_at(rows, i);
        for (int x = 0; x < length && row_fits(row, length); x++) {
            gunichar symbol = row_symbol(row, x);
            if (symbol == '.') {
                return true;
            }
            has_zero = has_zero || symbol == '0';
            has_other = has_other || !symbol_in(symbol, "0 " ROW_MARKS);
        }
    }
    return has_zero && has_other; /* among blanks alone, 0 is wall */
}

static bool check_row(const struct grid *grid, const struct row *row, int indent)
{
    for (int x = indent; x < row_length(row); x++) {
        if (row_symbol(row, x) == REPLACEMENT_CHARACTER) {
            return grid_fail(grid, row->line,
                             "this row is in another encoding than UTF-8; save the file as UTF-8");
        }
        if (row_symbol(row, x) == '\t' && row->bad_field == nullptr) {
            return grid_fail(grid, row->line,
                             "a tab may stand for any number of tiles; replace it with blanks");
        }
    }
    return row->bad_field == nullptr ||
           grid_fail(grid, row->line, "\"%s\" is no tile", row->bad_field);
}

bool rows_to_grid(struct grid *grid, const GPtrArray *rows, int indent, bool pad)
{
    int usual = rows_usual(rows).length;
    int longest = 0;
    for (guint y = 0; y < rows->len; y++) {
        if (!check_row(grid, rows->pdata[y], indent)) {
            return false;
        }
    }
    for (guint y = 0; y < rows->len; y++) {
        const struct row *row = rows->pdata[y];
        if (!pad && row_length(row) != usual) {
            return grid_fail(grid, row->line, "this row is %d long, but most rows are %d long",
                             MAX(0, row_length(row) - indent), usual - indent);
        }
        longest = MAX(longest, row_length(row));
        grid->has_fields = row->spelling != ROW_OF_CHARACTERS;
    }
    int width = longest - indent;
    if (width > ROW_MAX_LENGTH || rows->len > ROW_MAX_LENGTH) {
        return grid_check_size(grid, width, (int)rows->len);
    }
    grid_allocate(grid, width, (int)rows->len);
    for (int y = 0; y < grid->height; y++) {
        const struct row *row = rows->pdata[y];
        grid->lines[y] = row->line;
        for (int x = 0; x < width; x++) {
            *grid_at(grid, x, y) = symbol_narrow(row_symbol(row, indent + x));
        }
    }
    return true;
}
