#include "sim/view/transcript.h"

constexpr size_t KEPT_BYTES = 64 * 1024;
constexpr char ESCAPE = '\033';

void transcript_init(struct transcript *transcript)
{
    *transcript = (struct transcript){.text = g_string_new(nullptr)};
}

void transcript_clear(struct transcript *transcript)
{
    g_string_free(transcript->text, TRUE);
}

static void append(struct transcript *transcript, char character)
{
    if (transcript->text->len == 2 * KEPT_BYTES) {
        g_string_erase(transcript->text, 0, KEPT_BYTES);
        transcript->dropped += KEPT_BYTES;
    }
    bool is_text = character == '\n' || g_ascii_isprint(character);
    g_string_append_c(transcript->text, is_text ? character : '?');
}

static void end_line(struct transcript *transcript)
{
    const GString *text = transcript->text;
    if (text->len > 0 && text->str[text->len - 1] != '\n') {
        append(transcript, '\n');
    }
}

/* The console's `play` moves the cursor before each row that it draws. That becomes a new line. */
void transcript_hear(struct transcript *transcript, const char *output)
{
    for (; *output != '\0'; output++) {
        if (*output == ESCAPE) {
            transcript->in_escape = true;
            end_line(transcript);
        } else if (transcript->in_escape) {
            transcript->in_escape = !g_ascii_isalpha(*output);
        } else {
            append(transcript, *output);
        }
    }
}

void transcript_note_sent(struct transcript *transcript, const char *line)
{
    end_line(transcript);
    g_autofree char *text = g_strconcat(TRANSCRIPT_PROMPT, line, "\n", nullptr);
    for (const char *character = text; *character != '\0'; character++) {
        append(transcript, *character);
    }
}

bool transcript_awaits_reply(const struct transcript *transcript)
{
    const char *text = transcript->text->str;
    for (size_t at = transcript->text->len; at-- > 0;) {
        const char *line = text + at;
        if (at > 0 && line[-1] != '\n') {
            continue;
        }
        if (g_str_has_prefix(line, "ok\n") || g_str_has_prefix(line, "error: ") ||
            g_str_has_prefix(line, "mazetoy ")) {
            return false;
        }
        /* An empty line gets no reply. */
        if (g_str_has_prefix(line, TRANSCRIPT_PROMPT) &&
            !g_str_has_prefix(line, TRANSCRIPT_PROMPT "\n")) {
            return true;
        }
    }
    return false;
}

size_t transcript_position(const struct transcript *transcript)
{
    return transcript->dropped + transcript->text->len;
}

void transcript_rewind(struct transcript *transcript, size_t position)
{
    transcript->dropped = MIN(transcript->dropped, position);
    g_string_truncate(transcript->text, position - transcript->dropped);
    transcript->in_escape = false;
}
