/* How the reader settles walls and ends, and where it asks or refuses. In the mazes here, a slash
 * ends a row. */
#include "tests/tools/support.h"

#include <string.h>

/* `expected` is the plain form, or a part of the message. */
static void expect(const char *text, const char *options, const char *expected)
{
    g_autofree char *lines = g_strdelimit(g_strdup(text), "/", '\n');
    g_autofree char *outcome = read_outcome(lines, strlen(lines), options);
    if (g_str_has_suffix(outcome, "\n")) {
        assert_string_equal(g_strdelimit(g_strchomp(outcome), "\n", '/'), expected);
    } else {
        assert_contains(outcome, expected);
    }
}

static void unmarked_ends_are_two_gaps_or_the_first_and_last_floor(void **)
{
    expect("#####/#.../#.#.#", "", "this row is 4 long");
    expect("#####/#..../#.#.#/....#/#####", "", "#####/#...S/#.#.#/E...#/#####");
    expect("###.##/#...../#.####/#...../#####.", "", "###S##/#...../#.####/#...../#####E");
    expect("#####/#...#/#.#.#/#####", "", "#####/#S..#/#.#E#/#####");
    expect("#.../..#./#..#", "", "#S../..#./#.E#");
    expect("#.###/#...#/#...#/#####", "", "has 1 floor tile, not two separate gaps");
    expect("#..##/#...#/#...#/#####", "", "give, for example, --start 1,0 --exit 2,0");
    expect("###/###", "", "no floor");
}

static void an_unmarked_micromouse_drawing_runs_to_the_centre(void **)
{
    expect("o--o--o--o/|        |/o  o  o  o/|        |/o  o--o  o/|        |/o--o--o--o", "",
           "#######/#.....#/#.#.#.#/#..E..#/#.###.#/#S....#/#######");
}

static void a_drawing_may_lose_trailing_blanks_or_have_tall_cells(void **)
{
    expect("+--+--+/   |  |/+  +  +/|/+--+--+", "", "#####/S.#.#/#.#.#/#...E/#####");
    expect("+---+---+/| S |   |/|   |   |/+   +---+/|     E |/|       |/+---+---+", "",
           "#####/#S#.#/#.###/#..E#/#####");
}

static void an_irregular_drawing_needs_the_walls_named(void **)
{
    const char *text = "+--+--+/|S  | |/+  +  +/|    E|/+--+--+";
    expect(text, "", "m:2: the walls are not drawn on a regular grid");
    expect(text, "--wall '+-|'", "#######/#S..#.#/#..#..#/#....E#/#######");
    expect("+---+---+/| S     |/+-- +   +/|     E |/+---+---+", "", "m:3: the walls are not");
    expect(" S/+  +--+/|     |/+--+  +/    E", "", "m:1: 'S' stands outside the drawing");
}

static void one_is_wall_only_with_evidence(void **)
{
    expect("S010/1010/100E", "", "S.#./#.#./#..E");
    expect("0010/1010/1000", "", "S.#./#.#./#..E");
    expect("S101/0101/011E", "",
           "m:1: it is not clear which of '1', '0' is wall; give --wall 0 or --wall 1");
    expect("S101/0101/011E", "--wall 0", "S.#./#.#./#..E");
    expect("1101/0101/0111", "--start 0,0", "S.#./#.#./#..E");
    expect("1100/0000/0011", "", "--wall 0 or --wall 1");
    expect("00000/01110/01010/00000", "", "--wall 0 or --wall 1");
    expect("11111/1S1E1/11111", "", "#####/#S#E#/#####");
}

static void homework_runs_from_corner_to_corner(void **)
{
    expect("1000/1101/0100/1111", "", "S###/..#./#.##/...E");
    expect("01000/01010/00000/01110/00010", "", "S#.../.#.#./...../.###./...#E");
    expect("00000/00100/00000/01000/00000", "", "S..../..#../...../.#.../....E");
    expect("111111/100010/101000/101110/100010/111111", "", "--wall 0 or --wall 1");
    expect("000010/011111/010000/011111/000001", "", "--wall 0 or --wall 1");
    expect("1111S1/110101/1011E0/011011/101111", "", "--wall 0 or --wall 1");
}

static void a_closed_border_round_a_maze_is_its_wall(void **)
{
    const char *maze = "#####/#S#.#/#.#.#/#..E#/#####";
    expect("00000/01010/01010/01110/00000", "", maze);
    expect("□□□□□/□■□■□/□■□■□/□■■■□/□□□□□", "", maze);
    expect("□□□□□/□■□■□/□□□□□/□■□■□/□□□□□", "", "S..../.#.#./...../.#.#./....E");
    expect("S..../.#.#./.#.#./.###./....E", "", "S..../.#.#./.#.#./.###./....E");
    expect(" 000000/    0 0/000 0 0/0     0/00000  ", "",
           "S######/....#.#/###.#.#/#.....#/#####.E");
}

static void a_solution_that_is_written_in_is_floor(void **)
{
    expect("#####/#S# #/#*# #/#**E#/#####", "", "#####/#S#.#/#.#.#/#..E#/#####");
}

static void one_refusal_names_all_that_is_open(void **)
{
    const char *text = "1100/M0Q1/0011";
    expect(text, "", "is wall; also, the ends are not clear");
    expect(text, "", "--wall 0 --start 0,1 --exit 2,1 or --wall 1 --start 0,1 --exit 2,1");
    expect(text, "--wall 1 --start 0,1 --exit 2,1", "##../S.E#/..##");
    expect("5 4/3 1/1 2/11111/10001/10001/11111", "", "give, for example, --start 3,1 --exit 1,2");
    expect("23S13/1##2#/E1231", "--wall '#'", "..S../.##.#/E....");
}

static void a_label_never_costs_a_row(void **)
{
    const char *maze = "#####/#S.E#/#.###/#####";
    expect("<pre>#####/#S E#/# ###/#####<br>", "", maze);
    expect("Maze: 1 1 1 1 1/1 2 0 3 1/1 0 1 1 1/1 1 1 1 1 (end)", "", maze);
    expect("m = `#####/#S.E#  <- exit/#.#.#/#...#/#####`;", "", "#####/#S.E#/#.#.#/#...#/#####");
    expect("Maze!/const maze = `#####/#s e#/# ###/#####/`;", "", maze);
    expect("<pre>#####  /#S.E#  /#.###  /#####  /<p>  /The end", "", maze);
    expect("Garden  /======  /m = `███████  /█   █S█  /█ ███ █  /█   █ █  /█ █ █ █  /█ █E  █  "
           "/███████  /`;  ",
           "", "#######/#...#S#/#.###.#/#...#.#/#.#.#.#/#.#E..#/#######");
    expect("> #####/> #S E#/> # ###/> #####", "", maze);
    expect(" 8 #####/ 9 #S E#/10 # ###/11 #####", "", maze);
    expect("row0=#####/row1=#S.E#/row2=#.###/row3=#####", "", maze);
    expect("#####<br>/#S.E#<br>/#.###<br>/#####<br>", "", maze);
    expect("|a|b|c|d|e|/|--|--|--|--|--|/|1|1|1|1|1|/|1|2|0|3|1|/|1|0|1|1|1|/|1|1|1|1|1|", "",
           maze);
    expect("##### Level/#####/#S.E#/#.###/#####", "", maze);
    expect("\"My maze\",\"\",\"\",\"\",\"\"/1,1,1,1,1/1,2,0,3,1/1,0,1,1,1/1,1,1,1,1", "", maze);
    expect("4,3,,/,M,,/,M,G,M/,,,", "--wall M --start 0,0 --exit 2,1", "S#../.#E#/....");
}

static void decoration_is_no_tile(void **)
{
    const char *maze = "#####/#S.E#/#.###/#####";
    expect("[#][#][#][#][#]/[#][S][ ][E][#]/[#][ ][#][#][#]/[#][#][#][#][#]", "", maze);
    expect("#####/#\x1B[1;32mS\x1B[0m.\x1B[31mE\x1B[m#/#.###/#####", "", maze);
    expect("10 DATA \"#####\"/20 DATA \"#S E#\"/30 DATA \"# ###\"/40 DATA \"#####\"", "", maze);
    expect("#####\\n/#S.E#\\n/#.###\\n/#####\\n", "", maze);
    expect("level =/  '#####\\n' +/  '#S.E#\\n' +/  '#.###\\n' +/  '#####\\n';", "", maze);
    expect("\\begin{matrix}/1&1&1&1&1\\\\/1&S&0&E&1\\\\/1&0&1&1&1\\\\/1&1&1&1&1/\\end{matrix}", "",
           maze);
    const char *comment = "// #####\n// #S.E#\n// #.###\n// #####\n";
    g_autofree char *outcome = read_outcome(comment, strlen(comment), "");
    assert_string_equal(outcome, "#####\n#S.E#\n#.###\n#####\n");
}

static void ruled_lines_are_no_tiles(void **)
{
    const char *maze = "#####/#S.E#/#..##/#####";
    expect("Maze/-----/#####/#S.E#/#..##/#####/=====", "", maze);
    expect("+-----+/|#####|/|#S E#|/|#  ##|/|#####|/+-----+", "", maze);
    expect("╔═══════╗/║ ##### ║/║ #S.E# ║/║ #..## ║/║ ##### ║/╚═══════╝", "", maze);
    expect("1-1-1-1-1/1-2-0-3-1/1-0-0-1-1/1-1-1-1-1", "", maze);
    expect("+---+---+---+/| S | # |   |/+---+---+---+/|   | # | # |/+---+---+---+/|   |   | E |/"
           "+---+---+---+",
           "", "S#./.##/..E");
    expect("+---+/|S.#|/|#.#|/|..E|/+---+", "", "S.#/#.#/..E");
    expect("+---+/|S.#|/|#.#|/|..E|/+---+", "--wall '+-|#'", "#####/#S.##/##.##/#..E#/#####");
}

static void what_stands_before_every_row_is_no_tile(void **)
{
    const char *maze = "#####/#S.E#/#..##/#####";
    expect("# #####/# #S E#/# #  ##/# #####", "", maze);
    expect("# 1 1 1 1 1/# 1 2 0 3 1/# 1 0 0 1 1/# 1 1 1 1 1", "", maze);
    expect("REM #####/REM #S.E#/REM #..##/REM #####", "", maze);
    expect("+#####/+#S.E#/+#..##/+#####", "", maze);
    expect("# #####/# #   #/#   # #/# #####", "", "#S#####/#.#...#/#...#.#/#E#####");
    expect("#S.KKK/#...../#....E", "", "#S.KKK/#...../#....E");
    expect("E..#./E.#../E..S#", "", "E..#./E.#../E..S#");
}

static void an_open_quote_before_an_array_costs_no_row(void **)
{
    const char *maze = "#####/#S.E#/#..##/#####";
    expect("'((1 1 1 1 1)/(1 2 0 3 1)/(1 0 0 1 1)/(1 1 1 1 1))", "", maze);
    expect("Bob's: [[1,1,1,1,1],/[1,2,0,3,1],/[1,0,0,1,1],/[1,1,1,1,1]]", "", maze);
}

static void cells_may_be_listed_or_underlined(void **)
{
    const char *cells = "0 0 1 1 1 1/0 1 1 0 1 1/1 0 1 0 1 1/1 1 1 0 1 0/2 0 0 1 1 0";
    g_autofree char *whole = g_strconcat(cells, "/2 1 1 1 0 0", nullptr);
    expect(whole, "", "#######/#..E..#/#####.#/#S#E..#/#######");
    expect(cells, "", "cell 2 1 of the micromouse maze is missing");
    expect("    _ _/ 0 |_  |/ 1 |  _|/ 2 |_  |/ 3 | | |/ 4 |_ _|", "",
           "#####/#S..#/###.#/#...#/#.###/#...#/###.#/#.#.#/#.#.#/#..E#/#####");
    expect(" _____/|_  | |/|_____|", "", "#######/#S..#.#/###.#.#/#....E#/#######");
    expect("█▀▀▀█/█▀▀ █/▀▀▀▀▀", "", "#####/#S..#/###.#/#..E#/#####");
}

static void open_ground_of_ones_is_no_outer_wall(void **)
{
    const char *text = "10111/10101/11101/10001/11101";
    expect(text, "", "--wall 0 or --wall 1");
    expect(text, "--start 0,0", "S#.../.#.#./...#./.###./...#E");
    expect("S0111/10101/11101/10001/1110E", "", "--wall 0 or --wall 1");
    expect("1111/1011/1111/1111", "", "--wall 0 or --wall 1");
    expect("11111/10111/11101/11111", "", "--wall 0 or --wall 1");
    expect("11111/10101/10101/11111", "", "#####/#S#.#/#.#E#/#####");
    expect("10111/10001/11101", "", "#S###/#...#/###E#");
}

static void other_symbols_are_wall_by_custom_or_by_the_border(void **)
{
    expect("XXXXX/XAOOX/XOOBX/XXXXX", "", "#####/#S..#/#..E#/#####");
    expect("xxXXX/XS..x/X..EX/XXXXX", "", "#####/#S..#/#..E#/#####");
    expect("XXXXX/XSxxX/XxxEX/XXXXX", "", "which of 'X', 'x' is wall; give --wall X");
    expect("WWWWW/WSPPW/WPPEW/WWWWW", "", "#####/#S..#/#..E#/#####");
    expect("S++/#++/##E", "", "S../#../##E");
    expect("⬛⬛⬛⬛/⬛⬜⬜⬛/⬛⬛⬛⬛", "", "####/#SE#/####");
    expect("44444/42114/40034/44444", "",
           "which of '4', '1', '0' are wall; give --wall 40 or --wall 41");
    expect("44444/42114/40034/44444", "--wall 0 --wall 4", "#####/#S..#/###E#/#####");
    expect("#####/#S..#/#...#/#**E#/#####", "", "m:4: it is not clear which of");
    expect("#####/#S.E#/#####", "--wall X", "no tile is any of --wall 'X'");
}

static void doubtful_marks_are_asked_about(void **)
{
    expect("#####/#..S#/#####", "",
           "m:2: the ends are not clear: 'S' at 3,1 is the only end that is marked");
    expect("#####/#..S#/#####", "--start 1,1 --exit 3,1", "#####/#S.E#/#####");
    expect("#####/#D.F#/#..S#/#####", "", "'D' at 1,1 is no usual mark");
    expect("#####/#D.F#/#..S#/#####", "--wall '#'", "'D' at 1,1 is no usual mark");
    expect("#####/#D.F#/#..S#/#####", "--start 1,1 --exit 3,2", "#####/#S..#/#..E#/#####");
    expect("#####/#SQE#/#...#/#####", "--start 1,1 --exit 3,1", "whether 'Q' at 2,1 is wall");
    expect("#####/#S.E#/#..G#/#####", "", "'G' at 3,2 is no usual mark");
    expect("#####/#S.B#/#####", "", "'B' at 3,1 is no usual mark");
    expect("#####/#S.E#/#S..#/#####", "", "is not the only start");
    expect("#S#Q#E#/#.....#/#######", "", "'Q' at 3,0");
}

static void rarer_marks_are_ends_only_as_the_sole_two(void **)
{
    expect("#####/#T.S#/#####", "", "#####/#E.S#/#####");
    expect("11111/1m0e1/11111", "", "#####/#S.E#/#####");
    expect("#####/#P.G#/#####", "", "#####/#S.E#/#####");
    expect("######/#P.GM#/######", "", "is no usual mark");
    expect("#####/#D.S#/#####", "", "is no usual mark");
    expect("#####/#e.x#/#####", "", "is no usual mark");
}

static void a_route_between_the_ends_settles_unusual_symbols(void **)
{
    expect("S#XX/X#X#/X##E", "", "is wall; give --wall '#' or --wall X");
    expect("sxxxx/ccccx/xcxcc/xxxxe", "", "S####/....#/#.#../####E");
    expect("yyyyyqyw/yqqyyyqy/yqqyqyqy/vyyyyyqy/yyyyqyyy", "--start 0,3 --exit 7,0",
           "not clear which of");
}

static void a_maze_has_up_to_three_keys(void **)
{
    expect("#####/#SKE#/#k.K#/#####", "", "#####/#SKE#/#K.K#/#####");
    expect("KSK/.#./K.E", "", "KSK/.#./K.E");
    expect("1,1,1,1,1/1,0,K,0,1/1,1,1,1,1", "", "#####/#SKE#/#####");
    expect("#####/#SKE#/#KKK#/#####", "", "m:3: the key at 3,2 is one too many");
    expect("#####/#SKE#/#...#/#####", "--exit 2,1", "m:2: the key at 2,1 lies on the start");
    expect("KKKKKKK/KS...EK/KK.K.KK/KKKKKKK", "", "#######/#S...E#/##.#.##/#######");
}

static void a_line_says_that_a_maze_is_dark(void **)
{
    expect("dark/####/#SE#/####", "", "dark/####/#SE#/####");
    expect("The cellar/ Dark //S.K.E/.###.", "", "dark/S.K.E/.###.");
    expect("The dark cellar/####/#SE#/####", "", "####/#SE#/####");
}

static void the_consoles_show_reads_back(void **)
{
    expect("#####/#P.E#/#####/ok", "", "#####/#S.E#/#####");
    expect("#####/#SPE#/#####/ok", "", "#####/#S.E#/#####");
}

static void exits_are_up_to_sixteen_or_the_last_row(void **)
{
    expect("SEEEEEEEEEEEEEEEE/#................", "", "SEEEEEEEEEEEEEEEE/#................");
    expect("SEEEEEEEEEEEEEEEE/E................", "", "marks 17 exits, but the limit is 16");
    expect("S................./#EEEEEEEEEEEEEEEEE", "", "S................./#EEEEEEEEEEEEEEEEE");
    expect("#S##/#..#/..#.", "--exit bottom", "#S##/#..#/EE#E");
    expect("#S##/#..#/####", "--exit bottom", "m:3: --exit bottom needs floor");
}

static void bad_options_are_refused(void **)
{
    const char *text = "####/#..#/####";
    expect(text, "--start 0,1", "m:2: --start 0,1 is a wall tile");
    expect(text, "--exit 4,1", "outside the maze, which runs from 0,0 to 3,2");
    expect(text, "--start 257,1", "--start takes X,Y");
    expect(text, "--exit 1", "--exit takes X,Y");
    expect(text, "--start 1,1 --start 2,1", "given twice");
    expect(text, "--exit 1,1 --exit bottom", "cannot be mixed");
    expect(text, "--wall ''", "--wall takes");
    expect(text, "--start 2,1", "####/#ES#/####");
}

static void places_beside_the_maze_are_never_passed_over(void **)
{
    expect("3 3 0 0 2 2/.#./.#./...", "", "S#./.#./..E");
    expect("3 3 2 0 2 2/.#./.#./...", "", "--start 2,0 --exit 2,2");
    expect("5 4/1 1/3 2/11111/10001/10001/11111", "", "#####/#S..#/#..E#/#####");
    expect("5 4/1 1/3 1/11111/10001/10001/11111", "", "the numbers 3 and 1 beside the maze");
    expect("m = [[1,1,1,1],[1,0,0,1],[1,0,0,1],[1,1,1,1]]/goal = (2, 1)", "", "numbers 2 and 1");
    expect("m = [[1,1,1,1],[1,0,0,1],[1,1,1,1]]/int sx=2, sy=1, ex=1, ey=1;", "",
           "numbers 2 and 1");
    expect("m = [[1,1,1,1],[1,0,0,1],[1,1,1,1]]/int sx=1, sy=1, ex=2, ey=1;", "", "####/#SE#/####");
    expect("5 4/3 2/1 1/11111/10001/10001/11111", "", "the numbers 3 and 2 beside the maze");
    expect("5 6/#####/#S.E#/#####", "", "the maze ends after 3 rows, but its header says 6");
}

static void a_mistyped_row_is_reported_even_at_an_end(void **)
{
    expect("1111/10001/10001/11111", "", "m:1: this row is 4 long, but most rows are 5 long");
    expect("11111/10001/10001/11", "", "m:4: this row is 2 long");
    expect("1 1 1 1/1 0 0 1/1 00 1/1 1 1 1", "", "m:3: \"00\" is no tile");
    expect("#REF!,1,1,1/1,S,0,1/1,0,E,1/1,1,1,1", "", "m:1: \"#REF!\" is no tile");
    expect("[[\"none\",1,1],/[1,0,1],/[1,0,1],/[1,1,1]]", "", "m:1: \"none\" is no tile");
    expect("[[1,1,1],/[1,(0),1],/[1,0,1],/[1,1,1]]", "", "m:2: \"[...\" is no tile");
    expect("{{1,1,1,1},/{1,0,1},/{1,1,1,1}}", "", "m:2: this row is 3 long");
    expect("[[1,1,1,1],/[1,0,0,1],/[1,0,0,1],", "", "the array is cut short");
    expect("type octile/height 3/width 2/map/../..", "", "2 rows, but the header says 3");
    expect("type octile/height 2/width 2/map/../.x", "", "m:6: 'x' is no MovingAI terrain");
    expect("####/#\xDB\xDB#/####", "", "m:2: this row is in another encoding than UTF-8");
}

static void arrays_come_in_many_spellings(void **)
{
    const char *maze = "####/#SE#/####";
    expect("int m[12] = {/1,1,1,1,/1,0,0,1,/1,1,1,1};", "", maze);
    expect("m = [1 1 1 1; 1 0 0 1; 1 1 1 1]", "", maze);
    expect("[[1. 1. 1. 1.]/ [1. 0. 0. 1.]/ [1. 1. 1. 1.]]", "", maze);
    expect("m = [ .../1 1 1 1;/1 0 0 1;/1 1 1 1]", "", maze);
    expect("Maze:/[1, 1, 1, 1]/[1, 0, 0, 1]/[1, 1, 1, 1]", "", maze);
    expect("m = [1,1,1,1],/[1,0,0,1],/[1,1,1,1]", "", maze);
    expect("[[/1,/1,/1,/1/],[/1,/0,/0,/1/],[/1,/1,/1,/1/]]", "", maze);
    expect("(('#','#','#','#'),('#','S','E','#'),('#','#','#','#'))", "", maze);
    expect("maze = \"\"\"####/#SE#/####\"\"\"", "", maze);
    expect("1E+0,1,1,1/1,0.000e+00,0,1/1,1,1,1", "", maze);
}

static void blanks_may_be_floor(void **)
{
    expect("S #/   /# E/  #", "", "S.#/.../#.E/..#");
    expect("S,,,/,#,#,/,,,/#,,E,#", "", "S.../.##./..../#.E#");
    expect("S   /### /E   /   #", "", "S.../###./E.../...#");
    expect("S;;E/;x;x", "", "S.E/.##");
    expect("S  #//#  #//#  E", "", "S..#/#..#/#..E");
    expect("A long title/#####       /#S E#       /#####       ", "", "#####/#S.E#/#####");
    expect(",,,,,/,#,#,#,#,/,#,S,E,#,/,#,#,#,#,/,,,,,", "", "####/#SE#/####");
    expect("#####/#S  #/#/#####", "--exit 4,2", "#####/#S..#/#...E/#####");
}

static void blanks_that_may_be_floor_or_layout_are_asked_about(void **)
{
    const char *margin = "m:1: with no outer wall, it is not clear whether the blank margin";
    expect(",,,,/S,#,#,#,E/#,#,,,#", "", margin);
    expect("    /S###/## E", "", margin);
    expect("S\t\t\t\t/#\t#\t#\t#\t/E\t\t\t\t", "", margin);
    expect("S,,,,/#,#,#,#,/E,,,,", "", margin);
    expect("S    /#### /E    ", "", margin);
    expect(" S / ##/ E ", "", margin);
    expect("   /S#E", "", margin);
    expect("#,#,S/,,/E,#,#", "", "m:2: with no outer wall");
    expect("S#E/ # /   ", "", "m:3: with no outer wall");
    expect("  S..,/  ##.,/  E..,", "", "S../##./E..");
    const char *line = "m:3: it is not clear whether this blank line is a row of floor";
    expect("#####/#S  #/     /#  E#/#####", "", line);
    expect("1,1,1,1,1/1,S,,,1/,,,,/1,,,E,1/1,1,1,1,1", "", line);
    expect("S   #/ ## #//### E", "", line);
}

static void a_tab_is_an_indent_but_no_tile(void **)
{
    expect("\t#####/\t#S E#\t/\t#####", "", "#####/#S.E#/#####");
    expect("#######/#S#\t#/#    E#/#######", "", "m:2: a tab may stand for any number of tiles");
    expect("[\"#####\",/\"#S\tE#\",/\"#####\"]", "", "m:2: a tab may stand");
}

static void separators_and_escapes_never_become_tiles(void **)
{
    const char *maze = "####/#SE#/####";
    expect("-1 -1 -1 -1/-1 0 0 -1/-1 -1 -1 -1", "--wall -1", maze);
    expect("255,255,255,255/255,0,0,255/255,255,255,255", "--wall 255", maze);
    expect("no;no;no;no/no;go;go;no/no;no;no;no", "--wall n", "no grid of tiles");
    expect("1111111/1  1  1/11   11/1111111", "", "#######/#S.#..#/##..E##/#######");
    expect("|1|1|1|1|/|1|0|0|1|/|1|1|1|1|", "--wall 1", maze);
    expect("char *m = \"####\\n\"/          \"#SE#\\n\"/          \"####\";", "", maze);
    expect("m = \"####\\n\" +/    \"#SE#\\n\" +/    \"####\\n\";", "", maze);
    expect("m = (\"####\\n\"/\"#SE#\\n\"/\"####\")", "", maze);
    g_autofree char *joined = read_outcome(maze, strlen(maze), "--wall '#'");
    assert_string_equal(joined, "####\n#SE#\n####\n");
}

static void a_binary_number_is_a_row(void **)
{
    const char *maze = "#####/#S.E#/#####";
    expect("byte m[] = {/0b11111,/0b10001,/0b11111/};", "", maze);
    expect("byte m[] = {B11111, B10001, B11111};", "", maze);
    expect("byte m[] = {/B1111, B1111,/B1000, B0001,/B1111, B1111};", "",
           "########/#S....E#/########");
    expect("byte m[] = {/B0111, B1111,/B0000, B0001,/B1101, B0100};", "", "\"B0001\" is no tile");
    expect("byte m[] = {0xFF, 0xC0, 0x88, 0x40, 0xA0, 0x40, 0xFF, 0xC0};", "",
           "##########/#S..#....#/#.#.....E#/##########");
    expect("char m_bits[] = {0x7f, 0x49, 0x41, 0x7f};", "", "#######/#S.#..#/#....E#/#######");
    expect("B0001/11101/A0001", "--wall 1", "E...#/###.#/S...#");
}

static void doubled_hashes_are_one_tile_unless_the_rows_are_too(void **)
{
    expect("##########/##S   E ##/##########", "", "#####/#S.E#/#####");
    expect("  ##/ ES /##  ", "", "..##/.ES./##..");
    expect("######/######/##  ##/##  ##/######/######", "",
           "######/######/##S.##/##.E##/######/######");
}

static void an_option_picks_one_of_several_mazes(void **)
{
    const char *alike = "1111/1001/1111//1111/1321/1111";
    expect(alike, "", "m:5: the file holds several mazes, 2 in all; give --maze 1 or --maze 2");
    expect(alike, "--maze 2", "####/#ES#/####");
    expect(alike, "--maze 3", "there is no maze 3: the file holds 2");
    expect(alike, "--maze 0", "--maze takes");
    const char *titled = "####/#SE#/#..#/####/Second one/dark/######/#....#/######";
    expect(titled, "--maze 1", "####/#SE#/#..#/####");
    expect(titled, "--maze 2", "dark/######/#S..E#/######");
    const char *arrays =
        "a=[[1,1,1,1],[1,0,0,1],[1,0,0,1],[1,1,1,1]]/b=[[1,1,1,1],[1,0,0,1],[1,0,1,1],[1,1,1,1]]";
    expect(arrays, "", "m:2: the file holds several mazes");
    expect(arrays, "--maze 2", "####/#S.#/#E##/####");
    expect(
        "m[2][16] = {{/1,1,1,1,/1,0,0,1,/1,0,0,1,/1,1,1,1},{/1,1,1,1,/1,3,0,1,/1,2,1,1,/1,1,1,1}};",
        "--maze 2", "####/#E.#/#S##/####");
    expect("#####/#S..#/#.#.#//#.#.#/#..E#/#####", "", "#####/#S..#/#.#.#/#.#.#/#..E#/#####");
}

static void a_file_with_no_grid_says_so(void **)
{
    const char *cause = "there is no grid of tiles in this file";
    expect("", "", "the file is empty");
    expect("/ /", "", cause);
    expect("Dear reader", "", cause);
    expect("Size/3 rows/3 columns/Walls/row 1/2/row 2/1 3/Start/1 1", "", cause);
    expect("void f(void)/{/\tmaze[0][1]=1;/\tmaze[1][1]=1;/\tmaze[2][3]=1;/}", "", cause);
    expect("<svg width=\"9\">", "", "this is an SVG drawing; export it as PNG");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unmarked_ends_are_two_gaps_or_the_first_and_last_floor),
        cmocka_unit_test(an_unmarked_micromouse_drawing_runs_to_the_centre),
        cmocka_unit_test(a_drawing_may_lose_trailing_blanks_or_have_tall_cells),
        cmocka_unit_test(an_irregular_drawing_needs_the_walls_named),
        cmocka_unit_test(one_is_wall_only_with_evidence),
        cmocka_unit_test(other_symbols_are_wall_by_custom_or_by_the_border),
        cmocka_unit_test(doubtful_marks_are_asked_about),
        cmocka_unit_test(a_maze_has_up_to_three_keys),
        cmocka_unit_test(a_line_says_that_a_maze_is_dark),
        cmocka_unit_test(the_consoles_show_reads_back),
        cmocka_unit_test(exits_are_up_to_sixteen_or_the_last_row),
        cmocka_unit_test(bad_options_are_refused),
        cmocka_unit_test(places_beside_the_maze_are_never_passed_over),
        cmocka_unit_test(a_mistyped_row_is_reported_even_at_an_end),
        cmocka_unit_test(arrays_come_in_many_spellings),
        cmocka_unit_test(blanks_may_be_floor),
        cmocka_unit_test(blanks_that_may_be_floor_or_layout_are_asked_about),
        cmocka_unit_test(a_tab_is_an_indent_but_no_tile),
        cmocka_unit_test(separators_and_escapes_never_become_tiles),
        cmocka_unit_test(a_binary_number_is_a_row),
        cmocka_unit_test(doubled_hashes_are_one_tile_unless_the_rows_are_too),
        cmocka_unit_test(open_ground_of_ones_is_no_outer_wall),
        cmocka_unit_test(homework_runs_from_corner_to_corner),
        cmocka_unit_test(a_closed_border_round_a_maze_is_its_wall),
        cmocka_unit_test(a_solution_that_is_written_in_is_floor),
        cmocka_unit_test(one_refusal_names_all_that_is_open),
        cmocka_unit_test(a_label_never_costs_a_row),
        cmocka_unit_test(decoration_is_no_tile),
        cmocka_unit_test(ruled_lines_are_no_tiles),
        cmocka_unit_test(what_stands_before_every_row_is_no_tile),
        cmocka_unit_test(an_open_quote_before_an_array_costs_no_row),
        cmocka_unit_test(rarer_marks_are_ends_only_as_the_sole_two),
        cmocka_unit_test(a_route_between_the_ends_settles_unusual_symbols),
        cmocka_unit_test(cells_may_be_listed_or_underlined),
        cmocka_unit_test(an_option_picks_one_of_several_mazes),
        cmocka_unit_test(a_file_with_no_grid_says_so),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
