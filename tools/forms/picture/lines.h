/* Thin walls between cells. */
#ifndef TOOLS_FORMS_PICTURE_LINES_H
#define TOOLS_FORMS_PICTURE_LINES_H

#include "tools/forms/picture/tiles.h"

/* Fills in their samples, by weighing each piece against the others. */
void lines_read_walls(const struct tiles *tiles);

#endif
