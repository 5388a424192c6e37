/* What the running toy saves and when, and what it wakes up to after a power cut. */
#include "tests/unit/unit.h"

constexpr int YEARS = 10;
constexpr int ENDURANCE = 100'000; /* writes, from the datasheet */
#define TEXTBOOK_ROUTE  "ssssddsddssddd"
#define TEXTBOOK_DETOUR "da" TEXTBOOK_ROUTE

static char *reply_after_power_up(const char *command)
{
    rig_power_up(0);
    return g_strdup(rig_command("%s", command));
}

/* Cuts the power at each write that `change` causes. `question` must get the old or new answer. */
static void cut_at_every_write(const char *change, const char *question)
{
    static const uint8_t spoils[] = {0x00, 0x01, 0x80, 0xFF};
    rig_wait_ms(5000);
    struct host_eeprom before = host_eeprom;
    g_autofree char *old = reply_after_power_up(question);
    host_eeprom = before;
    rig_power_up(0);
    uint32_t first = host_eeprom.writes + 1;
    rig_command("%s", change);
    rig_wait_ms(5000);
    uint32_t last = host_eeprom.writes;
    g_autofree char *new = reply_after_power_up(question);
    assert_string_not_equal(old, new);

    for (uint32_t cut_at = first; cut_at <= last; cut_at++) {
        for (size_t spoil = 0; spoil < sizeof spoils; spoil++) {
            host_eeprom = before;
            rig_power_up(0);
            host_eeprom.cut_at = cut_at;
            host_eeprom.spoiled_bits = spoils[spoil];
            rig_command("%s", change);
            while (host_eeprom.writes < cut_at) {
                rig_wait_ms(100);
            }
            g_autofree char *now = reply_after_power_up(question);
            assert_for(cut_at, strcmp(now, old) == 0 || strcmp(now, new) == 0);
        }
    }
}

TEST(a_cut_leaves_the_old_settings_or_the_new)
{
    rig_command("set brightness 7");
    cut_at_every_write("set order nesw", "set");
}

TEST(a_cut_leaves_the_old_place_or_the_new)
{
    rig_command("new 21 21 77 loops");
    for (int save = 0; save < 33; save++) { /* so that the next one replaces an old record */
        rig_command("hint");
        rig_wait_ms(5000);
    }
    cut_at_every_write("sdsdsd", "status");
}

TEST(a_cut_leaves_the_old_score_or_the_new)
{
    rig_command("da" TEXTBOOK_DETOUR);
    rig_command("level 1");
    cut_at_every_write(TEXTBOOK_DETOUR, "scores");
    rig_command("level 1");
    cut_at_every_write(TEXTBOOK_ROUTE, "scores");
}

TEST(a_cut_leaves_no_first_score_or_a_whole_one)
{
    cut_at_every_write(TEXTBOOK_ROUTE, "scores");
}

TEST(the_place_is_saved_within_5_seconds_of_the_last_move)
{
    for (uint32_t gap_ms = 0; gap_ms < 6000; gap_ms += 97) {
        rig_new_toy();
        rig_command("s");
        rig_wait_ms(gap_ms);
        host_send("s\n", 2);
        rig_wait_ms(5000);
        rig_power_up(0);
        assert_for(gap_ms, game.progress.steps == 2 && game.state == GAME_PLAYING);
    }
}

TEST(power_up_goes_straight_back_into_a_generated_maze)
{
    rig_command("new 45 45 9 loops");
    rig_command("sdsd");
    g_autofree char *maze = g_strdup(rig_command("show"));
    rig_wait_ms(5000);
    assert_matches(rig_power_up(0), "*help*");
    assert_string_equal(rig_command("show"), maze);
    assert_refused(rig_command("undo"), "nothing to undo");
    rig_press("NW");
    assert_string_not_equal(rig_command("show"), maze);
}

TEST(a_won_or_quit_game_is_not_resumed)
{
    for (int ending = 0; ending < 2; ending++) {
        rig_command("level 2");
        rig_command("d");
        rig_wait_ms(5000);
        if (ending == 0) {
            rig_press("H WW A E A");
        } else {
            rig_command("ddd");
        }
        rig_wait_ms(5000);
        rig_power_up(0);
        assert_for(ending, game.state == GAME_LEFT && game.level == 1);
    }
}

TEST(the_game_before_a_paste_is_resumed_whatever_becomes_of_the_paste)
{
    static const char *const moves[] = {"d", "ddd", "hint"};
    for (size_t index = 0; index < 2 * G_N_ELEMENTS(moves); index++) {
        rig_new_toy();
        rig_command("level 2");
        rig_command("dd"); /* not yet saved */
        rig_command("load S..E");
        rig_command("%s", moves[index / 2]);
        rig_press(index % 2 ? "H WW A E A" : "");
        rig_wait_ms(6000);
        rig_power_up(0);
        assert_for(index, game.state == GAME_PLAYING && game.level == 2);
        assert_player(3, 1, 2);
    }
}

TEST(a_saved_game_follows_its_maze_through_reflashing)
{
    static struct grid grid;
    rig_command("level 2");
    rig_command("dd");
    rig_wait_ms(5000);
    rig_erase_levels();
    grid_from_text(&grid, "#######/#S...E#/#######");
    rig_add_level(&grid, "moved", LEVEL_OWN, 0xB1B2B3);
    rig_power_up(0);
    assert_player(3, 1, 2);

    rig_erase_levels();
    rig_add_level(&grid, "other", LEVEL_OWN, 0xB1B2B4);
    rig_power_up(0);
    assert_int_equal(game.state, GAME_LEFT);
    assert_player(1, 1, 0);
}

TEST(ten_years_of_an_hour_a_day_wear_out_no_byte)
{
    rig_command("level 1");
    while (host.now_us < 3600000000U) {
        rig_press("EW");
        rig_wait_ms(500);
    }
    assert_true(game.progress.steps > 10000);
    for (int address = 0; address < HOST_EEPROM_BYTES; address++) {
        assert_for(address, host_eeprom.wear[address] * 365 * YEARS <= ENDURANCE);
    }
}

TEST(each_boot_offers_another_maze_even_with_the_same_timing)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (int boot = 0; boot < 20; boot++) {
        rig_power_up(0);
        rig_press("E A A");
        assert_for(boot, g_hash_table_add(seen, g_strdup(rig_command("show"))));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        toy_test(a_cut_leaves_the_old_settings_or_the_new),
        toy_test(a_cut_leaves_the_old_place_or_the_new),
        toy_test(a_cut_leaves_the_old_score_or_the_new),
        toy_test(a_cut_leaves_no_first_score_or_a_whole_one),
        toy_test(the_place_is_saved_within_5_seconds_of_the_last_move),
        toy_test(power_up_goes_straight_back_into_a_generated_maze),
        toy_test(a_won_or_quit_game_is_not_resumed),
        toy_test(the_game_before_a_paste_is_resumed_whatever_becomes_of_the_paste),
        toy_test(a_saved_game_follows_its_maze_through_reflashing),
        toy_test(ten_years_of_an_hour_a_day_wear_out_no_byte),
        toy_test(each_boot_offers_another_maze_even_with_the_same_timing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
