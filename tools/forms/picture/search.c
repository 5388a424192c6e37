#include "tools/forms/picture/search.h"

#include "tools/forms/picture/corners.h"

#include <math.h>

/* A fitted pitch, in exact tiles: of walls between corridors that are two wide, and four wide. */
constexpr double MIN_WIDE_PITCH = 2.5;
constexpr double MIN_THIN_PITCH = 4.5;

/* Exact tiles of more pixels are tiles, even where a lattice with wider cells nearly fits. */
constexpr int MAX_STROKE_PIXELS = 4;

struct search {
    struct view view;
    const struct frame *frame;
    struct edges edges[AXIS_COUNT];
    struct tiles tiles;
    GArray *readings;
    guint first_of_scheme;
    bool is_settled; /* by a literal reading, which if plain replaces the scheme's odder ones */
    struct misfit *misfit;
};

static void note_misfit(const struct search *search, struct misfit misfit)
{
    if (misfit.cause > search->misfit->cause) {
        *search->misfit = misfit;
    }
}

/* Also keeps any homework that lies in or beyond the frame. */
static struct reading read_layout(struct search *search, enum layout layout,
                                  const struct lattice lattices[AXIS_COUNT])
{
    struct tiles *tiles = &search->tiles;
    if (!tiles_cut(tiles, &search->view, &search->frame->box, layout, lattices)) {
        return (struct reading){};
    }
    struct reading reading = reading_of(tiles, search->frame);
    struct frame implied = {.is_implied = true, .is_flat = search->frame->is_flat};
    bool may_be_homework = reading.misfit.cause == CAUSE_NO_OUTER_WALL || reading.may_hold_homework;
    bool has_corners = may_be_homework && corners_find(tiles, &implied.box);
    g_free(tiles->samples);
    if (has_corners && tiles_cut(tiles, &search->view, &implied.box, layout, lattices)) {
        struct reading homework = reading_of(tiles, &implied);
        g_free(tiles->samples);
        if (reading.grid.symbols == nullptr) {
            return homework;
        }
        if (homework.grid.symbols != nullptr) {
            g_array_append_val(search->readings, homework);
        }
    }
    return reading;
}

/* A larger whole maze stays, since the literal one may be only its middle. */
static void drop_no_plainer(struct search *search, const struct reading *literal)
{
    for (guint i = search->readings->len; i > search->first_of_scheme; i--) {
        const struct reading *reading = &g_array_index(search->readings, struct reading, i - 1);
        if (reading->oddness.points >= literal->oddness.points &&
            !(reading->is_whole && reading_holds(reading, literal))) {
            g_array_remove_index(search->readings, i - 1);
        }
    }
}

/* Returns whether the reading explains the whole frame. */
static bool keep(struct search *search, struct reading reading)
{
    if (reading.grid.symbols == nullptr) {
        note_misfit(search, reading.misfit);
        return false;
    }
    search->is_settled = reading.oddness.is_literal && reading.misfit.cause == CAUSE_NONE;
    if (search->is_settled && reading.oddness.points < ODDNESS_CLEAR_LEAD) {
        drop_no_plainer(search, &reading);
    }
    g_array_append_val(search->readings, reading);
    return reading.misfit.cause == CAUSE_NONE;
}

/* Smoothing has an edge at every pixel, too. */
static struct exact_tiles find_exact(const struct search *search, bool with_marks)
{
    struct exact_tiles exact = edges_find_exact(search->edges, with_marks);
    return exact.pitch > 1 || search->frame->is_flat ? exact : (struct exact_tiles){};
}

static struct reading read_exact(struct search *search, struct exact_tiles exact)
{
    const struct box *box = &search->frame->box;
    if (exact.pitch == 0) {
        return (struct reading){};
    }
    int width = box_size(box, AXIS_X) / exact.pitch;
    int height = box_size(box, AXIS_Y) / exact.pitch;
    if (MAX(width, height) > LATTICE_MAX_CELLS) {
        return (struct reading){
            .misfit = {exact.is_dense ? CAUSE_TOO_LARGE : CAUSE_NONE, {width, height}}};
    }
    const struct lattice lattices[] = {{.pitch = exact.pitch, .into = box->from[AXIS_X]},
                                       {.pitch = exact.pitch, .into = box->from[AXIS_Y]}};
    return read_layout(search, LAYOUT_EXACT, lattices);
}

/* A start that fills just one tile shows their size, even where corridors are several wide. */
static bool try_marked_tiles(struct search *search)
{
    struct reading reading = read_exact(search, find_exact(search, true));
    if (reading.grid.symbols != nullptr && grid_count(&reading.grid, 'S') == 1 &&
        reading.misfit.cause == CAUSE_NONE) {
        return keep(search, reading);
    }
    grid_clear(&reading.grid);
    return false;
}

/* Where whole pixels make tiles anyway, a few obstacles must not pass for cells and walls. */
static bool may_beat_exact(const struct lattice pair[AXIS_COUNT], int exact_pitch)
{
    bool may = true;
    for (int axis = 0; axis < AXIS_COUNT && exact_pitch > 0; axis++) {
        double pitch = pair[axis].pitch / exact_pitch;
        bool is_whole = fabs(remainder(pitch, 1)) < 0.1;
        may = may &&
              (pitch > MIN_THIN_PITCH ? is_whole || exact_pitch == 1
                                      : pitch > MIN_WIDE_PITCH && is_whole && pair[axis].lines > 3);
    }
    return may;
}

enum fit {
    FIT_NONE,
    FIT_EDGES_ONLY,
    FIT_TILES
};

/* Tries square cells and stretched ones, each from the coarsest until one explains the frame. */
static enum fit try_fitted(struct search *search, int exact_pitch)
{
    struct lattice fits[AXIS_COUNT][LATTICE_MAX_FITS];
    int across = lattice_fit(&search->edges[AXIS_X], fits[AXIS_X]);
    int down = across > 0 ? lattice_fit(&search->edges[AXIS_Y], fits[AXIS_Y]) : 0;
    enum fit best[2] = {FIT_NONE, FIT_NONE};
    for (int i = 0; i < across * down; i++) {
        const struct lattice pair[] = {fits[AXIS_X][i / down], fits[AXIS_Y][i % down]};
        enum fit *fit = &best[lattice_is_square(pair[AXIS_X].pitch, pair[AXIS_Y].pitch)];
        if (*fit != FIT_TILES && lattices_are_evident(pair) && may_beat_exact(pair, exact_pitch)) {
            bool explains = keep(search, read_layout(search, LAYOUT_CELLS, pair)) ||
                            keep(search, read_layout(search, LAYOUT_TILES, pair));
            *fit = explains ? FIT_TILES : FIT_EDGES_ONLY;
        }
    }
    return MAX(best[0], best[1]);
}

static void try_lattices(struct search *search)
{
    struct exact_tiles exact = find_exact(search, false);
    if (try_marked_tiles(search) || (exact.is_dense && keep(search, read_exact(search, exact)))) {
        return;
    }
    /* Any sharp picture can be cut into small tiles, so sparse ones are the last resort. */
    enum fit fit = try_fitted(search, exact.pitch);
    if (!exact.is_dense &&
        (fit == FIT_NONE || (fit == FIT_EDGES_ONLY && exact.pitch > MAX_STROKE_PIXELS))) {
        keep(search, read_exact(search, exact));
    }
}

static void try_frame(struct search *search, const struct frame *frame)
{
    search->frame = frame;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        search->edges[axis] = edges_find(&search->view, &frame->box, axis);
    }
    try_lattices(search);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        edges_clear(&search->edges[axis]);
    }
}

static void clear_reading(void *reading)
{
    grid_clear(&((struct reading *)reading)->grid);
}

static int compare_oddness(const void *a, const void *b)
{
    return ((const struct reading *)a)->oddness.points -
           ((const struct reading *)b)->oddness.points;
}

GArray *search_readings(const struct bitmap *bitmap, enum walls_wanted wanted,
                        struct misfit *misfit)
{
    struct frame frames[FRAME_MAX_LAYERS];
    struct scheme schemes[PALETTE_MAX_SCHEMES];
    int frame_count = frames_list(bitmap, frames);
    int scheme_count = palette_list_schemes(bitmap, &frames[frame_count - 1].box, schemes);
    struct search search = {.readings = g_array_new(FALSE, FALSE, sizeof(struct reading)),
                            .misfit = misfit};
    g_array_set_clear_func(search.readings, clear_reading);
    for (int i = 0; i < scheme_count; i++) {
        if (wanted != (scheme_has_dark_walls(schemes[i]) ? WANT_LIGHT_WALLS : WANT_DARK_WALLS)) {
            view_init(&search.view, bitmap, schemes[i]);
            search.first_of_scheme = search.readings->len;
            search.is_settled = false;
            for (int layer = 0; layer < frame_count && !search.is_settled; layer++) {
                try_frame(&search, &frames[layer]);
            }
        }
    }
    g_array_sort(search.readings, compare_oddness);
    return search.readings;
}
