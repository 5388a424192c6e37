/* The watchdog in reset mode, by which Optiboot starts the application. */
#include "sim/chip/model.h"

constexpr int SHORTEST_TIMEOUT_MS = 16;
constexpr int UNLOCKED_CYCLES = 4;

void watchdog_restart(struct chip *chip)
{
    uint8_t control = chip->data[WDTCSR];
    int doublings = (control & WDP) + ((control & WDP3) != 0 ? 8 : 0);
    uint64_t timeout = (uint64_t)chip->avr->frequency / 1000 * SHORTEST_TIMEOUT_MS << doublings;
    event_schedule(chip, EVENT_WATCHDOG,
                   (control & WDE) != 0 ? chip_now(chip) + timeout : CHIP_NEVER);
}

void watchdog_expire(struct chip *chip)
{
    chip_reset(chip, CHIP_RESET_WATCHDOG);
}

static void write_control(struct chip *chip, uint16_t address, uint8_t value)
{
    uint8_t *control = &chip->data[address];
    if ((value & WDIE) != 0) {
        chip_fault(chip, "the watchdog's interrupt is not modelled");
    }
    if ((value & (WDCE | WDE)) == (WDCE | WDE)) {
        chip->state.watchdog_unlocked_until = chip_now(chip) + 1 + UNLOCKED_CYCLES;
    } else if (chip_now(chip) < chip->state.watchdog_unlocked_until) {
        *control = value & (WDP | WDP3);
    }
    *control |= value & WDE;
    if ((chip->data[MCUSR] & CHIP_RESET_WATCHDOG) != 0) {
        *control |= WDE;
    }
    watchdog_restart(chip);
}

const struct io_register watchdog_registers[] = {
    {WDTCSR, .write = write_control},
    {0},
};
