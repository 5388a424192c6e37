/* Splits lines into rows of tiles, in a given way. */
#ifndef TOOLS_FORMS_TEXT_SPLIT_H
#define TOOLS_FORMS_TEXT_SPLIT_H

#include "tools/forms/text/lines.h"
#include "tools/forms/text/rows.h"

struct splitter {
    const struct grid *grid;
    const char *separators; /* nullptr if each character is a tile */
    bool joins_pairs;       /* see row_join_pairs */
    size_t numbering;       /* see lines_find_numbering */
};

struct row *split_line(const struct splitter *splitter, struct line line);

/* Finds the numbering first. Blanks and empty fields at the end are kept only where they may be
 * floor. */
GPtrArray *split_lines(struct splitter *splitter, const GArray *lines);

#endif
