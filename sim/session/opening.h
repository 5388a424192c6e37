/* How a session begins: which display is attached, and what is typed after the first banner. */
#ifndef SIM_SESSION_OPENING_H
#define SIM_SESSION_OPENING_H

#include "sim/session.h"

/* The toy stores its place within five seconds of the last move. */
constexpr int OPENING_STORED_MS = 6000;

/* Returns the console commands, ending in nullptr. Call it once the EEPROM is loaded and before
 * anything observes the toy, which it runs and then puts back. nullptr for an error. */
GStrv opening_prepare(struct toy *toy, const struct session_options *options, GError **error);

/* Gives a toy with tilt the EEPROM that it has after its first set-up, in which it is tilted to the
 * right. Does nothing to any other, or unless the EEPROM is blank. No time passes. */
void opening_teach_mounting(struct toy *toy);

#endif
