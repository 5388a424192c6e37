#include "sim/parts/max7219.h"

constexpr int FULL_BRIGHTNESS = 16;

void max7219_shift(struct max7219_chain *chain, uint8_t byte)
{
    for (int i = 0; i < MAX7219_MAX_MODULES; i++) {
        uint16_t *shift = &chain->chips[i].shift;
        uint8_t passed_on = (uint8_t)(*shift >> 8);
        *shift = (uint16_t)(*shift << 8 | byte);
        byte = passed_on;
    }
}

void max7219_latch(struct max7219_chain *chain)
{
    for (int i = 0; i < MAX7219_MAX_MODULES; i++) {
        struct max7219 *chip = &chain->chips[i];
        int address = chip->shift >> 8 & 0x0F;
        if (address != MAX7219_NO_OP) {
            chip->registers[address] = (uint8_t)chip->shift;
        }
    }
}

struct extent max7219_size(struct display_layout layout)
{
    int shape = layout.choices[MAX7219_SHAPE];
    return shape == MAX7219_SQUARE ? (struct extent){2 * MAX7219_SIDE, 2 * MAX7219_SIDE}
                                   : (struct extent){(shape + 1) * MAX7219_SIDE, MAX7219_SIDE};
}

static uint8_t segments(const uint8_t *registers, int digit)
{
    /* Code B: 0 to 9, a dash, E, H, L, P and a blank. */
    static const uint8_t font[] = {0x7E, 0x30, 0x6D, 0x79, 0x33, 0x5B, 0x5F, 0x70,
                                   0x7F, 0x7B, 0x01, 0x4F, 0x37, 0x0E, 0x67, 0x00};
    if ((registers[MAX7219_SHUTDOWN] & 1) == 0 || digit > (registers[MAX7219_SCAN_LIMIT] & 7)) {
        return 0;
    }
    uint8_t data = registers[MAX7219_DIGIT_0 + digit];
    bool decoded = (registers[MAX7219_DECODE] >> digit & 1) != 0;
    return decoded ? (data & 0x80) | font[data & 0x0F] : data;
}

uint8_t max7219_brightness(const struct max7219_chain *chain, struct display_layout layout, int x,
                           int y)
{
    struct extent size = max7219_size(layout);
    int columns = size.width / MAX7219_SIDE;
    int last = columns * size.height / MAX7219_SIDE - 1;
    int place = y / MAX7219_SIDE * columns + x / MAX7219_SIDE;
    const uint8_t *registers =
        chain->chips[layout.choices[MAX7219_REVERSED] ? place : last - place].registers;
    if ((registers[MAX7219_TEST] & 1) != 0) {
        return FULL_BRIGHTNESS;
    }
    uint8_t wiring = layout.choices[MAX7219_WIRING];
    bool swapped = (wiring & 4) != 0;
    int across = (swapped ? y : x) % MAX7219_SIDE;
    int down = (swapped ? x : y) % MAX7219_SIDE;
    int bit = (wiring & 1) != 0 ? across : 7 - across;
    int digit = (wiring & 2) != 0 ? 7 - down : down;
    bool lit = (segments(registers, digit) >> bit & 1) != 0;
    return lit ? (uint8_t)((registers[MAX7219_INTENSITY] & 0x0F) + 1) : 0;
}
