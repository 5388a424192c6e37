#include "tests/image/panel.h"

constexpr int TIMEOUT_MS = 1000;
constexpr int TAP_MS = 15;

struct display_layout panel_slowest(enum ws2812_shape shape)
{
    return (struct display_layout){{(uint8_t)shape, WS2812_WIRINGS - 1, true}};
}

void panel_watch_fast(struct toy *toy)
{
    drive_pause(toy);
    toy_run_ms(toy, 500);
    drive_taps(toy, "EEEANNNNNN");
}

static void count_whole_frame(void *frames, struct toy *toy)
{
    *(int *)frames += ws2812_frame_length(toy) >= toy_width(toy) * toy_height(toy);
}

static bool is_positive([[maybe_unused]] struct toy *toy, void *number)
{
    return *(const int *)number > 0;
}

static uint64_t latency(struct toy *toy, enum board_button button)
{
    uint64_t edge = toy_now(toy);
    toy_set_button(toy, button, true);
    assert_true(toy_run_to(toy, toy_symbol(toy, "screen_open"), TIMEOUT_MS));
    assert_true(toy_run_to(toy, toy_symbol(toy, "send_led"), TIMEOUT_MS));

    int frames = 0;
    struct toy_observer observer = {&frames, .latched = count_whole_frame};
    toy_observe(toy, &observer);
    assert_true(toy_run_until(toy, is_positive, &frames, TIMEOUT_MS));
    toy_unobserve(toy, &observer);
    rig_check(toy);
    return toy_now(toy) - edge;
}

uint64_t panel_worst_latency(struct toy *toy, enum board_button button, uint64_t ms,
                             uint64_t stride)
{
    uint64_t worst = 0;
    for (uint64_t end = toy_now(toy) + toy_cycles_in_ms(toy, ms); toy_now(toy) < end;) {
        g_autoptr(ToySnapshot) before = toy_save(toy);
        uint64_t cycles = latency(toy, button);
        worst = MAX(worst, cycles);
        toy_restore(toy, before);
        if (chip_mode(toy_chip(toy)) == CHIP_IDLE) {
            toy_step(toy); /* every moment of one sleep is alike */
        }
        toy_run_cycles(toy, stride);
    }
    return worst;
}

int panel_paste_among_frames(struct toy *toy, const struct grid *grid, enum board_button button)
{
    int frames = 0;
    struct toy_observer observer = {&frames, .latched = count_whole_frame};
    g_autofree char *text = drive_paste_text(grid, "\r\n");
    g_string_truncate(toy_output(toy), 0);
    toy_send(toy, text);
    toy_observe(toy, &observer);
    for (bool down = true; toy_unsent(toy) > 0; down = !down) {
        toy_set_button(toy, button, down);
        toy_run_ms(toy, TAP_MS);
    }
    toy_set_button(toy, button, false);
    toy_unobserve(toy, &observer);
    rig_assert_contains(toy_await_reply(toy), "ok\n");
    drive_assert_maze(toy, grid, grid->start);
    return frames;
}
