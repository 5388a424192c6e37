#include "tools/boards.h"

#include <string.h>

static GList *boards;

static gint compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(((const struct board *)a)->name, ((const struct board *)b)->name);
}

static const char *full_name(const struct board *board)
{
    g_autoptr(GString) name = g_string_new(board->bare);
    if (!g_str_equal(board->display, BOARDS_DEFAULT_DISPLAY)) {
        g_string_append_printf(name, "-%s", board->display);
    }
    if (!g_str_equal(board->controls, BOARDS_DEFAULT_CONTROLS)) {
        g_string_append_printf(name, "-%s", board->controls);
    }
    if (!board->has_console) {
        g_string_append(name, "-noconsole");
    }
    return g_intern_string(name->str);
}

static void add_image(struct board board, const char *controls, bool has_console)
{
    board.controls = g_intern_string(controls);
    board.has_console = has_console;
    board.name = full_name(&board);
    if (g_str_equal(controls, "joystick") || g_str_equal(controls, "tilt")) {
        memset(board.buttons, 0, BOARD_BUTTON_A * sizeof *board.buttons);
    }
    if (!g_str_equal(controls, "joystick")) {
        board.stick_x = board.stick_y = (struct pin){};
    }
    boards = g_list_insert_sorted(boards, g_memdup2(&board, sizeof board), compare_names);
}

void boards_register(const struct board *board, const char *controls)
{
    g_auto(GStrv) names = g_strsplit(controls, " ", -1);
    for (char **name = names; *name != nullptr; name++) {
        add_image(*board, *name, true);
        add_image(*board, *name, false);
    }
}

const GList *boards_all(void)
{
    return boards;
}

/* The boards, then the displays and the controls that a name may add. */
static char *naming(void)
{
    g_autoptr(GString) bare = g_string_new(nullptr);
    g_autoptr(GString) displays = g_string_new(nullptr);
    g_autoptr(GString) controls = g_string_new(nullptr);
    for (const GList *item = boards; item != nullptr; item = item->next) {
        const struct board *board = item->data;
        const char *parts = board->name + strlen(board->bare);
        if (*parts == '\0') {
            g_string_append_printf(bare, "|%s", board->name);
        } else if (g_str_equal(board->bare, BOARDS_DEFAULT)) {
            if (g_str_equal(parts + 1, board->display)) {
                g_string_append_printf(displays, "|%s", parts);
            } else if (g_str_equal(parts + 1, board->controls)) {
                g_string_append_printf(controls, "|%s", parts);
            }
        }
    }
    return g_strdup_printf("%s, then if wanted [%s] [%s] [-noconsole], as in nano-joystick",
                           bare->str + 1, displays->str + MIN(displays->len, 1),
                           controls->str + MIN(controls->len, 1));
}

const struct board *boards_find(const char *name, GError **error)
{
    for (const GList *item = boards; item != nullptr; item = item->next) {
        const struct board *board = item->data;
        if (g_ascii_strcasecmp(board->name, name) == 0) {
            return board;
        }
    }
    g_autofree char *choices = naming();
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                "there is no board \"%s\"; choose from %s", name, choices);
    return nullptr;
}
