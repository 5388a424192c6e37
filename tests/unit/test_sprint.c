/* The sprint: its clock, its best run, and how long it lasts for players of every skill. */
#include "tests/unit/unit.h"

#include "maze/tour.h"
#include "tests/support/dice.h"
#include "tests/support/packed.h"
#include "tests/support/tours.h"

#include <stdlib.h>

constexpr int SECOND_MS = 1024;
constexpr int FULL_SECONDS = 63;
constexpr int TAP_MS = 40 + HAL_TICK_MS;

static struct keyed_grid maze;

/* A shortest way to win from where the player stands. Looking takes the toy no time. */
static const char *way_to_win(void)
{
    static char moves[4 * GRID_MAX_TILES];
    packed_to_grid(&game.maze, &maze.grid);
    maze.grid.start = spot_of(game.progress.player);
    maze.key_count = 0;
    for (uint8_t key = 0; key < game.maze.key_count; key++) {
        if (game_keys_missing() >> key & 1) {
            maze.keys[maze.key_count++] = spot_of(tour_key(&game.maze, key));
        }
    }
    assert_true(tours_shortest(&maze, moves) > 0);
    return moves;
}

static void tap(char move)
{
    rig_press((char[]){move, '\0'});
}

static void clear_maze(void)
{
    rig_press(way_to_win());
}

static int seconds_left(void)
{
    return (int)strtol(strstr(rig_command("status"), "time=") + strlen("time="), nullptr, 10);
}

/* Walking into the border starts the clock too. */
static void start_and_dawdle(int seconds)
{
    rig_command("sprint");
    tap('N');
    rig_wait_ms((uint32_t)seconds * SECOND_MS);
}

/* ---- The rules ---- */

TEST(the_first_maze_fits_above_the_clock_which_waits_for_the_first_move)
{
    assert_matches(rig_command("sprint"), "maze 7x7 *keys=1 mazes=0 time=55 *");
    rig_wait_ms(10000);
    struct rig_picture ever;
    struct rig_picture always;
    rig_expose(1100, &ever, &always);
    way_to_win();
    for (int y = 0; y < 7; y++) {
        for (int x = 0; x < 7; x++) {
            assert_int_equal(always.lit[y][x], !grid_is_floor(&maze.grid, (struct spot){x, y}));
        }
    }
    assert_int_equal(seconds_left(), 55);
    assert_refused(rig_command("hint"), "no hints");
}

/* A second may pass meanwhile. */
static void assert_gain(const char *keys, int seconds)
{
    int before = seconds_left();
    rig_press(keys);
    assert_in_range(seconds_left(), before + seconds - 1, before + seconds);
}

TEST(a_key_tops_the_clock_up_once_and_an_exit_up_to_the_brim)
{
    start_and_dawdle(30);
    char last[2] = "";
    for (;; tap(last[0])) {
        last[0] = way_to_win()[0];
        if (spot_equal(spot_step(maze.grid.start, last[0]), maze.keys[0])) {
            break;
        }
    }
    assert_gain(last, 3);
    assert_gain("B", 0);
    assert_gain(last, 0);
    while (strlen(way_to_win()) > 1) {
        tap(way_to_win()[0]);
    }
    assert_gain(way_to_win(), 12);

    for (int count = 0; count < 4; count++) {
        clear_maze();
    }
    assert_in_range(seconds_left(), FULL_SECONDS - 1, FULL_SECONDS);
}

/* The LEDs of the last row that light, which must be the first ones, and never steady as walls are.
 */
static int bar_length(void)
{
    struct rig_picture ever;
    struct rig_picture always;
    rig_expose(600, &ever, &always);
    int length = 0;
    for (int x = 0; x < rig_display.width; x++) {
        assert_false(always.lit[rig_display.height - 1][x]);
        if (ever.lit[rig_display.height - 1][x]) {
            assert_int_equal(x, length++);
        }
    }
    return length;
}

TEST(the_clock_shows_to_the_last_second_on_every_display)
{
    static const int sizes[][2] = {{8, 8}, {32, 8}, {16, 16}};
    for (size_t index = 0; index < G_N_ELEMENTS(sizes); index++) {
        rig_use_display(sizes[index][0], sizes[index][1]);
        rig_command("sprint");
        while (game.maze.height <= rig_display.height) {
            clear_maze();
        }
        for (int seconds = seconds_left(); seconds > 1; seconds = seconds_left()) {
            int share = seconds * rig_display.width / (FULL_SECONDS + 1);
            assert_in_range(bar_length(), MAX(share, 1), share + 1);
        }
    }
}

TEST(a_pause_stops_the_clock_until_the_next_move)
{
    start_and_dawdle(5);
    rig_press("H");
    int before = seconds_left();
    rig_wait_ms(20000);
    rig_press("A");
    rig_wait_ms(20000);
    assert_int_equal(seconds_left(), before);
    tap('N');
    rig_wait_ms(3 * SECOND_MS);
    assert_in_range(seconds_left(), before - 4, before - 3);
}

static void run_out_of_time(void)
{
    while (game.state == GAME_PLAYING) {
        tap('N');
        rig_wait_ms(SECOND_MS);
    }
    rig_wait_ms(1500);
}

TEST(the_best_run_is_kept_and_a_goes_again)
{
    rig_use_display(32, 8);
    rig_press("WW A");
    clear_maze();
    clear_maze();
    run_out_of_time();
    assert_matches(rig_command("status"), "*state=lost*mazes=2 time=0 *");
    assert_matches(rig_label(), "mazes* best 2");

    rig_press("A");
    assert_matches(rig_command("status"), "*state=playing*mazes=0 time=55 *");
    clear_maze();
    run_out_of_time();
    rig_power_up(0);
    assert_string_equal(rig_command("scores"), "sprint best=2\nok\n");
    rig_command("erase yes");
    assert_string_equal(rig_command("scores"), "ok\n");
}

TEST(a_maze_that_was_watched_does_not_count)
{
    rig_command("sprint");
    rig_press("H EEE A");
    rig_wait_ms(500);
    rig_press("B");
    clear_maze();
    assert_matches(rig_command("status"), "*steps=0 *mazes=0 *");
}

TEST(the_saved_game_outlasts_a_sprint)
{
    rig_command("level 1");
    rig_command("ss");
    rig_command("sprint");
    clear_maze();
    run_out_of_time();
    rig_wait_ms(5000);
    rig_power_up(0);
    assert_matches(rig_command("status"), "x=1 y=3 steps=2 *level=1\nok\n");
}

/* ---- The pacing ---- */

constexpr int RUNS = 20;
constexpr int LONGEST_DETOUR = 6;

struct player {
    const char *name;
    uint32_t move_ms;
    uint32_t look_ms;  /* at a new maze; a quarter of it at a fork */
    int wrong_percent; /* of forks */
};

static const struct player players[] = {{"slow child", 800, 4000, 40},
                                        {"child", 500, 3000, 30},
                                        {"adult", 300, 2000, 20},
                                        {"quick adult", 160, 1000, 10}};

static uint8_t maze_in_hand;

static bool is_in_the_maze(void)
{
    return game.state == GAME_PLAYING && game.openings == maze_in_hand;
}

static void walk(const struct player *player, char move)
{
    if (is_in_the_maze()) {
        tap(move);
        rig_wait_ms(player->move_ms - TAP_MS);
    }
}

/* The moves that lead on from here, which leaves out the one back to `behind`. */
static int ways_on(struct spot behind, char ways[4])
{
    int count = 0;
    for (const char *move = "NESW"; *move != '\0'; move++) {
        struct spot next = spot_step(spot_of(game.progress.player), *move);
        if (grid_is_floor(&maze.grid, next) && !spot_equal(next, behind)) {
            ways[count++] = *move;
        }
    }
    return count;
}

/* Follows the best way, but may stray at a fork, for a few moves or into a dead end. */
static void play_maze(const struct player *player, struct dice *dice)
{
    maze_in_hand = game.openings;
    rig_wait_ms(player->look_ms);
    const char *way = way_to_win();
    struct spot behind = maze.grid.start;
    for (int astray = 0; is_in_the_maze();) {
        char ways[4];
        int count = ways_on(behind, ways);
        behind = spot_of(game.progress.player);
        if (astray > 0 && count > 0) {
            walk(player, ways[dice_roll(dice, 0, count - 1)]);
            astray--;
            way = nullptr;
            continue;
        }
        way = way == nullptr ? way_to_win() : way;
        astray = 0;
        if (count > 1) {
            rig_wait_ms(player->look_ms / 4);
            if (dice_roll(dice, 1, 100) <= player->wrong_percent) {
                walk(player, ways[ways[0] == *way]);
                astray = dice_roll(dice, 0, LONGEST_DETOUR - 1);
                way = nullptr;
                continue;
            }
        }
        walk(player, *way++);
    }
}

TEST(a_run_lasts_a_few_minutes_for_anyone_and_better_players_clear_more)
{
    int runs = unit_rounds(RUNS);
    int worse_player_mazes = 0;
    for (size_t index = 0; index < G_N_ELEMENTS(players); index++) {
        int mazes = 0;
        int all_seconds = 0;
        for (int seed = 1; seed <= runs; seed++) {
            struct dice dice = {(uint64_t)seed};
            rig_command("sprint");
            uint64_t start_us = host.now_us;
            while (game.state == GAME_PLAYING) {
                play_maze(&players[index], &dice);
            }
            int seconds = (int)((host.now_us - start_us) / 1000000);
            assert_for(seed, seconds >= 60 && seconds <= 7 * 60);
            all_seconds += seconds;
            mazes += game_sprint_mazes;
        }
        print_message("%s: %d s, %.1f mazes\n", players[index].name, all_seconds / runs,
                      (double)mazes / runs);
        assert_in_range(all_seconds / runs, 100, 5 * 60);
        assert_true(mazes > worse_player_mazes + runs);
        worse_player_mazes = mazes;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        toy_test(the_first_maze_fits_above_the_clock_which_waits_for_the_first_move),
        toy_test(a_key_tops_the_clock_up_once_and_an_exit_up_to_the_brim),
        toy_test(the_clock_shows_to_the_last_second_on_every_display),
        toy_test(a_pause_stops_the_clock_until_the_next_move),
        toy_test(the_best_run_is_kept_and_a_goes_again),
        toy_test(a_maze_that_was_watched_does_not_count),
        toy_test(the_saved_game_outlasts_a_sprint),
        toy_test(a_run_lasts_a_few_minutes_for_anyone_and_better_players_clear_more),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
