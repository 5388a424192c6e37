/* A terminal of 80x24 that knows just the two codes that `play` may use: "go to" and "erase". */
#include "tests/unit/rig/rig.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

constexpr int COLUMNS = 80;
constexpr int ROWS = 24;

static char screen[ROWS][COLUMNS + 1];
static long row, column;

/* Returns the code's last character. */
static const char *obey_code(const char *code)
{
    char *end = nullptr;
    long first = strtol(code + 2, &end, 10);
    if (*end == ';') {
        row = first - 1;
        column = strtol(end + 1, &end, 10) - 1;
        g_assert(*end == 'H');
    } else {
        g_assert(*end == 'J');
        size_t kept = first == 2 ? 0 : (size_t)(row * (COLUMNS + 1) + column);
        memset((char *)screen + kept, 0, sizeof screen - kept);
    }
    return end;
}

static void display(const char *output)
{
    for (; *output != '\0'; output++) {
        if (*output == '\033') {
            output = obey_code(output);
        } else if (*output == '\n') {
            row++;
            column = 0;
        } else {
            g_assert(row < ROWS && column < COLUMNS);
            screen[row][column++] = *output;
        }
    }
}

const char *rig_type(const char *keys)
{
    static char text[sizeof screen + 1];
    display(rig_send(keys));
    text[0] = '\0';
    for (int y = 0; y < ROWS && screen[y][0] != '\0'; y++) {
        g_strlcat(text, screen[y], sizeof text);
        g_strlcat(text, "\n", sizeof text);
    }
    return text;
}
