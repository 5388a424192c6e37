#include "tools/image.h"

#include "tools/error.h"

#include <string.h>

#define REPLACE_ADVICE                                                                             \
    ". To leave the built-in levels out, use `make flash REPLACE=yes` or `mazetool image "         \
    "--replace`"

/* Collects the levels from `at`, and returns where the closing zero is. That must end the image,
 * but for a byte of padding to a whole word; if not, this is no table, and the result is 0. */
static size_t walk_table(const GByteArray *image, size_t at, GPtrArray *levels)
{
    g_ptr_array_set_size(levels, 0);
    while (at + sizeof(struct level) < image->len && image->data[at] != 0 &&
           levels->len < LEVEL_MAX_COUNT) {
        struct level *level = (struct level *)(image->data + at);
        g_ptr_array_add(levels, level);
        at += level_bytes(level);
    }
    return at < image->len && image->data[at] == 0 && image->len - at <= 2 ? at : 0;
}

/* The offsets of the first level and of the closing zero; both 0 if there is no table. */
struct table {
    size_t start, end;
};

/* The magic may also occur by chance in code, or in the bits of a maze. */
static struct table find_table(const GByteArray *image, GPtrArray *levels, GError **error)
{
    for (size_t at = 0; at + LEVEL_MAGIC_BYTES < image->len; at++) {
        if (memcmp(image->data + at, LEVEL_MAGIC, LEVEL_MAGIC_BYTES) == 0) {
            size_t end = walk_table(image, at + LEVEL_MAGIC_BYTES, levels);
            if (end != 0) {
                return (struct table){at + LEVEL_MAGIC_BYTES, end};
            }
        }
    }
    set_error(error, "this is not a mazetoy image: it does not end in a level table");
    return (struct table){};
}

GPtrArray *image_levels(const GByteArray *image, GError **error)
{
    g_autoptr(GPtrArray) levels = g_ptr_array_new();
    return find_table(image, levels, error).end != 0 ? g_steal_pointer(&levels) : nullptr;
}

size_t image_code_bytes(const GByteArray *image)
{
    g_autoptr(GPtrArray) levels = g_ptr_array_new();
    return find_table(image, levels, nullptr).start;
}

bool image_remove_levels(GByteArray *image, GError **error)
{
    g_autoptr(GPtrArray) levels = g_ptr_array_new();
    size_t start = find_table(image, levels, error).start;
    if (start == 0) {
        return false;
    }
    g_byte_array_set_size(image, (guint)start + 1);
    image->data[start] = 0;
    return true;
}

bool image_add_levels(GByteArray *image, const GPtrArray *files, const struct board *board,
                      GError **error)
{
    g_autoptr(GPtrArray) levels = g_ptr_array_new();
    struct table table = find_table(image, levels, error);
    size_t end = table.end;
    if (end == 0) {
        return false;
    }
    g_autoptr(GByteArray) added = g_byte_array_new();
    for (guint i = 0; i < files->len; i++) {
        if (!pack_fits(files->pdata[i], board, error)) {
            return false;
        }
        pack_level(added, files->pdata[i], LEVEL_OWN, false);
    }
    if (levels->len + files->len > board->max_levels) {
        return fail(error,
                    "%u more levels are too many: the %s keeps scores for %d, and %u are taken%s",
                    files->len, board->name, board->max_levels, levels->len,
                    files->len <= board->max_levels ? REPLACE_ADVICE : "");
    }
    size_t free_bytes = board->flash_bytes - MIN(end + 1, board->flash_bytes);
    if (added->len > free_bytes) {
        return fail(error,
                    "the mazes do not fit in the flash of the %s: %u bytes needed, %zu free%s",
                    board->name, added->len, free_bytes,
                    added->len <= free_bytes + end - table.start ? REPLACE_ADVICE : "");
    }
    g_byte_array_set_size(image, (guint)end);
    g_byte_array_append(image, added->data, added->len);
    g_byte_array_append(image, &(uint8_t){}, 1);
    return true;
}
