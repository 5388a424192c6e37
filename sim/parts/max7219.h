/* A chain of MAX7219 modules, written from the datasheet. */
#ifndef SIM_PARTS_MAX7219_H
#define SIM_PARTS_MAX7219_H

#include "sim/parts/display.h"

constexpr int MAX7219_MAX_MODULES = 4;
constexpr int MAX7219_SIDE = 8;
constexpr int MAX7219_WIRINGS = 8;

enum max7219_register {
    MAX7219_NO_OP = 0x0,
    MAX7219_DIGIT_0 = 0x1,
    MAX7219_DECODE = 0x9,
    MAX7219_INTENSITY = 0xA,
    MAX7219_SCAN_LIMIT = 0xB,
    MAX7219_SHUTDOWN = 0xC, /* 0 is dark */
    MAX7219_TEST = 0xF,
    MAX7219_REGISTERS
};

/* The choices of a layout. The modules are in reading order, and DIN enters at the last. */
enum max7219_option {
    MAX7219_SHAPE,
    /* 0 is FC-16: register y+1, bit 7-x. Bit 2 swaps x and y first, bit 0 mirrors the bit, and
     * bit 1 mirrors the register. */
    MAX7219_WIRING,
    MAX7219_REVERSED /* DIN enters at the first module */
};

enum max7219_shape {
    MAX7219_ONE,
    MAX7219_TWO,
    MAX7219_THREE,
    MAX7219_FOUR,
    MAX7219_SQUARE, /* four, two by two */
    MAX7219_SHAPES
};

struct max7219 {
    uint16_t shift; /* after a latch, the word that was latched */
    uint8_t registers[MAX7219_REGISTERS];
};

struct max7219_chain {
    struct max7219 chips[MAX7219_MAX_MODULES]; /* from DIN onwards; some may not be fitted */
};

void max7219_shift(struct max7219_chain *chain, uint8_t byte);

/* The rising edge of LOAD. */
void max7219_latch(struct max7219_chain *chain);

struct extent max7219_size(struct display_layout layout);

/* 0 for a dark LED, or else 1 to 16. The LED must exist. */
uint8_t max7219_brightness(const struct max7219_chain *chain, struct display_layout layout, int x,
                           int y);

extern const struct display_model max7219_model;

/* Of a toy that has this display. Its registers may be written, to play the part of noise. */
struct max7219_chain *max7219_of(const struct toy *toy);

#endif
