/* Step 5: tells the mazes of one text apart. */
#ifndef TOOLS_FORMS_TEXT_SECTIONS_H
#define TOOLS_FORMS_TEXT_SECTIONS_H

#include "tools/forms/text/rows.h"

constexpr int SECTION_MIN_ROWS = 3;

/* Cuts `all` where a title or an empty line parts one maze from the next, and not where it merely
 * interrupts one. `is_row` says which rows may be a maze's. Returns a `struct section` for each. */
GArray *sections_find(const GPtrArray *rows, const bool *is_row, struct section all);

#endif
