#include "tools/pack.h"

#include "board.h"
#include "tools/error.h"

#include <stddef.h>
#include <string.h>

static unsigned count_floor(const struct maze *maze)
{
    unsigned count = 0;
    for (int i = 0; i < MAZE_BYTES(maze->width, maze->height); i++) {
        count += (unsigned)__builtin_popcount(maze->floor[i]);
    }
    return count;
}

bool pack_fits(const struct maze_file *file, const struct board *board, GError **error)
{
    const struct maze *maze = &file->maze;
    uint8_t side = board->flash_maze_side;
    if (!maze_size_fits(maze->width, maze->height, side)) {
        return fail(error, "%s: %dx%d is too large for the %s, which takes up to %dx%d or %dx%d",
                    file->path, maze->width, maze->height, board->name, side, side,
                    MAZE_STRIP_WIDTH, MAZE_STRIP_HEIGHT);
    }
    unsigned floor = count_floor(maze);
    if (floor > board->max_floor_tiles) {
        return fail(error, "%s: %u floor tiles are too many for the %s, which takes up to %d",
                    file->path, floor, board->name, board->max_floor_tiles);
    }
    return true;
}

static void name_level(char name[LEVEL_NAME_BYTES], const char *path, enum level_set set)
{
    g_autofree char *base = g_filename_display_basename(path);
    g_autofree char *ascii = g_str_to_ascii(base, "C");
    char *stem = ascii;
    char *dot = strrchr(stem, '.');
    if (dot != nullptr && dot != stem) {
        *dot = '\0';
    }
    size_t digits = strspn(stem, G_CSET_DIGITS);
    if (set != LEVEL_OWN && stem[digits] == '-') {
        stem += digits + 1;
    }
    g_strlcpy(name, stem, LEVEL_NAME_BYTES);
    for (; *name != '\0'; name++) {
        *name = g_ascii_isprint(*name) ? *name : '?';
    }
}

/* Prepends the tiles that these folds store. Returns false if they do not hold for the maze. */
static bool fold(const struct maze *maze, uint8_t folds, GByteArray *bits)
{
    unsigned count = 0;
    for (struct tile tile = {0, 0}; tile.y < maze->height; tile.y++) {
        for (tile.x = 0; tile.x < maze->width; tile.x++) {
            enum fold_tile kind = fold_tile(maze, folds, tile);
            bool is_floor = maze_is_floor(maze, tile);
            if (kind != FOLD_STORED) {
                if (is_floor != (kind == FOLD_FLOOR)) {
                    return false;
                }
                continue;
            }
            if (count % 8 == 0) {
                g_byte_array_prepend(bits, &(uint8_t){}, 1);
            }
            bits->data[0] |= (uint8_t)(is_floor << count++ % 8);
        }
    }
    return true;
}

/* The best folds that hold, with their bits, or 0 if the level cannot be folded. */
static uint8_t choose_folds(const struct maze *maze, GByteArray *bits)
{
    static const uint8_t choices[] = {FOLD_BORDER | FOLD_LATTICE, FOLD_LATTICE, FOLD_BORDER, 0};
    /* What level_bytes adds up in a byte. */
    const size_t most_bytes = UINT8_MAX - sizeof(struct level) - LEVEL_NAME_BYTES -
                              (maze->exit_count + MAZE_MAX_KEYS) * sizeof(struct tile);
    bool fits_ram = maze_size_fits(maze->width, maze->height, BOARD_RAM_MAZE_SIDE);
    for (size_t i = 0; fits_ram && i < G_N_ELEMENTS(choices); i++) {
        if (fold(maze, choices[i], bits) && bits->len <= most_bytes) {
            return FOLDED | choices[i];
        }
        g_byte_array_set_size(bits, 0);
    }
    return 0;
}

void pack_level(GByteArray *table, const struct maze_file *file, enum level_set set, bool may_fold)
{
    const struct maze *maze = &file->maze;
    char name[LEVEL_NAME_BYTES];
    name_level(name, file->path, set);
    g_autoptr(GByteArray) folded = g_byte_array_new();
    uint8_t folds = may_fold ? choose_folds(maze, folded) : 0;
    struct level level = {.width = maze->width,
                          .height = maze->height,
                          .start = maze->start,
                          .exit_count = maze->exit_count,
                          .traits = (uint8_t)(set | folds | (file->dark ? LEVEL_DARK : 0) |
                                              file->key_count * LEVEL_ONE_KEY),
                          .name_bytes = (uint8_t)(strlen(name) + 1 + folded->len)};

    g_autoptr(GByteArray) body = g_byte_array_new();
    g_byte_array_append(body, (const uint8_t *)maze->exits, maze->exit_count * sizeof(struct tile));
    g_byte_array_append(body, (const uint8_t *)file->keys, file->key_count * sizeof(struct tile));
    guint end_bytes = body->len;
    g_byte_array_append(body, maze->floor, (guint)MAZE_BYTES(maze->width, maze->height));

    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const uint8_t *)&level, offsetof(struct level, traits));
    g_checksum_update(checksum, body->data, body->len);
    g_checksum_update(checksum, &(uint8_t){1}, file->dark);
    uint8_t digest[32];
    g_checksum_get_digest(checksum, digest, &(gsize){sizeof digest});
    memcpy(level.id, digest, sizeof level.id);

    g_byte_array_append(table, (const uint8_t *)&level, sizeof level);
    g_byte_array_append(table, (const uint8_t *)name, (guint)strlen(name) + 1);
    g_byte_array_append(table, folded->data, folded->len);
    g_byte_array_append(table, body->data, folds != 0 ? end_bytes : body->len);
}

struct maze pack_level_maze(const struct level *level, struct unfolded *room)
{
    struct maze maze;
    level_view(level, &maze, room->ends, room->floor);
    return maze;
}
