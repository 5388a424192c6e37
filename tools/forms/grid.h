/* A file on its way to being a maze. Each form fills the grid with one symbol per tile; what the
 * symbols mean is settled afterwards, in the same way for all forms. */
#ifndef TOOLS_FORMS_GRID_H
#define TOOLS_FORMS_GRID_H

#include "tools/reader.h"

/* The symbols of the forms that say for themselves what is wall. */
constexpr char GRID_WALL = '#';
constexpr char GRID_FLOOR = '.';
constexpr char GRID_SPOT = '?'; /* floor that a picture marks in an unknown way */

constexpr int GRID_MAX_GAPS = 2; /* in an outer wall: a way in and a way out */

/* A tile of several characters, such as 255, is this plus its index in `words`. */
constexpr unsigned GRID_FIRST_WORD = 0xF0000;

/* Why a file was not read. With answers, it is a question. */
struct problem {
    char *cause;
    unsigned line;
    GArray *answers;       /* of struct reader_options */
    bool answers_are_open; /* they are examples, and others may be right */
};

struct grid {
    struct maze_file *file; /* takes the notes and, in the end, the maze */
    const struct reader_options *options;
    struct problem *problem;

    int width, height;
    gunichar *symbols;
    unsigned *lines; /* of each row in the file; 0 in a binary file */
    GPtrArray *words;
    GString *surroundings; /* titles, headers and declarations */
    bool walls_known;      /* GRID_WALL is wall, and nothing else is */
    bool micromouse;       /* unmarked ends are the bottom left cell and the centre */
    bool has_fields;       /* separators part the tiles, so none is several characters wide */
    unsigned margin_line;  /* of a blank margin or row that was left out of the text; 0 if none */
    int maze_count;        /* in the file, if the form can hold several */
    unsigned line_above;   /* the last of the maze before this one; 0 if none */
};

/* Gives the grid a new size and new, empty arrays. The old ones become the caller's to free. */
void grid_allocate(struct grid *grid, int width, int height);
void grid_clear(struct grid *grid);

static inline gunichar *grid_at(const struct grid *grid, int x, int y)
{
    return &grid->symbols[y * grid->width + x];
}

static inline int grid_index(const struct grid *grid, struct tile tile)
{
    return tile.y * grid->width + tile.x;
}

static inline struct tile grid_tile(const struct grid *grid, int index)
{
    return (struct tile){(uint8_t)(index % grid->width), (uint8_t)(index / grid->width)};
}

static inline bool grid_on_border(const struct grid *grid, int x, int y)
{
    return x == 0 || y == 0 || x == grid->width - 1 || y == grid->height - 1;
}

static inline int grid_border_length(const struct grid *grid)
{
    return 2 * (grid->width + grid->height - 2);
}

/* Whether so many floor tiles on the border are more than gaps in an outer wall. */
static inline bool grid_is_borderless(const struct grid *grid, int gaps)
{
    return gaps > GRID_MAX_GAPS && 5 * gaps > grid_border_length(grid);
}

int grid_count(const struct grid *grid, gunichar symbol);

/* The index of the first tile with this symbol, or -1. */
int grid_find(const struct grid *grid, gunichar symbol);

/* Whether the symbol is among the UTF-8 `characters`. */
bool symbol_in(gunichar symbol, const char *characters);

static inline bool symbol_is_box_line(gunichar symbol)
{
    return symbol >= 0x2500 && symbol <= 0x257F;
}

/* The ordinary form of a full-width letter, digit, sign or blank. */
gunichar symbol_narrow(gunichar symbol);

/* The symbol as the file spells it, for a message: symbol_text(grid, symbol).text. */
struct symbol_text {
    char text[16];
};
struct symbol_text symbol_text(const struct grid *grid, gunichar symbol);

/* The greatest common divisor, which is the pitch of a lattice through both places. */
int common_pitch(int a, int b);

/* Fails, with the limit, if no board takes a maze of this size. */
bool grid_check_size(const struct grid *grid, int width, int height);

/* Which of the file's mazes to read, from 0. Asks, and returns -1, if there are several and the
 * options do not say. */
int grid_pick_maze(struct grid *grid, int count, unsigned second_line);

[[gnu::format(printf, 2, 3)]]
void grid_note(const struct grid *grid, const char *format, ...);

/* Sets the problem's cause; line 0 is none. grid_fail is also false. */
[[gnu::format(printf, 3, 4)]]
void grid_error(const struct grid *grid, unsigned line, const char *format, ...);
#define grid_fail(...) (grid_error(__VA_ARGS__), false)

/* Adds an answer to the problem: a copy of the options, for the caller to complete at once. */
struct reader_options *grid_add_answer(const struct grid *grid);
void grid_offer_wall(const struct grid *grid, const char *wall);
void grid_offer_ends(const struct grid *grid, struct tile start, struct tile exit);

#endif
