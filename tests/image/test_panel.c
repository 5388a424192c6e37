/* The image for WS2812 panels: its pictures, its set-up, its current and its serial input. The
 * model checks the timing of every pulse in all of these. */
#include "tests/image/panel.h"
#include "tests/image/shapes.h"

#include <string.h>

constexpr int MOST_SETUP_PRESSES = 8;

static struct toy *boot(enum ws2812_shape shape)
{
    struct toy *toy = rig_boot((struct toy_config){.board = PANEL_BOARD});
    drive_use_display(toy, panel_slowest(shape));
    return toy;
}

static char letter_at(const struct toy *toy, int x, int y)
{
    return toy_led(toy, x, y) ? colour_letter(toy_pixel(toy, x, y)) : '.';
}

static bool shows_a_whole_border(const struct toy *toy)
{
    int right = toy_width(toy) - 1;
    int bottom = toy_height(toy) - 1;
    for (int y = 0; y <= bottom; y++) {
        for (int x = 0; x <= right; x++) {
            bool on_edge = x == 0 || y == 0 || x == right || y == bottom;
            if (on_edge != (letter_at(toy, x, y) == 'B')) {
                return false;
            }
        }
    }
    return true;
}

static bool shows_an_upright_f(const struct toy *toy)
{
    static const char *const glyph[] = {"OOO", "O..", "OO.", "O..", "O.."};
    for (int i = 0; i < 3 * 5; i++) {
        if (letter_at(toy, 2 + i % 3, 2 + i / 3) != glyph[i / 3][i % 3]) {
            return false;
        }
    }
    return shows_a_whole_border(toy);
}

/* From any corner, since nobody can tell yet which is the right one. */
static bool shows_a_straight_line_in_a_whole_border(const struct toy *toy)
{
    int right = toy_width(toy) - 1;
    int bottom = toy_height(toy) - 1;
    for (int corner = 0; corner < 4; corner++) {
        int along = 1;
        while (letter_at(toy, corner & 1 ? right - along : along,
                         corner & 2 ? bottom - along : along) == 'G') {
            along++;
        }
        if (along == bottom) {
            return shows_a_whole_border(toy);
        }
    }
    return false;
}

static void press_until(struct toy *toy, bool (*looks_right)(const struct toy *toy),
                        const char *direction)
{
    for (int presses = 1; !looks_right(toy); presses++) {
        assert_in_range(presses, 1, MOST_SETUP_PRESSES - 1);
        drive_taps(toy, direction);
    }
    drive_taps(toy, "A");
}

/* Level 2 has 8x8 tiles. */
static void assert_level_2(struct toy *toy)
{
    static struct grid grid;
    drive_level_grid(toy, 2, &grid);
    drive_ok(toy, "level 2");
    toy_run_ms(toy, 20);
    for (int y = 0; y < toy_height(toy); y++) {
        for (int x = 0; x < toy_width(toy); x++) {
            struct spot spot = {x - (toy_width(toy) - grid.width) / 2,
                                y - (toy_height(toy) - grid.height) / 2};
            bool inside = spot.x >= 0 && spot.y >= 0 && spot.x < grid.width && spot.y < grid.height;
            char expected = inside && !grid_is_floor(&grid, spot) ? 'B' : '.';
            if (spot_equal(spot, grid.start) || (inside && grid_is_exit(&grid, spot))) {
                expected = spot_equal(spot, grid.start) ? 'W' : 'G';
            }
            assert_int_equal(letter_at(toy, x, y), expected);
        }
    }
}

static void the_buttons_alone_set_up_every_size_and_order(void **)
{
    struct toy *toy = rig_new((struct toy_config){.board = PANEL_BOARD});
    toy_set_button(toy, BOARD_BUTTON_A, true);
    assert_true(toy_await_banner(toy));
    toy_hold(toy, BOARD_BUTTON_A, 500);
    g_autoptr(ToySnapshot) setting_up = toy_save(toy);
    for (int kind = 0; kind < WS2812_SHAPES * WS2812_WIRINGS * 2; kind++) {
        toy_restore(toy, setting_up);
        toy_plug_display(toy, (struct display_layout){{(uint8_t)(kind / 2 / WS2812_WIRINGS),
                                                       (uint8_t)(kind / 2 % WS2812_WIRINGS),
                                                       (uint8_t)(kind % 2)}});
        press_until(toy, shows_a_straight_line_in_a_whole_border, kind % 3 == 0 ? "W" : "E");
        press_until(toy, shows_an_upright_f, kind % 5 == 0 ? "N" : "S");
        drive_follow_arrows(toy, 4);
        assert_level_2(toy);
        rig_check(toy);
    }
    rig_finish(toy);
}

static void a_smaller_size_leaves_no_led_of_the_larger_lit(void **)
{
    struct toy *toy = boot(WS2812_16X16);
    drive_ok(toy, DRIVE_CITADEL);
    drive_ok(toy, "set display 8x8");
    toy_run_ms(toy, 20);
    for (int led = 8 * 8; led < WS2812_MOST_LEDS; led++) {
        assert_false(colour_is_lit(ws2812_look(ws2812_led(toy, led))));
    }
    rig_finish(toy);
}

static void note_current(void *most, struct toy *toy)
{
    *(int *)most = MAX(*(int *)most, ws2812_milliamps(toy));
}

static int count_lit(const struct toy *toy)
{
    int count = 0;
    for (int y = 0; y < toy_height(toy); y++) {
        for (int x = 0; x < toy_width(toy); x++) {
            count += toy_led(toy, x, y);
        }
    }
    return count;
}

/* The model fails any frame above the limit, also one that a press has cut short. */
static void a_full_picture_is_dimmed_to_fit_a_usb_port_at_every_brightness(void **)
{
    static struct grid room;
    grid_fill(&room, 16, 16, GRID_FLOOR);
    room.tiles[1][7] = GRID_EXIT;
    struct toy *toy = drive_boot_into(PANEL_BOARD, &room);
    drive_use_display(toy, panel_slowest(WS2812_16X16));
    panel_watch_fast(toy);
    toy_run_ms(toy, 2500);
    g_autoptr(ToySnapshot) filling = toy_save(toy);
    int most = 0;
    struct toy_observer observer = {&most, .latched = note_current};
    toy_observe(toy, &observer);
    for (unsigned brightness = 0; brightness < 16; brightness++) {
        toy_restore(toy, filling);
        drive_ok(toy, "set brightness %u", brightness);
        toy_run_ms(toy, brightness);
        drive_taps(toy, "NNA");
        assert_in_range(count_lit(toy), 170, WS2812_MOST_LEDS);
        rig_check(toy);
    }
    assert_in_range(most, 470, WS2812_SUPPLY_MA);
    rig_finish(toy);
}

static void brightness_raises_the_light_where_the_supply_allows(void **)
{
    struct toy *toy = boot(WS2812_8X8);
    drive_ok(toy, "level 2");
    int before = 0;
    for (unsigned brightness = 0; brightness < 15; brightness++) {
        drive_ok(toy, "set brightness %u", brightness);
        toy_run_ms(toy, 20);
        assert_true(ws2812_milliamps(toy) > before);
        before = ws2812_milliamps(toy);
    }
    rig_finish(toy);
}

static void the_largest_paste_arrives_whole_while_frames_go_out(void **)
{
    struct toy *toy = boot(WS2812_16X16);
    const struct grid *grid = shape_for_ram("loops", toy_board(toy));
    g_autoptr(ToySnapshot) in_a_menu = toy_save(toy);
    for (uint64_t ms = 0; ms < 16; ms += 3) {
        toy_restore(toy, in_a_menu);
        toy_run_ms(toy, ms);
        assert_in_range(panel_paste_among_frames(toy, grid, BOARD_BUTTON_RIGHT), 5, 100);
    }
    drive_ok(toy, DRIVE_CITADEL);
    assert_in_range(panel_paste_among_frames(toy, grid, BOARD_BUTTON_UP), 5, 100);

    drive_ok(toy, DRIVE_CITADEL);
    panel_watch_fast(toy);
    toy_run_ms(toy, 2000);
    panel_paste_among_frames(toy, grid, BOARD_BUTTON_UP);
    assert_in_range(ws2812_longest_gap_ns(toy), 1000, 4500);
    rig_finish(toy);
}

static void a_flood_of_input_at_power_up_does_not_stop_the_toy(void **)
{
    struct toy *toy = boot(WS2812_16X16);
    drive_ok(toy, DRIVE_CITADEL);
    toy_run_ms(toy, DRIVE_SAVED_MS);
    toy_reset(toy, CHIP_RESET_EXTERNAL);
    g_autofree char *blanks = g_strnfill(2000, ' ');
    toy_send(toy, blanks);
    assert_true(toy_await(toy, "help", 1000));
    toy_run_ms(toy, 500);
    assert_in_range(count_lit(toy), 50, WS2812_MOST_LEDS);
    rig_finish(toy);
}

static void a_press_does_not_wait_for_a_frame_that_is_going_out(void **)
{
    struct toy *toy = boot(WS2812_16X16);
    toy_run_ms(toy, 1000); /* the label scrolls */
    assert_in_range(panel_worst_latency(toy, BOARD_BUTTON_RIGHT, 70, 9973), 1,
                    toy_cycles_in_ms(toy, 12));
    rig_finish(toy);
}

static void a_reset_within_a_frame_is_followed_by_a_whole_one(void **)
{
    struct toy *toy = boot(WS2812_16X16);
    drive_ok(toy, "level 2");
    toy_run_ms(toy, DRIVE_SAVED_MS);
    toy_set_button(toy, BOARD_BUTTON_B, true);
    toy_run_ms(toy, 5);
    toy_set_button(toy, BOARD_BUTTON_B, false);
    toy_reset(toy, CHIP_RESET_EXTERNAL);
    assert_true(toy_await_banner(toy));
    assert_level_2(toy);
    rig_finish(toy);
}

/* Frees the old toy. */
static struct toy *move_eeprom(struct toy *old, struct toy_config config)
{
    toy_run_ms(old, DRIVE_SAVED_MS);
    struct toy *toy = rig_new(config);
    memcpy(chip_eeprom(toy_chip(toy)), chip_eeprom(toy_chip(old)), chip_eeprom_size(toy_chip(old)));
    rig_finish(old);
    assert_true(toy_await_banner(toy));
    rig_assert_contains(drive_ok(toy, "scores"), "1 textbook best=14");
    return toy;
}

static void an_eeprom_keeps_the_scores_and_each_displays_own_arrangement(void **)
{
    struct toy *toy = rig_boot((struct toy_config){});
    drive_use_display(toy, (struct display_layout){{MAX7219_SQUARE, 5, true}});
    drive_ok(toy, "level 1");
    drive_type_moves(toy, "SSSSEESEESSEEE");

    toy = move_eeprom(toy, (struct toy_config){.board = PANEL_BOARD});
    assert_level_2(toy);
    drive_use_display(toy, panel_slowest(WS2812_32X8));

    toy = move_eeprom(toy, (struct toy_config){});
    rig_assert_contains(drive_ok(toy, "set"), "display square\nwiring 5\nchain reversed");

    toy = move_eeprom(
        toy, (struct toy_config){.board = PANEL_BOARD, .display = panel_slowest(WS2812_32X8)});
    assert_level_2(toy);
    rig_finish(toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_buttons_alone_set_up_every_size_and_order),
        cmocka_unit_test(a_smaller_size_leaves_no_led_of_the_larger_lit),
        cmocka_unit_test(a_full_picture_is_dimmed_to_fit_a_usb_port_at_every_brightness),
        cmocka_unit_test(brightness_raises_the_light_where_the_supply_allows),
        cmocka_unit_test(the_largest_paste_arrives_whole_while_frames_go_out),
        cmocka_unit_test(a_flood_of_input_at_power_up_does_not_stop_the_toy),
        cmocka_unit_test(a_press_does_not_wait_for_a_frame_that_is_going_out),
        cmocka_unit_test(a_reset_within_a_frame_is_followed_by_a_whole_one),
        cmocka_unit_test(an_eeprom_keeps_the_scores_and_each_displays_own_arrangement),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
