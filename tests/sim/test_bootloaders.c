/* The real avrdude uploads through a pty to the real bootloaders, and the toy is then played. */
#include "sim/session/pty.h"
#include "tests/sim/rig.h"
#include "tools/hex.h"

#include <string.h>
#include <sys/wait.h>

#define ARDUINO         "/usr/share/arduino/hardware/arduino/avr/bootloaders/"
#define OPTIBOOT        "build/tests/sim/optiboot.hex"
#define OLD_BOOTLOADER  ARDUINO "atmega/ATmegaBOOT_168_atmega328.hex"
#define MEGA_BOOTLOADER ARDUINO "stk500v2/stk500boot_v2_mega2560.hex"

constexpr uint32_t WDTCSR_ADDRESS = CHIP_RAM_ORIGIN + 0x60;
constexpr int WDTCSR_WDE = 0x08;

constexpr int LED_FLASHES_MS = 450; /* Optiboot listens only after these */
constexpr int SILENCE_MS = 200;

static void note_byte(void *heard, [[maybe_unused]] uint8_t byte)
{
    *(bool *)heard = true;
}

/* Plays the board's USB chip until the uploader ends, and returns its wait status. Time runs at
 * full speed while bytes flow, and slower than real time while the uploader thinks. */
static int bridge(struct toy *toy, struct pty *pty, GPid uploader)
{
    bool heard = false;
    struct toy_observer observer = {&heard, .received = note_byte};
    toy_observe(toy, &observer);
    bool opened = false;
    uint64_t last_traffic = 0;
    int status = 0;
    while (waitpid(uploader, &status, WNOHANG) == 0) {
        if (!opened && pty_is_in_use(pty)) {
            opened = true;
            toy_reset(toy, CHIP_RESET_EXTERNAL); /* by DTR, which a pty does not have */
            toy_run_ms(toy, LED_FLASHES_MS);
        }
        toy_set_baud(toy, pty_speed(pty) == B57600 ? 57600 : TOY_BAUD);
        pty_take_input(pty);
        if (toy_unsent(toy) > 0) {
            /* Only while it uploads: afterwards the new program runs, and may save. */
            assert_int_equal(toy_eeprom_writes(toy), 0);
        }
        if (heard || toy_unsent(toy) > 0) {
            last_traffic = toy_now(toy);
        } else {
            g_usleep(500);
        }
        heard = false;
        /* Time stops in a long silence, so a busy machine cannot make the bootloader time out. */
        if (toy_now(toy) - last_traffic < toy_cycles_in_ms(toy, SILENCE_MS)) {
            toy_run_cycles(toy, toy_cycles_in_ms(toy, 1) / 2);
        }
    }
    toy_unobserve(toy, &observer);
    return status;
}

static void make_flash(struct toy *toy)
{
    struct pty *pty = pty_open(toy, nullptr);
    const char *board = toy_board(toy)->name;
    g_autofree char *command =
        g_strdup_printf("sh -c 'MAKEFLAGS= timeout 60 make -o setup flash BOARD=%s PORT=%s"
                        " >build/tests/sim/flash-%s.txt 2>&1'",
                        board, pty_path(pty), board);
    g_auto(GStrv) arguments = nullptr;
    GPid uploader = 0;
    assert_true(g_shell_parse_argv(command, nullptr, &arguments, nullptr));
    assert_true(g_spawn_async(nullptr, arguments, nullptr,
                              G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, nullptr, nullptr,
                              &uploader, nullptr));
    int status = bridge(toy, pty, uploader);
    pty_close(pty);
    rig_check(toy);
    if (status != 0) {
        fail_msg("make flash failed; see build/tests/sim/flash-%s.txt", board);
    }
}

static void win_level_one(struct toy *toy)
{
    static const enum board_button buttons[] = {['N'] = BOARD_BUTTON_UP,
                                                ['E'] = BOARD_BUTTON_RIGHT,
                                                ['S'] = BOARD_BUTTON_DOWN,
                                                ['W'] = BOARD_BUTTON_LEFT};
    rig_assert_contains(toy_command(toy, "level 1"), "ok");
    toy_run_ms(toy, 3000);
    for (const char *move = "ESSWSSEESEESSEEE"; *move != '\0'; move++) {
        toy_tap(toy, buttons[(int)*move]);
    }
    rig_assert_contains(toy_command(toy, "status"), "state=won");
}

static void upload_and_play(const char *board, const char *bootloader)
{
    /* The board comes with some other program on it. */
    g_autofree char *other =
        g_strdup_printf("build/tests/sim/probes/%s.hex", boards_find(board, nullptr)->mcu);
    struct toy *toy =
        rig_new((struct toy_config){.board = board, .image = other, .bootloader = bootloader});
    make_flash(toy);

    g_autofree char *path = g_strdup_printf("build/%s/mazetoy.hex", board);
    g_autoptr(GByteArray) image = hex_read(path, nullptr);
    assert_memory_equal(chip_memory(toy_chip(toy), 0, image->len), image->data, image->len);

    toy_set_baud(toy, TOY_BAUD);
    toy_reset(toy, CHIP_RESET_EXTERNAL);
    assert_true(toy_await_banner(toy));
    win_level_one(toy);
    rig_finish(toy);
}

static void uno_is_flashed_through_optiboot(void **)
{
    upload_and_play("uno", OPTIBOOT);
}

static void old_nano_is_flashed_through_its_bootloader(void **)
{
    upload_and_play("nano-old", OLD_BOOTLOADER);
}

static void mega_is_flashed_through_its_bootloader(void **)
{
    upload_and_play("mega", MEGA_BOOTLOADER);
}

static bool watchdog_is_armed(struct toy *toy, [[maybe_unused]] void *data)
{
    return (*chip_memory(toy_chip(toy), WDTCSR_ADDRESS, 1) & WDTCSR_WDE) != 0;
}

/* The old bootloader never stops the watchdog, so one bite would restart it for ever. */
static void old_nano_never_arms_the_watchdog(void **)
{
    struct toy *toy = rig_boot((struct toy_config){.board = "nano-old"});
    toy_send(toy, "level 1\ndssa\nsolve\n");
    assert_false(toy_run_until(toy, watchdog_is_armed, nullptr, 70000));
    rig_finish(toy);
}

static void toy_boots_after_another_programs_watchdog_reset(void **)
{
    struct toy *toy = rig_new((struct toy_config){.board = "nano-old"});
    toy_reset(toy, CHIP_RESET_WATCHDOG);
    assert_true(watchdog_is_armed(toy, nullptr));
    assert_true(toy_await_banner(toy));
    assert_false(watchdog_is_armed(toy, nullptr));
    win_level_one(toy);
    rig_finish(toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uno_is_flashed_through_optiboot),
        cmocka_unit_test(old_nano_is_flashed_through_its_bootloader),
        cmocka_unit_test(mega_is_flashed_through_its_bootloader),
        cmocka_unit_test(old_nano_never_arms_the_watchdog),
        cmocka_unit_test(toy_boots_after_another_programs_watchdog_reset),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
