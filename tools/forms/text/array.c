/* Arrays in source code or JSON: a list of lists, a list of strings, a flat list or a bitmap. What
 * stands around them need not parse. */
#include "tools/forms/text/flat.h"
#include "tools/forms/text/list.h"
#include "tools/forms/text/text.h"
#include "tools/forms/text/token.h"
#include "tools/forms/text/words.h"

#include <string.h>

constexpr int MAX_DEPTH = 16;

/* A number that no tile would be, as 0x01 and 0xFF may. */
#define HEX_BITS "\\b0x(?!0*\\d\\b|ff\\b)[\\da-f]"

/* No maze takes more, so a huge array is refused without being stored. */
constexpr int MAX_ROWS = 20 * READER_MAX_TILES;

struct array {
    GPtrArray *rows;
    const char *begin, *end;
    int tiles;
};

struct scanner {
    const struct grid *grid;
    bool hex_is_bits, low_bit_first;
    const char *at;
    unsigned line;
    int depth, rows_made;
    struct list lists[MAX_DEPTH];
    GArray *arrays; /* that could be mazes; of those that are small, only the largest */
};

static void clear_array(void *array)
{
    g_ptr_array_unref(((struct array *)array)->rows);
}

static void offer(struct scanner *scanner, GPtrArray *rows, const char *begin)
{
    GArray *arrays = scanner->arrays;
    int tiles = list_count_tiles(rows);
    int best = arrays->len > 0 ? g_array_index(arrays, struct array, 0).tiles : 0;
    if (tiles > best || tiles >= LIST_MIN_TILES) {
        g_array_set_size(arrays, best < LIST_MIN_TILES ? 0 : arrays->len);
        struct array array = {g_ptr_array_ref(rows), begin, scanner->at, tiles};
        g_array_append_val(arrays, array);
    }
}

static void open_list(struct scanner *scanner)
{
    scanner->lists[scanner->depth++] =
        (struct list){scanner->at, scanner->line, rows_new(), rows_new(), true, false};
}

static void close_list(struct scanner *scanner)
{
    struct list *list = &scanner->lists[--scanner->depth];
    g_autoptr(GPtrArray) of_lists = list_rows_of_lists(list);
    offer(scanner, of_lists, list->begin);
    /* Empty brackets belong to a type or a call, as in new int[] or toCharArray(). */
    bool is_empty = list->own_rows->len + list->inner_rows->len == 0 && !list->is_code;
    if (scanner->depth > 0 && !is_empty) {
        struct list *outer = &scanner->lists[scanner->depth - 1];
        g_autoptr(GPtrArray) of_values =
            list_rows_of_values(list, outer->is_code || scanner->depth == 1);
        if (of_values != nullptr) {
            offer(scanner, of_values, list->begin);
        }
        if (!outer->is_code) {
            g_ptr_array_add(outer->inner_rows, list_as_row(list, of_values));
            scanner->rows_made++;
        }
    }
    g_ptr_array_unref(list->inner_rows);
    g_ptr_array_unref(list->own_rows);
}

static struct row *add_row(struct scanner *scanner, struct list *list, enum row_spelling spelling)
{
    struct row *row = row_new(scanner->line, spelling);
    g_ptr_array_add(list->own_rows, row);
    scanner->rows_made++;
    list->row_ended = spelling != ROW_OF_FIELDS;
    return row;
}

/* The tiles of one line make a row. */
static void add_tile(struct scanner *scanner, struct list *list, const char *value)
{
    if (list->row_ended) {
        add_row(scanner, list, ROW_OF_FIELDS);
    }
    row_add_field(rows_at(list->own_rows, rows_count(list->own_rows) - 1), scanner->grid, value);
}

static void add_string(struct scanner *scanner, struct list *list, struct token token)
{
    g_autofree char *value = g_strndup(token.value, token.value_length);
    if (g_str_has_suffix(value, "\\n")) {
        value[token.value_length - 2] = '\0';
    }
    bool is_name = g_ascii_isalpha(*value) && words_symbol(scanner->grid, value) != 0;
    if (is_name || g_utf8_strlen(value, -1) <= 1) {
        add_tile(scanner, list, value);
    } else {
        struct row *row = add_row(scanner, list, ROW_OF_CHARACTERS);
        row->text = token.value;
        row_add_characters(row, value);
    }
}

static void add_word(struct scanner *scanner, struct list *list, struct token token)
{
    g_autofree char *value = g_strndup(token.value, token.value_length);
    bool is_hex_tile = !scanner->hex_is_bits && g_ascii_strncasecmp(value, "0x", 2) == 0;
    g_autofree char *bits = is_hex_tile ? nullptr : flat_bits(value, scanner->low_bit_first);
    bool continues_line = strcmp(value, "...") == 0 && list->own_rows->len == 0; /* in MATLAB */
    if (bits != nullptr) {
        struct row *row = add_row(scanner, list, ROW_OF_BITS);
        row->text = token.value;
        row_add_characters(row, bits);
    } else if (!continues_line) {
        add_tile(scanner, list, value);
    }
}

static void take_token(struct scanner *scanner, struct token token)
{
    struct list *list = &scanner->lists[scanner->depth - 1];
    bool is_in_brackets = scanner->depth > 1;
    bool takes_values = is_in_brackets && !list->is_code;
    if (token.kind == TOKEN_OPEN && scanner->depth < MAX_DEPTH) {
        open_list(scanner);
    } else if (token.kind == TOKEN_CLOSE && is_in_brackets) {
        close_list(scanner);
    } else if (token.kind == TOKEN_KEY) {
        list->is_code = is_in_brackets;
    } else if (token.kind == TOKEN_BREAK) {
        list->row_ended = true;
    } else if (token.kind == TOKEN_STRING && takes_values) {
        add_string(scanner, list, token);
    } else if (token.kind == TOKEN_WORD && takes_values) {
        add_word(scanner, list, token);
    }
    for (size_t left = token.length; left > 0; left--) {
        scanner->line += *scanner->at++ == '\n';
    }
}

static unsigned first_line(const struct array *array)
{
    return rows_at(array->rows, 0)->line;
}

static bool take_array(struct grid *grid, const GArray *arrays, const char *text)
{
    const struct array *all = (const struct array *)arrays->data;
    int count = (int)arrays->len;
    int index = grid_pick_maze(grid, count, first_line(&all[count > 1]));
    if (index < 0) {
        return false;
    }
    const struct array *array = &all[index];
    const char *above = index > 0 ? MIN(array[-1].end, array->begin) : text;
    const char *below =
        index + 1 < count ? MAX(array[1].begin, array->end) : strchr(array->end, '\0');
    g_string_append_len(grid->surroundings, above, array->begin - above);
    g_string_append_len(g_string_append_c(grid->surroundings, '\n'), array->end,
                        below - array->end);
    grid->line_above = index > 0 ? first_line(&array[-1]) : 0;
    grid_note(grid, "the array at line %u", first_line(array));
    return rows_to_grid(grid, array->rows, 0, false);
}

bool array_read(struct grid *grid, const char *text)
{
    g_autoptr(GArray) arrays = g_array_new(FALSE, FALSE, sizeof(struct array));
    g_array_set_clear_func(arrays, clear_array);
    struct scanner scanner = {.grid = grid, .at = text, .line = 1, .arrays = arrays};
    scanner.hex_is_bits = strcasestr(text, "0x") != nullptr &&
                          g_regex_match_simple(HEX_BITS, text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
    scanner.low_bit_first = strstr(text, "_bits[") != nullptr; /* as in an XBM file */
    open_list(&scanner);
    while (*scanner.at != '\0' && scanner.rows_made <= MAX_ROWS) {
        take_token(&scanner, token_at(scanner.at));
    }
    while (scanner.depth > 1) {
        close_list(&scanner);
    }
    bool cut_short =
        arrays->len > 0 && *g_array_index(arrays, struct array, arrays->len - 1).end == '\0';
    close_list(&scanner);
    if (scanner.rows_made > MAX_ROWS) {
        return grid_fail(grid, scanner.line, "the arrays are over the limit of %d rows", MAX_ROWS);
    }
    if (cut_short) {
        return grid_fail(grid, scanner.line, "the array is cut short: a bracket is still open");
    }
    return arrays->len == 0 || take_array(grid, arrays, text);
}
