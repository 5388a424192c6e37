/* Step 1: takes out of a text what changes no tile. */
#ifndef TOOLS_FORMS_TEXT_CLEAN_H
#define TOOLS_FORMS_TEXT_CLEAN_H

#include "tools/forms/grid.h"

/* Valid UTF-8 with '\n' for line ends, and without decoration such as colour codes. */
GString *clean_text(const char *bytes, size_t size);

/* A copy with a form feed in place of the quotes and prefixes that wrap rows. */
char *clean_wrapped_rows(const char *text);

#endif
