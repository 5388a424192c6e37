/* The functions and variables of an ELF file. */
#ifndef SIM_SYMBOLS_H
#define SIM_SYMBOLS_H

#include <glib.h>
#include <stdint.h>

struct symbol {
    uint32_t address; /* in bytes; variables in RAM are at CHIP_RAM_ORIGIN and above */
    uint32_t size;
    char name[];
};

/* The path of the .elf that has the name of a .hex file, or nullptr if there is none. */
char *symbols_beside(const char *image);

/* Every `struct symbol *`, without the suffixes that the optimiser gives to names. */
GPtrArray *symbols_read(const char *path, GError **error);

/* Both give nullptr if there is none. */
const struct symbol *symbols_find(const GPtrArray *symbols, const char *name);
const struct symbol *symbols_around(const GPtrArray *symbols, uint32_t address);

#endif
