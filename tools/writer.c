#include "tools/writer.h"

#include "tools/solve.h"

#include <png.h>
#include <string.h>

constexpr int LINE_PIXELS = 4;
constexpr int LINE_INSET = (WRITER_TILE_PIXELS - LINE_PIXELS) / 2;

const uint8_t writer_palette[DRAWN_COUNT][3] = {
    [DRAWN_WALL] = {32, 32, 40},
    [DRAWN_FLOOR] = {255, 255, 255},
    [DRAWN_START] = {20, 200, 80},
    [DRAWN_EXIT] = {200, 20, 30},
    [DRAWN_STACK_ROUTE] = {140, 200, 255},
    [DRAWN_DEAD_END] = {190, 190, 190},
    [DRAWN_SHORTEST_ROUTE] = {235, 140, 0},
};

struct canvas {
    const struct maze *maze;
    uint8_t *pixels;
};

static char plain_symbol(const struct maze_file *file, struct tile tile)
{
    const struct maze *maze = &file->maze;
    for (int i = 0; i < file->key_count; i++) {
        if (tile_equal(tile, file->keys[i])) {
            return 'K';
        }
    }
    if (tile_equal(tile, maze->start)) {
        return 'S';
    }
    if (maze_is_exit(maze, tile)) {
        return 'E';
    }
    return maze_is_floor(maze, tile) ? '.' : '#';
}

GString *writer_plain(const struct maze_file *file)
{
    const struct maze *maze = &file->maze;
    GString *text = g_string_new(file->dark ? "dark\n" : "");
    struct tile tile;
    for (tile.y = 0; tile.y < maze->height; tile.y++) {
        for (tile.x = 0; tile.x < maze->width; tile.x++) {
            g_string_append_c(text, plain_symbol(file, tile));
        }
        g_string_append_c(text, '\n');
    }
    return text;
}

/* Fills the rectangle that spans two tiles, less `inset` pixels all round. */
static void fill(const struct canvas *canvas, struct tile a, struct tile b, int inset,
                 enum drawn colour)
{
    int left = MIN(a.x, b.x) * WRITER_TILE_PIXELS + inset;
    int right = (MAX(a.x, b.x) + 1) * WRITER_TILE_PIXELS - inset;
    int bottom = (MAX(a.y, b.y) + 1) * WRITER_TILE_PIXELS - inset;
    for (int y = MIN(a.y, b.y) * WRITER_TILE_PIXELS + inset; y < bottom; y++) {
        memset(&canvas->pixels[y * canvas->maze->width * WRITER_TILE_PIXELS + left], (int)colour,
               (size_t)(right - left));
    }
}

static void draw_stack_search(const struct canvas *canvas)
{
    const struct maze *maze = canvas->maze;
    struct stack_search search;
    solve_with_stack(&search, maze);
    struct tile tile;
    for (tile.y = 0; tile.y < maze->height; tile.y++) {
        for (tile.x = 0; tile.x < maze->width; tile.x++) {
            if (maze_is_floor(maze, tile)) {
                fill(canvas, tile, tile, 0,
                     dfs_visited(&search.dfs, tile) ? DRAWN_DEAD_END : DRAWN_FLOOR);
            }
        }
    }
    tile = maze->start;
    for (uint16_t i = 0; search.dfs.status == DFS_FOUND && i < search.dfs.length; i++) {
        tile = tile_step(tile, dfs_move(&search.dfs, i));
        fill(canvas, tile, tile, 0, DRAWN_STACK_ROUTE);
    }
}

static void draw_shortest_route(const struct canvas *canvas)
{
    struct shortest_search search;
    solve_shortest(&search, canvas->maze);
    struct flood_walk walk = search.flood.route;
    while (walk.length != FLOOD_NO_ROUTE && walk.length > 0) {
        struct tile from = walk.at;
        flood_advance(&search.flood, &walk);
        fill(canvas, from, walk.at, LINE_INSET, DRAWN_SHORTEST_ROUTE);
    }
}

GString *writer_picture(const struct maze *maze)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = maze->width * WRITER_TILE_PIXELS,
                     .height = maze->height * WRITER_TILE_PIXELS,
                     .format = PNG_FORMAT_RGB_COLORMAP,
                     .colormap_entries = DRAWN_COUNT};
    g_autofree uint8_t *pixels = g_malloc0_n(png.width, png.height);
    struct canvas canvas = {maze, pixels};
    draw_stack_search(&canvas);
    draw_shortest_route(&canvas);
    MAZE_FOR_EACH_EXIT(exit, maze) {
        fill(&canvas, exit.tile, exit.tile, 0, DRAWN_EXIT);
    }
    fill(&canvas, maze->start, maze->start, 0, DRAWN_START);

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    GString *bytes = g_string_set_size(g_string_new(nullptr), size);
    if (!png_image_write_to_memory(&png, bytes->str, &size, 0, pixels, 0, writer_palette)) {
        g_error("libpng: %s", png.message);
    }
    return g_string_truncate(bytes, size);
}
