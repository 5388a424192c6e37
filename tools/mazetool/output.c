#include "tools/mazetool/output.h"

#include "tools/error.h"
#include "tools/files.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

static bool is_same_file(const char *path, const struct stat *other)
{
    struct stat status;
    return path != nullptr && stat(path, &status) == 0 && status.st_dev == other->st_dev &&
           status.st_ino == other->st_ino;
}

static bool is_input(const struct request *request, const struct stat *output)
{
    for (char **path = request->paths; *path != nullptr; path++) {
        if (is_same_file(*path, output)) {
            return true;
        }
    }
    return is_same_file(request->image, output);
}

/* A pipe or a device is written to; renaming a new file over it would destroy it. */
static bool write_stream(const char *path, const GString *bytes, GError **error)
{
    FILE *stream = fopen(path, "wb");
    bool written = stream != nullptr && fwrite(bytes->str, 1, bytes->len, stream) == bytes->len;
    if (stream == nullptr || fclose(stream) != 0 || !written) {
        return fail(error, "%s: %s", path, g_strerror(errno));
    }
    return true;
}

bool output_write(const struct request *request, const GString *bytes, output_is_ours *is_ours,
                  GError **error)
{
    const char *path = request->output;
    struct stat status;
    if (stat(path, &status) != 0) {
        return g_file_set_contents(path, bytes->str, (gssize)bytes->len, error);
    }
    if (is_input(request, &status)) {
        return fail(error, "%s is an input; give -o another name", path);
    }
    if (!S_ISREG(status.st_mode)) {
        return write_stream(path, bytes, error);
    }
    g_autoptr(GString) old = files_read(path, READER_MAX_MIB, nullptr);
    bool dispensable =
        old != nullptr && (old->len == 0 || g_string_equal(old, bytes) || is_ours(path, old));
    if (!dispensable && !request->force) {
        return fail(error, "%s holds something else; give -o another name, or add --force", path);
    }
    g_autofree char *target = files_resolve(path);
    return g_file_set_contents(target, bytes->str, (gssize)bytes->len, error);
}
