/* The inspector, worked through its keys and read from the screen. */
#include "tests/view/terminal.h"

#define FIRST_DEAD_END_PUSHED "#12 push 4,1 "
#define FIRST_DEAD_END_POPPED "#13 pop 4,1 .*A dead end"

static void start_inspecting(const char *command)
{
    terminal_start(command);
    terminal_expect("q quit");
    terminal_type("i");
    terminal_expect("Type help");
}

static void leave_console(void)
{
    terminal_type("\033");
    terminal_expect("c console");
}

static void run_command(const char *command)
{
    g_autofree char *keys = g_strconcat("c", command, ENTER, nullptr);
    terminal_type(keys);
    terminal_expect("│ok +│.*\n(│ +│.*\n)*│> _");
    leave_console();
}

static void steps_work_from_the_menu_of_a_fresh_toy(void **)
{
    start_inspecting("build/mazesim");
    terminal_expect("no search in RAM");
    terminal_type("nnn");
    terminal_expect("#3 push 2,2 in \\d+ cycles");
    terminal_expect("depth 3 of \\d{4} .*\n.*\n.* 3 \\(2,2\\) +top.*\n.* 2 \\(2,1\\) +S.*\n"
                    ".* 1 \\(1,1\\) +E");
    terminal_expect("RAM 1\\d{3} of 2048 bytes");
    assert_true(terminal_shows_colour());
}

static void the_search_reads_without_colour_or_unicode(void **)
{
    start_inspecting("NO_COLOR=1 LC_ALL=C build/mazesim");
    terminal_type("e");
    terminal_expect(FIRST_DEAD_END_POPPED);
    terminal_expect("####################.*\n.*"
                    "##> v ##x @ < ##  ##.*\n.*"
                    "##  v ##> > \\^ ##  ##.*\n.*"
                    "##  > > \\^ ####    ##");
    terminal_expect_no("[^ -~\n]");
    assert_false(terminal_shows_colour());
}

static void a_narrow_legend_keeps_its_words_apart(void **)
{
    terminal_start("build/mazesim --display 4");
    terminal_expect("q quit");
    terminal_type("i");
    terminal_expect("@ top x dead end");
}

static void stepping_back_and_on_repeats_the_run_to_the_cycle(void **)
{
    start_inspecting("build/mazesim");
    terminal_type("e");
    terminal_expect(FIRST_DEAD_END_POPPED);
    terminal_type("u");
    terminal_expect(FIRST_DEAD_END_PUSHED);
    terminal_expect("depth 12 of");
    terminal_expect_no("pop 4,1");
    g_autofree char *cycles = terminal_capture("(cycles [\\d,]+ )\\(.*dfs_run\\+0");
    terminal_type("n");
    terminal_expect(FIRST_DEAD_END_POPPED);
    terminal_type("u");
    terminal_expect(cycles);
    terminal_type("uuuuuuuuuuuuu");
    terminal_expect("no earlier step");
    terminal_expect("depth 0 of");
}

static void one_instruction_moves_the_program_counter_by_one(void **)
{
    start_inspecting("build/mazesim");
    terminal_type("nu");
    terminal_expect("dfs_run\\+0 ");
    terminal_type(".");
    terminal_expect("dfs_run\\+2 ");
}

static void a_running_watch_is_stepped_without_the_console(void **)
{
    start_inspecting("build/mazesim");
    terminal_type("dd" ENTER ENTER ENTER "--");
    terminal_expect("#[1-9] push");
    terminal_type("e");
    terminal_expect(FIRST_DEAD_END_POPPED);
    terminal_type("n");
    terminal_expect("#14 pop 5,1");
    terminal_type("uu");
    terminal_expect(FIRST_DEAD_END_PUSHED);
    terminal_expect_no("> step");
    terminal_type("0");
    terminal_expect("> step 0 .*\n│ok(.*\n)+Press n");
    terminal_type("+++p");
    terminal_expect("running(.*\n)+#(1[5-9]|[2-9]\\d) p");
}

static void the_end_of_a_search_is_told_and_it_can_begin_again(void **)
{
    start_inspecting("build/mazesim");
    run_command("load S.#E");
    terminal_type("nnnn");
    terminal_expect("#4 pop 0,0 .*there is no route");
    terminal_type("n");
    terminal_expect("The search has ended");
    terminal_type("u");
    terminal_expect("#3 pop 1,0");
    terminal_type("0n");
    terminal_expect("#1 push 0,0");
}

static void the_largest_maze_scrolls_with_the_top_of_the_stack(void **)
{
    start_inspecting("build/mazesim --board mega");
    run_command("new 100 100 1");
    run_command("solve");
    terminal_expect("Maze 100x100 from [89]\\d,[89]\\d");
    terminal_expect("│[█ x←↑→↓]+@ ");
    terminal_expect("depth \\d{3,} of \\d{5}(.*\n)+.*more below");
    terminal_resize(170, 114);
    terminal_expect("Maze 100x100 ─");
}

static void the_console_shows_escape_codes_as_no_more_than_text(void **)
{
    start_inspecting("build/mazesim");
    terminal_type("c%s{q}\303\251" ENTER);
    terminal_expect("> %s\\{q\\}\\?\\? .*\n│error: ");
    terminal_type("play" ENTER);
    terminal_expect("│##\\.{6}E# .*\n│#{10} (.*\n)+│x=1 y=1 ");
    leave_console();
    terminal_expect("mazetoy on a simulated uno");
    terminal_type("n");
    terminal_expect("middle of a command"); /* `step` would be taken for moves */
}

static void a_power_cut_empties_the_ram_and_a_reset_restarts(void **)
{
    start_inspecting("build/mazesim");
    terminal_type("no");
    terminal_expect("The power is off");
    terminal_expect("(│ (· ){8}│.*\n){8}");
    terminal_type("o");
    terminal_expect("no search in RAM(.*\n)+│ok .*\n│ .*\n│mazetoy");
    terminal_type("r");
    terminal_expect("│mazetoy.*\n│ .*\n│mazetoy");
}

static void a_sleeping_toy_is_woken_for_a_step(void **)
{
    start_inspecting("build/mazesim");
    terminal_type("++++");
    terminal_expect("speed x16(.*\n)+The toy is asleep.*\n.*powered down");
    terminal_type("n");
    terminal_expect("#1 push 1,1");
}

static void stepping_back_cannot_take_away_a_win(void **)
{
    start_inspecting("build/mazesim");
    terminal_type("nnclevel 1" ENTER);
    terminal_expect("> level 1(.*\n)+│ok");
    leave_console();
    run_command("ssssddsddssddd");
    terminal_type("u");
    terminal_expect("no earlier step");
}

static void waves_that_run_dry_are_told_and_can_begin_again(void **)
{
    start_inspecting("NO_COLOR=1 LC_ALL=C build/mazesim");
    terminal_type("cload S.#E" ENTER);
    terminal_expect("\\|ok ");
    leave_console();
    terminal_type("te");
    terminal_expect(" 0  1 ### E (.*\n)+The queue is empty");
    terminal_type("v");
    terminal_expect("visited +2 +2 .*\n.*length +no route +no route");
    terminal_type("u");
    terminal_expect(" 0  1\\*### E (.*\n)+wave 1 has 1 tile\\.");
    terminal_type("0");
    terminal_expect("no waves in RAM");
    terminal_type("n");
    terminal_expect("wave 0 has");
}

static void the_waves_of_a_running_watch_are_followed(void **)
{
    start_inspecting("build/mazesim");
    terminal_type("dd" ENTER "dd" ENTER "aa" ENTER ENTER "--");
    terminal_expect("Queue(.*\n)+wave [1-9] has");
    terminal_type("e");
    terminal_expect("wave 14 has 5 tiles");
    terminal_type("uu");
    terminal_expect("wave 12 has 4 tiles");
    terminal_expect_no("> wave");
}

static void comparing_leaves_the_toy_and_its_console_as_they_were(void **)
{
    start_inspecting("build/mazesim");
    terminal_type("nnn");
    terminal_expect("#3 push 2,2");
    g_autofree char *cycles = terminal_capture("(cycles [\\d,]+ )\\(");
    terminal_type("v");
    terminal_expect("cycles +2,\\d{3} +4,\\d{3}");
    terminal_expect(cycles);
    terminal_type("n");
    terminal_expect("│ok .*\n│> step .*\n│push 2,3(.*\n)+#4 push 2,3");
}

static void an_image_without_waves_says_so(void **)
{
    start_inspecting("build/mazesim --board nano");
    terminal_type("t");
    terminal_expect("no waves to step");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(steps_work_from_the_menu_of_a_fresh_toy),
        TERMINAL_TEST(the_search_reads_without_colour_or_unicode),
        TERMINAL_TEST(a_narrow_legend_keeps_its_words_apart),
        TERMINAL_TEST(stepping_back_and_on_repeats_the_run_to_the_cycle),
        TERMINAL_TEST(one_instruction_moves_the_program_counter_by_one),
        TERMINAL_TEST(a_running_watch_is_stepped_without_the_console),
        TERMINAL_TEST(the_end_of_a_search_is_told_and_it_can_begin_again),
        TERMINAL_TEST(the_largest_maze_scrolls_with_the_top_of_the_stack),
        TERMINAL_TEST(the_console_shows_escape_codes_as_no_more_than_text),
        TERMINAL_TEST(a_power_cut_empties_the_ram_and_a_reset_restarts),
        TERMINAL_TEST(a_sleeping_toy_is_woken_for_a_step),
        TERMINAL_TEST(stepping_back_cannot_take_away_a_win),
        TERMINAL_TEST(waves_that_run_dry_are_told_and_can_begin_again),
        TERMINAL_TEST(the_waves_of_a_running_watch_are_followed),
        TERMINAL_TEST(comparing_leaves_the_toy_and_its_console_as_they_were),
        TERMINAL_TEST(an_image_without_waves_says_so),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
