/* A Markdown table, with its columns lined up for the terminal. */
#ifndef TESTS_BENCH_TABLE_H
#define TESTS_BENCH_TABLE_H

#include <glib.h>
#include <stdint.h>

/* `headings`, like the text of table_add, has a bar between cells. */
void table_begin(const char *title, const char *headings);

/* Cells fill the rows from left to right. */
[[gnu::format(printf, 1, 2)]]
void table_add(const char *format, ...);

/* One cell, such as 12,345. */
void table_count(uint64_t count);

/* Adds to the last cell. */
[[gnu::format(printf, 1, 2)]]
void table_extend(const char *format, ...);

void table_print(void);

#endif
