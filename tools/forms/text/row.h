/* One row of a text file as symbols, however it was spelled. */
#ifndef TOOLS_FORMS_TEXT_ROW_H
#define TOOLS_FORMS_TEXT_ROW_H

#include "tools/forms/grid.h"

/* Drawings take several characters per tile, so text may be larger than a maze. */
constexpr int ROW_MAX_LENGTH = 10 * READER_MAX_SIDE;

/* The usual marks, which a row may have though no other does. */
#define ROW_MARKS "SEGFABK"

#define ROW_SEPARATORS ",; \t"

/* How much of a bad field a message quotes. */
constexpr int ROW_QUOTE_LENGTH = 20;

enum row_spelling {
    ROW_OF_FIELDS,
    ROW_OF_CHARACTERS,
    ROW_OF_BITS
};

struct row {
    unsigned line;
    enum row_spelling spelling;
    const char *text;        /* the whole line, if the row is one */
    GArray *symbols;         /* of gunichar */
    char *bad_field;         /* the first field that is no tile */
    int fields, good_fields; /* the good ones are tiles, and not empty */
    bool has_word;           /* a field of several characters */
    int full_length;         /* before blanks were trimmed from its end */
};

struct row *row_new(unsigned line, enum row_spelling spelling);
void row_free(struct row *row);

static inline int row_length(const struct row *row)
{
    return (int)row->symbols->len;
}

/* Whether it is just so many tiles. */
static inline bool row_fits(const struct row *row, int length)
{
    return row->bad_field == nullptr && row_length(row) == length;
}

/* The length without blanks at the end. */
int row_trimmed_length(const struct row *row);

/* A blank past the end. */
gunichar row_symbol(const struct row *row, int x);

/* Whether a row is all wall, but for one narrow gap. */
bool row_is_outer_wall(const struct row *row);

/* Adds a tile for each character. */
void row_add_characters(struct row *row, const char *text);

/* Adds blanks, up to this length. */
void row_pad(struct row *row, int length);

/* Makes one tile of each pair of narrow characters, to go with wide ones such as ■. A blank
 * that is left over is a bad field. */
void row_join_pairs(struct row *row);

/* Adds one tile for a field that words_symbol knows. Anything else is a bad field, and adds its
 * characters. */
void row_add_field(struct row *row, const struct grid *grid, const char *field);

#endif
