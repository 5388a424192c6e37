/* What a reading is like, in the words that oddness.c weighs. */
#ifndef TOOLS_FORMS_PICTURE_TRAITS_H
#define TOOLS_FORMS_PICTURE_TRAITS_H

#include "tools/forms/area.h"
#include "tools/forms/picture/bleed.h"
#include "tools/forms/picture/border.h"
#include "tools/forms/picture/frame.h"

struct traits {
    /* Of the picture. */
    bool is_flat;  /* nothing has smoothed or compressed it */
    bool is_lossy; /* colour may have bled */
    bool is_exact; /* its tiles are squares of whole pixels */
    bool has_dark_walls, has_bright_walls, has_vivid_floor;
    bool has_walls_like_marks, has_floor_like_marks;

    /* Of the tiles. */
    bool is_slim; /* two cells or fewer, one way */
    bool is_oblong, has_wide_walls, has_lines;
    bool may_bleed; /* it is lossy, with walls so narrow that colour may cross them */
    bool has_painted_walls;
    struct bleed bleed;
    bool has_tiny_tiles;
    bool has_one_wall_tone, has_two_wall_tones; /* neither, if the walls are too thin to tell */
    bool is_inflated; /* about half of the rows or the columns are the same as the one before */
    bool is_regular;  /* cells and posts take turns, as in most generated mazes */
    bool lacks_posts; /* it has cells, but many corners with no wall */
    bool is_empty;    /* it has next to no walls, but for an outer one */
    bool is_tiny;     /* too small for an outer wall round any maze */
    bool has_misfits;
    int painted_inner_walls;

    /* Of the outer wall. */
    enum border border;
    int walls_on_rim; /* the outermost ring of tiles that is not part of the outer wall */
    bool has_stray_gaps, has_stubs;
    bool misses_marks;    /* it is closed, but has traces of green or red */
    bool may_miss_gaps;   /* it is closed, but so thin that a margin or a route may hide them */
    bool has_hidden_edge; /* there is none, and margin and floor look alike */
    bool may_be_walled;   /* by the colour that is taken for floor */
    bool has_margin, has_margin_like_walls;

    /* Of the floor. */
    int coloured, filled; /* tiles */
    int loops;
    bool has_faint_loop, has_looped_route;
    bool has_start_on_line, has_touching_ends;
    bool has_forked_fill; /* it is no single line */
    bool is_marked, has_one_start, has_unclear_ends, runs_corner_to_corner;
    bool is_homework; /* it has no outer wall, but ends that are drawn in opposite corners */
};

struct traits traits_of(const struct tiles *tiles, const struct grid *grid,
                        const struct survey *survey, enum border border, const struct frame *frame);

#endif
