/* How the reader finds the rows and the tiles of a text, and where it asks or refuses. */
#include "tests/tools/support.h"

#include <string.h>

static void a_drawing_may_lose_trailing_blanks_or_have_tall_cells(void **)
{
    expect_reading("+--+--+/   |  |/+  +  +/|/+--+--+", "", "#####/S.#.#/#.#.#/#...E/#####");
    expect_reading("+---+---+/| S |   |/|   |   |/+   +---+/|     E |/|       |/+---+---+", "",
                   "#####/#S#.#/#.###/#..E#/#####");
}

static void an_irregular_drawing_needs_the_walls_named(void **)
{
    const char *text = "+--+--+/|S  | |/+  +  +/|    E|/+--+--+";
    expect_reading(text, "", "m:2: the walls are not drawn on a regular grid");
    expect_reading(text, "--wall '+-|'", "#######/#S..#.#/#..#..#/#....E#/#######");
    expect_reading("+---+---+/| S     |/+-- +   +/|     E |/+---+---+", "",
                   "m:3: the walls are not");
    expect_reading(" S/+  +--+/|     |/+--+  +/    E", "", "m:1: 'S' stands outside the drawing");
}

static void a_label_never_costs_a_row(void **)
{
    const char *maze = "#####/#S.E#/#.###/#####";
    expect_reading("<pre>#####/#S E#/# ###/#####<br>", "", maze);
    expect_reading("Maze: 1 1 1 1 1/1 2 0 3 1/1 0 1 1 1/1 1 1 1 1 (end)", "", maze);
    expect_reading("m = `#####/#S.E#  <- exit/#.#.#/#...#/#####`;", "",
                   "#####/#S.E#/#.#.#/#...#/#####");
    expect_reading("Maze!/const maze = `#####/#s e#/# ###/#####/`;", "", maze);
    expect_reading("<pre>#####  /#S.E#  /#.###  /#####  /<p>  /The end", "", maze);
    expect_reading(
        "Garden  /======  /m = `███████  /█   █S█  /█ ███ █  /█   █ █  /█ █ █ █  /█ █E  █  "
        "/███████  /`;  ",
        "", "#######/#...#S#/#.###.#/#...#.#/#.#.#.#/#.#E..#/#######");
    expect_reading("> #####/> #S E#/> # ###/> #####", "", maze);
    expect_reading(" 8 #####/ 9 #S E#/10 # ###/11 #####", "", maze);
    expect_reading("row0=#####/row1=#S.E#/row2=#.###/row3=#####", "", maze);
    expect_reading("#####<br>/#S.E#<br>/#.###<br>/#####<br>", "", maze);
    expect_reading("|a|b|c|d|e|/|--|--|--|--|--|/|1|1|1|1|1|/|1|2|0|3|1|/|1|0|1|1|1|/|1|1|1|1|1|",
                   "", maze);
    expect_reading("##### Level/#####/#S.E#/#.###/#####", "", maze);
    expect_reading("\"My maze\",\"\",\"\",\"\",\"\"/1,1,1,1,1/1,2,0,3,1/1,0,1,1,1/1,1,1,1,1", "",
                   maze);
    expect_reading("4,3,,/,M,,/,M,G,M/,,,", "--wall M --start 0,0 --exit 2,1", "S#../.#E#/....");
}

static void decoration_is_no_tile(void **)
{
    const char *maze = "#####/#S.E#/#.###/#####";
    expect_reading("[#][#][#][#][#]/[#][S][ ][E][#]/[#][ ][#][#][#]/[#][#][#][#][#]", "", maze);
    expect_reading("#####/#\x1B[1;32mS\x1B[0m.\x1B[31mE\x1B[m#/#.###/#####", "", maze);
    expect_reading("10 DATA \"#####\"/20 DATA \"#S E#\"/30 DATA \"# ###\"/40 DATA \"#####\"", "",
                   maze);
    expect_reading("#####\\n/#S.E#\\n/#.###\\n/#####\\n", "", maze);
    expect_reading("level =/  '#####\\n' +/  '#S.E#\\n' +/  '#.###\\n' +/  '#####\\n';", "", maze);
    expect_reading(
        "\\begin{matrix}/1&1&1&1&1\\\\/1&S&0&E&1\\\\/1&0&1&1&1\\\\/1&1&1&1&1/\\end{matrix}", "",
        maze);
    const char *comment = "// #####\n// #S.E#\n// #.###\n// #####\n";
    g_autofree char *outcome = read_outcome(comment, strlen(comment), "");
    assert_string_equal(outcome, "#####\n#S.E#\n#.###\n#####\n");
}

static void ruled_lines_are_no_tiles(void **)
{
    const char *maze = "#####/#S.E#/#..##/#####";
    expect_reading("Maze/-----/#####/#S.E#/#..##/#####/=====", "", maze);
    expect_reading("+-----+/|#####|/|#S E#|/|#  ##|/|#####|/+-----+", "", maze);
    expect_reading("╔═══════╗/║ ##### ║/║ #S.E# ║/║ #..## ║/║ ##### ║/╚═══════╝", "", maze);
    expect_reading("1-1-1-1-1/1-2-0-3-1/1-0-0-1-1/1-1-1-1-1", "", maze);
    expect_reading(
        "+---+---+---+/| S | # |   |/+---+---+---+/|   | # | # |/+---+---+---+/|   |   | E |/"
        "+---+---+---+",
        "", "S#./.##/..E");
    expect_reading("+---+/|S.#|/|#.#|/|..E|/+---+", "", "S.#/#.#/..E");
    expect_reading("+---+/|S.#|/|#.#|/|..E|/+---+", "--wall '+-|#'",
                   "#####/#S.##/##.##/#..E#/#####");
}

static void what_stands_before_every_row_is_no_tile(void **)
{
    const char *maze = "#####/#S.E#/#..##/#####";
    expect_reading("# #####/# #S E#/# #  ##/# #####", "", maze);
    expect_reading("# 1 1 1 1 1/# 1 2 0 3 1/# 1 0 0 1 1/# 1 1 1 1 1", "", maze);
    expect_reading("REM #####/REM #S.E#/REM #..##/REM #####", "", maze);
    expect_reading("+#####/+#S.E#/+#..##/+#####", "", maze);
    expect_reading("# #####/# #   #/#   # #/# #####", "", "#S#####/#.#...#/#...#.#/#E#####");
    expect_reading("#S.KKK/#...../#....E", "", "#S.KKK/#...../#....E");
    expect_reading("E..#./E.#../E..S#", "", "E..#./E.#../E..S#");
}

static void an_open_quote_before_an_array_costs_no_row(void **)
{
    const char *maze = "#####/#S.E#/#..##/#####";
    expect_reading("'((1 1 1 1 1)/(1 2 0 3 1)/(1 0 0 1 1)/(1 1 1 1 1))", "", maze);
    expect_reading("Bob's: [[1,1,1,1,1],/[1,2,0,3,1],/[1,0,0,1,1],/[1,1,1,1,1]]", "", maze);
}

static void cells_may_be_listed_or_underlined(void **)
{
    const char *cells = "0 0 1 1 1 1/0 1 1 0 1 1/1 0 1 0 1 1/1 1 1 0 1 0/2 0 0 1 1 0";
    g_autofree char *whole = g_strconcat(cells, "/2 1 1 1 0 0", nullptr);
    expect_reading(whole, "", "#######/#..E..#/#####.#/#S#E..#/#######");
    expect_reading(cells, "", "cell 2 1 of the micromouse maze is missing");
    expect_reading("    _ _/ 0 |_  |/ 1 |  _|/ 2 |_  |/ 3 | | |/ 4 |_ _|", "",
                   "#####/#S..#/###.#/#...#/#.###/#...#/###.#/#.#.#/#.#.#/#..E#/#####");
    expect_reading(" _____/|_  | |/|_____|", "", "#######/#S..#.#/###.#.#/#....E#/#######");
    expect_reading("█▀▀▀█/█▀▀ █/▀▀▀▀▀", "", "#####/#S..#/###.#/#..E#/#####");
}

static void a_mistyped_row_is_reported_even_at_an_end(void **)
{
    expect_reading("1111/10001/10001/11111", "",
                   "m:1: this row is 4 long, but most rows are 5 long");
    expect_reading("11111/10001/10001/11", "", "m:4: this row is 2 long");
    expect_reading("1 1 1 1/1 0 0 1/1 00 1/1 1 1 1", "", "m:3: \"00\" is no tile");
    expect_reading("#REF!,1,1,1/1,S,0,1/1,0,E,1/1,1,1,1", "", "m:1: \"#REF!\" is no tile");
    expect_reading("[[\"none\",1,1],/[1,0,1],/[1,0,1],/[1,1,1]]", "", "m:1: \"none\" is no tile");
    expect_reading("[[1,1,1],/[1,(0),1],/[1,0,1],/[1,1,1]]", "", "m:2: \"[...\" is no tile");
    expect_reading("{{1,1,1,1},/{1,0,1},/{1,1,1,1}}", "", "m:2: this row is 3 long");
    expect_reading("[[1,1,1,1],/[1,0,0,1],/[1,0,0,1],", "", "the array is cut short");
    expect_reading("type octile/height 3/width 2/map/../..", "", "2 rows, but the header says 3");
    expect_reading("type octile/height 2/width 2/map/../.x", "", "m:6: 'x' is no MovingAI terrain");
    expect_reading("####/#\xDB\xDB#/####", "", "m:2: this row is in another encoding than UTF-8");
}

static void arrays_come_in_many_spellings(void **)
{
    const char *maze = "####/#SE#/####";
    expect_reading("int m[12] = {/1,1,1,1,/1,0,0,1,/1,1,1,1};", "", maze);
    expect_reading("m = [1 1 1 1; 1 0 0 1; 1 1 1 1]", "", maze);
    expect_reading("[[1. 1. 1. 1.]/ [1. 0. 0. 1.]/ [1. 1. 1. 1.]]", "", maze);
    expect_reading("m = [ .../1 1 1 1;/1 0 0 1;/1 1 1 1]", "", maze);
    expect_reading("Maze:/[1, 1, 1, 1]/[1, 0, 0, 1]/[1, 1, 1, 1]", "", maze);
    expect_reading("m = [1,1,1,1],/[1,0,0,1],/[1,1,1,1]", "", maze);
    expect_reading("[[/1,/1,/1,/1/],[/1,/0,/0,/1/],[/1,/1,/1,/1/]]", "", maze);
    expect_reading("(('#','#','#','#'),('#','S','E','#'),('#','#','#','#'))", "", maze);
    expect_reading("maze = \"\"\"####/#SE#/####\"\"\"", "", maze);
    expect_reading("1E+0,1,1,1/1,0.000e+00,0,1/1,1,1,1", "", maze);
}

static void blanks_may_be_floor(void **)
{
    expect_reading("S #/   /# E/  #", "", "S.#/.../#.E/..#");
    expect_reading("S,,,/,#,#,/,,,/#,,E,#", "", "S.../.##./..../#.E#");
    expect_reading("S   /### /E   /   #", "", "S.../###./E.../...#");
    expect_reading("S;;E/;x;x", "", "S.E/.##");
    expect_reading("S  #//#  #//#  E", "", "S..#/#..#/#..E");
    expect_reading("A long title/#####       /#S E#       /#####       ", "", "#####/#S.E#/#####");
    expect_reading(",,,,,/,#,#,#,#,/,#,S,E,#,/,#,#,#,#,/,,,,,", "", "####/#SE#/####");
    expect_reading("#####/#S  #/#/#####", "--exit 4,2", "#####/#S..#/#...E/#####");
}

static void blanks_that_may_be_floor_or_layout_are_asked_about(void **)
{
    const char *margin = "m:1: with no outer wall, it is not clear whether the blank margin";
    expect_reading(",,,,/S,#,#,#,E/#,#,,,#", "", margin);
    expect_reading("    /S###/## E", "", margin);
    expect_reading("S\t\t\t\t/#\t#\t#\t#\t/E\t\t\t\t", "", margin);
    expect_reading("S,,,,/#,#,#,#,/E,,,,", "", margin);
    expect_reading("S    /#### /E    ", "", margin);
    expect_reading(" S / ##/ E ", "", margin);
    expect_reading("   /S#E", "", margin);
    expect_reading("#,#,S/,,/E,#,#", "", "m:2: with no outer wall");
    expect_reading("S#E/ # /   ", "", "m:3: with no outer wall");
    expect_reading("  S..,/  ##.,/  E..,", "", "S../##./E..");
    const char *line = "m:3: it is not clear whether this blank line is a row of floor";
    expect_reading("#####/#S  #/     /#  E#/#####", "", line);
    expect_reading("1,1,1,1,1/1,S,,,1/,,,,/1,,,E,1/1,1,1,1,1", "", line);
    expect_reading("S   #/ ## #//### E", "", line);
}

static void a_tab_is_an_indent_but_no_tile(void **)
{
    expect_reading("\t#####/\t#S E#\t/\t#####", "", "#####/#S.E#/#####");
    expect_reading("#######/#S#\t#/#    E#/#######", "",
                   "m:2: a tab may stand for any number of tiles");
    expect_reading("[\"#####\",/\"#S\tE#\",/\"#####\"]", "", "m:2: a tab may stand");
}

static void separators_and_escapes_never_become_tiles(void **)
{
    const char *maze = "####/#SE#/####";
    expect_reading("-1 -1 -1 -1/-1 0 0 -1/-1 -1 -1 -1", "--wall -1", maze);
    expect_reading("255,255,255,255/255,0,0,255/255,255,255,255", "--wall 255", maze);
    expect_reading("no;no;no;no/no;go;go;no/no;no;no;no", "--wall n", "no grid of tiles");
    expect_reading("1111111/1  1  1/11   11/1111111", "", "#######/#S.#..#/##..E##/#######");
    expect_reading("|1|1|1|1|/|1|0|0|1|/|1|1|1|1|", "--wall 1", maze);
    expect_reading("char *m = \"####\\n\"/          \"#SE#\\n\"/          \"####\";", "", maze);
    expect_reading("m = \"####\\n\" +/    \"#SE#\\n\" +/    \"####\\n\";", "", maze);
    expect_reading("m = (\"####\\n\"/\"#SE#\\n\"/\"####\")", "", maze);
    g_autofree char *joined = read_outcome(maze, strlen(maze), "--wall '#'");
    assert_string_equal(joined, "####\n#SE#\n####\n");
}

static void a_binary_number_is_a_row(void **)
{
    const char *maze = "#####/#S.E#/#####";
    expect_reading("byte m[] = {/0b11111,/0b10001,/0b11111/};", "", maze);
    expect_reading("byte m[] = {B11111, B10001, B11111};", "", maze);
    expect_reading("byte m[] = {/B1111, B1111,/B1000, B0001,/B1111, B1111};", "",
                   "########/#S....E#/########");
    expect_reading("byte m[] = {/B0111, B1111,/B0000, B0001,/B1101, B0100};", "",
                   "\"B0001\" is no tile");
    expect_reading("byte m[] = {0xFF, 0xC0, 0x88, 0x40, 0xA0, 0x40, 0xFF, 0xC0};", "",
                   "##########/#S..#....#/#.#.....E#/##########");
    expect_reading("char m_bits[] = {0x7f, 0x49, 0x41, 0x7f};", "",
                   "#######/#S.#..#/#....E#/#######");
    expect_reading("B0001/11101/A0001", "--wall 1", "E...#/###.#/S...#");
}

static void doubled_hashes_are_one_tile_unless_the_rows_are_too(void **)
{
    expect_reading("##########/##S   E ##/##########", "", "#####/#S.E#/#####");
    expect_reading("  ##/ ES /##  ", "", "..##/.ES./##..");
    expect_reading("######/######/##  ##/##  ##/######/######", "",
                   "######/######/##S.##/##.E##/######/######");
}

static void an_option_picks_one_of_several_mazes(void **)
{
    const char *alike = "1111/1001/1111//1111/1321/1111";
    expect_reading(alike, "",
                   "m:5: the file holds several mazes, 2 in all; give --maze 1 or --maze 2");
    expect_reading(alike, "--maze 2", "####/#ES#/####");
    expect_reading(alike, "--maze 3", "there is no maze 3: the file holds 2");
    expect_reading(alike, "--maze 0", "--maze takes");
    const char *titled = "####/#SE#/#..#/####/Second one/dark/######/#....#/######";
    expect_reading(titled, "--maze 1", "####/#SE#/#..#/####");
    expect_reading(titled, "--maze 2", "dark/######/#S..E#/######");
    const char *arrays =
        "a=[[1,1,1,1],[1,0,0,1],[1,0,0,1],[1,1,1,1]]/b=[[1,1,1,1],[1,0,0,1],[1,0,1,1],[1,1,1,1]]";
    expect_reading(arrays, "", "m:2: the file holds several mazes");
    expect_reading(arrays, "--maze 2", "####/#S.#/#E##/####");
    expect_reading(
        "m[2][16] = {{/1,1,1,1,/1,0,0,1,/1,0,0,1,/1,1,1,1},{/1,1,1,1,/1,3,0,1,/1,2,1,1,/1,1,1,1}};",
        "--maze 2", "####/#E.#/#S##/####");
    expect_reading("#####/#S..#/#.#.#//#.#.#/#..E#/#####", "",
                   "#####/#S..#/#.#.#/#.#.#/#..E#/#####");
}

static void a_file_with_no_grid_says_so(void **)
{
    const char *cause = "there is no grid of tiles in this file";
    expect_reading("", "", "the file is empty");
    expect_reading("/ /", "", cause);
    expect_reading("Dear reader", "", cause);
    expect_reading("Size/3 rows/3 columns/Walls/row 1/2/row 2/1 3/Start/1 1", "", cause);
    expect_reading("void f(void)/{/\tmaze[0][1]=1;/\tmaze[1][1]=1;/\tmaze[2][3]=1;/}", "", cause);
    expect_reading("<svg width=\"9\">", "", "this is an SVG drawing; export it as PNG");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drawing_may_lose_trailing_blanks_or_have_tall_cells),
        cmocka_unit_test(an_irregular_drawing_needs_the_walls_named),
        cmocka_unit_test(a_label_never_costs_a_row),
        cmocka_unit_test(decoration_is_no_tile),
        cmocka_unit_test(ruled_lines_are_no_tiles),
        cmocka_unit_test(what_stands_before_every_row_is_no_tile),
        cmocka_unit_test(an_open_quote_before_an_array_costs_no_row),
        cmocka_unit_test(cells_may_be_listed_or_underlined),
        cmocka_unit_test(a_mistyped_row_is_reported_even_at_an_end),
        cmocka_unit_test(arrays_come_in_many_spellings),
        cmocka_unit_test(blanks_may_be_floor),
        cmocka_unit_test(blanks_that_may_be_floor_or_layout_are_asked_about),
        cmocka_unit_test(a_tab_is_an_indent_but_no_tile),
        cmocka_unit_test(separators_and_escapes_never_become_tiles),
        cmocka_unit_test(a_binary_number_is_a_row),
        cmocka_unit_test(doubled_hashes_are_one_tile_unless_the_rows_are_too),
        cmocka_unit_test(an_option_picks_one_of_several_mazes),
        cmocka_unit_test(a_file_with_no_grid_says_so),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
