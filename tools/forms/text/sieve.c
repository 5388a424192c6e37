#include "tools/forms/text/sieve.h"

#include "tools/forms/text/sections.h"

#include <stdlib.h>
#include <string.h>

constexpr int MIN_TITLE_LETTERS = 3;
constexpr int MAX_MAIN_SYMBOLS = 5;
constexpr int COMMON_ONE_IN = 20; /* of the symbols, for a letter to be common */
constexpr int OTHER_ONE_IN = 5;   /* of the symbols, at most, are not the main ones */
constexpr int MAX_SCRAP = 2;
constexpr int MAX_NEW_MARKS = 2;

/* Non-ASCII symbols share a few slots, which is enough to tell rows from titles. */
constexpr int SLOTS = 256;

/* Lines that are no rows, though they may be spelled like them. */
#define SIZE_OR_PLACE  "^\\s*(100|[1-9]?\\d)([\\s,;x]+(100|[1-9]?\\d))?[\\s,;]*$"
#define PLACES         "^(?=.*([4-9]|\\d\\d))\\s*[1-9]?\\d([\\s,;]+[1-9]?\\d){2,5}[\\s,;]*$"
#define COLUMN_NUMBERS "^\\W*(0\\W+)?1\\W+2\\W+3\\W+4\\W+5\\b"
#define RULER          "^(?=.*[-=~2-9])[-=~2-9x,;\\s]+$"

struct page {
    const GPtrArray *rows;
    int usual_length;
    int first, last;      /* the rows of the maze */
    int rows_with[SLOTS]; /* of those that have the usual length */
    GRegex *numbers, *ruler;
};

static unsigned slot(gunichar symbol)
{
    return symbol < SLOTS / 2 ? symbol : SLOTS / 2 + symbol % (SLOTS / 2);
}

static bool is_usual(const struct page *page, const struct row *row)
{
    return row_fits(row, page->usual_length);
}

static bool is_ruler(const struct page *page, const struct row *row)
{
    return g_regex_match(page->ruler, row->text, 0, nullptr);
}

static void count_row(struct page *page, const struct row *row, int change)
{
    bool seen[SLOTS] = {false};
    for (int x = 0; is_usual(page, row) && x < row_length(row); x++) {
        unsigned at = slot(row_symbol(row, x));
        page->rows_with[at] += seen[at] ? 0 : change;
        seen[at] = true;
    }
}

/* Whether a line of the usual length is a title, an underline or a row of column numbers. */
static bool is_title(const struct page *page, const struct row *row)
{
    bool seen[SLOTS] = {false};
    int own_letters = 0;
    int shared = 0;
    for (int x = 0; x < row_length(row); x++) {
        gunichar symbol = row_symbol(row, x);
        bool own = page->rows_with[slot(symbol)] <= 1;
        own_letters += own && !seen[slot(symbol)] && g_unichar_isalnum(symbol) && symbol != 'K';
        shared += !own && !g_unichar_isspace(symbol);
        seen[slot(symbol)] = true;
    }
    bool is_words = own_letters >= MIN_TITLE_LETTERS && 2 * shared < row_length(row);
    return is_words || (shared == 0 && is_ruler(page, row));
}

static bool is_in_alphabet(const struct page *page, const struct row *row)
{
    int known = 0;
    int marks = 0;
    int all = 0;
    for (int x = 0; x < row_length(row); x++) {
        gunichar symbol = row_symbol(row, x);
        if (!g_unichar_isspace(symbol)) {
            all++;
            known += page->rows_with[slot(symbol)] > 0;
            marks += page->rows_with[slot(symbol)] == 0 && symbol_in(symbol, ROW_MARKS);
        }
    }
    bool is_all_tiles = known + marks == all && marks <= MAX_NEW_MARKS;
    bool is_mostly_tiles = 3 * known >= 2 * all;
    return all > 0 && (is_all_tiles || is_mostly_tiles);
}

static bool looks_like_row(const struct page *page, int index)
{
    const struct row *row = rows_at(page->rows, index);
    bool is_header =
        strcmp(row->text, "#") == 0 || g_regex_match(page->numbers, row->text, 0, nullptr);
    /* A file that was cut short may end in a row as short as a header. */
    bool ends_file = index == page->last + 1 && index == rows_count(page->rows) - 1;
    bool underlines_title = index > 0 && index < page->first &&
                            !is_in_alphabet(page, rows_at(page->rows, index - 1)) &&
                            is_ruler(page, row);
    if ((is_header && !ends_file) || underlines_title) {
        return false;
    }
    /* A row with one long bad field, such as #REF!, is mostly not in the alphabet. */
    bool has_one_bad_field = row->bad_field != nullptr &&
                             row->good_fields == page->usual_length - 1 && row->good_fields > 2;
    return has_one_bad_field || is_in_alphabet(page, row);
}

/* Moves one end of the maze inwards, past what is no row of the usual length. */
static void trim(struct page *page, int *end, int step)
{
    for (; page->first <= page->last; *end += step) {
        const struct row *row = rows_at(page->rows, *end);
        if (is_usual(page, row) && !is_title(page, row)) {
            return;
        }
        count_row(page, row, -1);
    }
}

/* Moves one end outwards, over mistyped rows and empty lines. */
static void extend(struct page *page, int *end, int step)
{
    for (int at = *end + step; at >= 0 && at < rows_count(page->rows); at += step) {
        if (looks_like_row(page, at)) {
            *end = at;
        } else if (row_length(rows_at(page->rows, at)) > 0) {
            return;
        }
    }
}

/* Which lines may be rows. A run of them beyond the maze is another, and widens the page. */
static void mark_rows(struct page *page, bool *is_row)
{
    struct section all = {page->first, page->last};
    for (int at = 0, run = 0; at < rows_count(page->rows); at++) {
        const struct row *row = rows_at(page->rows, at);
        is_row[at] = (is_usual(page, row) && !is_title(page, row)) || looks_like_row(page, at);
        run = is_row[at] ? run + 1 : 0;
        if (run >= SECTION_MIN_ROWS) {
            all = (struct section){MIN(all.first, at + 1 - run), MAX(all.last, at)};
        }
    }
    page->first = all.first;
    page->last = all.last;
}

static int compare_counts(const void *a, const void *b)
{
    return *(const int *)b - *(const int *)a;
}

/* Prose, code and lists have many symbols, and several small letters among the common ones. */
static bool has_few_symbols(const struct page *page)
{
    int counts[SLOTS] = {};
    int symbols = 0;
    for (int at = page->first; at <= page->last; at++) {
        const struct row *row = rows_at(page->rows, at);
        for (int x = 0; x < row_length(row); x++, symbols++) {
            gunichar symbol = row_symbol(row, x);
            counts[g_unichar_isdigit(symbol) || symbol_is_box_line(symbol) ? '0' : slot(symbol)]++;
        }
    }
    int common_letters = 0;
    for (int letter = 'a'; letter <= 'z'; letter++) {
        common_letters += counts[letter] > MAX(1, symbols / COMMON_ONE_IN);
    }
    qsort(counts, SLOTS, sizeof *counts, compare_counts);
    int others = 0;
    for (int i = MAX_MAIN_SYMBOLS; i < SLOTS; i++) {
        others += counts[i];
    }
    return common_letters < MIN_TITLE_LETTERS && others <= symbols / OTHER_ONE_IN;
}

static bool is_mostly_rows(const struct page *page, const bool *is_row)
{
    int lines = 0;
    int rows = 0;
    int longest = 0;
    for (int at = page->first; at <= page->last; at++) {
        int length = row_length(rows_at(page->rows, at));
        lines += length > 0;
        rows += is_row[at];
        longest = MAX(longest, length);
    }
    /* In code, the commonest lines are a brace or two. */
    bool are_scraps = page->usual_length <= MAX_SCRAP && longest > 2 * MAX_SCRAP;
    return 3 * rows >= 2 * lines && !are_scraps;
}

bool sieve_rows(const GPtrArray *rows, bool *is_row, struct section *all)
{
    g_autoptr(GRegex) numbers =
        g_regex_new(SIZE_OR_PLACE "|" PLACES "|" COLUMN_NUMBERS, 0, 0, nullptr);
    g_autoptr(GRegex) ruler = g_regex_new(RULER, 0, 0, nullptr);
    struct page page = {
        .rows = rows, .last = rows_count(rows) - 1, .numbers = numbers, .ruler = ruler};
    page.usual_length = rows_usual(rows).length;
    for (int at = 0; at <= page.last; at++) {
        count_row(&page, rows_at(rows, at), 1);
    }
    trim(&page, &page.first, 1);
    trim(&page, &page.last, -1);
    if (page.usual_length == 0 || page.first > page.last) {
        return false;
    }
    extend(&page, &page.first, -1);
    extend(&page, &page.last, 1);
    mark_rows(&page, is_row);
    *all = (struct section){page.first, page.last};
    return has_few_symbols(&page) && is_mostly_rows(&page, is_row);
}
