/* The packed grid, its exits, the rule for unmarked ends, and the stack of directions. */
#include "tests/unit/unit.h"

#include "maze/stack.h"
#include "tests/support/makers.h"
#include "tests/support/packed.h"

static struct grid grid;

TEST(every_tile_reads_as_drawn_and_outside_is_wall)
{
    for (int seed = 0; seed < 40; seed++) {
        make_any(&grid, (uint64_t)seed, LIMITS_UNO_FLASH);
        struct maze maze = packed_from_grid(&grid);
        for (struct spot spot = {0, -1}; spot.y <= grid.height; spot.y++) {
            for (spot.x = -1; spot.x <= grid.width + 8; spot.x++) {
                assert_for(seed, maze_is_floor(&maze, tile_of(spot)) == grid_is_floor(&grid, spot));
                assert_for(seed, maze_is_exit(&maze, tile_of(spot)) == grid_is_exit(&grid, spot));
            }
        }
        packed_free(&maze);
    }
}

TEST(the_bottom_exits_are_the_floor_of_the_last_row)
{
    grid_from_text(&grid, "S..../"
                          "#.#..");
    grid_exit_bottom(&grid);
    struct maze maze = packed_from_grid(&grid);
    g_autoptr(GString) listed = g_string_new(nullptr);
    MAZE_FOR_EACH_EXIT(exit, &maze) {
        g_string_append_printf(listed, "%d,%d ", exit.tile.x, exit.tile.y);
    }
    assert_string_equal(listed->str, "1,1 3,1 4,1 ");
    packed_free(&maze);
}

TEST(north_is_up_and_a_step_back_returns)
{
    for (const char *letter = "NESW"; *letter != '\0'; letter++) {
        enum direction direction = direction_of(*letter);
        struct tile next = tile_step((struct tile){5, 7}, direction);
        assert_int_equal(direction_letter(direction), *letter);
        assert_true(spot_equal(spot_of(next), spot_step((struct spot){5, 7}, *letter)));
        assert_true(tile_equal(tile_step(next, direction_reverse(direction)), (struct tile){5, 7}));
    }
}

TEST(a_size_fits_the_square_or_the_strip)
{
    assert_true(maze_size_fits(45, 45, 45) && maze_size_fits(76, 21, 45));
    assert_false(maze_size_fits(46, 22, 45) || maze_size_fits(77, 1, 45));
    assert_false(maze_size_fits(1, 46, 45) || maze_size_fits(21, 76, 45));
}

TEST(unmarked_ends_are_two_gaps_or_else_the_first_and_last_floor)
{
    static const char *const cases[][2] = {
        {"###.#/#...#/....#/#...#/#####", "3,0 0,2"},
        {"#####/##..#/#..##/#####", "2,1 2,2"},
        {"#####/#...#/....#/#...#/#####", "1,1 3,3"},
        {"#.#.#/#...#/....#/#...#/#####", "1,0 3,3"},
        {".../.../...", "0,0 2,2"},
        {"##/##", "9,9 9,9"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        struct tile start = {9, 9};
        struct tile exit = {9, 9};
        grid_from_text(&grid, cases[index][0]);
        struct maze maze = packed_from_grid(&grid);
        maze_default_ends(&maze, &start, &exit);
        g_autofree char *ends = g_strdup_printf("%d,%d %d,%d", start.x, start.y, exit.x, exit.y);
        assert_string_equal(ends, cases[index][1]);
        packed_free(&maze);
    }
}

TEST(the_stack_behaves_like_a_plain_array)
{
    enum {
        CAPACITY = 24
    };
    uint8_t entries[STACK_BYTES(CAPACITY)] = {0xA5, 0xFF};
    enum direction plain[CAPACITY];
    uint16_t depth = 0;
    struct dice dice = {1};
    struct stack stack = {entries, 0};
    for (int round = 0; round < 5000; round++) {
        if (depth == 0 || (depth < CAPACITY && dice_percent(&dice, 50))) {
            plain[depth] = (enum direction)dice_roll(&dice, NORTH, WEST);
            stack = stack_push(stack, plain[depth++]);
        } else {
            assert_for(round, stack_top(stack) == plain[--depth]);
            stack = stack_pop(stack);
        }
        assert_for(round, stack.depth == depth);
        for (uint16_t index = 0; index < depth; index++) {
            assert_for(round, stack_entry(&stack, index) == plain[index]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tile_reads_as_drawn_and_outside_is_wall),
        cmocka_unit_test(the_bottom_exits_are_the_floor_of_the_last_row),
        cmocka_unit_test(north_is_up_and_a_step_back_returns),
        cmocka_unit_test(a_size_fits_the_square_or_the_strip),
        cmocka_unit_test(unmarked_ends_are_two_gaps_or_else_the_first_and_last_floor),
        cmocka_unit_test(the_stack_behaves_like_a_plain_array),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
