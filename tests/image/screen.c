#include "tests/image/screen.h"

#include <string.h>

/* A little longer than from one repair to the next. */
constexpr int PERIOD_MS = 2100;

constexpr char PLAYER = 'P';
constexpr char POINTER = '?'; /* or any other shape */

static bool is_outermost(int place, int places)
{
    return place == 0 || place == places - 1;
}

/* By what the shapes are said to be, not by the firmware's table: walls are dots that do not touch,
 * the exit has a whole border, and the player is nearly solid. */
static char read_tile(const struct toy *toy, struct spot tile, int side)
{
    int lit = 0;
    int on_border = 0;
    int touching = 0;
    for (int y = tile.y * side, row = 0; row < side; y++, row++) {
        for (int x = tile.x * side, column = 0; column < side; x++, column++) {
            if (toy_led(toy, x, y)) {
                lit++;
                on_border += is_outermost(row, side) || is_outermost(column, side);
                touching += column > 0 && toy_led(toy, x - 1, y);
            }
        }
    }
    if (on_border == 4 * (side - 1)) {
        return lit < side * side ? GRID_EXIT : POINTER;
    }
    if (4 * lit >= 3 * side * side) {
        return PLAYER;
    }
    if (touching == 0 && 4 * lit >= side * side) {
        return GRID_WALL;
    }
    return lit == 0 ? GRID_FLOOR : POINTER;
}

static char tile_of(const struct grid *maze, struct spot spot)
{
    if (spot.x < 0 || spot.y < 0 || spot.x >= maze->width || spot.y >= maze->height) {
        return GRID_FLOOR;
    }
    return grid_is_exit(maze, spot) ? GRID_EXIT : maze->tiles[spot.y][spot.x];
}

void screen_assert_maze(const struct toy *toy, const struct grid *maze, struct spot player,
                        int side)
{
    struct extent view = {OLED_WIDTH / side, OLED_HEIGHT / side};
    struct spot corner = {INT_MAX / 2, 0};
    for (int i = 0; i < view.width * view.height; i++) {
        struct spot tile = {i % view.width, i / view.width};
        if (read_tile(toy, tile, side) == PLAYER) {
            corner = (struct spot){player.x - tile.x, player.y - tile.y};
        }
    }
    int in_maze = 0;
    int pointers = 0;
    int wrong = 0;
    for (int i = 0; i < view.width * view.height; i++) {
        struct spot tile = {i % view.width, i / view.width};
        struct spot spot = {corner.x + tile.x, corner.y + tile.y};
        char seen = read_tile(toy, tile, side);
        bool on_edge = is_outermost(tile.x, view.width) || is_outermost(tile.y, view.height);
        in_maze += spot.x >= 0 && spot.y >= 0 && spot.x < maze->width && spot.y < maze->height;
        if (seen == POINTER && on_edge) {
            pointers++;
        } else {
            wrong += seen != (spot_equal(spot, player) ? PLAYER : tile_of(maze, spot));
        }
    }
    if (wrong > 0 || pointers > 1 ||
        in_maze != MIN(view.width, maze->width) * MIN(view.height, maze->height)) {
        g_autofree char *picture = toy_picture(toy);
        print_error("%s", picture);
        fail_msg("that is not the maze, with the player on %d,%d", player.x, player.y);
    }
}

struct changes {
    struct oled before;
    uint64_t last_at;
};

static void note_change(void *data, struct toy *toy)
{
    struct changes *changes = data;
    if (memcmp(changes->before.ram, oled_of(toy)->ram, sizeof changes->before.ram) != 0) {
        changes->before = *oled_of(toy);
        changes->last_at = toy_now(toy);
    }
}

struct screen_cost screen_press(struct toy *toy, enum board_button button)
{
    g_autoptr(ToySnapshot) before = toy_save(toy);
    struct changes changes = {*oled_of(toy), 0};
    struct screen_cost start = {toy_now(toy), oled_of(toy)->pixel_bytes};
    struct toy_observer observer = {&changes, .latched = note_change};
    toy_observe(toy, &observer);
    toy_set_button(toy, button, true);
    toy_run_ms(toy, SCREEN_FRAME_MS);
    toy_unobserve(toy, &observer);
    rig_check(toy);
    toy_restore(toy, before);
    assert_true(changes.last_at > 0);
    return (struct screen_cost){changes.last_at - start.cycles,
                                changes.before.pixel_bytes - start.pixel_bytes};
}

static bool has_worked(struct toy *toy, void *awake_cycles)
{
    return chip_cycles(toy_chip(toy)).awake >= *(uint64_t *)awake_cycles;
}

uint64_t screen_worst_press(struct toy *toy, enum board_button button, unsigned stride)
{
    g_autoptr(ToySnapshot) before = toy_save(toy);
    uint64_t end = toy_now(toy) + toy_cycles_in_ms(toy, PERIOD_MS);
    uint64_t worst = 0;
    while (toy_now(toy) < end) {
        uint64_t cycles = screen_press(toy, button).cycles;
        worst = MAX(worst, cycles);
        uint64_t awake_cycles = chip_cycles(toy_chip(toy)).awake + stride;
        toy_step_until(toy, has_worked, &awake_cycles, PERIOD_MS);
    }
    toy_restore(toy, before);
    return worst;
}
