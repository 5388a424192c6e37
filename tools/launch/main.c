/* usage: [ARGS=] [MAZES=] launch COMMAND...
 * Runs the command with the words of make's ARGS and MAZES added. No shell sees them, so a file's
 * name stays text; quotes, patterns and a leading ~/ work as they would in one. */
#include <errno.h>
#include <glib.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define BLANKS " \t\r\n"

constexpr int CANNOT_RUN_STATUS = 127;

static char *expand_home(const char *word)
{
    return g_str_has_prefix(word, "~/") ? g_strconcat(g_get_home_dir(), word + 1, nullptr)
                                        : g_strdup(word);
}

static bool ends_word(char character)
{
    return strchr(BLANKS, character) != nullptr;
}

/* The length of the longest run of words that names a file just as it stands, or 0. */
static size_t file_name_length(const char *text)
{
    for (size_t length = MIN(strlen(text), PATH_MAX); length > 0; length--) {
        if (ends_word(text[length])) {
            g_autofree char *words = g_strndup(text, length);
            g_autofree char *path = expand_home(words);
            if (g_file_test(path, G_FILE_TEST_EXISTS)) {
                return length;
            }
        }
    }
    return 0;
}

/* The length of the first word, to the first blank outside quotes, or 0 if a quote stays open. */
static size_t quoted_length(const char *text)
{
    size_t length = 0;
    do {
        length++;
        if (ends_word(text[length]) && text[length - 1] != '\\') {
            g_autofree char *word = g_strndup(text, length);
            g_autofree char *bare = g_shell_unquote(word, nullptr);
            if (bare != nullptr) {
                return length;
            }
        }
    } while (text[length] != '\0');
    return 0;
}

/* A pattern that matches nothing is passed on, for the command to report. */
static void add_matches(GPtrArray *words, const char *pattern)
{
    glob_t found = {};
    glob(pattern, GLOB_NOCHECK | GLOB_NOESCAPE, nullptr, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        g_ptr_array_add(words, g_strdup(found.gl_pathv[i]));
    }
    globfree(&found);
}

/* Returns how much of the text that took. */
static size_t add_first_word(GPtrArray *words, const char *text)
{
    size_t length = file_name_length(text);
    if (length > 0) {
        g_autofree char *name = g_strndup(text, length);
        g_ptr_array_add(words, expand_home(name));
        return length;
    }
    size_t quoted = quoted_length(text);
    length = quoted > 0 ? quoted : strcspn(text, BLANKS);
    g_autofree char *word = g_strndup(text, length);
    g_autofree char *bare = quoted > 0 ? g_shell_unquote(word, nullptr) : g_strdup(word);
    g_autofree char *path = expand_home(bare);
    if (g_str_equal(word, bare)) {
        add_matches(words, path);
    } else {
        g_ptr_array_add(words, g_steal_pointer(&path));
    }
    return length;
}

static void add_words_of(GPtrArray *words, const char *variable)
{
    const char *text = g_getenv(variable);
    while (text != nullptr && *(text += strspn(text, BLANKS)) != '\0') {
        text += add_first_word(words, text);
    }
}

int main(int argc, char **argv)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    for (int i = 1; i < argc; i++) {
        g_ptr_array_add(words, g_strdup(argv[i]));
    }
    add_words_of(words, "ARGS");
    guint first_maze = words->len;
    add_words_of(words, "MAZES");
    for (guint i = first_maze; i < words->len; i++) {
        g_autofree char *name = words->pdata[i];
        bool looks_like_option = name[0] == '-' && name[1] != '\0';
        words->pdata[i] = g_strconcat(looks_like_option ? "./" : "", name, nullptr);
    }
    g_ptr_array_add(words, nullptr);
    execv(argv[1], (char **)words->pdata);
    fprintf(stderr, "launch: %s: %s\n", argv[1], g_strerror(errno));
    return CANNOT_RUN_STATUS;
}
