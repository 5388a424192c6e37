/* Writes wiring.md and its pictures into a folder, from the boards' own board.h; or prints the
 * picture of one image. */
#include "tools/wiring/picture.h"

#include <stdio.h>

static const char introduction[] =
    "# Wiring\n\n"
    "Take one display and one kind of controls. [Building the toy](hardware.md) says which to "
    "buy,\n"
    "and how to power them. Wires that cross are joined only at a dot. `make wiring` writes this\n"
    "page from each board's `board.h`.\n";

struct page {
    const char *folder;
    GString *text;
};

/* One board for each different board.h, the default first. */
static GPtrArray *different_wirings(void)
{
    GPtrArray *boards = g_ptr_array_new();
    for (const GList *item = boards_all(); item != nullptr; item = item->next) {
        const struct board *board = item->data;
        if (g_str_equal(board->name, board->wiring)) {
            g_ptr_array_insert(boards, g_str_equal(board->name, BOARDS_DEFAULT) ? 0 : -1,
                               item->data);
        }
    }
    return boards;
}

/* The names of all the boards that are wired so. */
static char *wired_like(const struct board *board)
{
    GString *names = g_string_new(board->wiring);
    for (const GList *item = boards_all(); item != nullptr; item = item->next) {
        const struct board *other = item->data;
        if (g_str_equal(other->wiring, board->wiring) && g_str_equal(other->name, other->bare) &&
            !g_str_equal(other->name, board->wiring)) {
            g_string_append_printf(names, ", %s", other->name);
        }
    }
    return g_string_free(names, FALSE);
}

static char *whole_picture(const struct board *board, GError **error)
{
    const struct part *display = part_named(board->display, error);
    const struct part *controls = display != nullptr ? part_named(board->controls, error) : nullptr;
    const struct part *const shown[] = {display, controls, part_named("buzzer", nullptr), nullptr};
    return controls != nullptr ? picture_of(board, board->bare, shown) : nullptr;
}

static bool add_picture(struct page *page, const char *name, const char *svg, GError **error)
{
    g_autofree char *path = g_strdup_printf("%s/wiring/%s.svg", page->folder, name);
    g_string_append_printf(page->text, "\n![Wiring of %s](wiring/%s.svg)\n", name, name);
    return g_file_set_contents(path, svg, -1, error);
}

static bool is_default(const struct part *part)
{
    return part->kind == PART_BUZZER || g_str_equal(part->name, BOARDS_DEFAULT_DISPLAY) ||
           g_str_equal(part->name, BOARDS_DEFAULT_CONTROLS);
}

/* The whole toy with its default parts, then each other part alone. The advice stands once. */
static bool add_board(struct page *page, const struct board *board, bool with_advice,
                      GError **error)
{
    g_autofree char *names = wired_like(board);
    g_autofree char *whole = whole_picture(board, error);
    g_string_append_printf(page->text, "\n## %s\n", names);
    bool saved = whole != nullptr && add_picture(page, board->name, whole, error);
    for (const struct part *part = parts; part->name != nullptr; part++) {
        if (with_advice && is_default(part)) {
            g_string_append_printf(page->text, "\n%s\n", part->advice);
        }
    }
    for (const struct part *part = parts; part->name != nullptr && saved; part++) {
        if (is_default(part)) {
            continue;
        }
        g_autofree char *name = g_strdup_printf("%s-%s", board->name, part->name);
        g_autofree char *svg =
            picture_of(board, board->name, (const struct part *[]){part, nullptr});
        g_string_append_printf(page->text, "\n### %s: %s, in place of the %s\n", name, part->title,
                               part->kind == PART_DISPLAY ? "modules" : "buttons");
        saved = add_picture(page, name, svg, error);
        if (with_advice) {
            g_string_append_printf(page->text, "\n%s\n", part->advice);
        }
    }
    return saved;
}

static void add_pin_row(GString *text, const GPtrArray *boards, const char *part,
                        const char *terminal, ptrdiff_t offset)
{
    g_string_append_printf(text, "| %s | %s |", part, terminal);
    for (guint i = 0; i < boards->len; i++) {
        struct pin pin = part_pin(boards->pdata[i], offset);
        g_string_append_printf(text, " %s (P%c%d) |", pin.label, pin.port, pin.bit);
    }
    g_string_append_c(text, '\n');
}

static void add_pin_table(GString *text, const GPtrArray *boards)
{
    g_autoptr(GString) rule = g_string_new("|---|---|");
    g_string_append(text, "\n## All signal pins\n\n| Part | Terminal |");
    for (guint i = 0; i < boards->len; i++) {
        g_autofree char *names = wired_like(boards->pdata[i]);
        g_string_append_printf(text, " %s |", names);
        g_string_append(rule, "---|");
    }
    g_string_append_printf(text, "\n%s\n", rule->str);
    for (const struct part *part = parts; part->name != nullptr; part++) {
        for (const struct terminal *end = part->terminals; end->name != nullptr; end++) {
            if (end->pin != PIN_SUPPLY && end->pin != PIN_GROUND) {
                add_pin_row(text, boards, part->title, end->name, end->pin);
            }
        }
    }
    for (enum board_button button = 0; button < BOARD_BUTTON_COUNT; button++) {
        add_pin_row(text, boards, "Button", button_names[button], part_button_pin(button));
    }
}

static bool write_page(const char *folder, GError **error)
{
    g_autoptr(GString) text = g_string_new(introduction);
    g_autoptr(GPtrArray) boards = different_wirings();
    struct page page = {folder, text};
    for (guint i = 0; i < boards->len; i++) {
        if (!add_board(&page, boards->pdata[i], i == 0, error)) {
            return false;
        }
    }
    add_pin_table(text, boards);
    g_autofree char *path = g_build_filename(folder, "wiring.md", nullptr);
    return g_file_set_contents(path, text->str, -1, error);
}

static bool print_picture(const char *name, GError **error)
{
    const struct board *board = boards_find(name, error);
    g_autofree char *svg = board != nullptr ? whole_picture(board, error) : nullptr;
    return svg != nullptr && fputs(svg, stdout) != EOF;
}

int main(int argc, char **argv)
{
    bool prints = argc == 3 && g_str_equal(argv[1], "--svg");
    if (argc != 2 && !prints) {
        fputs("usage: wiring FOLDER, or wiring --svg BOARD\n", stderr);
        return 2;
    }
    g_autoptr(GError) error = nullptr;
    bool done = prints ? print_picture(argv[2], &error) : write_page(argv[1], &error);
    if (error != nullptr) {
        fprintf(stderr, "wiring: %s\n", error->message);
    }
    return done ? 0 : 1;
}
