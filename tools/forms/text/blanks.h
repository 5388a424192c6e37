/* Step 6: settles which blanks in and round the rows are floor, and which are only layout. */
#ifndef TOOLS_FORMS_TEXT_BLANKS_H
#define TOOLS_FORMS_TEXT_BLANKS_H

#include "tools/forms/text/rows.h"

/* Copies a maze's rows into the grid, without their margin. Its first and last are not blank. */
bool blanks_to_grid(struct grid *grid, const GPtrArray *rows, struct section maze);

#endif
