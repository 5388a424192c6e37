/* The waves, decoded from a copy of the chip's blocks by the firmware's own accessors. */
#include "sim/solving.h"
#include "sim/view/layout.h"
#include "sim/view/reading.h"

struct wave_mark variables_wave_mark(const struct variables *variables)
{
    const uint8_t *waves = variables->waves;
    if (waves == nullptr || *variables->work_user != WORK_WAVES) {
        return (struct wave_mark){};
    }
    return (struct wave_mark){variables_word(waves + layout.wave_distance) + 1U,
                              waves[layout.wave_status]};
}

static void add_to_queue(struct tile tile, void *context)
{
    struct reading *reading = context;
    const struct maze *maze = &reading->game.maze;
    if (maze_is_floor(maze, tile) && reading->water.length < READING_MAX_TILES) {
        reading->water.queue[reading->water.length++] = tile;
        reading->water.distances[tile.y][tile.x] = (uint16_t)(reading->water.mark.count - 1);
    }
}

/* The chip keeps a distance only modulo 6, so the numbers of earlier waves are counted here. */
static void number_flooded_tiles(struct reading *reading, const struct waves *waves)
{
    const struct maze *maze = &reading->game.maze;
    solving_distances(maze, reading->water.distances);
    for (struct tile tile = {0, 0}; tile.y < maze->height; tile.y++) {
        for (tile.x = 0; tile.x < maze->width; tile.x++) {
            uint16_t distance = reading->water.distances[tile.y][tile.x];
            bool is_earlier = distance < waves->distance && waves_have_flooded(waves, tile);
            reading->water.distances[tile.y][tile.x] = is_earlier ? distance : DISTANCE_NONE;
            reading->water.earlier += is_earlier;
        }
    }
}

bool reading_take_waves(struct reading *reading, const struct variables *variables)
{
    const struct maze *maze = &reading->game.maze;
    struct water *water = &reading->water;
    water->mark = variables_wave_mark(variables);
    water->length = water->earlier = 0;
    const size_t bytes = (size_t)FLOOD_BLOCK_BYTES(maze->width, maze->height);
    const uint8_t *on_chip = chip_memory(
        variables->chip, variables->work_area->address + layout.blocks, sizeof(uint16_t));
    on_chip = chip_memory(variables->chip, CHIP_RAM_ORIGIN + variables_word(on_chip), bytes);
    if (water->mark.count == 0 || on_chip == nullptr || !maze_is_floor(maze, maze->start)) {
        return false;
    }
    g_autofree uint8_t *blocks = g_memdup2(on_chip, bytes);
    struct flood flood = {.columns = FLOOD_COLUMNS(maze->width), .blocks = blocks, .maze = maze};
    const struct waves waves = {.flood = &flood,
                                .distance = (uint16_t)(water->mark.count - 1),
                                .is_of_links = variables->waves[layout.wave_is_of_links] != 0,
                                .label = variables->waves[layout.wave_label]};
    number_flooded_tiles(reading, &waves);
    waves_each(&waves, add_to_queue, reading);
    return true;
}
