/* Lists whose rows are not marked: flat arrays, and bitmaps with a few bytes to a row. */
#ifndef TOOLS_FORMS_TEXT_FLAT_H
#define TOOLS_FORMS_TEXT_FLAT_H

#include "tools/forms/text/rows.h"

/* The bits of 0b0110, Arduino's B0110 or 0x6E, as digits to free; nullptr for any other value. */
char *flat_bits(const char *value, bool low_bit_first);

/* Joins the parts and cuts them into the rows that give them an outer wall, leaving out the spare
 * bits of a bitmap. nullptr if there are no such rows. */
GPtrArray *flat_find_rows(const GPtrArray *parts);

#endif
