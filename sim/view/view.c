/* The terminal view's main loop, and what each key does. */
#include "sim/view/pages.h"

#include <curses.h>
#include <poll.h>
#include <unistd.h>

constexpr int FRAME_US = 33'000;
constexpr int ANSWER_US = 4000; /* after a key: time for the toy to draw */
constexpr int DELETE = 0x7F;

/* A debugger's `next` is many small requests, each of which waits for a turn of the loop. */
constexpr int HELD_WAIT_US = 3000;

static const struct {
    int keys[4];
    enum board_button button;
    bool is_long;
} buttons[] = {
    {{KEY_UP, 'w'}, BOARD_BUTTON_UP, false},
    {{KEY_DOWN, 's'}, BOARD_BUTTON_DOWN, false},
    {{KEY_LEFT, 'a'}, BOARD_BUTTON_LEFT, false},
    {{KEY_RIGHT, 'd'}, BOARD_BUTTON_RIGHT, false},
    {{'\n', KEY_ENTER, ' '}, BOARD_BUTTON_A, false},
    {{'b', KEY_BACKSPACE, '\b', DELETE}, BOARD_BUTTON_B, false},
    {{'h'}, BOARD_BUTTON_A, true},
};

/* Only in the inspector, so that a slip of the finger cannot upset a game. */
static const struct {
    int key;
    void (*act)(struct player *player);
} controls[] = {
    {'n', player_step_operation}, {'u', player_step_back},
    {'e', player_seek_dead_end},  {'.', player_step_instruction},
    {'0', player_restart_search}, {'p', player_toggle_pause},
    {'+', player_faster},         {'=', player_faster},
    {'-', player_slower},         {'r', player_reset},
    {'o', player_toggle_power},   {'t', player_switch_solver},
};

static void press_button(struct player *player, int key)
{
    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++) {
        for (size_t k = 0; k < G_N_ELEMENTS(buttons[i].keys) && buttons[i].keys[k] != 0; k++) {
            if (buttons[i].keys[k] == key) {
                player_press(player, buttons[i].button, buttons[i].is_long);
            }
        }
    }
}

static void use_control(struct player *player, int key)
{
    for (size_t i = 0; i < G_N_ELEMENTS(controls); i++) {
        if (controls[i].key == key) {
            controls[i].act(player);
        }
    }
}

/* The digits lie as on a keypad: each leaves the board tilted its way, and 5 levels it. The same
 * digit again makes the slope steeper. */
static void tilt(struct toy *toy, int digit)
{
    enum {
        STEP_DEGREES = 12,
        STEEPEST = 3 * STEP_DEGREES
    };
    struct mpu6050_pose pose = toy_pose(toy);
    int right = (digit - 1) % 3 - 1;
    int down = 1 - (digit - 1) / 3;
    int slope = MAX(ABS(pose.right_slope), ABS(pose.down_slope));
    bool again = pose.right_slope == right * slope && pose.down_slope == down * slope;
    slope = again ? MIN(slope + STEP_DEGREES, STEEPEST) : STEP_DEGREES;
    pose.right_slope = right * slope;
    pose.down_slope = down * slope;
    toy_set_pose(toy, pose);
}

/* The game's page has no keys for time or power, so it gets a toy that runs. */
static void switch_page(struct view *view)
{
    struct player *player = &view->player;
    view->inspecting = !view->inspecting;
    if (view->inspecting) {
        return;
    }
    player->speed = 0;
    player_resume(player);
    if (chip_mode(toy_chip(player->timeline.toy)) == CHIP_OFF) {
        player_toggle_power(player);
    }
}

static void take_key(struct view *view, int key)
{
    if (key == KEY_RESIZE) {
        return;
    }
    view->player.notice = nullptr;
    view->comparison.is_shown = false;
    if (view->console.has_keyboard) {
        console_pane_key(&view->console, &view->player, key);
        return;
    }
    key = key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
    press_button(&view->player, key);
    if (key == 'q') {
        view->quitting = true;
    } else if (key == 'i') {
        switch_page(view);
    } else if (key >= '1' && key <= '9' && toy_has_part(view->player.timeline.toy, TOY_SENSOR)) {
        tilt(view->player.timeline.toy, key - '0');
    } else if (view->inspecting && key == 'v') {
        comparison_make(&view->comparison, &view->player);
    } else if (view->inspecting) {
        view->console.has_keyboard = key == 'c';
        use_control(&view->player, key);
    }
}

static void draw(struct view *view)
{
    if (view->player.timeline.solver != nullptr) {
        reading_take(&view->reading, &view->player.timeline.variables);
    }
    if (view->inspecting) {
        inspector_page_draw(view, paint_begin());
    } else {
        game_page_draw(view, paint_begin());
    }
    paint_end();
}

/* Returns whether a key has come. */
static bool wait_for_key(struct view *view, int64_t us)
{
    struct pollfd keyboard = {.fd = STDIN_FILENO, .events = POLLIN};
    int ready = poll(&keyboard, 1, (int)((MAX(us, 0) + 999) / 1000));
    view->quitting |= (keyboard.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
    return ready > 0;
}

static void loop(struct view *view)
{
    int64_t before = g_get_monotonic_time();
    int64_t frame_due = before;
    while (!view->quitting && !session_interrupted()) {
        int64_t wait_us = frame_due - g_get_monotonic_time();
        if (session_is_held(view->player.timeline.session)) {
            wait_us = MIN(wait_us, HELD_WAIT_US);
        }
        bool keyed = wait_for_key(view, wait_us);
        int64_t now = g_get_monotonic_time();
        player_advance(&view->player, now - before);
        before = now;
        for (int key = getch(); key != ERR && !view->quitting; key = getch()) {
            take_key(view, key);
        }
        if (keyed) {
            frame_due = MIN(frame_due, now + ANSWER_US);
        }
        if (now >= frame_due) {
            draw(view);
            frame_due = now + FRAME_US;
        }
    }
}

bool view_run(struct session *session, GError **error)
{
    if (!paint_open(error)) {
        return false;
    }
    g_autofree struct view *view = g_new0(struct view, 1);
    g_autoptr(GString) line = g_string_new(nullptr);
    g_autoptr(GString) recall = g_string_new(nullptr);
    view->console = (struct console_pane){.line = line, .recall = recall};
    player_init(&view->player, session);
    loop(view);
    player_clear(&view->player);
    paint_close();
    return true;
}
