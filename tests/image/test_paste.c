/* Pasting at the full rate of the line, and each board's limits. */
#include "tests/image/drive.h"
#include "tests/image/shapes.h"
#include "tools/image.h"

#include <string.h>

static const struct display_layout slowest_display = {{MAX7219_SQUARE, 5}};

static bool has_written(struct toy *toy, void *writes)
{
    return toy_eeprom_writes(toy) != *(const uint32_t *)writes;
}

static void paste(struct toy *toy, const struct grid *grid, const char *ending)
{
    drive_paste(toy, grid, ending);
    drive_assert_maze(toy, grid, grid->start);
}

static void the_largest_maze_pastes_during_a_save_with_any_line_ending(void **state)
{
    static const char *const endings[] = {"\r", "\n", "\r\n"};
    struct toy *toy = drive_boot(state);
    drive_use_display(toy, slowest_display);
    const struct grid *grid = shape_for_ram("loops", toy_board(toy));
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        toy_run_ms(toy, DRIVE_SAVED_MS);
        drive_ok(toy, "level 2");
        uint32_t writes = toy_eeprom_writes(toy);
        assert_true(toy_run_until(toy, has_written, &writes, DRIVE_SAVED_MS));
        paste(toy, grid, endings[i]);
    }
    rig_finish(toy);
}

static void the_largest_maze_pastes_whatever_the_toy_is_showing(void **state)
{
    struct toy *toy = drive_boot(state);
    drive_use_display(toy, slowest_display);
    const struct grid *grid = shape_make("open room", 76, 21, toy_board(toy));

    /* The list of levels, which reads scores for every frame. */
    drive_taps(toy, "AW");
    toy_run_ms(toy, 1000);
    paste(toy, grid, "\n");

    /* The fastest Watch, far into the finale. */
    drive_ok(toy, DRIVE_CITADEL);
    drive_pause(toy);
    drive_taps(toy, "EEEANNNNNN");
    toy_run_ms(toy, 10000);
    paste(toy, grid, "\n");

    /* A win, whose score is being stored. */
    drive_ok(toy, "level 1");
    drive_type_moves(toy, "SSSSEESEESSEEE");
    paste(toy, grid, "\n");
    rig_finish(toy);
}

/* Pastes at each of several moments, which lie between two beats of the display. */
static void paste_at_any_moment(struct toy *toy, const struct grid *grid)
{
    g_autoptr(ToySnapshot) before = toy_save(toy);
    for (uint64_t ms = 0; ms < 128; ms += 9) {
        toy_restore(toy, before);
        toy_run_ms(toy, ms);
        drive_paste(toy, grid, "\n");
    }
}

static void a_paste_is_whole_while_watch_draws_the_deepest_stack(void **state)
{
    const struct board *board = *state;
    struct toy *toy = drive_boot_into(board->name, shape_for_flash("serpentine", board));
    drive_use_display(toy, slowest_display);
    drive_pause(toy);
    drive_taps(toy, "EEEANNNNNN");
    toy_run_ms(toy, 25000);
    paste_at_any_moment(toy, shape_make("loops", 21, 21, board));
    rig_finish(toy);
}

static void the_largest_maze_pastes_in_one_line_or_as_spaced_digits(void **state)
{
    struct toy *toy = drive_boot(state);
    const struct grid *grid = shape_for_ram("perfect", toy_board(toy));
    char rows[GRID_TEXT_BYTES];
    grid_to_text(grid, '/', rows);
    drive_ok(toy, "load %s", rows);
    drive_assert_maze(toy, grid, grid->start);

    drive_ok(toy, "level 1");
    g_autoptr(GString) digits = g_string_new("load\n");
    for (const char *tile = rows; *tile != '\0'; tile++) {
        g_string_append(digits, *tile == '/' ? "\n" : (*tile == GRID_WALL ? "1 " : "0 "));
    }
    drive_ok(toy, "%s", digits->str);
    drive_assert_maze(toy, grid, grid->start);
    rig_finish(toy);
}

static void a_paste_that_loses_a_byte_is_refused(void **state)
{
    struct toy *toy = drive_boot(state);
    drive_ok(toy, "level 1");
    g_autofree char *text = drive_paste_text(shape_for_ram("loops", toy_board(toy)), "\n");
    g_string_truncate(toy_output(toy), 0);
    toy_send(toy, text);
    toy_run_ms(toy, 50);
    toy_set_baud(toy, TOY_BAUD / 2); /* for a moment, which garbles a few bytes */
    toy_run_ms(toy, 1);
    toy_set_baud(toy, TOY_BAUD);
    rig_assert_contains(toy_await_reply(toy), "error: ");
    assert_int_equal(drive_status(toy).level, 1);
    rig_finish(toy);
}

static void check_refused_in_ram(struct toy *toy, int width, int height, const char *limit)
{
    g_autofree char *generate = g_strdup_printf("new %d %d", width, height);
    drive_refused(toy, generate, limit);

    g_autofree char *row = g_strnfill((gsize)width, GRID_FLOOR);
    g_autoptr(GString) rows = g_string_new("load\n");
    for (int y = 0; y < height; y++) {
        g_string_append_printf(rows, "%s\n", row);
    }
    drive_refused(toy, rows->str, limit);
}

static void a_maze_just_past_the_ram_limit_is_refused_and_replaces_nothing(void **state)
{
    struct toy *toy = drive_boot(state);
    bool is_mega = g_str_equal(toy_board(toy)->name, "mega");
    int side = is_mega ? 100 : 45;
    const char *limit = is_mega ? "100x100" : "45x45 or 76x21";
    const struct grid *grid = shape_make("loops", side, side, toy_board(toy));
    paste(toy, grid, "\n");

    check_refused_in_ram(toy, side + 1, 22, limit);
    check_refused_in_ram(toy, 5, side + 1, limit);
    check_refused_in_ram(toy, MAX(side, 76) + 1, 5, limit);
    drive_assert_maze(toy, grid, grid->start);
    rig_finish(toy);
}

/* nullptr if the maze goes into the flash, or else the refusal. */
static char *try_to_flash(const char *board, int width, int height, int floor_tiles)
{
    static struct grid grid;
    grid_fill(&grid, width, height, GRID_WALL);
    for (int index = 0; index < floor_tiles; index++) {
        grid.tiles[index / width][index % width] = GRID_FLOOR;
    }
    make_far_ends(&grid);
    g_autoptr(MazeFile) file = drive_level_file(&grid);
    g_autoptr(GError) error = nullptr;
    return pack_fits(file, boards_find(board, nullptr), &error) ? nullptr
                                                                : g_strdup(error->message);
}

static void check_refused_in_flash(const char *board, int width, int height, int floor_tiles,
                                   const char *limit)
{
    g_autofree char *refusal = try_to_flash(board, width, height, floor_tiles);
    rig_assert_contains(refusal, limit);
}

static void the_flash_takes_mazes_up_to_the_limit_and_none_past_it(void **state)
{
    const struct board *board = *state;
    const struct grid *grid = shape_for_flash("deepest stack", board);
    bool is_mega = g_str_equal(board->name, "mega");
    assert_int_equal(grid->width, is_mega ? 100 : 65);
    assert_int_equal(grid_floor_count(grid), is_mega ? 10000 : 3072);
    struct toy *toy = drive_boot_into(board->name, grid);
    assert_int_equal(drive_number_after(drive_ok(toy, "solve EWSN"), "\nroute "),
                     grid_floor_count(grid) - 1);
    rig_finish(toy);

    if (!is_mega) {
        check_refused_in_flash(board->name, 66, 22, 100, "65x65");
        check_refused_in_flash(board->name, 8, 66, 100, "65x65");
        check_refused_in_flash(board->name, 77, 21, 100, "76x21");
        check_refused_in_flash(board->name, 65, 65, 3073, "3072");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_maze_pastes_during_a_save_with_any_line_ending),
        cmocka_unit_test(the_largest_maze_pastes_whatever_the_toy_is_showing),
        cmocka_unit_test(the_largest_maze_pastes_in_one_line_or_as_spaced_digits),
        cmocka_unit_test(a_paste_that_loses_a_byte_is_refused),
        cmocka_unit_test(a_paste_is_whole_while_watch_draws_the_deepest_stack),
        cmocka_unit_test(a_maze_just_past_the_ram_limit_is_refused_and_replaces_nothing),
        cmocka_unit_test(the_flash_takes_mazes_up_to_the_limit_and_none_past_it),
    };
    return drive_on_every_board(tests, G_N_ELEMENTS(tests));
}
