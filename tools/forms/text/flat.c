#include "tools/forms/text/flat.h"

#include <string.h>

constexpr int MIN_SIDE = 3;

struct sheet {
    const gunichar *symbols;
    int stride, left, width, height;
};

char *flat_bits(const char *value, bool low_bit_first)
{
    size_t prefix = g_ascii_strncasecmp(value, "0b", 2) == 0 ? 2 : *value == 'B';
    size_t digits = strspn(value + prefix, "01");
    if (prefix > 0 && digits >= MIN_SIDE && value[prefix + digits] == '\0') {
        return g_strdup(value + prefix);
    }
    digits = g_ascii_strncasecmp(value, "0x", 2) == 0
                 ? strspn(value + 2, G_CSET_DIGITS "abcdefABCDEF")
                 : 0;
    if (digits == 0 || value[2 + digits + strspn(value + 2 + digits, "uUlL")] != '\0') {
        return nullptr;
    }
    GString *bits = g_string_new(digits % 2 == 1 ? "0000" : "");
    for (size_t i = 0; i < 4 * digits; i++) {
        g_string_append_c(bits,
                          (g_ascii_xdigit_value(value[2 + i / 4]) << i % 4 & 8) != 0 ? '1' : '0');
    }
    return low_bit_first ? g_strreverse(g_string_free(bits, FALSE)) : g_string_free(bits, FALSE);
}

static gunichar sheet_at(const struct sheet *sheet, int x, int y)
{
    return sheet->symbols[y * sheet->stride + sheet->left + x];
}

static bool is_walled(const struct sheet *sheet)
{
    int gaps = 0;
    int floor = 0;
    for (int y = 0; y < sheet->height && gaps <= GRID_MAX_GAPS; y++) {
        for (int x = 0; x < sheet->width; x++) {
            bool is_floor = sheet_at(sheet, x, y) != sheet_at(sheet, 0, 0);
            bool on_border = x == 0 || y == 0 || x == sheet->width - 1 || y == sheet->height - 1;
            gaps += is_floor && on_border;
            floor += is_floor && !on_border;
        }
    }
    return sheet->width >= MIN_SIDE && gaps <= GRID_MAX_GAPS &&
           3 * floor > (sheet->width - 2) * (sheet->height - 2);
}

static bool is_spare(const struct sheet *sheet, int x)
{
    bool spare = sheet->width > MIN_SIDE;
    for (int y = 0; y < sheet->height && spare; y++) {
        spare = sheet_at(sheet, x, y) == '0';
    }
    return spare;
}

static bool fit_sheet(struct sheet *sheet, const GArray *symbols, int stride, bool is_bitmap)
{
    *sheet = (struct sheet){(const gunichar *)symbols->data, stride, 0, stride,
                            (int)symbols->len / stride};
    if ((int)symbols->len % stride != 0 || sheet->height < MIN_SIDE) {
        return false;
    }
    struct sheet cropped = *sheet;
    while (is_bitmap && is_spare(&cropped, cropped.width - 1)) {
        cropped.width--;
    }
    while (is_bitmap && is_spare(&cropped, 0)) {
        cropped.left++;
        cropped.width--;
    }
    if (sheet_at(&cropped, 0, 0) == '1' && is_walled(&cropped)) {
        *sheet = cropped;
    }
    return is_walled(sheet);
}

GPtrArray *flat_find_rows(const GPtrArray *parts)
{
    g_autoptr(GArray) symbols = g_array_new(FALSE, FALSE, sizeof(gunichar));
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(unsigned));
    bool is_bitmap = true;
    int first_line = 0; /* its values, which are most likely a row */
    for (guint i = 0; i < parts->len; i++) {
        const struct row *part = parts->pdata[i];
        if (part->bad_field != nullptr || part->spelling == ROW_OF_CHARACTERS) {
            return nullptr;
        }
        is_bitmap = is_bitmap && part->spelling == ROW_OF_BITS;
        g_array_append_vals(symbols, part->symbols->data, part->symbols->len);
        first_line += part->line == rows_at(parts, 0)->line ? row_length(part) : 0;
        while (lines->len < symbols->len) {
            g_array_append_val(lines, part->line);
        }
    }
    int unit = is_bitmap && parts->len > 0 ? row_length(parts->pdata[0]) : 1;
    struct sheet sheet;
    bool fits = first_line > MIN_SIDE && fit_sheet(&sheet, symbols, first_line, is_bitmap);
    for (int stride = is_bitmap ? unit : MIN_SIDE + 1;
         !fits && stride <= ROW_MAX_LENGTH && stride < (int)symbols->len; stride += unit) {
        fits = fit_sheet(&sheet, symbols, stride, is_bitmap);
    }
    GPtrArray *rows = fits ? rows_new() : nullptr;
    for (int y = 0; fits && y < sheet.height; y++) {
        struct row *row = row_new(g_array_index(lines, unsigned, y *sheet.stride), ROW_OF_FIELDS);
        g_array_append_vals(row->symbols, &sheet.symbols[y * sheet.stride + sheet.left],
                            (guint)sheet.width);
        g_ptr_array_add(rows, row);
    }
    return rows;
}
