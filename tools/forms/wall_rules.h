/* The evidence for which symbol is wall, as tables of rules. */
#ifndef TOOLS_FORMS_WALL_RULES_H
#define TOOLS_FORMS_WALL_RULES_H

#include "tools/forms/legend.h"

#define SURE_WALLS  "#█▓▒■▀▄⬛🧱"
#define SURE_FLOORS " .·░□⬜"

/* Wall, unless they stand beside a sure wall: then they may be a route, or a hazard. */
#define LIKELY_WALLS  "Xx*"
#define LIKELY_FLOORS "0Oo-_"

/* The symbols that are still to be settled. */
struct terrain {
    int count;
    struct entry *of[LEGEND_MAX_SYMBOLS];
};

/* The one wall among two or three symbols. nullptr where no rule is sure. */
struct entry *wall_rules_choose(const struct legend *legend, const struct grid *grid,
                                const struct terrain *terrain);

#endif
