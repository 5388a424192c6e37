/* The display model against the datasheet and the known modules. */
#include "tests/sim/rig.h"

/* The same word to all four modules. */
static void send_to_all(struct max7219_chain *chain, uint8_t address, uint8_t value)
{
    for (int i = 0; i < MAX7219_MAX_MODULES; i++) {
        max7219_shift(chain, address);
        max7219_shift(chain, value);
    }
    max7219_latch(chain);
}

static struct max7219_chain switched_on(void)
{
    struct max7219_chain chain = {};
    send_to_all(&chain, 0x0B, 7);
    send_to_all(&chain, 0x0C, 1);
    return chain;
}

static int count_lit(const struct max7219_chain *chain, struct display_layout layout)
{
    int count = 0;
    for (int y = 0; y < max7219_size(layout).height; y++) {
        for (int x = 0; x < max7219_size(layout).width; x++) {
            count += max7219_brightness(chain, layout, x, y) > 0;
        }
    }
    return count;
}

static void each_wiring_puts_a_dot_in_its_own_place(void **)
{
    /* Where bit 6 of register 3 shows. 0 is FC-16, 1 Parola, 3 ICStation and 6 the generic module.
     */
    static const int places[MAX7219_WIRINGS][2] = {{1, 2}, {6, 2}, {1, 5}, {6, 5},
                                                   {2, 1}, {2, 6}, {5, 1}, {5, 6}};
    for (uint8_t wiring = 0; wiring < MAX7219_WIRINGS; wiring++) {
        struct display_layout layout = {{MAX7219_ONE, wiring}};
        struct max7219_chain chain = switched_on();
        send_to_all(&chain, 3, 0x40);
        assert_int_equal(count_lit(&chain, layout), 1);
        assert_int_equal(max7219_brightness(&chain, layout, places[wiring][0], places[wiring][1]),
                         1);
    }
}

static void first_word_sent_goes_farthest_from_din(void **)
{
    static const uint8_t second_word_lights[] = {0, 0, 1, 0x80, 0, 0, 0, 0};
    static const struct {
        struct display_layout layout;
        int x, y;
    } cases[] = {
        {{{MAX7219_FOUR}}, 8, 0},
        {{{MAX7219_FOUR, [MAX7219_REVERSED] = true}}, 16, 0},
        {{{MAX7219_THREE}}, 0, 0},
        {{{MAX7219_SQUARE}}, 8, 0},
        {{{MAX7219_SQUARE, [MAX7219_REVERSED] = true}}, 0, 8},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        struct display_layout layout = cases[i].layout;
        struct max7219_chain chain = switched_on();
        for (size_t byte = 0; byte < sizeof second_word_lights; byte++) {
            max7219_shift(&chain, second_word_lights[byte]);
        }
        assert_int_equal(count_lit(&chain, layout), 0);
        max7219_latch(&chain);
        assert_int_equal(count_lit(&chain, layout), 1);
        assert_int_equal(max7219_brightness(&chain, layout, cases[i].x, cases[i].y), 1);
    }
}

static void control_registers_mask_the_digits_without_changing_them(void **)
{
    static const struct {
        uint8_t address, value;
        int lit;
    } sequence[] = {
        {0x01, 0x08, 1},  /* a segment of digit 0 */
        {0xF8, 0x03, 3},  /* digit 7: the top four bits are ignored */
        {0x0B, 0x06, 1},  /* digit 7 is no longer scanned */
        {0x09, 0x01, 7},  /* digit 0 is decoded as an 8 */
        {0x0C, 0x00, 0},  /* shutdown */
        {0x0F, 0x01, 64}, /* the test overrides it */
        {0x0F, 0x00, 0},  {0x0C, 0x01, 7}, {0x00, 0xFF, 7},
    };
    struct display_layout layout = {{MAX7219_ONE}};
    struct max7219_chain chain = switched_on();
    for (size_t i = 0; i < G_N_ELEMENTS(sequence); i++) {
        send_to_all(&chain, sequence[i].address, sequence[i].value);
        assert_int_equal(count_lit(&chain, layout), sequence[i].lit);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_wiring_puts_a_dot_in_its_own_place),
        cmocka_unit_test(first_word_sent_goes_farthest_from_din),
        cmocka_unit_test(control_registers_mask_the_digits_without_changing_them),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
