/* What the LEDs show of a maze, on every shape and wiring, and how the display is set up. */
#include "tests/unit/unit.h"

#include "tests/support/makers.h"

constexpr int BLINK_MS = 1100; /* everything that blinks has been both lit and dark in this time */

static const struct rig_display shapes[] = {
    {8, 8, 0, false}, {16, 8, 0, false}, {24, 8, 0, false}, {32, 8, 0, false}, {16, 16, 0, false}};

static struct grid grid;

/* Whether the picture is the maze from `corner` on. What blinks may be either lit or dark. */
static bool shows_window(const struct rig_picture *picture, struct spot corner)
{
    for (int y = 0; y < rig_display.height; y++) {
        for (int x = 0; x < rig_display.width; x++) {
            struct spot spot = {corner.x + x, corner.y + y};
            bool inside = spot.x >= 0 && spot.x < grid.width && spot.y >= 0 && spot.y < grid.height;
            if (picture->lit[y][x] != (inside && !grid_is_floor(&grid, spot)) &&
                !grid_is_exit(&grid, spot) && !spot_equal(spot, spot_of(game.progress.player))) {
                return false;
            }
        }
    }
    return true;
}

/* An axis that fits is centred. Any other shows only maze, with two tiles of look-ahead. */
static bool may_begin_at(int first, int player, int tiles, int pixels)
{
    if (tiles <= pixels) {
        return first == -((pixels - tiles) / 2);
    }
    return first >= 0 && first + pixels <= tiles && first <= MAX(player - 2, 0) &&
           first + pixels > MIN(player + 2, tiles - 1);
}

static bool shows_the_game(void)
{
    struct rig_picture picture = rig_picture();
    struct spot player = spot_of(game.progress.player);
    for (int y = player.y - rig_display.height; y <= player.y; y++) {
        for (int x = player.x - rig_display.width; x <= player.x; x++) {
            if (may_begin_at(x, player.x, grid.width, rig_display.width) &&
                may_begin_at(y, player.y, grid.height, rig_display.height) &&
                shows_window(&picture, (struct spot){x, y})) {
                return true;
            }
        }
    }
    return false;
}

/* The cue to an exit that is out of sight hides a pixel, but only for one beat. */
static bool soon_shows_the_game(void)
{
    for (int ticks = 0; ticks < 20; ticks++) {
        if (shows_the_game()) {
            return true;
        }
        rig_wait_ms(HAL_TICK_MS);
    }
    return false;
}

static void play_grid(void)
{
    rig_erase_levels();
    rig_add_level(&grid, "test", LEVEL_OWN, 1);
    rig_command("level 1");
    if (grid.width > rig_display.width || grid.height > rig_display.height) {
        rig_press("B"); /* skips the pan */
    }
}

TEST(the_view_is_the_maze_pixel_for_pixel_on_every_shape)
{
    for (int seed = 0; seed < unit_rounds(150); seed++) {
        struct dice dice = {(uint64_t)seed};
        rig_use_display(shapes[seed % 5].width, shapes[seed % 5].height);
        make_any(&grid, (uint64_t)seed, LIMITS_UNO_FLASH);
        play_grid();
        for (int moves = 0; moves < 12 && game.par != UINT16_MAX; moves++) {
            if (game.state != GAME_PLAYING) {
                break;
            }
            assert_for(seed, soon_shows_the_game());
            char key = "wasd"[dice_roll(&dice, 0, 3)];
            rig_command("%c%c%c", key, key, key);
        }
    }
}

TEST(each_real_wiring_is_upright_under_exactly_one_setting)
{
    struct dice dice = {1};
    make_cells(&grid, 41, 21, 20, &dice);
    make_far_ends(&grid);
    play_grid();
    for (int display = 0; display < 5 * 8 * 2; display++) {
        int upright = 0;
        rig_use_display(shapes[display % 5].width, shapes[display % 5].height);
        rig_display.wiring = display / 5 % 8;
        rig_display.reversed = display >= 5 * 8;
        rig_command("set chain %s", rig_display.reversed ? "reversed" : "normal");
        for (int wiring = 0; wiring < 8; wiring++) {
            rig_command("set wiring %d", wiring);
            upright += soon_shows_the_game();
        }
        assert_for(display, upright == 1);
    }
}

TEST(walls_are_steady_while_the_player_and_the_exit_blink)
{
    struct rig_picture ever;
    struct rig_picture always;
    rig_command("load ########/#S....E#/########/########/########/########/########/########");
    rig_expose(BLINK_MS, &ever, &always);
    for (int pixel = 0; pixel < 64; pixel++) {
        bool is_floor = pixel > 8 && pixel < 15;
        assert_for(pixel, always.lit[pixel / 8][pixel % 8] == !is_floor);
        assert_for(pixel, ever.lit[pixel / 8][pixel % 8] == (!is_floor || pixel % 5 == 4));
    }
}

TEST(an_exit_out_of_sight_blinks_at_the_edge_on_its_side)
{
    struct rig_picture ever;
    struct rig_picture always;
    for (int side = 0; side < 2; side++) {
        grid_from_text(&grid, side == 0 ? "E..................S" : "S..................E");
        play_grid();
        rig_expose(BLINK_MS, &ever, &always);
        assert_for(side, ever.lit[3][0] && ever.lit[3][7] && !ever.lit[3][3]);
    }
}

TEST(an_exit_in_sight_pulses_twice_a_second_and_a_move_ends_the_pan)
{
    int pulses = 0;
    grid_from_text(&grid, "...S.E..........");
    play_grid();
    for (int ticks = 0; ticks < 4 * 64; ticks++) {
        bool was_lit = rig_picture().lit[3][5];
        rig_wait_ms(HAL_TICK_MS);
        pulses += rig_picture().lit[3][5] && !was_lit;
    }
    assert_int_equal(pulses, 4 * 2);

    grid_from_text(&grid, rig_textbook);
    play_grid();
    rig_command("level 1");
    rig_command("s");
    assert_true(shows_the_game());
}

TEST(a_large_maze_opens_with_a_pan_from_the_exit)
{
    struct rig_picture picture;
    grid_from_text(&grid, rig_textbook);
    rig_command("level 1");
    picture = rig_picture();
    assert_true(shows_window(&picture, (struct spot){2, 2}));
    rig_wait_ms(2000);
    assert_true(soon_shows_the_game());
}

TEST(any_spoiled_register_heals_within_a_second)
{
    grid_from_text(&grid, "S.#/#.E");
    rig_use_display(32, 8);
    play_grid();
    for (int spoil = 0; spoil < MODULES_MOST * HOST_REGISTERS; spoil++) {
        uint8_t *spoiled = &host.registers[spoil / HOST_REGISTERS][spoil % HOST_REGISTERS];
        uint8_t brightness = host.registers[spoil / HOST_REGISTERS][0xA];
        rig_command("status"); /* keeps the toy awake */
        *spoiled ^= 0xFF;
        rig_wait_ms(1000);
        assert_for(spoil, shows_the_game());
        assert_for(spoil, host.registers[spoil / HOST_REGISTERS][0xA] == brightness);
    }
}

/* Presses `key` until the LEDs match, as someone would who cannot read them yet. */
static bool press_until(const char *key, const char *pattern)
{
    for (int presses = 0; presses < 10; presses++) {
        if (g_pattern_match_simple(pattern, rig_picture_text())) {
            return true;
        }
        rig_press(key);
    }
    return false;
}

/* What the second step of the set-up shows when it is right, by the console's settings. */
static char *right_picture(struct rig_display shape, const char *keys)
{
    rig_new_toy();
    rig_use_display(shape.width, shape.height);
    rig_press("EEEE A EE A");
    rig_press(keys);
    return g_strdup(rig_picture_text());
}

/* The way that the arrow on the LEDs points, by where its lit pixels lie thickest. */
static char arrow_shown(void)
{
    struct rig_picture picture = rig_picture();
    struct spot lean = {0, 0};
    for (int y = 0; y < rig_display.height; y++) {
        for (int x = 0; x < rig_display.width; x++) {
            lean.x += picture.lit[y][x] * (x % 8 - 3);
            lean.y += picture.lit[y][x] * (y % 8 - 3);
        }
    }
    return lean.x != 0 ? "WE"[lean.x > 0] : "NS"[lean.y > 0];
}

static void follow_arrows(int count)
{
    for (; count > 0; count--) {
        rig_press((char[]){arrow_shown(), '\0'});
    }
}

TEST(holding_a_at_power_up_sets_up_any_display_by_eye)
{
    grid_from_text(&grid, rig_textbook);
    for (int display = 0; display < 5 * 8 * 2; display++) {
        const char *key = (const char *[]){"N", "E", "S", "W"}[display % 4];
        g_autofree char *letters = right_picture(shapes[display % 5], "");
        g_autofree char *numbers = right_picture(shapes[display % 5], "A");
        rig_assemble();
        rig_display = shapes[display % 5];
        rig_display.wiring = display / 5 % 8;
        rig_display.reversed = display >= 5 * 8;
        rig_power_up(HAL_A);
        rig_hold(HAL_A, 1000);
        assert_for(display, press_until(key, letters));
        rig_press("A");
        assert_for(display, press_until(key, numbers));
        rig_press("A");
        follow_arrows(4);
        rig_wait_ms(2000);
        rig_power_up(0);
        rig_press("A A B");
        assert_for(display, soon_shows_the_game());
    }
}

TEST(the_set_up_shows_an_f_then_a_framed_number_and_returns_to_the_game)
{
    rig_command("s");
    rig_wait_ms(5000);
    rig_power_up(HAL_A);
    rig_hold(HAL_A, 100);
    assert_string_equal(rig_picture_text(), "......../......../..###.../..#...../"
                                            "..##..../..#...../..#...../......../");
    rig_press("A");
    assert_matches(rig_picture_text(), "########/#......#/#..#...#/*/########/");
    rig_press("A");
    follow_arrows(4);
    rig_press("S");
    assert_player(1, 3, 2);
}

static void assert_default_arrangement(void)
{
    rig_wait_ms(2000);
    assert_matches(rig_command("set"), "*display 1\nwiring 0\nchain normal\n*");
    rig_command("level 1");
    rig_command("s");
    assert_true(soon_shows_the_game());
    rig_power_up(0);
    assert_matches(rig_command("set"), "*display 1\nwiring 0\nchain normal\n*");
}

TEST(an_arrangement_reverts_unless_all_the_arrows_are_followed)
{
    grid_from_text(&grid, rig_textbook);
    for (int way_out = 0; way_out < 5; way_out++) {
        rig_new_toy();
        rig_press("EEEE A EE A  A WWWWW A"); /* the chain reversed, which one module cannot show */
        follow_arrows(3);
        if (way_out < 2) {
            rig_press(way_out == 0 ? "B" : "H");
        } else if (way_out == 2) {
            rig_wait_ms(31000);
            assert_matches(rig_picture_text(), "*/.....#../"); /* the main menu, at Settings */
        } else if (way_out == 3) {
            rig_wait_ms(2000);
            rig_power_up(0);
        }
        assert_default_arrangement();
    }
}

TEST(stray_presses_in_the_set_up_keep_nothing)
{
    grid_from_text(&grid, rig_textbook);
    for (int key = 0; key < 4; key++) {
        rig_new_toy();
        rig_press("EEEE A EE A");
        for (int round = 0; round < 10; round++) {
            char same = "NESW"[key];
            rig_press((char[]){same, 'A', same, same, same, 'A', same, same, same, same, '\0'});
        }
        assert_default_arrangement();
    }
}

TEST(holding_a_at_power_up_restores_the_brightness_before_the_first_picture)
{
    rig_command("set brightness 15");
    rig_command("s");
    rig_wait_ms(5000);
    rig_power_up(HAL_A);
    rig_hold(HAL_A, 1000);
    assert_int_equal(host.brightest, 2);
    rig_power_up(0);
    assert_matches(rig_command("set"), "brightness 2\n*");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        toy_test(the_view_is_the_maze_pixel_for_pixel_on_every_shape),
        toy_test(each_real_wiring_is_upright_under_exactly_one_setting),
        toy_test(walls_are_steady_while_the_player_and_the_exit_blink),
        toy_test(an_exit_out_of_sight_blinks_at_the_edge_on_its_side),
        toy_test(an_exit_in_sight_pulses_twice_a_second_and_a_move_ends_the_pan),
        toy_test(a_large_maze_opens_with_a_pan_from_the_exit),
        toy_test(any_spoiled_register_heals_within_a_second),
        toy_test(holding_a_at_power_up_sets_up_any_display_by_eye),
        toy_test(the_set_up_shows_an_f_then_a_framed_number_and_returns_to_the_game),
        toy_test(an_arrangement_reverts_unless_all_the_arrows_are_followed),
        toy_test(stray_presses_in_the_set_up_keep_nothing),
        toy_test(holding_a_at_power_up_restores_the_brightness_before_the_first_picture),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
