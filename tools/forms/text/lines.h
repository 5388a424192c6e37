/* The lines of a text. */
#ifndef TOOLS_FORMS_TEXT_LINES_H
#define TOOLS_FORMS_TEXT_LINES_H

#include "tools/forms/grid.h"

constexpr int LINES_MAX = 20'000;

struct line {
    unsigned number;
    const char *text;
};

/* A `struct line` for each that is not empty. They point into `text`, which is changed. nullptr,
 * with the grid's error set, for too many. */
GArray *lines_cut(const struct grid *grid, char *text);

/* Exports and listings number their rows: 0, 1, 2 or 1, 2, 3. Returns the first column at which
 * such a row goes on after one of the separators, or 0 if there are none. */
size_t lines_find_numbering(const GArray *lines, const char *separators);

/* Rows of characters may begin in floor, so they keep any blanks beyond that column. */
#define LINES_AFTER_NUMBER ": \t"
const char *lines_skip_numbering(const char *line, size_t column);

#endif
