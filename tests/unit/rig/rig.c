#include "tests/unit/rig/rig.h"

#include "app/app.h"
#include "storage/store.h"

#include <glib.h>
#include <stdarg.h>
#include <string.h>

constexpr int TAP_MS = 40;
constexpr int HOLD_MS = 700;
constexpr int QUIET_MS = 50; /* long enough for the echo to begin */

void rig_assemble(void)
{
    rig_flash_usual_levels();
    host_eeprom = (struct host_eeprom){};
    memset(host_eeprom.bytes, 0xFF, sizeof host_eeprom.bytes);
    rig_display = (struct rig_display){8, 8, 0, false};
    host_power_up(0);
}

void rig_new_toy(void)
{
    rig_assemble();
    rig_power_up(0);
}

const char *rig_power_up(uint8_t held_buttons)
{
    host_power_up(held_buttons);
    app_init();
    return rig_output();
}

void rig_store(uint16_t address, const void *payload, uint8_t bytes)
{
    memcpy(store_payload, payload, bytes);
    store_write(address, bytes);
}

void rig_wait_ms(uint32_t ms)
{
    host.deadline_us = host.now_us + (uint64_t)ms * 1000;
    while (host.now_us < host.deadline_us) {
        app_run_once();
    }
}

void rig_hold(uint8_t buttons, uint32_t ms)
{
    host_set_buttons(buttons, 1);
    rig_wait_ms(ms);
    host_set_buttons(0, 1);
    rig_wait_ms(HAL_TICK_MS);
}

void rig_press(const char *keys)
{
    static const char letters[] = "NESWAB";
    static const uint8_t buttons[] = {HAL_UP, HAL_RIGHT, HAL_DOWN, HAL_LEFT, HAL_A, HAL_B};
    for (; *keys != '\0'; keys++) {
        const char *letter = strchr(letters, *keys);
        if (letter != nullptr) {
            rig_hold(buttons[letter - letters], TAP_MS);
        } else if (*keys == 'H') {
            rig_hold(HAL_A, HOLD_MS);
        } else {
            g_assert(*keys == ' ');
        }
    }
}

const char *rig_output(void)
{
    static char text[HOST_OUTPUT_BYTES + 1];
    bool was_busy = true;
    while (was_busy) {
        size_t length = host.output_length;
        was_busy = host.input_left > 0;
        rig_wait_ms(QUIET_MS);
        was_busy |= host.output_length != length;
    }
    char *end = text;
    for (size_t index = 0; index < host.output_length; index++) {
        if (host.output[index] == '\n') {
            g_assert(end > text && end[-1] == '\r');
            end--;
        }
        *end++ = host.output[index];
    }
    *end = '\0';
    host.output_length = 0;
    return text;
}

const char *rig_send_bytes(const void *bytes, size_t count)
{
    host_send(bytes, count);
    return rig_output();
}

const char *rig_send(const char *text)
{
    return rig_send_bytes(text, strlen(text));
}

const char *rig_command(const char *format, ...)
{
    g_autoptr(GString) line = g_string_new(nullptr);
    va_list arguments;
    va_start(arguments, format);
    g_string_vprintf(line, format, arguments);
    va_end(arguments);
    return rig_send(g_string_append_c(line, '\n')->str);
}
