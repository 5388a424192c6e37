/* A wiring diagram as SVG: the board on the left, a row for each wire, the parts on the right. */
#ifndef TOOLS_WIRING_PICTURE_H
#define TOOLS_WIRING_PICTURE_H

#include "tools/wiring/parts.h"

/* The parts end with nullptr. Free the result with g_free. */
char *picture_of(const struct board *board, const char *title, const struct part *const *shown);

#endif
