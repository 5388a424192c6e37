/* The built-in levels, read from the image: what the quest teaches, and that older levels stay. */
#include "tests/image/drive.h"
#include "tests/support/reference.h"
#include "tools/image.h"

#include <string.h>

constexpr int MODULE_SIDE = 8;
constexpr int LEAST_SMALL = 6;
constexpr int FIRST_QUEST = 21;
constexpr int FIRST_PUZZLE = 23; /* the two before it teach what keys are */

static struct keyed_grid maze;

static struct toy *boot(void)
{
    return rig_boot((struct toy_config){.board = BOARDS_DEFAULT});
}

/* Reads the level into `maze`, if it belongs to the quest. */
static bool read_quest(const struct toy *toy, unsigned number)
{
    if (number > drive_level_count(toy) || drive_level_set(toy, number) != LEVEL_QUEST) {
        return false;
    }
    drive_level_with_keys(toy, number, &maze);
    return true;
}

static void the_levels_of_release_1_0_keep_their_numbers_and_ids(void **)
{
    static const uint32_t ids[FIRST_QUEST - 1] = {0x3817FC, 0xB81ECC, 0x41607C, 0x04C53C, 0x27AEAA,
                                                  0x438955, 0xEC6B41, 0x53AF9A, 0x8B1718, 0x3371B3,
                                                  0x08E441, 0xA9ED5B, 0xFEC108, 0xBE47D6, 0x6D549D,
                                                  0xF9DF94, 0x673480, 0xA612D7, 0xAFB6F8, 0xFBBC6B};
    struct toy *toy = boot();
    g_autoptr(GPtrArray) levels = image_levels(toy_image(toy), nullptr);
    for (size_t index = 0; index < G_N_ELEMENTS(ids); index++) {
        const uint8_t *id = ((const struct level *)levels->pdata[index])->id;
        assert_int_equal(id[0] << 16 | id[1] << 8 | id[2], ids[index]);
    }
    rig_finish(toy);
}

static void every_par_is_the_fewest_moves_that_win(void **)
{
    struct toy *toy = boot();
    for (unsigned number = 1; number <= drive_level_count(toy); number++) {
        drive_level_with_keys(toy, number, &maze);
        assert_int_equal(drive_number_after(drive_ok(toy, "level %u", number), " par="),
                         tours_shortest(&maze, nullptr));
    }
    rig_finish(toy);
}

static void keys_come_first_then_the_dark_then_both_mostly_on_one_module(void **)
{
    struct toy *toy = boot();
    g_autoptr(GString) rules = g_string_new(nullptr);
    int small = 0;
    for (unsigned number = FIRST_QUEST; read_quest(toy, number); number++) {
        bool is_dark = strstr(drive_ok(toy, "level %u", number), " dark=yes") != nullptr;
        g_string_append_c(rules, "-kdb"[(maze.key_count > 0) + 2 * is_dark]);
        small += maze.grid.width <= MODULE_SIDE && maze.grid.height <= MODULE_SIDE;
    }
    assert_true(g_regex_match_simple("^k+d+b+$", rules->str, 0, 0));
    assert_in_range(small, LEAST_SMALL, rules->len);
    rig_finish(toy);
}

/* The fewest moves that win by way of a nearest key. */
static int greedy_length(void)
{
    static struct reference_flood flood;
    static struct keyed_grid rest;
    reference_from_start(&maze.grid, &flood);
    int nearest = INT_MAX;
    int fewest = INT_MAX;
    for (int key = 0; key < maze.key_count; key++) {
        nearest = MIN(nearest, flood.distance[maze.keys[key].y][maze.keys[key].x]);
    }
    for (int key = 0; key < maze.key_count; key++) {
        if (flood.distance[maze.keys[key].y][maze.keys[key].x] == nearest) {
            rest = maze;
            rest.grid.start = maze.keys[key];
            int length = nearest + tours_shortest(&rest, nullptr);
            fewest = MIN(fewest, length);
        }
    }
    return fewest;
}

static void the_nearest_key_first_misses_par_once_keys_are_taught(void **)
{
    struct toy *toy = boot();
    for (unsigned number = FIRST_QUEST; read_quest(toy, number); number++) {
        if (maze.key_count > 0 &&
            (greedy_length() > tours_shortest(&maze, nullptr)) != (number >= FIRST_PUZZLE)) {
            fail_msg("level %u takes %d moves by the nearest key", number, greedy_length());
        }
    }
    rig_finish(toy);
}

/* One colour leaves a shut exit dark, and nobody can plan a way to an exit that they cannot find.
 */
static void the_exit_is_the_only_gap_in_the_outer_wall(void **)
{
    struct toy *toy = boot();
    for (unsigned number = FIRST_QUEST; read_quest(toy, number); number++) {
        const struct grid *grid = &maze.grid;
        for (int y = 0; y < grid->height; y++) {
            for (int x = 0; x < grid->width; x++) {
                bool is_outer = x == 0 || y == 0 || x == grid->width - 1 || y == grid->height - 1;
                assert_int_not_equal(grid->tiles[y][x], is_outer ? GRID_FLOOR : GRID_EXIT);
            }
        }
    }
    rig_finish(toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_levels_of_release_1_0_keep_their_numbers_and_ids),
        cmocka_unit_test(every_par_is_the_fewest_moves_that_win),
        cmocka_unit_test(keys_come_first_then_the_dark_then_both_mostly_on_one_module),
        cmocka_unit_test(the_nearest_key_first_misses_par_once_keys_are_taught),
        cmocka_unit_test(the_exit_is_the_only_gap_in_the_outer_wall),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
