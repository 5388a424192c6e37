#include "tools/forms/picture/seams.h"

#include "tools/forms/picture/weight.h"

#include <math.h>

constexpr int MAX_LINE_RATIO = 3; /* of the boldest line of a grid to the faintest */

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

/* The lines between tiles of one kind. */
struct seams {
    float boldest, faintest;
    struct sample *beside_boldest;
};

static const struct seams no_seams = {.faintest = G_MAXFLOAT};

static struct seams add_seams(struct seams seams, const struct tiles *tiles, int axis,
                              bool in_walls)
{
    for (int i = tiles->size[!axis]; i < tiles_count(tiles); i++) {
        int at = i / tiles->size[!axis];
        int across = i % tiles->size[!axis];
        struct sample *sample = tiles_at(tiles, axis, at, across);
        if (is_plain(sample, in_walls) &&
            is_plain(tiles_at(tiles, axis, at - 1, across), in_walls)) {
            float line = weigh_seam(tiles, axis, at, across);
            seams.beside_boldest = line > seams.boldest ? sample : seams.beside_boldest;
            seams.boldest = MAX(seams.boldest, line);
            seams.faintest = MIN(seams.faintest, line);
        }
    }
    return seams;
}

static void check_alike(const struct tiles *tiles, struct seams seams)
{
    double noise = WEIGHT_MIN_LINE + tiles->pitch[AXIS_X] / 40;
    if (seams.beside_boldest != nullptr && seams.boldest > noise &&
        seams.boldest > MAX_LINE_RATIO * seams.faintest) {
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
        in_floor = add_seams(in_floor, tiles, axis, false);
        /* Blocks in a terminal have lines between their rows only. */
        check_alike(tiles, add_seams(no_seams, tiles, axis, true));
    }
    check_alike(tiles, in_floor);
}
