/* The firmware as it is built for the Mega, where every maze up to 100x100 fits in RAM. */
#include "tests/unit/unit.h"

#include "tests/support/makers.h"
#include "tests/support/reference.h"

static struct grid grid;

static const char *paste_grid(void)
{
    static char rows[GRID_TEXT_BYTES];
    grid_to_text(&grid, '\n', rows);
    return rig_command("load\n%s", rows);
}

TEST(the_worst_mazes_are_pasted_solved_and_shown_unharmed)
{
    static struct reference_search search;
    static char rows[GRID_TEXT_BYTES];
    for (int index = 0; worst_cases[index].name != nullptr; index++) {
        worst_cases[index].make(&grid, 100, 100, 100 * 100);
        if (grid.exit_bottom) {
            continue;
        }
        assert_matches(paste_grid(), "maze 100x100 *ok\n");
        assert_for(index, game.par == (uint16_t)reference_shortest(&grid));
        reference_depth_first(&grid, "EWSN", &search);
        g_autofree char *ending =
            g_strdup_printf("%s\nok\n", search.length < 0 ? "no route" : search.route);
        assert_for(index, g_str_has_suffix(rig_command("solve ewsn"), ending));
        grid_to_text(&grid, '\n', rows);
        *strchr(rows, 'S') = 'P';
        assert_for(index, g_str_has_prefix(rig_command("show"), rows));
    }
}

TEST(the_limit_is_100x100)
{
    g_autofree char *row = g_strnfill(101, '.');
    assert_matches(rig_command("new 100 100 65535 scatter "), "maze 100x100 *ok\n");
    assert_refused(rig_command("new 101 5"), "100x100");
    assert_refused(rig_command("load %s", row), "100x100");
}

TEST(play_follows_the_player_across_a_maze_wider_than_the_terminal)
{
    g_autofree char *floor = g_strnfill(98, '.');
    rig_command("load S%sE", floor);
    rig_type("play\r");
    for (int x = 1; x < 98; x++) {
        const char *shown = rig_type("d");
        assert_matches(shown, "*P.*\nx=*");
        assert_for(x, strchr(shown, 'P') == strrchr(shown, 'P'));
    }
    assert_matches(rig_type("d"), "*.PE\n*");
}

TEST(all_99_levels_keep_their_scores)
{
    grid_from_text(&grid, "SE");
    rig_erase_levels();
    for (uint32_t id = 1; id <= LEVEL_MAX_COUNT; id++) {
        rig_add_level(&grid, "own", LEVEL_OWN, id);
    }
    for (int level = 1; level <= LEVEL_MAX_COUNT; level++) {
        rig_command("level %d", level);
        rig_command("d");
    }
    rig_wait_ms(1000);
    rig_power_up(0);
    g_auto(GStrv) lines = g_strsplit(rig_command("scores"), "stars=3\n", -1);
    assert_int_equal(g_strv_length(lines), LEVEL_MAX_COUNT + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        toy_test(the_worst_mazes_are_pasted_solved_and_shown_unharmed),
        toy_test(the_limit_is_100x100),
        toy_test(play_follows_the_player_across_a_maze_wider_than_the_terminal),
        toy_test(all_99_levels_keep_their_scores),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
