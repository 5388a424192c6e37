/* What was said on the serial console, as printable ASCII and newlines only. */
#ifndef SIM_VIEW_TRANSCRIPT_H
#define SIM_VIEW_TRANSCRIPT_H

#include <glib.h>

/* What begins a line that was sent to the toy. */
#define TRANSCRIPT_PROMPT "> "

struct transcript {
    GString *text;  /* the newest part */
    size_t dropped; /* bytes before that */
    bool in_escape;
};

void transcript_init(struct transcript *transcript);
void transcript_clear(struct transcript *transcript);

void transcript_hear(struct transcript *transcript, const char *output);
void transcript_note_sent(struct transcript *transcript, const char *line);

/* Whether a line was sent whose `ok` or `error:` has not come. */
bool transcript_awaits_reply(const struct transcript *transcript);

/* The number of bytes so far, and the way back to an earlier one. */
size_t transcript_position(const struct transcript *transcript);
void transcript_rewind(struct transcript *transcript, size_t position);

#endif
