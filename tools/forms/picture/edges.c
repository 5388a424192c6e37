#include "tools/forms/picture/edges.h"

constexpr int MAX_SCANS = 300; /* rows or columns to look along; a few to each tile */
constexpr int NOISE_PERCENT = 20;

static int wall_without_noise(struct shade shade)
{
    return CLAMP(shade.wall, NOISE_PERCENT, 100 - NOISE_PERCENT);
}

static int mark_of(struct shade shade)
{
    return shade_is_painted(shade) ? shade.hue : HUE_OTHER;
}

static inline void count_edge(const struct edges *edges, const struct view *view, int at,
                              uint16_t from, uint16_t to, float pixels)
{
    if (from != to) {
        struct shade before = view->shades[from];
        struct shade after = view->shades[to];
        int rise = wall_without_noise(after) - wall_without_noise(before);
        edges->pixels[rise > 0 ? EDGE_INTO_WALL : EDGE_OUT_OF_WALL][at] +=
            pixels * (float)ABS(rise) / (100 - 2 * NOISE_PERCENT);
        edges->pixels[EDGE_OF_MARK][at] += mark_of(before) != mark_of(after) ? pixels : 0;
    }
}

struct edges edges_find(const struct view *view, const struct box *frame, int axis)
{
    struct edges edges = {frame->from[axis], frame->to[axis], {}};
    for (int edge = 0; edge < EDGE_COUNT; edge++) {
        edges.pixels[edge] = g_new0(float, (size_t)edges.to + 1);
    }
    int skip = 1 + box_size(frame, !axis) / MAX_SCANS;
    int step[AXIS_COUNT] = {skip, skip};
    step[axis] = 1;
    for (int y = frame->from[AXIS_Y] + (axis == AXIS_Y); y < frame->to[AXIS_Y]; y += step[AXIS_Y]) {
        const uint16_t *row = bitmap_row(view->bitmap, y);
        const uint16_t *before = axis == AXIS_X ? row : bitmap_row(view->bitmap, y - 1);
        for (int x = frame->from[AXIS_X] + (axis == AXIS_X); x < frame->to[AXIS_X];
             x += step[AXIS_X]) {
            count_edge(&edges, view, axis == AXIS_X ? x : y, before[x - (axis == AXIS_X)], row[x],
                       (float)skip);
        }
    }
    return edges;
}

void edges_clear(struct edges *edges)
{
    for (int edge = 0; edge < EDGE_COUNT; edge++) {
        g_free(edges->pixels[edge]);
    }
}

static bool has_edge(const struct edges *edges, int at, bool with_marks)
{
    return at == edges->to || edges->pixels[EDGE_INTO_WALL][at] > 0 ||
           edges->pixels[EDGE_OUT_OF_WALL][at] > 0 ||
           (with_marks && edges->pixels[EDGE_OF_MARK][at] > 0);
}

struct exact_tiles edges_find_exact(const struct edges edges[AXIS_COUNT], bool with_marks)
{
    int pitch = 0;
    bool has_marks = false;
    int bands[AXIS_COUNT] = {};
    int thinnest[AXIS_COUNT] = {G_MAXINT, G_MAXINT};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        for (int before = edges[axis].from, at = before + 1; at <= edges[axis].to; at++) {
            has_marks = has_marks || edges[axis].pixels[EDGE_OF_MARK][at] > 0;
            if (has_edge(&edges[axis], at, with_marks)) {
                pitch = common_pitch(pitch, at - before);
                thinnest[axis] = MIN(thinnest[axis], at - before);
                bands[axis]++;
                before = at;
            }
        }
    }
    struct exact_tiles tiles = {with_marks && !has_marks ? 0 : pitch, true};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        /* A pitch that nothing is as thin as comes from stretching, or from rounding. */
        if (bands[axis] > 2 && thinnest[axis] != pitch) {
            return (struct exact_tiles){};
        }
        tiles.is_dense =
            tiles.is_dense &&
            bands[axis] * pitch >= EDGES_MIN_FILLING * (edges[axis].to - edges[axis].from);
    }
    return tiles;
}
