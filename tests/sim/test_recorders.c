/* What --vcd and --gif write, as read by programs that we did not write. */
#include "sim/session/gif.h"
#include "sim/session/vcd.h"
#include "tests/sim/probe.h"
#include "tests/tools/support.h"

#include <gif_lib.h>
#include <string.h>

static char *scratch_path(const char *name)
{
    g_autofree char *folder = g_strchomp(g_strdup(run(0, "pwd")));
    return g_build_filename(folder, name, nullptr);
}

struct transcript {
    GString *words, *commands;
};

/* In the words of sigrok's decoders. Its max7219 follows the first word only: the farthest chip. */
static void describe_latch(void *data, struct toy *toy)
{
    const struct transcript *ours = data;
    const struct max7219 *chips = max7219_of(toy)->chips;
    g_string_append(ours->words, "spi-1:");
    for (int i = MAX7219_MAX_MODULES - 1; i >= 0; i--) {
        g_string_append_printf(ours->words, " %02X %02X", chips[i].shift >> 8,
                               chips[i].shift & 0xFF);
    }
    g_string_append(ours->words, "\n");

    const struct max7219 *chip = &chips[MAX7219_MAX_MODULES - 1];
    int address = chip->shift >> 8 & 0x0F;
    int value = chip->registers[address];
    if (address >= MAX7219_DIGIT_0 && address < MAX7219_DECODE) {
        g_string_append_printf(ours->commands, "max7219-1: Digit %d: %02X\n", address, value);
    } else if (address == MAX7219_SHUTDOWN) {
        g_string_append_printf(ours->commands, "max7219-1: Shutdown: %s\n",
                               value != 0 ? "off" : "on");
    } else if (address == MAX7219_SCAN_LIMIT) {
        g_string_append_printf(ours->commands, "max7219-1: Scan limit: %d\n", value + 1);
    }
}

#define SIGROK "sigrok-cli -I vcd:compress=1000 -i toy.vcd -P spi:clk=sck:mosi=mosi:cs=cs"

static void sigrok_reads_the_same_display_commands(void **)
{
    g_autofree char *path = scratch_path("toy.vcd");
    struct toy *toy = rig_new((struct toy_config){.display = {{MAX7219_SQUARE}}});
    struct vcd *vcd = vcd_open(toy, path, nullptr);
    g_autoptr(GString) words = g_string_new(nullptr);
    g_autoptr(GString) commands = g_string_new(nullptr);
    struct toy_observer observer = {&(struct transcript){words, commands},
                                    .latched = describe_latch};
    toy_observe(toy, &observer);
    assert_true(toy_await_banner(toy));
    toy_command(toy, "set display square");
    toy_command(toy, "level 1");
    toy_tap(toy, BOARD_BUTTON_RIGHT);
    assert_true(vcd_close(vcd, true, nullptr));
    assert_contains(commands->str, "Shutdown: off");
    assert_string_equal(run(0, SIGROK " -A spi=mosi-transfer"), words->str);
    assert_string_equal(run(0, SIGROK ",max7219 -A max7219 | grep -E 'Digit|Shutdown|Scan'"),
                        commands->str);
    rig_finish(toy);
}

static void vcd_goes_on_when_the_toy_steps_back(void **)
{
    g_autofree char *path = scratch_path("toy.vcd");
    struct toy *toy = probe_start("uno", "beep");
    struct vcd *vcd = vcd_open(toy, path, nullptr);
    g_autoptr(ToySnapshot) start = toy_save(toy);
    toy_run_ms(toy, 11);
    toy_restore(toy, start);
    toy_hold(toy, BOARD_BUTTON_A, 5);
    assert_true(vcd_close(vcd, true, nullptr));
    run(0, "sed -n 's/^#//p' toy.vcd | sort -cnu");
    assert_string_equal(run(0, "grep -c '^1h' toy.vcd; grep -c '^0e' toy.vcd"), "20\n1\n");
    assert_contains(run(0, "cat toy.vcd"), "e a $end\n$var wire 1 f b $end\n"
                                           "$var wire 1 g cs $end\n$var wire 1 h buzzer");
    rig_finish(toy);
}

/* At the LED's centre, as a viewer shows it: from the last frame that painted there. */
static int red_of_led(GifFileType *file, int frame, int led)
{
    for (; frame >= 0; frame--) {
        const SavedImage *image = &file->SavedImages[frame];
        GraphicsControlBlock control;
        DGifSavedExtensionToGCB(file, frame, &control);
        int x = (led + 1) * GIF_LED_PIXELS - image->ImageDesc.Left;
        int y = GIF_LED_PIXELS - image->ImageDesc.Top;
        if (x >= 0 && x < image->ImageDesc.Width && y >= 0 && y < image->ImageDesc.Height) {
            int colour = image->RasterBits[y * image->ImageDesc.Width + x];
            if (colour != control.TransparentColor) {
                return image->ImageDesc.ColorMap->Colors[colour].Red;
            }
        }
    }
    return -1;
}

static void gif_has_a_frame_for_what_each_picture_changes(void **)
{
    g_autofree char *path = scratch_path("toy.gif");
    struct toy *toy = probe_start("uno", "blink_beside_the_dot");
    struct gif *gif = gif_open(toy, path, nullptr);
    toy_run_ms(toy, 350);
    assert_true(gif_close(gif, true, nullptr));
    rig_finish(toy);

    GifFileType *file = DGifOpenFileName(path, nullptr);
    assert_int_equal(DGifSlurp(file), GIF_OK);
    assert_int_equal(file->ImageCount, 4);
    for (int frame = 0; frame < file->ImageCount; frame++) {
        GraphicsControlBlock control;
        DGifSavedExtensionToGCB(file, frame, &control);
        assert_int_equal(control.DelayTime, frame < 3 ? 10 : 5);
        assert_int_equal(control.DisposalMode, DISPOSE_DO_NOT);
        const GifImageDesc *box = &file->SavedImages[frame].ImageDesc;
        assert_int_equal(MAX(box->Width, box->Height),
                         frame == 0 ? file->SWidth : GIF_LED_PIXELS - 2);
        assert_true(red_of_led(file, frame, 0) < 100 && red_of_led(file, frame, 1) > 200);
        assert_int_equal(red_of_led(file, frame, 2) > 200, frame % 2 == 0);
    }
    DGifCloseFile(file, nullptr);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(sigrok_reads_the_same_display_commands),
        scratch_test(vcd_goes_on_when_the_toy_steps_back),
        scratch_test(gif_has_a_frame_for_what_each_picture_changes),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
