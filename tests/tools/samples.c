#include "tests/tools/samples.h"

#include <stdlib.h>
#include <string.h>

constexpr int LOOPS_EVERY = 10; /* seeds */

static struct tile carve_next(struct sample_maze *maze, GRand *dice, struct tile from)
{
    int first = roll(dice, NORTH, WEST);
    for (int turn = 0; turn < 4; turn++) {
        enum direction way = (enum direction)((first + turn) % 4);
        struct tile door = tile_step(from, way);
        struct tile cell = tile_step(door, way);
        if (cell.x < maze->width && cell.y < maze->height && maze->tiles[cell.y][cell.x] == '#') {
            maze->tiles[door.y][door.x] = maze->tiles[cell.y][cell.x] = '.';
            return cell;
        }
    }
    return from;
}

/* Grows a tree from the start's cell, by turns as long corridors and as short branches. */
static void carve(struct sample_maze *maze, GRand *dice, struct tile start, struct tile exit)
{
    struct tile open[SAMPLE_MAX_SIDE * SAMPLE_MAX_SIDE] = {start};
    struct tile parents[SAMPLE_MAX_SIDE][SAMPLE_MAX_SIDE] = {};
    int branching = one_in(dice, 2) ? 2 : 1000;
    maze->tiles[start.y][start.x] = '.';
    for (int count = 1; count > 0;) {
        int at = one_in(dice, branching) ? roll(dice, 0, count - 1) : count - 1;
        struct tile cell = carve_next(maze, dice, open[at]);
        if (tile_equal(cell, open[at])) {
            open[at] = open[--count];
        } else {
            parents[cell.y][cell.x] = open[at];
            open[count++] = cell;
        }
    }
    for (struct tile at = exit; !tile_equal(at, start); at = parents[at.y][at.x]) {
        struct tile parent = parents[at.y][at.x];
        maze->on_route[at.y][at.x] = maze->on_route[parent.y][parent.x] = true;
        maze->on_route[(at.y + parent.y) / 2][(at.x + parent.x) / 2] = true;
    }
}

static uint8_t any_cell(GRand *dice, int side)
{
    return (uint8_t)(2 * roll(dice, 0, side / 2 - 1) + 1);
}

static struct sample_maze make_maze(GRand *dice)
{
    int most = one_in(dice, 2) ? 6 : SAMPLE_MAX_SIDE / 2;
    struct sample_maze maze = {.width = 2 * roll(dice, 3, most) + 1,
                               .height = 2 * roll(dice, 3, most) + 1};
    for (int y = 0; y < maze.height; y++) {
        memset(maze.tiles[y], '#', (size_t)maze.width);
    }
    struct tile start = {1, 1};
    struct tile exit = {(uint8_t)(maze.width - 2), (uint8_t)(maze.height - 2)};
    int kind = roll(dice, 0, 3);
    enum direction way_in = kind == 0 ? NORTH : WEST;
    if (kind == 0 || kind == 2) {
        start.x = any_cell(dice, maze.width);
        exit.x = any_cell(dice, maze.width);
    }
    carve(&maze, dice, start, exit);
    if (kind < 2) {
        start = tile_step(start, way_in);
        exit = tile_step(exit, direction_reverse(way_in));
    }
    maze.needs_marks = kind == 2;
    maze.tiles[start.y][start.x] = 'S';
    maze.tiles[exit.y][exit.x] = 'E';
    maze.on_route[start.y][start.x] = maze.on_route[exit.y][exit.x] = true;
    return maze;
}

static bool keeps_a_wall(const struct sample_maze *maze, int x, int y)
{
    return x == 0 || y == 0 || x == maze->width - 1 || y == maze->height - 1 ||
           maze->tiles[y][x - 1] == '#' || maze->tiles[y][x + 1] == '#' ||
           maze->tiles[y - 1][x] == '#' || maze->tiles[y + 1][x] == '#';
}

/* Takes walls out, but leaves no post on its own: between thin walls, that is a mere speck. */
static void add_loops(struct sample_maze *maze, GRand *dice)
{
    for (int tries = roll(dice, 1, maze->width * maze->height / 8); tries > 0; tries--) {
        int x = roll(dice, 1, maze->width - 2);
        int y = roll(dice, 1, maze->height - 2);
        if ((x + y) % 2 == 1 && maze->tiles[y][x] == '#') {
            maze->tiles[y][x] = '.';
            if (!keeps_a_wall(maze, x - x % 2, y - y % 2) ||
                !keeps_a_wall(maze, x + x % 2, y + y % 2)) {
                maze->tiles[y][x] = '#';
            }
        }
    }
}

static char *plain_form(const struct sample_maze *maze)
{
    GString *text = g_string_new(nullptr);
    for (int y = 0; y < maze->height; y++) {
        g_string_append_printf(text, "%s\n", maze->tiles[y]);
    }
    return g_string_free(text, FALSE);
}

static void check_advice(const GString *bytes, const char *message)
{
    const char *advice = strstr(message, "; give");
    g_auto(GStrv) answers =
        g_strsplit(advice != nullptr && strstr(advice, "--") != nullptr ? strstr(advice, "--") : "",
                   " or ", 0);
    for (char **answer = answers; *answer != nullptr; answer++) {
        g_autofree char *outcome = read_outcome(bytes->str, bytes->len, *answer);
        if (!g_str_has_suffix(outcome, "\n")) {
            fail_msg("%s\nled to %s", message, outcome);
        }
    }
}

static void keep(int seed, const GString *bytes, const char *expected, const char *outcome)
{
    const char *folder = getenv("KEEP");
    if (folder != nullptr) {
        g_autofree char *path = g_strdup_printf("%s/%d", folder, seed);
        assert_true(g_file_set_contents(path, bytes->str, (gssize)bytes->len, nullptr));
        g_autofree char *plain = g_strconcat(path, ".txt", nullptr);
        assert_true(g_file_set_contents(plain, expected, -1, nullptr));
        print_message("seed %d: %s\n", seed, g_str_has_suffix(outcome, "\n") ? "misread" : outcome);
    }
}

enum verdict check_sample(sample_style *save, int seed)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)seed);
    struct sample_maze maze = make_maze(dice);
    if (seed % LOOPS_EVERY == LOOPS_EVERY - 1) {
        add_loops(&maze, dice);
    }
    g_autoptr(GString) bytes = save(&maze, dice);
    g_autofree char *expected = plain_form(&maze);
    g_autofree char *outcome = read_outcome(bytes->str, bytes->len, "");
    if (strcmp(outcome, expected) == 0) {
        return SAMPLE_READ;
    }
    keep(seed, bytes, expected, outcome);
    if (g_str_has_suffix(outcome, "\n")) {
        return SAMPLE_MISREAD;
    }
    check_advice(bytes, outcome);
    return SAMPLE_REFUSED;
}

static int setting(const char *name, int usual)
{
    const char *value = getenv(name);
    return value != nullptr ? (int)strtol(value, nullptr, 10) : usual;
}

void check_samples(sample_style *save, int count, int least_percent)
{
    count = setting("SAMPLES", count);
    int first = setting("FIRST_SEED", 1);
    int tally[SAMPLE_MISREAD + 1] = {};
    int last_misread = 0;
    for (int seed = first; seed < first + count; seed++) {
        enum verdict verdict = check_sample(save, seed);
        tally[verdict]++;
        last_misread = verdict == SAMPLE_MISREAD ? seed : last_misread;
    }
    print_message("of %d: %d read, %d refused, %d misread\n", count, tally[SAMPLE_READ],
                  tally[SAMPLE_REFUSED], tally[SAMPLE_MISREAD]);
    if (tally[SAMPLE_MISREAD] > 0) {
        fail_msg("seed %d is misread", last_misread);
    }
    assert_true(100 * tally[SAMPLE_READ] >= least_percent * count);
}
