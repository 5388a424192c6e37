#include "tests/image/inspection.h"

#include "tests/support/reference.h"

#include <string.h>

/* As in docs/storage.md. */
constexpr int VERSION_OFFSET = 2;
constexpr int FORMAT_VERSION = 1;

/* Longer than a score takes to write, and than the pause that ends garbled input. */
constexpr int SETTLE_MS = 400;

constexpr int SLOWEST_ROLL_MS = 600; /* for a tile */
constexpr int LONGEST_TALK_MS = 120'000;
constexpr int LONGEST_SEARCH_MS = 60'000;
#define CANCEL "\x03"
constexpr int MOST_STEPS = 65'535;

static uint64_t cycles_asleep(const struct toy *toy)
{
    return chip_cycles(toy_chip(toy)).total - chip_cycles(toy_chip(toy)).awake;
}

/* The search for a scatter maze with a route is silent too, but never sleeps. */
static void await_silence(struct toy *toy)
{
    int waited = 0;
    uint64_t asleep = 0;
    do {
        g_string_truncate(toy_output(toy), 0);
        asleep = cycles_asleep(toy);
        toy_run_ms(toy, SETTLE_MS);
        assert_true((waited += SETTLE_MS) < LONGEST_TALK_MS);
    } while (toy_output(toy)->len > 0 || toy_unsent(toy) > 0 ||
             (cycles_asleep(toy) == asleep && waited < LONGEST_SEARCH_MS));
}

static void reach_the_prompt(struct toy *toy)
{
    /* The first may only wake the chip. */
    for (int time = 0; time < 2; time++) {
        toy_send(toy, CANCEL);
        await_silence(toy);
    }
}

/* A toy that starts while it is tipped takes that for level, so its marble rolls on the table. */
static struct status await_rest(struct toy *toy)
{
    struct status status = drive_status(toy);
    for (int steps = -1; steps != status.steps; status = drive_status(toy)) {
        steps = status.steps;
        toy_run_ms(toy, SLOWEST_ROLL_MS);
    }
    return status;
}

/* From the grid of `solve`, since `show` hides the tile under the player. */
static void read_open_maze(struct toy *toy, struct grid *grid)
{
    g_auto(GStrv) lines = g_strsplit(drive_ok(toy, "shortest"), "\n", 0);
    g_auto(GStrv) words = g_strsplit_set(strstr(lines[0], "start"), " ,", 0);
    grid_fill(grid, drive_number_after(lines[0], "maze "), drive_number_after(lines[0], "x"),
              GRID_WALL);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            grid->tiles[y][x] = lines[1 + y][2 * x] == '1' ? GRID_WALL : GRID_FLOOR;
        }
    }
    for (char **word = words + 1; *word != nullptr; word += 2) {
        word += g_str_equal(*word, "exit");
        if (g_str_equal(*word, "bottom")) {
            grid_exit_bottom(grid);
            break;
        }
        struct spot spot = {drive_number_after(word[0], ""), drive_number_after(word[1], "")};
        if (word == words + 1) {
            grid->start = spot;
        } else {
            grid->tiles[spot.y][spot.x] = GRID_EXIT;
        }
    }
}

static int distance_from_start(const struct grid *maze, struct spot spot)
{
    static struct grid reversed;
    reversed = *maze;
    for (int y = 0; y < maze->height; y++) {
        for (int x = 0; x < maze->width; x++) {
            reversed.tiles[y][x] = maze->tiles[y][x] == GRID_WALL ? GRID_WALL : GRID_FLOOR;
        }
    }
    reversed.exit_bottom = false;
    reversed.tiles[spot.y][spot.x] = GRID_EXIT;
    return reference_shortest(&reversed);
}

/* A step through a wall would get somewhere in too few steps, and a lost or a double one would make
 * their number odd where it must be even. */
static void check_place(struct toy *toy, struct status status, const struct grid *maze)
{
    static struct grid level;
    assert_true(grid_is_floor(maze, status.player));
    assert_int_equal(status.won, status.keys == 0 && grid_is_exit(maze, status.player));
    int distance = distance_from_start(maze, status.player);
    assert_in_range(distance, 0, status.steps);
    assert_true((status.steps - distance) % 2 == 0 || status.steps == MOST_STEPS);
    if (status.level != 0) {
        drive_level_grid(toy, (unsigned)status.level, &level);
        drive_assert_maze(toy, &level, status.player);
    }
}

static int rating(int steps, bool hinted)
{
    return (hinted ? 1 : 2) * (MOST_STEPS + 1) - steps;
}

/* Random presses now and then confirm Settings, Erase. Only that blanks a slot's version. */
static void forget_erased_scores(struct toy *toy, struct findings *findings)
{
    const uint8_t *eeprom = chip_eeprom(toy_chip(toy));
    for (int slot = 0; slot < (int)SCORE_SLOTS; slot++) {
        uint8_t version =
            eeprom[SCORES_ADDRESS + (size_t)slot * STORE_BYTES(SCORE_BYTES) + VERSION_OFFSET];
        if (findings->versions[slot] == FORMAT_VERSION && version == UINT8_MAX) {
            memset(findings->ratings, 0, sizeof findings->ratings);
        }
        findings->versions[slot] = version;
    }
}

static void check_scores(struct toy *toy, int *ratings)
{
    int found[LEVEL_MAX_COUNT + 1] = {};
    g_auto(GStrv) lines = g_strsplit(drive_ok(toy, "scores"), "\n", 0);
    for (char **line = lines; g_ascii_isdigit(**line); line++) {
        found[drive_number_after(*line, "")] =
            rating(drive_number_after(*line, " best="), strstr(*line, " hinted=yes") != nullptr);
    }
    for (int level = 1; level <= LEVEL_MAX_COUNT; level++) {
        if (found[level] < ratings[level]) {
            fail_msg("the best score of level %d is lost:\n%s", level, toy_output(toy)->str);
        }
        ratings[level] = found[level];
    }
}

void inspect(struct toy *toy, struct findings *findings)
{
    await_silence(toy);
    toy_run_ms(toy, SETTLE_MS);
    rig_check(toy);
    g_autoptr(ToySnapshot) before = toy_save(toy);

    forget_erased_scores(toy, findings);
    reach_the_prompt(toy);
    struct status status = findings->status = await_rest(toy);
    read_open_maze(toy, &findings->maze);
    check_place(toy, status, &findings->maze);
    if (status.won && status.level != 0) {
        int *best = &findings->ratings[status.level];
        *best = MAX(*best, rating(status.steps, status.hinted));
    }
    toy_restore(toy, before);

    drive_power_cycle(toy);
    check_scores(toy, findings->ratings);
    toy_restore(toy, before);
}
