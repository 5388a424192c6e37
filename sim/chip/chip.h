/* An ATmega328P or ATmega2560, seen from its pins. simavr runs the instructions; the peripherals
 * are replaced through its I/O hooks, because the stock ones let wrong firmware pass. */
#ifndef SIM_CHIP_CHIP_H
#define SIM_CHIP_CHIP_H

#include "tools/boards.h"

#include <stddef.h>
#include <stdint.h>

constexpr uint64_t CHIP_NEVER = UINT64_MAX;
constexpr int CHIP_SUPPLY_MV = 5000;

/* Where avr-gcc's one address space puts the data memory. */
constexpr unsigned CHIP_RAM_ORIGIN = 0x800000;

/* As the bits of MCUSR. */
enum chip_reset {
    CHIP_RESET_POWER_ON = 1,
    CHIP_RESET_EXTERNAL = 2,
    CHIP_RESET_BROWN_OUT = 4,
    CHIP_RESET_WATCHDOG = 8
};

enum chip_mode {
    CHIP_OFF,
    CHIP_RUNNING,
    CHIP_IDLE,
    CHIP_POWER_DOWN,
    CHIP_STARTING, /* woken from power-down, and waiting for the oscillator */
    CHIP_CRASHED
};

enum chip_level {
    CHIP_LOW,
    CHIP_HIGH,
    CHIP_FLOATING
};

/* Cycles since the chip was made. They go on counting through resets and power cuts. */
struct chip_cycles {
    uint64_t total;
    uint64_t awake;
    uint64_t in_interrupts; /* a part of `awake` */
};

/* True where a line is high, or is left to its pull-up. */
struct i2c_lines {
    bool sda, scl;
};

/* What the board learns from the chip. Every function is required. */
struct chip_wires {
    void *board;
    void (*pins_changed)(void *board);
    void (*spi_sent)(void *board, uint8_t byte, uint32_t cycles_per_bit);
    void (*uart_sent)(void *board, uint8_t byte, uint32_t cycles_per_bit);
    void (*eeprom_writing)(void *board, uint16_t address);
    void (*was_reset)(void *board);
    void (*misused)(void *board, const char *how);
    /* Returns the levels on the bus. The edge fell within the last instruction. */
    struct i2c_lines (*i2c_driven)(void *board, struct i2c_lines lines, uint32_t cycles_ago);
};

/* Asked before each instruction, and now and then during sleep. */
typedef bool chip_should_stop(void *board);

struct chip;
struct chip_state;
struct avr_t;

/* Starts switched off, with blank flash and EEPROM. nullptr for a chip that has no model. */
struct chip *chip_new(const char *mcu, uint32_t clock_hz, uint32_t seed,
                      const struct chip_wires *wires);
void chip_free(struct chip *chip);

/* False if it does not fit. A bootloader is what runs after a reset. */
bool chip_load(struct chip *chip, uint32_t address, const uint8_t *code, size_t size,
               bool is_bootloader);

/* A chip that was off comes up with junk in its RAM. */
void chip_reset(struct chip *chip, enum chip_reset cause);

/* Spoils the EEPROM byte that is being written, if there is one. */
void chip_power_off(struct chip *chip);

/* Runs to cycle `until`, or a few cycles beyond. Returns sooner after chip_yield, or when
 * `should_stop`, which may be nullptr, says so. */
void chip_run(struct chip *chip, uint64_t until, chip_should_stop *should_stop);
void chip_yield(struct chip *chip);

enum chip_mode chip_mode(const struct chip *chip);
uint64_t chip_now(const struct chip *chip);
struct chip_cycles chip_cycles(const struct chip *chip);
uint32_t chip_pc(const struct chip *chip);
uint16_t chip_sp(const struct chip *chip);

/* Where a function returns to, when asked before its first instruction. */
uint32_t chip_return_address(const struct chip *chip);

void chip_drive_pin(struct chip *chip, struct pin pin, enum chip_level level);
void chip_set_voltage(struct chip *chip, uint8_t channel, uint16_t millivolts);

/* What the chip itself does to a pin; a pull-up counts as high. */
enum chip_level chip_pin(const struct chip *chip, struct pin pin);
bool chip_pin_is_output(const struct chip *chip, struct pin pin);
bool chip_spi_uses(const struct chip *chip, struct pin data, struct pin clock);
bool chip_twi_uses(const struct chip *chip, struct pin sda, struct pin scl);
bool chip_twi_is_on(const struct chip *chip);
bool chip_spi_busy(const struct chip *chip);
uint64_t chip_spi_began(const struct chip *chip); /* the cycle of its latest byte's first bit */

/* Flash, or data from CHIP_RAM_ORIGIN on. nullptr unless all `size` bytes exist. */
const uint8_t *chip_memory(const struct chip *chip, uint32_t address, size_t size);
uint16_t chip_ram_size(const struct chip *chip);
uint16_t chip_ram_end(const struct chip *chip); /* one past the last address */

/* How many bytes from data address `from` upwards still hold their power-up junk. */
uint16_t chip_untouched_ram(const struct chip *chip, uint16_t from);

uint8_t *chip_eeprom(struct chip *chip);
size_t chip_eeprom_size(const struct chip *chip);

/* Seeded junk. Its generator is a part of the saved state. */
uint8_t chip_noise(struct chip *chip);

/* Everything but the flash. Free the copy with g_free. */
struct chip_state *chip_save(const struct chip *chip);
void chip_restore(struct chip *chip, const struct chip_state *state);

/* For simavr's gdb stub. */
struct avr_t *chip_core(struct chip *chip);

#endif
