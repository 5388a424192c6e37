/* Routes the CPU's I/O accesses to the peripheral models, in place of simavr's own. */
#include "sim/chip/model.h"

static uint8_t read_register([[maybe_unused]] avr_t *avr, avr_io_addr_t address, void *chip)
{
    return ((struct chip *)chip)->registers[address].read(chip, address);
}

static void write_register(avr_t *avr, avr_io_addr_t address, uint8_t value, void *user)
{
    struct chip *chip = user;
    const struct io_register *target = &chip->registers[address];
    avr->run_cycle_count = 0; /* any write may make an interrupt due */
    if (target->address == 0) {
        if (value != 0) {
            chip_fault(chip, "the register at 0x%02X is not modelled", address);
        }
    } else if ((chip->data[PRR] & target->power_bit) != 0) {
        chip_fault(chip, "the register at 0x%02X was written while PRR has it off", address);
    } else if (target->write != nullptr) {
        target->write(chip, address, value);
    } else {
        chip->data[address] = value;
    }
}

/* simavr takes the first RAM of an ATmega328P for I/O, where gdb's watchpoints miss a write. */
static void write_low_ram(avr_t *avr, avr_io_addr_t address, uint8_t value,
                          [[maybe_unused]] void *chip)
{
    avr_core_watch_write(avr, address, value);
}

uint16_t bus_opcode(const struct chip *chip, uint32_t address)
{
    return (uint16_t)(chip->avr->flash[address] | chip->avr->flash[address + 1] << 8);
}

/* SBI and CBI touch one bit, but simavr writes back the whole register. That matters wherever
 * writing a one does something. */
uint8_t bus_ones_written(const struct chip *chip, uint8_t value)
{
    enum {
        CBI = 0x98,
        SBI = 0x9A
    };
    uint16_t opcode = bus_opcode(chip, chip->avr->pc);
    if (opcode >> 8 == SBI) {
        return (uint8_t)(1U << (opcode & 7));
    }
    return opcode >> 8 == CBI ? 0 : value;
}

void bus_clear_flags(struct chip *chip, uint16_t address, uint8_t value)
{
    chip->data[address] &= (uint8_t)~bus_ones_written(chip, value);
}

static void write_power_reduction(struct chip *chip, uint16_t address, uint8_t value)
{
    timers_catch_up(chip);
    chip->data[address] = value;
    timers_schedule(chip);
}

static void write_reset_causes(struct chip *chip, uint16_t address, uint8_t value)
{
    chip->data[address] &= value;
}

void bus_add(struct chip *chip, const struct io_register *list)
{
    for (; list->address != 0; list++) {
        chip->registers[list->address] = *list;
    }
}

/* The CPU's own registers, and self-programming, stay with simavr. */
static bool belongs_to_core(uint16_t address)
{
    return address == SPMCSR || (address >= RAMPZ && address <= SREG);
}

void bus_connect(struct chip *chip)
{
    static const struct io_register system_registers[] = {
        {PRR, .write = write_power_reduction},
        {MCUSR, .write = write_reset_causes},
        {.address = PRR1},
        {.address = SMCR},
        {.address = ACSR},
        {.address = GPIOR0},
        {.address = GPIOR1},
        {.address = GPIOR2},
        {0},
    };
    bus_add(chip, system_registers);
    bus_add(chip, timer_registers);
    bus_add(chip, spi_registers);
    bus_add(chip, twi_registers);
    bus_add(chip, uart_registers);
    bus_add(chip, adc_registers);
    bus_add(chip, eeprom_registers);
    bus_add(chip, watchdog_registers);
    ports_connect(chip);

    for (int io = 0; io < MAX_IOs; io++) {
        uint16_t address = (uint16_t)AVR_IO_TO_DATA(io);
        if (address >= chip_ram_start(chip)) {
            chip->avr->io[io].w.c = write_low_ram;
        } else if (!belongs_to_core(address)) {
            chip->avr->io[io].w.c = write_register;
            chip->avr->io[io].r.c =
                chip->registers[address].read != nullptr ? read_register : nullptr;
            chip->avr->io[io].w.param = chip->avr->io[io].r.param = chip;
        }
    }
}
