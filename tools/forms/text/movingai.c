/* MovingAI .map files: "type", "height", "width" and "map" lines, then a character per tile. */
#include "tools/forms/text/text.h"

#include <string.h>

#define FLOORS ".GS"
#define WALLS  "@OTW"

bool movingai_matches(const char *text)
{
    return g_regex_match_simple("^ *type +octile *$", text, G_REGEX_CASELESS | G_REGEX_MULTILINE,
                                0);
}

static void read_size(const char *line, const char *word, int *size)
{
    guint64 value = 0;
    if (g_ascii_strncasecmp(line, word, strlen(word)) == 0) {
        line += strlen(word);
        g_ascii_string_to_unsigned(line + strspn(line, " \t"), 10, 1, G_MAXINT, &value, nullptr);
        *size = (int)value;
    }
}

static bool read_row(struct grid *grid, int y, const char *line, unsigned number)
{
    if (y == grid->height) {
        return grid_fail(grid, number, "there are more rows than the header's %d", grid->height);
    }
    size_t length = strspn(line, FLOORS WALLS);
    if (line[length] != '\0') {
        return grid_fail(grid, number, "'%s' is no MovingAI terrain",
                         symbol_text(grid, g_utf8_get_char(line + length)).text);
    }
    if (length != (size_t)grid->width) {
        return grid_fail(grid, number, "this row has %zu tiles, but the header says %d", length,
                         grid->width);
    }
    grid->lines[y] = number;
    for (int x = 0; x < grid->width; x++) {
        *grid_at(grid, x, y) = strchr(WALLS, line[x]) != nullptr ? GRID_WALL : GRID_FLOOR;
    }
    return true;
}

bool movingai_read(struct grid *grid, const char *text)
{
    g_autofree char *copy = g_strdup(text);
    char *rest = copy;
    unsigned number = 0;
    int width = 0;
    int height = 0;
    for (const char *line = ""; rest != nullptr && g_ascii_strcasecmp(line, "map") != 0; number++) {
        line = g_strstrip(strsep(&rest, "\n"));
        read_size(line, "width", &width);
        read_size(line, "height", &height);
    }
    if (width == 0 || height == 0) {
        return grid_fail(grid, number, "a MovingAI header needs a height and a width");
    }
    if (!grid_check_size(grid, width, height)) {
        return false;
    }
    grid_allocate(grid, width, height);
    int y = 0;
    while (rest != nullptr) {
        const char *line = g_strstrip(strsep(&rest, "\n"));
        number++;
        if (*line != '\0' && !read_row(grid, y++, line, number)) {
            return false;
        }
    }
    if (y < height) {
        return grid_fail(grid, number, "there are %d rows, but the header says %d", y, height);
    }
    grid->walls_known = true;
    grid_note(grid, "a MovingAI map, with no diagonal moves");
    return true;
}
