/* Random mazes for the reader's property tests, and a tally of how they were read back. */
#ifndef TESTS_TOOLS_SAMPLES_H
#define TESTS_TOOLS_SAMPLES_H

#include "tests/tools/support.h"

constexpr int SAMPLE_MAX_SIDE = 41;

/* Walls between cells, in plain form. Its ends are where the reader would put them if unmarked,
 * unless it `needs_marks`. */
struct sample_maze {
    int width, height;
    bool needs_marks;
    char tiles[SAMPLE_MAX_SIDE][SAMPLE_MAX_SIDE + 1];
    bool on_route[SAMPLE_MAX_SIDE][SAMPLE_MAX_SIDE];
};

/* Saves the maze in a random style. */
typedef GString *sample_style(const struct sample_maze *maze, GRand *dice);

enum verdict {
    SAMPLE_READ,
    SAMPLE_REFUSED,
    SAMPLE_MISREAD
};

/* Saves one seed's maze and reads it back with no option. Fails for advice that does not work. */
enum verdict check_sample(sample_style *save, int seed);

/* Saves random mazes and reads them back with no option. Fails for any misread, for advice that
 * does not work, and if fewer than `least_percent` are read. SAMPLES in the environment overrides
 * `count`, and FIRST_SEED picks other mazes; KEEP names a folder for the files that were not read
 * right. */
void check_samples(sample_style *save, int count, int least_percent);

static inline int roll(GRand *dice, int lowest, int highest)
{
    return g_rand_int_range(dice, lowest, highest + 1);
}

static inline bool one_in(GRand *dice, int chances)
{
    return roll(dice, 1, chances) == 1;
}

#define PICK(dice, array) ((array)[roll(dice, 0, (int)G_N_ELEMENTS(array) - 1)])

#endif
