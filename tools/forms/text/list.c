#include "tools/forms/text/list.h"

#include "tools/forms/text/flat.h"

#include <string.h>

/* Smaller lists are places and directions, as in {{0, 1}, {1, 0}}. */
constexpr int MIN_WIDTH = 3;

int list_count_tiles(const GPtrArray *rows)
{
    struct usual usual = rows->len < 2 ? (struct usual){} : rows_usual(rows);
    bool is_maze = usual.length >= MIN_WIDTH && 2 * usual.count >= rows_count(rows);
    return is_maze ? usual.length * usual.count : 0;
}

static int count_values(const GPtrArray *rows)
{
    int values = 0;
    for (int i = 0; i < rows_count(rows); i++) {
        values += row_length(rows_at(rows, i));
    }
    return values;
}

static bool all_are(const GPtrArray *rows, enum row_spelling spelling)
{
    for (int i = 0; i < rows_count(rows); i++) {
        if (rows_at(rows, i)->spelling != spelling) {
            return false;
        }
    }
    return rows->len > 0;
}

GPtrArray *list_rows_of_lists(const struct list *list)
{
    GPtrArray *cropped =
        all_are(list->inner_rows, ROW_OF_BITS) ? flat_find_rows(list->inner_rows) : nullptr;
    return cropped != nullptr ? cropped : g_ptr_array_ref(list->inner_rows);
}

/* Strings may have wide walls among doubled blanks, and be equally long only as they look. */
static GPtrArray *rows_of_strings(GPtrArray *strings)
{
    g_autoptr(GPtrArray) joined = rows_new();
    bool has_wide = false;
    for (int i = 0; i < rows_count(strings); i++) {
        const struct row *string = rows_at(strings, i);
        struct row *row = row_new(string->line, ROW_OF_CHARACTERS);
        g_array_append_vals(row->symbols, string->symbols->data, string->symbols->len);
        has_wide = has_wide || row_symbol(row, 0) >= 0x80;
        row_join_pairs(row);
        g_ptr_array_add(joined, row);
    }
    return g_ptr_array_ref(
        has_wide && rows_usual(joined).count > rows_usual(strings).count ? joined : strings);
}

/* With no outer wall to show how many numbers make a row, each line must have one, or one all. */
static void refuse_shared_lines(const GPtrArray *rows)
{
    for (int i = 1; i < rows_count(rows); i++) {
        struct row *row = rows_at(rows, i);
        if (row->line == rows_at(rows, i - 1)->line && row->line != rows_at(rows, 0)->line) {
            row->bad_field =
                g_strndup(row->text, MIN(strcspn(row->text, ",}] \n"), ROW_QUOTE_LENGTH));
        }
    }
}

GPtrArray *list_rows_of_values(const struct list *list, bool stands_alone)
{
    GPtrArray *parts = list->own_rows;
    if (all_are(parts, ROW_OF_CHARACTERS)) {
        return rows_of_strings(parts);
    }
    int values = count_values(parts);
    bool is_bitmap = all_are(parts, ROW_OF_BITS);
    bool has_even_lines = parts->len > MIN_WIDTH && list_count_tiles(parts) == values;
    bool is_over_a_row = values > READER_MAX_SIDE;

    /* An outer wall shows where the rows end. Failing that, the lines do. */
    bool may_be_flat = stands_alone || is_bitmap || has_even_lines || is_over_a_row;
    GPtrArray *walled = may_be_flat && values >= LIST_MIN_TILES ? flat_find_rows(parts) : nullptr;
    if (walled != nullptr) {
        return walled;
    }
    if (is_bitmap && stands_alone) {
        refuse_shared_lines(parts);
    }
    bool lines_are_rows = stands_alone || (has_even_lines && is_over_a_row && !is_bitmap);
    return lines_are_rows ? g_ptr_array_ref(parts) : nullptr;
}

/* Its values were cut anew, or are too many for a row. */
static bool is_whole_maze(const struct list *list, const GPtrArray *rows_of_values)
{
    return rows_of_values != nullptr && list->own_rows->len > 1 &&
           (rows_of_values != list->own_rows || count_values(list->own_rows) > READER_MAX_SIDE);
}

struct row *list_as_row(const struct list *list, const GPtrArray *rows_of_values)
{
    const GPtrArray *parts = list->own_rows;
    struct row *joined =
        row_new(list->line, parts->len > 0 ? rows_at(parts, 0)->spelling : ROW_OF_FIELDS);
    if (is_whole_maze(list, rows_of_values) || list->is_code || list->inner_rows->len > 0) {
        joined->bad_field = g_strdup_printf("%c...", *list->begin);
    }
    for (int i = 0; i < rows_count(parts); i++) {
        const struct row *part = rows_at(parts, i);
        g_array_append_vals(joined->symbols, part->symbols->data, part->symbols->len);
        bool is_stray_string = part->spelling == ROW_OF_CHARACTERS && parts->len > 1;
        if (joined->bad_field == nullptr) {
            joined->bad_field =
                is_stray_string ? g_strndup(part->text, MIN(part->symbols->len, ROW_QUOTE_LENGTH))
                                : g_strdup(part->bad_field);
        }
    }
    return joined;
}
