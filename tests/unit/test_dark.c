/* Darkness: the look at the start, and what is in sight after it. */
#include "tests/unit/unit.h"

static void open_dark_maze(void)
{
    assert_matches(rig_send("load\nDark\n########\n#S..#..#\n#.#.#.##\n#.#....#\n#.######\n"
                            "#.....E#\n########\n########\n\n"),
                   "maze 8x8 *dark=yes\nok\n");
}

/* `#` for steady, `*` for blinking, over more than a bar of every rhythm. */
static const char *exposed(void)
{
    static char text[8 * 9 + 1];
    struct rig_picture ever;
    struct rig_picture always;
    rig_expose(1100, &ever, &always);
    for (int index = 0; index < 8 * 9; index++) {
        int x = index % 9;
        text[index] = x == 8 ? '/' : ".*#"[ever.lit[index / 9][x] + always.lit[index / 9][x]];
    }
    return text;
}

static const char seen_from_the_start[] =
    "#####.../#*..#.../#.#.#.../#.#...../#.#...../#......./###...../......../";

TEST(the_whole_maze_shows_for_a_moment_and_then_only_what_is_in_sight)
{
    open_dark_maze();
    assert_string_equal(exposed(), "########/#*..#..#/#.#.#.##/#.#....#/#.######/#.....*#/"
                                   "########/########/");
    rig_wait_ms(2200);
    assert_string_equal(exposed(), seen_from_the_start);
}

TEST(a_move_ends_the_look_and_the_exit_shows_only_in_sight)
{
    open_dark_maze();
    rig_command("ssss");
    assert_string_equal(exposed(), "###...../#......./#.#...../#.#...../#.######/#*....*#/"
                                   "########/......../");
    rig_press("BBBB");
    assert_string_equal(exposed(), seen_from_the_start);
}

TEST(a_pause_gives_no_second_look_but_a_restart_does)
{
    open_dark_maze();
    rig_press("S N H A");
    assert_string_equal(exposed(), seen_from_the_start);
    rig_press("H EE A");
    assert_matches(exposed(), "########/*");
}

TEST(the_next_maze_is_lit_again)
{
    open_dark_maze();
    rig_command("s");
    rig_command("load ########/#S.#####/##.#####/##....E#/########/########/########/########");
    rig_command("d");
    assert_matches(exposed(), "*/########/");
}

TEST(the_terminal_is_dark_too_but_show_is_not)
{
    open_dark_maze();
    assert_matches(rig_type("play\r"), "########\n#P..#..#\n*");
    assert_matches(rig_type("d"), "#####   \n#SP.#   \n#.#.#   \n        \n*");
    rig_type("q");
    assert_matches(rig_command("show"), "########\n#SP.#..#\n*");
}

TEST(a_dark_game_resumes_dark)
{
    rig_command("new 7 7 3 dark");
    rig_command("ds");
    rig_wait_ms(5000);
    g_autofree char *before = g_strdup(exposed());
    rig_power_up(0);
    assert_string_not_equal(exposed(), before);
    rig_wait_ms(2200);
    assert_string_equal(exposed(), before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        toy_test(the_whole_maze_shows_for_a_moment_and_then_only_what_is_in_sight),
        toy_test(a_move_ends_the_look_and_the_exit_shows_only_in_sight),
        toy_test(a_pause_gives_no_second_look_but_a_restart_does),
        toy_test(the_next_maze_is_lit_again),
        toy_test(the_terminal_is_dark_too_but_show_is_not),
        toy_test(a_dark_game_resumes_dark),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
