#include "sim/session.h"

#include "sim/session/debugger.h"
#include "sim/session/eeprom_file.h"
#include "sim/session/gif.h"
#include "sim/session/opening.h"
#include "sim/session/pty.h"
#include "sim/session/vcd.h"

#include <string.h>

constexpr int READY_TIMEOUT_MS = 3000;
constexpr int SAVE_EVERY_US = G_USEC_PER_SEC;

constexpr int MAX_UNREAD_BYTES = 1 << 20;

struct session {
    struct toy *toy;
    struct eeprom_file *eeprom;
    struct vcd *vcd;
    struct gif *gif;
    struct pty *pty;
    struct debugger *debugger;

    struct toy_observer observer;
    GString *unread, *line, *status;
    GStrv opening;
    guint commands_sent;
    bool ready, must_start_over;
    int64_t saved_at;
};

static volatile sig_atomic_t caught_signal;

static void note_signal(int number)
{
    caught_signal = number;
}

static void catch_signals(void)
{
    struct sigaction action = {.sa_handler = note_signal};
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    sigaction(SIGPIPE, &action, nullptr);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) { /* not under nohup */
        sigaction(SIGHUP, &action, nullptr);
    }
}

bool session_interrupted(void)
{
    return caught_signal != 0;
}

void session_pass_on_signal(void)
{
    if (caught_signal != 0) {
        signal(caught_signal, SIG_DFL);
        raise(caught_signal);
    }
}

/* The banner's last line prompts the first command, and each `ok` the next. */
static void follow_opening(struct session *session, const char *line)
{
    if (session->commands_sent == 0 ? strstr(line, "help") == nullptr : strcmp(line, "ok\n") != 0) {
        return;
    }
    const char *command = session->opening[session->commands_sent];
    session->ready = command == nullptr;
    if (command != nullptr) {
        session->commands_sent++;
        toy_send(session->toy, command);
        toy_send(session->toy, "\n");
    }
}

static void hear(void *data, uint8_t byte)
{
    struct session *session = data;
    if (byte == '\r' || byte == '\0') {
        return;
    }
    if (session->unread->len == MAX_UNREAD_BYTES) {
        g_string_erase(session->unread, 0, MAX_UNREAD_BYTES / 2);
    }
    g_string_append_c(session->unread, (char)byte);
    if (!session->ready) {
        g_string_append_c(session->line, (char)byte);
        if (byte == '\n') {
            follow_opening(session, session->line->str);
            g_string_truncate(session->line, 0);
        }
    }
}

static bool is_ready([[maybe_unused]] struct toy *toy, void *session)
{
    return ((struct session *)session)->ready;
}

bool session_await_ready(struct session *session)
{
    return toy_run_until(session->toy, is_ready, session, READY_TIMEOUT_MS);
}

/* A solve or a script cannot go on from the middle, so the toy is opened again for it. */
static void start_over(void *data)
{
    struct session *session = data;
    session->must_start_over |= session->ready;
    session->ready = false;
    session->commands_sent = 0;
}

bool session_must_start_over(struct session *session)
{
    bool must = session->must_start_over && !session_interrupted();
    session->must_start_over = false;
    return must;
}

static bool attach(struct session *session, const struct session_options *options, GError **error)
{
    struct toy *toy = session->toy;
    g_autoptr(GError) cause = nullptr;
    if (options->eeprom != nullptr) {
        session->eeprom = eeprom_file_open(toy, options->eeprom, &cause);
    }
    if (cause == nullptr) {
        session->opening = opening_prepare(toy, options, &cause);
    }
    toy_observe(toy, &session->observer);
    if (cause == nullptr && options->vcd != nullptr) {
        session->vcd = vcd_open(toy, options->vcd, &cause);
    }
    if (cause == nullptr && options->gif != nullptr) {
        session->gif = gif_open(toy, options->gif, &cause);
    }
    if (cause == nullptr && options->pty) {
        session->pty = pty_open(toy, &cause);
    }
    if (cause == nullptr && options->gdb) {
        session->debugger = debugger_open(toy, options->gdb_port,
                                          options->wait_for_gdb ? &caught_signal : nullptr, &cause);
    }
    if (session->debugger != nullptr && options->wait_for_gdb) {
        debugger_on_reset(session->debugger, start_over, session);
    }
    if (cause != nullptr) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }
    return true;
}

static bool detach(struct session *session, bool keep_recordings, GError **error)
{
    g_clear_pointer(&session->debugger, debugger_close);
    g_clear_pointer(&session->pty, pty_close);
    bool kept = session->vcd == nullptr || vcd_close(session->vcd, keep_recordings, error);
    return (session->gif == nullptr ||
            gif_close(session->gif, keep_recordings, kept ? error : nullptr)) &&
           kept;
}

static void session_free(struct session *session)
{
    g_clear_pointer(&session->eeprom, eeprom_file_close);
    toy_free(session->toy);
    g_string_free(session->unread, TRUE);
    g_string_free(session->line, TRUE);
    g_string_free(session->status, TRUE);
    g_strfreev(session->opening);
    g_free(session);
}

struct session *session_open(const struct session_options *options, GError **error)
{
    struct toy *toy = toy_new(&options->toy, error);
    if (toy == nullptr) {
        return nullptr;
    }
    struct session *session = g_new(struct session, 1);
    *session = (struct session){
        .toy = toy,
        .observer = {session, .received = hear},
        .unread = g_string_new(nullptr),
        .line = g_string_new(nullptr),
        .status = g_string_new(nullptr),
    };
    catch_signals();
    toy_set_cancel(toy, &caught_signal);
    if (!attach(session, options, error)) {
        detach(session, false, nullptr);
        g_clear_pointer(&session, session_free);
    }
    return session;
}

static void settle(struct toy *toy)
{
    toy_set_cancel(toy, nullptr);
    for (int button = 0; button < BOARD_BUTTON_COUNT; button++) {
        toy_set_button(toy, (enum board_button)button, false);
    }
    toy_run_ms(toy, OPENING_STORED_MS);
}

bool session_close(struct session *session, GError **error)
{
    bool closed = detach(session, true, error);
    if (session->eeprom != nullptr) {
        settle(session->toy);
        closed = eeprom_file_save(session->eeprom, closed ? error : nullptr) && closed;
    }
    session_free(session);
    return closed;
}

struct toy *session_toy(const struct session *session)
{
    return session->toy;
}

bool session_is_held(const struct session *session)
{
    return session->debugger != nullptr && debugger_holds_chip(session->debugger);
}

void session_advance(struct session *session, uint64_t cycles)
{
    if (session->pty != nullptr) {
        pty_take_input(session->pty);
    }
    if (session->debugger != nullptr) {
        debugger_serve(session->debugger);
    }
    if (!session_is_held(session)) {
        toy_run_cycles(session->toy, cycles);
    }
    g_string_truncate(toy_output(session->toy), 0);
    if (session->eeprom != nullptr && g_get_monotonic_time() - session->saved_at >= SAVE_EVERY_US) {
        session->saved_at = g_get_monotonic_time();
        eeprom_file_save(session->eeprom, nullptr); /* session_close tries again, and reports */
    }
}

const char *session_status(struct session *session)
{
    GString *status = g_string_truncate(session->status, 0);
    if (session->pty != nullptr) {
        g_string_append_printf(status, "console on %s", pty_path(session->pty));
    }
    if (session->debugger != nullptr) {
        g_string_append_printf(status, "%s%s gdb on 127.0.0.1:%u", status->len > 0 ? ", " : "",
                               session_is_held(session) ? "waiting for" : "running under",
                               debugger_port(session->debugger));
    }
    return status->str;
}

char *session_take_output(struct session *session)
{
    char *text = g_strdup(session->unread->str);
    g_string_truncate(session->unread, 0);
    return text;
}
