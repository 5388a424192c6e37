/* Both solvers on a folder of the user's mazes. */
#include "tests/bench/bench.h"
#include "tests/bench/figures.h"
#include "tests/bench/table.h"
#include "tools/files.h"
#include "tools/pack.h"

#include <stdio.h>

/* The classic contest mazes of micromouseonline/mazefiles, known by their folder and number. */
#define CONTEST_FOLDER "contest"
constexpr int CONTEST_MAZES = 261;

static int compare_cycles(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a;
    uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static uint64_t median_of(GArray *figures)
{
    g_array_sort(figures, compare_cycles);
    const uint64_t *cycles = &g_array_index(figures, uint64_t, 0);
    return (cycles[(figures->len - 1) / 2] + cycles[figures->len / 2]) / 2;
}

static void add_row(const char *solver, GArray *figures)
{
    uint64_t median = median_of(figures);
    table_add("%s", solver);
    table_count(g_array_index(figures, uint64_t, 0));
    table_count(median);
    table_count(g_array_index(figures, uint64_t, figures->len - 1));
}

static void complain(const char *message)
{
    g_autofree char *shown = files_printable(message);
    fprintf(stderr, "bench: %s\n", shown);
}

static void measure_file(const struct board *board, const char *path, GArray *stack,
                         GArray *shortest)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(MazeFile) maze = reader_read_file(path, nullptr, &error);
    if (maze == nullptr || !pack_fits(maze, board, &error)) {
        g_prefix_error(&error, "left out ");
        complain(error->message);
        return;
    }
    struct toy *toy = drive_boot_into_file(board->name, maze);
    struct solver_cycles cycles = bench_solve(toy);
    g_array_append_val(stack, cycles.stack);
    g_array_append_val(shortest, cycles.shortest);
    rig_finish(toy);
}

bool bench_folder(const struct board *board, const char *folder)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(GDir) directory = g_dir_open(folder, 0, &error);
    if (directory == nullptr) {
        complain(error->message);
        return false;
    }
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(uint64_t));
    g_autoptr(GArray) shortest = g_array_new(FALSE, FALSE, sizeof(uint64_t));
    for (const char *file = nullptr; (file = g_dir_read_name(directory)) != nullptr;) {
        g_autofree char *path = g_build_filename(folder, file, nullptr);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
            measure_file(board, path, stack, shortest);
        }
    }
    if (stack->len == 0) {
        complain("MAZES= holds no maze that the board accepts");
        return false;
    }

    g_autofree char *name = g_path_get_basename(folder);
    g_autofree char *shown = files_printable(name);
    g_autofree char *title = g_strdup_printf("The %u mazes in the folder %s", stack->len, shown);
    table_begin(title, "Solver (cycles)|Least|Median|Most");
    add_row("stack search", stack);
    add_row("shortest route", shortest);
    table_print();
    if (g_str_equal(name, CONTEST_FOLDER) && shortest->len == CONTEST_MAZES) {
        figures_begin("The contest mazes against the peers");
        figures_add((struct job){"shortest route, median", CYCLES, 23000, 13000,
                                 "26,725 ukmarsbot-mazerunner"},
                    (double)median_of(shortest));
        table_print();
    }
    return true;
}
