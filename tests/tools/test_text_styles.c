/* Random mazes, spelled in randomly combined styles, read back as themselves. */
#include "tests/tools/samples.h"

#include <string.h>

/* Wall, floor, start and exit; the last two are nullptr where the style has no marks. */
struct alphabet {
    const char *tiles[4];
};

static const struct alphabet packed[] = {
    {{"#", ".", "S", "E"}},     {{"#", " ", "S", "G"}},         {{"1", "0", "2", "3"}},
    {{"0", "1", "S", "E"}},     {{"X", " ", "A", "B"}},         {{"*", " ", "s", "e"}},
    {{"@", "-", "S", "F"}},     {{"0", " ", "S", "E"}},         {{"W", "P", "S", "E"}},
    {{"█", " ", "S", "E"}},     {{"██", "  ", "S ", "E "}},     {{"XX", "  ", "SS", "EE"}},
    {{"[]", "  ", " S", " E"}}, {{"###", "   ", " S ", " E "}}, {{"■", "  ", "S ", "E "}},
    {{"□", "■", "S", "E"}},     {{"⬛", "⬜", "🟩", "🟥"}},     {{"🧱", "  ", nullptr, nullptr}},
    {{"墙", "　", "Ｓ", "Ｅ"}}, {{"# ", ". ", "S ", "E "}},     {{"# ", "  ", "S ", "E "}},
    {{"%", " ", "S", "E"}},     {{"+", " ", "S", "E"}},
};

static const struct alphabet fields[] = {
    {{"1", "0", "2", "3"}},
    {{"0", "1", nullptr, nullptr}},
    {{"255", "0", nullptr, nullptr}},
    {{"0", "255", nullptr, nullptr}},
    {{"-1", "0", "2", "3"}},
    {{"1.0", "0.0", "2.0", "3.0"}},
    {{"True", "False", nullptr, nullptr}},
    {{"'#'", "'.'", "'S'", "'E'"}},
    {{"\"wall\"", "\"path\"", "\"start\"", "\"end\""}},
    {{"0x01", "0x00", nullptr, nullptr}},
    {{"W", "O", "S", "E"}},
    {{"9", "0", nullptr, nullptr}},
};

struct layout {
    const char *before, *row_opens, *separator, *row_closes, *after;
};

static const struct layout for_packed[] = {
    {"", "", "", "\n", ""},
    {"", "    ", "", "\n", ""},
    {"<pre>", "", "", "\n", "</pre>"},
    {"maze = \"\"\"", "", "", "\n", "\"\"\"\n"},
    {"const maze = `", "", "", "\n", "`;\n"},
    {"Maze: ", "", "", "\n", ""},
    {"```\n", "", "", "\n", "```\n"},
    {"", "12:00:01.123 -> ", "", "\n", ""},
    {"<maze>\n", "  <row>", "", "</row>\n", "</maze>\n"},
    {"", "% ", "", "\n", ""},
    {"", "|", "", "|\n", ""},
    {"", "map[0] = \"", "", "\";\n", ""},
    {"maze = [\n", "  \"", "", "\",\n", "]\n"},
    {"char[][] m = {\n", "\"", "", "\".toCharArray(),\n", "};\n"},
};

static const struct layout for_fields[] = {
    {"", "", ",", "\n", ""},
    {"", "", ", ", ",\n", ""},
    {"", "", "，", "\n", ""},
    {"", "", ";", "\n", ""},
    {"", "", "\t", "\n", ""},
    {"", "", " ", "\n", ""},
    {"'(", "(", " ", ")\n", ")"},
    {"[", "[", ", ", "],\n", "]"},
    {"[", "[", ",", "],", "]"},
    {"maze = []\n", "maze.append([", ", ", "])\n", ""},
    {"maze:\n", "    .byte ", ",", "\n", ""},
    {"int[][] m = new int[][]{\n", "new int[]{", ", ", "},\n", "};\n"},
    {"var m = new int[,] {\n", "    { ", ", ", " },\n", "};\n"},
    {"val m = arrayOf(\n", "intArrayOf(", ", ", "),\n", ")\n"},
    {"const uint8_t m[] PROGMEM = {\n", "  ", ",", ",\n", "};\n"},
    {"{\"tiles\": [", "", ",", ",", "]}"},
};

static GString *spell_tiles(const struct sample_maze *maze, GRand *dice,
                            const struct alphabet *alphabet, const struct layout *layout)
{
    bool has_marks = alphabet->tiles[2] != nullptr && (maze->needs_marks || one_in(dice, 2));
    GString *text = g_string_new(layout->before);
    for (int y = 0; y < maze->height; y++) {
        g_string_append(text, layout->row_opens);
        for (int x = 0; x < maze->width; x++) {
            size_t kind = strcspn("#.SE", (char[]){maze->tiles[y][x], '\0'});
            g_string_append_printf(text, "%s%s", x > 0 ? layout->separator : "",
                                   alphabet->tiles[has_marks ? kind : MIN(kind, 1)]);
        }
        g_string_append(text, layout->row_closes);
    }
    return g_string_append(text, layout->after);
}

static GString *spell_bitmap(const struct sample_maze *maze, GRand *dice)
{
    bool in_hex = one_in(dice, 2);
    int padding = one_in(dice, 2) ? -maze->width & 7 : 0;
    const char *row_end = one_in(dice, 3) ? "" : "\n";
    GString *text = g_string_new("const byte maze[] = {\n");
    for (int y = 0; y < maze->height; y++) {
        for (int left = -padding; left < maze->width; left += 8) {
            unsigned byte = 0;
            char bits[9] = {};
            for (int x = left; x < left + 8; x++) {
                byte = byte << 1 | (x >= 0 && x < maze->width && maze->tiles[y][x] == '#');
                bits[x - left] = (char)('0' + byte % 2);
            }
            g_autofree char *value =
                in_hex ? g_strdup_printf("0x%02X, ", byte) : g_strdup_printf("B%s, ", bits);
            g_string_append(text, value);
        }
        g_string_append(text, row_end);
    }
    return g_string_append(text, "};\n");
}

static GString *spell_drawing(const struct sample_maze *maze, GRand *dice)
{
    int cell_width = roll(dice, 1, 4);
    GString *text = g_string_new(nullptr);
    for (int y = 0; y < maze->height; y++) {
        for (int x = 0; x < maze->width; x++) {
            char tile = maze->tiles[y][x];
            for (int i = 0; i < (x % 2 == 1 ? cell_width : 1); i++) {
                bool is_mark = tile != '.' && i == 0 && maze->needs_marks;
                g_string_append_c(text, tile == '#' ? "+-|"[y % 2 == 1 ? 2 : x % 2]
                                        : is_mark   ? tile
                                                    : ' ');
            }
        }
        g_string_append_c(text, '\n');
    }
    return text;
}

static GString *spell_maze(const struct sample_maze *maze, GRand *dice)
{
    int form = roll(dice, 0, 9);
    if (form < 2) {
        return form == 0 && !maze->needs_marks ? spell_bitmap(maze, dice)
                                               : spell_drawing(maze, dice);
    }
    const struct alphabet *alphabet = nullptr;
    do {
        alphabet = form < 6 ? &PICK(dice, packed) : &PICK(dice, fields);
    } while (maze->needs_marks && alphabet->tiles[2] == nullptr);
    return spell_tiles(maze, dice, alphabet,
                       form < 6 ? &PICK(dice, for_packed) : &PICK(dice, for_fields));
}

static GString *spell(const struct sample_maze *maze, GRand *dice)
{
    static const char *const titles[] = {
        "", "", "My maze\n", "// Level two\n\n", "\xEF\xBB\xBF", "Garden\n======\n"};
    static const char *const line_ends[] = {"\n", "\n", "\r\n", "  \n"};
    GString *text = spell_maze(maze, dice);
    g_string_prepend(text, PICK(dice, titles));
    g_string_append(text, one_in(dice, 5) ? "\nHave fun!\n" : "");
    if (one_in(dice, 3)) {
        while (g_string_replace(text, " \n", "\n", 0) > 0) {
        }
    }
    g_string_replace(text, "\n", PICK(dice, line_ends), 0);
    return text;
}

static void no_spelling_is_misread(void **)
{
    check_samples(spell, 600, 90);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_spelling_is_misread)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
