/* The ways to let time pass. */
#include "sim/toy/parts.h"

constexpr int WAKE_TIMEOUT_MS = 1000;
constexpr int CANCEL_CHECK_MS = 100;

uint64_t toy_now(const struct toy *toy)
{
    return chip_now(toy->chip);
}

uint64_t toy_cycles_in_ms(const struct toy *toy, uint64_t ms)
{
    return ms * (toy->board->clock_hz / 1000);
}

static bool should_stop(void *board)
{
    struct toy *toy = board;
    if (toy->step.condition != nullptr && chip_mode(toy->chip) == CHIP_RUNNING &&
        toy_now(toy) != toy->parts.asked_at && toy->step.condition(toy, toy->step.data)) {
        toy->parts.asked_at = toy_now(toy);
        toy->step.condition = nullptr;
        toy->stopped = true;
    } else if (toy->brake.condition != nullptr) {
        toy->stopped = toy->brake.condition(toy, toy->brake.data);
    }
    return toy->stopped;
}

static bool run(struct toy *toy, uint64_t deadline, toy_condition *goal, void *data)
{
    bool asking = toy->step.condition != nullptr || toy->brake.condition != nullptr;
    toy->stopped = false;
    for (;;) {
        uint64_t until = controls_advance(toy);
        uint64_t next_bit = serial_advance(toy);
        uint64_t next_output = outputs_advance(toy);
        if (goal != nullptr && goal(toy, data)) {
            return true;
        }
        if (toy_now(toy) >= deadline || toy->stopped || toy_is_cancelled(toy)) {
            return false;
        }
        uint64_t next_look =
            toy_now(toy) + toy_cycles_in_ms(toy, goal != nullptr ? 1 : CANCEL_CHECK_MS);
        until = MIN(MIN(until, next_bit), MIN(next_output, MIN(next_look, deadline)));
        chip_run(toy->chip, until, asking ? should_stop : nullptr);
        if (toy->parts.power_failing) {
            toy_power_off(toy);
        }
    }
}

void toy_run_cycles(struct toy *toy, uint64_t cycles)
{
    run(toy, toy_now(toy) + cycles, nullptr, nullptr);
}

void toy_run_ms(struct toy *toy, uint64_t ms)
{
    toy_run_cycles(toy, toy_cycles_in_ms(toy, ms));
}

bool toy_run_until(struct toy *toy, toy_condition *condition, void *data, uint64_t timeout_ms)
{
    return run(toy, toy_now(toy) + toy_cycles_in_ms(toy, timeout_ms), condition, data);
}

bool toy_step_until(struct toy *toy, toy_condition *condition, void *data, uint64_t timeout_ms)
{
    toy->step = (struct question){condition, data};
    toy_run_ms(toy, timeout_ms);
    bool met = toy->step.condition == nullptr;
    toy->step.condition = nullptr;
    return met;
}

void toy_set_brake(struct toy *toy, toy_condition *brake, void *data)
{
    toy->brake = (struct question){brake, data};
}

void toy_set_cancel(struct toy *toy, const volatile sig_atomic_t *flag)
{
    toy->cancel = flag;
}

bool toy_is_cancelled(const struct toy *toy)
{
    return toy->cancel != nullptr && *toy->cancel != 0;
}

static bool always([[maybe_unused]] struct toy *toy, [[maybe_unused]] void *data)
{
    return true;
}

void toy_step(struct toy *toy)
{
    toy->parts.asked_at = toy_now(toy);
    toy_step_until(toy, always, nullptr, WAKE_TIMEOUT_MS);
}

struct place {
    uint32_t pc;
    uint16_t lowest_sp;
};

static bool is_at(struct toy *toy, void *data)
{
    const struct place *place = data;
    return chip_pc(toy->chip) == place->pc && chip_sp(toy->chip) >= place->lowest_sp;
}

bool toy_run_to(struct toy *toy, const struct symbol *function, uint64_t timeout_ms)
{
    return toy_step_until(toy, is_at, &(struct place){function->address, 0}, timeout_ms);
}

static uint64_t own_cycles(const struct toy *toy)
{
    struct chip_cycles cycles = chip_cycles(toy->chip);
    return cycles.awake - cycles.in_interrupts;
}

bool toy_time_call(struct toy *toy, const struct symbol *function, uint64_t timeout_ms,
                   uint64_t *cycles)
{
    if (!toy_run_to(toy, function, timeout_ms)) {
        return false;
    }
    uint64_t start = own_cycles(toy);
    struct place caller = {chip_return_address(toy->chip), (uint16_t)(chip_sp(toy->chip) + 1)};
    bool returned = toy_step_until(toy, is_at, &caller, timeout_ms);
    *cycles = own_cycles(toy) - start;
    return returned;
}
