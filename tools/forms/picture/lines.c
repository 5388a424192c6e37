#include "tools/forms/picture/lines.h"

#include "tools/forms/picture/weight.h"

#include <math.h>

constexpr double BLUR_PIXELS = 1.5;
constexpr int MIN_STAIN = 11;

/* Shares of a wall's weight. From MAX_OPEN to MIN_CLOSED, a piece of line is neither. */
constexpr float MAX_BARE = 0.14F;
constexpr float MAX_OPEN = 0.28F;
constexpr float MIN_CLOSED = 0.52F;
constexpr float MIN_FULL = 0.7F;
constexpr float MAX_LOPSIDE = 0.7F;

/* Rounding to whole pixels makes one line nearly twice as bold as the next. */
constexpr float MIN_BOLDNESS = 0.6F;

/* Values, to be ranked. */
struct ranking {
    int count;
    float values[TILES_MAX_SIDE];
};

static void rank(struct ranking *ranking, float value)
{
    int at = ranking->count++;
    for (; at > 0 && ranking->values[at - 1] > value; at--) {
        ranking->values[at] = ranking->values[at - 1];
    }
    ranking->values[at] = value;
}

static float median(const struct ranking *ranking)
{
    return ranking->values[ranking->count / 2];
}

/* A whole line, with a piece beside each cell. */
struct line {
    struct weight pieces[TILES_MAX_SIDE];
    float lightest, heaviest;
    struct weight usual;
};

static int tint_at(const struct tiles *tiles, int axis, int at, int across)
{
    return at >= 0 && at < tiles->size[axis] ? tiles_at(tiles, axis, at, across)->tint : 0;
}

static void weigh_line(struct line *line, const struct tiles *tiles, int axis, int at)
{
    int from = (int)lround(tiles->strips[axis][at].from - BLUR_PIXELS);
    int to = (int)lround(tiles->strips[axis][at].to + BLUR_PIXELS);
    struct ranking walls = {};
    struct ranking rednesses = {};
    for (int across = 0; across < tiles->size[!axis]; across++) {
        const struct strip *cell = &tiles->strips[!axis][across];
        if (!cell->holds_walls) {
            struct weight *piece = &line->pieces[across];
            *piece = weight_of(tiles->view, axis, from, to, cell);
            /* Tinted cells would pass for a faint wall. */
            int tints = tint_at(tiles, axis, at - 1, across) + tint_at(tiles, axis, at + 1, across);
            piece->tint = (float)(tints * (to - from)) / 200;
            piece->wall -= piece->tint;
            rank(&walls, piece->wall);
            rank(&rednesses, piece->redness);
        }
    }
    line->lightest = walls.values[0];
    line->heaviest = walls.values[MAX(0, walls.count - 1)];
    line->usual = (struct weight){.wall = median(&walls), .redness = median(&rednesses)};
}

/* What an open piece and a closed one weigh. */
struct scale {
    float open, closed;
};

/* Most inner lines have both, and a grid's faint lines may run through the open pieces. */
static struct scale find_scale(const struct tiles *tiles, int axis, const struct line *lines)
{
    struct ranking open = {};
    struct ranking closed = {};
    for (int at = 1; at < tiles->size[axis] - 1; at++) {
        if (tiles->strips[axis][at].is_line) {
            rank(&open, -lines[at].lightest); /* of two, the median is then the lighter */
            rank(&closed, lines[at].heaviest);
        }
    }
    float lightest = MAX(0, -median(&open));
    return (struct scale){lightest, MAX(median(&closed), lightest + WEIGHT_MIN_LINE)};
}

static struct scale fit_scale(struct scale scale, const struct line *line, bool is_outer)
{
    float wall = scale.closed - scale.open;
    /* A margin adds to all of an outer wall, and the picture's edge takes from it. */
    if (is_outer && line->usual.wall > scale.open + MAX_OPEN * wall) {
        return (struct scale){MAX(scale.open, line->usual.wall - wall), line->usual.wall};
    }
    return (struct scale){scale.open,
                          CLAMP(line->heaviest, scale.open + MIN_BOLDNESS * wall, scale.closed)};
}

static struct sample read_piece(struct weight piece, struct scale scale)
{
    float wall = scale.closed - scale.open;
    float share = (piece.wall - scale.open) / wall;
    bool is_wall = share > (MAX_OPEN + MIN_CLOSED) / 2;
    struct sample sample = {.is_wall = is_wall,
                            .is_painted_wall = is_wall && piece.is_painted,
                            .is_notched = is_wall && share < MIN_FULL,
                            .is_coloured = !is_wall && piece.is_painted,
                            .is_faint = !is_wall && share + piece.tint / wall > MAX_BARE};
    if (share >= MAX_OPEN && share <= MIN_CLOSED) {
        sample.misfit = CAUSE_BLURRED;
    } else if (fabsf(piece.lopside) > MAX_LOPSIDE * wall && !piece.is_painted) {
        sample.misfit = CAUSE_UNEVEN; /* a wall ends half way, so the lattice is too coarse */
    }
    return sample;
}

static void read_line(const struct tiles *tiles, int axis, int at, const struct line *line,
                      struct scale scale)
{
    for (int across = 0; across < tiles->size[!axis]; across++) {
        if (!tiles->strips[!axis][across].holds_walls) {
            struct weight piece = line->pieces[across];
            struct sample *sample = tiles_at(tiles, axis, at, across);
            *sample = read_piece(piece, scale);
            sample->is_stained = tiles->view->bitmap->is_lossy &&
                                 fabsf(piece.redness - line->usual.redness) > MIN_STAIN;
        }
    }
}

void lines_read_walls(const struct tiles *tiles)
{
    struct line *lines[AXIS_COUNT];
    struct scale scales[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        lines[axis] = g_new0(struct line, (size_t)tiles->size[axis]);
        for (int at = 0; at < tiles->size[axis]; at++) {
            if (tiles->strips[axis][at].is_line) {
                weigh_line(&lines[axis][at], tiles, axis, at);
            }
        }
        scales[axis] = find_scale(tiles, axis, lines[axis]);
    }
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        /* A small maze may have hardly any walls that run one way. */
        struct scale scale = {scales[axis].open,
                              MAX(scales[axis].closed, MIN_BOLDNESS * scales[!axis].closed)};
        for (int at = 0, last = tiles->size[axis] - 1; at <= last; at++) {
            const struct line *line = &lines[axis][at];
            if (tiles->strips[axis][at].is_line) {
                read_line(tiles, axis, at, line, fit_scale(scale, line, at == 0 || at == last));
            }
        }
        g_free(lines[axis]);
    }
}
