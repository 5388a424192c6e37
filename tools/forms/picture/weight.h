/* What lies on a line between tiles, where blur makes single pixels unsafe to judge. Blur moves
 * colour about but keeps its sum, so a line is weighed. */
#ifndef TOOLS_FORMS_PICTURE_WEIGHT_H
#define TOOLS_FORMS_PICTURE_WEIGHT_H

#include "tools/forms/picture/tiles.h"

constexpr float WEIGHT_MIN_LINE = 0.45F; /* less is noise */

/* What lies across a piece of line, summed. `wall` and `paint` are in pixels. */
struct weight {
    float wall, paint, redness;
    float tint;    /* what the cells on both sides add to `wall` */
    float lopside; /* how much more wall one half of its length has than the other */
    bool is_painted;
};

/* The piece lies between `from` and `to` on the axis, and runs along the core of `beside`. */
struct weight weight_of(const struct view *view, int axis, int from, int to,
                        const struct strip *beside);

#endif
