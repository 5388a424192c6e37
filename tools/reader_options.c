/* The command-line options that settle what a maze file leaves open. */
#include "tools/error.h"
#include "tools/reader.h"

static bool parse_tile(const char *option, const char *text, struct tile *tile, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", 3);
    guint64 x = 0;
    guint64 y = 0;
    if (g_strv_length(parts) != 2 ||
        !g_ascii_string_to_unsigned(g_strstrip(parts[0]), 10, 0, READER_MAX_SIDE - 1, &x,
                                    nullptr) ||
        !g_ascii_string_to_unsigned(g_strstrip(parts[1]), 10, 0, READER_MAX_SIDE - 1, &y,
                                    nullptr)) {
        return fail(error, "%s takes X,Y (column and row, from 0 to %d), not \"%s\"", option,
                    READER_MAX_SIDE - 1, text);
    }
    *tile = (struct tile){(uint8_t)x, (uint8_t)y};
    return true;
}

static gboolean take_start(const char *option, const char *text, void *data, GError **error)
{
    struct reader_options *options = data;
    if (options->has_start) {
        return fail(error, "a maze has one start, but %s is given twice", option);
    }
    options->has_start = true;
    return parse_tile(option, text, &options->start, error);
}

static gboolean take_exit(const char *option, const char *text, void *data, GError **error)
{
    struct reader_options *options = data;
    if (g_ascii_strcasecmp(text, "bottom") == 0) {
        options->exit_bottom = true;
    } else if (options->exit_count == MAZE_MAX_EXITS) {
        return fail(error, "a maze has at most %d exits", MAZE_MAX_EXITS);
    } else if (!parse_tile(option, text, &options->exits[options->exit_count++], error)) {
        return false;
    }
    if (options->exit_bottom && options->exit_count > 0) {
        return fail(error, "%s bottom cannot be mixed with %s X,Y", option, option);
    }
    return true;
}

static gboolean take_wall(const char *option, const char *text, void *data, GError **error)
{
    struct reader_options *options = data;
    if (*text == '\0' || !g_utf8_validate(text, -1, nullptr) ||
        g_strlcat(options->wall, text, sizeof options->wall) >= sizeof options->wall) {
        return fail(error, "%s takes the few characters that are wall, such as %s 0", option,
                    option);
    }
    return true;
}

static gboolean take_maze(const char *option, const char *text, void *data, GError **error)
{
    struct reader_options *options = data;
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT, &number, nullptr)) {
        return fail(error, "%s takes the number of a maze in its file, from 1, not \"%s\"", option,
                    text);
    }
    options->maze = (int)number;
    return true;
}

/* GLib wants its callbacks as object pointers, which POSIX allows and ISO C does not. */
#define CALLBACK(function) G_OPTION_ARG_CALLBACK, G_GNUC_EXTENSION(void *)(function)

GOptionGroup *reader_option_group(struct reader_options *options)
{
    /* As a "file name", the text is passed on as typed, whatever the locale. */
    const GOptionEntry entries[] = {
        {"start", 0, G_OPTION_FLAG_FILENAME, CALLBACK(take_start),
         "The start: column and row from the top left, from 0", "X,Y"},
        {"exit", 0, G_OPTION_FLAG_FILENAME, CALLBACK(take_exit),
         "An exit (repeat for more), or \"bottom\" for the last row", "X,Y"},
        {"wall", 0, G_OPTION_FLAG_FILENAME, CALLBACK(take_wall),
         "The characters that are wall, or a picture's black or white", "CHARS"},
        {"maze", 0, G_OPTION_FLAG_FILENAME, CALLBACK(take_maze),
         "Which maze of a file that holds several, from 1", "N"},
        G_OPTION_ENTRY_NULL,
    };
    GOptionGroup *group = g_option_group_new("maze", "Where a maze file leaves it open:",
                                             "Show the maze file options", options, nullptr);
    g_option_group_add_entries(group, entries);
    return group;
}
