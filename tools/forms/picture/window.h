/* A screenshot's title bar, which could pass for a row of tiles, and its buttons for marks. */
#ifndef TOOLS_FORMS_PICTURE_WINDOW_H
#define TOOLS_FORMS_PICTURE_WINDOW_H

#include "tools/forms/picture/bitmap.h"

/* The bar is a band of its own colour across the top, with lettering or buttons that keep clear of
 * its edges. Returns its height, or 0 if there is none. */
int window_measure_bar(const struct bitmap *bitmap);

#endif
