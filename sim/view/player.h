/* The transport controls: decides when and how fast the toy's time passes. */
#ifndef SIM_VIEW_PLAYER_H
#define SIM_VIEW_PLAYER_H

#include "sim/view/presses.h"
#include "sim/view/timeline.h"

enum player_mode {
    PLAYER_RUNNING,
    PLAYER_PAUSED,
    PLAYER_SEEKING /* the next dead end, as fast as it can */
};

struct player {
    struct timeline timeline;
    struct presses presses;
    enum player_mode mode;
    int speed;          /* as a power of two; 0 is real time */
    const char *notice; /* why the last request did nothing, or nullptr */

    int64_t owed_cycles;
    bool steps_by_console; /* the toy was found not to run the solver by itself */
};

void player_init(struct player *player, struct session *session);
void player_clear(struct player *player);

/* Catches up with the wall clock. It returns within a few hundredths of a second. */
void player_advance(struct player *player, int64_t elapsed_us);

/* Input for the toy, which ends a pause. */
void player_press(struct player *player, enum board_button button, bool is_long);
void player_send(struct player *player, const char *line);

void player_resume(struct player *player);
void player_toggle_pause(struct player *player);
void player_faster(struct player *player);
void player_slower(struct player *player);
void player_reset(struct player *player);
void player_toggle_power(struct player *player);

/* These pause the toy; they are in stepping.c. */
void player_step_operation(struct player *player);
void player_step_instruction(struct player *player);
void player_step_back(struct player *player);
void player_seek_dead_end(struct player *player);
void player_restart_search(struct player *player);

/* Between the stack and the queue, for the calls above. */
void player_switch_solver(struct player *player);

/* One operation on the way to a dead end, for player_advance. */
void player_seek_on(struct player *player);

#endif
