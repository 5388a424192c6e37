#include "tools/forms/picture/sample.h"

/* Percents of the wall's colour. */
constexpr int MIN_TINT = 16;
constexpr int MIN_FILL = 30;
constexpr int MIN_WALL = 65;
constexpr int MAX_OFF_WALL = 25;
constexpr int MAX_NOISE = 45;

constexpr int MAX_GREY_CHROMA = 12;
constexpr int MIN_DOT_PIXELS = 6;
constexpr int LEVEL_STEP = 5;
constexpr int LEVELS = (SHADE_MAX_WALL - SHADE_MIN_WALL) / LEVEL_STEP + 1;
constexpr int MIN_LABEL_SIDE = 6;
constexpr int MIN_TONE_SIDE = 4;

/* Pixels. */
struct tally {
    int all, painted, with_hue, of_marks;
    int bare_wall, wall_corners;
    int levels[LEVELS];
    bool reaches_rim[LEVELS];
};

static bool is_bare_wall(struct shade shade)
{
    return !shade_is_painted(shade) && shade.wall >= MIN_WALL;
}

static struct tally count_box(const struct view *view, const struct box *box)
{
    struct tally tally = {.all = box_area(box)};
    for (struct block block = {}; bitmap_next_block(view->bitmap, box, &block);) {
        struct shade shade = view->shades[block.colour];
        int level = (shade.wall - SHADE_MIN_WALL) / LEVEL_STEP;
        int pixels = box_area(&block.box);
        tally.levels[level] += pixels;
        tally.reaches_rim[level] |= !box_lies_inside(&block.box, box);
        if (shade_is_painted(shade)) {
            tally.painted += pixels;
            tally.with_hue += vector_chroma(vector_of(block.colour)) > MAX_GREY_CHROMA ? pixels : 0;
            tally.of_marks += shade.hue != HUE_OTHER ? pixels : 0;
        }
        tally.bare_wall += is_bare_wall(shade) ? pixels : 0;
    }
    for (int corner = 0; corner < 4; corner++) {
        int x = corner % 2 == 0 ? box->from[AXIS_X] : box->to[AXIS_X] - 1;
        int y = corner / 2 == 0 ? box->from[AXIS_Y] : box->to[AXIS_Y] - 1;
        tally.wall_corners += is_bare_wall(view_at(view, AXIS_X, x, y));
    }
    return tally;
}

/* The tile's usual level, and the pixels that are far from it. */
struct spread {
    int wall;
    int strays;
    bool strays_reach_rim;
};

static struct spread measure_spread(const struct tally *tally)
{
    int median = 0;
    for (int below = tally->levels[0]; 2 * below < tally->all; below += tally->levels[median]) {
        median++;
    }
    struct spread spread = {.wall = SHADE_MIN_WALL + median * LEVEL_STEP};
    for (int level = 0; level < LEVELS; level++) {
        if (ABS(level - median) * LEVEL_STEP > MAX_NOISE) {
            spread.strays += tally->levels[level];
            spread.strays_reach_rim |= tally->reaches_rim[level];
        }
    }
    return spread;
}

static struct sample sample_wall(const struct tally *tally, struct spread spread, int least)
{
    bool is_other_colour = ABS(spread.wall - 100) > MAX_OFF_WALL || 2 * tally->painted > tally->all;
    return (struct sample){.is_wall = true,
                           .is_painted_wall = tally->painted >= least,
                           .misfit = is_other_colour ? CAUSE_COLOUR : CAUSE_NONE};
}

static struct sample sample_floor(const struct tally *tally, struct spread spread, int least)
{
    bool is_tinted = ABS(spread.wall) >= MIN_TINT;
    bool is_painted = 4 * tally->painted >= 3 * least; /* a route's line stops half way across */
    struct sample sample = {.tint = is_tinted ? spread.wall : 0,
                            .is_coloured = is_tinted || is_painted,
                            .has_hue = tally->with_hue >= MIN(least, MIN_DOT_PIXELS),
                            .is_filled = ABS(spread.wall) >= MIN_FILL ||
                                         4 * tally->painted > 3 * tally->all};
    if (spread.wall >= MIN_FILL && 2 * tally->painted > tally->all && tally->of_marks < least) {
        sample.misfit = CAUSE_BLURRED; /* a route has bled over a wall */
    } else if (is_painted && tally->wall_corners >= 2 && 10 * tally->bare_wall > tally->all &&
               2 * tally->bare_wall > tally->all - tally->painted) {
        sample.misfit = CAUSE_COLOUR; /* a dot on a wall; its own outline would miss the corners */
    }
    return sample;
}

struct sample sample_area(const struct view *view, const struct box *box)
{
    const struct tally tally = count_box(view, box);
    struct spread spread = measure_spread(&tally);
    int side = MIN(box_size(box, AXIS_X), box_size(box, AXIS_Y));
    int least = 1 + side / 2; /* pixels that a line or a dot would cover */
    struct sample sample = spread.wall >= MIN_WALL ? sample_wall(&tally, spread, least)
                                                   : sample_floor(&tally, spread, least);
    sample.tone = side >= MIN_TONE_SIDE ? spread.wall : 0;
    if (spread.strays >= least) {
        /* A letter stays inside its tile, and the outline of a mark or a route beside its paint. */
        sample.has_label = !sample.is_wall && !spread.strays_reach_rim && side >= MIN_LABEL_SIDE;
        bool is_outline = tally.of_marks >= least || spread.strays <= tally.painted;
        sample.misfit = sample.has_label || is_outline ? sample.misfit : CAUSE_UNEVEN;
    }
    return sample;
}
