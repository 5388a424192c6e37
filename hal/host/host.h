/* The unit tests' side of the host HAL: the world outside the chip, on a virtual clock.
 *
 * Code takes no time here. The clock moves while the firmware sleeps, polls or waits, and the
 * serial line and the EEPROM are as slow as the real ones. */
#ifndef HOST_H
#define HOST_H

#include "displays/max7219/modules.h"
#include "hal.h"

#include <stddef.h>

constexpr int HOST_OUTPUT_BYTES = 0x20000;
constexpr int HOST_EEPROM_BYTES = 4096; /* the most that any board has */
constexpr int HOST_REGISTERS = 16;

/* What outlasts the power. Tests may read and change all of it. */
struct host_eeprom {
    uint8_t bytes[HOST_EEPROM_BYTES];
    uint32_t wear[HOST_EEPROM_BYTES]; /* writes to each byte */
    uint32_t writes;
    /* If not 0, the power fails when `writes` reaches this: that byte gets `spoiled_bits` flipped,
     * and later writes are lost until the next host_power_up. */
    uint32_t cut_at;
    uint8_t spoiled_bits;
};

/* For reading, except where a comment says otherwise. */
struct host {
    uint64_t now_us;
    uint64_t deadline_us;     /* set this: no sleep goes on past it */
    uint64_t powered_down_us; /* in all */
    uint8_t brightest;        /* the highest intensity that was sent */
    uint8_t tone;
    uint32_t tones_begun;
    uint8_t registers[MODULES_MOST][HOST_REGISTERS]; /* module 0 is at DIN; may be spoiled */
    size_t input_left;                               /* bytes still on the wire */
    size_t output_length;                            /* may be set back to 0 */
    char output[HOST_OUTPUT_BYTES];                  /* what does not fit is dropped */
};

extern struct host host;
extern struct host_eeprom host_eeprom;

/* Starts afresh with these buttons held: the firmware's variables have their initial values, the
 * display's registers hold junk, and only the EEPROM is as it was. */
void host_power_up(uint8_t held_buttons);

/* Sets which buttons are down, after debouncing, `delay_us` from now. One change can be pending. */
void host_set_buttons(uint8_t down, uint32_t delay_us);

/* Sends at line rate. The bytes must stay valid until `input_left` is 0, as it must be now. */
void host_send(const void *bytes, size_t count);

/* ram.c, for host_power_up. */
void host_reset_firmware_ram(void);

#endif
