/* Records the display as an animated GIF. */
#ifndef SIM_SESSION_GIF_H
#define SIM_SESSION_GIF_H

#include "sim/toy.h"

/* The side of an LED, and of a screen's pixel. The picture has a margin of half an LED. */
constexpr int GIF_LED_PIXELS = 16;
constexpr int GIF_SCREEN_PIXELS = 4;

struct gif *gif_open(struct toy *toy, const char *path, GError **error);
bool gif_close(struct gif *gif, bool keep, GError **error);

#endif
