/* Has the toy solve its open maze, through its console, and times the solver on the chip. */
#ifndef SIM_SOLVING_H
#define SIM_SOLVING_H

#include "maze/distances.h"
#include "sim/toy.h"
#include "tools/reader.h"

constexpr int SOLVING_NO_ROUTE = -1;

struct solving {
    int length;       /* of the route, or SOLVING_NO_ROUTE */
    unsigned visited; /* the tiles pushed, or those in the waves from the start up to an exit's */
    uint64_t cycles;  /* 0 for an image without symbols */
};

/* `command` is `shortest`, or `solve` with or without an order. Returns the toy's reply, which
 * lasts until its next, or nullptr with an error. */
const char *solving_run(struct toy *toy, const char *command, struct solving *result,
                        GError **error);

/* Whether there is a reply, and it is no refusal. */
bool solving_is_ok(const char *reply, GError **error);

/* Each tile's distance from the start, as [y][x], by the firmware's own code run on the host. Walls
 * get DISTANCE_NONE too. */
void solving_distances(const struct maze *maze, uint16_t distances[][READER_MAX_SIDE]);

#endif
