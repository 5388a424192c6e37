/* Checks a maze against the numbers around it. Places there are never taken as the ends, because
 * files differ on whether the row or the column comes first, and on counting from 0 or from 1. */
#include "tools/forms/legend.h"

#include <stdlib.h>

#define NUMBER "(\\d{1,4})(?!\\d)"
#define APART  "[ \\t,;x]{1,8}"

#define MORE_NUMBERS "(?:" APART NUMBER APART NUMBER ")?"

/* A line of one to three pairs of numbers. */
#define NUMBER_LINE                                                                                \
    "^[ \\t(]{0,8}" NUMBER APART NUMBER MORE_NUMBERS MORE_NUMBERS "[ \\t,;)]{0,200}$"

/* start = (1, 2), "goal": [3, 4], exit_x = 5, exit_y = 6 or sx = 7, sy = 8. */
#define START_NAME "start|entr|source|(?:s_?[xyrc]|[xy]_?s)(?=\\W{0,3}[=:])"
#define EXIT_NAME  "exit|end|goal|finish|target|dest|(?:[eg]_?[xyrc]|[xy]_?e)(?=\\W{0,3}[=:])"
#define NAMED_PLACE                                                                                \
    "(?<![a-z])(?:(" START_NAME ")|" EXIT_NAME ")[^\\d;]{0,40}" NUMBER "\\D{1,40}" NUMBER

struct pair {
    int a, b;
};

static struct pair fetch_pair(const GMatchInfo *match, int group)
{
    g_autofree char *a = g_match_info_fetch(match, group);
    g_autofree char *b = g_match_info_fetch(match, group + 1);
    return (struct pair){(int)strtol(a, nullptr, 10), (int)strtol(b, nullptr, 10)};
}

static bool pair_is(struct pair pair, int a, int b)
{
    return (pair.a == a && pair.b == b) || (pair.a == b && pair.b == a);
}

/* The first numbers of a file may also count the tiles inside the outer wall, or cells. */
static bool is_size(const struct grid *grid, struct pair pair, bool first)
{
    return pair_is(pair, grid->width, grid->height) ||
           (first && (pair_is(pair, grid->width - 2, grid->height - 2) ||
                      pair_is(pair, grid->width / 2, grid->height / 2)));
}

/* The places that the text gives for the start and the exit. */
struct places {
    bool has[2];
    struct pair of[2];
    bool disagree;
    struct pair odd_one;
};

static void add_place(struct places *places, const struct grid *grid, struct pair pair,
                      bool is_start)
{
    const struct maze *maze = &grid->file->maze;
    struct tile end = is_start ? maze->start : maze->exits[0];
    if (!places->disagree && !((is_start || maze->exit_count > 0) && pair_is(pair, end.x, end.y))) {
        places->disagree = true;
        places->odd_one = pair;
    }
    places->of[!is_start] = places->has[!is_start] ? places->of[!is_start] : pair;
    places->has[!is_start] = true;
}

/* Offers each way to read the places: column or row first, and from 0 or from 1. */
static bool ask_about_places(const struct grid *grid, const struct places *places)
{
    const struct maze *maze = &grid->file->maze;
    for (int way = 0; way < 4; way++) {
        struct tile ends[] = {maze->start, maze->exits[0]};
        bool on_floor = true;
        for (int end = 0; end < 2; end++) {
            int x = (way % 2 == 0 ? places->of[end].a : places->of[end].b) - way / 2;
            int y = (way % 2 == 0 ? places->of[end].b : places->of[end].a) - way / 2;
            ends[end] = places->has[end]
                            ? (struct tile){(uint8_t)MIN(x, UINT8_MAX), (uint8_t)MIN(y, UINT8_MAX)}
                            : ends[end];
            on_floor = on_floor && maze_is_floor(maze, ends[end]);
        }
        if (on_floor) {
            grid_offer_ends(grid, ends[0], ends[1]);
        }
    }
    if (grid->problem->answers->len == 0) {
        grid_offer_ends(grid, maze->start, maze->exits[0]);
    }
    return grid_fail(
        grid, 0, "the ends are not marked, but the numbers %d and %d beside the maze may be one",
        places->odd_one.a, places->odd_one.b);
}

static GMatchInfo *search(const struct grid *grid, const char *pattern)
{
    g_autoptr(GRegex) regex =
        g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_CASELESS | G_REGEX_RAW, 0, nullptr);
    GMatchInfo *match = nullptr;
    g_regex_match_full(regex, grid->surroundings->str, (gssize)grid->surroundings->len, 0, 0,
                       &match, nullptr);
    return match;
}

bool surroundings_agree(const struct grid *grid, bool chosen)
{
    if (grid->surroundings->len == 0) {
        return true;
    }
    struct places places = {};
    g_autoptr(GMatchInfo) line = search(grid, NUMBER_LINE);
    for (bool first = true; g_match_info_matches(line); g_match_info_next(line, nullptr)) {
        for (int group = 1; group < g_match_info_get_match_count(line); group += 2) {
            struct pair pair = fetch_pair(line, group);
            int other = pair.a == grid->width ? pair.b : pair.b == grid->width ? pair.a : 0;
            if (first && other > grid->height) {
                return grid_fail(grid, grid->lines[grid->height - 1],
                                 "the maze ends after %d rows, but its header says %d",
                                 grid->height, other);
            }
            if (chosen && !is_size(grid, pair, first)) {
                add_place(&places, grid, pair, !places.has[0]);
            }
            first = false;
        }
    }
    g_autoptr(GMatchInfo) place = search(grid, NAMED_PLACE);
    for (; chosen && g_match_info_matches(place); g_match_info_next(place, nullptr)) {
        g_autofree char *start_name = g_match_info_fetch(place, 1);
        add_place(&places, grid, fetch_pair(place, 2), *start_name != '\0');
    }
    return !places.disagree || ask_about_places(grid, &places);
}
