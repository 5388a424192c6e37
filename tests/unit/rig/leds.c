/* What the MAX7219 registers look like, on any display. */
#include "tests/unit/rig/rig.h"

#include "displays/font.h"

#include <glib.h>
#include <string.h>

constexpr int DECODE_MODE = 0x9;
constexpr int SCAN_LIMIT = 0xB;
constexpr int RUNNING = 0xC;
constexpr int DISPLAY_TEST = 0xF;

/* Where a label lies on a strip. A column of it is its five pixels, the top one highest. */
constexpr int LABEL_LEFT = 9;
constexpr int LABEL_TOP = 1;
constexpr int LABEL_COLUMNS = RIG_MOST_WIDTH - LABEL_LEFT;
constexpr int MOST_COLUMNS = 512;
constexpr int GLYPH_ROWS = 5;
constexpr int GLYPH_COLUMNS = 3;
constexpr int STILL_MS = 1200; /* a label that has not moved for this long fits */

struct rig_display rig_display;

void rig_use_display(int width, int height)
{
    rig_display = (struct rig_display){width, height, 0, false};
    const char *reply =
        height > 8 ? rig_command("set display square") : rig_command("set display %d", width / 8);
    g_assert_cmpstr(reply, ==, "ok\n");
}

static bool is_lit(int x, int y)
{
    int modules = rig_display.width * rig_display.height / 64;
    int module = y / 8 * (rig_display.width / 8) + x / 8;
    const uint8_t *registers = host.registers[rig_display.reversed ? module : modules - 1 - module];
    int across = (rig_display.wiring & 1) ? 7 - x % 8 : x % 8;
    int down = (rig_display.wiring & 2) ? 7 - y % 8 : y % 8;
    int digit = (rig_display.wiring & 4) ? across : down;
    int segment = (rig_display.wiring & 4) ? down : across;

    if (registers[DISPLAY_TEST] & 1) {
        return true;
    }
    uint8_t bits = (registers[DECODE_MODE] >> digit & 1) ? 0x7E : registers[1 + digit];
    return (registers[RUNNING] & 1) && digit <= (registers[SCAN_LIMIT] & 7) &&
           (bits & 0x80 >> segment);
}

struct rig_picture rig_picture(void)
{
    struct rig_picture picture = {};
    for (int y = 0; y < rig_display.height; y++) {
        for (int x = 0; x < rig_display.width; x++) {
            picture.lit[y][x] = is_lit(x, y);
        }
    }
    return picture;
}

const char *rig_picture_text(void)
{
    static char text[RIG_MOST_HEIGHT * (RIG_MOST_WIDTH + 1) + 1];
    char *end = text;
    for (int y = 0; y < rig_display.height; y++) {
        for (int x = 0; x < rig_display.width; x++) {
            *end++ = is_lit(x, y) ? '#' : '.';
        }
        *end++ = '/';
    }
    *end = '\0';
    return text;
}

void rig_expose(uint32_t ms, struct rig_picture *ever, struct rig_picture *always)
{
    *ever = *always = rig_picture();
    for (uint32_t ticks = ms / HAL_TICK_MS; ticks > 0; ticks--) {
        rig_wait_ms(HAL_TICK_MS);
        for (int y = 0; y < rig_display.height; y++) {
            for (int x = 0; x < rig_display.width; x++) {
                bool lit = is_lit(x, y);
                ever->lit[y][x] |= lit;
                always->lit[y][x] &= lit;
            }
        }
    }
}

static void read_columns(uint8_t columns[LABEL_COLUMNS])
{
    memset(columns, 0, LABEL_COLUMNS);
    for (int x = 0; x < LABEL_COLUMNS; x++) {
        for (int y = 0; y < GLYPH_ROWS; y++) {
            columns[x] = (uint8_t)(columns[x] << 1 | is_lit(LABEL_LEFT + x, LABEL_TOP + y));
        }
    }
}

static bool is_glyph(const uint8_t *columns, char character)
{
    uint8_t rows[FONT_ROWS] = {};
    font_stamp(rows, 0, character);
    for (int x = 0; x < GLYPH_COLUMNS; x++) {
        for (int y = 0; y < GLYPH_ROWS; y++) {
            if ((rows[y] >> (7 - x) & 1) != (columns[x] >> (GLYPH_ROWS - 1 - y) & 1)) {
                return false;
            }
        }
    }
    return true;
}

static const char *spell(const uint8_t *columns, size_t count)
{
    static char text[128];
    size_t length = 0;
    for (size_t x = 0, after_glyph = 0; x < count; x++) {
        if (columns[x] == 0) {
            continue;
        }
        const char *character = "abcdefghijklmnopqrstuvwxyz0123456789?~";
        while (*character != '~' && !is_glyph(&columns[x], *character)) {
            character++;
        }
        if (length > 0 && x > after_glyph) {
            text[length++] = ' ';
        }
        g_assert(length + 2 < sizeof text);
        text[length++] = *character;
        x += GLYPH_COLUMNS;
        after_glyph = x + 1;
    }
    text[length] = '\0';
    return text;
}

/* Follows the label until it starts over or has stood still. Returns how far it moved. */
static size_t follow(uint8_t all[MOST_COLUMNS])
{
    size_t shifts = 0;
    memset(all, 0, MOST_COLUMNS);
    read_columns(all);
    for (int still_ms = 0; still_ms < STILL_MS; still_ms += HAL_TICK_MS) {
        uint8_t now[LABEL_COLUMNS];
        rig_wait_ms(HAL_TICK_MS);
        read_columns(now);
        if (memcmp(now, &all[shifts], LABEL_COLUMNS) == 0) {
            continue;
        }
        if (memcmp(now, &all[shifts + 1], LABEL_COLUMNS - 1) != 0) {
            break;
        }
        shifts++;
        g_assert(shifts + LABEL_COLUMNS + GLYPH_COLUMNS < MOST_COLUMNS);
        memcpy(&all[shifts], now, LABEL_COLUMNS);
        still_ms = 0;
    }
    return shifts;
}

const char *rig_label(void)
{
    uint8_t all[MOST_COLUMNS];
    g_assert(rig_display.width == RIG_MOST_WIDTH);
    follow(all); /* it may have been half gone */
    return spell(all, follow(all) + LABEL_COLUMNS);
}
