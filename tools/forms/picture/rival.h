/* Step 9: whether another reading of the picture leaves the least odd one in question. */
#ifndef TOOLS_FORMS_PICTURE_RIVAL_H
#define TOOLS_FORMS_PICTURE_RIVAL_H

#include "tools/forms/picture/reading.h"

/* Whether it is the same maze. */
bool rival_agrees(const struct reading *other, const struct reading *best);

bool rival_disputes(const struct reading *other, const struct reading *best);

#endif
