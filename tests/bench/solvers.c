/* Both solvers, hints and the generator, on mazes that the benchmark makes. */
#include "tests/bench/bench.h"
#include "tests/bench/table.h"

constexpr int GENERATOR_NUMBERS = 8;

static const char *const kinds[] = {"perfect", "loops", "scatter"};

struct size {
    uint8_t width, height;
};

static const struct size strip = {MAZE_STRIP_WIDTH, MAZE_STRIP_HEIGHT};

struct solver_cycles bench_solve(struct toy *toy)
{
    return (struct solver_cycles){measure_call(toy, "solve", "dfs_solve"),
                                  measure_call(toy, "shortest", "flood_solve")};
}

struct solver_cycles bench_worst_solvers(const struct board *board)
{
    struct toy *toy = bench_boot_slow_flood(board);
    struct solver_cycles worst = bench_solve(toy);
    rig_finish(toy);
    for (int shape = 0; shape_name(shape) != nullptr; shape++) {
        toy = bench_boot_largest(board, shape_name(shape));
        struct solver_cycles cycles = bench_solve(toy);
        worst.stack = MAX(worst.stack, cycles.stack);
        worst.shortest = MAX(worst.shortest, cycles.shortest);
        rig_finish(toy);
    }
    return worst;
}

static void add_cycles(uint64_t cycles, int tiles)
{
    table_count(cycles);
    table_extend(" (%.0f)", (double)cycles / tiles);
}

static const struct {
    const char *title, *command, *function;
} jobs[] = {
    {"Stack search: cycles, and per tile", "solve", "dfs_solve"},
    {"Shortest route: cycles, and per tile", "shortest", "flood_solve"},
    {"A hint at the start: cycles, and per tile", "hint", "play_hint"},
};

void bench_solvers(const struct board *board)
{
    const struct size sizes[] = {
        {8, 8}, {17, 17}, {33, 33}, strip, {board->flash_maze_side, board->flash_maze_side}};
    g_autofree char *headings = g_strdup_printf("Maze|8x8|17x17|33x33|76x21|%ux%u|ms",
                                                board->flash_maze_side, board->flash_maze_side);
    for (size_t job = 0; job < G_N_ELEMENTS(jobs); job++) {
        table_begin(jobs[job].title, headings);
        for (int shape = 0; shape_name(shape) != nullptr; shape++) {
            uint64_t cycles = 0;
            table_add("%s", shape_name(shape));
            for (const struct size *size = sizes; size != sizes + G_N_ELEMENTS(sizes); size++) {
                const struct grid *grid =
                    shape_make(shape_name(shape), size->width, size->height, board);
                struct toy *toy = drive_boot_into(board->name, grid);
                cycles = measure_call(toy, jobs[job].command, jobs[job].function);
                add_cycles(cycles, grid->width * grid->height);
                rig_finish(toy);
            }
            table_add("%.1f", bench_ms(board, cycles));
        }
        table_print();
    }
}

static uint64_t slowest_generator(struct toy *toy, const char *kind, struct size size)
{
    uint64_t slowest = 0;
    for (unsigned number = 1; number <= GENERATOR_NUMBERS; number++) {
        g_autofree char *command =
            g_strdup_printf("new %u %u %u %s", size.width, size.height, number, kind);
        uint64_t cycles = measure_generator(toy, command);
        slowest = MAX(slowest, cycles);
    }
    return slowest;
}

uint64_t bench_worst_generator(const struct board *board)
{
    struct toy *toy = rig_boot((struct toy_config){.board = board->name});
    /* A maze with loops is a perfect one first. */
    uint64_t cycles =
        slowest_generator(toy, "loops", (struct size){board->ram_maze_side, board->ram_maze_side});
    rig_finish(toy);
    return cycles;
}

void bench_generator(const struct board *board)
{
    const struct size sizes[] = {
        {8, 8}, {17, 17}, {33, 33}, strip, {board->ram_maze_side, board->ram_maze_side}};
    struct toy *toy = rig_boot((struct toy_config){.board = board->name});
    table_begin("Generator: cycles, and per tile", "Size|perfect|ms|loops|ms|scatter|ms");
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        table_add("%ux%u", sizes[i].width, sizes[i].height);
        for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
            uint64_t cycles = slowest_generator(toy, kinds[kind], sizes[i]);
            add_cycles(cycles, sizes[i].width * sizes[i].height);
            table_add("%.1f", bench_ms(board, cycles));
        }
    }
    table_print();
    rig_finish(toy);
}
