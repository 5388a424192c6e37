/* Step 3: guesses the grid from a frame's edges, one axis at a time.
 *
 * In a regular maze, the edges into wall repeat at one pitch, and so do the edges out of it. */
#ifndef TOOLS_FORMS_PICTURE_LATTICE_H
#define TOOLS_FORMS_PICTURE_LATTICE_H

#include "tools/forms/picture/edges.h"

/* More than a maze may have, so that a refusal can give the size. */
constexpr int LATTICE_MAX_CELLS = 128;
constexpr int LATTICE_MAX_FITS = 8;

/* Wall may begin at `into` and ends `wall` pixels later, again and again. Between plain tiles, that
 * is next to nothing or next to the whole pitch. */
struct lattice {
    double pitch, into, wall;
    int lines;
    double filling; /* the share of those that have an edge */
};

/* The lattices that the edges keep to, the coarsest first. Returns how many. */
int lattice_fit(const struct edges *edges, struct lattice fits[LATTICE_MAX_FITS]);

bool lattice_is_square(double across, double down);

/* Whether enough lines have an edge. Square cells vouch for each other, so one axis may have few.
 */
bool lattices_are_evident(const struct lattice pair[AXIS_COUNT]);

#endif
