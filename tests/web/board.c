/* usage: board NAME IMAGE [BOOTLOADER]
 * The simulated board for the tests in web/tests/. It takes a request a line, and answers each with
 * a line of base64: what the toy has sent meanwhile, unless the request names something else. */
#include "sim/parts/ws2812.h"
#include "sim/toy.h"
#include "tools/error.h"

#include <stdio.h>
#include <stdlib.h>

/* Longer than Optiboot blinks before it listens. */
constexpr int ANSWER_MS = 400;
constexpr int QUIET_MS = 1;

static void note_byte(void *answer, uint8_t byte)
{
    g_byte_array_append(answer, &byte, 1);
}

static bool has_answer(struct toy *toy, void *answer)
{
    return toy_unsent(toy) == 0 && ((GByteArray *)answer)->len > 0;
}

static void exchange(struct toy *toy, const char *base64, GByteArray *answer)
{
    gsize size = 0;
    g_autofree uint8_t *bytes = g_base64_decode(base64, &size);
    toy_send_bytes(toy, bytes, size);
    toy_run_until(toy, has_answer, answer, ANSWER_MS);
    toy_await_silence(toy, QUIET_MS);
}

static struct colour duty_or_look(const struct toy *toy, int x, int y)
{
    if (display_model_of(toy_board(toy)) != &ws2812_model) {
        return toy_pixel(toy, x, y);
    }
    struct ws2812_levels levels = ws2812_led(toy, y * toy_width(toy) + x);
    return (struct colour){levels.red, levels.green, levels.blue};
}

static void add_pixels(const struct toy *toy, GByteArray *answer)
{
    for (int y = 0; y < toy_height(toy); y++) {
        for (int x = 0; x < toy_width(toy); x++) {
            struct colour colour = duty_or_look(toy, x, y);
            g_byte_array_append(answer, (uint8_t[]){colour.red, colour.green, colour.blue}, 3);
        }
    }
}

static bool plug(struct toy *toy, const char *size, GError **error)
{
    struct display_layout layout = {};
    if (!display_choose(display_model_of(toy_board(toy)), &layout, "display", size, error)) {
        return false;
    }
    toy_plug_display(toy, layout);
    return true;
}

static bool serve(struct toy *toy, const char *verb, const char *word, GByteArray *answer,
                  GError **error)
{
    uint32_t number = (uint32_t)strtoul(word, nullptr, 10);
    if (g_str_equal(verb, "reset")) {
        toy_reset(toy, CHIP_RESET_EXTERNAL);
    } else if (g_str_equal(verb, "baud")) {
        toy_set_baud(toy, number);
    } else if (g_str_equal(verb, "run")) {
        toy_run_ms(toy, number);
    } else if (g_str_equal(verb, "send")) {
        exchange(toy, word, answer);
    } else if (g_str_equal(verb, "tap")) {
        toy_tap(toy, (enum board_button)number);
    } else if (g_str_equal(verb, "pixels")) {
        add_pixels(toy, answer);
    } else if (g_str_equal(verb, "flash")) {
        g_byte_array_append(answer, chip_memory(toy_chip(toy), 0, number), number);
    } else if (g_str_equal(verb, "plug")) {
        return plug(toy, word, error);
    } else {
        return fail(error, "there is no request %s", verb);
    }
    return true;
}

static bool serve_all(struct toy *toy, GError **error)
{
    g_autoptr(GByteArray) answer = g_byte_array_new();
    struct toy_observer observer = {answer, .received = note_byte};
    toy_observe(toy, &observer);
    char verb[16];
    char word[4096];
    bool served = true;
    while (served && scanf("%15s %4095s", verb, word) == 2) {
        served = serve(toy, verb, word, answer, error);
        g_autofree char *base64 = g_base64_encode(answer->data, answer->len);
        puts(base64);
        fflush(stdout);
        g_byte_array_set_size(answer, 0);
    }
    toy_unobserve(toy, &observer);
    return served;
}

int main(int argc, char **argv)
{
    if (argc != 3 && argc != 4) {
        fputs("usage: board NAME IMAGE [BOOTLOADER]\n", stderr);
        return 2;
    }
    g_autoptr(GError) error = nullptr;
    struct toy_config config = {.board = argv[1], .image = argv[2], .bootloader = argv[3]};
    g_autoptr(Toy) toy = toy_new(&config, &error);
    if (toy == nullptr || !serve_all(toy, &error)) {
        fprintf(stderr, "board: %s\n", error->message);
        return 1;
    }
    return 0;
}
