#include "tools/files.h"

#include "tools/error.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

GString *files_read(const char *path, unsigned limit_mib, GError **error)
{
    g_autofree char *name = files_printable(path);
    FILE *stream = fopen(path, "rb");
    if (stream == nullptr) {
        set_error(error, "%s: %s", name, g_strerror(errno));
        return nullptr;
    }
    size_t limit = (size_t)limit_mib << 20;
    g_autoptr(GString) buffer = g_string_sized_new(limit + 1);
    size_t size = fread(buffer->str, 1, limit + 1, stream);
    int cause = ferror(stream) ? errno : 0;
    fclose(stream);
    if (cause != 0) {
        set_error(error, "%s: %s", name, g_strerror(cause));
        return nullptr;
    }
    if (size > limit) {
        set_error(error, "%s: the file is over the limit of %u MiB", name, limit_mib);
        return nullptr;
    }
    return g_string_new_len(buffer->str, (gssize)size);
}

char *files_resolve(const char *path)
{
    char *target = realpath(path, nullptr);
    return target != nullptr ? target : g_strdup(path);
}

char *files_printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *safe = g_string_new(nullptr);
    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(safe, g_unichar_iscntrl(character) ? '?' : character);
    }
    return g_string_free(safe, FALSE);
}
