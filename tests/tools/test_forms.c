/* Every form of maze file, and every way to save it, gives the same maze. */
#include "tests/tools/support.h"
#include "tools/files.h"
#include "tools/solve.h"
#include "tools/writer.h"

#include <string.h>

static void assert_is_fixture_maze(const GString *bytes, const char *name, const char *change)
{
    g_autofree char *outcome = read_outcome(bytes->str, bytes->len, "");
    if (strcmp(outcome, FIXTURE_MAZE) != 0) {
        fail_msg("%s, %s:\n%s", name, change, outcome);
    }
}

static void every_fixture_reads_alike_however_it_is_saved(void **)
{
    static const struct {
        const char *name, *before, *line_end, *after;
    } changes[] = {
        {"CRLF and a BOM", "\xEF\xBB\xBF", "\r\n", ""},
        {"CR", "", "\r", ""},
        {"blank lines", "\n \n", "\n\n", "\n\t\n"},
        {"trailing blanks", "", "  \n", ""},
        {"an indent", "  ", "\n  ", ""},
        {"a title", "The hedge at home\n=================\n\n", "\n", ""},
        {"a title as wide as the maze", "Level three\n-----------\n", "\n", ""},
        {"a numbered title", "MAZE 01\n", "\n", ""},
        {"a Latin-1 title", "Labyrinthe \xE9t\xE9\n", "\n", ""},
        {"comments", "# Saved by hand\n#\n", "\n", "# Good luck!\n"},
        {"a size", "11 7\n", "\n", ""},
        {"a size on two lines", "11\n7\n", "\n", ""},
        {"a size with a comma", "7,11\n", "\n", ""},
        {"a Markdown fence", "```text\n", "\n", "```\n"},
    };
    g_autoptr(GDir) folder = g_dir_open(FIXTURES, 0, nullptr);
    int count = 0;
    for (const char *name; (name = g_dir_read_name(folder)) != nullptr; count++) {
        g_autofree char *path = g_strconcat(FIXTURES, name, nullptr);
        g_autoptr(GString) bytes = files_read(path, 1, nullptr);
        assert_is_fixture_maze(bytes, name, "as it is");
        if (g_str_has_suffix(name, ".png")) {
            continue;
        }
        g_string_replace(bytes, "\r", "", 0);
        for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
            g_autoptr(GString) changed = g_string_new(bytes->str);
            g_string_replace(changed, "\n", changes[i].line_end, 0);
            g_string_append(g_string_prepend(changed, changes[i].before), changes[i].after);
            /* A MovingAI map has a fixed end. */
            if (!g_str_has_suffix(name, ".map") || strpbrk(changes[i].after, "#`") == nullptr) {
                assert_is_fixture_maze(changed, name, changes[i].name);
            }
        }
        assert_is_fixture_maze(g_string_truncate(bytes, bytes->len - 1), name, "no last newline");
    }
    assert_true(count >= 20);
}

/* Only the outer wall, and one wall east of the start cell. */
static void fill_maz(uint8_t cells[256])
{
    for (int i = 0; i < 256; i++) {
        cells[i] = (uint8_t)((i % 16 == 15 ? 1 : 0) | (i / 16 == 15 ? 2 : 0) |
                             (i % 16 == 0 ? 4 : 0) | (i / 16 == 0 ? 8 : 0));
    }
    cells[0] |= 2;
    cells[16] |= 8;
}

static void maz_runs_from_the_bottom_left_to_the_centre(void **)
{
    uint8_t cells[256];
    fill_maz(cells);
    g_autofree char *plain = read_outcome(cells, sizeof cells, "");
    g_auto(GStrv) rows = g_strsplit(plain, "\n", 0);
    assert_string_equal(rows[1], "#...............................#");
    assert_string_equal(rows[15], "#..............E.E..............#");
    assert_string_equal(rows[17], "#..............E.E..............#");
    assert_string_equal(rows[30], "#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#");
    assert_string_equal(rows[31], "#S#.............................#");

    cells[3] = 0;
    g_autofree char *error = read_outcome(cells, sizeof cells, "");
    assert_contains(error, "cell 0 3 has no outer wall");
}

static void the_largest_maze_is_read_and_one_more_tile_is_not(void **)
{
    g_autofree char *largest = room(100, 100);
    g_autoptr(MazeFile) file = reader_read_bytes("m", largest, strlen(largest), nullptr, nullptr);
    assert_int_equal(solve_par(&file->maze), 2 * 97);
    g_autofree char *tall = room(5, 101);
    g_autofree char *outcome = read_outcome(tall, strlen(tall), "");
    assert_contains(outcome, "5x101 tiles is too large");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_fixture_reads_alike_however_it_is_saved),
        cmocka_unit_test(maz_runs_from_the_bottom_left_to_the_centre),
        cmocka_unit_test(the_largest_maze_is_read_and_one_more_tile_is_not),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
