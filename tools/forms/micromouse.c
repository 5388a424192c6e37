/* Micromouse mazes that list the walls of each cell, with rows counted from the bottom. A .maz file
 * has a byte of wall bits per cell, column by column; a .num file a line "X Y N E S W". */
#include "tools/forms/forms.h"

#include <stdlib.h>

constexpr int MAZ_CELLS = 16;
constexpr int MAX_CELLS = READER_MAX_SIDE / 2;
constexpr int LISTED = 0x10; /* beside the wall bits, which are in the order of enum direction */

#define APART "[ \\t,;]++"
#define NUM_LINE                                                                                   \
    "^[ \\t]*+(\\d\\d?)" APART "(\\d\\d?)" APART "([01])" APART "([01])" APART "([01])" APART      \
    "([01])[ \\t,;]*+$"

struct cells {
    int columns, rows;
    uint8_t walls[MAX_CELLS][MAX_CELLS];
};

/* Two cells share a wall; either may draw it. */
static bool lay_cells(struct grid *grid, const struct cells *cells)
{
    grid_allocate(grid, 2 * cells->columns + 1, 2 * cells->rows + 1);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            *grid_at(grid, x, y) = x % 2 == 0 && y % 2 == 0 ? GRID_WALL : GRID_FLOOR;
        }
    }
    for (int cell = 0; cell < cells->columns * cells->rows; cell++) {
        int x = cell / cells->rows;
        int y = cell % cells->rows;
        if ((cells->walls[x][y] & LISTED) == 0) {
            return grid_fail(grid, 0, "cell %d %d of the micromouse maze is missing", x, y);
        }
        struct tile centre = {(uint8_t)(2 * x + 1), (uint8_t)(grid->height - 2 - 2 * y)};
        for (enum direction side = NORTH; side <= WEST; side++) {
            struct tile edge = tile_step(centre, side);
            if ((cells->walls[x][y] & 1U << side) != 0) {
                *grid_at(grid, edge.x, edge.y) = GRID_WALL;
            } else if (grid_on_border(grid, edge.x, edge.y)) {
                return grid_fail(grid, 0,
                                 "this is no micromouse maze: cell %d %d has no outer wall", x, y);
            }
        }
    }
    grid->walls_known = true;
    grid->micromouse = true;
    grid_note(grid, "a micromouse maze of %dx%d cells", cells->columns, cells->rows);
    return true;
}

bool maz_matches(const uint8_t *bytes, size_t size)
{
    bool matches = size == (size_t)MAZ_CELLS * MAZ_CELLS;
    for (size_t i = 0; i < size && matches; i++) {
        matches = bytes[i] < LISTED;
    }
    return matches;
}

bool maz_read(struct grid *grid, const uint8_t *bytes)
{
    struct cells cells = {.columns = MAZ_CELLS, .rows = MAZ_CELLS};
    for (int i = 0; i < MAZ_CELLS * MAZ_CELLS; i++) {
        cells.walls[i / MAZ_CELLS][i % MAZ_CELLS] = bytes[i] | LISTED;
    }
    return lay_cells(grid, &cells);
}

static int fetch_number(const GMatchInfo *match, int group)
{
    int from = 0;
    g_match_info_fetch_pos(match, group, &from, nullptr);
    return (int)strtol(g_match_info_get_string(match) + from, nullptr, 10);
}

/* Returns how many lines there are, or 0 if two have the same place, as rows of tiles would. */
static int list_cells(struct cells *cells, const char *text)
{
    g_autoptr(GRegex) line = g_regex_new(NUM_LINE, G_REGEX_MULTILINE | G_REGEX_RAW, 0, nullptr);
    g_autoptr(GMatchInfo) match = nullptr;
    int count = 0;
    for (g_regex_match(line, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, nullptr)) {
        int x = fetch_number(match, 1);
        int y = fetch_number(match, 2);
        if (MAX(x, y) >= MAX_CELLS || cells->walls[x][y] != 0) {
            return 0;
        }
        cells->walls[x][y] = LISTED;
        for (enum direction side = NORTH; side <= WEST; side++) {
            cells->walls[x][y] |= (uint8_t)(fetch_number(match, 3 + (int)side) << side);
        }
        cells->columns = MAX(cells->columns, x + 1);
        cells->rows = MAX(cells->rows, y + 1);
        count++;
    }
    return count;
}

/* Four lines of 0s and 1s may have four different places, and so may numbered rows. */
bool num_matches(const char *text)
{
    struct cells cells = {};
    int count = strchr(text, '1') != nullptr ? list_cells(&cells, text) : 0;
    return count > 4 && 3 * count > 2 * cells.columns * cells.rows &&
           MIN(cells.columns, cells.rows) > 1;
}

bool num_read(struct grid *grid, const char *text)
{
    struct cells cells = {};
    list_cells(&cells, text);
    return lay_cells(grid, &cells);
}
