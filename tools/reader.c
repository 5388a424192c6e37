/* Picks a file's form by its content, and takes it through the steps in tools/forms/. */
#include "tools/reader.h"

#include "tools/error.h"
#include "tools/files.h"
#include "tools/forms/forms.h"
#include "tools/forms/legend.h"
#include "tools/forms/questions.h"

#include <string.h>

struct reader {
    const void *bytes;
    size_t size;
    struct grid grid;
    bool has_grid;
    struct reader_options grid_options; /* that it was read with */
};

static bool read_form(struct grid *grid, const void *bytes, size_t size)
{
    if (size == 0) {
        return grid_fail(grid, 0, "the file is empty");
    }
    if (picture_matches(bytes, size)) {
        return picture_read(grid, bytes, size);
    }
    if (maz_matches(bytes, size)) {
        return maz_read(grid, bytes);
    }
    if (memchr(bytes, '\0', size) != nullptr) {
        return grid_fail(grid, 0,
                         "this is another encoding or format than the reader knows; save text and "
                         "spreadsheets as UTF-8 text or CSV, and pictures as PNG or JPEG");
    }
    return text_read(grid, bytes, size);
}

static bool read_grid(struct reader *reader)
{
    struct grid *grid = &reader->grid;
    grid_clear(grid);
    g_ptr_array_set_size(grid->words, 0);
    *grid = (struct grid){.file = grid->file,
                          .options = grid->options,
                          .problem = grid->problem,
                          .words = grid->words,
                          .surroundings = g_string_truncate(grid->surroundings, 0)};
    reader->grid_options = *grid->options;
    return read_form(grid, reader->bytes, reader->size) &&
           (grid->maze_count > 0 || grid_pick_maze(grid, 1, 0) == 0) &&
           grid_check_size(grid, grid->width, grid->height);
}

/* Finding the grid is the slow part, and only --maze and a picture's --wall change it. */
static bool read_maze(void *data, const struct reader_options *options, struct problem *problem)
{
    struct reader *reader = data;
    struct grid *grid = &reader->grid;
    grid->options = options;
    grid->problem = problem;
    if (!reader->has_grid || options->maze != reader->grid_options.maze ||
        (grid->walls_known && strcmp(options->wall, reader->grid_options.wall) != 0)) {
        reader->has_grid = read_grid(reader);
    }
    struct legend legend;
    return reader->has_grid && legend_read(&legend, grid) && walls_settle(&legend, grid) &&
           ends_settle(&legend, grid) && keys_settle(&legend, grid);
}

struct maze_file *reader_read_bytes(const char *path, const void *bytes, size_t size,
                                    const struct reader_options *options, GError **error)
{
    static const struct reader_options no_options;
    options = options != nullptr ? options : &no_options;
    g_autoptr(MazeFile) file = g_new0(struct maze_file, 1);
    file->path = files_printable(path);
    file->notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) surroundings = g_string_new(nullptr);
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    struct reader reader = {.bytes = bytes,
                            .size = size,
                            .grid = {.file = file, .words = words, .surroundings = surroundings}};
    struct problem problem = problem_new();
    bool read = read_maze(&reader, options, &problem);
    if (!read) {
        g_autofree char *message = problem_explain(&problem, options, read_maze, &reader);
        g_autofree char *line =
            problem.line > 0 ? g_strdup_printf(":%u", problem.line) : g_strdup("");
        g_autofree char *printable = files_printable(message);
        set_error(error, "%s%s: %s", file->path, line, printable);
    }
    problem_clear(&problem);
    grid_clear(&reader.grid);
    return read ? g_steal_pointer(&file) : nullptr;
}

struct maze_file *reader_read_file(const char *path, const struct reader_options *options,
                                   GError **error)
{
    g_autoptr(GString) bytes =
        files_read(strcmp(path, "-") == 0 ? "/dev/stdin" : path, READER_MAX_MIB, error);
    return bytes != nullptr ? reader_read_bytes(path, bytes->str, bytes->len, options, error)
                            : nullptr;
}

void maze_file_free(struct maze_file *file)
{
    g_free(file->path);
    g_ptr_array_unref(file->notes);
    g_free(file);
}
