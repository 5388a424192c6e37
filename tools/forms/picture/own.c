#include "tools/forms/picture/own.h"

#include "tools/writer.h"

static uint16_t drawn_colour(enum drawn drawn)
{
    return colour_of(writer_palette[drawn][0], writer_palette[drawn][1], writer_palette[drawn][2]);
}

/* DRAWN_COUNT if the tile is not one of the palette's colours, with at most the line on it. */
static enum drawn read_tile(const struct bitmap *bitmap, struct tile tile)
{
    int left = tile.x * WRITER_TILE_PIXELS;
    int top = tile.y * WRITER_TILE_PIXELS;
    uint16_t colour = bitmap_row(bitmap, top)[left];
    for (int i = 0; i < WRITER_TILE_PIXELS * WRITER_TILE_PIXELS; i++) {
        uint16_t pixel =
            bitmap_row(bitmap, top + i / WRITER_TILE_PIXELS)[left + i % WRITER_TILE_PIXELS];
        if (pixel != colour && pixel != drawn_colour(DRAWN_SHORTEST_ROUTE)) {
            return DRAWN_COUNT;
        }
    }
    enum drawn drawn = DRAWN_WALL;
    while (drawn < DRAWN_COUNT && drawn_colour(drawn) != colour) {
        drawn++;
    }
    return drawn;
}

/* Whether the first wall looks like the corner of an outer wall in the middle of the picture. */
static bool is_boxed(const struct grid *grid)
{
    int first = grid_find(grid, GRID_WALL);
    int last = grid->width * grid->height - 1 - first;
    return first >= 0 && first < last && grid->symbols[last] == GRID_WALL &&
           grid->symbols[first + grid->width] == GRID_WALL;
}

bool own_picture_read(struct grid *grid, const struct bitmap *bitmap)
{
    int width = bitmap->whole.to[AXIS_X];
    int height = bitmap->whole.to[AXIS_Y];
    if (width % WRITER_TILE_PIXELS != 0 || height % WRITER_TILE_PIXELS != 0 ||
        MAX(width, height) > READER_MAX_SIDE * WRITER_TILE_PIXELS) {
        return false;
    }
    grid_allocate(grid, width / WRITER_TILE_PIXELS, height / WRITER_TILE_PIXELS);
    int counts[DRAWN_COUNT + 1] = {};
    bool has_margin = true;
    for (int i = 0; i < grid->width * grid->height && counts[DRAWN_COUNT] == 0; i++) {
        struct tile tile = grid_tile(grid, i);
        enum drawn drawn = read_tile(bitmap, tile);
        counts[drawn]++;
        has_margin = has_margin && (drawn == DRAWN_FLOOR || !grid_on_border(grid, tile.x, tile.y));
        grid->symbols[i] = drawn == DRAWN_WALL    ? GRID_WALL
                           : drawn == DRAWN_START ? 'S'
                           : drawn == DRAWN_EXIT  ? 'E'
                                                  : GRID_FLOOR;
    }
    /* Someone may have put a margin round the outer wall since. */
    has_margin = has_margin && is_boxed(grid);
    if (counts[DRAWN_COUNT] > 0 || counts[DRAWN_START] != 1 || has_margin) {
        grid_clear(grid);
        return false;
    }
    grid->walls_known = true;
    grid_note(grid, "a picture that mazetool drew");
    return true;
}
