/* How the reader settles walls and ends, and where it asks or refuses. */
#include "tests/tools/support.h"

static void unmarked_ends_are_two_gaps_or_the_first_and_last_floor(void **)
{
    expect_reading("#####/#.../#.#.#", "", "this row is 4 long");
    expect_reading("#####/#..../#.#.#/....#/#####", "", "#####/#...S/#.#.#/E...#/#####");
    expect_reading("###.##/#...../#.####/#...../#####.", "", "###S##/#...../#.####/#...../#####E");
    expect_reading("#####/#...#/#.#.#/#####", "", "#####/#S..#/#.#E#/#####");
    expect_reading("#.../..#./#..#", "", "#S../..#./#.E#");
    expect_reading("#.###/#...#/#...#/#####", "", "has 1 floor tile, not two separate gaps");
    expect_reading("#..##/#...#/#...#/#####", "", "give, for example, --start 1,0 --exit 2,0");
    expect_reading("###/###", "", "no floor");
}

static void an_unmarked_micromouse_drawing_runs_to_the_centre(void **)
{
    expect_reading("o--o--o--o/|        |/o  o  o  o/|        |/o  o--o  o/|        |/o--o--o--o",
                   "", "#######/#.....#/#.#.#.#/#..E..#/#.###.#/#S....#/#######");
}

static void one_is_wall_only_with_evidence(void **)
{
    expect_reading("S010/1010/100E", "", "S.#./#.#./#..E");
    expect_reading("0010/1010/1000", "", "S.#./#.#./#..E");
    expect_reading("S101/0101/011E", "",
                   "m:1: it is not clear which of '1', '0' is wall; give --wall 0 or --wall 1");
    expect_reading("S101/0101/011E", "--wall 0", "S.#./#.#./#..E");
    expect_reading("1101/0101/0111", "--start 0,0", "S.#./#.#./#..E");
    expect_reading("1100/0000/0011", "", "--wall 0 or --wall 1");
    expect_reading("00000/01110/01010/00000", "", "--wall 0 or --wall 1");
    expect_reading("11111/1S1E1/11111", "", "#####/#S#E#/#####");
}

static void homework_runs_from_corner_to_corner(void **)
{
    expect_reading("1000/1101/0100/1111", "", "S###/..#./#.##/...E");
    expect_reading("01000/01010/00000/01110/00010", "", "S#.../.#.#./...../.###./...#E");
    expect_reading("00000/00100/00000/01000/00000", "", "S..../..#../...../.#.../....E");
    expect_reading("111111/100010/101000/101110/100010/111111", "", "--wall 0 or --wall 1");
    expect_reading("000010/011111/010000/011111/000001", "", "--wall 0 or --wall 1");
    expect_reading("1111S1/110101/1011E0/011011/101111", "", "--wall 0 or --wall 1");
}

static void a_closed_border_round_a_maze_is_its_wall(void **)
{
    const char *maze = "#####/#S#.#/#.#.#/#..E#/#####";
    expect_reading("00000/01010/01010/01110/00000", "", maze);
    expect_reading("□□□□□/□■□■□/□■□■□/□■■■□/□□□□□", "", maze);
    expect_reading("□□□□□/□■□■□/□□□□□/□■□■□/□□□□□", "", "S..../.#.#./...../.#.#./....E");
    expect_reading("S..../.#.#./.#.#./.###./....E", "", "S..../.#.#./.#.#./.###./....E");
    expect_reading(" 000000/    0 0/000 0 0/0     0/00000  ", "",
                   "S######/....#.#/###.#.#/#.....#/#####.E");
}

static void a_solution_that_is_written_in_is_floor(void **)
{
    expect_reading("#####/#S# #/#*# #/#**E#/#####", "", "#####/#S#.#/#.#.#/#..E#/#####");
}

static void one_refusal_names_all_that_is_open(void **)
{
    const char *text = "1100/M0Q1/0011";
    expect_reading(text, "", "is wall; also, the ends are not clear");
    expect_reading(text, "", "--wall 0 --start 0,1 --exit 2,1 or --wall 1 --start 0,1 --exit 2,1");
    expect_reading(text, "--wall 1 --start 0,1 --exit 2,1", "##../S.E#/..##");
    expect_reading("5 4/3 1/1 2/11111/10001/10001/11111", "",
                   "give, for example, --start 3,1 --exit 1,2");
    expect_reading("23S13/1##2#/E1231", "--wall '#'", "..S../.##.#/E....");
}

static void open_ground_of_ones_is_no_outer_wall(void **)
{
    const char *text = "10111/10101/11101/10001/11101";
    expect_reading(text, "", "--wall 0 or --wall 1");
    expect_reading(text, "--start 0,0", "S#.../.#.#./...#./.###./...#E");
    expect_reading("S0111/10101/11101/10001/1110E", "", "--wall 0 or --wall 1");
    expect_reading("1111/1011/1111/1111", "", "--wall 0 or --wall 1");
    expect_reading("11111/10111/11101/11111", "", "--wall 0 or --wall 1");
    expect_reading("11111/10101/10101/11111", "", "#####/#S#.#/#.#E#/#####");
    expect_reading("10111/10001/11101", "", "#S###/#...#/###E#");
}

static void other_symbols_are_wall_by_custom_or_by_the_border(void **)
{
    expect_reading("XXXXX/XAOOX/XOOBX/XXXXX", "", "#####/#S..#/#..E#/#####");
    expect_reading("xxXXX/XS..x/X..EX/XXXXX", "", "#####/#S..#/#..E#/#####");
    expect_reading("XXXXX/XSxxX/XxxEX/XXXXX", "", "which of 'X', 'x' is wall; give --wall X");
    expect_reading("WWWWW/WSPPW/WPPEW/WWWWW", "", "#####/#S..#/#..E#/#####");
    expect_reading("S++/#++/##E", "", "S../#../##E");
    expect_reading("⬛⬛⬛⬛/⬛⬜⬜⬛/⬛⬛⬛⬛", "", "####/#SE#/####");
    expect_reading("44444/42114/40034/44444", "",
                   "which of '4', '1', '0' are wall; give --wall 40 or --wall 41");
    expect_reading("44444/42114/40034/44444", "--wall 0 --wall 4", "#####/#S..#/###E#/#####");
    expect_reading("#####/#S..#/#...#/#**E#/#####", "", "m:4: it is not clear which of");
    expect_reading("#####/#S.E#/#####", "--wall X", "no tile is any of --wall 'X'");
}

static void doubtful_marks_are_asked_about(void **)
{
    expect_reading("#####/#..S#/#####", "",
                   "m:2: the ends are not clear: 'S' at 3,1 is the only end that is marked");
    expect_reading("#####/#..S#/#####", "--start 1,1 --exit 3,1", "#####/#S.E#/#####");
    expect_reading("#####/#D.F#/#..S#/#####", "", "'D' at 1,1 is no usual mark");
    expect_reading("#####/#D.F#/#..S#/#####", "--wall '#'", "'D' at 1,1 is no usual mark");
    expect_reading("#####/#D.F#/#..S#/#####", "--start 1,1 --exit 3,2", "#####/#S..#/#..E#/#####");
    expect_reading("#####/#SQE#/#...#/#####", "--start 1,1 --exit 3,1",
                   "whether 'Q' at 2,1 is wall");
    expect_reading("#####/#S.E#/#..G#/#####", "", "'G' at 3,2 is no usual mark");
    expect_reading("#####/#S.B#/#####", "", "'B' at 3,1 is no usual mark");
    expect_reading("#####/#S.E#/#S..#/#####", "", "is not the only start");
    expect_reading("#S#Q#E#/#.....#/#######", "", "'Q' at 3,0");
}

static void rarer_marks_are_ends_only_as_the_sole_two(void **)
{
    expect_reading("#####/#T.S#/#####", "", "#####/#E.S#/#####");
    expect_reading("11111/1m0e1/11111", "", "#####/#S.E#/#####");
    expect_reading("#####/#P.G#/#####", "", "#####/#S.E#/#####");
    expect_reading("######/#P.GM#/######", "", "is no usual mark");
    expect_reading("#####/#D.S#/#####", "", "is no usual mark");
    expect_reading("#####/#e.x#/#####", "", "is no usual mark");
}

static void a_route_between_the_ends_settles_unusual_symbols(void **)
{
    expect_reading("S#XX/X#X#/X##E", "", "is wall; give --wall '#' or --wall X");
    expect_reading("sxxxx/ccccx/xcxcc/xxxxe", "", "S####/....#/#.#../####E");
    expect_reading("yyyyyqyw/yqqyyyqy/yqqyqyqy/vyyyyyqy/yyyyqyyy", "--start 0,3 --exit 7,0",
                   "not clear which of");
}

static void a_maze_has_up_to_three_keys(void **)
{
    expect_reading("#####/#SKE#/#k.K#/#####", "", "#####/#SKE#/#K.K#/#####");
    expect_reading("KSK/.#./K.E", "", "KSK/.#./K.E");
    expect_reading("1,1,1,1,1/1,0,K,0,1/1,1,1,1,1", "", "#####/#SKE#/#####");
    expect_reading("#####/#SKE#/#KKK#/#####", "", "m:3: the key at 3,2 is one too many");
    expect_reading("#####/#SKE#/#...#/#####", "--exit 2,1",
                   "m:2: the key at 2,1 lies on the start");
    expect_reading("KKKKKKK/KS...EK/KK.K.KK/KKKKKKK", "", "#######/#S...E#/##.#.##/#######");
}

static void a_line_says_that_a_maze_is_dark(void **)
{
    expect_reading("dark/####/#SE#/####", "", "dark/####/#SE#/####");
    expect_reading("The cellar/ Dark //S.K.E/.###.", "", "dark/S.K.E/.###.");
    expect_reading("The dark cellar/####/#SE#/####", "", "####/#SE#/####");
}

static void the_consoles_show_reads_back(void **)
{
    expect_reading("#####/#P.E#/#####/ok", "", "#####/#S.E#/#####");
    expect_reading("#####/#SPE#/#####/ok", "", "#####/#S.E#/#####");
}

static void exits_are_up_to_sixteen_or_the_last_row(void **)
{
    expect_reading("SEEEEEEEEEEEEEEEE/#................", "",
                   "SEEEEEEEEEEEEEEEE/#................");
    expect_reading("SEEEEEEEEEEEEEEEE/E................", "",
                   "marks 17 exits, but the limit is 16");
    expect_reading("S................./#EEEEEEEEEEEEEEEEE", "",
                   "S................./#EEEEEEEEEEEEEEEEE");
    expect_reading("#S##/#..#/..#.", "--exit bottom", "#S##/#..#/EE#E");
    expect_reading("#S##/#..#/####", "--exit bottom", "m:3: --exit bottom needs floor");
}

static void bad_options_are_refused(void **)
{
    const char *text = "####/#..#/####";
    expect_reading(text, "--start 0,1", "m:2: --start 0,1 is a wall tile");
    expect_reading(text, "--exit 4,1", "outside the maze, which runs from 0,0 to 3,2");
    expect_reading(text, "--start 257,1", "--start takes X,Y");
    expect_reading(text, "--exit 1", "--exit takes X,Y");
    expect_reading(text, "--start 1,1 --start 2,1", "given twice");
    expect_reading(text, "--exit 1,1 --exit bottom", "cannot be mixed");
    expect_reading(text, "--wall ''", "--wall takes");
    expect_reading(text, "--start 2,1", "####/#ES#/####");
}

static void places_beside_the_maze_are_never_passed_over(void **)
{
    expect_reading("3 3 0 0 2 2/.#./.#./...", "", "S#./.#./..E");
    expect_reading("3 3 2 0 2 2/.#./.#./...", "", "--start 2,0 --exit 2,2");
    expect_reading("5 4/1 1/3 2/11111/10001/10001/11111", "", "#####/#S..#/#..E#/#####");
    expect_reading("5 4/1 1/3 1/11111/10001/10001/11111", "",
                   "the numbers 3 and 1 beside the maze");
    expect_reading("m = [[1,1,1,1],[1,0,0,1],[1,0,0,1],[1,1,1,1]]/goal = (2, 1)", "",
                   "numbers 2 and 1");
    expect_reading("m = [[1,1,1,1],[1,0,0,1],[1,1,1,1]]/int sx=2, sy=1, ex=1, ey=1;", "",
                   "numbers 2 and 1");
    expect_reading("m = [[1,1,1,1],[1,0,0,1],[1,1,1,1]]/int sx=1, sy=1, ex=2, ey=1;", "",
                   "####/#SE#/####");
    expect_reading("5 4/3 2/1 1/11111/10001/10001/11111", "",
                   "the numbers 3 and 2 beside the maze");
    expect_reading("5 6/#####/#S.E#/#####", "",
                   "the maze ends after 3 rows, but its header says 6");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unmarked_ends_are_two_gaps_or_the_first_and_last_floor),
        cmocka_unit_test(an_unmarked_micromouse_drawing_runs_to_the_centre),
        cmocka_unit_test(one_is_wall_only_with_evidence),
        cmocka_unit_test(homework_runs_from_corner_to_corner),
        cmocka_unit_test(a_closed_border_round_a_maze_is_its_wall),
        cmocka_unit_test(a_solution_that_is_written_in_is_floor),
        cmocka_unit_test(one_refusal_names_all_that_is_open),
        cmocka_unit_test(open_ground_of_ones_is_no_outer_wall),
        cmocka_unit_test(other_symbols_are_wall_by_custom_or_by_the_border),
        cmocka_unit_test(doubtful_marks_are_asked_about),
        cmocka_unit_test(rarer_marks_are_ends_only_as_the_sole_two),
        cmocka_unit_test(a_route_between_the_ends_settles_unusual_symbols),
        cmocka_unit_test(a_maze_has_up_to_three_keys),
        cmocka_unit_test(a_line_says_that_a_maze_is_dark),
        cmocka_unit_test(the_consoles_show_reads_back),
        cmocka_unit_test(exits_are_up_to_sixteen_or_the_last_row),
        cmocka_unit_test(bad_options_are_refused),
        cmocka_unit_test(places_beside_the_maze_are_never_passed_over),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
