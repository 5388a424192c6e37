/* Waves and distances against the reference search, and their console commands. */
#include "tests/unit/unit.h"

#include "maze/distances.h"
#include "maze/waves.h"
#include "tests/support/makers.h"
#include "tests/support/packed.h"
#include "tests/support/reference.h"

static struct grid grid;
static struct reference_flood expected;
static int seed;

static void *flood_memory(void)
{
    size_t bytes = FLOOD_BYTES((size_t)grid.width, (size_t)grid.height);
    return memset(g_malloc(bytes), seed % 2 == 0 ? 0xFF : 0x5A, bytes);
}

static void check_distances(const struct maze *maze)
{
    struct flood flood;
    g_autofree void *memory = flood_memory();
    distances_start(&flood, maze, memory);
    for (struct tile tile = {0, 0}; tile.y < grid.height; tile.y++) {
        uint16_t beside = DISTANCE_NONE;
        for (tile.x = 0; tile.x < grid.width; tile.x++) {
            uint16_t distance = (uint16_t)expected.distance[tile.y][tile.x];
            if (grid_is_floor(&grid, spot_of(tile))) {
                assert_for(seed, distances_of(&flood, tile, beside) == distance);
                assert_for(seed, distances_of(&flood, tile, DISTANCE_NONE) == distance);
            }
            beside = distance;
        }
    }
}

static bool listed[GRID_MAX_SIDE][GRID_MAX_SIDE];

static void list_tile(struct tile tile, [[maybe_unused]] void *context)
{
    assert_for(seed, grid_is_floor(&grid, spot_of(tile)) && !listed[tile.y][tile.x]);
    listed[tile.y][tile.x] = true;
}

static void check_wave(const struct waves *waves)
{
    memset(listed, 0, sizeof listed);
    waves_each(waves, list_tile, nullptr);
    struct tile tile;
    bool has_tiles = false;
    bool has_exit = false;
    for (tile.y = 0; tile.y < grid.height; tile.y++) {
        for (tile.x = 0; tile.x < grid.width; tile.x++) {
            int distance = expected.distance[tile.y][tile.x];
            bool is_in_wave = distance == waves->distance;
            has_tiles |= is_in_wave;
            has_exit |= is_in_wave && grid.tiles[tile.y][tile.x] == GRID_EXIT;
            assert_for(seed, listed[tile.y][tile.x] == is_in_wave);
            if (grid.tiles[tile.y][tile.x] != GRID_WALL && !is_in_wave) {
                bool is_earlier = distance != REFERENCE_NO_ROUTE && distance < waves->distance;
                assert_for(seed, waves_have_flooded(waves, tile) == is_earlier);
            }
        }
    }
    assert_for(seed, (waves->status == WAVES_FOUND) == has_exit);
    assert_for(seed, (waves->status == WAVES_NO_ROUTE) == !has_tiles);
    assert_for(seed, !has_tiles || listed[waves->leader.y][waves->leader.x]);
}

/* Every `stride`th wave is checked, and so is starting afresh at it. */
static void check_waves(const struct maze *maze, int stride)
{
    struct flood flood;
    struct waves waves = {.flood = &flood};
    g_autofree void *memory = flood_memory();
    waves_start(&waves, maze, 0, memory);
    for (;; waves_advance(&waves)) {
        if ((waves.distance + seed) % stride == 0 || waves.status != WAVES_SPREADING) {
            check_wave(&waves);
        }
        if ((waves.distance + seed) % (7 * stride) == 0) {
            waves_start(&waves, maze, waves.distance, memory);
            check_wave(&waves);
        }
        if (waves.status != WAVES_SPREADING) {
            break;
        }
    }
}

static void check_both(int stride)
{
    struct maze maze = packed_from_grid(&grid);
    maze.in_flash = seed % 3 == 0;
    reference_from_start(&grid, &expected);
    check_distances(&maze);
    check_waves(&maze, stride);
    packed_free(&maze);
}

TEST(both_agree_with_the_reference_on_seeded_mazes)
{
    for (seed = 0; seed < unit_rounds(600); seed++) {
        make_any(&grid, (uint64_t)seed, seed % 10 == 0 ? LIMITS_MEGA : (struct limits){20, 400});
        check_both(seed % 10 == 0 ? 5 : 1);
    }
}

TEST(both_agree_with_the_reference_on_the_worst_mazes)
{
    seed = 0;
    for (const struct worst_case *worst = worst_cases; worst->name != nullptr; worst++, seed++) {
        worst->make(&grid, 65, 65, 3072);
        check_both(11);
        worst->make(&grid, 100, 100, 10000);
        check_both(101);
    }
}

TEST(distances_marks_walls_and_floor_out_of_reach)
{
    rig_command("load S.#./..#./E###");
    assert_string_equal(rig_command("distances"), "0 1 # .\n1 2 # .\n2 # # #\nok\n");
}

TEST(wave_ends_with_the_whole_wave_that_holds_an_exit)
{
    rig_command("load S.../..../E...");
    assert_string_equal(rig_command("wave"), "wave 0 0,0\nok\n");
    assert_string_equal(rig_command("wave 9"),
                        "wave 1 1,0 0,1\nwave 2 2,0 1,1 0,2\nroute 2 SS\nok\n");
    assert_string_equal(rig_command("wave"), "route 2 SS\nok\n");
}

TEST(wave_ends_with_the_last_wave_if_there_is_no_route)
{
    rig_command("load S.#E");
    assert_string_equal(rig_command("wave 9"), "wave 0 0,0\nwave 1 1,0\nno route\nok\n");
}

TEST(wave_0_and_another_maze_both_rewind)
{
    rig_command("level 1");
    rig_command("wave 5");
    assert_string_equal(rig_command("wave 0"), "ok\n");
    assert_string_equal(rig_command("wave 2"), "wave 0 1,1\nwave 1 2,1 1,2\nok\n");
    rig_command("load #S.E");
    assert_string_equal(rig_command("wave"), "wave 0 1,0\nok\n");
}

TEST(wave_goes_on_after_other_commands_have_used_its_memory)
{
    static const char *const others[] = {"hint", "solve", "step", "shortest", "distances"};
    rig_command("level 1");
    g_autofree char *undisturbed = g_strdup(rig_command("wave 10"));
    g_autoptr(GString) disturbed = g_string_new(nullptr);
    rig_command("wave 0");
    for (size_t index = 0; index < G_N_ELEMENTS(others); index++) {
        g_string_append(disturbed, rig_command("wave 2"));
        g_string_truncate(disturbed, disturbed->len - strlen("ok\n"));
        rig_command("%s", others[index]);
    }
    assert_string_equal(g_string_append(disturbed, "ok\n")->str, undisturbed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_agree_with_the_reference_on_seeded_mazes),
        cmocka_unit_test(both_agree_with_the_reference_on_the_worst_mazes),
        toy_test(distances_marks_walls_and_floor_out_of_reach),
        toy_test(wave_ends_with_the_whole_wave_that_holds_an_exit),
        toy_test(wave_ends_with_the_last_wave_if_there_is_no_route),
        toy_test(wave_0_and_another_maze_both_rewind),
        toy_test(wave_goes_on_after_other_commands_have_used_its_memory),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
