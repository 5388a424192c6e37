/* WS2812 panels, on the Uno whatever the board. The peers' figures are calculated from their
 * designs. */
#include "tests/image/panel.h"
#include "tests/bench/bench.h"
#include "tests/bench/figures.h"
#include "tests/bench/table.h"

constexpr int STRIDE = 3989;

/* Longer than from one step of a scrolling label or of the pan to the next. */
constexpr int SWEEP_MS = 70;

static const char *const shapes[WS2812_SHAPES] = {"8x8", "16x16", "32x8"};

static struct toy *boot(enum ws2812_shape shape)
{
    struct toy *toy = rig_boot((struct toy_config){.board = PANEL_BOARD});
    drive_use_display(toy, panel_slowest(shape));
    return toy;
}

static double latency_ms(struct toy *toy, uint64_t sweep_ms)
{
    return bench_ms(toy_board(toy), panel_worst_latency(toy, BOARD_BUTTON_RIGHT, sweep_ms, STRIDE));
}

/* In a menu whose label scrolls, in the largest level while it pans, and just after a move there.
 */
static double worst_latency_ms(struct toy *toy)
{
    toy_run_ms(toy, 1000);
    double in_menu = latency_ms(toy, SWEEP_MS);
    drive_ok(toy, DRIVE_CITADEL);
    toy_run_ms(toy, 1000);
    double panning = latency_ms(toy, SWEEP_MS);
    drive_taps(toy, "E");
    double playing = latency_ms(toy, SWEEP_MS);
    return MAX(in_menu, MAX(panning, playing));
}

/* Every exit costs time, in view or not. */
static double latency_with_most_exits_ms(enum ws2812_shape shape)
{
    const struct board *board = boards_find(PANEL_BOARD, nullptr);
    struct grid *room = shape_make("open room", board->flash_maze_side, 21, board);
    grid_exit_bottom(room);
    struct toy *toy = drive_boot_into(PANEL_BOARD, room);
    drive_use_display(toy, panel_slowest(shape));
    drive_taps(toy, "E");
    double ms = latency_ms(toy, SWEEP_MS);
    rig_finish(toy);
    return ms;
}

/* The paste is checked tile by tile, and ends the benchmark if a byte of it is lost. */
static int frames_in_a_paste(struct toy *toy)
{
    return panel_paste_among_frames(toy, shape_for_ram("loops", toy_board(toy)), BOARD_BUTTON_UP);
}

void bench_panel_figures(void)
{
    struct toy *toy = boot(WS2812_8X8);
    figures_add((struct job){"WS2812 8x8, button to LEDs", MS, 4, NO_GOAL, "-"},
                worst_latency_ms(toy));
    rig_finish(toy);

    toy = boot(WS2812_16X16);
    figures_add((struct job){"WS2812 16x16, button to LEDs", MS, 12, NO_GOAL, "-"},
                worst_latency_ms(toy));
    figures_add((struct job){"WS2812 16x16, awake", PERCENT, 0.5, 0.2, "-"},
                measure_awake_percent(toy));
    assert_true(frames_in_a_paste(toy) > 0);
    rig_finish(toy);
}

void bench_panel([[maybe_unused]] const struct board *board)
{
    table_begin("WS2812 panels", "Panel|Button to LEDs|With a row of exits|In Watch|Level 20 takes|"
                                 "Frames in a whole paste|Longest pause on DIN");
    for (int shape = 0; shape < WS2812_SHAPES; shape++) {
        struct toy *toy = boot((enum ws2812_shape)shape);
        table_add("%s|%.1f ms", shapes[shape], worst_latency_ms(toy));
        table_add("%.1f ms", latency_with_most_exits_ms((enum ws2812_shape)shape));
        int milliamps = ws2812_milliamps(toy);
        panel_watch_fast(toy);
        toy_run_ms(toy, 2000);
        table_add("%.1f ms|%d mA", latency_ms(toy, 20), milliamps);
        table_add("%d", frames_in_a_paste(toy));
        table_add("%.1f us", ws2812_longest_gap_ns(toy) / 1000.0);
        rig_finish(toy);
    }
    table_print();
}
