/* The page for playing: the LEDs as large as they can be, and how to read and work the toy. */
#include "game/search.h"
#include "sim/view/pages.h"

constexpr int NOTE_WIDTH = 37;
constexpr int NOTE_HEIGHT = 7;
constexpr int GAP = 3;
constexpr int KEYS_WIDTH = 76;

static void draw_menu_note(struct area area)
{
    static const char *const lines[] = {
        "{left} and {right} choose, {enter} selects:",
        "levels, random, watch, race,",
        "settings, sprint and stars. {up} and",
        "{down} change a value; {b} goes back.",
        "To begin, select levels, then 1.",
    };
    paint_text(area, 0, 0, STYLE_STRONG, "In a menu");
    for (int i = 0; i < (int)G_N_ELEMENTS(lines); i++) {
        paint_help(area, 1 + i, lines[i]);
    }
}

static void draw_maze_note(const struct toy *toy, struct area area)
{
    const char *const *legend = toy_display_model(toy)->legend;
    int y = 0;
    paint_text(area, 0, y++, STYLE_STRONG, "In a maze");
    for (int i = 0; i < DISPLAY_LEGEND_LINES && legend[i] != nullptr; i++) {
        paint_help(area, y++, legend[i]);
    }
    paint_help(area, y, "{enter} hints, {b} undoes, {h} pauses.");
}

/* The notes go beside the LEDs or below them, whichever leaves the LEDs larger. A screen that
 * would be left in braille takes their place. */
static void draw_toy(const struct toy *toy, struct area area)
{
    struct area beside = leds_measure(toy, area.width - GAP - NOTE_WIDTH, area.height);
    struct area above = leds_measure(toy, area.width, area.height - 1 - NOTE_HEIGHT);
    struct area alone = leds_measure(toy, area.width, area.height);
    bool has_notes =
        !toy_display_model(toy)->is_screen || MAX(beside.width, above.width) == alone.width;
    if (has_notes && beside.width >= above.width && beside.width + GAP + NOTE_WIDTH <= area.width) {
        area = area_centre(area, beside.width + GAP + NOTE_WIDTH, area.height);
        leds_draw(toy, area_centre(area_cut_left(&area, beside.width), beside.width, beside.height),
                  "");
        area = area_centre(area_cut_right(&area, NOTE_WIDTH), NOTE_WIDTH, 2 * NOTE_HEIGHT);
        draw_menu_note(area_cut_top(&area, MIN(NOTE_HEIGHT, area.height)));
        draw_maze_note(toy, area);
    } else if (has_notes && 2 * NOTE_WIDTH + GAP <= area.width &&
               above.height + NOTE_HEIGHT < area.height) {
        area = area_centre(area, area.width, above.height + 1 + NOTE_HEIGHT);
        leds_draw(toy, area_centre(area_cut_top(&area, above.height), above.width, above.height),
                  "");
        area = area_centre(area_cut_bottom(&area, NOTE_HEIGHT), 2 * NOTE_WIDTH + GAP, NOTE_HEIGHT);
        draw_menu_note(area_cut_left(&area, NOTE_WIDTH + GAP));
        draw_maze_note(toy, area);
    } else {
        leds_draw(toy, area_centre(area, alone.width, alone.height), "");
    }
}

static void draw_score(const struct reading *reading, struct area area)
{
    const struct game *open = &reading->game;
    if (!reading->has_maze || open->state == GAME_LEFT) {
        return;
    }
    g_autoptr(GString) line = g_string_new("Maze");
    if (open->level != 0) {
        g_string_printf(line, "Level %u", open->level);
    }
    g_string_append_printf(line, ", %ux%u: steps %u, ", open->maze.width, open->maze.height,
                           open->progress.steps);
    if (open->par == ROUTE_NONE) {
        g_string_append(line, "no route");
    } else {
        g_string_append_printf(line, "par %u", open->par);
    }
    if (open->state != GAME_PLAYING) {
        g_string_append(line, open->state == GAME_WON ? ". You won!" : ". The solver won.");
    }
    paint_text(area, 0, 0, STYLE_STRONG, "%s", line->str);
}

static void draw_tilt(const struct toy *toy, struct area area)
{
    struct mpu6050_pose pose = toy_pose(toy);
    g_autofree char *line =
        g_strdup_printf("{1} to {9} tilt as on a keypad, {5} levels   now %d degrees %s, %d %s",
                        ABS(pose.right_slope), pose.right_slope < 0 ? "left" : "right",
                        ABS(pose.down_slope), pose.down_slope < 0 ? "up" : "down");
    paint_help(area, 1, line);
}

void game_page_draw(struct view *view, struct area page)
{
    status_draw_bar(view, area_cut_top(&page, 1));
    struct area foot = area_centre(area_cut_bottom(&page, 4), KEYS_WIDTH, 4);
    draw_toy(view->player.timeline.toy, page);
    if (!status_draw_alert(view, foot)) {
        draw_score(&view->reading, foot);
        if (toy_has_part(view->player.timeline.toy, TOY_SENSOR)) {
            draw_tilt(view->player.timeline.toy, foot);
        }
    }
    paint_help(
        foot, 2,
        "{arrows} or {wasd} move   {enter} or {space} A   {b} or {backspace} B   {h} hold A");
    paint_help(foot, 3,
               "{i} inspector: see the solver's stack, step it, type commands         {q} quit");
}
