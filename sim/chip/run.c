/* The passing of time: instructions, the peripherals' events, and sleep. */
#include "sim/chip/model.h"

#include <simavr/sim_core.h>

/* The Arduino fuses choose a crystal with the longest start-up. */
constexpr int OSCILLATOR_START_CYCLES = 16'384;

void event_schedule(struct chip *chip, enum event event, uint64_t cycle)
{
    struct peripherals *state = &chip->state;
    state->due[event] = cycle;
    state->next_due = CHIP_NEVER;
    for (int i = 0; i < EVENT_COUNT; i++) {
        state->next_due = MIN(state->next_due, state->due[i]);
    }
    chip->avr->run_cycle_count = 0; /* ends simavr's burst, whose length is now out of date */
}

bool event_pending(const struct chip *chip, enum event event)
{
    return chip->state.due[event] != CHIP_NEVER;
}

bool clock_runs(const struct chip *chip)
{
    return chip->state.mode == CHIP_RUNNING || chip->state.mode == CHIP_IDLE;
}

static void change_clock(struct chip *chip, enum chip_mode mode)
{
    timers_catch_up(chip);
    chip->state.mode = mode;
    timers_schedule(chip);
}

static void tick_timers(struct chip *chip)
{
    timers_catch_up(chip);
    timers_schedule(chip);
}

static void start_clock(struct chip *chip)
{
    event_schedule(chip, EVENT_OSCILLATOR, CHIP_NEVER);
    change_clock(chip, CHIP_IDLE);
}

static void handle_events(struct chip *chip)
{
    static void (*const handlers[EVENT_COUNT])(struct chip *) = {
        [EVENT_TIMER0] = tick_timers,
        [EVENT_TIMER1] = tick_timers,
        [EVENT_TIMER2] = tick_timers,
        [EVENT_SPI] = spi_finish,
        [EVENT_TWI] = twi_step,
        [EVENT_UART_SENT] = uart_finish_sending,
        [EVENT_UART_SAMPLE] = uart_sample,
        [EVENT_ADC] = adc_finish,
        [EVENT_EEPROM_LOCK] = eeprom_lock,
        [EVENT_EEPROM] = eeprom_finish,
        [EVENT_WATCHDOG] = watchdog_expire,
        [EVENT_OSCILLATOR] = start_clock,
    };
    /* Each handler schedules its event again or cancels it. */
    while (chip->state.next_due <= chip_now(chip)) {
        int event = 0;
        while (chip->state.due[event] != chip->state.next_due) {
            event++;
        }
        handlers[event](chip);
    }
}

static void power_down(struct chip *chip)
{
    if (event_pending(chip, EVENT_SPI) || event_pending(chip, EVENT_TWI) ||
        event_pending(chip, EVENT_UART_SENT)) {
        chip_fault(chip, "power-down cut off a byte that was being sent");
    }
    if (event_pending(chip, EVENT_ADC)) {
        chip_fault(chip, "power-down cut off an ADC conversion");
    }
    event_schedule(chip, EVENT_UART_SAMPLE, CHIP_NEVER);
    change_clock(chip, CHIP_POWER_DOWN);
}

static void fall_asleep(struct chip *chip)
{
    uint8_t control = chip->data[SMCR];
    if ((control & SE) == 0) {
        return;
    }
    if (chip->avr->sreg[S_I] == 0) {
        chip_fault(chip, "the CPU went to sleep with interrupts off");
    }
    if ((control & SM) == SM_POWER_DOWN) {
        power_down(chip);
        return;
    }
    if ((control & SM) != SM_IDLE) {
        chip_fault(chip, "sleep mode %d is not modelled", (control & SM) >> 1);
    }
    chip->state.mode = CHIP_IDLE;
    adc_start_on_sleep(chip);
}

static void count_awake(struct chip *chip, uint64_t since)
{
    uint64_t cycles = chip_now(chip) - since;
    chip->state.awake_cycles += cycles;
    chip->state.interrupt_cycles += chip->state.interrupted_sp != 0 ? cycles : 0;
}

/* simavr goes on until `cycles` are spent, a register is written, or the I flag is set. */
static void execute(struct chip *chip, uint64_t cycles)
{
    avr_t *avr = chip->avr;
    struct peripherals *state = &chip->state;
    uint64_t start = avr->cycle;
    avr->state = cpu_Running;
    avr->run_cycle_count = state->interrupts_held ? 1 : cycles;
    avr->pc = avr_run_one(avr);
    count_awake(chip, start);

    state->interrupts_held = avr->interrupt_state < 0;
    avr->interrupt_state = 0;
    if (state->interrupts_held && chip_sp(chip) == state->interrupted_sp) {
        state->interrupted_sp = 0;
    }
    if (avr->state == cpu_Sleeping) {
        fall_asleep(chip);
    } else if (avr->state == cpu_Crashed) {
        chip_power_off(chip);
        state->mode = CHIP_CRASHED;
    }
}

static bool take_interrupt(struct chip *chip)
{
    if (chip->avr->sreg[S_I] == 0 || chip->state.interrupts_held) {
        return false;
    }
    if (chip->state.mode == CHIP_POWER_DOWN && interrupt_ends_power_down(chip)) {
        chip->state.mode = CHIP_STARTING;
        event_schedule(chip, EVENT_OSCILLATOR, chip_now(chip) + OSCILLATOR_START_CYCLES);
    }
    const struct interrupt *interrupt = clock_runs(chip) ? interrupt_pending(chip) : nullptr;
    if (interrupt == nullptr) {
        return false;
    }
    uint64_t start = chip_now(chip);
    interrupt_enter(chip, interrupt);
    count_awake(chip, start);
    return true;
}

void chip_run(struct chip *chip, uint64_t until, chip_should_stop *should_stop)
{
    chip->yielding = false;
    while (chip_now(chip) < until && !chip->yielding) {
        if (!take_interrupt(chip)) {
            if (should_stop != nullptr && should_stop(chip->wires.board)) {
                return;
            }
            uint64_t cycles = MIN(until, chip->state.next_due) - chip_now(chip);
            if (chip->state.mode == CHIP_RUNNING) {
                execute(chip, should_stop != nullptr ? 1 : cycles);
            } else {
                chip->avr->cycle += cycles;
            }
        }
        handle_events(chip);
    }
}

void chip_yield(struct chip *chip)
{
    chip->yielding = true;
}
