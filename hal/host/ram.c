/* Does for the firmware's variables what the chip's start-up code does, so that one process can
 * power the toy up any number of times. */
#include "host.h"

#include <assert.h>

constexpr int MOST_BYTES = 0x10000;

/* From ram.ld. Volatile, or the loop below could become a call of the sanitizer's memcpy. */
extern volatile uint8_t firmware_ram_start[], firmware_ram_end[];

/* The sanitizer's red zones lie between the variables. */
[[gnu::no_sanitize("address", "undefined")]]
void host_reset_firmware_ram(void)
{
    static uint8_t initial[MOST_BYTES];
    static bool is_known;
    size_t bytes = (uintptr_t)firmware_ram_end - (uintptr_t)firmware_ram_start;
    assert(bytes > 0 && bytes <= sizeof initial);
    for (size_t index = 0; index < bytes; index++) {
        if (!is_known) {
            initial[index] = firmware_ram_start[index];
        }
        firmware_ram_start[index] = initial[index];
    }
    is_known = true;
}
