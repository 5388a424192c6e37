/* The goals that take mazes: flash, run and debug. avrdude is a mock, and the ports are plain
 * files. */
#include "tests/tools/support.h"

#define FLASH "PATH=$PWD:$PATH MAZETOY_DEVICES=$PWD " MAKE "flash "

static int make_mock(void **state)
{
    int failed = make_scratch(state);
    write_scratch("avrdude", "#!/bin/sh\n"
                             "echo \"avrdude $*\" | tee \"$SCRATCH/called\"\n"
                             "for last; do :; done; last=${last#flash:w:}\n"
                             "cp \"${last%:i}\" \"$SCRATCH/uploaded.hex\"\n"
                             "! cat \"$SCRATCH/complaint\" 2>/dev/null\n");
    write_scratch("ttyUSB0", "");
    write_scratch("a.txt", FIXTURE_MAZE);
    return failed;
}

static void flash_gives_avrdude_the_boards_settings(void **)
{
    assert_contains(run(0, FLASH "BOARD=nano-old PORT=\"$PWD/ttyUSB0\""),
                    "avrdude -p atmega328p -c arduino -b 57600 -P /");
    run(0, "cmp uploaded.hex \"$ROOT/build/nano-old/mazetoy.hex\"");
    assert_contains(run(0, FLASH "BOARD=mega PORT=\"$PWD/ttyUSB0\""),
                    "avrdude -p atmega2560 -c wiring -b 115200 -P /");
}

static void flash_asks_before_it_overwrites_a_board(void **)
{
    run(0, "mkdir -p serial/by-id && ln -s ../../ttyUSB0 serial/by-id/usb-Printer");
    assert_contains(run(2, FLASH "</dev/null"), "ttyUSB0  usb-Printer");
    run(2, "echo n | " FLASH);
    run(2, "touch ttyACM0; echo y | " FLASH);
    run(1, "test -e called");
    assert_contains(run(0, "echo 2 | " FLASH), "ttyUSB0 -D");
    assert_contains(run(0, "rm ttyUSB0; echo y | " FLASH), "ttyACM0 -D");
}

static void flash_says_what_to_do_about_a_failure(void **)
{
    write_scratch("complaint", "avrdude error: cannot open port: Permission denied\n");
    assert_contains(run(2, FLASH "PORT=\"$PWD/ttyUSB0\""), "You have no permission");
    write_scratch("complaint", "avrdude warning: attempt 1 of 10: not in sync: resp=0x00\n");
    assert_contains(run(2, FLASH "BOARD=nano PORT=\"$PWD/ttyUSB0\""), "make flash BOARD=nano-old");
    assert_contains(run(2, FLASH "PORT=\"$PWD/ttyUSB1\""), "There is no port");
    assert_contains(run(2, "rm ttyUSB0; " FLASH), "No board found");
}

static void flash_adds_mazes_and_takes_their_names_as_text(void **)
{
    run(0, "odd='$(error)`false`;\"*'; cp a.txt \"$odd\"; touch \"tty$odd\"\n" FLASH
           "PORT=\"$PWD/tty$odd\" MAZES=\"$PWD/a.txt $PWD/$odd\" &&"
           "mazetool image a.txt \"$odd\" -o expected.hex && cmp uploaded.hex expected.hex");
    assert_contains(
        run(0, "cp a.txt 'my maze'; " FLASH "PORT=\"$PWD/ttyUSB0\" MAZES=\"$PWD/my maze\""),
        "my maze: maze 11x7");
}

static void a_tilde_is_the_home_folder(void **)
{
    run(0, "export HOME=$PWD; cp a.txt b.txt; " FLASH "'PORT=~/ttyUSB0' 'MAZES=~/a.txt ~/b.txt' &&"
           "mazetool image a.txt b.txt -o expected.hex && cmp uploaded.hex expected.hex &&" MAKE
           "install SHIPPED=uno 'DESTDIR=~/stage' PREFIX=/usr && test -x stage/usr/bin/mazesim");
}

static void flash_speaks_of_options_only_where_one_would_help(void **)
{
    write_scratch("b.txt", "#####\n#S..#\n#####\n");
    assert_contains(run(2, FLASH "MAZES=\"$PWD/b.txt\""), "mazetool convert FILE OPTIONS");
    assert_contains(run(2, FLASH "MAZES=\"$PWD/missing\""), "directory\nNothing was flashed.\n");
}

static void flash_refuses_what_does_not_fit_before_it_writes(void **)
{
    g_autofree char *text = room(50, 65);
    write_scratch("b.txt", text);
    assert_contains(
        run(2,
            FLASH "REPLACE=yes PORT=\"$PWD/ttyUSB0\" MAZES=\"$(yes \"$PWD/b.txt\" | head -n 45)\""),
        "bytes needed");
    run(1, "test -e called");
}

static void flash_names_a_chip_that_is_not_the_boards(void **)
{
    write_scratch("complaint", "avrdude: device signature = 0x1e9406 (probably m168)\n"
                               "avrdude error: expected signature for ATmega328P is 1E 95 0F\n");
    assert_contains(run(2, FLASH "PORT=\"$PWD/ttyUSB0\""), "has an ATmega168 (signature 1e9406)");
    write_scratch("complaint", "avrdude: device signature = 0x000000\n"
                               "avrdude error: expected signature for ATmega328P is 1E 95 0F\n");
    assert_contains(run(2, FLASH "PORT=\"$PWD/ttyUSB0\""), "Not in sync");
}

static void flash_takes_an_atmega328pb_for_a_328p(void **)
{
    write_scratch("avrdude", "#!/bin/sh\n"
                             "echo 'avrdude: device signature = 0x1e9516 (probably m328pb)'\n"
                             "[ \"$2\" = atmega328pb ] || ! echo 'error: expected signature'\n");
    assert_contains(run(0, FLASH "BOARD=nano PORT=\"$PWD/ttyUSB0\""), "Flashed.");
    assert_contains(run(2, FLASH "BOARD=mega PORT=\"$PWD/ttyUSB0\""), "has an ATmega328PB");
}

static void flash_can_replace_the_built_in_levels(void **)
{
    write_scratch("script",
                  "command levels\nexpect 1 a 11x7 own\ncommand level 1\nexpect par=28\n");
    run(0, FLASH "PORT=\"$PWD/ttyUSB0\" MAZES=\"$PWD/a.txt\" REPLACE=yes &&"
                 "mazesim --image uploaded.hex --script script");
    assert_contains(run(2, FLASH "REPLACE=yes"), "Name them with MAZES=");
    assert_contains(run(2, FLASH "MAZES=\"$PWD/a.txt\" REPLACE=perhaps"), "yes or no");
}

static void a_list_of_mazes_may_be_written_in_any_usual_way(void **)
{
    static const char *const lists[] = {
        "m/a m/a b.txt m/bob's $(maze)",
        "'m/a' \"m/a b.txt\" m/bob\\'s\\ $(maze)",
        "m/*",
        " m/a\nm/a b.txt\r\nm/bob's $(maze)\n",
    };
    run(0, "mkdir m && touch m/a 'm/a b.txt' \"m/bob's \\$(maze)\"");
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        write_scratch("list", lists[i]);
        assert_string_equal(run(0, "MAZES=$(cat list) launch /usr/bin/printf '<%s>'"),
                            "<m/a><m/a b.txt><m/bob's $(maze)>");
    }
    assert_string_equal(
        run(0, "ARGS=\"--wall '*' --wall #\" MAZES=-a launch /usr/bin/printf '<%s>'"),
        "<--wall><*><--wall><#><./-a>");
}

static void run_and_debug_take_mazes_and_arguments_as_text(void **)
{
    assert_contains(
        run(0, "cp a.txt 'my maze'; XDG_STATE_HOME=$PWD " MAKE "run MAZES=\"$PWD/my maze\""),
        "route 28 ");
    assert_contains(run(0, "odd='$(error)`false`$(false)'; cp a.txt \"$odd\";"
                           "XDG_STATE_HOME=$PWD " MAKE "run ARGS=\"solve '$PWD/$odd' --shortest\""),
                    "route 28 ");
    assert_contains(run(2, MAKE "debug MAZES='$(error)'"), "$(error): No such file");
}

static void no_maze_is_left_out_in_silence(void **)
{
    assert_contains(run(2, FLASH "PORT=\"$PWD/ttyUSB0\" MAZES=\"$PWD/a.txt\" \"$PWD/a.txt\""),
                    "within one pair of quotes");
    assert_contains(run(2, FLASH "PORT=\"$PWD/ttyUSB0\" maze=a.txt"), "Write MAZES=");
    assert_contains(run(2, MAKE "MAZES=a.txt"), "MAZES goes with make run");
    assert_contains(run(2, MAKE "run MAZES=a.txt REPLACE=yes"), "REPLACE goes with make flash");
    run(1, "test -e called");
}

#define mock_test(test) cmocka_unit_test_setup_teardown(test, make_mock, remove_scratch)

int main(void)
{
    const struct CMUnitTest tests[] = {
        mock_test(flash_gives_avrdude_the_boards_settings),
        mock_test(flash_asks_before_it_overwrites_a_board),
        mock_test(flash_says_what_to_do_about_a_failure),
        mock_test(flash_adds_mazes_and_takes_their_names_as_text),
        mock_test(a_tilde_is_the_home_folder),
        mock_test(flash_speaks_of_options_only_where_one_would_help),
        mock_test(flash_refuses_what_does_not_fit_before_it_writes),
        mock_test(flash_names_a_chip_that_is_not_the_boards),
        mock_test(flash_takes_an_atmega328pb_for_a_328p),
        mock_test(flash_can_replace_the_built_in_levels),
        mock_test(a_list_of_mazes_may_be_written_in_any_usual_way),
        mock_test(run_and_debug_take_mazes_and_arguments_as_text),
        mock_test(no_maze_is_left_out_in_silence),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
