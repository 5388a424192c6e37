/* Step 3: frees rows that have company on their line: "<pre>#####", "Maze: #####" or
 * "#..E#  <- exit". */
#ifndef TOOLS_FORMS_TEXT_LABELS_H
#define TOOLS_FORMS_TEXT_LABELS_H

#include "tools/forms/text/split.h"

/* Takes a label off where the rest is exactly a row, next to another, and no banner that repeats
 * the outer wall. */
void labels_strip(GPtrArray *rows, const struct splitter *splitter);

#endif
