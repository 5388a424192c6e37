#include "tools/forms/picture/bitmap.h"

#include "tools/forms/forms.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

constexpr int MAX_MEGAPIXELS = 50;
constexpr int HEADER_BYTES = 200;

/* gdk-pixbuf would also take C source for a picture, so the formats are named here. */
static const struct format {
    const char *loader, *name, *header;
    const char *ending; /* without which the loader would make up the rest */
} formats[] = {
    {"png", "PNG", "^\\x89PNG\\r\\n", "IEND"},
    {"jpeg", "JPEG", "^\\xFF\\xD8\\xFF", "\xFF\xD9"},
    {"gif", "GIF", "^GIF8[79]a", ""},
    {"bmp", "BMP", "^BM.{12}[^\\0]\\0\\0\\0", ""},
    {"pnm", "PNM", "^P[1-6]((\\s|#[^\\n]*+)++\\d++){2}\\s", ""},
};

static const struct format *find_format(const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < G_N_ELEMENTS(formats) && strchr("\x89\xFFGBP", bytes[0]) != nullptr;
         i++) {
        g_autoptr(GRegex) header =
            g_regex_new(formats[i].header, G_REGEX_RAW | G_REGEX_DOTALL, 0, nullptr);
        if (g_regex_match_full(header, (const char *)bytes, (gssize)MIN(size, HEADER_BYTES), 0, 0,
                               nullptr, nullptr)) {
            return &formats[i];
        }
    }
    return nullptr;
}

bool picture_matches(const uint8_t *bytes, size_t size)
{
    return find_format(bytes, size) != nullptr;
}

static bool is_over_limit(const struct box *whole)
{
    return (int64_t)whole->to[AXIS_X] * whole->to[AXIS_Y] > MAX_MEGAPIXELS * INT64_C(1000000);
}

/* Asking for no pixels stops the loader before it takes any memory. */
static void check_size(GdkPixbufLoader *loader, int width, int height, struct box *whole)
{
    *whole = (struct box){.to = {width, height}};
    if (is_over_limit(whole)) {
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    }
}

/* The loaders take a file that is cut short for one that is still on its way. */
static void count_rows([[maybe_unused]] GdkPixbufLoader *loader, [[maybe_unused]] int x,
                       [[maybe_unused]] int y, [[maybe_unused]] int width, int height,
                       int64_t *rows)
{
    *rows += height;
}

/* What shows through is white, unless all that is drawn is light and would vanish on it. */
static int choose_backing(const GdkPixbuf *pixbuf)
{
    const uint8_t *bytes = gdk_pixbuf_read_pixels(pixbuf);
    size_t size = gdk_pixbuf_get_has_alpha(pixbuf) ? gdk_pixbuf_get_byte_length(pixbuf) : 0;
    size_t drawn = 0;
    size_t light = 0;
    for (const uint8_t *pixel = bytes; pixel < bytes + size; pixel += 4) {
        drawn += pixel[3] > 128;
        light += pixel[3] > 128 && MIN(pixel[0], MIN(pixel[1], pixel[2])) > 208;
    }
    return 8 * light > 7 * drawn && drawn < size / 5 ? 0 : 255;
}

static void take_colours(struct bitmap *bitmap, const GdkPixbuf *pixbuf)
{
    int width = gdk_pixbuf_get_width(pixbuf);
    int height = gdk_pixbuf_get_height(pixbuf);
    int channels = gdk_pixbuf_get_n_channels(pixbuf);
    int backing = choose_backing(pixbuf);
    bitmap->whole = (struct box){.to = {width, height}};
    bitmap->colours = g_new(uint16_t, (size_t)box_area(&bitmap->whole));
    uint16_t *colour = bitmap->colours;
    for (int y = 0; y < height; y++) {
        const uint8_t *pixel =
            gdk_pixbuf_read_pixels(pixbuf) + (ptrdiff_t)y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < width; x++, pixel += channels) {
            int rgb[3] = {pixel[0], pixel[1], pixel[2]};
            for (int i = 0; channels == 4 && pixel[3] < 255 && i < 3; i++) {
                rgb[i] = backing + (rgb[i] - backing) * pixel[3] / 255;
            }
            *colour = colour_of(rgb[0], rgb[1], rgb[2]);
            bitmap->counts[*colour++]++;
        }
    }
}

bool bitmap_decode(struct bitmap *bitmap, const struct grid *grid, const uint8_t *bytes,
                   size_t size)
{
    const struct format *format = find_format(bytes, size);
    *bitmap =
        (struct bitmap){.format = format->name, .is_lossy = strcmp(format->name, "JPEG") == 0};
    g_autoptr(GError) error = nullptr;
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(format->loader, &error);
    if (loader == nullptr) {
        return grid_fail(grid, 0, "%s", error->message);
    }
    g_signal_connect(loader, "size-prepared", G_CALLBACK(check_size), &bitmap->whole);
    int64_t rows = 0;
    g_signal_connect(loader, "area-updated", G_CALLBACK(count_rows), &rows);
    bool loaded = gdk_pixbuf_loader_write(loader, bytes, size, &error) &&
                  gdk_pixbuf_loader_close(loader, &error);
    if (is_over_limit(&bitmap->whole)) {
        return grid_fail(grid, 0, "%dx%d pixels is over the limit of %d million",
                         bitmap->whole.to[AXIS_X], bitmap->whole.to[AXIS_Y], MAX_MEGAPIXELS);
    }
    bool has_ending = memmem(bytes, size, format->ending, strlen(format->ending)) != nullptr;
    if (!loaded || !has_ending || gdk_pixbuf_loader_get_pixbuf(loader) == nullptr ||
        rows < bitmap->whole.to[AXIS_Y]) {
        return grid_fail(grid, 0, "the %s is damaged: %s", format->name,
                         error != nullptr ? error->message : "it ends too soon");
    }
    g_autoptr(GdkPixbuf) upright =
        gdk_pixbuf_apply_embedded_orientation(gdk_pixbuf_loader_get_pixbuf(loader));
    take_colours(bitmap, upright);
    return true;
}

void bitmap_drop_top(struct bitmap *bitmap, int rows)
{
    const uint16_t *kept = bitmap_row(bitmap, rows);
    for (const uint16_t *colour = bitmap->colours; colour < kept; colour++) {
        bitmap->counts[*colour]--;
    }
    bitmap->whole.to[AXIS_Y] -= rows;
    bitmap->rows_dropped += rows;
    memmove(bitmap->colours, kept, (size_t)box_area(&bitmap->whole) * sizeof *kept);
}

bool bitmap_next_block(const struct bitmap *bitmap, const struct box *box, struct block *block)
{
    int *from = block->box.from;
    int *to = block->box.to;
    if (to[AXIS_X] == 0 || to[AXIS_X] == box->to[AXIS_X]) {
        to[AXIS_X] = box->from[AXIS_X];
        from[AXIS_Y] = MAX(to[AXIS_Y], box->from[AXIS_Y]);
        if (from[AXIS_Y] >= box->to[AXIS_Y] || box_size(box, AXIS_X) <= 0) {
            return false;
        }
        const uint16_t *first = bitmap_row(bitmap, from[AXIS_Y]) + box->from[AXIS_X];
        size_t bytes = (size_t)box_size(box, AXIS_X) * sizeof *first;
        to[AXIS_Y] = from[AXIS_Y] + 1;
        while (to[AXIS_Y] < box->to[AXIS_Y] &&
               memcmp(first, bitmap_row(bitmap, to[AXIS_Y]) + box->from[AXIS_X], bytes) == 0) {
            to[AXIS_Y]++;
        }
    }
    const uint16_t *row = bitmap_row(bitmap, from[AXIS_Y]);
    int end = to[AXIS_X];
    from[AXIS_X] = end;
    block->colour = row[end];
    while (end < box->to[AXIS_X] && row[end] == block->colour) {
        end++;
    }
    to[AXIS_X] = end;
    return true;
}
