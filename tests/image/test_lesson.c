/* `distances` and `wave`, on the simulated chip, against the reference search. */
#include "tests/image/drive.h"
#include "tests/image/shapes.h"
#include "tests/support/reference.h"

constexpr int BRIEF_MAZES = 20;
constexpr int FULL_MAZES = 2000;
constexpr int BRIEF_WAVES = 150;

constexpr int PROMISED_MS = 2000;
constexpr int BITS_PER_BYTE = 10;

static struct reference_flood expected;

static void check_distances(struct toy *toy, const struct grid *grid, const char *name)
{
    g_autoptr(GString) text = g_string_new(nullptr);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            if (expected.distance[y][x] != REFERENCE_NO_ROUTE) {
                g_string_append_printf(text, "%d", expected.distance[y][x]);
            } else {
                g_string_append_c(text, grid->tiles[y][x] == GRID_WALL ? '#' : '.');
            }
            g_string_append_c(text, x + 1 < grid->width ? ' ' : '\n');
        }
    }
    g_string_append(text, "ok\n");

    uint64_t start = toy_now(toy);
    if (!g_str_equal(drive_ok(toy, "distances"), text->str)) {
        fail_msg("the distances of %s differ from these:\n%s", name, text->str);
    }
    uint64_t wire_ms = (text->len + (size_t)grid->height) * BITS_PER_BYTE * 1000 / TOY_BAUD;
    uint64_t ms = (toy_now(toy) - start) / toy_cycles_in_ms(toy, 1);
    if (ms > wire_ms + PROMISED_MS) {
        fail_msg("%s took %d ms beyond the wire's time", name, (int)(ms - wire_ms));
    }
}

/* Each tile up to the last wave is printed once, in the wave of its distance. */
static void check_waves(struct toy *toy, const struct grid *grid)
{
    int length = reference_shortest(grid);
    g_auto(GStrv) lines = g_strsplit(drive_ok(toy, "wave 65535"), "\n", 0);
    int wave = 0;
    for (; g_str_has_prefix(lines[wave], "wave "); wave++) {
        g_auto(GStrv) words = g_strsplit_set(lines[wave], " ,", 0);
        assert_int_equal(g_ascii_strtoll(words[1], nullptr, 10), wave);
        assert_non_null(words[2]);
        for (char **word = words + 2; *word != nullptr; word += 2) {
            int *distance = &expected.distance[g_ascii_strtoll(word[1], nullptr, 10)]
                                              [g_ascii_strtoll(word[0], nullptr, 10)];
            assert_int_equal(*distance, wave);
            *distance = REFERENCE_NO_ROUTE;
        }
    }
    for (int tile = 0; tile < grid->width * grid->height; tile++) {
        int missed = expected.distance[tile / grid->width][tile % grid->width];
        assert_true(missed == REFERENCE_NO_ROUTE ||
                    (length != REFERENCE_NO_ROUTE && missed > length));
    }
    assert_true(length == REFERENCE_NO_ROUTE || wave == length + 1);
    assert_true(
        g_str_has_prefix(lines[wave], length == REFERENCE_NO_ROUTE ? "no route" : "route "));
}

static void check(const char *board, const struct grid *grid, const char *name)
{
    struct toy *toy = drive_boot_into(board, grid);
    reference_from_start(grid, &expected);
    check_distances(toy, grid, name);
    if (reference_shortest(grid) < drive_soak_count(BRIEF_WAVES, INT_MAX)) {
        check_waves(toy, grid);
    }
    rig_finish(toy);
}

/* Upright corridors give no tile a neighbour to its left, which `distances` would count on from. */
static const struct grid *transposed(const struct grid *grid)
{
    static struct grid turned;
    grid_fill(&turned, grid->height, grid->width, GRID_WALL);
    turned.start = (struct spot){grid->start.y, grid->start.x};
    for (int tile = 0; tile < grid->width * grid->height; tile++) {
        int x = tile % grid->width;
        int y = tile / grid->width;
        turned.tiles[x][y] = grid->tiles[y][x];
    }
    return &turned;
}

static void check_worst_shapes(const char *name)
{
    const struct board *board = boards_find(name, nullptr);
    for (int index = 0; shape_name(index) != nullptr; index++) {
        check(name, shape_for_flash(shape_name(index), board), shape_name(index));
    }
    check(name, transposed(shape_for_flash("serpentine", board)), "upright serpentine");
}

static void the_worst_shapes_agree_in_time_on_the_uno(void **)
{
    check_worst_shapes("uno");
}

static void the_worst_shapes_agree_in_time_on_the_mega(void **)
{
    check_worst_shapes("mega");
}

static void seeded_mazes_agree(void **)
{
    static struct grid grid;
    int count = drive_soak_count(BRIEF_MAZES, FULL_MAZES);
    for (uint32_t seed = drive_seed(); seed != drive_seed() + (uint32_t)count; seed++) {
        g_autofree char *name = g_strdup_printf("the first of SEED=%u", seed);
        make_any(&grid, seed, LIMITS_UNO_FLASH);
        check("uno", &grid, name);
    }
}

static void a_tight_image_says_that_it_lacks_them(void **)
{
    struct toy *toy = rig_boot((struct toy_config){.board = "nano"});
    drive_refused(toy, "distances", "not in this image");
    drive_refused(toy, "wave", "not in this image");
    rig_finish(toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worst_shapes_agree_in_time_on_the_uno),
        cmocka_unit_test(the_worst_shapes_agree_in_time_on_the_mega),
        cmocka_unit_test(seeded_mazes_agree),
        cmocka_unit_test(a_tight_image_says_that_it_lacks_them),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
