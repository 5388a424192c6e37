/* The TWI and the parts on its bus: against the datasheets, and against programs that we did not
 * write. */
#include "sim/parts/oled.h"
#include "sim/session/vcd.h"
#include "tests/sim/probe.h"
#include "tests/tools/support.h"

#include <simavr/avr_twi.h>
#include <simavr/parts/ssd1306_virt.h>
#include <string.h>

#define BOARD "nano-ssd1306-tilt"

constexpr int AT_400_KHZ = 12; /* TWBR */

/* The bytes are hexadecimal, from the address with its direction bit. */
static void send(struct toy *toy, uint8_t twbr, const char *bytes)
{
    g_auto(GStrv) words = g_strsplit(bytes, " ", 0);
    uint8_t *plan = chip_eeprom(toy_chip(toy)) + 2;
    plan[0] = twbr;
    plan[1] = (uint8_t)g_strv_length(words);
    for (int i = 0; i < plan[1]; i++) {
        plan[2 + i] = (uint8_t)g_ascii_strtoull(words[i], nullptr, 16);
    }
    toy_reset(toy, CHIP_RESET_EXTERNAL);
    toy_run_ms(toy, 2);
}

static struct toy *start(void)
{
    return probe_start(BOARD, "send_on_i2c");
}

static void the_twi_gives_the_datasheets_status_codes(void **)
{
    static const struct {
        const char *bytes;
        unsigned statuses[3];
    } cases[] = {{"78 00", {0x08, 0x18, 0x28}},
                 {"7A 00", {0x08, 0x20, 0x30}},
                 {"D1", {0x08, 0x40, 0x58}},
                 {"D3", {0x08, 0x48, 0x58}}};
    struct toy *toy = start();
    send(toy, AT_400_KHZ, "D0 6B");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        send(toy, AT_400_KHZ, cases[i].bytes);
        for (uint32_t k = 0; k < 3; k++) {
            assert_int_equal(probe_result(toy, k), cases[i].statuses[k]);
        }
    }
    rig_finish(toy);
}

static void the_twi_waits_on_a_bus_that_is_held(void **)
{
    for (enum i2c_health health = I2C_HOLDING_SDA; health <= I2C_HOLDING_SCL; health++) {
        struct toy *toy = start();
        toy_set_health(toy, TOY_SENSOR, health);
        send(toy, AT_400_KHZ, "78 00");
        assert_int_equal(probe_result(toy, 0), 0);
        toy_set_health(toy, TOY_SENSOR, I2C_WORKING);
        toy_run_ms(toy, 1);
        assert_int_equal(probe_result(toy, 2), 0x28);
        rig_finish(toy);
    }
}

static void misuse_is_a_fault(void **)
{
    static const struct {
        uint8_t twbr;
        bool is_sh1106;
        const char *bytes, *fault;
    } cases[] = {
        {11, false, "78 00", "I2C: a period of the clock lasted 2375 ns"},
        {AT_400_KHZ, false, "78 20", "0x20 as a control byte"},
        {AT_400_KHZ, false, "78 00 FE", "command 0xFE is unknown"},
        {AT_400_KHZ, false, "78 00 AF", "before its charge pump"},
        {AT_400_KHZ, false, "78 00 8D 14 A8 1F AF", "not set up for its 64 rows"},
        {AT_400_KHZ, false, "78 00 20 00 B1", "not in page addressing"},
        {AT_400_KHZ, true, "78 80 18 80 04 40 FF", "pixels for column 132"},
        {AT_400_KHZ, false, "79", "the OLED was read"},
        {AT_400_KHZ, false, "D0 3B 00", "register 0x3B is read-only"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        struct toy *toy = start();
        toy_plug_display(toy, (struct display_layout){{[OLED_IS_SH1106] = cases[i].is_sh1106}});
        send(toy, cases[i].twbr, cases[i].bytes);
        rig_assert_contains(toy_fault(toy), cases[i].fault);
        toy_free(toy);
    }
    struct toy *toy = probe_start(BOARD, "write_twdr_too_soon");
    toy_run_ms(toy, 1);
    rig_assert_contains(toy_fault(toy), "TWDR was written while TWINT was clear");
    toy_free(toy);
}

static void the_sh1106_shows_its_ram_from_column_2(void **)
{
    for (uint8_t is_sh1106 = 0; is_sh1106 < 2; is_sh1106++) {
        struct toy *toy = start();
        toy_plug_display(toy, (struct display_layout){{[OLED_IS_SH1106] = is_sh1106}});
        memset(oled_of(toy)->ram, 0, sizeof oled_of(toy)->ram);
        send(toy, AT_400_KHZ, "78 00 A1 C8 8D 14 AF");
        send(toy, AT_400_KHZ, "78 00 B1 05 10");
        send(toy, AT_400_KHZ, "78 40 04");
        g_autofree char *picture = toy_picture(toy);
        assert_ptr_equal(strchr(picture, '#'), strrchr(picture, '#'));
        assert_true(toy_led(toy, is_sh1106 ? 3 : 5, 10));
        rig_finish(toy);
    }
}

static unsigned read_register(struct toy *toy, const char *pointing)
{
    send(toy, AT_400_KHZ, pointing);
    send(toy, AT_400_KHZ, "D1");
    return probe_result(toy, 3);
}

static void the_sensor_starts_asleep_and_reads_4240_at_15_degrees(void **)
{
    struct toy *toy = start();
    struct mpu6050_pose pose = MPU6050_FLAT;
    pose.right_slope = -15;
    toy_set_pose(toy, pose);
    assert_int_equal(read_register(toy, "D0 75"), 0x68);
    assert_int_equal(read_register(toy, "D0 6B"), 0x40);
    assert_int_equal(read_register(toy, "D0 3F"), 0);
    send(toy, AT_400_KHZ, "D0 6B 00");
    toy_run_ms(toy, 50);
    assert_int_equal(read_register(toy, "D0 3B") << 8 | read_register(toy, "D0 3C"), 4240);

    /* With X to the right and Z out, Y points to the top edge. */
    pose.down_slope = 30;
    toy_set_pose(toy, pose);
    toy_run_ms(toy, 50);
    assert_int_equal(read_register(toy, "D0 3D"), 8192 >> 8);
    rig_finish(toy);
}

static void feed(ssd1306_t *part, uint8_t condition, uint8_t address, uint8_t byte)
{
    avr_raise_irq(part->irq + IRQ_SSD1306_TWI_OUT, avr_twi_irq_msg(condition, address, byte));
}

/* The lines are those of sigrok's decoder. */
static void replay(ssd1306_t *part, const char *decoded)
{
    g_auto(GStrv) lines = g_strsplit(decoded, "\n", 0);
    uint8_t address = 0;
    for (char **line = lines; *line != nullptr && **line != '\0'; line++) {
        uint8_t byte = (uint8_t)g_ascii_strtoull(strrchr(*line, ' '), nullptr, 16);
        if (strstr(*line, "Address") != nullptr) {
            address = (uint8_t)(byte << 1);
            feed(part, TWI_COND_START, address, 0);
        } else if (strstr(*line, "Data write") != nullptr) {
            feed(part, TWI_COND_WRITE, address, byte);
        }
    }
}

#define SIGROK                                                                                     \
    "sigrok-cli -I vcd:compress=1000:downsample=10 -i toy.vcd -P i2c:scl=scl:sda=sda -A i2c="

static void sigrok_and_simavrs_own_oled_get_the_same_picture(void **)
{
    g_autofree char *folder = g_strchomp(g_strdup(run(0, "pwd")));
    g_autofree char *path = g_build_filename(folder, "toy.vcd", nullptr);
    struct toy *toy = rig_boot((struct toy_config){.board = BOARD});
    struct vcd *vcd = vcd_open(toy, path, nullptr);
    toy_reset(toy, CHIP_RESET_EXTERNAL);
    assert_true(toy_await_banner(toy));
    toy_command(toy, "level 11");
    toy_tap(toy, BOARD_BUTTON_B);
    toy_tap(toy, BOARD_BUTTON_RIGHT);
    assert_true(vcd_close(vcd, true, nullptr));

    g_autofree char *decoded =
        g_strdup(run(0, SIGROK "address-write:address-read:data-write:data-read:warnings"));
    assert_contains(decoded, "Address write: 68\ni2c-1: Data write: 3B\ni2c-1: Read\n"
                             "i2c-1: Address read: 68\ni2c-1: Data read: 00\n");
    ssd1306_t part;
    ssd1306_init(chip_core(toy_chip(toy)), &part, OLED_WIDTH, OLED_HEIGHT);
    memset(part.vram, 0x55, sizeof part.vram);
    replay(&part, decoded);
    assert_true(ssd1306_get_flag(&part, SSD1306_FLAG_DISPLAY_ON));
    assert_int_equal(part.contrast_register, oled_of(toy)->contrast);
    for (int y = 0; y < OLED_HEIGHT; y++) {
        for (int x = 0; x < OLED_WIDTH; x++) {
            assert_int_equal(part.vram[y / 8][x] >> y % 8 & 1, toy_led(toy, x, y));
        }
    }
    rig_finish(toy);
}

static void a_script_cannot_use_a_part_that_is_not_there(void **)
{
    write_scratch("a", "tilt right 20\n");
    assert_contains(run(1, "mazesim --script a"), "uno has no tilt sensor");
    write_scratch("a", "oled missing\n");
    assert_contains(run(1, "mazesim --board uno-tilt --script a"), "uno-tilt has no OLED");
    write_scratch("a", "sensor +x right -x out\n");
    assert_contains(run(1, "mazesim --board uno-tilt --script a"), "one axis cannot");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_twi_gives_the_datasheets_status_codes),
        cmocka_unit_test(the_twi_waits_on_a_bus_that_is_held),
        cmocka_unit_test(misuse_is_a_fault),
        cmocka_unit_test(the_sh1106_shows_its_ram_from_column_2),
        cmocka_unit_test(the_sensor_starts_asleep_and_reads_4240_at_15_degrees),
        scratch_test(sigrok_and_simavrs_own_oled_get_the_same_picture),
        scratch_test(a_script_cannot_use_a_part_that_is_not_there),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
