/* The panel's model against the datasheet, and what we send against sigrok's decoder. */
#include "sim/parts/ws2812.h"
#include "sim/session/vcd.h"
#include "tests/sim/probe.h"
#include "tests/tools/support.h"

#include <string.h>

#define BOARD "uno-ws2812"

/* As SPI bytes at 8 MHz. */
#define ZERO  "\xE0"
#define ONE   "\xFC"
#define NONE  ZERO ZERO ZERO ZERO ZERO ZERO ZERO ZERO
#define FULL  ONE ONE ONE ONE ONE ONE ONE ONE
#define FIVE  ZERO ZERO ZERO ZERO ZERO ONE ZERO ONE
#define DARK  NONE NONE NONE
#define WHITE FULL FULL FULL

static struct toy *send_bytes(const char *bytes, size_t size, struct display_layout layout)
{
    struct toy *toy = probe_start(BOARD, "send_the_eeprom_by_spi");
    toy_plug_display(toy, layout);
    memcpy(chip_eeprom(toy_chip(toy)) + 2, bytes, size);
    toy_run_ms(toy, 10);
    return toy;
}

static struct toy *send(const char *bytes)
{
    return send_bytes(bytes, strlen(bytes), (struct display_layout){});
}

static void each_led_takes_green_red_and_blue_with_the_top_bit_first(void **)
{
    struct toy *toy = send(FIVE NONE NONE NONE FULL NONE NONE NONE FIVE);
    assert_int_equal(ws2812_led(toy, 0).green, 5);
    assert_int_equal(ws2812_led(toy, 1).red, 255);
    assert_int_equal(ws2812_led(toy, 2).blue, 5);
    for (int x = 0; x < 3; x++) {
        assert_int_equal(colour_letter(toy_pixel(toy, x, 0)), "GRB"[x]);
    }
    assert_int_equal(ws2812_frame_length(toy), 3);
    assert_int_equal(ws2812_milliamps(toy), 60 + 64 + 21);
    rig_finish(toy);
}

static void each_order_puts_the_tenth_led_in_its_own_place(void **)
{
    static const char tenth[] = DARK DARK DARK DARK DARK DARK DARK DARK DARK WHITE;
    static const struct {
        struct display_layout layout;
        int x, y;
    } cases[] = {
        {{{WS2812_8X8, 0, false}}, 1, 1},   {{{WS2812_8X8, 0, true}}, 6, 1},
        {{{WS2812_8X8, 1, false}}, 6, 1},   {{{WS2812_8X8, 2, true}}, 6, 6},
        {{{WS2812_16X16, 3, true}}, 6, 15}, {{{WS2812_16X16, 4, false}}, 0, 9},
        {{{WS2812_32X8, 0, false}}, 9, 0},  {{{WS2812_32X8, 4, true}}, 1, 6},
        {{{WS2812_32X8, 5, false}}, 30, 1}, {{{WS2812_32X8, 7, true}}, 30, 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        struct toy *toy = send_bytes(tenth, strlen(tenth), cases[i].layout);
        g_autofree char *picture = toy_picture(toy);
        assert_ptr_equal(strchr(picture, '#'), strrchr(picture, '#'));
        assert_true(toy_led(toy, cases[i].x, cases[i].y));
        rig_finish(toy);
    }
}

static void misuse_is_a_fault(void **)
{
#define CASE(bytes, fault)                                                                         \
    {                                                                                              \
        bytes, sizeof(bytes) - 1, fault                                                            \
    }
    static const struct {
        const char *bytes;
        size_t size;
        const char *fault;
    } cases[] = {
        CASE("\x80", "high for 125 ns"),
        CASE("\xF8", "high for 625 ns"),
        CASE("\xEE", "low for only 125 ns"),
        CASE(ZERO "\0\0" ZERO, "paused"),
        CASE(DARK FULL, "8 bits into an LED"),
        CASE(WHITE WHITE WHITE WHITE WHITE WHITE WHITE, "takes 544 mA"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Toy) toy = send_bytes(cases[i].bytes, cases[i].size, (struct display_layout){});
        rig_assert_contains(toy_fault(toy), cases[i].fault);
    }
}

static void pulses_from_the_port_count_too_and_show_only_after_the_latch(void **)
{
    struct toy *toy = probe_start(BOARD, "pulse_a_white_led");
    toy_run_cycles(toy, toy_cycles_in_ms(toy, 1) / 4);
    assert_false(toy_led(toy, 0, 0));
    g_autoptr(ToySnapshot) sent = toy_save(toy);
    toy_power_off(toy);
    toy_restore(toy, sent);
    toy_run_cycles(toy, toy_cycles_in_ms(toy, 1) / 8);
    assert_int_equal(colour_number(toy_pixel(toy, 0, 0)) >> 8 & 0xFF, 0xFF);
    rig_finish(toy);
}

static void describe_frame(void *text, struct toy *toy)
{
    for (int i = 0; i < ws2812_frame_length(toy); i++) {
        struct ws2812_levels led = ws2812_led(toy, i);
        g_string_append_printf(text, "rgb_led_ws281x-1: #%02x%02x%02x\n", led.red, led.green,
                               led.blue);
    }
}

/* With input arriving, at a brightness that makes levels end in a one. */
static void sigrok_reads_the_same_colours(void **)
{
    g_autofree char *folder = g_strchomp(g_strdup(run(0, "pwd")));
    g_autofree char *path = g_build_filename(folder, "toy.vcd", nullptr);
    struct toy *toy = rig_boot((struct toy_config){.board = BOARD});
    toy_command(toy, "level 2");
    toy_run_ms(toy, 20);
    struct vcd *vcd = vcd_open(toy, path, nullptr);
    g_autoptr(GString) ours = g_string_new(nullptr);
    struct toy_observer observer = {ours, .latched = describe_frame};
    toy_observe(toy, &observer);
    toy_send(toy, "hint\n");
    toy_run_ms(toy, 2);
    toy_send(toy, "                    \n");
    toy_run_ms(toy, 10);
    assert_true(vcd_close(vcd, true, nullptr));
    assert_contains(ours->str, "#303030");
    assert_contains(ours->str, "#000f12");
    assert_string_equal(
        run(0, "sigrok-cli -I vcd:compress=2000:downsample=3 -i toy.vcd -P rgb_led_ws281x:din=din "
               "-A rgb_led_ws281x=rgb"),
        ours->str);
    rig_finish(toy);
}

static void mazesim_attaches_sets_up_and_remembers_a_panel(void **)
{
    write_scratch("s", "command level 2\nwait 20ms\nled 13,1 white\nled 12,0 blue\nshow colours");
    const char *options = "mazesim --board " BOARD " --script s --eeprom e";
    g_autofree char *both =
        g_strdup_printf("%s --display 32X8 --wiring 4 --chain serpentine >chosen && %s >stored && "
                        "cmp chosen stored && cat stored",
                        options, options);
    assert_contains(run(0, both), "............BBBBBBBB............\n............BW");
    assert_contains(run(2, "mazesim --board " BOARD " --display 4"), "8x8, 16x16 or 32x8");
    write_scratch("s", "command level 2\nwait 20ms\nled 1,1 green");
    assert_contains(run(1, "mazesim --board " BOARD " --script s"), "?G??????   BW");
    write_scratch("s", "display 16x16");
    assert_contains(run(1, "mazesim --script s"), "uno has no ws2812");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_led_takes_green_red_and_blue_with_the_top_bit_first),
        cmocka_unit_test(each_order_puts_the_tenth_led_in_its_own_place),
        cmocka_unit_test(misuse_is_a_fault),
        cmocka_unit_test(pulses_from_the_port_count_too_and_show_only_after_the_latch),
        scratch_test(sigrok_reads_the_same_colours),
        scratch_test(mazesim_attaches_sets_up_and_remembers_a_panel),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
