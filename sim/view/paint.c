#include "sim/view/paint.h"

#include "tools/error.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

constexpr int ESCAPE_DELAY_MS = 25;
constexpr int FIRST_OF_CUBE = 16;
constexpr int FIRST_GREY = 232;
constexpr int OWN = -1; /* the terminal's own colour */

struct colours {
    short text, ground;
};

static const struct {
    struct colours of_256, of_8;
    attr_t attributes;
} styles[STYLE_COUNT] = {
    [STYLE_PLAIN] = {{OWN, OWN}, {OWN, OWN}, A_NORMAL},
    [STYLE_FAINT] = {{244, OWN}, {OWN, OWN}, A_NORMAL},
    [STYLE_STRONG] = {{OWN, OWN}, {OWN, OWN}, A_BOLD},
    [STYLE_KEY] = {{32, OWN}, {COLOR_CYAN, OWN}, A_BOLD},
    [STYLE_BAR] = {{24, 231}, {OWN, OWN}, A_REVERSE},
    [STYLE_ALERT] = {{166, OWN}, {COLOR_RED, OWN}, A_BOLD},
    [STYLE_WALL] = {{242, OWN}, {OWN, OWN}, A_NORMAL},
    [STYLE_ROUTE] = {{16, 77}, {COLOR_BLACK, COLOR_GREEN}, A_NORMAL},
    [STYLE_DEAD_END] = {{231, 124}, {COLOR_WHITE, COLOR_RED}, A_NORMAL},
    [STYLE_TOP] = {{220, 16}, {COLOR_YELLOW, COLOR_BLACK}, A_REVERSE},
    [STYLE_END] = {{32, OWN}, {COLOR_CYAN, OWN}, A_BOLD},
};

static SCREEN *terminal;
static bool in_colour;

static void choose_colours(void)
{
    const char *no_colour = g_getenv("NO_COLOR");
    in_colour = has_colors() && (no_colour == nullptr || *no_colour == '\0');
    if (!in_colour) {
        return;
    }
    start_color();
    use_default_colors();
    for (int style = 0; style < STYLE_COUNT; style++) {
        struct colours colours = COLORS >= 256 ? styles[style].of_256 : styles[style].of_8;
        init_pair((short)(style + 1), colours.text, colours.ground);
    }
}

bool paint_open(GError **error)
{
    terminal = newterm(nullptr, stdout, stdin);
    if (terminal == nullptr || tigetstr("cup") == nullptr) {
        paint_close();
        return fail(error, "this kind of terminal cannot show the toy; try TERM=xterm");
    }
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY_MS);
    choose_colours();
    return true;
}

void paint_close(void)
{
    if (terminal != nullptr) {
        endwin();
        g_clear_pointer(&terminal, delscreen);
    }
}

struct area paint_begin(void)
{
    erase();
    return (struct area){0, 0, COLS, LINES};
}

void paint_end(void)
{
    refresh();
}

bool paint_has_colours(void)
{
    return in_colour;
}

const char *paint_glyph(const char *unicode, const char *ascii)
{
    return g_get_charset(nullptr) ? unicode : ascii;
}

struct area area_cut_top(struct area *area, int height)
{
    area->y += height;
    area->height -= height;
    return (struct area){area->x, area->y - height, area->width, height};
}

struct area area_cut_bottom(struct area *area, int height)
{
    area->height -= height;
    return (struct area){area->x, area->y + area->height, area->width, height};
}

struct area area_cut_left(struct area *area, int width)
{
    area->x += width;
    area->width -= width;
    return (struct area){area->x - width, area->y, width, area->height};
}

struct area area_cut_right(struct area *area, int width)
{
    area->width -= width;
    return (struct area){area->x + area->width, area->y, width, area->height};
}

struct area area_centre(struct area area, int width, int height)
{
    width = MIN(width, area.width);
    height = MIN(height, area.height);
    return (struct area){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2,
                         width, height};
}

static int put(struct area area, int x, int y, const char *text)
{
    int length = (int)g_utf8_strlen(text, -1);
    int shown = MIN(length, area.width - x);
    if (x >= 0 && shown > 0 && y >= 0 && y < area.height) {
        mvaddnstr(area.y + y, area.x + x, text,
                  (int)(g_utf8_offset_to_pointer(text, shown) - text));
    }
    return x + length;
}

int paint_text(struct area area, int x, int y, enum style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    attr_set(styles[style].attributes, (short)(in_colour ? style + 1 : 0), nullptr);
    return put(area, x, y, text);
}

/* xterm's cube has the levels 0, 95, 135, 175, 215 and 255. */
static int cube_step(int level)
{
    return level < 48 ? 0 : MAX(1, (level - 35) / 40);
}

static int nearest_colour(struct colour it)
{
    int most = MAX(it.red, MAX(it.green, it.blue));
    bool is_grey = it.red == it.green && it.green == it.blue;
    if (COLORS < 256) {
        int mix = (2 * it.red > most ? COLOR_RED : 0) | (2 * it.green > most ? COLOR_GREEN : 0) |
                  (2 * it.blue > most ? COLOR_BLUE : 0);
        return mix == COLOR_WHITE && most < 128 ? COLOR_BLUE : mix;
    }
    if (is_grey && most < 240) {
        return FIRST_GREY + most / 10;
    }
    return FIRST_OF_CUBE + 36 * cube_step(it.red) + 6 * cube_step(it.green) + cube_step(it.blue);
}

void paint_pixels(struct area area, int x, int y, struct colour colour, struct colour ground,
                  const char *text)
{
    int pair = in_colour ? alloc_pair(nearest_colour(colour), nearest_colour(ground)) : 0;
    attr_set(A_NORMAL, (short)MAX(pair, 0), nullptr);
    put(area, x, y, text);
}

void paint_help(struct area area, int y, const char *text)
{
    g_auto(GStrv) parts = g_strsplit_set(text, "{}", 0);
    int x = 0;
    for (int i = 0; parts[i] != nullptr; i++) {
        x = paint_text(area, x, y, i % 2 == 0 ? STYLE_PLAIN : STYLE_KEY, "%s", parts[i]);
    }
}

static void paint_rule(struct area area, int y, const char *left, const char *right)
{
    g_autoptr(GString) rule = g_string_new(paint_glyph(left, "+"));
    for (int x = 2; x < area.width; x++) {
        g_string_append(rule, paint_glyph("─", "-"));
    }
    paint_text(area, 0, y, STYLE_FAINT, "%s%s", rule->str, paint_glyph(right, "+"));
}

struct area paint_frame(struct area area, const char *title)
{
    paint_rule(area, 0, "╭", "╮");
    paint_rule(area, area.height - 1, "╰", "╯");
    for (int y = 1; y < area.height - 1; y++) {
        paint_text(area, 0, y, STYLE_FAINT, "%s", paint_glyph("│", "|"));
        paint_text(area, area.width - 1, y, STYLE_FAINT, "%s", paint_glyph("│", "|"));
    }
    struct area inside = {area.x + 1, area.y + 1, area.width - 2, area.height - 2};
    if (*title != '\0') {
        paint_text((struct area){inside.x, area.y, inside.width, 1}, 0, 0, STYLE_STRONG, " %s ",
                   title);
    }
    return inside;
}

char *paint_grouped(guint64 number)
{
    GString *text = g_string_new(nullptr);
    g_string_printf(text, "%" G_GUINT64_FORMAT, number);
    for (gssize at = (gssize)text->len - 3; at > 0; at -= 3) {
        g_string_insert_c(text, at, ',');
    }
    return g_string_free(text, FALSE);
}
