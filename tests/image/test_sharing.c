/* The console, the buttons and the animations at once, and all with one work area. */
#include "tests/image/answers.h"
#include "tests/image/shapes.h"

#include <string.h>

constexpr int MIXED_COMMANDS = 60;

/* Frames come every 128 ms, and a solver may take 50. */
constexpr int LONGEST_GAP_MS = 180;

static void mix_commands(struct toy *toy, const struct grid *grid, uint32_t seed)
{
    struct dice dice = {seed};
    struct spot player = grid->start;
    int stepped = 0;
    print_message("SEED=%u\n", seed);
    for (int count = 0; count < MIXED_COMMANDS; count++) {
        const char *order = reference_orders[dice_roll(&dice, 0, REFERENCE_ORDERS - 1)];
        int operations = dice_roll(&dice, 1, 3);
        char move[] = {"NESW"[dice_roll(&dice, 0, 3)], '\0'};
        switch (dice_roll(&dice, 0, 6)) {
        case 0:
            answers_check_solve(drive_ok(toy, "solve %s", order), grid, order);
            break;
        case 1:
            answers_check_shortest(drive_ok(toy, "shortest"), grid);
            break;
        case 2:
            answers_check_hint(drive_ok(toy, "hint"), grid, player);
            break;
        case 3:
            answers_check_step(drive_ok(toy, "step %d", operations), grid, stepped, operations);
            stepped += operations;
            break;
        case 4:
            drive_refused(toy, "load ####/#..#/#?", "row 3");
            break;
        default:
            drive_taps(toy, move);
            player =
                grid_is_floor(grid, spot_step(player, *move)) ? spot_step(player, *move) : player;
        }
    }
    drive_assert_maze(toy, grid, player);
}

static void solving_stepping_and_hints_stay_right_in_any_order(void **state)
{
    const struct board *board = *state;
    const struct grid *grid = shape_make("loops", 25, 21, board);
    struct toy *toy = drive_boot_into(board->name, grid);
    mix_commands(toy, grid, drive_seed());

    drive_paste(toy, grid, "\n");
    mix_commands(toy, grid, drive_seed() + 1);
    rig_finish(toy);
}

struct frames {
    uint64_t last, longest_gap;
};

static void note_frame(void *data, struct toy *toy)
{
    struct frames *frames = data;
    frames->longest_gap = MAX(frames->longest_gap, toy_now(toy) - frames->last);
    frames->last = toy_now(toy);
}

/* Taps all through the reply, which is returned. */
static const char *tap_during(struct toy *toy, const char *command, const char *letters)
{
    g_string_truncate(toy_output(toy), 0);
    toy_send(toy, command);
    assert_true(toy_await(toy, "\n", 1000));
    drive_taps(toy, letters);
    assert_null(strstr(toy_output(toy)->str, "ok\n"));
    return toy_await_reply(toy);
}

static void long_output_freezes_neither_moves_nor_the_display(void **state)
{
    static char route[GRID_MAX_TILES];
    const struct board *board = *state;
    const struct grid *grid = shape_make("serpentine", 65, 65, board);
    struct toy *toy = drive_boot_into(board->name, grid);
    struct frames frames = {toy_now(toy), 0};
    struct toy_observer observer = {.data = &frames, .latched = note_frame};
    toy_observe(toy, &observer);
    reference_shortest_route(grid, grid->start, route);

    const char taps[] = {route[0], route[0], 'B', route[0], route[0], '\0'};
    answers_check_solve(tap_during(toy, "solve\n", taps), grid, reference_orders[0]);
    answers_check_shortest(tap_during(toy, "shortest\n", taps), grid);
    answers_check_step(tap_during(toy, "step 900\n", taps), grid, 0, 900);
    assert_int_equal(drive_status(toy).steps, 9);
    assert_in_range(frames.longest_gap, 1, toy_cycles_in_ms(toy, LONGEST_GAP_MS));
    rig_finish(toy);
}

static void marking_a_long_route_does_not_hold_up_a_frame(void **state)
{
    const struct board *board = *state;
    struct toy *toy = drive_boot_into(board->name, shape_make("serpentine", 65, 65, board));
    struct frames frames = {toy_now(toy), 0};
    struct toy_observer observer = {.data = &frames, .latched = note_frame};
    toy_observe(toy, &observer);
    for (unsigned after_frame_ms = 0; after_frame_ms < 128; after_frame_ms += 16) {
        for (uint64_t last = frames.last; frames.last == last;) {
            toy_run_ms(toy, 1);
        }
        toy_run_ms(toy, after_frame_ms);
        drive_ok(toy, "shortest");
    }
    assert_in_range(frames.longest_gap, 1, toy_cycles_in_ms(toy, LONGEST_GAP_MS));
    rig_finish(toy);
}

static void a_hint_that_is_asked_for_during_a_reply_spoils_neither(void **state)
{
    const struct board *board = *state;
    const struct grid *grid = shape_make("serpentine", 33, 33, board);
    struct toy *toy = drive_boot_into(board->name, grid);
    toy_run_ms(toy, 3000);
    answers_check_solve(tap_during(toy, "solve\n", "A"), grid, reference_orders[0]);
    assert_true(drive_status(toy).hinted);
    rig_finish(toy);
}

static void watch_and_the_console_do_not_spoil_each_other(void **state)
{
    const struct board *board = *state;
    const struct grid *grid = shape_make("loops", 45, 45, board);
    struct toy *toy = drive_boot_into(board->name, grid);
    drive_pause(toy);
    drive_taps(toy, "EEEANNNN");
    answers_check_shortest(tap_during(toy, "shortest\n", "EEW"), grid);
    answers_check_solve(tap_during(toy, "solve wnes\n", "EWN"), grid, "WNES");
    rig_finish(toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solving_stepping_and_hints_stay_right_in_any_order),
        cmocka_unit_test(long_output_freezes_neither_moves_nor_the_display),
        cmocka_unit_test(marking_a_long_route_does_not_hold_up_a_frame),
        cmocka_unit_test(a_hint_that_is_asked_for_during_a_reply_spoils_neither),
        cmocka_unit_test(watch_and_the_console_do_not_spoil_each_other),
    };
    return drive_on_every_board(tests, G_N_ELEMENTS(tests));
}
