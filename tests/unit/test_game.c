/* The rules: moves, undo, hints, stars and the race, and the solvers sharing one work area. */
#include "tests/unit/unit.h"

#include "game/search.h"
#include "screens/screen.h"
#include "storage/saves.h"
#include "storage/scores.h"
#include "tests/support/makers.h"
#include "tests/support/packed.h"
#include "tests/support/reference.h"

#define TEXTBOOK_ROUTE "SSSSEESEESSEEE"

static struct grid grid;
static struct reference_flood distances;

static void start(enum rig_level level, uint8_t pace)
{
    game_open_level((uint8_t)level);
    game_start(pace);
    game_survey();
}

static void walk(const char *moves)
{
    for (; *moves != '\0'; moves++) {
        assert_true(game_move(direction_of(*moves)));
    }
}

TEST(a_wall_stops_a_move_and_costs_no_step)
{
    start(RIG_TEXTBOOK, GAME_NO_CONTEST);
    assert_false(game_move(NORTH));
    walk("E");
    assert_false(game_move(EAST));
    assert_player(2, 1, 1);
}

TEST(outside_the_grid_is_wall_and_any_bottom_tile_wins)
{
    start(RIG_OWN, GAME_NO_CONTEST);
    assert_false(game_move(NORTH) || game_move(WEST));
    walk("EESS");
    assert_int_equal(game.state, GAME_WON);
    assert_false(game_move(EAST));
}

TEST(undo_at_the_start_changes_nothing)
{
    start(RIG_TEXTBOOK, GAME_NO_CONTEST);
    walk("E");
    game_start(GAME_NO_CONTEST);
    assert_false(game_undo());
    assert_player(1, 1, 0);
}

TEST(undo_takes_back_the_last_256_moves)
{
    static struct tile trail[1000];
    struct dice dice = {1};
    start(RIG_LARGEST, GAME_NO_CONTEST);
    for (int round = 0; round < 3; round++) {
        int first = game.progress.steps;
        while (game.progress.steps < first + 300) {
            trail[game.progress.steps] = game.progress.player;
            game_move((enum direction)dice_roll(&dice, NORTH, WEST));
        }
        int undone = 0;
        for (; game_undo(); undone++) {
            assert_int_equal(game.progress.steps, first + 299 - undone);
            assert_true(tile_equal(game.progress.player, trail[game.progress.steps]));
        }
        assert_in_range(undone, 256, 300);
    }
}

TEST(undo_takes_back_a_win)
{
    start(RIG_CORRIDOR, GAME_NO_CONTEST);
    walk("EEEE");
    assert_true(game_undo());
    assert_int_equal(game.state, GAME_PLAYING);
    assert_player(4, 1, 3);
}

TEST(the_step_count_does_not_wrap_into_a_record)
{
    start(RIG_CORRIDOR, GAME_NO_CONTEST);
    for (int pair = 0; pair < 32768; pair++) {
        walk("EW");
    }
    walk("EEEE");
    assert_int_equal(game.progress.steps, UINT16_MAX);
    assert_int_equal(game_grade(), 1);
}

TEST(stars_are_three_at_par_and_two_within_half_as_much_again)
{
    static const uint8_t stars[] = {3, 2, 2, 2, 1, 1};
    for (size_t detours = 0; detours < sizeof stars; detours++) {
        struct score best;
        rig_assemble();
        start(RIG_TEXTBOOK, GAME_NO_CONTEST);
        for (size_t left = detours; left > 0; left--) {
            walk("EW");
        }
        walk(TEXTBOOK_ROUTE);
        saves_finish();
        assert_true(scores_best(RIG_TEXTBOOK, &best));
        assert_for(detours, best.grade == stars[detours] && best.steps == 14 + 2 * detours);
    }
}

TEST(a_hint_marks_the_run_until_it_is_restarted)
{
    uint8_t moves[GAME_HINT_MOVES];
    start(RIG_TEXTBOOK, GAME_NO_CONTEST);
    walk("E");
    assert_int_equal(game_hint(moves), GAME_HINT_MOVES);
    assert_true(game_undo());
    walk(TEXTBOOK_ROUTE);
    assert_int_equal(game_grade(), 2 | SCORE_HINTED);
    game_start(GAME_NO_CONTEST);
    walk(TEXTBOOK_ROUTE);
    assert_int_equal(game_grade(), 3);
}

static int distance_at(struct spot spot)
{
    return grid_is_floor(&grid, spot) ? distances.distance[spot.y][spot.x] : REFERENCE_NO_ROUTE;
}

static bool hint_is_right(void)
{
    uint8_t moves[GAME_HINT_MOVES];
    struct spot spot = spot_of(game.progress.player);
    int distance = distance_at(spot);
    uint8_t count = game_hint(moves);
    for (int index = 0; index < count; index++) {
        spot = spot_step(spot, direction_letter((enum direction)moves[index]));
        if (distance_at(spot) != distance - 1 - index) {
            return false;
        }
    }
    return count == CLAMP(distance, 0, (int)sizeof moves);
}

static bool marks_are_right(const struct reference_search *search, uint8_t order)
{
    struct route route;
    struct route_row row;
    int on_route = 0;
    route_solve(&route, order);
    route_prepare_marks(screen_do_nothing);
    for (struct tile tile = {0, 0}; tile.y < grid.height; tile.y++) {
        for (tile.x = 0; tile.x < grid.width; tile.x++) {
            enum route_mark mark = route_mark(tile, &row);
            on_route += mark == MARK_ROUTE;
            if (order != ROUTE_SHORTEST && (char)('0' + mark) != search->marks[tile.y][tile.x]) {
                return false;
            }
        }
    }
    return on_route == (uint16_t)(route.walk.length + 1);
}

static void open_seeded_maze(int seed)
{
    if (seed % 2 == 0) {
        make_any(&grid, (uint64_t)seed, LIMITS_UNO_FLASH);
        rig_erase_levels();
        rig_add_level(&grid, "seeded", LEVEL_OWN, 1);
        game_open_level(1);
    } else {
        bool strip = seed % 4 == 1;
        game_open_generated(&(struct recipe){(uint16_t)seed, strip ? 76 : 45, strip ? 21 : 45,
                                             (uint8_t)(seed % MAZE_KIND_COUNT)});
        packed_to_grid(&game.maze, &grid);
    }
    game_start(GAME_NO_CONTEST);
    game_survey();
    reference_breadth_first(&grid, &distances);
}

TEST(routes_steps_and_hints_stay_right_in_any_mix)
{
    static struct reference_search search;
    for (int seed = 0; seed < unit_rounds(60); seed++) {
        struct dice dice = {(uint64_t)seed};
        const char *letters = reference_orders[seed % REFERENCE_ORDERS];
        uint8_t order = order_of(letters);
        struct route found;
        struct route shortest;
        open_seeded_maze(seed);
        reference_depth_first(&grid, letters, &search);
        assert_for(seed, game.par == (uint16_t)distance_at(grid.start));
        route_solve(&found, order);
        route_solve(&shortest, ROUTE_SHORTEST);

        for (int round = 0; round < 60; round++) {
            int index = dice_roll(&dice, 0, search.operations - 1);
            int choice = dice_roll(&dice, 0, 4);
            if (choice == 0) {
                game_move((enum direction)(index % 4));
                assert_for(seed, hint_is_right());
            } else if (choice == 1 && search.trace[index].push) {
                const struct dfs *sought = search_seek(order, (uint16_t)(index + 1));
                assert_for(seed, spot_equal(spot_of(sought->top), search.trace[index].spot));
            } else if (choice == 2 && found.moves_made < search.length) {
                char expected = search.route[found.moves_made];
                assert_for(seed, direction_letter(route_advance(&found)) == expected);
            } else if (choice == 3 && shortest.moves_made < distance_at(grid.start)) {
                route_advance(&shortest);
                assert_for(seed, distance_at(spot_of(shortest.walk.at)) == shortest.walk.length);
            } else if (choice == 4) {
                assert_for(seed, marks_are_right(&search, index % 2 ? order : ROUTE_SHORTEST));
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        unpowered_test(a_wall_stops_a_move_and_costs_no_step),
        unpowered_test(outside_the_grid_is_wall_and_any_bottom_tile_wins),
        unpowered_test(undo_at_the_start_changes_nothing),
        unpowered_test(undo_takes_back_the_last_256_moves),
        unpowered_test(undo_takes_back_a_win),
        unpowered_test(the_step_count_does_not_wrap_into_a_record),
        unpowered_test(stars_are_three_at_par_and_two_within_half_as_much_again),
        unpowered_test(a_hint_marks_the_run_until_it_is_restarted),
        unpowered_test(routes_steps_and_hints_stay_right_in_any_mix),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
