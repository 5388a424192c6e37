/* Both solvers against the reference searches, in memory of exactly the size that they ask for. */
#include "tests/unit/unit.h"

#include "maze/dfs.h"
#include "maze/flood.h"
#include "tests/support/makers.h"
#include "tests/support/packed.h"
#include "tests/support/reference.h"

#define require(condition) ((condition) ? (void)0 : fail_on_grid(#condition))

static struct grid grid;
static struct reference_search expected;
static struct reference_flood distances;
static const char *order;
static int seed;

static void fail_on_grid(const char *condition)
{
    static char text[GRID_TEXT_BYTES];
    grid_to_text(&grid, '\n', text);
    fail_msg("%s is false for seed %d, order %s:\n%s", condition, seed, order, text);
}

/* No byte of it may be taken for zero. */
static void *junk(size_t bytes)
{
    return memset(g_malloc(bytes), seed % 2 == 0 ? 0xFF : 0x5A, bytes);
}

static uint8_t *dfs_memory(void)
{
    return junk((size_t)DFS_BYTES(grid.width, grid.height, grid_floor_count(&grid)));
}

static void compare_finished_search(const struct dfs *search)
{
    bool found = expected.length != REFERENCE_NO_ROUTE;
    require(search->status == (found ? DFS_FOUND : DFS_NO_ROUTE));
    require(search->operations == expected.operations);
    require(search->length == (found ? expected.length : 0));
    for (uint16_t index = 0; index < search->length; index++) {
        require(direction_letter(dfs_move(search, index)) == expected.route[index]);
    }
    for (struct tile tile = {0, 0}; tile.y < grid.height; tile.y++) {
        for (tile.x = 0; tile.x < grid.width; tile.x++) {
            char mark = expected.marks[tile.y][tile.x];
            require(mark == '1' || dfs_visited(search, tile) == (mark != '0'));
        }
    }
}

static void check_dfs(const struct maze *maze)
{
    struct dfs search;
    g_autofree uint8_t *memory = dfs_memory();
    reference_depth_first(&grid, order, &expected);
    dfs_solve(&search, maze, order_of(order), memory);
    compare_finished_search(&search);
}

static int pauses;

static void count_pause(void)
{
    pauses++;
}

static void check_flood_from(const struct maze *maze, struct spot from, bool with_marks)
{
    static char moves[GRID_MAX_TILES];
    static struct tile passed[GRID_MAX_TILES];
    struct flood flood;
    g_autofree void *memory = junk(FLOOD_BYTES((size_t)grid.width, (size_t)grid.height));
    int distance = distances.distance[from.y][from.x];
    flood_solve(&flood, maze, tile_of(from), memory);
    require(flood.route.length == (distance == REFERENCE_NO_ROUTE ? FLOOD_NO_ROUTE : distance));

    struct flood_walk walk = flood.route;
    for (int index = 0; index < distance; index++) {
        moves[index] = direction_letter(flood_advance(&flood, &walk));
        moves[index + 1] = '\0';
        passed[index] = walk.at;
    }
    require(distance <= 0 || (walk.length == 0 && reference_is_route(&grid, from, moves)));

    if (!with_marks) {
        return;
    }

    pauses = 0;
    flood_mark_route(&flood, count_pause);
    require(pauses == MAX(distance, 0));
    for (int index = 0; index < distance; index++) {
        require(flood_on_route(&flood, passed[index]));
    }
    int marked = 0;
    for (struct tile tile = {0, 0}; tile.y < grid.height; tile.y++) {
        for (tile.x = 0; tile.x < grid.width; tile.x++) {
            marked += flood_on_route(&flood, tile);
        }
    }
    require(marked == distance + 1);
}

static void check_both(int orders)
{
    struct maze maze = packed_from_grid(&grid);
    maze.in_flash = seed % 3 == 0;
    for (int index = 0; index < orders; index++) {
        order = reference_orders[(seed + index) % REFERENCE_ORDERS];
        check_dfs(&maze);
    }
    reference_breadth_first(&grid, &distances);
    check_flood_from(&maze, grid.start, seed % 2 == 0);
    packed_free(&maze);
}

TEST(the_textbook_maze_has_its_known_routes)
{
    grid_from_text(&grid, rig_textbook);
    check_both(REFERENCE_ORDERS);
    reference_depth_first(&grid, "ESWN", &expected);
    assert_string_equal(expected.route, "ESSWSSEESEESSEEE");
    reference_depth_first(&grid, "NESW", &expected);
    assert_string_equal(expected.route, "ESSWSSEESEENNEENESSSSS");
    assert_int_equal(reference_shortest(&grid), 14);
}

static void check_4x4(int start, int exit)
{
    grid_fill(&grid, 4, 4, GRID_WALL);
    for (int tile = 0; tile < 16; tile++) {
        if (seed >> tile & 1) {
            grid.tiles[tile / 4][tile % 4] = tile == exit ? GRID_EXIT : GRID_FLOOR;
        }
    }
    grid.start = (struct spot){start % 4, start / 4};
    check_both(1);
}

/* Here the seed is the grid, a bit per tile. Each gets one pair of ends, or when thorough, all. */
TEST(both_agree_with_the_reference_on_every_4x4_grid)
{
    struct dice dice = {4};
    for (seed = 1; seed <= UINT16_MAX; seed++) {
        int floor[16];
        int count = 0;
        for (int tile = 0; tile < 16; tile++) {
            floor[count] = tile;
            count += seed >> tile & 1;
        }
        int chosen = dice_roll(&dice, 0, count * count - 1);
        bool all = unit_is_thorough();
        for (int pair = all ? 0 : chosen; pair < (all ? count * count : chosen + 1); pair++) {
            check_4x4(floor[pair / count], floor[pair % count]);
        }
    }
}

TEST(both_agree_with_the_reference_on_seeded_mazes)
{
    for (seed = 0; seed < unit_rounds(3000); seed++) {
        make_any(&grid, (uint64_t)seed, seed % 5 == 0 ? LIMITS_MEGA : LIMITS_UNO_FLASH);
        check_both(1);
    }
}

TEST(both_agree_with_the_reference_at_every_width_and_height)
{
    struct dice dice = {5};
    for (seed = 2; seed <= GRID_MAX_SIDE; seed++) {
        for (int other = 1; other <= 4; other++) {
            make_scatter(&grid, other % 2 ? seed : other, other % 2 ? other : seed, 0, &dice);
            make_far_ends(&grid);
            check_both(2);
        }
    }
}

TEST(the_worst_mazes_overflow_nothing)
{
    static const int sizes[][3] = {{65, 65, 3072}, {76, 21, 3072}, {100, 100, 10000}};
    seed = 0;
    for (const struct worst_case *worst = worst_cases; worst->name != nullptr; worst++) {
        for (size_t size = 0; size < G_N_ELEMENTS(sizes); size++, seed++) {
            worst->make(&grid, sizes[size][0], sizes[size][1], sizes[size][2]);
            check_both(size == 0 ? REFERENCE_ORDERS : 1);
        }
    }
}

TEST(the_stack_can_hold_every_floor_tile)
{
    seed = 2;
    worst_cases[0].make(&grid, 65, 65, 3072);
    check_both(1);
    assert_int_equal(expected.deepest, 3072);
}

TEST(a_wave_wider_than_the_list_is_still_right)
{
    struct dice dice = {6};
    int overflows = 0;
    for (seed = 0; seed < unit_rounds(40); seed++) {
        if (seed % 2 == 0) {
            make_cells(&grid, 99, 99, dice_roll(&dice, 60, 100), &dice);
        } else {
            make_scatter(&grid, 100, 100, dice_roll(&dice, 0, 15), &dice);
        }
        make_random_ends(&grid, MAZE_MAX_EXITS, &dice);
        grid.tiles[0][0] = GRID_FLOOR; /* far from most exits, and sometimes walled in */
        grid.start = seed % 4 == 0 ? (struct spot){1, 1} : (struct spot){0, 0};
        check_both(0);
        overflows += distances.widest > 2 * FLOOD_LIST_LENGTH;
    }
    assert_true(overflows >= 10);
}

TEST(the_flood_leads_home_from_every_tile)
{
    for (seed = 0; seed < unit_rounds(60); seed++) {
        make_any(&grid, (uint64_t)seed, (struct limits){20, 300});
        struct maze maze = packed_from_grid(&grid);
        reference_breadth_first(&grid, &distances);
        for (struct spot from = {0, 0}; from.y < grid.height; from.y++) {
            for (from.x = 0; from.x < grid.width; from.x++) {
                if (grid_is_floor(&grid, from)) {
                    check_flood_from(&maze, from, false);
                }
            }
        }
        packed_free(&maze);
    }
}

static void check_one_operation(struct dfs *search, struct reference_operation operation)
{
    struct dfs before = *search;
    dfs_run(search, 1);
    require(search->operations == before.operations + 1);
    require(spot_equal(spot_of(operation.push ? search->top : before.top), operation.spot));
    if (operation.push && before.status != DFS_READY) {
        require(search->length == before.length + 1);
        require(tile_equal(tile_step(before.top, dfs_move(search, before.length)), search->top));
    } else {
        require(search->length == (before.length > 0 ? before.length - 1 : 0));
    }
}

TEST(single_steps_and_bursts_make_the_same_pushes_and_pops)
{
    for (seed = 0; seed < unit_rounds(240); seed++) {
        struct dice dice = {(uint64_t)seed};
        struct dfs search;
        make_any(&grid, (uint64_t)seed, LIMITS_UNO_RAM);
        struct maze maze = packed_from_grid(&grid);
        g_autofree uint8_t *memory = dfs_memory();
        order = reference_orders[seed % REFERENCE_ORDERS];
        reference_depth_first(&grid, order, &expected);
        dfs_start(&search, &maze, order_of(order), memory);
        require(search.status == DFS_READY && search.operations == 0);
        while (search.operations < expected.operations) {
            check_one_operation(&search, expected.trace[search.operations]);
            int burst = seed % 2 == 0 ? 0 : dice_roll(&dice, 0, 9);
            int due = MIN(search.operations + burst, expected.operations);
            dfs_run(&search, (uint16_t)burst);
            require(search.operations == due);
        }
        dfs_run(&search, 5);
        compare_finished_search(&search);
        packed_free(&maze);
    }
}

TEST(only_the_24_permutations_are_valid_orders)
{
    bool is_permutation[256] = {false};
    for (int index = 0; index < REFERENCE_ORDERS; index++) {
        is_permutation[order_of(reference_orders[index])] = true;
    }
    for (int packed = 0; packed < 256; packed++) {
        assert_for(packed, dfs_order_is_valid((uint8_t)packed) == is_permutation[packed]);
    }
    assert_int_equal(DFS_DEFAULT_ORDER, order_of("ESWN"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_textbook_maze_has_its_known_routes),
        cmocka_unit_test(both_agree_with_the_reference_on_every_4x4_grid),
        cmocka_unit_test(both_agree_with_the_reference_on_seeded_mazes),
        cmocka_unit_test(both_agree_with_the_reference_at_every_width_and_height),
        cmocka_unit_test(the_worst_mazes_overflow_nothing),
        cmocka_unit_test(the_stack_can_hold_every_floor_tile),
        cmocka_unit_test(a_wave_wider_than_the_list_is_still_right),
        cmocka_unit_test(the_flood_leads_home_from_every_tile),
        cmocka_unit_test(single_steps_and_bursts_make_the_same_pushes_and_pops),
        cmocka_unit_test(only_the_24_permutations_are_valid_orders),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
