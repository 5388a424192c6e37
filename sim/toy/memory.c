/* Symbols, memory use and snapshots. */
#include "sim/toy/parts.h"

struct toy_snapshot {
    struct chip_state *chip;
    struct parts parts;
    GBytes *unsent;
    GString *output;
};

uint32_t toy_eeprom_writes(const struct toy *toy)
{
    return toy->parts.eeprom_writes;
}

uint32_t toy_eeprom_wear(const struct toy *toy, uint16_t address)
{
    return toy->eeprom_wear[address];
}

const struct symbol *toy_symbol(const struct toy *toy, const char *name)
{
    return symbols_find(toy->symbols, name);
}

const struct symbol *toy_symbol_around(const struct toy *toy, uint32_t address)
{
    return symbols_around(toy->symbols, address);
}

uint16_t toy_untouched_ram(const struct toy *toy)
{
    const struct symbol *end_of_variables = toy_symbol(toy, "_end");
    if (end_of_variables == nullptr) {
        return 0;
    }
    uint16_t untouched = chip_untouched_ram(toy->chip, (uint16_t)end_of_variables->address);
    return MIN(untouched, toy->parts.untouched_ram);
}

struct toy_snapshot *toy_save(const struct toy *toy)
{
    struct toy_snapshot *snapshot = g_new(struct toy_snapshot, 1);
    snapshot->chip = chip_save(toy->chip);
    snapshot->parts = toy->parts;
    snapshot->unsent = g_bytes_new(toy->unsent->data, toy->unsent->len);
    snapshot->output = g_string_new_len(toy->output->str, (gssize)toy->output->len);
    return snapshot;
}

void toy_restore(struct toy *toy, const struct toy_snapshot *snapshot)
{
    chip_restore(toy->chip, snapshot->chip);
    toy->parts = snapshot->parts;
    g_byte_array_set_size(toy->unsent, 0);
    toy_send_bytes(toy, g_bytes_get_data(snapshot->unsent, nullptr),
                   g_bytes_get_size(snapshot->unsent));
    g_string_truncate(toy->output, 0);
    g_string_append_len(toy->output, snapshot->output->str, (gssize)snapshot->output->len);
    NOTIFY(toy, leds_changed, toy);
}

void toy_snapshot_free(struct toy_snapshot *snapshot)
{
    g_free(snapshot->chip);
    g_bytes_unref(snapshot->unsent);
    g_string_free(snapshot->output, TRUE);
    g_free(snapshot);
}

void toy_rehearse(struct toy *toy, void (*act)(struct toy *toy, void *data), void *data)
{
    struct toy_snapshot *before = toy_save(toy);
    GSList *observers = g_steal_pointer(&toy->observers);
    struct question brake = toy->brake;
    toy->brake = (struct question){};
    act(toy, data);
    toy_restore(toy, before);
    toy_snapshot_free(before);
    toy->brake = brake;
    toy->observers = observers;
}
