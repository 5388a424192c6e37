/* The OLED's driver: what it shows, what it sends, and what it gets over. */
#include "tests/image/screen.h"
#include "tests/image/shapes.h"
#include "tests/support/reference.h"

#include <string.h>

constexpr int PAGE_REPAIR_MS = 2048;
constexpr int REPAIR_MS = 16'500;
constexpr int CELL_BYTES = 32;
constexpr int LARGE_LEVEL = 17;
constexpr int RECOVERY_MS = 100;
constexpr int REPORT_MS = 500;

static struct grid maze;

static struct toy *boot(void)
{
    return rig_boot((struct toy_config){.board = SCREEN_BOARD});
}

static void open_level(struct toy *toy, unsigned number)
{
    drive_level_grid(toy, number, &maze);
    drive_ok(toy, "level %u", number);
    toy_tap(toy, BOARD_BUTTON_B); /* ends the pan */
}

static void check_start(struct toy *toy, int side)
{
    toy_run_ms(toy, SCREEN_FRAME_MS);
    screen_assert_maze(toy, &maze, maze.start, side);
}

static void a_maze_gets_the_largest_tiles_at_which_it_fits(void **)
{
    static const int cases[][3] = {{8, 8, 6},   {9, 9, 6},   {21, 10, 6}, {22, 10, 4},
                                   {21, 11, 4}, {32, 16, 4}, {45, 45, 4}};
    struct toy *toy = boot();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        maze = *shape_make("loops", cases[i][0], cases[i][1], toy_board(toy));
        drive_paste(toy, &maze, "\n");
        toy_tap(toy, BOARD_BUTTON_B);
        check_start(toy, cases[i][2]);
    }
    rig_finish(toy);
}

static void the_picture_is_right_after_every_move(void **)
{
    static const unsigned cases[][2] = {{1, 6}, {18, 4}};
    static char route[GRID_MAX_TILES];
    struct toy *toy = boot();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        open_level(toy, cases[i][0]);
        struct spot player = maze.start;
        reference_shortest_route(&maze, player, route);
        for (const char *move = route; move[1] != '\0' && move < route + 80; move++) {
            toy_tap(toy, drive_button(*move));
            player = spot_step(player, *move);
            screen_assert_maze(toy, &maze, player, (int)cases[i][1]);
        }
    }
    rig_finish(toy);
}

/* Leaves the player on 20,7, where a move to the left scrolls. */
static void open_for_scrolling(struct toy *toy)
{
    maze = *shape_make("loops", 45, 15, toy_board(toy));
    maze.start = (struct spot){21, 7};
    memset(&maze.tiles[7][15], GRID_FLOOR, 15);
    drive_paste(toy, &maze, "\n");
    drive_taps(toy, "BW");
    assert_true(screen_press(toy, BOARD_BUTTON_LEFT).pixel_bytes > 20 * CELL_BYTES);
}

static void a_press_in_mid_frame_leaves_nothing_of_the_old_picture(void **)
{
    struct toy *toy = boot();
    open_for_scrolling(toy);
    g_autoptr(ToySnapshot) before = toy_save(toy);
    for (uint64_t cycles = 3000; cycles < toy_cycles_in_ms(toy, 30); cycles += 15013) {
        toy_restore(toy, before);
        toy_set_button(toy, BOARD_BUTTON_LEFT, true);
        toy_run_cycles(toy, cycles);
        toy_set_button(toy, BOARD_BUTTON_RIGHT, true);
        toy_run_ms(toy, SCREEN_FRAME_MS);
        screen_assert_maze(toy, &maze, (struct spot){20, 7}, 4);
    }
    rig_finish(toy);
}

static void only_what_changed_is_sent(void **)
{
    struct toy *toy = boot();
    open_level(toy, LARGE_LEVEL);
    toy_run_ms(toy, SCREEN_FRAME_MS);
    bool east_is_open = grid_is_floor(&maze, spot_step(maze.start, 'E'));
    struct screen_cost move = screen_press(toy, drive_button(east_is_open ? 'E' : 'S'));
    assert_in_range(move.pixel_bytes, 4, 2 * 4);

    uint32_t before = oled_of(toy)->pixel_bytes;
    toy_run_ms(toy, PAGE_REPAIR_MS);
    assert_int_equal(oled_of(toy)->pixel_bytes - before, 4 * CELL_BYTES); /* the repair */
    rig_finish(toy);
}

/* To the driver this is the same as a change that kept its checksum. */
static void a_wrong_picture_does_not_stand(void **)
{
    struct toy *toy = boot();
    open_level(toy, LARGE_LEVEL);
    toy_run_ms(toy, SCREEN_FRAME_MS);
    struct oled *oled = oled_of(toy);
    memset(oled->ram, 0x5A, sizeof oled->ram);
    oled->inverted = true;
    oled->on = false;
    oled->start_line = 7;
    toy_run_ms(toy, REPAIR_MS);
    check_start(toy, 4);
    rig_finish(toy);
}

/* It is too short for any probe to notice. Each comes at another page of the round of repairs. */
static void the_picture_comes_back_after_a_dip_in_the_supply(void **)
{
    struct toy *toy = boot();
    for (int dip = 0; dip < OLED_PAGES; dip++) {
        open_level(toy, LARGE_LEVEL);
        toy_run_ms(toy, PAGE_REPAIR_MS - SCREEN_FRAME_MS);
        toy_set_health(toy, TOY_OLED, I2C_MISSING);
        toy_set_health(toy, TOY_OLED, I2C_WORKING);
        toy_run_ms(toy, PAGE_REPAIR_MS);
        assert_true(oled_of(toy)->on);
        toy_run_ms(toy, REPAIR_MS - PAGE_REPAIR_MS);
        check_start(toy, 4);
    }
    rig_finish(toy);
}

static void keep_first_picture(void *picture, struct toy *toy)
{
    if (*(char **)picture == nullptr && oled_of(toy)->on) {
        *(char **)picture = toy_picture(toy);
    }
}

static void it_lights_only_once_the_junk_is_gone(void **)
{
    struct toy *toy = rig_new((struct toy_config){.board = SCREEN_BOARD});
    g_autofree char *first = nullptr;
    struct toy_observer observer = {&first, .latched = keep_first_picture};
    toy_observe(toy, &observer);
    toy_run_ms(toy, 200);
    g_autofree char *menu = toy_picture(toy);
    assert_non_null(first);
    assert_string_equal(first, menu);
    rig_finish(toy);
}

static void both_controllers_work_at_both_addresses(void **)
{
    for (uint8_t kind = 0; kind < 4; kind++) {
        struct display_layout layout = {{[OLED_IS_SH1106] = kind / 2, [OLED_AT_3D] = kind % 2}};
        struct toy *toy = rig_boot((struct toy_config){.board = SCREEN_BOARD, .display = layout});
        open_level(toy, LARGE_LEVEL);
        drive_use_display(toy, layout);
        check_start(toy, 4);
        toy_run_ms(toy, REPORT_MS);
        assert_null(strstr(toy_output(toy)->str, "OLED"));
        rig_finish(toy);
    }
}

static bool edge_is_lit(const struct toy *toy, int x)
{
    int lit = 0;
    for (int y = 28; y < 32; y++) {
        lit += toy_led(toy, x, y);
    }
    return lit == 4;
}

static void buttons_set_up_either_controller_from_the_wrong_setting(void **)
{
    for (uint8_t is_sh1106 = 0; is_sh1106 < 2; is_sh1106++) {
        struct toy *toy = rig_boot((struct toy_config){
            .board = SCREEN_BOARD, .display = {{[OLED_IS_SH1106] = is_sh1106}}});
        drive_ok(toy, "set oled %s", is_sh1106 ? "ssd1306" : "sh1106");
        toy_run_ms(toy, DRIVE_SAVED_MS);
        toy_set_button(toy, BOARD_BUTTON_A, true);
        drive_power_cycle(toy);
        toy_set_button(toy, BOARD_BUTTON_A, false);
        toy_run_ms(toy, SCREEN_FRAME_MS);
        assert_false(edge_is_lit(toy, 0) && edge_is_lit(toy, OLED_WIDTH - 1));
        drive_taps(toy, "E");
        assert_true(edge_is_lit(toy, 0) && edge_is_lit(toy, OLED_WIDTH - 1));
        drive_taps(toy, "A");
        drive_follow_arrows(toy, 4);
        rig_assert_contains(drive_ok(toy, "set"), is_sh1106 ? "oled sh1106" : "oled ssd1306");
        rig_finish(toy);
    }
}

static const struct {
    enum i2c_health health;
    const char *report;
} troubles[] = {{I2C_MISSING, "no OLED at 3C or 3D\n"},
                {I2C_HOLDING_SDA, "SDA or SCL is stuck low\n"},
                {I2C_HOLDING_SCL, "SDA or SCL is stuck low\n"}};

static void it_starts_and_plays_without_a_working_oled(void **)
{
    for (size_t i = 0; i < G_N_ELEMENTS(troubles); i++) {
        struct toy *toy = rig_new((struct toy_config){.board = SCREEN_BOARD});
        toy_set_health(toy, TOY_OLED, troubles[i].health);
        assert_true(toy_await_banner(toy));
        toy_run_ms(toy, 2 * REPORT_MS);
        assert_string_equal(toy_output(toy)->str, troubles[i].report);
        open_level(toy, 1);
        drive_taps(toy, "SS");
        assert_int_equal(drive_status(toy).steps, 2);

        toy_set_health(toy, TOY_OLED, I2C_WORKING);
        toy_run_ms(toy, RECOVERY_MS);
        screen_assert_maze(toy, &maze, drive_status(toy).player, 6);
        rig_finish(toy);
    }
}

/* Each upset comes at many moments of a frame. */
static void the_picture_comes_back_after_any_upset(void **)
{
    struct toy *toy = boot();
    open_level(toy, LARGE_LEVEL);
    toy_run_ms(toy, DRIVE_SAVED_MS);
    drive_pause(toy);
    toy_set_button(toy, BOARD_BUTTON_B, true);
    g_autoptr(ToySnapshot) before = toy_save(toy);
    for (uint64_t cycles = 9000, i = 0; cycles < toy_cycles_in_ms(toy, 25); cycles += 9973, i++) {
        toy_restore(toy, before);
        toy_run_cycles(toy, cycles);
        toy_set_health(toy, TOY_OLED, troubles[i % G_N_ELEMENTS(troubles)].health);
        toy_run_ms(toy, 20);
        toy_set_health(toy, TOY_OLED, I2C_WORKING);
        toy_run_ms(toy, 20);
        check_start(toy, 4);
        rig_check(toy);
    }
    rig_finish(toy);
}

static bool oled_acknowledges(struct toy *toy, [[maybe_unused]] void *data)
{
    return oled_of(toy)->device.holds_sda;
}

/* Nothing ends that byte, so only a tick can end the CPU's sleep. Just after a reset there is none.
 */
static void a_line_that_sticks_in_mid_byte_does_not_hang_the_toy(void **)
{
    for (enum i2c_health health = I2C_HOLDING_SDA; health <= I2C_HOLDING_SCL; health++) {
        for (uint64_t after_ms = 0; after_ms <= 10; after_ms += 10) {
            struct toy *toy = rig_new((struct toy_config){.board = SCREEN_BOARD});
            toy_run_ms(toy, after_ms);
            assert_true(toy_step_until(toy, oled_acknowledges, nullptr, 100));
            toy_run_cycles(toy, 200);
            toy_set_health(toy, TOY_OLED, health);
            assert_true(toy_await_banner(toy));
            assert_true(toy_await(toy, "SDA or SCL is stuck low\n", REPORT_MS));
            open_level(toy, 1);
            drive_taps(toy, "SS");
            assert_int_equal(drive_status(toy).steps, 2);
            rig_finish(toy);
        }
    }
}

static void a_reset_in_mid_byte_does_not_leave_the_bus_stuck(void **)
{
    struct toy *toy = boot();
    g_autofree char *menu = toy_picture(toy);
    for (int time = 0; time < 24; time++) {
        toy_reset(toy, CHIP_RESET_EXTERNAL);
        toy_run_cycles(toy, 14000 + 400 * (uint64_t)time);
        assert_true(toy_step_until(toy, oled_acknowledges, nullptr, 100));
        toy_reset(toy, CHIP_RESET_EXTERNAL);
        assert_false(toy_wire_is_high(toy, TOY_WIRE_SDA));
        assert_true(toy_await_banner(toy));
        g_autofree char *picture = toy_picture(toy);
        assert_string_equal(picture, menu);
    }
    rig_finish(toy);
}

static void it_sleeps_with_its_pump_off_and_may_be_changed_meanwhile(void **)
{
    struct toy *toy = boot();
    drive_level_grid(toy, 1, &maze);
    drive_taps(toy, "AA");
    toy_run_ms(toy, DRIVE_ASLEEP_MS);
    assert_int_equal(chip_mode(toy_chip(toy)), CHIP_POWER_DOWN);
    assert_false(oled_of(toy)->on || oled_of(toy)->pump_on);

    toy_set_health(toy, TOY_OLED, I2C_MISSING);
    toy_set_health(toy, TOY_OLED, I2C_WORKING);
    drive_taps(toy, "B");
    check_start(toy, 6);
    rig_finish(toy);
}

static void brightness_is_contrast(void **)
{
    struct toy *toy = boot();
    int before = 0;
    for (int brightness = 0; brightness < 16; brightness += 5) {
        drive_ok(toy, "set brightness %d", brightness);
        toy_run_ms(toy, SCREEN_FRAME_MS);
        assert_true(oled_of(toy)->contrast > before);
        before = oled_of(toy)->contrast;
    }
    rig_finish(toy);
}

static int lines_of_label(const struct toy *toy)
{
    int lines = 0;
    bool was_lit = false;
    for (int y = 0; y < OLED_HEIGHT - 2; y++) {
        bool lit = false;
        for (int x = 34; x < OLED_WIDTH; x++) {
            lit |= toy_led(toy, x, y);
        }
        lines += lit && !was_lit;
        was_lit = lit;
    }
    return lines;
}

static void the_longest_label_stands_still_and_whole(void **)
{
    static char route[GRID_MAX_TILES];
    struct toy *toy = boot();
    drive_ok(toy, "new 9 9 65535");
    drive_ok(toy, "hint");
    while (!drive_status(toy).won) {
        route[0] = drive_ok(toy, "hint")[strlen("hint ")];
        drive_type_moves(toy, route);
    }
    toy_run_ms(toy, 2000);
    assert_int_equal(lines_of_label(toy), 5); /* won, steps, par, hinted and maze */
    g_autofree char *first = toy_picture(toy);
    for (int look = 0; look < 10; look++) {
        toy_run_ms(toy, 300);
        g_autofree char *later = toy_picture(toy);
        assert_string_equal(first, later);
    }
    rig_finish(toy);
}

static void a_largest_paste_arrives_whole_among_frames(void **)
{
    struct toy *toy = boot();
    maze = *shape_for_ram("loops", toy_board(toy));
    g_autofree char *text = drive_paste_text(&maze, "\r\n");
    uint32_t before = oled_of(toy)->pixel_bytes;
    toy_set_button(toy, BOARD_BUTTON_RIGHT, true);
    toy_run_ms(toy, 3);
    toy_send(toy, text);
    while (toy_unsent(toy) > strlen(text) / 3) {
        toy_set_button(toy, BOARD_BUTTON_RIGHT, false);
        toy_run_ms(toy, 15);
        toy_set_button(toy, BOARD_BUTTON_RIGHT, true); /* the next card */
        toy_run_ms(toy, 15);
    }
    toy_set_button(toy, BOARD_BUTTON_RIGHT, false);
    assert_true(oled_of(toy)->pixel_bytes - before > OLED_WIDTH * OLED_PAGES);
    rig_assert_contains(toy_await_reply(toy), "\nok\n");
    drive_assert_maze(toy, &maze, maze.start);
    rig_finish(toy);
}

static uint64_t cycles_of_a_reply(struct toy *toy)
{
    uint64_t start = toy_now(toy);
    drive_ok(toy, "help");
    return toy_now(toy) - start;
}

static void a_frame_gives_way_to_a_reply(void **)
{
    struct toy *toy = boot();
    uint64_t alone = cycles_of_a_reply(toy);
    open_for_scrolling(toy);
    uint32_t before = oled_of(toy)->pixel_bytes;
    toy_set_button(toy, BOARD_BUTTON_LEFT, true);
    toy_run_ms(toy, 1);
    assert_in_range(cycles_of_a_reply(toy), alone, alone * 3 / 2);
    assert_in_range(oled_of(toy)->pixel_bytes - before, 2 * CELL_BYTES, 8 * CELL_BYTES);
    toy_run_ms(toy, SCREEN_FRAME_MS);
    screen_assert_maze(toy, &maze, (struct spot){19, 7}, 4);
    rig_finish(toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_maze_gets_the_largest_tiles_at_which_it_fits),
        cmocka_unit_test(the_picture_is_right_after_every_move),
        cmocka_unit_test(a_press_in_mid_frame_leaves_nothing_of_the_old_picture),
        cmocka_unit_test(only_what_changed_is_sent),
        cmocka_unit_test(a_wrong_picture_does_not_stand),
        cmocka_unit_test(the_picture_comes_back_after_a_dip_in_the_supply),
        cmocka_unit_test(it_lights_only_once_the_junk_is_gone),
        cmocka_unit_test(both_controllers_work_at_both_addresses),
        cmocka_unit_test(buttons_set_up_either_controller_from_the_wrong_setting),
        cmocka_unit_test(it_starts_and_plays_without_a_working_oled),
        cmocka_unit_test(the_picture_comes_back_after_any_upset),
        cmocka_unit_test(a_line_that_sticks_in_mid_byte_does_not_hang_the_toy),
        cmocka_unit_test(a_reset_in_mid_byte_does_not_leave_the_bus_stuck),
        cmocka_unit_test(it_sleeps_with_its_pump_off_and_may_be_changed_meanwhile),
        cmocka_unit_test(brightness_is_contrast),
        cmocka_unit_test(the_longest_label_stands_still_and_whole),
        cmocka_unit_test(a_frame_gives_way_to_a_reply),
        cmocka_unit_test(a_largest_paste_arrives_whole_among_frames),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
