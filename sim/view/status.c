/* The lines that both pages have: the bar at the top, and the alert. */
#include "sim/view/pages.h"

static const char *state_name(const struct player *player)
{
    if (session_is_held(player->timeline.session)) {
        return "held";
    }
    if (chip_mode(toy_chip(player->timeline.toy)) == CHIP_OFF) {
        return "off";
    }
    static const char *const names[] = {
        [PLAYER_RUNNING] = "running", [PLAYER_PAUSED] = "paused", [PLAYER_SEEKING] = "seeking"};
    return names[player->mode];
}

void status_draw_bar(struct view *view, struct area area)
{
    const struct player *player = &view->player;
    const struct toy *toy = player->timeline.toy;
    g_autoptr(GString) state = g_string_new(state_name(player));
    if (player->speed != 0) {
        g_string_append_printf(state, ", speed %s%d", player->speed > 0 ? "x" : "1/",
                               1 << ABS(player->speed));
    }
    const char *attached = session_status(player->timeline.session);
    paint_text(area, 0, 0, STYLE_BAR, "%*s", area.width, "");
    int x =
        *attached != '\0'
            ? paint_text(area, 1, 0, STYLE_BAR, "%s: %s", toy_board(toy)->name, attached)
            : paint_text(area, 1, 0, STYLE_BAR, "mazetoy on a simulated %s", toy_board(toy)->name);
    if (toy_buzzer_hz(toy) != 0) {
        paint_text(area, x + 1, 0, STYLE_BAR, "%s", paint_glyph("♪", "beep"));
    }
    paint_text(area, area.width - (int)state->len - 2, 0, STYLE_BAR, " %s", state->str);
}

static const char *why_dark(struct toy *toy)
{
    if (chip_mode(toy_chip(toy)) == CHIP_OFF) {
        return "The power is off. Press o to switch on, or h to do so with A held.";
    }
    return toy_display_model(toy)->is_asleep(toy) && chip_mode(toy_chip(toy)) != CHIP_RUNNING
               ? "The toy is asleep. Any button wakes it."
               : nullptr;
}

bool status_draw_alert(struct view *view, struct area area)
{
    struct toy *toy = view->player.timeline.toy;
    if (toy_fault(toy) != nullptr) {
        paint_text(area, 0, 0, STYLE_ALERT, "Hardware fault: %s", toy_fault(toy));
        return true;
    }
    const char *alert = view->player.notice;
    if (alert == nullptr && view->player.mode == PLAYER_RUNNING) {
        alert = why_dark(toy);
    }
    if (alert != nullptr) {
        paint_text(area, 0, 0, STYLE_ALERT, "%s", alert);
    }
    return alert != nullptr;
}
