#include "tools/forms/picture/window.h"

#include "tools/forms/picture/colour.h"

/* In pixels. */
constexpr int OUTLINE = 3;
constexpr int MIN_CLEARANCE = 3;
constexpr int MIN_HEIGHT = 16;
constexpr int MAX_HEIGHT = 100;

/* In steps of colour. A light bar may be very close to the floor. */
constexpr int MAX_LOSSY_NOISE = 10;
constexpr int MIN_LETTER_CONTRAST = 60;
constexpr int MAX_LETTER_CHROMA = 25;

struct band_row {
    int others;    /* the percent of pixels that have not the bar's colour */
    bool has_ink;  /* some differ plainly */
    bool has_sign; /* of lettering or a green button, as a route's dots have not */
};

static struct band_row scan_row(const struct bitmap *bitmap, int y, int bar)
{
    int width = bitmap->whole.to[AXIS_X] - 2 * OUTLINE;
    const uint16_t *colours = bitmap_row(bitmap, y) + OUTLINE;
    struct band_row row = {};
    for (int x = 0; x < width; x++) {
        float distance = colour_distance(bar, colours[x]);
        row.others += distance > (bitmap->is_lossy ? MAX_LOSSY_NOISE : 0);
        if (distance > MIN_LETTER_CONTRAST) {
            row.has_ink = true;
            row.has_sign = row.has_sign || colour_vivid_hue(colours[x]) == HUE_GREEN ||
                           vector_chroma(vector_of(colours[x])) < MAX_LETTER_CHROMA;
        }
    }
    row.others = 100 * row.others / width;
    return row;
}

static int skip_smoothing(const struct bitmap *bitmap, int y)
{
    int x = bitmap->whole.to[AXIS_X] / 2;
    int most = y + OUTLINE;
    while (y < most && !bitmap->is_lossy &&
           bitmap_row(bitmap, y)[x] != bitmap_row(bitmap, y + 1)[x]) {
        y++;
    }
    return y;
}

int window_measure_bar(const struct bitmap *bitmap)
{
    int most = MIN(MAX_HEIGHT, bitmap->whole.to[AXIS_Y] / 3);
    if (most < MIN_HEIGHT || bitmap->whole.to[AXIS_X] < 4 * MIN_HEIGHT) {
        return 0;
    }
    int bar = bitmap_row(bitmap, OUTLINE)[bitmap->whole.to[AXIS_X] / 2];
    int first_ink = 0;
    int last_ink = 0;
    bool has_sign = false;
    for (int y = OUTLINE; y <= most; y++) {
        struct band_row row = scan_row(bitmap, y, bar);
        if (row.others > 50) {
            int end = skip_smoothing(bitmap, y);
            bool is_across = MAX(row.others, scan_row(bitmap, end, bar).others) >= 99;
            bool is_clear = first_ink >= OUTLINE + MIN_CLEARANCE && last_ink < y - MIN_CLEARANCE;
            return has_sign && is_across && is_clear && y >= MIN_HEIGHT ? end : 0;
        }
        first_ink = first_ink == 0 && row.has_ink ? y : first_ink;
        last_ink = row.has_ink ? y : last_ink;
        has_sign = has_sign || row.has_sign;
    }
    return 0;
}
