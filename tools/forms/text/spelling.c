#include "tools/forms/text/spelling.h"

#include <string.h>

constexpr int MIN_TABLE_FIELDS = 3;

struct spelling {
    const char *name;
    const char *separators;
    const char *only_among; /* these tiles, since the separator may also draw floor or walls */
    bool joins_pairs;
};

static const struct spelling packed = {.name = "of characters"};
static const struct spelling others[] = {
    {.name = "of wide characters", .joins_pairs = true},
    {.name = "separated by commas", .separators = ","},
    {.name = "separated by semicolons", .separators = ";"},
    {.name = "separated by tabs", .separators = "\t"},
    {.name = "separated by bars", .separators = "|", .only_among = "01#."},
    {.name = "separated by blanks", .separators = " \t", .only_among = "01"},
};

struct trial {
    const struct spelling *spelling;
    struct splitter splitter;
    GPtrArray *rows;
    int count, length; /* of the lines that it makes rows of */
};

static bool occurs(const struct spelling *spelling, const GArray *lines)
{
    bool found = false;
    for (guint i = 0; i < lines->len && !found; i++) {
        const char *text = g_array_index(lines, struct line, i).text;
        found = spelling->joins_pairs ? !g_str_is_ascii(text)
                                      : strchr(text, spelling->separators[0]) != nullptr;
    }
    return found;
}

static bool is_separated(const struct spelling *spelling, const struct row *row,
                         const struct row *neighbour)
{
    bool is_sure = spelling->only_among == nullptr;
    bool has_words = row->has_word && row->good_fields >= MIN_TABLE_FIELDS;
    if (!is_sure && !has_words && strpbrk(row->text, spelling->only_among) == nullptr) {
        return false;
    }
    if (row->bad_field == nullptr) {
        return row_length(row) >= 2;
    }
    /* A table of fields that are no tiles must be refused, not read as characters instead. */
    bool starts_with_number = g_ascii_isdigit(row->text[row->text[0] == '-']);
    return row->fields >= MIN_TABLE_FIELDS && row->fields == neighbour->fields &&
           (is_sure || starts_with_number);
}

static struct trial try_spelling(const struct grid *grid, const GArray *lines,
                                 const struct spelling *spelling)
{
    struct trial trial = {.spelling = spelling,
                          .splitter = {.grid = grid,
                                       .separators = spelling->separators,
                                       .joins_pairs = spelling->joins_pairs}};
    trial.rows = split_lines(&trial.splitter, lines);
    if (spelling->separators == nullptr) {
        struct usual usual = rows_usual(trial.rows);
        trial.count = usual.count;
        trial.length = usual.length;
        return trial;
    }
    for (int i = 0, count = rows_count(trial.rows); i < count; i++) {
        const struct row *row = rows_at(trial.rows, i);
        if (is_separated(spelling, row, rows_at(trial.rows, (i + count - 1) % count))) {
            trial.count++;
            trial.length = MAX(trial.length, row_length(row));
        }
    }
    return trial;
}

/* Lines with separators are often equally long too, so separators need only two thirds as many. */
static bool beats(const struct trial *rival, const struct trial *best)
{
    if (rival->spelling->separators != nullptr && best->spelling->separators == nullptr) {
        return rival->count > 0 && 3 * rival->count >= 2 * best->count;
    }
    return rival->count > best->count;
}

GPtrArray *spelling_choose(const struct grid *grid, const GArray *lines, struct splitter *splitter)
{
    struct trial best = try_spelling(grid, lines, &packed);
    /* Lines of two numbers above a packed grid are its header, unless "1,0" is all there is. */
    int least_length = best.length > (int)strlen("1,0") ? MIN_TABLE_FIELDS : 0;
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        if (occurs(&others[i], lines)) {
            struct trial rival = try_spelling(grid, lines, &others[i]);
            bool wins = rival.length >= least_length && beats(&rival, &best);
            g_ptr_array_unref(wins ? best.rows : rival.rows);
            best = wins ? rival : best;
        }
    }
    grid_note(grid, "rows %s", best.spelling->name);
    *splitter = best.splitter;
    return best.rows;
}
