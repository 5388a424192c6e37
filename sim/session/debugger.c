#include "sim/session/debugger.h"

#include "sim/session/monitor.h"
#include "tools/error.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_gdb.h>
#include <stdio.h>
#include <sys/select.h>
#include <unistd.h>

constexpr int POLL_EVERY_MS = 1;        /* of the toy's time, while it runs */
constexpr int NEXT_REQUEST_US = 2000;   /* gdb asks in bursts */
constexpr int CANCEL_CHECK_US = 50'000; /* while it is held */
constexpr int WITHOUT_NETWORK = -1;

struct debugger {
    struct toy *toy;
    avr_t *avr; /* its `state` is how the stub stops, steps and continues the chip */
    const volatile sig_atomic_t *wait_until;
    uint16_t port;
    int bind_error;
    bool skip_network, stepping, fault_reported;
    uint64_t resumed_at, polled_at;
    void (*on_reset)(void *data);
    void *on_reset_data;
};

/* Set during calls to the stub, for the functions that stand in for the C library's. */
static struct debugger *in_stub;

int bind_to_loopback(int listener, const struct sockaddr *address, socklen_t size) __asm__("bind");
int select_or_skip(int count, fd_set *readable, fd_set *writable, fd_set *failed,
                   struct timeval *timeout) __asm__("select");
ssize_t receive_but_monitor(int connection, void *bytes, size_t size, int flags) __asm__("recv");

/* The stub asks for every interface, and has no option to say otherwise. */
int bind_to_loopback(int listener, const struct sockaddr *address, socklen_t size)
{
    int (*real_bind)(int, const struct sockaddr *, socklen_t) = nullptr;
    *(void **)&real_bind = dlsym(RTLD_NEXT, "bind");
    if (in_stub == nullptr) {
        return real_bind(listener, address, size);
    }
    struct sockaddr_in loopback = {.sin_family = AF_INET,
                                   .sin_port = htons(in_stub->port),
                                   .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    size = sizeof loopback;
    if (real_bind(listener, (struct sockaddr *)&loopback, size) != 0 ||
        getsockname(listener, (struct sockaddr *)&loopback, &size) != 0) {
        in_stub->bind_error = errno;
        return -1;
    }
    in_stub->bind_error = 0;
    in_stub->port = ntohs(loopback.sin_port);
    return 0;
}

/* The stub makes this system call with each look at its breakpoints, which is slow, and it takes an
 * interrupted call for a ready socket, on which it then hangs. */
int select_or_skip(int count, fd_set *readable, fd_set *writable, fd_set *failed,
                   struct timeval *timeout)
{
    if (in_stub != nullptr && in_stub->skip_network) {
        return 0;
    }
    int (*real_select)(int, fd_set *, fd_set *, fd_set *, struct timeval *) = nullptr;
    *(void **)&real_select = dlsym(RTLD_NEXT, "select");
    int ready = real_select(count, readable, writable, failed, timeout);
    return in_stub != nullptr ? MAX(ready, 0) : ready;
}

static void reset(struct debugger *debugger)
{
    toy_reset(debugger->toy, CHIP_RESET_EXTERNAL);
    if (debugger->on_reset != nullptr) {
        debugger->on_reset(debugger->on_reset_data);
    }
}

/* The stub knows no `monitor` commands, so they are answered here. It gets a bare acknowledgement
 * in their place. */
ssize_t receive_but_monitor(int connection, void *bytes, size_t size, int flags)
{
    ssize_t count = recvfrom(connection, bytes, size, flags, nullptr, nullptr);
    enum monitor_command command = in_stub != nullptr && count > 0
                                       ? monitor_answer(connection, bytes, (size_t)count)
                                       : MONITOR_NONE;
    if (command == MONITOR_NONE) {
        return count;
    }
    if (command == MONITOR_RESET) {
        reset(in_stub);
    }
    *(char *)bytes = '+';
    return 1;
}

void debugger_on_reset(struct debugger *debugger, void (*act)(void *data), void *data)
{
    debugger->on_reset = act;
    debugger->on_reset_data = data;
}

/* The stub's chatter would land in the terminal view or in a solver's answer. */
static int mute(FILE *stream)
{
    fflush(stream);
    int nowhere = open("/dev/null", O_WRONLY);
    if (nowhere < 0) {
        return -1;
    }
    int saved = dup(fileno(stream));
    if (saved >= 0) {
        dup2(nowhere, fileno(stream));
    }
    close(nowhere);
    return saved;
}

static void unmute(FILE *stream, int saved)
{
    if (saved < 0) {
        return;
    }
    fflush(stream);
    dup2(saved, fileno(stream));
    close(saved);
}

bool debugger_holds_chip(const struct debugger *debugger)
{
    return debugger->avr->state == cpu_Stopped || debugger->avr->state == cpu_StepDone;
}

/* Reports a breakpoint or a finished step, then waits for a request. False if none came. */
static bool call_stub(struct debugger *debugger, int wait_us)
{
    bool was_held = debugger_holds_chip(debugger);
    debugger->skip_network = wait_us == WITHOUT_NETWORK;
    int saved = debugger->skip_network ? -1 : mute(stdout);
    in_stub = debugger;
    bool served = avr_gdb_processor(debugger->avr, MAX(wait_us, 0)) != 0;
    in_stub = nullptr;
    unmute(stdout, saved);
    if (was_held && !debugger_holds_chip(debugger)) {
        debugger->resumed_at = toy_now(debugger->toy);
        debugger->stepping = debugger->avr->state == cpu_Step;
    }
    return served;
}

void debugger_serve(struct debugger *debugger)
{
    if (!debugger_holds_chip(debugger)) {
        debugger->avr->state = cpu_Sleeping; /* breakpoints are for the brake to find */
    }
    bool served = call_stub(debugger, 0);
    while (served && debugger_holds_chip(debugger)) {
        served = call_stub(debugger, NEXT_REQUEST_US);
    }
}

static void look_for_a_stop(struct debugger *debugger)
{
    uint64_t now = toy_now(debugger->toy);
    if (chip_mode(toy_chip(debugger->toy)) != CHIP_RUNNING) {
        debugger->avr->state = cpu_Sleeping;
    } else {
        debugger->avr->state = debugger->stepping ? cpu_StepDone : cpu_Running;
    }
    bool poll = now - debugger->polled_at >= toy_cycles_in_ms(debugger->toy, POLL_EVERY_MS);
    debugger->polled_at = poll ? now : debugger->polled_at;
    call_stub(debugger, poll ? 0 : WITHOUT_NETWORK);
}

static bool brake(struct toy *toy, void *data)
{
    struct debugger *debugger = data;
    if (toy_fault(toy) != nullptr && !debugger->fault_reported) {
        debugger->fault_reported = true;
        debugger->avr->state = cpu_StepDone;
    }
    if (!debugger_holds_chip(debugger) && toy_now(toy) != debugger->resumed_at) {
        look_for_a_stop(debugger);
    }
    while (debugger_holds_chip(debugger) && debugger->wait_until != nullptr &&
           *debugger->wait_until == 0) {
        call_stub(debugger, CANCEL_CHECK_US);
    }
    return debugger_holds_chip(debugger);
}

struct debugger *debugger_open(struct toy *toy, uint16_t port,
                               const volatile sig_atomic_t *wait_until, GError **error)
{
    struct debugger *debugger = g_new(struct debugger, 1);
    /* The error stands unless the stub's bind comes through this file. */
    *debugger =
        (struct debugger){toy, chip_core(toy_chip(toy)), wait_until, port, .bind_error = ENOTSUP};
    int saved_output = mute(stdout);
    int saved_errors = mute(stderr);
    in_stub = debugger;
    bool listening = avr_gdb_init(debugger->avr) == 0;
    in_stub = nullptr;
    unmute(stderr, saved_errors);
    unmute(stdout, saved_output);
    if (!listening || debugger->bind_error != 0) {
        set_error(error, "cannot listen on 127.0.0.1:%u: %s; --gdb=PORT chooses another port", port,
                  g_strerror(debugger->bind_error));
        debugger_close(debugger);
        return nullptr;
    }
    debugger->avr->state = cpu_Stopped;
    toy_set_brake(toy, brake, debugger);
    return debugger;
}

void debugger_close(struct debugger *debugger)
{
    toy_set_brake(debugger->toy, nullptr, nullptr);
    if (debugger->avr->gdb != nullptr) {
        avr_deinit_gdb(debugger->avr);
        debugger->avr->gdb = nullptr;
    }
    g_free(debugger);
}

uint16_t debugger_port(const struct debugger *debugger)
{
    return debugger->port;
}
