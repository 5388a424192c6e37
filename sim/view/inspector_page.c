/* The inspector's page: lays out the panes, and writes the lines on the chip and the last step. */
#include "sim/view/pages.h"

constexpr int LEAST_WIDTH = 80;
constexpr int LEAST_HEIGHT = 24;
constexpr int STACK_WIDTH = 21;
constexpr int CONSOLE_HEIGHT = 6;
constexpr int LEAST_LEDS_HEIGHT = 10;

static void draw_cycles(struct toy *toy, struct area area)
{
    static const char *const modes[] = {
        [CHIP_OFF] = "off",
        [CHIP_RUNNING] = "at",
        [CHIP_IDLE] = "idle at",
        [CHIP_POWER_DOWN] = "powered down at",
        [CHIP_STARTING] = "waking at",
        [CHIP_CRASHED] = "crashed at",
    };
    const struct chip *chip = toy_chip(toy);
    g_autofree char *total = paint_grouped(chip_cycles(chip).total);
    g_autofree char *awake = paint_grouped(chip_cycles(chip).awake);
    int x = paint_text(area, 0, 0, STYLE_STRONG, "cycles ");
    x = paint_text(area, x, 0, STYLE_PLAIN, "%s (%s awake)  ", total, awake);
    x = paint_text(area, x, 0, STYLE_STRONG, "CPU ");
    x = paint_text(area, x, 0, STYLE_PLAIN, "%s", modes[chip_mode(chip)]);
    if (chip_mode(chip) == CHIP_OFF) {
        return;
    }
    x = paint_text(area, x, 0, STYLE_PLAIN, " 0x%04x", chip_pc(chip));
    const struct symbol *function = toy_symbol_around(toy, chip_pc(chip));
    if (function != nullptr) {
        g_autofree char *name = g_strescape(function->name, nullptr);
        paint_text(area, x, 0, STYLE_PLAIN, " %s+%u", name, chip_pc(chip) - function->address);
    }
}

static void draw_ram(struct toy *toy, struct area area)
{
    const struct chip *chip = toy_chip(toy);
    const struct symbol *end = toy_symbol(toy, "_end");
    if (end == nullptr || chip_mode(chip) == CHIP_OFF) {
        return;
    }
    int variables = (uint16_t)end->address - (chip_ram_end(chip) - chip_ram_size(chip));
    int call_stack = chip_ram_end(chip) - 1 - chip_sp(chip);
    int x = paint_text(area, 0, 0, STYLE_STRONG, "RAM ");
    paint_text(area, x, 0, STYLE_PLAIN,
               "%d of %u bytes in use (%d variables, %d call stack), %u untouched",
               variables + call_stack, chip_ram_size(chip), variables, call_stack,
               toy_untouched_ram(toy));
}

static const char *outcome(const struct reading *reading)
{
    if (reading->mark.status <= DFS_SEARCHING) {
        return nullptr;
    }
    return reading->mark.status == DFS_FOUND ? "An exit is on top: the stack is the route."
                                             : "The stack is empty: there is no route.";
}

static void draw_last_operation(const struct view *view, struct area area)
{
    const struct reading *reading = &view->reading;
    const struct operation *last = &view->player.timeline.last;
    if (!reading->has_search || reading->mark.operations == 0) {
        paint_help(area, 0, "Press {n} for the solver's next push or pop.");
        return;
    }
    const char *remark = outcome(reading);
    int x = paint_text(area, 0, 0, STYLE_STRONG, "#%u ", reading->mark.operations);
    if (last->kind != OPERATION_NONE && last->number == reading->mark.operations) {
        x = paint_text(area, x, 0, STYLE_STRONG, "%s %u,%u ",
                       last->kind == OPERATION_PUSH ? "push" : "pop", last->tile.x, last->tile.y);
        x = paint_text(area, x, 0, STYLE_PLAIN, "in %" G_GUINT64_FORMAT " cycles. ", last->cycles);
        if (remark == nullptr && last->kind == OPERATION_POP) {
            remark = last->at_dead_end ? "A dead end: no unvisited neighbour." : "Backing out.";
        }
    }
    paint_text(area, x, 0, STYLE_PLAIN, "%s", remark != nullptr ? remark : "");
}

static void draw_last_wave(const struct view *view, struct area area)
{
    const struct water *water = &view->reading.water;
    if (!view->reading.has_waves) {
        paint_help(area, 0, "Press {n} for the next wave.");
        return;
    }
    const unsigned distance = water->mark.count - 1;
    if (water->mark.status == WAVES_NO_ROUTE) {
        paint_text(area, 0, 0, STYLE_PLAIN, "The queue is empty: there is no route.");
        return;
    }
    int x = paint_text(area, 0, 0, STYLE_STRONG, "wave %u ", distance);
    x = paint_text(area, x, 0, STYLE_PLAIN, "has %u tile%s. ", water->length,
                   water->length == 1 ? "" : "s");
    if (water->mark.status == WAVES_FOUND) {
        paint_text(area, x, 0, STYLE_PLAIN, "One is an exit, so no route is shorter than %u.",
                   distance);
    }
}

static void draw_keys(const struct view *view, struct area area)
{
    if (view->console.has_keyboard) {
        paint_help(area, 0, "Type a command, such as help, level 2, solve or new 21 21.");
        paint_help(area, 1,
                   "{enter} send  {up} last command  {page up} {page down} scroll  {esc} leave the "
                   "console");
        return;
    }
    paint_help(area, 0,
               view->player.timeline.follows_queue
                   ? "{n} wave  {u} back  {e} end  {0} afresh  {t} stack  {v} compare  {.} "
                     "instruction  {p} pause"
                   : "{n} step  {u} back  {e} dead end  {0} afresh  {t} queue  {v} compare  {.} "
                     "instruction  {p} pause");
    paint_help(area, 1,
               "{arrows} {enter} {b} {h} buttons  {c} console  {+-} speed  {r} reset  {o} power  "
               "{i} game  {q} quit");
}

static void draw_panes(struct view *view, struct area area)
{
    struct timeline *timeline = &view->player.timeline;
    (timeline->follows_queue ? queue_pane_draw
                             : stack_pane_draw)(&view->reading, area_cut_right(&area, STACK_WIDTH));

    /* The console yields to a tall maze, except while it is typed into. */
    int maze_height = view->reading.has_maze ? view->reading.game.maze.height + 2 : 0;
    int console_height = view->console.has_keyboard
                             ? MIN(area.height / 2, area.height - LEAST_LEDS_HEIGHT)
                             : CLAMP(area.height - maze_height, CONSOLE_HEIGHT, area.height / 3);
    struct area below = area_cut_bottom(&area, console_height);
    if (view->comparison.is_shown) {
        comparison_draw(&view->comparison, below);
    } else {
        console_pane_draw(&view->console, &timeline->transcript, below);
    }

    struct area leds = leds_measure(timeline->toy, area.width / 3, area.height);
    if (leds.width + STACK_WIDTH <= area.width) {
        leds_draw(timeline->toy, area_cut_left(&area, leds.width), "LEDs");
    }
    maze_pane_draw(&view->reading, timeline->follows_queue, &view->scroll, area);
}

void inspector_page_draw(struct view *view, struct area page)
{
    if (page.width < LEAST_WIDTH || page.height < LEAST_HEIGHT) {
        paint_text(page, 0, 0, STYLE_ALERT, "The inspector needs %dx%d.", LEAST_WIDTH,
                   LEAST_HEIGHT);
        paint_help(page, 1, view->console.has_keyboard ? "{esc} back" : "{i} game  {q} quit");
        return;
    }
    struct timeline *timeline = &view->player.timeline;
    status_draw_bar(view, area_cut_top(&page, 1));
    draw_keys(view, area_cut_bottom(&page, 2));
    draw_ram(timeline->toy, area_cut_bottom(&page, 1));
    draw_cycles(timeline->toy, area_cut_bottom(&page, 1));
    struct area line = area_cut_bottom(&page, 1);
    if (!status_draw_alert(view, line)) {
        (timeline->follows_queue ? draw_last_wave : draw_last_operation)(view, line);
    }
    draw_panes(view, page);
}
