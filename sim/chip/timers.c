/* Timers 0, 1 and 2 in normal and CTC mode, and the OC1A pin. A count is brought up to date only
 * when it is read or something happens to it. */
#include "sim/chip/model.h"

struct layout {
    uint8_t control_a, control_b, compare_a, compare_b, flags;
    uint8_t power_bit;
    uint16_t max;
    uint8_t ctc_in_a, ctc_in_b; /* the WGM bit that chooses CTC */
    uint8_t modelled_in_a;
    uint16_t dividers[8];
};

static const struct layout layouts[TIMER_COUNT] = {
    {TCCR0A, TCCR0B, OCR0A, OCR0B, TIFR0, PRTIM0, 0xFF, 2, 0, 2, {0, 1, 8, 64, 256, 1024}},
    {TCCR1A, TCCR1B, OCR1AL, OCR1BL, TIFR1, PRTIM1, 0xFFFF, 0, 8, COMA, {0, 1, 8, 64, 256, 1024}},
    {TCCR2A, TCCR2B, OCR2A, OCR2B, TIFR2, PRTIM2, 0xFF, 2, 0, 2, {0, 1, 8, 32, 64, 128, 256, 1024}},
};

static int timer_at(uint16_t address)
{
    return (address >= TCCR1A) + (address >= TCCR2A);
}

/* 0 while the timer stands still. */
static uint32_t divider(const struct chip *chip, int index)
{
    const struct layout *layout = &layouts[index];
    bool clocked = clock_runs(chip) && (chip->data[PRR] & layout->power_bit) == 0;
    return clocked ? layout->dividers[chip->data[layout->control_b] & CS] : 0;
}

static uint16_t compare_value(const struct chip *chip, int index, uint8_t address)
{
    return (uint16_t)((chip->data[address] | chip->data[address + 1] << 8) & layouts[index].max);
}

/* The timer clocks that only count, before one that sets a flag. */
static uint16_t quiet_ticks(const struct chip *chip, int index)
{
    const struct layout *layout = &layouts[index];
    uint16_t count = chip->state.timers[index].count;
    uint16_t to_a = (uint16_t)(compare_value(chip, index, layout->compare_a) - count);
    uint16_t to_b = (uint16_t)(compare_value(chip, index, layout->compare_b) - count);
    return MIN(MIN(to_a, to_b), (uint16_t)(layout->max - count));
}

static void drive_oc1a(struct chip *chip)
{
    uint8_t action = chip->data[TCCR1A] & COMA;
    if (action != 0) {
        chip->state.oc1a = action == COMA_TOGGLE ? !chip->state.oc1a : action == COMA_SET;
        ports_update(chip);
    }
}

/* A match takes effect at the timer clock that ends it. */
static void tick(struct chip *chip, int index)
{
    const struct layout *layout = &layouts[index];
    struct timer *timer = &chip->state.timers[index];
    bool ctc = ((chip->data[layout->control_a] & layout->ctc_in_a) |
                (chip->data[layout->control_b] & layout->ctc_in_b)) != 0;
    bool compares = !timer->compare_blocked;
    bool at_a = compares && timer->count == compare_value(chip, index, layout->compare_a);
    bool at_b = compares && timer->count == compare_value(chip, index, layout->compare_b);
    bool at_max = timer->count == layout->max;
    chip->data[layout->flags] |= (uint8_t)(at_a * OCFA | at_b * OCFB | at_max * TOV);
    timer->count = at_max || (ctc && at_a) ? 0 : (uint16_t)(timer->count + 1);
    if (at_a && index == 1) {
        drive_oc1a(chip);
    }
}

/* The prescalers run freely, so a timer's first tick comes early by chance. */
static uint64_t prescaler_origin(const struct chip *chip, int index)
{
    return chip->state.prescaler_origin[index == 2];
}

static void catch_up(struct chip *chip, int index)
{
    struct timer *timer = &chip->state.timers[index];
    uint64_t origin = prescaler_origin(chip, index);
    uint32_t period = divider(chip, index);
    uint64_t ticks =
        period == 0 ? 0
                    : (chip_now(chip) - origin) / period - (timer->counted_to - origin) / period;
    timer->counted_to = chip_now(chip);
    while (ticks > 0) {
        uint64_t quiet = MIN(ticks, quiet_ticks(chip, index));
        if (quiet == 0) {
            tick(chip, index);
        }
        timer->count = (uint16_t)(timer->count + quiet);
        timer->compare_blocked = false;
        ticks -= MAX(quiet, 1);
    }
}

static void schedule(struct chip *chip, int index)
{
    uint64_t origin = prescaler_origin(chip, index);
    uint32_t period = divider(chip, index);
    uint64_t due = CHIP_NEVER;
    if (period != 0) {
        due = origin + ((chip_now(chip) - origin) / period + quiet_ticks(chip, index) + 1) * period;
    }
    event_schedule(chip, (enum event)(EVENT_TIMER0 + index), due);
}

void timers_catch_up(struct chip *chip)
{
    for (int index = 0; index < TIMER_COUNT; index++) {
        catch_up(chip, index);
    }
}

void timers_schedule(struct chip *chip)
{
    for (int index = 0; index < TIMER_COUNT; index++) {
        schedule(chip, index);
    }
}

static void write_control(struct chip *chip, uint16_t address, uint8_t value)
{
    int index = timer_at(address);
    const struct layout *layout = &layouts[index];
    bool is_a = address == layout->control_a;
    bool counts_pin = !is_a && (value & CS) != 0 && layout->dividers[value & CS] == 0;
    if (counts_pin || (value & ~(is_a ? layout->modelled_in_a : CS | layout->ctc_in_b)) != 0) {
        chip_fault(chip, "this mode of Timer%d is not modelled", index);
    }
    catch_up(chip, index);
    chip->data[address] = value;
    schedule(chip, index);
    if (address == TCCR1A) {
        ports_update(chip);
    }
}

/* Timer1's high bytes go through one shared latch. */
static void write_high(struct chip *chip, [[maybe_unused]] uint16_t address, uint8_t value)
{
    chip->state.timer1_high = value;
}

static uint8_t read_high(struct chip *chip, [[maybe_unused]] uint16_t address)
{
    return chip->state.timer1_high;
}

static void write_compare(struct chip *chip, uint16_t address, uint8_t value)
{
    int index = timer_at(address);
    catch_up(chip, index);
    chip->data[address] = value;
    if (index == 1) {
        chip->data[address + 1] = chip->state.timer1_high;
    }
    schedule(chip, index);
}

static void write_count(struct chip *chip, uint16_t address, uint8_t value)
{
    int index = timer_at(address);
    struct timer *timer = &chip->state.timers[index];
    catch_up(chip, index);
    timer->count = (uint16_t)((chip->state.timer1_high << 8 | value) & layouts[index].max);
    timer->compare_blocked = true;
    schedule(chip, index);
}

static uint8_t read_count(struct chip *chip, uint16_t address)
{
    int index = timer_at(address);
    catch_up(chip, index);
    uint16_t count = chip->state.timers[index].count;
    if (index == 1) {
        chip->state.timer1_high = (uint8_t)(count >> 8);
    }
    return (uint8_t)count;
}

static void reset_prescalers(struct chip *chip, [[maybe_unused]] uint16_t address, uint8_t value)
{
    timers_catch_up(chip);
    if ((value & PSRSYNC) != 0) {
        chip->state.prescaler_origin[0] = chip_now(chip);
    }
    if ((value & PSRASY) != 0) {
        chip->state.prescaler_origin[1] = chip_now(chip);
    }
    timers_schedule(chip);
}

const struct io_register timer_registers[] = {
    {TCCR0A, PRTIM0, nullptr, write_control},  {TCCR0B, PRTIM0, nullptr, write_control},
    {TCNT0, PRTIM0, read_count, write_count},  {OCR0A, PRTIM0, nullptr, write_compare},
    {OCR0B, PRTIM0, nullptr, write_compare},   {TIFR0, PRTIM0, nullptr, bus_clear_flags},
    {TIMSK0, PRTIM0, nullptr, nullptr},        {TCCR1A, PRTIM1, nullptr, write_control},
    {TCCR1B, PRTIM1, nullptr, write_control},  {TCNT1L, PRTIM1, read_count, write_count},
    {TCNT1H, PRTIM1, read_high, write_high},   {OCR1AL, PRTIM1, nullptr, write_compare},
    {OCR1AH, PRTIM1, nullptr, write_high},     {OCR1BL, PRTIM1, nullptr, write_compare},
    {OCR1BH, PRTIM1, nullptr, write_high},     {TIFR1, PRTIM1, nullptr, bus_clear_flags},
    {TIMSK1, PRTIM1, nullptr, nullptr},        {TCCR2A, PRTIM2, nullptr, write_control},
    {TCCR2B, PRTIM2, nullptr, write_control},  {TCNT2, PRTIM2, read_count, write_count},
    {OCR2A, PRTIM2, nullptr, write_compare},   {OCR2B, PRTIM2, nullptr, write_compare},
    {TIFR2, PRTIM2, nullptr, bus_clear_flags}, {TIMSK2, PRTIM2, nullptr, nullptr},
    {GTCCR, 0, nullptr, reset_prescalers},     {0},
};
