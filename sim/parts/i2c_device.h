/* The bus interface of a device on I2C. It watches the two lines, holds them to the timing of the
 * 400 kHz mode, and turns their edges into bytes. It is plain data, to go in a part's state. */
#ifndef SIM_PARTS_I2C_DEVICE_H
#define SIM_PARTS_I2C_DEVICE_H

#include "sim/chip/chip.h"

struct toy;

enum i2c_health {
    I2C_WORKING,
    I2C_MISSING, /* and without power */
    I2C_HOLDING_SDA,
    I2C_HOLDING_SCL
};

enum i2c_role {
    I2C_IGNORING,
    I2C_AWAITING_ADDRESS,
    I2C_RECEIVING,
    I2C_SENDING
};

struct i2c_device {
    enum i2c_role role;
    struct i2c_lines seen;
    bool holds_sda;
    uint8_t shift, clocks;
    uint32_t bytes;                           /* of this transfer, after the address */
    uint64_t scl_rose, scl_fell, sda_changed; /* in cycles; 0 where nothing is known */
};

/* What a kind of part does with its transfers. `index` counts the bytes after the address. */
struct i2c_part {
    struct i2c_device *(*device)(const struct toy *toy);
    uint8_t (*address)(const struct toy *toy);
    void (*power_up)(struct toy *toy);
    void (*receive)(struct toy *toy, uint32_t index, uint8_t byte);
    uint8_t (*send)(struct toy *toy, uint32_t index);
    void (*ended)(struct toy *toy); /* a transfer that brought bytes; may be nullptr */
};

/* Shows the part the lines, of which one changed at that cycle. It is 0 for an edge that is not the
 * firmware's doing, whose timing is not judged. */
void i2c_device_watch(struct toy *toy, const struct i2c_part *part, struct i2c_lines lines,
                      uint64_t cycle);

#endif
