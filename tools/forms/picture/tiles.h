/* Step 4: cuts a frame into tiles along a lattice, and checks that each is all wall or all floor.
 */
#ifndef TOOLS_FORMS_PICTURE_TILES_H
#define TOOLS_FORMS_PICTURE_TILES_H

#include "tools/forms/picture/lattice.h"

constexpr int TILES_MAX_SIDE = 2 * LATTICE_MAX_CELLS + 8;

/* Why tiles do not explain a picture. Of several causes, the later in this list says more. */
enum cause {
    CAUSE_NONE,
    CAUSE_NO_OUTER_WALL,
    CAUSE_UNEVEN,
    CAUSE_STRAY_LINE,
    CAUSE_COLOUR,
    CAUSE_BLURRED,
    CAUSE_TOO_LARGE
};

enum layout {
    LAYOUT_EXACT, /* square tiles of whole pixels, with sharp edges */
    LAYOUT_TILES, /* tiles of one size, perhaps with grid lines */
    LAYOUT_CELLS  /* floor cells, and between them walls of any thickness */
};

/* A column or a row of tiles, in pixels. */
struct strip {
    double from, to;
    int core_from, core_to; /* what smoothing, rounding and grid lines leave alone */
    bool holds_walls;       /* it runs between cells */
    bool is_line;           /* and is too thin to have a core */
    bool is_whole;          /* the frame has not cut it */
};

struct sample {
    bool is_wall;
    int tone; /* the percent of wall in its colour; 0 if it is so small that smoothing changes that
               */
    int tint; /* the same for a floor of any size, if it is more than noise */
    enum cause misfit;
    bool is_coloured;     /* floor with a dot, a route or a fill on it */
    bool has_hue;         /* that is neither grey, as lettering is, nor the wall's */
    bool is_filled;       /* so that it could be a second kind of wall */
    bool is_faint;        /* an open piece of line that is not quite bare */
    bool is_notched;      /* a closed one that is thinner than the rest */
    bool is_stained;      /* a thin wall with a trace of green or red */
    bool is_painted_wall; /* with a line or a dot on it */
    bool has_label;       /* floor with a letter on it */
};

struct tiles {
    const struct view *view;
    enum layout layout;
    double pitch[AXIS_COUNT]; /* of the tiles, or of the cells */
    int size[AXIS_COUNT];
    struct strip strips[AXIS_COUNT][TILES_MAX_SIDE];
    struct sample *samples; /* row by row; the caller's to free */
};

/* False, with no samples, if the lattices do not suit the layout or many tiles do not fit. */
bool tiles_cut(struct tiles *tiles, const struct view *view, const struct box *frame,
               enum layout layout, const struct lattice lattices[AXIS_COUNT]);

bool tiles_fill_box(const struct tiles *tiles, const struct box *box);

static inline double strip_width(const struct strip *strip)
{
    return strip->to - strip->from;
}

static inline double strip_centre(const struct strip *strip)
{
    return (strip->from + strip->to) / 2;
}

static inline int tiles_count(const struct tiles *tiles)
{
    return tiles->size[AXIS_X] * tiles->size[AXIS_Y];
}

static inline struct sample *tiles_at(const struct tiles *tiles, int axis, int at, int across)
{
    return &tiles->samples[axis == AXIS_X ? across * tiles->size[AXIS_X] + at
                                          : at * tiles->size[AXIS_X] + across];
}

static inline const struct strip *tiles_strip(const struct tiles *tiles, int axis, int index)
{
    int width = tiles->size[AXIS_X];
    return &tiles->strips[axis][axis == AXIS_X ? index % width : index / width];
}

static inline bool tiles_is_cell(const struct tiles *tiles, int index)
{
    return tiles->layout == LAYOUT_CELLS && !tiles_strip(tiles, AXIS_X, index)->holds_walls &&
           !tiles_strip(tiles, AXIS_Y, index)->holds_walls;
}

static inline struct box tiles_core(const struct tiles *tiles, int index)
{
    const struct strip *column = tiles_strip(tiles, AXIS_X, index);
    const struct strip *row = tiles_strip(tiles, AXIS_Y, index);
    return (struct box){{column->core_from, row->core_from}, {column->core_to, row->core_to}};
}

#endif
