/* The generator: what each kind promises, and the mazes that numbers must give for ever. */
#include "tests/unit/unit.h"

#include "maze/generate.h"
#include "tests/support/dice.h"
#include "tests/support/packed.h"
#include "tests/support/reference.h"

static struct grid grid;
static char text[GRID_TEXT_BYTES];

/* Into `grid` and `text`, from buffers of the exact size that begin as junk. */
static const char *make(int width, int height, int number, enum maze_kind kind)
{
    struct recipe recipe = {(uint16_t)number, (uint8_t)width, (uint8_t)height, (uint8_t)kind};
    size_t floor_bytes = (size_t)MAZE_BYTES(width, height);
    size_t memory_bytes = (size_t)GENERATE_BYTES(width, height);
    g_autofree uint8_t *floor = memset(g_malloc(floor_bytes), 0xFF, floor_bytes);
    g_autofree uint8_t *memory = memset(g_malloc(memory_bytes), 0xFF, memory_bytes);
    struct maze maze;
    struct tile exit;
    generate(&recipe, &maze, floor, &exit, memory);
    assert_for(number, maze_is_floor(&maze, maze.start) && maze_is_floor(&maze, exit));
    assert_for(number, maze.width == width && maze.height == height);
    packed_to_grid(&maze, &grid);
    grid_to_text(&grid, '/', text);
    return text;
}

static int make_seeded(int seed, enum maze_kind kind)
{
    struct dice dice = {(uint64_t)seed};
    int most = seed % 10 == 0 ? GRID_MAX_SIDE : 30;
    int width = dice_roll(&dice, GENERATE_MIN_SIDE, most);
    int height = dice_roll(&dice, GENERATE_MIN_SIDE, most);
    make(width, height, dice_roll(&dice, 1, UINT16_MAX), kind);
    return ((width - 1) / 2) * ((height - 1) / 2);
}

struct census {
    int floor, reachable, on_border, neighbour_pairs;
};

static struct census take_census(void)
{
    static struct reference_flood flood;
    struct census census = {};
    reference_breadth_first(&grid, &flood);
    for (struct spot spot = {0, 0}; spot.y < grid.height; spot.y++) {
        for (spot.x = 0; spot.x < grid.width; spot.x++) {
            if (grid_is_floor(&grid, spot)) {
                census.floor++;
                census.reachable += flood.distance[spot.y][spot.x] != REFERENCE_NO_ROUTE;
                census.on_border +=
                    spot.x % (grid.width - 1) == 0 || spot.y % (grid.height - 1) == 0;
                census.neighbour_pairs += grid_is_floor(&grid, spot_step(spot, 'E')) +
                                          grid_is_floor(&grid, spot_step(spot, 'S'));
            }
        }
    }
    return census;
}

TEST(a_perfect_maze_is_a_tree_over_all_its_cells)
{
    for (int seed = 0; seed < unit_rounds(200); seed++) {
        int cells = make_seeded(seed, MAZE_PERFECT);
        struct census census = take_census();
        assert_for(seed, census.floor == 2 * cells - 1 && census.reachable == census.floor);
        assert_for(seed, census.neighbour_pairs == census.floor - 1 && census.on_border == 0);
        assert_for(seed, reference_shortest(&grid) > 0);
    }
}

TEST(loops_is_the_perfect_maze_with_walls_taken_out)
{
    static struct grid perfect;
    for (int seed = 0; seed < unit_rounds(200); seed++) {
        int cells = make_seeded(seed, MAZE_PERFECT);
        perfect = grid;
        make_seeded(seed, MAZE_LOOPS);
        struct census census = take_census();
        assert_for(seed, census.reachable == census.floor && census.on_border == 0);
        assert_for(seed, cells < 100 || census.neighbour_pairs >= census.floor);
        for (int y = 0; y < grid.height; y++) {
            for (int x = 0; x < grid.width; x++) {
                assert_for(seed, grid.tiles[y][x] == perfect.tiles[y][x] ||
                                     (perfect.tiles[y][x] == GRID_WALL && (x + y) % 2 == 1));
            }
        }
    }
}

TEST(a_scatter_has_two_gaps_and_usually_but_not_always_a_route)
{
    int rounds = unit_rounds(200);
    int routes = 0;
    for (int seed = 0; seed < rounds; seed++) {
        make_seeded(seed, MAZE_SCATTER);
        assert_for(seed, take_census().on_border == 2 && grid.start.x == 0);
        routes += reference_shortest(&grid) != REFERENCE_NO_ROUTE;
    }
    assert_in_range(routes, rounds / 3, rounds - 1);
}

TEST(neighbouring_numbers_give_different_mazes)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (int number = 1; number <= 500; number++) {
        assert_for(number, g_hash_table_add(seen, g_strdup(make(15, 15, number, MAZE_PERFECT))));
    }
}

TEST(the_next_number_goes_through_all_65535)
{
    uint16_t number = 1;
    for (int count = 1; count <= UINT16_MAX; count++) {
        number = generate_next_number(number);
        assert_for(count, number != 0 && (number == 1) == (count == UINT16_MAX));
    }
}

/* People have stored and shared these numbers. If this fails, mend the generator, not the test. */
TEST(a_number_gives_the_same_maze_in_every_release)
{
    assert_string_equal(make(11, 7, 1, MAZE_PERFECT), "###########/"
                                                      "#S......#.#/"
                                                      "#.#####.#.#/"
                                                      "#...#...#.#/"
                                                      "###.#####.#/"
                                                      "#........E#/"
                                                      "###########/");
    assert_string_equal(make(12, 8, 4242, MAZE_LOOPS), "############/"
                                                       "#S..#...#.##/"
                                                       "#.#.#.#.#.##/"
                                                       "#.#.#.#.#.##/"
                                                       "#.#.#.#.#.##/"
                                                       "#.#......E##/"
                                                       "############/"
                                                       "############/");
    assert_string_equal(make(11, 7, 65535, MAZE_SCATTER), "###########/"
                                                          "S....#...##/"
                                                          "#.#..##..##/"
                                                          "#.....#..##/"
                                                          "#..#.#.#..#/"
                                                          "#......##.E/"
                                                          "###########/");

    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
    for (int seed = 0; seed < 300; seed++) {
        make_seeded(seed, (enum maze_kind)(seed % MAZE_KIND_COUNT));
        g_checksum_update(sum, (const guchar *)text, -1);
    }
    assert_string_equal(g_checksum_get_string(sum), "915d1c47ba1e968daa9dc30da1dbfd2a8db52bd6");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_perfect_maze_is_a_tree_over_all_its_cells),
        cmocka_unit_test(loops_is_the_perfect_maze_with_walls_taken_out),
        cmocka_unit_test(a_scatter_has_two_gaps_and_usually_but_not_always_a_route),
        cmocka_unit_test(neighbouring_numbers_give_different_mazes),
        cmocka_unit_test(the_next_number_goes_through_all_65535),
        cmocka_unit_test(a_number_gives_the_same_maze_in_every_release),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
