/* The display, in the largest size that there is room for. */
#include "sim/view/pages.h"

constexpr int BRAILLE_BLANK = 0x2800;

static const struct colour unlit = {48, 48, 48};

/* Each draws the pixels from x,y on that share a cell of the terminal, or a few cells. */
typedef void cell_drawer(const struct toy *toy, struct area area, int x, int y);

static void draw_large_led(const struct toy *toy, struct area area, int x, int y)
{
    bool lit = toy_led(toy, x, y);
    struct colour colour = lit ? toy_pixel(toy, x, y) : unlit;
    paint_pixels(area, 4 * x, 2 * y, colour, (struct colour){},
                 lit ? paint_glyph(" ▄▄▄ ", " ### ") : "     ");
    paint_pixels(area, 4 * x, 2 * y + 1, colour, (struct colour){},
                 lit ? paint_glyph(" ███ ", " ### ") : paint_glyph("  ▀  ", "  .  "));
}

static void draw_led(const struct toy *toy, struct area area, int x, int y)
{
    bool lit = toy_led(toy, x, y);
    paint_pixels(area, 2 * x, y, lit ? toy_pixel(toy, x, y) : unlit, (struct colour){},
                 lit ? paint_glyph(" ● ", " # ") : paint_glyph(" · ", " . "));
}

static void draw_pair(const struct toy *toy, struct area area, int x, int y)
{
    static const char *const unicode[] = {" ", "▀", "▄", "█"};
    static const char *const ascii[] = {" ", "\"", "o", "8"};
    struct colour upper = toy_pixel(toy, x, y);
    struct colour lower = toy_pixel(toy, x, y + 1);
    int shape = colour_is_lit(upper) + 2 * colour_is_lit(lower);
    if (shape == 3 && colour_number(upper) != colour_number(lower)) {
        paint_pixels(area, x, y / 2, upper, lower, paint_glyph("▀", "8"));
    } else {
        paint_pixels(area, x, y / 2, colour_is_lit(upper) ? upper : lower, (struct colour){},
                     paint_glyph(unicode[shape], ascii[shape]));
    }
}

/* Two by four pixels, in one colour. ASCII can only tell how many are lit. */
static void draw_braille(const struct toy *toy, struct area area, int x, int y)
{
    static const uint8_t dots[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    struct colour colour = unlit;
    gunichar pattern = BRAILLE_BLANK;
    int lit = 0;
    for (int i = 0; i < 8; i++) {
        if (toy_led(toy, x + i % 2, y + i / 2)) {
            colour = toy_pixel(toy, x + i % 2, y + i / 2);
            pattern |= dots[i / 2][i % 2];
            lit++;
        }
    }
    char unicode[8] = "";
    g_unichar_to_utf8(pattern, unicode);
    paint_pixels(area, x / 2, y / 4, colour, (struct colour){},
                 paint_glyph(unicode, (char[]){" .:+o*%8#"[lit], '\0'}));
}

/* From the largest. A character is twice as high as wide. LEDs have a gap after each, and one more
 * before the first. */
static const struct scale {
    struct extent pixels, cells;
    bool has_gaps;
    cell_drawer *draw;
} scales[] = {
    {{1, 1}, {4, 2}, true, draw_large_led},
    {{1, 1}, {2, 1}, true, draw_led},
    {{1, 2}, {1, 1}, false, draw_pair},
    {{2, 4}, {1, 1}, false, draw_braille},
};

static struct area size_at(const struct toy *toy, const struct scale *scale)
{
    return (struct area){
        .width = toy_width(toy) / scale->pixels.width * scale->cells.width + scale->has_gaps + 2,
        .height = toy_height(toy) / scale->pixels.height * scale->cells.height + 2};
}

/* A screen has no gaps, and LEDs are too few for braille. */
static const struct scale *largest_scale(const struct toy *toy, int width, int height)
{
    bool is_screen = toy_display_model(toy)->is_screen;
    const struct scale *scale = &scales[is_screen ? 2 : 0];
    const struct scale *smallest = &scales[is_screen ? 3 : 2];
    while (scale != smallest &&
           (size_at(toy, scale).width > width || size_at(toy, scale).height > height)) {
        scale++;
    }
    return scale;
}

struct area leds_measure(const struct toy *toy, int width, int height)
{
    return size_at(toy, largest_scale(toy, width, height));
}

/* Where the terminal cannot show a display's colours, their initials do. Blue, the colour of walls,
 * keeps the shape of an LED. */
static void draw_letter(const struct toy *toy, struct area area, const struct scale *scale, int x,
                        int y)
{
    struct colour colour = toy_pixel(toy, x, y);
    if (colour_is_lit(colour) && colour_letter(colour) != 'B') {
        paint_text(area, x * scale->cells.width + scale->cells.width / 2,
                   ((y + 1) * scale->cells.height - 1) / scale->pixels.height, STYLE_STRONG, "%c",
                   colour_letter(colour));
    }
}

void leds_draw(const struct toy *toy, struct area area, const char *title)
{
    const struct scale *scale = largest_scale(toy, area.width, area.height);
    struct area size = size_at(toy, scale);
    struct area inside = area_centre(paint_frame(area, title), size.width - 2, size.height - 2);
    for (int y = 0; y < toy_height(toy); y += scale->pixels.height) {
        for (int x = 0; x < toy_width(toy); x += scale->pixels.width) {
            scale->draw(toy, inside, x, y);
        }
    }
    bool needs_letters = toy_display_model(toy)->has_colours && !paint_has_colours();
    for (int y = 0; needs_letters && y < toy_height(toy); y++) {
        for (int x = 0; x < toy_width(toy); x++) {
            draw_letter(toy, inside, scale, x, y);
        }
    }
}
