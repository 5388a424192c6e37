/* The virtual board: the chip running a .hex image, with its display, controls, buzzer and serial
 * line. Time passes only inside the calls that say so, and every run can be repeated exactly. */
#ifndef SIM_TOY_H
#define SIM_TOY_H

#include "sim/chip/chip.h"
#include "sim/parts/display.h"
#include "sim/parts/mpu6050.h"
#include "sim/symbols.h"

#include <signal.h>

constexpr int TOY_BAUD = 115'200;
constexpr int TOY_STICK_CENTRE_MV = CHIP_SUPPLY_MV / 2;

/* A tap holds a button for this long, then rests for as long again. */
constexpr int TOY_TAP_MS = 40;

/* With tilt, a direction tips the board by this angle, and a tap takes long enough for one move. */
constexpr int TOY_TIP_DEGREES = 30;
constexpr int TOY_TIP_MS = 128;

/* A tap first waits until the board has been still for this long since the sensor was started. */
constexpr int TOY_STEADY_MS = 250;

struct toy;

/* Zero is the default for all but `image`. */
struct toy_config {
    const char *board;
    const char *image; /* a .hex file; symbols come from the .elf beside it, if there is one */
    const char *elf;   /* or from this file */
    const GPtrArray *levels; /* each `struct maze_file *` is added to the image */
    const char *bootloader;  /* a .hex file that runs after every reset */
    struct display_layout display;
    uint32_t seed; /* of the junk in RAM and in the display, and of contact chatter */
};

/* Switched on, with a blank EEPROM, and before its first instruction. */
struct toy *toy_new(const struct toy_config *config, GError **error);
void toy_free(struct toy *toy);

const struct board *toy_board(const struct toy *toy);
const GByteArray *toy_image(const struct toy *toy);

/* For chip_mode, chip_cycles, chip_pc, chip_memory, chip_eeprom and the like. Run, reset and power
 * it only through the toy. */
struct chip *toy_chip(const struct toy *toy);

/* The first misuse of the hardware, or crash, with its time and place; nullptr if there was none.
 */
const char *toy_fault(const struct toy *toy);

/* Time */

typedef bool toy_condition(struct toy *toy, void *data);

uint64_t toy_now(const struct toy *toy); /* in cycles */
uint64_t toy_cycles_in_ms(const struct toy *toy, uint64_t ms);
void toy_run_cycles(struct toy *toy, uint64_t cycles);
void toy_run_ms(struct toy *toy, uint64_t ms);

/* Asks at once, after each latch, serial byte and EEPROM write, and every millisecond. Like the
 * three calls after it, it returns false when the time is up. */
bool toy_run_until(struct toy *toy, toy_condition *condition, void *data, uint64_t timeout_ms);

/* Asks before each instruction, which is slower. The instruction at which the last such run ended
 * is not asked about again. */
bool toy_step_until(struct toy *toy, toy_condition *condition, void *data, uint64_t timeout_ms);

bool toy_run_to(struct toy *toy, const struct symbol *function, uint64_t timeout_ms);

/* Runs to the end of the next call. It is counted from the function's first instruction through its
 * return, without interrupt handlers. */
bool toy_time_call(struct toy *toy, const struct symbol *function, uint64_t timeout_ms,
                   uint64_t *cycles);

/* One instruction, or the entry to an interrupt; a sleeping chip gets a second to wake. */
void toy_step(struct toy *toy);

/* For a debugger: asked before each instruction and during sleep, by every call that lets time
 * pass. True ends that call at once. nullptr removes it. */
void toy_set_brake(struct toy *toy, toy_condition *brake, void *data);

/* For a signal handler: while `*flag` is set, no time passes. nullptr removes it. */
void toy_set_cancel(struct toy *toy, const volatile sig_atomic_t *flag);
bool toy_is_cancelled(const struct toy *toy);

/* Power and memory */

void toy_reset(struct toy *toy, enum chip_reset cause);
void toy_power_off(struct toy *toy); /* spoils the EEPROM byte that is being written */
void toy_power_on(struct toy *toy);

/* The power fails during the `count`th EEPROM write from now; 0 calls that off. */
void toy_cut_power_at_write(struct toy *toy, uint32_t count);

/* Writes begun since the toy was made: to all cells, and to one. Only the first is in snapshots. */
uint32_t toy_eeprom_writes(const struct toy *toy);
uint32_t toy_eeprom_wear(const struct toy *toy, uint16_t address);

/* nullptr if the image has no such symbol. */
const struct symbol *toy_symbol(const struct toy *toy, const char *name);
const struct symbol *toy_symbol_around(const struct toy *toy, uint32_t address);

/* The bytes between the variables and the stack that were never written, at their fewest over all
 * power-ups. It needs symbols, and is 0 without them. */
uint16_t toy_untouched_ram(const struct toy *toy);

/* The whole machine but its flash, time included. Any toy of the same configuration can take it. */
struct toy_snapshot *toy_save(const struct toy *toy);
void toy_restore(struct toy *toy, const struct toy_snapshot *snapshot);
void toy_snapshot_free(struct toy_snapshot *snapshot);

/* Lets `act` work the toy, unseen by observers and the debugger, and then takes it all back. */
void toy_rehearse(struct toy *toy, void (*act)(struct toy *toy, void *data), void *data);

/* Controls. On a board with a stick, the four directions push it all the way. With tilt, they tip
 * the board. */

void toy_set_button(struct toy *toy, enum board_button button, bool pressed);
void toy_set_stick(struct toy *toy, uint16_t x_mv, uint16_t y_mv);

/* From now on, contacts bounce for this long after each edge. */
void toy_set_chatter(struct toy *toy, uint32_t ms);

/* How the board is held, and its tilt sensor mounted. The directions tip it on from there. */
struct mpu6050_pose toy_pose(const struct toy *toy);
void toy_set_pose(struct toy *toy, struct mpu6050_pose pose);

/* TOY_TAP_MS or TOY_TIP_MS. */
uint16_t toy_tap_ms(const struct toy *toy, enum board_button button);

/* These let time pass, and end with a rest of toy_tap_ms. */
void toy_hold(struct toy *toy, enum board_button button, uint64_t ms);
void toy_tap(struct toy *toy, enum board_button button);

/* "up", "down", "left", "right", "a" or "b". */
const char *toy_button_name(enum board_button button);

/* Display and buzzer */

const struct display_model *toy_display_model(const struct toy *toy);
void *toy_display_state(const struct toy *toy); /* the model's own; DISPLAY_STATE_BYTES long */
struct display_layout toy_display_layout(const struct toy *toy);

/* Another display of the same kind. The firmware is not told. */
void toy_plug_display(struct toy *toy, struct display_layout layout);

int toy_width(const struct toy *toy);
int toy_height(const struct toy *toy);
struct colour toy_pixel(const struct toy *toy, int x, int y);
bool toy_led(const struct toy *toy, int x, int y); /* whether that pixel is lit */

/* A line per row, with `#` for lit and `.` for dark. Free it with g_free. */
char *toy_picture(const struct toy *toy);

/* 0 while it is silent. */
uint32_t toy_buzzer_hz(const struct toy *toy);
uint64_t toy_buzzer_edges(const struct toy *toy);

/* The parts on the I2C bus */

enum toy_i2c_part {
    TOY_OLED,
    TOY_SENSOR,
    TOY_I2C_PARTS
};

bool toy_has_part(const struct toy *toy, enum toy_i2c_part part);

/* It lasts through resets and power cuts. */
void toy_set_health(struct toy *toy, enum toy_i2c_part part, enum i2c_health health);

/* Serial line. As on a real board, what arrives while the chip's clock is stopped is lost, and a
 * byte during which the clock starts is garbled. */

/* Queues bytes, which go out back to back as time passes. */
void toy_send_bytes(struct toy *toy, const void *bytes, size_t size);
void toy_send(struct toy *toy, const char *text);
size_t toy_unsent(const struct toy *toy);
void toy_set_baud(struct toy *toy, uint32_t baud);

/* What the toy has sent, without carriage returns. The caller may empty it at any time. */
GString *toy_output(struct toy *toy);

/* Runs until the output holds `text`. */
bool toy_await(struct toy *toy, const char *text, uint64_t timeout_ms);

/* Runs until the banner after a reset has ended, and empties the output. */
bool toy_await_banner(struct toy *toy);

/* Runs until everything is sent and the output ends in a line `ok` or `error: ...`. Returns the
 * output, or nullptr if the line falls silent for five seconds first. */
const char *toy_await_reply(struct toy *toy);

/* Runs until nothing has crossed the line for `ms`, which may be so already. */
void toy_await_silence(struct toy *toy, uint64_t ms);

/* Empties the output, sends a line and its ending, and calls toy_await_reply. */
[[gnu::format(printf, 2, 3)]]
const char *toy_command(struct toy *toy, const char *format, ...);

/* Observers */

/* The buttons come first, as in enum board_button. A pressed button is low. */
enum toy_wire {
    TOY_WIRE_CS = BOARD_BUTTON_COUNT,
    TOY_WIRE_BUZZER,
    TOY_WIRE_SCK,
    TOY_WIRE_MOSI,
    TOY_WIRE_DIN,
    TOY_WIRE_SDA,
    TOY_WIRE_SCL,
    TOY_WIRE_COUNT
};

/* How late an observer may hear of an edge. */
constexpr int TOY_LATEST_EDGE_CYCLES = 4096;

bool toy_has_wire(const struct toy *toy, enum toy_wire wire);
bool toy_wire_is_high(const struct toy *toy, enum toy_wire wire);

/* Any function may be nullptr. None may let time pass. */
struct toy_observer {
    void *data;
    void (*latched)(void *data, struct toy *toy);      /* the display has taken what was sent */
    void (*leds_changed)(void *data, struct toy *toy); /* or may have */
    void (*received)(void *data, uint8_t byte);        /* from the toy's serial port */
    void (*wire_changed)(void *data, struct toy *toy, enum toy_wire wire, uint32_t cycles_ago);
};

/* The observer must stay in place until it is removed or the toy is freed. */
void toy_observe(struct toy *toy, struct toy_observer *observer);
void toy_unobserve(struct toy *toy, struct toy_observer *observer);

typedef struct toy Toy;
typedef struct toy_snapshot ToySnapshot;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Toy, toy_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ToySnapshot, toy_snapshot_free)

#endif
