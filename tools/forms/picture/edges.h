/* Where a frame's pixels change from floor to wall, summed along its columns or its rows. */
#ifndef TOOLS_FORMS_PICTURE_EDGES_H
#define TOOLS_FORMS_PICTURE_EDGES_H

#include "tools/forms/picture/view.h"

/* Of the lines between tiles. A grid that is too fine has edges on at most two of three. */
constexpr double EDGES_MIN_FILLING = 0.76;

enum edge {
    EDGE_INTO_WALL,
    EDGE_OUT_OF_WALL,
    EDGE_OF_MARK,
    EDGE_COUNT
};

/* How many pixels of each kind of edge lie just before each column, or each row. */
struct edges {
    int from, to;
    float *pixels[EDGE_COUNT]; /* with a 0 at `to` */
};

struct edges edges_find(const struct view *view, const struct box *frame, int axis);
void edges_clear(struct edges *edges);

/* Square tiles of whole pixels, which need no fitting however few edges there are. */
struct exact_tiles {
    int pitch;     /* 0 if there are none */
    bool is_dense; /* most lines between tiles have an edge */
};

/* `with_marks` asks that there be marks, and that they keep to the tiles too. */
struct exact_tiles edges_find_exact(const struct edges edges[AXIS_COUNT], bool with_marks);

#endif
