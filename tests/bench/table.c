#include "tests/bench/table.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static GPtrArray *cells;
static guint columns;

void table_begin(const char *title, const char *headings)
{
    printf("### %s\n\n", title);
    cells = g_ptr_array_new_with_free_func(g_free);
    table_add("%s", headings);
    columns = cells->len;
}

void table_add(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char **parts = g_strsplit(text, "|", 0);
    for (char **part = parts; *part != nullptr; part++) {
        g_ptr_array_add(cells, *part);
    }
}

void table_count(uint64_t count)
{
    GString *text = g_string_new(nullptr);
    g_string_printf(text, "%" PRIu64, count);
    for (gssize at = (gssize)text->len - 3; at > 0; at -= 3) {
        g_string_insert_c(text, at, ',');
    }
    g_ptr_array_add(cells, g_string_free(text, FALSE));
}

void table_extend(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *more = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *last = g_ptr_array_steal_index(cells, cells->len - 1);
    g_ptr_array_add(cells, g_strconcat(last, more, nullptr));
}

static int width_of(guint column)
{
    size_t width = strlen("---");
    for (guint index = column; index < cells->len; index += columns) {
        width = MAX(width, strlen(cells->pdata[index]));
    }
    return (int)width;
}

/* The first column is on the left, and the figures are on the right. */
static void print_rule(void)
{
    for (guint column = 0; column < columns; column++) {
        g_autofree char *dashes = g_strnfill((gsize)width_of(column) + 1, '-');
        printf("|%s%c", dashes, column == 0 ? '-' : ':');
    }
    puts("|");
}

void table_print(void)
{
    for (guint row = 0; row < cells->len; row += columns) {
        for (guint column = 0; column < columns; column++) {
            printf("| %*s ", column == 0 ? -width_of(column) : width_of(column),
                   (const char *)cells->pdata[row + column]);
        }
        puts("|");
        if (row == 0) {
            print_rule();
        }
    }
    puts("");
    fflush(stdout);
    g_clear_pointer(&cells, g_ptr_array_unref);
}
