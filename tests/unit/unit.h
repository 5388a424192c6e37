/* cmocka, and the few checks that the unit tests add to it. */
#ifndef TESTS_UNIT_UNIT_H
#define TESTS_UNIT_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>
#include <string.h>

#include "game/game.h"
#include "tests/unit/rig/rig.h"

#define TEST(name) static void name(void **)

static inline int unit_assemble(void **)
{
    rig_assemble();
    return 0;
}

static inline int unit_new_toy(void **)
{
    rig_new_toy();
    return 0;
}

/* A test of a new toy whose firmware has not been started, and of one that is running. */
#define unpowered_test(name) cmocka_unit_test_setup(name, unit_assemble)
#define toy_test(name)       cmocka_unit_test_setup(name, unit_new_toy)

/* `make test THOROUGH=1` gives the property tests minutes instead of seconds. */
static inline bool unit_is_thorough(void)
{
    return g_getenv("THOROUGH") != nullptr;
}

static inline int unit_rounds(int usual)
{
    return unit_is_thorough() ? 50 * usual : usual;
}

/* For a property test: a failure names the seed or the case. */
#define assert_for(which, condition)                                                               \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("%s is false for %s = %ld", #condition, #which, (long)(which));               \
        }                                                                                          \
    } while (0)

/* `*` in the pattern stands for any text, and `?` for any character. */
#define assert_matches(text, pattern)                                                              \
    do {                                                                                           \
        const char *actual_text = (text);                                                          \
        if (!g_pattern_match_simple(pattern, actual_text)) {                                       \
            fail_msg("\"%s\" does not match \"%s\"", actual_text, pattern);                        \
        }                                                                                          \
    } while (0)

/* The reply is one line, an error that mentions `cause`. */
#define assert_refused(reply, cause)                                                               \
    do {                                                                                           \
        const char *refusal = (reply);                                                             \
        assert_matches(refusal, "error: *" cause "*\n");                                           \
        assert_string_equal(strchr(refusal, '\n'), "\n");                                          \
    } while (0)

#define assert_player(column, row, step_count)                                                     \
    do {                                                                                           \
        assert_int_equal(game.progress.player.x, column);                                          \
        assert_int_equal(game.progress.player.y, row);                                             \
        assert_int_equal(game.progress.steps, step_count);                                         \
    } while (0)

static inline struct spot spot_of(struct tile tile)
{
    return (struct spot){tile.x, tile.y};
}

static inline struct tile tile_of(struct spot spot)
{
    return (struct tile){(uint8_t)spot.x, (uint8_t)spot.y};
}

static inline enum direction direction_of(char letter)
{
    return (enum direction)strcspn("NESW", (char[]){letter, '\0'});
}

static inline uint8_t order_of(const char *letters)
{
    return (uint8_t)(direction_of(letters[0]) | direction_of(letters[1]) << 2 |
                     direction_of(letters[2]) << 4 | direction_of(letters[3]) << 6);
}

#endif
