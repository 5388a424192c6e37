/* How the host tools report bad input. */
#ifndef TOOLS_ERROR_H
#define TOOLS_ERROR_H

#include <glib.h>

#define TOOLS_ERROR g_quark_from_static_string("mazetoy-tools")

/* Both take a printf format. The second is false, for `return fail(error, "...")`. */
#define set_error(error, ...) g_set_error((error), TOOLS_ERROR, 0, __VA_ARGS__)
#define fail(error, ...)      (set_error((error), __VA_ARGS__), false)

#endif
