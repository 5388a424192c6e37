/* Both solvers on the open maze, side by side. */
#include "sim/view/pages.h"

#define CONTROL_C "\003"
constexpr int QUIET_MS = 50;
#define COLUMN "%12s"

static void solve_both(struct toy *toy, void *data)
{
    struct comparison *comparison = data;
    if (chip_mode(toy_chip(toy)) == CHIP_POWER_DOWN) {
        toy_tap(toy, BOARD_BUTTON_A); /* it only wakes the toy; a byte would be lost */
    }
    toy_await_silence(toy, QUIET_MS);
    toy_send(toy, CONTROL_C); /* drops a line or a paste that has been begun */
    toy_run_ms(toy, QUIET_MS);
    comparison->is_shown = solving_run(toy, "solve", &comparison->stack, nullptr) != nullptr &&
                           solving_run(toy, "shortest", &comparison->queue, nullptr) != nullptr;
}

void comparison_make(struct comparison *comparison, struct player *player)
{
    toy_rehearse(player->timeline.toy, solve_both, comparison);
    if (!comparison->is_shown) {
        player->notice = "Comparing needs a toy that is on, with a console that answers.";
    }
}

static void draw_column(const char *title, const struct solving *solving, struct area area, int x)
{
    g_autofree char *visited = paint_grouped(solving->visited);
    g_autofree char *length = solving->length != SOLVING_NO_ROUTE
                                  ? paint_grouped((guint64)solving->length)
                                  : g_strdup("no route");
    g_autofree char *cycles = solving->cycles != 0 ? paint_grouped(solving->cycles) : g_strdup("-");
    paint_text(area, x, 0, STYLE_STRONG, COLUMN, title);
    paint_text(area, x, 1, STYLE_PLAIN, COLUMN, visited);
    paint_text(area, x, 2, STYLE_PLAIN, COLUMN, length);
    paint_text(area, x, 3, STYLE_PLAIN, COLUMN, cycles);
}

void comparison_draw(const struct comparison *comparison, struct area area)
{
    area = paint_frame(area, "Stack against queue");
    int x = paint_text(area, 1, 1, STYLE_PLAIN, "tiles visited");
    paint_text(area, 1, 2, STYLE_PLAIN, "route length");
    paint_text(area, 1, 3, STYLE_PLAIN, "cycles");
    draw_column("stack", &comparison->stack, area, x);
    draw_column("queue", &comparison->queue, area, 2 * x);
}
