/* The OLED and tilt, on the Uno whatever the board. The peers' figures are calculated from their
 * designs. */
#include "tests/bench/bench.h"
#include "tests/bench/figures.h"
#include "tests/bench/table.h"
#include "tests/image/screen.h"

#include <string.h>

constexpr int STRIDE = 599;
constexpr int ROLLING_MS = 3000;

/* Floor within a wall, of which all is in view. */
static const struct room {
    const char *name;
    int width, height;
} rooms[] = {{"32x16, small tiles", 32, 16}, {"21x10, large tiles", 21, 10}};

static struct toy *boot_into(const char *board, struct room room)
{
    static struct grid grid;
    grid_fill(&grid, room.width, room.height, GRID_WALL);
    for (int y = 1; y < room.height - 1; y++) {
        memset(&grid.tiles[y][1], GRID_FLOOR, (size_t)room.width - 2);
    }
    grid.start = (struct spot){1, 1};
    grid.tiles[0][1] = GRID_EXIT;
    struct toy *toy = rig_boot((struct toy_config){.board = board});
    drive_paste(toy, &grid, "\n");
    toy_run_ms(toy, TOY_STEADY_MS);
    drive_taps(toy, "E");
    return toy;
}

struct move {
    struct screen_cost cost;
    struct toy_snapshot *before;
    enum board_button button;
};

static void try_move(struct toy *toy, char letter, struct move *costliest)
{
    struct screen_cost cost = screen_press(toy, drive_button(letter));
    if (cost.cycles > costliest->cost.cycles) {
        g_clear_pointer(&costliest->before, toy_snapshot_free);
        *costliest = (struct move){cost, toy_save(toy), drive_button(letter)};
    }
}

/* Tries each move along and across, from tile to tile of the room. Then times the
 * slowest at every moment. */
static struct screen_cost worst_move(struct room room)
{
    struct toy *toy = boot_into(SCREEN_BOARD, room);
    struct move costliest = {};
    for (int y = 1; y < room.height - 1; y++) {
        for (int x = y == 1 ? 2 : 1; x < room.width - 2; x++) {
            try_move(toy, "WE"[y % 2], &costliest);
            drive_type_moves(toy, y % 2 ? "E" : "W");
            toy_run_ms(toy, 20);
            try_move(toy, y < room.height - 2 ? 'S' : 'N', &costliest);
        }
        drive_taps(toy, y < room.height - 2 ? "S" : "");
    }
    toy_restore(toy, costliest.before);
    costliest.cost.cycles = screen_worst_press(toy, costliest.button, STRIDE);
    toy_snapshot_free(costliest.before);
    rig_finish(toy);
    return costliest.cost;
}

static struct screen_cost scrolling_move(void)
{
    struct grid *grid = shape_make("loops", 45, 45, boards_find(SCREEN_BOARD, nullptr));
    grid->start = (struct spot){21, 21};
    memset(&grid->tiles[21][15], GRID_FLOOR, 10);
    struct toy *toy = rig_boot((struct toy_config){.board = SCREEN_BOARD});
    drive_paste(toy, grid, "\n");
    drive_taps(toy, "BW");
    struct screen_cost cost = screen_press(toy, BOARD_BUTTON_LEFT);
    rig_finish(toy);
    return cost;
}

static double awake_percent(const char *board)
{
    struct toy *toy = boot_into(board, rooms[0]);
    double percent = measure_awake_percent(toy);
    rig_finish(toy);
    return percent;
}

static void print_rolling(void)
{
    table_begin("Tilt", "Slope|Tiles a second");
    for (int degrees = 5; degrees <= 45; degrees += degrees < 15 ? 5 : 15) {
        struct toy *toy = boot_into("uno-tilt", (struct room){"", 60, 3});
        struct mpu6050_pose pose = toy_pose(toy);
        pose.right_slope = degrees;
        toy_set_pose(toy, pose);
        toy_run_ms(toy, ROLLING_MS);
        table_add("%d degrees|%.0f", degrees, (drive_status(toy).steps - 1) * 1000.0 / ROLLING_MS);
        rig_finish(toy);
    }
    table_print();
}

void bench_oled_figures(void)
{
    const struct board *board = boards_find(SCREEN_BOARD, nullptr);
    uint64_t small = worst_move(rooms[0]).cycles;
    uint64_t large = worst_move(rooms[1]).cycles;
    figures_add((struct job){"OLED, button to picture", MS, 4, NO_GOAL, "23 ms Adafruit, U8g2"},
                bench_ms(board, MAX(small, large)));
    figures_add((struct job){"OLED, awake", PERCENT, 0.5, 0.2, "-"}, awake_percent(SCREEN_BOARD));
}

void bench_oled(const struct board *board)
{
    table_begin("The OLED", "A move in|Button to picture|Bytes of pixels");
    for (size_t i = 0; i <= G_N_ELEMENTS(rooms); i++) {
        bool scrolls = i == G_N_ELEMENTS(rooms);
        struct screen_cost cost = scrolls ? scrolling_move() : worst_move(rooms[i]);
        table_add("%s|%.2f ms|%u", scrolls ? "45x45, scrolling" : rooms[i].name,
                  bench_ms(board, cost.cycles), cost.pixel_bytes);
    }
    table_print();
    table_begin("Awake while waiting for a move", "Image|Awake");
    table_add("%s|%.3g%%", SCREEN_BOARD, awake_percent(SCREEN_BOARD));
    table_add("uno-tilt|%.3g%%", awake_percent("uno-tilt"));
    table_print();
    print_rolling();
}
