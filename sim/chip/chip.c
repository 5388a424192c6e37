/* Makes, powers and resets the chip. */
#include "sim/chip/model.h"

#include <simavr/avr_eeprom.h>
#include <simavr/avr_watchdog.h>
#include <simavr/sim_core.h>
#include <stdlib.h>
#include <string.h>

constexpr unsigned POINTER_RANGE = 0x10000;

static const struct variant variants[] = {
    {"atmega328p", false, "BCD", .mosi = {'B', 3, nullptr}, .sck = {'B', 5, nullptr},
     .ss = {'B', 2, nullptr}, .rxd = {'D', 0, nullptr}, .oc1a = {'B', 1, nullptr},
     .sda = {'C', 4, nullptr}, .scl = {'C', 5, nullptr}},
    {"atmega2560", true, "ABCDEFGHJKL", .mosi = {'B', 2, nullptr}, .sck = {'B', 1, nullptr},
     .ss = {'B', 0, nullptr}, .rxd = {'E', 0, nullptr}, .oc1a = {'B', 5, nullptr},
     .sda = {'D', 1, nullptr}, .scl = {'D', 0, nullptr}},
};

void chip_fault(struct chip *chip, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *how = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    chip->wires.misused(chip->wires.board, how);
}

/* A linear congruential generator, because its state must be a part of every snapshot. */
static uint8_t next_junk(uint32_t *seed)
{
    *seed = *seed * 1664525U + 1013904223U;
    return (uint8_t)(*seed >> 24);
}

uint8_t chip_noise(struct chip *chip)
{
    return next_junk(&chip->state.noise);
}

/* simavr reports a bad opcode or address only to its log. */
static void log_core(avr_t *avr, const int level, const char *format,
                     [[maybe_unused]] va_list arguments)
{
    if (avr != nullptr && avr->custom.data != nullptr && level == LOG_ERROR) {
        chip_fault(avr->custom.data, "the CPU crashed on %s",
                   strstr(format, "Opcode") != nullptr ? "an invalid opcode"
                                                       : "an invalid address");
        avr->state = cpu_Crashed;
    }
}

/* Takes the WDR instruction, and the gdb stub's EEPROM accesses, from simavr's own models. */
static int intercept(avr_io_t *module, uint32_t request, void *argument)
{
    struct chip *chip = (struct chip *)module;
    if (request == AVR_IOCTL_WATCHDOG_RESET) {
        watchdog_restart(chip);
        return 0;
    }
    if (request != AVR_IOCTL_EEPROM_GET && request != AVR_IOCTL_EEPROM_SET) {
        return -1;
    }
    avr_eeprom_desc_t *span = argument;
    if ((size_t)span->offset + span->size > chip_eeprom_size(chip)) {
        return -2;
    }
    uint8_t *cells = chip->state.eeprom + span->offset;
    if (request == AVR_IOCTL_EEPROM_SET) {
        memcpy(cells, span->ee, span->size);
    } else {
        span->ee = span->ee == nullptr ? cells : memcpy(span->ee, cells, span->size);
    }
    return 0;
}

/* simavr carries out a wild access before it reports one, so every address must exist. */
static void widen_memories(avr_t *avr)
{
    size_t flash_bytes = avr->flashend + 1 + POINTER_RANGE;
    avr->flash = memset(g_realloc(avr->flash, flash_bytes), 0xFF, flash_bytes);
    avr->data = memset(g_realloc(avr->data, POINTER_RANGE), 0, POINTER_RANGE);
}

static void cancel_events(struct chip *chip)
{
    for (int event = 0; event < EVENT_COUNT; event++) {
        event_schedule(chip, (enum event)event, CHIP_NEVER);
    }
}

struct chip *chip_new(const char *mcu, uint32_t clock_hz, uint32_t seed,
                      const struct chip_wires *wires)
{
    const struct variant *variant = variants;
    while (strcmp(variant->mcu, mcu) != 0) {
        if (++variant == variants + G_N_ELEMENTS(variants)) {
            return nullptr;
        }
    }
    avr_global_logger_set(log_core);
    avr_t *avr = avr_make_mcu_by_name(mcu);
    avr_init(avr);
    avr->frequency = clock_hz;
    widen_memories(avr);

    struct chip *chip = g_new0(struct chip, 1);
    chip->module = (avr_io_t){.kind = "mazetoy", .ioctl = intercept};
    chip->avr = avr;
    chip->data = avr->data;
    chip->variant = variant;
    chip->wires = *wires;
    chip->state.noise = seed;
    memset(chip->state.eeprom, 0xFF, sizeof chip->state.eeprom);
    avr->custom.data = chip;
    avr_register_io(avr, &chip->module);
    bus_connect(chip);
    cancel_events(chip);
    return chip;
}

void chip_free(struct chip *chip)
{
    avr_terminate(chip->avr);
    free(chip->avr);
    g_free(chip);
}

bool chip_load(struct chip *chip, uint32_t address, const uint8_t *code, size_t size,
               bool is_bootloader)
{
    if (address + size > chip->avr->flashend + 1) {
        return false;
    }
    memcpy(chip->avr->flash + address, code, size);
    if (is_bootloader) {
        chip->avr->reset_pc = address;
    }
    return true;
}

uint16_t chip_ram_start(const struct chip *chip)
{
    return chip->variant->is_mega ? 0x200 : 0x100;
}

uint16_t chip_ram_end(const struct chip *chip)
{
    return (uint16_t)(chip->avr->ramend + 1);
}

uint16_t chip_ram_size(const struct chip *chip)
{
    return (uint16_t)(chip_ram_end(chip) - chip_ram_start(chip));
}

uint16_t chip_untouched_ram(const struct chip *chip, uint16_t from)
{
    uint32_t seed = chip->state.ram_junk_seed;
    uint16_t address = 0;
    while (address < chip_ram_end(chip) &&
           (next_junk(&seed) == chip->data[address] || address < from)) {
        address++;
    }
    return address > from ? (uint16_t)(address - from) : 0;
}

static void fill_with_junk(struct chip *chip)
{
    chip->state.ram_junk_seed = chip->state.noise;
    for (uint16_t address = 0; address < chip_ram_end(chip); address++) {
        chip->data[address] = chip_noise(chip);
    }
    chip->data[MCUSR] = 0;
}

static void reset_peripherals(struct chip *chip)
{
    struct peripherals *state = &chip->state;
    uint64_t write_ends = state->due[EVENT_EEPROM]; /* a reset lets an EEPROM write finish */
    cancel_events(chip);
    event_schedule(chip, EVENT_EEPROM, write_ends);
    memset(chip->data + IO_START, 0, chip_ram_start(chip) - (size_t)IO_START);
    chip->data[EECR] = write_ends == CHIP_NEVER ? 0 : EEPE;
    chip->data[UCSR0A] = UDRE;
    chip->data[UCSR0C] = FRAME_8N1;
    memset(state->timers, 0, sizeof state->timers);
    state->prescaler_origin[0] = state->prescaler_origin[1] = chip_now(chip);
    twi_reset(chip);
    state->uart = (struct uart){};
    state->oc1a = state->spi_flags_read = state->adc_warm = state->interrupts_held = false;
    state->interrupted_sp = 0;
}

void chip_reset(struct chip *chip, enum chip_reset cause)
{
    avr_t *avr = chip->avr;
    if (chip->state.mode == CHIP_OFF) {
        fill_with_junk(chip);
    }
    uint8_t causes = (uint8_t)(chip->data[MCUSR] | cause);
    reset_peripherals(chip);
    chip->data[MCUSR] = causes;
    chip->data[WDTCSR] = (causes & CHIP_RESET_WATCHDOG) != 0 ? WDE : 0;
    watchdog_restart(chip);

    memset(avr->sreg, 0, sizeof avr->sreg);
    _avr_sp_set(avr, avr->ramend);
    avr->pc = avr->reset_pc;
    avr->interrupt_state = 0;
    chip->state.mode = CHIP_RUNNING;
    chip->wires.was_reset(chip->wires.board);
    ports_update(chip);
}

void chip_power_off(struct chip *chip)
{
    if (event_pending(chip, EVENT_EEPROM)) {
        chip->state.eeprom[chip->state.eeprom_address] = chip_noise(chip);
    }
    cancel_events(chip);
    chip->state.mode = CHIP_OFF;
}
