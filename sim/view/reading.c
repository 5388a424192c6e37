#include "sim/view/reading.h"

#include "sim/view/layout.h"

#include <string.h>

static const uint8_t *find(const struct toy *toy, const char *name, size_t size)
{
    const struct symbol *symbol = toy_symbol(toy, name);
    if (symbol == nullptr || symbol->size != size) {
        return nullptr;
    }
    return chip_memory(toy_chip(toy), symbol->address, size);
}

bool variables_find(struct variables *variables, const struct toy *toy)
{
    *variables = (struct variables){
        .chip = toy_chip(toy),
        .game = find(toy, "game", layout.game_size),
        .search = find(toy, "stack_search", layout.search_size),
        .work_user = find(toy, "work_user", 1),
        .waves = find(toy, "wave_search", layout.waves_size),
        .work_area = toy_symbol(toy, "work_area"),
    };
    return variables->game != nullptr && variables->search != nullptr &&
           variables->work_user != nullptr && variables->work_area != nullptr;
}

uint16_t variables_word(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static struct tile tile_at(const uint8_t *bytes)
{
    return (struct tile){bytes[0], bytes[1]};
}

struct search_mark variables_search_mark(const struct variables *variables)
{
    const uint8_t *search = variables->search;
    uint8_t status = search[layout.status];
    bool is_empty = status != DFS_SEARCHING && status != DFS_FOUND;
    return (struct search_mark){
        .operations = variables_word(search + layout.operations),
        .depth = is_empty ? 0 : (uint16_t)(variables_word(search + layout.length) + 1),
        .top = tile_at(search + layout.top),
        .status = status,
    };
}

bool variables_holds_search(const struct variables *variables)
{
    return *variables->work_user == WORK_STACK_SEARCH;
}

bool variables_game_is_won(const struct variables *variables)
{
    return variables->game[layout.state] == GAME_WON;
}

static bool is_inside(const struct maze *maze, struct tile tile)
{
    return tile.x < maze->width && tile.y < maze->height;
}

static size_t plane_bytes(const struct maze *maze)
{
    return (size_t)MAZE_BYTES(maze->width, maze->height);
}

static bool read_game(struct game *copy, const struct variables *variables)
{
    const uint8_t *bytes = variables->game;
    *copy = (struct game){
        .maze = {.width = bytes[layout.width],
                 .height = bytes[layout.height],
                 .start = tile_at(bytes + layout.start),
                 .exit_count = bytes[layout.exit_count]},
        .progress = {.steps = variables_word(bytes + layout.steps),
                     .player = tile_at(bytes + layout.player)},
        .par = variables_word(bytes + layout.par),
        .level = bytes[layout.level],
        .state = bytes[layout.state],
    };
    struct maze *maze = &copy->maze;
    uint32_t origin = bytes[layout.in_flash] ? 0 : CHIP_RAM_ORIGIN;
    maze->floor = chip_memory(variables->chip, origin + variables_word(bytes + layout.floor),
                              plane_bytes(maze));
    maze->exits = (const struct tile *)chip_memory(variables->chip,
                                                   origin + variables_word(bytes + layout.exits),
                                                   maze->exit_count * sizeof(struct tile));
    return maze->width <= READING_MAX_SIDE && maze->height <= READING_MAX_SIDE &&
           is_inside(maze, maze->start) && is_inside(maze, copy->progress.player) &&
           maze->floor != nullptr && maze->exit_count <= MAZE_MAX_EXITS &&
           (maze->exits != nullptr || maze->exit_count == MAZE_EXIT_BOTTOM);
}

/* The array reaches to the end of the work area, or to a maze that is kept there. */
static uint16_t end_of_stack(const struct variables *variables)
{
    const uint8_t *bytes = variables->game;
    if (bytes[layout.in_flash]) {
        return (uint16_t)(variables->work_area->address + variables->work_area->size);
    }
    return MIN(variables_word(bytes + layout.exits), variables_word(bytes + layout.floor));
}

static bool copy_ram(uint8_t *copy, const struct chip *chip, uint16_t address, size_t size)
{
    const uint8_t *bytes = chip_memory(chip, CHIP_RAM_ORIGIN + address, size);
    if (bytes != nullptr) {
        memcpy(copy, bytes, size);
    }
    return bytes != nullptr;
}

static bool read_search(struct reading *reading, const struct variables *variables)
{
    const struct maze *maze = &reading->game.maze;
    uint16_t unvisited = variables_word(variables->search + layout.unvisited);
    uint16_t moves = variables_word(variables->search + layout.moves);
    reading->mark = variables_search_mark(variables);
    uint16_t depth = reading->mark.depth;
    if (!variables_holds_search(variables) || depth > READING_MAX_TILES ||
        moves >= end_of_stack(variables) ||
        !copy_ram(reading->unvisited_bits, variables->chip, unvisited, plane_bytes(maze)) ||
        !copy_ram(reading->moves, variables->chip, moves, (size_t)STACK_BYTES(depth))) {
        return false;
    }
    reading->capacity = 4U * (uint16_t)(end_of_stack(variables) - moves);
    reading->entries = (struct stack){reading->moves, depth};
    reading->unvisited = *maze;
    reading->unvisited.floor = reading->unvisited_bits;

    /* The stack holds moves only. Each tile is one move on from the tile below it. */
    reading->stack[0] = maze->start;
    for (uint16_t index = 1; index < depth; index++) {
        enum direction move = stack_entry(&reading->entries, index);
        reading->stack[index] = tile_step(reading->stack[index - 1], move);
        if (!is_inside(maze, reading->stack[index])) {
            return false;
        }
    }
    return true;
}

void reading_take(struct reading *reading, const struct variables *variables)
{
    reading->has_maze =
        chip_mode(variables->chip) != CHIP_OFF && read_game(&reading->game, variables);
    reading->has_search = reading->has_maze && read_search(reading, variables);
    reading->has_waves = reading->has_maze && reading_take_waves(reading, variables);
}
