/* Intel HEX, to and from flash contents that start at address 0. */
#ifndef TOOLS_HEX_H
#define TOOLS_HEX_H

#include <glib.h>

/* Gaps are 0xFF, like erased flash. nullptr, with file, line and cause, for a damaged file. */
GByteArray *hex_read(const char *path, GError **error);

GString *hex_format(const GByteArray *flash);

#endif
