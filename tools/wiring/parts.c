#include "tools/wiring/parts.h"

#include "tools/error.h"

#define PIN(field) offsetof(struct board, field)

#define BUTTON(name) (1U << BOARD_BUTTON_##name)
constexpr unsigned ALL_BUTTONS = (1U << BOARD_BUTTON_COUNT) - 1;

const char *const button_names[BOARD_BUTTON_COUNT] = {"Up", "Down", "Left", "Right", "A", "B"};

const struct part parts[] = {
    {.name = "max7219",
     .kind = PART_DISPLAY,
     .title = "MAX7219 modules",
     .advice =
         "Use the side marked DIN. Further modules chain from DOUT to DIN, and share the other\n"
         "wires. Put the capacitors at the module, the 10 µF with its + at VCC. The resistor "
         "holds\n"
         "CS high during a reset or an upload, when noise could otherwise light every LED.",
     .terminals = {{"VCC", PIN_SUPPLY, nullptr},
                   {"GND", PIN_GROUND, nullptr},
                   {"DIN", PIN(din), nullptr},
                   {"CS", PIN(cs), nullptr},
                   {"CLK", PIN(clk), nullptr}},
     .bridges = {{"10 kΩ", BRIDGE_RESISTOR, 0, 3},
                 {"0.1 µF", BRIDGE_CAPACITOR, 0, 1},
                 {"10 µF", BRIDGE_ELECTROLYTIC, 0, 1}}},
    {.name = "ws2812",
     .kind = PART_DISPLAY,
     .title = "WS2812 panel",
     .advice =
         "Use the lead marked DIN, not DOUT. Put the resistor and the capacitor at the panel, the\n"
         "capacitor with its + at 5V. Leave the modules' CS and CLK pins free: the SPI drives "
         "them.",
     .terminals = {{"5V", PIN_SUPPLY, nullptr},
                   {"GND", PIN_GROUND, nullptr},
                   {"DIN", PIN(din), "330 Ω"}},
     .bridges = {{"470 µF", BRIDGE_ELECTROLYTIC, 0, 1}}},
    {.name = "ssd1306",
     .kind = PART_DISPLAY,
     .title = "128x64 OLED",
     .advice =
         "Go by the module's own labels: some have VCC and GND the other way round, and some call\n"
         "SCL SCK. The module has the bus's pull-up resistors.",
     .terminals = {{"GND", PIN_GROUND, nullptr},
                   {"VCC", PIN_SUPPLY, nullptr},
                   {"SCL", PIN(scl), nullptr},
                   {"SDA", PIN(sda), nullptr}}},
    {.name = "buttons",
     .kind = PART_CONTROLS,
     .title = "Buttons",
     .advice = "Buttons need no resistors. B is optional.",
     .buttons = ALL_BUTTONS},
    {.name = "joystick",
     .kind = PART_CONTROLS,
     .title = "Joystick",
     .advice = "The stick's own switch is button A.",
     .terminals = {{"GND", PIN_GROUND, nullptr},
                   {"+5V", PIN_SUPPLY, nullptr},
                   {"VRx", PIN(stick_x), nullptr},
                   {"VRy", PIN(stick_y), nullptr},
                   {"SW", PIN(buttons[BOARD_BUTTON_A]), nullptr}},
     .buttons = BUTTON(B)},
    {.name = "tilt",
     .kind = PART_CONTROLS,
     .title = "MPU-6050 tilt sensor",
     .advice =
         "Use a module with its own 3.3 V regulator, such as the GY-521, and leave its other pins\n"
         "open. With an OLED, both share SCL and SDA.",
     .terminals = {{"VCC", PIN_SUPPLY, nullptr},
                   {"GND", PIN_GROUND, nullptr},
                   {"SCL", PIN(scl), nullptr},
                   {"SDA", PIN(sda), nullptr}},
     .buttons = BUTTON(A) | BUTTON(B)},
    {.name = "buzzer",
     .kind = PART_BUZZER,
     .title = "Passive buzzer",
     .advice = "The buzzer is optional.",
     .terminals = {{"+", PIN(buzzer), "220 Ω"}, {"-", PIN_GROUND, nullptr}}},
    {},
};

const struct part *part_named(const char *name, GError **error)
{
    for (const struct part *part = parts; part->name != nullptr; part++) {
        if (g_str_equal(part->name, name)) {
            return part;
        }
    }
    set_error(error, "tools/wiring/parts.c does not say how %s is connected", name);
    return nullptr;
}

struct pin part_pin(const struct board *board, ptrdiff_t pin)
{
    if (pin == PIN_SUPPLY || pin == PIN_GROUND) {
        return (struct pin){.label = pin == PIN_SUPPLY ? "5V" : "GND"};
    }
    for (const GList *item = boards_all(); item != nullptr; item = item->next) {
        const struct board *image = item->data;
        struct pin found = G_STRUCT_MEMBER(const struct pin, item->data, pin);
        if (g_str_equal(image->wiring, board->wiring) && found.port != 0) {
            return found;
        }
    }
    g_assert_not_reached();
}

ptrdiff_t part_button_pin(enum board_button button)
{
    return (ptrdiff_t)(PIN(buttons) + button * sizeof(struct pin));
}
