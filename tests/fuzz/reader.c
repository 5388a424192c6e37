/* Fuzzes the maze reader: any bytes give an error, or a sound maze whose plain form reads back.
 * tests/tools/fixtures/ makes a good seed corpus. */
#include "tools/writer.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_maze(const struct maze_file *file)
{
    const struct maze *maze = &file->maze;
    g_assert(maze_is_floor(maze, maze->start));
    g_assert(maze->exit_count <= MAZE_MAX_EXITS);
    for (int i = 0; i < maze->exit_count; i++) {
        g_assert(maze_is_floor(maze, maze->exits[i]));
    }
    if (maze_is_exit(maze, maze->start)) {
        return;
    }
    g_autoptr(GString) plain = writer_plain(file);
    g_autoptr(MazeFile) again =
        reader_read_bytes("again", plain->str, plain->len, nullptr, nullptr);
    g_assert(again != nullptr);
    g_autoptr(GString) plain_again = writer_plain(again);
    g_assert(g_string_equal(plain, plain_again));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct reader_options options[] = {
        {0},
        {.wall = "#1+-|", .has_start = true, .start = {1, 1}, .exit_bottom = true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        g_autoptr(GError) error = nullptr;
        g_autoptr(MazeFile) file = reader_read_bytes("fuzz", data, size, &options[i], &error);
        g_assert((file == nullptr) == (error != nullptr));
        if (file != nullptr) {
            check_maze(file);
        } else {
            g_assert(g_utf8_validate(error->message, -1, nullptr));
            g_assert(strpbrk(error->message, "\x1B\n\r") == nullptr);
        }
    }
    return 0;
}
