/* Reads one line of a script against one verb's form. */
#include "sim/parts/max7219.h"
#include "sim/script/steps.h"

#include <string.h>

#define BLANKS " \t"
constexpr int MAX_MS = 24 * 3600 * 1000;
constexpr int MAX_REPEATS = 1000;

struct cursor {
    const char *rest;
    struct step *step;
    int values_read;
};

struct placeholder {
    const char *name;
    bool (*read)(struct cursor *cursor, const struct placeholder *placeholder);
    uint32_t min, max;
    const char *meaning; /* nullptr for a number */
};

static void skip(struct cursor *cursor, const char *characters)
{
    cursor->rest += strspn(cursor->rest, characters);
}

static bool at_end(struct cursor *cursor)
{
    skip(cursor, BLANKS);
    return *cursor->rest == '\0' || *cursor->rest == '#';
}

static bool keep(struct cursor *cursor, uint32_t value)
{
    cursor->step->values[cursor->values_read++] = value;
    return true;
}

static bool take_word(struct cursor *cursor, const char *word)
{
    skip(cursor, BLANKS);
    size_t length = strcspn(cursor->rest, BLANKS "*,");
    bool found = length == strlen(word) && g_ascii_strncasecmp(cursor->rest, word, length) == 0;
    cursor->rest += found ? length : 0;
    return found;
}

static bool take_number(struct cursor *cursor, uint32_t min, uint32_t max, uint32_t *value)
{
    skip(cursor, BLANKS ",");
    size_t length = strcspn(cursor->rest, BLANKS ",");
    g_autofree char *word = g_ascii_strdown(cursor->rest, (gssize)length);
    bool hexadecimal = g_str_has_prefix(word, "0x");
    guint64 number = 0;
    bool valid = g_ascii_string_to_unsigned(hexadecimal ? word + 2 : word, hexadecimal ? 16 : 10,
                                            min, max, &number, nullptr);
    cursor->rest += length;
    *value = (uint32_t)number;
    return valid;
}

static bool take_button(struct cursor *cursor, uint32_t *button)
{
    for (*button = 0; *button < BOARD_BUTTON_COUNT; ++*button) {
        if (take_word(cursor, toy_button_name((enum board_button) * button))) {
            return true;
        }
    }
    return false;
}

static bool read_number(struct cursor *cursor, const struct placeholder *placeholder)
{
    uint32_t value = 0;
    return take_number(cursor, placeholder->min, placeholder->max, &value) && keep(cursor, value);
}

static bool read_time(struct cursor *cursor, const struct placeholder *placeholder)
{
    static const struct {
        const char *name;
        double ms;
    } units[] = {{"ms", 1}, {"s", 1000}, {"min", 60000}, {"h", 3600000}};
    skip(cursor, BLANKS);
    char *end = nullptr;
    double amount = g_ascii_isdigit(*cursor->rest) ? g_ascii_strtod(cursor->rest, &end) : 0;
    if (end == nullptr) {
        return false;
    }
    cursor->rest = end;
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++) {
        if (take_word(cursor, units[i].name)) {
            double ms = amount * units[i].ms;
            return ms <= placeholder->max && keep(cursor, (uint32_t)(ms + 0.5));
        }
    }
    return false;
}

static bool read_button(struct cursor *cursor,
                        [[maybe_unused]] const struct placeholder *placeholder)
{
    uint32_t button = 0;
    return take_button(cursor, &button) && keep(cursor, button);
}

static bool read_buttons(struct cursor *cursor, const struct placeholder *placeholder)
{
    do {
        struct press press = {.count = 1};
        if (!take_button(cursor, &press.button)) {
            return false;
        }
        if (*cursor->rest == '*') {
            cursor->rest++;
            if (!take_number(cursor, placeholder->min, placeholder->max, &press.count)) {
                return false;
            }
        }
        g_array_append_val(cursor->step->presses, press);
        skip(cursor, ",");
    } while (!at_end(cursor));
    return true;
}

static bool read_text(struct cursor *cursor, [[maybe_unused]] const struct placeholder *placeholder)
{
    skip(cursor, BLANKS);
    g_string_assign(cursor->step->text, cursor->rest);
    cursor->rest += cursor->step->text->len;
    return cursor->step->text->len > 0;
}

/* -1 for an unknown escape. */
static int take_escape(struct cursor *cursor)
{
    static const char letters[] = "rntbe\\";
    const char *rest = cursor->rest;
    if (rest[0] == 'x' && g_ascii_isxdigit(rest[1]) && g_ascii_isxdigit(rest[2])) {
        cursor->rest += 3;
        return g_ascii_xdigit_value(rest[1]) << 4 | g_ascii_xdigit_value(rest[2]);
    }
    const char *letter = rest[0] != '\0' ? strchr(letters, *cursor->rest++) : nullptr;
    return letter != nullptr ? "\r\n\t\b\033\\"[letter - letters] : -1;
}

static bool read_bytes(struct cursor *cursor,
                       [[maybe_unused]] const struct placeholder *placeholder)
{
    skip(cursor, BLANKS);
    while (*cursor->rest != '\0') {
        int byte = (unsigned char)*cursor->rest++;
        byte = byte == '\\' ? take_escape(cursor) : byte;
        if (byte < 0) {
            return false;
        }
        g_string_append_c(cursor->step->text, (char)byte);
    }
    return cursor->step->text->len > 0;
}

static const struct placeholder placeholders[] = {
    {"BUTTON", read_button, 0, 0, "up, down, left, right, a or b"},
    {"BUTTONS", read_buttons, 1, MAX_REPEATS, "a list of up, down, left, right, a, b or down*3"},
    {"TIME", read_time, 0, MAX_MS, "a number and ms, s, min or h, up to 24h"},
    {"TEXT", read_text, 0, 0, "the rest of the line"},
    {"BYTES", read_bytes, 0, 0, "text, with the escapes \\r \\n \\t \\b \\e \\\\ and \\xHH"},
    {"X", read_number, 0, DISPLAY_MOST_WIDTH - 1, nullptr},
    {"Y", read_number, 0, DISPLAY_MOST_HEIGHT - 1, nullptr},
    {"X_MV", read_number, 0, CHIP_SUPPLY_MV, nullptr},
    {"Y_MV", read_number, 0, CHIP_SUPPLY_MV, nullptr},
    {"DEGREES", read_number, 0, 180, nullptr},
    {"HERTZ", read_number, 0, 100, nullptr},
    {"COUNT", read_number, 1, UINT16_MAX, nullptr},
    {"WIRING", read_number, 0, MAX7219_WIRINGS - 1, nullptr},
    {"MODULE", read_number, 1, MAX7219_MAX_MODULES, nullptr},
    {"REGISTER", read_number, 1, MAX7219_REGISTERS - 1, nullptr},
    {"VALUE", read_number, 0, UINT8_MAX, nullptr},
};

static const struct placeholder *find_placeholder(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(placeholders); i++) {
        if (strcmp(placeholders[i].name, name) == 0) {
            return &placeholders[i];
        }
    }
    return nullptr;
}

static bool read_part(struct cursor *cursor, const char *part)
{
    const struct placeholder *placeholder = find_placeholder(part);
    if (placeholder != nullptr) {
        return placeholder->read(cursor, placeholder);
    }
    g_auto(GStrv) choices = g_strsplit(part, "|", 0);
    for (uint32_t i = 0; choices[i] != nullptr; i++) {
        if (take_word(cursor, choices[i])) {
            return choices[1] == nullptr || keep(cursor, i);
        }
    }
    return false;
}

bool form_read(const char *form, const char *line, struct step *step)
{
    struct cursor cursor = {line, step, 0};
    memset(step->values, 0, sizeof step->values);
    g_auto(GStrv) parts = g_strsplit_set(form, " ,", 0);
    for (char **part = parts; *part != nullptr; part++) {
        if (!read_part(&cursor, *part)) {
            return false;
        }
    }
    return at_end(&cursor);
}

void form_explain(const char *form, GString *help)
{
    g_string_append_printf(help, "\n    %s", form);
    g_auto(GStrv) parts = g_strsplit_set(form, " ,", 0);
    for (char **part = parts; *part != nullptr; part++) {
        const struct placeholder *it = find_placeholder(*part);
        if (it != nullptr && it->meaning != nullptr) {
            g_string_append_printf(help, "\n        %s is %s", it->name, it->meaning);
        } else if (it != nullptr) {
            g_string_append_printf(help, "\n        %s is %u to %u", it->name, it->min, it->max);
        }
    }
}
