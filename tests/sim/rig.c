#include "tests/sim/rig.h"

#include "sim/session/opening.h"

#include <string.h>

struct toy *rig_new(struct toy_config config)
{
    g_autofree char *image = g_build_filename(
        "build", config.board != nullptr ? config.board : BOARDS_DEFAULT, "mazetoy.hex", nullptr);
    config.image = config.image != nullptr ? config.image : image;
    g_autoptr(GError) error = nullptr;
    struct toy *toy = toy_new(&config, &error);
    if (toy == nullptr) {
        fail_msg("%s", error->message);
    }
    return toy;
}

struct toy *rig_boot(struct toy_config config)
{
    struct toy *toy = rig_new(config);
    opening_teach_mounting(toy);
    bool booted = !toy_board(toy)->has_console || toy_await_banner(toy);
    rig_check(toy);
    assert_true(booted);
    return toy;
}

void rig_check(const struct toy *toy)
{
    if (toy_fault(toy) != nullptr) {
        fail_msg("hardware fault: %s", toy_fault(toy));
    }
}

void rig_finish(struct toy *toy)
{
    rig_check(toy);
    toy_free(toy);
}

void rig_assert_contains(const char *text, const char *part)
{
    if (text == nullptr || strstr(text, part) == nullptr) {
        fail_msg("expected \"%s\" in:\n%s", part, text != nullptr ? text : "(nothing)");
    }
}
