#include "sim/view/player.h"

constexpr int FASTEST = 4;
constexpr int SLOWEST = -4;

constexpr int SLICE_MS = 2;
constexpr int WORK_LIMIT_US = 30'000;   /* then the screen and the keyboard get their turn */
constexpr int LONGEST_LAG_US = 250'000; /* time beyond this, as after Ctrl-Z, is not made up for */

void player_init(struct player *player, struct session *session)
{
    *player = (struct player){.mode = PLAYER_RUNNING};
    timeline_init(&player->timeline, session);
    presses_init(&player->presses, session_toy(session));
}

void player_clear(struct player *player)
{
    timeline_clear(&player->timeline);
    presses_clear(&player->presses);
}

static void owe(struct player *player, int64_t elapsed_us)
{
    int64_t per_ms = (int64_t)toy_cycles_in_ms(player->timeline.toy, 1);
    per_ms = player->speed >= 0 ? per_ms << player->speed : per_ms >> -player->speed;
    player->owed_cycles =
        MIN(player->owed_cycles + elapsed_us * per_ms / 1000, LONGEST_LAG_US * per_ms / 1000);
}

/* Presses that pile up are played ahead of the clock, so that none is lost and none is late. */
static bool has_work(const struct player *player)
{
    if (session_is_held(player->timeline.session) || session_interrupted()) {
        return false;
    }
    return player->mode == PLAYER_SEEKING ||
           (player->mode == PLAYER_RUNNING &&
            (player->owed_cycles > 0 || presses_are_behind(&player->presses)));
}

static void run_slice(struct player *player)
{
    uint64_t start = toy_now(player->timeline.toy);
    presses_advance(&player->presses);
    timeline_run(&player->timeline, SLICE_MS);
    if (player->owed_cycles > 0) {
        player->owed_cycles -= (int64_t)(toy_now(player->timeline.toy) - start);
    }
}

void player_advance(struct player *player, int64_t elapsed_us)
{
    int64_t limit = g_get_monotonic_time() + WORK_LIMIT_US;
    session_advance(player->timeline.session, 0);
    if (player->mode == PLAYER_RUNNING) {
        owe(player, elapsed_us);
    }
    while (has_work(player) && g_get_monotonic_time() < limit) {
        if (player->mode == PLAYER_SEEKING) {
            player_seek_on(player);
        } else {
            run_slice(player);
        }
    }
}

void player_resume(struct player *player)
{
    player->mode = PLAYER_RUNNING;
    player->steps_by_console = false;
}

static bool is_off(const struct player *player)
{
    return chip_mode(toy_chip(player->timeline.toy)) == CHIP_OFF;
}

void player_press(struct player *player, enum board_button button, bool is_long)
{
    player_resume(player);
    presses_add(&player->presses, button, is_long);
    presses_advance(&player->presses);
    if (is_long && is_off(player)) {
        toy_power_on(player->timeline.toy); /* the only way to hold A at power-up with one key */
    }
}

void player_send(struct player *player, const char *line)
{
    player_resume(player);
    timeline_send(&player->timeline, line);
}

void player_toggle_pause(struct player *player)
{
    if (player->mode == PLAYER_PAUSED) {
        player_resume(player);
    } else {
        player->mode = PLAYER_PAUSED;
    }
}

void player_faster(struct player *player)
{
    player->speed = MIN(player->speed + 1, FASTEST);
}

void player_slower(struct player *player)
{
    player->speed = MAX(player->speed - 1, SLOWEST);
}

static void restart(struct player *player)
{
    timeline_note_restart(&player->timeline);
    presses_cancel(&player->presses);
    player_resume(player);
}

void player_reset(struct player *player)
{
    if (!is_off(player)) {
        restart(player);
        toy_reset(player->timeline.toy, CHIP_RESET_EXTERNAL);
    }
}

void player_toggle_power(struct player *player)
{
    restart(player);
    if (is_off(player)) {
        toy_power_on(player->timeline.toy);
    } else {
        toy_power_off(player->timeline.toy);
    }
}
