/* The display's model and the buzzer, on the chip's pins. */
#include "sim/toy/parts.h"

#include <string.h>

constexpr int LOWEST_TONE_HZ = 20;

void outputs_power_up(struct toy *toy)
{
    memset(toy->parts.display_state, 0, sizeof toy->parts.display_state);
    if (toy->display->power_up != nullptr) {
        toy->display->power_up(toy);
    }
}

void outputs_note_reset(void *board)
{
    struct toy *toy = board;
    i2c_note_reset(toy);
    if (toy->display->chip_was_reset != nullptr) {
        toy->display->chip_was_reset(toy);
    }
}

void outputs_take_spi(void *board, uint8_t byte, uint32_t cycles_per_bit)
{
    struct toy *toy = board;
    if (toy->display->take_spi != nullptr) {
        toy->display->take_spi(toy, byte, cycles_per_bit);
    }
}

uint64_t outputs_advance(struct toy *toy)
{
    return toy->display->advance != nullptr ? toy->display->advance(toy) : CHIP_NEVER;
}

void socket_latched(struct toy *toy)
{
    NOTIFY(toy, latched, toy);
    NOTIFY(toy, leds_changed, toy);
    chip_yield(toy->chip);
}

void outputs_follow_pins(void *board)
{
    struct toy *toy = board;
    struct parts *parts = &toy->parts;
    if (toy->display->follow_pins != nullptr) {
        toy->display->follow_pins(toy);
    }
    bool driven = chip_pin_is_output(toy->chip, toy->board->buzzer) &&
                  chip_pin(toy->chip, toy->board->buzzer) == CHIP_HIGH;
    if (driven != parts->wires[TOY_WIRE_BUZZER]) {
        parts->buzzer_edges++;
        parts->buzzer_half_period = toy_now(toy) - parts->buzzer_edge_at;
        parts->buzzer_edge_at = toy_now(toy);
        socket_set_wire(toy, TOY_WIRE_BUZZER, driven, 0);
    }
}

uint32_t toy_buzzer_hz(const struct toy *toy)
{
    uint64_t period = 2 * toy->parts.buzzer_half_period;
    bool sounding = toy_now(toy) - toy->parts.buzzer_edge_at < period &&
                    period <= toy->board->clock_hz / LOWEST_TONE_HZ;
    return sounding ? (uint32_t)((toy->board->clock_hz + period / 2) / period) : 0;
}

uint64_t toy_buzzer_edges(const struct toy *toy)
{
    return toy->parts.buzzer_edges;
}

const struct display_model *toy_display_model(const struct toy *toy)
{
    return toy->display;
}

void *toy_display_state(const struct toy *toy)
{
    return toy->display_state;
}

struct display_layout toy_display_layout(const struct toy *toy)
{
    return toy->parts.display_layout;
}

void toy_plug_display(struct toy *toy, struct display_layout layout)
{
    toy->parts.display_layout = layout;
    NOTIFY(toy, leds_changed, toy);
}

int toy_width(const struct toy *toy)
{
    return toy->display->size(toy->parts.display_layout).width;
}

int toy_height(const struct toy *toy)
{
    return toy->display->size(toy->parts.display_layout).height;
}

struct colour toy_pixel(const struct toy *toy, int x, int y)
{
    return chip_mode(toy->chip) == CHIP_OFF ? (struct colour){} : toy->display->pixel(toy, x, y);
}

bool toy_led(const struct toy *toy, int x, int y)
{
    return colour_is_lit(toy_pixel(toy, x, y));
}

char *toy_picture(const struct toy *toy)
{
    struct extent size = toy->display->size(toy->parts.display_layout);
    GString *picture = g_string_new(nullptr);
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            g_string_append_c(picture, toy_led(toy, x, y) ? '#' : '.');
        }
        g_string_append_c(picture, '\n');
    }
    return g_string_free(picture, FALSE);
}
