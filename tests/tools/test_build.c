/* The build itself, and the install, dist and wiring goals. */
#include "tests/tools/support.h"
#include "tools/boards.h"

static void a_new_version_or_a_lost_elf_is_built_again(void **)
{
    const char *plan = run(0, MAKE "-n -W Makefile all");
    assert_contains(plan, "-c firmware/main.c");
    assert_contains(plan, "-c sim/mazesim/main.c");
    run(0, "cp -a \"$ROOT/build/uno\" \"$ROOT/build/level_table.c\" . && rm uno/mazetoy.elf");
    assert_contains(
        run(0, MAKE "-n BUILD=\"$PWD\" -o \"$PWD/level_table.c\" \"$PWD/uno/mazetoy.hex\""),
        "avr-objcopy");
}

static void the_installed_programs_use_their_own_images(void **)
{
    write_scratch("a.txt", FIXTURE_MAZE);
    run(0, MAKE "install SHIPPED='nano mega' DESTDIR=\"$PWD/a \\$(stage)\" PREFIX=/opt/toy && mv "
                "a\\ */opt/toy moved");
    run(0, "cd moved/share && test -f man/man1/mazetool.1 && test -f mazetoy/mega/mazetoy.elf");
    assert_contains(run(0, "moved/bin/mazesim solve --board mega a.txt"), "route 28 ");
    run(0, "moved/bin/mazetool image --board nano a.txt -o a.hex");
    assert_contains(run(2, "rm -r moved/share; moved/bin/mazetool image a.txt -o a.hex"),
                    "there is no");
}

static void dist_holds_every_source_and_checked_images(void **)
{
    run(0, MAKE "dist SHIPPED='uno-joystick mega' SHIPPED_PAGE= && cp \"$ROOT\"/build/dist/* .");
    assert_contains(run(0, "sha256sum -c SHA256SUMS"), "-uno-joystick.hex: OK");
    run(0, "cmp mazetoy-*-mega.hex \"$ROOT/build/mega/mazetoy.hex\"");
    assert_contains(run(0, MAKE "-n dist"), " nano-old-joystick ");
    assert_contains(run(0, MAKE "-n dist"), " 'build/mazetoy.html' ");
    /* A dry run fails if any prerequisite is missing. */
    run(0, "tar -xzf mazetoy-*.tar.gz && cd mazetoy-" MAZETOY_VERSION " &&"
           "test ! -e .git && test ! -e build && test -x scripts/setup && make -n all >/dev/null");
}

static void the_wiring_page_matches_the_boards(void **)
{
    run(0, "mkdir wiring && \"$ROOT/build/wiring\" . && diff -r wiring \"$ROOT/docs/wiring\" &&"
           "diff wiring.md \"$ROOT/docs/wiring.md\" || { echo 'run: make wiring'; false; }");
    assert_contains(run(0, "cat wiring.md"), "| DIN | D11 (PB3) | D51 (PB2) |");
    for (const GList *item = boards_all(); item != nullptr; item = item->next) {
        const struct board *board = item->data;
        if (g_str_equal(board->bare, "nano") && board->has_console) {
            g_autofree char *command = g_strdup_printf("wiring --svg %s", board->name);
            assert_contains(run(0, command), ">D6<");
        }
    }
}

static void the_order_of_the_included_files_is_of_no_account(void **)
{
    run(0, "plan() { " MAKE "-n -B all test bench fuzz coverage TOPICS=\"$(cd \"$ROOT/mk\" &&"
           " ls $1 | sed 's/.mk$//' | xargs)\" | sort; }\n"
           "plan >forwards && plan -r >backwards && grep -q sum-tests forwards && cmp forwards "
           "backwards");
}

static void an_image_that_cannot_run_is_refused_with_the_excess(void **)
{
    assert_contains(
        run(1, "elf=$ROOT/build/uno/mazetoy.elf\n"
               "set -- $(\"$ROOT/scripts/size\" uno \"$elf\" 32256 2048 0 0)\n"
               "\"$ROOT/scripts/size\" uno \"$elf\" $(($2 + $3)) $(($6 + 9)) 0 9 || exit 2\n"
               "\"$ROOT/scripts/size\" uno \"$elf\" $(($2 + $3 - 7)) $(($6 + 4)) 0 9 >row"),
        "uno is 7 bytes too large for the flash\nuno is 5 bytes too large for the RAM");
}

/* A project of links, with a copy of the Uno as the board `mine`. */
#define ADD_BOARD                                                                                  \
    "ln -sf \"$ROOT\"/Makefile \"$ROOT\"/mk \"$ROOT\"/hal \"$ROOT\"/firmware \"$ROOT\"/scripts "   \
    ".\n"                                                                                          \
    "rm -rf boards; cp -r \"$ROOT/boards\" . && cp -r boards/uno boards/mine\n"                    \
    "sed -i s/^uno/mine/ boards/mine/board.mk\n"

static void wiring_that_cannot_work_is_an_error_that_names_the_pin(void **)
{
    static const char *const cases[][2] = {
        {"DIN B, 4, \"D12\"", "BOARD_DIN is on D12, but must be on MOSI, which is PB3"},
        {"LEFT B, 0, \"D8\"", "BOARD_LEFT is on D8, but must be on port D"},
        {"A D, 1, \"D1\"", "BOARD_A is on D1, which has another use"},
        {"B D, 2, \"D2\"", "BOARD_B is on D2, which has another use"},
        {"STICK_X C, 4, \"A4\"", "BOARD_STICK_X is on A4, which has another use"},
        {"BUZZER B, 0, \"D8\"", "BOARD_BUZZER is on D8, but must be on OC1A"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_scratch("pin", cases[i][0]);
        assert_contains(run(2, ADD_BOARD
                            "read -r name pin <pin\n"
                            "sed -i \"s/ BOARD_$name .*/ BOARD_$name $pin/\" boards/mine/board.h\n"
                            "make -s -o setup build/avr/mine/hal/avr/pins.o"),
                        cases[i][1]);
    }
}

static void a_deleted_board_leaves_the_build(void **)
{
    run(0, ADD_BOARD "mkdir -p build/mine && touch build/mine/mazetoy.hex build/mine/mazetoy.elf\n"
                     "make -s setup && test -e build/mine/mazetoy.hex &&"
                     "rm -r boards/mine && make -s setup && test ! -e build/mine");
    assert_contains(run(0, MAKE "-n -W boards build/mazetool"), "-o build/mazetool");
}

static void an_old_compiler_or_node_is_refused_with_the_version_needed(void **)
{
    assert_contains(run(1, "CC='cc -U__GNUC__ -D__GNUC__=15' \"$ROOT/scripts/setup\""),
                    "needs GCC 16 or later, and found 15");
    assert_contains(run(1, "CC=missing \"$ROOT/scripts/setup\""), "found none");
    write_scratch("node", "#!/bin/sh\necho 24\n");
    assert_contains(run(1, "chmod +x node && PATH=.:$PATH \"$ROOT/scripts/setup\" web"),
                    "needs Node.js 26 or later, and found 24");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_new_version_or_a_lost_elf_is_built_again),
        scratch_test(the_installed_programs_use_their_own_images),
        scratch_test(dist_holds_every_source_and_checked_images),
        scratch_test(the_wiring_page_matches_the_boards),
        scratch_test(the_order_of_the_included_files_is_of_no_account),
        scratch_test(an_image_that_cannot_run_is_refused_with_the_excess),
        scratch_test(wiring_that_cannot_work_is_an_error_that_names_the_pin),
        scratch_test(a_deleted_board_leaves_the_build),
        scratch_test(an_old_compiler_or_node_is_refused_with_the_version_needed),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
