/* Both solvers, on the simulated chip, against the reference searches. */
#include "tests/image/answers.h"
#include "tests/image/shapes.h"

constexpr int BRIEF_MAZES = 60;
constexpr int FULL_MAZES = 10'000;

/* The order in which the "deepest stack" has every floor tile on the stack. */
#define DEEPEST_ORDER "EWSN"

constexpr int MEGA_EVERY = 10;
constexpr int NANO_EVERY = 3;
constexpr int PASTE_EVERY = 4;

/* For a failure's message. */
static char maze_name[64];

static void check_solvers(struct toy *toy, const struct grid *grid, const char *order)
{
    answers_check_solve(drive_ok(toy, "solve %s", order), grid, order);
    answers_check_shortest(drive_ok(toy, "shortest"), grid);
    if (reference_shortest(grid) != REFERENCE_NO_ROUTE) {
        answers_check_hint(drive_ok(toy, "hint"), grid, grid->start);
    }
    rig_finish(toy);
}

static struct toy *boot_and_paste(const char *board, const struct grid *grid)
{
    struct toy *toy = rig_boot((struct toy_config){.board = board});
    drive_paste(toy, grid, "\n");
    return toy;
}

static void check_every_shape(const char *name, int width, int height, bool pasted)
{
    const struct board *board = boards_find(name, nullptr);
    for (int index = 0; shape_name(index) != nullptr; index++) {
        g_snprintf(maze_name, sizeof maze_name, "%s, %dx%d", shape_name(index), width, height);
        const struct grid *grid = shape_make(shape_name(index), width, height, board);
        if (!pasted) {
            check_solvers(drive_boot_into(name, grid), grid, DEEPEST_ORDER);
        } else if (!grid->exit_bottom) {
            check_solvers(boot_and_paste(name, grid), grid, DEEPEST_ORDER);
        }
    }
}

static void the_worst_mazes_of_65x65_are_solved_from_flash(void **)
{
    check_every_shape("uno", 65, 65, false);
}

static void the_worst_mazes_of_76x21_are_solved_from_flash_and_from_ram(void **)
{
    check_every_shape("uno", 76, 21, false);
    check_every_shape("uno", 76, 21, true);
}

static void the_worst_mazes_of_45x45_are_solved_from_ram(void **)
{
    check_every_shape("uno", 45, 45, true);
}

static void the_worst_mazes_of_100x100_are_solved_on_the_mega(void **)
{
    check_every_shape("mega", 100, 100, true);
    if (drive_soak_count(false, true)) {
        check_every_shape("mega", 100, 100, false);
    }
}

static void seeded_mazes_are_solved_as_the_reference_solves_them(void **)
{
    static struct grid grid;
    int count = drive_soak_count(BRIEF_MAZES, FULL_MAZES);
    for (uint32_t seed = drive_seed(); seed != drive_seed() + (uint32_t)count; seed++) {
        g_snprintf(maze_name, sizeof maze_name, "the first of SEED=%u", seed);
        const char *order = reference_orders[seed / PASTE_EVERY % REFERENCE_ORDERS];
        bool on_mega = seed % MEGA_EVERY == 0;
        bool pasted = seed % PASTE_EVERY == 0;
        const char *board = on_mega ? "mega" : (seed % NANO_EVERY == 0 ? "nano" : "uno");
        make_any(&grid, seed, on_mega ? LIMITS_MEGA : (pasted ? LIMITS_UNO_RAM : LIMITS_UNO_FLASH));
        check_solvers(pasted && !grid.exit_bottom ? boot_and_paste(board, &grid)
                                                  : drive_boot_into(board, &grid),
                      &grid, order);
    }
    print_message("%d mazes\n", count);
}

static int name_the_last_maze(void **)
{
    print_message("the last maze was %s\n", maze_name);
    return 0;
}

#define TEST(name) cmocka_unit_test_teardown(name, name_the_last_maze)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_worst_mazes_of_65x65_are_solved_from_flash),
        TEST(the_worst_mazes_of_76x21_are_solved_from_flash_and_from_ram),
        TEST(the_worst_mazes_of_45x45_are_solved_from_ram),
        TEST(the_worst_mazes_of_100x100_are_solved_on_the_mega),
        TEST(seeded_mazes_are_solved_as_the_reference_solves_them),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
