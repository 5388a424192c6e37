/* The OLED's transfers, its RAM and its glass. */
#include "sim/parts/oled.h"

#include "sim/parts/socket.h"

constexpr int FIRST_ADDRESS = 0x3C;

/* The bits of a control byte. */
constexpr unsigned ONE_BYTE_ONLY = 0x80;
constexpr unsigned PIXELS = 0x40;

G_STATIC_ASSERT(sizeof(struct oled) <= DISPLAY_STATE_BYTES);

struct oled *oled_of(const struct toy *toy)
{
    g_assert(toy_display_model(toy) == &oled_model);
    return toy_display_state(toy);
}

bool oled_is_sh1106(const struct toy *toy)
{
    return toy_display_layout(toy).choices[OLED_IS_SH1106] != 0;
}

bool oled_has_high_voltage(const struct toy *toy)
{
    return oled_is_sh1106(toy) ? !oled_of(toy)->dc_dc_off : oled_of(toy)->pump_on;
}

static int ram_columns(const struct toy *toy)
{
    return oled_is_sh1106(toy) ? OLED_RAM_COLUMNS : OLED_WIDTH;
}

static struct i2c_device *device(const struct toy *toy)
{
    return &oled_of(toy)->device;
}

static uint8_t address(const struct toy *toy)
{
    return FIRST_ADDRESS + toy_display_layout(toy).choices[OLED_AT_3D];
}

static void power_up(struct toy *toy)
{
    struct oled *oled = oled_of(toy);
    *oled = (struct oled){
        .addressing = OLED_BY_PAGE,
        .column.last = OLED_WIDTH - 1,
        .page.last = OLED_PAGES - 1,
        .contrast = 0x7F,
        .last_row = OLED_HEIGHT - 1,
        .com_pins = 0x12,
    };
    for (int page = 0; page < OLED_PAGES; page++) {
        for (int column = 0; column < OLED_RAM_COLUMNS; column++) {
            oled->ram[page][column] = chip_noise(toy_chip(toy));
        }
    }
}

/* Returns whether it came round. */
static bool advance(struct oled_range *range)
{
    bool at_end = range->at >= range->last;
    range->at = at_end ? range->first : (uint8_t)(range->at + 1);
    return at_end;
}

static void take_pixels(struct toy *toy, struct oled *oled, uint8_t byte)
{
    int columns = ram_columns(toy);
    int column = oled->column.at;
    if (column >= columns) {
        socket_fault(toy, "the OLED was sent pixels for column %d", column);
        return;
    }
    oled->pixel_bytes++;
    oled->ram[oled->page.at][oled->columns_remapped ? columns - 1 - column : column] = byte;
    if (oled_is_sh1106(toy)) {
        oled->column.at++;
    } else if (oled->addressing == OLED_VERTICAL) {
        if (advance(&oled->page)) {
            advance(&oled->column);
        }
    } else if (advance(&oled->column) && oled->addressing == OLED_HORIZONTAL) {
        advance(&oled->page);
    }
}

static void receive(struct toy *toy, uint32_t index, uint8_t byte)
{
    struct oled *oled = oled_of(toy);
    if (index == 0 || oled->awaits_control) {
        if ((byte & ~(ONE_BYTE_ONLY | PIXELS)) != 0) {
            socket_fault(toy, "the OLED was sent 0x%02X as a control byte", byte);
        }
        oled->takes_pixels = (byte & PIXELS) != 0;
        oled->control_continues = (byte & ONE_BYTE_ONLY) == 0;
        oled->awaits_control = false;
        return;
    }
    if (oled->takes_pixels) {
        take_pixels(toy, oled, byte);
    } else {
        oled_take_command(toy, byte);
    }
    oled->awaits_control = !oled->control_continues;
}

static uint8_t refuse_read(struct toy *toy, [[maybe_unused]] uint32_t index)
{
    socket_fault(toy, "the OLED was read, which an SSD1306 does not allow on I2C");
    return 0xFF;
}

const struct i2c_part oled_part = {device, address, power_up, receive, refuse_read, socket_latched};

static struct extent size([[maybe_unused]] struct display_layout layout)
{
    return (struct extent){OLED_WIDTH, OLED_HEIGHT};
}

static bool is_asleep(const struct toy *toy)
{
    return !oled_of(toy)->on;
}

/* Modules have their glass fitted so that it is upright with columns and rows both remapped. */
static struct colour pixel(const struct toy *toy, int x, int y)
{
    const struct oled *oled = oled_of(toy);
    int segment = (ram_columns(toy) + OLED_WIDTH) / 2 - 1 - x;
    int row = ((oled->rows_remapped ? y : OLED_HEIGHT - 1 - y) + oled->start_line + oled->offset) %
              OLED_HEIGHT;
    bool set = (oled->ram[row / 8][segment] >> row % 8 & 1) != 0;
    if (!oled->on || !oled_has_high_voltage(toy) || (set == oled->inverted && !oled->all_lit)) {
        return (struct colour){};
    }
    int light = 224 + oled->contrast / 8;
    return (struct colour){(uint8_t)(light - 30), (uint8_t)(light - 8), (uint8_t)light};
}

const struct display_model oled_model = {
    .name = "ssd1306",
    .options =
        {
            [OLED_IS_SH1106] = {"oled", "ssd1306|sh1106", true},
            [OLED_AT_3D] = {"address", "3c|3d", false},
        },
    .wires = 1U << TOY_WIRE_SDA | 1U << TOY_WIRE_SCL,
    .is_screen = true,
    .legend = {"You are the solid ball, and the", "exit is the hollow square.",
               "The rival is a cross; a ring on", "the edge shows where the exit lies."},
    .size = size,
    .pixel = pixel,
    .is_asleep = is_asleep,
    .power_up = power_up,
};
