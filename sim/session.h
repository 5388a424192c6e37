/* One run of mazesim: the toy, with the EEPROM file, recorders, pty and debugger that were asked
 * for. */
#ifndef SIM_SESSION_H
#define SIM_SESSION_H

#include "sim/toy.h"

struct session_options {
    struct toy_config toy;
    const char *eeprom, *vcd, *gif; /* paths, or nullptr */
    bool display_chosen;            /* if not, the one that `eeprom` is set up for is attached */
    bool no_setup;                  /* the toy is not told of a chosen display */
    unsigned level;                 /* opened unless the toy resumes it; 0 for none */
    bool pty;
    bool gdb;
    uint16_t gdb_port; /* 0 takes any free port */
    bool wait_for_gdb; /* toy_ calls wait while the chip is held, and do not return early */
};

struct session;

struct session *session_open(const struct session_options *options, GError **error);

/* Finishes the recordings, gives the toy time to store its game, and saves the EEPROM. It frees the
 * session even when it returns false. */
bool session_close(struct session *session, GError **error);

/* Drive it with any toy_ call: the recorders, the pty's output and the debugger follow. While the
 * debugger holds the chip, those calls return at once. After toy_restore the recordings go on from
 * where they were. */
struct toy *session_toy(const struct session *session);

/* Runs until the banner has ended and the opening commands are answered. False if they are not. */
bool session_await_ready(struct session *session);

/* True once after the debugger has reset a toy that `wait_for_gdb`, and had been ready. */
bool session_must_start_over(struct session *session);

/* Takes input from the pty and the debugger, runs the toy for `cycles`, which may be 0, empties
 * toy_output and saves a changed EEPROM. Call it at least 20 times a second, even while paused. It
 * never waits. */
void session_advance(struct session *session, uint64_t cycles);

/* True once SIGINT, SIGTERM, SIGHUP or SIGPIPE has come. They interrupt poll() and do nothing else.
 */
bool session_interrupted(void);

/* Ends the program by that signal, if one has come. */
void session_pass_on_signal(void);

/* Whether the debugger is awaited, or has stopped the chip. */
bool session_is_held(const struct session *session);

/* A line for the user on the pty and the debugger, such as "console on /dev/pts/4"; may be empty.
 */
const char *session_status(struct session *session);

/* What the toy has printed since the last call, without carriage returns. Free it with g_free. */
char *session_take_output(struct session *session);

/* The terminal view, in sim/view/. Runs until the user quits or session_interrupted. */
bool view_run(struct session *session, GError **error);

#endif
