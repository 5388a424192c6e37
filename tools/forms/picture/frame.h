/* Step 1: guesses where in a picture the maze is, by peeling off margins, titles and outlines. */
#ifndef TOOLS_FORMS_PICTURE_FRAME_H
#define TOOLS_FORMS_PICTURE_FRAME_H

#include "tools/forms/picture/bitmap.h"

constexpr int FRAME_MAX_LAYERS = 7;

struct frame {
    struct box box;
    bool is_bounded; /* its edge shows all round, so a maze in it needs no outer wall */
    bool is_implied; /* it does not show, but the maze's ends lie in its corners */
    bool is_flat;    /* it has so few colours that nothing can have smoothed or compressed it */
};

/* The whole picture, and then each box inside the last. Returns how many. */
int frames_list(const struct bitmap *bitmap, struct frame frames[FRAME_MAX_LAYERS]);

#endif
