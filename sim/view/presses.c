#include "sim/view/presses.h"

/* Both halves of a tap outlast the toy's debouncing, and together keep up with a keyboard's repeat.
 * A stick or a tilt sensor is only sampled now and then, so it takes the longer toy_tap_ms. */
constexpr int TAP_MS = 16;
constexpr int HOLD_MS = 600;

struct edge {
    enum board_button button;
    bool pressed;
    uint16_t lasts_ms;
};

void presses_init(struct presses *presses, struct toy *toy)
{
    *presses = (struct presses){toy, g_array_new(FALSE, FALSE, sizeof(struct edge)), 0};
}

void presses_clear(struct presses *presses)
{
    g_array_unref(presses->edges);
}

void presses_add(struct presses *presses, enum board_button button, bool is_long)
{
    uint16_t tap_ms = toy_board(presses->toy)->buttons[button].port != 0
                          ? TAP_MS
                          : toy_tap_ms(presses->toy, button);
    struct edge edges[] = {{button, true, is_long ? HOLD_MS : tap_ms}, {button, false, tap_ms}};
    g_array_append_vals(presses->edges, edges, G_N_ELEMENTS(edges));
}

void presses_advance(struct presses *presses)
{
    struct toy *toy = presses->toy;
    if (presses->edges->len > 0 && toy_now(toy) >= presses->next_at) {
        struct edge edge = g_array_index(presses->edges, struct edge, 0);
        g_array_remove_index(presses->edges, 0);
        toy_set_button(toy, edge.button, edge.pressed);
        presses->next_at = toy_now(toy) + toy_cycles_in_ms(toy, edge.lasts_ms);
    }
}

bool presses_are_behind(const struct presses *presses)
{
    return presses->edges->len > 2;
}

void presses_cancel(struct presses *presses)
{
    g_array_set_size(presses->edges, 0);
    presses->next_at = 0;
    for (int button = 0; button < BOARD_BUTTON_COUNT; button++) {
        toy_set_button(presses->toy, (enum board_button)button, false);
    }
}
