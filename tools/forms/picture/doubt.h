/* Step 8: why a tile or two of a reading may be wrong. That makes no other reading likelier, so
 * unlike an odd trait, a doubt has no points. */
#ifndef TOOLS_FORMS_PICTURE_DOUBT_H
#define TOOLS_FORMS_PICTURE_DOUBT_H

#include "tools/forms/picture/traits.h"

/* Words that complete "tiles with"; or nullptr. */
const char *doubt_find(const struct traits *it, const struct survey *survey, int tile_count);

#endif
