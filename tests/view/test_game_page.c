/* Playing in the terminal: keys, LEDs, sizes, and what is left behind. */
#include "tests/view/terminal.h"

#include <sys/wait.h>

#define TEXTBOOK "firmware/levels/easy/01-textbook.txt"

static void start_in_the_textbook_maze(const char *options)
{
    g_autofree char *command = g_strconcat("build/mazesim " TEXTBOOK " ", options, nullptr);
    terminal_start(command);
    terminal_expect("10x10: steps 0, par 14");
}

static void a_new_user_is_told_the_keys_and_reaches_level_1(void **)
{
    terminal_start("build/mazesim");
    terminal_expect("select levels, then 1");
    terminal_expect("arrows or wasd move.*\n.*q quit");
    terminal_expect("███");
    terminal_type(ENTER ENTER);
    terminal_expect("Level 1, 10x10: steps 0, par 14");
}

static void no_key_of_a_burst_is_lost(void **)
{
    start_in_the_textbook_maze("");
    terminal_type(DOWN DOWN UP "wsSss" RIGHT LEFT "daddsddssddd");
    terminal_expect("steps 22, par 14. You won!");
}

static void the_keys_push_a_joystick_too(void **)
{
    start_in_the_textbook_maze("--board uno-joystick");
    terminal_type("ssssddsddssddd");
    terminal_expect("steps 14, par 14. You won!");
}

static void b_undoes_and_h_holds_a_for_the_pause_menu(void **)
{
    start_in_the_textbook_maze("");
    terminal_type("sssb\177");
    terminal_expect("steps 1,");
    terminal_type("hdd "); /* resume, undo, restart */
    terminal_expect("steps 0,");
}

static void a_square_display_shows_the_maze_and_a_blinking_player(void **)
{
    start_in_the_textbook_maze("--display square");
    terminal_expect("│ · · · (● ){10}· · · │.*\n.*│ · · · ● ● · ● · · · ● · ● · · · │");
    terminal_expect("│ · · · (● ){10}· · · │.*\n.*│ · · · ● · · ● · · · ● · ● · · · │");
}

static void a_strip_fits_with_the_notes_below_it(void **)
{
    start_in_the_textbook_maze("--display 4");
    terminal_expect("(│ ([·●] ){32}│ *\n *){8}╰(.*\n)+.*In a menu +In a maze");
}

static void a_panel_is_in_colour_with_its_own_legend(void **)
{
    start_in_the_textbook_maze("--board uno-ws2812 --display 16x16");
    terminal_expect("│ · · · ● ● · ● · · · ● · ● · · · │");
    terminal_expect("You are white");
    assert_true(terminal_shows_colour());
}

static void without_colours_a_panel_shows_their_initials(void **)
{
    terminal_start("NO_COLOR=1 build/mazesim " TEXTBOOK " --board uno-ws2812 --display 16x16");
    terminal_expect("│ · · · ● W · ● · · · ● · ● · · · │(.*\n)+.*· G ● · · · │");
}

static void the_leds_follow_the_size_of_the_terminal(void **)
{
    start_in_the_textbook_maze("");
    terminal_resize(30, 16);
    terminal_expect("│ (● ){8}│");
    terminal_resize(3, 2);
    terminal_type("s");
    terminal_expect("^arr");
    terminal_resize(100, 30);
    terminal_expect("│ (███ ){8}│(.*\n)+.*steps 1,");
}

static void q_quits_and_restores_the_terminal(void **)
{
    start_in_the_textbook_maze("");
    assert_false(terminal_is_restored());
    terminal_type("q");
    assert_int_equal(terminal_await_exit(), 0);
    assert_true(terminal_is_restored());
}

static void control_c_restores_the_terminal(void **)
{
    start_in_the_textbook_maze("");
    terminal_type("\003");
    int status = terminal_await_exit();
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
    assert_true(terminal_is_restored());
}

static void a_terminal_without_a_movable_cursor_is_refused(void **)
{
    terminal_start("TERM=dumb build/mazesim");
    terminal_expect("cannot show the toy");
    assert_int_equal(WEXITSTATUS(terminal_await_exit()), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(a_new_user_is_told_the_keys_and_reaches_level_1),
        TERMINAL_TEST(no_key_of_a_burst_is_lost),
        TERMINAL_TEST(the_keys_push_a_joystick_too),
        TERMINAL_TEST(b_undoes_and_h_holds_a_for_the_pause_menu),
        TERMINAL_TEST(a_square_display_shows_the_maze_and_a_blinking_player),
        TERMINAL_TEST(a_strip_fits_with_the_notes_below_it),
        TERMINAL_TEST(a_panel_is_in_colour_with_its_own_legend),
        TERMINAL_TEST(without_colours_a_panel_shows_their_initials),
        TERMINAL_TEST(the_leds_follow_the_size_of_the_terminal),
        TERMINAL_TEST(q_quits_and_restores_the_terminal),
        TERMINAL_TEST(control_c_restores_the_terminal),
        TERMINAL_TEST(a_terminal_without_a_movable_cursor_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
