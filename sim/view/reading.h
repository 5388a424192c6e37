/* The game and the searches, as they stand in the simulated chip's memory. Nothing is solved
 * here: the firmware's own accessors, such as stack_entry, decode the chip's bytes. */
#ifndef SIM_VIEW_READING_H
#define SIM_VIEW_READING_H

#include "game/game.h"
#include "game/work.h"
#include "maze/dfs.h"
#include "maze/waves.h"
#include "sim/toy.h"
#include "tools/reader.h"

constexpr int READING_MAX_SIDE = READER_MAX_SIDE;
constexpr int READING_MAX_TILES = READING_MAX_SIDE * READING_MAX_SIDE;

/* The firmware's variables. The pointers lead into the chip's RAM. */
struct variables {
    const struct chip *chip;
    const uint8_t *game, *search, *work_user;
    const uint8_t *waves; /* nullptr in an image without them */
    const struct symbol *work_area;
};

/* The numbers of a search, which are safe to read at any moment. */
struct search_mark {
    uint16_t operations;
    uint16_t depth; /* tiles on the stack, the start among them */
    struct tile top;
    uint8_t status; /* enum dfs_status */
};

struct wave_mark {
    unsigned count; /* of the waves so far; 0 if they are not in RAM */
    uint8_t status; /* enum waves_status */
};

struct water {
    struct wave_mark mark;
    unsigned length, earlier; /* the tiles in the queue, and in the waves before it */
    struct tile queue[READING_MAX_TILES];
    uint16_t distances[READING_MAX_SIDE][READING_MAX_SIDE]; /* [y][x]; DISTANCE_NONE if dry */
};

/* It points into itself and into the chip, so it is not for copying, and holds until time passes.
 */
struct reading {
    bool has_maze;
    struct game game;

    bool has_search;
    struct search_mark mark;
    unsigned capacity;     /* of the stack's array, in tiles */
    struct maze unvisited; /* the maze as if each tile that was pushed were wall */
    struct tile stack[READING_MAX_TILES];
    uint8_t unvisited_bits[MAZE_BYTES(READING_MAX_SIDE, READING_MAX_SIDE)];
    struct stack entries; /* the chip's, with `moves` as its array */
    uint8_t moves[STACK_BYTES(READING_MAX_TILES)];

    bool has_waves;
    struct water water;
};

/* False for an image without symbols, or one whose structs are not those of this build. The calls
 * below need true. */
bool variables_find(struct variables *variables, const struct toy *toy);

struct search_mark variables_search_mark(const struct variables *variables);
bool variables_holds_search(const struct variables *variables); /* or the mark is stale */
struct wave_mark variables_wave_mark(const struct variables *variables);
bool variables_game_is_won(const struct variables *variables);
uint16_t variables_word(const uint8_t *bytes);

/* Whatever is in the RAM, even junk, what is flagged as present is within bounds. */
void reading_take(struct reading *reading, const struct variables *variables);

/* A part of that, for a reading that has its maze. */
bool reading_take_waves(struct reading *reading, const struct variables *variables);

#endif
