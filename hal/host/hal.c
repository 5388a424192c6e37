/* hal.h on a virtual clock. host.h is the other side. */
#include "host.h"

#include "display.h"

#include <assert.h>
#include <string.h>

constexpr unsigned TICK_US = HAL_TICK_MS * 1000U;
constexpr unsigned SERIAL_BYTE_US = 87;
constexpr unsigned EEPROM_WRITE_US = 3400;
constexpr unsigned POLL_US = 4; /* so that a busy-wait comes to an end */
constexpr unsigned QUEUE_BYTES = 64;
constexpr uint64_t NEVER = UINT64_MAX;

constexpr int INTENSITY_REGISTER = 0xA;

enum event {
    EVENT_TICK,
    EVENT_BUTTONS,
    EVENT_RECEIVED,
    EVENT_SENT,
    EVENT_EEPROM_READY,
    EVENT_COUNT
};

struct host host;
struct host_eeprom host_eeprom;

static struct {
    uint64_t due_us[EVENT_COUNT];
    bool woken;
    uint8_t ticks;
    uint8_t down, presses, next_down;
    const uint8_t *input;
    uint8_t queue[QUEUE_BYTES];
    uint32_t written, taken;
} chip;

static void receive(uint8_t byte)
{
    if (chip.written - chip.taken == QUEUE_BYTES) {
        chip.written--;
        byte = HAL_SERIAL_LOST;
    }
    chip.queue[chip.written++ % QUEUE_BYTES] = byte;
}

static enum event next_event(void)
{
    enum event next = EVENT_TICK;
    for (enum event event = EVENT_BUTTONS; event < EVENT_COUNT; event++) {
        next = chip.due_us[event] < chip.due_us[next] ? event : next;
    }
    return next;
}

static void happen(enum event event)
{
    host.now_us = chip.due_us[event];
    chip.due_us[event] = NEVER;
    chip.woken = true;
    if (event == EVENT_TICK) {
        chip.ticks++;
        chip.due_us[event] = host.now_us + TICK_US;
    } else if (event == EVENT_BUTTONS) {
        chip.presses |= chip.next_down & (uint8_t)~chip.down;
        chip.down = chip.next_down;
    } else if (event == EVENT_RECEIVED) {
        receive(*chip.input++);
        chip.due_us[event] = --host.input_left > 0 ? host.now_us + SERIAL_BYTE_US : NEVER;
    }
}

static void run_until(uint64_t time_us)
{
    for (enum event event = next_event(); chip.due_us[event] <= time_us; event = next_event()) {
        happen(event);
    }
    host.now_us = time_us;
}

static bool is_pending(enum event event)
{
    return chip.due_us[event] != NEVER;
}

void host_power_up(uint8_t held_buttons)
{
    host_reset_firmware_ram();
    memset(&host, 0, offsetof(struct host, output));
    memset(host.registers, 0xA5, sizeof host.registers);
    memset(&chip, 0, sizeof chip);
    for (enum event event = EVENT_TICK; event < EVENT_COUNT; event++) {
        chip.due_us[event] = NEVER;
    }
    chip.down = held_buttons;
    host_eeprom.cut_at = 0;
}

void host_set_buttons(uint8_t down, uint32_t delay_us)
{
    assert(!is_pending(EVENT_BUTTONS));
    chip.next_down = down;
    chip.due_us[EVENT_BUTTONS] = host.now_us + delay_us;
}

void host_send(const void *bytes, size_t count)
{
    assert(host.input_left == 0);
    chip.input = bytes;
    host.input_left = count;
    chip.due_us[EVENT_RECEIVED] = count > 0 ? host.now_us + SERIAL_BYTE_US : NEVER;
}

void hal_init(void)
{
    display_init();
    chip.due_us[EVENT_TICK] = host.now_us + TICK_US;
}

uint8_t hal_ticks(void)
{
    return chip.ticks;
}

uint8_t hal_jitter(void)
{
    return (uint8_t)(host.now_us % TICK_US / 64);
}

uint8_t hal_buttons_take_presses(void)
{
    run_until(host.now_us + POLL_US);
    uint8_t taken = chip.presses;
    chip.presses = 0;
    return taken;
}

bool hal_buttons_pressed(void)
{
    run_until(host.now_us + POLL_US); /* so that a press can fall within a frame */
    return chip.presses != 0;
}

uint8_t hal_buttons_down(void)
{
    return chip.down;
}

void modules_connect(void)
{
}

void modules_write(uint8_t address, const uint8_t *values, int8_t step)
{
    assert(address < HOST_REGISTERS);
    if (address == INTENSITY_REGISTER && *values > host.brightest) {
        host.brightest = *values;
    }
    for (int sent = 0; sent < MODULES_MOST; sent++) {
        host.registers[MODULES_MOST - 1 - sent][address] = values[sent * step];
    }
}

int16_t hal_serial_read(void)
{
    return chip.taken == chip.written ? HAL_SERIAL_NONE : chip.queue[chip.taken++ % QUEUE_BYTES];
}

bool hal_serial_waiting(void)
{
    return chip.taken != chip.written;
}

bool hal_serial_write(uint8_t byte)
{
    if (is_pending(EVENT_SENT)) {
        return false;
    }
    chip.due_us[EVENT_SENT] = host.now_us + SERIAL_BYTE_US;
    if (host.output_length < HOST_OUTPUT_BYTES) {
        host.output[host.output_length++] = (char)byte;
    }
    return true;
}

bool hal_eeprom_busy(void)
{
    if (is_pending(EVENT_EEPROM_READY)) {
        run_until(host.now_us + POLL_US);
    }
    return is_pending(EVENT_EEPROM_READY);
}

static void await_eeprom(uint16_t address)
{
    assert(address < HOST_EEPROM_BYTES);
    if (is_pending(EVENT_EEPROM_READY)) {
        run_until(chip.due_us[EVENT_EEPROM_READY]);
    }
}

uint8_t hal_eeprom_read(uint16_t address)
{
    await_eeprom(address);
    return host_eeprom.bytes[address];
}

void hal_eeprom_update(uint16_t address, uint8_t value)
{
    if (hal_eeprom_read(address) == value) {
        return;
    }
    chip.due_us[EVENT_EEPROM_READY] = host.now_us + EEPROM_WRITE_US;
    if (host_eeprom.cut_at != 0 && host_eeprom.writes == host_eeprom.cut_at) {
        return;
    }
    bool is_cut = ++host_eeprom.writes == host_eeprom.cut_at;
    host_eeprom.bytes[address] = is_cut ? value ^ host_eeprom.spoiled_bits : value;
    host_eeprom.wear[address]++;
}

void hal_tone(uint8_t tone)
{
    host.tone = tone;
    host.tones_begun += tone != HAL_SILENCE;
}

void hal_idle(void)
{
    if (!chip.woken) {
        uint64_t next_us = chip.due_us[next_event()];
        bool is_cut_short = host.now_us < host.deadline_us && host.deadline_us < next_us;
        run_until(is_cut_short ? host.deadline_us : next_us);
    }
    chip.woken = false;
}

void hal_power_down(void)
{
    assert(!is_pending(EVENT_EEPROM_READY) && !is_pending(EVENT_SENT));
    assert(host.tone == HAL_SILENCE);
    if (chip.woken || host.now_us >= host.deadline_us) {
        chip.woken = false;
        return;
    }
    uint64_t began_us = host.now_us;
    uint64_t tick_us = chip.due_us[EVENT_TICK];
    chip.due_us[EVENT_TICK] = NEVER;
    hal_idle();
    host.powered_down_us += host.now_us - began_us;
    chip.due_us[EVENT_TICK] = tick_us + (host.now_us - began_us);
    if (chip.written != chip.taken) {
        chip.queue[chip.taken % QUEUE_BYTES] = HAL_SERIAL_LOST;
    }
}
