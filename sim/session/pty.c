#include "sim/session/pty.h"

#include "tools/error.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

/* A third of a second on the line. The rest waits in the terminal, which holds the sender back. */
constexpr int QUEUE_BYTES = 4096;

struct pty {
    struct toy *toy;
    struct toy_observer observer;
    int master;
    char *path;
};

static void pass_on(void *data, uint8_t byte)
{
    const struct pty *pty = data;
    [[maybe_unused]] ssize_t written = write(pty->master, &byte, 1); /* or lost, as on a wire */
}

/* A terminal starts with echo on, which would feed the toy its own output. */
static bool make_raw(const char *path)
{
    int terminal = open(path, O_RDWR | O_NOCTTY);
    struct termios settings;
    if (terminal < 0 || tcgetattr(terminal, &settings) != 0) {
        return false;
    }
    cfmakeraw(&settings);
    cfsetspeed(&settings, B115200);
    bool done = tcsetattr(terminal, TCSANOW, &settings) == 0;
    close(terminal);
    return done;
}

struct pty *pty_open(struct toy *toy, GError **error)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    if (master < 0 || grantpt(master) != 0 || unlockpt(master) != 0 || !make_raw(ptsname(master))) {
        set_error(error, "cannot make a pseudo-terminal: %s", g_strerror(errno));
        return nullptr;
    }
    struct pty *pty = g_new(struct pty, 1);
    *pty = (struct pty){toy, {pty, .received = pass_on}, master, g_strdup(ptsname(master))};
    toy_observe(toy, &pty->observer);
    return pty;
}

void pty_close(struct pty *pty)
{
    toy_unobserve(pty->toy, &pty->observer);
    close(pty->master);
    g_free(pty->path);
    g_free(pty);
}

const char *pty_path(const struct pty *pty)
{
    return pty->path;
}

void pty_take_input(struct pty *pty)
{
    uint8_t bytes[QUEUE_BYTES];
    ssize_t count = toy_unsent(pty->toy) < QUEUE_BYTES ? read(pty->master, bytes, sizeof bytes) : 0;
    if (count > 0) {
        toy_send_bytes(pty->toy, bytes, (size_t)count);
    }
}

bool pty_is_in_use(const struct pty *pty)
{
    struct pollfd master = {.fd = pty->master};
    return poll(&master, 1, 0) == 0; /* no hang-up */
}

speed_t pty_speed(const struct pty *pty)
{
    struct termios settings;
    return tcgetattr(pty->master, &settings) == 0 ? cfgetospeed(&settings) : B0;
}
