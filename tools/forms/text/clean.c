#include "tools/forms/text/clean.h"

#include <string.h>

constexpr int NO_BREAK_SPACE = 0xA0;
constexpr GRegexCompileFlags BY_LINES = G_REGEX_MULTILINE | G_REGEX_RAW;

/* A long string of Python's, and strings such as "#..#\n". */
#define TRIPLE_QUOTES    "\"\"\"\\\\?|'''\\\\?"
#define ESCAPED_ROW_ENDS "^([^\"'\\n]*=)?[ \\t]*+[\"']|\\\\n([\"'][ \\t+\\\\;]*)?|[\"']"

/* What may stand before every row. */
#define QUOTATION  ">++ ?"
#define COMMENT    "// (?![^\\n]*/)|(?<= )\\* (?![^\\n]*\\*|. )"
#define YAML_ITEM  "- (?=[\"'])"
#define ASSIGNMENT "(?:(?:r|row|line) ?\\d++|\\w++\\[\\d++\\]) *+[=:] ?"
#define APPEND     "\\w++\\.(?:append|push|add)\\w*+\\([[{]?"
#define DIRECTIVE  "\\d*+ ?(?:DATA|db|\\.byte) "
#define TIME_STAMP "\\d\\d:\\d\\d:[\\d.]++ -> " /* of the Serial Monitor */
#define ROW_PREFIX                                                                                 \
    "^ *+(?:" QUOTATION "|" COMMENT "|" YAML_ITEM "|" ASSIGNMENT "|" APPEND "|" DIRECTIVE          \
    "|" TIME_STAMP ")"

#define ROW_SUFFIX   "(?:<br ?/?>|[]}]?\\);?) *+$"
#define AFFIXED_ROWS "(?:" ROW_PREFIX "[^>\\n]*+\\n){3}|<br ?/?> *+$"

/* Decoration that is taken off all through a text which shows the sign of it. */
static const struct {
    const char *sign, *pattern, *replacement;
} decorations[] = {
    {"\x1B\\[", "\x1B\\[[\\d;]*+m", ""},          /* a terminal's colours */
    {"^(\\[.\\] ?){3,}+$", "\\[(.)\\] ?", "\\1"}, /* tiles such as [#][ ] */
    {"(^ *+<(\\w++)>[^<\\n]++</\\2> *+\\n){3}", "^ *+<(\\w++)>([^<\\n]++)</\\1> *+$",
     "\\2"},                                               /* <row>#.#</row> */
    {"^ *+\\\\begin\\{", "^ *+\\\\.*|\\\\\\\\.*|& ?", ""}, /* a matrix in LaTeX */
};

/* One kind of line end, of blank and of comma, and no invisible characters such as a byte-order
 * mark. Bytes that are not UTF-8 are harmless in a title, so they become U+FFFD and are refused
 * only in rows. */
static GString *unify_characters(const char *bytes, size_t size)
{
    g_autofree char *valid = g_utf8_make_valid(bytes, (gssize)size);
    GString *text = g_string_sized_new(size);
    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character == '\r') {
            g_string_append(text, at[1] == '\n' ? "" : "\n");
        } else if (character < 0x80) {
            g_string_append_c(text, *at);
        } else if (character == NO_BREAK_SPACE) {
            g_string_append_c(text, ' ');
        } else if (symbol_in(character, "，、；")) {
            g_string_append_c(text, symbol_in(character, "；") ? ';' : ',');
        } else if (!g_unichar_iszerowidth(character)) {
            g_string_append_unichar(text, character);
        }
    }
    return text;
}

static bool has_match(const char *text, const char *pattern)
{
    return g_regex_match_simple(pattern, text, BY_LINES, 0);
}

static char *replace_all(const char *text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, BY_LINES, 0, nullptr);
    return g_regex_replace(regex, text, (gssize)strlen(text), 0, replacement, 0, nullptr);
}

GString *clean_text(const char *bytes, size_t size)
{
    GString *text = unify_characters(bytes, size);
    for (size_t i = 0; i < G_N_ELEMENTS(decorations); i++) {
        if (has_match(text->str, decorations[i].sign)) {
            g_autofree char *plain =
                replace_all(text->str, decorations[i].pattern, decorations[i].replacement);
            g_string_assign(text, plain);
        }
    }
    return text;
}

char *clean_wrapped_rows(const char *text)
{
    if (has_match(text, AFFIXED_ROWS)) {
        return replace_all(text, ROW_PREFIX "|" ROW_SUFFIX, "\f");
    }
    bool has_escapes = has_match(text, "\\\\n([\"']|$)");
    return replace_all(text, has_escapes ? ESCAPED_ROW_ENDS : TRIPLE_QUOTES, "\f");
}
