/* Frames, the wait from a button to its frame, sleep between frames, and the first frame. */
#include "tests/bench/bench.h"
#include "tests/bench/table.h"

#include <string.h>

constexpr int FINE_STRIDE = 47;
constexpr int SLOWEST_WIRING = 5; /* turned and mirrored */

static const struct display {
    const char *name;
    struct display_layout layout;
} displays[] = {
    {"8x8", {{MAX7219_ONE}}},
    {"32x8", {{MAX7219_FOUR}}},
    {"16x16", {{MAX7219_SQUARE}}},
};

static const struct display *const displays_end = displays + G_N_ELEMENTS(displays);

void bench_frames(const struct board *board)
{
    struct toy *toy = bench_boot_largest(board, "perfect");
    drive_taps(toy, "E");
    table_begin("Frames: drawing the maze, and sending it by each wiring",
                "Display (cycles)|Draw|0|1|2|3|4|5|6|7");
    for (const struct display *display = displays; display != displays_end; display++) {
        drive_use_display(toy, display->layout);
        table_add("%s", display->name);
        table_count(measure_call(toy, nullptr, "view_walls"));
        for (unsigned wiring = 0; wiring < MAX7219_WIRINGS; wiring++) {
            drive_ok(toy, "set wiring %u", wiring);
            table_count(measure_call(toy, nullptr, "display_show"));
        }
    }
    table_print();
    rig_finish(toy);
}

enum scene {
    SCENE_PLAIN,
    SCENE_MANY_EXITS,
    SCENE_BOTTOM_EXIT,
    SCENE_HINT,
    SCENE_RACE,
    SCENE_COUNT
};

/* The player stands near the end of a large room, with any exits in view. */
static struct toy *boot_scene(const struct board *board, enum scene scene)
{
    struct grid *room = shape_for_flash("open room", board);
    room->start = (struct spot){room->width - MAZE_MAX_EXITS, room->height - 3};
    if (scene == SCENE_RACE) {
        room->start.x = 0; /* or the rival would have won too soon */
    } else if (scene == SCENE_BOTTOM_EXIT) {
        grid_exit_bottom(room);
    } else if (scene == SCENE_MANY_EXITS) {
        memset(&room->tiles[room->height - 1][room->start.x], GRID_EXIT, MAZE_MAX_EXITS);
    }
    struct toy *toy = drive_boot_into(board->name, room);
    if (scene == SCENE_RACE) {
        drive_pause(toy);
        drive_taps(toy, "EEEEAEA"
                        "EEEA"
                        "EESWW"
                        "AA"); /* quit, Race, fast, this level */
        rig_assert_contains(drive_ok(toy, "status"), "rival=");
    }
    return toy;
}

static uint64_t latency(struct toy *toy, enum scene scene, struct display_layout layout,
                        uint8_t wiring, unsigned stride)
{
    layout.choices[MAX7219_WIRING] = wiring;
    drive_use_display(toy, layout);
    return measure_latency(toy, scene == SCENE_HINT ? "A" : "", stride);
}

uint64_t bench_worst_latency(const struct board *board, unsigned stride)
{
    uint64_t worst = 0;
    for (enum scene scene = 0; scene < SCENE_COUNT; scene++) {
        struct toy *toy = boot_scene(board, scene);
        for (const struct display *display = displays; display != displays_end; display++) {
            if (display->layout.choices[MAX7219_SHAPE] != MAX7219_ONE) {
                uint64_t cycles = latency(toy, scene, display->layout, SLOWEST_WIRING, stride);
                worst = MAX(worst, cycles);
            }
        }
        rig_finish(toy);
    }
    return worst;
}

void bench_latency(const struct board *board)
{
    static const char *const names[SCENE_COUNT] = {"one exit", "16 exits", "last row is exit",
                                                   "a hint is showing", "a race"};
    table_begin("Direction button to LEDs: the worst case, during a save",
                "Maze (ms)|8x8|8x8 turned|32x8|32x8 turned|16x16|16x16 turned");
    for (enum scene scene = 0; scene < SCENE_COUNT; scene++) {
        struct toy *toy = boot_scene(board, scene);
        table_add("%s", names[scene]);
        for (const struct display *display = displays; display != displays_end; display++) {
            table_add("%.3f",
                      bench_ms(board, latency(toy, scene, display->layout, 0, FINE_STRIDE)));
            table_add("%.3f", bench_ms(board, latency(toy, scene, display->layout, SLOWEST_WIRING,
                                                      FINE_STRIDE)));
        }
        rig_finish(toy);
    }
    table_print();
}

/* Measures, and finishes with the toy. */
static uint64_t first_picture(struct toy *toy)
{
    uint64_t cycles = measure_first_picture(toy);
    rig_finish(toy);
    return cycles;
}

static uint64_t resume_generated(const struct board *board)
{
    struct toy *toy = rig_boot((struct toy_config){.board = board->name});
    drive_ok(toy, "new %u %u 1 loops", board->ram_maze_side, board->ram_maze_side);
    return first_picture(toy);
}

static uint64_t resume_slowest_level(const struct board *board)
{
    uint64_t slowest = first_picture(bench_boot_slow_flood(board));
    for (int shape = 0; shape_name(shape) != nullptr; shape++) {
        uint64_t cycles = first_picture(bench_boot_largest(board, shape_name(shape)));
        slowest = MAX(slowest, cycles);
    }
    return slowest;
}

uint64_t bench_worst_first_picture(const struct board *board)
{
    uint64_t generated = resume_generated(board);
    uint64_t level = resume_slowest_level(board);
    return MAX(generated, level);
}

void bench_waiting(const struct board *board)
{
    table_begin("CPU awake while it waits for a move", "Display|FC-16|Turned");
    struct toy *toy = bench_boot_largest(board, "perfect");
    drive_taps(toy, "E");
    for (const struct display *display = displays; display != displays_end; display++) {
        drive_use_display(toy, display->layout);
        table_add("%s|%.3f%%", display->name, measure_awake_percent(toy));
        drive_ok(toy, "set wiring %u", SLOWEST_WIRING);
        table_add("%.3f%%", measure_awake_percent(toy));
    }
    table_print();
    rig_finish(toy);

    table_begin("First picture after the application starts", "Into|ms");
    table_add("the menu|%.1f",
              bench_ms(board, first_picture(rig_boot((struct toy_config){.board = board->name}))));
    table_add("the slowest of the largest levels|%.1f",
              bench_ms(board, resume_slowest_level(board)));
    table_add("the largest generated maze|%.1f", bench_ms(board, resume_generated(board)));
    table_print();
}
