#include "tools/forms/text/labels.h"

#include <string.h>

constexpr int MAX_CHARACTER_BYTES = 128;
constexpr int MIN_WIDTH = 4;

/* What the rows with no label are like. */
struct model {
    const struct splitter *splitter;
    int length;
    int width;           /* without blanks at the end */
    GString *characters; /* that at least two of them are spelled with */
};

/* A title may have the usual length too, but stands alone. */
static bool is_plain_row(const GPtrArray *rows, int index, int length)
{
    bool above_fits = index > 0 && row_fits(rows_at(rows, index - 1), length);
    bool below_fits = index + 1 < rows_count(rows) && row_fits(rows_at(rows, index + 1), length);
    return row_fits(rows_at(rows, index), length) && (above_fits || below_fits);
}

static void study_plain_rows(struct model *model, const GPtrArray *rows)
{
    g_autoptr(GHashTable) first_rows = g_hash_table_new(nullptr, nullptr);
    GString *characters = model->characters;
    for (int i = 0; i < rows_count(rows); i++) {
        struct row *row = rows_at(rows, i);
        if (!is_plain_row(rows, i, model->length)) {
            continue;
        }
        model->width = MAX(model->width, row_trimmed_length(row));
        for (const char *at = row->text; *at != '\0' && characters->len < MAX_CHARACTER_BYTES;
             at = g_utf8_next_char(at)) {
            gunichar character = g_utf8_get_char(at);
            const struct row *first = g_hash_table_lookup(first_rows, GUINT_TO_POINTER(character));
            if (first == nullptr) {
                g_hash_table_insert(first_rows, GUINT_TO_POINTER(character), row);
            } else if (first != row && !symbol_in(character, characters->str)) {
                g_string_append_unichar(characters, character);
            }
        }
    }
}

/* One stray character may be a mistyped tile, unless it is a quote or a bracket. */
static bool is_label(const char *line, const char *from, const char *to)
{
    int letters = 0;
    for (const char *at = line; *at != '\0'; at = g_utf8_next_char(at)) {
        if (at < from || at >= to) {
            letters +=
                strchr("\"'`()[]<>:=", *at) != nullptr ? 2 : g_unichar_isalpha(g_utf8_get_char(at));
        }
    }
    return letters >= 2;
}

/* A copy of the longest stretch of these characters, if the rest is a label; else nullptr. */
static char *find_stretch(const char *line, const char *characters)
{
    const char *best_from = line;
    const char *best_to = line;
    for (const char *from = line, *at = line; *at != '\0';) {
        const char *next = g_utf8_next_char(at);
        bool is_separator = strchr(ROW_SEPARATORS, *at) != nullptr;
        bool belongs = symbol_in(g_utf8_get_char(at), characters);
        bool is_mark = !belongs && from < at && symbol_in(g_utf8_get_char(next), characters);
        if (!(belongs || is_mark) || (is_separator && from == at)) {
            from = next;
        } else if (belongs && !is_separator && next - from > best_to - best_from) {
            best_from = from;
            best_to = next;
        }
        at = next;
    }
    return is_label(line, best_from, best_to) ? g_strndup(best_from, (size_t)(best_to - best_from))
                                              : nullptr;
}

/* nullptr unless that stretch is exactly a row. */
static struct row *split_stretch(const struct model *model, const struct row *row,
                                 const char *characters)
{
    char *stretch = find_stretch(row->text, characters);
    if (stretch == nullptr) {
        return nullptr;
    }
    struct row *bare = split_line(model->splitter, (struct line){row->line, stretch});
    bare->text = row->text;
    g_free(stretch);
    bool is_mostly_empty = bare->spelling == ROW_OF_FIELDS && 2 * bare->good_fields <= model->width;
    if (!row_fits(bare, model->width) || is_mostly_empty) {
        g_clear_pointer(&bare, row_free);
    }
    return bare;
}

/* Of the lines above and below, the one that is more like a row. */
static const struct row *find_neighbour(const GPtrArray *rows, int index, int length)
{
    const struct row *above = rows_at(rows, MAX(index - 1, 0));
    bool is_last = index == rows_count(rows) - 1;
    const struct row *below = rows_at(rows, index + !is_last);
    if (row_length(below) == length) {
        return below;
    }
    return row_length(above) == length || is_last || row_length(above) >= row_length(below) ? above
                                                                                            : below;
}

static bool is_banner(const struct row *bare, const struct row *neighbour)
{
    int length = row_trimmed_length(bare);
    return row_is_outer_wall(bare) && length == row_trimmed_length(neighbour) &&
           memcmp(bare->symbols->data, neighbour->symbols->data,
                  (size_t)length * sizeof(gunichar)) == 0;
}

/* The row without its label, or nullptr if it has none. */
static struct row *find_bare_row(const struct model *model, const struct row *row,
                                 const struct row *neighbour)
{
    bool has_more = row->bad_field != nullptr || row_trimmed_length(row) > model->width;
    if (!has_more || 2 * row_length(neighbour) < model->width) {
        return nullptr;
    }
    g_autofree char *with_marks = g_strconcat(model->characters->str, ROW_MARKS, nullptr);
    struct row *bare = split_stretch(model, row, model->characters->str);
    bare = bare != nullptr ? bare : split_stretch(model, row, with_marks);
    if (bare != nullptr && is_banner(bare, neighbour)) {
        g_clear_pointer(&bare, row_free);
    }
    return bare;
}

void labels_strip(GPtrArray *rows, const struct splitter *splitter)
{
    g_autoptr(GString) characters = g_string_new(nullptr);
    struct model model = {
        .splitter = splitter, .length = rows_usual(rows).length, .characters = characters};
    study_plain_rows(&model, rows);
    if (model.width < MIN_WIDTH || model.width > ROW_MAX_LENGTH) {
        return;
    }
    for (int i = 0; i < rows_count(rows); i++) {
        struct row *bare =
            find_bare_row(&model, rows_at(rows, i), find_neighbour(rows, i, model.length));
        if (bare != nullptr) {
            row_pad(bare, model.length);
            bare->full_length = model.length;
            row_free(rows_at(rows, i));
            rows->pdata[i] = bare;
        }
    }
}
