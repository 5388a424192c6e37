/* What the simulator knows of any display. The view, scripts and recorders see nothing more. */
#ifndef SIM_PARTS_DISPLAY_H
#define SIM_PARTS_DISPLAY_H

#include "sim/parts/colour.h"
#include "tools/boards.h"

constexpr int DISPLAY_MOST_WIDTH = 128;
constexpr int DISPLAY_MOST_HEIGHT = 64;
constexpr int DISPLAY_MOST_OPTIONS = 3;
constexpr int DISPLAY_STATE_BYTES = 2048;
constexpr int DISPLAY_LEGEND_LINES = 4;

struct toy;

struct extent {
    int width, height;
};

/* A way in which displays of one kind differ. It is an option of mazesim. */
struct display_option {
    const char *name;
    const char *values; /* parted by |, the default first */
    bool is_setting;    /* the toy has to be told, by `set NAME VALUE` */
};

/* What is plugged in: for each of the model's options, the place of its value. */
struct display_layout {
    uint8_t choices[DISPLAY_MOST_OPTIONS];
};

/* A model keeps all that changes in toy_display_state, as plain data, so that snapshots hold it. It
 * answers through sim/parts/socket.h. */
struct display_model {
    const char *name; /* as in an image's name */
    struct display_option options[DISPLAY_MOST_OPTIONS];
    uint32_t wires; /* a bit for each enum toy_wire that it is on */
    bool has_colours;
    bool is_screen;                           /* of square pixels, and not of round LEDs */
    const char *legend[DISPLAY_LEGEND_LINES]; /* how to read a maze, in 36 columns */

    struct extent (*size)(struct display_layout layout);
    struct colour (*pixel)(const struct toy *toy, int x, int y);
    bool (*is_asleep)(const struct toy *toy);

    /* These may be nullptr. */
    void (*power_up)(struct toy *toy); /* its state has just been zeroed */
    void (*chip_was_reset)(struct toy *toy);
    void (*follow_pins)(struct toy *toy);
    void (*take_spi)(struct toy *toy, uint8_t byte, uint32_t cycles_per_bit); /* at its end */
    uint64_t (*advance)(struct toy *toy); /* does what is due; returns the cycle when more is */
};

const struct display_model *display_model_of(const struct board *board);

/* Sets one option by its words, or says what may be chosen. */
bool display_choose(const struct display_model *model, struct display_layout *layout,
                    const char *name, const char *value, GError **error);

/* The word for what is chosen. Free it with g_free. */
char *display_chosen(const struct display_model *model, struct display_layout layout, int option);

#endif
