#include "sim/session/recording.h"

#include "tools/error.h"
#include "tools/files.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool may_replace(const char *path, const char *signature, long offset)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return true;
    }
    FILE *file = S_ISREG(status.st_mode) ? fopen(path, "rb") : nullptr;
    if (file == nullptr) {
        return false;
    }
    char found[64] = "";
    bool was_read =
        fseek(file, offset, SEEK_SET) == 0 && fgets(found, sizeof found, file) != nullptr;
    fclose(file);
    return status.st_size == 0 || (was_read && g_str_has_prefix(found, signature));
}

bool recording_open(struct recording *recording, const char *path, const char *signature,
                    long offset, GError **error)
{
    if (!may_replace(path, signature, offset)) {
        return fail(error, "%s exists and is not such a recording by mazesim; choose another name",
                    path);
    }
    g_autofree char *target = files_resolve(path);
    g_autofree char *temporary = g_strconcat(target, ".XXXXXX", nullptr);
    int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return fail(error, "%s: %s", path, g_strerror(errno));
    }
    *recording = (struct recording){.file = fdopen(descriptor, "wb"),
                                    .path = g_steal_pointer(&target),
                                    .temporary_path = g_steal_pointer(&temporary)};
    return true;
}

uint64_t recording_now(struct recording *recording, const struct toy *toy)
{
    if (toy_now(toy) > recording->toy_cycle) {
        recording->cycle += toy_now(toy) - recording->toy_cycle;
    }
    recording->toy_cycle = toy_now(toy);
    return recording->cycle;
}

bool recording_close(struct recording *recording, bool keep, GError **error)
{
    g_autofree char *path = recording->path;
    g_autofree char *temporary = recording->temporary_path;
    bool written = ferror(recording->file) == 0;
    if (fclose(recording->file) == 0 && written && keep && rename(temporary, path) == 0) {
        return true;
    }
    int cause = errno;
    unlink(temporary);
    return !keep || fail(error, "%s: %s", path, g_strerror(cause));
}
