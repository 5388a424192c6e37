/* The script language, on the probes. */
#include "sim/script.h"
#include "tests/sim/probe.h"

#include <string.h>

#define DARK_ROWS "........\n........\n........\n........\n........\n........\n........\n"

/* Reads and runs a script. `complaint` is a part of the error, or nullptr if it is to pass. */
static void play_on(struct toy *toy, const char *text, const char *complaint)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(Script) script = script_read_bytes("s", text, strlen(text), &error);
    bool passed = script != nullptr && script_run(script, toy, &error);
    if (complaint != nullptr) {
        rig_assert_contains(passed ? "it passed" : error->message, complaint);
    } else if (!passed) {
        fail_msg("%s", error->message);
    }
}

static void play(const char *probe, const char *text, const char *complaint)
{
    g_autoptr(Toy) toy = probe_start("uno", probe);
    toy_run_ms(toy, 1);
    play_on(toy, text, complaint);
}

static void layout_and_letter_case_change_nothing(void **)
{
    struct toy *toy = probe_start("uno", "tick_in_idle");
    play_on(toy,
            "\xEF\xBB\xBF# a title\r\n\r\n  WAIT 0.5 s  # half a second\r"
            "Press\tUP*2, up\nhold up 120ms",
            nullptr);
    assert_int_equal(probe_result(toy, 1), 8);
    assert_int_equal(toy_now(toy) / toy_cycles_in_ms(toy, 1), 500 + 3 * 80 + 160);
    rig_finish(toy);
}

static void bad_line_is_named_with_its_right_form(void **)
{
    static const char *const cases[][2] = {
        {"wait 1s\r\n\r\njump", "s:3: cannot read `jump`; a line starts with one of: press hold"},
        {"wait 500", "wait TIME\n        TIME is a number and ms"},
        {"wait 25h", "up to 24h"},
        {"press up sideways", "BUTTONS is"},
        {"press up*0", "BUTTONS is"},
        {"reset now", "write:\n    reset"},
        {"spoil 5 1 0", "MODULE is 1 to 4"},
        {"send \\q", "escapes"},
        {"leds\n##\n#\nend", "s:3: this row is not as long"},
        {"leds\n##\npress a", "s:3: expected `end`"},
        {"leds\n##", "then by `end`"},
        {"# nothing\n", "empty"},
        {"\033[2J", "`\\033[2J`"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        play("echo", cases[i][0], cases[i][1]);
    }
}

static void expect_finds_whole_words_in_order(void **)
{
    play("echo", "type x=1 y=12\nexpect x=1\nexpect y=12\nrefute x=1", nullptr);
    play("echo", "send a\\x20b\\\\\nexpect a b\\", nullptr);
    play("echo", "type x=1 y=12\nexpect y=1", "s:2: expect y=1\nexpected: y=1\nactual:   x=1 y=12");
    play("echo", "type one two\nexpect two\nexpect one", "s:3: expect one");
    play("echo", "type one two\nrefute two", "expected: no two");
}

static void command_fails_unless_the_reply_is_ok(void **)
{
    play("echo", "command ok", nullptr);
    play("echo", "command error: no", "ends in ok\nactual:   error: no");
}

static void an_earlier_reply_is_neither_missed_nor_taken_for_a_commands(void **)
{
    struct toy *toy = rig_boot((struct toy_config){});
    play_on(toy, "type level 1\ncommand level 99", "s:2: command level 99\n");
    play_on(toy, "type load\ntype S.E\ntype\ncommand bogus", "s:4: command bogus\n");
    play_on(toy, "type level 99\ncommand status", nullptr);
    play_on(toy, "type new 45 45 1\nrefute ok", "expected: no ok");
    rig_finish(toy);
}

static void checks_that_had_nothing_to_see_fail(void **)
{
    play("echo", "power off\nrefute error", "the power is off");
    play("echo", "power fails at write 1\nwait 1ms",
         "s:1: power fails at write 1\nexpected: a power cut\nactual:   only 0 EEPROM writes");
    play("write_eeprom", "power fails at write 900\npower fails at write 1\nwait 10ms", "s:1: ");
}

static void leds_are_checked_at_once_or_over_time(void **)
{
    const char *blinker = "blink_beside_the_dot";
    play(blinker, "leds\n.##.....\n" DARK_ROWS "end\nled 2,0 on\nwait 100ms\nled 2,0 off", nullptr);
    play(blinker, "leds over 150ms\n?+*.....\n" DARK_ROWS "end", nullptr);
    play(blinker, "led 2,0 blinking", nullptr);
    play(blinker, "leds over 150ms\n.##.....\n" DARK_ROWS "end",
         "expected   actual\n.##.....   .#*.....  <\n........   ........\n");
    play(blinker, "leds\n.##.....\nend", "           ........  <");
    play(blinker, "led 8,0 on", "only 8x8");
}

static void display_can_be_swapped_and_spoiled(void **)
{
    play("draw_a_dot", "display 1 wiring 1 normal\nled 6,0 on\nspoil 1 0x0F 1\nled 7,7 on",
         nullptr);
    play("draw_a_dot", "display square\nled 9,8 on", nullptr);
}

static void power_and_buzzer_are_checked(void **)
{
    play("beep",
         "wait 20ms\nbuzzer sounded\nwait 1ms\nbuzzer silent\nreset\nwait 2ms\nbuzzer silent",
         "s:7: buzzer silent\nexpected: silent\nactual:   sounded");
    play("write_eeprom", "power fails at write 2\nwait 10ms\nchip off\npower on\nchip on", nullptr);
    play("tick_in_power_down", "chip power-down\npower off\nchip on", "actual:   off");
    play("echo", "stick 0,0", "uno has no stick");
}

static void hardware_fault_fails_the_script(void **)
{
    play("collide_on_spi", "wait 1ms", "s:1: wait 1ms\nhardware fault: SPDR");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layout_and_letter_case_change_nothing),
        cmocka_unit_test(bad_line_is_named_with_its_right_form),
        cmocka_unit_test(expect_finds_whole_words_in_order),
        cmocka_unit_test(command_fails_unless_the_reply_is_ok),
        cmocka_unit_test(an_earlier_reply_is_neither_missed_nor_taken_for_a_commands),
        cmocka_unit_test(checks_that_had_nothing_to_see_fail),
        cmocka_unit_test(leds_are_checked_at_once_or_over_time),
        cmocka_unit_test(display_can_be_swapped_and_spoiled),
        cmocka_unit_test(power_and_buzzer_are_checked),
        cmocka_unit_test(hardware_fault_fails_the_script),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
