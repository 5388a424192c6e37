/* A maze as the bytes of a file that the reader gives back unchanged. */
#ifndef TOOLS_WRITER_H
#define TOOLS_WRITER_H

#include "tools/reader.h"

/* A character per tile: # wall, . floor, S start, E exit, K key; below the line "dark" if the maze
 * is. The start must not be an exit too. */
GString *writer_plain(const struct maze_file *file);

/* A PNG with the stack solver's route and dead ends, and a shortest route, as WRITER_PICTURE_KEY
 * says. It shows neither keys nor darkness. */
GString *writer_picture(const struct maze *maze);

constexpr int WRITER_TILE_PIXELS = 16;

enum drawn {
    DRAWN_WALL,
    DRAWN_FLOOR,
    DRAWN_START,
    DRAWN_EXIT,
    DRAWN_STACK_ROUTE,
    DRAWN_DEAD_END,
    DRAWN_SHORTEST_ROUTE,
    DRAWN_COUNT
};

/* Red, green and blue. Pictures that were saved with these must stay readable. */
extern const uint8_t writer_palette[DRAWN_COUNT][3];

#define WRITER_PICTURE_KEY                                                                         \
    "green start, red exit, blue stack route, grey dead ends, orange shortest route"

#endif
