/* Scripts of presses, waits and checks; docs/scripts.md describes the language. */
#ifndef SIM_SCRIPT_H
#define SIM_SCRIPT_H

#include "sim/toy.h"

/* nullptr, with an error of the form "NAME:LINE: cause", unless every line is understood. */
struct script *script_read_file(const char *path, GError **error);
struct script *script_read_bytes(const char *name, const char *bytes, size_t size, GError **error);

void script_free(struct script *script);

/* Stops at the first failed check or hardware fault. The error then shows the line, and what was
 * expected beside what there was. Scripts are written for a toy that has printed its banner. */
bool script_run(const struct script *script, struct toy *toy, GError **error);

typedef struct script Script;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Script, script_free)

#endif
