/* USART0 with 8N1 frames. The receiver samples its pin bit by bit, so a wrong baud rate, or a clock
 * that starts in the middle of a byte, garbles what it reads. */
#include "sim/chip/model.h"

#include <string.h>

constexpr int FRAME_BITS = 10;

static uint32_t cycles_per_bit(const struct chip *chip)
{
    uint32_t ubrr = (chip->data[UBRR0H] & 0x0FU) << 8 | chip->data[UBRR0L];
    return (ubrr + 1) * ((chip->data[UCSR0A] & U2X) != 0 ? 8 : 16);
}

static void check_frame_format(struct chip *chip)
{
    if (chip->data[UCSR0C] != FRAME_8N1 || (chip->data[UCSR0B] & UCSZ2) != 0) {
        chip_fault(chip, "the UART is not set to 8N1");
    }
}

/* The error flags belong to the byte that is read next. */
static void show_received(struct chip *chip)
{
    const struct uart *uart = &chip->state.uart;
    chip->data[UCSR0A] &= (uint8_t)(~(RXC | FE | DOR));
    if (uart->received_count > 0) {
        chip->data[UCSR0A] |= RXC | uart->received[0].errors;
    }
}

void uart_line_fell(struct chip *chip)
{
    bool listening = (chip->data[UCSR0B] & RXEN) != 0 && (chip->data[PRR] & PRUSART0) == 0;
    if (listening && clock_runs(chip) && !event_pending(chip, EVENT_UART_SAMPLE)) {
        chip->state.uart.bits_sampled = 0;
        event_schedule(chip, EVENT_UART_SAMPLE, chip_now(chip) + cycles_per_bit(chip) / 2);
    }
}

void uart_sample(struct chip *chip)
{
    struct uart *uart = &chip->state.uart;
    bool high = chip->state.rxd_level;
    int bit = uart->bits_sampled++;
    uint64_t next = chip->state.due[EVENT_UART_SAMPLE] + cycles_per_bit(chip);
    if (bit == FRAME_BITS - 1) {
        check_frame_format(chip);
        uart->received[uart->received_count].byte = uart->incoming;
        uart->received[uart->received_count++].errors = (high ? 0 : FE) | (uart->overrun ? DOR : 0);
        uart->overrun = false;
        show_received(chip);
        next = CHIP_NEVER;
    } else if (bit > 0) {
        uart->incoming = (uint8_t)(uart->incoming >> 1 | high << 7);
    } else if (high) {
        next = CHIP_NEVER; /* a spike, not a start bit */
    } else if (uart->received_count == UART_FIFO_DEPTH) {
        uart->received_count--; /* the byte that waited in the shift register is lost */
        uart->overrun = true;
    }
    event_schedule(chip, EVENT_UART_SAMPLE, next);
}

static uint8_t read_data(struct chip *chip, uint16_t address)
{
    struct uart *uart = &chip->state.uart;
    if (uart->received_count == 0) {
        return chip->data[address];
    }
    uint8_t byte = uart->received[0].byte;
    memmove(uart->received, uart->received + 1, --uart->received_count * sizeof *uart->received);
    show_received(chip);
    return byte;
}

static void start_sending(struct chip *chip, uint64_t cycle)
{
    chip->state.uart.outgoing = chip->state.uart.waiting;
    chip->data[UCSR0A] |= UDRE;
    event_schedule(chip, EVENT_UART_SENT, cycle + FRAME_BITS * cycles_per_bit(chip));
}

static void write_data(struct chip *chip, [[maybe_unused]] uint16_t address, uint8_t value)
{
    if ((chip->data[UCSR0B] & TXEN) == 0 || (chip->data[UCSR0A] & UDRE) == 0) {
        chip_fault(chip, "UDR0 was written while the transmitter was off or full");
        return;
    }
    check_frame_format(chip);
    chip->state.uart.waiting = value;
    chip->data[UCSR0A] &= (uint8_t)~UDRE;
    if (!event_pending(chip, EVENT_UART_SENT)) {
        start_sending(chip, chip_now(chip));
    }
}

void uart_finish_sending(struct chip *chip)
{
    uint8_t byte = chip->state.uart.outgoing;
    if ((chip->data[UCSR0A] & UDRE) == 0) {
        start_sending(chip, chip->state.due[EVENT_UART_SENT]);
    } else {
        chip->data[UCSR0A] |= TXC;
        event_schedule(chip, EVENT_UART_SENT, CHIP_NEVER);
    }
    chip->wires.uart_sent(chip->wires.board, byte, cycles_per_bit(chip));
}

static void write_status(struct chip *chip, uint16_t address, uint8_t value)
{
    chip->data[address] = (uint8_t)((chip->data[address] & ~(U2X | (value & TXC))) | (value & U2X));
}

static void write_control(struct chip *chip, uint16_t address, uint8_t value)
{
    chip->data[address] = value;
    if ((value & RXEN) == 0) {
        chip->state.uart.received_count = 0;
        show_received(chip);
        event_schedule(chip, EVENT_UART_SAMPLE, CHIP_NEVER);
    }
}

const struct io_register uart_registers[] = {
    {UCSR0A, PRUSART0, nullptr, write_status},
    {UCSR0B, PRUSART0, nullptr, write_control},
    {UCSR0C, PRUSART0, nullptr, nullptr},
    {UBRR0L, PRUSART0, nullptr, nullptr},
    {UBRR0H, PRUSART0, nullptr, nullptr},
    {UDR0, PRUSART0, read_data, write_data},
    {0},
};
