#include "palette.h"

#define RGB(red, green, blue) {green, red, blue, (red) + (green) + (blue)}

/* - Roles that can meet differ in brightness or in blueness, which is what remains for someone who
 *   cannot tell red from green.
 * - A role that can fill the panel has a load of 8 at most, so that a gain of 1 is always allowed.
 * - Blue is even. An LED's last bit is then a zero, and the pause after it cannot turn it into
 *   another for a decoder that goes by duty cycle. */
const ROM uint8_t palette[INK_COUNT][MIX_BYTES] = {
    [ROLE_FLOOR] = RGB(0, 0, 0),     [ROLE_WALL] = RGB(0, 0, 2),    [ROLE_SEEN_WALL] = RGB(1, 0, 0),
    [ROLE_DEAD_END] = RGB(1, 0, 0),  [ROLE_FLOODED] = RGB(1, 0, 0), [ROLE_WAVE] = RGB(0, 4, 4),
    [ROLE_ROUTE] = RGB(3, 1, 0),     [ROLE_HINT] = RGB(0, 5, 6),    [ROLE_EXIT] = RGB(0, 8, 0),
    [ROLE_SHUT_EXIT] = RGB(6, 0, 2), [ROLE_KEY] = RGB(16, 16, 0),   [ROLE_POINTER] = RGB(0, 2, 0),
    [ROLE_RIVAL] = RGB(16, 0, 16),   [ROLE_BUMP] = RGB(0, 0, 10),   [ROLE_PLAYER] = RGB(16, 16, 16),
    [ROLE_CLOCK] = RGB(3, 3, 2),
};
