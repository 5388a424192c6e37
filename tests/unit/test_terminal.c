/* `play`: single keys, with the screen redrawn in place. */
#include "tests/unit/unit.h"

static void play(int level)
{
    rig_command("level %d", level);
    rig_type("play\r\n");
}

TEST(letters_arrows_and_buttons_redraw_the_maze_in_place)
{
    play(RIG_CORRIDOR);
    assert_matches(rig_type(""), "#######\n#P...E#\n#######\nx=1 y=1 steps=0 *\n*q quit*\n");
    assert_matches(rig_type("dD\r\n"), "#######\n#S.P.E#\n#######\nx=3 y=1 steps=2 *");
    assert_matches(rig_type("\033[D"), "#######\n#SP..E#\n*");
    assert_matches(rig_type("\033OCuu"), "#######\n#S.P.E#\n#######\nx=3 y=1 steps=2 *");
    assert_matches(rig_type("h"), "*\nhint E\nkey d\n");
    assert_matches(rig_type("w"), "*q quit*");
    rig_press("EE");
    assert_matches(rig_type(""), "#######\n#S...P#\n*state=won*");
}

TEST(an_unknown_key_asks_before_quitting)
{
    play(RIG_CORRIDOR);
    assert_matches(rig_type("x"), "*\nquit? *\n");
    assert_matches(rig_type("d"), "*steps=0 *q quit*");
    assert_matches(rig_type("x\r\ny"), "*\nok\n");
    assert_matches(rig_command("status"), "x=1 *ok\n");
}

TEST(q_and_control_c_quit_at_once)
{
    play(RIG_CORRIDOR);
    assert_matches(rig_type("q"), "*\nok\n");
    play(RIG_CORRIDOR);
    assert_matches(rig_type("\x03"), "*\nok\n");
}

TEST(home_and_function_keys_are_not_taken_for_letters)
{
    play(RIG_TEXTBOOK);
    assert_matches(rig_type("\033[H"), "*\nquit? *\n");
    assert_matches(rig_type("n\033OQ"), "*\nquit? *\n");
    assert_matches(rig_type("n\033OS"), "*\nquit? *\n");
    assert_false(game.progress.marks & PROGRESS_HINTED);
    assert_player(1, 1, 0);
}

TEST(the_window_follows_the_player_through_a_tall_maze)
{
    g_autoptr(GString) column_of_floor = g_string_new("load S");
    for (int y = 1; y < 44; y++) {
        g_string_append(column_of_floor, "/.");
    }
    rig_command("%s/E", column_of_floor->str);
    rig_type("play\r");
    for (int y = 1; y < 44; y++) {
        const char *shown = rig_type("s");
        assert_matches(shown, y < 43 ? "*P\n.\n*" : "*P\nE\n*");
        assert_for(y, strchr(shown, 'P') == strrchr(shown, 'P'));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        toy_test(letters_arrows_and_buttons_redraw_the_maze_in_place),
        toy_test(an_unknown_key_asks_before_quitting),
        toy_test(q_and_control_c_quit_at_once),
        toy_test(home_and_function_keys_are_not_taken_for_letters),
        toy_test(the_window_follows_the_player_through_a_tall_maze),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
