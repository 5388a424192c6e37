#include "tools/forms/picture/marks.h"

#include "tools/forms/picture/patch.h"

/* Of the most pixels that the hue has on any tile. */
constexpr double MAX_SPECK_SHARE = 0.2;
constexpr double MIN_DOT_SHARE = 0.6;

constexpr int MAX_DOTS = 4;
constexpr int MIN_ROUTE_TILES = 3;

/* Where green lies, or red. */
struct paint {
    const struct tiles *tiles;
    const struct grid *grid;
    gunichar symbol;
    struct patch *patches; /* of each tile */
    struct area area;
    int most_pixels; /* on a tile */
};

enum shape {
    SHAPE_SPECK,
    SHAPE_DOT,   /* one end, though it may spill over onto its neighbours */
    SHAPE_TILES, /* an end on each tile */
    SHAPE_ROUTE
};

static struct paint find_paint(const struct tiles *tiles, const struct grid *grid, enum hue hue,
                               bool is_walled)
{
    struct paint paint = {.tiles = tiles,
                          .grid = grid,
                          .symbol = hue == HUE_GREEN ? 'S' : 'E',
                          .patches = g_new0(struct patch, (size_t)tiles_count(tiles)),
                          .area = {.width = grid->width, .height = grid->height}};
    for (int i = 0; i < tiles_count(tiles) && tiles->view->has_hue[hue]; i++) {
        if (!tiles->samples[i].is_wall) {
            paint.patches[i] = patch_on_tile(tiles, i, hue, is_walled);
            paint.area.has[i] = paint.patches[i].pixels > 0;
            paint.most_pixels = MAX(paint.most_pixels, paint.patches[i].pixels);
        }
    }
    return paint;
}

/* A tile of the piece that is on or beside the area, or -1. */
static int find_touch(const struct piece *piece, const struct area *area)
{
    for (int i = 0; i < piece->count; i++) {
        if (area_touches(area, piece->tiles[i])) {
            return piece->tiles[i];
        }
    }
    return -1;
}

/* Whole tiles in a row are a route if they start at the other mark, unless they are the last row.
 */
static bool are_ends(const struct piece *piece, const struct paint *other)
{
    const struct grid *grid = other->grid;
    bool is_last_row = piece->tiles[0] / grid->width == grid->height - 1;
    return piece->count < MIN_ROUTE_TILES || is_last_row ||
           (other->most_pixels > 0 && find_touch(piece, &other->area) < 0);
}

static void mark_dot(const struct paint *paint, const struct piece *piece, const struct patch *dot)
{
    const struct grid *grid = paint->grid;
    int tile = patch_locate(dot, paint->tiles);
    /* Only the outer wall's gaps have slivers of dots, or dots that lie outside. */
    bool is_clear = piece_has(piece, tile) &&
                    (dot->filled_tiles > 0 || dot->pixels > MIN_DOT_SHARE * paint->most_pixels) &&
                    (grid_on_border(grid, tile % grid->width, tile / grid->width) ||
                     (paint->tiles->samples[tile].is_coloured && !patch_is_sliver(dot)));
    grid->symbols[is_clear ? tile : piece->tiles[0]] = is_clear ? paint->symbol : GRID_SPOT;
}

/* A route in a mark's colour hides that mark, which is its far tip if it begins at the other. */
static void mark_tip(const struct paint *paint, int beginning)
{
    struct area area = paint->area;
    struct piece route;
    area_take_piece(&area, beginning, &route);
    int tip = route.tiles[route.count - 1];
    int before = route.tiles[MAX(0, route.count - 2)];
    bool is_spill = !paint->tiles->samples[tip].is_coloured ||
                    4 * paint->patches[tip].pixels < paint->patches[before].pixels;
    paint->grid->symbols[tip] = is_spill ? GRID_SPOT : paint->symbol;
}

static enum shape mark_piece(const struct paint *paint, const struct piece *piece,
                             const struct paint *other)
{
    struct patch patch = {};
    int cells = 0;
    for (int i = 0; i < piece->count; i++) {
        patch_add(&patch, &paint->patches[piece->tiles[i]]);
        cells += tiles_is_cell(paint->tiles, piece->tiles[i]);
    }
    if (patch.filled_tiles == 0 && patch.pixels < MAX_SPECK_SHARE * paint->most_pixels) {
        return SHAPE_SPECK;
    }
    /* Between thin walls, the paint of one cell may fill the gaps round it too. */
    bool is_one_cell = paint->tiles->layout == LAYOUT_CELLS && cells < 2;
    if (patch.filled_tiles == piece->count && !is_one_cell && are_ends(piece, other)) {
        for (int i = 0; i < piece->count; i++) {
            paint->grid->symbols[piece->tiles[i]] = paint->symbol;
        }
        return SHAPE_TILES;
    }
    if (patch_is_dot(&patch, paint->tiles)) {
        mark_dot(paint, piece, &patch);
        return SHAPE_DOT;
    }
    int beginning = find_touch(piece, &other->area);
    if (beginning >= 0) {
        mark_tip(paint, beginning);
    }
    return SHAPE_ROUTE;
}

static void mark_ends(const struct paint *paint, const struct paint *other)
{
    int pieces[SHAPE_ROUTE + 1] = {};
    struct area left = paint->area;
    struct piece piece;
    for (int i = 0; i < tiles_count(paint->tiles); i++) {
        area_take_piece(&left, i, &piece);
        if (piece.count > 0) {
            pieces[mark_piece(paint, &piece, other)]++;
        }
    }
    /* The parts of a dotted or broken route are no ends. */
    int all = pieces[SHAPE_DOT] + pieces[SHAPE_TILES] + pieces[SHAPE_ROUTE];
    bool is_broken = pieces[SHAPE_DOT] > MAX_DOTS || (pieces[SHAPE_ROUTE] > 0 && all > 1);
    for (int i = 0; i < tiles_count(paint->tiles) && is_broken; i++) {
        paint->grid->symbols[i] = paint->area.has[i] ? GRID_FLOOR : paint->grid->symbols[i];
    }
}

void marks_read(const struct tiles *tiles, const struct grid *grid, bool is_walled)
{
    struct paint green = find_paint(tiles, grid, HUE_GREEN, is_walled);
    struct paint red = find_paint(tiles, grid, HUE_RED, is_walled);
    mark_ends(&green, &red);
    mark_ends(&red, &green);
    g_free(green.patches);
    g_free(red.patches);
}
