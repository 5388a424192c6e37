/* Pictures. Every guess whose tiles explain the picture is a reading, and the least odd one is
 * taken if no other comes close. The headers here number the steps; search.c takes them. */
#include "tools/forms/forms.h"
#include "tools/forms/picture/own.h"
#include "tools/forms/picture/rival.h"
#include "tools/forms/picture/search.h"
#include "tools/forms/picture/window.h"

static enum walls_wanted walls_named(const char *wall)
{
    return g_ascii_strcasecmp(wall, "black") == 0   ? WANT_DARK_WALLS
           : g_ascii_strcasecmp(wall, "white") == 0 ? WANT_LIGHT_WALLS
                                                    : WANT_ANY_WALLS;
}

bool picture_names_colour(const char *wall)
{
    return walls_named(wall) != WANT_ANY_WALLS;
}

static bool refuse(const struct grid *grid, struct misfit misfit)
{
    int x = misfit.at[AXIS_X];
    int y = misfit.at[AXIS_Y];
    switch (misfit.cause) {
    case CAUSE_NONE:
        break;
    case CAUSE_NO_OUTER_WALL:
        return grid_fail(grid, 0,
                         "the maze has no outer wall, so it must fill the picture; crop the "
                         "picture to whole tiles");
    case CAUSE_UNEVEN:
        return grid_fail(grid, 0,
                         "the tile round pixel %d,%d is part wall and part floor; the walls must "
                         "keep to one regular grid",
                         x, y);
    case CAUSE_STRAY_LINE:
        return grid_fail(grid, 0,
                         "the line beside pixel %d,%d is neither a wall nor part of a grid; take "
                         "out any colour that fills the corridors",
                         x, y);
    case CAUSE_COLOUR:
        return grid_fail(grid, 0,
                         "it is not clear whether the colour at pixel %d,%d is wall; give it the "
                         "colour of the walls or of the floor",
                         x, y);
    case CAUSE_BLURRED:
        return grid_fail(grid, 0,
                         "the picture is too blurred round pixel %d,%d to tell wall, floor and "
                         "mark apart; use a larger or sharper one",
                         x, y);
    case CAUSE_TOO_LARGE:
        return grid_check_size(grid, x, y);
    }
    return grid_fail(grid, 0,
                     "no regular grid of up to %dx%d tiles fits the picture; its walls must run "
                     "straight across and down",
                     READER_MAX_SIDE, READER_MAX_SIDE);
}

static bool refuse_for_rival(const struct grid *grid, const struct reading *best,
                             const struct reading *rival)
{
    if (rival->has_dark_walls != best->has_dark_walls) {
        grid_offer_wall(grid, "white");
        grid_offer_wall(grid, "black");
        return grid_fail(grid, 0, "it is not clear whether the light or the dark colour is wall");
    }
    if (rival->misfit.cause != CAUSE_NONE) {
        return refuse(grid, rival->misfit);
    }
    return grid_fail(grid, 0,
                     "the picture can be read as two different mazes; crop it to the maze, and "
                     "leave only walls, floor and the two marks");
}

/* Of readings in order of oddness. nullptr, with the cause, if none can be trusted. */
static const struct reading *choose(const struct grid *grid, const struct reading *first,
                                    const struct reading *end)
{
    const struct reading *best = first;
    while (best < end && best->misfit.cause != CAUSE_NONE) {
        best++;
    }
    if (best == end || !rival_agrees(best, first)) {
        refuse(grid, first->misfit);
        return nullptr;
    }
    const char *objection = best->oddness.objection;
    for (const struct reading *other = first; other < end; other++) {
        if (rival_disputes(other, best)) {
            refuse_for_rival(grid, best, other);
            return nullptr;
        }
        /* Another frame of the same maze may show what this one misses. */
        if (other->may_miss_ends && rival_agrees(other, best)) {
            objection = other->oddness.objection;
        }
    }
    bool is_vouched_for = picture_names_colour(grid->options->wall) && best->is_sharp;
    if (objection != nullptr && !is_vouched_for) {
        grid_error(grid, 0,
                   "the best fit is %dx%d tiles with %s, which is likely a misreading; use a sharp "
                   "picture with dark walls, cropped to the maze",
                   best->grid.width, best->grid.height, objection);
        return nullptr;
    }
    if (best->oddness.doubt != nullptr && !picture_names_colour(grid->options->wall)) {
        grid_error(grid, 0,
                   "the best fit is %dx%d tiles with %s; %sadd --wall %s and compare it with what "
                   "convert prints",
                   best->grid.width, best->grid.height, best->oddness.doubt,
                   best->is_sharp ? "" : "use a larger or sharper picture, or ",
                   best->has_dark_walls ? "black" : "white");
        return nullptr;
    }
    return best;
}

static void take_reading(struct grid *grid, const struct reading *reading, const char *format)
{
    grid_allocate(grid, reading->grid.width, reading->grid.height);
    memcpy(grid->symbols, reading->grid.symbols,
           (size_t)(grid->width * grid->height) * sizeof(gunichar));
    grid->walls_known = true;
    if (reading->tile_pixels > 0) {
        grid_note(grid, "a %s at %.3g pixels per tile", format, reading->tile_pixels);
    } else {
        grid_note(grid, "a %s of %dx%d cells with walls between them", format, grid->width / 2,
                  grid->height / 2);
    }
    grid_note(grid, "%s is wall", reading->has_dark_walls ? "dark" : "light");
    if (reading->oddness.doubt != nullptr) {
        grid_note(grid, "it has %s: compare the maze with the picture", reading->oddness.doubt);
    }
    if (reading->has_margin) {
        grid_note(grid, "the margin is not part of the maze");
    }
}

static bool read_any(struct grid *grid, struct bitmap *bitmap)
{
    bitmap_drop_top(bitmap, window_measure_bar(bitmap));
    struct misfit misfit = {};
    g_autoptr(GArray) readings = search_readings(bitmap, walls_named(grid->options->wall), &misfit);
    if (readings->len == 0) {
        return refuse(grid, misfit);
    }
    const struct reading *first = &g_array_index(readings, struct reading, 0);
    const struct reading *best = choose(grid, first, first + readings->len);
    if (best != nullptr) {
        take_reading(grid, best, bitmap->format);
    }
    return best != nullptr;
}

bool picture_read(struct grid *grid, const uint8_t *bytes, size_t size)
{
    struct bitmap bitmap = {};
    bool read = bitmap_decode(&bitmap, grid, bytes, size) &&
                (own_picture_read(grid, &bitmap) || read_any(grid, &bitmap));
    g_free(bitmap.colours);
    return read;
}
