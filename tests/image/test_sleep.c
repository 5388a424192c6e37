/* Going to sleep, and waking. */
#include "tests/image/drive.h"
#include "tests/image/shapes.h"

#include <string.h>

/* The last cycles before power-down, in which a wake-up is easily lost. */
constexpr int SWEPT_CYCLES = 200;
constexpr int WOKEN_MS = 40;

static bool is_lit(const struct toy *toy)
{
    g_autofree char *picture = toy_picture(toy);
    return strchr(picture, '#') != nullptr;
}

static bool is_powered_down(struct toy *toy, [[maybe_unused]] void *data)
{
    return chip_mode(toy_chip(toy)) == CHIP_POWER_DOWN;
}

static void a_running_watch_is_not_idle_and_a_paused_one_is(void **state)
{
    const struct board *board = *state;
    struct toy *toy = drive_boot_into(board->name, shape_for_flash("serpentine", board));
    toy_run_ms(toy, DRIVE_SAVED_MS);
    drive_power_cycle(toy); /* or the console would count as in use */
    drive_pause(toy);
    drive_taps(toy, "EEEA");
    toy_run_ms(toy, 2 * DRIVE_ASLEEP_MS);
    assert_true(is_lit(toy));

    drive_taps(toy, "A");
    toy_run_ms(toy, DRIVE_ASLEEP_MS);
    assert_false(is_lit(toy));
    assert_true(is_powered_down(toy, nullptr));
    rig_finish(toy);
}

static void every_button_wakes_the_toy_without_moving_the_player(void **state)
{
    struct toy *toy = drive_boot(state);
    drive_taps(toy, "AAES");
    toy_run_ms(toy, DRIVE_ASLEEP_MS);
    g_autoptr(ToySnapshot) asleep = toy_save(toy);
    for (int button = 0; button < BOARD_BUTTON_COUNT; button++) {
        toy_restore(toy, asleep);
        assert_true(is_powered_down(toy, nullptr));
        if (toy_board(toy)->buttons[button].port != 0) { /* a stick cannot wake it */
            toy_set_chatter(toy, 10);
            toy_hold(toy, (enum board_button)button, 1000);
            assert_true(is_lit(toy));
            rig_assert_contains(drive_ok(toy, "status"),
                                "x=2 y=2 steps=2 par=14 state=playing level=1\n");
        }
    }
    rig_finish(toy);
}

static void a_button_that_is_stuck_does_not_keep_the_toy_awake(void **state)
{
    struct toy *toy = drive_boot(state);
    drive_taps(toy, "AA");
    toy_set_button(toy, BOARD_BUTTON_LEFT, true);
    toy_run_ms(toy, DRIVE_ASLEEP_MS);
    assert_true(is_powered_down(toy, nullptr));
    rig_finish(toy);
}

static bool note_cycle(struct toy *toy, void *last_awake)
{
    if (chip_mode(toy_chip(toy)) == CHIP_RUNNING) {
        *(uint64_t *)last_awake = toy_now(toy);
    }
    return false;
}

static void run_to_just_before_power_down(struct toy *toy)
{
    toy_run_ms(toy, DRIVE_ASLEEP_MS - 2000);
    g_autoptr(ToySnapshot) awake = toy_save(toy);
    uint64_t last_awake = 0;
    toy_set_brake(toy, note_cycle, &last_awake);
    assert_true(toy_run_until(toy, is_powered_down, nullptr, 2000));
    toy_set_brake(toy, nullptr, nullptr);
    toy_restore(toy, awake);
    toy_run_cycles(toy, last_awake - SWEPT_CYCLES - toy_now(toy));
}

static void a_press_or_a_line_at_the_moment_of_power_down_is_not_missed(void **state)
{
    struct toy *toy = drive_boot(state);
    run_to_just_before_power_down(toy);
    for (bool last = false; !last; toy_run_cycles(toy, 1)) {
        last = is_powered_down(toy, nullptr);
        g_autoptr(ToySnapshot) moment = toy_save(toy);
        toy_set_button(toy, BOARD_BUTTON_B, true);
        toy_run_ms(toy, WOKEN_MS);
        assert_true(is_lit(toy));
        rig_check(toy);

        toy_restore(toy, moment);
        toy_send(toy, "\n");
        toy_run_ms(toy, WOKEN_MS);
        assert_true(is_lit(toy));
        rig_check(toy);
        toy_restore(toy, moment);
    }
    rig_finish(toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_running_watch_is_not_idle_and_a_paused_one_is),
        cmocka_unit_test(every_button_wakes_the_toy_without_moving_the_player),
        cmocka_unit_test(a_button_that_is_stuck_does_not_keep_the_toy_awake),
        cmocka_unit_test(a_press_or_a_line_at_the_moment_of_power_down_is_not_missed),
    };
    return drive_on_every_board(tests, G_N_ELEMENTS(tests));
}
