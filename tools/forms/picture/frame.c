#include "tools/forms/picture/frame.h"

#include "tools/forms/picture/colour.h"
#include "tools/forms/picture/palette.h"

constexpr int TICK_PIXELS = 8;
constexpr int CORNER_PIXELS = 2; /* that smoothing may round off an outline */
constexpr int MAX_OUTLINE_PIXELS = 6;
constexpr int MIN_SIDE = 3;

/* Ink is all that has not the colour of the paper round it. */
struct sheet {
    const struct bitmap *bitmap;
    bool is_ink[COLOUR_COUNT];
};

struct stretch {
    int from, to;
    int64_t ink;
    int longest; /* the most ink in one line */
};

static unsigned *count_rim(const struct bitmap *bitmap, const struct box *box)
{
    unsigned *counts = g_new0(unsigned, COLOUR_COUNT);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        int corner = MIN(CORNER_PIXELS, box_size(box, axis) / 40);
        for (int at = box->from[axis] + corner; at < box->to[axis] - corner; at++) {
            counts[bitmap_at(bitmap, axis, at, box->from[!axis])]++;
            counts[bitmap_at(bitmap, axis, at, box->to[!axis] - 1)]++;
        }
    }
    return counts;
}

/* False if anything but a corner of the rim is plainly not paper, as a wall or a gap would be. */
static bool take_rim_for_paper(struct sheet *sheet, const struct box *box)
{
    g_autofree unsigned *counts = count_rim(sheet->bitmap, box);
    int paper = 0;
    for (int colour = 1; colour < COLOUR_COUNT; colour++) {
        paper = counts[colour] > counts[paper] ? colour : paper;
    }
    bool is_all_round = true;
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        float distance = sheet->bitmap->counts[colour] > 0 ? colour_distance(paper, colour) : 0;
        sheet->is_ink[colour] = distance > 1.5F * SAME_COLOUR;
        is_all_round = is_all_round && (counts[colour] == 0 || distance < 3 * SAME_COLOUR);
    }
    return is_all_round;
}

static bool has_ink_all_round(const struct sheet *sheet, const struct box *box)
{
    g_autofree unsigned *counts = count_rim(sheet->bitmap, box);
    bool all = true;
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        all = all && (counts[colour] == 0 || sheet->is_ink[colour]);
    }
    return all;
}

/* The ink in each column, or each row, of the box. */
static int *count_ink(const struct sheet *sheet, const struct box *box, int axis)
{
    int *ink = g_new0(int, (size_t)box->to[axis] + 1);
    for (int y = box->from[AXIS_Y]; y < box->to[AXIS_Y]; y++) {
        const uint16_t *row = bitmap_row(sheet->bitmap, y);
        for (int x = box->from[AXIS_X], end = box->to[AXIS_X]; x < end; x++) {
            ink[axis == AXIS_X ? x : y] += sheet->is_ink[row[x]];
        }
    }
    return ink;
}

/* The next lines with ink, which go on over up to `bridge` blank ones. */
static struct stretch next_stretch(const int *ink, int from, int to, int bridge)
{
    while (from < to && ink[from] == 0) {
        from++;
    }
    struct stretch stretch = {.from = from, .to = from};
    for (int at = from; at < to && at - stretch.to <= bridge; at++) {
        stretch.to = ink[at] > 0 ? at + 1 : stretch.to;
        stretch.ink += ink[at];
        stretch.longest = MAX(stretch.longest, ink[at]);
    }
    return stretch;
}

/* Narrows the box to its stretch with the most ink. False if another is too large for a label. */
static bool drop_labels(struct box *box, int axis, const int *ink)
{
    int bridge = 2 + box_size(box, axis) / 100; /* the light lines of a table */
    struct stretch best = {};
    struct stretch second = {};
    for (struct stretch next = {.to = box->from[axis]}; next.to < box->to[axis];) {
        next = next_stretch(ink, next.to, box->to[axis], bridge);
        if (next.ink > second.ink) {
            second = next.ink > best.ink ? best : next;
            best = next.ink > best.ink ? next : best;
        }
    }
    /* A path straight through leaves one side of the outer wall standing apart. */
    if (second.ink > 0 && ABS(second.longest - best.longest) <= best.longest / 50) {
        box->from[axis] = MIN(best.from, second.from);
        box->to[axis] = MAX(best.to, second.to);
        return 3 * (second.to - second.from) < best.to - best.from;
    }
    box->from[axis] = best.from;
    box->to[axis] = best.to;
    return 4 * second.ink < best.ink || 3 * (second.to - second.from) < best.to - best.from;
}

/* Moves both sides in to the first long line, past ticks and arrows. */
static void drop_ticks(struct box *box, int axis, const int *ink)
{
    int most = 0;
    for (int at = box->from[axis]; at < box->to[axis]; at++) {
        most = MAX(most, ink[at]);
    }
    while (2 * ink[box->from[axis]] < most) {
        box->from[axis]++;
    }
    while (most > 0 && 2 * ink[box->to[axis] - 1] < most) {
        box->to[axis]--;
    }
}

/* Whether both corners' lines run on beyond a side of the box, which then cuts the maze short. */
static bool runs_on(const struct sheet *sheet, const struct box *box, const struct box *outer,
                    int axis, int step)
{
    int at = step < 0 ? box->from[axis] - 1 : box->to[axis];
    bool both = true;
    for (int i = 0; i <= TICK_PIXELS + box_size(box, axis) / 50 && both; i++, at += step) {
        both = at >= outer->from[axis] && at < outer->to[axis] &&
               sheet->is_ink[bitmap_at(sheet->bitmap, axis, at, box->from[!axis])] &&
               sheet->is_ink[bitmap_at(sheet->bitmap, axis, at, box->to[!axis] - 1)];
    }
    return both;
}

/* False if the paper holds no single thing. */
static bool peel(const struct sheet *sheet, const struct box *outer, struct box *box)
{
    *box = *outer;
    bool is_single = true;
    /* Rows go first, since a title hides the blank columns beside the maze; and last, likewise. */
    const int axes[] = {AXIS_Y, AXIS_X, AXIS_Y};
    for (size_t i = 0; i < G_N_ELEMENTS(axes) && is_single; i++) {
        int *ink = count_ink(sheet, box, axes[i]);
        is_single = drop_labels(box, axes[i], ink);
        if (i > 0) {
            drop_ticks(box, axes[i], ink);
        }
        g_free(ink);
    }
    for (int axis = 0; axis < AXIS_COUNT && is_single; axis++) {
        is_single = box_size(box, axis) >= MIN_SIDE && !runs_on(sheet, box, outer, axis, -1) &&
                    !runs_on(sheet, box, outer, axis, 1);
    }
    return is_single && !box_equal(box, outer);
}

/* A chart's outline is thin, and smoothing may give each side another shade. */
static struct box inside_outline(const struct sheet *sheet, struct box box)
{
    bool was_outline = true;
    /* One step more than the outline is thick, for its smoothed edge. */
    for (int steps = 0; was_outline && steps < MAX_OUTLINE_PIXELS; steps++) {
        was_outline = has_ink_all_round(sheet, &box);
        box = (struct box){{box.from[AXIS_X] + 1, box.from[AXIS_Y] + 1},
                           {box.to[AXIS_X] - 1, box.to[AXIS_Y] - 1}};
    }
    return box;
}

int frames_list(const struct bitmap *bitmap, struct frame frames[FRAME_MAX_LAYERS])
{
    struct sheet sheet = {.bitmap = bitmap};
    frames[0] = (struct frame){.box = bitmap->whole,
                               .is_bounded = true,
                               .is_flat = palette_is_flat(bitmap, &bitmap->whole)};
    struct box box = bitmap->whole;
    /* The picture's own edge may cut through a title, so this one is peeled in any case. */
    bool is_paper_all_round = take_rim_for_paper(&sheet, &box);
    int count = 1;
    while (count < FRAME_MAX_LAYERS && peel(&sheet, &box, &frames[count].box)) {
        struct frame *frame = &frames[count++];
        frame->is_implied = false;
        frame->is_bounded =
            (is_paper_all_round || count > 2) && has_ink_all_round(&sheet, &frame->box);
        frame->is_flat = palette_is_flat(bitmap, &frame->box);
        box = frame->box;
        bool may_be_chart =
            frame->is_bounded &&
            MIN(box_size(&box, AXIS_X), box_size(&box, AXIS_Y)) > 8 * MAX_OUTLINE_PIXELS;
        struct box inside = may_be_chart ? inside_outline(&sheet, box) : box;
        if (take_rim_for_paper(&sheet, &inside)) {
            box = inside;
        } else if (!take_rim_for_paper(&sheet, &box)) {
            break;
        }
    }
    return count;
}
