/* Compiled once per board and display, against their headers, so a new folder needs no host code.
 */
#include "board.h"
#include "display_facts.h"
#include "tools/boards.h"

#define PIN(pin)                     PIN_FIELDS(pin)
#define PIN_FIELDS(port, bit, label) ((struct pin){#port[0], (bit), (label)})

/* The stack solver keeps two bits a tile. */
constexpr int TILES_PER_BYTE = 4;

[[gnu::constructor]]
static void register_board(void)
{
    const struct board board = {
        .bare = BOARD_NAME,
        .wiring = BOARD_WIRING,
        .display = BOARD_DISPLAY,
        .mcu = BOARD_MCU,
        .clock_hz = BOARD_CLOCK_HZ,
        .flash_bytes = BOARD_FLASH_BYTES,
        .flash_maze_side = BOARD_FLASH_MAZE_SIDE,
        .ram_maze_side = BOARD_RAM_MAZE_SIDE,
        .max_floor_tiles = BOARD_MAX_FLOOR_TILES - TILES_PER_BYTE * DISPLAY_BORROWED_BYTES,
        .max_levels = BOARD_MAX_LEVELS,
        .din = PIN(BOARD_DIN),
        .clk = PIN(BOARD_CLK),
        .cs = PIN(BOARD_CS),
        .sda = PIN(BOARD_SDA),
        .scl = PIN(BOARD_SCL),
        .buzzer = PIN(BOARD_BUZZER),
        .rx = PIN(BOARD_RX),
        .buttons[BOARD_BUTTON_UP] = PIN(BOARD_UP),
        .buttons[BOARD_BUTTON_DOWN] = PIN(BOARD_DOWN),
        .buttons[BOARD_BUTTON_LEFT] = PIN(BOARD_LEFT),
        .buttons[BOARD_BUTTON_RIGHT] = PIN(BOARD_RIGHT),
        .buttons[BOARD_BUTTON_A] = PIN(BOARD_A),
        .buttons[BOARD_BUTTON_B] = PIN(BOARD_B),
        .stick_x = PIN(BOARD_STICK_X),
        .stick_y = PIN(BOARD_STICK_Y),
    };
    boards_register(&board, BOARD_CONTROLS);
}
