/* Follows docs/tutorial.md line by line. It runs the `make` commands, types what follows `(gdb)` or
 * stands in a `keys` comment, and looks on the screen for all that the page quotes from it. */
#include "tests/view/terminal.h"

#include <glib/gstdio.h>
#include <string.h>

#define INDENT "    "
constexpr int LEAST_QUOTES = 50;

static int quotes;

static void expect_text(const char *text)
{
    g_autofree char *pattern = g_regex_escape_string(text, -1);
    terminal_expect(pattern);
    quotes++;
}

/* What the first group matches, or nullptr. */
static char *find(const char *pattern, const char *line)
{
    g_auto(GStrv) parts = g_regex_split_simple(pattern, line, 0, 0);
    return g_strv_length(parts) > 1 ? g_strdup(parts[1]) : nullptr;
}

static void start(const char *command, const char *state_folder)
{
    if (quotes > 0) { /* the page has quit the program before this one */
        terminal_await_exit();
        terminal_teardown(nullptr);
    }
    g_autofree char *line = g_strdup_printf("XDG_STATE_HOME='%s' %s", state_folder, command);
    terminal_start(line);
    if (g_str_equal(command, "make debug")) {
        terminal_resize(120, 50);
        terminal_expect("\\(gdb\\)");
    }
}

static void follow_block_line(char *line)
{
    g_autofree char *for_gdb = find("^\\(gdb\\) (.*)", g_strstrip(line));
    if (for_gdb != nullptr) {
        terminal_type(for_gdb);
        terminal_type("\n");
    } else if (!g_str_equal(line, "...")) {
        expect_text(line);
    }
}

static void follow_prose(const char *line)
{
    g_autofree char *keys = find("^<!-- keys: (.*) -->$", line);
    if (keys != nullptr) {
        g_autofree char *bytes = g_strcompress(keys);
        terminal_type(bytes);
    }
    g_autofree char *quote =
        find("(?|^<!-- await: (.*) -->$|`((?:#|wave |route )\\d[^`]*)`)", line);
    if (quote != nullptr) {
        expect_text(quote);
    }
}

static void the_screen_shows_all_that_the_tutorial_quotes(void **)
{
    g_autofree char *page = nullptr;
    assert_true(g_file_get_contents("docs/tutorial.md", &page, nullptr, nullptr));
    g_autofree char *folder = g_canonicalize_filename("build/tests/view/tutorial", nullptr);
    g_autofree char *eeprom = g_build_filename(folder, "mazetoy/uno.eeprom", nullptr);
    g_remove(eeprom);

    g_auto(GStrv) lines = g_strsplit(strstr(page, INDENT "make "), "\n", 0);
    for (char **line = lines; *line != nullptr; line++) {
        if (g_str_has_prefix(*line, INDENT "make ")) {
            start(g_strstrip(*line), folder);
        } else if (g_str_has_prefix(*line, INDENT)) {
            follow_block_line(*line);
        } else {
            follow_prose(*line);
        }
    }
    assert_true(quotes >= LEAST_QUOTES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(the_screen_shows_all_that_the_tutorial_quotes),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
