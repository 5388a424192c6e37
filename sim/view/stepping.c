/* The player's steps. Watch and a race run the solver by themselves; on any other screen a step is
 * asked for on the console, as a user would ask. */
#include "sim/view/player.h"

constexpr int SLOWEST_PACE_MS = 700; /* longer than Watch or a rival ever waits */
constexpr int LONGEST_REPLY_MS = 2000;
constexpr int FRAME_MS = 4;  /* Watch draws at once */
constexpr int BEAT_MS = 140; /* a screen shows the console's step at its next beat */

static bool pause_for_step(struct player *player)
{
    struct timeline *timeline = &player->timeline;
    if (session_is_held(timeline->session)) {
        player->notice = "gdb holds the chip. Step there, or continue.";
        return false;
    }
    if (chip_mode(toy_chip(timeline->toy)) == CHIP_OFF) {
        return false;
    }
    player->mode = PLAYER_PAUSED;
    return true;
}

static bool pause_for_solver(struct player *player)
{
    if (player->timeline.solver == nullptr) {
        player->notice = "Stepping the solver needs this build's .elf beside the image.";
        return false;
    }
    if (!pause_for_step(player)) {
        return false;
    }
    presses_cancel(&player->presses);
    return true;
}

/* Returns true, sooner, after a push, a pop or a wave. */
static bool await_reply(struct timeline *timeline)
{
    for (int ms = 0; ms < LONGEST_REPLY_MS && transcript_awaits_reply(&timeline->transcript);
         ms++) {
        if (timeline_run(timeline, 1)) {
            return true;
        }
    }
    return false;
}

static bool send_command(struct player *player, const char *command)
{
    struct timeline *timeline = &player->timeline;
    if (transcript_awaits_reply(&timeline->transcript)) {
        player->notice = "The console is in the middle of a command. Press c and finish it.";
        return false;
    }
    timeline_send(timeline, command);
    player->steps_by_console = true;
    return true;
}

static bool has_ended(const struct timeline *timeline)
{
    if (timeline->follows_queue) {
        return variables_wave_mark(&timeline->variables).status != WAVES_SPREADING;
    }
    return variables_holds_search(&timeline->variables) &&
           variables_search_mark(&timeline->variables).status > DFS_SEARCHING;
}

static bool make_operation(struct player *player)
{
    struct timeline *timeline = &player->timeline;
    if (has_ended(timeline)) {
        player->notice = "The search has ended. Press 0 to start it afresh, or u to step back.";
        return false;
    }
    if (await_reply(timeline) ||
        (!player->steps_by_console && timeline_run(timeline, SLOWEST_PACE_MS))) {
        return true;
    }
    return send_command(player, timeline->follows_queue ? "wave" : "step") && await_reply(timeline);
}

/* Lets the console and the LEDs show the operation, but stops short of the next. */
static void settle(struct player *player)
{
    struct timeline *timeline = &player->timeline;
    if (await_reply(timeline) ||
        timeline_run(timeline, player->steps_by_console ? BEAT_MS : FRAME_MS)) {
        timeline_step_back(timeline);
    }
}

void player_step_operation(struct player *player)
{
    if (pause_for_solver(player) && make_operation(player)) {
        settle(player);
    }
}

void player_step_instruction(struct player *player)
{
    if (pause_for_step(player)) {
        timeline_step_instruction(&player->timeline);
    }
}

void player_step_back(struct player *player)
{
    if (!pause_for_solver(player)) {
        return;
    }
    if (timeline_step_back(&player->timeline)) {
        presses_cancel(&player->presses); /* a button may have been down at that moment */
    } else {
        player->notice = "There is no earlier step to go back to.";
    }
}

void player_seek_dead_end(struct player *player)
{
    if (pause_for_solver(player)) {
        player->mode = PLAYER_SEEKING;
        player_advance(player, 0); /* a short way is gone before the next key is taken */
    }
}

void player_seek_on(struct player *player)
{
    if (!make_operation(player)) {
        player->mode = PLAYER_PAUSED;
    } else if (player->timeline.last.at_dead_end || has_ended(&player->timeline)) {
        player->mode = PLAYER_PAUSED;
        settle(player);
    }
}

void player_restart_search(struct player *player)
{
    if (!pause_for_solver(player)) {
        return;
    }
    await_reply(&player->timeline);
    settle(player);
    if (send_command(player, player->timeline.follows_queue ? "wave 0" : "step 0")) {
        while (await_reply(&player->timeline)) {
            /* Watch or a rival got a step in first. */
        }
        player->steps_by_console = false;
    }
}

void player_switch_solver(struct player *player)
{
    struct timeline *timeline = &player->timeline;
    if (timeline->flood == nullptr) {
        player->notice = "This image has no waves to step. Try the uno or the mega.";
    } else {
        timeline->follows_queue = !timeline->follows_queue;
    }
}
