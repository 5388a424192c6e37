/* Keys: picking them up, the par, hints, undo and saving, in pastes and in numbered mazes. */
#include "tests/unit/unit.h"

#include "tests/support/makers.h"
#include "tests/support/reference.h"
#include "tests/support/tours.h"

static struct keyed_grid maze;

static int moves_left(void)
{
    tours_from_text(&maze, rig_command("show"));
    return tours_shortest(&maze, nullptr);
}

static void follow_hint(void)
{
    rig_command("%c", strstr(rig_command("hint"), "key ")[4]);
}

TEST(an_exit_is_floor_until_every_key_is_held)
{
    assert_matches(rig_command("load K.SE.K"), "*par=9 state=playing keys=2\nok\n");
    assert_string_equal(rig_command("show"), "K.PE.K\nok\n");
    assert_matches(rig_command("ddd"), "x=5 *state=playing keys=1\n*");
    assert_matches(rig_command("aaaaa"), "x=0 *state=playing keys=0\n*");
    assert_string_equal(rig_command("show"), "P.SE..\nok\n");
    assert_matches(rig_command("ddd"), "x=3 y=0 steps=11 par=9 state=won stars=2 keys=0\n*");
}

TEST(undo_puts_back_only_the_key_that_the_move_picked_up)
{
    rig_command("load SK.KE");
    assert_matches(rig_command("dda"), "x=1 *keys=1\n*");
    assert_matches(rig_command("undo"), "x=2 *keys=1\n*");
    assert_matches(rig_command("undo"), "x=1 *keys=1\n*");
    assert_matches(rig_command("undo"), "x=0 *keys=2\n*");
    assert_matches(rig_command("dddd"), "*state=won*");
    rig_command("undo");
    assert_matches(rig_command("undo"), "x=2 *state=playing keys=1\n*");
}

TEST(a_key_out_of_reach_means_no_route_and_the_solvers_ignore_keys)
{
    assert_matches(rig_command("load SKE#K"), "*no route\n*par=none*");
    assert_refused(rig_command("hint"), "no route");
    assert_matches(rig_command("shortest"), "*\nroute 2 EE\nok\n");
    assert_matches(rig_command("solve"), "*\nroute 2 EE\nok\n");
}

TEST(a_paste_takes_three_keys_and_needs_its_ends_marked)
{
    assert_refused(rig_command("load SKKKKE"), "over 3 keys");
    assert_refused(rig_command("load .K."), "S and E");
    assert_matches(rig_command("load KSKEEEEEEEEEEEEEEEEK"), "*par=21 *keys=3\n*");
}

static void paste_with_keys(int seed)
{
    static char rows[GRID_TEXT_BYTES];
    struct dice dice = {(uint64_t)seed};
    make_scatter(&maze.grid, dice_roll(&dice, 4, 20), dice_roll(&dice, 4, 12), 22, &dice);
    make_random_ends(&maze.grid, 1 + seed % 2, &dice);
    grid_to_text(&maze.grid, '/', rows);
    for (int tries = 0; tries < 3; tries++) {
        char *tile = &rows[dice_roll(&dice, 0, (int)strlen(rows) - 1)];
        *tile = *tile == GRID_FLOOR ? 'K' : *tile;
    }
    rig_command("load %s", rows);
}

TEST(par_and_every_hint_are_the_optimum_over_all_orders)
{
    int with_three = 0;
    for (int seed = 0; seed < unit_rounds(120); seed++) {
        rig_command("level 2");
        paste_with_keys(seed);
        if (game.level != 0 || game.state != GAME_PLAYING) {
            continue; /* its start was its exit */
        }
        int left = moves_left();
        with_three += maze.key_count == 3 && left != REFERENCE_NO_ROUTE;
        assert_for(seed, game.par == (uint16_t)left);
        rig_command("%s", &"ssddwwaa"[seed % 8]);
        if (left == REFERENCE_NO_ROUTE || game.state == GAME_WON ||
            maze_is_exit(&game.maze, game.progress.player)) {
            continue; /* `show` would hide the exit that the player stands on */
        }
        for (left = moves_left(); left > 0; left--) {
            assert_for(seed, game.state == GAME_PLAYING);
            follow_hint();
        }
        assert_for(seed, game.state == GAME_WON);
    }
    assert_true(with_three > 15);
}

TEST(a_numbered_maze_keeps_its_tiles_and_its_route_when_keys_are_added)
{
    static const char *const kinds[] = {"perfect", "loops", "scatter"};
    for (int seed = 1; seed < unit_rounds(90); seed++) {
        struct dice dice = {(uint64_t)seed};
        g_autofree char *command = g_strdup_printf("new %d %d %d %s", dice_roll(&dice, 5, 45),
                                                   dice_roll(&dice, 5, 21), seed, kinds[seed % 3]);
        rig_command("%s", command);
        bool has_route = game.par != UINT16_MAX;
        g_autofree char *plain = g_strdup(rig_command("show"));
        rig_command("%s keys dark", command);
        g_autofree char *keyed = g_strdup(rig_command("show"));
        assert_string_equal(g_strdelimit(keyed, "K", '.'), plain);
        assert_for(seed, game.par == (uint16_t)moves_left());
        assert_for(seed, (game.par != UINT16_MAX) == has_route);
        assert_for(seed, (maze.key_count > 0) == has_route);
    }
}

static char *keys_of(const char *command)
{
    GString *text = g_string_new(nullptr);
    rig_command("%s", command);
    moves_left();
    for (int key = 0; key < maze.key_count; key++) {
        g_string_append_printf(text, "%d,%d ", maze.keys[key].x, maze.keys[key].y);
    }
    return g_string_free(text, FALSE);
}

/* People keep maze numbers, so these must never change. */
TEST(the_keys_of_a_number_are_known)
{
    static const char *const known[][2] = {{"new 7 7 1 keys", "3,3 "},
                                           {"new 15 15 4242 loops keys", "5,5 5,11 11,11 "},
                                           {"new 45 45 65535 keys", "41,5 19,27 31,35 "},
                                           {"new 21 21 5 scatter keys", "3,1 5,1 15,7 "}};
    for (size_t index = 0; index < G_N_ELEMENTS(known); index++) {
        g_autofree char *keys = keys_of(known[index][0]);
        assert_string_equal(keys, known[index][1]);
    }
}

TEST(keys_that_are_held_outlast_a_cut_at_any_write)
{
    rig_command("new 15 15 4242 loops keys dark");
    rig_wait_ms(5000);
    g_autofree char *old = g_strdup(rig_send("status\nshow\n"));
    struct host_eeprom before = host_eeprom;
    int kept_new = 0;
    for (uint32_t cut = 1; cut <= 18; cut++) {
        host_eeprom = before;
        rig_power_up(0);
        rig_wait_ms(200);
        host_eeprom.cut_at = host_eeprom.writes + cut;
        host_eeprom.spoiled_bits = 0x55;
        while (game_keys_missing() == 7) {
            uint8_t moves[GAME_HINT_MOVES];
            game_hint(moves);
            game_move((enum direction)moves[0]);
        }
        g_autofree char *new = g_strdup(rig_send("status\nshow\n"));
        rig_wait_ms(5000);
        rig_power_up(0);
        const char *now = rig_send("status\nshow\n");
        kept_new += strcmp(now, new) == 0;
        assert_for(cut, strcmp(now, old) == 0 || strcmp(now, new) == 0);
    }
    assert_in_range(kept_new, 1, 17);
}

TEST(on_one_colour_the_keys_pulse_until_the_exit_does)
{
    struct rig_picture ever;
    struct rig_picture always;
    rig_command("load K.S..E..");
    rig_expose(1100, &ever, &always);
    assert_true(ever.lit[3][0] && !always.lit[3][0] && !ever.lit[3][5]);
    rig_command("aad");
    rig_expose(1100, &ever, &always);
    assert_true(ever.lit[3][5] && !always.lit[3][5] && !ever.lit[3][0]);
}

TEST(in_a_race_the_rival_waits_for_the_last_key)
{
    rig_press("E A WW N B  EE A A A"); /* Random with keys, then Race */
    assert_int_not_equal(game.progress.contest, GAME_NO_CONTEST);
    rig_press("N");
    rig_wait_ms(5000);
    assert_matches(rig_command("status"), "*keys=3 rival=1,1 *");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        toy_test(an_exit_is_floor_until_every_key_is_held),
        toy_test(undo_puts_back_only_the_key_that_the_move_picked_up),
        toy_test(a_key_out_of_reach_means_no_route_and_the_solvers_ignore_keys),
        toy_test(a_paste_takes_three_keys_and_needs_its_ends_marked),
        toy_test(par_and_every_hint_are_the_optimum_over_all_orders),
        toy_test(a_numbered_maze_keeps_its_tiles_and_its_route_when_keys_are_added),
        toy_test(the_keys_of_a_number_are_known),
        toy_test(keys_that_are_held_outlast_a_cut_at_any_write),
        toy_test(on_one_colour_the_keys_pulse_until_the_exit_does),
        toy_test(in_a_race_the_rival_waits_for_the_last_key),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
