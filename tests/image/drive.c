#include "tests/image/drive.h"

#include "tests/support/packed.h"
#include "tools/image.h"

#include <string.h>
#include <unistd.h>

constexpr int PAUSE_HOLD_MS = 600;
constexpr int MOVES_PER_LINE = 1000;

static GList *boards_named(const char *names)
{
    g_auto(GStrv) words = g_strsplit(names, " ", -1);
    GList *boards = nullptr;
    for (char **name = words; *name != nullptr; name++) {
        const struct board *board = boards_find(*name, nullptr);
        g_assert_nonnull(board);
        boards = g_list_append(boards, g_memdup2(board, sizeof *board));
    }
    return boards;
}

const GList *drive_paired_images(void)
{
    static GList *images;
    if (images == nullptr) {
        g_autofree char *names = g_strdup(g_getenv("IMAGE"));
        if (names == nullptr) {
            g_assert_true(
                g_file_get_contents("build/tests/image/paired.txt", &names, nullptr, nullptr));
        }
        images = boards_named(names);
    }
    return images;
}

static int run_on(const GList *boards, const struct CMUnitTest *tests, size_t count)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof *tests);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const GList *link = boards; link != nullptr; link = link->next) {
        const struct board *board = link->data;
        for (size_t i = 0; i < count && board->has_console; i++) {
            char *name = g_strdup_printf("%s on %s", tests[i].name, board->name);
            struct CMUnitTest test = tests[i];
            test.name = name;
            test.initial_state = link->data;
            g_ptr_array_add(names, name);
            g_array_append_val(all, test);
        }
    }
    return _cmocka_run_group_tests("every board", (void *)all->data, all->len, nullptr, nullptr);
}

int drive_on_every_board(const struct CMUnitTest *tests, size_t count)
{
    GList *boards = boards_named("uno uno-joystick mega");
    int failed = run_on(boards, tests, count);
    g_list_free_full(boards, g_free);
    return failed;
}

int drive_on_paired_images(const struct CMUnitTest *tests, size_t count)
{
    return run_on(drive_paired_images(), tests, count);
}

struct toy *drive_boot(void *const *state)
{
    const struct board *board = *state;
    return rig_boot((struct toy_config){.board = board != nullptr ? board->name : nullptr});
}

struct maze_file *drive_level_file(const struct grid *grid)
{
    struct maze packed = packed_from_grid(grid);
    struct maze_file *file = g_new0(struct maze_file, 1);
    file->path = g_strdup("added");
    file->notes = g_ptr_array_new();
    file->maze = packed;
    file->maze.floor = memcpy(file->floor, packed.floor, MAZE_BYTES(packed.width, packed.height));
    file->maze.exits = file->exits;
    for (uint8_t index = 0; index < packed.exit_count; index++) {
        file->exits[index] = packed.exits[index];
    }
    packed_free(&packed);
    return file;
}

/* Writes the board's image with the levels added. Where flash is short, the last built-in ones give
 * way: `make room` checks the room, and no test depends on it. */
static void write_image(const char *path, const char *own, const struct board *board,
                        const GPtrArray *levels)
{
    g_autoptr(GByteArray) image = hex_read(own, nullptr);
    g_autoptr(GError) error = nullptr;
    assert_non_null(image);
    while (!image_add_levels(image, levels, board, &error)) {
        g_autoptr(GPtrArray) built_in = image_levels(image, nullptr);
        if (built_in->len == 0) {
            fail_msg("%s", error->message);
        }
        guint last = (guint)((const uint8_t *)built_in->pdata[built_in->len - 1] - image->data);
        g_byte_array_set_size(image, last + 1)->data[last] = 0;
        g_clear_error(&error);
    }
    g_autoptr(GString) text = hex_format(image);
    assert_true(
        g_file_set_contents_full(path, text->str, -1, G_FILE_SET_CONTENTS_NONE, 0600, nullptr));
}

struct toy *drive_boot_into_file(const char *board, struct maze_file *file)
{
    g_autoptr(GPtrArray) levels = g_ptr_array_new();
    g_ptr_array_add(levels, file);
    const struct board *chosen = boards_find(board != nullptr ? board : BOARDS_DEFAULT, nullptr);
    g_autofree char *own = g_strdup_printf("build/%s/mazetoy.hex", chosen->name);
    g_autofree char *elf = symbols_beside(own);
    g_autofree char *path = g_strdup_printf("build/tests/image/%d.hex", getpid());
    write_image(path, own, chosen, levels);
    struct toy *toy = rig_boot((struct toy_config){.board = board, .image = path, .elf = elf});
    unlink(path);
    drive_ok(toy, "level %u", drive_level_count(toy));
    return toy;
}

struct toy *drive_boot_into(const char *board, const struct grid *grid)
{
    g_autoptr(MazeFile) file = drive_level_file(grid);
    return drive_boot_into_file(board, file);
}

void drive_power_cycle(struct toy *toy)
{
    toy_power_off(toy);
    g_string_truncate(toy_output(toy), 0);
    toy_power_on(toy);
    bool booted = toy_await_banner(toy);
    rig_check(toy);
    assert_true(booted);
}

unsigned drive_level_count(const struct toy *toy)
{
    g_autoptr(GPtrArray) levels = image_levels(toy_image(toy), nullptr);
    return levels->len;
}

unsigned drive_level_set(const struct toy *toy, unsigned number)
{
    g_autoptr(GPtrArray) levels = image_levels(toy_image(toy), nullptr);
    return level_set(levels->pdata[number - 1]);
}

void drive_level_grid(const struct toy *toy, unsigned number, struct grid *grid)
{
    g_autoptr(GPtrArray) levels = image_levels(toy_image(toy), nullptr);
    assert_in_range(number, 1, levels->len);
    struct unfolded room;
    struct maze maze = pack_level_maze(levels->pdata[number - 1], &room);
    packed_to_grid(&maze, grid);
}

void drive_level_with_keys(const struct toy *toy, unsigned number, struct keyed_grid *maze)
{
    drive_level_grid(toy, number, &maze->grid);
    g_autoptr(GPtrArray) levels = image_levels(toy_image(toy), nullptr);
    struct unfolded room;
    struct maze packed = pack_level_maze(levels->pdata[number - 1], &room);
    maze->key_count = packed.key_count;
    for (int key = 0; key < maze->key_count; key++) {
        struct tile tile = packed.exits[packed.exit_count + key];
        maze->keys[key] = (struct spot){tile.x, tile.y};
    }
}

const char *drive_level_route(const struct toy *toy, unsigned number)
{
    static struct keyed_grid maze;
    static char route[4 * GRID_MAX_TILES];
    drive_level_with_keys(toy, number, &maze);
    assert_true(tours_shortest(&maze, route) > 0);
    return route;
}

const char *drive_ok(struct toy *toy, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    const char *reply = toy_command(toy, "%s", command);
    rig_check(toy);
    if (reply == nullptr || !(strcmp(reply, "ok\n") == 0 || g_str_has_suffix(reply, "\nok\n"))) {
        fail_msg("%s answers `%.80s` with:\n%s", toy_board(toy)->name, command,
                 toy_output(toy)->str);
    }
    return toy_output(toy)->str;
}

void drive_refused(struct toy *toy, const char *command, const char *part)
{
    toy_command(toy, "%s", command);
    toy_run_ms(toy, TOY_TAP_MS); /* in case more is on its way */
    rig_check(toy);
    const char *reply = toy_output(toy)->str;
    if (!g_str_has_prefix(reply, "error: ") || strchr(reply, '\n') != strrchr(reply, '\n')) {
        fail_msg("`%.80s` should get one line of error, and got:\n%s", command, reply);
    }
    rig_assert_contains(reply, part);
}

char *drive_paste_text(const struct grid *grid, const char *ending)
{
    char rows[GRID_TEXT_BYTES];
    grid_to_text(grid, '\n', rows);
    GString *text = g_string_new(nullptr);
    g_string_printf(text, "load\n%s\n", rows);
    g_string_replace(text, "\n", ending, 0);
    return g_string_free(text, FALSE);
}

void drive_paste(struct toy *toy, const struct grid *grid, const char *ending)
{
    g_autofree char *text = drive_paste_text(grid, ending);
    g_string_truncate(toy_output(toy), 0);
    toy_send(toy, text);
    rig_assert_contains(toy_await_reply(toy), "\nok\n");
}

void drive_type_moves(struct toy *toy, const char *route)
{
    g_autofree char *keys = g_strdup(route);
    for (char *key = keys; *key != '\0'; key++) {
        *key = "wsad"[drive_button(*key)];
    }
    for (size_t sent = 0; sent < strlen(keys); sent += MOVES_PER_LINE) {
        drive_ok(toy, "%.*s", MOVES_PER_LINE, keys + sent);
    }
}

int drive_number_after(const char *text, const char *label)
{
    rig_assert_contains(text, label);
    return (int)g_ascii_strtoll(strstr(text, label) + strlen(label), nullptr, 10);
}

struct status drive_status(struct toy *toy)
{
    const char *line = drive_ok(toy, "status");
    return (struct status){
        .player = {drive_number_after(line, "x="), drive_number_after(line, " y=")},
        .steps = drive_number_after(line, " steps="),
        .level = strstr(line, " level=") != nullptr ? drive_number_after(line, " level=") : 0,
        .keys = strstr(line, " keys=") != nullptr ? drive_number_after(line, " keys=") : 0,
        .playing = strstr(line, " state=playing") != nullptr,
        .won = strstr(line, " state=won") != nullptr,
        .hinted = strstr(line, " hinted=yes") != nullptr,
    };
}

void drive_assert_maze(struct toy *toy, const struct grid *grid, struct spot player)
{
    char rows[GRID_TEXT_BYTES];
    assert_true(grid_is_floor(grid, player));
    grid_to_text(grid, '\n', rows);
    rows[player.y * (grid->width + 1) + player.x] = 'P';
    g_autofree char *expected = g_strconcat(rows, "ok\n", nullptr);
    g_autofree char *shown = g_strdup(drive_ok(toy, "show"));
    assert_string_equal(g_strdelimit(shown, "K", GRID_FLOOR), expected);
}

void drive_use_display(struct toy *toy, struct display_layout layout)
{
    const struct display_model *model = toy_display_model(toy);
    toy_plug_display(toy, layout);
    for (int i = 0; i < DISPLAY_MOST_OPTIONS; i++) {
        if (model->options[i].is_setting) {
            g_autofree char *value = display_chosen(model, layout, i);
            drive_ok(toy, "set %s %s", model->options[i].name, value);
        }
    }
}

enum board_button drive_button(char letter)
{
    static const char letters[] = "NSWEAB"; /* as enum board_button */
    const char *found = strchr(letters, letter);
    assert_non_null(found);
    return (enum board_button)(found - letters);
}

void drive_taps(struct toy *toy, const char *letters)
{
    for (; *letters != '\0'; letters++) {
        toy_tap(toy, drive_button(*letters));
    }
    rig_check(toy);
}

void drive_follow_arrows(struct toy *toy, int count)
{
    for (; count > 0; count--) {
        struct spot lean = {0, 0}; /* an arrow's head has more LEDs than its tail */
        int side = toy_display_model(toy)->is_screen ? 6 : 1; /* the OLED's large tiles */
        for (int y = 0; y < toy_height(toy) / side; y++) {
            for (int x = 0; x < toy_width(toy) / side; x++) {
                bool lit = toy_led(toy, x * side + side / 2, y * side + side / 2);
                lean.x += lit ? x % 8 - 3 : 0;
                lean.y += lit ? y % 8 - 3 : 0;
            }
        }
        toy_tap(toy, drive_button(lean.x != 0 ? "WE"[lean.x > 0] : "NS"[lean.y > 0]));
    }
}

void drive_pause(struct toy *toy)
{
    toy_hold(toy, BOARD_BUTTON_A, PAUSE_HOLD_MS);
    rig_check(toy);
}

int drive_soak_count(int brief, int full)
{
    return g_getenv("SOAK") != nullptr ? full : brief;
}

uint32_t drive_seed(void)
{
    const char *seed = g_getenv("SEED");
    return seed != nullptr && *seed != '\0' ? (uint32_t)g_ascii_strtoull(seed, nullptr, 10) : 1;
}
