#include "tools/wiring/picture.h"

/* In pixels. */
constexpr int WIDTH = 740;
constexpr int MARGIN = 16;
constexpr int TOP = 76;
constexpr int ROW = 34;
constexpr int BOARD_EDGE = 150;
constexpr int BRIDGE_STEP = 90;
constexpr int PART_EDGE = 470;
constexpr int RAIL = 620;

#define RED   "#d22"
#define BLACK "#222"
#define BLUE  "#16c"

#define THICK " fill='none' stroke='" BLACK "' stroke-width='3'/>\n"
#define THIN  " fill='none' stroke='" BLACK "' stroke-width='2'/>\n"
#define BODY  " fill='#fed' stroke='" BLACK "' stroke-width='2'/>\n"

struct sheet {
    const struct board *board;
    GString *svg;
    int y; /* of the next wire */
};

#define draw(sheet, ...) g_string_append_printf((sheet)->svg, __VA_ARGS__)

static void add_text(struct sheet *sheet, int x, int y, const char *anchor, const char *fill,
                     const char *text)
{
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    draw(sheet, "<text x='%d' y='%d' text-anchor='%s' fill='%s'>%s</text>\n", x, y + 5, anchor,
         fill, escaped);
}

static void add_wire(struct sheet *sheet, struct pin pin)
{
    const char *power_colour = g_str_equal(pin.label, "GND") ? BLACK : RED;
    draw(sheet, "<path d='M%d %dH%d' stroke='%s' stroke-width='3'/>\n", BOARD_EDGE, sheet->y,
         PART_EDGE, pin.port != 0 ? BLUE : power_colour);
    draw(sheet, "<circle cx='%d' cy='%d' r='5' fill='#fc3'/>\n", BOARD_EDGE, sheet->y);
    add_text(sheet, BOARD_EDGE - 12, sheet->y, "end", "white", pin.label);
}

static void add_resistor_in_wire(struct sheet *sheet, const char *value)
{
    int x = PART_EDGE - BRIDGE_STEP;
    draw(sheet, "<rect x='%d' y='%d' width='64' height='22'" BODY, x - 32, sheet->y - 11);
    add_text(sheet, x, sheet->y, "middle", BLACK, value);
}

/* Its body lies just above the lower wire. Dots mark the joints; other wires are only crossed. */
static void add_bridge(struct sheet *sheet, const struct bridge *bridge, int x, int first_y)
{
    int top = first_y + bridge->from * ROW;
    int bottom = first_y + bridge->to * ROW;
    int middle = bottom - ROW / 2;
    draw(sheet, "<path d='M%d %dV%dM%d %dV%d'" THIN, x, top, middle - 3, x, middle + 3, bottom);
    draw(sheet, "<circle cx='%d' cy='%d' r='4'/><circle cx='%d' cy='%d' r='4'/>\n", x, top, x,
         bottom);
    if (bridge->kind == BRIDGE_RESISTOR) {
        draw(sheet, "<rect x='%d' y='%d' width='12' height='18'" BODY, x - 6, middle - 9);
    } else {
        draw(sheet, "<path d='M%d %dh20m0 6h-20'" THIN, x - 10, middle - 3);
    }
    if (bridge->kind == BRIDGE_ELECTROLYTIC) {
        add_text(sheet, x - 12, middle - 8, "end", BLACK, "+");
    }
    add_text(sheet, x + 14, middle, "start", BLACK, bridge->value);
}

static void add_module(struct sheet *sheet, const struct part *part)
{
    int top = sheet->y;
    int count = 0;
    while (part->terminals[count].name != nullptr) {
        count++;
    }
    draw(sheet,
         "<rect x='%d' y='%d' width='%d' height='%d' rx='6' fill='#eef' stroke='" BLACK "'/>\n",
         PART_EDGE, top - ROW / 2, WIDTH - MARGIN - PART_EDGE, count * ROW);
    add_text(sheet, WIDTH - 2 * MARGIN, top + (count - 1) * ROW / 2, "end", BLACK, part->title);
    for (const struct terminal *terminal = part->terminals; terminal->name != nullptr; terminal++) {
        add_wire(sheet, part_pin(sheet->board, terminal->pin));
        add_text(sheet, PART_EDGE + 8, sheet->y, "start", BLACK, terminal->name);
        if (terminal->resistor != nullptr) {
            add_resistor_in_wire(sheet, terminal->resistor);
        }
        sheet->y += ROW;
    }
    int x = PART_EDGE;
    for (const struct bridge *bridge = part->bridges; bridge->value != nullptr; bridge++) {
        x -= BRIDGE_STEP;
        add_bridge(sheet, bridge, x, top);
    }
    sheet->y += ROW / 2;
}

/* Switches from their pins to one ground rail. */
static void add_buttons(struct sheet *sheet, unsigned buttons)
{
    int top = sheet->y;
    for (enum board_button button = 0; button < BOARD_BUTTON_COUNT; button++) {
        if ((buttons >> button & 1) != 0) {
            add_wire(sheet, part_pin(sheet->board, part_button_pin(button)));
            draw(sheet, "<path d='M%d %dl36 -12m4 12H%d'" THICK, PART_EDGE, sheet->y, RAIL);
            add_text(sheet, RAIL + 12, sheet->y, "start", BLACK, button_names[button]);
            sheet->y += ROW;
        }
    }
    add_wire(sheet, part_pin(sheet->board, PIN_GROUND));
    draw(sheet, "<path d='M%d %dH%dV%d'" THICK, PART_EDGE, sheet->y, RAIL, top);
    sheet->y += ROW + ROW / 2;
}

char *picture_of(const struct board *board, const char *title, const struct part *const *shown)
{
    g_autoptr(GString) body = g_string_new(nullptr);
    struct sheet sheet = {board, body, TOP};
    add_text(&sheet, (MARGIN + BOARD_EDGE) / 2, TOP - ROW, "middle", "white", title);
    for (; *shown != nullptr; shown++) {
        if ((*shown)->terminals[0].name != nullptr) {
            add_module(&sheet, *shown);
        }
        if ((*shown)->buttons != 0) {
            add_buttons(&sheet, (*shown)->buttons);
        }
    }
    int height = sheet.y - ROW / 2;
    return g_strdup_printf(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
        "font-family='sans-serif' font-size='15'>\n"
        "<rect width='100%%' height='100%%' fill='white'/>\n"
        "<rect x='%d' y='%d' width='%d' height='%d' rx='10' fill='#067'/>\n%s</svg>\n",
        WIDTH, height, WIDTH, height, MARGIN, MARGIN, BOARD_EDGE - MARGIN, height - 2 * MARGIN,
        body->str);
}
