/* Packing levels, Intel HEX, and adding levels to an image. */
#include "tests/tools/support.h"
#include "tools/image.h"

#include <glob.h>
#include <string.h>

static const char tiny[] = "#S#E/#...";

static struct maze_file *read_maze(const char *path, const char *text)
{
    g_autofree char *lines = g_strdelimit(g_strdup(text), "/", '\n');
    struct maze_file *file = reader_read_bytes(path, lines, strlen(lines), nullptr, nullptr);
    assert_non_null(file);
    return file;
}

/* Code that holds the magic by chance, then an empty table. */
static GByteArray *image_of(guint size)
{
    GByteArray *image = g_byte_array_set_size(g_byte_array_new(), size);
    memset(image->data, 0x95, size);
    memcpy(image->data + 4, LEVEL_MAGIC, LEVEL_MAGIC_BYTES + 1);
    memcpy(image->data + size - LEVEL_MAGIC_BYTES - 1, LEVEL_MAGIC, LEVEL_MAGIC_BYTES + 1);
    return image;
}

static char *add_copies(GByteArray *image, const char *text, int copies, const char *board)
{
    g_autoptr(MazeFile) file = read_maze("m.txt", text);
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    while (copies-- > 0) {
        g_ptr_array_add(files, file);
    }
    g_autoptr(GError) error = nullptr;
    return g_strdup(image_add_levels(image, files, boards_find(board, nullptr), &error)
                        ? "added"
                        : error->message);
}

static void assert_adding(GByteArray *image, const char *text, int copies, const char *board,
                          const char *expected)
{
    g_autofree char *outcome = add_copies(image, text, copies, board);
    assert_contains(outcome, expected);
}

/* Scores are stored under the id, so its three bytes may never change. */
static void a_level_has_known_bytes(void **)
{
    g_autoptr(MazeFile) file = read_maze("levels/07-caf\xC3\xA9\ttoo-long.txt", tiny);
    g_autoptr(GByteArray) table = g_byte_array_new();
    pack_level(table, file, LEVEL_HARD, false);
    static const char expected[] = "\4\2\1\0\1\1"
                                   "\x3B\xA7\x21\14"
                                   "cafe?too-lo\0"
                                   "\3\0\x50\x70";
    assert_int_equal(table->len, sizeof expected - 1);
    assert_memory_equal(table->data, expected, table->len);
}

static void a_folded_level_is_smaller_and_has_the_same_id_and_tiles(void **)
{
    glob_t found = {};
    guint plain_bytes = 0;
    guint folded_bytes = 0;
    assert_int_equal(glob("firmware/levels/*/*.txt", 0, nullptr, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        g_autoptr(MazeFile) file = reader_read_file(found.gl_pathv[i], nullptr, nullptr);
        g_autoptr(GByteArray) plain = g_byte_array_new();
        g_autoptr(GByteArray) folded = g_byte_array_new();
        pack_level(plain, file, LEVEL_EASY, false);
        pack_level(folded, file, LEVEL_EASY, true);
        const struct level *level = (const struct level *)folded->data;
        struct unfolded room;
        struct maze maze = pack_level_maze(level, &room);
        assert_int_equal(level_bytes(level), folded->len);
        assert_memory_equal(level->id, ((const struct level *)plain->data)->id, LEVEL_ID_BYTES);
        assert_memory_equal(maze.floor, file->floor, (size_t)MAZE_BYTES(maze.width, maze.height));
        assert_memory_equal(maze.exits, file->exits, maze.exit_count * sizeof(struct tile));
        assert_memory_equal(maze.exits + maze.exit_count, file->keys,
                            file->key_count * sizeof(struct tile));
        plain_bytes += plain->len;
        folded_bytes += folded->len;
    }
    assert_true(folded_bytes < plain_bytes);
    globfree(&found);
}

static void added_levels_follow_those_in_the_image(void **)
{
    g_autoptr(GByteArray) image = image_of(100);
    g_byte_array_append(image, &(uint8_t){}, 1); /* the linker's padding */
    assert_adding(image, tiny, 1, "uno", "added");
    assert_adding(image, FIXTURE_MAZE, 1, "uno", "added");
    g_autoptr(GPtrArray) levels = image_levels(image, nullptr);
    assert_int_equal(levels->len, 2);
    assert_ptr_equal(levels->pdata[0], image->data + 99);
    const struct level *second = levels->pdata[1];
    assert_int_equal(level_set(second), LEVEL_OWN);
    struct unfolded room;
    struct maze maze = pack_level_maze(second, &room);
    assert_true(maze_is_exit(&maze, (struct tile){9, 5}));
    assert_true(maze_is_floor(&maze, (struct tile){3, 2}));
}

static void flash_fills_to_the_last_byte_and_no_further(void **)
{
    g_autoptr(GByteArray) exact = image_of(30720 - 16);
    assert_adding(exact, tiny, 1, "nano-old", "added");
    assert_int_equal(exact->len, 30720);
    g_autoptr(GByteArray) over = image_of(30720 - 15);
    assert_adding(over, tiny, 1, "nano-old", "16 bytes needed, 15 free");
    assert_int_equal(over->len, 30720 - 15);
}

static void an_image_takes_as_many_levels_as_it_keeps_scores_for(void **)
{
    g_autoptr(GByteArray) image = image_of(100);
    assert_adding(image, tiny, 47, "nano-joystick", "added");
    assert_adding(image, tiny, 1, "uno", "the uno keeps scores for 47, and 47 are taken. To leave");
    assert_adding(image, tiny, 52, "mega", "added");
    assert_adding(image, tiny, 1, "mega", "the mega keeps scores for 99, and 99 are taken");
}

static void removing_the_levels_frees_what_they_took(void **)
{
    g_autoptr(GByteArray) image = image_of(30720 - 32);
    assert_adding(image, tiny, 2, "nano", "added");
    assert_adding(image, tiny, 2, "nano", "0 free. To leave the built-in levels out");
    g_autofree char *hopeless = add_copies(image, tiny, 3, "nano");
    assert_true(g_str_has_suffix(hopeless, " 0 free"));
    assert_true(image_remove_levels(image, nullptr));
    assert_adding(image, tiny, 2, "nano", "added");
    assert_int_equal(image->len, 30720);
}

/* A display that borrows RAM lowers the limit on floor tiles. */
static void every_image_takes_the_built_in_levels_and_any_33x33_maze(void **)
{
    glob_t found = {};
    assert_int_equal(glob("firmware/levels/*/*.txt", 0, nullptr, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        g_autoptr(MazeFile) file = reader_read_file(found.gl_pathv[i], nullptr, nullptr);
        for (const GList *item = boards_all(); item != nullptr; item = item->next) {
            const struct board *board = item->data;
            g_autoptr(GError) error = nullptr;
            if (!pack_fits(file, board, &error)) {
                fail_msg("%s", error->message);
            }
            assert_true(board->max_floor_tiles >= 33 * 33);
        }
    }
    globfree(&found);
}

static void a_name_tells_the_parts(void **)
{
    const struct board *board = boards_find("Nano-old-joystick-noconsole", nullptr);
    assert_string_equal(board->bare, "nano-old");
    assert_string_equal(board->display, "max7219");
    assert_string_equal(board->controls, "joystick");
    assert_false(board->has_console);
    assert_null(boards_find("nano-noconsole-joystick", nullptr));
}

static void a_maze_past_the_boards_limits_is_refused(void **)
{
    static const struct {
        int width, height;
        const char *board, *expected;
    } cases[] = {
        {76, 21, "uno", "added"},
        {76, 22, "uno", "76x22 is too large for the uno, which takes up to 65x65 or 76x21"},
        {21, 66, "uno", "too large"},
        {50, 65, "uno", "added"},
        {51, 65, "uno", "3087 floor tiles are too many for the uno, which takes up to 3072"},
        {100, 100, "mega", "added"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GByteArray) image = image_of(100);
        g_autofree char *text = room(cases[i].width, cases[i].height);
        assert_adding(image, text, 1, cases[i].board, cases[i].expected);
    }
    for (const GList *item = boards_all(); item != nullptr; item = item->next) {
        assert_true(((const struct board *)item->data)->flash_maze_side <= READER_MAX_SIDE);
    }
}

static void other_firmware_takes_no_levels(void **)
{
    g_autoptr(GByteArray) image = g_byte_array_set_size(image_of(100), 90);
    assert_adding(image, tiny, 1, "uno", "not a mazetoy image");
}

static char *hex_round_trip(const char *text)
{
    write_scratch("a.hex", text);
    g_autofree char *path = g_strdup(run(0, "printf %s \"$SCRATCH/a.hex\""));
    g_autoptr(GError) error = nullptr;
    g_autoptr(GByteArray) flash = hex_read(path, &error);
    return flash != nullptr ? g_string_free(hex_format(flash), FALSE) : g_strdup(error->message);
}

static void hex_is_checked_and_gaps_are_erased_flash(void **)
{
    static const char *const cases[][2] = {
        {":020002000c945c\n:00000001FF\n", ":04000000FFFF0C945E\r\n:00000001FF\r\n"},
        {":020000040001F9\n:0100000042BD\n:00000001FF", ":020000040001F9\r\n:0100000042BD\r\n"},
        {"\n:020002000C945D\n:00000001FF\n", "a.hex:2: the record is damaged"},
        {":020002000C945C\n", "the image is cut short"},
        {"hello\n", "a.hex:1: this is not Intel HEX"},
        {":02000004FFFFFC\n:0100000042BD\n", "past the end of any AVR's flash"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *outcome = hex_round_trip(cases[i][0]);
        assert_contains(outcome, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_has_known_bytes),
        cmocka_unit_test(a_folded_level_is_smaller_and_has_the_same_id_and_tiles),
        cmocka_unit_test(added_levels_follow_those_in_the_image),
        cmocka_unit_test(flash_fills_to_the_last_byte_and_no_further),
        cmocka_unit_test(an_image_takes_as_many_levels_as_it_keeps_scores_for),
        cmocka_unit_test(removing_the_levels_frees_what_they_took),
        cmocka_unit_test(every_image_takes_the_built_in_levels_and_any_33x33_maze),
        cmocka_unit_test(a_name_tells_the_parts),
        cmocka_unit_test(a_maze_past_the_boards_limits_is_refused),
        cmocka_unit_test(other_firmware_takes_no_levels),
        scratch_test(hex_is_checked_and_gaps_are_erased_flash),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
