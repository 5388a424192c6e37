#include "sim/parts/i2c_device.h"

#include "sim/parts/socket.h"

/* The least times of fast mode, in ns. It asks for 1,300 of a low clock, but the AVR's is low for
 * half of its period, and real lines take more than the missing 50 to rise. */
enum {
    CLOCK_PERIOD_NS = 2500,
    CLOCK_LOW_NS = 1250,
    CLOCK_HIGH_NS = 600,
    DATA_SET_UP_NS = 100,
    CONDITION_NS = 600, /* between the edges of SCL and a start or a stop */
    BUS_FREE_NS = 1300
};

constexpr int ACKNOWLEDGE_CLOCK = 9;

static void require(struct toy *toy, const char *what, uint64_t since, uint64_t now,
                    unsigned least_ns)
{
    uint64_t cycles = now - since;
    uint32_t mhz = toy_board(toy)->clock_hz / 1000000;
    if (since != 0 && cycles * 1000 < (uint64_t)least_ns * mhz) {
        socket_fault(toy, "I2C: %s lasted %u ns, and needs %u", what,
                     (unsigned)(cycles * 1000 / mhz), least_ns);
    }
}

static void check_timing(struct toy *toy, struct i2c_device *device, struct i2c_lines lines,
                         uint64_t now)
{
    if (lines.scl == device->seen.scl) {
        if (lines.scl) {
            require(toy, "the set-up of a start or stop", device->scl_rose, now, CONDITION_NS);
            require(toy, "the rest between transfers", device->sda_changed, now, BUS_FREE_NS);
        }
        device->sda_changed = now;
    } else if (lines.scl) {
        require(toy, "a period of the clock", device->scl_rose, now, CLOCK_PERIOD_NS);
        require(toy, "a low clock", device->scl_fell, now, CLOCK_LOW_NS);
        require(toy, "the set-up of a bit", device->sda_changed, now, DATA_SET_UP_NS);
        device->scl_rose = now;
    } else {
        require(toy, "a high clock", device->scl_rose, now, CLOCK_HIGH_NS);
        require(toy, "a start", device->sda_changed, now, CONDITION_NS);
        device->scl_fell = now;
    }
}

static void take_byte(struct toy *toy, const struct i2c_part *part, struct i2c_device *device)
{
    if (device->role == I2C_RECEIVING) {
        part->receive(toy, device->bytes++, device->shift);
    } else if (device->shift >> 1 != part->address(toy)) {
        device->role = I2C_IGNORING;
    }
    device->holds_sda = device->role != I2C_IGNORING;
}

/* `shift` has taken in the acknowledgement too: below the address's read bit, or the byte sent. */
static void end_byte(struct toy *toy, const struct i2c_part *part, struct i2c_device *device)
{
    device->clocks = 0;
    if (device->role == I2C_AWAITING_ADDRESS) {
        device->role = (device->shift & 2) != 0 ? I2C_SENDING : I2C_RECEIVING;
    } else if (device->role == I2C_SENDING && (device->shift & 1) != 0) {
        device->role = I2C_IGNORING;
    }
    if (device->role == I2C_SENDING) {
        device->shift = part->send(toy, device->bytes++);
    }
}

static void follow_falling_clock(struct toy *toy, const struct i2c_part *part,
                                 struct i2c_device *device)
{
    device->holds_sda = false;
    if (device->clocks == ACKNOWLEDGE_CLOCK) {
        end_byte(toy, part, device);
    }
    bool byte_is_whole = device->clocks == ACKNOWLEDGE_CLOCK - 1;
    if (device->role == I2C_SENDING) {
        device->holds_sda = !byte_is_whole && (device->shift & 0x80) == 0;
    } else if (byte_is_whole) {
        take_byte(toy, part, device);
    }
}

void i2c_device_watch(struct toy *toy, const struct i2c_part *part, struct i2c_lines lines,
                      uint64_t cycle)
{
    struct i2c_device *device = part->device(toy);
    bool clock_moved = lines.scl != device->seen.scl;
    if (cycle != 0) {
        check_timing(toy, device, lines, cycle);
    } else {
        device->scl_rose = device->scl_fell = device->sda_changed = 0;
    }
    device->seen = lines;
    if (!clock_moved && lines.scl) {
        if (device->bytes > 0 && part->ended != nullptr) {
            part->ended(toy);
        }
        device->role = lines.sda ? I2C_IGNORING : I2C_AWAITING_ADDRESS;
        device->bytes = device->clocks = 0;
    } else if (clock_moved && device->role != I2C_IGNORING) {
        if (lines.scl) {
            device->shift = (uint8_t)(device->shift << 1 | lines.sda);
            device->clocks++;
        } else {
            follow_falling_clock(toy, part, device);
        }
    }
}
