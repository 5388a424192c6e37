#include "tools/forms/text/token.h"

#include <glib.h>
#include <string.h>

#define WORD_ENDS "[{()}]:=;,#/\"'\\ \t\n"

/* The length of the comment that starts here, if one does. */
static size_t comment_length(const char *at)
{
    if (*at == '#' || (at[0] == '/' && at[1] == '/')) {
        return strcspn(at, "\n");
    }
    if (at[0] != '/' || at[1] != '*') {
        return 0;
    }
    const char *end = at + 2;
    while (*end != '\0' && (end[0] != '*' || end[1] != '/')) {
        end++;
    }
    return (size_t)(end - at) + (*end != '\0' ? 2 : 0);
}

/* A quote that is never closed ends with its line. Before a bracket, it is an apostrophe or Lisp's.
 */
static struct token string_at(const char *at)
{
    size_t length = strcspn(at + 1, *at == '"' ? "\"\n" : "'\n");
    bool is_open = at[length + 1] != *at;
    if ((is_open && strcspn(at, "[{(\n") <= length) || g_str_has_prefix(at, "'((")) {
        return (struct token){.kind = TOKEN_OTHER, .length = 1};
    }
    return (struct token){TOKEN_STRING, length + (at[length + 1] == *at ? 2 : 1), at + 1, length};
}

static struct token word_at(const char *at)
{
    size_t length = strcspn(at, WORD_ENDS);
    bool is_call = at[length] == '(' || (*at == '.' && g_ascii_isalpha(at[1]));
    return (struct token){length > 0 && !is_call ? TOKEN_WORD : TOKEN_OTHER, MAX(length, 1), at,
                          length};
}

struct token token_at(const char *at)
{
    static const char *const signs[] = {
        [TOKEN_OPEN] = "[{(", [TOKEN_CLOSE] = "]})", [TOKEN_KEY] = ":=", [TOKEN_BREAK] = "\n;"};
    for (size_t kind = 0; kind < G_N_ELEMENTS(signs); kind++) {
        if (strchr(signs[kind], *at) != nullptr) {
            return (struct token){.kind = (enum token_kind)kind, .length = 1};
        }
    }
    size_t comment = comment_length(at);
    if (comment > 0) {
        return (struct token){.kind = TOKEN_OTHER, .length = comment};
    }
    return *at == '"' || *at == '\'' ? string_at(at) : word_at(at);
}
