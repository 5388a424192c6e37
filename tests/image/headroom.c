#include "tests/image/headroom.h"

#include "tests/image/shapes.h"

constexpr int LONGEST_MENU = 6;
constexpr int HELP_MS = 24; /* a little longer than the reply to `help` */
constexpr int TEXTBOOK_WATCH_MS = 1500;

static struct headroom room;

/* Depths are in bytes below the end of RAM. */
static struct gauge {
    uint64_t interrupt_cycles;
    uint16_t sp;
    int depth;        /* outside interrupts */
    int idle_depth;   /* of the main loop, asleep */
    int reply_depth;  /* of the reply that last slept, or 0 once it is over */
    bool only_prints; /* that reply, so that whatever is deeper was served */
} gauge;

static int stack_depth(const struct toy *toy)
{
    return chip_ram_end(toy_chip(toy)) - 1 - chip_sp(toy_chip(toy));
}

static void note(const struct toy *toy, int depth, int *most, const char **function)
{
    if (depth > *most) {
        const struct symbol *running = toy_symbol_around(toy, chip_pc(toy_chip(toy)));
        *most = depth;
        *function = g_intern_string(running != nullptr ? running->name : "?");
    }
}

/* The sleep during a byte on the I2C bus does not count: nothing is served from there. */
static bool is_idle(struct toy *toy, [[maybe_unused]] void *data)
{
    return chip_mode(toy_chip(toy)) == CHIP_IDLE && !chip_twi_is_on(toy_chip(toy));
}

static bool watch_stack(struct toy *toy, [[maybe_unused]] void *data)
{
    uint16_t sp = chip_sp(toy_chip(toy));
    if (sp == gauge.sp && chip_mode(toy_chip(toy)) == CHIP_RUNNING) {
        return false; /* as after most instructions */
    }
    gauge.sp = sp;
    int depth = stack_depth(toy);
    uint64_t interrupt_cycles = chip_cycles(toy_chip(toy)).in_interrupts;
    if (interrupt_cycles != gauge.interrupt_cycles) {
        gauge.interrupt_cycles = interrupt_cycles;
        room.interrupt = MAX(room.interrupt, depth - gauge.depth);
        return false;
    }
    gauge.depth = depth;
    note(toy, depth, &room.deepest, &room.deepest_function);
    if (depth <= gauge.idle_depth) {
        gauge.reply_depth = 0;
    } else if (is_idle(toy, nullptr)) {
        gauge.reply_depth = depth;
        room.waiting = MAX(room.waiting, depth);
    } else if (gauge.reply_depth != 0 && gauge.only_prints) {
        note(toy, depth - gauge.reply_depth, &room.served, &room.served_function);
    }
    return false;
}

/* From the main loop's sleep, with the console silent. */
static void start_gauge(struct toy *toy)
{
    assert_true(toy_run_until(toy, is_idle, nullptr, 1000));
    gauge.interrupt_cycles = chip_cycles(toy_chip(toy)).in_interrupts;
    gauge.depth = gauge.idle_depth = stack_depth(toy);
    gauge.reply_depth = 0;
    toy_set_brake(toy, watch_stack, nullptr);
}

static void stop_gauge(struct toy *toy)
{
    toy_set_brake(toy, nullptr, nullptr);
    rig_check(toy);
    room.untouched = MIN(room.untouched, toy_untouched_ram(toy));
}

static void go_back(struct toy *toy, const struct toy_snapshot *snapshot)
{
    stop_gauge(toy);
    toy_restore(toy, snapshot);
    start_gauge(toy);
}

static void let_it_start(struct toy *toy)
{
    toy_run_ms(toy, toy_has_part(toy, TOY_SENSOR) ? TOY_STEADY_MS : HELP_MS);
}

/* Opening a maze at start-up is a path of its own. */
static void resume(struct toy *toy)
{
    gauge.only_prints = false;
    toy_run_ms(toy, DRIVE_SAVED_MS);
    assert_true(toy_run_until(toy, is_idle, nullptr, 1000));
    toy_reset(toy, CHIP_RESET_EXTERNAL);
    assert_true(toy_await_banner(toy));
    let_it_start(toy);
}

static void tour_commands(struct toy *toy)
{
    static const char *const commands[] = {
        "help",
        "levels",
        "show",
        "status",
        "hint",
        "solve",
        "steps",
        "shortest",
        "steps",
        "step 65535",
        "wave 40",
        "distances",
        "set",
        "set order wsen",
        "wasd",
        "undo",
        "play",
        "sdhu\033[Bx",
        "y",
        "wasdwasdwasdwasdwasdwasdwasdwasdwasdwasdwasdwasdwasdwasd",
        "nonsense",
        "load s?",
        "load\n0 0\n1 0\n",
        "load s......../........./#########/........./........e",
        "new 21 21 1 loops",
        "new 21 21 scatter",
        "level 1",
        "ssssddsddssddd",
        "undo",
        "d",
        "level 1",
        "play",
        "ssssddsddssddd",
        "q",
        "scores"};
    gauge.only_prints = false;
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        toy_command(toy, "%s", commands[i]);
        toy_run_ms(toy, HELP_MS);
    }
    drive_ok(toy, "new 21 21 1 scatter");
    resume(toy);
}

/* From here on, everything happens in the middle of a reply. */

static void talk_for(struct toy *toy, int ms)
{
    gauge.only_prints = true;
    for (; ms > 0; ms -= HELP_MS) {
        toy_send(toy, "help\n");
        toy_run_ms(toy, HELP_MS);
    }
}

/* A acts when it is released, and the others when they are pressed. */
static void press(struct toy *toy, const char *letters)
{
    gauge.only_prints = true;
    for (; *letters != '\0'; letters++) {
        for (int pressed = 1; pressed >= 0; pressed--) {
            toy_send(toy, pressed == (*letters != 'A') ? "help\n" : "");
            toy_run_ms(toy, 2);
            toy_set_button(toy, drive_button(*letters), pressed);
            toy_run_ms(toy, MAX(2 * TOY_TAP_MS, toy_tap_ms(toy, drive_button(*letters))));
        }
    }
}

static void pause_game(struct toy *toy)
{
    toy_set_button(toy, BOARD_BUTTON_A, true);
    talk_for(toy, 600);
    toy_set_button(toy, BOARD_BUTTON_A, false);
    toy_run_ms(toy, TOY_TAP_MS);
}

/* Opens every item of the menu that is showing and tries the other keys there, to that many levels.
 * Then goes back to where it began. */
static void tour_menus(struct toy *toy, int levels)
{
    g_autoptr(GPtrArray) menus = g_ptr_array_new_with_free_func((GDestroyNotify)toy_snapshot_free);
    g_ptr_array_add(menus, toy_save(toy));
    for (guint menu = 0, level_end = 1; levels > 0; menu++) {
        go_back(toy, menus->pdata[menu]);
        for (int item = 0; item < LONGEST_MENU; item++) {
            g_autoptr(ToySnapshot) at_item = toy_save(toy);
            press(toy, "A");
            g_ptr_array_add(menus, toy_save(toy));
            press(toy, "NB");
            go_back(toy, at_item);
            press(toy, "E");
        }
        if (menu + 1 == level_end) {
            level_end = menus->len;
            levels--;
        }
    }
    go_back(toy, menus->pdata[0]);
}

static void watch_at_full_speed(struct toy *toy)
{
    pause_game(toy);
    press(toy, "EEEAWENNNNN");
    toy_run_ms(toy, TEXTBOOK_WATCH_MS);
}

/* Waves are drawn on top of a reply that is itself deep in listing one. */
static void tour_waves(const struct board *board)
{
    struct toy *toy = rig_boot((struct toy_config){.board = board->name});
    let_it_start(toy);
    start_gauge(toy);
    if (toy_symbol(toy, "wave_search") != nullptr) {
        press(toy, "EEAEEA");
        gauge.only_prints = false;
        drive_ok(toy, "level 20");
        watch_at_full_speed(toy);
        gauge.only_prints = false;
        drive_ok(toy, "wave 30");
    }
    stop_gauge(toy);
    toy_free(toy);
}

/* Parts only add to the depth of a screen, so their images see the inner menus in `make soak`. */
static void tour_screens(struct toy *toy)
{
    int levels = g_str_equal(toy_board(toy)->name, BOARDS_DEFAULT) ? 2 : drive_soak_count(1, 2);
    tour_menus(toy, levels);
    press(toy, "EEEA"); /* Race, whose menus are those of Watch and more */
    tour_menus(toy, levels);
    press(toy, "EENWWAAS");
    resume(toy);
    press(toy, "N");
    toy_run_ms(toy, 10000);
    rig_assert_contains(drive_ok(toy, "status"), "state=lost");
    toy_run_ms(toy, HELP_MS);
    tour_menus(toy, 1);

    press(toy, "BAAESBBA");
    pause_game(toy);
    tour_menus(toy, levels);
    press(toy, "A");
    watch_at_full_speed(toy);
    tour_menus(toy, 1);
    press(toy, "BSSSSEESEESSEEE");
    talk_for(toy, 1200);
    toy_await_silence(toy, HELP_MS);
    assert_true(drive_status(toy).won);
    toy_run_ms(toy, HELP_MS);
    tour_menus(toy, 1);
    press(toy, "BAEW"); /* the list of levels, now with a score */
}

struct headroom headroom_measure(const struct board *board)
{
    static const char *const mazes[] = {"H-tree", "open, 16 exits", "open, exit bottom"};
    room = (struct headroom){.untouched = INT_MAX};

    struct toy *toy = rig_boot((struct toy_config){.board = board->name});
    const struct chip *chip = toy_chip(toy);
    int stack_room = chip_ram_end(chip) - (uint16_t)toy_symbol(toy, "_end")->address;
    room.variables = chip_ram_size(chip) - stack_room;
    let_it_start(toy);
    start_gauge(toy);
    tour_screens(toy);
    stop_gauge(toy);
    toy_free(toy);
    tour_waves(board);

    for (size_t i = 0; i < G_N_ELEMENTS(mazes); i++) {
        toy = drive_boot_into(board->name, shape_make(mazes[i], 65, 65, board));
        toy_run_ms(toy, HELP_MS);
        start_gauge(toy);
        resume(toy);
        press(toy, "A");
        watch_at_full_speed(toy);
        press(toy, "B");
        if (i == 0) {
            tour_commands(toy);
        }
        stop_gauge(toy);
        toy_free(toy);
    }

    int worst = MAX(room.deepest, room.waiting + room.served) + room.interrupt;
    room.spare = MIN(room.untouched, stack_room - worst);
    return room;
}
