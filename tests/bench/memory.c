/* The RAM that is left, and how fast the EEPROM wears. */
#include "tests/bench/bench.h"
#include "tests/bench/table.h"
#include "tests/image/headroom.h"
#include "tests/support/reference.h"

constexpr int HOUR_MS = 3'600'000;
constexpr int THINKING_MS = 250; /* before each move */
constexpr int RESULT_MS = 2000;
constexpr int EEPROM_WRITES = 100'000; /* that the datasheet promises for a cell */

/* Plays one level after another, and returns the writes to the cell that has had the most. */
static uint32_t wear_in_an_hour(const struct board *board)
{
    struct toy *toy = rig_boot((struct toy_config){.board = board->name});
    uint64_t end = toy_cycles_in_ms(toy, HOUR_MS);
    for (unsigned played = 0; toy_now(toy) < end; played++) {
        unsigned level = played % drive_level_count(toy) + 1;
        const char *route = drive_level_route(toy, level);
        drive_ok(toy, "level %u", level);
        for (const char *move = route; *move != '\0' && toy_now(toy) < end; move++) {
            toy_run_ms(toy, THINKING_MS);
            toy_tap(toy, drive_button(*move));
        }
        toy_run_ms(toy, RESULT_MS);
    }
    uint32_t most = 0;
    for (size_t address = 0; address < chip_eeprom_size(toy_chip(toy)); address++) {
        most = MAX(most, toy_eeprom_wear(toy, (uint16_t)address));
    }
    rig_finish(toy);
    return most;
}

void bench_memory(const struct board *board)
{
    struct headroom room = headroom_measure(board);
    table_begin("RAM", "Use|Bytes");
    table_add("variables|%d", room.variables);
    table_add("deepest stack seen|%d", room.deepest);
    table_add("deepest waiting reply, and the most served on top of one|%d + %d", room.waiting,
              room.served);
    table_add("deepest interrupt|%d", room.interrupt);
    table_add("never touched|%d", room.untouched);
    table_add("left with the deepest interrupt on the deepest stack|%d", room.spare);
    table_print();

    uint32_t wear = wear_in_an_hour(board);
    table_begin("EEPROM wear", "Play|Most writes to one cell|Years at an hour a day");
    table_add("an hour of levels, 3 moves a second|%u|%.1f", wear, EEPROM_WRITES / 365.25 / wear);
    table_print();
}
