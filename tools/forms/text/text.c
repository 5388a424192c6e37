/* Picks a text's form, and looks for the word that makes a maze dark. */
#include "tools/forms/text/text.h"

#include "tools/forms/forms.h"
#include "tools/forms/text/clean.h"
#include "tools/forms/text/words.h"

#include <string.h>

#define DARK_LINE "^[ \\t\"]*+dark[ \\t\",;]*+$"

static bool read_tiles(struct grid *grid, const char *text)
{
    if (strstr(text, "<svg") != nullptr) {
        return grid_fail(grid, 0, "this is an SVG drawing; export it as PNG");
    }
    if (movingai_matches(text)) {
        return movingai_read(grid, text);
    }
    if (num_matches(text)) {
        return num_read(grid, text);
    }
    words_collect(grid, text);
    if (!array_read(grid, text) || (grid->height == 0 && !page_read(grid, text))) {
        return false;
    }
    ruling_drop(grid);
    if (drawing_matches(grid)) {
        return drawing_read(grid);
    }
    underscores_read(grid);
    if (half_blocks_match(grid)) {
        half_blocks_read(grid);
    } else {
        wide_tiles_read(grid);
    }
    return true;
}

static const char *skip_lines(const char *text, unsigned count)
{
    for (; count > 0 && strchr(text, '\n') != nullptr; count--) {
        text = strchr(text, '\n') + 1;
    }
    return text;
}

/* Of several mazes, the word belongs to the one below it. */
static bool is_dark(const struct grid *grid, const GRegex *dark_line, const char *text)
{
    const char *from = skip_lines(text, grid->line_above);
    const char *to =
        grid->maze_count > 1 ? skip_lines(text, grid->lines[0] - 1) : strchr(text, '\0');
    return from < to && g_regex_match_full(dark_line, from, to - from, 0, 0, nullptr, nullptr);
}

bool text_read(struct grid *grid, const char *bytes, size_t size)
{
    g_autoptr(GString) text = clean_text(bytes, size);
    g_autoptr(GRegex) dark_line =
        g_regex_new(DARK_LINE, G_REGEX_MULTILINE | G_REGEX_CASELESS | G_REGEX_RAW, 0, nullptr);
    g_autofree char *rest =
        g_regex_replace_literal(dark_line, text->str, (gssize)text->len, 0, "", 0, nullptr);
    if (!read_tiles(grid, rest)) {
        return false;
    }
    grid->file->dark = is_dark(grid, dark_line, text->str);
    if (grid->file->dark) {
        grid_note(grid, "the maze is dark");
    }
    return true;
}
