#include "sim/parts/ws2812.h"

#include "sim/parts/socket.h"

#include <math.h>

/* The datasheet's high times, and its shortest low one. */
constexpr int ZERO_LEAST_NS = 250;
constexpr int ZERO_MOST_NS = 550;
constexpr int ONE_LEAST_NS = 650;
constexpr int ONE_MOST_NS = 950;
constexpr int LOW_LEAST_NS = 300;

/* The datasheet latches after 50 us. But old chips do so after about 6, and new ones only after
 * 280, so a pause in between means different things to different panels. */
constexpr int GAP_MOST_NS = 5000;
constexpr int LATCH_NS = 280'000;

constexpr int BITS_PER_LED = 24;

constexpr int CHANNEL_MA = 20;
constexpr int DARK_LED_MA = 1;
constexpr int BOARD_MA = 60; /* an Uno with its USB chip, and the buzzer */

struct panel {
    struct ws2812_levels shown[WS2812_MOST_LEDS], taken[WS2812_MOST_LEDS];
    uint32_t shift;
    int bits; /* of the frame so far */
    int frame_length;
    uint32_t longest_gap_ns;
    uint64_t edge_at;
    bool in_frame;
    bool cut_by_reset; /* which is no fault of the firmware */
    bool port_is_high;
};

G_STATIC_ASSERT(sizeof(struct panel) <= DISPLAY_STATE_BYTES);

static struct panel *panel_of(const struct toy *toy)
{
    g_assert(toy_display_model(toy) == &ws2812_model);
    return toy_display_state(toy);
}

static struct extent size(struct display_layout layout)
{
    static const struct extent sizes[WS2812_SHAPES] = {{8, 8}, {16, 16}, {32, 8}};
    return sizes[layout.choices[WS2812_SHAPE]];
}

struct ws2812_levels ws2812_led(const struct toy *toy, int index)
{
    return panel_of(toy)->shown[index];
}

int ws2812_frame_length(const struct toy *toy)
{
    return panel_of(toy)->frame_length;
}

uint32_t ws2812_longest_gap_ns(const struct toy *toy)
{
    return panel_of(toy)->longest_gap_ns;
}

static int levels_of_all(const struct toy *toy)
{
    int sum = 0;
    for (int i = toy_width(toy) * toy_height(toy); i-- > 0;) {
        struct ws2812_levels levels = ws2812_led(toy, i);
        sum += levels.green + levels.red + levels.blue;
    }
    return sum;
}

int ws2812_milliamps(const struct toy *toy)
{
    return BOARD_MA + toy_width(toy) * toy_height(toy) * DARK_LED_MA +
           (levels_of_all(toy) * CHANNEL_MA + UINT8_MAX - 1) / UINT8_MAX;
}

/* An LED at a fifth of its power is as bright as a screen's white, and the eye still finds a very
 * dim one vivid. So the hue is kept, and the brightness is compressed. The blue of 470 nm is
 * greener than a screen's. */
struct colour ws2812_look(struct ws2812_levels levels)
{
    const double white = 48;
    const double compression = 0.3;
    const double gamma = 2.2;
    double green = levels.green + 0.15 * levels.blue;
    double most = MAX(green, MAX(levels.red, levels.blue));
    if (most == 0) {
        return (struct colour){};
    }
    double peak = UINT8_MAX * pow(MIN(most / white, 1), compression);
    return (struct colour){(uint8_t)(peak * pow(levels.red / most, 1 / gamma)),
                           (uint8_t)(peak * pow(green / most, 1 / gamma)),
                           (uint8_t)(peak * pow(levels.blue / most, 1 / gamma))};
}

static struct colour pixel(const struct toy *toy, int x, int y)
{
    struct display_layout layout = toy_display_layout(toy);
    struct extent extent = size(layout);
    int wiring = layout.choices[WS2812_WIRING];
    int across = (wiring & 1) != 0 ? extent.width - 1 - x : x;
    int down = (wiring & 2) != 0 ? extent.height - 1 - y : y;
    bool in_columns = (wiring & 4) != 0;
    int run = in_columns ? across : down;
    int run_length = in_columns ? extent.height : extent.width;
    int place = in_columns ? down : across;
    bool backwards = layout.choices[WS2812_SERPENTINE] && run % 2 == 1;
    return ws2812_look(
        ws2812_led(toy, run * run_length + (backwards ? run_length - 1 - place : place)));
}

static bool is_asleep(const struct toy *toy)
{
    return levels_of_all(toy) == 0;
}

/* LEDs that the frame did not reach keep their colours. */
static void latch(struct toy *toy)
{
    struct panel *panel = panel_of(toy);
    panel->frame_length = panel->bits / BITS_PER_LED;
    for (int i = 0; i < MIN(panel->frame_length, WS2812_MOST_LEDS); i++) {
        panel->shown[i] = panel->taken[i];
    }
    if (!panel->cut_by_reset && panel->bits % BITS_PER_LED != 0) {
        socket_fault(toy, "the panel's frame ended %d bits into an LED",
                     panel->bits % BITS_PER_LED);
    }
    if (!panel->cut_by_reset && ws2812_milliamps(toy) > WS2812_SUPPLY_MA) {
        socket_fault(toy, "the picture takes %d mA, and a USB port gives %d", ws2812_milliamps(toy),
                     WS2812_SUPPLY_MA);
    }
    panel->bits = 0;
    panel->in_frame = false;
    panel->cut_by_reset = false;
    socket_latched(toy);
}

static void end_low(struct toy *toy, uint32_t ns)
{
    struct panel *panel = panel_of(toy);
    if (panel->in_frame && ns >= LATCH_NS) {
        latch(toy);
    }
    if (!panel->in_frame) {
        panel->in_frame = true;
        chip_yield(toy_chip(toy)); /* so that `advance` is asked when the frame may end */
        return;
    }
    panel->longest_gap_ns = MAX(panel->longest_gap_ns, ns);
    if (ns < LOW_LEAST_NS) {
        socket_fault(toy, "DIN was low for only %u ns between two bits", ns);
    } else if (ns > GAP_MOST_NS) {
        socket_fault(toy, "DIN paused for %u ns, at which some panels latch and others do not", ns);
    }
}

static void end_high(struct toy *toy, uint32_t ns)
{
    struct panel *panel = panel_of(toy);
    bool is_one = ns >= ONE_LEAST_NS && ns <= ONE_MOST_NS;
    if (!is_one && (ns < ZERO_LEAST_NS || ns > ZERO_MOST_NS)) {
        socket_fault(toy, "DIN was high for %u ns, which is neither a zero nor a one", ns);
    }
    panel->shift = panel->shift << 1 | is_one;
    int index = panel->bits++ / BITS_PER_LED;
    if (index < WS2812_MOST_LEDS) {
        panel->taken[index] = (struct ws2812_levels){
            (uint8_t)(panel->shift >> 16), (uint8_t)(panel->shift >> 8), (uint8_t)panel->shift};
    }
}

static void set_din(struct toy *toy, bool high, uint64_t cycle)
{
    struct panel *panel = panel_of(toy);
    if (high == toy_wire_is_high(toy, TOY_WIRE_DIN)) {
        return;
    }
    uint32_t hz = toy_board(toy)->clock_hz;
    uint32_t ns = (uint32_t)(MIN(cycle - panel->edge_at, hz) * 1000000000U / hz);
    panel->edge_at = cycle;
    socket_set_wire(toy, TOY_WIRE_DIN, high, (uint32_t)(toy_now(toy) - cycle));
    (high ? end_low : end_high)(toy, ns);
}

static void take_spi(struct toy *toy, uint8_t byte, uint32_t cycles_per_bit)
{
    if (!chip_spi_uses(toy_chip(toy), toy_board(toy)->din, toy_board(toy)->clk)) {
        socket_fault(toy, "the panel is not wired to MOSI");
    }
    uint64_t cycle = chip_spi_began(toy_chip(toy));
    for (unsigned bit = 8; bit-- > 0; cycle += cycles_per_bit) {
        set_din(toy, (byte >> bit & 1) != 0, cycle);
    }
}

/* For firmware that makes the pulses itself, without the SPI. */
static void follow_pins(struct toy *toy)
{
    bool high = chip_pin(toy_chip(toy), toy_board(toy)->din) == CHIP_HIGH;
    if (high != panel_of(toy)->port_is_high) {
        panel_of(toy)->port_is_high = high;
        set_din(toy, high, toy_now(toy));
    }
}

static void forgive_frame(struct toy *toy)
{
    panel_of(toy)->cut_by_reset = panel_of(toy)->in_frame;
    panel_of(toy)->port_is_high = false;
    socket_set_wire(toy, TOY_WIRE_DIN, false, 0);
}

static uint64_t advance(struct toy *toy)
{
    struct panel *panel = panel_of(toy);
    if (!panel->in_frame || chip_mode(toy_chip(toy)) == CHIP_OFF) {
        return CHIP_NEVER;
    }
    uint64_t pause = toy_cycles_in_ms(toy, 1) * LATCH_NS / 1000000;
    uint64_t due = (toy_wire_is_high(toy, TOY_WIRE_DIN) ? toy_now(toy) : panel->edge_at) + pause;
    if (toy_now(toy) < due) {
        return due;
    }
    latch(toy);
    return CHIP_NEVER;
}

const struct display_model ws2812_model = {
    .name = "ws2812",
    .options =
        {
            [WS2812_SHAPE] = {"display", "8x8|16x16|32x8", true},
            [WS2812_WIRING] = {"wiring", "0|1|2|3|4|5|6|7", true},
            [WS2812_SERPENTINE] = {"chain", "straight|serpentine", true},
        },
    .wires = 1U << TOY_WIRE_DIN,
    .has_colours = true,
    .legend = {"You are white, and walls are blue.", "The exit is green; dim green on the",
               "edge shows which way it lies. Keys", "are yellow, and a rival magenta."},
    .size = size,
    .pixel = pixel,
    .is_asleep = is_asleep,
    .chip_was_reset = forgive_frame,
    .follow_pins = follow_pins,
    .take_spi = take_spi,
    .advance = advance,
};
