#include "tools/forms/text/words.h"

#include <string.h>

#define WORD_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._+-"
constexpr int MAX_WORD_BYTES = 26; /* of a number as NumPy saves it */
constexpr int MAX_CANDIDATES = 512;
constexpr int MIN_COUNT = 3;
constexpr int ONE_IN = 25; /* fields, at least, is a word that is a tile */

static const struct {
    const char *name;
    gunichar symbol;
} known[] = {{"true", '1'}, {"false", '0'}, {"start", 'S'},
             {"end", 'E'},  {"exit", 'E'},  {"goal", 'E'}};

/* One spelling for each number. Digits that may be a packed row, such as 00 or 101, are none. */
static bool spell_number(const char *field, struct symbol_text *spelled)
{
    size_t length = strlen(field);
    bool is_packed = strspn(field, G_CSET_DIGITS) == length && strcmp(field, "100") != 0 &&
                     strcmp(field, "99") != 0 &&
                     (length > 3 || field[0] == '0' || strspn(field, "01") == length ||
                      strspn(field, (char[]){field[0], '\0'}) == length);
    if (is_packed || !g_ascii_isdigit(field[field[0] == '-'])) {
        return false;
    }
    char *end = nullptr;
    g_ascii_formatd(spelled->text, sizeof spelled->text, "%g", g_ascii_strtod(field, &end) + 0.0);
    return *end == '\0';
}

/* A row of letters, such as XOOX, has only two of them. */
static bool spell_name(const char *field, struct symbol_text *spelled)
{
    int letters = 0;
    for (const char *at = field; *at != '\0'; at++) {
        letters += g_ascii_isalpha(*at) && strchr(field, *at) == at;
    }
    return letters >= 3 && g_ascii_isalpha(field[0]) &&
           g_strlcpy(spelled->text, field, sizeof spelled->text) < sizeof spelled->text;
}

void words_collect(const struct grid *grid, const char *text)
{
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autoptr(GPtrArray) in_order = g_ptr_array_new();
    unsigned fields = 0;
    for (const char *at = text; *(at += strcspn(at, WORD_CHARACTERS)) != '\0'; fields++) {
        size_t length = strspn(at, WORD_CHARACTERS);
        char field[MAX_WORD_BYTES + 1] = {};
        memcpy(field, at, length <= MAX_WORD_BYTES ? length : 0);
        at += length;
        struct symbol_text word;
        if (field[1] == '\0' || !(spell_number(field, &word) || spell_name(field, &word)) ||
            word.text[1] == '\0') {
            continue;
        }
        unsigned count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, word.text));
        if (count > 0 || in_order->len < MAX_CANDIDATES) {
            char *key = g_strdup(word.text);
            if (count == 0) {
                g_ptr_array_add(in_order, key);
            }
            g_hash_table_insert(counts, key, GUINT_TO_POINTER(count + 1));
        }
    }
    for (guint i = 0; i < in_order->len; i++) {
        unsigned count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, in_order->pdata[i]));
        if (count >= MIN_COUNT && count * ONE_IN >= fields) {
            g_ptr_array_add(grid->words, g_strdup(in_order->pdata[i]));
        }
    }
}

gunichar words_symbol(const struct grid *grid, const char *field)
{
    if (*field == '\0' || *g_utf8_next_char(field) == '\0') {
        return *field == '\0' ? ' ' : g_utf8_get_char(field);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        bool is_mark = g_ascii_isalpha((char)known[i].symbol);
        const char *name =
            is_mark && strchr(field, '.') != nullptr ? strrchr(field, '.') + 1 : field;
        if (g_ascii_strcasecmp(name, known[i].name) == 0 && (!is_mark || grid->words->len > 0)) {
            return known[i].symbol;
        }
    }
    struct symbol_text word;
    guint index = 0;
    if (!spell_number(field, &word) && !spell_name(field, &word)) {
        return 0;
    }
    if (word.text[1] == '\0') {
        return (gunichar)word.text[0];
    }
    return g_ptr_array_find_with_equal_func(grid->words, word.text, g_str_equal, &index)
               ? GRID_FIRST_WORD + index
               : 0;
}
