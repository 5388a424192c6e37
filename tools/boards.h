/* The boards with their parts, as data for the host programs. */
#ifndef TOOLS_BOARDS_H
#define TOOLS_BOARDS_H

#include <glib.h>
#include <stdint.h>

#define BOARDS_DEFAULT "uno"

/* The parts that a name leaves out. */
#define BOARDS_DEFAULT_DISPLAY  "max7219"
#define BOARDS_DEFAULT_CONTROLS "buttons"

struct pin {
    char port; /* 'B' for port B; 0 where the board has no such pin */
    uint8_t bit;
    const char *label; /* as printed on the board */
};

enum board_button {
    BOARD_BUTTON_UP,
    BOARD_BUTTON_DOWN,
    BOARD_BUTTON_LEFT,
    BOARD_BUTTON_RIGHT,
    BOARD_BUTTON_A,
    BOARD_BUTTON_B,
    BOARD_BUTTON_COUNT
};

/* A board with one choice of parts, and so one image. */
struct board {
    const char *name;     /* in full, as in nano-ssd1306-tilt */
    const char *bare;     /* without the parts */
    const char *wiring;   /* the board whose board.h it uses */
    const char *display;  /* a folder of hal/displays/ */
    const char *controls; /* a folder of hal/controls/ */
    bool has_console;
    const char *mcu;
    uint32_t clock_hz;
    uint32_t flash_bytes; /* what an image may fill */
    uint8_t flash_maze_side;
    uint8_t ram_maze_side;
    uint16_t max_floor_tiles;
    uint8_t max_levels;
    struct pin din, clk, cs, sda, scl, buzzer, rx;
    /* A stick or tilt takes the place of the direction buttons. */
    struct pin buttons[BOARD_BUTTON_COUNT];
    struct pin stick_x, stick_y; /* the bit is the ADC channel; a low voltage is left, or up */
};

/* Called before main for each board and display. Adds it with each of the controls, which are
 * parted by blanks, and with and without the console. */
void boards_register(const struct board *board, const char *controls);

/* Every `const struct board *`, sorted by name. */
const GList *boards_all(void);

/* nullptr, with an error that lists the boards and parts, for an unknown name. */
const struct board *boards_find(const char *name, GError **error);

#endif
