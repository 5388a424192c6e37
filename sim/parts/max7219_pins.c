/* The chain of modules on the chip's pins. */
#include "sim/parts/max7219.h"
#include "sim/parts/socket.h"

struct modules {
    struct max7219_chain chain;
    uint32_t bytes_since_latch;
};

G_STATIC_ASSERT(sizeof(struct modules) <= DISPLAY_STATE_BYTES);

static struct modules *modules_of(const struct toy *toy)
{
    return toy_display_state(toy);
}

struct max7219_chain *max7219_of(const struct toy *toy)
{
    g_assert(toy_display_model(toy) == &max7219_model);
    return &modules_of(toy)->chain;
}

static struct colour pixel(const struct toy *toy, int x, int y)
{
    int level = max7219_brightness(max7219_of(toy), toy_display_layout(toy), x, y);
    struct colour red = {(uint8_t)(223 + 2 * level), (uint8_t)(40 + 3 * level),
                         (uint8_t)(30 + 2 * level)};
    return level > 0 ? red : (struct colour){};
}

static bool is_asleep(const struct toy *toy)
{
    return (max7219_of(toy)->chips[0].registers[MAX7219_SHUTDOWN] & 1) == 0;
}

/* The datasheet promises a blank, shut-down chip, but real modules come up with junk. */
static void power_up(struct toy *toy)
{
    for (int i = 0; i < MAX7219_MAX_MODULES; i++) {
        struct max7219 *module = &max7219_of(toy)->chips[i];
        module->shift = (uint16_t)(chip_noise(toy_chip(toy)) << 8);
        for (int address = MAX7219_DIGIT_0; address < MAX7219_REGISTERS; address++) {
            module->registers[address] = chip_noise(toy_chip(toy));
        }
    }
    socket_set_wire(toy, TOY_WIRE_CS, true, 0);
}

/* A reset may cut a word short, through no fault of the firmware. */
static void forgive_words(struct toy *toy)
{
    modules_of(toy)->bytes_since_latch = 0;
}

static void latch(struct toy *toy)
{
    struct modules *modules = modules_of(toy);
    if (modules->bytes_since_latch % 2 != 0 || chip_spi_busy(toy_chip(toy))) {
        socket_fault(toy, "CS rose in the middle of a display word");
    }
    modules->bytes_since_latch = 0;
    max7219_latch(&modules->chain);
    socket_latched(toy);
}

/* A floating wire keeps its charge. */
static void follow_pins(struct toy *toy)
{
    enum chip_level cs = chip_pin(toy_chip(toy), toy_board(toy)->cs);
    if (cs != CHIP_FLOATING && (cs == CHIP_HIGH) != toy_wire_is_high(toy, TOY_WIRE_CS)) {
        socket_set_wire(toy, TOY_WIRE_CS, cs == CHIP_HIGH, 0);
        if (cs == CHIP_HIGH) {
            latch(toy);
        }
    }
}

static void take_spi(struct toy *toy, uint8_t byte, uint32_t cycles_per_bit)
{
    if (!chip_spi_uses(toy_chip(toy), toy_board(toy)->din, toy_board(toy)->clk)) {
        socket_fault(toy, "the display is not wired to the SPI's pins");
    }
    max7219_shift(max7219_of(toy), byte);
    modules_of(toy)->bytes_since_latch++;
    for (unsigned bit = 8; bit-- > 0;) {
        uint32_t end = bit * cycles_per_bit;
        socket_set_wire(toy, TOY_WIRE_MOSI, (byte >> bit & 1) != 0, end + cycles_per_bit);
        socket_set_wire(toy, TOY_WIRE_SCK, true, end + cycles_per_bit / 2);
        socket_set_wire(toy, TOY_WIRE_SCK, false, end);
    }
}

const struct display_model max7219_model = {
    .name = "max7219",
    .options =
        {
            [MAX7219_SHAPE] = {"display", "1|2|3|4|square", true},
            [MAX7219_WIRING] = {"wiring", "0|1|2|3|4|5|6|7", true},
            [MAX7219_REVERSED] = {"chain", "normal|reversed", true},
        },
    .wires = 1U << TOY_WIRE_CS | 1U << TOY_WIRE_SCK | 1U << TOY_WIRE_MOSI,
    .legend = {"Steady lights are walls.", "You are the dot that blinks fast.",
               "The exit pulses twice; a pulse on", "the edge shows which way it lies."},
    .size = max7219_size,
    .pixel = pixel,
    .is_asleep = is_asleep,
    .power_up = power_up,
    .chip_was_reset = forgive_words,
    .follow_pins = follow_pins,
    .take_spi = take_spi,
};
