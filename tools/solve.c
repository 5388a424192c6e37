#include "tools/solve.h"

#include "maze/tour.h"
#include "tools/pack.h"

void solve_shortest(struct shortest_search *search, const struct maze *maze)
{
    flood_solve(&search->flood, maze, maze->start, search->memory);
}

void solve_with_stack(struct stack_search *search, const struct maze *maze)
{
    dfs_solve(&search->dfs, maze, DFS_DEFAULT_ORDER, search->memory);
}

uint16_t solve_par(const struct maze *maze)
{
    struct shortest_search search;
    solve_shortest(&search, maze);
    return search.flood.route.length;
}

static struct maze toured; /* a tour_measure takes no maze */

static uint16_t measure(uint8_t goal, struct tile from)
{
    struct maze leg = toured;
    leg.start = from;
    tour_aim(&leg, goal);
    return solve_par(&leg);
}

uint16_t solve_par_with_keys(const struct maze_file *file)
{
    if (file->key_count == 0) {
        return solve_par(&file->maze);
    }
    g_autoptr(GByteArray) level = g_byte_array_new();
    pack_level(level, file, LEVEL_OWN, false);
    struct unfolded room;
    toured = pack_level_maze((const struct level *)level->data, &room);
    struct tour tour = {};
    uint8_t first_key = 0;
    tour_survey(&tour, &toured, measure);
    return tour_plan(&tour, measure, toured.start, tour_all_keys(&toured), &first_key);
}
