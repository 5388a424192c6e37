/* The panel's colours, read from the image's flash, as people with and without red-green blindness
 * see them in the simulator. */
#include "hal/displays/ws2812/palette.h"
#include "tests/image/panel.h"

#include <math.h>
#include <string.h>

constexpr int DEFAULT_GAIN = 3;

/* In CIE 1976 units, of which about 2 can just be noticed side by side. */
constexpr int LEAST_DIFFERENCE = 20;

typedef double matrix[3][3];

/* For linear sRGB, from Machado, Oliveira and Fernandes (2009), at full severity. */
static const struct {
    const char *name;
    matrix sees;
} eyes[] = {
    {"all three cones", {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {"protanopia",
     {{0.152286, 1.052583, -0.204868},
      {0.114503, 0.786281, 0.099216},
      {-0.003882, -0.048116, 1.051998}}},
    {"deuteranopia",
     {{0.367322, 0.860646, -0.227968},
      {0.280085, 0.672501, 0.047413},
      {-0.011820, 0.042940, 0.968881}}},
};

#define ROLE(name) (1U << ROLE_##name)
constexpr unsigned IN_ANY = ROLE(FLOOR) | ROLE(WALL) | ROLE(EXIT) | ROLE(PLAYER);

/* The roles that can be in one picture. */
static const unsigned scenes[] = {
    IN_ANY | ROLE(SEEN_WALL) | ROLE(HINT) | ROLE(SHUT_EXIT) | ROLE(KEY) | ROLE(POINTER) |
        ROLE(RIVAL) | ROLE(BUMP),
    IN_ANY | ROLE(HINT) | ROLE(POINTER) | ROLE(BUMP) | ROLE(CLOCK),
    IN_ANY | ROLE(ROUTE) | ROLE(DEAD_END),
    IN_ANY | ROLE(ROUTE) | ROLE(FLOODED) | ROLE(WAVE),
};

static uint8_t mixes[INK_COUNT][MIX_BYTES];

static int read_palette(void **)
{
    g_autoptr(Toy) toy = rig_new((struct toy_config){.board = PANEL_BOARD});
    memcpy(mixes, toy_image(toy)->data + toy_symbol(toy, "palette")->address, sizeof mixes);
    return 0;
}

static void transform(const matrix by, double light[3])
{
    double before[3] = {light[0], light[1], light[2]};
    for (int i = 0; i < 3; i++) {
        light[i] = CLAMP(by[i][0] * before[0] + by[i][1] * before[1] + by[i][2] * before[2], 0, 1);
    }
}

static void lab_of(int ink, const matrix eye, double lab[3])
{
    static const matrix to_relative_xyz = {
        {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};
    const uint8_t *mix = mixes[ink];
    struct colour colour = ws2812_look((struct ws2812_levels){
        (uint8_t)(mix[MIX_GREEN] * DEFAULT_GAIN), (uint8_t)(mix[MIX_RED] * DEFAULT_GAIN),
        (uint8_t)(mix[MIX_BLUE] * DEFAULT_GAIN)});
    double light[3] = {colour.red, colour.green, colour.blue};
    for (int i = 0; i < 3; i++) {
        light[i] = pow(light[i] / UINT8_MAX, 2.2);
    }
    transform(eye, light);
    transform(to_relative_xyz, light);
    for (int i = 0; i < 3; i++) {
        light[i] = light[i] > 0.008856 ? cbrt(light[i]) : 7.787 * light[i] + 16.0 / 116;
    }
    lab[0] = 116 * light[1] - 16;
    lab[1] = 500 * (light[0] - light[1]);
    lab[2] = 200 * (light[1] - light[2]);
}

static void assert_distinct(int first, int second)
{
    for (size_t eye = 0; eye < G_N_ELEMENTS(eyes); eye++) {
        double a[3];
        double b[3];
        lab_of(first, eyes[eye].sees, a);
        lab_of(second, eyes[eye].sees, b);
        double difference = hypot(a[0] - b[0], hypot(a[1] - b[1], a[2] - b[2]));
        if (difference < LEAST_DIFFERENCE) {
            fail_msg("with %s, roles %d and %d differ by %.1f", eyes[eye].name, first, second,
                     difference);
        }
    }
}

static void roles_that_meet_look_different_to_every_eye(void **)
{
    for (size_t scene = 0; scene < G_N_ELEMENTS(scenes); scene++) {
        for (int first = 0; first < INK_COUNT; first++) {
            for (int second = 0; second < first; second++) {
                if (scenes[scene] >> first & scenes[scene] >> second & 1) {
                    assert_distinct(first, second);
                }
            }
        }
    }
}

static void no_level_overflows_and_every_led_ends_in_a_zero(void **)
{
    for (int ink = 0; ink < INK_COUNT; ink++) {
        const uint8_t *mix = mixes[ink];
        int most = MAX(mix[MIX_GREEN], MAX(mix[MIX_RED], mix[MIX_BLUE]));
        assert_in_range(most * PALETTE_MOST_GAIN, 0, UINT8_MAX);
        assert_int_equal(mix[MIX_BLUE] % 2, 0);
    }
}

static void no_role_that_can_fill_the_panel_dims_it_to_nothing(void **)
{
    const unsigned few =
        ROLE(PLAYER) | ROLE(RIVAL) | ROLE(BUMP) | ROLE(KEY) | ROLE(HINT) | ROLE(POINTER);
    for (int ink = 0; ink < INK_COUNT; ink++) {
        assert_true((few >> ink & 1) != 0 || mixes[ink][MIX_LOAD] <= 8);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(roles_that_meet_look_different_to_every_eye),
        cmocka_unit_test(no_level_overflows_and_every_led_ends_in_a_zero),
        cmocka_unit_test(no_role_that_can_fill_the_panel_dims_it_to_nothing),
    };
    return cmocka_run_group_tests(tests, read_palette, nullptr);
}
