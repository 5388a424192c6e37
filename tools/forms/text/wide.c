/* Tiles that are printed wide so as to look square: "# . #", "XX  XX" or "[]  []". */
#include "tools/forms/text/text.h"

#define BLOCKS "█▓▒"

constexpr int MAX_TILE_WIDTH = 3;
constexpr int MAX_SPACING = 5;

/* Fewer tiles than these may come in pairs by chance: inside an outer wall, and without one. */
constexpr int MIN_WALLED_TILES = 20;
constexpr int MIN_OPEN_TILES = 48;

/* Characters from tile to tile, if only blanks lie between them; else 1. */
static int find_spacing(const struct grid *grid)
{
    int spacing = 0;
    for (int i = 0; i < grid->width * grid->height; i++) {
        spacing = grid->symbols[i] != ' ' ? common_pitch(spacing, i % grid->width) : spacing;
    }
    return spacing > 1 && spacing <= MAX_SPACING && grid->width > 2 * spacing ? spacing : 1;
}

/* The tile that `width` characters from this place stand for, or 0 if they are not one: they are
 * all alike, or a mark among blanks, or a pair of brackets. */
static gunichar join(const struct grid *grid, int x, int y, int width)
{
    const gunichar *first = grid_at(grid, x, y);
    gunichar tile = ' ';
    int blanks = 0;
    if (width == 2 && x + 1 < grid->width && first[0] == '[' && first[1] == ']') {
        return '[';
    }
    for (int i = 0; i < width; i++) {
        gunichar symbol = x + i < grid->width ? first[i] : ' ';
        if (symbol != ' ' && tile != ' ' && symbol != tile) {
            return 0;
        }
        tile = symbol != ' ' ? symbol : tile;
        blanks += symbol == ' ';
    }
    bool may_be_mark =
        tile != grid->symbols[0] && !symbol_in(tile, "#" BLOCKS) && blanks == width - 1;
    return blanks == 0 || blanks == width || may_be_mark ? tile : 0;
}

static bool rows_are_repeated(const struct grid *grid)
{
    for (int i = 0; i < grid->width * grid->height; i++) {
        if (i / grid->width % 2 == 1 && grid->symbols[i] != grid->symbols[i - grid->width]) {
            return false;
        }
    }
    return true;
}

/* What the grid would hold with tiles of some width. */
struct joining {
    bool is_possible;
    bool has_blocks, has_blanks;
    bool has_thin_top; /* the top wall is one line high, as it is not in a maze of thick walls */
};

static struct joining try_joining(const struct grid *grid, int width)
{
    struct joining it = {.is_possible = grid->width % width == 0};
    gunichar corner = grid->symbols[0];
    for (int i = 0; i < grid->width * grid->height && it.is_possible; i += width) {
        int x = i % grid->width;
        int y = i / grid->width;
        gunichar tile = join(grid, x, y, width);
        it.is_possible = tile != 0;
        it.has_blocks |= symbol_in(tile, BLOCKS);
        it.has_blanks |= tile == ' ';
        it.has_thin_top |= y == 1 && tile != corner && *grid_at(grid, x, 0) == corner;
    }
    return it;
}

static bool has_tiles_of_width(const struct grid *grid, int width)
{
    struct joining it = try_joining(grid, width);
    if (!it.is_possible) {
        return false;
    }
    if (it.has_blocks && width == 2) {
        return true;
    }
    if (grid->has_fields || !it.has_thin_top) {
        return false;
    }
    int tiles = grid->width / width * grid->height;
    gunichar corner = grid->symbols[0];
    bool is_walled =
        corner != ' ' && corner == *grid_at(grid, grid->width - width, grid->height - 1);
    return is_walled ? it.has_blanks || tiles >= MIN_WALLED_TILES
                     : tiles >= MIN_OPEN_TILES && !rows_are_repeated(grid);
}

static void narrow_tiles(struct grid *grid, int width, bool spaced)
{
    struct grid text = *grid;
    grid_allocate(grid, (text.width + width - 1) / width, text.height);
    for (int y = 0; y < grid->height; y++) {
        grid->lines[y] = text.lines[y];
        for (int x = 0; x < grid->width; x++) {
            *grid_at(grid, x, y) = join(&text, width * x, y, spaced ? 1 : width);
        }
    }
    grid_clear(&text);
    grid_note(grid, "a tile is %d characters wide", width);
}

void wide_tiles_read(struct grid *grid)
{
    int spacing = find_spacing(grid);
    if (spacing > 1) {
        narrow_tiles(grid, spacing, true);
        return;
    }
    for (int width = 2; width <= MAX_TILE_WIDTH; width++) {
        if (has_tiles_of_width(grid, width)) {
            narrow_tiles(grid, width, false);
            return;
        }
    }
}
