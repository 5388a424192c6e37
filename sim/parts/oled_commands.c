/* The commands of the SSD1306 and the SH1106. Scrolling is not modelled. */
#include "sim/parts/oled.h"
#include "sim/parts/socket.h"

/* The first of a run of codes stands for the run, whose low bits are its argument. */
enum code {
    COLUMN_LOW = 0x00,
    COLUMN_HIGH = 0x10,
    ADDRESSING = 0x20,
    COLUMN_RANGE = 0x21,
    PAGE_RANGE = 0x22,
    STOP_SCROLLING = 0x2E,
    PUMP_VOLTAGE = 0x30,
    START_LINE = 0x40,
    CONTRAST = 0x81,
    CHARGE_PUMP = 0x8D,
    REMAP_COLUMNS = 0xA0,
    LIGHT_ALL = 0xA4,
    INVERT = 0xA6,
    MULTIPLEX = 0xA8,
    DC_DC = 0xAD,
    SWITCH = 0xAE,
    PAGE = 0xB0,
    REMAP_ROWS = 0xC0,
    OFFSET = 0xD3,
    CLOCK = 0xD5,
    PRECHARGE = 0xD9,
    COM_PINS = 0xDA,
    DESELECT_LEVEL = 0xDB,
    NO_OPERATION = 0xE3
};

enum controllers {
    SSD1306 = 1,
    SH1106 = 2,
    BOTH = SSD1306 | SH1106
};

static const struct command {
    enum code code;
    uint8_t run, arguments;
    enum controllers known_to;
} commands[] = {
    {COLUMN_LOW, 16, 0, BOTH},     {COLUMN_HIGH, 16, 0, BOTH},   {ADDRESSING, 1, 1, SSD1306},
    {COLUMN_RANGE, 1, 2, SSD1306}, {PAGE_RANGE, 1, 2, SSD1306},  {STOP_SCROLLING, 1, 0, SSD1306},
    {PUMP_VOLTAGE, 4, 0, SH1106},  {START_LINE, 64, 0, BOTH},    {CONTRAST, 1, 1, BOTH},
    {CHARGE_PUMP, 1, 1, SSD1306},  {REMAP_COLUMNS, 2, 0, BOTH},  {LIGHT_ALL, 2, 0, BOTH},
    {INVERT, 2, 0, BOTH},          {MULTIPLEX, 1, 1, BOTH},      {DC_DC, 1, 1, SH1106},
    {SWITCH, 2, 0, BOTH},          {PAGE, 8, 0, BOTH},           {REMAP_ROWS, 16, 0, BOTH},
    {OFFSET, 1, 1, BOTH},          {CLOCK, 1, 1, BOTH},          {PRECHARGE, 1, 1, BOTH},
    {COM_PINS, 1, 1, BOTH},        {DESELECT_LEVEL, 1, 1, BOTH}, {NO_OPERATION, 1, 0, BOTH},
};

static const struct command *command_of(uint8_t byte)
{
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (byte >= commands[i].code && byte < commands[i].code + commands[i].run) {
            return &commands[i];
        }
    }
    return nullptr;
}

static void switch_on(struct toy *toy, struct oled *oled)
{
    if (!oled_has_high_voltage(toy)) {
        socket_fault(toy, "the OLED was switched on before its charge pump");
    }
    if (oled->last_row != OLED_HEIGHT - 1 || (oled->com_pins & 0x30) != 0x10) {
        socket_fault(toy, "the OLED was switched on, but not set up for its 64 rows");
    }
    oled->on = true;
}

static struct oled_range range_of(const uint8_t *arguments, uint8_t mask)
{
    return (struct oled_range){arguments[0] & mask, arguments[0] & mask, arguments[1] & mask};
}

static void carry_out(struct toy *toy, struct oled *oled, const struct command *command)
{
    const uint8_t *arguments = oled->command + 1;
    uint8_t value =
        command->arguments > 0 ? arguments[0] : (uint8_t)(oled->command[0] - command->code);
    switch (command->code) {
    case COLUMN_LOW:
        oled->column.at = (oled->column.at & 0xF0) | value;
        break;
    case COLUMN_HIGH:
        oled->column.at = (uint8_t)(value << 4 | (oled->column.at & 0x0F));
        break;
    case ADDRESSING:
        oled->addressing = (enum oled_addressing)MIN(value & 3, OLED_BY_PAGE);
        break;
    case COLUMN_RANGE:
        oled->column = range_of(arguments, OLED_WIDTH - 1);
        break;
    case PAGE_RANGE:
        oled->page = range_of(arguments, OLED_PAGES - 1);
        break;
    case PAGE:
        if (oled->addressing != OLED_BY_PAGE) {
            socket_fault(toy, "the OLED was given a page while not in page addressing");
        }
        oled->page.at = value;
        break;
    case START_LINE:
        oled->start_line = value;
        break;
    case CONTRAST:
        oled->contrast = value;
        break;
    case CHARGE_PUMP:
        oled->pump_on = (value & 0x04) != 0;
        break;
    case DC_DC:
        oled->dc_dc_off = (value & 0x01) == 0;
        break;
    case REMAP_COLUMNS:
        oled->columns_remapped = value != 0;
        break;
    case REMAP_ROWS:
        oled->rows_remapped = (value & 0x08) != 0;
        break;
    case LIGHT_ALL:
        oled->all_lit = value != 0;
        break;
    case INVERT:
        oled->inverted = value != 0;
        break;
    case MULTIPLEX:
        oled->last_row = value % OLED_HEIGHT;
        break;
    case OFFSET:
        oled->offset = value % OLED_HEIGHT;
        break;
    case COM_PINS:
        oled->com_pins = value;
        break;
    case SWITCH:
        oled->on = false;
        if (value != 0) {
            switch_on(toy, oled);
        }
        break;
    case STOP_SCROLLING:
    case PUMP_VOLTAGE:
    case CLOCK:
    case PRECHARGE:
    case DESELECT_LEVEL:
    case NO_OPERATION:
        break;
    }
}

/* A controller passes over a code that only the other has, and takes its arguments for commands. */
void oled_take_command(struct toy *toy, uint8_t byte)
{
    struct oled *oled = oled_of(toy);
    oled->command[oled->command_length++] = byte;
    const struct command *command = command_of(oled->command[0]);
    if (command == nullptr) {
        socket_fault(toy, "the OLED's command 0x%02X is unknown or not modelled", byte);
    } else if ((command->known_to & (oled_is_sh1106(toy) ? SH1106 : SSD1306)) != 0) {
        if (oled->command_length <= command->arguments) {
            return;
        }
        carry_out(toy, oled, command);
    }
    oled->command_length = 0;
}
