/* Text, frames and colours on the terminal. Colour only ever repeats what the characters say. */
#ifndef SIM_VIEW_PAINT_H
#define SIM_VIEW_PAINT_H

#include "sim/parts/display.h"

enum style {
    STYLE_PLAIN,
    STYLE_FAINT,
    STYLE_STRONG,
    STYLE_KEY,
    STYLE_BAR,
    STYLE_ALERT,
    STYLE_WALL,
    STYLE_ROUTE,
    STYLE_DEAD_END,
    STYLE_TOP,
    STYLE_END,
    STYLE_COUNT
};

struct area {
    int x, y, width, height;
};

/* Takes over the terminal, until paint_close. */
bool paint_open(GError **error);
void paint_close(void);

/* Clears the page, and returns the whole of it. */
struct area paint_begin(void);
void paint_end(void);

bool paint_has_colours(void);

/* The first, unless the locale has only ASCII. */
const char *paint_glyph(const char *unicode, const char *ascii);

/* Each cuts a part off `area` and returns it. */
struct area area_cut_top(struct area *area, int height);
struct area area_cut_bottom(struct area *area, int height);
struct area area_cut_left(struct area *area, int width);
struct area area_cut_right(struct area *area, int width);

struct area area_centre(struct area area, int width, int height);

/* Writes at x,y of the area, as much as fits in it. Returns the x after the text. */
[[gnu::format(printf, 5, 6)]]
int paint_text(struct area area, int x, int y, enum style style, const char *format, ...);

/* Likewise, in the nearest colours that the terminal has. */
void paint_pixels(struct area area, int x, int y, struct colour colour, struct colour ground,
                  const char *text);

/* Plain text in which {braces} mark keys. Not for text from outside. */
void paint_help(struct area area, int y, const char *text);

/* Draws a frame just inside `area`, and returns what it encloses. The title may be empty. */
struct area paint_frame(struct area area, const char *title);

/* With commas between the thousands. Free it with g_free. */
char *paint_grouped(guint64 number);

#endif
