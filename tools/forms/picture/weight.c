#include "tools/forms/picture/weight.h"

constexpr int MAX_SCANS = 48; /* across a piece */

struct weight weight_of(const struct view *view, int axis, int from, int to,
                        const struct strip *beside)
{
    int size = view->bitmap->whole.to[axis];
    int middle = CLAMP((from + to) / 2, 0, size - 1);
    int step = 1 + (beside->core_to - beside->core_from) / MAX_SCANS;
    int scans = (beside->core_to - beside->core_from + step - 1) / step;
    float length = (float)scans;
    struct weight weight = {};
    for (int along = beside->core_from; along < beside->core_to; along += step) {
        int off_centre = 2 * ((along - beside->core_from) / step) + 1 - scans;
        float side = (float)(2 * CLAMP(off_centre, -1, 1));
        for (int at = MAX(from, 0); at < MIN(to, size); at++) {
            struct shade shade = view_at(view, axis, at, along);
            weight.wall += (float)shade.wall / 100 / length;
            weight.lopside += side * (float)shade.wall / 100 / length;
            weight.paint += shade_is_painted(shade) ? (float)shade.paint / 100 / length : 0;
            weight.redness += (float)shade.redness / length;
        }
        weight.is_painted =
            weight.is_painted || shade_is_painted(view_at(view, axis, middle, along));
    }
    return weight;
}
