#include "sim/view/timeline.h"

/* Going back also takes back what was saved in the EEPROM since. So the past is forgotten once the
 * solver has rested for this long, and whenever a game is won. */
constexpr int FORGET_AFTER_MS = 30'000;

struct moment {
    struct toy_snapshot *machine;
    size_t transcript_position;
    struct operation last;
    bool is_flood;
    struct search_mark mark;
    struct wave_mark wave;
    uint32_t return_address;
    uint64_t own_cycles;
};

static void moment_free(void *data)
{
    struct moment *moment = data;
    toy_snapshot_free(moment->machine);
    g_free(moment);
}

void timeline_init(struct timeline *timeline, struct session *session)
{
    *timeline = (struct timeline){.session = session, .toy = session_toy(session)};
    transcript_init(&timeline->transcript);
    if (variables_find(&timeline->variables, timeline->toy)) {
        timeline->solver = toy_symbol(timeline->toy, "dfs_run");
        timeline->flood = toy_symbol(timeline->toy, "search_seek_wave");
    }
}

void timeline_clear(struct timeline *timeline)
{
    g_clear_pointer(&timeline->call, moment_free);
    g_queue_clear_full(&timeline->moments, moment_free);
    transcript_clear(&timeline->transcript);
}

static void take_output(struct timeline *timeline)
{
    g_autofree char *output = session_take_output(timeline->session);
    transcript_hear(&timeline->transcript, output);
}

static uint64_t own_cycles(const struct toy *toy)
{
    struct chip_cycles cycles = chip_cycles(toy_chip(toy));
    return cycles.awake - cycles.in_interrupts;
}

static void enter_call(struct timeline *timeline, bool is_flood)
{
    g_clear_pointer(&timeline->call, moment_free);
    timeline->call = g_new(struct moment, 1);
    *timeline->call = (struct moment){
        .machine = toy_save(timeline->toy),
        .transcript_position = transcript_position(&timeline->transcript),
        .last = timeline->last,
        .mark = variables_search_mark(&timeline->variables),
        .is_flood = is_flood,
        .wave = variables_wave_mark(&timeline->variables),
        .return_address = chip_return_address(toy_chip(timeline->toy)),
        .own_cycles = own_cycles(timeline->toy),
    };
}

static struct operation describe(const struct timeline *timeline, const struct moment *call)
{
    uint64_t cycles = own_cycles(timeline->toy) - call->own_cycles;
    if (call->is_flood) {
        return (struct operation){.kind = OPERATION_WAVE,
                                  .number =
                                      (uint16_t)variables_wave_mark(&timeline->variables).count,
                                  .cycles = cycles};
    }
    struct search_mark after = variables_search_mark(&timeline->variables);
    struct operation made = {
        .kind = OPERATION_PUSH, .number = after.operations, .tile = after.top, .cycles = cycles};
    if (after.depth < call->mark.depth) {
        made.kind = OPERATION_POP;
        made.tile = call->mark.top;
        made.at_dead_end =
            timeline->last.kind == OPERATION_PUSH && timeline->last.number == call->mark.operations;
    }
    return made;
}

/* Returns whether the call made a single push, pop or wave. Others are whole solves, the replay of
 * a displaced search, or a mere look at it. */
static bool leave_call(struct timeline *timeline)
{
    struct moment *call = g_steal_pointer(&timeline->call);
    struct operation made = describe(timeline, call);
    if (made.number != (call->is_flood ? call->wave.count : call->mark.operations) + 1U) {
        moment_free(call);
        return false;
    }
    timeline->last = made;
    timeline->follows_queue = call->is_flood;
    timeline->last_at = toy_now(timeline->toy);
    g_queue_push_tail(&timeline->moments, call);
    if (timeline->moments.length > TIMELINE_MOMENTS) {
        moment_free(g_queue_pop_head(&timeline->moments));
    }
    return true;
}

static bool is_at(const struct timeline *timeline, const struct symbol *function)
{
    return function != nullptr && chip_pc(toy_chip(timeline->toy)) == function->address;
}

static bool is_at_entry_or_return(struct toy *toy, void *data)
{
    const struct timeline *timeline = data;
    return is_at(timeline, timeline->solver) || is_at(timeline, timeline->flood) ||
           (timeline->call != nullptr && chip_pc(toy_chip(toy)) == timeline->call->return_address);
}

static bool follow_call(struct timeline *timeline)
{
    bool is_flood = is_at(timeline, timeline->flood);
    if (!is_flood && !is_at(timeline, timeline->solver)) {
        return leave_call(timeline);
    }
    enter_call(timeline, is_flood);
    return false;
}

static void forget_if_due(struct timeline *timeline)
{
    uint64_t rest = toy_now(timeline->toy) - timeline->last_at;
    if (rest > toy_cycles_in_ms(timeline->toy, FORGET_AFTER_MS)) {
        g_queue_clear_full(&timeline->moments, moment_free);
    }
}

static bool has_just_won(struct timeline *timeline)
{
    bool was_won = timeline->won;
    timeline->won = timeline->solver != nullptr && variables_game_is_won(&timeline->variables);
    return timeline->won && !was_won;
}

static bool must_stop(struct toy *toy, void *data)
{
    struct timeline *timeline = data;
    if (has_just_won(timeline)) {
        g_queue_clear_full(&timeline->moments, moment_free);
    }
    return is_at_entry_or_return(toy, timeline);
}

bool timeline_run(struct timeline *timeline, uint64_t ms)
{
    struct toy *toy = timeline->toy;
    uint64_t end = toy_now(toy) + toy_cycles_in_ms(toy, ms);
    forget_if_due(timeline);
    while (toy_now(toy) < end && !session_is_held(timeline->session) && !session_interrupted()) {
        uint64_t ms_left = (end - toy_now(toy) - 1) / toy_cycles_in_ms(toy, 1) + 1;
        bool stopped = toy_step_until(toy, must_stop, timeline, ms_left);
        take_output(timeline);
        if (stopped && follow_call(timeline)) {
            return true;
        }
    }
    return false;
}

void timeline_step_instruction(struct timeline *timeline)
{
    toy_step(timeline->toy);
    take_output(timeline);
    if (must_stop(timeline->toy, timeline)) {
        follow_call(timeline);
    }
}

bool timeline_step_back(struct timeline *timeline)
{
    struct moment *moment = g_queue_pop_tail(&timeline->moments);
    if (moment == nullptr) {
        return false;
    }
    toy_restore(timeline->toy, moment->machine);
    transcript_rewind(&timeline->transcript, moment->transcript_position);
    timeline->last = moment->last;
    timeline->follows_queue = moment->is_flood;
    timeline->last_at = toy_now(timeline->toy);
    g_clear_pointer(&timeline->call, moment_free);
    timeline->call = moment;
    return true;
}

void timeline_send(struct timeline *timeline, const char *line)
{
    if (chip_mode(toy_chip(timeline->toy)) == CHIP_POWER_DOWN) {
        toy_tap(timeline->toy, BOARD_BUTTON_A); /* it only wakes the toy; a byte would be lost */
    }
    transcript_note_sent(&timeline->transcript, line);
    toy_send(timeline->toy, line);
    toy_send(timeline->toy, "\n");
}

void timeline_note_restart(struct timeline *timeline)
{
    g_clear_pointer(&timeline->call, moment_free);
    timeline->last = (struct operation){.kind = OPERATION_NONE};
}
