/* mazetool, run as a user runs it. */
#include "tests/tools/support.h"

#define WALLED_OFF "#####\n#S#E#\n#####\n"

static int make_mazes(void **state)
{
    int failed = make_scratch(state);
    write_scratch("a.txt", FIXTURE_MAZE);
    write_scratch("walled.txt", WALLED_OFF);
    g_autofree char *large = room(70, 70);
    write_scratch("large.txt", large);
    return failed;
}

static void check_reports_each_file_and_exits_with_the_worst(void **)
{
    assert_contains(run(0, "mazetool check a.txt"),
                    "a.txt: maze 11x7 start 1,1 exit 9,5; has a route, par 28; fits the uno\n");
    assert_contains(run(0, "cat a.txt | mazetool check -"), "-: maze 11x7");
    assert_contains(run(0, "mazetool check a.txt --wall '#'"), "wall is '#'\n  floor is '.'\n");
    assert_contains(run(1, "mazetool check walled.txt a.txt"), "; no route; fits");
    const char *output = run(2, "mazetool check missing.txt large.txt a.txt");
    assert_contains(output, "missing.txt: No such file");
    assert_contains(output, "does not fit the uno");
    assert_contains(output, "chose 68,68, the last floor tile");
    assert_contains(output, "par 28");
    assert_contains(run(0, "mazetool check --board mega large.txt"), "par 134; fits the mega");
}

static void bad_usage_gets_the_cause(void **)
{
    assert_contains(run(2, "mazetool"), "give a command");
    assert_contains(run(2, "mazetool a.txt"), "\"a.txt\" is no command");
    assert_contains(run(2, "mazetool check"), "needs a maze file");
    assert_contains(run(2, "mazetool check ."), "Is a directory");
    assert_contains(run(2, "mazetool check --board due a.txt"), "choose from mega");
    assert_contains(run(2, "mazetool image a.txt"), "-o mine.hex");
    assert_contains(run(2, "mazetool convert a.txt b.txt"), "takes one file");
    assert_contains(run(2, "mazetool convert a.txt -o a.jpg"), "OUT.txt or OUT.png");
    assert_contains(run(2, "head -c 4194305 /dev/zero >big; mazetool check big"), "limit of 4 MiB");
    assert_contains(run(0, "mazetool --help"), "--wall=CHARS");
    assert_string_equal(run(0, "mazetool --version"), "mazetool " MAZETOY_VERSION "\n");
}

static void convert_keeps_notes_out_of_the_maze(void **)
{
    assert_string_equal(run(0, "mazetool convert \"$ROOT\"/" FIXTURES "pandas.csv 2>notes"),
                        FIXTURE_MAZE);
    assert_contains(run(0, "cat notes"), "chose 1,1");
    run(0, "mazetool convert a.txt -o a.PNG && mazetool convert a.PNG -o b.txt && cmp a.txt b.txt");
}

static void only_earlier_results_are_replaced(void **)
{
    assert_contains(run(2, "ln -s a.txt link.txt; mazetool convert a.txt --force -o link.txt"),
                    "is an input");
    assert_contains(run(2, "mazetool convert a.txt -o walled.txt"), "add --force");
    assert_contains(run(2, "mazetool image a.txt -o walled.txt"), "add --force");
    assert_string_equal(run(0, "cat walled.txt"), WALLED_OFF);
    run(2, "cp \"$ROOT\"/" FIXTURES "margin.png .; mazetool convert a.txt -o margin.png");
    write_scratch("open.txt", "S...\n.#..\n...E\n");
    run(0, "mazetool convert open.txt -o o.png && mazetool convert a.txt -o o.png");
    run(0, "mazetool convert a.txt -o p.png && mazetool convert walled.txt -o p.png");
    run(0, "mazetool image a.txt -o m.hex && mazetool image walled.txt -o m.hex");
    run(0, "mazetool convert a.txt -f -o walled.txt && cmp a.txt walled.txt");
}

static void image_adds_to_the_firmware_and_changes_nothing_else(void **)
{
    assert_contains(run(0, "mazetool image a.txt -o mine.hex"), "bytes of flash free");
    /* The host's binutils give a second opinion; avr-objcopy 2.43 cannot convert from HEX. */
    run(0, "objcopy -I ihex -O binary mine.hex mine.bin &&"
           "objcopy -I ihex -O binary \"$ROOT/build/uno/mazetoy.hex\" own.bin &&"
           "cmp -n $(($(wc -c <own.bin) - 2)) own.bin mine.bin &&"
           "[ $(wc -c <mine.bin) -gt $(wc -c <own.bin) ]");
    assert_contains(run(2, "mazetool image a.txt large.txt -o no.hex"), "up to 65x65");
    run(1, "test -e no.hex");
}

static void the_build_refuses_a_level_with_no_route(void **)
{
    assert_contains(run(2, "mazetool pack a.txt walled.txt -o levels.c"),
                    "walled.txt: a built-in level must have a route");
    assert_contains(run(2, "mazetool pack large.txt -o levels.c"), "too large for the uno");
    assert_contains(run(0, "mkdir hard; cp a.txt hard; mazetool pack hard/a.txt -o l.c; cat l.c"),
                    "0x0B, 0x07, 0x01, 0x01, 0x01, 0x01,");
}

static void a_file_name_cannot_drive_the_terminal(void **)
{
    write_scratch("\x1B[2J%n.txt", FIXTURE_MAZE);
    assert_contains(run(0, "mazetool check ?[[]2J*"), "?[2J%n.txt: maze");
}

#define maze_test(test) cmocka_unit_test_setup_teardown(test, make_mazes, remove_scratch)

int main(void)
{
    const struct CMUnitTest tests[] = {
        maze_test(check_reports_each_file_and_exits_with_the_worst),
        maze_test(bad_usage_gets_the_cause),
        maze_test(convert_keeps_notes_out_of_the_maze),
        maze_test(only_earlier_results_are_replaced),
        maze_test(image_adds_to_the_firmware_and_changes_nothing_else),
        maze_test(the_build_refuses_a_level_with_no_route),
        maze_test(a_file_name_cannot_drive_the_terminal),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
