#include "tests/bench/figures.h"

#include "tests/bench/table.h"

#include <stdio.h>

static GSList *missed;

void figures_begin(const char *title)
{
    table_begin(title, "Job (cycles)|mazetoy|Hold|Goal|Reached|Best peer");
}

static void add_figure(enum unit unit, double figure)
{
    static const char *const suffixes[] = {[MS] = " ms", [PERCENT] = "%", [BYTES] = " bytes"};
    if (figure == NO_GOAL) {
        table_add("-");
    } else if (unit == CYCLES) {
        table_count((uint64_t)figure);
    } else {
        table_add("%.3g%s", figure, suffixes[unit]);
    }
}

void figures_add(struct job job, double ours)
{
    const char *reached = ours <= job.goal ? "goal" : "held";
    if (ours > job.hold) {
        reached = "MISSED";
        missed = g_slist_append(missed, g_strdup(job.name));
    }
    table_add("%s", job.name);
    add_figure(job.unit, ours);
    add_figure(job.unit, job.hold);
    add_figure(job.unit, job.goal);
    table_add("%s|%s", reached, job.peer);
}

bool figures_report(void)
{
    for (const GSList *item = missed; item != nullptr; item = item->next) {
        fprintf(stderr, "bench: missed: %s\n", (const char *)item->data);
    }
    return missed == nullptr;
}
