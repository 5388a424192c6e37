#include "tools/forms/picture/colour.h"

#include <glib.h>

/* In steps of a five-bit channel. */
constexpr int MIN_LEAD = 2;
constexpr int ORANGE_LEAD = 13;

constexpr float GREEN_SPREAD = 1.5F;
constexpr float RED_SPREAD = 0.45F;

/* Whether a channel stands out so far that the colour has its hue. `spread` allows for the shades
 * between it and the next hue. */
static bool leads(int channel, int a, int b, float spread)
{
    int lead = channel - MAX(a, b);
    return lead >= MIN_LEAD && (float)ABS(a - b) <= spread * (float)lead;
}

enum hue colour_hue(int colour, bool orange_is_red)
{
    int red = colour >> 10;
    int green = colour >> 5 & 31;
    int blue = colour & 31;
    if (leads(green, red, blue, GREEN_SPREAD)) {
        return HUE_GREEN;
    }
    bool is_orange = red - green >= ORANGE_LEAD && green > blue;
    return leads(red, green, blue, RED_SPREAD) || (is_orange && orange_is_red) ? HUE_RED
                                                                               : HUE_OTHER;
}

enum hue colour_vivid_hue(int colour)
{
    return vector_chroma(vector_of(colour)) > VIVID_CHROMA ? colour_hue(colour, false) : HUE_OTHER;
}
