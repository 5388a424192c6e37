/* What the files that settle the start and the exits share. */
#ifndef TOOLS_FORMS_ENDS_H
#define TOOLS_FORMS_ENDS_H

#include "tools/forms/legend.h"

void ends_add_exit(struct maze_file *file, struct tile tile);

/* Chooses the ends that are neither given nor marked, or asks. */
bool ends_choose(const struct grid *grid, bool need_start, bool need_exit);

/* Fails with a question about this mark. `problem` completes "'S' at 1,2". */
bool ends_ask_about(const struct legend *legend, const struct grid *grid, const struct entry *mark,
                    const char *problem);

/* An unknown mark is floor only if the options make it an end, or name the walls. */
bool ends_check_unknown_marks(const struct legend *legend, const struct grid *grid);

#endif
