/* Buttons to ground, whose contacts may bounce, the analog stick, and the tilt of the board. */
#include "sim/toy/parts.h"

constexpr int SHORTEST_BOUNCE_CYCLES = 80;
constexpr int BOUNCE_STEP_CYCLES = 64; /* so a bounce lasts up to a millisecond */

const char *toy_button_name(enum board_button button)
{
    static const char *const names[BOARD_BUTTON_COUNT] = {"up", "down", "left", "right", "a", "b"};
    return names[button];
}

void toy_set_stick(struct toy *toy, uint16_t x_mv, uint16_t y_mv)
{
    if (toy->board->stick_x.port != 0) {
        chip_set_voltage(toy->chip, toy->board->stick_x.bit, x_mv);
        chip_set_voltage(toy->chip, toy->board->stick_y.bit, y_mv);
    }
}

static int push(const struct toy *toy, enum board_button low, enum board_button high)
{
    return toy->parts.contacts[high].pressed - toy->parts.contacts[low].pressed;
}

static uint16_t axis_mv(const struct toy *toy, enum board_button low, enum board_button high)
{
    return (uint16_t)(TOY_STICK_CENTRE_MV * (1 + push(toy, low, high)));
}

struct mpu6050 *mpu6050_of(const struct toy *toy)
{
    g_assert(toy->tilts);
    return toy->sensor;
}

struct mpu6050_pose toy_pose(const struct toy *toy)
{
    return toy->parts.pose;
}

void toy_set_pose(struct toy *toy, struct mpu6050_pose pose)
{
    toy->parts.pose = pose;
    pose.right_slope += TOY_TIP_DEGREES * push(toy, BOARD_BUTTON_LEFT, BOARD_BUTTON_RIGHT);
    pose.down_slope += TOY_TIP_DEGREES * push(toy, BOARD_BUTTON_UP, BOARD_BUTTON_DOWN);
    mpu6050_set_pose(toy, pose);
}

static void set_contact(struct toy *toy, enum board_button button, bool closed)
{
    struct pin pin = toy->board->buttons[button];
    socket_set_wire(toy, (enum toy_wire)button, !closed, 0);
    if (pin.port != 0) {
        chip_drive_pin(toy->chip, pin, closed ? CHIP_LOW : CHIP_FLOATING);
    } else if (toy->tilts) {
        toy_set_pose(toy, toy->parts.pose);
    } else {
        toy_set_stick(toy, axis_mv(toy, BOARD_BUTTON_LEFT, BOARD_BUTTON_RIGHT),
                      axis_mv(toy, BOARD_BUTTON_UP, BOARD_BUTTON_DOWN));
    }
}

void controls_connect(struct toy *toy)
{
    toy->sensor = &toy->parts.sensor;
    toy->parts.pose = toy->sensor->pose = MPU6050_FLAT;
    for (int button = 0; button < BOARD_BUTTON_COUNT; button++) {
        toy->parts.contacts[button].next_bounce = CHIP_NEVER;
        set_contact(toy, (enum board_button)button, false);
    }
}

static void plan_bounce(struct toy *toy, struct contact *contact)
{
    contact->next_bounce = CHIP_NEVER;
    if (toy_now(toy) < contact->settles) {
        uint64_t cycles =
            SHORTEST_BOUNCE_CYCLES + BOUNCE_STEP_CYCLES * (uint64_t)chip_noise(toy->chip);
        contact->next_bounce = MIN(toy_now(toy) + cycles, contact->settles);
    }
}

uint64_t controls_advance(struct toy *toy)
{
    uint64_t now = toy_now(toy);
    uint64_t next = CHIP_NEVER;
    for (int button = 0; button < BOARD_BUTTON_COUNT; button++) {
        struct contact *contact = &toy->parts.contacts[button];
        if (contact->next_bounce <= now) {
            bool was_open = toy->parts.wires[button];
            set_contact(toy, (enum board_button)button,
                        now < contact->settles ? was_open : contact->pressed);
            plan_bounce(toy, contact);
        }
        next = MIN(next, contact->next_bounce);
    }
    return next;
}

void toy_set_button(struct toy *toy, enum board_button button, bool pressed)
{
    struct contact *contact = &toy->parts.contacts[button];
    if (contact->pressed == pressed) {
        return;
    }
    bool is_switch = toy->board->buttons[button].port != 0;
    contact->pressed = pressed;
    contact->settles = toy_now(toy) + toy_cycles_in_ms(toy, is_switch ? toy->parts.chatter_ms : 0);
    set_contact(toy, button, pressed);
    plan_bounce(toy, contact);
}

void toy_set_chatter(struct toy *toy, uint32_t ms)
{
    toy->parts.chatter_ms = ms;
}

static bool tips(const struct toy *toy, enum board_button button)
{
    return toy->tilts && toy->board->buttons[button].port == 0;
}

static bool has_found_level(struct toy *toy, [[maybe_unused]] void *data)
{
    return !mpu6050_is_asleep(toy) &&
           toy_now(toy) - toy->sensor->started >= toy_cycles_in_ms(toy, TOY_STEADY_MS);
}

uint16_t toy_tap_ms(const struct toy *toy, enum board_button button)
{
    return tips(toy, button) ? TOY_TIP_MS : TOY_TAP_MS;
}

void toy_hold(struct toy *toy, enum board_button button, uint64_t ms)
{
    if (tips(toy, button)) {
        /* No hand is so quick after a start that it would spoil the toy's idea of level. */
        toy_run_until(toy, has_found_level, nullptr, TOY_STEADY_MS);
    }
    toy_set_button(toy, button, true);
    toy_run_ms(toy, ms);
    toy_set_button(toy, button, false);
    toy_run_ms(toy, toy_tap_ms(toy, button));
}

void toy_tap(struct toy *toy, enum board_button button)
{
    toy_hold(toy, button, toy_tap_ms(toy, button));
}
