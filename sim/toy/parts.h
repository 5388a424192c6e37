/* What the files of sim/toy/ share. */
#ifndef SIM_TOY_PARTS_H
#define SIM_TOY_PARTS_H

#include "sim/parts/oled.h"
#include "sim/parts/socket.h"

struct contact {
    bool pressed;
    uint64_t settles, next_bounce;
};

struct line {
    uint32_t baud;
    uint16_t frame; /* start bit, data and stop bit, the first in the lowest place */
    uint8_t bits_sent;
    uint32_t bytes_taken; /* from the front of `unsent` */
    uint64_t frame_start, next_bit;
    uint64_t last_activity;
};

struct i2c_bus {
    struct i2c_lines chip;
    enum i2c_health health[TOY_I2C_PARTS];
};

/* Plain data, so that a snapshot is a copy. */
struct parts {
    struct display_layout display_layout;
    uint64_t display_state[DISPLAY_STATE_BYTES / sizeof(uint64_t)];
    bool wires[TOY_WIRE_COUNT];
    uint64_t buzzer_edges, buzzer_edge_at, buzzer_half_period;
    struct contact contacts[BOARD_BUTTON_COUNT];
    uint32_t chatter_ms;
    struct mpu6050_pose pose;
    struct mpu6050 sensor;
    struct i2c_bus i2c;
    struct line line;
    uint32_t eeprom_writes, fatal_write;
    bool power_failing;
    uint16_t untouched_ram; /* before the last power cut */
    uint64_t asked_at;      /* when toy_step_until last ended */
    char fault[200];
};

struct question {
    toy_condition *condition;
    void *data;
};

struct toy {
    const struct board *board;
    struct chip *chip;
    const struct display_model *display;
    void *display_state; /* in `parts` */
    bool tilts;
    struct mpu6050 *sensor; /* likewise */
    GByteArray *image;
    GPtrArray *symbols;
    GSList *observers;
    uint32_t *eeprom_wear;
    struct question brake, step;
    bool stopped; /* by one of those two */
    const volatile sig_atomic_t *cancel;

    struct parts parts;
    GByteArray *unsent;
    GString *output;
};

#define NOTIFY(toy, event, ...)                                                                    \
    do {                                                                                           \
        for (const GSList *item = (toy)->observers; item != nullptr; item = item->next) {          \
            const struct toy_observer *observer = item->data;                                      \
            if (observer->event != nullptr) {                                                      \
                observer->event(observer->data, __VA_ARGS__);                                      \
            }                                                                                      \
        }                                                                                          \
    } while (0)

/* toy.c */
void parts_fault(void *board, const char *how);

/* outputs.c */
void outputs_power_up(struct toy *toy);
void outputs_note_reset(void *board);
void outputs_follow_pins(void *board);
void outputs_take_spi(void *board, uint8_t byte, uint32_t cycles_per_bit);

/* i2c.c */
void i2c_power_up(struct toy *toy);
void i2c_note_reset(struct toy *toy);
struct i2c_lines i2c_take_lines(void *board, struct i2c_lines lines, uint32_t cycles_ago);

/* These do what is due, and return the cycle at which more will be. */
uint64_t controls_advance(struct toy *toy);
uint64_t outputs_advance(struct toy *toy);
uint64_t serial_advance(struct toy *toy);

void controls_connect(struct toy *toy);
void serial_connect(struct toy *toy);
void serial_take(void *board, uint8_t byte, uint32_t cycles_per_bit);

#endif
