#include "sim/parts/mpu6050.h"

#include "sim/parts/socket.h"

#include <math.h>
#include <string.h>

enum {
    SMPLRT_DIV = 0x19,
    CONFIG = 0x1A,
    GYRO_CONFIG = 0x1B,
    ACCEL_CONFIG = 0x1C,
    ACCEL_XOUT_H = 0x3B,
    ACCEL_ZOUT_L = 0x40,
    PWR_MGMT_1 = 0x6B,
    PWR_MGMT_2 = 0x6C,
    WHO_AM_I = 0x75
};

/* The bits of PWR_MGMT_1, and the one of PWR_MGMT_2 that stops X; Y and Z follow it. */
enum {
    CYCLE = 0x20,
    SLEEP = 0x40,
    DEVICE_RESET = 0x80,
    STBY_XA = 0x20
};

constexpr int FIRST_ADDRESS = 0x68;
constexpr int COUNTS_PER_G = 16'384; /* in the finest range */
constexpr int SAMPLES_A_SECOND = 1000;
constexpr int WAKE_UP_MS = 20;
constexpr int MEMORY_MS = 500; /* what lies further back has left the filter */

static struct i2c_device *device(const struct toy *toy)
{
    return &mpu6050_of(toy)->device;
}

static uint8_t address(const struct toy *toy)
{
    return FIRST_ADDRESS + mpu6050_of(toy)->pose.at_69;
}

bool mpu6050_is_asleep(const struct toy *toy)
{
    return (mpu6050_of(toy)->registers[PWR_MGMT_1] & SLEEP) != 0;
}

static void reset_registers(struct mpu6050 *sensor)
{
    memset(sensor->registers, 0, sizeof sensor->registers);
    memset(sensor->filtered, 0, sizeof sensor->filtered);
    sensor->registers[PWR_MGMT_1] = SLEEP;
    sensor->registers[WHO_AM_I] = FIRST_ADDRESS;
}

static void power_up(struct toy *toy)
{
    reset_registers(mpu6050_of(toy));
}

static double sign_of(enum mpu6050_direction direction)
{
    return direction % 2 == 0 ? 1 : -1;
}

/* At rest, an axis reads 1 g when it points at the sky. */
static void sense(const struct mpu6050_pose *pose, double seconds, double g[MPU6050_AXES])
{
    double phase = 2 * G_PI * pose->shake_hz * seconds;
    double roll = (pose->right_slope + pose->shake * sin(phase)) * G_PI / 180;
    double pitch = (pose->down_slope + pose->shake * cos(phase)) * G_PI / 180;
    unsigned right = pose->right / 2;
    unsigned face = pose->face / 2;
    unsigned top = MPU6050_AXES - right - face;
    double handedness = (face + 1) % MPU6050_AXES == right ? 1 : -1;
    g[right] = -sin(roll) * cos(pitch) * sign_of(pose->right);
    g[face] = cos(roll) * cos(pitch) * sign_of(pose->face);
    g[top] = sin(pitch) * handedness * sign_of(pose->right) * sign_of(pose->face);
}

/* The low-pass filter is taken to be of the first order. */
static void sample_until_now(struct toy *toy)
{
    static const double bandwidths_hz[] = {260, 184, 94, 44, 21, 10, 5, 260};
    struct mpu6050 *sensor = mpu6050_of(toy);
    uint64_t now = toy_now(toy);
    uint64_t memory = MIN(now, toy_cycles_in_ms(toy, MEMORY_MS));
    uint32_t hz = toy_board(toy)->clock_hz;
    double gain =
        1 - exp(-2 * G_PI * bandwidths_hz[sensor->registers[CONFIG] & 7] / SAMPLES_A_SECOND);
    sensor->next_sample = MAX(sensor->next_sample, now - memory);
    for (; !mpu6050_is_asleep(toy) && sensor->next_sample <= now;
         sensor->next_sample += hz / SAMPLES_A_SECOND) {
        double g[MPU6050_AXES];
        sense(&sensor->pose, (double)sensor->next_sample / hz, g);
        for (int axis = 0; axis < MPU6050_AXES; axis++) {
            if ((sensor->registers[PWR_MGMT_2] & STBY_XA >> axis) == 0) {
                sensor->filtered[axis] += gain * (g[axis] - sensor->filtered[axis]);
            }
        }
    }
}

void mpu6050_set_pose(struct toy *toy, struct mpu6050_pose pose)
{
    g_assert(pose.right / 2 != pose.face / 2);
    sample_until_now(toy);
    mpu6050_of(toy)->pose = pose;
}

static void latch_outputs(struct mpu6050 *sensor)
{
    int counts_per_g = COUNTS_PER_G >> (sensor->registers[ACCEL_CONFIG] >> 3 & 3);
    for (int axis = 0; axis < MPU6050_AXES; axis++) {
        uint16_t counts = (uint16_t)lround(sensor->filtered[axis] * counts_per_g);
        sensor->registers[ACCEL_XOUT_H + 2 * axis] = (uint8_t)(counts >> 8);
        sensor->registers[ACCEL_XOUT_H + 2 * axis + 1] = (uint8_t)counts;
    }
}

static bool is_setting(uint8_t number)
{
    return (number >= SMPLRT_DIV && number <= ACCEL_CONFIG) || number == PWR_MGMT_1 ||
           number == PWR_MGMT_2;
}

static void manage_power(struct toy *toy, struct mpu6050 *sensor, uint8_t value)
{
    if ((value & CYCLE) != 0) {
        socket_fault(toy, "the MPU-6050's cycle mode is not modelled");
    }
    if (mpu6050_is_asleep(toy)) {
        sensor->started = toy_now(toy);
        sensor->next_sample = toy_now(toy) + toy_cycles_in_ms(toy, WAKE_UP_MS);
    }
    sensor->registers[PWR_MGMT_1] = value;
    if ((value & DEVICE_RESET) != 0) {
        reset_registers(sensor);
    }
}

static void receive(struct toy *toy, uint32_t index, uint8_t byte)
{
    struct mpu6050 *sensor = mpu6050_of(toy);
    if (index == 0) {
        sensor->pointer = byte;
        return;
    }
    uint8_t number = sensor->pointer++;
    sample_until_now(toy);
    if (number == PWR_MGMT_1) {
        manage_power(toy, sensor, byte);
    } else if (is_setting(number)) {
        sensor->registers[number] = byte;
    } else {
        socket_fault(toy, "the MPU-6050's register 0x%02X is read-only or not modelled", number);
    }
}

/* The outputs stand still during a transfer, so that its bytes are of one sample. */
static uint8_t send(struct toy *toy, uint32_t index)
{
    struct mpu6050 *sensor = mpu6050_of(toy);
    uint8_t number = sensor->pointer++;
    if (index == 0) {
        sample_until_now(toy);
        latch_outputs(sensor);
    }
    if (is_setting(number) || number == WHO_AM_I ||
        (number >= ACCEL_XOUT_H && number <= ACCEL_ZOUT_L)) {
        return sensor->registers[number];
    }
    socket_fault(toy, "the MPU-6050's register 0x%02X was read, and is not modelled", number);
    return 0;
}

const struct i2c_part mpu6050_part = {device, address, power_up, receive, send, nullptr};
