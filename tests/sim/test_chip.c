/* The chip model against the datasheets, where stock simavr differs from them. */
#include "tests/sim/probe.h"

#include <string.h>

static const char *board;

static struct toy *run(const char *probe, uint64_t ms)
{
    struct toy *toy = probe_start(board, probe);
    toy_run_ms(toy, ms);
    return toy;
}

static void spi_words_light_the_display(void **)
{
    struct toy *toy = run("draw_a_dot", 1);
    g_autofree char *picture = toy_picture(toy);
    assert_string_equal(picture, ".#......\n........\n........\n........\n"
                                 "........\n........\n........\n........\n");
    assert_int_equal(max7219_brightness(max7219_of(toy), toy_display_layout(toy), 1, 0), 5);
    toy_power_off(toy);
    assert_int_equal(toy_led(toy, 1, 0), 0);
    rig_finish(toy);
}

static void spi_byte_takes_eight_clock_periods(void **)
{
    static const unsigned dividers[] = {2, 8, 32, 64};
    struct toy *toy = run("time_spi", 1);
    for (uint32_t i = 0; i < G_N_ELEMENTS(dividers); i++) {
        assert_in_range(probe_result(toy, i), 8 * dividers[i], 8 * dividers[i] + 24);
    }
    rig_finish(toy);
}

static void uart_carries_every_byte_at_line_rate(void **)
{
    struct toy *toy = run("echo", 1);
    char text[201] = "";
    for (int i = 0; i < 200; i++) {
        text[i] = (char)(' ' + i);
    }
    uint64_t began = toy_now(toy);
    toy_send(toy, text);
    assert_true(toy_await(toy, text, 100));
    assert_in_range(toy_now(toy) - began, 200 * 1388, 202 * 1389);
    rig_finish(toy);
}

static void uart_holds_three_bytes_and_flags_the_overrun(void **)
{
    struct toy *toy = probe_start(board, "read_late");
    toy_run_cycles(toy, 100);
    toy_send(toy, "abcdefgh");
    toy_run_ms(toy, 5);
    assert_string_equal(toy_output(toy)->str, "abh");
    assert_int_equal(probe_result(toy, 0), 1);
    rig_finish(toy);
}

static void serial_input_wakes_the_chip_but_is_lost(void **)
{
    struct toy *toy = run("echo_after_power_down", 5);
    assert_int_equal(chip_mode(toy_chip(toy)), CHIP_POWER_DOWN);
    toy_send(toy, "lost bytes");
    toy_run_ms(toy, 2);
    toy_send(toy, "kept");
    toy_run_ms(toy, 2);
    assert_string_equal(toy_output(toy)->str, "kept");
    rig_finish(toy);
}

static void eeprom_write_takes_milliseconds_and_wears_its_cell(void **)
{
    struct toy *toy = run("write_eeprom", 20);
    assert_in_range(probe_result(toy, 0), 54400, 54450);
    assert_memory_equal(chip_eeprom(toy_chip(toy)) + 8, "\x11\x11\x11\x11\xFF", 5);
    assert_int_equal(toy_eeprom_writes(toy), 4);
    assert_int_equal(toy_eeprom_wear(toy, 9), 1);
    assert_int_equal(toy_eeprom_wear(toy, 12), 0);
    rig_finish(toy);
}

static void power_cut_spoils_the_byte_being_written(void **)
{
    struct toy *toy = probe_start(board, "write_eeprom");
    const uint8_t *cells = chip_eeprom(toy_chip(toy)) + 8;
    toy_cut_power_at_write(toy, 3);
    toy_run_ms(toy, 20);
    assert_int_equal(chip_mode(toy_chip(toy)), CHIP_OFF);
    assert_true(cells[1] == 0x11 && cells[2] != 0x11 && cells[2] != 0xFF && cells[3] == 0xFF);
    toy_power_on(toy);
    toy_run_ms(toy, 20);
    assert_int_equal(cells[3], 0x11);
    rig_finish(toy);
}

static void eeprom_ready_fires_for_as_long_as_it_is_enabled(void **)
{
    struct toy *toy = run("await_eeprom_ready", 1);
    assert_int_equal(probe_result(toy, 2), 3);
    rig_finish(toy);
}

static void timer_ticks_in_idle_sleep(void **)
{
    struct toy *toy = run("tick_in_idle", 100);
    toy_run_cycles(toy, 1000);
    assert_int_equal(probe_result(toy, 0), 100);
    assert_in_range(chip_cycles(toy_chip(toy)).awake, 100 * 30, 100 * 90);
    rig_finish(toy);
}

static void power_down_stops_timers_until_a_pin_changes(void **)
{
    struct toy *toy = run("tick_in_power_down", 100);
    toy_set_button(toy, BOARD_BUTTON_UP, true);
    toy_run_cycles(toy, 16300);
    assert_int_equal(probe_result(toy, 1), 0);
    toy_run_cycles(toy, 200);
    assert_int_equal(probe_result(toy, 1), 1);
    assert_int_equal(probe_result(toy, 0), 0);
    rig_finish(toy);
}

static void old_flag_fires_one_instruction_after_sei(void **)
{
    struct toy *toy = run("enable_after_flag", 2);
    assert_int_equal(probe_result(toy, 3) & 2, 2);
    assert_int_equal(probe_result(toy, 4), 0);
    assert_int_equal(probe_result(toy, 0), 1);
    rig_finish(toy);
}

static void timed_call_leaves_out_interrupts(void **)
{
    bool is_mega = strcmp(board, "mega") == 0;
    struct toy *toy = run("call_under_interrupts", 1);
    uint64_t cycles = 0;
    assert_true(toy_time_call(toy, toy_symbol(toy, "thousand_cycles"), 1, &cycles));
    assert_int_equal(cycles, is_mega ? 1005 : 1004);

    /* Entry, the vector's jump and RETI, once in every 100 cycles. */
    uint64_t before = chip_cycles(toy_chip(toy)).in_interrupts;
    toy_run_cycles(toy, 100000);
    uint64_t spent = chip_cycles(toy_chip(toy)).in_interrupts - before;
    assert_int_equal((spent + 500) / 1000, is_mega ? 5 + 3 + 5 : 4 + 3 + 4);
    rig_finish(toy);
}

static void button_needs_its_pull_up_and_outlasts_port_writes(void **)
{
    struct toy *toy = run("sample_button", 1);
    assert_in_range(probe_result(toy, 0), 20, 80);
    assert_int_equal(probe_result(toy, 1), 1);
    toy_set_button(toy, BOARD_BUTTON_UP, true);
    toy_run_ms(toy, 1);
    assert_int_equal(probe_result(toy, 1), 0);
    rig_finish(toy);
}

static void chatter_gives_many_edges_and_settles(void **)
{
    struct toy *toy = run("tick_in_idle", 1);
    toy_tap(toy, BOARD_BUTTON_UP);
    assert_int_equal(probe_result(toy, 1), 2);
    toy_set_chatter(toy, 10);
    toy_tap(toy, BOARD_BUTTON_UP);
    assert_in_range(probe_result(toy, 1), 20, 100);
    assert_true(toy_wire_is_high(toy, (enum toy_wire)BOARD_BUTTON_UP));
    rig_finish(toy);
}

static void buzzer_sounds_at_the_timers_pitch(void **)
{
    struct toy *toy = run("beep", 5);
    assert_in_range(toy_buzzer_hz(toy), 999, 1001);
    toy_run_ms(toy, 10);
    assert_int_equal(toy_buzzer_hz(toy), 0);
    assert_int_equal(toy_buzzer_edges(toy), 20);
    rig_finish(toy);
}

static void idle_sleep_starts_an_enabled_adc(void **)
{
    struct toy *toy = run("idle_with_the_adc_on", 10);
    assert_in_range(probe_result(toy, 0), 90, 95); /* 13 clocks of 8 us, and the handler */
    rig_finish(toy);
}

static void reset_causes_add_up_until_power_is_lost(void **)
{
    struct toy *toy = run("let_watchdog_bite", 15);
    assert_int_equal(probe_result(toy, 0), CHIP_RESET_POWER_ON);
    toy_run_ms(toy, 2);
    assert_int_equal(probe_result(toy, 0), CHIP_RESET_POWER_ON | CHIP_RESET_WATCHDOG);
    assert_true(toy_run_to(toy, toy_symbol(toy, "main"), 17)); /* it stays armed */
    toy_power_off(toy);
    toy_power_on(toy);
    toy_reset(toy, CHIP_RESET_EXTERNAL);
    toy_run_ms(toy, 1);
    assert_int_equal(probe_result(toy, 0), CHIP_RESET_POWER_ON | CHIP_RESET_EXTERNAL);
    rig_finish(toy);
}

static void stack_use_shows_in_the_junk(void **)
{
    struct toy *toy = probe_start(board, "use_stack");
    uint16_t before = toy_untouched_ram(toy);
    assert_in_range(chip_ram_size(toy_chip(toy)) - before, 16, 64);
    toy_run_ms(toy, 1);
    toy_power_off(toy);
    toy_power_on(toy);
    assert_in_range(before - toy_untouched_ram(toy), 100, 104);
    rig_finish(toy);
}

static void restored_toy_repeats_its_future(void **)
{
    struct toy *toy = run("echo", 1);
    toy_send(toy, "one two three");
    toy_run_cycles(toy, 6000);
    g_autoptr(ToySnapshot) snapshot = toy_save(toy);
    assert_true(toy_await(toy, "three", 5));

    struct toy *other = run("beep", 3);
    toy_restore(other, snapshot);
    assert_true(toy_await(other, "three", 5));
    assert_string_equal(toy_output(other)->str, "one two three");
    assert_int_equal(toy_now(other), toy_now(toy));
    rig_finish(other);
    rig_finish(toy);
}

static void misuse_is_a_fault(void **)
{
    static const char *const cases[][2] = {
        {"collide_on_spi", "during a transfer"},
        {"send_on_inputs", "not an output"},
        {"latch_half_a_word", "middle of a display word"},
        {"send_at_half_speed", "58823 baud"},
        {"power_down_while_sending", "cut off a byte"},
        {"unlock_eeprom_too_early", "within four cycles"},
        {"sleep_with_interrupts_off", "interrupts off"},
        {"enable_a_bare_vector", "has no handler"},
        {"use_a_stopped_peripheral", "PRR"},
        {"use_the_external_interrupts", "in use_the_external_interrupts"},
        {"write_past_ram", "crashed"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Toy) toy = run(cases[i][0], 2);
        rig_assert_contains(toy_fault(toy), cases[i][1]);
    }
}

static void directions_move_the_stick(void **)
{
    board = "uno-joystick";
    struct toy *toy = run("read_stick", 1);
    assert_true(probe_result(toy, 0) == 512 && probe_result(toy, 1) == 512);
    toy_set_button(toy, BOARD_BUTTON_UP, true);
    toy_set_button(toy, BOARD_BUTTON_RIGHT, true);
    toy_run_ms(toy, 1);
    assert_true(probe_result(toy, 0) == 1023 && probe_result(toy, 1) == 0);
    toy_set_stick(toy, 1250, 3750);
    toy_run_ms(toy, 1);
    assert_true(probe_result(toy, 0) == 256 && probe_result(toy, 1) == 768);
    rig_finish(toy);
}

int main(void)
{
    const struct CMUnitTest on_both_chips[] = {
        cmocka_unit_test(spi_words_light_the_display),
        cmocka_unit_test(spi_byte_takes_eight_clock_periods),
        cmocka_unit_test(uart_carries_every_byte_at_line_rate),
        cmocka_unit_test(uart_holds_three_bytes_and_flags_the_overrun),
        cmocka_unit_test(serial_input_wakes_the_chip_but_is_lost),
        cmocka_unit_test(eeprom_write_takes_milliseconds_and_wears_its_cell),
        cmocka_unit_test(power_cut_spoils_the_byte_being_written),
        cmocka_unit_test(eeprom_ready_fires_for_as_long_as_it_is_enabled),
        cmocka_unit_test(timer_ticks_in_idle_sleep),
        cmocka_unit_test(power_down_stops_timers_until_a_pin_changes),
        cmocka_unit_test(old_flag_fires_one_instruction_after_sei),
        cmocka_unit_test(timed_call_leaves_out_interrupts),
        cmocka_unit_test(button_needs_its_pull_up_and_outlasts_port_writes),
        cmocka_unit_test(chatter_gives_many_edges_and_settles),
        cmocka_unit_test(buzzer_sounds_at_the_timers_pitch),
        cmocka_unit_test(idle_sleep_starts_an_enabled_adc),
        cmocka_unit_test(reset_causes_add_up_until_power_is_lost),
        cmocka_unit_test(stack_use_shows_in_the_junk),
        cmocka_unit_test(restored_toy_repeats_its_future),
        cmocka_unit_test(misuse_is_a_fault),
    };
    const struct CMUnitTest with_a_stick[] = {cmocka_unit_test(directions_move_the_stick)};
    board = "uno";
    int failed = cmocka_run_group_tests_name("ATmega328P", on_both_chips, nullptr, nullptr);
    board = "mega";
    failed += cmocka_run_group_tests_name("ATmega2560", on_both_chips, nullptr, nullptr);
    return failed + cmocka_run_group_tests(with_a_stick, nullptr, nullptr);
}
