#include "sim/session/eeprom_file.h"

#include "storage/layout.h"
#include "tools/error.h"
#include "tools/files.h"
#include "tools/image.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

struct eeprom_file {
    struct chip *chip;
    char *path, *lock_path;
    int lock;
    GBytes *saved; /* nullptr until the file has content */
};

/* Two toys on one file would overwrite each other's scores. The file itself cannot carry the lock,
 * because each save replaces it. */
static bool lock(struct eeprom_file *file, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(file->path);
    g_autofree char *name = g_path_get_basename(file->path);
    g_autofree char *path = g_strdup_printf("%s/.%s.mazesim-lock", folder, name);
    file->lock = open(path, O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
    if (file->lock < 0) {
        return fail(error, "%s: %s", file->path, g_strerror(errno));
    }
    if (flock(file->lock, LOCK_EX | LOCK_NB) != 0) {
        close(file->lock);
        return fail(error, "%s is in use by another mazesim", file->path);
    }
    file->lock_path = g_steal_pointer(&path);
    return true;
}

constexpr int SLOT_BYTES = RING_BYTES(1, SETTINGS_BYTES);

/* A slot starts with the CRC-16/MCRF4XX of the rest. */
static bool is_whole(const uint8_t *slot)
{
    unsigned crc = 0xFFFF;
    for (size_t i = 2; i < SLOT_BYTES; i++) {
        crc ^= slot[i];
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ ((crc & 1) != 0 ? 0x8408 : 0);
        }
    }
    return crc == (slot[0] | (unsigned)slot[1] << 8);
}

/* The toy stores its settings at every boot. So its EEPROM has a whole record of them, or else is
 * still erased or zeroed, but for the first record, which a power cut may have torn. */
static bool is_the_toys(const uint8_t *bytes, size_t size)
{
    for (size_t slot = 0; slot < SETTINGS_SLOTS; slot++) {
        if (is_whole(bytes + SETTINGS_ADDRESS + slot * SLOT_BYTES)) {
            return true;
        }
    }
    const uint8_t *rest = bytes + SLOT_BYTES;
    return (*rest == 0xFF || *rest == 0) && memcmp(rest, rest + 1, size - SLOT_BYTES - 1) == 0;
}

static bool load(struct eeprom_file *file, const struct toy *toy, GError **error)
{
    if (!g_file_test(file->path, G_FILE_TEST_EXISTS)) {
        return true;
    }
    if (!g_file_test(file->path, G_FILE_TEST_IS_REGULAR)) {
        return fail(error, "%s is not a regular file", file->path);
    }
    g_autoptr(GString) bytes = files_read(file->path, 1, error);
    if (bytes == nullptr || bytes->len == 0) {
        return bytes != nullptr;
    }
    size_t size = chip_eeprom_size(file->chip);
    if (bytes->len != size || g_utf8_validate_len(bytes->str, size, nullptr)) {
        return fail(error, "%s is not an EEPROM image for %s, which has %zu raw bytes", file->path,
                    toy_board(toy)->name, size);
    }
    g_autoptr(GPtrArray) levels =
        image_levels(toy_image(toy), nullptr); /* nullptr for other firmware */
    if (levels != nullptr && !is_the_toys((const uint8_t *)bytes->str, size)) {
        return fail(error,
                    "%s is not an EEPROM image of the toy, nor a blank one; choose another name",
                    file->path);
    }
    memcpy(chip_eeprom(file->chip), bytes->str, size);
    file->saved = g_bytes_new(bytes->str, size);
    return true;
}

struct eeprom_file *eeprom_file_open(struct toy *toy, const char *path, GError **error)
{
    struct eeprom_file *file = g_new0(struct eeprom_file, 1);
    file->chip = toy_chip(toy);
    file->path = files_resolve(path);
    if (!lock(file, error) || !load(file, toy, error)) {
        g_clear_pointer(&file, eeprom_file_close);
    }
    return file;
}

bool eeprom_file_save(struct eeprom_file *file, GError **error)
{
    size_t size = chip_eeprom_size(file->chip);
    g_autoptr(GBytes) now = g_bytes_new(chip_eeprom(file->chip), size);
    if (file->saved != nullptr && g_bytes_equal(now, file->saved)) {
        return true;
    }
    if (!g_file_set_contents(file->path, g_bytes_get_data(now, nullptr), (gssize)size, error)) {
        return false;
    }
    g_bytes_unref(file->saved);
    file->saved = g_steal_pointer(&now);
    return true;
}

void eeprom_file_close(struct eeprom_file *file)
{
    if (file->lock_path != nullptr) {
        unlink(file->lock_path);
        close(file->lock);
    }
    g_bytes_unref(file->saved);
    g_free(file->lock_path);
    g_free(file->path);
    g_free(file);
}
