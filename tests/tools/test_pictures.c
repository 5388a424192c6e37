/* Pictures of known mazes, and what mazetool itself draws. */
#include "tests/tools/support.h"
#include "tools/writer.h"

#include <png.h>
#include <string.h>

static char *read_picture(const uint8_t *rgb, unsigned width, unsigned height, size_t cut,
                          const char *options)
{
    png_image png = {
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    g_autofree uint8_t *bytes = g_malloc(size);
    assert_true(png_image_write_to_memory(&png, bytes, &size, 0, rgb, 0, nullptr));
    return read_outcome(bytes, size - cut, options);
}

#define BLACK "\0\0\0"
#define WHITE "\xFF\xFF\xFF"

#define BLUE "\0\0\x80"

/* Paints a maze in plain form at so many pixels in all. S and E are floor, s and e their marks,
 * and * is blue. */
static uint8_t *paint(const char *plain, const char *wall, const char *floor, unsigned width,
                      unsigned height)
{
    size_t columns = strcspn(plain, "\n");
    size_t rows = strlen(plain) / (columns + 1);
    const char *colours[] = {wall, "\0\xB0\x50", "\xC0\0\0", BLUE, floor};
    uint8_t *rgb = g_malloc_n((size_t)width * height, 3);
    for (size_t i = 0; i < (size_t)width * height; i++) {
        char tile = plain[i / width * rows / height * (columns + 1) + i % width * columns / width];
        memcpy(rgb + 3 * i, colours[strcspn("#se*", (char[]){tile, '\0'})], 3);
    }
    return rgb;
}

static void expect_of_painting(const char *plain, const char *wall, const char *floor,
                               unsigned width, unsigned height, const char *options,
                               const char *expected)
{
    g_autofree uint8_t *rgb = paint(plain, wall, floor, width, height);
    g_autofree char *outcome = read_picture(rgb, width, height, 0, options);
    assert_contains(outcome, expected);
}

static void bad_pictures_are_refused_with_the_cause(void **)
{
    static uint8_t stripes[2][101][3];
    for (int x = 0; x < 101; x += 2) {
        memset(stripes[0][x], 255, 3);
    }
    g_autofree char *wide = read_picture(&stripes[0][0][0], 101, 2, 0, "");
    assert_contains(wide, "101x2 tiles is too large: no board takes more than 100x100");
    expect_of_painting("#######\n#s..#*#\n###.###\n#*#..e#\n#######\n", BLACK, WHITE, 70, 50, "",
                       "whether the colour at pixel 55,15 is wall");

    expect_of_painting("....\n....\n....\n", BLACK, WHITE, 40, 30, "", "no regular grid");

    g_autofree uint8_t *rgb = paint(FIXTURE_MAZE, BLACK, WHITE, 220, 140);
    g_autofree char *cut = read_picture(rgb, 220, 140, 80, "");
    assert_contains(cut, "the PNG is damaged");
    for (size_t y = 20; y < 40; y++) {
        memset(rgb + 3 * (y * 220 + 149), 0, 6);
    }
    g_autofree char *stroke = read_picture(rgb, 220, 140, 0, "");
    assert_contains(stroke, "the tile round pixel 150,30 is part wall and part floor");
}

static void light_walls_are_read_unless_the_dark_ones_make_a_maze_too(void **)
{
    expect_of_painting(FIXTURE_MAZE, WHITE, BLACK, 44, 28, "--wall white", FIXTURE_MAZE);
    const char *comb = "###########\n#S#.#.#.#.#\n#.........#\n#.#.#.#.#E#\n###########\n";
    expect_of_painting(comb, WHITE, BLACK, 44, 20, "", comb);
    const char *ring = "#######\n#S....#\n#.#.#.#\n#....E#\n#######\n";
    expect_of_painting(ring, WHITE, BLACK, 14, 10, "", "give --wall white or --wall black");
    expect_of_painting(ring, WHITE, BLACK, 14, 10, "--wall white", ring);
    expect_of_painting(ring, WHITE, BLACK, 14, 10, "--wall black", "#####\n#S#E#\n#####\n");
}

static void tiles_may_have_any_size_and_colour(void **)
{
    expect_of_painting(FIXTURE_MAZE, "\xC8\0\0", WHITE, 44, 28, "", FIXTURE_MAZE);
    expect_of_painting(FIXTURE_MAZE, BLACK, WHITE, 49, 31, "", FIXTURE_MAZE);
    expect_of_painting(FIXTURE_MAZE, BLACK, WHITE, 44, 56, "", FIXTURE_MAZE);
}

static void blocks_in_a_terminal_may_have_lines_between_their_rows(void **)
{
    const size_t width = 11 * 12;
    g_autofree uint8_t *rgb = paint(FIXTURE_MAZE, WHITE, BLACK, width, 7 * 12);
    for (size_t y = 11; y < 7 * 12; y += 12) {
        memset(rgb + 3 * y * width, 0, 3 * width);
    }
    g_autofree char *outcome = read_picture(rgb, width, 7 * 12, 0, "");
    assert_string_equal(outcome, FIXTURE_MAZE);
}

static void a_drawn_route_is_floor_even_in_the_colour_of_the_exit(void **)
{
    const char *maze = "#######\n#..S#.#\n#.###.#\n#..E..#\n#######\n";
    expect_of_painting("#######\n#**s#.#\n#*###.#\n#**e..#\n#######\n", BLACK, WHITE, 70, 50, "",
                       maze);
    expect_of_painting("#######\n#ees#.#\n#e###.#\n#eee..#\n#######\n", BLACK, WHITE, 70, 50, "",
                       maze);
}

static void a_route_that_runs_past_the_last_tile_does_not_end_there(void **)
{
    expect_of_painting("#######\n#*****#\n#.###*#\n#.#***#\n#######\n", "\x80\x40\0", WHITE, 70, 50,
                       "", "the ends are not clear");
}

static void a_sharp_maze_with_no_route_is_not_turned_inside_out(void **)
{
    const char *maze =
        "#########\n#S#.....#\n###.#.#.#\n#...#.#.#\n#.###.#.#\n#...#..E#\n#########\n";
    expect_of_painting(maze, BLACK, WHITE, 90, 70, "", maze);
}

static void light_walls_need_no_outer_wall(void **)
{
    const char *marked = "s.#....\n..#.#..\n#...#.#\n.##.#..\n....#.e\n";
    const char *maze = "S.#....\n..#.#..\n#...#.#\n.##.#..\n....#.E\n";
    expect_of_painting(marked, WHITE, BLACK, 75, 54, "", maze);
    /* Sharp tiles are also a dark maze with no route. */
    expect_of_painting(marked, WHITE, BLACK, 70, 50, "", "give --wall white or --wall black");
    expect_of_painting(marked, WHITE, BLACK, 70, 50, "--wall white", maze);
}

static void an_unlikely_maze_is_refused_until_its_walls_are_named(void **)
{
    const char *maze =
        "#########\n#S#...#.#\n###.#.#.#\n#...#.#.#\n#.###.###\n#...#.#E#\n#########\n";
    expect_of_painting(maze, WHITE, BLUE, 95, 74, "", "which is likely a misreading");
    expect_of_painting(maze, WHITE, BLUE, 95, 74, "--wall white", maze);
}

static void a_thick_outer_wall_is_kept_where_the_tiles_are_whole(void **)
{
    const char *maze = "#########\n#########\n##S#...##\n##.#.#.##\n##...#.##\n##.###.##\n##.#..E##"
                       "\n#########\n#########\n";
    g_autofree char *marked = g_strdelimit(g_strdelimit(g_strdup(maze), "S", 's'), "E", 'e');
    expect_of_painting(marked, BLACK, WHITE, 72, 72, "", maze);
}

/* Sparse or dense, with an outer wall or without, and with any number of exits. */
static char *scatter(GRand *dice)
{
    int width = g_rand_int_range(dice, 3, 20);
    int height = g_rand_int_range(dice, 3, 20);
    char *plain = room(width, height);
    bool is_open = g_rand_boolean(dice);
    double density = g_rand_double_range(dice, 0, 0.45);
    for (char *tile = plain; *tile != '\0'; tile++) {
        if (*tile == '.' || (*tile == '#' && is_open)) {
            *tile = g_rand_double(dice) < density ? '#' : '.';
        }
    }
    for (int ends = g_rand_int_range(dice, 2, 5), start = -1;
         ends > 0 || strchr(plain, 'E') == nullptr; ends--) {
        int at = g_rand_int_range(dice, 0, height) * (width + 1) + g_rand_int_range(dice, 0, width);
        start = start < 0 ? at : start;
        plain[at] = at == start ? 'S' : 'E';
    }
    return plain;
}

static void sharp_dark_tiles_mean_what_they_show(void **)
{
    const guint32 count = 200;
    guint32 read = 0;
    for (guint32 seed = 0; seed < count; seed++) {
        g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
        g_autofree char *plain = scatter(dice);
        g_autofree char *marked = g_ascii_strdown(plain, -1);
        unsigned pitch = (unsigned)g_rand_int_range(dice, 1, 12);
        unsigned columns = (unsigned)strcspn(plain, "\n");
        unsigned rows = (unsigned)strlen(plain) / (columns + 1);
        g_autofree uint8_t *rgb = paint(marked, BLACK, WHITE, pitch * columns, pitch * rows);
        g_autofree char *outcome = read_picture(rgb, pitch * columns, pitch * rows, 0, "");
        if (g_str_has_suffix(outcome, "\n")) {
            assert_string_equal(outcome, plain);
            read++;
        }
    }
    assert_true(10 * read >= 9 * count);
}

static void our_picture_of_any_maze_reads_back(void **)
{
    for (guint32 seed = 0; seed < 100; seed++) {
        g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
        g_autofree char *plain = scatter(dice);
        g_autoptr(MazeFile) file = reader_read_bytes("m", plain, strlen(plain), nullptr, nullptr);
        g_autoptr(GString) bytes = writer_picture(&file->maze);
        g_autofree char *again = read_outcome(bytes->str, bytes->len, "");
        assert_string_equal(again, plain);
    }
}

static void a_huge_picture_is_refused_from_its_header(void **)
{
    static const char header[] = "\x89PNG\r\n\x1A\n"
                                 "\0\0\0\x0DIHDR\0\0\x40\0\0\0\x40\0\x01\0\0\0\0\x81\xB3\x2D\x29"
                                 "\0\0\0\0IDAT";
    g_autofree char *outcome = read_outcome(header, sizeof header - 1, "");
    assert_contains(outcome, "16384x16384 pixels is over the limit of 50 million");
}

static void our_picture_shows_both_routes_and_reads_back(void **)
{
    static const char plain[] = "#######\n"
                                "#S....#\n"
                                "#.#.###\n"
                                "#E..###\n"
                                "#######\n";
    g_autoptr(MazeFile) file = reader_read_bytes("m", plain, strlen(plain), nullptr, nullptr);
    g_autoptr(GString) bytes = writer_picture(&file->maze);
    g_autofree char *again = read_outcome(bytes->str, bytes->len, "");
    assert_string_equal(again, plain);

    static uint8_t rgb[5 * 16][7 * 16][3];
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&png, bytes->str, bytes->len));
    png.format = PNG_FORMAT_RGB;
    assert_int_equal(PNG_IMAGE_SIZE(png), sizeof rgb);
    assert_true(png_image_finish_read(&png, nullptr, rgb, 0, nullptr));
    assert_memory_equal(rgb[2 * 16 + 8][3 * 16 + 8], "\x8C\xC8\xFF", 3); /* the stack's route */
    assert_memory_equal(rgb[1 * 16 + 8][5 * 16 + 8], "\xBE\xBE\xBE", 3); /* a dead end */
    assert_memory_equal(rgb[2 * 16 + 8][1 * 16 + 8], "\xEB\x8C\x00", 3); /* the shortest */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_pictures_are_refused_with_the_cause),
        cmocka_unit_test(light_walls_are_read_unless_the_dark_ones_make_a_maze_too),
        cmocka_unit_test(tiles_may_have_any_size_and_colour),
        cmocka_unit_test(blocks_in_a_terminal_may_have_lines_between_their_rows),
        cmocka_unit_test(a_drawn_route_is_floor_even_in_the_colour_of_the_exit),
        cmocka_unit_test(a_route_that_runs_past_the_last_tile_does_not_end_there),
        cmocka_unit_test(a_sharp_maze_with_no_route_is_not_turned_inside_out),
        cmocka_unit_test(light_walls_need_no_outer_wall),
        cmocka_unit_test(an_unlikely_maze_is_refused_until_its_walls_are_named),
        cmocka_unit_test(a_thick_outer_wall_is_kept_where_the_tiles_are_whole),
        cmocka_unit_test(sharp_dark_tiles_mean_what_they_show),
        cmocka_unit_test(our_picture_of_any_maze_reads_back),
        cmocka_unit_test(a_huge_picture_is_refused_from_its_header),
        cmocka_unit_test(our_picture_shows_both_routes_and_reads_back),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
