/* The colour of a pixel. */
#ifndef SIM_PARTS_COLOUR_H
#define SIM_PARTS_COLOUR_H

#include <stdint.h>

#define COLOUR_NAMES   "red|orange|yellow|green|cyan|blue|magenta|white"
#define COLOUR_LETTERS "ROYGCBMW"

/* As it looks on a screen, in sRGB. Black is a pixel that is not lit. */
struct colour {
    uint8_t red, green, blue;
};

static inline uint32_t colour_number(struct colour colour)
{
    return (uint32_t)colour.red << 16 | (uint32_t)colour.green << 8 | colour.blue;
}

static inline bool colour_is_lit(struct colour colour)
{
    return colour_number(colour) != 0;
}

/* The initial of its name, whatever its brightness. It must be lit. */
char colour_letter(struct colour colour);

#endif
