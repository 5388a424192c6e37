#include "tests/view/terminal.h"

#include <poll.h>
#include <pty.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vterm.h>

constexpr int64_t PATIENCE_US = 15 * G_USEC_PER_SEC;
constexpr int LOOK_MS = 10;

static struct {
    pid_t pid; /* 0 once it has ended */
    int master;
    VTerm *vterm;
    bool cursor_hidden, on_second_screen;
} terminal;

static int note_property(VTermProp property, VTermValue *value, [[maybe_unused]] void *data)
{
    if (property == VTERM_PROP_CURSORVISIBLE) {
        terminal.cursor_hidden = !value->boolean;
    } else if (property == VTERM_PROP_ALTSCREEN) {
        terminal.on_second_screen = value->boolean;
    }
    return 1;
}

void terminal_start(const char *command)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    struct winsize size = {.ws_row = 24, .ws_col = 80};
    terminal.vterm = vterm_new(size.ws_row, size.ws_col);
    vterm_set_utf8(terminal.vterm, 1);
    VTermScreen *screen = vterm_obtain_screen(terminal.vterm);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_set_callbacks(screen, &callbacks, nullptr);
    vterm_screen_reset(screen, 1);

    g_autofree char *line = g_strconcat("exec env -u LINES -u COLUMNS -u NO_COLOR -u MAKEFLAGS "
                                        "TERM=xterm-256color LC_ALL=C.UTF-8 ",
                                        command, nullptr);
    terminal.pid = forkpty(&terminal.master, nullptr, nullptr, &size);
    if (terminal.pid == 0) {
        execl("/bin/sh", "sh", "-c", line, nullptr);
        _exit(EXIT_FAILURE);
    }
    assert_true(terminal.pid > 0);
}

int terminal_teardown(void **)
{
    close(terminal.master);
    if (terminal.pid > 0) {
        kill(terminal.pid, SIGTERM);
        waitpid(terminal.pid, nullptr, 0);
    }
    vterm_free(terminal.vterm);
    memset(&terminal, 0, sizeof terminal);
    return 0;
}

void terminal_type(const char *keys)
{
    assert_int_equal(write(terminal.master, keys, strlen(keys)), strlen(keys));
}

void terminal_resize(int columns, int rows)
{
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    vterm_set_size(terminal.vterm, rows, columns);
    assert_int_equal(ioctl(terminal.master, TIOCSWINSZ, &size), 0);
}

/* Returns whether anything came. */
static bool take_output(void)
{
    char bytes[65536];
    struct pollfd output = {.fd = terminal.master, .events = POLLIN};
    ssize_t count = poll(&output, 1, LOOK_MS) > 0 ? read(terminal.master, bytes, sizeof bytes) : 0;
    if (count > 0) {
        vterm_input_write(terminal.vterm, bytes, (size_t)count);
    } else if (count < 0) {
        g_usleep(LOOK_MS * 1000UL); /* the other side has closed */
    }
    return count > 0;
}

static GArray *read_cells(int *columns)
{
    int rows = 0;
    vterm_get_size(terminal.vterm, &rows, columns);
    GArray *cells = g_array_new(FALSE, TRUE, sizeof(VTermScreenCell));
    g_array_set_size(cells, (guint)(rows * *columns));
    for (int i = 0; i < rows * *columns; i++) {
        vterm_screen_get_cell(vterm_obtain_screen(terminal.vterm),
                              (VTermPos){i / *columns, i % *columns},
                              &g_array_index(cells, VTermScreenCell, i));
    }
    return cells;
}

static char *read_screen(void)
{
    int columns = 0;
    g_autoptr(GArray) cells = read_cells(&columns);
    GString *text = g_string_new(nullptr);
    for (guint i = 0; i < cells->len; i++) {
        gunichar character = g_array_index(cells, VTermScreenCell, i).chars[0];
        g_string_append_unichar(text, character != 0 ? character : ' ');
        if ((i + 1) % (guint)columns == 0) {
            g_string_append_c(text, '\n');
        }
    }
    return g_string_free(text, FALSE);
}

static char *await_screen(const char *pattern, bool wanted)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, nullptr);
    assert_non_null(regex);
    int64_t deadline = g_get_monotonic_time() + PATIENCE_US;
    for (;;) {
        /* Only in a lull, so that no screen is read half drawn. */
        bool is_late = g_get_monotonic_time() > deadline;
        if (take_output() && !is_late) {
            continue;
        }
        g_autofree char *screen = read_screen();
        g_autoptr(GMatchInfo) match = nullptr;
        if ((g_regex_match(regex, screen, 0, &match) != FALSE) == wanted) {
            return wanted ? g_match_info_fetch(match, 1) : nullptr;
        }
        if (is_late) {
            fprintf(stderr, "%s", screen);
            fail_msg("expected %s/%s/ on that screen", wanted ? "" : "no ", pattern);
        }
    }
}

void terminal_expect(const char *pattern)
{
    g_free(await_screen(pattern, true));
}

void terminal_expect_no(const char *pattern)
{
    g_free(await_screen(pattern, false));
}

char *terminal_capture(const char *pattern)
{
    return await_screen(pattern, true);
}

int terminal_await_exit(void)
{
    int status = 0;
    int64_t deadline = g_get_monotonic_time() + PATIENCE_US;
    while (waitpid(terminal.pid, &status, WNOHANG) == 0) {
        take_output();
        assert_true(g_get_monotonic_time() < deadline);
    }
    terminal.pid = 0;
    while (take_output()) {
    }
    return status;
}

bool terminal_is_restored(void)
{
    struct termios modes;
    assert_int_equal(tcgetattr(terminal.master, &modes), 0);
    return (modes.c_lflag & ECHO) != 0 && (modes.c_lflag & ICANON) != 0 &&
           !terminal.cursor_hidden && !terminal.on_second_screen;
}

bool terminal_shows_colour(void)
{
    int columns = 0;
    g_autoptr(GArray) cells = read_cells(&columns);
    for (guint i = 0; i < cells->len; i++) {
        const VTermScreenCell *cell = &g_array_index(cells, VTermScreenCell, i);
        if (!VTERM_COLOR_IS_DEFAULT_FG(&cell->fg) || !VTERM_COLOR_IS_DEFAULT_BG(&cell->bg)) {
            return true;
        }
    }
    return false;
}
