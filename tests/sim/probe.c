#include "tests/sim/probe.h"

struct toy *probe_start(const char *board, const char *name)
{
    g_autofree char *image =
        g_strdup_printf("build/tests/sim/probes/%s.hex", boards_find(board, nullptr)->mcu);
    struct toy *toy = rig_new((struct toy_config){.board = board, .image = image});
    const struct symbol *function = toy_symbol(toy, name);
    assert_non_null(function);
    chip_eeprom(toy_chip(toy))[0] = (uint8_t)(function->address >> 1);
    chip_eeprom(toy_chip(toy))[1] = (uint8_t)(function->address >> 9);
    assert_true(toy_run_to(toy, function, 1));
    return toy;
}

unsigned probe_result(const struct toy *toy, uint32_t index)
{
    uint32_t address = toy_symbol(toy, "results")->address + 2 * index;
    const uint8_t *bytes = chip_memory(toy_chip(toy), address, 2);
    return bytes[0] | (unsigned)bytes[1] << 8;
}
