#include "tools/forms/area.h"

static void take(struct area *area, int x, int y, struct piece *piece)
{
    int tile = y * area->width + x;
    if (x >= 0 && y >= 0 && x < area->width && y < area->height && area->has[tile]) {
        area->has[tile] = false;
        piece->tiles[piece->count++] = tile;
    }
}

void area_take_piece(struct area *area, int from, struct piece *piece)
{
    piece->count = 0;
    take(area, from % area->width, from / area->width, piece);
    for (int next = 0; next < piece->count; next++) {
        int x = piece->tiles[next] % area->width;
        int y = piece->tiles[next] / area->width;
        take(area, x, y - 1, piece);
        take(area, x + 1, y, piece);
        take(area, x, y + 1, piece);
        take(area, x - 1, y, piece);
    }
}

int area_count_neighbours(const struct area *area, int tile)
{
    int x = tile % area->width;
    int y = tile / area->width;
    return (x > 0 && area->has[tile - 1]) + (x < area->width - 1 && area->has[tile + 1]) +
           (y > 0 && area->has[tile - area->width]) +
           (y < area->height - 1 && area->has[tile + area->width]);
}

bool area_touches(const struct area *area, int tile)
{
    return area->has[tile] || area_count_neighbours(area, tile) > 0;
}

bool area_has_fork(const struct area *area)
{
    for (int i = 0; i < area->width * area->height; i++) {
        if (area->has[i] && area_count_neighbours(area, i) > 2) {
            return true;
        }
    }
    return false;
}

/* A piece with no loop has one link fewer than tiles, and each further link closes a loop. */
int area_count_loops(const struct area *area)
{
    struct area left = *area;
    struct piece piece;
    int half_links = 0;
    int needed_links = 0;
    for (int i = 0; i < area->width * area->height; i++) {
        half_links += area->has[i] ? area_count_neighbours(area, i) : 0;
        area_take_piece(&left, i, &piece);
        needed_links += MAX(piece.count - 1, 0);
    }
    return half_links / 2 - needed_links;
}

bool piece_has(const struct piece *piece, int tile)
{
    for (int i = 0; i < piece->count; i++) {
        if (piece->tiles[i] == tile) {
            return true;
        }
    }
    return false;
}

static bool fills_inside(const struct grid *grid, const struct piece *piece)
{
    unsigned sides = 0;
    for (int i = 0; i < piece->count; i++) {
        struct tile tile = grid_tile(grid, piece->tiles[i]);
        sides |= (tile.y == 1 ? 1U << NORTH : 0) | (tile.x == grid->width - 2 ? 1U << EAST : 0) |
                 (tile.y == grid->height - 2 ? 1U << SOUTH : 0) | (tile.x == 1 ? 1U << WEST : 0);
    }
    return __builtin_popcount(sides) == 4;
}

struct survey survey_grid(const struct grid *grid, gunichar wall, int start, int exit)
{
    struct survey survey = {.start = start, .exit = exit};
    struct area floor = {.width = grid->width, .height = grid->height};
    uint8_t bits[MAZE_BYTES(READER_MAX_SIDE, READER_MAX_SIDE)] = {};
    for (int i = 0; i < grid->width * grid->height; i++) {
        floor.has[i] = grid->symbols[i] != wall;
        if (floor.has[i]) {
            maze_set_floor(bits, MAZE_STRIDE(grid->width), grid_tile(grid, i));
            survey.floor++;
        }
    }
    struct maze maze = {
        .width = (uint8_t)grid->width, .height = (uint8_t)grid->height, .floor = bits};
    struct tile first = {0, 0};
    struct tile last = {0, 0};
    survey.gaps = maze_default_ends(&maze, &first, &last);
    if (start < 0 || exit < 0) {
        survey.start = grid_index(grid, first);
        survey.exit = grid_index(grid, last);
    }
    struct piece reached;
    area_take_piece(&floor, survey.start, &reached);
    survey.reached = reached.count;
    survey.has_route = survey.start != survey.exit && piece_has(&reached, survey.exit);
    survey.fills_inside = fills_inside(grid, &reached);
    return survey;
}
