/* `make debug` and the gdb commands, with the real avr-gdb. */
#include "tests/view/terminal.h"

#include <sys/wait.h>

#define IN_THE_SOLVER "Breakpoint 1, dfs_run[^\n]*\\s+.*at firmware/maze/dfs.c:\\d+ *\n\\d+ "

static void gdb_reads_every_argument_of_pop(void **)
{
    terminal_start("make debug");
    terminal_resize(100, 50);
    terminal_expect(IN_THE_SOLVER);
    terminal_type("delete\ny\ntbreak pop\ncontinue\nup\ninfo locals\n");
    terminal_expect("(?s)pop \\(.*depth = 12}.*x = 4 [^y]*y = 1 .*now = ");
    terminal_expect_no("error|synthetic");
}

static void monitor_reset_starts_the_search_over(void **)
{
    terminal_start("make debug");
    terminal_resize(100, 50);
    terminal_expect("\\(gdb\\)");
    terminal_type("continue 12\nmonitor reset\nprint $pc\n");
    terminal_expect("0x0 <__vectors>");
    terminal_type("continue\ncontinue 2\nshow-stack\nmonitor erase\n");
    terminal_expect("depth 2 after 2 operations(.*\n)+The monitor commands are");
}

static void control_c_is_for_gdb_and_quitting_ends_the_simulator(void **)
{
    terminal_start("make debug");
    terminal_expect("\\(gdb\\)");
    /* gdb's parent has two children: the simulator, then gdb. */
    terminal_type(
        "shell set -- $(cat /proc/$PPID/stat); cat /proc/$4/task/$4/children; echo pids\n");
    g_autofree char *pid = terminal_capture("\n(\\d+) \\d+ pids *\n\\(gdb\\)");
    pid_t simulator = (pid_t)g_ascii_strtoll(pid, nullptr, 10);
    terminal_type("\003");
    terminal_expect("Quit");
    terminal_type("continue\nshow-stack\n");
    terminal_expect("1 \\(1,1\\) top");
    assert_int_equal(kill(simulator, 0), 0);
    terminal_type("quit\n");
    terminal_await_exit();
    assert_int_not_equal(kill(simulator, 0), 0);
}

static void make_debug_says_why_it_cannot_start(void **)
{
    terminal_start("make debug ARGS=missing.txt");
    terminal_expect("mazesim: .*missing.txt");
    assert_int_equal(WEXITSTATUS(terminal_await_exit()), 2);
}

static void gdb_attaches_to_the_view_and_prints_a_pasted_maze(void **)
{
    terminal_start("build/mazesim --gdb=0");
    g_autofree char *address = terminal_capture("waiting for gdb on (127.0.0.1:\\d+) ");
    terminal_type("in");
    terminal_expect("gdb holds the chip");

    g_autofree char *line = g_strdup_printf(
        "timeout 60 avr-gdb -nx -batch -x sim/mazetoy.gdb build/uno/mazetoy.elf "
        "-ex 'target remote %s' -ex break-solver -ex continue -ex 'continue 4' -ex show-maze",
        address);
    g_auto(GStrv) words = nullptr;
    int output = -1;
    assert_true(g_shell_parse_argv(line, nullptr, &words, nullptr));
    assert_true(g_spawn_async_with_pipes(nullptr, words, nullptr,
                                         G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, nullptr,
                                         nullptr, nullptr, nullptr, &output, nullptr, nullptr));
    terminal_expect("Type help");
    terminal_type("cload S../.#./E##" ENTER);
    terminal_expect("│ok");
    terminal_type("step 9" ENTER);

    g_autoptr(GIOChannel) channel = g_io_channel_unix_new(output);
    g_autofree char *printed = nullptr;
    g_io_channel_set_close_on_unref(channel, TRUE);
    g_io_channel_read_to_end(channel, &printed, nullptr, nullptr);
    rig_assert_contains(printed, "> > v\n. # @\nE # #\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(gdb_reads_every_argument_of_pop),
        TERMINAL_TEST(monitor_reset_starts_the_search_over),
        TERMINAL_TEST(control_c_is_for_gdb_and_quitting_ends_the_simulator),
        TERMINAL_TEST(make_debug_says_why_it_cannot_start),
        TERMINAL_TEST(gdb_attaches_to_the_view_and_prints_a_pasted_maze),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
