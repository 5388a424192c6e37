/* Reads people's maze files, by content. docs/maze-files.md describes the forms and the rules. */
#ifndef TOOLS_READER_H
#define TOOLS_READER_H

#include "maze/maze.h"

#include <glib.h>

constexpr int READER_MAX_MIB = 4;
constexpr int READER_MAX_KEYS = 3;
constexpr int READER_MAX_SIDE = 100; /* of the roomiest board */
constexpr int READER_MAX_TILES = READER_MAX_SIDE * READER_MAX_SIDE;

/* What a file may leave open. All zero settles nothing. */
struct reader_options {
    bool has_start, exit_bottom;
    struct tile start;
    uint8_t exit_count;
    struct tile exits[MAZE_MAX_EXITS];
    char wall[64]; /* UTF-8 */
    int maze;      /* which of a file's mazes, from 1 */
};

struct maze_file {
    struct maze maze; /* the start and the exits are floor; the exits are in reading order */
    char *path;       /* printable */
    GPtrArray *notes; /* how it was read: lines of text for the user */
    bool dark;
    uint8_t key_count;
    struct tile keys[READER_MAX_KEYS]; /* in reading order; floor, and neither start nor exit */
    struct tile exits[MAZE_MAX_EXITS];
    uint8_t floor[MAZE_BYTES(READER_MAX_SIDE, READER_MAX_SIDE)];
};

/* --start, --exit, --wall and --maze, for g_option_context_add_group. `options` must outlive
 * parsing. */
GOptionGroup *reader_option_group(struct reader_options *options);

/* nullptr, with an error of the form "PATH:LINE: cause", for a bad or an ambiguous file. `options`
 * may be nullptr. The path "-" is standard input. Free the result with g_autoptr or maze_file_free.
 */
struct maze_file *reader_read_file(const char *path, const struct reader_options *options,
                                   GError **error);
struct maze_file *reader_read_bytes(const char *path, const void *bytes, size_t size,
                                    const struct reader_options *options, GError **error);

void maze_file_free(struct maze_file *file);

typedef struct maze_file MazeFile;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MazeFile, maze_file_free)

#endif
