/* The simulator's own speed. These are the only figures that depend on the host. */
#include "tests/bench/bench.h"
#include "tests/bench/table.h"

#include <time.h>

constexpr clock_t HOST_CLOCKS = CLOCKS_PER_SEC / 2; /* for each figure */

static void generate_a_maze(struct toy *toy)
{
    drive_ok(toy, "new 45 45 1 loops");
}

static void make_two_moves(struct toy *toy)
{
    drive_taps(toy, "SN");
    toy_run_ms(toy, 500);
}

static void add_speed(const struct board *board, const char *name, void (*work)(struct toy *toy))
{
    struct toy *toy = rig_boot((struct toy_config){.board = board->name});
    drive_ok(toy, "level 1");
    clock_t start = clock();
    while (clock() - start < HOST_CLOCKS) {
        work(toy);
    }
    double host_ms = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    struct chip_cycles cycles = chip_cycles(toy_chip(toy));
    table_add("%s|%.1f%%|%.0fx", name, 100.0 * (double)cycles.awake / (double)cycles.total,
              bench_ms(board, cycles.total) / host_ms);
    rig_finish(toy);
}

void bench_simulator(const struct board *board)
{
    table_begin("The simulator, on one core of the host", "Load|Chip awake|Times real time");
    add_speed(board, "generating mazes", generate_a_maze);
    add_speed(board, "3 moves a second", make_two_moves);
    table_print();
}
