/* The PC's end of the serial line, and the console's replies. */
#include "sim/toy/parts.h"

#include <string.h>

constexpr int FRAME_BITS = 10;
constexpr unsigned STOP_BIT = 0x200;

/* What an 8N1 receiver that samples 16 times a bit can follow. */
constexpr int BAUD_TOLERANCE_PERCENT = 4;

constexpr int SILENCE_MS = 5000;
constexpr int LONGEST_REPLY_MS = 120'000;
constexpr int BANNER_TIMEOUT_MS = 3000; /* a bootloader may run first */

void serial_connect(struct toy *toy)
{
    toy->parts.line = (struct line){.baud = TOY_BAUD, .next_bit = CHIP_NEVER};
    chip_drive_pin(toy->chip, toy->board->rx, CHIP_HIGH);
}

void toy_set_baud(struct toy *toy, uint32_t baud)
{
    toy->parts.line.baud = baud;
}

void toy_send_bytes(struct toy *toy, const void *bytes, size_t size)
{
    g_byte_array_append(toy->unsent, bytes, (guint)size);
}

void toy_send(struct toy *toy, const char *text)
{
    toy_send_bytes(toy, text, strlen(text));
}

size_t toy_unsent(const struct toy *toy)
{
    return toy->unsent->len - toy->parts.line.bytes_taken +
           (toy->parts.line.next_bit != CHIP_NEVER);
}

static void start_frame(struct toy *toy, uint64_t cycle)
{
    struct line *line = &toy->parts.line;
    line->next_bit = CHIP_NEVER;
    if (toy->unsent->len > 0) {
        line->frame = (uint16_t)(STOP_BIT | (unsigned)toy->unsent->data[line->bytes_taken++] << 1);
        line->bits_sent = 0;
        line->frame_start = line->next_bit = line->last_activity = cycle;
    }
    if (line->bytes_taken > toy->unsent->len / 2) {
        g_byte_array_remove_range(toy->unsent, 0, line->bytes_taken);
        line->bytes_taken = 0;
    }
}

uint64_t serial_advance(struct toy *toy)
{
    struct line *line = &toy->parts.line;
    if (line->next_bit == CHIP_NEVER) {
        start_frame(toy, toy_now(toy));
    }
    while (line->next_bit <= toy_now(toy)) {
        if (line->bits_sent == FRAME_BITS) {
            start_frame(toy, line->next_bit);
        } else {
            bool high = (line->frame >> line->bits_sent++ & 1) != 0;
            line->next_bit =
                line->frame_start + (uint64_t)line->bits_sent * toy->board->clock_hz / line->baud;
            chip_drive_pin(toy->chip, toy->board->rx, high ? CHIP_HIGH : CHIP_LOW);
        }
    }
    return line->next_bit;
}

void serial_take(void *board, uint8_t byte, uint32_t cycles_per_bit)
{
    struct toy *toy = board;
    int64_t baud = toy->board->clock_hz / cycles_per_bit;
    int64_t expected = toy->parts.line.baud;
    if (ABS(baud - expected) * 100 > expected * BAUD_TOLERANCE_PERCENT) {
        g_autofree char *how =
            g_strdup_printf("the UART sends at %d baud, not %d", (int)baud, (int)expected);
        parts_fault(toy, how);
        byte = '?';
    }
    if (byte != '\r') {
        g_string_append_c(toy->output, (char)byte);
    }
    toy->parts.line.last_activity = toy_now(toy);
    NOTIFY(toy, received, byte);
    chip_yield(toy->chip);
}

GString *toy_output(struct toy *toy)
{
    return toy->output;
}

struct search {
    const char *text;
    size_t from; /* no match starts before this */
};

static bool has_text(struct toy *toy, void *data)
{
    struct search *search = data;
    const GString *output = toy->output;
    size_t length = strlen(search->text);
    size_t from = search->from;
    search->from = MAX(output->len, length) - length;
    return memmem(output->str + from, output->len - from, search->text, length) != nullptr;
}

bool toy_await(struct toy *toy, const char *text, uint64_t timeout_ms)
{
    return toy_run_until(toy, has_text, &(struct search){text, 0}, timeout_ms);
}

/* nullptr unless the output ends with a whole line. */
static const char *last_line(const struct toy *toy)
{
    const char *line = toy->output->str + toy->output->len;
    if (toy->output->len == 0 || *--line != '\n') {
        return nullptr;
    }
    while (line > toy->output->str && line[-1] != '\n') {
        line--;
    }
    return line;
}

static bool banner_ended(struct toy *toy, [[maybe_unused]] void *data)
{
    const char *line = last_line(toy);
    return line != nullptr && strstr(line, "help") != nullptr;
}

bool toy_await_banner(struct toy *toy)
{
    bool ended = toy_run_until(toy, banner_ended, nullptr, BANNER_TIMEOUT_MS);
    g_string_truncate(toy->output, 0);
    return ended;
}

static bool has_reply(const struct toy *toy)
{
    const char *line = toy_unsent(toy) == 0 ? last_line(toy) : nullptr;
    return line != nullptr && (strcmp(line, "ok\n") == 0 || g_str_has_prefix(line, "error: "));
}

static bool is_silent(struct toy *toy, void *ms)
{
    return toy_now(toy) - toy->parts.line.last_activity > toy_cycles_in_ms(toy, *(uint64_t *)ms);
}

void toy_await_silence(struct toy *toy, uint64_t ms)
{
    toy_run_until(toy, is_silent, &ms, LONGEST_REPLY_MS);
}

static bool replied_or_silent(struct toy *toy, [[maybe_unused]] void *data)
{
    return has_reply(toy) || is_silent(toy, &(uint64_t){SILENCE_MS});
}

const char *toy_await_reply(struct toy *toy)
{
    toy->parts.line.last_activity = toy_now(toy);
    toy_run_until(toy, replied_or_silent, nullptr, LONGEST_REPLY_MS);
    return has_reply(toy) ? toy->output->str : nullptr;
}

const char *toy_command(struct toy *toy, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_string_truncate(toy->output, 0);
    toy_send(toy, line);
    toy_send(toy, "\n");
    return toy_await_reply(toy);
}
