#include "tests/support/tours.h"

#include "tests/support/reference.h"

#include <glib.h>
#include <string.h>

struct visit {
    struct spot spot;
    unsigned held;
    int length;
    guint before; /* its place in the queue */
    char move;
};

void tours_from_text(struct keyed_grid *maze, const char *text)
{
    g_autofree char *rows = g_strndup(text, strcspn(text, "o"));
    if (strchr(rows, 'P') != nullptr) {
        g_strdelimit(g_strdelimit(rows, "S", '.'), "P", 'S');
    }
    maze->key_count = 0;
    struct spot spot = {0, 0};
    for (char *tile = rows; *tile != '\0'; tile++) {
        if (*tile == 'K') {
            g_assert(maze->key_count < TOURS_MOST_KEYS);
            maze->keys[maze->key_count++] = spot;
            *tile = GRID_FLOOR;
        }
        bool ends_row = *tile == '\n' || *tile == '/';
        spot = ends_row ? (struct spot){0, spot.y + 1} : (struct spot){spot.x + 1, spot.y};
    }
    grid_from_text(&maze->grid, rows);
}

static void write_moves(const GArray *queue, guint last, char *moves)
{
    const struct visit *visit = &g_array_index(queue, struct visit, last);
    moves[visit->length] = '\0';
    for (; visit->length > 0; visit = &g_array_index(queue, struct visit, visit->before)) {
        moves[visit->length - 1] = visit->move;
    }
}

int tours_shortest(const struct keyed_grid *maze, char *moves)
{
    static bool seen[1 << TOURS_MOST_KEYS][GRID_MAX_SIDE][GRID_MAX_SIDE];
    memset(seen, 0, sizeof seen);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(struct visit));
    g_array_append_vals(queue, &(struct visit){.spot = maze->grid.start}, 1);
    for (guint index = 0; index < queue->len; index++) {
        struct visit visit = g_array_index(queue, struct visit, index);
        for (int key = 0; key < maze->key_count; key++) {
            visit.held |= (unsigned)spot_equal(visit.spot, maze->keys[key]) << key;
        }
        if (!grid_is_floor(&maze->grid, visit.spot) ||
            seen[visit.held][visit.spot.y][visit.spot.x]) {
            continue;
        }
        seen[visit.held][visit.spot.y][visit.spot.x] = true;
        if (visit.held + 1 == 1U << maze->key_count && grid_is_exit(&maze->grid, visit.spot)) {
            if (moves != nullptr) {
                write_moves(queue, index, moves);
            }
            return visit.length;
        }
        for (const char *move = "NESW"; *move != '\0'; move++) {
            struct visit next = {spot_step(visit.spot, *move), visit.held, visit.length + 1, index,
                                 *move};
            g_array_append_val(queue, next);
        }
    }
    return REFERENCE_NO_ROUTE;
}
