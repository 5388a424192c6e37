/* mazetool's command line. */
#include "tools/error.h"
#include "tools/files.h"
#include "tools/mazetool/commands.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

static const char summary[] =
    "Reads maze files as people have them: digit and character grids, arrays in source\n"
    "code, wall drawings, .maz and .map files, and PNG pictures.\n"
    "\n"
    "Commands:\n"
    "  check FILE...              how each is read, its par, and whether it fits the board\n"
    "  convert FILE [-o OUT]      the plain form or, to OUT.png, a picture with the route\n"
    "  image FILE... -o OUT.hex   the firmware with these levels added, ready to flash\n"
    "  pack FILE... -o OUT.c      the table of built-in levels, for the firmware's build";

static const char examples[] =
    "Examples:\n"
    "  mazetool check mazes/*.txt\n"
    "  mazetool check grid.csv --wall 0 --start 0,0 --exit bottom\n"
    "  mazetool convert contest.maz -o contest.png\n"
    "  mazetool image --board nano-old a.txt b.png -o mine.hex\n"
    "\n"
    "Exit status: 0 done, 1 check found a maze with no route, 2 bad input or usage.";

static const struct command {
    const char *name;
    enum status (*run)(const struct request *request, GError **error);
} commands[] = {
    {"check", command_check},
    {"convert", command_convert},
    {"image", command_image},
    {"pack", command_pack},
};

void report_error(const GError *error)
{
    g_autofree char *message = files_printable(error->message);
    fflush(stdout);
    fprintf(stderr, "mazetool: %s\n", message);
}

static enum status run_command(char **words, struct request *request, GError **error)
{
    if (words == nullptr) {
        set_error(error, "give a command: check, convert or image; --help has examples");
        return STATUS_BAD_INPUT;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (strcmp(words[0], commands[i].name) != 0) {
            continue;
        }
        request->paths = words + 1;
        if (request->paths[0] == nullptr) {
            set_error(error, "%s needs a maze file", words[0]);
            return STATUS_BAD_INPUT;
        }
        return commands[i].run(request, error);
    }
    set_error(error, "\"%s\" is no command; choose check, convert or image", words[0]);
    return STATUS_BAD_INPUT;
}

static enum status run(int argc, char **argv, GError **error)
{
    g_auto(GStrv) words = nullptr;
    g_autofree char *board = nullptr;
    g_autofree char *output = nullptr;
    g_autofree char *image = nullptr;
    gboolean force = FALSE;
    gboolean replace = FALSE;
    gboolean version = FALSE;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The file to write", "OUT"},
        {"force", 'f', 0, G_OPTION_ARG_NONE, &force, "Overwrite OUT whatever it holds", nullptr},
        {"board", 0, 0, G_OPTION_ARG_FILENAME, &board, "The board (default: " BOARDS_DEFAULT ")",
         "NAME"},
        {"image", 0, 0, G_OPTION_ARG_FILENAME, &image, "Add to this image, not the board's own",
         "HEX"},
        {"replace", 0, 0, G_OPTION_ARG_NONE, &replace, "For image: leave its own levels out",
         nullptr},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, "Show the version", nullptr},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &words, nullptr, "COMMAND FILE..."},
        G_OPTION_ENTRY_NULL,
    };
    struct request request = {};
    g_autoptr(GOptionContext) context = g_option_context_new(nullptr);
    g_option_context_set_summary(context, summary);
    g_option_context_set_description(context, examples);
    /* As the main group, the reader's options show in the plain --help. */
    g_option_context_set_main_group(context, reader_option_group(&request.options));
    g_option_context_add_main_entries(context, entries, nullptr);
    if (!g_option_context_parse(context, &argc, &argv, error)) {
        return STATUS_BAD_INPUT;
    }
    if (version) {
        puts("mazetool " MAZETOY_VERSION);
        return STATUS_OK;
    }
    request.output = output;
    request.image = image;
    request.force = force;
    request.replace = replace;
    request.board = boards_find(board != nullptr ? board : BOARDS_DEFAULT, error);
    return request.board != nullptr ? run_command(words, &request, error) : STATUS_BAD_INPUT;
}

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "");
    g_autoptr(GError) error = nullptr;
    enum status status = run(argc, argv, &error);
    if (error == nullptr && (fflush(stdout) != 0 || ferror(stdout))) {
        set_error(&error, "standard output: %s", g_strerror(errno));
        status = STATUS_BAD_INPUT;
    }
    if (error != nullptr) {
        report_error(error);
    }
    return (int)status;
}
