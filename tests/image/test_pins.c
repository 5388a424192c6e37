/* Each board with its pins spelled out. The firmware and the simulator read the same board.h, and
 * would share a mistake in it; these tests drive and watch the chip's ports themselves. */
#include "tests/image/drive.h"

constexpr int SWING_MV = 2400;
constexpr int STARTED_MS = 200;

struct wiring {
    const char *board;
    const char *din, *clk, *cs, *buzzer; /* as in the datasheet, such as "PB3" */
    const char *up, *down, *left, *right, *a, *b;
};

static struct pin pin_named(const char *name)
{
    return (struct pin){name[1], (uint8_t)(name[2] - '0'), name};
}

/* A button shorts its pin to ground. */
static void close_contact(struct toy *toy, const char *name)
{
    struct chip *chip = toy_chip(toy);
    assert_false(chip_pin_is_output(chip, pin_named(name)));
    assert_int_equal(chip_pin(chip, pin_named(name)), CHIP_HIGH);
    chip_drive_pin(chip, pin_named(name), CHIP_LOW);
    toy_run_ms(toy, TOY_TAP_MS);
    chip_drive_pin(chip, pin_named(name), CHIP_FLOATING);
    toy_run_ms(toy, TOY_TAP_MS);
}

/* A stick's direction is a name such as "ADC0+". */
static void push(struct toy *toy, const char *name)
{
    if (!g_str_has_prefix(name, "ADC")) {
        close_contact(toy, name);
        return;
    }
    uint8_t channel = (uint8_t)(name[3] - '0');
    chip_set_voltage(toy_chip(toy), channel,
                     name[4] == '+' ? TOY_STICK_CENTRE_MV + SWING_MV
                                    : TOY_STICK_CENTRE_MV - SWING_MV);
    toy_run_ms(toy, TOY_TAP_MS);
    chip_set_voltage(toy_chip(toy), channel, TOY_STICK_CENTRE_MV);
    toy_run_ms(toy, TOY_TAP_MS);
}

static void check_control(struct toy *toy, const char *name, const char *status)
{
    push(toy, name);
    rig_assert_contains(drive_ok(toy, "status"), status);
}

struct level_on_pin {
    struct pin pin;
    enum chip_level level;
};

static bool has_level(struct toy *toy, void *data)
{
    const struct level_on_pin *wanted = data;
    return chip_pin(toy_chip(toy), wanted->pin) == wanted->level;
}

static void check_pulses(struct toy *toy, const char *name)
{
    struct pin pin = pin_named(name);
    assert_true(chip_pin_is_output(toy_chip(toy), pin));
    assert_true(toy_step_until(toy, has_level, &(struct level_on_pin){pin, CHIP_LOW}, 200));
    assert_true(toy_step_until(toy, has_level, &(struct level_on_pin){pin, CHIP_HIGH}, 200));
}

static void check_wiring(struct wiring wiring)
{
    struct toy *toy = rig_boot((struct toy_config){.board = wiring.board});
    assert_true(chip_spi_uses(toy_chip(toy), pin_named(wiring.din), pin_named(wiring.clk)));
    check_pulses(toy, wiring.cs);

    drive_ok(toy, "load s../.../..e");
    check_control(toy, wiring.right, "x=1 y=0 steps=1");
    check_control(toy, wiring.down, "x=1 y=1 steps=2");
    check_control(toy, wiring.left, "x=0 y=1 steps=3");
    check_control(toy, wiring.up, "x=0 y=0 steps=4");
    check_control(toy, wiring.b, "x=0 y=1 steps=3");
    check_control(toy, wiring.a, "hinted=yes");

    toy_send(toy, "a\n"); /* into the wall */
    check_pulses(toy, wiring.buzzer);
    rig_finish(toy);
}

/* D11, D13, D10 and D9, and D2 to D7. */
static void check_uno_wiring(const char *board)
{
    check_wiring((struct wiring){board, "PB3", "PB5", "PB2", "PB1", "PD2", "PD3", "PD4", "PD5",
                                 "PD6", "PD7"});
}

static void the_uno_has_its_buttons_on_d2_to_d7(void **)
{
    check_uno_wiring("uno");
}

static void the_nano_is_wired_like_the_uno(void **)
{
    check_uno_wiring("nano");
}

static void the_old_nano_is_wired_like_the_uno(void **)
{
    check_uno_wiring("nano-old");
}

static void the_joystick_is_on_a0_and_a1(void **)
{
    check_wiring((struct wiring){"uno-joystick", "PB3", "PB5", "PB2", "PB1", "ADC1-", "ADC1+",
                                 "ADC0-", "ADC0+", "PD6", "PD7"});
}

/* D51, D52, D53 and D11. */
static void the_mega_has_its_buttons_on_a8_to_a13(void **)
{
    check_wiring((struct wiring){"mega", "PB2", "PB1", "PB0", "PB5", "PK0", "PK1", "PK2", "PK3",
                                 "PK4", "PK5"});
}

static void check_levels(const struct board *board)
{
    bool is_mega = g_str_equal(board->mcu, "atmega2560");
    struct toy *toy = rig_new((struct toy_config){.board = board->name});
    toy_run_ms(toy, STARTED_MS);
    for (const char *port = is_mega ? "ABCDEFGHJKL" : "BCD"; *port != '\0'; port++) {
        uint8_t bits = *port == (is_mega ? 'G' : 'C') ? 6 : 8;
        for (uint8_t bit = 0; bit < bits; bit++) {
            bool is_stick = *port == board->stick_x.port && bit <= 1;
            bool floats = chip_pin(toy_chip(toy), (struct pin){*port, bit, ""}) == CHIP_FLOATING;
            if (floats != is_stick) {
                fail_msg("P%c%d of %s %s", *port, bit, board->name,
                         floats ? "floats" : "is pulled");
            }
        }
    }
    assert_int_equal(chip_pin(toy_chip(toy), pin_named(is_mega ? "PB7" : "PB5")),
                     CHIP_LOW); /* LED */
    rig_finish(toy);
}

static void no_pin_floats_but_the_sticks(void **)
{
    for (const GList *link = drive_paired_images(); link != nullptr; link = link->next) {
        check_levels(link->data);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_uno_has_its_buttons_on_d2_to_d7),
        cmocka_unit_test(the_nano_is_wired_like_the_uno),
        cmocka_unit_test(the_old_nano_is_wired_like_the_uno),
        cmocka_unit_test(the_joystick_is_on_a0_and_a1),
        cmocka_unit_test(the_mega_has_its_buttons_on_a8_to_a13),
        cmocka_unit_test(no_pin_floats_but_the_sticks),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
