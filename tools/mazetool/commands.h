/* The commands of mazetool. Each returns the exit status, with `error` set if it has more to say.
 */
#ifndef TOOLS_MAZETOOL_COMMANDS_H
#define TOOLS_MAZETOOL_COMMANDS_H

#include "tools/boards.h"
#include "tools/reader.h"

enum status {
    STATUS_OK,
    STATUS_NO_ROUTE,
    STATUS_BAD_INPUT
};

struct request {
    char **paths; /* at least one, then nullptr */
    const char *output;
    const char *image; /* nullptr for the board's own */
    bool force;
    bool replace; /* the image's levels */
    const struct board *board;
    struct reader_options options;
};

enum status command_check(const struct request *request, GError **error);
enum status command_convert(const struct request *request, GError **error);
enum status command_image(const struct request *request, GError **error);
enum status command_pack(const struct request *request, GError **error);

/* Writes "mazetool: " and the message to standard error. */
void report_error(const GError *error);

#endif
