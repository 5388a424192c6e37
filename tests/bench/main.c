/* `make bench`: exact cycles of the shipping image. The environment names the BOARD, the PARTS to
 * run and a folder of MAZES. */
#include "tests/bench/bench.h"
#include "tests/bench/figures.h"
#include "tools/files.h"

#include <stdio.h>

constexpr int MISSED_STATUS = 1;
constexpr int USAGE_STATUS = 2;

static const struct part {
    const char *name;
    void (*run)(const struct board *board);
} parts[] = {
    {"headline", bench_headline}, {"solvers", bench_solvers},   {"generator", bench_generator},
    {"frames", bench_frames},     {"commands", bench_commands}, {"latency", bench_latency},
    {"waiting", bench_waiting},   {"memory", bench_memory},     {"simulator", bench_simulator},
    {"panel", bench_panel},       {"keys", bench_keys},         {"oled", bench_oled},
};

double bench_ms(const struct board *board, uint64_t cycles)
{
    return 1000.0 * (double)cycles / board->clock_hz;
}

struct toy *bench_boot_largest(const struct board *board, const char *shape)
{
    return drive_boot_into(board->name, shape_for_flash(shape, board));
}

/* It comes from changing an H-tree at random, and keeping each change that made the flood slower.
 */
struct toy *bench_boot_slow_flood(const struct board *board)
{
    g_autoptr(MazeFile) maze = reader_read_file(BENCH_SLOW_FLOOD, nullptr, nullptr);
    assert_non_null(maze);
    return drive_boot_into_file(board->name, maze);
}

static bool is_part(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (g_str_equal(name, parts[i].name)) {
            return true;
        }
    }
    g_autofree char *shown = files_printable(name);
    fprintf(stderr, "bench: there is no part \"%s\". PARTS are:", shown);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        fprintf(stderr, " %s", parts[i].name);
    }
    fputc('\n', stderr);
    return false;
}

static const char *setting(const char *name, const char *otherwise)
{
    const char *value = g_getenv(name);
    return value != nullptr && *value != '\0' ? value : otherwise;
}

int main(void)
{
    g_setenv("CMOCKA_TEST_ABORT", "1", TRUE); /* or a failure outside a test prints no message */
    g_autoptr(GError) error = nullptr;
    const struct board *board = boards_find(setting("BOARD", BOARDS_DEFAULT), &error);
    if (board == nullptr) {
        fprintf(stderr, "bench: %s\n", error->message);
        return USAGE_STATUS;
    }
    if (!board->has_console || !g_str_equal(board->display, BOARDS_DEFAULT_DISPLAY)) {
        fputs(
            "bench: BOARD needs the console and the default display; the headline has the others\n",
            stderr);
        return USAGE_STATUS;
    }
    g_auto(GStrv) chosen = g_strsplit_set(setting("PARTS", ""), " ,", 0);
    for (char **name = chosen; *name != nullptr; name++) {
        if (**name != '\0' && !is_part(*name)) {
            return USAGE_STATUS;
        }
    }

    printf("%s, %s at %u MHz\n\n", board->name, board->mcu, board->clock_hz / 1000000);
    const char *folder = setting("MAZES", nullptr);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (*chosen == nullptr || g_strv_contains((const char *const *)chosen, parts[i].name)) {
            parts[i].run(board);
        }
        /* The user's mazes follow the headline. */
        if (i == 0 && folder != nullptr && !bench_folder(board, folder)) {
            return USAGE_STATUS;
        }
    }
    /* The figures are for the Uno's limits, solvers and buttons. */
    return g_str_equal(board->name, BOARDS_DEFAULT) && !figures_report() ? MISSED_STATUS : 0;
}
