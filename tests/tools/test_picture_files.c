/* Pictures that charts, browsers and paint programs saved. Each in the folder reads as the maze in
 * the .txt file beside it; one with no such file invites a misreading, and is refused. */
#include "tests/tools/support.h"
#include "tools/files.h"

#define PICTURES "tests/tools/pictures/"

static char *read_picture(const char *name, const char *options)
{
    g_autofree char *path = g_strconcat(PICTURES, name, nullptr);
    g_autoptr(GString) bytes = files_read(path, 1, nullptr);
    return read_outcome(bytes->str, bytes->len, options);
}

static void check_picture(const char *name)
{
    g_autofree char *outcome = read_picture(name, "");
    g_autofree char *path = g_strconcat(PICTURES, name, ".txt", nullptr);
    g_autofree char *maze = nullptr;
    bool is_right = g_file_get_contents(path, &maze, nullptr, nullptr)
                        ? g_str_equal(outcome, maze)
                        : g_str_has_prefix(outcome, "m: ");
    if (!is_right) {
        fail_msg("%s gave\n%s", name, outcome);
    }
}

static void each_picture_is_read_right_or_refused(void **)
{
    g_autoptr(GDir) folder = g_dir_open(PICTURES, 0, nullptr);
    int count = 0;
    for (const char *name; (name = g_dir_read_name(folder)) != nullptr;) {
        if (!g_str_has_suffix(name, ".txt")) {
            check_picture(name);
            count++;
        }
    }
    assert_true(count > 0);
}

static void naming_the_walls_overrules_a_doubt_about_blur(void **)
{
    g_autofree char *refusal = read_picture("walls-by-marks.jpg", "");
    assert_contains(refusal, "add --wall black and compare");
    g_autofree char *outcome = read_picture("walls-by-marks.jpg", "--wall black");
    assert_string_equal(outcome, "#########\n"
                                 "#...#...#\n"
                                 "###.#.#.#\n"
                                 "#.#.#.#.#\n"
                                 "#.#.#.#.#\n"
                                 "#...#.#.#\n"
                                 "#.#####.#\n"
                                 "#.#..S..#\n"
                                 "#.###.#.#\n"
                                 "#....E#.#\n"
                                 "#########\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_picture_is_read_right_or_refused),
        cmocka_unit_test(naming_the_walls_overrules_a_doubt_about_blur),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
