/* A level table that tests can change, as reflashing would. */
#define level_table level_table_as_the_firmware_declares_it
#include "tests/unit/rig/rig.h"
#undef level_table

#include "tests/support/makers.h"
#include "tests/support/packed.h"

#include <glib.h>
#include <string.h>

extern uint8_t level_table[];
uint8_t level_table[8192];
static size_t table_end;

const char rig_textbook[] = "##########/"
                            "#S.#...#.#/"
                            "#..#...#.#/"
                            "#....##..#/"
                            "#.###....#/"
                            "#...#....#/"
                            "#.#...#..#/"
                            "#.###.##.#/"
                            "##......E#/"
                            "##########/";

static void append(const void *bytes, size_t count)
{
    g_assert(table_end + count < sizeof level_table);
    if (count > 0) {
        memcpy(&level_table[table_end], bytes, count);
    }
    table_end += count;
    level_table[table_end] = 0;
}

void rig_erase_levels(void)
{
    table_end = 0;
    append(LEVEL_MAGIC, LEVEL_MAGIC_BYTES);
}

void rig_add_level(const struct grid *grid, const char *name, enum level_set set, uint32_t id)
{
    struct maze maze = packed_from_grid(grid);
    struct level level = {.width = maze.width,
                          .height = maze.height,
                          .start = maze.start,
                          .exit_count = maze.exit_count,
                          .traits = (uint8_t)set,
                          .id = {(uint8_t)(id >> 16), (uint8_t)(id >> 8), (uint8_t)id},
                          .name_bytes = (uint8_t)(strlen(name) + 1)};
    append(&level, sizeof level);
    append(name, level.name_bytes);
    append(maze.exits, maze.exit_count * sizeof *maze.exits);
    append(maze.floor, (size_t)MAZE_BYTES(maze.width, maze.height));
    packed_free(&maze);
}

void rig_flash_usual_levels(void)
{
    static struct grid grid;
    rig_erase_levels();
    grid_from_text(&grid, rig_textbook);
    rig_add_level(&grid, "textbook", LEVEL_EASY, 0xA1A2A3);

    grid_from_text(&grid, "#######/"
                          "#S...E#/"
                          "#######");
    rig_add_level(&grid, "corridor", LEVEL_EASY, 0xB1B2B3);

    struct dice dice = {1};
    make_cells(&grid, 65, 65, 10, &dice);
    make_far_ends(&grid);
    rig_add_level(&grid, "largest", LEVEL_HARD, 0xC1C2C3);

    grid_from_text(&grid, "S..#/"
                          "##.#/"
                          ".#..");
    grid_exit_bottom(&grid);
    rig_add_level(&grid, "mine", LEVEL_OWN, 0xD1D2D3);
}
