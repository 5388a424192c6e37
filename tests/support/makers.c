/* The seeded mazes. worst.c has the worst cases. */
#include "tests/support/makers.h"

constexpr int STRIP_WIDTH = 76;
constexpr int STRIP_HEIGHT = 21;
constexpr int MOST_EXITS = 16;

static char *tile_at(struct grid *grid, struct spot spot)
{
    return &grid->tiles[spot.y][spot.x];
}

static struct spot any_spot(const struct grid *grid, struct dice *dice)
{
    int x = dice_roll(dice, 0, grid->width - 1);
    return (struct spot){x, dice_roll(dice, 0, grid->height - 1)};
}

static struct spot any_floor(const struct grid *grid, struct dice *dice)
{
    for (;;) {
        struct spot spot = any_spot(grid, dice);
        if (grid_is_floor(grid, spot)) {
            return spot;
        }
    }
}

void make_scatter(struct grid *grid, int width, int height, int wall_percent, struct dice *dice)
{
    grid_fill(grid, width, height, GRID_FLOOR);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            grid->tiles[y][x] = dice_percent(dice, wall_percent) ? GRID_WALL : GRID_FLOOR;
        }
    }
}

static bool inside_border(const struct grid *grid, struct spot spot)
{
    return spot.x > 0 && spot.x < grid->width - 1 && spot.y > 0 && spot.y < grid->height - 1;
}

/* Carves from `*cell` into a new cell, and moves there. Returns false if there is none. */
static bool carve_onwards(struct grid *grid, struct spot *cell, struct dice *dice)
{
    for (int turn = dice_roll(dice, 0, 3), last = turn + 3; turn <= last; turn++) {
        struct spot between = spot_step(*cell, "NESW"[turn % 4]);
        struct spot beyond = spot_step(between, "NESW"[turn % 4]);
        if (inside_border(grid, beyond) && !grid_is_floor(grid, beyond)) {
            *tile_at(grid, between) = *tile_at(grid, beyond) = GRID_FLOOR;
            *cell = beyond;
            return true;
        }
    }
    return false;
}

void make_cells(struct grid *grid, int width, int height, int loop_percent, struct dice *dice)
{
    static struct spot stack[GRID_MAX_TILES];
    grid_fill(grid, width, height, GRID_WALL);
    stack[0] = (struct spot){1, 1};
    grid->tiles[1][1] = GRID_FLOOR;
    for (int top = 0; top >= 0;) {
        stack[top + 1] = stack[top];
        top += carve_onwards(grid, &stack[top + 1], dice) ? 1 : -1;
    }
    for (int y = 1; y < height - 1; y++) {
        for (int x = 1 + y % 2; x < width - 1; x += 2) {
            if (dice_percent(dice, loop_percent)) {
                grid->tiles[y][x] = GRID_FLOOR;
            }
        }
    }
}

void make_rooms(struct grid *grid, int width, int height, struct dice *dice)
{
    int pitch = dice_roll(dice, 4, 12);
    grid_fill(grid, width, height, GRID_FLOOR);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (((x + 1) % pitch == 0 || (y + 1) % pitch == 0) && dice_roll(dice, 1, pitch) > 1) {
                grid->tiles[y][x] = GRID_WALL;
            }
        }
    }
}

void make_far_ends(struct grid *grid)
{
    struct spot last = {-1, -1};
    for (struct spot spot = {0, 0}; spot.y < grid->height; spot.y++) {
        for (spot.x = 0; spot.x < grid->width; spot.x++) {
            if (grid_is_floor(grid, spot)) {
                grid->start = last.x < 0 ? spot : grid->start;
                last = spot;
            }
        }
    }
    *tile_at(grid, last) = GRID_EXIT;
}

void make_random_ends(struct grid *grid, int most_exits, struct dice *dice)
{
    grid->start = any_floor(grid, dice);
    for (int left = dice_roll(dice, 1, most_exits); left > 0;) {
        struct spot exit = any_floor(grid, dice);
        if (!spot_equal(exit, grid->start)) {
            *tile_at(grid, exit) = GRID_EXIT;
            left--;
        }
    }
}

void make_exits_unreachable(struct grid *grid)
{
    for (struct spot spot = {0, 0}; spot.y < grid->height; spot.y++) {
        for (spot.x = 0; spot.x < grid->width; spot.x++) {
            for (const char *move = "NESW"; *move != '\0' && grid_is_exit(grid, spot); move++) {
                struct spot next = spot_step(spot, *move);
                if (grid_is_floor(grid, next) && !grid_is_exit(grid, next) &&
                    !spot_equal(next, grid->start)) {
                    *tile_at(grid, next) = GRID_WALL;
                }
            }
        }
    }
}

/* Leans towards both extremes, where the faults are. */
static int any_side(int most, struct dice *dice)
{
    switch (dice_roll(dice, 0, 4)) {
    case 0:
        return most;
    case 1:
        return dice_roll(dice, 1, most < 10 ? most : 10);
    default:
        return dice_roll(dice, 1, most);
    }
}

static void make_any_shape(struct grid *grid, struct limits limits, struct dice *dice)
{
    bool strip = dice_percent(dice, 20);
    int width = any_side(strip ? STRIP_WIDTH : limits.side, dice);
    int height = any_side(strip ? STRIP_HEIGHT : limits.side, dice);
    int kind = dice_roll(dice, 0, 4);
    if (kind < 2 && width >= 3 && height >= 3) {
        make_cells(grid, width, height, kind == 0 ? 0 : dice_roll(dice, 1, 100), dice);
    } else if (kind == 2) {
        make_rooms(grid, width, height, dice);
    } else {
        make_scatter(grid, width, height, dice_roll(dice, 0, 45), dice);
    }
    for (int excess = grid_floor_count(grid) - limits.floor_tiles; excess > 0; excess--) {
        *tile_at(grid, any_floor(grid, dice)) = GRID_WALL;
    }
}

void make_any(struct grid *grid, uint64_t seed, struct limits limits)
{
    struct dice dice = {seed};
    do {
        make_any_shape(grid, limits, &dice);
    } while (grid_floor_count(grid) < 2);

    int ends = dice_roll(&dice, 0, 9);
    if (ends < 2) {
        make_far_ends(grid);
        return;
    }
    make_random_ends(grid, ends < 5 ? 1 : MOST_EXITS, &dice);
    struct spot bottom = {dice_roll(&dice, 0, grid->width - 1), grid->height - 1};
    if (ends == 8 && grid->start.y != bottom.y && grid_is_floor(grid, bottom)) {
        grid_exit_bottom(grid);
    } else if (ends == 9) {
        make_exits_unreachable(grid);
    }
}
