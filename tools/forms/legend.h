/* What the symbols of a grid mean: the last steps from a file to a maze, in this order. */
#ifndef TOOLS_FORMS_LEGEND_H
#define TOOLS_FORMS_LEGEND_H

#include "tools/forms/grid.h"

constexpr int LEGEND_MAX_SYMBOLS = 64;

enum meaning {
    MEANS_TERRAIN, /* wall or floor, not yet known which */
    MEANS_WALL,
    MEANS_FLOOR,
    MEANS_START,
    MEANS_EXIT,
    MEANS_KEY,
    MEANS_UNKNOWN_MARK /* a lone letter or sign, such as D */
};

struct entry {
    gunichar symbol;
    enum meaning meaning;
    int count, on_border, in_last_row;
    struct tile first, last;
};

struct legend {
    int count;
    struct entry entries[LEGEND_MAX_SYMBOLS];
};

/* Lists the symbols, and tells marks from terrain. */
bool legend_read(struct legend *legend, const struct grid *grid);

/* Splits the terrain into wall and floor, and sets the size and the floor of the file's maze. */
bool walls_settle(struct legend *legend, const struct grid *grid);

/* Sets the start and the exits of the file's maze, whose floor must be set. */
bool ends_settle(const struct legend *legend, const struct grid *grid);

/* Lists the keys of the file's maze, whose ends must be set. */
bool keys_settle(struct legend *legend, const struct grid *grid);

/* Fails if the text around the maze gives a size that it falls short of or, where the ends were
 * `chosen` by rule, places that are not those ends. */
bool surroundings_agree(const struct grid *grid, bool chosen);

struct entry *legend_find(struct legend *legend, gunichar symbol);

/* The first symbol with this meaning, or nullptr. */
const struct entry *legend_first(const struct legend *legend, enum meaning meaning);

#endif
