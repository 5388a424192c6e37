#include "tools/forms/text/row.h"

#include "tools/forms/text/words.h"

#include <string.h>

struct row *row_new(unsigned line, enum row_spelling spelling)
{
    struct row *row = g_new0(struct row, 1);
    row->line = line;
    row->spelling = spelling;
    row->symbols = g_array_new(FALSE, FALSE, sizeof(gunichar));
    return row;
}

void row_free(struct row *row)
{
    g_array_unref(row->symbols);
    g_free(row->bad_field);
    g_free(row);
}

gunichar row_symbol(const struct row *row, int x)
{
    return x < row_length(row) ? g_array_index(row->symbols, gunichar, x) : ' ';
}

int row_trimmed_length(const struct row *row)
{
    int length = row_length(row);
    while (length > 0 && g_unichar_isspace(row_symbol(row, length - 1))) {
        length--;
    }
    return length;
}

bool row_is_outer_wall(const struct row *row)
{
    int first = 0;
    while (first < row_length(row) && row_symbol(row, first) == ' ') {
        first++;
    }
    int length = row_trimmed_length(row);
    int gaps = 0;
    int gap_length = 0;
    bool in_gap = false;
    for (int x = first; x < length; x++) {
        gunichar symbol = row_symbol(row, x);
        bool is_wall = symbol == row_symbol(row, first) || symbol_in(symbol, "-]") ||
                       symbol_is_box_line(symbol);
        gaps += !is_wall && !in_gap;
        gap_length += !is_wall;
        in_gap = !is_wall;
    }
    return length - first > 2 && gaps <= 1 && gap_length <= MAX(1, (length - first) / 4);
}

void row_add_characters(struct row *row, const char *text)
{
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        gunichar symbol = g_utf8_get_char(text);
        g_array_append_val(row->symbols, symbol);
    }
}

void row_join_pairs(struct row *row)
{
    int length = 0;
    for (int x = 0; x < row_length(row); x++) {
        gunichar symbol = row_symbol(row, x);
        gunichar next = row_symbol(row, x + 1);
        if (MAX(symbol, next) < 0x80 && (symbol == next || symbol == ' ' || next == ' ')) {
            symbol = MAX(symbol, next);
            x++;
        } else if (symbol == ' ' && length > 0 && row->bad_field == nullptr) {
            row->bad_field = g_strdup(" ");
        }
        g_array_index(row->symbols, gunichar, length++) = symbol;
    }
    g_array_set_size(row->symbols, (guint)length);
}

void row_add_field(struct row *row, const struct grid *grid, const char *field)
{
    gunichar symbol = words_symbol(grid, field);
    row->fields++;
    if (symbol != 0) {
        row->good_fields += symbol != ' ';
        g_array_append_val(row->symbols, symbol);
        return;
    }
    row_add_characters(row, field);
    if (row->bad_field == nullptr) {
        row->bad_field =
            g_utf8_substring(field, 0, MIN(g_utf8_strlen(field, -1), ROW_QUOTE_LENGTH));
    }
}

void row_pad(struct row *row, int length)
{
    while (row_length(row) < length) {
        row_add_characters(row, " ");
    }
}
