/* A board's firmware image, and adding levels to it without a compiler. An image is a GByteArray of
 * flash contents from address 0; tools/hex.h reads and writes it. */
#ifndef TOOLS_IMAGE_H
#define TOOLS_IMAGE_H

#include "tools/hex.h"
#include "tools/pack.h"

/* Every `const struct level *`, pointing into the image until that changes. nullptr, with an error,
 * if the image has no level table. */
GPtrArray *image_levels(const GByteArray *image, GError **error);

/* How many bytes come before the first level. 0 if the image has no level table. */
size_t image_code_bytes(const GByteArray *image);

/* Empties the table. The firmware needs a level, so add one next. */
bool image_remove_levels(GByteArray *image, GError **error);

/* Adds each `struct maze_file *` as a level of the set LEVEL_OWN. If one is past the board's limits
 * or they do not all fit, the image stays as it was. */
bool image_add_levels(GByteArray *image, const GPtrArray *files, const struct board *board,
                      GError **error);

#endif
