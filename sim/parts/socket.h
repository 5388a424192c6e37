/* What the model of a part may do to the board that it is plugged into. */
#ifndef SIM_PARTS_SOCKET_H
#define SIM_PARTS_SOCKET_H

#include "sim/toy.h"

/* Reports misuse. Only the first fault is kept. */
[[gnu::format(printf, 2, 3)]]
void socket_fault(struct toy *toy, const char *format, ...);

/* A bus reports a byte at its end, so an edge may lie up to TOY_LATEST_EDGE_CYCLES back. */
void socket_set_wire(struct toy *toy, enum toy_wire wire, bool high, uint32_t cycles_ago);

/* The display has taken a whole word, transfer or frame, and its pixels may have changed. */
void socket_latched(struct toy *toy);

#endif
