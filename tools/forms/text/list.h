/* What stands between a pair of brackets, and the rows that it may make. */
#ifndef TOOLS_FORMS_TEXT_LIST_H
#define TOOLS_FORMS_TEXT_LIST_H

#include "tools/forms/text/rows.h"

/* Fewer values are no flat maze, and no rival to a larger array. */
constexpr int LIST_MIN_TILES = 16;

struct list {
    const char *begin;
    unsigned line;
    GPtrArray *inner_rows; /* a row for each list of values inside it */
    GPtrArray *own_rows;   /* its own values: a row for each line, long string or number of bits */
    bool row_ended;
    bool is_code; /* it has keys or assignments, so its own values are no tiles */
};

/* The tiles in rows of the usual length, or 0 if these rows are no maze. */
int list_count_tiles(const GPtrArray *rows);

/* The rows that its inner lists make. The caller unrefs them. */
GPtrArray *list_rows_of_lists(const struct list *list);

/* The rows that its own values make, which the caller unrefs; or nullptr if they are just one row
 * of the list round it. It `stands_alone` if it is declared or has a key. */
GPtrArray *list_rows_of_values(const struct list *list, bool stands_alone);

/* The list as one row of the list round it, given those rows. One that is no row is kept as a bad
 * one, so that no row of a maze goes missing unseen. */
struct row *list_as_row(const struct list *list, const GPtrArray *rows_of_values);

#endif
