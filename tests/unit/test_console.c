/* The console's commands, its line editing, and its answers to bad input. */
#include "tests/unit/unit.h"

#include "console/line.h"
#include "tests/support/packed.h"
#include "tests/support/reference.h"

static struct grid grid;
static struct reference_search search;

static void search_open_maze(const char *order)
{
    packed_to_grid(&game.maze, &grid);
    reference_depth_first(&grid, order, &search);
}

static void append_route_line(GString *text)
{
    if (search.length == REFERENCE_NO_ROUTE) {
        g_string_append(text, "no route\nok\n");
    } else {
        g_string_append_printf(text, "route %d %s\nok\n", search.length, search.route);
    }
}

TEST(the_greeting_points_to_help_and_help_names_every_command)
{
    static const char *const words[] = {"help",     "levels", "scores", "level ", "new",   "load",
                                        "show",     "wasd",   "undo",   "hint",   "solve", "status",
                                        "shortest", "steps",  "step ",  "play",   "set",   "sprint",
                                        "erase",    "keys",   "dark"};
    assert_matches(rig_power_up(0), "*mazetoy *help*\n");
    const char *help = rig_command("help");
    assert_matches(help, "*\nok\n");
    for (size_t index = 0; index < G_N_ELEMENTS(words); index++) {
        assert_for(index, strstr(help, words[index]) != nullptr);
    }
}

TEST(levels_are_listed_by_number_and_start_afresh)
{
    assert_string_equal(rig_command("levels"), "1 textbook 10x10 easy\n2 corridor 7x3 easy\n"
                                               "3 largest 65x65 hard\n4 mine 4x3 own\nok\n");
    assert_matches(rig_command("level 4"), "maze 4x3 start 0,0 exit bottom\n*ok\n");
    rig_command("dd");
    assert_string_equal(rig_command("level 1"),
                        "maze 10x10 start 1,1 exit 8,8\n"
                        "x=1 y=1 steps=0 par=14 state=playing level=1\nok\n");
}

TEST(moves_show_undo_and_a_win)
{
    rig_command("level 2");
    assert_matches(rig_command("wd sd a d"), "x=3 y=1 steps=4 par=4 state=playing*\nok\n");
    assert_string_equal(rig_command("show"), "#######\n#S.P.E#\n#######\nok\n");
    assert_matches(rig_command("undo"), "x=2 y=1 steps=3 *ok\n");
    assert_matches(rig_command("u"), "x=3 y=1 steps=2 *ok\n");
    assert_matches(rig_command("ddaa"), "x=5 y=1 steps=4 par=4 state=won stars=3*ok\n");
    assert_refused(rig_command("a"), "over");
    assert_refused(rig_command("hint"), "over");
    assert_string_equal(rig_command("scores"), "2 corridor best=4 stars=3\nok\n");
}

TEST(hints_lead_out_of_a_dead_end_to_the_exit_and_mark_the_score)
{
    rig_command("level 1");
    rig_command("ssssss");
    assert_string_equal(rig_command("h"), "hint N\nkey w\nok\n");
    for (int left = 12; left > 0; left--) {
        rig_command("%c", strstr(rig_command("hint"), "key ")[4]);
    }
    assert_string_equal(rig_command("scores"), "1 textbook best=18 stars=2 hinted=yes\nok\n");
}

TEST(the_same_arguments_give_the_same_maze)
{
    assert_matches(rig_command("new 76 21 65535 loops"), "maze 76x21 *number=65535\nok\n");
    g_autofree char *maze = g_strdup(rig_command("show"));
    rig_command("new 76 21 65535");
    assert_string_not_equal(rig_command("show"), maze);
    rig_command("NEW 76  21\t65535 Loops ");
    assert_string_equal(rig_command("show"), maze);

    g_autofree char *first = g_strdup(rig_command("new 45 45 scatter"));
    assert_matches(first, "maze 45x45 start 0,1 *ok\n");
    assert_string_not_equal(rig_command("new 45 45 scatter"), first);
}

TEST(solve_prints_the_marked_grid_and_route_of_the_reference)
{
    static const char *const mazes[] = {"level 1", "level 3", "level 4", "new 76 21 5 loops",
                                        "load S.#E/..#."};
    for (size_t index = 0; index < G_N_ELEMENTS(mazes); index++) {
        const char *order = reference_orders[5 * index];
        g_autoptr(GString) expected = g_string_new(nullptr);
        rig_command("%s", mazes[index]);
        search_open_maze(order);
        for (int y = 0; y < grid.height; y++) {
            for (int x = 0; x < grid.width; x++) {
                g_string_append_c(expected, search.marks[y][x]);
                g_string_append_c(expected, x + 1 < grid.width ? ' ' : '\n');
            }
        }
        append_route_line(expected);
        assert_string_equal(strchr(rig_command("solve %s", order), '\n') + 1, expected->str);
    }
}

TEST(solving_leaves_the_game_unharmed)
{
    rig_command("level 1");
    rig_command("ds");
    assert_matches(rig_command("solve"), "maze 10x10 *\nroute 16 ESSWSSEESEESSEEE\nok\n");
    rig_command("set order nesw");
    assert_matches(rig_command("solve"), "*\nroute 22 ESSWSSEESEENNEENESSSSS\nok\n");
    assert_matches(rig_command("shortest"), "*\nroute 14 ??????????????\nok\n");
    assert_string_equal(rig_command("u"), "x=2 y=1 steps=1 par=14 state=playing level=1\nok\n");
}

TEST(steps_lists_the_last_route_of_this_maze)
{
    rig_command("load S../..#/E##");
    assert_refused(rig_command("steps"), "solve");
    rig_command("solve");
    rig_command("hint");
    assert_matches(rig_command("steps"),
                   "1 (0,0) E\n2 (1,0) S\n3 (1,1) W\n4 (0,1) S\n5 (0,2)*\nok\n");
    assert_matches(rig_command("shortest"), "*\n2 0 0\n2 0 1\n2 1 1\nroute 2 SS\nok\n");
    assert_matches(rig_command("steps"), "1 (0,0) S\n2 (0,1) S\n3 (0,2)*\nok\n");
    rig_command("level 1");
    assert_refused(rig_command("steps"), "solve");
}

TEST(a_maze_with_no_route_says_so)
{
    assert_matches(rig_command("load S.#E"), "*\nno route\n*par=none*ok\n");
    assert_refused(rig_command("hint"), "no route");
    assert_matches(rig_command("shortest"), "*\n0 0 1 0\nno route\nok\n");
    assert_refused(rig_command("steps"), "no route");
    assert_string_equal(rig_command("step 99"),
                        "push 0,0\npush 1,0\npop 1,0\npop 0,0\nno route\nok\n");
}

TEST(step_follows_the_reference_whatever_comes_between)
{
    static const char *const between[] = {"hint", "shortest", "solve wnes", "load #x", "sd"};
    rig_command("level 1");
    search_open_maze("ESWN");
    for (int done = 0, count = 1; done < search.operations; count++) {
        g_autoptr(GString) expected = g_string_new(nullptr);
        for (int last = MIN(done + count, search.operations); done < last; done++) {
            struct reference_operation operation = search.trace[done];
            g_string_append_printf(expected, "%s %d,%d\n", operation.push ? "push" : "pop",
                                   operation.spot.x, operation.spot.y);
        }
        if (done == search.operations) {
            append_route_line(expected);
        } else {
            g_string_append(expected, "ok\n");
        }
        assert_string_equal(rig_command("step %d", count), expected->str);
        rig_command("%s", between[(size_t)count % G_N_ELEMENTS(between)]);
    }
    rig_command("step 0");
    assert_string_equal(rig_command("step"), "push 1,1\nok\n");
    rig_command("level 4");
    assert_string_equal(rig_command("step"), "push 0,0\nok\n");
}

TEST(set_lists_and_changes_settings_and_they_are_kept)
{
    static const char changed[] = "brightness 15\nsound off\ndisplay 3\nwiring 7\n"
                                  "chain reversed\norder WNSE\n";
    assert_matches(rig_command("set"),
                   "brightness ?\nsound on\ndisplay 1\nwiring 0\nchain normal\norder ESWN\nok\n");
    g_auto(GStrv) lines = g_strsplit(changed, "\n", -1);
    for (char **pair = lines; **pair != '\0'; pair++) {
        assert_string_equal(rig_command("set %s", *pair), "ok\n");
    }
    rig_wait_ms(2000);
    rig_power_up(0);
    assert_true(g_str_has_prefix(rig_command("set"), changed));
}

static char *everything(void)
{
    return g_strdup(rig_send("show\nstatus\nset\n"));
}

TEST(a_bad_command_gets_one_error_line_and_changes_nothing)
{
    /* clang-format off */
    static const char *const lines[] = {
        "x", "helpme", "ddx", "sol", "show me", "\x1B[A", "d\x80", "d\x01", "undo 2", "loads",
        "level", "level 0", "level 5", "level 257", "level 65537", "level -1", "level 1 2",
        "new", "new 9", "new 4 9", "new 9 4", "new 46 22", "new 77 5", "new 265 9", "new x 9",
        "new 9 9 0", "new 9 9 65536", "new 9 9 1 2", "new 9 9 1 maze", "new 9 9 loops 1",
        "new 9 9 1 loops 1", "new 9 9 loops scatter", "new 9 9 keys 1", "erase", "erase no",
        "new 1 2 3 4 5 6 7 8 9 0 1 2 3",
        "solve nes", "solve nesn", "solve nesww", "solve nesx", "step x", "step 65536",
        "set x 1", "set sound", "set sound 1", "set brightness 16", "set brightness 256",
        "set display 0", "set display 5", "set wiring 8", "set order eeee", "set sound on off",
        "dddddddddddddddddddddddddddddddddddddddddx"};
    /* clang-format on */
    rig_command("new 9 9 1");
    rig_command("ds");
    g_autofree char *before = everything();
    for (size_t index = 0; index < G_N_ELEMENTS(lines); index++) {
        assert_refused(rig_command("%s", lines[index]), "");
        g_autofree char *after = everything();
        assert_for(index, strcmp(before, after) == 0);
    }
    assert_refused(rig_command("new 46 46"), "45x45");
    assert_refused(rig_command("new 70000 5"), "45x45");
}

TEST(a_line_of_1024_moves_is_taken_and_a_longer_one_refused_whole)
{
    g_autoptr(GString) keys = g_string_new(nullptr);
    while (keys->len < 1024) {
        g_string_append(keys, "da");
    }
    rig_command("level 2");
    assert_refused(rig_command("%sd", keys->str), "1024");
    assert_player(1, 1, 0);
    assert_matches(rig_command("%s", keys->str), "x=1 y=1 steps=1024 *ok\n");
}

TEST(each_line_end_ends_one_line_and_an_empty_line_gets_no_reply)
{
    assert_string_equal(rig_send("\n\r\n  \rset sound on\rset sound on\r\nset sound on\n"),
                        "ok\nok\nok\n");
}

TEST(typing_is_echoed_and_backspace_rubs_out)
{
    assert_string_equal(rig_send("\b"), "");
    assert_string_equal(rig_send("Hx"), "hx");
    assert_string_equal(rig_send("\x7F"), "\b \b");
    assert_string_equal(rig_send("\x1B"), "?");
    assert_string_equal(rig_send("\b"), "\b \b");
    assert_string_equal(rig_send("inz\bt\r"), "int\nhint S\nkey s\nok\n");
    assert_matches(rig_send("load S................................"), "*....");
    assert_matches(rig_send("E\r"), "e\nmaze 34x1 *ok\n");
}

TEST(a_full_line_can_be_rubbed_out)
{
    g_autofree char *moves = g_strnfill(LINE_CAPACITY - 1, 'd');
    g_autofree char *backspaces = g_strnfill(LINE_CAPACITY - 1, '\b');
    assert_matches(rig_command("%s%ss", moves, backspaces), "x=1 y=2 steps=1 *");
}

TEST(a_line_that_is_too_long_to_rub_out_is_refused)
{
    g_autofree char *moves = g_strnfill(LINE_CAPACITY + 9, 'd');
    g_autofree char *backspaces = g_strnfill(LINE_CAPACITY + 9, '\b');
    assert_refused(rig_command("%s%ss", moves, backspaces), "erase");
    assert_player(1, 1, 0);
}

TEST(control_c_drops_the_line)
{
    assert_refused(rig_send("ss\x03"), "cancelled");
    assert_string_equal(rig_send("ss"), "ss");
    assert_string_equal(rig_send("\x03"), "\nerror: cancelled\n");
    assert_string_equal(rig_send("d"), "d");
    rig_send("\x03");
    assert_matches(rig_command("status"), "x=1 y=1 steps=0 *");
}

TEST(a_line_with_a_lost_byte_is_not_run)
{
    assert_string_equal(rig_send("s\xFFs\ns\n"), "");
    rig_wait_ms(300);
    assert_refused(rig_output(), "lost");
    assert_matches(rig_command("status"), "x=1 y=1 steps=0 *");
}

TEST(a_button_moves_the_player_in_the_middle_of_long_output)
{
    rig_command("level 3");
    g_autofree char *undisturbed = g_strdup(rig_command("solve"));
    rig_press("A");
    host_set_buttons(maze_is_floor(&game.maze, (struct tile){2, 1}) ? HAL_RIGHT : HAL_DOWN, 700000);
    assert_string_equal(rig_command("solve"), undisturbed);
    assert_true(game.progress.steps > 0);
}

/* Releases A while the reply is being printed. */
static const char *reply_with_a_tap(const char *command)
{
    host_set_buttons(HAL_A, 1);
    rig_wait_ms(20);
    host_set_buttons(0, 30000);
    return rig_command("%s", command);
}

TEST(a_hint_by_button_does_not_spoil_long_output)
{
    static const char *const commands[] = {"shortest", "steps", "solve", "steps"};
    for (size_t index = 0; index < G_N_ELEMENTS(commands); index++) {
        rig_command("level 3");
        rig_press("A");
        rig_command("%s", commands[index & 2]);
        g_autofree char *undisturbed = g_strdup(rig_command("%s", commands[index]));
        assert_string_equal(reply_with_a_tap(commands[index]), undisturbed);
        assert_true(game.progress.marks & PROGRESS_HINTED);
    }
}

TEST(a_level_chosen_by_button_opens_only_after_the_reply)
{
    static const char *const commands[] = {"show", "solve", "shortest", "steps", "step 9999"};
    for (size_t index = 0; index < G_N_ELEMENTS(commands); index++) {
        rig_command("level 3");
        rig_command("solve");
        g_autofree char *undisturbed = g_strdup(rig_command("%s", commands[index]));
        rig_command("step 0");
        rig_press("H WW A E A  A E");
        assert_string_equal(reply_with_a_tap(commands[index]), undisturbed);
        assert_int_equal(game.level, RIG_OWN);
    }
}

TEST(a_line_without_its_end_gets_a_reminder_and_is_kept)
{
    assert_string_equal(rig_send("status"), "status");
    rig_wait_ms(1000);
    assert_matches(rig_output(), "\n(*line ending)\nstatus");
    assert_matches(rig_send("\n"), "\nx=1 y=1 *ok\n");
}

TEST(slow_typing_works_however_long_the_whole_line_takes)
{
    for (const char *key = "level 2"; *key != '\0'; key++) {
        rig_send((char[]){*key, '\0'});
        rig_wait_ms(40000);
    }
    assert_matches(rig_send("\r"), "*level=2\nok\n");
}

TEST(stray_bytes_from_a_minute_ago_spoil_no_command)
{
    static const char *const strays[] = {"~\x01x\xF0~", "d", "load #", "load\nS"};
    for (size_t index = 0; index < G_N_ELEMENTS(strays); index++) {
        rig_send(strays[index]);
        rig_wait_ms(55000);
        assert_matches(rig_output(), "*error: timed out\n");
        assert_matches(rig_command("status"), "x=1 y=1 steps=0 *ok\n");
    }
}

TEST(erase_asks_first_and_keeps_the_settings)
{
    rig_command("set sound off");
    rig_command("level 2");
    rig_command("dddd");
    rig_command("level 3");
    assert_refused(rig_command("erase"), "erase yes");
    assert_matches(rig_command("scores"), "2 corridor *");
    assert_matches(rig_command("erase yes"), "*");
    rig_wait_ms(6000);
    rig_power_up(0);
    assert_string_equal(rig_command("scores"), "ok\n");
    assert_true(game.level == 1 && game.state == GAME_LEFT);
    assert_matches(rig_command("set"), "*sound off*");
}

TEST(the_toy_picks_a_scatter_with_a_route_and_a_given_number_keeps_its_maze)
{
    int without_route = 0;
    for (int round = 1; round <= 30; round++) {
        rig_command("new 31 7 scatter");
        assert_for(round, game.par != UINT16_MAX);
        rig_command("new 31 7 %d scatter", round);
        without_route += game.par == UINT16_MAX;
    }
    assert_true(without_route > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        toy_test(the_greeting_points_to_help_and_help_names_every_command),
        toy_test(levels_are_listed_by_number_and_start_afresh),
        toy_test(moves_show_undo_and_a_win),
        toy_test(hints_lead_out_of_a_dead_end_to_the_exit_and_mark_the_score),
        toy_test(the_same_arguments_give_the_same_maze),
        toy_test(solve_prints_the_marked_grid_and_route_of_the_reference),
        toy_test(solving_leaves_the_game_unharmed),
        toy_test(steps_lists_the_last_route_of_this_maze),
        toy_test(a_maze_with_no_route_says_so),
        toy_test(step_follows_the_reference_whatever_comes_between),
        toy_test(set_lists_and_changes_settings_and_they_are_kept),
        toy_test(a_bad_command_gets_one_error_line_and_changes_nothing),
        toy_test(a_line_of_1024_moves_is_taken_and_a_longer_one_refused_whole),
        toy_test(each_line_end_ends_one_line_and_an_empty_line_gets_no_reply),
        toy_test(typing_is_echoed_and_backspace_rubs_out),
        toy_test(a_full_line_can_be_rubbed_out),
        toy_test(a_line_that_is_too_long_to_rub_out_is_refused),
        toy_test(control_c_drops_the_line),
        toy_test(a_line_with_a_lost_byte_is_not_run),
        toy_test(a_button_moves_the_player_in_the_middle_of_long_output),
        toy_test(a_hint_by_button_does_not_spoil_long_output),
        toy_test(a_level_chosen_by_button_opens_only_after_the_reply),
        toy_test(a_line_without_its_end_gets_a_reminder_and_is_kept),
        toy_test(slow_typing_works_however_long_the_whole_line_takes),
        toy_test(stray_bytes_from_a_minute_ago_spoil_no_command),
        toy_test(erase_asks_first_and_keeps_the_settings),
        toy_test(the_toy_picks_a_scatter_with_a_route_and_a_given_number_keeps_its_maze),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
