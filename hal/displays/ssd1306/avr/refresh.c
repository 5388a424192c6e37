/* Takes a frame page by page, in cells of a quarter of a page, and sends those whose checksums have
 * changed. The player is not in the checksums: a move sends just its two tiles.
 *
 * One change in 65,536 keeps its checksum, and noise may spoil what was sent. So the pages are also
 * sent again in turn, one every two seconds, each after the controller's settings. Whole pages,
 * because a page must be drawn to send any of its cells. */
#include "hal.h"
#include "i2c.h"
#include "inlining.h"
#include "oled.h"
#include "parts.h"
#include "strip.h"

#include <string.h>
#include <util/crc16.h>

#define STRIP_CELLS      4
#define CELLS            (OLED_PAGES * STRIP_CELLS)
#define CELL_SLOTS(side) ((OLED_WIDTH / STRIP_CELLS + (side) - 1) / (side))
#define REPAIR_TICKS     128

/* The console is silent for the millisecond that a cell takes, so while it is talking, only this
 * many are sent in a tick. */
#define CELLS_IN_REPLY 2

#define UNKNOWN_SUM 0
#define NOT_LIT     0xFF
#define NOT_DUE     0x80U

/* In place of a cell, while the strip does not hold its page. */
enum {
    STRIP_WANTED = STRIP_CELLS,
    STRIP_ASKED_FOR,
    STRIP_UNFINISHED
};

static struct {
    uint16_t sums[CELLS];        /* of what the OLED holds */
    uint8_t players[OLED_PAGES]; /* and where it shows the player, as in strip.player */
    uint8_t cell;                /* the next of the strip */
    uint8_t pages_left;          /* with the strip's */
    uint8_t brightness, lit_brightness;
    uint8_t ticks;
    uint8_t repair; /* the page whose turn it is to be sent again, then with NOT_DUE */
    uint8_t sent_in_tick;
} refresh;

static void start_over(void)
{
    memset(refresh.sums, UNKNOWN_SUM, sizeof refresh.sums);
    refresh.lit_brightness = NOT_LIT;
    oled_connect();
}

void display_init(void)
{
    i2c_init();
    start_over();
}

void display_sleep(void)
{
    oled_sleep();
}

/* The pages around the player go first, and wait for no repair: one that is due is dropped, and
 * none begins at the next tick, since that takes an odd count. */
void display_attend(void)
{
    strip.page = strip.move_page % OLED_PAGES;
    refresh.repair |= NOT_DUE;
    refresh.ticks &= (uint8_t)~1U;
    refresh.cell = STRIP_UNFINISHED;
}

void refresh_note_drawing(void)
{
    if (refresh.cell != STRIP_ASKED_FOR) {
        refresh.pages_left = OLED_PAGES;
    }
    refresh.cell = STRIP_UNFINISHED;
}

void display_show(uint8_t brightness)
{
    refresh.brightness = brightness;
    refresh.cell = card_is_centred() ? 0 : STRIP_WANTED;
}

static uint16_t checksum(const uint8_t *place, uint8_t slots)
{
    /* The same bytes make other pixels at another size or offset. */
    uint16_t sum = (uint8_t)(strip.side << 2 | oled_first_column | strip.is_card);
    uint8_t left = (uint8_t)(STRIP_ROWS * slots);
    do {
        sum = _crc_ccitt_update(sum, *place++);
    } while (--left > 0);
    return sum == UNKNOWN_SUM ? 1 : sum;
}

/* Not before every cell has been sent: the OLED's RAM starts out as junk. */
static void light_when_whole(void)
{
    if (refresh.lit_brightness == refresh.brightness) {
        return;
    }
    for (const uint16_t *sum = refresh.sums; sum != refresh.sums + CELLS; sum++) {
        if (*sum == UNKNOWN_SUM) {
            return;
        }
    }
    refresh.lit_brightness = refresh.brightness;
    oled_light(refresh.brightness);
}

SMALLER_AS_CALL static void send_tile(uint8_t place)
{
    if (place != STRIP_NO_PLAYER) {
        strip_send(place, 1);
    }
}

static void update_player(void)
{
    const uint8_t shown = refresh.players[strip.page];
    if (shown != strip.player) {
        refresh.players[strip.page] = strip.player;
        send_tile(strip.player);
        send_tile(shown);
    }
}

static void update_cell(void)
{
    const uint8_t slots = strip.side == STRIP_SMALL_SIDE ? CELL_SLOTS(STRIP_SMALL_SIDE)
                                                         : CELL_SLOTS(STRIP_LARGE_SIDE);
    const uint8_t place = (uint8_t)(refresh.cell * slots * STRIP_ROWS);
    const uint16_t sum = checksum(&strip.places[place], slots);
    const uint8_t cell = (uint8_t)(strip.page * STRIP_CELLS + refresh.cell);
    uint16_t *const sent = &refresh.sums[cell];
    const bool has_changed = *sent != sum;
    if (has_changed) {
        *sent = UNKNOWN_SUM;
    }
    if (has_changed || strip.page == refresh.repair) {
        refresh.sent_in_tick++;
        strip_send(place, slots);
        if (hal_buttons_pressed()) {
            return;
        }
        *sent = sum;
    }
    if (++refresh.cell == STRIP_CELLS) {
        if (strip.page == refresh.repair) {
            refresh.repair |= NOT_DUE;
        }
        strip.page = (uint8_t)(strip.page + 1) % OLED_PAGES;
        refresh.pages_left--;
    }
}

enum display_need display_poll(void)
{
    if (refresh.cell > STRIP_WANTED) {
        refresh.cell = STRIP_UNFINISHED; /* the screen dropped that frame, and owes another */
        return DISPLAY_IDLE;
    }
    if (!oled_is_connected() || (refresh.sent_in_tick >= CELLS_IN_REPLY && avr_serial_is_busy())) {
        return DISPLAY_IDLE;
    }
    if (refresh.cell != STRIP_WANTED) {
        update_player();
        update_cell();
        return DISPLAY_SENDING;
    }
    light_when_whole();
    if (refresh.pages_left == 0) {
        return DISPLAY_IDLE;
    }
    refresh.cell = STRIP_ASKED_FOR;
    return DISPLAY_DRAWING;
}

/* Returns whether that takes a whole frame, because one is under way. */
static bool repair_next_page(void)
{
    refresh.repair = (uint8_t)(refresh.repair + 1) % OLED_PAGES;
    refresh.lit_brightness = NOT_LIT;
    if (refresh.pages_left > 0) {
        return true;
    }
    strip.page = refresh.repair;
    refresh.pages_left = 1;
    return false;
}

bool display_tick(void)
{
    refresh.sent_in_tick = 0;
    if (!oled_is_connected()) {
        start_over();
        return oled_is_connected();
    }
    oled_probe(); /* so that even a short loss of power is noticed */
    return ++refresh.ticks % REPAIR_TICKS == 0 && repair_next_page();
}
