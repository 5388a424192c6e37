/* Half blocks, with which a terminal prints two tiles in one character, one above the other. */
#include "tools/forms/text/text.h"

/* Half blocks in the outer rows alone are an ornament. */
bool half_blocks_match(const struct grid *grid)
{
    bool inside = false;
    for (int i = 0; i < grid->width * grid->height; i++) {
        if (!symbol_in(grid->symbols[i], " ▀▄█")) {
            return false;
        }
        inside = inside || (symbol_in(grid->symbols[i], "▀▄") && i >= grid->width &&
                            i / grid->width < grid->height - 1);
    }
    return inside;
}

void half_blocks_read(struct grid *grid)
{
    struct grid text = *grid;
    grid_allocate(grid, text.width, 2 * text.height);
    for (int y = 0; y < grid->height; y++) {
        grid->lines[y] = text.lines[y / 2];
        for (int x = 0; x < grid->width; x++) {
            *grid_at(grid, x, y) =
                symbol_in(*grid_at(&text, x, y / 2), y % 2 == 0 ? "▀█" : "▄█") ? GRID_WALL : ' ';
        }
    }
    bool last_is_blank = true;
    for (int x = 0; x < grid->width; x++) {
        last_is_blank = last_is_blank && *grid_at(grid, x, grid->height - 1) == ' ';
    }
    grid->height -= last_is_blank;
    grid_clear(&text);
    grid_note(grid, "a character is two tiles high");
}
