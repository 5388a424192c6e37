#include "tools/forms/picture/palette.h"

#include "tools/forms/picture/colour.h"

constexpr int BLACK = 0;

constexpr int MAX_SAMPLES = 500'000;
constexpr int MIDDLE_WEIGHT = 8; /* times that of the whole picture */
constexpr int MAX_MIDDLE_WEIGHT = 256;
constexpr double MIN_MAIN_SHARE = 0.001;
constexpr double MIN_DRAWING_SHARE = 0.6; /* of the main colours together; a photograph has less */
constexpr int MAX_FLAT_COLOURS = 8;
constexpr int MIN_CONTRAST = 40;
constexpr int MAX_LINE_CONTRAST = 60;
constexpr int MAX_PLAIN_CHROMA = 20;

/* Each colour's share of the box. Rows are sampled askew, so that no thin line slips between. */
static float *share_colours(const struct bitmap *bitmap, const struct box *box,
                            const struct box *middle)
{
    float *shares = g_new0(float, COLOUR_COUNT);
    int width = box_size(box, AXIS_X);
    int height = box_size(box, AXIS_Y);
    int step = 1 + width * height / MAX_SAMPLES;
    int middle_area = box_area(middle);
    float middle_weight =
        MIN(MIDDLE_WEIGHT * (float)(width * height) / (float)middle_area, MAX_MIDDLE_WEIGHT);
    double total = 0;
    for (int y = 0; y < height; y++) {
        const uint16_t *row = bitmap_row(bitmap, box->from[AXIS_Y] + y) + box->from[AXIS_X];
        for (int x = y % step; x < width; x += step) {
            bool in_middle = box_has(middle, box->from[AXIS_X] + x, box->from[AXIS_Y] + y);
            shares[row[x]] += in_middle ? middle_weight : 1;
            total += in_middle ? middle_weight : 1;
        }
    }
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        shares[colour] /= (float)total;
    }
    return shares;
}

/* Takes the commonest colour and its near shades out of the shares, and returns their sum. */
static float take_commonest(float *shares, uint16_t *commonest)
{
    *commonest = 0;
    for (uint16_t colour = 1; colour < COLOUR_COUNT; colour++) {
        *commonest = shares[colour] > shares[*commonest] ? colour : *commonest;
    }
    float sum = 0;
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        if (shares[colour] > 0 && colour_distance(*commonest, colour) < SAME_COLOUR) {
            sum += shares[colour];
            shares[colour] = 0;
        }
    }
    return sum;
}

/* The commonest first. Returns how many. */
static int list_main_colours(const struct bitmap *bitmap, const struct box *middle,
                             uint16_t colours[PALETTE_MAX_COLOURS])
{
    g_autofree float *shares = share_colours(bitmap, &bitmap->whole, middle);
    int count = 0;
    float covered = 0;
    for (int tries = 0; tries < PALETTE_MAX_COLOURS; tries++) {
        float share = take_commonest(shares, &colours[count]);
        count += share > MIN_MAIN_SHARE;
        covered += share;
    }
    return covered >= MIN_DRAWING_SHARE ? count : 0;
}

int palette_list_schemes(const struct bitmap *bitmap, const struct box *middle,
                         struct scheme schemes[PALETTE_MAX_SCHEMES])
{
    uint16_t colours[PALETTE_MAX_COLOURS];
    int colour_count = list_main_colours(bitmap, middle, colours);
    int count = 0;
    int of_marks = 0;
    for (int wall = 0; wall < colour_count; wall++) {
        of_marks += colour_vivid_hue(colours[wall]) != HUE_OTHER;
        /* A colourful floor may be a route or a mark, and a faint one grid lines, so the next is
         * tried too. */
        for (int floor = 0, tries_left = PALETTE_MAX_FLOORS; floor < colour_count && tries_left > 0;
             floor++) {
            if (colour_distance(colours[wall], colours[floor]) >= MIN_CONTRAST) {
                schemes[count++] = (struct scheme){colours[wall], colours[floor]};
                bool is_plain_floor =
                    vector_chroma(vector_of(colours[floor])) <= MAX_PLAIN_CHROMA &&
                    colour_distance(colours[wall], colours[floor]) > MAX_LINE_CONTRAST;
                tries_left = is_plain_floor ? 0 : tries_left - 1;
            }
        }
    }
    /* Open ground may have no walls, or too few for a main colour. */
    if (colour_count == of_marks + 1 && colour_distance(BLACK, colours[0]) >= MIN_CONTRAST) {
        schemes[count++] = (struct scheme){BLACK, colours[0]};
    }
    return count;
}

bool palette_is_flat(const struct bitmap *bitmap, const struct box *box)
{
    g_autofree float *shares = share_colours(bitmap, box, box);
    int colours = 0;
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        colours += shares[colour] > 0;
    }
    return colours <= MAX_FLAT_COLOURS;
}

bool scheme_has_dark_walls(struct scheme scheme)
{
    return colour_step(scheme.floor, scheme.wall).light < 0;
}
