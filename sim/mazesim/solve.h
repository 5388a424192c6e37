/* `mazesim solve`: asks the toy's console, and times the solver on the chip. */
#ifndef SIM_MAZESIM_SOLVE_H
#define SIM_MAZESIM_SOLVE_H

#include "sim/mazesim/options.h"

/* The answer for a level, or nullptr. The toy must have printed its banner. Free it with g_free. */
char *solve_level(struct toy *toy, unsigned level, const struct options *options, bool *has_route,
                  GError **error);

/* The text, with each x,y turned round if the options ask for rows first. Free it with g_free. */
char *solve_positions(const struct options *options, const char *text);

#endif
