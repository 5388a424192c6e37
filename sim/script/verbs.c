/* The verbs of the script language, and those of them that act on the toy. */
#include "sim/script/steps.h"
#include "tools/error.h"

constexpr int SEND_TIMEOUT_MS = 120'000; /* more than the longest script takes on the line */

static enum board_button named_button(const struct performance *it)
{
    return (enum board_button)it->step->values[0];
}

static void press(struct performance *it)
{
    for (guint i = 0; i < it->step->presses->len; i++) {
        struct press taps = g_array_index(it->step->presses, struct press, i);
        for (uint32_t tap = 0; tap < taps.count; tap++) {
            toy_tap(it->toy, (enum board_button)taps.button);
        }
    }
}

static void hold(struct performance *it)
{
    toy_hold(it->toy, named_button(it), it->step->values[1]);
}

static void push(struct performance *it)
{
    toy_set_button(it->toy, named_button(it), true);
}

static void release(struct performance *it)
{
    toy_set_button(it->toy, named_button(it), false);
}

static void move_stick(struct performance *it)
{
    if (toy_board(it->toy)->stick_x.port == 0) {
        g_string_printf(it->complaint, "%s has no stick\n", toy_board(it->toy)->name);
    }
    toy_set_stick(it->toy, (uint16_t)it->step->values[0], (uint16_t)it->step->values[1]);
}

static void set_chatter(struct performance *it)
{
    toy_set_chatter(it->toy, it->step->values[0]);
}

static void pass_time(struct performance *it)
{
    toy_run_ms(it->toy, it->step->values[0]);
}

static bool all_sent(struct toy *toy, [[maybe_unused]] void *data)
{
    return toy_unsent(toy) == 0;
}

static void send_with_ending(struct performance *it, const char *ending)
{
    g_string_truncate(toy_output(it->toy), 0);
    toy_send_bytes(it->toy, it->step->text->str, it->step->text->len);
    toy_send(it->toy, ending);
    it->has_typed = true;
    toy_run_until(it->toy, all_sent, nullptr, SEND_TIMEOUT_MS);
}

static void type_line(struct performance *it)
{
    send_with_ending(it, "\n");
}

static void send_bytes(struct performance *it)
{
    send_with_ending(it, "");
}

static void reset(struct performance *it)
{
    g_string_truncate(toy_output(it->toy), 0);
    toy_reset(it->toy, CHIP_RESET_EXTERNAL);
}

static void power_off(struct performance *it)
{
    g_string_truncate(toy_output(it->toy), 0);
    toy_power_off(it->toy);
}

static void power_on(struct performance *it)
{
    toy_power_on(it->toy);
}

static void check_power_failed(struct performance *it)
{
    uint32_t writes = toy_eeprom_writes(it->toy);
    if (it->complaint->len == 0 && writes < it->fatal_write) {
        it->step = it->power_cut;
        g_string_printf(it->complaint, "expected: a power cut\nactual:   only %u EEPROM writes\n",
                        writes + it->step->values[0] - it->fatal_write);
    }
}

static void plan_power_failure(struct performance *it)
{
    check_power_failed(it);
    it->power_cut = it->step;
    it->fatal_write = toy_eeprom_writes(it->toy) + it->step->values[0];
    toy_cut_power_at_write(it->toy, it->step->values[0]);
}

/* The forms of one verb stand together. */
const struct verb verbs[] = {
    {"press BUTTONS", press, false},
    {"hold BUTTON TIME", hold, false},
    {"push BUTTON", push, false},
    {"release BUTTON", release, false},
    {"stick X_MV,Y_MV", move_stick, false},
    {"tilt level", tilt_board, false},
    {"tilt up|down|left|right DEGREES", tilt_board, false},
    {"tilt up|down|left|right DEGREES up|down|left|right DEGREES", tilt_board, false},
    {"shake DEGREES at HERTZ", shake_board, false},
    {"chatter TIME", set_chatter, false},
    {"wait TIME", pass_time, false},
    {"command TEXT", check_command, false},
    {"type TEXT", type_line, false},
    {"type", type_line, false},
    {"send BYTES", send_bytes, false},
    {"expect TEXT", check_output_has, false},
    {"refute TEXT", check_output_lacks, false},
    {"leds", check_picture, true},
    {"leds over TIME", check_picture, true},
    {"led X,Y off|on|blinking", check_led, false},
    {"led X,Y " COLOUR_NAMES, check_led_colour, false},
    {"show", show_picture, false},
    {"show over TIME", show_picture, false},
    {"show colours", show_colours, false},
    {"buzzer silent|sounded", check_buzzer, false},
    {"chip off|on|power-down", check_chip, false},
    {"reset", reset, false},
    {"power off", power_off, false},
    {"power on", power_on, false},
    {"power fails at write COUNT", plan_power_failure, false},
    {"display dark|lit", check_display, false},
    {"display 1|2|3|4|square", plug_modules, false},
    {"display 1|2|3|4|square wiring WIRING normal|reversed", plug_modules, false},
    {"display 8x8|16x16|32x8", plug_panel, false},
    {"display 8x8|16x16|32x8 wiring WIRING straight|serpentine", plug_panel, false},
    {"spoil MODULE REGISTER VALUE", spoil_module, false},
    {"oled ssd1306|sh1106 at 3c|3d", plug_oled, false},
    {"oled working|missing|holds-sda|holds-scl", set_oled_health, false},
    {"sensor at 68|69", address_sensor, false},
    {"sensor +x|-x|+y|-y|+z|-z right +x|-x|+y|-y|+z|-z out", mount_sensor, false},
    {"sensor working|missing|holds-sda|holds-scl", set_sensor_health, false},
    {nullptr, nullptr, false},
};

bool script_run(const struct script *script, struct toy *toy, GError **error)
{
    g_autoptr(GString) complaint = g_string_new(nullptr);
    struct performance performance = {
        .toy = toy, .buzzer_edges = toy_buzzer_edges(toy), .complaint = complaint};
    for (guint i = 0; i < script->steps->len && !toy_is_cancelled(toy); i++) {
        performance.step = &g_array_index(script->steps, struct step, i);
        performance.step->verb->perform(&performance);
        if (toy_fault(toy) != nullptr) {
            g_string_append_printf(complaint, "hardware fault: %s\n", toy_fault(toy));
        }
        if (i + 1 == script->steps->len) {
            check_power_failed(&performance);
        }
        if (complaint->len > 0) {
            const struct step *step = performance.step;
            return fail(error, "%s:%u: %s\n%s", script->name, step->line_number, step->line,
                        g_strchomp(complaint->str));
        }
    }
    return true;
}
