#include "sim/parts/display.h"

#include "sim/parts/max7219.h"
#include "sim/parts/oled.h"
#include "sim/parts/ws2812.h"
#include "tools/error.h"

#include <string.h>

static const struct display_model *const models[] = {
    &max7219_model,
    &ws2812_model,
    &oled_model,
};

const struct display_model *display_model_of(const struct board *board)
{
    for (size_t i = 0; i < G_N_ELEMENTS(models); i++) {
        if (strcmp(board->display, models[i]->name) == 0) {
            return models[i];
        }
    }
    return models[0];
}

static bool choose_value(const struct display_option *option, const char *value, uint8_t *choice,
                         GError **error)
{
    g_auto(GStrv) values = g_strsplit(option->values, "|", 0);
    for (int i = 0; values[i] != nullptr; i++) {
        if (g_ascii_strcasecmp(values[i], value) == 0) {
            *choice = (uint8_t)i;
            return true;
        }
    }
    g_autofree char *last = g_steal_pointer(&values[g_strv_length(values) - 1]);
    g_autofree char *others = g_strjoinv(", ", values);
    return fail(error, "--%s takes %s or %s, not \"%s\"", option->name, others, last, value);
}

bool display_choose(const struct display_model *model, struct display_layout *layout,
                    const char *name, const char *value, GError **error)
{
    for (int i = 0; i < DISPLAY_MOST_OPTIONS; i++) {
        if (g_strcmp0(model->options[i].name, name) == 0) {
            return choose_value(&model->options[i], value, &layout->choices[i], error);
        }
    }
    return fail(error, "--%s does not apply to this board's display, the %s", name, model->name);
}

char *display_chosen(const struct display_model *model, struct display_layout layout, int option)
{
    g_auto(GStrv) values = g_strsplit(model->options[option].values, "|", 0);
    return g_strdup(values[layout.choices[option]]);
}
