#include "tests/image/shapes.h"

#include "maze/maze.h"

#include <string.h>

constexpr int SEED = 1;
constexpr int SLOW_EXITS_SEED = 387;
constexpr int LOOP_PERCENT = 12;

static void make_corridors(struct grid *grid, int width, int height, int loop_percent)
{
    make_cells(grid, width, height, loop_percent, &(struct dice){SEED});
    make_far_ends(grid);
}

static void perfect(struct grid *grid, int width, int height, [[maybe_unused]] int floor_tiles)
{
    make_corridors(grid, width, height, 0);
}

static void loops(struct grid *grid, int width, int height, [[maybe_unused]] int floor_tiles)
{
    make_corridors(grid, width, height, LOOP_PERCENT);
}

static void open_room(struct grid *grid, int width, int height, int floor_tiles)
{
    grid_fill(grid, width, MIN(height, floor_tiles / width), GRID_FLOOR);
    make_far_ends(grid);
}

/* The exits of this seed make wide waves for many moves. */
static void open_with_random_exits(struct grid *grid, int width, int height, int floor_tiles)
{
    static struct grid room;
    struct dice dice = {SLOW_EXITS_SEED};
    int side = MAX(width, height);
    while (MIN(side, width) * MIN(side, height) > floor_tiles) {
        side--;
    }
    make_scatter(&room, MIN(side, width), MIN(side, height), 0, &dice);
    make_random_ends(&room, MAZE_MAX_EXITS, &dice);

    grid_fill(grid, width, height, GRID_WALL);
    grid->start = room.start;
    for (int y = 0; y < room.height; y++) {
        memcpy(grid->tiles[y], room.tiles[y], (size_t)room.width);
    }
}

static const struct worst_case *shape_at(int index)
{
    static const struct worst_case ordinary[] = {{"perfect", perfect},
                                                 {"loops", loops},
                                                 {"open room", open_room},
                                                 {"open, random exits", open_with_random_exits}};
    int count = G_N_ELEMENTS(ordinary);
    return index < count ? &ordinary[index] : &worst_cases[index - count];
}

const char *shape_name(int index)
{
    return shape_at(index)->name;
}

struct grid *shape_make(const char *name, int width, int height, const struct board *board)
{
    static struct grid grid;
    for (int index = 0; shape_name(index) != nullptr; index++) {
        if (g_str_equal(name, shape_name(index))) {
            shape_at(index)->make(&grid, width, height, board->max_floor_tiles);
            return &grid;
        }
    }
    g_error("there is no shape \"%s\"", name);
}

struct grid *shape_for_flash(const char *name, const struct board *board)
{
    return shape_make(name, board->flash_maze_side, board->flash_maze_side, board);
}

struct grid *shape_for_ram(const char *name, const struct board *board)
{
    return shape_make(name, board->ram_maze_side, board->ram_maze_side, board);
}
