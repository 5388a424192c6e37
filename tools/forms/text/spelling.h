/* Step 2: finds what parts the tiles of a row. Each way is tried, and the one that makes rows of
 * the most lines wins. */
#ifndef TOOLS_FORMS_TEXT_SPELLING_H
#define TOOLS_FORMS_TEXT_SPELLING_H

#include "tools/forms/text/split.h"

/* Returns the lines as rows, and sets `splitter` to the way that they were split. */
GPtrArray *spelling_choose(const struct grid *grid, const GArray *lines, struct splitter *splitter);

#endif
