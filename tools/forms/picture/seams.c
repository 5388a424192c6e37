#include "tools/forms/picture/seams.h"

#include "tools/forms/picture/weight.h"

#include <math.h>

constexpr int MAX_LINE_RATIO = 3; /* of the boldest line of a grid to the faintest */
constexpr int MIN_BARE_PIECES = 2;

static bool is_plain(const struct sample *sample, bool is_wall)
{
    return sample->is_wall == is_wall && !sample->is_coloured && !sample->has_label;
}

/* What lies between a tile and the one before it, over and above their own colour. */
static float weigh_seam(const struct tiles *tiles, int axis, int at, int across)
{
    int from = tiles->strips[axis][at - 1].core_to;
    int to = tiles->strips[axis][at].core_from;
    const struct strip *beside = &tiles->strips[!axis][across];
    float sides = weight_of(tiles->view, axis, from - 1, from, beside).wall +
                  weight_of(tiles->view, axis, to, to + 1, beside).wall;
    struct weight seam = weight_of(tiles->view, axis, from, to, beside);
    return fabsf(seam.wall - sides / 2 * (float)(to - from)) + seam.paint;
}

/* The pieces of line between tiles of one kind. */
struct seams {
    int count;
    int left_out; /* on lines that are bare all along, as a chart leaves those at its ticks */
    float boldest, faintest;
    struct sample *beside_boldest;
};

static const struct seams no_seams = {.faintest = G_MAXFLOAT};

static struct seams join(struct seams a, struct seams b)
{
    return (struct seams){a.count + b.count, a.left_out + b.left_out, MAX(a.boldest, b.boldest),
                          MIN(a.faintest, b.faintest),
                          b.boldest > a.boldest ? b.beside_boldest : a.beside_boldest};
}

static struct seams weigh_line(const struct tiles *tiles, int axis, int at, bool in_walls)
{
    struct seams line = no_seams;
    for (int across = 0; across < tiles->size[!axis]; across++) {
        struct sample *sample = tiles_at(tiles, axis, at, across);
        if (is_plain(sample, in_walls) &&
            is_plain(tiles_at(tiles, axis, at - 1, across), in_walls)) {
            float weight = weigh_seam(tiles, axis, at, across);
            line = join(line, (struct seams){1, 0, weight, weight, sample});
        }
    }
    bool is_left_out = line.count >= MIN_BARE_PIECES && line.boldest < WEIGHT_MIN_LINE;
    return is_left_out ? (struct seams){.left_out = line.count, .faintest = G_MAXFLOAT} : line;
}

static struct seams weigh_lines(const struct tiles *tiles, int axis, bool in_walls)
{
    struct seams seams = no_seams;
    for (int at = 1; at < tiles->size[axis]; at++) {
        seams = join(seams, weigh_line(tiles, axis, at, in_walls));
    }
    return seams;
}

static void check_alike(const struct tiles *tiles, struct seams seams)
{
    bool is_grid = seams.boldest <= MAX_LINE_RATIO * seams.faintest && seams.count > seams.left_out;
    double noise = WEIGHT_MIN_LINE + tiles->pitch[AXIS_X] / 40;
    if (seams.beside_boldest != nullptr && seams.boldest > noise && !is_grid) {
        seams.beside_boldest->misfit = CAUSE_STRAY_LINE;
    }
}

void seams_check(const struct tiles *tiles)
{
    if (tiles->layout != LAYOUT_TILES) {
        return;
    }
    struct seams in_floor = no_seams;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        in_floor = join(in_floor, weigh_lines(tiles, axis, false));
        /* Blocks in a terminal have lines between their rows only. */
        check_alike(tiles, weigh_lines(tiles, axis, true));
    }
    check_alike(tiles, in_floor);
}
