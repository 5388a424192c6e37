/* Playing with the buttons: presses and holds, sounds, hints, pausing, racing and sleep. */
#include "tests/unit/unit.h"

#include "tests/support/reference.h"

constexpr int CELEBRATION_MS = 1500;
constexpr unsigned BEAT_US = 8U * HAL_TICK_MS * 1000; /* each beat draws a frame */

/* On a strip, this maze's row is row 3 of the LEDs, from column 0. */
static void open_long_corridor(void)
{
    rig_use_display(32, 8);
    rig_command("load S.............................E#");
}

static void start_race(const char *pace_keys)
{
    rig_new_toy();
    rig_press("EEE A EE");
    rig_press(pace_keys);
    rig_press("WW A A");
    assert_int_not_equal(game.progress.contest, GAME_NO_CONTEST);
}

TEST(a_direction_acts_at_once_and_lights_the_player)
{
    open_long_corridor();
    for (int x = 1; x < 20; x++) {
        host_set_buttons(HAL_RIGHT, 1);
        rig_wait_ms(1);
        assert_player(x, 0, x);
        assert_true(rig_picture().lit[3][x]);
        rig_hold(HAL_RIGHT, 10 * (uint32_t)x);
    }
}

TEST(a_press_at_any_moment_of_a_frame_shows_without_waiting_for_a_tick)
{
    for (uint32_t delay_us = 1; delay_us < 40; delay_us++) {
        rig_new_toy();
        open_long_corridor();
        uint32_t to_beat_us = BEAT_US - (uint32_t)(host.now_us % BEAT_US);
        host_set_buttons(HAL_RIGHT, to_beat_us + delay_us);
        rig_wait_ms(to_beat_us / 1000 + 2);
        assert_for(delay_us, game.progress.steps == 1 && rig_picture().lit[3][1]);
    }
}

TEST(holding_a_direction_repeats_until_it_is_released)
{
    open_long_corridor();
    rig_hold(HAL_RIGHT, 1500);
    int steps = game.progress.steps;
    assert_in_range(steps, 8, 16);
    rig_wait_ms(1000);
    assert_player(steps, 0, steps);
}

TEST(of_two_held_directions_the_later_repeats)
{
    open_long_corridor();
    host_set_buttons(HAL_UP, 1);
    rig_wait_ms(100);
    rig_hold(HAL_UP | HAL_RIGHT, 1000);
    assert_true(game.progress.steps > 4);
}

TEST(b_undoes_one_move_however_long_it_is_held)
{
    open_long_corridor();
    rig_press("EEE");
    rig_hold(HAL_B, 2000);
    assert_player(2, 0, 2);
    rig_press("BBB");
    assert_player(0, 0, 0);
}

TEST(a_asks_for_a_hint_on_release_and_a_dot_runs_ahead_for_a_while)
{
    struct rig_picture ever;
    struct rig_picture always;
    open_long_corridor();
    host_set_buttons(HAL_A, 1);
    rig_wait_ms(200);
    assert_false(game.progress.marks & PROGRESS_HINTED);
    rig_hold(HAL_A, 1);
    assert_true(game.progress.marks & PROGRESS_HINTED);
    rig_expose(1000, &ever, &always);
    assert_true(ever.lit[3][1] && ever.lit[3][4] && !always.lit[3][1] && !ever.lit[3][20]);
    rig_wait_ms(3000);
    rig_expose(1000, &ever, &always);
    assert_false(ever.lit[3][1]);
}

TEST(a_press_that_skips_the_pan_asks_for_no_hint)
{
    rig_command("level 1");
    rig_press("A");
    assert_false(game.progress.marks & PROGRESS_HINTED);
    rig_press("A");
    assert_true(game.progress.marks & PROGRESS_HINTED);
}

TEST(a_bump_flashes_the_wall_and_sounds_unlike_a_step)
{
    rig_command("load .#S....E/#......./#.......");
    host_set_buttons(HAL_LEFT, 1);
    rig_wait_ms(1);
    uint8_t bump = host.tone;
    assert_false(rig_picture().lit[2][1]);
    rig_hold(0, 300);
    assert_true(rig_picture().lit[2][1]);
    assert_int_equal(host.tone, HAL_SILENCE);
    rig_hold(HAL_RIGHT, 1);
    assert_true(bump != HAL_SILENCE && host.tone != HAL_SILENCE && host.tone != bump);
}

TEST(a_muted_toy_never_sounds)
{
    rig_command("set sound off");
    rig_press("A E A  N A EEEE");
    rig_wait_ms(CELEBRATION_MS);
    assert_int_equal(game.state, GAME_WON);
    assert_int_equal(host.tones_begun, 0);
}

TEST(a_win_is_celebrated_even_while_the_button_stays_down)
{
    open_long_corridor();
    host_set_buttons(HAL_RIGHT, 1);
    while (game.state != GAME_WON) {
        assert_true(host.now_us < 10000000);
        rig_wait_ms(HAL_TICK_MS);
    }
    uint32_t tones = host.tones_begun;
    rig_wait_ms(CELEBRATION_MS);
    assert_true(host.tones_begun > tones + 3);
    assert_matches(rig_label(), "won*steps 30 par 30");
}

TEST(presses_during_the_celebration_do_not_start_the_next_level)
{
    rig_command("level 2");
    rig_press("EEEE AAAAAAAAAA");
    assert_true(game.state == GAME_WON && game.level == RIG_CORRIDOR);
}

static struct tile rival_now(void)
{
    char *end = strstr(rig_command("status"), "rival=") + strlen("rival=");
    uint8_t x = (uint8_t)g_ascii_strtoull(end, &end, 10);
    return (struct tile){x, (uint8_t)g_ascii_strtoull(end + 1, nullptr, 10)};
}

TEST(the_rival_is_the_stack_solver_and_its_win_ends_the_game)
{
    static struct grid grid;
    static struct reference_search search;
    grid_from_text(&grid, rig_textbook);
    reference_depth_first(&grid, "ESWN", &search);
    start_race("");
    rig_press("S");
    for (int index = 1; index < search.operations; index++) {
        struct reference_operation operation = search.trace[index];
        struct tile before = rival_now();
        assert_int_equal(game.state, GAME_PLAYING);
        while (game.progress.rival_operations == index) {
            rig_wait_ms(HAL_TICK_MS);
        }
        assert_for(index,
                   spot_equal(spot_of(operation.push ? rival_now() : before), operation.spot));
    }
    assert_int_equal(game.state, GAME_LOST);
    assert_false(game_move(SOUTH) || game_undo());
}

TEST(the_rival_waits_for_the_first_move_and_wins_sooner_at_each_pace)
{
    uint64_t slower_us = UINT64_MAX;
    for (int pace = 0; pace < GAME_PACES; pace++) {
        start_race(&"NN"[2 - pace]);
        rig_wait_ms(5000);
        assert_true(tile_equal(rival_now(), game.maze.start));
        rig_press("S");
        uint64_t began_us = host.now_us;
        while (game.state == GAME_PLAYING && host.now_us - began_us < 50000000) {
            rig_wait_ms(100);
        }
        assert_matches(rig_command("status"), "*state=lost rival=8,8*");
        assert_for(pace, host.now_us - began_us < slower_us);
        slower_us = (host.now_us - began_us) * 3 / 4;
    }
    rig_use_display(32, 8);
    rig_wait_ms(CELEBRATION_MS);
    assert_matches(rig_label(), "solver won");
    rig_press("A");
    assert_true(game.state == GAME_PLAYING && game.level == 1 && game.progress.contest == 3);
}

TEST(a_race_has_no_hints_and_can_be_won)
{
    start_race("");
    rig_press("S A");
    assert_refused(rig_command("hint"), "race");
    rig_press("SSSEESEESSEEE");
    assert_matches(rig_command("status"), "*state=won stars=3*");
}

TEST(a_pause_stops_the_rival_and_a_power_cut_keeps_its_place)
{
    start_race("N");
    rig_press("S");
    rig_wait_ms(2000);
    rig_press("H");
    struct tile rival = rival_now();
    assert_false(tile_equal(rival, game.maze.start));
    rig_wait_ms(61000);
    rig_power_up(0);
    rig_wait_ms(2000);
    assert_true(tile_equal(rival_now(), rival) && game.progress.contest == 2);
}

TEST(the_rival_waits_after_a_pause_that_ends_in_undo)
{
    start_race("");
    rig_press("S S H E A");
    struct tile rival = rival_now();
    rig_wait_ms(5000);
    assert_player(1, 2, 1);
    assert_true(tile_equal(rival_now(), rival));
}

TEST(watching_the_solver_from_the_pause_menu_marks_the_run)
{
    rig_new_toy();
    rig_press("A A S H EEE A B SSSEESEESSEEE");
    assert_matches(rig_command("scores"), "1 textbook best=14 stars=2 hinted=yes\nok\n");
}

TEST(a_race_that_was_quit_leaves_no_rival_in_the_next_game)
{
    start_race("NN");
    rig_press("S H WW A E A  W A A A");
    assert_string_equal(rig_command("hint"), "hint S\nkey s\nok\n");
    rig_wait_ms(30000);
    assert_int_equal(game.state, GAME_PLAYING);
}

static bool is_dark(void)
{
    return strchr(rig_picture_text(), '#') == nullptr;
}

TEST(after_a_minute_the_toy_powers_down_and_the_waking_press_does_not_move)
{
    rig_press("A A S");
    rig_wait_ms(59000);
    assert_true(!is_dark() && host.powered_down_us == 0);
    rig_wait_ms(61000);
    assert_true(is_dark() && host.powered_down_us > 59000000);
    rig_hold(HAL_DOWN, 1000);
    assert_false(is_dark());
    assert_player(1, 2, 1);
    rig_press("S");
    assert_player(1, 3, 2);
}

/* The host HAL aborts if the buzzer is on at power-down. */
TEST(a_stuck_button_keeps_neither_the_toy_awake_nor_the_buzzer_on)
{
    rig_press("A A");
    host_set_buttons(HAL_UP, 1);
    rig_wait_ms(70000);
    assert_true(is_dark() && host.powered_down_us > 0 && host.tone == HAL_SILENCE);
}

TEST(serial_input_wakes_the_toy_and_from_then_on_none_is_lost)
{
    rig_wait_ms(70000);
    rig_command("ssss");
    rig_wait_ms(300);
    assert_refused(rig_output(), "lost");
    assert_player(1, 1, 0);

    uint64_t slept_us = host.powered_down_us;
    rig_wait_ms(70000);
    assert_true(is_dark() && slept_us > 0 && host.powered_down_us == slept_us);
    assert_matches(rig_command("s"), "x=1 y=2 *ok\n");
    assert_false(is_dark());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        toy_test(a_direction_acts_at_once_and_lights_the_player),
        toy_test(a_press_at_any_moment_of_a_frame_shows_without_waiting_for_a_tick),
        toy_test(holding_a_direction_repeats_until_it_is_released),
        toy_test(of_two_held_directions_the_later_repeats),
        toy_test(b_undoes_one_move_however_long_it_is_held),
        toy_test(a_asks_for_a_hint_on_release_and_a_dot_runs_ahead_for_a_while),
        toy_test(a_press_that_skips_the_pan_asks_for_no_hint),
        toy_test(a_bump_flashes_the_wall_and_sounds_unlike_a_step),
        toy_test(a_muted_toy_never_sounds),
        toy_test(a_win_is_celebrated_even_while_the_button_stays_down),
        toy_test(presses_during_the_celebration_do_not_start_the_next_level),
        toy_test(the_rival_is_the_stack_solver_and_its_win_ends_the_game),
        toy_test(the_rival_waits_for_the_first_move_and_wins_sooner_at_each_pace),
        toy_test(a_race_has_no_hints_and_can_be_won),
        toy_test(a_pause_stops_the_rival_and_a_power_cut_keeps_its_place),
        toy_test(the_rival_waits_after_a_pause_that_ends_in_undo),
        toy_test(watching_the_solver_from_the_pause_menu_marks_the_run),
        toy_test(a_race_that_was_quit_leaves_no_rival_in_the_next_game),
        toy_test(after_a_minute_the_toy_powers_down_and_the_waking_press_does_not_move),
        toy_test(a_stuck_button_keeps_neither_the_toy_awake_nor_the_buzzer_on),
        toy_test(serial_input_wakes_the_toy_and_from_then_on_none_is_lost),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
