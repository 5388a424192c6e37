/* mazesim's command line. */
#ifndef SIM_MAZESIM_OPTIONS_H
#define SIM_MAZESIM_OPTIONS_H

#include "sim/session.h"
#include "tools/reader.h"

/* What it points to lasts as long as the program. */
struct options {
    gboolean solve, help, version;
    gboolean shortest, steps, trace, distances, row_first;
    char order[5]; /* empty unless given */
    char *script;
    char *board, *image, *eeprom, *vcd, *gif;
    gboolean pty, gdb;
    uint16_t gdb_port;
    GHashTable *display; /* the values of the display's options, by their names */
    gboolean no_setup;
    uint32_t seed;
    struct reader_options reader;
    char **files; /* ends at nullptr */
};

/* Prints the help and exits if that is asked for. */
bool options_parse(struct options *options, int argc, char **argv, GError **error);

/* The display that the options plug into this board. */
bool options_display(const struct options *options, const struct board *board,
                     struct display_layout *layout, GError **error);

#endif
