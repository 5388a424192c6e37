#include "sim/solving.h"

#include "tools/error.h"

#include <string.h>

constexpr int SOLVER_TIMEOUT_MS = 5000;

bool solving_is_ok(const char *reply, GError **error)
{
    if (reply == nullptr) {
        return fail(error, "the image does not answer on its console");
    }
    const char *refusal = strstr(reply, "error: ");
    if (refusal != nullptr) {
        g_autofree char *cause = g_strchomp(g_strdup(refusal + strlen("error: ")));
        return fail(error, "the toy says: %s", cause);
    }
    return true;
}

void solving_distances(const struct maze *maze, uint16_t distances[][READER_MAX_SIDE])
{
    struct flood flood;
    g_autofree void *memory = g_malloc0(FLOOD_BYTES((size_t)maze->width, (size_t)maze->height));
    distances_start(&flood, maze, memory);
    for (struct tile tile = {0, 0}; tile.y < maze->height; tile.y++) {
        for (tile.x = 0; tile.x < maze->width; tile.x++) {
            distances[tile.y][tile.x] = maze_is_floor(maze, tile)
                                            ? distances_of(&flood, tile, DISTANCE_NONE)
                                            : DISTANCE_NONE;
        }
    }
}

static int number_in(const GMatchInfo *match, int group)
{
    g_autofree char *digits = g_match_info_fetch(match, group);
    return digits != nullptr && *digits != '\0' ? (int)g_ascii_strtoll(digits, nullptr, 10) : -1;
}

/* The chip floods from the exits, so its waves are not the ones from the start that are counted. */
static unsigned count_in_waves(struct maze maze, const char *grid, int length)
{
    uint8_t floor[MAZE_BYTES(READER_MAX_SIDE, READER_MAX_SIDE)] = {};
    for (struct tile tile = {0, 0}; tile.y < maze.height; tile.y++) {
        for (tile.x = 0; tile.x < maze.width; tile.x++, grid += 2) {
            if (*grid != '1') {
                maze_set_floor(floor, MAZE_STRIDE(maze.width), tile);
            }
        }
    }
    maze.floor = floor;
    uint16_t distances[READER_MAX_SIDE][READER_MAX_SIDE] = {};
    solving_distances(&maze, distances);
    int farthest = length != SOLVING_NO_ROUTE ? length : DISTANCE_NONE - 1;
    unsigned count = 0;
    for (int index = 0; index < maze.width * maze.height; index++) {
        count += distances[index / maze.width][index % maze.width] <= farthest;
    }
    return count;
}

static unsigned count_pushed(const char *grid)
{
    unsigned count = 0;
    for (; *grid != '\0'; grid++) {
        count += *grid == '2' || *grid == '3';
    }
    return count;
}

static bool read_reply(const char *reply, bool is_shortest, struct solving *result, GError **error)
{
    g_autoptr(GRegex) regex =
        g_regex_new("^maze (\\d{1,3})x(\\d{1,3}) start (\\d\\d?),(\\d\\d?).*\\n([0-3 \\n]+)^(?:no "
                    "route|route (\\d{1,5}))",
                    G_REGEX_RAW | G_REGEX_MULTILINE, 0, nullptr);
    g_autoptr(GMatchInfo) match = nullptr;
    bool matches = g_regex_match(regex, reply, 0, &match);
    g_autofree char *grid = matches ? g_match_info_fetch(match, 5) : nullptr;
    int width = matches ? number_in(match, 1) : 0;
    int height = matches ? number_in(match, 2) : 0;
    if (!matches || width > READER_MAX_SIDE || height > READER_MAX_SIDE ||
        strlen(grid) != (size_t)width * (size_t)height * 2 || number_in(match, 3) >= width ||
        number_in(match, 4) >= height) {
        return fail(error, "the image's answer is not a solved maze");
    }
    struct maze maze = {.width = (uint8_t)width,
                        .height = (uint8_t)height,
                        .start = {(uint8_t)number_in(match, 3), (uint8_t)number_in(match, 4)}};
    result->length = MAX(number_in(match, 6), SOLVING_NO_ROUTE);
    result->visited = is_shortest ? count_in_waves(maze, grid, result->length) : count_pushed(grid);
    return true;
}

const char *solving_run(struct toy *toy, const char *command, struct solving *result,
                        GError **error)
{
    const bool is_shortest = g_str_equal(command, "shortest");
    const struct symbol *solver = toy_symbol(toy, is_shortest ? "flood_solve" : "dfs_solve");
    g_string_truncate(toy_output(toy), 0);
    toy_send(toy, command);
    toy_send(toy, "\n");
    if (solver == nullptr || !toy_time_call(toy, solver, SOLVER_TIMEOUT_MS, &result->cycles)) {
        result->cycles = 0;
    }
    const char *reply = toy_await_reply(toy);
    return solving_is_ok(reply, error) && read_reply(reply, is_shortest, result, error) ? reply
                                                                                        : nullptr;
}
