/* Whole files in, with a limit on their size, and their names and words back out. */
#ifndef TOOLS_FILES_H
#define TOOLS_FILES_H

#include <glib.h>

/* nullptr, with an error that names the file, if it is unreadable or over the limit. Pipes work. */
GString *files_read(const char *path, unsigned limit_mib, GError **error);

/* Where a link leads, so that replacing the file keeps the link. A copy of a path that is new. */
char *files_resolve(const char *path);

/* A copy that is safe to show in a terminal: UTF-8, with '?' for each control character. */
char *files_printable(const char *text);

#endif
