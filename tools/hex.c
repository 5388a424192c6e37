#include "tools/hex.h"

#include "tools/error.h"
#include "tools/files.h"

#include <stdint.h>
#include <string.h>

constexpr int MAX_FILE_MIB = 2;
constexpr int MAX_FLASH_BYTES = 256 * 1024; /* the largest AVR */
constexpr int BYTES_PER_LINE = 16;

/* A record is a count, two address bytes, a type, the data and a checksum. */
constexpr int RECORD_HEAD = 4;

enum record_type {
    DATA,
    END,
    SEGMENT_BASE,
    SEGMENT_ENTRY,
    LINEAR_BASE,
    LINEAR_ENTRY
};

struct record {
    uint8_t count, address_high, address_low, type;
    uint8_t data[UINT8_MAX + 1];
};

static bool parse_record(const char *line, struct record *record, GError **error)
{
    size_t digits = line[0] == ':' ? strspn(line + 1, "0123456789abcdefABCDEF") : 0;
    size_t size = digits / 2;
    if (size <= RECORD_HEAD || size > sizeof *record || line[1 + 2 * size] != '\0') {
        return fail(error, "this is not Intel HEX");
    }
    uint8_t *bytes = (uint8_t *)record;
    uint8_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(g_ascii_xdigit_value(line[1 + 2 * i]) << 4 |
                             g_ascii_xdigit_value(line[2 + 2 * i]));
        sum += bytes[i];
    }
    if (sum != 0 || size != RECORD_HEAD + record->count + 1U || record->type > LINEAR_ENTRY) {
        return fail(error, "the record is damaged");
    }
    return true;
}

static bool apply_record(const struct record *record, GByteArray *flash, uint64_t *base,
                         GError **error)
{
    if (record->type == SEGMENT_BASE || record->type == LINEAR_BASE) {
        *base = (uint64_t)(record->data[0] << 8 | record->data[1])
                << (record->type == LINEAR_BASE ? 16 : 4);
    } else if (record->type == DATA && record->count > 0) {
        uint64_t address = *base + (uint64_t)(record->address_high << 8 | record->address_low);
        if (address + record->count > MAX_FLASH_BYTES) {
            return fail(error, "the address is past the end of any AVR's flash");
        }
        while (flash->len < address + record->count) {
            g_byte_array_append(flash, &(uint8_t){0xFF}, 1);
        }
        memcpy(flash->data + address, record->data, record->count);
    }
    return true;
}

GByteArray *hex_read(const char *path, GError **error)
{
    g_autoptr(GString) text = files_read(path, MAX_FILE_MIB, error);
    if (text == nullptr) {
        return nullptr;
    }
    g_autoptr(GByteArray) flash = g_byte_array_new();
    uint64_t base = 0;
    char *rest = text->str;
    for (unsigned number = 1; rest != nullptr; number++) {
        const char *line = g_strchomp(strsep(&rest, "\n"));
        struct record record = {};
        if (*line != '\0' &&
            !(parse_record(line, &record, error) && apply_record(&record, flash, &base, error))) {
            g_prefix_error(error, "%s:%u: ", path, number);
            return nullptr;
        }
        if (record.type == END) {
            return g_steal_pointer(&flash);
        }
    }
    set_error(error, "%s: the image is cut short: it has no end record", path);
    return nullptr;
}

static void append_record(GString *text, enum record_type type, unsigned address,
                          const uint8_t *data, unsigned count)
{
    unsigned sum = count + (address >> 8) + address + type;
    g_string_append_printf(text, ":%02X%04X%02X", count, address, type);
    for (unsigned i = 0; i < count; i++) {
        g_string_append_printf(text, "%02X", data[i]);
        sum += data[i];
    }
    g_string_append_printf(text, "%02X\r\n", -sum & 0xFF);
}

GString *hex_format(const GByteArray *flash)
{
    GString *text = g_string_new(nullptr);
    for (unsigned address = 0; address < flash->len; address += BYTES_PER_LINE) {
        if (address > 0 && (address & 0xFFFF) == 0) {
            append_record(text, LINEAR_BASE, 0, (uint8_t[]){0, (uint8_t)(address >> 16)}, 2);
        }
        append_record(text, DATA, address & 0xFFFF, flash->data + address,
                      MIN(BYTES_PER_LINE, flash->len - address));
    }
    append_record(text, END, 0, nullptr, 0);
    return text;
}
