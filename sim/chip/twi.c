/* The TWI as the only master of an I2C bus. It moves SDA and SCL edge by edge, and waits for as
 * long as another device holds the clock low. */
#include "sim/chip/model.h"

/* TWSR after each operation. An acknowledgement that is missing adds NOT_ACKNOWLEDGED. */
enum status {
    STARTED = 0x08,
    RESTARTED = 0x10,
    WRITE_ADDRESSED = 0x18,
    SENT = 0x28,
    ARBITRATION_LOST = 0x38,
    READ_ADDRESSED = 0x40,
    RECEIVED = 0x50,
    NO_STATUS = 0xF8,
    NOT_ACKNOWLEDGED = 0x08
};

constexpr int BITS_WITH_ACKNOWLEDGE = 9;

static uint32_t cycles_per_bit(const struct chip *chip)
{
    return 16 + (2U * chip->data[TWBR] << 2 * (chip->data[TWSR] & TWPS));
}

static void go_on(struct chip *chip, enum twi_phase phase, uint32_t quarters)
{
    struct twi *twi = &chip->state.twi;
    twi->phase = phase;
    twi->quarters += quarters;
    event_schedule(chip, EVENT_TWI, twi->began + (twi->quarters * cycles_per_bit(chip) + 3) / 4);
}

static struct i2c_lines drive(struct chip *chip, bool sda, bool scl)
{
    uint64_t at = MIN(chip->state.due[EVENT_TWI], chip_now(chip));
    chip->state.twi.released = (struct i2c_lines){sda, scl};
    return chip->wires.i2c_driven(chip->wires.board, chip->state.twi.released,
                                  (uint32_t)(chip_now(chip) - at));
}

/* While the TWI is off, the two pins are those of their port. */
void twi_follow_port(struct chip *chip)
{
    if ((chip->data[TWCR] & TWEN) == 0) {
        drive(chip, chip_pin(chip, chip->variant->sda) != CHIP_LOW,
              chip_pin(chip, chip->variant->scl) != CHIP_LOW);
    }
}

bool chip_twi_uses(const struct chip *chip, struct pin sda, struct pin scl)
{
    return same_pin(sda, chip->variant->sda) && same_pin(scl, chip->variant->scl);
}

bool chip_twi_is_on(const struct chip *chip)
{
    return (chip->data[TWCR] & TWEN) != 0;
}

static void set_status(struct chip *chip, unsigned status)
{
    chip->data[TWSR] = (uint8_t)(status | (chip->data[TWSR] & TWPS));
}

static void finish(struct chip *chip, unsigned status)
{
    event_schedule(chip, EVENT_TWI, CHIP_NEVER);
    set_status(chip, status);
    chip->data[TWCR] |= TWINT;
}

static void finish_byte(struct chip *chip)
{
    struct twi *twi = &chip->state.twi;
    unsigned status = twi->operation == TWI_RECEIVE ? RECEIVED : SENT;
    chip->data[TWDR] = (uint8_t)(twi->bits_in >> 1);
    if (twi->operation == TWI_ADDRESS) {
        twi->reading = (chip->data[TWDR] & 1) != 0;
        status = twi->reading ? READ_ADDRESSED : WRITE_ADDRESSED;
    }
    finish(chip, status + ((twi->bits_in & 1) != 0 ? NOT_ACKNOWLEDGED : 0));
}

static void raise_clock(struct chip *chip)
{
    struct twi *twi = &chip->state.twi;
    struct i2c_lines bus = drive(chip, twi->released.sda, true);
    bool overruled = twi->released.sda && !bus.sda;
    bool is_own_bit = (twi->operation == TWI_RECEIVE) == (twi->bits_left == 1);
    if (!bus.scl || (overruled && twi->operation == TWI_START)) {
        go_on(chip, TWI_RAISE_CLOCK, 2);
    } else if (overruled && is_own_bit) {
        twi->is_master = false;
        finish(chip, ARBITRATION_LOST);
    } else {
        twi->bits_in = (uint16_t)(twi->bits_in << 1 | bus.sda);
        go_on(chip, twi->operation >= TWI_START ? TWI_SIGNAL : TWI_LOWER_CLOCK, 2);
    }
}

/* A start or a stop: SDA changes while SCL is high. */
static void signal_condition(struct chip *chip)
{
    struct twi *twi = &chip->state.twi;
    drive(chip, twi->operation == TWI_STOP, true);
    if (twi->operation == TWI_START) {
        go_on(chip, TWI_LOWER_CLOCK, 2);
    } else {
        twi->is_master = false;
        chip->data[TWCR] &= (uint8_t)~TWSTO;
        event_schedule(chip, EVENT_TWI, CHIP_NEVER);
    }
}

static void lower_clock(struct chip *chip)
{
    struct twi *twi = &chip->state.twi;
    drive(chip, twi->released.sda, false);
    if (twi->operation == TWI_START) {
        finish(chip, twi->is_master ? RESTARTED : STARTED);
        twi->is_master = true;
    } else if (--twi->bits_left > 0) {
        go_on(chip, TWI_SET_DATA, 1);
    } else {
        finish_byte(chip);
    }
}

void twi_step(struct chip *chip)
{
    struct twi *twi = &chip->state.twi;
    switch (twi->phase) {
    case TWI_SET_DATA:
        drive(chip, (twi->bits_out >> (twi->bits_left - 1) & 1) != 0, twi->released.scl);
        go_on(chip, TWI_RAISE_CLOCK, 1);
        break;
    case TWI_RAISE_CLOCK:
        raise_clock(chip);
        break;
    case TWI_SIGNAL:
        signal_condition(chip);
        break;
    case TWI_LOWER_CLOCK:
        lower_clock(chip);
        break;
    }
}

static void begin(struct chip *chip, enum twi_operation operation, unsigned bits_out)
{
    struct twi *twi = &chip->state.twi;
    twi->operation = operation;
    twi->bits_out = (uint16_t)bits_out;
    twi->bits_left = operation >= TWI_START ? 1 : BITS_WITH_ACKNOWLEDGE;
    twi->began = chip_now(chip);
    twi->quarters = 0;
    go_on(chip, TWI_SET_DATA, 1);
}

static void begin_as_told(struct chip *chip, uint8_t control)
{
    struct twi *twi = &chip->state.twi;
    if ((control & TWSTA) != 0) {
        begin(chip, TWI_START, 1);
    } else if (!twi->is_master) {
        chip->data[TWCR] &= (uint8_t)~TWSTO; /* no stop is sent on a bus that is not ours */
    } else if ((control & TWSTO) != 0) {
        begin(chip, TWI_STOP, 0);
    } else if (twi->operation != TWI_START && twi->reading) {
        begin(chip, TWI_RECEIVE, 0x1FEU | ((control & TWEA) == 0));
    } else {
        begin(chip, twi->operation == TWI_START ? TWI_ADDRESS : TWI_SEND,
              (unsigned)chip->data[TWDR] << 1 | 1);
    }
}

static void write_control(struct chip *chip, uint16_t address, uint8_t value)
{
    chip->data[address] = (uint8_t)((value & ~TWINT) | (chip->data[address] & TWINT & ~value));
    if ((chip->data[address] & TWINT) == 0) {
        set_status(chip, NO_STATUS);
    }
    if ((value & TWEN) == 0) {
        event_schedule(chip, EVENT_TWI, CHIP_NEVER);
        chip->state.twi.is_master = false;
        twi_follow_port(chip);
    } else if ((value & (TWSTA | TWSTO)) == (TWSTA | TWSTO)) {
        chip_fault(chip, "the TWI's stop and start in one is not modelled");
    } else if (event_pending(chip, EVENT_TWI)) {
        chip_fault(chip, "TWCR was written while the TWI was busy");
    } else if ((value & TWINT) != 0) {
        begin_as_told(chip, value);
    }
}

static void write_status(struct chip *chip, uint16_t address, uint8_t value)
{
    chip->data[address] = (uint8_t)((chip->data[address] & ~TWPS) | (value & TWPS));
}

static void write_data(struct chip *chip, uint16_t address, uint8_t value)
{
    if ((chip->data[TWCR] & TWINT) == 0) {
        chip_fault(chip, "TWDR was written while TWINT was clear");
    } else {
        chip->data[address] = value;
    }
}

void twi_reset(struct chip *chip)
{
    chip->state.twi = (struct twi){};
    set_status(chip, NO_STATUS);
}

const struct io_register twi_registers[] = {
    {TWBR, PRTWI, nullptr, nullptr},
    {TWSR, PRTWI, nullptr, write_status},
    {TWDR, PRTWI, nullptr, write_data},
    {TWCR, PRTWI, nullptr, write_control},
    {0},
};
