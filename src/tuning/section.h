/* Reading one section's keys into a struct, by its rows of the schema. */
#ifndef PORCHLIGHT_TUNING_SECTION_H
#define PORCHLIGHT_TUNING_SECTION_H

#include "tuning/schema.h"
#include "tuning/source.h"

/* What is read goes in the parser's arena, and every fault in `diag`. */
void section_load(struct parser *parser, struct diag *diag, const struct section *section,
                  const struct field *fields, void *out);

#endif
