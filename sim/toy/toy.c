/* Puts the board together, and switches its power. */
#include "sim/toy/parts.h"
#include "tools/error.h"
#include "tools/image.h"
#include "tools/image_file.h"

#include <stdio.h>
#include <string.h>

void parts_fault(void *board, const char *how)
{
    struct toy *toy = board;
    if (toy_fault(toy) == nullptr) {
        uint32_t pc = chip_pc(toy->chip);
        const struct symbol *function = toy_symbol_around(toy, pc);
        snprintf(toy->parts.fault, sizeof toy->parts.fault, "%s (at %.6f s, address 0x%X%s%s)", how,
                 (double)toy_now(toy) / toy->board->clock_hz, pc, function != nullptr ? " in " : "",
                 function != nullptr ? function->name : "");
    }
}

const char *toy_fault(const struct toy *toy)
{
    return toy->parts.fault[0] != '\0' ? toy->parts.fault : nullptr;
}

void socket_fault(struct toy *toy, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *how = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    parts_fault(toy, how);
}

void socket_set_wire(struct toy *toy, enum toy_wire wire, bool high, uint32_t cycles_ago)
{
    if (toy->parts.wires[wire] != high) {
        toy->parts.wires[wire] = high;
        NOTIFY(toy, wire_changed, toy, wire, cycles_ago);
    }
}

bool toy_has_wire(const struct toy *toy, enum toy_wire wire)
{
    return (int)wire < BOARD_BUTTON_COUNT || wire == TOY_WIRE_BUZZER ||
           (toy->display->wires >> wire & 1) != 0 ||
           (toy->tilts && (wire == TOY_WIRE_SDA || wire == TOY_WIRE_SCL));
}

bool toy_wire_is_high(const struct toy *toy, enum toy_wire wire)
{
    return toy->parts.wires[wire];
}

void toy_observe(struct toy *toy, struct toy_observer *observer)
{
    toy->observers = g_slist_append(toy->observers, observer);
}

void toy_unobserve(struct toy *toy, struct toy_observer *observer)
{
    toy->observers = g_slist_remove(toy->observers, observer);
}

static void count_write(void *board, uint16_t address)
{
    struct toy *toy = board;
    toy->eeprom_wear[address]++;
    toy->parts.power_failing = ++toy->parts.eeprom_writes == toy->parts.fatal_write;
    chip_yield(toy->chip);
}

static bool load_image(struct toy *toy, const struct toy_config *config, GError **error)
{
    toy->image = image_file_read(config->image, toy->board, error);
    if (toy->image == nullptr ||
        (config->levels != nullptr && config->levels->len > 0 &&
         !image_add_levels(toy->image, config->levels, toy->board, error))) {
        return false;
    }
    if (toy->image->len == 0 || toy->image->len > toy->board->flash_bytes ||
        !chip_load(toy->chip, 0, toy->image->data, toy->image->len, false)) {
        return fail(error, "%s: the image has %u bytes, and %s takes 1 to %u", config->image,
                    toy->image->len, toy->board->name, toy->board->flash_bytes);
    }
    return true;
}

static bool load_bootloader(struct toy *toy, const char *path, GError **error)
{
    g_autoptr(GByteArray) flash = hex_read(path, error);
    if (flash == nullptr) {
        return false;
    }
    guint start = 0;
    while (start + 1 < flash->len && (flash->data[start] & flash->data[start + 1]) == 0xFF) {
        start += 2;
    }
    if (!chip_load(toy->chip, start, flash->data + start, flash->len - start, true)) {
        return fail(error, "%s: the bootloader runs past the end of the flash", path);
    }
    return true;
}

static bool load_symbols(struct toy *toy, const struct toy_config *config, GError **error)
{
    g_autofree char *beside = symbols_beside(config->image);
    const char *path = beside != nullptr ? beside : config->elf;
    toy->symbols = path != nullptr ? symbols_read(path, error) : g_ptr_array_new();
    return toy->symbols != nullptr;
}

struct toy *toy_new(const struct toy_config *config, GError **error)
{
    const struct board *board =
        boards_find(config->board != nullptr ? config->board : BOARDS_DEFAULT, error);
    if (board == nullptr) {
        return nullptr;
    }
    g_autoptr(Toy) toy = g_new0(struct toy, 1);
    struct chip_wires wires = {toy,         outputs_follow_pins, outputs_take_spi, serial_take,
                               count_write, outputs_note_reset,  parts_fault,      i2c_take_lines};
    toy->board = board;
    toy->display = display_model_of(board);
    toy->display_state = toy->parts.display_state;
    toy->tilts = strcmp(board->controls, "tilt") == 0;
    toy->unsent = g_byte_array_new();
    toy->output = g_string_new(nullptr);
    toy->chip = chip_new(board->mcu, board->clock_hz, config->seed, &wires);
    if (toy->chip == nullptr) {
        set_error(error, "the simulator has no model of the %s", board->mcu);
        return nullptr;
    }
    if (!load_image(toy, config, error) || !load_symbols(toy, config, error) ||
        (config->bootloader != nullptr && !load_bootloader(toy, config->bootloader, error))) {
        return nullptr;
    }
    toy->eeprom_wear = g_new0(uint32_t, chip_eeprom_size(toy->chip));
    toy->parts.untouched_ram = UINT16_MAX;
    toy->parts.asked_at = CHIP_NEVER;
    toy->parts.display_layout = config->display;
    controls_connect(toy);
    serial_connect(toy);
    toy_power_on(toy);
    return g_steal_pointer(&toy);
}

void toy_free(struct toy *toy)
{
    g_clear_pointer(&toy->chip, chip_free);
    g_clear_pointer(&toy->image, g_byte_array_unref);
    g_clear_pointer(&toy->symbols, g_ptr_array_unref);
    g_slist_free(toy->observers);
    g_byte_array_unref(toy->unsent);
    g_string_free(toy->output, TRUE);
    g_free(toy->eeprom_wear);
    g_free(toy);
}

const struct board *toy_board(const struct toy *toy)
{
    return toy->board;
}

const GByteArray *toy_image(const struct toy *toy)
{
    return toy->image;
}

struct chip *toy_chip(const struct toy *toy)
{
    return toy->chip;
}

void toy_reset(struct toy *toy, enum chip_reset cause)
{
    if (chip_mode(toy->chip) != CHIP_OFF) {
        chip_reset(toy->chip, cause);
    }
}

void toy_power_off(struct toy *toy)
{
    toy->parts.untouched_ram = toy_untouched_ram(toy);
    toy->parts.power_failing = false;
    chip_power_off(toy->chip);
    NOTIFY(toy, leds_changed, toy);
}

void toy_power_on(struct toy *toy)
{
    if (chip_mode(toy->chip) == CHIP_OFF) {
        outputs_power_up(toy);
        i2c_power_up(toy);
        chip_reset(toy->chip, CHIP_RESET_POWER_ON);
    }
}

void toy_cut_power_at_write(struct toy *toy, uint32_t count)
{
    toy->parts.fatal_write = toy->parts.eeprom_writes + count;
}
