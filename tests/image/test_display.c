/* The LED modules as they really come: wired in any way, full of junk, and upset by noise. */
#include "tests/image/drive.h"

#include <string.h>

constexpr int MOST_PRESSES = 16;
constexpr int JUNK_SEEDS = 8;
constexpr int HEAL_MS = 1000;
constexpr int STRIP_WIDTH = MAX7219_MAX_MODULES * MAX7219_SIDE;

static const struct display_layout strip = {{MAX7219_FOUR}};

static bool shows_an_upright_f(const struct toy *toy)
{
    static const char *const glyph[] = {"###", "#..", "##.", "#..", "#.."};
    for (int y = 0; y < 5; y++) {
        for (int x = 0; x < 3; x++) {
            if ((toy_led(toy, 2 + x, 2 + y) > 0) != (glyph[y][x] == '#')) {
                return false;
            }
        }
    }
    return true;
}

/* With the first number in the first module. */
static bool shows_a_whole_frame(const struct toy *toy)
{
    int right = toy_width(toy) - 1;
    int bottom = toy_height(toy) - 1;
    for (int y = 0; y <= bottom; y++) {
        for (int x = 0; x <= right; x++) {
            bool on_edge = x == 0 || y == 0 || x == right || y == bottom;
            if (on_edge && toy_led(toy, x, y) == 0) {
                return false;
            }
        }
    }
    return toy_led(toy, 2, 2) == 0 && toy_led(toy, 3, 4) > 0; /* the digit 1 */
}

static void press_until(struct toy *toy, bool (*looks_right)(const struct toy *toy))
{
    for (int presses = 0; !looks_right(toy); presses++) {
        assert_true(presses < MOST_PRESSES);
        drive_taps(toy, "E");
    }
    drive_taps(toy, "A");
}

/* Centred where it fits; the tests never scroll. */
static void assert_walls(const struct toy *toy, const struct grid *grid, struct spot player)
{
    int left = MAX(0, (toy_width(toy) - grid->width) / 2);
    int top = MAX(0, (toy_height(toy) - grid->height) / 2);
    for (int y = 0; y < toy_height(toy); y++) {
        for (int x = 0; x < toy_width(toy); x++) {
            struct spot spot = {x - left, y - top};
            bool inside =
                spot.x >= 0 && spot.y >= 0 && spot.x < grid->width && spot.y < grid->height;
            bool lit = spot_equal(spot, player) || (inside && !grid_is_floor(grid, spot));
            if (!grid_is_exit(grid, spot) && lit != (toy_led(toy, x, y) > 0)) {
                fail_msg("the LED at %d,%d is wrong in:\n%s", x, y, toy_picture(toy));
            }
        }
    }
}

static void set_up_by_sight(struct toy *toy, struct display_layout layout)
{
    static struct grid level;
    toy_plug_display(toy, layout);
    toy_power_off(toy);
    toy_set_button(toy, BOARD_BUTTON_A, true);
    drive_power_cycle(toy);
    toy_hold(toy, BOARD_BUTTON_A, 1000);
    press_until(toy, shows_an_upright_f);
    press_until(toy, shows_a_whole_frame);
    drive_follow_arrows(toy, 4);

    drive_level_grid(toy, 2, &level);
    drive_ok(toy, "level 2");
    drive_taps(toy, "E");
    assert_walls(toy, &level, spot_step(level.start, 'E'));
}

static void the_buttons_alone_set_up_every_wiring_shape_and_chain_direction(void **state)
{
    struct toy *toy = drive_boot(state);
    g_autoptr(ToySnapshot) new_toy = toy_save(toy);
    for (uint8_t wiring = 0; wiring < MAX7219_WIRINGS; wiring++) {
        for (uint8_t shape = 0; shape < MAX7219_SHAPES; shape++) {
            for (int reversed = 0; reversed < 2; reversed++) {
                toy_restore(toy, new_toy);
                set_up_by_sight(toy, (struct display_layout){{shape, wiring, (uint8_t)reversed}});
            }
        }
    }
    rig_finish(toy);
}

static void a_dot_crosses_32_columns_in_order_for_both_chain_directions(void **state)
{
    static struct grid corridor;
    grid_from_text(&corridor, "S.............................../"
                              "###############################E");
    struct toy *toy = drive_boot_into(((const struct board *)*state)->name, &corridor);
    for (int reversed = 0; reversed < 2; reversed++) {
        drive_use_display(toy, (struct display_layout){{MAX7219_FOUR, 0, (uint8_t)reversed}});
        drive_ok(toy, "level %u", drive_level_count(toy));
        for (int x = 1; x < STRIP_WIDTH; x++) {
            drive_taps(toy, "E");
            assert_walls(toy, &corridor, (struct spot){x, 0});
        }
    }
    rig_finish(toy);
}

struct start_up {
    uint16_t written[MAX7219_MAX_MODULES]; /* a bit for each register */
    bool lit_too_soon;
};

static void note_latch(void *data, struct toy *toy)
{
    const unsigned needed = 0xFFU << MAX7219_DIGIT_0 | 1U << MAX7219_DECODE |
                            1U << MAX7219_SCAN_LIMIT | 1U << MAX7219_INTENSITY | 1U << MAX7219_TEST;
    struct start_up *seen = data;
    for (int module = 0; module < MAX7219_MAX_MODULES; module++) {
        uint16_t word = max7219_of(toy)->chips[module].shift;
        unsigned address = word >> 8 & 0xFU;
        seen->written[module] |= (uint16_t)(1U << address);
        seen->lit_too_soon |= address == MAX7219_SHUTDOWN && (word & 1U) &&
                              (seen->written[module] & needed) != needed;
    }
}

/* The virtual board fills every register with junk, and fails a latch of half a word. */
static void junk_in_the_modules_is_replaced_before_they_light(void **state)
{
    g_autofree char *first_picture = nullptr;
    for (uint32_t seed = 0; seed < JUNK_SEEDS; seed++) {
        struct toy *toy = rig_new((struct toy_config){
            .board = ((const struct board *)*state)->name, .display = strip, .seed = seed});
        for (int module = 0; module < MAX7219_MAX_MODULES; module++) {
            max7219_of(toy)->chips[module].registers[MAX7219_TEST] |= seed % 2;
        }
        struct start_up seen = {};
        struct toy_observer observer = {.data = &seen, .latched = note_latch};
        toy_observe(toy, &observer);
        toy_run_ms(toy, 100);
        assert_false(seen.lit_too_soon);

        g_autofree char *picture = toy_picture(toy);
        first_picture = first_picture != nullptr ? first_picture : g_strdup(picture);
        assert_non_null(strchr(picture, '#'));
        assert_non_null(strchr(picture, '.'));
        assert_string_equal(picture, first_picture);
        rig_finish(toy);
    }
}

static void a_spoiled_register_heals_within_a_second(void **state)
{
    struct toy *toy = drive_boot(state);
    drive_use_display(toy, strip);
    drive_ok(toy, "new 31 7 1");
    toy_run_ms(toy, HEAL_MS);

    for (int address = MAX7219_DIGIT_0; address < MAX7219_REGISTERS; address++) {
        if (address > MAX7219_SHUTDOWN && address != MAX7219_TEST) {
            continue; /* the chip has no such register */
        }
        g_autoptr(ToySnapshot) before = toy_save(toy);
        toy_run_ms(toy, HEAL_MS);
        struct max7219_chain healthy = *max7219_of(toy);
        toy_restore(toy, before);
        for (int module = 0; module < MAX7219_MAX_MODULES; module++) {
            max7219_of(toy)->chips[module].registers[address] ^= 0xFF;
        }
        toy_run_ms(toy, HEAL_MS);
        assert_memory_equal(max7219_of(toy)->chips, healthy.chips, sizeof healthy.chips);
    }
    rig_finish(toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_buttons_alone_set_up_every_wiring_shape_and_chain_direction),
        cmocka_unit_test(a_dot_crosses_32_columns_in_order_for_both_chain_directions),
        cmocka_unit_test(junk_in_the_modules_is_replaced_before_they_light),
        cmocka_unit_test(a_spoiled_register_heals_within_a_second),
    };
    return drive_on_every_board(tests, G_N_ELEMENTS(tests));
}
