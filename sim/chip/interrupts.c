/* Interrupts are requested by the levels of flag and enable bits, as on the chip. */
#include "sim/chip/model.h"

#include <simavr/sim_core.h>

enum flag_kind {
    CLEARED_ON_ENTRY,
    WHILE_SET,
    WHILE_CLEAR
};

struct interrupt {
    uint8_t enable_register, enable;
    uint8_t flag_register, flag;
    enum flag_kind kind;
    uint8_t vector[2]; /* ATmega328P, ATmega2560 */
};

/* By priority. */
static const struct interrupt interrupts[] = {
    {PCICR, 1, PCIFR, 1, CLEARED_ON_ENTRY, {3, 9}},
    {PCICR, 2, PCIFR, 2, CLEARED_ON_ENTRY, {4, 10}},
    {PCICR, 4, PCIFR, 4, CLEARED_ON_ENTRY, {5, 11}},
    {TIMSK2, OCFA, TIFR2, OCFA, CLEARED_ON_ENTRY, {7, 13}},
    {TIMSK2, OCFB, TIFR2, OCFB, CLEARED_ON_ENTRY, {8, 14}},
    {TIMSK2, TOV, TIFR2, TOV, CLEARED_ON_ENTRY, {9, 15}},
    {TIMSK1, OCFA, TIFR1, OCFA, CLEARED_ON_ENTRY, {11, 17}},
    {TIMSK1, OCFB, TIFR1, OCFB, CLEARED_ON_ENTRY, {12, 18}},
    {TIMSK1, TOV, TIFR1, TOV, CLEARED_ON_ENTRY, {13, 20}},
    {TIMSK0, OCFA, TIFR0, OCFA, CLEARED_ON_ENTRY, {14, 21}},
    {TIMSK0, OCFB, TIFR0, OCFB, CLEARED_ON_ENTRY, {15, 22}},
    {TIMSK0, TOV, TIFR0, TOV, CLEARED_ON_ENTRY, {16, 23}},
    {SPCR, SPIE, SPSR, SPIF, CLEARED_ON_ENTRY, {17, 24}},
    {UCSR0B, RXCIE, UCSR0A, RXC, WHILE_SET, {18, 25}},
    {UCSR0B, UDRIE, UCSR0A, UDRE, WHILE_SET, {19, 26}},
    {UCSR0B, TXCIE, UCSR0A, TXC, CLEARED_ON_ENTRY, {20, 27}},
    {ADCSRA, ADIE, ADCSRA, ADIF, CLEARED_ON_ENTRY, {21, 29}},
    {EECR, EERIE, EECR, EEPE, WHILE_CLEAR, {22, 30}},
    {TWCR, TWIE, TWCR, TWINT, WHILE_SET, {24, 39}},
};

const struct interrupt *interrupt_pending(const struct chip *chip)
{
    const uint8_t *data = chip->data;
#pragma GCC unroll 32 /* asked after every I/O write; unrolled, the table folds into constants */
    for (size_t i = 0; i < G_N_ELEMENTS(interrupts); i++) {
        const struct interrupt *it = &interrupts[i];
        if ((data[it->enable_register] & it->enable) != 0 &&
            ((data[it->flag_register] & it->flag) == 0) == (it->kind == WHILE_CLEAR)) {
            return it;
        }
    }
    return nullptr;
}

/* Of the modelled sources, only pin changes work without a clock. */
bool interrupt_ends_power_down(const struct chip *chip)
{
    return (chip->data[PCICR] & chip->data[PCIFR]) != 0;
}

/* avr-libc points unused vectors at a jump to address 0, which would pass for a reset. */
static bool has_handler(const struct chip *chip, uint32_t address)
{
    enum {
        JMP = 0x940C,
        RJMP = 0xC
    };
    for (int jumps = 0; jumps < 2; jumps++) {
        uint16_t opcode = bus_opcode(chip, address);
        if (opcode == JMP) {
            address = 2U * bus_opcode(chip, address + 2);
        } else if (opcode >> 12 == RJMP) {
            address += (uint32_t)(2 + (int16_t)(opcode << 4) / 8);
        }
        address &= chip->avr->flashend;
    }
    return address != 0;
}

void interrupt_enter(struct chip *chip, const struct interrupt *interrupt)
{
    avr_t *avr = chip->avr;
    uint8_t vector = interrupt->vector[chip->variant->is_mega];
    uint32_t address = (uint32_t)vector * avr->vector_size;
    if (!has_handler(chip, address)) {
        chip_fault(chip, "interrupt %u has no handler", vector);
    }
    if (interrupt->kind == CLEARED_ON_ENTRY) {
        chip->data[interrupt->flag_register] &= (uint8_t)~interrupt->flag;
    }
    if (chip->state.interrupted_sp == 0) {
        chip->state.interrupted_sp = chip_sp(chip);
    }
    /* Four cycles, or five with a three-byte program counter; as many again out of sleep. */
    unsigned cycles = 2U + (unsigned)_avr_push_addr(avr, avr->pc);
    avr->cycle += chip->state.mode == CHIP_IDLE ? 2 * cycles : cycles;
    avr->sreg[S_I] = 0;
    avr->pc = address;
    chip->state.mode = CHIP_RUNNING;
}
