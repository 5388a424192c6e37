/* Colours as vectors of brightness, blueness and redness, in steps of which white has 255. */
#ifndef TOOLS_FORMS_PICTURE_COLOUR_H
#define TOOLS_FORMS_PICTURE_COLOUR_H

#include <math.h>

/* Noise keeps a colour within this distance. */
constexpr int SAME_COLOUR = 22;

/* A colour with more is plainly no grey. */
constexpr int VIVID_CHROMA = 44;

struct vector {
    float light, blue, red;
};

/* From a colour of a bitmap. */
static inline struct vector vector_of(int colour)
{
    const float scale = 255.0F / 31;
    float red = (float)(colour >> 10) * scale;
    float green = (float)(colour >> 5 & 31) * scale;
    float blue = (float)(colour & 31) * scale;
    float light = 0.299F * red + 0.587F * green + 0.114F * blue;
    return (struct vector){light, 0.564F * (blue - light), 0.713F * (red - light)};
}

static inline struct vector vector_add(struct vector a, float times, struct vector b)
{
    return (struct vector){a.light + times * b.light, a.blue + times * b.blue,
                           a.red + times * b.red};
}

static inline float vector_dot(struct vector a, struct vector b)
{
    return a.light * b.light + a.blue * b.blue + a.red * b.red;
}

static inline float vector_length(struct vector vector)
{
    return sqrtf(vector_dot(vector, vector));
}

/* How far it is from grey. */
static inline float vector_chroma(struct vector vector)
{
    return hypotf(vector.blue, vector.red);
}

static inline struct vector colour_step(int from, int to)
{
    return vector_add(vector_of(to), -1, vector_of(from));
}

static inline float colour_distance(int a, int b)
{
    return vector_length(colour_step(a, b));
}

/* Green marks a start and red an exit. */
enum hue {
    HUE_GREEN,
    HUE_RED,
    HUE_OTHER
};

enum hue colour_hue(int colour, bool orange_is_red);

/* HUE_OTHER for a pale colour. */
enum hue colour_vivid_hue(int colour);

#endif
