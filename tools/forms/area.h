/* Sets of tiles, and what they say about a grid: which tiles hang together, and how far. */
#ifndef TOOLS_FORMS_AREA_H
#define TOOLS_FORMS_AREA_H

#include "tools/forms/grid.h"

/* Tiles go by their index, y * width + x. */
struct area {
    int width, height;
    bool has[READER_MAX_TILES];
};

struct piece {
    int count;
    int tiles[READER_MAX_TILES]; /* the nearest to the first come first */
};

/* Moves the tiles that hang together with tile `from` out of the area and into the piece. */
void area_take_piece(struct area *area, int from, struct piece *piece);

int area_count_neighbours(const struct area *area, int tile);

/* Whether any of its tiles has more than two neighbours. */
bool area_has_fork(const struct area *area);

/* Four tiles in a square are a loop too. */
int area_count_loops(const struct area *area);

/* Whether the area has the tile or one of its four neighbours. */
bool area_touches(const struct area *area, int tile);

bool piece_has(const struct piece *piece, int tile);

/* What a grid would be as a maze, to weigh one reading of it against another. */
struct survey {
    int floor, gaps; /* floor tiles, and those of them on the border */
    int start, exit; /* as marked, or else by the rule for unmarked mazes */
    int reached;     /* floor tiles that the start leads to */
    bool has_route;
    bool fills_inside; /* the reached tiles go up to the outer wall on every side */
};

/* `start` and `exit` are tiles, or -1 where they are not marked. */
struct survey survey_grid(const struct grid *grid, gunichar wall, int start, int exit);

#endif
