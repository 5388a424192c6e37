/* Lines that are ruled round a maze or between its tiles: underlines, boxes, tables, "1:0:1", and
 * the sign that makes each row a comment. They differ from drawn walls in that none has a gap. */
#include "tools/forms/text/row.h"
#include "tools/forms/text/text.h"

#include <string.h>

#define RULES "+-=~_|:\\"

constexpr int MIN_TERRAIN = 3; /* tiles of a symbol, for it to be no mark */
constexpr int MIN_TABLE_COLUMNS = 3;
constexpr int MAX_PREFIX = 16;

/* Columns of characters; `to` is one past the last. */
struct run {
    int from, to;
};

static bool is_rule(gunichar symbol)
{
    return symbol_in(symbol, RULES) || symbol_is_box_line(symbol);
}

static bool is_ruled(const gunichar *first, int count, int step)
{
    int at = 0;
    while (at < count && is_rule(first[(ptrdiff_t)at * step])) {
        at++;
    }
    return at == count;
}

static int count_in_column(const struct grid *grid, int x, gunichar symbol)
{
    int count = 0;
    for (int y = 0; y < grid->height; y++) {
        count += *grid_at(grid, x, y) == symbol;
    }
    return count;
}

static bool is_blank(const struct grid *grid, int x)
{
    return count_in_column(grid, x, ' ') == grid->height;
}

static bool is_uniform(const struct grid *grid, int x)
{
    return count_in_column(grid, x, *grid_at(grid, x, 0)) == grid->height;
}

/* The width of what makes each row a comment or a command, such as "REM" or "%". */
static int measure_prefix(const struct grid *grid)
{
    int uniform = 0;
    while (uniform < MIN(grid->width, MAX_PREFIX) && grid->height >= MIN_TERRAIN &&
           is_uniform(grid, uniform)) {
        uniform++;
    }
    int prefix = 0;
    for (int x = 0; x < uniform; x++) {
        gunichar symbol = grid->symbols[x];
        int in_uniform = 0;
        for (int other = 0; other < uniform; other++) {
            in_uniform += grid->symbols[other] == symbol ? grid->height : 0;
        }
        bool may_be_tile = symbol_in(symbol, " ." ROW_MARKS G_CSET_DIGITS);
        prefix = !may_be_tile && grid_count(grid, symbol) == in_uniform ? x + 1 : prefix;
    }
    /* A sign such as # may be wall too, if no path leads on from the blanks after it. But in
     * "# . #", every other column is blank. */
    bool is_set_off = !grid->has_fields && uniform > 1 && grid->width > 3 && is_blank(grid, 1) &&
                      count_in_column(grid, 2, ' ') == 0 && !is_blank(grid, 3);
    return MAX(prefix, is_set_off);
}

static struct grid copy_unruled_rows(const struct grid *grid)
{
    struct grid rows = *grid;
    grid_allocate(&rows, grid->width, grid->height);
    rows.height = 0;
    for (int y = 0; y < grid->height; y++) {
        if (!is_ruled(grid_at(grid, 0, y), grid->width, 1)) {
            memcpy(grid_at(&rows, 0, rows.height), grid_at(grid, 0, y),
                   (size_t)grid->width * sizeof(gunichar));
            rows.lines[rows.height++] = grid->lines[y];
        }
    }
    return rows;
}

/* The columns that make each tile: a table's cells, or else single ones. Empty if neither fits. */
static GArray *list_tile_columns(struct grid *rows)
{
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(struct run));
    for (int from = measure_prefix(rows), x = from; x <= rows->width; x++) {
        if (x == rows->width || is_ruled(grid_at(rows, x, 0), rows->height, rows->width)) {
            g_array_append_vals(runs, &(struct run){from, x}, from < x);
            from = x + 1;
        }
    }
    if (runs->len != 1) {
        return g_array_set_size(runs, runs->len >= MIN_TABLE_COLUMNS ? runs->len : 0);
    }
    struct run all = g_array_index(runs, struct run, 0);
    while (all.from > 0 && all.from < all.to && is_blank(rows, all.from)) {
        all.from++;
        rows->margin_line = rows->lines[0];
    }
    while (all.to < rows->width && all.from < all.to && is_blank(rows, all.to - 1)) {
        all.to--;
        rows->margin_line = rows->lines[0];
    }
    g_array_set_size(runs, 0);
    for (int x = all.from; x < all.to; x++) {
        g_array_append_vals(runs, &(struct run){x, x + 1}, 1);
    }
    return runs;
}

/* 0 if it holds a rule, or more than one symbol. */
static gunichar read_cell(const struct grid *rows, struct run run, int y)
{
    gunichar tile = ' ';
    for (int x = run.from; x < run.to; x++) {
        gunichar symbol = *grid_at(rows, x, y);
        if (is_rule(symbol) || (symbol != ' ' && tile != ' ')) {
            return 0;
        }
        tile = symbol != ' ' ? symbol : tile;
    }
    return tile;
}

/* Otherwise the rules are the walls, as round an empty room with a route in it. */
static bool has_wall_and_floor(const struct grid *tiles)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(nullptr, nullptr);
    int kinds = 0;
    bool has_wall = false;
    for (int i = 0; i < tiles->width * tiles->height; i++) {
        void *symbol = GUINT_TO_POINTER(tiles->symbols[i]);
        int count = 1 + GPOINTER_TO_INT(g_hash_table_lookup(counts, symbol));
        g_hash_table_insert(counts, symbol, GINT_TO_POINTER(count));
        if (count == MIN_TERRAIN && !symbol_in(g_unichar_toupper(tiles->symbols[i]), ROW_MARKS)) {
            kinds++;
            has_wall = has_wall || !symbol_in(tiles->symbols[i], " .*");
        }
    }
    return kinds >= 2 && has_wall;
}

void ruling_drop(struct grid *grid)
{
    struct grid rows = copy_unruled_rows(grid);
    g_autoptr(GArray) columns = list_tile_columns(&rows);
    struct grid tiles = rows;
    grid_allocate(&tiles, (int)columns->len, rows.height);
    for (int y = 0; y < tiles.height; y++) {
        tiles.lines[y] = rows.lines[y];
        for (int x = 0; x < tiles.width; x++) {
            *grid_at(&tiles, x, y) = read_cell(&rows, g_array_index(columns, struct run, x), y);
        }
    }
    grid_clear(&rows);
    bool is_smaller = tiles.width * tiles.height < grid->width * grid->height;
    if (!is_smaller || strpbrk(grid->options->wall, RULES) != nullptr ||
        grid_find(&tiles, 0) >= 0 || !has_wall_and_floor(&tiles)) {
        grid_clear(&tiles);
        return;
    }
    grid_clear(grid);
    *grid = tiles;
    const struct run *runs = (const struct run *)columns->data;
    grid->has_fields |= tiles.width > 1 && runs[1].from > runs[0].to;
    grid_note(grid, "ruled lines and prefixes are not part of the maze");
}
