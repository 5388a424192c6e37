/* What the EEPROM keeps through power cuts, foreign contents and reflashing. */
#include "tests/image/answers.h"
#include "tests/image/shapes.h"

#include <string.h>

constexpr int SETTLED_MS = 6000;
constexpr int JUNK_SEEDS = 6;
constexpr int PROMISED_ROOM = 47;

#define TEXTBOOK_IN_16 "dssassddsddssddd"
#define TEXTBOOK_IN_14 "ssssddsddssddd"

static char *recall(struct toy *toy, const char *question)
{
    drive_power_cycle(toy);
    return g_strdup(drive_ok(toy, "%s", question));
}

/* Cuts the power at each write that `change` causes, with that byte spoiled. After every cut the
 * toy must answer `question` as it did before the change, or as it does after. */
static void cut_at_every_write(struct toy *toy, const char *change, const char *question)
{
    toy_run_ms(toy, SETTLED_MS);
    g_autoptr(ToySnapshot) before = toy_save(toy);
    g_autofree char *old = recall(toy, question);

    toy_restore(toy, before);
    uint32_t writes_before = toy_eeprom_writes(toy);
    drive_ok(toy, "%s", change);
    toy_run_ms(toy, SETTLED_MS);
    uint32_t writes = toy_eeprom_writes(toy) - writes_before;
    g_autoptr(ToySnapshot) after = toy_save(toy);
    g_autofree char *new = recall(toy, question);
    assert_string_not_equal(old, new);

    for (uint32_t write = 1; write <= writes; write++) {
        toy_restore(toy, before);
        toy_cut_power_at_write(toy, write);
        toy_send(toy, change);
        toy_send(toy, "\n");
        toy_run_ms(toy, SETTLED_MS);
        assert_int_equal(chip_mode(toy_chip(toy)), CHIP_OFF);
        g_autofree char *found = recall(toy, question);
        if (!g_str_equal(found, old) && !g_str_equal(found, new)) {
            fail_msg("a cut at write %u of `%s` left:\n%s", write, change, found);
        }
    }
    toy_restore(toy, after);
}

static void a_cut_at_any_write_leaves_the_old_settings_or_the_new(void **state)
{
    struct toy *toy = drive_boot(state);
    for (int brightness = 5; brightness < 9; brightness++) { /* once round their ring */
        g_autofree char *change = g_strdup_printf("set brightness %d", brightness);
        cut_at_every_write(toy, change, "set");
    }
    rig_finish(toy);
}

static void a_cut_at_any_write_leaves_the_old_place_or_the_new(void **state)
{
    struct toy *toy = drive_boot(state);
    cut_at_every_write(toy, "level 2", "status");
    cut_at_every_write(toy, "dd", "status");
    cut_at_every_write(toy, "new 15 15 9 loops", "status");
    rig_finish(toy);
}

static void a_cut_at_any_write_leaves_the_old_score_or_the_new(void **state)
{
    struct toy *toy = drive_boot(state);
    drive_ok(toy, "level 1");
    cut_at_every_write(toy, TEXTBOOK_IN_16, "scores");
    drive_ok(toy, "level 1");
    cut_at_every_write(toy, TEXTBOOK_IN_14, "scores");
    rig_finish(toy);
}

static void a_move_is_saved_within_five_seconds(void **state)
{
    struct toy *toy = drive_boot(state);
    drive_ok(toy, "level 1");
    /* Each power-up and wait puts the move at another phase of the toy's timers. */
    for (int move = 1; move <= 16; move++) {
        toy_run_ms(toy, SETTLED_MS + 9 * (uint64_t)move);
        enum board_button button = move % 2 ? BOARD_BUTTON_DOWN : BOARD_BUTTON_UP;
        toy_tap(toy, button);
        toy_run_ms(toy, DRIVE_SAVED_MS - 2 * TOY_TAP_MS);
        drive_power_cycle(toy);
        assert_int_equal(drive_status(toy).steps, move);
    }
    rig_finish(toy);
}

static void blank_or_foreign_eeprom_and_junk_ram_give_a_new_toy(void **state)
{
    struct toy *toy = drive_boot(state);
    g_autofree char *defaults = g_strdup(drive_ok(toy, "set"));
    struct dice dice = {drive_seed()};
    for (int round = 0; round < 2 + JUNK_SEEDS; round++) {
        toy_power_off(toy);
        uint8_t *eeprom = chip_eeprom(toy_chip(toy));
        for (size_t address = 0; address < chip_eeprom_size(toy_chip(toy)); address++) {
            eeprom[address] = (uint8_t)(round < 2 ? round * 0xFF : dice_roll(&dice, 0, 0xFF));
        }
        drive_power_cycle(toy);
        assert_string_equal(drive_ok(toy, "set"), defaults);
        assert_string_equal(drive_ok(toy, "scores"), "ok\n");
        assert_int_equal(drive_status(toy).steps, 0);

        drive_taps(toy, "AASSSSEESEESSEEE");
        toy_run_ms(toy, SETTLED_MS);
        g_autofree char *scores = recall(toy, "scores");
        rig_assert_contains(scores, "best=14");
    }
    rig_finish(toy);
}

/* Moves the EEPROM to an image with added levels: corridors of `count` lengths from `first` on, or
 * downwards if `count` is negative. */
static struct toy *reflash(struct toy *old, int first, int count)
{
    static struct grid corridor;
    g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func((GDestroyNotify)maze_file_free);
    for (int index = 0; index < ABS(count); index++) {
        int length = first + (count < 0 ? -index : index);
        grid_fill(&corridor, length + 1, 1, GRID_FLOOR);
        corridor.tiles[0][length] = GRID_EXIT;
        g_ptr_array_add(levels, drive_level_file(&corridor));
    }
    toy_run_ms(old, SETTLED_MS);
    struct toy *toy = rig_new((struct toy_config){.board = toy_board(old)->name, .levels = levels});
    memcpy(chip_eeprom(toy_chip(toy)), chip_eeprom(toy_chip(old)), chip_eeprom_size(toy_chip(old)));
    rig_finish(old);
    drive_power_cycle(toy);
    return toy;
}

static void win(struct toy *toy, unsigned level)
{
    drive_ok(toy, "level %u", level);
    drive_type_moves(toy, drive_level_route(toy, level));
    toy_run_ms(toy, 200);
}

static void scores_and_the_place_follow_their_mazes_through_a_reflash(void **state)
{
    struct toy *toy = drive_boot(state);
    unsigned built_in = drive_level_count(toy);
    toy = reflash(toy, 5, 3);
    win(toy, built_in + 1);
    drive_ok(toy, "level %u", built_in + 3);
    drive_ok(toy, "dd");

    toy = reflash(toy, 7, -3);
    g_autofree char *expected = g_strdup_printf("%u added best=5 stars=3\nok\n", built_in + 3);
    assert_string_equal(drive_ok(toy, "scores"), expected);
    assert_int_equal(drive_status(toy).level, built_in + 1);
    assert_int_equal(drive_status(toy).steps, 2);

    /* Other mazes in the same places get neither. */
    toy = reflash(toy, 10, 3);
    assert_string_equal(drive_ok(toy, "scores"), "ok\n");
    assert_int_equal(drive_status(toy).steps, 0);

    toy = reflash(toy, 7, -3);
    assert_string_equal(drive_ok(toy, "scores"), expected);
    rig_finish(toy);
}

static unsigned count_scores(struct toy *toy)
{
    g_auto(GStrv) parts = g_strsplit(drive_ok(toy, "scores"), "best=", 0);
    return g_strv_length(parts) - 1;
}

/* Finding a slot in a full table is the longest part of any save. */
static void paste_over_a_win(struct toy *toy)
{
    drive_ok(toy, "level 1");
    drive_type_moves(toy, "SSSSEESEESSEE");
    g_autofree char *paste = drive_paste_text(shape_for_ram("loops", toy_board(toy)), "\n");
    g_string_truncate(toy_output(toy), 0);
    toy_send(toy, paste);
    toy_run_ms(toy, 10);
    drive_taps(toy, "E");
    rig_assert_contains(toy_await_reply(toy), "\nok\n");
    rig_assert_contains(drive_ok(toy, "scores"), "1 textbook best=14 ");
}

static void there_is_room_for_47_scores_and_those_of_removed_levels_go_first(void **state)
{
    struct toy *toy = drive_boot(state);
    unsigned built_in = drive_level_count(toy);
    int added = PROMISED_ROOM - (int)built_in;
    toy = reflash(toy, 1, added);
    drive_ok(toy, "level 1");
    drive_ok(toy, TEXTBOOK_IN_16);
    for (unsigned level = 2; level <= PROMISED_ROOM; level++) {
        win(toy, level);
    }
    assert_int_equal(count_scores(toy), PROMISED_ROOM);

    toy = reflash(toy, 1 + added, added);
    assert_int_equal(count_scores(toy), built_in);
    for (unsigned level = built_in + 1; level <= PROMISED_ROOM; level++) {
        win(toy, level);
    }
    drive_power_cycle(toy);
    assert_int_equal(count_scores(toy), PROMISED_ROOM);
    paste_over_a_win(toy);
    rig_finish(toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_at_any_write_leaves_the_old_settings_or_the_new),
        cmocka_unit_test(a_cut_at_any_write_leaves_the_old_place_or_the_new),
        cmocka_unit_test(a_cut_at_any_write_leaves_the_old_score_or_the_new),
        cmocka_unit_test(a_move_is_saved_within_five_seconds),
        cmocka_unit_test(blank_or_foreign_eeprom_and_junk_ram_give_a_new_toy),
        cmocka_unit_test(scores_and_the_place_follow_their_mazes_through_a_reflash),
        cmocka_unit_test(there_is_room_for_47_scores_and_those_of_removed_levels_go_first),
    };
    return drive_on_every_board(tests, G_N_ELEMENTS(tests));
}
