/* What the files of sim/chip/ share. All that changes is plain data in `struct peripherals` or in
 * simavr's data memory, so a snapshot is a copy. */
#ifndef SIM_CHIP_MODEL_H
#define SIM_CHIP_MODEL_H

#include "sim/chip/chip.h"
#include "sim/chip/registers.h"

#include <simavr/sim_avr.h>

constexpr int MAX_EEPROM_BYTES = 4096;
constexpr int PORT_COUNT = 12; /* A to L */
constexpr int PIN_GROUP_COUNT = 3;
constexpr int TIMER_COUNT = 3;
constexpr int ADC_CHANNELS = 8;
constexpr int UART_FIFO_DEPTH = 3; /* two buffers and the shift register */

/* Where the two chips differ, beyond what simavr knows of them. */
struct variant {
    const char *mcu;
    bool is_mega;
    const char *ports;
    struct pin mosi, sck, ss, rxd, oc1a, sda, scl;
};

enum event {
    EVENT_TIMER0,
    EVENT_TIMER1,
    EVENT_TIMER2,
    EVENT_SPI,
    EVENT_TWI,
    EVENT_UART_SENT,
    EVENT_UART_SAMPLE,
    EVENT_ADC,
    EVENT_EEPROM_LOCK,
    EVENT_EEPROM,
    EVENT_WATCHDOG,
    EVENT_OSCILLATOR,
    EVENT_COUNT
};

struct timer {
    uint64_t counted_to; /* the cycle at which `count` was right */
    uint16_t count;
    bool compare_blocked;
};

struct uart {
    struct {
        uint8_t byte, errors;
    } received[UART_FIFO_DEPTH];
    uint8_t received_count;
    uint8_t incoming, bits_sampled;
    bool overrun;
    uint8_t outgoing, waiting;
};

enum twi_operation {
    TWI_ADDRESS,
    TWI_SEND,
    TWI_RECEIVE,
    TWI_START, /* this and the next are one bit long */
    TWI_STOP
};

enum twi_phase {
    TWI_SET_DATA,
    TWI_RAISE_CLOCK,
    TWI_SIGNAL,
    TWI_LOWER_CLOCK
};

struct twi {
    enum twi_operation operation;
    enum twi_phase phase; /* the next one */
    uint64_t began;
    uint64_t quarters; /* of a bit, from then until that phase */
    uint16_t bits_out, bits_in;
    uint8_t bits_left;
    bool is_master, reading;
    struct i2c_lines released;
};

struct peripherals {
    enum chip_mode mode;
    uint64_t due[EVENT_COUNT];
    uint64_t next_due;
    uint64_t awake_cycles, interrupt_cycles;
    uint32_t noise;

    bool interrupts_held;    /* for the instruction after SEI or RETI */
    uint16_t interrupted_sp; /* 0 outside interrupt handlers */

    uint8_t driven[PORT_COUNT], driven_high[PORT_COUNT]; /* from outside */
    uint8_t group_levels[PIN_GROUP_COUNT];
    bool rxd_level;

    struct timer timers[TIMER_COUNT];
    uint64_t prescaler_origin[2]; /* Timer2 has the second to itself */
    uint8_t timer1_high;
    bool oc1a;

    uint8_t spi_byte;
    uint64_t spi_began;
    bool spi_flags_read;
    struct twi twi;
    struct uart uart;

    uint16_t millivolts[ADC_CHANNELS];
    uint16_t adc_sample;
    bool adc_warm;

    uint16_t eeprom_address;
    uint8_t eeprom_value;
    uint64_t watchdog_unlocked_until;

    uint8_t eeprom[MAX_EEPROM_BYTES];
    uint32_t ram_junk_seed;
};

/* How a register behaves. With no function it is plain memory. A list ends at address 0. */
struct io_register {
    uint16_t address;
    uint8_t power_bit; /* in PRR */
    uint8_t (*read)(struct chip *chip, uint16_t address);
    void (*write)(struct chip *chip, uint16_t address, uint8_t value);
};

struct chip {
    avr_io_t module; /* first, so that simavr's callbacks lead back here */
    avr_t *avr;
    uint8_t *data; /* simavr's registers, I/O and RAM */
    const struct variant *variant;
    struct chip_wires wires;
    struct io_register registers[IO_START + MAX_IOs];
    bool yielding;
    struct peripherals state;
};

static inline bool same_pin(struct pin a, struct pin b)
{
    return a.port == b.port && a.bit == b.bit;
}

/* chip.c */
[[gnu::format(printf, 2, 3)]]
void chip_fault(struct chip *chip, const char *format, ...);
uint16_t chip_ram_start(const struct chip *chip);

/* run.c */
void event_schedule(struct chip *chip, enum event event, uint64_t cycle);
bool event_pending(const struct chip *chip, enum event event);
bool clock_runs(const struct chip *chip);

/* bus.c */
void bus_connect(struct chip *chip);
void bus_add(struct chip *chip, const struct io_register *list);
uint16_t bus_opcode(const struct chip *chip, uint32_t address);
uint8_t bus_ones_written(const struct chip *chip, uint8_t value);
void bus_clear_flags(struct chip *chip, uint16_t address, uint8_t value);

/* interrupts.c */
struct interrupt;
const struct interrupt *interrupt_pending(const struct chip *chip);
bool interrupt_ends_power_down(const struct chip *chip);
void interrupt_enter(struct chip *chip, const struct interrupt *interrupt);

void ports_connect(struct chip *chip);
void ports_update(struct chip *chip);
bool ports_level(const struct chip *chip, struct pin pin);

extern const struct io_register timer_registers[];
void timers_catch_up(struct chip *chip);
void timers_schedule(struct chip *chip);

extern const struct io_register spi_registers[];
void spi_finish(struct chip *chip);

extern const struct io_register twi_registers[];
void twi_reset(struct chip *chip);
void twi_follow_port(struct chip *chip);
void twi_step(struct chip *chip);

extern const struct io_register uart_registers[];
void uart_line_fell(struct chip *chip);
void uart_sample(struct chip *chip);
void uart_finish_sending(struct chip *chip);

extern const struct io_register adc_registers[];
void adc_start_on_sleep(struct chip *chip);
void adc_finish(struct chip *chip);

extern const struct io_register eeprom_registers[];
void eeprom_lock(struct chip *chip);
void eeprom_finish(struct chip *chip);

extern const struct io_register watchdog_registers[];
void watchdog_restart(struct chip *chip);
void watchdog_expire(struct chip *chip);

#endif
