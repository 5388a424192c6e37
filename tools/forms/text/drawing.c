/* Drawings of cells with walls between them, such as +--+ and o---o. Each post, each stretch of
 * wall and each cell becomes one tile, so n cells are 2n + 1 tiles. */
#include "tools/forms/text/text.h"

struct drawing {
    const struct grid *text;
    gunichar post;
    int pitch_x, pitch_y; /* characters from post to post */
};

/* The character at a place, with every post as '+', and box-drawing lines as '-' and '|'. */
static gunichar stroke_at(const struct drawing *drawing, int x, int y)
{
    gunichar symbol = *grid_at(drawing->text, x, y);
    if (symbol_is_box_line(symbol)) {
        return symbol_in(symbol, "─━═") ? '-' : symbol_in(symbol, "│┃║") ? '|' : '+';
    }
    return symbol == drawing->post && symbol_in(symbol, "oO.") ? '+' : symbol;
}

bool drawing_matches(const struct grid *grid)
{
    struct drawing drawing = {.text = grid, .post = *grid_at(grid, 0, 0)};
    bool across = false;
    bool down = false;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            across = across || stroke_at(&drawing, x, y) == '-';
            down = down || stroke_at(&drawing, x, y) == '|';
        }
    }
    return across && down;
}

static void find_pitch(struct drawing *drawing)
{
    const struct grid *text = drawing->text;
    drawing->pitch_x = text->width - 1;
    drawing->pitch_y = text->height - 1;
    for (int y = 0; y < text->height; y++) {
        for (int x = 0; x < text->width; x++) {
            gunichar stroke = stroke_at(drawing, x, y);
            if (stroke == '|' || (stroke == '+' && (y == 0 || drawing->post != '.'))) {
                drawing->pitch_x = common_pitch(drawing->pitch_x, x);
            }
            if (stroke == '-' || (stroke == '+' && (x == 0 || drawing->post != '.'))) {
                drawing->pitch_y = common_pitch(drawing->pitch_y, y);
            }
        }
    }
}

/* The tile that the characters of a post, a wall or a cell stand for; 0 if they disagree. */
static gunichar read_tile(const struct drawing *drawing, int tile_x, int tile_y)
{
    int left = tile_x / 2 * drawing->pitch_x + tile_x % 2;
    int top = tile_y / 2 * drawing->pitch_y + tile_y % 2;
    int width = tile_x % 2 == 1 ? drawing->pitch_x - 1 : 1;
    int height = tile_y % 2 == 1 ? drawing->pitch_y - 1 : 1;
    bool is_post = tile_x % 2 == 0 && tile_y % 2 == 0;
    int strokes = 0;
    gunichar mark = GRID_FLOOR;
    for (int i = 0; i < width * height; i++) {
        gunichar stroke = stroke_at(drawing, left + i % width, top + i / width);
        if (symbol_in(stroke, is_post ? "+-|" : "-|") || (stroke == '+' && drawing->post != '.')) {
            strokes++;
        } else if (!symbol_in(stroke, " .*+")) {
            if (stroke == GRID_WALL || (mark != GRID_FLOOR && mark != stroke)) {
                return 0;
            }
            mark = stroke;
        }
    }
    return strokes == 0 ? mark : strokes == width * height ? GRID_WALL : 0;
}

/* Fills `tiles`, or returns the line at which the drawing leaves its lattice. */
static unsigned read_tiles(const struct drawing *drawing, struct grid *tiles)
{
    const struct grid *text = drawing->text;
    if (drawing->pitch_x < 2 || drawing->pitch_y < 2) {
        return text->lines[0];
    }
    grid_allocate(tiles, 2 * (text->width - 1) / drawing->pitch_x + 1,
                  2 * (text->height - 1) / drawing->pitch_y + 1);
    for (int y = 0; y < tiles->height; y++) {
        tiles->lines[y] = text->lines[y / 2 * drawing->pitch_y + y % 2];
        for (int x = 0; x < tiles->width; x++) {
            *grid_at(tiles, x, y) = read_tile(drawing, x, y);
            if (*grid_at(tiles, x, y) == 0) {
                return tiles->lines[y];
            }
        }
    }
    return 0;
}

/* Where the pitch came to nothing: the first line with a stroke off the top line's lattice. */
static unsigned first_stray_line(const struct drawing *drawing)
{
    const struct grid *text = drawing->text;
    int pitch = 1;
    while (pitch < text->width - 1 && stroke_at(drawing, pitch, 0) != '+') {
        pitch++;
    }
    for (int y = 0; y < text->height; y++) {
        for (int x = 0; x < text->width; x++) {
            gunichar stroke = stroke_at(drawing, x, y);
            if ((symbol_in(stroke, "+|") && x % pitch != 0) || (stroke == '-' && y % 2 != 0)) {
                return text->lines[y];
            }
        }
    }
    return text->lines[text->height - 1];
}

/* Fails for a mark beside the outer wall, which shifts the whole drawing off its lattice. */
static bool check_no_label(const struct drawing *drawing)
{
    const struct grid *text = drawing->text;
    bool has_corners = stroke_at(drawing, 0, 0) == '+' &&
                       stroke_at(drawing, text->width - 1, text->height - 1) == '+';
    for (int y = 0; y < text->height && !has_corners; y++) {
        for (int x = 0; x < text->width; x++) {
            gunichar symbol = *grid_at(text, x, y);
            if (grid_on_border(text, x, y) && symbol_in(g_unichar_toupper(symbol), "SEGFAB")) {
                return grid_fail(text, text->lines[y],
                                 "'%s' stands outside the drawing; move it into its gap or a cell",
                                 symbol_text(text, symbol).text);
            }
        }
    }
    return true;
}

bool drawing_read(struct grid *grid)
{
    struct drawing drawing = {.text = grid, .post = *grid_at(grid, 0, 0)};
    find_pitch(&drawing);
    struct grid tiles = *grid;
    tiles.symbols = nullptr;
    tiles.lines = nullptr;
    unsigned bad_line = read_tiles(&drawing, &tiles);
    if (bad_line != 0) {
        bad_line = tiles.symbols == nullptr ? first_stray_line(&drawing) : bad_line;
        grid_clear(&tiles);
        if (grid->options->wall[0] != '\0' || !check_no_label(&drawing)) {
            return grid->options->wall[0] != '\0';
        }
        grid_offer_wall(grid, "+-|");
        return grid_fail(
            grid, bad_line,
            "the walls are not drawn on a regular grid of cells: mend this line, unless "
            "each character is meant as a tile");
    }
    grid_clear(grid);
    *grid = tiles;
    grid->walls_known = true;
    grid->micromouse = symbol_in(drawing.post, "oO");
    grid_note(grid, "a drawing of %dx%d cells with walls between them", grid->width / 2,
              grid->height / 2);
    return true;
}
