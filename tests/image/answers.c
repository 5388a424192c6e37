#include "tests/image/answers.h"

#include <string.h>

static struct reference_search search;

/* All that follows the `maze` line. */
static void check_marks_and_route(const char *reply, const struct grid *grid, const char *route)
{
    g_autoptr(GString) expected = g_string_new(nullptr);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            g_string_append_c(expected, search.marks[y][x]);
            g_string_append_c(expected, x + 1 < grid->width ? ' ' : '\n');
        }
    }
    if (route == nullptr) {
        g_string_append(expected, "no route\nok\n");
    } else {
        g_string_append_printf(expected, "route %zu %s\nok\n", strlen(route), route);
    }
    assert_true(g_str_has_prefix(reply, "maze "));
    assert_string_equal(strchr(reply, '\n') + 1, expected->str);
}

void answers_check_solve(const char *reply, const struct grid *grid, const char *order)
{
    reference_depth_first(grid, order, &search);
    check_marks_and_route(reply, grid,
                          search.length == REFERENCE_NO_ROUTE ? nullptr : search.route);
}

void answers_check_shortest(const char *reply, const struct grid *grid)
{
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            search.marks[y][x] = grid_is_floor(grid, (struct spot){x, y}) ? '0' : '1';
        }
    }
    int length = reference_shortest(grid);
    if (length == REFERENCE_NO_ROUTE) {
        check_marks_and_route(reply, grid, nullptr);
        return;
    }

    assert_int_equal(drive_number_after(reply, "\nroute "), length);
    g_autofree char *route = g_strndup(strrchr(reply, ' ') + 1, (gsize)length);
    assert_true(reference_is_route(grid, grid->start, route));
    struct spot spot = grid->start;
    search.marks[spot.y][spot.x] = '2';
    for (const char *move = route; *move != '\0'; move++) {
        spot = spot_step(spot, *move);
        search.marks[spot.y][spot.x] = '2';
    }
    check_marks_and_route(reply, grid, route);
}

void answers_check_hint(const char *reply, const struct grid *grid, struct spot player)
{
    static struct reference_flood flood;
    reference_breadth_first(grid, &flood);
    assert_true(
        g_regex_match_simple("^hint (N\nkey w|E\nkey d|S\nkey s|W\nkey a)\nok\n$", reply, 0, 0));
    struct spot next = spot_step(player, reply[strlen("hint ")]);
    assert_true(grid_is_floor(grid, next));
    assert_int_equal(flood.distance[next.y][next.x], flood.distance[player.y][player.x] - 1);
}

void answers_check_step(const char *reply, const struct grid *grid, int done, int count)
{
    reference_depth_first(grid, reference_orders[0], &search);
    assert_true(done + count < search.operations);
    g_autoptr(GString) expected = g_string_new(nullptr);
    for (int index = done; index < done + count; index++) {
        struct reference_operation operation = search.trace[index];
        g_string_append_printf(expected, "%s %d,%d\n", operation.push ? "push" : "pop",
                               operation.spot.x, operation.spot.y);
    }
    g_string_append(expected, "ok\n");
    assert_string_equal(reply, expected->str);
}
