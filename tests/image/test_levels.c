/* Whole games on each board: the built-in levels, generated mazes, undo and hints. */
#include "maze/generate.h"
#include "tests/image/answers.h"
#include "tests/image/shapes.h"
#include "tests/support/packed.h"

#include <string.h>

constexpr int LEAST_LEVELS = 20;
constexpr int LEAST_UNDO = 256;
constexpr int ENDING_MS = 2500;
constexpr int RESULT_MS = 1500; /* from the winning move until its result is showing */

static struct grid grid;
static char route[GRID_MAX_TILES];

static void every_level_is_won_in_par_by_the_buttons_alone(void **state)
{
    struct toy *toy = drive_boot(state);
    unsigned count = drive_level_count(toy);
    g_autoptr(GString) scores = g_string_new("^");
    assert_true(count >= LEAST_LEVELS);

    drive_taps(toy, "AA");
    for (unsigned level = 1; level <= count; level++) {
        const char *moves = drive_level_route(toy, level);
        drive_taps(toy, moves);
        toy_run_ms(toy, RESULT_MS);
        if (level == count || drive_level_set(toy, level) != drive_level_set(toy, level + 1)) {
            toy_run_ms(toy, ENDING_MS);
            drive_taps(toy, "A"); /* past the cup */
        }
        drive_taps(toy, "A");
        g_string_append_printf(scores, "%u .* best=%zu stars=3\n", level, strlen(moves));
    }

    drive_power_cycle(toy);
    const char *reply = drive_ok(toy, "scores");
    if (!g_regex_match_simple(scores->str, reply, 0, 0)) {
        fail_msg("expected:\n%s\nactual:\n%s", scores->str, reply);
    }
    rig_finish(toy);
}

static void check_generated(struct toy *toy, struct recipe recipe)
{
    static const char *const kinds[] = {"perfect", "loops", "scatter"};
    struct maze_file made;
    uint8_t memory[GENERATE_BYTES(READER_MAX_SIDE, READER_MAX_SIDE)];
    generate(&recipe, &made.maze, made.floor, made.exits, memory);
    packed_to_grid(&made.maze, &grid);
    drive_ok(toy, "new %u %u %u %s", recipe.width, recipe.height, recipe.number,
             kinds[recipe.kind]);
    drive_assert_maze(toy, &grid, grid.start);
}

/* The host's `int` has 32 bits and the chip's 16, so they would not share a mistake. */
static void a_number_gives_the_same_maze_as_on_the_host(void **state)
{
    struct toy *toy = drive_boot(state);
    uint8_t side = toy_board(toy)->ram_maze_side;
    for (unsigned kind = 0; kind < MAZE_KIND_COUNT; kind++) {
        check_generated(toy, (struct recipe){1, 5, 5, (uint8_t)kind});
        check_generated(toy, (struct recipe){32768, 16, 8, (uint8_t)kind});
        check_generated(toy, (struct recipe){65535, 76, 21, (uint8_t)kind});
        check_generated(toy, (struct recipe){2027, side, side, (uint8_t)kind});
    }
    rig_finish(toy);
}

static void the_last_256_moves_can_be_undone(void **state)
{
    const struct board *board = *state;
    grid = *shape_make("serpentine", 33, 33, board);
    struct toy *toy = drive_boot_into(board->name, &grid);
    reference_shortest_route(&grid, grid.start, route);
    int kept = MIN((int)strlen(route) - 1 - LEAST_UNDO, 20);
    assert_true(kept > 0);
    route[kept + LEAST_UNDO] = '\0';

    drive_type_moves(toy, route);
    for (int undone = 0; undone < LEAST_UNDO; undone++) {
        drive_taps(toy, "B");
    }
    struct spot expected = grid.start;
    for (int index = 0; index < kept; index++) {
        expected = spot_step(expected, route[index]);
    }
    struct status status = drive_status(toy);
    assert_int_equal(status.steps, kept);
    assert_true(spot_equal(status.player, expected));
    rig_finish(toy);
}

/* Chance in the menu comes from when the buttons are pressed. */
static void boots_that_differ_only_in_press_time_offer_different_mazes(void **state)
{
    struct toy *toy = drive_boot(state);
    g_autoptr(ToySnapshot) booted = toy_save(toy);
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (unsigned boot = 0; boot < 20; boot++) {
        toy_restore(toy, booted);
        toy_run_ms(toy, 500 + 37 * boot);
        drive_taps(toy, "EAA");
        g_hash_table_add(numbers, g_strdup(drive_ok(toy, "show")));
        rig_assert_contains(drive_ok(toy, "status"), " number=");
    }
    assert_int_equal(g_hash_table_size(numbers), 20);
    rig_finish(toy);
}

static void boots_that_are_exactly_alike_offer_different_mazes(void **state)
{
    struct toy *toy = drive_boot(state);
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (unsigned boot = 0; boot < 20; boot++) {
        drive_power_cycle(toy);
        g_hash_table_add(numbers, g_strdup(strstr(drive_ok(toy, "new 9 9"), "number=")));
        toy_run_ms(toy, 300);
    }
    assert_int_equal(g_hash_table_size(numbers), 20);
    rig_finish(toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_is_won_in_par_by_the_buttons_alone),
        cmocka_unit_test(a_number_gives_the_same_maze_as_on_the_host),
        cmocka_unit_test(the_last_256_moves_can_be_undone),
        cmocka_unit_test(boots_that_differ_only_in_press_time_offer_different_mazes),
        cmocka_unit_test(boots_that_are_exactly_alike_offer_different_mazes),
    };
    return drive_on_every_board(tests, G_N_ELEMENTS(tests));
}
