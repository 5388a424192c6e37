#include "tools/forms/grid.h"

#include "tools/files.h"

constexpr int IDEOGRAPHIC_SPACE = 0x3000;
constexpr int FULL_WIDTH_OFFSET = 0xFEE0;
constexpr int MAX_MAZE_ANSWERS = 2;

void grid_allocate(struct grid *grid, int width, int height)
{
    grid->width = width;
    grid->height = height;
    grid->symbols = g_new0(gunichar, (size_t)width * (size_t)height);
    grid->lines = g_new0(unsigned, (size_t)height);
}

void grid_clear(struct grid *grid)
{
    g_clear_pointer(&grid->symbols, g_free);
    g_clear_pointer(&grid->lines, g_free);
}

int grid_count(const struct grid *grid, gunichar symbol)
{
    int count = 0;
    for (int i = 0; i < grid->width * grid->height; i++) {
        count += grid->symbols[i] == symbol;
    }
    return count;
}

int grid_find(const struct grid *grid, gunichar symbol)
{
    for (int i = 0; i < grid->width * grid->height; i++) {
        if (grid->symbols[i] == symbol) {
            return i;
        }
    }
    return -1;
}

bool symbol_in(gunichar symbol, const char *characters)
{
    return symbol != 0 && g_utf8_strchr(characters, -1, symbol) != nullptr;
}

gunichar symbol_narrow(gunichar symbol)
{
    if (symbol == IDEOGRAPHIC_SPACE) {
        return ' ';
    }
    return symbol >= '!' + FULL_WIDTH_OFFSET && symbol <= '~' + FULL_WIDTH_OFFSET
               ? symbol - FULL_WIDTH_OFFSET
               : symbol;
}

struct symbol_text symbol_text(const struct grid *grid, gunichar symbol)
{
    struct symbol_text result = {{0}};
    if (symbol - GRID_FIRST_WORD < grid->words->len) {
        g_strlcpy(result.text, grid->words->pdata[symbol - GRID_FIRST_WORD], sizeof result.text);
    } else {
        g_unichar_to_utf8(symbol, result.text);
    }
    return result;
}

int common_pitch(int a, int b)
{
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

bool grid_check_size(const struct grid *grid, int width, int height)
{
    if (width > READER_MAX_SIDE || height > READER_MAX_SIDE) {
        return grid_fail(grid, 0, "%dx%d tiles is too large: no board takes more than %dx%d", width,
                         height, READER_MAX_SIDE, READER_MAX_SIDE);
    }
    return true;
}

int grid_pick_maze(struct grid *grid, int count, unsigned second_line)
{
    int wanted = grid->options->maze;
    grid->maze_count = count;
    if (wanted > count) {
        grid_error(grid, 0, "there is no maze %d: the file holds %d", wanted, count);
        return -1;
    }
    if (wanted == 0 && count > 1) {
        for (int number = 1; number <= MAX_MAZE_ANSWERS; number++) {
            grid_add_answer(grid)->maze = number;
        }
        grid->problem->answers_are_open = count > MAX_MAZE_ANSWERS;
        grid_error(grid, second_line, "the file holds several mazes, %d in all", count);
        return -1;
    }
    if (count > 1) {
        grid_note(grid, "maze %d of %d", wanted, count);
    }
    return MAX(wanted, 1) - 1;
}

/* Notes quote the file, which must not reach the terminal as control codes. */
void grid_note(const struct grid *grid, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(grid->file->notes, files_printable(text));
}

void grid_error(const struct grid *grid, unsigned line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    grid->problem->cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    grid->problem->line = line;
}

struct reader_options *grid_add_answer(const struct grid *grid)
{
    GArray *answers = g_array_append_vals(grid->problem->answers, grid->options, 1);
    return &g_array_index(answers, struct reader_options, answers->len - 1);
}

void grid_offer_wall(const struct grid *grid, const char *wall)
{
    if (strlen(wall) < sizeof grid->options->wall) {
        g_strlcpy(grid_add_answer(grid)->wall, wall, sizeof grid->options->wall);
    }
}

void grid_offer_ends(const struct grid *grid, struct tile start, struct tile exit)
{
    const struct reader_options *given = grid->options;
    if (tile_equal(given->has_start ? given->start : start,
                   given->exit_count > 0 ? given->exits[0] : exit)) {
        return; /* that would be no maze */
    }
    struct reader_options *answer = grid_add_answer(grid);
    grid->problem->answers_are_open = true;
    if (!answer->has_start) {
        answer->has_start = true;
        answer->start = start;
    }
    if (answer->exit_count == 0 && !answer->exit_bottom) {
        answer->exits[answer->exit_count++] = exit;
    }
}
