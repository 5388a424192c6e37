/* Runs each script of tests/scenarios/ on the paired images that have a console, and those of a
 * subfolder on the images that have that display or those controls. Images without a console
 * run the subfolder noconsole. NAME.not-CONTROLS.script is left out with those controls. */
#include "sim/script.h"
#include "tests/image/drive.h"

#include <glob.h>
#include <string.h>

#define FOLDER "tests/scenarios"

struct scenario {
    const struct board *board;
    const char *path;
};

static void run_scenario(void **state)
{
    const struct scenario *scenario = *state;
    g_autoptr(GError) error = nullptr;
    g_autoptr(Script) script = script_read_file(scenario->path, &error);
    struct toy *toy = rig_boot((struct toy_config){.board = scenario->board->name});
    if (script == nullptr || !script_run(script, toy, &error)) {
        fail_msg("%s", error->message);
    }
    rig_finish(toy);
}

static int free_scenario(void **state)
{
    g_free(*state);
    return 0;
}

static void add_scenarios(GArray *tests, const struct board *board, const char *subfolder)
{
    g_autofree char *pattern = g_build_filename(FOLDER, subfolder, "*.script", nullptr);
    g_autofree char *left_out = g_strdup_printf(".not-%s.", board->controls);
    glob_t found = {};
    glob(pattern, 0, nullptr, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        g_autofree char *file = g_path_get_basename(found.gl_pathv[i]);
        if (strstr(file, left_out) != nullptr) {
            continue;
        }
        g_autofree char *name = g_strdup_printf("%s on %s", file, board->name);
        struct scenario *scenario = g_new(struct scenario, 1);
        *scenario = (struct scenario){board, g_intern_string(found.gl_pathv[i])};
        struct CMUnitTest test = {g_intern_string(name), run_scenario, nullptr, free_scenario,
                                  scenario};
        g_array_append_val(tests, test);
    }
    globfree(&found);
}

int main(void)
{
    g_autoptr(GArray) tests = g_array_new(FALSE, FALSE, sizeof(struct CMUnitTest));
    for (const GList *link = drive_paired_images(); link != nullptr; link = link->next) {
        const struct board *board = link->data;
        if (board->has_console) {
            add_scenarios(tests, board, "");
            add_scenarios(tests, board, board->display);
            add_scenarios(tests, board, board->controls);
        } else {
            add_scenarios(tests, board, "noconsole");
        }
    }
    return _cmocka_run_group_tests("scenarios", (void *)tests->data, tests->len, nullptr, nullptr);
}
