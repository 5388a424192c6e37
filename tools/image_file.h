/* Finding and reading the .hex file of a board's image. */
#ifndef TOOLS_IMAGE_FILE_H
#define TOOLS_IMAGE_FILE_H

#include "tools/boards.h"

/* The path of the board's own mazetoy.hex: in a folder beside the executable or, once installed, in
 * ../share/mazetoy/. The .elf lies beside it. nullptr, with an error, if it is in neither place. */
char *image_file_find(const struct board *board, GError **error);

/* As hex_read, but an image that was built for another chip than the board's is an error too. */
GByteArray *image_file_read(const char *path, const struct board *board, GError **error);

#endif
