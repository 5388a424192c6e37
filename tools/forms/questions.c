#include "tools/forms/questions.h"

#include <string.h>

constexpr int MAX_TRIALS = 12;
constexpr int MAX_ADVICE = 4;

struct problem problem_new(void)
{
    return (struct problem){.answers = g_array_new(FALSE, FALSE, sizeof(struct reader_options))};
}

void problem_clear(struct problem *problem)
{
    g_free(problem->cause);
    g_array_unref(problem->answers);
}

/* What an answer adds to the given options, as it would be typed in a shell. */
static char *spell_options(const struct reader_options *answer, const struct reader_options *given)
{
    GString *text = g_string_new(nullptr);
    if (answer->maze != given->maze) {
        g_string_append_printf(text, " --maze %d", answer->maze);
    }
    if (strcmp(answer->wall, given->wall) != 0) {
        g_autofree char *quoted = g_shell_quote(answer->wall);
        bool is_plain =
            answer->wall[strspn(answer->wall, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS)] == '\0';
        g_string_append_printf(text, " --wall %s", is_plain ? answer->wall : quoted);
    }
    if (answer->has_start && !given->has_start) {
        g_string_append_printf(text, " --start %d,%d", answer->start.x, answer->start.y);
    }
    for (int i = given->exit_count; i < answer->exit_count; i++) {
        g_string_append_printf(text, " --exit %d,%d", answer->exits[i].x, answer->exits[i].y);
    }
    return g_string_free(text, FALSE);
}

struct inquiry {
    GString *causes;
    GArray *waiting; /* answers to try */
    int working;
    bool is_open;
};

static void take_further_question(struct inquiry *inquiry, const struct problem *question)
{
    /* Each of several answers is followed by one example, to keep the message short. */
    bool is_only_answer = inquiry->waiting->len == 0 && inquiry->working == 0;
    g_array_prepend_vals(inquiry->waiting, question->answers->data,
                         is_only_answer ? question->answers->len : 1);
    inquiry->is_open = inquiry->is_open || question->answers_are_open;
    if (inquiry->working == 0 && strstr(inquiry->causes->str, question->cause) == nullptr) {
        g_string_append_printf(inquiry->causes, "; also, %s", question->cause);
    }
}

char *problem_explain(const struct problem *problem, const struct reader_options *given,
                      read_again *read, void *reader)
{
    g_autoptr(GString) advice = g_string_new(nullptr);
    g_autoptr(GArray) waiting = g_array_copy(problem->answers);
    struct inquiry inquiry = {.causes = g_string_new(problem->cause),
                              .waiting = waiting,
                              .is_open = problem->answers_are_open};
    g_autofree char *dead_end = nullptr;
    for (int trial = 0; trial < MAX_TRIALS && waiting->len > 0 && inquiry.working < MAX_ADVICE;
         trial++) {
        struct reader_options answer = g_array_index(waiting, struct reader_options, 0);
        g_array_remove_index(waiting, 0);
        g_autofree char *spelled = spell_options(&answer, given);
        struct problem next = problem_new();
        bool works = read(reader, &answer, &next);
        if (works && strstr(advice->str, spelled) == nullptr) {
            g_string_append_printf(advice, "%s%s", inquiry.working++ > 0 ? " or" : "", spelled);
        } else if (next.answers->len > 0) {
            take_further_question(&inquiry, &next);
        } else if (!works && dead_end == nullptr) {
            dead_end = g_strdup_printf("; and with%s, %s", spelled, next.cause);
        }
        problem_clear(&next);
    }
    if (inquiry.working > 0) {
        g_string_append_printf(inquiry.causes, "; give%s%s",
                               inquiry.is_open ? ", for example," : "", advice->str);
    } else if (dead_end != nullptr) {
        g_string_append(inquiry.causes, dead_end);
    }
    return g_string_free(inquiry.causes, FALSE);
}
