/* Step 4: tells rows from titles, headers and comments.
 *
 * Lines of the usual length give the maze's alphabet. A neighbouring line in that alphabet is a row
 * too, whatever its length, so a mistyped first or last row is reported and not dropped. */
#ifndef TOOLS_FORMS_TEXT_SIEVE_H
#define TOOLS_FORMS_TEXT_SIEVE_H

#include "tools/forms/text/rows.h"

/* Fills in `is_row` for each line, and `all` with those from the first maze to the last. False if
 * they make no grid. */
bool sieve_rows(const GPtrArray *rows, bool *is_row, struct section *all);

#endif
