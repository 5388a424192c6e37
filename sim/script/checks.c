/* A script's checks of the serial line, the buzzer and the chip. */
#include "sim/script/steps.h"

#include <string.h>

constexpr int SILENCE_MS = 2000;
constexpr int LONGEST_WAIT_MS = 120'000;
constexpr int QUIET_MS = 50;
constexpr int REPLY_DELAY_MS = 500; /* longer than the toy works or waits before it answers */
constexpr int MAX_SHOWN_BYTES = 2000;

/* `actual` may have several lines. */
static void complain(struct performance *it, const char *expected, const char *actual)
{
    size_t hidden = strlen(actual) - MIN(strlen(actual), MAX_SHOWN_BYTES);
    g_auto(GStrv) lines = g_strsplit(*actual != '\0' ? actual + hidden : "(nothing)", "\n", 0);
    g_string_printf(it->complaint, "expected: %s\nactual:   %s", expected, hidden > 0 ? "..." : "");
    for (char **line = lines; *line != nullptr && (**line != '\0' || line[1] != nullptr); line++) {
        g_autofree char *shown = g_strescape(*line, "\\\"");
        g_string_append_printf(it->complaint, "%s%s\n", line == lines ? "" : "          ", shown);
    }
}

/* Lets the replies to `type` and `send` come, so that a check neither misses them nor takes them
 * for its own. */
static void await_late_replies(struct performance *it)
{
    if (it->has_typed) {
        toy_await_silence(it->toy, REPLY_DELAY_MS);
    }
    it->has_typed = false;
}

void check_command(struct performance *it)
{
    await_late_replies(it);
    const char *reply = toy_command(it->toy, "%s", it->step->text->str);
    if (reply == nullptr || !(strcmp(reply, "ok\n") == 0 || g_str_has_suffix(reply, "\nok\n"))) {
        complain(it, "a reply that ends in ok", toy_output(it->toy)->str);
    }
}

struct search {
    const GString *text;
    size_t from;
    bool output_is_complete;
};

static bool joined(char a, char b)
{
    return g_ascii_isalnum(a) && g_ascii_isalnum(b);
}

/* Whole words only, so that `steps=1` is not found in `steps=12`. Leaves `from` at the match. */
static bool find_text(struct toy *toy, void *data)
{
    struct search *search = data;
    const GString *output = toy_output(toy);
    const GString *text = search->text;
    bool needs_next = !search->output_is_complete && g_ascii_isalnum(text->str[text->len - 1]);
    for (; search->from + text->len + needs_next <= output->len; search->from++) {
        const char *start = output->str + search->from;
        if (memcmp(start, text->str, text->len) == 0 &&
            !(search->from > 0 && joined(start[-1], start[0])) &&
            !joined(start[text->len - 1], start[text->len])) {
            return true;
        }
    }
    return false;
}

/* Gives up once the line has been silent for `silence_ms`. */
static bool await_text(struct toy *toy, struct search *search, uint64_t silence_ms)
{
    size_t length = SIZE_MAX;
    for (uint64_t waited = 0; waited < LONGEST_WAIT_MS && length != toy_output(toy)->len;
         waited += silence_ms) {
        length = toy_output(toy)->len;
        if (toy_run_until(toy, find_text, search, silence_ms)) {
            return true;
        }
    }
    search->output_is_complete = true;
    return find_text(toy, search);
}

void check_output_has(struct performance *it)
{
    struct search search = {.text = it->step->text};
    if (await_text(it->toy, &search, SILENCE_MS)) {
        g_string_erase(toy_output(it->toy), 0, (gssize)(search.from + search.text->len));
    } else {
        complain(it, search.text->str, toy_output(it->toy)->str);
    }
}

void check_output_lacks(struct performance *it)
{
    await_late_replies(it);
    if (chip_mode(toy_chip(it->toy)) == CHIP_OFF) {
        complain(it, "a toy that could answer", "the power is off");
    } else if (await_text(it->toy, &(struct search){.text = it->step->text}, QUIET_MS)) {
        g_autofree char *expected = g_strconcat("no ", it->step->text->str, nullptr);
        complain(it, expected, toy_output(it->toy)->str);
    }
}

static void check_choice(struct performance *it, const char *const *names, uint32_t actual)
{
    if (actual != it->step->values[0]) {
        complain(it, names[it->step->values[0]], names[actual]);
    }
}

void check_buzzer(struct performance *it)
{
    bool sounded = toy_buzzer_edges(it->toy) != it->buzzer_edges;
    it->buzzer_edges = toy_buzzer_edges(it->toy);
    check_choice(it, (const char *[]){"silent", "sounded"}, sounded);
}

void check_display(struct performance *it)
{
    g_autofree char *picture = toy_picture(it->toy);
    check_choice(it, (const char *[]){"dark", "lit"}, strchr(picture, LED_ON) != nullptr);
}

void check_chip(struct performance *it)
{
    enum chip_mode mode = chip_mode(toy_chip(it->toy));
    check_choice(it, (const char *[]){"off", "on", "power-down"},
                 mode == CHIP_POWER_DOWN ? 2 : mode != CHIP_OFF);
}
