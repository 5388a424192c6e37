#include "tests/support/packed.h"

#include <assert.h>
#include <glib.h>

struct maze packed_from_grid(const struct grid *grid)
{
    int stride = grid->width / 8 + 1;
    uint8_t *floor = g_new0(uint8_t, (size_t)(stride * grid->height));
    struct tile exits[MAZE_MAX_EXITS];
    uint8_t exit_count = 0;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            if (grid->tiles[y][x] != GRID_WALL) {
                floor[y * stride + x / 8] |= (uint8_t)(0x80 >> x % 8);
            }
            if (grid->tiles[y][x] == GRID_EXIT && !grid->exit_bottom) {
                assert(exit_count < MAZE_MAX_EXITS);
                exits[exit_count++] = (struct tile){(uint8_t)x, (uint8_t)y};
            }
        }
    }
    return (struct maze){.width = (uint8_t)grid->width,
                         .height = (uint8_t)grid->height,
                         .start = {(uint8_t)grid->start.x, (uint8_t)grid->start.y},
                         .exit_count = exit_count,
                         .exits = g_memdup2(exits, exit_count * sizeof *exits),
                         .floor = floor};
}

void packed_free(struct maze *maze)
{
    union {
        const void *lent;
        void *owned;
    } exits = {maze->exits}, floor = {maze->floor};
    g_free(exits.owned);
    g_free(floor.owned);
    *maze = (struct maze){};
}

void packed_to_grid(const struct maze *maze, struct grid *grid)
{
    int stride = maze->width / 8 + 1;
    grid_fill(grid, maze->width, maze->height, GRID_WALL);
    grid->start = (struct spot){maze->start.x, maze->start.y};
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            if (maze->floor[y * stride + x / 8] & 0x80 >> x % 8) {
                grid->tiles[y][x] = GRID_FLOOR;
            }
        }
    }
    for (int i = 0; i < maze->exit_count; i++) {
        grid->tiles[maze->exits[i].y][maze->exits[i].x] = GRID_EXIT;
    }
    if (maze->exit_count == MAZE_EXIT_BOTTOM) {
        grid_exit_bottom(grid);
    }
}
