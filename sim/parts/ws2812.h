/* A panel of WS2812B LEDs, written from the datasheet. It knows only the level of DIN over time. */
#ifndef SIM_PARTS_WS2812_H
#define SIM_PARTS_WS2812_H

#include "sim/parts/display.h"

constexpr int WS2812_MOST_LEDS = 256;
constexpr int WS2812_WIRINGS = 8;

/* What a USB port gives. */
constexpr int WS2812_SUPPLY_MA = 500;

/* The choices of a layout. */
enum ws2812_option {
    WS2812_SHAPE,
    /* Bit 0 puts the first LED on the right and bit 1 at the bottom. With bit 2 the LEDs run in
     * columns. */
    WS2812_WIRING,
    WS2812_SERPENTINE /* every second row or column runs backwards */
};

enum ws2812_shape {
    WS2812_8X8,
    WS2812_16X16,
    WS2812_32X8,
    WS2812_SHAPES
};

/* Duty cycles, of 255. */
struct ws2812_levels {
    uint8_t green, red, blue;
};

extern const struct display_model ws2812_model;

struct colour ws2812_look(struct ws2812_levels levels);

/* The rest are for a toy that has this display. LEDs are counted from DIN. */
struct ws2812_levels ws2812_led(const struct toy *toy, int index);

/* How many LEDs the last frame reached, fitted or not. */
int ws2812_frame_length(const struct toy *toy);

/* The longest that DIN has been low within a frame. */
uint32_t ws2812_longest_gap_ns(const struct toy *toy);

/* Calculated, for the panel and the board. */
int ws2812_milliamps(const struct toy *toy);

#endif
