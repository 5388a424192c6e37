/* mazesim: decides between playing, solving and running a script, and sets up the session. */
#include "sim/mazesim/options.h"
#include "sim/mazesim/solve.h"
#include "sim/script.h"
#include "tools/error.h"
#include "tools/files.h"
#include "tools/image.h"
#include "tools/image_file.h"
#include "tools/pack.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define ROOMY_BOARD "mega"

constexpr int SERVE_EVERY_US = 5000;
constexpr int LONGEST_LAG_US = 100'000;

enum exit_status {
    EXIT_DONE,
    EXIT_NEGATIVE, /* no route, or a failed check */
    EXIT_BAD_INPUT
};

enum mode {
    MODE_VIEW,
    MODE_SOLVE,
    MODE_SCRIPT,
    MODE_SERVE /* a pty, and no terminal of our own */
};

static enum mode choose_mode(const struct options *options)
{
    if (options->solve || options->script != nullptr) {
        return options->solve ? MODE_SOLVE : MODE_SCRIPT;
    }
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) {
        return MODE_VIEW;
    }
    return options->pty ? MODE_SERVE : MODE_SOLVE;
}

/* In the reader's message, but not in the file's name with which it starts. */
static void turn_positions(const struct options *options, const char *path, GError *error)
{
    g_autofree char *name = files_printable(path);
    g_autofree char *message = error->message;
    bool is_named = g_str_has_prefix(message, name);
    g_autofree char *cause = solve_positions(options, message + (is_named ? strlen(name) : 0));
    error->message = g_strconcat(is_named ? name : "", cause, nullptr);
}

static GPtrArray *read_mazes(const struct options *options, GError **error)
{
    g_autoptr(GPtrArray) mazes = g_ptr_array_new_with_free_func((GDestroyNotify)maze_file_free);
    for (char **path = options->files; *path != nullptr; path++) {
        struct maze_file *file = reader_read_file(*path, &options->reader, error);
        if (file == nullptr) {
            turn_positions(options, *path, *error);
            return nullptr;
        }
        for (guint i = 0; i < file->notes->len; i++) {
            g_autofree char *note = solve_positions(options, file->notes->pdata[i]);
            fprintf(stderr, "%s: %s\n", file->path, note);
        }
        g_ptr_array_add(mazes, file);
    }
    return g_steal_pointer(&mazes);
}

/* An image from `mazetool image` is the board's own with other levels, so the same symbols fit. */
static char *borrow_symbols(const struct board *board, const GByteArray *image)
{
    g_autofree char *path = image_file_find(board, nullptr);
    g_autoptr(GByteArray) own = path != nullptr ? hex_read(path, nullptr) : nullptr;
    size_t code_bytes = own != nullptr ? image_code_bytes(own) : 0;
    bool same_code = code_bytes > 0 && image->len >= code_bytes &&
                     memcmp(image->data, own->data, code_bytes) == 0;
    return same_code ? symbols_beside(path) : nullptr;
}

static unsigned count_levels(const GByteArray *image)
{
    g_autoptr(GPtrArray) levels = image_levels(image, nullptr);
    return levels != nullptr ? levels->len : 0;
}

/* The roomy board, if none was named and the maze to be solved needs it. */
static const struct board *choose_board(const struct options *options, const struct board *board,
                                        const GPtrArray *mazes)
{
    if (!options->solve || options->board != nullptr || options->image != nullptr ||
        pack_fits(mazes->pdata[0], board, nullptr)) {
        return board;
    }
    printf("board %s, since the maze is too large for the %s\n", ROOMY_BOARD, board->name);
    return boards_find(ROOMY_BOARD, nullptr);
}

/* `*level` becomes that of the first file, or 0 if there is none. */
static struct session *open_session(const struct options *options, enum mode mode, unsigned *level,
                                    GError **error)
{
    const struct board *board =
        boards_find(options->board != nullptr ? options->board : BOARDS_DEFAULT, error);
    struct display_layout display = {};
    if (board == nullptr || !options_display(options, board, &display, error)) {
        return nullptr;
    }
    g_autoptr(GPtrArray) mazes = read_mazes(options, error);
    if (mazes == nullptr) {
        return nullptr;
    }
    board = choose_board(options, board, mazes);
    g_autofree char *path =
        options->image ? g_strdup(options->image) : image_file_find(board, error);
    g_autoptr(GByteArray) image = path != nullptr ? image_file_read(path, board, error) : nullptr;
    if (image == nullptr) {
        return nullptr;
    }
    *level = mazes->len > 0 ? count_levels(image) + 1 : 0;
    g_autofree char *elf = options->image != nullptr ? borrow_symbols(board, image) : nullptr;
    struct session_options session = {
        .toy = {.board = board->name,
                .image = path,
                .elf = elf,
                .levels = mazes,
                .display = display,
                .seed = options->seed},
        /* Solving starts a level, which would replace the player's saved game. */
        .eeprom = mode == MODE_SOLVE ? nullptr : options->eeprom,
        .vcd = options->vcd,
        .gif = options->gif,
        .display_chosen = g_hash_table_size(options->display) > 0,
        .no_setup = options->no_setup,
        .level = mode == MODE_SOLVE ? 0 : *level,
        .pty = options->pty,
        .gdb = options->gdb,
        .gdb_port = options->gdb_port,
        .wait_for_gdb = mode == MODE_SOLVE || mode == MODE_SCRIPT,
    };
    return session_open(&session, error);
}

static void serve(struct session *session)
{
    uint64_t cycles_per_ms = toy_cycles_in_ms(session_toy(session), 1);
    int64_t before = g_get_monotonic_time();
    while (!session_interrupted()) {
        g_usleep(SERVE_EVERY_US);
        int64_t now = g_get_monotonic_time();
        session_advance(session,
                        (uint64_t)MIN(now - before, LONGEST_LAG_US) * cycles_per_ms / 1000);
        before = now;
    }
}

static enum exit_status solve(struct session *session, const struct options *options,
                              unsigned level, GError **error)
{
    struct toy *toy = session_toy(session);
    bool has_route = false;
    g_autofree char *answer = nullptr;
    do {
        g_clear_error(error);
        g_free(answer);
        session_await_ready(session);
        answer = solve_level(toy, MAX(level, 1), options, &has_route, error);
    } while (session_must_start_over(session));
    if (toy_fault(toy) != nullptr) {
        g_clear_error(error);
        set_error(error, "hardware fault: %s", toy_fault(toy));
    }
    if (*error != nullptr) {
        return EXIT_BAD_INPUT;
    }
    fputs(answer, stdout);
    return has_route ? EXIT_DONE : EXIT_NEGATIVE;
}

static enum exit_status follow(struct session *session, const struct script *script, GError **error)
{
    bool passed = false;
    do {
        g_clear_error(error);
        session_await_ready(session); /* an image of the user's own need not have a console */
        passed = script_run(script, session_toy(session), error);
    } while (session_must_start_over(session));
    return passed ? EXIT_DONE : EXIT_NEGATIVE;
}

static enum exit_status run(const struct options *options, GError **error)
{
    enum mode mode = choose_mode(options);
    g_autoptr(Script) script = nullptr;
    if (mode == MODE_SCRIPT) {
        script = script_read_file(options->script, error);
    }
    unsigned level = 0;
    struct session *session =
        *error == nullptr ? open_session(options, mode, &level, error) : nullptr;
    if (session == nullptr) {
        return EXIT_BAD_INPUT;
    }
    if (mode != MODE_VIEW && *session_status(session) != '\0') {
        fprintf(stderr, "mazesim: %s\n", session_status(session));
    }
    enum exit_status status = EXIT_DONE;
    switch (mode) {
    case MODE_VIEW:
        status = view_run(session, error) ? EXIT_DONE : EXIT_BAD_INPUT;
        break;
    case MODE_SOLVE:
        status = solve(session, options, level, error);
        break;
    case MODE_SCRIPT:
        status = follow(session, script, error);
        break;
    case MODE_SERVE:
        serve(session);
        break;
    }
    if (session_interrupted()) {
        g_clear_error(error); /* whatever was cut short did not fail */
    }
    g_autoptr(GError) closing = nullptr;
    if (!session_close(session, &closing)) {
        fprintf(stderr, "mazesim: %s\n", closing->message);
        return EXIT_BAD_INPUT;
    }
    return status;
}

/* Each file gets a toy of its own, so that none depends on the others. Returns the worst status. */
static enum exit_status solve_each(const struct options *options)
{
    enum exit_status worst = EXIT_DONE;
    for (char **path = options->files; *path != nullptr && !session_interrupted(); path++) {
        g_autofree char *name = files_printable(*path);
        printf("%sfile %s\n", path != options->files ? "\n" : "", name);
        fflush(stdout); /* ahead of its notes and errors */

        struct options one = *options;
        one.files = (char *[]){*path, nullptr};
        g_autoptr(GError) error = nullptr;
        enum exit_status status = run(&one, &error);
        worst = MAX(worst, status);
        fflush(stdout);
        if (error != nullptr) {
            fprintf(stderr, "mazesim: %s\n", error->message);
        }
    }
    return worst;
}

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "");
    static struct options options;
    g_autoptr(GError) error = nullptr;
    enum exit_status status = EXIT_DONE;
    if (!options_parse(&options, argc, argv, &error)) {
        fprintf(stderr, "mazesim: %s\nTry `mazesim --help`.\n", error->message);
        return EXIT_BAD_INPUT;
    }
    if (options.version) {
        puts("mazesim " MAZETOY_VERSION);
    } else if (options.solve && options.files[1] != nullptr) {
        status = solve_each(&options);
    } else {
        status = run(&options, &error);
    }
    bool printed = fflush(stdout) == 0 && ferror(stdout) == 0;
    int cause = errno;
    session_pass_on_signal();
    if (error != nullptr) {
        fprintf(stderr, "%s%s\n", status == EXIT_NEGATIVE ? "" : "mazesim: ", error->message);
    } else if (!printed) {
        fprintf(stderr, "mazesim: cannot write the output: %s\n", g_strerror(cause));
        return EXIT_BAD_INPUT;
    }
    return (int)status;
}
