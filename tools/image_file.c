#include "tools/image_file.h"

#include "tools/error.h"
#include "tools/hex.h"

#include <string.h>

constexpr int VECTOR_BYTES = 4;

#ifdef __APPLE__
#include <libproc.h>
#include <unistd.h>

static char *executable_path([[maybe_unused]] GError **error)
{
    char *path = g_malloc0(PROC_PIDPATHINFO_MAXSIZE);
    proc_pidpath(getpid(), path, PROC_PIDPATHINFO_MAXSIZE);
    return path;
}
#else
static char *executable_path(GError **error)
{
    return g_file_read_link("/proc/self/exe", error);
}
#endif

char *image_file_find(const struct board *board, GError **error)
{
    g_autofree char *executable = executable_path(error);
    if (executable == nullptr) {
        return nullptr;
    }
    g_autofree char *folder = g_path_get_dirname(executable);
    g_autofree char *prefix = g_path_get_dirname(folder);
    g_autofree char *name = g_build_filename(board->name, "mazetoy.hex", nullptr);
    g_autofree char *built = g_build_filename(folder, name, nullptr);
    g_autofree char *installed = g_build_filename(prefix, "share/mazetoy", name, nullptr);
    if (g_file_test(built, G_FILE_TEST_EXISTS)) {
        return g_steal_pointer(&built);
    }
    if (g_file_test(installed, G_FILE_TEST_EXISTS)) {
        return g_steal_pointer(&installed);
    }
    set_error(error, "run `make BOARD=%s` first: there is no %s and no %s", board->name, built,
              installed);
    return nullptr;
}

/* A jmp, or the rjmp and nop that the linker makes of a short one. */
static bool is_vector(const uint8_t *bytes)
{
    unsigned opcode = bytes[0] | (unsigned)bytes[1] << 8;
    return (opcode & 0xFE0E) == 0x940C || (opcode >> 12 == 0xC && (bytes[2] | bytes[3]) == 0);
}

/* The length of the vector table tells the chips apart. nullptr if it fits neither. */
static const char *mcu_of(const GByteArray *image)
{
    enum {
        ATMEGA328P_VECTORS = 26,
        ATMEGA2560_VECTORS = 57
    };
    size_t count = 0;
    while (count < image->len / VECTOR_BYTES && is_vector(image->data + count * VECTOR_BYTES)) {
        count++;
    }
    if (count < ATMEGA328P_VECTORS) {
        return nullptr;
    }
    return count < ATMEGA2560_VECTORS ? "atmega328p" : "atmega2560";
}

GByteArray *image_file_read(const char *path, const struct board *board, GError **error)
{
    g_autoptr(GByteArray) image = hex_read(path, error);
    const char *mcu = image != nullptr ? mcu_of(image) : nullptr;
    if (mcu == nullptr || strcmp(mcu, board->mcu) == 0) {
        return g_steal_pointer(&image);
    }
    g_autoptr(GString) names = g_string_new(nullptr);
    for (const GList *item = boards_all(); item != nullptr; item = item->next) {
        const struct board *other = item->data;
        if (strcmp(other->mcu, mcu) == 0 && strcmp(other->name, other->bare) == 0) {
            g_string_append_printf(names, "%s%s", names->len > 0 ? "|" : "", other->name);
        }
    }
    set_error(error, "%s is for the %s, but the %s has an %s; name its board with --board %s", path,
              mcu, board->name, board->mcu, names->str);
    return nullptr;
}
