/* Where the game's maze comes from: a level, a recipe, a paste or a saved game. */
#include "game/game.h"
#include "game/search.h"
#include "game/work.h"
#include "maze/keys.h"
#include "storage/levels.h"
#include "storage/saves.h"
#include "storage/settings.h"

#include <string.h>

/* One scatter in two has a route, but a very thin one hardly ever. */
#define MOST_PICKS 500

static void finish_opening(uint8_t source, uint8_t level)
{
    work_user = WORK_NOBODY;
    game.progress.source = game.maze.key_count > 0 ? source | SOURCE_WITH_KEYS : source;
    game.level = level;
    game.openings++;
    game_begin(GAME_NO_CONTEST);
    game.state = GAME_LEFT;
}

void game_open_level(uint8_t number)
{
    const ROM struct level *level = levels_get(number);
    level_view(level, &game.maze, work_area.ram.maze.ends, work_area.ram.maze.floor);
    levels_copy_id(level, game.progress.identity);
    finish_opening(level_is_dark(level) ? SOURCE_LEVEL | SOURCE_DARK : SOURCE_LEVEL, number);
}

bool game_can_generate(const struct recipe *recipe)
{
    if ((recipe->kind & (uint8_t)~SOURCE_RULES) >= MAZE_KIND_COUNT ||
        recipe->width < GENERATE_MIN_SIDE || recipe->height < GENERATE_MIN_SIDE) {
        return false;
    }
    return maze_size_fits(recipe->width, recipe->height, BOARD_RAM_MAZE_SIDE);
}

/* Returns whether the maze has a route. */
static bool make_maze(const struct recipe *recipe)
{
    struct ram_maze *tiles = &work_area.ram.maze;
    generate(recipe, &game.maze, tiles->floor, tiles->ends, work_area.ram.lent.generator);
    if (search_length(TOUR_EXIT, game.maze.start) == ROUTE_NONE) {
        return false;
    }
    if (recipe->kind & SOURCE_WITH_KEYS) {
        keys_hide(&game.maze, tiles->ends, recipe->number, search_length);
    }
    return true;
}

void game_open_generated(struct recipe *recipe)
{
    uint16_t picks_left = recipe->number == GAME_ANY_NUMBER ? MOST_PICKS : 0;
    do {
        if (picks_left > 0) {
            picks_left--;
            recipe->number = settings_next_maze_number();
        }
    } while (!make_maze(recipe) && picks_left > 0);
    memcpy(game.progress.identity, recipe, sizeof game.progress.identity);
    finish_opening((uint8_t)(SOURCE_GENERATED + recipe->kind), 0);
}

void game_open_pasted(void)
{
    saves_finish(); /* a paste is not saved, so the game before it is the one to resume */
    work_area.ram.maze = work_area.ram.lent.paste.tiles;
    game.maze = work_area.ram.lent.paste.maze;
    game.maze.exits = work_area.ram.maze.ends;
    game.maze.floor = work_area.ram.maze.floor;
    finish_opening(work_area.ram.lent.paste.state.is_dark ? SOURCE_DARK : SOURCE_NONE, 0);
}

SMALLER_AS_CALL static bool recipe_of(const struct progress *progress, struct recipe *recipe)
{
    memcpy(recipe, progress->identity, sizeof progress->identity);
    recipe->kind = (uint8_t)(progress->source - SOURCE_GENERATED);
    if (recipe->number == GAME_ANY_NUMBER) {
        return false;
    }
    return game_can_generate(recipe);
}

SMALLER_AS_CALL bool game_recipe(struct recipe *recipe)
{
    return recipe_of(&game.progress, recipe);
}

bool game_resume(const struct progress *saved)
{
    struct recipe recipe;
    uint8_t level = levels_find(saved->identity);
    if (recipe_of(saved, &recipe)) {
        game_open_generated(&recipe);
    } else if (level != 0) {
        game_open_level(level);
    } else {
        return false;
    }
    /* A new game lacks all the keys, so it has every mark that this one can have. */
    if (saved->source != game.progress.source || !game_is_floor(saved->player) ||
        saved->contest > GAME_PACES ||
        (saved->marks & (uint8_t)~(game.progress.marks | PROGRESS_HINTED)) != 0) {
        return false;
    }
    game.progress = *saved;
    game.state = GAME_PLAYING;
    return true;
}
