/* usage: facts BUILD NAME...
 * Prints the named images, their boards' facts and the level format as JSON, for web/assemble.ts.
 */
#include "tools/image.h"

#include <stdio.h>
#include <string.h>

static void print_pin(const char *name, struct pin pin, const char *after)
{
    printf("\"%s\": {\"port\": \"%.1s\", \"bit\": %d}%s", name, &pin.port, pin.bit, after);
}

static void print_pins(const struct board *board)
{
    static const char *const names[BOARD_BUTTON_COUNT] = {
        [BOARD_BUTTON_UP] = "up",       [BOARD_BUTTON_DOWN] = "down", [BOARD_BUTTON_LEFT] = "left",
        [BOARD_BUTTON_RIGHT] = "right", [BOARD_BUTTON_A] = "a",       [BOARD_BUTTON_B] = "b"};
    printf("\"pins\": {");
    for (int button = 0; button < BOARD_BUTTON_COUNT; button++) {
        print_pin(names[button], board->buttons[button], ", ");
    }
    print_pin("cs", board->cs, ", ");
    print_pin("buzzer", board->buzzer, "},\n");
}

static void print_image(const GByteArray *image, const GPtrArray *levels)
{
    const uint8_t *first = levels->pdata[0];
    const uint8_t *last = levels->pdata[levels->len - 1];
    const uint8_t *end = last + level_bytes((const struct level *)last);
    g_autofree char *base64 = g_base64_encode(image->data, image->len);
    printf("\"table\": {\"start\": %td, \"end\": %td, \"count\": %u},\n\"image\": \"%s\"",
           first - image->data, end - image->data, levels->len, base64);
}

static bool print_board(const char *build, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(build, name, "mazetoy.hex", nullptr);
    const struct board *board = boards_find(name, error);
    g_autoptr(GByteArray) image = board != nullptr ? hex_read(path, error) : nullptr;
    g_autoptr(GPtrArray) levels = image != nullptr ? image_levels(image, error) : nullptr;
    if (levels == nullptr) {
        return false;
    }
    printf("{\"name\": \"%s\", \"bare\": \"%s\", \"display\": \"%s\", \"controls\": \"%s\",\n",
           board->name, board->bare, board->display, board->controls);
    printf("\"hasConsole\": %s, \"mcu\": \"%s\", \"clockHz\": %u,\n",
           board->has_console ? "true" : "false", board->mcu, board->clock_hz);
    printf("\"limits\": {\"flashBytes\": %u, \"side\": %d, \"stripWidth\": %d, "
           "\"stripHeight\": %d, \"floorTiles\": %d, \"levels\": %d},\n",
           board->flash_bytes, board->flash_maze_side, MAZE_STRIP_WIDTH, MAZE_STRIP_HEIGHT,
           board->max_floor_tiles, board->max_levels);
    print_pins(board);
    print_image(image, levels);
    printf("}");
    return true;
}

/* Level names go through GLib's table, so the page gets a copy of that. */
static void print_ascii(void)
{
    const char *separator = "";
    for (gunichar character = 0xA0; character <= 0xFFFF; character++) {
        char utf8[8] = {};
        g_unichar_to_utf8(character, utf8);
        g_autofree char *ascii =
            g_unichar_isdefined(character) ? g_str_to_ascii(utf8, "C") : nullptr;
        if (ascii != nullptr && strcmp(ascii, "?") != 0) {
            g_autofree char *escaped = g_strescape(ascii, nullptr);
            printf("%s\"%s\": \"%s\"", separator, utf8, escaped);
            separator = ", ";
        }
    }
}

int main(int argc, char **argv)
{
    printf("{\"version\": \"" MAZETOY_VERSION "\",\n\"format\": {\"idBytes\": %d, "
           "\"nameBytes\": %d, \"ownSet\": %d, \"dark\": %u, \"oneKey\": %u, \"ascii\": {",
           LEVEL_ID_BYTES, LEVEL_NAME_BYTES, LEVEL_OWN, LEVEL_DARK, LEVEL_ONE_KEY);
    print_ascii();
    printf("}},\n\"boards\": [");
    for (int i = 2; i < argc; i++) {
        g_autoptr(GError) error = nullptr;
        if (!print_board(argv[1], argv[i], &error)) {
            fprintf(stderr, "facts: %s\n", error->message);
            return 1;
        }
        puts(i + 1 < argc ? "," : "]}");
    }
    return 0;
}
