#include "tools/forms/picture/rival.h"

constexpr int MAX_DISPUTED_WALLS = 4;

/* The tiles in which two readings differ; all of them, if their sizes do. */
static int count_differences(const struct reading *a, const struct reading *b, bool of_walls_only)
{
    int count = a->grid.width * a->grid.height;
    if (a->grid.width != b->grid.width || a->grid.height != b->grid.height) {
        return count;
    }
    int differences = 0;
    for (int i = 0; i < count; i++) {
        gunichar one = a->grid.symbols[i];
        gunichar other = b->grid.symbols[i];
        differences += one != other && (!of_walls_only || one == GRID_WALL || other == GRID_WALL);
    }
    return differences;
}

bool rival_agrees(const struct reading *other, const struct reading *best)
{
    return count_differences(other, best, false) == 0;
}

/* However odd it looks, a whole maze is as likely as a part of it, or as one turned inside out. */
static bool is_as_likely(const struct reading *whole, const struct reading *best)
{
    if (whole->has_dark_walls == best->has_dark_walls) {
        bool is_in_outline = whole->has_ring && whole->oddness.objection != nullptr;
        return reading_holds(whole, best) && !is_in_outline;
    }
    /* Dark walls are the usual ones, so light ones need more than the usual lead. */
    bool is_close = whole->oddness.points - best->oddness.points <= ODDNESS_CLEAR_LEAD;
    return (!whole->has_ring && (best->has_ring || !best->is_whole)) ||
           (whole->has_dark_walls && is_close);
}

/* It is a whole maze that is as likely; or it is nearly as plain a maze; or it is the same one but
 * for a few walls, which blur has left in doubt. */
bool rival_disputes(const struct reading *other, const struct reading *best)
{
    int lead = other->oddness.points - best->oddness.points;
    int walls = count_differences(best, other, true);
    bool walls_up_mark = other->has_walls_like_marks && !best->has_walls_like_marks;
    bool is_credible =
        (other->misfit.cause == CAUSE_NONE || lead <= ODDNESS_CLEAR_LEAD) && !walls_up_mark;
    return (other->is_whole && is_as_likely(other, best)) ||
           (lead < ODDNESS_CLEAR_LEAD && !rival_agrees(other, best)) ||
           (walls > 0 && walls <= MAX_DISPUTED_WALLS && is_credible && !best->is_sharp);
}
