/* The dark on a colour panel, which shows the walls that were seen before. That memory shares the
 * work area with the solvers. */
#include "tests/image/panel.h"

#include <string.h>

constexpr int SIDE = 16;
constexpr int LARGEST_SIDE = 33; /* that is remembered */
constexpr int FRAME_MS = 50;
constexpr int HINT_MS = 2200;

static struct toy *boot(const char *board)
{
    struct toy *toy = rig_boot((struct toy_config){.board = board});
    drive_use_display(toy, panel_slowest(WS2812_16X16));
    return toy;
}

/* As the initials of colours, with '/' after each row. Free it with g_free. */
static char *picture(struct toy *toy, int left, int top, int side)
{
    GString *text = g_string_new(nullptr);
    toy_run_ms(toy, FRAME_MS);
    for (int y = top; y < top + side; y++) {
        for (int x = left; x < left + side; x++) {
            g_string_append_c(text, toy_led(toy, x, y) ? colour_letter(toy_pixel(toy, x, y)) : '.');
        }
        g_string_append_c(text, '/');
    }
    return g_string_free(text, FALSE);
}

static void walls_that_were_seen_stay_dimly_and_others_are_dark(void **)
{
    struct toy *toy = boot(PANEL_BOARD);
    g_string_truncate(toy_output(toy), 0);
    toy_send(toy, "load\ndark\n########\n#S.....#\n######.#\n#......#\n#.######\n#.#...E#\n"
                  "#...####\n########\n\n");
    rig_assert_contains(toy_await_reply(toy), "dark=yes");
    drive_ok(toy, "dddddss");
    g_autofree char *shown = picture(toy, 4, 4, 8);
    assert_string_equal(shown, "RRRRRBBB/R......B/BBBBBB.B/B.....WB/B.BBBBBB/......../"
                               "......../......../");
    struct colour seen = toy_pixel(toy, 4, 4);
    struct colour in_sight = toy_pixel(toy, 4 + 7, 4);
    assert_true(seen.red < in_sight.blue);
    rig_finish(toy);
}

/* The picture is then drawn afresh, and from the second time on it scrolls to the same place. */
static void step_back_and_forth(struct toy *toy, const char *moves_so_far)
{
    drive_taps(toy, "B");
    drive_taps(toy, &moves_so_far[strlen(moves_so_far) - 1]);
}

static void assert_they_outlast(const char *board, const char *const *commands)
{
    static struct keyed_grid maze;
    static char route[4 * GRID_MAX_TILES];
    struct toy *toy = boot(board);
    drive_ok(toy, "new %d %d 1 perfect keys dark", LARGEST_SIDE, LARGEST_SIDE);
    tours_from_text(&maze, drive_ok(toy, "show"));
    int length = tours_shortest(&maze, route);

    /* Near the start and near the exit, for both ends of the memory. */
    const int stops[] = {0, 20, length - 2};
    for (size_t stop = 1; stop < G_N_ELEMENTS(stops); stop++) {
        g_autofree char *moves =
            g_strndup(route + stops[stop - 1], (size_t)(stops[stop] - stops[stop - 1]));
        drive_type_moves(toy, moves);
        step_back_and_forth(toy, moves);
        g_autofree char *before = picture(toy, 0, 0, SIDE);
        assert_non_null(strchr(before, 'R'));
        for (const char *const *command = commands; *command != nullptr; command++) {
            drive_ok(toy, "%s", *command);
            toy_run_ms(toy, HINT_MS);
            step_back_and_forth(toy, moves);
            g_autofree char *after = picture(toy, 0, 0, SIDE);
            assert_string_equal(after, before);
        }
    }
    rig_finish(toy);
}

static void the_solvers_leave_them_alone_in_the_largest_maze(void **)
{
    assert_they_outlast(PANEL_BOARD, (const char *[]){"hint", "solve", "shortest", nullptr});
    assert_they_outlast("mega-ws2812",
                        (const char *[]){"hint", "solve", "distances", "wave 999", nullptr});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_that_were_seen_stay_dimly_and_others_are_dark),
        cmocka_unit_test(the_solvers_leave_them_alone_in_the_largest_maze),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
