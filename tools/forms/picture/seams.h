/* Lines between tiles of one kind are a grid only if all have them. */
#ifndef TOOLS_FORMS_PICTURE_SEAMS_H
#define TOOLS_FORMS_PICTURE_SEAMS_H

#include "tools/forms/picture/tiles.h"

/* Marks a misfit if not. */
void seams_check(const struct tiles *tiles);

#endif
