#include "sim/symbols.h"

#include "tools/error.h"
#include "tools/files.h"

#include <gelf.h>
#include <string.h>

constexpr int MAX_FILE_MIB = 32;

char *symbols_beside(const char *image)
{
    const char *extension = strrchr(image, '.');
    size_t stem = extension != nullptr ? (size_t)(extension - image) : strlen(image);
    g_autofree char *path = g_strdup_printf("%.*s.elf", (int)stem, image);
    return g_file_test(path, G_FILE_TEST_EXISTS) ? g_steal_pointer(&path) : nullptr;
}

static void add_table(GPtrArray *symbols, Elf *elf, Elf_Scn *section, size_t names)
{
    Elf_Data *table = elf_getdata(section, nullptr);
    GElf_Sym entry;
    for (int i = 0; gelf_getsym(table, i, &entry) != nullptr; i++) {
        const char *name = elf_strptr(elf, names, entry.st_name);
        int type = GELF_ST_TYPE(entry.st_info);
        /* Other dotted names are no variants: the marker `game.c.6583baf1` is not `game`. */
        const char *suffix_marks = type == STT_FUNC || type == STT_OBJECT ? "." : "";
        size_t length = name == nullptr ? 0 : strcspn(name, suffix_marks);
        if (length > 0 && type != STT_FILE) {
            struct symbol *symbol = g_malloc0(sizeof *symbol + length + 1);
            symbol->address = (uint32_t)entry.st_value;
            symbol->size = (uint32_t)entry.st_size;
            memcpy(symbol->name, name, length);
            g_ptr_array_insert(symbols, name[length] == '\0' ? -1 : 0, symbol);
        }
    }
}

GPtrArray *symbols_read(const char *path, GError **error)
{
    g_autoptr(GString) bytes = files_read(path, MAX_FILE_MIB, error);
    if (bytes == nullptr) {
        return nullptr;
    }
    elf_version(EV_CURRENT);
    Elf *elf = elf_memory(bytes->str, bytes->len);
    g_autoptr(GPtrArray) symbols = g_ptr_array_new_with_free_func(g_free);
    for (Elf_Scn *section = elf_nextscn(elf, nullptr); section != nullptr;
         section = elf_nextscn(elf, section)) {
        GElf_Shdr header;
        if (gelf_getshdr(section, &header) != nullptr && header.sh_type == SHT_SYMTAB) {
            add_table(symbols, elf, section, header.sh_link);
        }
    }
    elf_end(elf);
    if (symbols->len == 0) {
        set_error(error, "%s: this is not an ELF file with symbols", path);
        return nullptr;
    }
    return g_steal_pointer(&symbols);
}

const struct symbol *symbols_find(const GPtrArray *symbols, const char *name)
{
    /* From the end, where the names without a suffix are: `game` wins over `game.lto_priv.3`. */
    for (guint i = symbols->len; i-- > 0;) {
        const struct symbol *symbol = symbols->pdata[i];
        if (strcmp(symbol->name, name) == 0) {
            return symbol;
        }
    }
    return nullptr;
}

const struct symbol *symbols_around(const GPtrArray *symbols, uint32_t address)
{
    for (guint i = 0; i < symbols->len; i++) {
        const struct symbol *symbol = symbols->pdata[i];
        if (address - symbol->address < symbol->size) {
            return symbol;
        }
    }
    return nullptr;
}
