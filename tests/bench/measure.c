#include "tests/bench/measure.h"

constexpr int TIMEOUT_MS = 10'000;
constexpr int SAVED_MS = 5200;
constexpr int WAITING_MS = 10'000;

/* The display's control registers, the rarest job, are refreshed every 512 ms. */
constexpr int SWEEP_MS = 520;
constexpr int SWEEP_LEAD_MS = 20;
constexpr int LEAD_IN_MS = 300;

constexpr int DISPLAY_ON = MAX7219_SHUTDOWN << 8 | 1;

static const struct symbol *find_function(const struct toy *toy, const char *name)
{
    const struct symbol *function = toy_symbol(toy, name);
    if (function == nullptr) {
        fail_msg("the image has no function %s; it must be a LANDMARK", name);
    }
    return function;
}

static void go_back(struct toy *toy, const struct toy_snapshot *snapshot)
{
    rig_check(toy);
    toy_restore(toy, snapshot);
}

uint64_t measure_call(struct toy *toy, const char *command, const char *function)
{
    g_autoptr(ToySnapshot) before = toy_save(toy);
    uint64_t cycles = 0;
    if (command != nullptr) {
        toy_send(toy, command);
        toy_send(toy, "\n");
    }
    assert_true(toy_time_call(toy, find_function(toy, function), TIMEOUT_MS, &cycles));
    go_back(toy, before);
    return cycles;
}

uint64_t measure_generator(struct toy *toy, const char *command)
{
    /* Opening a maze is generating it and finding its par. */
    return measure_call(toy, command, "generate");
}

struct command_cost measure_command(struct toy *toy, const char *command, const char *reply_end)
{
    g_autoptr(ToySnapshot) before = toy_save(toy);
    struct chip_cycles start = chip_cycles(toy_chip(toy));
    g_string_truncate(toy_output(toy), 0);
    toy_send(toy, command);
    toy_send(toy, "\n");
    assert_true(toy_await(toy, reply_end, TIMEOUT_MS));
    struct chip_cycles end = chip_cycles(toy_chip(toy));
    struct command_cost cost = {end.awake - start.awake, end.total - start.total,
                                toy_output(toy)->len};
    go_back(toy, before);
    return cost;
}

static uint64_t press_to_frame(struct toy *toy, enum board_button button)
{
    g_autoptr(ToySnapshot) before = toy_save(toy);
    uint64_t edge = toy_now(toy);
    uint64_t sending = 0;
    toy_set_button(toy, button, true);
    assert_true(toy_run_to(toy, find_function(toy, "play_move"), TIMEOUT_MS));
    assert_true(toy_time_call(toy, find_function(toy, "display_show"), TIMEOUT_MS, &sending));
    uint64_t cycles = toy_now(toy) - edge;
    go_back(toy, before);
    return cycles;
}

static bool has_written(struct toy *toy, void *writes)
{
    return toy_eeprom_writes(toy) != *(const uint32_t *)writes;
}

static void run_to_just_before_a_save(struct toy *toy, const char *lead_in)
{
    g_autoptr(ToySnapshot) before = toy_save(toy);
    uint32_t writes = toy_eeprom_writes(toy);
    assert_true(toy_run_until(toy, has_written, &writes, TIMEOUT_MS));
    uint64_t moment = toy_now(toy) - toy_cycles_in_ms(toy, SWEEP_LEAD_MS);
    go_back(toy, before);
    toy_run_cycles(toy, moment - toy_cycles_in_ms(toy, LEAD_IN_MS) - toy_now(toy));
    drive_taps(toy, lead_in);
    toy_run_cycles(toy, moment - toy_now(toy));
}

uint64_t measure_latency(struct toy *toy, const char *lead_in, unsigned stride)
{
    g_autoptr(ToySnapshot) before = toy_save(toy);
    toy_run_ms(toy, SAVED_MS);
    drive_taps(toy, "E");
    run_to_just_before_a_save(toy, lead_in);

    uint64_t worst = 0;
    for (uint64_t end = toy_now(toy) + toy_cycles_in_ms(toy, SWEEP_MS); toy_now(toy) < end;) {
        uint64_t cycles = press_to_frame(toy, BOARD_BUTTON_RIGHT);
        worst = MAX(worst, cycles);
        if (chip_mode(toy_chip(toy)) == CHIP_IDLE) {
            toy_step(toy); /* every moment of one sleep is alike */
        } else {
            toy_run_cycles(toy, stride);
        }
    }
    go_back(toy, before);
    return worst;
}

double measure_awake_percent(struct toy *toy)
{
    g_autoptr(ToySnapshot) before = toy_save(toy);
    toy_run_ms(toy, SAVED_MS);
    struct chip_cycles start = chip_cycles(toy_chip(toy));
    toy_run_ms(toy, WAITING_MS);
    struct chip_cycles end = chip_cycles(toy_chip(toy));
    go_back(toy, before);
    return 100.0 * (double)(end.awake - start.awake) / (double)(end.total - start.total);
}

static bool display_is_switched_on(struct toy *toy, [[maybe_unused]] void *data)
{
    return toy_wire_is_high(toy, TOY_WIRE_CS) && max7219_of(toy)->chips[0].shift == DISPLAY_ON;
}

uint64_t measure_first_picture(struct toy *toy)
{
    g_autoptr(ToySnapshot) before = toy_save(toy);
    toy_run_ms(toy, SAVED_MS);
    toy_power_off(toy);
    toy_power_on(toy);
    uint64_t start = toy_now(toy);
    assert_true(toy_run_until(toy, display_is_switched_on, nullptr, TIMEOUT_MS));
    uint64_t cycles = toy_now(toy) - start;
    go_back(toy, before);
    return cycles;
}
