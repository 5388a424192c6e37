/* The lines of a script that tilt the board, and that upset the parts on its I2C bus. */
#include "sim/script/steps.h"

static bool needs(struct performance *it, enum toy_i2c_part part)
{
    if (!toy_has_part(it->toy, part)) {
        g_string_printf(it->complaint, "%s has no %s\n", toy_board(it->toy)->name,
                        part == TOY_OLED ? "OLED" : "tilt sensor");
    }
    return it->complaint->len == 0;
}

static void set_health(struct performance *it, enum toy_i2c_part part)
{
    if (needs(it, part)) {
        toy_set_health(it->toy, part, (enum i2c_health)it->step->values[0]);
    }
}

void set_oled_health(struct performance *it)
{
    set_health(it, TOY_OLED);
}

void set_sensor_health(struct performance *it)
{
    set_health(it, TOY_SENSOR);
}

static void pose_as(struct performance *it, struct mpu6050_pose pose)
{
    if (needs(it, TOY_SENSOR)) {
        toy_set_pose(it->toy, pose);
    }
}

void address_sensor(struct performance *it)
{
    struct mpu6050_pose pose = toy_pose(it->toy);
    pose.at_69 = it->step->values[0] != 0;
    pose_as(it, pose);
}

void mount_sensor(struct performance *it)
{
    struct mpu6050_pose pose = toy_pose(it->toy);
    pose.right = (enum mpu6050_direction)it->step->values[0];
    pose.face = (enum mpu6050_direction)it->step->values[1];
    if (pose.right / 2 == pose.face / 2) {
        g_string_assign(it->complaint, "one axis cannot point both to the right and out\n");
    }
    pose_as(it, pose);
}

/* The values are up to two pairs of a direction, as in enum board_button, and an angle. */
void tilt_board(struct performance *it)
{
    int lowered[BOARD_BUTTON_COUNT] = {};
    lowered[it->step->values[0]] += (int)it->step->values[1];
    lowered[it->step->values[2]] += (int)it->step->values[3];
    struct mpu6050_pose pose = toy_pose(it->toy);
    pose.right_slope = lowered[BOARD_BUTTON_RIGHT] - lowered[BOARD_BUTTON_LEFT];
    pose.down_slope = lowered[BOARD_BUTTON_DOWN] - lowered[BOARD_BUTTON_UP];
    pose_as(it, pose);
}

void shake_board(struct performance *it)
{
    struct mpu6050_pose pose = toy_pose(it->toy);
    pose.shake = it->step->values[0];
    pose.shake_hz = it->step->values[1];
    pose_as(it, pose);
}
