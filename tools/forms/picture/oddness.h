/* Step 8: how unlike a maze a reading is.
 *
 * The walls of a maze are themselves a maze, walled by its margin, so a picture often has several
 * readings. Odd traits tell them apart, and expose a wrong colour, frame or lattice. */
#ifndef TOOLS_FORMS_PICTURE_ODDNESS_H
#define TOOLS_FORMS_PICTURE_ODDNESS_H

#include "tools/forms/picture/traits.h"

/* A reading is taken only if every other is odder by this much. */
constexpr int ODDNESS_CLEAR_LEAD = 2;

struct oddness {
    int points;
    bool is_literal;       /* so plainly the maze that no other frame need be tried */
    const char *objection; /* the oddest trait, if it is too odd to take even with no rival */
    const char *doubt;     /* why a tile or two may be wrong, or nullptr */
};

struct oddness oddness_of(const struct traits *it, const struct survey *survey, int tile_count);

#endif
