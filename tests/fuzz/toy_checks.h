/* What must be true of the toy after any input at all. */
#ifndef TESTS_FUZZ_TOY_CHECKS_H
#define TESTS_FUZZ_TOY_CHECKS_H

#include "game/game.h"
#include "maze/tour.h"
#include "storage/settings.h"
#include "tests/support/packed.h"
#include "tests/support/reference.h"
#include "tests/support/tours.h"
#include "tests/unit/rig/rig.h"

#include <glib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void check_game(void)
{
    g_assert(maze_is_floor(&game.maze, game.progress.player));
    g_assert(game.state != GAME_WON || maze_is_exit(&game.maze, game.progress.player));
    g_assert(game.state != GAME_LOST || game.progress.contest != GAME_NO_CONTEST);
    for (uint8_t option = 0; option < OPTION_COUNT; option++) {
        g_assert(settings_words(option) == nullptr ||
                 settings_allows(option, settings.options[option]));
    }
}

/* The console comes back from any state, and the maze and both solvers are sound. */
static inline void check_console(void)
{
    static struct keyed_grid maze;
    static struct reference_search search;
    for (int round = 0; round < 2; round++) { /* the first may only wake it, or end an escape */
        rig_send("\x03");
        rig_wait_ms(300);
    }
    rig_output();
    packed_to_grid(&game.maze, &maze.grid);
    maze.key_count = game.maze.key_count;
    for (uint8_t key = 0; key < game.maze.key_count; key++) {
        struct tile tile = tour_key(&game.maze, key);
        maze.keys[key] = (struct spot){tile.x, tile.y};
    }
    g_assert(game.par == (uint16_t)tours_shortest(&maze, nullptr));
    reference_depth_first(&maze.grid, "WNES", &search);
    g_autofree char *ending = search.length == REFERENCE_NO_ROUTE
                                  ? g_strdup("\nno route\nok\n")
                                  : g_strdup_printf(" %d %s\nok\n", search.length, search.route);
    g_assert(g_str_has_suffix(rig_command("solve wnes"), ending));
}

#endif
