/* Reads a whole script before any of it runs. */
#include "sim/script/steps.h"
#include "tools/error.h"
#include "tools/files.h"

#include <string.h>

constexpr int MAX_FILE_MIB = 1;
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

struct lines {
    char *rest;
    unsigned number;
};

/* Without the blanks around it. nullptr after the last. */
static const char *next_line(struct lines *lines)
{
    char *line = lines->rest;
    if (*line == '\0') {
        return nullptr;
    }
    char *end = line + strcspn(line, "\r\n");
    lines->rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    lines->number++;
    *end = '\0';
    return g_strstrip(line);
}

static bool read_picture(struct lines *lines, GString *picture, GError **error)
{
    static const char marks[] = {LED_OFF, LED_ON, LED_BLINKING, LED_EVER_ON, LED_ANY, '\0'};
    g_autofree char *allowed = g_strconcat(marks, COLOUR_LETTERS, nullptr);
    const char *line = nullptr;
    while ((line = next_line(lines)) != nullptr && g_ascii_strcasecmp(line, "end") != 0) {
        if (line[strspn(line, allowed)] != '\0') {
            return fail(error, "expected `end`, or a row of LEDs made of %s", allowed);
        }
        if (*line == '\0') {
            continue;
        }
        if (picture->len > 0 && strlen(line) != strcspn(picture->str, "\n")) {
            return fail(error, "this row is not as long as the first");
        }
        g_string_append_printf(picture, "%s\n", line);
    }
    if (line == nullptr || picture->len == 0) {
        return fail(error, "`leds` is followed by its rows, and then by `end`");
    }
    return true;
}

static bool starts_alike(const char *line, const char *form)
{
    size_t length = strcspn(form, " ");
    return strcspn(line, " \t") == length && g_ascii_strncasecmp(line, form, length) == 0;
}

static bool refuse(const char *line, GError **error)
{
    g_autoptr(GString) forms = g_string_new(nullptr);
    g_autoptr(GString) names = g_string_new(nullptr);
    for (const struct verb *verb = verbs; verb->form != nullptr; verb++) {
        if (starts_alike(line, verb->form)) {
            form_explain(verb->form, forms);
        }
        if (verb == verbs || !starts_alike(verb[-1].form, verb->form)) {
            g_string_append_printf(names, " %.*s", (int)strcspn(verb->form, " "), verb->form);
        }
    }
    g_autofree char *shown = g_strescape(line, "\\\"");
    return fail(error, "cannot read `%.60s`; %s%s", shown,
                forms->len > 0 ? "write:" : "a line starts with one of:",
                forms->len > 0 ? forms->str : names->str);
}

static bool read_step(struct script *script, struct lines *lines, const char *line, GError **error)
{
    g_array_set_size(script->steps, script->steps->len + 1);
    struct step *step = &g_array_index(script->steps, struct step, script->steps->len - 1);
    *step = (struct step){.line_number = lines->number,
                          .line = g_strdup(line),
                          .text = g_string_new(nullptr),
                          .presses = g_array_new(FALSE, FALSE, sizeof(struct press))};
    for (step->verb = verbs; step->verb->form != nullptr; step->verb++) {
        if (starts_alike(line, step->verb->form) && form_read(step->verb->form, line, step)) {
            return !step->verb->has_picture || read_picture(lines, step->text, error);
        }
    }
    return refuse(line, error);
}

static void clear_step(void *data)
{
    struct step *step = data;
    g_free(step->line);
    g_string_free(step->text, TRUE);
    g_array_unref(step->presses);
}

struct script *script_read_bytes(const char *name, const char *bytes, size_t size, GError **error)
{
    g_autofree char *text = g_strndup(size > 0 ? bytes : "", size);
    if (strlen(text) != size) {
        set_error(error, "%s: this is not plain text; save it as UTF-8", name);
        return nullptr;
    }
    struct script *script = g_new(struct script, 1);
    *script = (struct script){g_strdup(name), g_array_new(FALSE, FALSE, sizeof(struct step))};
    g_array_set_clear_func(script->steps, clear_step);
    struct lines lines = {text, 0};
    lines.rest += g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    for (const char *line = next_line(&lines); line != nullptr; line = next_line(&lines)) {
        if (*line != '\0' && *line != '#' && !read_step(script, &lines, line, error)) {
            g_prefix_error(error, "%s:%u: ", name, lines.number);
            script_free(script);
            return nullptr;
        }
    }
    if (script->steps->len == 0) {
        set_error(error, "%s: the script is empty", name);
        g_clear_pointer(&script, script_free);
    }
    return script;
}

struct script *script_read_file(const char *path, GError **error)
{
    g_autoptr(GString) text = files_read(path, MAX_FILE_MIB, error);
    return text != nullptr ? script_read_bytes(path, text->str, text->len, error) : nullptr;
}

void script_free(struct script *script)
{
    g_array_unref(script->steps);
    g_free(script->name);
    g_free(script);
}
