/* `load`: every form of paste, at line rate, and every way to refuse one. */
#include "tests/unit/unit.h"

#include "tests/support/makers.h"
#include "tests/support/packed.h"
#include "tests/support/reference.h"

static struct grid grid;

/* The whole `load` command for `grid`. */
static GString *paste_text(const char *line_end)
{
    static char rows[GRID_TEXT_BYTES];
    grid_to_text(&grid, '\n', rows);
    GString *text = g_string_new(nullptr);
    g_string_printf(text, "load\n%s\n", rows);
    g_string_replace(text, "\n", line_end, 0);
    return text;
}

static bool grid_is_open_maze(void)
{
    static struct grid loaded;
    static char texts[2][GRID_TEXT_BYTES];
    packed_to_grid(&game.maze, &loaded);
    grid_to_text(&loaded, '/', texts[0]);
    grid_to_text(&grid, '/', texts[1]);
    return strcmp(texts[0], texts[1]) == 0 && game.par == (uint16_t)reference_shortest(&grid);
}

/* A paste that may be double-spaced ends only after a longer pause. */
static const char *reply_to(const char *paste)
{
    host_send(paste, strlen(paste));
    while (host.input_left > 0) {
        rig_wait_ms(1);
    }
    rig_wait_ms(300);
    return rig_output();
}

static void make_largest(int width, int height)
{
    struct dice dice = {1};
    make_scatter(&grid, width, height, 20, &dice);
    make_random_ends(&grid, MAZE_MAX_EXITS, &dice);
}

TEST(seeded_mazes_arrive_whole_with_any_line_end)
{
    static const char *const line_ends[] = {"\n", "\r", "\r\n"};
    for (int seed = 0; seed < unit_rounds(60); seed++) {
        make_any(&grid, (uint64_t)seed, LIMITS_UNO_RAM);
        if (!grid.exit_bottom) {
            g_autoptr(GString) text = paste_text(line_ends[seed % 3]);
            assert_matches(reply_to(text->str), "maze *\nok\n");
            assert_for(seed, grid_is_open_maze());
        }
    }
}

TEST(every_spelling_gives_the_same_maze)
{
    static const char *const pastes[] = {
        "load\n#####\n#S..#\n#.#E#\n#####\n\n",
        "LOAD \n11111\n10001\n10101\n11111\n\n",
        "load\n 1 1 1 1 1 \n1 0 0 0 1\n1\t0\t1\t0\t1\n1,1,1,1,1,\n  \n",
        "load #####/#s..#/#.#e#/#####\n",
        "load 1 1 1 1 1 / 1 0 0 0 1 / 1 0 1 0 1 / 1 1 1 1 1 /\n",
        "load\n#####\n#S.P#\n#.#E#\n#####\n\n",
        "load\n#####\n#P..#\n#.#E#\n#####\n\n",
        "load\n\n#####\n\n#S..#\n\n#.#E#\n\n#####\n\n\n",
        "load\n#####\n#S..#\n\n\n#.#E#\n#####\n\n",
        "load\n{\n  {1,1,1,1,1},\n  {1,0,0,0,1},\n  {1,0,1,0,1},\n  {1,1,1,1,1}\n};\n\n",
        "load [[1, 1, 1, 1, 1], [1, 0, 0, 0, 1], [1, 0, 1, 0, 1], [1, 1, 1, 1, 1]]\n",
        "load\n\"#####\",\n'#S..#',\n\"#.#E#\",\n\"#####\"\n\n",
    };
    grid_from_text(&grid, "#####/#S..#/#.#E#/#####");
    for (size_t index = 0; index < G_N_ELEMENTS(pastes); index++) {
        rig_command("level 1");
        assert_matches(reply_to(pastes[index]), "maze 5x4 start 1,1 exit 3,2\n*\nok\n");
        assert_for(index, grid_is_open_maze() && game.state == GAME_PLAYING);
    }
}

TEST(two_gaps_in_the_border_are_the_ends)
{
    assert_matches(rig_command("load 1111/1000/1001/1011"), "maze 4x4 start 3,1 exit 1,3\n*");
}

TEST(the_largest_pastes_lose_nothing_during_a_save_on_any_screen)
{
    static const char *const screens[] = {"", "A", "A A", "EE A A A", "A EE A H"};
    for (size_t index = 0; index < 2 * G_N_ELEMENTS(screens); index++) {
        make_largest(index % 2 ? 76 : 45, index % 2 ? 21 : 45);
        g_autoptr(GString) text = paste_text("\r\n");
        rig_new_toy();
        rig_press(screens[index / 2]);
        rig_command("set brightness 9");
        for (uint32_t writes = host_eeprom.writes; host_eeprom.writes == writes;) {
            rig_wait_ms(1);
        }
        assert_matches(reply_to(text->str), "maze *\nok\n");
        assert_for(index, grid_is_open_maze());
    }
}

/* The pastes that follow end in rows of "s", which would move the player if run as commands. */
static void assert_paste_refused(const char *paste, const char *cause)
{
    rig_command("load S.../..../...E");
    g_autofree char *before = g_strdup(rig_send("d\nshow\nstatus\n"));
    const char *reply = reply_to(paste);
    assert_refused(reply, "");
    assert_matches(reply, cause);
    assert_true(g_str_has_suffix(before, rig_send("show\nstatus\n")));
}

TEST(a_bad_paste_is_refused_with_its_row_and_changes_nothing)
{
    assert_paste_refused("load\nS.\n.x\ns\ns\n\n", "error: row 2: *");
    assert_paste_refused("load\nS.\n..\nE\ns\n\n", "*row 3*");
    assert_paste_refused("load\nS.\n..E\ns\n\n", "*row 2*");
    assert_paste_refused("load\nS\nE\ns\ns\n\n", "*row 3*second S*");
    assert_paste_refused("load SEEEEEEEEEEEEEEEEE\n", "*16*");
    assert_paste_refused("load S..\n", "*E*");
    assert_paste_refused("load ..E\n", "*S*");
    assert_paste_refused("load ##/##\n", "*no floor*");
    assert_paste_refused("load #### #S.# #.E# ####\n", "*rows end with /*");
    assert_paste_refused("load\n#S #\n# E#\ns\n\n", "*row 1*floor is .*");
}

TEST(empty_lines_before_the_rows_end_a_paste_only_if_nothing_follows)
{
    assert_matches(reply_to("load\n\n\nS.\n#E\n\n"), "maze 2x2 start 0,0 exit 1,1\n*ok\n");
    rig_send("load\r\n\r\n");
    rig_wait_ms(300);
    assert_matches(rig_send("status\n"), "*x=0 y=0 *ok\n");
}

TEST(a_paste_past_a_limit_is_refused_with_the_limit)
{
    static const int sizes[][2] = {{46, 22}, {45, 46}, {77, 1}, {76, 22}, {1, 46}, {100, 100}};
    for (size_t index = 0; index < G_N_ELEMENTS(sizes); index++) {
        make_largest(sizes[index][0], sizes[index][1]);
        g_autoptr(GString) text = paste_text("\n");
        assert_paste_refused(text->str, "*45x45*76x21*");
    }
}

TEST(someone_typing_rows_hears_of_a_mistake_at_once_and_only_once)
{
    rig_command("level 1");
    assert_refused(rig_send("load\nS.x\n"), "row 1");
    assert_string_equal(rig_send("s\n\n"), "");
    assert_matches(rig_command("status"), "x=1 y=1 steps=0 *");
}

TEST(a_paste_with_a_lost_byte_is_refused_to_its_end)
{
    rig_command("level 1");
    rig_send("load\nS\n\xFF\n\ns\nE\n\n");
    rig_wait_ms(300);
    assert_refused(rig_output(), "lost");
    assert_matches(rig_command("status"), "x=1 y=1 steps=0 *level=1*");
}

TEST(an_abandoned_paste_times_out)
{
    rig_send("load\nS.E\n");
    rig_wait_ms(10000);
    assert_string_equal(rig_output(), "");
    rig_wait_ms(10000);
    assert_refused(rig_output(), "timed out");
    assert_matches(rig_command("status"), "*level=1\nok\n");
}

TEST(a_hint_by_button_during_a_paste_is_right_and_spoils_no_maze)
{
    rig_command("level 3");
    rig_send("load\nS.\n");
    rig_press("AA");
    assert_true(game.progress.marks & PROGRESS_HINTED);
    assert_refused(rig_send(".E\n\n"), "button");
    assert_int_equal(game.level, RIG_LARGEST);
}

TEST(a_double_spaced_paste_may_rest_after_each_line)
{
    static const char *const lines[] = {"load\n", "#.###\n\n", "#...#\n\n", "###.#\n\n"};
    for (size_t index = 0; index < G_N_ELEMENTS(lines); index++) {
        assert_string_equal(rig_send(lines[index]), "");
    }
    rig_wait_ms(300);
    assert_matches(rig_output(), "maze 5x3 start 1,0 exit 3,2\n*state=playing\nok\n");
}

TEST(a_bad_double_spaced_paste_gets_one_error)
{
    assert_paste_refused("load\nS..\n\n.x.\n\n...\n\n..E\n\n", "*row 2*");
}

TEST(a_command_may_follow_the_empty_line_at_once)
{
    assert_matches(rig_send("load\nS.E\n\ndd\n"), "maze 3x1 *ok\nx=2 *state=won*ok\n");
    assert_matches(rig_send("load\nS.\n.E\n\nshow\n"), "maze 2x2 *ok\nP.\n.E\nok\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        toy_test(seeded_mazes_arrive_whole_with_any_line_end),
        toy_test(every_spelling_gives_the_same_maze),
        toy_test(two_gaps_in_the_border_are_the_ends),
        toy_test(the_largest_pastes_lose_nothing_during_a_save_on_any_screen),
        toy_test(a_bad_paste_is_refused_with_its_row_and_changes_nothing),
        toy_test(empty_lines_before_the_rows_end_a_paste_only_if_nothing_follows),
        toy_test(a_paste_past_a_limit_is_refused_with_the_limit),
        toy_test(someone_typing_rows_hears_of_a_mistake_at_once_and_only_once),
        toy_test(a_paste_with_a_lost_byte_is_refused_to_its_end),
        toy_test(an_abandoned_paste_times_out),
        toy_test(a_hint_by_button_during_a_paste_is_right_and_spoils_no_maze),
        toy_test(a_double_spaced_paste_may_rest_after_each_line),
        toy_test(a_bad_double_spaced_paste_gets_one_error),
        toy_test(a_command_may_follow_the_empty_line_at_once),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
