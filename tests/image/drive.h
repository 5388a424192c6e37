/* Works the toy as its user would, for tests and benchmarks. Every call fails the test on a
 * hardware fault, or when the toy does not do as it is told. */
#ifndef TESTS_IMAGE_DRIVE_H
#define TESTS_IMAGE_DRIVE_H

#include "tests/sim/rig.h"
#include "tests/support/tours.h"
#include "tools/reader.h"

/* The promise is that a move is in EEPROM this long after it was made. */
constexpr int DRIVE_SAVED_MS = 5000;

/* Past the 60 s after which a toy that is left alone goes to sleep. */
constexpr int DRIVE_ASLEEP_MS = 61'000;

/* The largest of the built-in levels. */
#define DRIVE_CITADEL "level 20"

/* ---- Starting ---- */

/* Runs the tests on the Uno, with buttons and with a stick, and on the Mega. The board is their
 * state and a part of their names. */
int drive_on_every_board(const struct CMUnitTest *tests, size_t count);

/* Each `const struct board *` of a set in which every part meets every other; or only the
 * one that IMAGE names in the environment. */
const GList *drive_paired_images(void);

/* As drive_on_every_board, for those of that set that have a console. */
int drive_on_paired_images(const struct CMUnitTest *tests, size_t count);

struct toy *drive_boot(void *const *state);

/* The grid as a level to be added to an image. */
struct maze_file *drive_level_file(const struct grid *grid);

/* Boots a board with the maze added to its flash, and starts that level. */
struct toy *drive_boot_into(const char *board, const struct grid *grid);
struct toy *drive_boot_into_file(const char *board, struct maze_file *file);

/* Off, unless it is already, then on and to the end of the banner. */
void drive_power_cycle(struct toy *toy);

/* ---- What is in the flash ---- */

unsigned drive_level_count(const struct toy *toy);
unsigned drive_level_set(const struct toy *toy, unsigned number);
void drive_level_grid(const struct toy *toy, unsigned number, struct grid *grid);
void drive_level_with_keys(const struct toy *toy, unsigned number, struct keyed_grid *maze);

/* A way to win it in par, by the reference. It lasts until the next call. */
const char *drive_level_route(const struct toy *toy, unsigned number);

/* ---- The console. A reply lasts until the next command. ---- */

/* The reply, which must end in `ok`. */
[[gnu::format(printf, 2, 3)]]
const char *drive_ok(struct toy *toy, const char *format, ...);

/* The reply must be one line: `error: ` and a cause that holds `part`. */
void drive_refused(struct toy *toy, const char *command, const char *part);

/* `load`, the rows and an empty line, each with that ending. Free it with g_free. */
char *drive_paste_text(const struct grid *grid, const char *ending);

/* Sends that, which must be accepted. */
void drive_paste(struct toy *toy, const struct grid *grid, const char *ending);

/* Walks a route of N, E, S and W by typing w, d, s and a. */
void drive_type_moves(struct toy *toy, const char *route);

/* The number after `label`, which `text` must hold. */
int drive_number_after(const char *text, const char *label);

struct status {
    struct spot player;
    int steps;
    int level; /* 0 if the maze is not one */
    int keys;  /* that are missing */
    bool playing, won, hinted;
};

struct status drive_status(struct toy *toy);

/* `show` must print this maze, with P on one tile. A key counts as floor. */
void drive_assert_maze(struct toy *toy, const struct grid *grid, struct spot player);

/* Plugs that display in, and tells the toy about it. */
void drive_use_display(struct toy *toy, struct display_layout layout);

/* ---- Buttons ---- */

/* Taps the direction button of each N, E, S and W, and A or B for those letters. */
void drive_taps(struct toy *toy, const char *letters);
enum board_button drive_button(char letter);

/* Taps the way that each of the set-up's arrows points, as read from the display. */
void drive_follow_arrows(struct toy *toy, int count);

/* Holds A for long enough to pause. */
void drive_pause(struct toy *toy);

/* ---- Long runs ---- */

/* `full` under `make soak`, and `brief` under `make test`. */
int drive_soak_count(int brief, int full);

/* SEED from the environment, or 1. */
uint32_t drive_seed(void);

#endif
