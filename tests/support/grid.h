/* A maze as a plain array, for tests and benchmarks. It shares no code with firmware/. */
#ifndef TESTS_SUPPORT_GRID_H
#define TESTS_SUPPORT_GRID_H

constexpr int GRID_MAX_SIDE = 100;
constexpr int GRID_MAX_TILES = GRID_MAX_SIDE * GRID_MAX_SIDE;
constexpr int GRID_TEXT_BYTES = GRID_MAX_TILES + GRID_MAX_SIDE + 1;

constexpr char GRID_WALL = '#';
constexpr char GRID_FLOOR = '.';
constexpr char GRID_EXIT = 'E';

struct spot {
    int x, y;
};

struct grid {
    int width, height;
    struct spot start;
    bool exit_bottom; /* the exits are all the floor of the last row, and may be more than 16 */
    char tiles[GRID_MAX_SIDE][GRID_MAX_SIDE]; /* [y][x] */
};

/* Makes every tile the same, with the start at 0,0. */
void grid_fill(struct grid *grid, int width, int height, char tile);

/* Reads the plain form, with '\n' or '/' after or between the rows. Aborts on any other text. */
void grid_from_text(struct grid *grid, const char *text);

/* Writes the plain form, with `row_end` after each row. A start on an exit hides that exit. */
void grid_to_text(const struct grid *grid, char row_end, char text[GRID_TEXT_BYTES]);

/* Outside the grid is wall. An exit is floor. */
bool grid_is_floor(const struct grid *grid, struct spot spot);
bool grid_is_exit(const struct grid *grid, struct spot spot);

int grid_floor_count(const struct grid *grid);

/* Makes the floor of the last row the only exits. */
void grid_exit_bottom(struct grid *grid);

/* `move` is 'N', 'E', 'S' or 'W'. */
struct spot spot_step(struct spot from, char move);

static inline bool spot_equal(struct spot a, struct spot b)
{
    return a.x == b.x && a.y == b.y;
}

#endif
