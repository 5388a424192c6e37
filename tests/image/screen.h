/* Reads the OLED as a player would, and times it. */
#ifndef TESTS_IMAGE_SCREEN_H
#define TESTS_IMAGE_SCREEN_H

#include "sim/parts/oled.h"
#include "tests/image/drive.h"

#define SCREEN_BOARD "uno-ssd1306"

/* Longer than a whole frame takes. */
constexpr int SCREEN_FRAME_MS = 60;

/* The screen must show a part of the maze with the player in it, in tiles of `side` pixels, and as
 * much of it as fits. */
void screen_assert_maze(const struct toy *toy, const struct grid *maze, struct spot player,
                        int side);

struct screen_cost {
    uint64_t cycles;      /* until the picture last changed */
    uint32_t pixel_bytes; /* sent until then */
};

/* Of a press of the button now. It leaves the toy as it found it. */
struct screen_cost screen_press(struct toy *toy, enum board_button button);

/* The most cycles that it takes, with the press at every `stride`th cycle at which the CPU is awake
 * until every periodic job has had its turn. */
uint64_t screen_worst_press(struct toy *toy, enum board_button button, unsigned stride);

#endif
