/* The mazes that are hardest on a stack, a queue or the clock. */
#include "tests/support/makers.h"
#include "tests/support/reference.h"

#include <stddef.h>

/* Opens a straight line; one of the two coordinates is the same at both ends. */
static void carve_line(struct grid *grid, struct spot from, struct spot to)
{
    for (int y = from.y; y <= to.y; y++) {
        for (int x = from.x; x <= to.x; x++) {
            grid->tiles[y][x] = GRID_FLOOR;
        }
    }
}

/* Keeps the `floor_tiles` nearest to an exit, and starts on the farthest of them. */
static void start_farthest(struct grid *grid, int floor_tiles)
{
    static struct reference_flood flood;
    reference_breadth_first(grid, &flood);
    int excess = grid_floor_count(grid) - floor_tiles;
    int farthest = 0;
    for (int index = 0; index < grid->width * grid->height; index++) {
        int distance = flood.distance[index / grid->width][index % grid->width];
        farthest = distance > farthest ? distance : farthest;
    }
    for (;; farthest--) {
        for (int index = 0; index < grid->width * grid->height; index++) {
            grid->start = (struct spot){index % grid->width, index / grid->width};
            if (flood.distance[grid->start.y][grid->start.x] != farthest) {
                continue;
            }
            if (excess-- <= 0) {
                return;
            }
            grid->tiles[grid->start.y][grid->start.x] = GRID_WALL;
        }
    }
}

/* The first `floor_tiles` of a walk to and fro along the rows. Returns the last. */
static struct spot carve_to_and_fro(struct grid *grid, int width, int height, int floor_tiles)
{
    struct spot spot = {0, 0};
    grid_fill(grid, width, height, GRID_WALL);
    for (int index = 0; index < floor_tiles && index < width * height; index++) {
        spot.y = index / width;
        spot.x = spot.y % 2 == 0 ? index % width : width - 1 - index % width;
        grid->tiles[spot.y][spot.x] = GRID_FLOOR;
    }
    return spot;
}

/* In the order EWSN, every floor tile is on the stack at the end. */
static void deepest_stack(struct grid *grid, int width, int height, int floor_tiles)
{
    struct spot last = carve_to_and_fro(grid, width, height, floor_tiles);
    grid->tiles[last.y][last.x] = GRID_EXIT;
}

/* Every tile is pushed and popped, and the flood covers none. */
static void open_without_route(struct grid *grid, int width, int height, int floor_tiles)
{
    deepest_stack(grid, width, height, floor_tiles);
    make_exits_unreachable(grid);
}

/* The flood covers every tile, once for each colour of exit, and the search none. */
static void start_walled_in(struct grid *grid, int width, int height, int floor_tiles)
{
    deepest_stack(grid, width, height, floor_tiles);
    grid->tiles[0][1] = grid->tiles[1][0] = GRID_WALL;
    grid->tiles[0][width - 1] = grid->tiles[0][width - 2] = GRID_EXIT;
}

/* The longest route, and the most waves. */
static void serpentine(struct grid *grid, int width, int height, int floor_tiles)
{
    grid_fill(grid, width, height, GRID_FLOOR);
    for (int y = 1; y < height; y += 2) {
        for (int x = 0; x < width; x++) {
            grid->tiles[y][x] = x == (y % 4 == 1 ? width - 1 : 0) ? GRID_FLOOR : GRID_WALL;
        }
    }
    grid->tiles[0][0] = GRID_EXIT;
    start_farthest(grid, floor_tiles);
}

/* The same with exits of both colours, which the flood takes in turns. */
static void serpentine_with_two_exits(struct grid *grid, int width, int height, int floor_tiles)
{
    serpentine(grid, width, height, floor_tiles);
    grid->tiles[0][3] = GRID_EXIT;
}

/* The largest power of two that an H-tree's first arm can have in this side. */
static int longest_arm(int side)
{
    int arm = 1;
    while (8 * arm - 1 <= side) {
        arm *= 2;
    }
    return arm;
}

/* Each H has four half-size ones on its tips, so all the leaves are reached by one wave. */
static void h_tree(struct grid *grid, int width, int height, int floor_tiles)
{
    int first = longest_arm(width < height ? width : height);
    grid_fill(grid, width, height, GRID_WALL);
    for (int arm = first; arm >= 1; arm /= 2) {
        for (int y = 2 * arm - 1; y < 4 * first - 1; y += 4 * arm) {
            for (int x = 2 * arm - 1; x < 4 * first - 1; x += 4 * arm) {
                carve_line(grid, (struct spot){x - arm, y}, (struct spot){x + arm, y});
                carve_line(grid, (struct spot){x - arm, y - arm}, (struct spot){x - arm, y + arm});
                carve_line(grid, (struct spot){x + arm, y - arm}, (struct spot){x + arm, y + arm});
            }
        }
    }
    grid->tiles[2 * first - 1][2 * first - 1] = GRID_EXIT;
    start_farthest(grid, floor_tiles);
}

/* Sixteen exits spread evenly, all of one colour or `mixed`. */
static void spread_exits(struct grid *grid, bool mixed)
{
    for (int exit = 0; exit < 16; exit++) {
        int x = (grid->width * (exit % 4 * 2 + 1) / 8) | 1;
        int y = (grid->height * (exit / 4 * 2 + 1) / 8) | 1;
        x -= x >= grid->width ? 2 : 0;
        y -= y >= grid->height ? 2 : 0;
        grid->tiles[y][x - (mixed && exit % 3 == 0)] = GRID_EXIT;
    }
}

/* Sixteen growing diamonds make the widest waves of any open room. */
static void open_with_many_exits(struct grid *grid, int width, int height, int floor_tiles)
{
    grid_fill(grid, width, height, GRID_FLOOR);
    spread_exits(grid, true);
    start_farthest(grid, floor_tiles);
}

/* Cells with no walls between them, only posts. */
static void posts_with_many_exits(struct grid *grid, int width, int height, int floor_tiles)
{
    grid_fill(grid, width, height, GRID_FLOOR);
    for (int y = 0; y < height; y += 2) {
        for (int x = 0; x < width; x += 2) {
            grid->tiles[y][x] = GRID_WALL;
        }
    }
    spread_exits(grid, false);
    start_farthest(grid, floor_tiles);
}

/* A whole row of exits, so that every wave is as wide as the maze. */
static void open_to_the_bottom(struct grid *grid, int width, int height, int floor_tiles)
{
    grid_fill(grid, width, height, GRID_FLOOR);
    grid_exit_bottom(grid);
    start_farthest(grid, floor_tiles);
}

const struct worst_case worst_cases[] = {
    {"deepest stack", deepest_stack},
    {"open, no route", open_without_route},
    {"start walled in", start_walled_in},
    {"serpentine", serpentine},
    {"serpentine, 2 exits", serpentine_with_two_exits},
    {"H-tree", h_tree},
    {"open, 16 exits", open_with_many_exits},
    {"posts, 16 exits", posts_with_many_exits},
    {"open, exit bottom", open_to_the_bottom},
    {nullptr, nullptr},
};
