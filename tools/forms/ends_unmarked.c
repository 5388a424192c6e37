/* The rules for a maze whose ends are not marked. */
#include "tools/forms/ends.h"

#include <stdlib.h>

static bool choose_micromouse_ends(const struct grid *grid, bool need_start, bool need_exit)
{
    struct maze_file *file = grid->file;
    if (need_start) {
        file->maze.start = (struct tile){1, (uint8_t)(grid->height - 2)};
        grid_note(grid, "no start is marked: chose the bottom left cell");
    }
    if (need_exit) {
        /* Cells lie on odd tiles: the middle one, or the two beside it. */
        for (int y = (grid->height / 2 - 1) | 1; y <= (grid->height / 2 | 1); y += 2) {
            for (int x = (grid->width / 2 - 1) | 1; x <= (grid->width / 2 | 1); x += 2) {
                ends_add_exit(file, (struct tile){(uint8_t)x, (uint8_t)y});
            }
        }
        grid_note(grid, "no exit is marked: chose the centre");
    }
    return true;
}

/* Walks round the border and counts its openings, however wide. */
static int count_openings(const struct maze *maze)
{
    const int sides[] = {[EAST] = maze->width - 1,
                         [SOUTH] = maze->height - 1,
                         [WEST] = maze->width - 1,
                         [NORTH] = maze->height - 1};
    struct tile tile = {0, 0};
    int openings = 0;
    for (unsigned turn = 0; turn < G_N_ELEMENTS(sides); turn++) {
        enum direction side = (EAST + turn) % G_N_ELEMENTS(sides);
        for (int step = 0; step < sides[side]; step++) {
            bool was_wall = !maze_is_floor(maze, tile);
            tile = tile_step(tile, side);
            openings += was_wall && maze_is_floor(maze, tile);
        }
    }
    return openings;
}

bool ends_choose(const struct grid *grid, bool need_start, bool need_exit)
{
    struct maze_file *file = grid->file;
    struct tile first = {0, 0};
    struct tile last = {0, 0};
    int gaps = maze_default_ends(&file->maze, &first, &last);
    if (!maze_is_floor(&file->maze, first)) {
        return grid_fail(grid, grid->lines[0], "the maze has no floor");
    }
    if (grid->micromouse && gaps != 2) {
        return choose_micromouse_ends(grid, need_start, need_exit);
    }
    bool two_gaps = gaps == 2 && abs(first.x - last.x) + abs(first.y - last.y) > 1;
    bool two_wide_gaps =
        gaps > 2 && count_openings(&file->maze) == 2 && first.y == 0 && last.y == grid->height - 1;
    if (gaps != 0 && !two_gaps && !two_wide_gaps && !grid_is_borderless(grid, gaps)) {
        grid_offer_ends(grid, first, last);
        return grid_fail(
            grid, grid->lines[0],
            "the ends are not marked, and the border has %d floor tile%s, not two separate gaps",
            gaps, gaps == 1 ? "" : "s");
    }
    const char *rule = two_gaps ? "gap in the border" : "floor tile";
    if (need_start) {
        bool swap = !need_exit && maze_is_exit(&file->maze, first);
        file->maze.start = swap ? last : first;
        grid_note(grid, "no start is marked: chose %d,%d, the %s %s", file->maze.start.x,
                  file->maze.start.y, swap ? "last" : "first", rule);
    }
    if (need_exit) {
        bool swap = !need_start && tile_equal(file->maze.start, last);
        ends_add_exit(file, swap ? first : last);
        grid_note(grid, "no exit is marked: chose %d,%d, the %s %s", file->exits[0].x,
                  file->exits[0].y, swap ? "first" : "last", rule);
    }
    return true;
}
