/* Watching both solvers on the LEDs. */
#include "tests/unit/unit.h"

#include "tests/support/packed.h"
#include "tests/support/reference.h"

constexpr int BLINK_MS = 2100;

static struct reference_search search;

static void watch_from_pause(const char *command)
{
    static struct grid grid;
    rig_use_display(32, 8);
    rig_command("%s", command);
    packed_to_grid(&game.maze, &grid);
    reference_depth_first(&grid, "ESWN", &search);
    rig_press("H EEE A");
}

/* The console steps the same solver, so its next line tells how far the watch has come. */
static void assert_next_operation(int index)
{
    struct reference_operation operation = search.trace[index];
    g_autofree char *line = g_strdup_printf("%s %d,%d\nok\n", operation.push ? "push" : "pop",
                                            operation.spot.x, operation.spot.y);
    assert_string_equal(rig_command("step"), line);
}

TEST(right_makes_one_push_or_pop_and_left_takes_one_back)
{
    watch_from_pause("level 1");
    rig_press("WW EEEEEEE");
    rig_wait_ms(2000);
    assert_next_operation(8);
    rig_press("WWW");
    assert_next_operation(6);
}

TEST(a_pauses_and_goes_on)
{
    watch_from_pause("level 1");
    rig_press("A");
    rig_wait_ms(20000);
    assert_next_operation(1);
    rig_press("A");
    rig_wait_ms(20000);
    assert_string_equal(rig_label(), "stack 16 shortest 14");
}

static int count_steps_left(void)
{
    int lines = 0;
    for (const char *text = rig_command("step 9999"); *text != '\0'; text++) {
        lines += *text == '\n';
    }
    return lines;
}

TEST(up_is_faster_and_down_is_slower_within_limits)
{
    static const char *const keys[] = {"SSSSSSSSSS", "", "N", "NNNNNNNNNN"};
    int slower_left = INT_MAX;
    for (size_t speed = 0; speed < G_N_ELEMENTS(keys); speed++) {
        rig_new_toy();
        watch_from_pause("new 45 45 1");
        rig_press(keys[speed]);
        rig_wait_ms(3000);
        int left = count_steps_left();
        assert_for(speed, left < slower_left && left < search.operations);
        slower_left = left;
    }
}

static int percent_lit(struct spot pixel)
{
    int ticks = 0;
    for (int ms = 0; ms < BLINK_MS; ms += HAL_TICK_MS) {
        rig_wait_ms(HAL_TICK_MS);
        ticks += rig_picture().lit[pixel.y][pixel.x];
    }
    return 100 * ticks * HAL_TICK_MS / BLINK_MS;
}

TEST(route_dead_end_and_untouched_floor_look_different)
{
    watch_from_pause("load S.../#.##/#.../###E"); /* its corner is at pixel 14,2 */
    rig_press("W EEEEEEE");
    assert_in_range(percent_lit((struct spot){15, 2}), 10, 40);
    assert_in_range(percent_lit((struct spot){17, 2}), 60, 90);
    assert_int_equal(percent_lit((struct spot){17, 4}), 0);
}

TEST(at_the_end_a_dot_runs_the_route_found_and_then_the_shortest)
{
    watch_from_pause("load S.###/..###/E####"); /* its corner is at pixel 13,2 */
    rig_press("W EEEE");
    for (const char *route = "ESWS\0SS\0"; *route != '\0'; route++) {
        struct spot dot = {13, 2};
        rig_press("E");
        for (; *route != '\0'; route++) {
            assert_true(rig_picture().lit[dot.y][dot.x]);
            dot = spot_step(dot, *route);
            assert_true(route[1] == '\0' || !rig_picture().lit[dot.y][dot.x]);
            rig_press("E");
        }
    }
    rig_press("E");
    assert_string_equal(rig_label(), "stack 4 shortest 2");
    rig_press("E A A");
    assert_next_operation(1);
}

TEST(left_and_watching_again_both_go_back_to_the_search)
{
    watch_from_pause("load S.E");
    rig_press("W EEE W EEEE");
    assert_string_not_equal(rig_label(), "stack 2 shortest 2");
    rig_press("EEEE");
    assert_string_equal(rig_label(), "stack 2 shortest 2");
    rig_press("E A EE");
    assert_string_equal(rig_command("step"), "route 2 EE\nok\n");
}

TEST(a_search_that_fails_says_no_route)
{
    rig_use_display(32, 8);
    rig_command("load S.#E");
    rig_press("EE A");
    rig_wait_ms(3000);
    assert_string_equal(rig_label(), "no route");
    rig_press("E");
    assert_string_equal(rig_label(), "again");
}

TEST(leaving_the_watch_returns_to_the_game_as_it_was)
{
    rig_command("level 1");
    rig_press("SS H EEE A");
    rig_wait_ms(30000);
    rig_press("A S B B");
    assert_player(1, 2, 1);
}

TEST(a_running_watch_is_not_idle_but_a_paused_one_is)
{
    rig_press("EE A A EE A SSS");
    rig_wait_ms(70000);
    assert_int_equal(host.powered_down_us, 0);
    rig_press("A");
    rig_wait_ms(70000);
    assert_true(host.powered_down_us > 0);
}

TEST(the_console_solves_rightly_while_the_watch_runs)
{
    rig_command("level 3");
    g_autofree char *undisturbed = g_strdup(rig_command("shortest"));
    watch_from_pause("level 3");
    rig_press("NNNN");
    assert_string_equal(rig_command("shortest"), undisturbed);
}

static void choose_the_queue(void)
{
    rig_use_display(32, 8);
    rig_press("EE A EE");
    assert_string_equal(rig_label(), "solver stack");
    rig_press("A");
}

static void watch_the_queue(const char *command)
{
    choose_the_queue();
    watch_from_pause(command);
}

TEST(the_queue_goes_a_wave_at_a_time_forwards_and_back)
{
    watch_the_queue("level 1");
    rig_press("WW EEE");
    assert_string_equal(rig_command("wave"), "wave 4 3,3 1,5\nok\n");
    rig_press("WWWW");
    assert_string_equal(rig_command("wave"), "wave 1 2,1 1,2\nok\n");
}

TEST(water_its_edge_and_dry_floor_look_different)
{
    watch_the_queue("load S.../#.##/#.../###E"); /* its corner is at pixel 14,2 */
    rig_press("W EE");
    assert_in_range(percent_lit((struct spot){15, 2}), 65, 85);
    assert_in_range(percent_lit((struct spot){16, 2}), 40, 60);
    assert_in_range(percent_lit((struct spot){15, 3}), 40, 60);
    assert_int_equal(percent_lit((struct spot){17, 2}), 0);
}

TEST(after_the_waves_the_shortest_route_is_drawn)
{
    watch_the_queue("load S.###/..###/..###/E####"); /* its corner is at pixel 13,2 */
    rig_press("W EEE E");
    assert_true(percent_lit((struct spot){13, 4}) > 0);
    assert_int_equal(percent_lit((struct spot){14, 3}), 0);
    rig_press("EEE E");
    assert_string_equal(rig_label(), "stack 5 shortest 3");
}

TEST(waves_that_run_dry_say_no_route)
{
    static struct grid grid;
    grid_from_text(&grid, "S.#E");
    rig_assemble();
    rig_erase_levels();
    rig_add_level(&grid, "shut", LEVEL_OWN, 1);
    rig_power_up(0);
    choose_the_queue();
    rig_press("WW A A");
    rig_wait_ms(3000);
    assert_string_equal(rig_label(), "no route");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        toy_test(right_makes_one_push_or_pop_and_left_takes_one_back),
        toy_test(a_pauses_and_goes_on),
        toy_test(up_is_faster_and_down_is_slower_within_limits),
        toy_test(route_dead_end_and_untouched_floor_look_different),
        toy_test(at_the_end_a_dot_runs_the_route_found_and_then_the_shortest),
        toy_test(left_and_watching_again_both_go_back_to_the_search),
        toy_test(a_search_that_fails_says_no_route),
        toy_test(leaving_the_watch_returns_to_the_game_as_it_was),
        toy_test(a_running_watch_is_not_idle_but_a_paused_one_is),
        toy_test(the_console_solves_rightly_while_the_watch_runs),
        toy_test(the_queue_goes_a_wave_at_a_time_forwards_and_back),
        toy_test(water_its_edge_and_dry_floor_look_different),
        toy_test(after_the_waves_the_shortest_route_is_drawn),
        toy_test(waves_that_run_dry_say_no_route),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
