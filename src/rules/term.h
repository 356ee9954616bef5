/* One use of a vocabulary word in a rule: `funds`, `other.need.energy`, or `buff rested`. */
#ifndef PORCHLIGHT_RULES_TERM_H
#define PORCHLIGHT_RULES_TERM_H

#include "rules/parser.h"

struct term {
    subject_finder *find;
    const struct word *word;
    const void *def;
    int role; /* -1 if none was written */
};

/* Reads a word and the id that it takes, as an effect or as a value. False after an error. */
bool term_parse(struct parser *parser, bool effect, struct term *term);

/* Prepares the handler's call. False if the word's subject is absent from this scope. */
bool term_bind(const struct term *term, const struct scope *scope, struct call *call);

#endif
