/* The plainest possible searches, as the second opinion on both solvers. Moves are letters. */
#ifndef TESTS_SUPPORT_REFERENCE_H
#define TESTS_SUPPORT_REFERENCE_H

#include "tests/support/grid.h"

constexpr int REFERENCE_NO_ROUTE = -1;
constexpr int REFERENCE_ORDERS = 24;

/* Every probe order; the first is the default, "ESWN". */
extern const char *const reference_orders[REFERENCE_ORDERS];

struct reference_flood {
    int distance[GRID_MAX_SIDE][GRID_MAX_SIDE]; /* [y][x]: to the nearest exit, or NO_ROUTE */
    int widest;                                 /* the most tiles at one distance */
};

struct reference_operation {
    bool push;
    struct spot spot; /* the tile pushed or removed */
};

struct reference_search {
    int length; /* of the route, or REFERENCE_NO_ROUTE */
    char route[GRID_MAX_TILES];
    char marks[GRID_MAX_SIDE][GRID_MAX_SIDE]; /* '0' floor, '1' wall, '2' route, '3' dead end */
    int deepest;                              /* the most tiles on the stack */
    int operations;
    struct reference_operation trace[2 * GRID_MAX_TILES];
};

void reference_breadth_first(const struct grid *grid, struct reference_flood *flood);

/* Likewise, but with the distances from the start. */
void reference_from_start(const struct grid *grid, struct reference_flood *flood);

/* The length of a shortest route from the start, or REFERENCE_NO_ROUTE. */
int reference_shortest(const struct grid *grid);

void reference_depth_first(const struct grid *grid, const char *order,
                           struct reference_search *search);

/* Whether `moves` lead from `from` over floor, and reach an exit with the last and no sooner. */
bool reference_is_route(const struct grid *grid, struct spot from, const char *moves);

/* Writes a shortest route from `from`, which must have one, into GRID_MAX_TILES bytes. */
void reference_shortest_route(const struct grid *grid, struct spot from, char *moves);

#endif
