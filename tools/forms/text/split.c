#include "tools/forms/text/split.h"

#include <string.h>

static char *unquote(char *text)
{
    size_t length = strlen(text);
    if (length < 2 || strchr("\"'", text[0]) == nullptr || text[length - 1] != text[0]) {
        return text;
    }
    text[length - 1] = '\0';
    return text + 1;
}

static void add_fields(struct row *row, const struct splitter *splitter, char *text)
{
    bool is_row_number = splitter->numbering > 0;
    while (text != nullptr) {
        char *field = g_strstrip(strsep(&text, splitter->separators));
        if (*field == '\0' && splitter->separators[0] == ' ') {
            continue; /* a run of blanks is one separator */
        }
        if (!is_row_number) {
            row->has_word = row->has_word || g_utf8_strlen(field, -1) > 1;
            row_add_field(row, splitter->grid, unquote(field));
        }
        is_row_number = false;
    }
}

/* Blanks or separators at the end of a line are layout, or floor. trim_rows settles which. */
static void add_tail(struct row *row, const char *separators, const char *tail)
{
    for (; *tail != '\0'; tail++) {
        if (separators == nullptr ? *tail == ' ' : *tail == separators[0] && *tail != ' ') {
            row_add_characters(row, " ");
        }
    }
}

struct row *split_line(const struct splitter *splitter, struct line line)
{
    bool has_fields = splitter->separators != nullptr;
    struct row *row = row_new(line.number, has_fields ? ROW_OF_FIELDS : ROW_OF_CHARACTERS);
    row->text = line.text;
    const char *from = !has_fields && splitter->numbering > 0
                           ? lines_skip_numbering(line.text, splitter->numbering)
                           : line.text;
    const char *tail = strchr(from, '\0');
    while (tail > from && strchr(ROW_SEPARATORS, tail[-1]) != nullptr) {
        tail--;
    }
    g_autofree char *body = g_strndup(from, (size_t)(tail - from));
    if (has_fields) {
        add_fields(row, splitter, body);
    } else {
        row_add_characters(row, unquote(body));
    }
    add_tail(row, splitter->separators, tail);
    if (splitter->joins_pairs) {
        row_join_pairs(row);
    }
    return row;
}

/* Lines that are equally long with their blanks keep them, unless floor has a symbol of its own. */
static void trim_rows(GPtrArray *rows)
{
    int usual = rows_usual(rows).length;
    bool has_floor = rows_have_floor(rows);
    for (guint i = 0; i < rows->len; i++) {
        struct row *row = rows->pdata[i];
        int trimmed = row_trimmed_length(row);
        row->full_length = row_length(row);
        if (has_floor || trimmed == 0 || row->full_length != usual) {
            g_array_set_size(row->symbols, (guint)trimmed);
        }
    }
}

/* The |---|---| under the head of a table in Markdown. */
static bool is_table_rule(const struct splitter *splitter, const char *text)
{
    return g_strcmp0(splitter->separators, "|") == 0 && strstr(text, "--") != nullptr &&
           text[strspn(text, "|-: ")] == '\0';
}

GPtrArray *split_lines(struct splitter *splitter, const GArray *lines)
{
    GPtrArray *rows = rows_new();
    splitter->numbering = lines_find_numbering(
        lines, splitter->separators != nullptr ? splitter->separators : LINES_AFTER_NUMBER);
    for (guint i = 0; i < lines->len; i++) {
        struct line line = g_array_index(lines, struct line, i);
        if (!is_table_rule(splitter, line.text)) {
            g_ptr_array_add(rows, split_line(splitter, line));
        }
    }
    trim_rows(rows);
    return rows;
}
