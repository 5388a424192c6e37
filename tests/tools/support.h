/* What the tests of tools/ share: cmocka, scratch folders and running commands. */
#ifndef TESTS_TOOLS_SUPPORT_H
#define TESTS_TOOLS_SUPPORT_H

#include "tools/reader.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define FIXTURES "tests/tools/fixtures/"

/* The maze that every fixture spells in its own way, in plain form. Its par is 28. */
#define FIXTURE_MAZE                                                                               \
    "###########\n"                                                                                \
    "#S..#.....#\n"                                                                                \
    "###.#.###.#\n"                                                                                \
    "#...#...#.#\n"                                                                                \
    "#.#####.#.#\n"                                                                                \
    "#.......#E#\n"                                                                                \
    "###########\n"

/* -o setup: the packages were checked by the make that runs the test. */
#define MAKE "make -s -o setup -C \"$ROOT\" "

void assert_contains(const char *text, const char *part);

/* The plain form, or else the error, for bytes named "m" and options as typed. */
char *read_outcome(const void *bytes, size_t size, const char *options);

/* `expected` is the plain form, or a part of the message. In both texts, a slash ends a row. */
void expect_reading(const char *text, const char *options, const char *expected);

/* An empty room with a wall round it, in plain form. */
char *room(int width, int height);

/* A cmocka set-up and tear-down: a scratch folder, where `run` and `write_scratch` work. */
int make_scratch(void **state);
int remove_scratch(void **state);
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, make_scratch, remove_scratch)

void write_scratch(const char *name, const char *text);

/* Runs a shell script and checks its exit status. $ROOT is the project, and build/ leads the PATH.
 * Returns what it wrote to both outputs, which lasts until the next call. */
const char *run(int status, const char *script);

#endif
