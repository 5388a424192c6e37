/* The accelerometer of an MPU-6050, written from its register map, and the hand that holds it. */
#ifndef SIM_PARTS_MPU6050_H
#define SIM_PARTS_MPU6050_H

#include "sim/parts/i2c_device.h"

constexpr int MPU6050_AXES = 3;
constexpr int MPU6050_REGISTERS = 128;

/* A direction in the sensor: twice the axis, and one more if against it. */
enum mpu6050_direction {
    MPU6050_PLUS_X,
    MPU6050_MINUS_X,
    MPU6050_PLUS_Y,
    MPU6050_MINUS_Y,
    MPU6050_PLUS_Z,
    MPU6050_MINUS_Z,
    MPU6050_DIRECTIONS
};

/* How the sensor is built in, and how the toy is held. Angles are in degrees. */
struct mpu6050_pose {
    enum mpu6050_direction right, face; /* to the display's right, and out of it; on two axes */
    bool at_69;
    int right_slope, down_slope; /* how far those edges of the display are lowered */
    unsigned shake, shake_hz;    /* a tremor around both */
};

constexpr struct mpu6050_pose MPU6050_FLAT = {.right = MPU6050_PLUS_X, .face = MPU6050_PLUS_Z};

struct mpu6050 {
    struct i2c_device device;
    struct mpu6050_pose pose;
    uint8_t registers[MPU6050_REGISTERS], pointer;
    double filtered[MPU6050_AXES]; /* in g */
    uint64_t started;              /* the cycle of its last wake-up, or of the chip's reset */
    uint64_t next_sample;          /* the cycle */
};

extern const struct i2c_part mpu6050_part;

/* Defined by the board, which keeps it. */
struct mpu6050 *mpu6050_of(const struct toy *toy);

void mpu6050_set_pose(struct toy *toy, struct mpu6050_pose pose);
bool mpu6050_is_asleep(const struct toy *toy);

#endif
