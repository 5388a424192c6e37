/* Looks inside the chip, and copies its state out and back. */
#include "sim/chip/model.h"

#include <string.h>

struct chip_state {
    struct peripherals peripherals;
    uint64_t cycle;
    uint32_t pc;
    uint8_t sreg[8];
    uint8_t data[];
};

enum chip_mode chip_mode(const struct chip *chip)
{
    return chip->state.mode;
}

uint64_t chip_now(const struct chip *chip)
{
    return chip->avr->cycle;
}

struct chip_cycles chip_cycles(const struct chip *chip)
{
    return (struct chip_cycles){chip_now(chip), chip->state.awake_cycles,
                                chip->state.interrupt_cycles};
}

uint32_t chip_pc(const struct chip *chip)
{
    return chip->avr->pc;
}

uint16_t chip_sp(const struct chip *chip)
{
    return (uint16_t)(chip->data[SPL] | chip->data[SPH] << 8);
}

uint32_t chip_return_address(const struct chip *chip)
{
    uint32_t word_address = 0;
    for (int i = 1; i <= chip->avr->address_size; i++) {
        word_address = word_address << 8 | chip->data[(uint16_t)(chip_sp(chip) + i)];
    }
    return word_address * 2;
}

const uint8_t *chip_memory(const struct chip *chip, uint32_t address, size_t size)
{
    if (address < CHIP_RAM_ORIGIN) {
        return address + size <= chip->avr->flashend + 1 ? chip->avr->flash + address : nullptr;
    }
    address -= CHIP_RAM_ORIGIN;
    return address + size <= chip_ram_end(chip) ? chip->data + address : nullptr;
}

uint8_t *chip_eeprom(struct chip *chip)
{
    return chip->state.eeprom;
}

size_t chip_eeprom_size(const struct chip *chip)
{
    return chip->avr->e2end + 1;
}

struct chip_state *chip_save(const struct chip *chip)
{
    struct chip_state *state = g_malloc(sizeof *state + chip_ram_end(chip));
    state->peripherals = chip->state;
    state->cycle = chip->avr->cycle;
    state->pc = chip->avr->pc;
    memcpy(state->sreg, chip->avr->sreg, sizeof state->sreg);
    memcpy(state->data, chip->data, chip_ram_end(chip));
    return state;
}

void chip_restore(struct chip *chip, const struct chip_state *state)
{
    chip->state = state->peripherals;
    chip->avr->cycle = state->cycle;
    chip->avr->pc = state->pc;
    memcpy(chip->avr->sreg, state->sreg, sizeof state->sreg);
    memcpy(chip->data, state->data, chip_ram_end(chip));
}

struct avr_t *chip_core(struct chip *chip)
{
    return chip->avr;
}
