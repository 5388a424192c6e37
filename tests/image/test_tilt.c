/* Tilt: the marble, the menus, the sensor's mounting, and sleep. */
#include "sim/session/opening.h"
#include "tests/image/screen.h"

#define BOARD "uno-tilt"
constexpr int REPORT_MS = 500;
constexpr int REST_MS = 400;

static const char corridor[] = "load s..............................................e";
static const char room[] = "load ......./......./......./...s.../......./......./......e";

static struct toy *boot_as(const char *board, struct mpu6050_pose pose)
{
    struct toy *toy = rig_new((struct toy_config){.board = board});
    toy_set_pose(toy, pose);
    opening_teach_mounting(toy);
    assert_true(toy_await_banner(toy));
    toy_run_ms(toy, REPORT_MS);
    assert_string_equal(toy_output(toy)->str, "");
    return toy;
}

static struct toy *boot(void)
{
    return boot_as(BOARD, MPU6050_FLAT);
}

static void tilt(struct toy *toy, int right, int down, uint64_t ms)
{
    struct mpu6050_pose pose = toy_pose(toy);
    pose.right_slope = right;
    pose.down_slope = down;
    toy_set_pose(toy, pose);
    toy_run_ms(toy, ms);
    rig_check(toy);
}

static void assert_at(struct toy *toy, int x, int y, int steps)
{
    g_autofree char *place = g_strdup_printf("x=%d y=%d steps=%d ", x, y, steps);
    rig_assert_contains(drive_ok(toy, "status"), place);
}

static void check_directions(struct toy *toy)
{
    drive_ok(toy, room);
    drive_taps(toy, "E");
    assert_at(toy, 4, 3, 1);
    drive_taps(toy, "S");
    assert_at(toy, 4, 4, 2);
    drive_taps(toy, "WWNNN");
    assert_at(toy, 2, 1, 7);
}

static void it_rolls_faster_on_a_steeper_slope(void **)
{
    struct toy *toy = boot();
    int slower = 0;
    for (int degrees = 8; degrees <= 32; degrees += 8) {
        tilt(toy, 0, 0, REST_MS);
        drive_ok(toy, corridor);
        tilt(toy, degrees, 0, 2000);
        int steps = drive_status(toy).steps;
        assert_in_range(steps, slower + 2, 30);
        slower = steps;
    }
    rig_finish(toy);
}

static void it_turns_at_the_next_opening_and_rests_against_a_wall(void **)
{
    struct toy *toy = boot();
    drive_ok(toy, "load s......../###.###.#/###...#e#");
    tilt(toy, 30, 10, 3000);
    assert_at(toy, 5, 2, 7);
    uint64_t edges = toy_buzzer_edges(toy);
    toy_run_ms(toy, 2000);
    assert_int_equal(toy_buzzer_edges(toy), edges); /* no bumps */

    tilt(toy, 0, 0, REST_MS);
    drive_ok(toy, "load s......../###.###.#/###...#e#");
    tilt(toy, 30, 4, 3000);
    assert_at(toy, 8, 0, 8);
    rig_finish(toy);
}

static void a_shaky_hand_moves_nothing(void **)
{
    static const unsigned tremors[][2] = {{6, 1}, {10, 2}, {15, 4}, {20, 8}, {25, 12}, {30, 60}};
    struct toy *toy = boot();
    drive_ok(toy, room);
    for (size_t i = 0; i < G_N_ELEMENTS(tremors); i++) {
        struct mpu6050_pose pose = MPU6050_FLAT;
        pose.shake = tremors[i][0];
        pose.shake_hz = tremors[i][1];
        toy_set_pose(toy, pose);
        toy_run_ms(toy, 4000);
        assert_at(toy, 3, 3, 0);
    }
    rig_finish(toy);
}

static void a_shaky_hand_finds_level_too(void **)
{
    struct mpu6050_pose pose = MPU6050_FLAT;
    struct toy *toy = boot();
    pose.shake = 10;
    pose.shake_hz = 6;
    toy_set_pose(toy, pose);
    for (uint64_t phase_ms = 0; phase_ms < 170; phase_ms += 17) {
        toy_run_ms(toy, phase_ms);
        drive_ok(toy, room);
        toy_run_ms(toy, 1000);
        assert_at(toy, 3, 3, 0);
    }
    rig_finish(toy);
}

static void level_is_how_it_is_held_when_a_maze_starts(void **)
{
    static const int holds[][2] = {{0, 45}, {20, 30}, {-15, -20}, {180, 0}};
    struct toy *toy = boot();
    for (size_t i = 0; i < G_N_ELEMENTS(holds); i++) {
        tilt(toy, holds[i][0], holds[i][1], REST_MS);
        drive_ok(toy, room);
        toy_run_ms(toy, 2000);
        assert_at(toy, 3, 3, 0);
        drive_taps(toy, "N");
        toy_run_ms(toy, REST_MS);
        assert_int_equal(drive_status(toy).player.x, 3);
        assert_int_equal(drive_status(toy).steps, 1);
    }
    rig_finish(toy);
}

static void the_sensor_may_be_mounted_in_all_24_ways(void **)
{
    for (int way = 0; way < MPU6050_DIRECTIONS * MPU6050_DIRECTIONS; way++) {
        struct mpu6050_pose pose = {.right = way / MPU6050_DIRECTIONS,
                                    .face = way % MPU6050_DIRECTIONS,
                                    .at_69 = way % 5 == 0,
                                    .down_slope = way % 3 * 15};
        if (pose.right / 2 != pose.face / 2) {
            struct toy *toy = boot_as(BOARD, pose);
            check_directions(toy);
            rig_finish(toy);
        }
    }
}

static void a_new_toy_asks_for_a_tilt_to_the_right_once(void **)
{
    struct toy *toy = rig_new((struct toy_config){.board = BOARD});
    toy_set_pose(toy, (struct mpu6050_pose){.right = MPU6050_MINUS_Z, .face = MPU6050_PLUS_Y});
    assert_true(toy_await_banner(toy));
    toy_run_ms(toy, 2000);
    g_autofree char *arrow = toy_picture(toy);
    tilt(toy, 25, 0, 2000); /* and the menu behind the arrow stays on its first item */
    tilt(toy, 0, 0, REST_MS);
    drive_taps(toy, "AAS");
    rig_assert_contains(drive_ok(toy, "status"), "x=1 y=2 steps=1 par=14 state=playing level=1");

    drive_power_cycle(toy);
    g_autofree char *picture = toy_picture(toy);
    assert_string_not_equal(picture, arrow);
    check_directions(toy);
    rig_finish(toy);
}

/* How far the list of levels moves in a tilt. */
static int steps_in_the_list(int degrees, uint64_t ms)
{
    struct toy *toy = boot();
    drive_taps(toy, "A");
    tilt(toy, degrees, degrees / 2, ms);
    tilt(toy, 0, 0, REST_MS);
    drive_taps(toy, "A");
    int level = drive_status(toy).level;
    rig_finish(toy);
    return level - 1;
}

static void a_menu_takes_one_step_a_tilt_and_more_when_it_is_held(void **)
{
    assert_int_equal(steps_in_the_list(5, 2000), 0);
    assert_int_equal(steps_in_the_list(15, 700), 1);
    assert_int_equal(steps_in_the_list(40, 500), 1);
    assert_in_range(steps_in_the_list(30, 2000), 5, 8);
}

static void the_slope_that_wins_does_not_work_the_result(void **)
{
    struct toy *toy = boot();
    drive_ok(toy, "level 1");
    drive_type_moves(toy, "SSSSEESEESSEE");
    tilt(toy, 25, 0, 4000);
    assert_true(drive_status(toy).won);
    drive_taps(toy, "A"); /* the first item is the next level */
    assert_int_equal(drive_status(toy).level, 2);
    rig_finish(toy);
}

static void it_sleeps_on_a_slope_and_wakes_to_a_new_level(void **)
{
    for (int in_maze = 0; in_maze < 2; in_maze++) {
        struct toy *toy = boot();
        drive_taps(toy, in_maze ? "AA" : "");
        tilt(toy, 20, 0, DRIVE_ASLEEP_MS + 10000);
        assert_int_equal(chip_mode(toy_chip(toy)), CHIP_POWER_DOWN);
        assert_true(mpu6050_is_asleep(toy));

        tilt(toy, -10, 30, 1000);
        assert_int_equal(chip_mode(toy_chip(toy)), CHIP_POWER_DOWN);
        drive_taps(toy, "B");
        toy_run_ms(toy, 2000);
        assert_int_equal(drive_status(toy).steps, in_maze);
        check_directions(toy);
        rig_finish(toy);
    }
}

static void a_missing_or_stuck_sensor_is_reported_and_moves_nothing(void **)
{
    struct toy *toy = boot();
    for (enum i2c_health health = I2C_MISSING; health <= I2C_HOLDING_SCL; health++) {
        drive_ok(toy, room);
        toy_set_health(toy, TOY_SENSOR, health);
        const char *report = health == I2C_MISSING ? "no MPU-6050 at 68 or 69\n" : "stuck low\n";
        assert_true(toy_await(toy, report, REPORT_MS));
        toy_set_health(toy, TOY_SENSOR, I2C_WORKING);
        toy_run_ms(toy, 1000);
        assert_at(toy, 3, 3, 0);
        check_directions(toy);
    }
    rig_finish(toy);
}

static void a_dip_in_the_sensors_supply_moves_nothing(void **)
{
    struct toy *toy = boot();
    tilt(toy, 20, 20, REST_MS);
    drive_ok(toy, room);
    toy_set_health(toy, TOY_SENSOR, I2C_MISSING);
    toy_set_health(toy, TOY_SENSOR, I2C_WORKING);
    toy_run_ms(toy, 1000);
    assert_at(toy, 3, 3, 0);
    check_directions(toy);
    rig_finish(toy);
}

static void the_oled_keeps_up_with_a_marble_on_its_bus(void **)
{
    static struct grid maze;
    grid_from_text(&maze, "S.............................................../"
                          "E###############################################");
    struct toy *toy = boot_as("nano-ssd1306-tilt", MPU6050_FLAT);
    drive_paste(toy, &maze, "\n");
    tilt(toy, 45, 0, 3500);
    screen_assert_maze(toy, &maze, (struct spot){47, 0}, 4);

    toy_set_health(toy, TOY_OLED, I2C_MISSING);
    tilt(toy, 0, 0, REST_MS);
    drive_taps(toy, "W");
    assert_at(toy, 46, 0, 48);
    rig_finish(toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_rolls_faster_on_a_steeper_slope),
        cmocka_unit_test(it_turns_at_the_next_opening_and_rests_against_a_wall),
        cmocka_unit_test(a_shaky_hand_moves_nothing),
        cmocka_unit_test(a_shaky_hand_finds_level_too),
        cmocka_unit_test(level_is_how_it_is_held_when_a_maze_starts),
        cmocka_unit_test(the_sensor_may_be_mounted_in_all_24_ways),
        cmocka_unit_test(a_new_toy_asks_for_a_tilt_to_the_right_once),
        cmocka_unit_test(a_menu_takes_one_step_a_tilt_and_more_when_it_is_held),
        cmocka_unit_test(the_slope_that_wins_does_not_work_the_result),
        cmocka_unit_test(it_sleeps_on_a_slope_and_wakes_to_a_new_level),
        cmocka_unit_test(a_missing_or_stuck_sensor_is_reported_and_moves_nothing),
        cmocka_unit_test(a_dip_in_the_sensors_supply_moves_nothing),
        cmocka_unit_test(the_oled_keeps_up_with_a_marble_on_its_bus),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
