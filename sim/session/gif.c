#include "sim/session/gif.h"

#include "sim/session/recording.h"

#include <gif_lib.h>
#include <string.h>

constexpr int MARGIN = GIF_LED_PIXELS / 2;

/* GIF counts in hundredths of a second, and browsers slow down frames shorter than this. Leaving
 * out shorter pictures also leaves out those that were only half sent. */
constexpr int SHORTEST_FRAME = 2;

/* Pictures that end sooner are left out, so that a still preview shows more than a dark display. */
constexpr int START_UP = 10;

/* Each frame brings its own palette. The file's is unused, but fixes where the signature lies. */
constexpr int FILE_PALETTE_BITS = 5;
constexpr int MOST_COLOURS = 256;
constexpr int UNCHANGED = 0; /* the transparent entry */

/* A comment that marks the file as ours. It follows the header, the palette and its own 3 bytes. */
#define SIGNATURE "Recorded by mazesim"
constexpr int SIGNATURE_OFFSET = 13 + 3 * (1 << FILE_PALETTE_BITS) + 3;

static const struct colour background = {16, 16, 18};
static const struct colour dark_led = {34, 32, 33};

struct palette {
    GifColorType colours[MOST_COLOURS];
    int count;
};

struct rectangle {
    int left, top, right, bottom; /* in pixels; the last two are just outside it */
};

struct frame {
    struct colour leds[DISPLAY_MOST_HEIGHT][DISPLAY_MOST_WIDTH];
    uint64_t start;
};

struct gif {
    struct toy *toy;
    struct toy_observer observer;
    struct recording recording;
    GifFileType *encoder;
    int width, height;    /* in LEDs, as at the start */
    int side;             /* of an LED, in pixels */
    struct frame shown;   /* on the LEDs now */
    struct frame held;    /* written once its length is known */
    struct frame written; /* what a viewer shows so far, unless `is_empty` */
    bool is_empty;
};

static int write_bytes(GifFileType *encoder, const GifByteType *bytes, int count)
{
    return (int)fwrite(bytes, 1, (size_t)count, encoder->UserData);
}

static int pixels(const struct gif *gif, int leds)
{
    return leds * gif->side + 2 * MARGIN;
}

static void write_header(const struct gif *gif)
{
    GifColorType palette[1 << FILE_PALETTE_BITS] = {{0}};
    EGifSetGifVersion(gif->encoder, true);
    EGifPutScreenDesc(gif->encoder, pixels(gif, gif->width), pixels(gif, gif->height), 8, 0,
                      &(ColorMapObject){1 << FILE_PALETTE_BITS, FILE_PALETTE_BITS, false, palette});
    EGifPutComment(gif->encoder, SIGNATURE);

    static const uint8_t loop_for_ever[] = {1, 0, 0};
    EGifPutExtensionLeader(gif->encoder, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(gif->encoder, (int)strlen("NETSCAPE2.0"), "NETSCAPE2.0");
    EGifPutExtensionBlock(gif->encoder, sizeof loop_for_ever, loop_for_ever);
    EGifPutExtensionTrailer(gif->encoder);
}

static struct colour pixel(const struct gif *gif, const struct frame *frame, int x, int y)
{
    int side = gif->side;
    x -= MARGIN;
    y -= MARGIN;
    if (x < 0 || y < 0 || x >= gif->width * side || y >= gif->height * side) {
        return background;
    }
    struct colour colour = frame->leds[y / side][x / side];
    if (toy_display_model(gif->toy)->is_screen) {
        return colour;
    }
    /* In half pixels from the LED's centre. */
    int across = 2 * (x % side) - (side - 1);
    int down = 2 * (y % side) - (side - 1);
    if (across * across + down * down > (side - 2) * (side - 2)) {
        return background;
    }
    return colour_is_lit(colour) ? colour : dark_led;
}

static bool has_changed(const struct gif *gif, int x, int y)
{
    return gif->is_empty || colour_number(pixel(gif, &gif->held, x, y)) !=
                                colour_number(pixel(gif, &gif->written, x, y));
}

/* A single pixel if nothing has changed, since a frame cannot be empty. */
static struct rectangle changed_rectangle(const struct gif *gif)
{
    struct rectangle box = {INT_MAX, INT_MAX, 0, 0};
    for (int y = 0; y < pixels(gif, gif->height); y++) {
        for (int x = 0; x < pixels(gif, gif->width); x++) {
            if (has_changed(gif, x, y)) {
                box = (struct rectangle){MIN(box.left, x), MIN(box.top, y), MAX(box.right, x + 1),
                                         y + 1};
            }
        }
    }
    return box.right > 0 ? box : (struct rectangle){0, 0, 1, 1};
}

/* Adds the colour if it is new. A full palette gives its nearest. */
static GifPixelType place_in(struct palette *palette, struct colour colour)
{
    int nearest = 0;
    int least = INT_MAX;
    for (int i = UNCHANGED + 1; i < palette->count && least > 0; i++) {
        GifColorType it = palette->colours[i];
        int distance =
            ABS(it.Red - colour.red) + ABS(it.Green - colour.green) + ABS(it.Blue - colour.blue);
        nearest = distance < least ? i : nearest;
        least = MIN(distance, least);
    }
    if (least > 0 && palette->count < MOST_COLOURS) {
        nearest = palette->count++;
        palette->colours[nearest] = (GifColorType){colour.red, colour.green, colour.blue};
    }
    return (GifPixelType)nearest;
}

static void write_changes(const struct gif *gif)
{
    struct rectangle box = changed_rectangle(gif);
    int width = box.right - box.left;
    int height = box.bottom - box.top;
    struct palette palette = {.count = UNCHANGED + 1};
    GifPixelType *image = g_new(GifPixelType, (size_t)width * (size_t)height);
    for (int i = 0; i < width * height; i++) {
        int x = box.left + i % width;
        int y = box.top + i / width;
        image[i] =
            has_changed(gif, x, y) ? place_in(&palette, pixel(gif, &gif->held, x, y)) : UNCHANGED;
    }
    int bits = GifBitSize(palette.count);
    EGifPutImageDesc(gif->encoder, box.left, box.top, width, height, false,
                     &(ColorMapObject){1 << bits, bits, false, palette.colours});
    EGifPutLine(gif->encoder, image, width * height);
    g_free(image);
}

static void write_held(struct gif *gif, uint64_t end)
{
    GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT,
        .DelayTime = (int)CLAMP(end - gif->held.start, SHORTEST_FRAME, UINT16_MAX),
        .TransparentColor = UNCHANGED,
    };
    GifByteType extension[4];
    EGifPutExtension(gif->encoder, GRAPHICS_EXT_FUNC_CODE,
                     (int)EGifGCBToExtension(&control, extension), extension);
    write_changes(gif);
    gif->written = gif->held;
    gif->is_empty = false;
}

static bool differ(const struct frame *a, const struct frame *b)
{
    return memcmp(a->leds, b->leds, sizeof a->leds) != 0;
}

static uint64_t hundredths(struct gif *gif)
{
    return recording_now(&gif->recording, gif->toy) / toy_cycles_in_ms(gif->toy, 10);
}

static void end_shown(struct gif *gif, uint64_t now)
{
    if (now - gif->shown.start < SHORTEST_FRAME || !differ(&gif->shown, &gif->held)) {
        return;
    }
    if (gif->shown.start - gif->held.start >= SHORTEST_FRAME && gif->shown.start >= START_UP) {
        write_held(gif, gif->shown.start);
    }
    gif->held = gif->shown;
}

static void record(void *data, struct toy *toy)
{
    struct gif *gif = data;
    struct frame next = {.start = hundredths(gif)};
    struct extent size = {toy_width(toy), toy_height(toy)};
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            next.leds[y][x] = toy_pixel(toy, x, y);
        }
    }
    if (differ(&next, &gif->shown)) {
        end_shown(gif, next.start);
        gif->shown = next;
    }
}

struct gif *gif_open(struct toy *toy, const char *path, GError **error)
{
    g_autofree struct gif *gif = g_new0(struct gif, 1);
    if (!recording_open(&gif->recording, path, SIGNATURE, SIGNATURE_OFFSET, error)) {
        return nullptr;
    }
    gif->toy = toy;
    gif->is_empty = true;
    gif->width = toy_width(toy);
    gif->height = toy_height(toy);
    gif->side = toy_display_model(toy)->is_screen ? GIF_SCREEN_PIXELS : GIF_LED_PIXELS;
    gif->encoder = EGifOpen(gif->recording.file, write_bytes, nullptr);
    gif->observer = (struct toy_observer){gif, .leds_changed = record};
    toy_observe(toy, &gif->observer);
    write_header(gif);
    return g_steal_pointer(&gif);
}

bool gif_close(struct gif *gif, bool keep, GError **error)
{
    toy_unobserve(gif->toy, &gif->observer);
    end_shown(gif, hundredths(gif));
    write_held(gif, hundredths(gif));
    EGifCloseFile(gif->encoder, nullptr);
    bool closed = recording_close(&gif->recording, keep, error); /* sees any failed write */
    g_free(gif);
    return closed;
}
