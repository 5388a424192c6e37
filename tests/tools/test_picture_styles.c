/* Random mazes, drawn in randomly combined styles, read back as themselves. */
#include "tests/tools/samples.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* As 0xRRGGBB. */
static const struct colours {
    uint32_t wall, floor;
} schemes[] = {{0x000000, 0xFFFFFF}, {0x000000, 0xFFFFFF}, {0x333333, 0xF0F0F0},
               {0x808080, 0xFFFFFF}, {0x1A237E, 0xFFFFFF}, {0x5D4037, 0xFFF8E1},
               {0xFFFFFF, 0x000000}, {0xDDDDDD, 0x202830}, {0x2121FF, 0x000000},
               {0xA6A6A6, 0xFFFFFF}};
static const uint32_t greens[] = {0x00FF00, 0x008000, 0x00B050, 0x4CAF50, 0x2ECC71, 0x92D050};
static const uint32_t reds[] = {0xFF0000, 0xC00000, 0xF44336, 0xE74C3C, 0xDC143C};
static const uint32_t route_colours[] = {0xFFD700, 0x00BCD4, 0xFFA500, 0xCC66FF};

/* How hard the pictures are. */
struct odds {
    int route_one_in, jpeg_one_in;
    int widest_corridor; /* in pixels; a large maze has half of it */
};

struct canvas {
    GdkPixbuf *pixbuf;
    const struct sample_maze *maze;
    int margin, wall, corridor; /* in pixels */
};

/* Where a row or a column of tiles begins. */
static int place(const struct canvas *canvas, int tile)
{
    return canvas->margin + (tile + 1) / 2 * canvas->wall + tile / 2 * canvas->corridor;
}

static int middle(const struct canvas *canvas, int tile)
{
    return (place(canvas, tile) + place(canvas, tile + 1)) / 2;
}

static void fill(const struct canvas *canvas, int left, int top, int right, int bottom,
                 uint32_t colour)
{
    /* A route or a dot on a thin outer wall may run off the picture. */
    left = MAX(left, 0);
    top = MAX(top, 0);
    right = MIN(right, gdk_pixbuf_get_width(canvas->pixbuf));
    bottom = MIN(bottom, gdk_pixbuf_get_height(canvas->pixbuf));
    g_autoptr(GdkPixbuf) part =
        gdk_pixbuf_new_subpixbuf(canvas->pixbuf, left, top, right - left, bottom - top);
    gdk_pixbuf_fill(part, colour << 8);
}

static void fill_tile(const struct canvas *canvas, int x, int y, uint32_t colour)
{
    fill(canvas, place(canvas, x), place(canvas, y), place(canvas, x + 1), place(canvas, y + 1),
         colour);
}

static void draw_route(const struct canvas *canvas, int x, int y, bool as_line, uint32_t colour)
{
    if (!as_line) {
        fill_tile(canvas, x, y, colour);
    }
    for (int down = 0; down < 2 && as_line; down++) {
        if (x + !down < canvas->maze->width && y + down < canvas->maze->height &&
            canvas->maze->on_route[y + down][x + !down]) {
            fill(canvas, middle(canvas, x) - 1, middle(canvas, y) - 1,
                 middle(canvas, x + !down) + 1, middle(canvas, y + down) + 1, colour);
        }
    }
}

static void draw_mark(const struct canvas *canvas, int x, int y, bool as_dot, uint32_t colour)
{
    int radius =
        MIN(place(canvas, x + 1) - place(canvas, x), place(canvas, y + 1) - place(canvas, y)) * 3 /
        8;
    if (!as_dot || radius < 3) {
        fill_tile(canvas, x, y, colour);
        return;
    }
    for (int dy = -radius; dy <= radius; dy++) {
        int half = 0;
        while ((half + 1) * (half + 1) + dy * dy <= radius * radius) {
            half++;
        }
        fill(canvas, middle(canvas, x) - half, middle(canvas, y) + dy, middle(canvas, x) + half + 1,
             middle(canvas, y) + dy + 1, colour);
    }
}

static void draw_grid_lines(const struct canvas *canvas, uint32_t colour)
{
    int right = place(canvas, canvas->maze->width);
    int bottom = place(canvas, canvas->maze->height);
    for (int x = 0; x < canvas->maze->width; x++) {
        fill(canvas, place(canvas, x), canvas->margin, place(canvas, x) + 1, bottom, colour);
    }
    for (int y = 0; y < canvas->maze->height; y++) {
        fill(canvas, canvas->margin, place(canvas, y), right, place(canvas, y) + 1, colour);
    }
}

static void draw_maze(const struct canvas *canvas, GRand *dice, struct colours colours,
                      bool has_route)
{
    const struct sample_maze *maze = canvas->maze;
    bool as_line = canvas->corridor >= 8 && one_in(dice, 2);
    uint32_t route = PICK(dice, route_colours);
    for (int i = 0; i < maze->width * maze->height; i++) {
        int x = i % maze->width;
        int y = i / maze->width;
        if (maze->tiles[y][x] == '#') {
            fill_tile(canvas, x, y, colours.wall);
        } else if (has_route && maze->on_route[y][x]) {
            draw_route(canvas, x, y, as_line, route);
        }
    }
    bool has_marks = maze->needs_marks || one_in(dice, 2);
    bool as_dot = one_in(dice, 2);
    for (int i = 0; i < maze->width * maze->height && has_marks; i++) {
        char tile = maze->tiles[i / maze->width][i % maze->width];
        if (tile == 'S' || tile == 'E') {
            draw_mark(canvas, i % maze->width, i / maze->width, as_dot,
                      tile == 'S' ? PICK(dice, greens) : PICK(dice, reds));
        }
    }
    if (canvas->wall == canvas->corridor && canvas->wall >= 8 && one_in(dice, 3)) {
        draw_grid_lines(canvas, one_in(dice, 2) ? 0xD4D4D4 : colours.wall);
    }
}

static GString *save(GdkPixbuf *pixbuf, GRand *dice, int jpeg_one_in)
{
    static const double scales[] = {1, 1, 1, 1.25, 1.5, 1.1, 1.75, 0.9, 1.37};
    static const GdkInterpType filters[] = {GDK_INTERP_NEAREST, GDK_INTERP_BILINEAR,
                                            GDK_INTERP_TILES};
    double scale = PICK(dice, scales);
    g_autoptr(GdkPixbuf) scaled =
        gdk_pixbuf_scale_simple(pixbuf, (int)(gdk_pixbuf_get_width(pixbuf) * scale),
                                (int)(gdk_pixbuf_get_height(pixbuf) * scale),
                                scale < 1 ? GDK_INTERP_BILINEAR : PICK(dice, filters));
    g_autofree char *quality = g_strdup_printf("%d", roll(dice, 70, 95));
    g_autofree char *bytes = nullptr;
    gsize size = 0;
    assert_true(one_in(dice, jpeg_one_in)
                    ? gdk_pixbuf_save_to_buffer(scaled, &bytes, &size, "jpeg", nullptr, "quality",
                                                quality, nullptr)
                    : gdk_pixbuf_save_to_buffer(scaled, &bytes, &size, "png", nullptr,
                                                "compression", "1", nullptr));
    return g_string_new_len(bytes, (gssize)size);
}

static GString *draw_with(const struct sample_maze *maze, GRand *dice, struct odds odds)
{
    struct canvas canvas = {.maze = maze, .margin = one_in(dice, 2) ? roll(dice, 1, 30) : 0};
    canvas.corridor =
        roll(dice, 6, odds.widest_corridor / (MAX(maze->width, maze->height) > 21 ? 2 : 1));
    canvas.wall = one_in(dice, 2)   ? canvas.corridor
                  : one_in(dice, 2) ? roll(dice, 1, 3)
                                    : roll(dice, 2, canvas.corridor + 4);
    g_autoptr(GdkPixbuf) pixbuf =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, place(&canvas, maze->width) + canvas.margin,
                       place(&canvas, maze->height) + canvas.margin);
    canvas.pixbuf = pixbuf;
    struct colours colours = PICK(dice, schemes);
    gdk_pixbuf_fill(pixbuf, (one_in(dice, 6) ? 0xC080A0 : colours.floor) << 8);
    fill(&canvas, canvas.margin, canvas.margin, place(&canvas, maze->width),
         place(&canvas, maze->height), colours.floor);
    draw_maze(&canvas, dice, colours, one_in(dice, odds.route_one_in));
    return save(pixbuf, dice, odds.jpeg_one_in);
}

static GString *draw(const struct sample_maze *maze, GRand *dice)
{
    return draw_with(maze, dice,
                     (struct odds){.route_one_in = 4, .jpeg_one_in = 3, .widest_corridor = 24});
}

static GString *draw_small_jpeg(const struct sample_maze *maze, GRand *dice)
{
    return draw_with(maze, dice,
                     (struct odds){.route_one_in = 2, .jpeg_one_in = 1, .widest_corridor = 14});
}

static void no_style_of_picture_is_misread(void **)
{
    check_samples(draw, 100, 90);
}

static void no_small_jpeg_is_misread(void **)
{
    check_samples(draw_small_jpeg, 100, 80);
}

static void assert_none_misread(sample_style *style, const int *seeds, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (check_sample(style, seeds[i]) == SAMPLE_MISREAD) {
            fail_msg("seed %d is misread", seeds[i]);
        }
    }
}

static void the_hardest_pictures_are_not_misread(void **)
{
    /* clang-format off */
    static const int seeds[] = {
        /* a thin wall or a gap beside a fill */
        115, 562, 652, 2041, 5863, 7977, 7033939, 14029796,
        /* colour that bleeds over a wall */
        1678, 2093, 4975, 803522, 834315, 1037858, 2002991,
        /* marks on a thin outer wall */
        2168, 6086, 7640, 303034, 401101, 23001253,
        /* a mark that spills, or noise like one */
        108, 607167, 7578, 14353, 301476, 504907, 10008704,
        /* a lattice that is too fine or too coarse */
        565, 900646, 2355, 15744, 22072, 2007098, 20069730, 21008123,
        /* a route that passes for wall or floor */
        719758, 831788, 1030467, 300912, 309758, 515553, 8037500, 11028226, 24020543,
        26002511,
        /* wall and floor swapped */
        768, 1296, 19800, 105318, 11032547, 12013698,
        /* a margin that passes for wall */
        1236, 101885, 105665, 307546, 11013890, 23012654,
        /* an island that passes for the whole maze */
        20016839, 20032589,
    };
    /* clang-format on */
    assert_none_misread(draw, seeds, G_N_ELEMENTS(seeds));
}

static void the_hardest_small_jpegs_are_not_misread(void **)
{
    /* clang-format off */
    static const int seeds[] = {
        /* colour that bleeds over a wall */
        4011018, 4013189, 12026445, 8012945, 20031685, 21079617, 21203838, 22260373,
        /* colour that bleeds into the likeness of a wall */
        4021302, 4028499, 4029359, 4035869,
        /* a margin that passes for wall or floor */
        11000651, 11002715, 11030099, 12027250, 20010157, 21134112,
        /* a route that passes for a mark or a wall */
        11029865, 13009571, 20126646, 21006492,
        /* a route that passes for floor, or hides the marks */
        20101118, 20126235, 21075531, 21086868,
        /* wall and floor swapped */
        14019160, 14023350, 14028125, 20090849, 22243091,
        /* a small maze with a path all round */
        4007539, 4024289, 4025339,
    };
    /* clang-format on */
    assert_none_misread(draw_small_jpeg, seeds, G_N_ELEMENTS(seeds));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_style_of_picture_is_misread),
                                       cmocka_unit_test(no_small_jpeg_is_misread),
                                       cmocka_unit_test(the_hardest_small_jpegs_are_not_misread),
                                       cmocka_unit_test(the_hardest_pictures_are_not_misread)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
