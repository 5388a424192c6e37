/* The whole maze with the search drawn into it. One that is too large follows the top of the stack,
 * the back of the queue, or else the player. */
#include "sim/view/pages.h"

constexpr int LOOK_AHEAD = 4;
constexpr int LEGEND_WIDTH = 25;
constexpr int NUMBER_WIDTH = 3;

struct cell {
    enum style style;
    const char *glyph;
};

struct window {
    struct area area;
    struct maze_scroll first;
    int tile_width;
};

static int follow(int first, int focus, int shown, int tiles)
{
    int margin = MIN(LOOK_AHEAD, (shown - 1) / 2);
    first = CLAMP(first, focus + margin + 1 - shown, focus - margin);
    return CLAMP(first, 0, tiles - shown);
}

static void paint_tile(const struct window *window, struct tile tile, enum style style,
                       const char *text)
{
    paint_text(window->area, (tile.x - window->first.x) * window->tile_width,
               tile.y - window->first.y, style, "%s", text);
}

static void plot(const struct window *window, struct tile tile, struct cell cell)
{
    g_autoptr(GString) text = g_string_new(
        window->tile_width == NUMBER_WIDTH && cell.style != STYLE_WALL ? " " : cell.glyph);
    for (int column = 1; column < window->tile_width; column++) {
        bool has_glyph = cell.style == STYLE_WALL || column == window->tile_width - 2;
        g_string_append(text, has_glyph ? cell.glyph : " ");
    }
    paint_tile(window, tile, cell.style, text->str);
}

/* As many of its last digits as fit, and a star for the queue. */
static void plot_distance(const struct window *window, struct tile tile, unsigned distance,
                          bool is_queued)
{
    g_autofree char *text = g_strdup_printf("%2u%c", distance % 100, is_queued ? '*' : ' ');
    if (window->tile_width == 1 && !is_queued) {
        text[2] = text[1];
    }
    paint_tile(window, tile, is_queued ? STYLE_TOP : STYLE_ROUTE,
               text + NUMBER_WIDTH - window->tile_width);
}

/* A visited tile is a dead end unless the stack is then drawn over it. */
static struct cell ground(const struct reading *reading, bool has_stack, struct tile tile)
{
    const struct maze *maze = &reading->game.maze;
    if (!maze_is_floor(maze, tile)) {
        return (struct cell){STYLE_WALL, paint_glyph("█", "#")};
    }
    if (has_stack && !maze_is_floor(&reading->unvisited, tile)) {
        return (struct cell){STYLE_DEAD_END, "x"};
    }
    if (tile_equal(tile, reading->game.progress.player) && reading->game.state != GAME_LEFT) {
        return (struct cell){STYLE_STRONG, "P"};
    }
    if (tile_equal(tile, maze->start)) {
        return (struct cell){STYLE_END, "S"};
    }
    return (struct cell){STYLE_END, maze_is_exit(maze, tile) ? "E" : " "};
}

static void draw_stack(const struct reading *reading, const struct window *window)
{
    static const char *const unicode[] = {[NORTH] = "↑", [EAST] = "→", [SOUTH] = "↓", [WEST] = "←"};
    static const char *const ascii[] = {[NORTH] = "^", [EAST] = ">", [SOUTH] = "v", [WEST] = "<"};
    uint16_t top = (uint16_t)(reading->mark.depth - 1);
    for (uint16_t index = 0; index < top; index++) {
        enum direction move = stack_entry(&reading->entries, index + 1);
        plot(window, reading->stack[index],
             (struct cell){STYLE_ROUTE, paint_glyph(unicode[move], ascii[move])});
    }
    plot(window, reading->stack[top], (struct cell){STYLE_TOP, "@"});
}

static void draw_legend(struct area area)
{
    struct area line = {area.x + 1, area.y + area.height - 1, area.width - 2, 1};
    int x = paint_text(line, 0, 0, STYLE_TOP, "@");
    x = paint_text(line, x, 0, STYLE_PLAIN, " top ");
    if (line.width >= LEGEND_WIDTH) { /* the arrows need it least */
        x = paint_text(line, x, 0, STYLE_ROUTE, "%s", paint_glyph("→", ">"));
        x = paint_text(line, x, 0, STYLE_PLAIN, " route ");
    }
    x = paint_text(line, x, 0, STYLE_DEAD_END, "x");
    paint_text(line, x, 0, STYLE_PLAIN, " dead end ");
}

static void draw_queue_legend(struct area area, bool is_cut_short)
{
    struct area line = {area.x + 1, area.y + area.height - 1, area.width - 2, 1};
    int x = paint_text(line, 0, 0, STYLE_TOP, "*");
    paint_text(line, x, 0, STYLE_PLAIN, " queue, by distance%s ",
               is_cut_short ? "'s last digits" : "");
}

static struct tile focus_of(const struct reading *reading, bool for_queue)
{
    if (for_queue && reading->has_waves && reading->water.length > 0) {
        return reading->water.queue[reading->water.length - 1];
    }
    if (!for_queue && reading->has_search && reading->mark.depth > 0) {
        return reading->stack[reading->mark.depth - 1];
    }
    return reading->game.progress.player;
}

/* Room for numbers if they are wanted; else square tiles, unless narrow ones show the whole width.
 */
static int tile_width_for(int tiles, int room, bool for_queue)
{
    if (for_queue && NUMBER_WIDTH * tiles <= room) {
        return NUMBER_WIDTH;
    }
    return 2 * tiles > room && tiles <= room ? 1 : 2;
}

static void draw_tile(const struct reading *reading, bool for_queue, const struct window *window,
                      struct tile tile)
{
    const struct water *water = &reading->water;
    uint16_t distance =
        for_queue && reading->has_waves ? water->distances[tile.y][tile.x] : DISTANCE_NONE;
    if (distance != DISTANCE_NONE) {
        plot_distance(window, tile, distance, distance == water->mark.count - 1);
    } else {
        plot(window, tile, ground(reading, !for_queue && reading->has_search, tile));
    }
}

void maze_pane_draw(const struct reading *reading, bool for_queue, struct maze_scroll *scroll,
                    struct area area)
{
    if (!reading->has_maze) {
        paint_text(paint_frame(area, "Maze"), 1, 0, STYLE_FAINT, "none to be read");
        return;
    }
    const struct maze *maze = &reading->game.maze;
    struct tile focus = focus_of(reading, for_queue);
    int room = area.width - 2;
    int tile_width = tile_width_for(maze->width, room, for_queue);
    int columns = MIN(maze->width, room / tile_width);
    int rows = MIN(maze->height, area.height - 2);
    scroll->x = follow(scroll->x, focus.x, columns, maze->width);
    scroll->y = follow(scroll->y, focus.y, rows, maze->height);

    g_autoptr(GString) title = g_string_new(nullptr);
    g_string_printf(title, "Maze %ux%u", maze->width, maze->height);
    if (columns < maze->width || rows < maze->height) {
        g_string_append_printf(title, " from %d,%d", scroll->x, scroll->y);
    }
    struct window window = {area_centre(paint_frame(area, title->str), columns * tile_width, rows),
                            *scroll, tile_width};
    for (int y = scroll->y; y < scroll->y + rows; y++) {
        for (int x = scroll->x; x < scroll->x + columns; x++) {
            draw_tile(reading, for_queue, &window, (struct tile){(uint8_t)x, (uint8_t)y});
        }
    }
    if (for_queue) {
        draw_queue_legend(area,
                          reading->water.mark.count > (tile_width == NUMBER_WIDTH ? 100U : 10U));
        return;
    }
    if (reading->has_search && reading->mark.depth > 0) {
        draw_stack(reading, &window);
    }
    draw_legend(area);
}
