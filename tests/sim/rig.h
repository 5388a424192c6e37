/* For cmocka tests that run the shipping image on the virtual board. */
#ifndef TESTS_SIM_RIG_H
#define TESTS_SIM_RIG_H

#include "sim/parts/max7219.h"
#include "sim/toy.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* toy_new, or the test fails. With no `image` it takes the board's own from build/. */
struct toy *rig_new(struct toy_config config);

/* rig_new, then runs to the end of the banner. A toy with tilt knows its mounting. */
struct toy *rig_boot(struct toy_config config);

/* Fails the test if the hardware was misused. */
void rig_check(const struct toy *toy);

/* rig_check, then toy_free. */
void rig_finish(struct toy *toy);

/* Fails the test, showing both, unless `text` holds `part`. `text` may be nullptr. */
void rig_assert_contains(const char *text, const char *part);

#endif
