/* A script's checks of the LEDs, at one moment or over a time. */
#include "sim/script/steps.h"

#include <string.h>

constexpr int BLINK_WATCH_MS = 2000; /* a period of the slowest blink */
constexpr int SAMPLE_EVERY_MS = 4;

/* As toy_picture, with its colour's letter for a lit LED. */
static char *look(const struct toy *toy)
{
    char *picture = toy_picture(toy);
    int stride = toy_width(toy) + 1;
    for (int i = 0; picture[i] != '\0'; i++) {
        if (picture[i] == LED_ON) {
            picture[i] = colour_letter(toy_pixel(toy, i % stride, i / stride));
        }
    }
    return picture;
}

static bool is_lit(char mark)
{
    return mark == LED_ON || g_ascii_isupper(mark);
}

/* As `look`, with LED_BLINKING for each LED that goes on or off, and LED_ON for one that only
 * changes its colour. */
static char *watch(struct toy *toy, uint32_t ms)
{
    char *picture = look(toy);
    for (uint32_t elapsed = 0; elapsed < ms && !toy_is_cancelled(toy); elapsed += SAMPLE_EVERY_MS) {
        toy_run_ms(toy, MIN(SAMPLE_EVERY_MS, ms - elapsed));
        g_autofree char *now = look(toy);
        for (size_t i = 0; now[i] != '\0'; i++) {
            if (picture[i] != now[i]) {
                picture[i] = is_lit(picture[i]) && is_lit(now[i]) ? LED_ON : LED_BLINKING;
            }
        }
    }
    return picture;
}

static char *without_colours(char *picture)
{
    return g_strdelimit(picture, COLOUR_LETTERS, LED_ON);
}

static bool fits(char expected, char actual)
{
    if (actual == '\n' || actual == '\0') {
        return expected == actual;
    }
    return expected == actual || expected == LED_ANY || (expected == LED_ON && is_lit(actual)) ||
           (expected == LED_EVER_ON && actual != LED_OFF);
}

static bool all_fit(const char *expected, const char *actual)
{
    while (*expected != '\0' && fits(*expected, *actual)) {
        expected++;
        actual++;
    }
    return *expected == '\0' && *actual == '\0';
}

static void compare(struct performance *it, const char *expected, uint32_t ms)
{
    g_autofree char *actual = watch(it->toy, ms);
    if (all_fit(expected, actual)) {
        return;
    }
    if (strpbrk(expected, COLOUR_LETTERS) == nullptr) {
        without_colours(actual);
    }
    g_auto(GStrv) left = g_strsplit(expected, "\n", 0);
    g_auto(GStrv) right = g_strsplit(actual, "\n", 0);
    guint left_rows = g_strv_length(left) - 1;
    guint right_rows = g_strv_length(right) - 1;
    int width = (int)MAX(strlen(left[0]), strlen("expected"));
    g_string_printf(it->complaint, "%-*s   actual\n", width, "expected");
    for (guint row = 0; row < MAX(left_rows, right_rows); row++) {
        const char *wanted = left[MIN(row, left_rows)];
        const char *seen = right[MIN(row, right_rows)];
        g_string_append_printf(it->complaint, "%-*s   %s%s\n", width, wanted, seen,
                               all_fit(wanted, seen) ? "" : "  <");
    }
}

void check_picture(struct performance *it)
{
    const char *expected = it->step->text->str;
    bool needs_time = strpbrk(expected, (char[]){LED_BLINKING, LED_EVER_ON, '\0'}) != nullptr;
    uint32_t ms = it->step->values[0];
    compare(it, expected, ms == 0 && needs_time ? BLINK_WATCH_MS : ms);
}

static void compare_led(struct performance *it, const char *states)
{
    int x = (int)it->step->values[0];
    int y = (int)it->step->values[1];
    int width = toy_width(it->toy);
    if (x >= width || y >= toy_height(it->toy)) {
        g_string_printf(it->complaint, "the display is only %dx%d\n", width, toy_height(it->toy));
        return;
    }
    g_autofree char *expected =
        g_strdelimit(toy_picture(it->toy), (char[]){LED_OFF, LED_ON, '\0'}, LED_ANY);
    char state = states[it->step->values[2]];
    expected[y * (width + 1) + x] = state;
    compare(it, expected, state == LED_BLINKING ? BLINK_WATCH_MS : 0);
}

void check_led(struct performance *it)
{
    compare_led(it, (const char[]){LED_OFF, LED_ON, LED_BLINKING});
}

void check_led_colour(struct performance *it)
{
    compare_led(it, COLOUR_LETTERS);
}

void show_colours(struct performance *it)
{
    g_autofree char *picture = look(it->toy);
    g_print("%s\n", picture);
}

void show_picture(struct performance *it)
{
    g_autofree char *picture = watch(it->toy, it->step->values[0]);
    g_print("%s\n", without_colours(picture));
}
