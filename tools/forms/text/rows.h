/* A list of rows: a GPtrArray of `struct row *`. */
#ifndef TOOLS_FORMS_TEXT_ROWS_H
#define TOOLS_FORMS_TEXT_ROWS_H

#include "tools/forms/text/row.h"

/* Indexes of rows, both included. */
struct section {
    int first, last;
};

/* It frees its rows. */
GPtrArray *rows_new(void);

static inline struct row *rows_at(const GPtrArray *rows, int index)
{
    return rows->pdata[index];
}

static inline int rows_count(const GPtrArray *rows)
{
    return (int)rows->len;
}

/* The length that most rows have, and how many have it. Bad and empty rows do not count. */
struct usual {
    int length, count;
};
struct usual rows_usual(const GPtrArray *rows);

/* Whether floor has a symbol of its own in the rows of the usual length, so that blanks are layout.
 */
bool rows_have_floor(const GPtrArray *rows);

/* Copies the rows into the grid, from column `indent`. Rows of different lengths are
 * filled up with blanks if `pad` is set, and an error if not. */
bool rows_to_grid(struct grid *grid, const GPtrArray *rows, int indent, bool pad);

#endif
