#include "console/paste.h"

#include "console/commands.h"
#include "console/reply.h"
#include "game/game.h"
#include "game/work.h"
#include "text/text.h"

#include <string.h>

/* What stands between two tiles of a row. A paste with both has blanks for floor, or for line ends.
 */
#define NOTHING   1U
#define SEPARATOR 2U

/* The commonest come first, since a paste must be read faster than it arrives. The brackets and
 * quotes let the rows of an array in source code read as they stand. */
static const ROM char symbols[] = "#1"
                                  ".0"
                                  "psek"
                                  "/}]"
                                  " ,;{[\"'";

/* Where each kind begins among the symbols. */
enum symbol {
    SYMBOL_WALL = 0,
    SYMBOL_FLOOR = 2,
    SYMBOL_PLAYER = 4,
    SYMBOL_START,
    SYMBOL_EXIT,
    SYMBOL_KEY,
    SYMBOL_ROW_END,
    SYMBOL_SEPARATOR = SYMBOL_ROW_END + 3
};

static struct paste *const ROM pasted = &work_area.ram.lent.paste;

void paste_begin(void)
{
    memset(pasted, 0, sizeof *pasted);
    pasted->maze.floor = pasted->tiles.floor;
}

/* These return ROM_NULL, or why they refuse. */

HOT const ROM char *add_mark(struct paste *paste, uint8_t symbol)
{
    struct maze *maze = &paste->maze;
    struct tile *mark = &maze->start;
    if (symbol >= SYMBOL_EXIT) {
        /* Either goes where the exits end and the keys begin. */
        const uint8_t exits = maze->exit_count;
        const uint8_t keys = maze->key_count;
        if (symbol == SYMBOL_EXIT ? ++maze->exit_count > MAZE_MAX_EXITS
                                  : ++maze->key_count > MAZE_MAX_KEYS) {
            return ROM_TEXT(
                "over " TEXT_OF(MAZE_MAX_EXITS) " exits or over " TEXT_OF(MAZE_MAX_KEYS) " keys");
        }
        mark = &paste->tiles.ends[exits];
        mark[keys] = *mark;
    } else if (paste->state.start_symbol == SYMBOL_START) {
        return symbol == SYMBOL_START ? ROM_TEXT("a second S") : ROM_NULL;
    } else {
        paste->state.start_symbol = symbol;
    }
    *mark = paste->state.next;
    return ROM_NULL;
}

SMALLER_AS_CALL static const ROM char *add(struct paste *paste, uint8_t symbol)
{
    static const ROM char uneven[] = "not as long as row 1";
    struct paste_state *state = &paste->state;
    struct maze *maze = &paste->maze;
    if (symbol == TEXT_NO_WORD) {
        return ROM_TEXT("use # . S E K or 1 0");
    }
    if (symbol >= SYMBOL_SEPARATOR) {
        state->before_next = SEPARATOR;
        return ROM_NULL;
    }
    if (symbol >= SYMBOL_ROW_END) {
        if (state->next.x > 0) {
            if (state->next.x != maze->width) {
                return uneven;
            }
            state->next.x = 0;
            maze->height = ++state->next.y;
        }
        return ROM_NULL;
    }
    if (state->next.x > 0) {
        state->between_any |= state->before_next;
        if (state->between_any == (NOTHING | SEPARATOR)) {
            return ROM_TEXT("floor is . and rows end with /");
        }
    }
    state->before_next = NOTHING;
    if (state->next.y == 0) {
        maze->width++;
    } else if (state->next.x == maze->width) {
        return uneven;
    }
    if (!maze_size_fits(maze->width, (uint8_t)(state->next.y + 1), BOARD_RAM_MAZE_SIDE)) {
        return ROM_TEXT("the limit is " WORK_RAM_LIMIT_TEXT);
    }
    if (symbol >= SYMBOL_FLOOR) {
        /* The width still grows in the first row, where the stride makes no difference. */
        maze_set_floor(paste->tiles.floor, MAZE_STRIDE(maze->width), state->next);
    }
    const ROM char *error = symbol >= SYMBOL_PLAYER ? add_mark(paste, symbol) : ROM_NULL;
    state->next.x++;
    return error;
}

void paste_feed(char character)
{
    const ROM char *error = add(pasted, text_find_letter(symbols, character));
    if (error != ROM_NULL) {
        reply_refuse_row(error, (uint8_t)(pasted->state.next.y + 1));
    }
}

void paste_darken(void)
{
    pasted->state.is_dark = true;
}

void paste_note_gap(void)
{
    pasted->state.gaps = true;
}

bool paste_may_have_gaps(void)
{
    if (pasted->state.next.y < 2) {
        return true;
    }
    return pasted->state.gaps != 0;
}

void paste_finish(void)
{
    struct maze *maze = &pasted->maze;
    const bool has_start = pasted->state.start_symbol != 0;
    if (!has_start && maze->exit_count == 0 && maze->key_count == 0) {
        maze->exit_count = 1;
        maze_default_ends(maze, &maze->start, pasted->tiles.ends);
        if (!maze_is_floor(maze, maze->start)) {
            reply_refuse(ROM_TEXT("no floor"));
            return;
        }
    } else if (!has_start || maze->exit_count == 0) {
        reply_refuse(ROM_TEXT("mark both S and E"));
        return;
    }
    game_open_pasted();
    commands_play_maze();
}
