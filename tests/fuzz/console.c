/* Fuzzes the console. Most bytes are typed; those from FIRST_ACTION on work the buttons, the clock
 * and the power, so that these also strike in the middle of a paste or a reply. */
#include "tests/fuzz/toy_checks.h"

#include <string.h>

constexpr int FIRST_ACTION = 0xE0;
constexpr int MOST_ACTIONS = 48;

static void act(int action)
{
    static const char *const keys[] = {"N", "E", "S", "W", "A", "B", "H"};
    if (action < 7) {
        rig_press(keys[action]);
    } else if (action < 12) {
        rig_wait_ms(250U << 2 * (action - 7));
    } else if (action < 14) {
        rig_power_up(action == 12 ? 0 : HAL_A);
        rig_hold(0, 1);
    }
}

static void check_output(const char *output)
{
    for (; *output != '\0'; output++) {
        g_assert(g_ascii_isprint(*output) || strchr("\n\b\033", *output) != nullptr);
    }
}

static bool is_action(uint8_t byte)
{
    return byte >= FIRST_ACTION && byte != HAL_SERIAL_LOST;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint8_t *const end = data + size;
    rig_new_toy();
    for (int actions = 0; data != end && actions < MOST_ACTIONS; actions++) {
        const uint8_t *text = data;
        while (data != end && !is_action(*data)) {
            data++;
        }
        int action = data != end ? *data - FIRST_ACTION : 0x0F;
        bool interrupts = action >= 0x10 && action < 0x16;
        if (interrupts) { /* A acts on release, and the others when pressed */
            uint8_t button = (uint8_t)(1U << (action - 0x10));
            host_set_buttons(button & HAL_A, 1);
            rig_wait_ms(1);
            host_set_buttons(button & (uint8_t)~HAL_A, 20000);
        }
        check_output(rig_send_bytes(text, (size_t)(data - text)));
        if (interrupts) {
            rig_hold(0, 1);
        }
        act(action);
        check_game();
        data += data != end;
    }
    check_console();
    return 0;
}
