/* The waits in the largest mazes with three keys, where each key costs floods of its own. */
#include "tests/bench/bench.h"
#include "tests/bench/figures.h"
#include "tests/bench/table.h"
#include "tests/support/packed.h"
#include "tests/support/reference.h"

#include <string.h>

constexpr int TIMEOUT_MS = 10'000;
constexpr int NUMBERS = 12; /* of each kind */

struct waits {
    double picture_ms, resumed_ms, ready_ms, hint_ms;
};

static double ms_since(const struct toy *toy, uint64_t start)
{
    return bench_ms(toy_board(toy), toy_now(toy) - start);
}

static bool has_sent_all(struct toy *toy, [[maybe_unused]] void *data)
{
    return toy_unsent(toy) == 0;
}

/* Returns when the line's last byte set off. */
static uint64_t send_line(struct toy *toy, const char *line)
{
    g_string_truncate(toy_output(toy), 0);
    toy_send(toy, line);
    toy_send(toy, "\n");
    assert_true(toy_step_until(toy, has_sent_all, nullptr, TIMEOUT_MS));
    return toy_now(toy);
}

static void keep_most(double *most, double ms)
{
    *most = MAX(*most, ms);
}

/* The toy must be in a menu, so that the first walls it draws are this maze's. */
static void add_maze(struct waits *worst, struct toy *toy, const char *command)
{
    g_autoptr(ToySnapshot) in_a_menu = toy_save(toy);
    bool has_three_keys = strstr(drive_ok(toy, "%s", command), " keys=3") != nullptr;
    toy_restore(toy, in_a_menu);
    if (!has_three_keys) {
        return; /* a scatter without a route */
    }
    uint64_t start = send_line(toy, command);
    uint64_t cycles = 0;
    assert_true(toy_run_to(toy, toy_symbol(toy, "view_walls"), TIMEOUT_MS));
    assert_true(toy_time_call(toy, toy_symbol(toy, "display_show"), TIMEOUT_MS, &cycles));
    keep_most(&worst->picture_ms, ms_since(toy, start));
    assert_true(toy_await(toy, "maze ", TIMEOUT_MS));
    keep_most(&worst->ready_ms, ms_since(toy, start));
    toy_await_reply(toy);

    start = send_line(toy, "hint");
    assert_true(toy_await(toy, "\nok", TIMEOUT_MS));
    keep_most(&worst->hint_ms, ms_since(toy, start));
    keep_most(&worst->resumed_ms, bench_ms(toy_board(toy), measure_first_picture(toy)));
    rig_check(toy);
    toy_restore(toy, in_a_menu);
}

/* Takes the floor tile of the highest or the lowest distance out of the flood. */
static struct tile take_tile(const struct grid *grid, struct reference_flood *flood, int sign)
{
    int best = INT_MIN;
    struct tile taken = {0, 0};
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            int distance = flood->distance[y][x];
            if (distance > 0 && sign * distance > best && grid->tiles[y][x] == GRID_FLOOR &&
                !spot_equal((struct spot){x, y}, grid->start)) {
                best = sign * distance;
                taken = (struct tile){(uint8_t)x, (uint8_t)y};
            }
        }
    }
    flood->distance[taken.y][taken.x] = REFERENCE_NO_ROUTE;
    return taken;
}

/* With the keys beside the exit, whose flood the shape was made to slow, and then as far from the
 * start as can be. */
static void add_level(struct waits *worst, const struct board *board, const struct grid *grid)
{
    static struct reference_flood flood;
    if (reference_shortest(grid) == REFERENCE_NO_ROUTE) {
        return;
    }
    for (int sign = -1; sign <= 1; sign += 2) {
        (sign < 0 ? reference_breadth_first : reference_from_start)(grid, &flood);
        g_autoptr(MazeFile) file = drive_level_file(grid);
        for (file->key_count = 0; file->key_count < READER_MAX_KEYS; file->key_count++) {
            file->keys[file->key_count] = take_tile(grid, &flood, sign);
        }
        g_autoptr(GPtrArray) levels = g_ptr_array_new();
        g_ptr_array_add(levels, file);
        struct toy *toy = rig_boot((struct toy_config){.board = board->name, .levels = levels});
        g_autofree char *command = g_strdup_printf("level %u", drive_level_count(toy));
        add_maze(worst, toy, command);
        rig_finish(toy);
    }
}

static struct waits in_levels(const struct board *board)
{
    static struct grid grid;
    struct waits worst = {};
    for (int shape = 0; shape_name(shape) != nullptr; shape++) {
        add_level(&worst, board, shape_for_flash(shape_name(shape), board));
    }
    g_autoptr(MazeFile) slow = reader_read_file(BENCH_SLOW_FLOOD, nullptr, nullptr);
    packed_to_grid(&slow->maze, &grid);
    add_level(&worst, board, &grid);
    assert_true(worst.hint_ms > 0);
    return worst;
}

static struct waits in_generated(const struct board *board)
{
    static const char *const kinds[] = {"perfect", "loops", "scatter"};
    struct waits worst = {};
    struct toy *toy = rig_boot((struct toy_config){.board = board->name});
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        for (int number = 1; number <= NUMBERS; number++) {
            g_autofree char *command = g_strdup_printf("new %u %u %d %s keys", board->ram_maze_side,
                                                       board->ram_maze_side, number, kinds[kind]);
            add_maze(&worst, toy, command);
        }
    }
    rig_finish(toy);
    assert_true(worst.hint_ms > 0);
    return worst;
}

static void add_row(const char *source, unsigned side, struct waits waits)
{
    table_add("%s, %ux%u|%.1f|%.1f|%.1f|%.1f", source, side, side, waits.picture_ms,
              waits.resumed_ms, waits.ready_ms, waits.hint_ms);
}

void bench_keys(const struct board *board)
{
    struct waits level = in_levels(board);
    struct waits generated = in_generated(board);
    table_begin("Three keys in the largest mazes: the worst case",
                "Maze (ms)|Picture|Picture at power-up|Takes moves|Hint");
    add_row("a level", board->flash_maze_side, level);
    add_row("generated", board->ram_maze_side, generated);
    table_print();
}

void bench_keys_figures(const struct board *board)
{
    struct waits level = in_levels(board);
    struct waits generated = in_generated(board);
    figures_add((struct job){"three keys, picture", MS, 100, NO_GOAL, "-"},
                MAX(level.picture_ms, generated.picture_ms));
    figures_add((struct job){"three keys, hint", MS, 250, NO_GOAL, "-"},
                MAX(level.hint_ms, generated.hint_ms));
}
