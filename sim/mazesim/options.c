#include "sim/mazesim/options.h"

#include "tools/error.h"

#include <stdlib.h>
#include <string.h>

#define DEFAULT_GDB_PORT "1234"

static const char summary[] =
    "Runs the toy's own firmware image on a simulated board.\n"
    "\n"
    "  mazesim [FILE...]        play in the terminal; the files become extra levels\n"
    "  mazesim solve FILE...    print what the simulated chip finds in each maze\n"
    "  mazesim --script FILE    run presses, waits and checks, with no screen";

static const char examples[] =
    "Examples:\n"
    "  mazesim --display square my-maze.txt\n"
    "  mazesim --board uno-ws2812 --display 16x16\n"
    "  mazesim solve my-maze.txt --order NESW --steps\n"
    "  mazesim solve my-maze.png --shortest --trace --distances\n"
    "  mazesim solve homework/*.txt --row-first\n"
    "  mazesim solve my-maze.txt --gdb      then in avr-gdb: target remote :1234\n"
    "  mazesim --script walk.script --gif walk.gif\n"
    "\n"
    "With no terminal, mazesim solves level 1, or the first FILE, and exits.\n"
    "Exit status: 0 success, 1 no route or a failed check, 2 bad input or usage.";

static bool parse_number(const char *option, const char *text, uint32_t max, uint32_t *value,
                         GError **error)
{
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(text, 10, 0, max, &number, nullptr)) {
        return fail(error, "%s takes a number from 0 to %u, not \"%s\"", option, max, text);
    }
    *value = (uint32_t)number;
    return true;
}

static gboolean take_order(const char *option, const char *text, void *data, GError **error)
{
    g_autofree char *order = g_ascii_strup(text, -1);
    if (strlen(order) != 4 || strspn("NESW", order) != 4) {
        return fail(error, "%s takes N, E, S and W once each, not \"%s\"", option, text);
    }
    struct options *options = data;
    g_strlcpy(options->order, order, sizeof options->order);
    return true;
}

static gboolean take_gdb(const char *option, const char *text, void *data, GError **error)
{
    struct options *options = data;
    uint32_t port = 0;
    options->gdb = parse_number(option, text, UINT16_MAX, &port, error);
    options->gdb_port = (uint16_t)port;
    return options->gdb;
}

static gboolean take_seed(const char *option, const char *text, void *data, GError **error)
{
    return parse_number(option, text, UINT32_MAX, &((struct options *)data)->seed, error);
}

/* What its value means depends on the board, which may be named later. */
static gboolean take_display(const char *option, const char *text, void *data,
                             [[maybe_unused]] GError **error)
{
    g_hash_table_insert(((struct options *)data)->display, g_strdup(option + strlen("--")),
                        g_strdup(text));
    return true;
}

#define FLAG(field)         0, 0, G_OPTION_ARG_NONE, &options->field
#define NAME(field)         0, 0, G_OPTION_ARG_FILENAME, &options->field
#define PARSED_BY(function) 0, 0, G_OPTION_ARG_CALLBACK, G_GNUC_EXTENSION(void *)(function)

static GOptionGroup *main_group(struct options *options)
{
    const GOptionEntry entries[] = {
        {"shortest", FLAG(shortest), "solve: find a shortest route", nullptr},
        {"order", PARSED_BY(take_order), "solve: the probe order (default ESWN)", "NESW"},
        {"steps", FLAG(steps), "solve: list the tiles of the route", nullptr},
        {"trace", FLAG(trace), "solve: list each push and pop, or each wave", nullptr},
        {"distances", FLAG(distances), "solve: number the grid by distance", nullptr},
        {"row-first", FLAG(row_first), "solve: positions are row,column", nullptr},
        {"script", NAME(script), "Run this script", "FILE"},
        {"board", NAME(board), "The board (default " BOARDS_DEFAULT ")", "NAME"},
        {"image", NAME(image), "Run this image in place of the board's own", "HEX"},
        {"display", PARSED_BY(take_display), "1 to 4 or square; ws2812: 8x8, 16x16 or 32x8",
         "SHAPE"},
        {"wiring", PARSED_BY(take_display), "How the LEDs are wired (default 0)", "0-7"},
        {"chain", PARSED_BY(take_display), "normal or reversed; ws2812: straight or serpentine",
         "WAY"},
        {"oled", PARSED_BY(take_display), "ssd1306 or sh1106", "CHIP"},
        {"address", PARSED_BY(take_display), "The OLED's: 3c or 3d", "HEX"},
        {"no-setup", FLAG(no_setup), "Do not set the toy up for that display", nullptr},
        {"eeprom", NAME(eeprom), "Keep settings, scores and the game here", "FILE"},
        {"pty", FLAG(pty), "Offer the console on a pseudo-terminal", nullptr},
        {"gdb", PARSED_BY(take_gdb), "Wait for avr-gdb on 127.0.0.1 (--gdb: 1234)", "PORT"},
        {"vcd", NAME(vcd), "Record the buttons, the buses and the buzzer", "FILE"},
        {"gif", NAME(gif), "Record the display", "FILE"},
        {"seed", PARSED_BY(take_seed), "Vary the power-up junk and the chatter", "N"},
        {"help", 'h', 0, G_OPTION_ARG_NONE, &options->help, "Print this help", nullptr},
        {"version", FLAG(version), "Print the version", nullptr},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->files, nullptr, nullptr},
        G_OPTION_ENTRY_NULL,
    };
    GOptionGroup *group = g_option_group_new(nullptr, nullptr, nullptr, options, nullptr);
    g_option_group_add_entries(group, entries);
    return group;
}

static bool same_file(const char *a, const char *b)
{
    if (a == nullptr || b == nullptr) {
        return false;
    }
    g_autofree char *first = g_canonicalize_filename(a, nullptr);
    g_autofree char *second = g_canonicalize_filename(b, nullptr);
    return strcmp(first, second) == 0;
}

static bool check_together(const struct options *it, GError **error)
{
    bool has_order = it->order[0] != '\0';
    if (it->solve && it->files[0] == nullptr) {
        return fail(error, "solve takes one maze file or more");
    }
    if (it->solve && it->files[1] != nullptr &&
        (it->gdb || it->vcd != nullptr || it->gif != nullptr)) {
        return fail(error, "with --gdb, --vcd or --gif, solve takes one maze file");
    }
    if (!it->solve &&
        (it->shortest || it->steps || it->trace || it->distances || it->row_first || has_order)) {
        return fail(error, "--shortest, --order, --steps, --trace, --distances and --row-first go "
                           "with `mazesim solve FILE`");
    }
    if (it->shortest && has_order) {
        return fail(error, "--order is for the stack solver, not for --shortest");
    }
    if ((it->solve != 0) + (it->script != nullptr) + (it->pty != 0) > 1) {
        return fail(error, "solve, --script and --pty each need the console; choose one");
    }
    if (same_file(it->vcd, it->gif) || same_file(it->vcd, it->eeprom) ||
        same_file(it->gif, it->eeprom)) {
        return fail(error, "--eeprom, --vcd and --gif each need a file of their own");
    }
    return true;
}

bool options_display(const struct options *options, const struct board *board,
                     struct display_layout *layout, GError **error)
{
    GHashTableIter given;
    void *name = nullptr;
    void *value = nullptr;
    g_hash_table_iter_init(&given, options->display);
    while (g_hash_table_iter_next(&given, &name, &value)) {
        if (!display_choose(display_model_of(board), layout, name, value, error)) {
            return false;
        }
    }
    return true;
}

static void put_columns_first(struct reader_options *reader)
{
    reader->start = (struct tile){reader->start.y, reader->start.x};
    for (struct tile *exit = reader->exits; exit != reader->exits + reader->exit_count; exit++) {
        *exit = (struct tile){exit->y, exit->x};
    }
}

bool options_parse(struct options *options, int argc, char **argv, GError **error)
{
    /* GLib's optional values would take the next argument for the port. */
    static char default_port[] = "--gdb=" DEFAULT_GDB_PORT;
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        bool port_follows = i + 1 < argc && argv[i + 1][strspn(argv[i + 1], "0123456789")] == '\0';
        if (strcmp(argv[i], "--gdb") == 0 && !port_follows) {
            argv[i] = default_port;
        }
    }
    options->display = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GOptionContext) context = g_option_context_new("[solve] [FILE...]");
    g_option_context_set_help_enabled(context, FALSE); /* its own hides the maze options */
    g_option_context_set_summary(context, summary);
    g_option_context_set_description(context, examples);
    g_option_context_set_main_group(context, main_group(options));
    g_option_context_add_group(context, reader_option_group(&options->reader));
    if (!g_option_context_parse(context, &argc, &argv, error)) {
        return false;
    }
    if (options->help) {
        g_autofree char *help = g_option_context_get_help(context, FALSE, nullptr);
        g_print("%s", help);
        exit(EXIT_SUCCESS);
    }
    static char *no_files[] = {nullptr};
    options->files = options->files != nullptr ? options->files : no_files;
    options->solve = g_strcmp0(options->files[0], "solve") == 0;
    options->files += options->solve;
    if (options->row_first) {
        put_columns_first(&options->reader);
    }
    return check_together(options, error);
}
