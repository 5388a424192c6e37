/* The SPI as a master that only sends: a byte takes eight periods of SCK. */
#include "sim/chip/model.h"

static uint32_t cycles_per_bit(const struct chip *chip)
{
    static const uint8_t dividers[] = {4, 16, 64, 128};
    return (uint32_t)dividers[chip->data[SPCR] & SPR] >> (chip->data[SPSR] & SPI2X);
}

bool chip_spi_uses(const struct chip *chip, struct pin data, struct pin clock)
{
    return same_pin(data, chip->variant->mosi) && same_pin(clock, chip->variant->sck);
}

bool chip_spi_busy(const struct chip *chip)
{
    return event_pending(chip, EVENT_SPI);
}

uint64_t chip_spi_began(const struct chip *chip)
{
    return chip->state.spi_began;
}

/* nullptr when a byte would reach the display as it was written. */
static const char *set_up_mistake(const struct chip *chip)
{
    const struct variant *pins = chip->variant;
    uint8_t control = chip->data[SPCR];
    if ((control & (SPE | MSTR)) != (SPE | MSTR)) {
        return "the SPI is not an enabled master";
    }
    if (!chip_pin_is_output(chip, pins->mosi) || !chip_pin_is_output(chip, pins->sck)) {
        return "MOSI or SCK is not an output";
    }
    if (!chip_pin_is_output(chip, pins->ss) && !ports_level(chip, pins->ss)) {
        return "SS is an input that can end master mode";
    }
    if ((control & (DORD | CPOL | CPHA)) != 0) {
        return "the SPI is not in mode 0 with the high bit first";
    }
    return nullptr;
}

/* SPIF and WCOL clear when SPDR is accessed after they were seen in SPSR. */
static uint8_t read_status(struct chip *chip, uint16_t address)
{
    chip->state.spi_flags_read = (chip->data[address] & (SPIF | WCOL)) != 0;
    return chip->data[address];
}

static void write_status(struct chip *chip, uint16_t address, uint8_t value)
{
    chip->data[address] = (uint8_t)((chip->data[address] & ~SPI2X) | (value & SPI2X));
}

static uint8_t read_data(struct chip *chip, [[maybe_unused]] uint16_t address)
{
    if (chip->state.spi_flags_read) {
        chip->data[SPSR] &= SPI2X;
        chip->state.spi_flags_read = false;
    }
    return chip_noise(chip); /* nothing drives MISO */
}

static void write_data(struct chip *chip, uint16_t address, uint8_t value)
{
    read_data(chip, address);
    const char *mistake = set_up_mistake(chip);
    if (mistake != nullptr) {
        chip_fault(chip, "SPDR was written while %s", mistake);
    } else if (chip_spi_busy(chip)) {
        chip->data[SPSR] |= WCOL;
        chip_fault(chip, "SPDR was written during a transfer");
    } else {
        chip->state.spi_byte = value;
        chip->state.spi_began = chip_now(chip);
        event_schedule(chip, EVENT_SPI, chip_now(chip) + 8 * cycles_per_bit(chip));
    }
}

void spi_finish(struct chip *chip)
{
    event_schedule(chip, EVENT_SPI, CHIP_NEVER);
    chip->data[SPSR] |= SPIF;
    chip->wires.spi_sent(chip->wires.board, chip->state.spi_byte, cycles_per_bit(chip));
}

const struct io_register spi_registers[] = {
    {SPCR, PRSPI, nullptr, nullptr},
    {SPSR, PRSPI, read_status, write_status},
    {SPDR, PRSPI, read_data, write_data},
    {0},
};
