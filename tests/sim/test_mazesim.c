/* mazesim on the shipping image, as users run it. */
#include "tests/tools/support.h"

#include <string.h>

#define TEXTBOOK                                                                                   \
    "##########\n#S.#...#.#\n#..#...#.#\n#....##..#\n#.###....#\n"                                 \
    "#...#....#\n#.#...#..#\n#.###.##.#\n##......E#\n##########\n"

/* Starts mazesim with no terminal, and waits for the line that names its pty or its port. */
#define IN_BACKGROUND(arguments)                                                                   \
    "timeout -s KILL 20 mazesim " arguments " >out 2>log </dev/null & pid=$!\n"                    \
    "until grep -qs ' on ' log; do kill -0 $pid || exit 9; sleep 0.02; done\n"                     \
    "place=$(sed -n 's/^mazesim: .* on //p' log)\n"

static void solve_prints_the_textbook_answers(void **)
{
    write_scratch("m.txt", TEXTBOOK);
    const char *answer = run(0, "mazesim solve m.txt 2>/dev/null");
    assert_true(g_regex_match_simple("^maze 10x10 start 1,1 exit 8,8.*\n(([0-3] ){9}1\n){10}"
                                     "visited 25\nroute 16 ESSWSSEESEESSEEE\ncycles [1-9]\\d{3}\n$",
                                     answer, 0, 0));
    assert_contains(run(0, "mazesim solve m.txt --order nesw"),
                    "route 22 ESSWSSEESEENNEENESSSSS\n");
    assert_contains(run(0, "mazesim --shortest solve m.txt --board mega"), "visited 42\nroute 14 ");
}

static void steps_and_trace_list_the_search(void **)
{
    write_scratch("m.txt", "#####\n#S..#\n#.###\n#E###\n#####\n");
    assert_contains(run(0, "mazesim solve m.txt --trace --steps"),
                    "push 1,1\npush 2,1\npush 3,1\npop 3,1\npop 2,1\npush 1,2\npush 1,3\n"
                    "1 (1,1) S\n2 (1,2) S\n3 (1,3)");
    assert_contains(run(0, "mazesim solve m.txt --trace --order SNEW"), "push 1,1\npush 1,2\n");
}

static void distances_and_waves_come_from_the_start(void **)
{
    write_scratch("m.txt", "S...#.\n.#####\n.E..##\n");
    assert_contains(run(0, "mazesim solve m.txt --shortest --distances --trace 2>/dev/null"),
                    "exit 1,2\n0 1 2 3 # .\n1 # # # # #\n2 3 4 5 # #\n"
                    "wave 0 0,0\nwave 1 1,0 0,1\nwave 2 2,0 0,2\nwave 3 3,0 1,2\n"
                    "visited 7\nroute 3 SSE\n");
    assert_contains(run(0, "mazesim solve m.txt --shortest --board nano"), "visited 7\n");
    assert_contains(run(2, "mazesim solve m.txt --distances --board nano"), "not in this image");
}

static void many_files_are_each_named_and_the_worst_status_counts(void **)
{
    write_scratch("good.txt", "S.E\n.##\n");
    write_scratch("shut.txt", "S#E\n.##\n");
    assert_true(g_regex_match_simple(
        "(?s)^file shut.txt\n.*no route\n.*\nfile lost.txt\nmazesim: lost.txt: No such"
        ".*\nfile good.txt\n.*route 2 EE\n",
        run(2, "mazesim solve shut.txt lost.txt good.txt 2>&1"), 0, 0));
    run(1, "mazesim solve shut.txt good.txt");
    run(0, "mazesim solve good.txt good.txt");
}

static void a_maze_too_large_for_the_uno_is_solved_on_the_mega(void **)
{
    g_autofree char *huge = room(80, 80);
    write_scratch("huge.txt", huge);
    write_scratch("m.txt", TEXTBOOK);
    assert_string_equal(run(0, "mazesim solve huge.txt m.txt 2>/dev/null | grep '^file\\|^board'"),
                        "file huge.txt\nboard mega, since the maze is too large for the uno\n"
                        "file m.txt\n");
}

static void row_first_turns_every_position_round(void **)
{
    write_scratch("m 1,2.txt", "1 1 1 1\n1 0 0 0\n1 1 1 1\n");
    const char *answer = run(0, "mazesim solve 'm 1,2.txt' --row-first --start 1,2 --exit 1,3 "
                                "--trace --steps");
    assert_contains(answer, "maze 4x3 start 1,2 exit 1,3\n");
    assert_contains(answer, "push 1,2\npush 1,3\n1 (1,2) E\n2 (1,3) -\n");
    assert_contains(run(2, "mazesim solve 'm 1,2.txt' --row-first --start 0,3"),
                    "m 1,2.txt:1: --start 0,3 is a wall");
}

static void no_route_is_status_one(void **)
{
    write_scratch("m.txt", "#####\n#S#E#\n#####\n");
    assert_contains(run(1, "mazesim solve m.txt --steps --trace"),
                    "pop 1,1\nvisited 1\nno route\ncycles ");
    assert_contains(run(1, "mazesim solve m.txt --shortest"), "no route\ncycles ");
}

static void bad_input_is_status_two_with_the_cause(void **)
{
    g_autofree char *huge = room(80, 80);
    write_scratch("huge.txt", huge);
    write_scratch("bad.script", "wait 1s\nwait\n");
    static const char *const cases[][2] = {
        {"mazesim solve missing.txt", "missing.txt"},
        {"mazesim solve huge.txt --board uno", "65x65"},
        {"mazesim solve huge.txt huge.txt --gif a.gif", "one maze file"},
        {"mazesim solve huge.txt --shortest --order NESW", "for the stack solver"},
        {"mazesim solve", "one maze file"},
        {"mazesim solve huge.txt --order NNSW", "once each"},
        {"mazesim --trace", "go with `mazesim solve"},
        {"mazesim --board due", "choose from"},
        {"mazesim --display 5", "1, 2, 3, 4 or square"},
        {"mazesim --gdb=65536", "0 to 65535"},
        {"mazesim --image huge.txt", "not Intel HEX"},
        {"mazesim --script bad.script", "bad.script:2:"},
        {"mazesim >/dev/full", "cannot write"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_contains(run(2, cases[i][0]), cases[i][1]);
    }
}

static void without_a_terminal_it_solves_level_one(void **)
{
    assert_contains(run(0, "mazesim </dev/null"), "route 16 ESSWSSEESEESSEEE\n");
    assert_contains(run(0, "mazesim --help"), "Examples:");
    assert_contains(run(0, "mazesim --version"), "mazesim " MAZETOY_VERSION);
}

static void image_with_added_levels_keeps_its_symbols(void **)
{
    write_scratch("m.txt", FIXTURE_MAZE);
    assert_contains(run(0, "mazetool image m.txt -o own.hex && mazesim --image own.hex"),
                    "cycles ");
}

static void an_image_for_another_chip_is_refused(void **)
{
    write_scratch("m.txt", FIXTURE_MAZE);
    assert_contains(run(2, "mazesim --image \"$ROOT/build/mega/mazetoy.hex\""),
                    "the uno has an atmega328p; name its board with --board mega\n");
    assert_contains(
        run(2, "mazetool image m.txt --board mega --image \"$ROOT/build/uno/mazetoy.hex\" -o x"),
        "--board nano|nano-old|uno\n");
    run(1, "test -e x");
}

static void script_starts_in_the_first_file_on_the_chosen_display(void **)
{
    write_scratch("m.txt", FIXTURE_MAZE);
    write_scratch("s", "command status\nexpect par=28\nwait 3s\nled 11,1 off\nled 12,1 on\n");
    run(0, "mazesim --script s m.txt --display 2 --wiring 5 --chain reversed");
    assert_contains(run(1, "mazesim --script s"), "s:2: expect par=28\nexpected: par=28\nactual: ");
}

static void eeprom_file_keeps_the_last_move(void **)
{
    write_scratch("play", "command level 1\ncommand ds\n");
    write_scratch("check", "command status\nexpect x=2 y=2 steps=2\n");
    run(0, "mazesim --eeprom e --script play && mazesim --eeprom e </dev/null &&"
           "mazesim --eeprom e --script check");
    assert_string_equal(run(0, "ls -A; wc -c <e"), "check\ne\nplay\n1024\n");
}

static void a_files_game_resumes_until_it_is_won_or_the_file_changes(void **)
{
    write_scratch("m.txt", "#####\n#S.E#\n#####\n");
    write_scratch("other.txt", "######\n#S..E#\n######\n");
    write_scratch("first", "command status\nexpect steps=0\ncommand d\nexpect x=2 y=1 steps=1\n");
    write_scratch("second", "command d\nexpect steps=2 par=2 state=won\n");
    run(0, "play() { mazesim --eeprom e --script \"$@\"; }\n"
           "play first m.txt && play second m.txt && play first m.txt && play first other.txt");
}

static void the_stored_display_is_attached_unless_one_is_chosen(void **)
{
    write_scratch("s", "command level 1\nwait 4s\nshow over 1s\n");
    write_scratch("idle", "wait 70s\nchip power-down\n");
    run(0,
        "for shape in 4 square 1; do\n"
        "  mazesim --script s --eeprom e --display $shape --wiring 5 --chain reversed >chosen &&"
        "  mazesim --script s --eeprom e >stored && grep '#' stored && cmp chosen stored || exit\n"
        "done; mazesim --script idle --eeprom e");
}

static void an_image_without_a_console_gets_its_display_and_its_maze_too(void **)
{
    write_scratch("m.txt", FIXTURE_MAZE);
    write_scratch("s", "wait 3s\nshow over 2s\n");
    run(0, "play() { mazesim --script s --board \"$@\"; }\n"
           "play nano m.txt --display 2 --wiring 5 >with && grep '[*]' with &&"
           "play nano-noconsole m.txt --display 2 --wiring 5 --eeprom e >without &&"
           "play nano-noconsole m.txt --eeprom e >stored && cmp with without && cmp with stored");
}

static void a_blank_eeprom_is_taken_even_after_a_cut_in_its_first_record(void **)
{
    write_scratch("s", "power fails at write 2\nwait 3s\n");
    run(0, "head -c 1024 /dev/zero >zeroed && tr '\\0' '\\377' <zeroed >erased &&"
           "for e in zeroed zeroed erased erased; do mazesim --script s --eeprom $e || exit; done");
}

static void foreign_files_are_never_overwritten(void **)
{
    write_scratch("s", "wait 1s\n");
    run(0, "yes | head -c 1024 >notes && cp notes copy");
    assert_contains(run(2, "mazesim --script s --eeprom notes"), "not an EEPROM image");
    assert_contains(run(2, "mazesim --script s --vcd notes"), "choose another name");
    assert_contains(run(2, "mazesim --script s --vcd new --gif notes"), "choose another name");
    assert_string_equal(run(0, "cmp notes copy; ls -A"), "copy\nnotes\ns\n");
    run(0, "for again in 1 2; do mazesim --script s --vcd v --gif g || exit; done");
    run(0, "LC_ALL=C sed s/mazesim/another/ g >photo.gif && head -c 1024 g >binary");
    assert_contains(run(2, "mazesim --script s --gif photo.gif"), "choose another name");
    assert_contains(run(2, "mazesim --script s --eeprom binary"), "nor a blank one");
}

static void pty_carries_the_console_and_a_signal_saves_the_game(void **)
{
    write_scratch("check", "command status\nexpect x=2 y=1 steps=1\n");
    const char *output =
        run(0, IN_BACKGROUND(
                   "--pty --eeprom e") "exec 3<>$place\n"
                                       "timeout 5 sed /help/q <&3\n"
                                       "printf 'level 1\\rd\\rstatus\\r' >&3\n"
                                       "timeout 5 sed /steps=1/q <&3\n"
                                       "mazesim --eeprom e --script check\n"
                                       "kill $pid; wait $pid; mazesim --eeprom e --script check");
    assert_contains(output, "steps=1");
    assert_contains(output, "in use by another mazesim");
}

static void gdb_attaches_on_loopback_and_stops_in_the_solver(void **)
{
    write_scratch("m.txt", TEXTBOOK);
    const char *output = run(
        0, IN_BACKGROUND(
               "solve m.txt --gdb=0") "port=${place#*:}; grep -i \":$(printf %04x $port) \" "
                                      "/proc/net/tcp\n"
                                      "mazesim --gdb=$port </dev/null\n"
                                      "timeout 20 avr-gdb -nx -batch "
                                      "\"$ROOT/build/uno/mazetoy.elf\" -ex \"target remote $place\""
                                      "  -ex 'print/x (long)$pc' -ex 'rbreak ^dfs_solve' -ex "
                                      "continue -ex stepi -ex 'print $pc'"
                                      "  -ex disconnect\n"
                                      "wait $pid && cat out");
    assert_contains(output, ": 0100007F:");
    assert_contains(output, "--gdb=PORT chooses another");
    assert_contains(output, "$1 = 0x0\n");
    assert_contains(output, "Breakpoint 1, dfs_solve");
    assert_contains(output, "$2 = (void (*)()) 0x");
    assert_contains(output, "route 16 ");
    assert_null(strstr(output, "connection opened"));
}

static void gdb_watches_the_first_bytes_of_ram(void **)
{
    const char *output = run(
        0, IN_BACKGROUND("--gdb=0") "timeout 20 avr-gdb -nx -batch \"$ROOT/build/uno/mazetoy.elf\" "
                                    "-ex \"target remote $place\""
                                    "  -ex 'watch *(long *)0x800100' -ex continue -ex disconnect\n"
                                    "wait $pid");
    assert_contains(output, "New value");
}

static void ctrl_c_ends_the_wait_for_gdb(void **)
{
    run(130, IN_BACKGROUND("--gdb=0") "kill -INT $pid; wait $pid");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(solve_prints_the_textbook_answers),
        scratch_test(steps_and_trace_list_the_search),
        scratch_test(no_route_is_status_one),
        scratch_test(bad_input_is_status_two_with_the_cause),
        scratch_test(without_a_terminal_it_solves_level_one),
        scratch_test(image_with_added_levels_keeps_its_symbols),
        scratch_test(an_image_for_another_chip_is_refused),
        scratch_test(script_starts_in_the_first_file_on_the_chosen_display),
        scratch_test(eeprom_file_keeps_the_last_move),
        scratch_test(a_files_game_resumes_until_it_is_won_or_the_file_changes),
        scratch_test(the_stored_display_is_attached_unless_one_is_chosen),
        scratch_test(an_image_without_a_console_gets_its_display_and_its_maze_too),
        scratch_test(a_blank_eeprom_is_taken_even_after_a_cut_in_its_first_record),
        scratch_test(foreign_files_are_never_overwritten),
        scratch_test(pty_carries_the_console_and_a_signal_saves_the_game),
        scratch_test(gdb_attaches_on_loopback_and_stops_in_the_solver),
        scratch_test(gdb_watches_the_first_bytes_of_ram),
        scratch_test(ctrl_c_ends_the_wait_for_gdb),
        scratch_test(distances_and_waves_come_from_the_start),
        scratch_test(many_files_are_each_named_and_the_worst_status_counts),
        scratch_test(a_maze_too_large_for_the_uno_is_solved_on_the_mega),
        scratch_test(row_first_turns_every_position_round),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
