/* The forms of text. All take UTF-8 with '\n' for line ends. */
#ifndef TOOLS_FORMS_TEXT_TEXT_H
#define TOOLS_FORMS_TEXT_TEXT_H

#include "tools/forms/grid.h"

bool movingai_matches(const char *text);
bool movingai_read(struct grid *grid, const char *text);

/* Succeeds and leaves the grid empty if the text holds no array that could be a maze. */
bool array_read(struct grid *grid, const char *text);

/* Rows of text, packed or separated, among other lines. */
bool page_read(struct grid *grid, const char *text);

/* The rest turn a grid of characters into one of tiles, where a tile is not one character. */
bool half_blocks_match(const struct grid *grid);
void half_blocks_read(struct grid *grid);
bool drawing_matches(const struct grid *grid);
bool drawing_read(struct grid *grid);

/* These leave any other grid as it is. */
void ruling_drop(struct grid *grid);
void underscores_read(struct grid *grid);
void wide_tiles_read(struct grid *grid);

#endif
