/* Standard output: plain lines, pages and JSON, each honouring --ascii. */
#ifndef PORCHLIGHT_CLI_OUTPUT_H
#define PORCHLIGHT_CLI_OUTPUT_H

#include <jansson.h>

#include "cli/options.h"
#include "paper/page.h"

void output_line(const struct options *options, const char *format, ...) PRINTF_LIKE(2, 3);

/* Emphasis is sent only to a terminal, and not with NO_COLOR. */
void output_page(const struct options *options, const struct page *page);

/* "day 3 of 10" on standard error, if that is a terminal. A null `what` rubs it out. */
void output_progress(const char *what, int done, int total);
/* With --ascii, other characters become numeric references. */
void output_markup(const struct options *options, const char *markup);
/* Prints the value and releases it. */
void output_json(const struct options *options, json_t *value);

/* An id, or null for 0. */
json_t *output_id(int id);
json_t *output_ids(const int *ids, int count);

#endif
