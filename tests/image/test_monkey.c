/* A seeded monkey presses buttons, types junk, resets the toy and cuts its power. */
#include "tests/image/inspection.h"
#include "tests/support/makers.h"
#include "tests/support/reference.h"

#include <string.h>

constexpr int BRIEF_MINUTES = 6;
constexpr int FULL_MINUTES = 24 * 60;

/* A 16-bit count of ticks, the longest timer, wraps after 17.5 minutes. */
constexpr int STRETCH_MINUTES = 18;
constexpr int STRETCH_EVERY = 100; /* minutes, in a full run */

constexpr int ANTICS_PER_INSPECTION = 12;
constexpr int LONGEST_WALK = 150;
constexpr int LEAST_UNTOUCHED_RAM = 64;

static struct monkey {
    struct toy *toy;
    struct dice dice;
    struct findings findings;
    int inspections, cuts, wins, stretches;
} monkey;

static int roll(int lowest, int highest)
{
    return dice_roll(&monkey.dice, lowest, highest);
}

static void wait_up_to(int ms)
{
    toy_run_cycles(monkey.toy, (uint64_t)roll(0, (int)toy_cycles_in_ms(monkey.toy, (uint64_t)ms)));
}

static enum board_button any_button(void)
{
    return (enum board_button)roll(0, BOARD_BUTTON_COUNT - 1);
}

static void release_all(void)
{
    for (int button = 0; button < BOARD_BUTTON_COUNT; button++) {
        toy_set_button(monkey.toy, (enum board_button)button, false);
    }
}

static void tap_about(void)
{
    for (int taps = roll(1, 20); taps > 0; taps--) {
        toy_tap(monkey.toy, roll(0, 3) == 0 ? BOARD_BUTTON_A : any_button());
    }
}

static void hold_one(void)
{
    toy_hold(monkey.toy, roll(0, 1) ? BOARD_BUTTON_A : any_button(), (uint64_t)roll(1, 2000));
}

static void mash(void)
{
    toy_set_chatter(monkey.toy, (uint32_t)roll(0, 10));
    for (int edges = roll(1, 40); edges > 0; edges--) {
        toy_set_button(monkey.toy, any_button(), roll(0, 1));
        wait_up_to(30);
    }
}

static void type_junk(void)
{
    static const char likely[] = "wasd wasd#..SE01/\n\r\b\033[A";
    bool binary = roll(0, 1);
    for (int count = roll(1, roll(0, 9) ? 40 : 1500); count > 0; count--) {
        uint8_t byte = (uint8_t)(binary ? roll(0, UINT8_MAX) : likely[roll(0, sizeof likely - 2)]);
        toy_send_bytes(monkey.toy, &byte, 1);
    }
    wait_up_to(100);
}

/* It does not wait for the reply, so what it does next comes in the middle of that. */
static void type_command(void)
{
    /* Each @ becomes a number. */
    static const char *const commands[] = {"level @",
                                           "level @",
                                           "new @ @",
                                           "new @ @ @ loops",
                                           "new @ @ scatter",
                                           "help",
                                           "levels",
                                           "scores",
                                           "show",
                                           "status",
                                           "undo",
                                           "hint",
                                           "solve",
                                           "solve nwse",
                                           "shortest",
                                           "steps",
                                           "step",
                                           "step @@",
                                           "play",
                                           "q",
                                           "set",
                                           "set order wsen",
                                           "set order eswn",
                                           "set wiring @",
                                           "set display @",
                                           "set display square",
                                           "load",
                                           "load s./.e",
                                           "ddss",
                                           "\x03"};
    g_autoptr(GString) line = g_string_new(commands[roll(0, G_N_ELEMENTS(commands) - 1)]);
    for (bool more = true; more;) {
        g_autofree char *number = g_strdup_printf("%d", roll(0, roll(0, 2) ? 21 : 101));
        more = g_string_replace(line, "@", number, 1) > 0;
    }
    toy_send(monkey.toy, g_string_append(line, roll(0, 1) ? "\n" : "\r\n")->str);
    wait_up_to(60);
}

static void paste_maze(void)
{
    static struct grid grid;
    make_any(&grid, (uint64_t)roll(0, INT32_MAX - 1), LIMITS_UNO_FLASH);
    g_autofree char *paste = drive_paste_text(&grid, roll(0, 1) ? "\r" : "\r\n");
    toy_send(monkey.toy, paste);
    wait_up_to(300);
}

static void dawdle(void)
{
    wait_up_to(roll(0, 7) ? 6000 : 90000);
}

static void cut_power(void)
{
    monkey.cuts++;
    toy_power_off(monkey.toy);
    wait_up_to(20);
    toy_power_on(monkey.toy);
    wait_up_to(200);
}

static void cut_power_at_a_write(void)
{
    toy_cut_power_at_write(monkey.toy, (uint32_t)roll(1, 20));
}

static void reset(void)
{
    monkey.cuts++;
    toy_reset(monkey.toy, roll(0, 1) ? CHIP_RESET_EXTERNAL : CHIP_RESET_BROWN_OUT);
    wait_up_to(200);
}

/* Chance alone would never win a level. If a menu is showing, these are just more presses. */
static void head_for_the_exit(void)
{
    static char route[GRID_MAX_TILES];
    const struct findings *found = &monkey.findings;
    if (found->status.playing && reference_shortest(&found->maze) != REFERENCE_NO_ROUTE) {
        reference_shortest_route(&found->maze, found->status.player, route);
        route[LONGEST_WALK] = '\0';
        drive_taps(monkey.toy, route);
    }
}

static void do_an_antic(void)
{
    static void (*const antics[])(void) = {
        tap_about,    tap_about,    tap_about,    tap_about,    hold_one,   hold_one,
        mash,         mash,         type_command, type_command, type_junk,  type_command,
        type_command, type_command, type_command, type_command, paste_maze, dawdle,
        dawdle,       release_all,  release_all};
    static void (*const upsets[])(void) = {cut_power, cut_power_at_a_write, reset};
    if (roll(0, 24) == 0) {
        upsets[roll(0, G_N_ELEMENTS(upsets) - 1)]();
    } else {
        antics[roll(0, G_N_ELEMENTS(antics) - 1)]();
    }
    toy_power_on(monkey.toy);
    rig_check(monkey.toy);
}

static void look_it_over(void)
{
    release_all();
    toy_cut_power_at_write(monkey.toy, 0);
    toy_power_on(monkey.toy);
    inspect(monkey.toy, &monkey.findings);
    assert_in_range(toy_untouched_ram(monkey.toy), LEAST_UNTOUCHED_RAM, UINT16_MAX);
    monkey.inspections++;
    monkey.wins += monkey.findings.status.won;
}

/* One thing, or nothing, for longer than any timer counts: asleep, or kept awake by the console
 * without a key, or with a button stuck, or in the slowest Watch. */
static void stretch(int kind)
{
    if (kind == 2) {
        toy_set_button(monkey.toy, any_button(), true);
    } else if (kind == 3) {
        drive_power_cycle(monkey.toy);
        drive_ok(monkey.toy, DRIVE_CITADEL);
        drive_pause(monkey.toy);
        drive_taps(monkey.toy, "EEEASS");
    }
    for (int half_minutes = 0; half_minutes < 2 * STRETCH_MINUTES; half_minutes++) {
        toy_send(monkey.toy, kind == 1 ? "status\n" : "");
        toy_run_ms(monkey.toy, 30000);
    }
    monkey.stretches++;
    look_it_over();
}

static int minutes_gone(void)
{
    return (int)(toy_now(monkey.toy) / toy_cycles_in_ms(monkey.toy, 60000));
}

static void survives_a_monkey(void **state)
{
    const struct board *board = *state;
    bool is_default = g_str_equal(board->name, BOARDS_DEFAULT);
    int minutes = drive_soak_count(BRIEF_MINUTES, FULL_MINUTES) / (is_default ? 1 : 4);
    monkey = (struct monkey){.toy = drive_boot(state),
                             .dice = {(uint64_t)drive_seed() << 32 | g_str_hash(board->name)}};
    while (minutes_gone() < minutes || monkey.cuts == 0) {
        if (roll(0, 1)) {
            head_for_the_exit();
        }
        for (int antics = roll(0, ANTICS_PER_INSPECTION); antics > 0; antics--) {
            do_an_antic();
        }
        look_it_over();
        if (minutes_gone() / STRETCH_EVERY > monkey.stretches) {
            stretch(monkey.stretches % 4);
        }
    }
    if (is_default) {
        stretch(1);
    }
}

static int report(void **)
{
    print_message("SEED=%u: %d minutes, %d inspections, %d wins, %d cuts and resets, %d stretches, "
                  "%u bytes of RAM untouched\n",
                  drive_seed(), minutes_gone(), monkey.inspections, monkey.wins, monkey.cuts,
                  monkey.stretches, toy_untouched_ram(monkey.toy));
    toy_free(monkey.toy);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test_teardown(survives_a_monkey, report)};
    return drive_on_paired_images(tests, G_N_ELEMENTS(tests));
}
