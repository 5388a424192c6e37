#include "tools/forms/text/lines.h"

#include <stdlib.h>
#include <string.h>

constexpr int MIN_NUMBERED_LINES = 3;

GArray *lines_cut(const struct grid *grid, char *text)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(struct line));
    /* A form feed parts a line without adding to the count of lines. So does a slash in a file of
     * one line, as in the console's `load`. */
    const char *rest = text + strcspn(text, "\n");
    const char *partings = rest[strspn(rest, "\n")] == '\0' ? "\f/" : "\f";
    for (unsigned number = 1; text != nullptr; number++) {
        for (char *parts = strsep(&text, "\n"); parts != nullptr;) {
            struct line line = {number, strsep(&parts, partings)};
            if (*line.text != '\0') {
                g_array_append_val(lines, line);
            }
        }
        if (lines->len > LINES_MAX) {
            grid_error(grid, number, "the text is over the limit of %d lines", LINES_MAX);
            return nullptr;
        }
    }
    return g_steal_pointer(&lines);
}

/* What follows the number at the start of a line, such as 7, "7" or R's [7,]. */
static const char *skip_number(const char *text, unsigned long *number)
{
    char *end = nullptr;
    const char *digits = text + strspn(text, " \"[");
    *number = strtoul(digits, &end, 10);
    return end == digits ? text : end + (g_str_has_prefix(end, ",]") ? 2 : *end == '"');
}

size_t lines_find_numbering(const GArray *lines, const char *separators)
{
    guint counted = 0;
    unsigned long previous = 0;
    size_t column = SIZE_MAX;
    for (guint i = 0; i < lines->len; i++) {
        const char *text = g_array_index(lines, struct line, i).text;
        unsigned long number = 0;
        const char *rest = skip_number(text, &number);
        if (number > 1 && number == previous + 1 && strspn(rest, separators) > 0) {
            counted++;
            column = MIN(column, (size_t)(rest - text) + strspn(rest, separators));
        }
        previous = number;
    }
    return counted >= MIN_NUMBERED_LINES ? column : 0;
}

const char *lines_skip_numbering(const char *line, size_t column)
{
    const char *rest = skip_number(line, &(unsigned long){});
    size_t length = (size_t)(rest - line);
    size_t gap = strspn(rest, LINES_AFTER_NUMBER);
    if (length == 0 || gap == 0) {
        return line + MIN(strspn(line, " "), column); /* as a drawing's top wall is indented */
    }
    size_t least_gap = MIN(gap, strspn(rest, ":") + 1);
    return line + CLAMP(column, length + least_gap, length + gap);
}
