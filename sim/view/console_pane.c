/* The serial console. As in the Arduino Serial Monitor, a line is edited here and sent whole. */
#include "sim/view/pages.h"

#include <curses.h>
#include <string.h>

constexpr int LONGEST_LINE = 16'384; /* more than `load` takes for the largest maze */
constexpr int PAGE_ROWS = 5;
constexpr int ESCAPE = 0x1B;
constexpr int DELETE = 0x7F;
constexpr int CONTROL_U = 0x15;

struct row {
    const char *text;
    int length;
    bool was_sent;
};

/* The last `most` rows of the text when it is wrapped at `width`, the newest first. */
static GArray *last_rows(const GString *text, int width, guint most)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(struct row));
    int end = (int)text->len - (text->len > 0 && text->str[text->len - 1] == '\n');
    while (end > 0 && rows->len < most) {
        int start = end;
        while (start > 0 && text->str[start - 1] != '\n') {
            start--;
        }
        const char *line = text->str + start;
        int length = end - start;
        for (int at = MAX(length - 1, 0) / width * width; at >= 0; at -= width) {
            struct row row = {line + at, MIN(width, length - at),
                              strncmp(line, TRANSCRIPT_PROMPT, strlen(TRANSCRIPT_PROMPT)) == 0};
            g_array_append_val(rows, row);
        }
        end = start - 1;
    }
    return rows;
}

static void draw_line_being_typed(const GString *line, struct area area)
{
    int x = paint_text(area, 0, 0, STYLE_KEY, TRANSCRIPT_PROMPT);
    int hidden = MAX((int)line->len - (area.width - x - 1), 0);
    for (const char *character = line->str + hidden; *character != '\0'; character++) {
        x = paint_text(area, x, 0, STYLE_PLAIN, "%c",
                       g_ascii_isprint(*character) ? *character : '?');
    }
    paint_text(area, x, 0, STYLE_KEY, "_");
}

void console_pane_draw(struct console_pane *pane, const struct transcript *transcript,
                       struct area area)
{
    area = paint_frame(area, pane->rows_back > 0 ? "Console, scrolled back" : "Console");
    if (pane->has_keyboard) {
        draw_line_being_typed(pane->line, area_cut_bottom(&area, 1));
    }
    g_autoptr(GArray) rows =
        last_rows(transcript->text, area.width, (guint)(pane->rows_back + area.height));
    int shown = MIN((int)rows->len, area.height);
    pane->rows_back = MIN(pane->rows_back, (int)rows->len - shown);
    for (int y = 0; y < shown; y++) {
        struct row row = g_array_index(rows, struct row, pane->rows_back + shown - 1 - y);
        paint_text(area, 0, y, row.was_sent ? STYLE_KEY : STYLE_PLAIN, "%.*s", row.length,
                   row.text);
    }
}

static void send_line(struct console_pane *pane, struct player *player)
{
    player_send(player, pane->line->str);
    g_string_assign(pane->recall, pane->line->str);
    g_string_truncate(pane->line, 0);
    pane->rows_back = 0;
}

void console_pane_key(struct console_pane *pane, struct player *player, int key)
{
    switch (key) {
    case ESCAPE:
        pane->has_keyboard = false;
        pane->rows_back = 0;
        break;
    case '\n':
    case KEY_ENTER:
        send_line(pane, player);
        break;
    case '\b':
    case DELETE:
    case KEY_BACKSPACE:
        g_string_truncate(pane->line, MAX(pane->line->len, 1) - 1);
        break;
    case CONTROL_U:
        g_string_truncate(pane->line, 0);
        break;
    case KEY_UP:
        g_string_assign(pane->line, pane->recall->str);
        break;
    case KEY_PPAGE:
        pane->rows_back += PAGE_ROWS;
        break;
    case KEY_NPAGE:
        pane->rows_back = MAX(pane->rows_back - PAGE_ROWS, 0);
        break;
    default:
        if ((key >= ' ' || key == '\t') && key <= UINT8_MAX && pane->line->len < LONGEST_LINE) {
            g_string_append_c(pane->line, (char)key);
        }
    }
}
