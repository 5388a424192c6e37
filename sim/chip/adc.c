/* Single conversions of channels 0 to 7 against AVcc. The input is held when one starts. */
#include "sim/chip/model.h"

constexpr int FULL_SCALE = 1024;
constexpr int FASTEST_CLOCK_HZ = 1'000'000;

void chip_set_voltage(struct chip *chip, uint8_t channel, uint16_t millivolts)
{
    chip->state.millivolts[channel] = millivolts;
}

static void start_conversion(struct chip *chip)
{
    struct peripherals *state = &chip->state;
    uint32_t divider = MAX(2, 1U << (chip->data[ADCSRA] & ADPS));
    uint8_t channel = chip->data[ADMUX] & MUX;
    if ((chip->data[ADMUX] & REFS) != REFS_AVCC || channel >= ADC_CHANNELS ||
        (chip->data[ADCSRA] & ADATE) != 0) {
        chip_fault(chip, "only single conversions of ADC0 to ADC7 against AVcc are modelled");
    }
    if (chip->avr->frequency / divider > FASTEST_CLOCK_HZ) {
        chip_fault(chip, "the ADC clock is above 1 MHz");
    }
    int sample = state->millivolts[channel % ADC_CHANNELS] * FULL_SCALE / CHIP_SUPPLY_MV;
    state->adc_sample = (uint16_t)MIN(sample, FULL_SCALE - 1);
    event_schedule(chip, EVENT_ADC, chip_now(chip) + divider * (state->adc_warm ? 13 : 25));
    state->adc_warm = true;
}

/* An enabled ADC starts a conversion by itself whenever the CPU enters idle sleep. */
void adc_start_on_sleep(struct chip *chip)
{
    if ((chip->data[ADCSRA] & (ADEN | ADSC)) == ADEN) {
        chip->data[ADCSRA] |= ADSC;
        start_conversion(chip);
    }
}

void adc_finish(struct chip *chip)
{
    int result = chip->state.adc_sample << ((chip->data[ADMUX] & ADLAR) != 0 ? 6 : 0);
    chip->data[ADCL] = (uint8_t)result;
    chip->data[ADCH] = (uint8_t)(result >> 8);
    chip->data[ADCSRA] = (uint8_t)((chip->data[ADCSRA] & ~ADSC) | ADIF);
    event_schedule(chip, EVENT_ADC, CHIP_NEVER);
}

static void write_control(struct chip *chip, uint16_t address, uint8_t value)
{
    uint8_t old = chip->data[address];
    chip->data[address] = (uint8_t)((value & ~ADIF) | (old & ADIF & ~value) | (old & ADSC));
    if ((value & ADEN) == 0) {
        chip->data[address] &= (uint8_t)~ADSC;
        chip->state.adc_warm = false;
        event_schedule(chip, EVENT_ADC, CHIP_NEVER);
    } else if ((value & ~old & ADSC) != 0) {
        start_conversion(chip);
    }
}

const struct io_register adc_registers[] = {
    {ADCSRA, PRADC, nullptr, write_control},
    {ADMUX, PRADC, nullptr, nullptr},
    {.address = DIDR0},
    {.address = DIDR1},
    {.address = DIDR2},
    {0},
};
