/* Every menu, by the buttons alone and by what its labels say on a strip of four modules. */
#include "tests/unit/unit.h"

constexpr int CELEBRATION_MS = 1500;
constexpr int ENDING_MS = 2500;

#define strip_test(name) cmocka_unit_test_setup(name, new_strip)

static int new_strip(void **)
{
    rig_new_toy();
    rig_use_display(32, 8);
    return 0;
}

/* The labels of one turn round the menu, as "first|second|". */
static const char *labels(int items)
{
    static char text[512];
    text[0] = '\0';
    for (; items > 0; items--) {
        g_strlcat(text, rig_label(), sizeof text);
        g_strlcat(text, "|", sizeof text);
        rig_press("E");
    }
    return text;
}

static const char *label_after(const char *keys)
{
    rig_press(keys);
    return rig_label();
}

TEST(the_main_menu_goes_round_both_ways_and_has_no_way_back)
{
    assert_string_equal(labels(8), "levels|random|watch|race|settings|sprint|stars|levels|");
    assert_string_equal(label_after("WW"), "stars");
    assert_string_equal(label_after("S B H"), "levels");
}

TEST(every_menu_is_left_by_b_by_holding_a_and_by_its_last_item)
{
    static const char *const names[] = {"levels",   "random", "watch", "race",
                                        "settings", "sprint", "stars"};
    rig_wait_ms(2000);
    for (size_t item = 0; item < G_N_ELEMENTS(names); item++) {
        rig_power_up(0);
        rig_press(&"EEEEEE"[6 - item]);
        if (strcmp(names[item], "sprint") == 0) {
            continue; /* it starts at once */
        }
        assert_string_equal(label_after("A B"), names[item]);
        assert_string_equal(label_after("A H"), names[item]);
        assert_string_equal(label_after("A W"), "back");
        assert_string_equal(label_after("A"), names[item]);
    }
}

TEST(on_every_shape_each_item_has_its_own_picture_and_a_long_label_scrolls)
{
    static const int shapes[][2] = {{8, 8}, {16, 8}, {24, 8}, {16, 16}};
    for (size_t shape = 0; shape < G_N_ELEMENTS(shapes); shape++) {
        g_autoptr(GHashTable) seen =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
        rig_use_display(shapes[shape][0], shapes[shape][1]);
        for (int item = 0; item < 7; item++) {
            rig_press("E");
            assert_for(shape, g_hash_table_add(seen, g_strdup(rig_picture_text())));
        }
        g_autofree char *still = g_strdup(rig_picture_text());
        rig_wait_ms(1200);
        assert_string_not_equal(rig_picture_text(), still);
        for (int ticks = 0; strcmp(rig_picture_text(), still) != 0; ticks++) {
            assert_for(shape, ticks < 400);
            rig_wait_ms(HAL_TICK_MS);
        }
    }
}

TEST(the_level_menu_shows_scores_and_jumps_between_sets)
{
    rig_command("level 2");
    rig_command("hint");
    rig_command("dadddd");
    rig_wait_ms(CELEBRATION_MS);
    rig_press("B A W");
    assert_string_equal(labels(5), "textbook easy|corridor easy best 6 hinted|largest hard|"
                                   "mine own|back|");
    assert_string_equal(label_after("N"), "largest hard");
    assert_string_equal(label_after("NN"), "textbook easy");
    assert_string_equal(label_after("S"), "mine own");
    rig_press("A");
    assert_true(game.level == RIG_OWN && game.state == GAME_PLAYING);
}

TEST(the_level_menu_shows_the_number_over_the_stars)
{
    rig_command("level 2");
    rig_command("dddd");
    rig_wait_ms(CELEBRATION_MS);
    rig_use_display(8, 8);
    rig_press("B A");
    assert_matches(rig_picture_text(), "....###./......#./....###./....#.../....###./"
                                       "......../#.#.#.../*");
}

TEST(the_level_menu_has_two_digits_for_99_levels)
{
    static struct grid grid;
    grid_from_text(&grid, "SE");
    rig_erase_levels();
    for (uint32_t id = 1; id <= LEVEL_MAX_COUNT; id++) {
        rig_add_level(&grid, "own", LEVEL_OWN, id);
    }
    rig_use_display(8, 8);
    rig_press("A WW");
    assert_matches(rig_picture_text(), "###.###./#.#.#.#./###.###./..#...#./###.###./*");
    rig_press("A");
    assert_int_equal(game.level, 99);
}

TEST(a_dot_shows_the_place_in_the_menu)
{
    rig_use_display(8, 8);
    assert_matches(rig_picture_text(), "*/.#....../");
    rig_press("W");
    assert_matches(rig_picture_text(), "*/.......#/");
}

TEST(the_random_menu_makes_the_maze_that_its_labels_name)
{
    rig_press("E A");
    assert_string_equal(labels(6), "go|size 15x15|kind perfect|number any|rules none|back|");
    assert_string_equal(label_after("E NS N E A E W"), "kind loops");
    assert_string_equal(label_after("W"), "size 21x21");
    assert_string_equal(label_after("EE A EE NN A"), "number 200");
    assert_string_equal(label_after("E NNN E W"), "rules both");
    rig_press("EE A");
    g_autofree char *maze = g_strdup(rig_send("show\nstatus\n"));
    rig_command("new 21 21 200 loops keys dark");
    assert_string_equal(rig_send("show\nstatus\n"), maze);
}

TEST(a_scatter_that_the_menu_picks_has_a_route)
{
    rig_press("E A EE S B");
    for (int round = 0; round < 20; round++) {
        rig_press("A A");
        assert_for(round, game.maze.start.x == 0 && game.par != UINT16_MAX);
        rig_press("H WW A E A");
    }
}

TEST(every_size_of_the_random_menu_is_within_the_limits)
{
    struct recipe recipe;
    for (int size = 0; size < 12; size++) {
        rig_new_toy();
        rig_press("E A E");
        for (int left = size; left > 0; left--) {
            rig_press("N");
        }
        rig_press("W A");
        assert_for(size, game_recipe(&recipe) && game.state == GAME_PLAYING);
    }
}

static int number_after(const char *keys)
{
    return (int)g_ascii_strtoll(label_after(keys) + strlen("number "), nullptr, 10);
}

TEST(a_maze_number_is_dialled_in_and_stays_within_1_to_65535)
{
    assert_string_equal(label_after("E A WWW A S A"), "number any");
    assert_int_equal(number_after("A NNNNNNN E NNNNNN E NNNNNN E NNNN E NNNNNN B"), 65535);
    assert_int_equal(number_after("A SSSSSSS A"), 5535);
    rig_press("EEE A");
    assert_matches(rig_command("status"), "*number=5535\nok\n");
}

TEST(one_module_follows_the_digit_being_dialled)
{
    rig_use_display(8, 8);
    rig_press("E A WWW A WW");
    g_autofree char *before = g_strdup(rig_picture_text());
    rig_press("N");
    assert_string_not_equal(rig_picture_text(), before);
}

TEST(brightness_stops_at_its_ends_and_sound_toggles)
{
    rig_press("EEEE A");
    assert_matches(labels(5), "light ?|sound on|display|erase|back|");
    rig_hold(HAL_UP, 3000);
    assert_int_equal(host.registers[3][0xA], 15);
    rig_hold(HAL_DOWN, 3000);
    assert_int_equal(host.registers[0][0xA], 0);
    assert_string_equal(label_after("A E A E W"), "sound off");
    rig_wait_ms(2000);
    rig_power_up(0);
    assert_matches(rig_command("set"), "brightness 1\nsound off\n*");
}

TEST(the_pause_menu_resumes_undoes_and_restarts)
{
    rig_press("A A SSS H");
    assert_string_equal(labels(6), "resume steps 3 par 14|undo|restart|watch|quit|back|");
    rig_press("A S");
    assert_player(1, 5, 4);
    rig_press("H E A");
    assert_player(1, 4, 3);
    rig_press("H A");
    assert_player(1, 3, 2);
    rig_press("H E A");
    assert_player(1, 1, 0);
    assert_false(game.progress.marks & PROGRESS_HINTED);
}

TEST(quitting_asks_first)
{
    assert_string_equal(label_after("A A S H WW A"), "quit?");
    rig_press("A S");
    assert_player(1, 3, 2);
    assert_string_equal(label_after("H WW A E"), "yes");
    assert_string_equal(label_after("A"), "levels");
    assert_int_equal(game.state, GAME_LEFT);
}

TEST(a_win_offers_the_next_level_again_and_watch)
{
    rig_press("A E A EEEE");
    rig_wait_ms(CELEBRATION_MS);
    assert_matches(labels(4), "won*steps 4 par 4|again|watch|back|");
    assert_matches(label_after("EE A B"), "won *");
    rig_press("E A");
    assert_true(game.level == RIG_CORRIDOR && game.state == GAME_PLAYING);
    rig_press("E A EEE");
    rig_wait_ms(CELEBRATION_MS);
    assert_matches(rig_label(), "won*steps 4 par 4 hinted");
    rig_press("A");
    assert_true(game.level == RIG_LARGEST && game.state == GAME_PLAYING);
}

static void win_corridor(void)
{
    rig_command("level 2");
    rig_command("dddd");
    rig_wait_ms(CELEBRATION_MS);
}

TEST(the_win_that_finishes_a_set_has_an_ending)
{
    win_corridor();
    assert_matches(rig_label(), "won*"); /* the set's last level, but not its last win */
    rig_command("level 1");
    uint32_t tones = host.tones_begun;
    rig_command("dassssddsddssddd");
    rig_wait_ms(CELEBRATION_MS + ENDING_MS);
    assert_true(host.tones_begun > tones + 40);
    assert_string_equal(rig_label(), "easy stars 5 of 6");
    assert_matches(label_after("A"), "won*");

    rig_command("level 1");
    rig_command("ssssddsddssddd");
    rig_wait_ms(CELEBRATION_MS);
    assert_matches(rig_label(), "won*");
    win_corridor();
    rig_wait_ms(ENDING_MS);
    assert_string_equal(rig_label(), "easy stars 6 of 6");
}

TEST(after_the_last_level_come_all_the_stars)
{
    win_corridor();
    rig_press("B A EE A EESS");
    rig_wait_ms(CELEBRATION_MS + ENDING_MS);
    assert_string_equal(rig_label(), "own stars 3 of 3");
    assert_string_equal(label_after("A A"), "stars 6 of 12");
    assert_string_equal(label_after("A"), "levels");
    assert_string_equal(label_after("W A"), "stars 6 of 12");
}

TEST(settings_erases_the_scores_only_after_a_yes)
{
    win_corridor();
    assert_string_equal(label_after("B EEEE A WW A"), "erase scores?");
    rig_press("A");
    assert_matches(rig_command("scores"), "2 corridor *");
    rig_press("WW A E A");
    rig_wait_ms(500);
    assert_string_equal(rig_command("scores"), "ok\n");
}

TEST(a_double_tap_that_opens_a_maze_does_nothing_in_it)
{
    rig_command("level 1");
    rig_command("ssssddsddssddd");
    rig_wait_ms(CELEBRATION_MS);
    rig_press("A");
    rig_wait_ms(250);
    rig_press("A");
    assert_true(game.level == RIG_CORRIDOR && game.progress.marks == 0);
    rig_press("E H B B");
    assert_player(2, 1, 1);
    rig_wait_ms(500);
    rig_press("A");
    assert_int_equal(game.progress.marks, PROGRESS_HINTED);
}

TEST(a_scatter_with_no_route_says_so_also_after_a_power_cut_and_offers_another)
{
    for (int number = 1; game.par != UINT16_MAX; number++) {
        rig_command("new 21 9 %d scatter", number);
    }
    assert_string_equal(rig_label(), "no route");
    rig_wait_ms(5000);
    rig_power_up(0);
    assert_string_equal(rig_label(), "no route");
    g_autofree char *before = g_strdup(rig_command("show"));
    rig_press("A");
    assert_string_not_equal(rig_command("show"), before);
    assert_true(game.maze.width == 21 && game.maze.start.x == 0);
}

TEST(watch_and_race_ask_where_the_maze_comes_from)
{
    rig_press("EE A");
    assert_string_equal(labels(4), "levels|random|solver stack|back|");
    assert_string_equal(label_after("E A B"), "random");
    rig_press("B E A W");
    assert_string_equal(labels(4), "levels|random|pace slow|back|");
    rig_press("EE S W A A");
    assert_true(game.progress.contest == GAME_PACES && game.level == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        strip_test(the_main_menu_goes_round_both_ways_and_has_no_way_back),
        strip_test(every_menu_is_left_by_b_by_holding_a_and_by_its_last_item),
        strip_test(on_every_shape_each_item_has_its_own_picture_and_a_long_label_scrolls),
        strip_test(the_level_menu_shows_scores_and_jumps_between_sets),
        strip_test(the_level_menu_shows_the_number_over_the_stars),
        strip_test(the_level_menu_has_two_digits_for_99_levels),
        strip_test(a_dot_shows_the_place_in_the_menu),
        strip_test(the_random_menu_makes_the_maze_that_its_labels_name),
        strip_test(a_scatter_that_the_menu_picks_has_a_route),
        strip_test(every_size_of_the_random_menu_is_within_the_limits),
        strip_test(a_maze_number_is_dialled_in_and_stays_within_1_to_65535),
        strip_test(one_module_follows_the_digit_being_dialled),
        strip_test(brightness_stops_at_its_ends_and_sound_toggles),
        strip_test(the_pause_menu_resumes_undoes_and_restarts),
        strip_test(quitting_asks_first),
        strip_test(a_win_offers_the_next_level_again_and_watch),
        strip_test(the_win_that_finishes_a_set_has_an_ending),
        strip_test(after_the_last_level_come_all_the_stars),
        strip_test(settings_erases_the_scores_only_after_a_yes),
        strip_test(a_double_tap_that_opens_a_maze_does_nothing_in_it),
        strip_test(a_scatter_with_no_route_says_so_also_after_a_power_cut_and_offers_another),
        strip_test(watch_and_race_ask_where_the_maze_comes_from),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
