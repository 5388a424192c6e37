#include "sim/session/opening.h"

#include "tools/image.h"
#include "tools/image_file.h"

#include <string.h>

constexpr int SETTLING_MS = 400;
constexpr int SAVING_MS = 1200;

/* The toy's reply at its next boot, or "". Asking for real would keep it from powering down. */
static char *foresee_reply(struct toy *toy, const char *command)
{
    g_autoptr(ToySnapshot) before = toy_save(toy);
    const char *reply = toy_await_banner(toy) ? toy_command(toy, "%s", command) : nullptr;
    char *copy = g_strdup(reply != nullptr ? reply : "");
    toy_restore(toy, before);
    return copy;
}

void opening_teach_mounting(struct toy *toy)
{
    uint8_t *eeprom = chip_eeprom(toy_chip(toy));
    size_t size = chip_eeprom_size(toy_chip(toy));
    bool is_blank = eeprom[0] == 0xFF && memcmp(eeprom, eeprom + 1, size - 1) == 0;
    if (!toy_has_part(toy, TOY_SENSOR) || !is_blank) {
        return;
    }
    g_autoptr(ToySnapshot) before = toy_save(toy);
    toy_run_ms(toy, SETTLING_MS);
    toy_tap(toy, BOARD_BUTTON_RIGHT);
    toy_run_ms(toy, SAVING_MS);
    g_autofree uint8_t *taught = g_memdup2(eeprom, size);
    toy_restore(toy, before);
    memcpy(eeprom, taught, size);
}

static void attach_stored_display(struct toy *toy)
{
    g_autofree char *reply = foresee_reply(toy, "set");
    g_auto(GStrv) words = g_strsplit_set(reply, " \n", 0);
    struct display_layout layout = toy_display_layout(toy);
    for (guint i = 0; i + 1 < g_strv_length(words); i++) {
        display_choose(toy_display_model(toy), &layout, words[i], words[i + 1], nullptr);
    }
    toy_plug_display(toy, layout);
}

static void add_display_settings(const struct toy *toy, GPtrArray *lines)
{
    const struct display_model *model = toy_display_model(toy);
    for (int i = 0; i < DISPLAY_MOST_OPTIONS; i++) {
        if (model->options[i].is_setting) {
            g_autofree char *value = display_chosen(model, toy_display_layout(toy), i);
            g_ptr_array_add(lines, g_strdup_printf("set %s %s", model->options[i].name, value));
        }
    }
}

static bool will_resume(struct toy *toy, unsigned level)
{
    g_autofree char *status = foresee_reply(toy, "status");
    g_autofree char *ending = g_strdup_printf(" level=%u\n", level);
    return strstr(status, " state=playing") != nullptr && strstr(status, ending) != nullptr;
}

static GStrv commands_for(struct toy *toy, const struct session_options *options)
{
    GPtrArray *lines = g_ptr_array_new();
    bool remembers = options->eeprom != nullptr;
    if (!options->display_chosen && remembers) {
        attach_stored_display(toy);
    }
    if (options->display_chosen && !options->no_setup) {
        add_display_settings(toy, lines);
    }
    if (options->level != 0 && !(remembers && will_resume(toy, options->level))) {
        g_ptr_array_add(lines, g_strdup_printf("level %u", options->level));
    }
    g_ptr_array_add(lines, nullptr);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}

/* The same board with a console, and with the toy's EEPROM. */
static struct toy *twin_of(struct toy *toy, struct toy_config config, GError **error)
{
    const char *name = toy_board(toy)->name;
    g_autofree char *twin_name = g_strndup(name, (gsize)(strrchr(name, '-') - name));
    g_autofree char *image = image_file_find(boards_find(twin_name, nullptr), error);
    config.board = twin_name;
    config.image = image;
    config.elf = nullptr;
    struct toy *twin = image != nullptr ? toy_new(&config, error) : nullptr;
    if (twin != nullptr) {
        memcpy(chip_eeprom(toy_chip(twin)), chip_eeprom(toy_chip(toy)),
               chip_eeprom_size(toy_chip(toy)));
    }
    return twin;
}

/* A toy without a console cannot be asked or told. So its twin is, and hands the EEPROM back. */
static bool prepare_by_twin(struct toy *toy, struct session_options options, GError **error)
{
    bool must_tell = options.level != 0 || (options.display_chosen && !options.no_setup);
    g_autoptr(Toy) twin = twin_of(toy, options.toy, must_tell ? error : nullptr);
    if (twin == nullptr) {
        return !must_tell;
    }
    if (options.level != 0) { /* an image of the user's own may have other levels */
        g_autoptr(GPtrArray) levels = image_levels(toy_image(twin), nullptr);
        options.level = levels->len - options.toy.levels->len + 1;
    }
    g_auto(GStrv) commands = commands_for(twin, &options);
    if (*commands != nullptr && toy_await_banner(twin)) {
        for (char **command = commands; *command != nullptr; command++) {
            toy_command(twin, "%s", *command);
        }
        toy_run_ms(twin, OPENING_STORED_MS);
    }
    toy_plug_display(toy, toy_display_layout(twin));
    memcpy(chip_eeprom(toy_chip(toy)), chip_eeprom(toy_chip(twin)),
           chip_eeprom_size(toy_chip(toy)));
    return true;
}

GStrv opening_prepare(struct toy *toy, const struct session_options *options, GError **error)
{
    if (!options->no_setup) {
        opening_teach_mounting(toy);
    }
    if (toy_board(toy)->has_console) {
        return commands_for(toy, options);
    }
    return prepare_by_twin(toy, *options, error) ? g_new0(char *, 1) : nullptr;
}
