/* Fuzzes what the toy finds in EEPROM. The input is a list of patches: a place, and the bytes to
 * put there. Most are stored as whole records, since a CRC is hard to guess. */
#include "storage/layout.h"
#include "storage/scores.h"
#include "tests/fuzz/toy_checks.h"

#include <stdlib.h>
#include <string.h>

constexpr int RINGS = 2; /* the first areas */

static const struct area {
    int address, slots;
    uint8_t payload_bytes;
} areas[] = {{SETTINGS_ADDRESS, SETTINGS_SLOTS, SETTINGS_BYTES + 1},
             {PROGRESS_ADDRESS, PROGRESS_SLOTS, PROGRESS_BYTES + 1},
             {SCORES_ADDRESS, SCORE_SLOTS, SCORE_BYTES}};

struct patch {
    uint8_t area, slot;
    uint8_t bytes[STORE_MAX_PAYLOAD];
};

static uint16_t slot_address(const struct area *area, int slot)
{
    return (uint16_t)(area->address + slot % area->slots * STORE_BYTES(area->payload_bytes));
}

static void apply(const struct patch *patch)
{
    size_t index = patch->area % (G_N_ELEMENTS(areas) + 1);
    if (index == G_N_ELEMENTS(areas)) {
        int address =
            (patch->area / 4 << 8 | patch->slot) % (BOARD_EEPROM_BYTES - STORE_MAX_PAYLOAD + 1);
        memcpy(&host_eeprom.bytes[address], patch->bytes, sizeof patch->bytes);
        return;
    }
    rig_store(slot_address(&areas[index], patch->slot), patch->bytes, areas[index].payload_bytes);
    while (!store_poll()) {
        hal_idle();
    }
}

/* Sequence numbers wrap, so a ring has a newest record only if they lie close together, as those
 * that the toy writes do. Here that is around the wrap. */
static bool rings_have_an_order(void)
{
    for (const struct area *ring = areas; ring != areas + RINGS; ring++) {
        for (int slot = 0; slot < ring->slots; slot++) {
            int8_t payload[STORE_MAX_PAYLOAD];
            if (store_read(slot_address(ring, slot), payload, ring->payload_bytes) &&
                abs(payload[ring->payload_bytes - 1]) > 48) {
                return false;
            }
        }
    }
    return true;
}

/* Whatever was there, new settings, a new score and a new game outlast the power. */
static void check_saving(void)
{
    struct score best;
    rig_command("set wiring 3");
    rig_command("level %d", RIG_CORRIDOR);
    rig_command("dddd");
    rig_command("level %d", RIG_TEXTBOOK);
    rig_command("sd");
    rig_wait_ms(5000);
    rig_power_up(0);
    g_assert(strstr(rig_command("set"), "wiring 3") != nullptr);
    g_assert(scores_best(RIG_CORRIDOR, &best) && best.steps <= 4);
    g_assert(game.level == RIG_TEXTBOOK && game.progress.steps == 2);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    rig_assemble();
    for (; size >= sizeof(struct patch); size -= sizeof(struct patch)) {
        apply((const struct patch *)data);
        data += sizeof(struct patch);
    }
    bool has_order = rings_have_an_order();
    rig_power_up(0);
    check_game();
    rig_press("ESAB");
    g_assert(g_str_has_suffix(rig_send("scores\nstatus\nset\n"), "\nok\n"));
    check_game();
    check_console();
    if (has_order) {
        check_saving();
    }
    return 0;
}
