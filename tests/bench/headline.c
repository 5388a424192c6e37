/* Our figures beside those of the best public peers, on an ATmega328P at 16 MHz. */
#include "tests/bench/bench.h"
#include "tests/bench/figures.h"
#include "tests/bench/table.h"

constexpr int QUICK_STRIDE = 397;
constexpr int LARGEST_SIDE = 65;

static void add_textbook(const struct board *board)
{
    struct toy *toy = rig_boot((struct toy_config){.board = board->name});
    drive_ok(toy, "level 1");
    struct solver_cycles cycles = bench_solve(toy);
    figures_add((struct job){"stack search, textbook", CYCLES, 3000, 1600, "6,360 tutorial solver"},
                (double)cycles.stack);
    figures_add(
        (struct job){"shortest route, textbook", CYCLES, 4700, 2400, "18,995 LED game's A*"},
        (double)cycles.shortest);
    rig_finish(toy);
}

static void add_display(const struct board *board)
{
    static const char never_sleeps[] = "100% in four of five";
    struct toy *toy = bench_boot_largest(board, "perfect");
    drive_taps(toy, "E");
    figures_add((struct job){"awake, 1 module", PERCENT, 0.5, 0.2, never_sleeps},
                measure_awake_percent(toy));
    drive_use_display(toy, (struct display_layout){{MAX7219_FOUR}});
    figures_add((struct job){"awake, 4 modules", PERCENT, 0.5, 0.2, never_sleeps},
                measure_awake_percent(toy));

    uint64_t slowest = 0;
    for (unsigned wiring = 0; wiring < MAX7219_WIRINGS; wiring++) {
        drive_ok(toy, "set wiring %u", wiring);
        uint64_t cycles = measure_call(toy, nullptr, "display_show");
        slowest = MAX(slowest, cycles);
        if (wiring == 0) {
            figures_add(
                (struct job){"frame out, 4 FC-16 modules", CYCLES, 3900, 1700, "7,892 MD_MAX72XX"},
                (double)cycles);
        }
    }
    figures_add((struct job){"frame out, slowest wiring", CYCLES, 3900, 1700, "-"},
                (double)slowest);
    rig_finish(toy);
}

void bench_headline(const struct board *board)
{
    figures_begin("Against the peers");
    add_textbook(board);
    add_display(board);
    figures_add((struct job){"button to LEDs, worst", MS, 1, 0.3, "30 ms secret-maze"},
                bench_ms(board, bench_worst_latency(board, QUICK_STRIDE)));

    /* These fill the board's limit, which must not shrink. */
    assert_true(board->flash_maze_side >= LARGEST_SIDE);
    struct solver_cycles worst = bench_worst_solvers(board);
    figures_add((struct job){"stack search, worst maze", MS, 50, NO_GOAL, "-"},
                bench_ms(board, worst.stack));
    figures_add((struct job){"shortest route, worst maze", MS, 50, NO_GOAL, "-"},
                bench_ms(board, worst.shortest));
    figures_add((struct job){"generator, worst maze", MS, 50, NO_GOAL, "-"},
                bench_ms(board, bench_worst_generator(board)));
    figures_add((struct job){"first picture, worst", MS, 100, NO_GOAL, "-"},
                bench_ms(board, bench_worst_first_picture(board)));
    bench_keys_figures(board);
    bench_panel_figures();
    bench_oled_figures();
    bench_driver_figures();
    table_print();
}
