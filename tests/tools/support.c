#include "tests/tools/support.h"

#include "tools/writer.h"

#include <string.h>
#include <sys/wait.h>

static char *scratch;
static char *output;

void assert_contains(const char *text, const char *part)
{
    if (strstr(text, part) == nullptr) {
        fail_msg("\"%s\" is not in:\n%s", part, text);
    }
}

char *read_outcome(const void *bytes, size_t size, const char *options)
{
    struct reader_options parsed = {};
    g_autoptr(GOptionContext) context = g_option_context_new(nullptr);
    g_option_context_add_group(context, reader_option_group(&parsed));
    g_autofree char *line = g_strconcat("test ", options, nullptr);
    g_auto(GStrv) words = nullptr;
    assert_true(g_shell_parse_argv(line, nullptr, &words, nullptr));

    g_autoptr(GError) error = nullptr;
    g_autoptr(MazeFile) file = g_option_context_parse_strv(context, &words, &error)
                                   ? reader_read_bytes("m", bytes, size, &parsed, &error)
                                   : nullptr;
    return file != nullptr ? g_string_free(writer_plain(file), FALSE) : g_strdup(error->message);
}

void expect_reading(const char *text, const char *options, const char *expected)
{
    g_autofree char *lines = g_strdelimit(g_strdup(text), "/", '\n');
    g_autofree char *outcome = read_outcome(lines, strlen(lines), options);
    if (g_str_has_suffix(outcome, "\n")) {
        assert_string_equal(g_strdelimit(g_strchomp(outcome), "\n", '/'), expected);
    } else {
        assert_contains(outcome, expected);
    }
}

char *room(int width, int height)
{
    GString *text = g_string_new(nullptr);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            bool edge = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            g_string_append_c(text, edge ? '#' : '.');
        }
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

int make_scratch(void **)
{
    scratch = g_dir_make_tmp("mazetoy-test-XXXXXX", nullptr);
    return scratch == nullptr;
}

int remove_scratch(void **)
{
    run(0, "rm -rf \"$SCRATCH\"");
    g_clear_pointer(&scratch, g_free);
    g_clear_pointer(&output, g_free);
    return 0;
}

void write_scratch(const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(scratch, name, nullptr);
    assert_true(
        g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0755, nullptr));
}

const char *run(int status, const char *script)
{
    g_autofree char *root = g_get_current_dir();
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "ROOT", root, TRUE);
    environment = g_environ_setenv(environment, "SCRATCH", scratch, TRUE);
    /* What was given to the `make` that runs the tests must not reach those that they run. */
    g_autofree char *whole =
        g_strconcat("exec 2>&1; PATH=$ROOT/build:$PATH; "
                    "unset MAKEFLAGS MAKELEVEL BOARD PORT MAZES ARGS REPLACE DESTDIR\n",
                    script, nullptr);
    char shell[] = "/bin/sh";
    char flag[] = "-c";
    int result = 0;
    g_free(output);
    assert_true(g_spawn_sync(scratch, (char *[]){shell, flag, whole, nullptr}, environment,
                             G_SPAWN_DEFAULT, nullptr, nullptr, &output, nullptr, &result,
                             nullptr));
    if (!WIFEXITED(result) || WEXITSTATUS(result) != status) {
        fail_msg("%s\nended with %d, not %d:\n%s", script, WEXITSTATUS(result), status, output);
    }
    return output;
}
