/* The figures that the project holds itself to, as rows of a table beside the best peer's. */
#ifndef TESTS_BENCH_FIGURES_H
#define TESTS_BENCH_FIGURES_H

constexpr int NO_GOAL = 0;

enum unit {
    CYCLES,
    MS,
    PERCENT,
    BYTES
};

/* Lower is better. */
struct job {
    const char *name;
    enum unit unit;
    double hold, goal;
    const char *peer;
};

void figures_begin(const char *title);
void figures_add(struct job job, double ours);

/* Says on standard error which figures were missed so far, and returns whether none was. */
bool figures_report(void);

#endif
