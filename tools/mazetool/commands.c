#include "tools/mazetool/commands.h"

#include "tools/error.h"
#include "tools/image.h"
#include "tools/image_file.h"
#include "tools/mazetool/output.h"
#include "tools/solve.h"
#include "tools/writer.h"

#include <stdio.h>
#include <string.h>

#define PACK_HEADING "/* Written by mazetool pack. */\n"
constexpr int PACK_BYTES_PER_LINE = 16;

static enum status status_of(bool done)
{
    return done ? STATUS_OK : STATUS_BAD_INPUT;
}

/* Prints the maze's line and how it was read; returns whether it has a route. */
static bool describe(FILE *stream, const struct maze_file *file, const char *verdict)
{
    const struct maze *maze = &file->maze;
    fprintf(stream, "%s: maze %dx%d start %d,%d exit", file->path, maze->width, maze->height,
            maze->start.x, maze->start.y);
    if (maze->exit_count == MAZE_EXIT_BOTTOM) {
        fputs(" bottom", stream);
    }
    for (int i = 0; i < maze->exit_count; i++) {
        fprintf(stream, " %d,%d", maze->exits[i].x, maze->exits[i].y);
    }
    for (int i = 0; i < file->key_count; i++) {
        fprintf(stream, "%s %d,%d", i == 0 ? " keys" : "", file->keys[i].x, file->keys[i].y);
    }
    fputs(file->dark ? " dark" : "", stream);
    uint16_t par = solve_par_with_keys(file);
    if (par == FLOOD_NO_ROUTE) {
        fprintf(stream, "; no route%s\n", verdict);
    } else {
        fprintf(stream, "; has a route, par %d%s\n", par, verdict);
    }
    for (guint i = 0; i < file->notes->len; i++) {
        fprintf(stream, "  %s\n", (const char *)file->notes->pdata[i]);
    }
    return par != FLOOD_NO_ROUTE;
}

static enum status check_file(const struct request *request, const char *path, GError **error)
{
    g_autoptr(MazeFile) file = reader_read_file(path, &request->options, error);
    if (file == nullptr) {
        return STATUS_BAD_INPUT;
    }
    bool fits = pack_fits(file, request->board, error);
    g_autofree char *verdict =
        g_strdup_printf("; %s the %s", fits ? "fits" : "does not fit", request->board->name);
    bool has_route = describe(stdout, file, verdict);
    return fits && !has_route ? STATUS_NO_ROUTE : status_of(fits);
}

enum status command_check(const struct request *request, GError **error)
{
    if (request->output != nullptr) {
        return status_of(fail(error, "check writes no file; -o belongs to convert and image"));
    }
    enum status worst = STATUS_OK;
    for (char **path = request->paths; *path != nullptr; path++) {
        g_autoptr(GError) problem = nullptr;
        enum status status = check_file(request, *path, &problem);
        worst = MAX(worst, status);
        if (problem != nullptr) {
            report_error(problem);
        }
    }
    return worst;
}

static bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot != nullptr && g_ascii_strcasecmp(dot, extension) == 0;
}

/* A maze in plain form may be someone's only copy, so only pictures count. */
static bool is_our_picture(const char *path, const GString *old)
{
    const struct reader_options options = {.wall = "black"};
    g_autoptr(MazeFile) file = reader_read_bytes(path, old->str, old->len, &options, nullptr);
    g_autoptr(GString) again = file != nullptr ? writer_picture(&file->maze) : nullptr;
    return again != nullptr && g_string_equal(old, again);
}

enum status command_convert(const struct request *request, GError **error)
{
    if (request->paths[1] != nullptr) {
        return status_of(fail(error, "convert takes one file; name the result with -o"));
    }
    const char *output = request->output;
    bool as_picture = output != nullptr && has_extension(output, ".png");
    if (output != nullptr && !as_picture && !has_extension(output, ".txt")) {
        return status_of(fail(error, "convert writes OUT.txt or OUT.png, not %s", output));
    }
    g_autoptr(MazeFile) file = reader_read_file(request->paths[0], &request->options, error);
    if (file == nullptr) {
        return STATUS_BAD_INPUT;
    }
    if (maze_is_exit(&file->maze, file->maze.start)) {
        return status_of(
            fail(error, "%s: the start is an exit too, which one tile cannot show", file->path));
    }
    describe(output != nullptr ? stdout : stderr, file, "");
    g_autoptr(GString) bytes = as_picture ? writer_picture(&file->maze) : writer_plain(file);
    if (output == nullptr) {
        fputs(bytes->str, stdout);
        return STATUS_OK;
    }
    bool written = output_write(request, bytes, is_our_picture, error);
    if (written && as_picture) {
        puts("In the picture: " WRITER_PICTURE_KEY ".");
        if (file->key_count > 0 || file->dark) {
            puts("The picture drops keys and darkness; the plain form keeps them.");
        }
    }
    return status_of(written);
}

static void free_file(void *file)
{
    maze_file_free(file);
}

/* For the commands that turn all of their files into one. */
static GPtrArray *read_all(const struct request *request, const char *example, GError **error)
{
    if (request->output == nullptr) {
        set_error(error, "name the file to write, as in -o %s", example);
        return nullptr;
    }
    if (g_strv_length(request->paths) > request->board->max_levels) {
        set_error(error, "too many mazes: the %s keeps scores for %d levels", request->board->name,
                  request->board->max_levels);
        return nullptr;
    }
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(free_file);
    for (char **path = request->paths; *path != nullptr; path++) {
        struct maze_file *file = reader_read_file(*path, &request->options, error);
        if (file == nullptr) {
            return nullptr;
        }
        g_ptr_array_add(files, file);
    }
    return g_steal_pointer(&files);
}

static bool is_our_image(const char *path, [[maybe_unused]] const GString *old)
{
    g_autoptr(GByteArray) image = hex_read(path, nullptr);
    g_autoptr(GPtrArray) levels = image != nullptr ? image_levels(image, nullptr) : nullptr;
    return levels != nullptr;
}

enum status command_image(const struct request *request, GError **error)
{
    g_autoptr(GPtrArray) files = read_all(request, "mine.hex", error);
    if (files == nullptr) {
        return STATUS_BAD_INPUT;
    }
    g_autofree char *path = request->image != nullptr ? g_strdup(request->image)
                                                      : image_file_find(request->board, error);
    g_autoptr(GByteArray) image =
        path != nullptr ? image_file_read(path, request->board, error) : nullptr;
    if (image == nullptr || (request->replace && !image_remove_levels(image, error)) ||
        !image_add_levels(image, files, request->board, error)) {
        return STATUS_BAD_INPUT;
    }
    struct request with_image = *request;
    with_image.image = path;
    g_autoptr(GString) text = hex_format(image);
    if (!output_write(&with_image, text, is_our_image, error)) {
        return STATUS_BAD_INPUT;
    }
    g_autoptr(GPtrArray) levels = image_levels(image, nullptr);
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *verdict = g_strdup_printf("; level %u", levels->len - files->len + i + 1);
        describe(stdout, files->pdata[i], verdict);
    }
    printf("The image for the %s has %u level%s and leaves %u bytes of flash free.\n",
           request->board->name, levels->len, levels->len == 1 ? "" : "s",
           request->board->flash_bytes - image->len);
    return STATUS_OK;
}

static bool is_our_table([[maybe_unused]] const char *path, const GString *old)
{
    return g_str_has_prefix(old->str, PACK_HEADING);
}

static bool pack_built_in(GByteArray *table, const struct maze_file *file,
                          const struct board *board, GError **error)
{
    if (!pack_fits(file, board, error)) {
        return false;
    }
    if (solve_par_with_keys(file) == FLOOD_NO_ROUTE) {
        return fail(error, "%s: a built-in level must have a route", file->path);
    }
    g_autofree char *folder = g_path_get_dirname(file->path);
    g_autofree char *set = g_path_get_basename(folder);
    enum level_set others = strcmp(set, "quest") == 0 ? LEVEL_QUEST : LEVEL_EASY;
    /* The solvers are timed on the first level, and that includes reading it from flash. */
    bool is_first = table->len == LEVEL_MAGIC_BYTES;
    pack_level(table, file, strcmp(set, "hard") == 0 ? LEVEL_HARD : others, !is_first);
    return true;
}

enum status command_pack(const struct request *request, GError **error)
{
    g_autoptr(GPtrArray) files = read_all(request, "levels.c", error);
    if (files == nullptr) {
        return STATUS_BAD_INPUT;
    }
    g_autoptr(GByteArray) table = g_byte_array_new();
    g_byte_array_append(table, (const uint8_t *)LEVEL_MAGIC, LEVEL_MAGIC_BYTES);
    for (guint i = 0; i < files->len; i++) {
        if (!pack_built_in(table, files->pdata[i], request->board, error)) {
            return STATUS_BAD_INPUT;
        }
    }
    g_byte_array_append(table, &(uint8_t){}, 1);

    /* Numbers only, so that no file name can become code. */
    g_autoptr(GString) text = g_string_new(PACK_HEADING "#include \"maze/level.h\"\n\n"
                                                        "const ROM uint8_t level_table[] = {");
    for (guint i = 0; i < table->len; i++) {
        g_string_append_printf(text, "%s0x%02X,", i % PACK_BYTES_PER_LINE == 0 ? "\n    " : " ",
                               table->data[i]);
    }
    g_string_append(text, "\n};\n");
    return status_of(output_write(request, text, is_our_table, error));
}
