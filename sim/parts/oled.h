/* A 128x64 OLED module on I2C, with an SSD1306 or an SH1106, written from their datasheets. */
#ifndef SIM_PARTS_OLED_H
#define SIM_PARTS_OLED_H

#include "sim/parts/display.h"
#include "sim/parts/i2c_device.h"

constexpr int OLED_WIDTH = 128;
constexpr int OLED_HEIGHT = 64;
constexpr int OLED_PAGES = OLED_HEIGHT / 8;
constexpr int OLED_RAM_COLUMNS = 132; /* of the SH1106, whose glass shows the middle ones */

/* The model's options. */
enum oled_option {
    OLED_IS_SH1106,
    OLED_AT_3D
};

enum oled_addressing {
    OLED_HORIZONTAL,
    OLED_VERTICAL,
    OLED_BY_PAGE
};

struct oled_range {
    uint8_t at, first, last;
};

struct oled {
    struct i2c_device device;
    uint8_t ram[OLED_PAGES][OLED_RAM_COLUMNS]; /* by segment; may be written, as by noise */
    uint32_t pixel_bytes;                      /* taken since power-up */

    bool awaits_control, control_continues, takes_pixels;
    uint8_t command[3], command_length; /* one that still lacks arguments */

    enum oled_addressing addressing;
    struct oled_range column, page;
    bool pump_on;   /* the SSD1306's */
    bool dc_dc_off; /* the SH1106's */
    bool on, all_lit, inverted, columns_remapped, rows_remapped;
    uint8_t contrast, start_line, offset, last_row, com_pins;
};

extern const struct display_model oled_model;
extern const struct i2c_part oled_part;

struct oled *oled_of(const struct toy *toy);

/* oled_commands.c: takes the next byte of a command. */
void oled_take_command(struct toy *toy, uint8_t byte);

bool oled_is_sh1106(const struct toy *toy);
bool oled_has_high_voltage(const struct toy *toy);

#endif
