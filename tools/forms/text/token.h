/* The tokens of source code in any usual language, as far as arrays need them. */
#ifndef TOOLS_FORMS_TEXT_TOKEN_H
#define TOOLS_FORMS_TEXT_TOKEN_H

#include <stddef.h>

enum token_kind {
    TOKEN_OPEN, /* a bracket of any shape */
    TOKEN_CLOSE,
    TOKEN_KEY,   /* the : or = after a name */
    TOKEN_BREAK, /* a line end or a semicolon */
    TOKEN_STRING,
    TOKEN_WORD,
    TOKEN_OTHER /* a comment, a comma, or the name of a call */
};

struct token {
    enum token_kind kind;
    size_t length;     /* at least 1 */
    const char *value; /* of a word, or of a string without its quotes */
    size_t value_length;
};

/* The token that begins here, which is not the end of the text. */
struct token token_at(const char *at);

#endif
