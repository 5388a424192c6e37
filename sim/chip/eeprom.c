/* The EEPROM: a write takes milliseconds, and must be unlocked just before it starts. */
#include "sim/chip/model.h"

constexpr int ERASE_AND_WRITE_US = 3400;
constexpr int ERASE_OR_WRITE_US = 1800;
constexpr int UNLOCKED_CYCLES = 4;
constexpr int READ_STALL_CYCLES = 4;
constexpr int WRITE_STALL_CYCLES = 2;

static uint16_t chosen_address(struct chip *chip)
{
    uint16_t address = (uint16_t)(chip->data[EEARL] | chip->data[EEARH] << 8);
    if (address >= chip_eeprom_size(chip)) {
        chip_fault(chip, "EEPROM address %u does not exist", address);
    }
    return (uint16_t)(address % chip_eeprom_size(chip));
}

static void start_write(struct chip *chip)
{
    struct peripherals *state = &chip->state;
    uint8_t mode = chip->data[EECR] & (EEPM0 | EEPM1);
    state->eeprom_address = chosen_address(chip);
    state->eeprom_value = mode == EEPM0 ? 0xFF : chip->data[EEDR];
    if (mode == EEPM1) {
        state->eeprom_value &= state->eeprom[state->eeprom_address];
    }
    uint64_t microseconds = mode == 0 ? ERASE_AND_WRITE_US : ERASE_OR_WRITE_US;
    event_schedule(chip, EVENT_EEPROM,
                   chip_now(chip) + microseconds * chip->avr->frequency / G_USEC_PER_SEC);
    chip->data[EECR] |= EEPE;
    chip->avr->cycle += WRITE_STALL_CYCLES;
    chip->wires.eeprom_writing(chip->wires.board, state->eeprom_address);
}

void eeprom_finish(struct chip *chip)
{
    chip->state.eeprom[chip->state.eeprom_address] = chip->state.eeprom_value;
    chip->data[EECR] &= (uint8_t)~EEPE;
    event_schedule(chip, EVENT_EEPROM, CHIP_NEVER);
}

void eeprom_lock(struct chip *chip)
{
    chip->data[EECR] &= (uint8_t)~EEMPE;
    event_schedule(chip, EVENT_EEPROM_LOCK, CHIP_NEVER);
}

static void write_control(struct chip *chip, uint16_t address, uint8_t value)
{
    uint8_t old = chip->data[address];
    uint8_t strobes = bus_ones_written(chip, value);
    if ((old & EEPE) != 0) {
        if ((strobes & (EERE | EEMPE)) != 0) {
            chip_fault(chip, "the EEPROM was accessed during a write");
        }
        chip->data[address] = (uint8_t)((old & ~EERIE) | (value & EERIE));
        return;
    }
    chip->data[address] = value & (EEMPE | EERIE | EEPM0 | EEPM1);
    if ((strobes & EEPE) != 0 && (old & EEMPE) == 0) {
        chip_fault(chip, "EEPE was not set within four cycles of EEMPE");
    } else if ((strobes & EEPE) != 0) {
        start_write(chip);
    } else if ((strobes & EERE) != 0) {
        chip->data[EEDR] = chip->state.eeprom[chosen_address(chip)];
        chip->avr->cycle += READ_STALL_CYCLES;
    } else if ((strobes & EEMPE) != 0) {
        event_schedule(chip, EVENT_EEPROM_LOCK, chip_now(chip) + 1 + UNLOCKED_CYCLES);
    }
}

static void write_address(struct chip *chip, uint16_t address, uint8_t value)
{
    if (event_pending(chip, EVENT_EEPROM)) {
        chip_fault(chip, "EEAR was changed during a write");
        return;
    }
    chip->data[address] = value;
}

const struct io_register eeprom_registers[] = {
    {EECR, .write = write_control},
    {EEARL, .write = write_address},
    {EEARH, .write = write_address},
    {.address = EEDR},
    {0},
};
