#include "sim/mazesim/solve.h"

#include "sim/solving.h"

#include <inttypes.h>

#define DEFAULT_ORDER "ESWN"

char *solve_positions(const struct options *options, const char *text)
{
    if (!options->row_first) {
        return g_strdup(text);
    }
    g_autoptr(GRegex) position = g_regex_new("(?<=[ (])(\\d+),(\\d+)", G_REGEX_RAW, 0, nullptr);
    return g_regex_replace(position, text, -1, 0, "\\2,\\1", 0, nullptr);
}

/* Appends the lines of a reply that match a pattern. */
static bool pick(const char *reply, const char *pattern, GString *lines, GError **error)
{
    if (!solving_is_ok(reply, error)) {
        return false;
    }
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, nullptr);
    g_auto(GStrv) all = g_strsplit(reply, "\n", 0);
    for (char **line = all; *line != nullptr; line++) {
        if (g_regex_match(regex, *line, 0, nullptr)) {
            g_string_append_printf(lines, "%s\n", *line);
        }
    }
    return true;
}

static bool add_trace(struct toy *toy, const struct options *options, const char *order,
                      GString *answer, GError **error)
{
    if (options->shortest) {
        return pick(toy_command(toy, "wave %u", UINT16_MAX), "^wave \\d+ ", answer, error);
    }
    return solving_is_ok(toy_command(toy, "set order %s", order), error) &&
           pick(toy_command(toy, "step %u", UINT16_MAX), "^(push|pop) ", answer, error);
}

char *solve_level(struct toy *toy, unsigned level, const struct options *options, bool *has_route,
                  GError **error)
{
    if (!solving_is_ok(toy_command(toy, "level %u", level), error)) {
        return nullptr;
    }
    const char *order = options->order[0] != '\0' ? options->order : DEFAULT_ORDER;
    g_autofree char *command =
        options->shortest ? g_strdup("shortest") : g_strdup_printf("solve %s", order);
    struct solving result;
    g_autofree char *reply = g_strdup(solving_run(toy, command, &result, error));
    if (reply == nullptr) {
        return nullptr;
    }
    *has_route = result.length != SOLVING_NO_ROUTE;

    g_autoptr(GString) answer = g_string_new(nullptr);
    pick(reply, options->distances ? "^maze " : "^maze |^[0-3]( |$)", answer, nullptr);
    if ((options->distances && !pick(toy_command(toy, "distances"), "^[#.\\d]", answer, error)) ||
        (options->trace && !add_trace(toy, options, order, answer, error)) ||
        (options->steps && *has_route &&
         !pick(toy_command(toy, "steps"), "^\\d+ \\(", answer, error))) {
        return nullptr;
    }
    g_string_append_printf(answer, "visited %u\n", result.visited);
    pick(reply, "^(no )?route\\b", answer, nullptr);
    if (result.cycles != 0) {
        g_string_append_printf(answer, "cycles %" PRIu64 "\n", result.cycles);
    }
    return solve_positions(options, answer->str);
}
