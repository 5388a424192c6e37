#include "tools/forms/picture/view.h"

constexpr int MAX_PAINTS = 6;
constexpr float MAX_BLEED = 0.6F; /* of the wall's chroma */

/* A fainter paint may be the noise of a lossy format, and so has no hue. */
constexpr float MIN_LOSSY_MARK = 1.5F * SAME_COLOUR;

/* Shares of a blend. Sharpening overshoots, and a thin wall may be far darker than the scheme's
 * colour, which is then that of its blur. */
constexpr float OVERSHOOT = 0.3F;
constexpr float MAX_WALL = SHADE_MAX_WALL / 100.0F;

/* Colours are taken as steps from the floor's. */
struct mixer {
    struct vector wall;
    struct vector bleed; /* how far a lossy format may push the wall's hue, either way */
    bool is_lossy;
};

/* A colour of the picture, and the best account of it so far. */
struct blend {
    int colour, paint_colour;
    struct vector step;
    float wall, paint, redness, error;
};

static float share_along(struct vector step, struct vector axis)
{
    return vector_dot(step, axis) / MAX(1, vector_dot(axis, axis));
}

/* Little bleeds into a pixel that is nearly all paint. */
static float error_of(const struct mixer *mixer, struct vector rest, float of_paint)
{
    float most = 1 - 0.7F * MIN(of_paint, 1);
    float bled = CLAMP(share_along(rest, mixer->bleed), -most, most);
    return vector_length(vector_add(rest, -bled, mixer->bleed));
}

static struct blend blend_without_paint(const struct mixer *mixer, int colour, struct vector step)
{
    float wall = share_along(step, mixer->wall);
    struct vector rest = vector_add(step, -wall, mixer->wall);
    return (struct blend){.colour = colour,
                          .step = step,
                          .wall = wall,
                          .redness = rest.red,
                          .error = error_of(mixer, rest, 0)};
}

/* Gives the colour to this paint, if that explains it better. */
static void try_paint(const struct mixer *mixer, struct blend *blend, const struct blend *paint)
{
    struct vector tint =
        vector_add(paint->step, -share_along(paint->step, mixer->wall), mixer->wall);
    float of_paint = CLAMP(share_along(blend->step, tint), 0, 1 + OVERSHOOT);
    struct vector rest = vector_add(blend->step, -of_paint, paint->step);
    float most_wall = OVERSHOOT + (1 - of_paint) * (of_paint < 1 ? MAX_WALL : 1);
    float of_wall = CLAMP(share_along(rest, mixer->wall), -OVERSHOOT, most_wall);
    float error = error_of(mixer, vector_add(rest, -of_wall, mixer->wall), of_paint);
    if (error < blend->error) {
        blend->paint_colour = mixer->is_lossy && paint->error < MIN_LOSSY_MARK ? 0 : paint->colour;
        blend->paint = of_paint;
        blend->wall = of_wall;
        blend->error = error;
    }
}

/* The unexplained colour that shows the most; or one with no error, if there is none. */
static struct blend find_paint(const GArray *blends, const struct bitmap *bitmap)
{
    struct blend paint = {};
    float most = 0;
    for (guint i = 0; i < blends->len; i++) {
        const struct blend *blend = &g_array_index(blends, struct blend, i);
        float excess = blend->error - SAME_COLOUR;
        float showing = (float)bitmap->counts[blend->colour] * excess * excess * excess;
        if (showing > most) {
            most = showing;
            paint = *blend;
        }
    }
    return paint;
}

/* Returns whether one of the paints is red. */
static bool unmix_paints(const struct mixer *mixer, GArray *blends, const struct bitmap *bitmap)
{
    bool has_red = false;
    for (int paints = 0; paints < MAX_PAINTS; paints++) {
        const struct blend paint = find_paint(blends, bitmap);
        if (paint.error == 0) {
            break;
        }
        has_red = has_red || colour_hue(paint.colour, false) == HUE_RED;
        for (guint i = 0; i < blends->len; i++) {
            try_paint(mixer, &g_array_index(blends, struct blend, i), &paint);
        }
    }
    return has_red;
}

static struct shade shade_of(const struct blend *blend, bool orange_is_red)
{
    return (struct shade){(int16_t)CLAMP(100 * blend->wall, SHADE_MIN_WALL, SHADE_MAX_WALL),
                          (int16_t)blend->redness, (uint8_t)(100 * blend->paint),
                          (uint8_t)colour_hue(blend->paint_colour, orange_is_red)};
}

void view_init(struct view *view, const struct bitmap *bitmap, struct scheme scheme)
{
    view->bitmap = bitmap;
    view->scheme = scheme;
    memset(view->has_hue, false, sizeof view->has_hue);
    struct mixer mixer = {.wall = colour_step(scheme.floor, scheme.wall),
                          .is_lossy = bitmap->is_lossy};
    if (bitmap->is_lossy) {
        struct vector hue = {0, mixer.wall.blue, mixer.wall.red};
        struct vector aside = vector_add(hue, -share_along(hue, mixer.wall), mixer.wall);
        mixer.bleed = vector_add(mixer.bleed, MAX_BLEED, aside);
    }
    g_autoptr(GArray) tinted = g_array_new(FALSE, FALSE, sizeof(struct blend));
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        if (bitmap->counts[colour] > 0) {
            struct blend blend =
                blend_without_paint(&mixer, colour, colour_step(scheme.floor, colour));
            view->shades[colour] = shade_of(&blend, false);
            if (2 * blend.error > SAME_COLOUR) {
                g_array_append_val(tinted, blend);
            }
        }
    }
    /* A deep orange is the exit if nothing is redder, unless it may be the fringe of a route. */
    bool orange_is_red = !unmix_paints(&mixer, tinted, bitmap) && !bitmap->is_lossy;
    for (guint i = 0; i < tinted->len; i++) {
        const struct blend *blend = &g_array_index(tinted, struct blend, i);
        view->shades[blend->colour] = shade_of(blend, orange_is_red);
        view->has_hue[view->shades[blend->colour].hue] = true;
    }
}
