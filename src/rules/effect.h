/*
 * Effects: instant changes, perhaps behind a guard, which is the only place that dice are rolled.
 *
 *     if funds > 10, chance 25%: pay 10, buff treated
 */
#ifndef PORCHLIGHT_RULES_EFFECT_H
#define PORCHLIGHT_RULES_EFFECT_H

#include "base/pcg.h"
#include "rules/expr.h"

struct guard {
    const struct expr *condition, *chance; /* either may be null */
};

struct effect {
    struct guard guard;
    const struct deed *deeds;
    struct later_effect *later; /* if it was put off, when the others are null */
};

typedef LIST(struct effect) effect_list;

/* Reads a guard and its colon, if the line has one. */
struct guard guard_parse(struct parser *parser);
bool guard_passes(const struct guard *guard, const struct scope *scope, struct pcg *dice);

struct effect effect_parse(struct parser *parser);
/* One that is the rest of the line, and so may be put off. */
struct effect effect_parse_whole(struct parser *parser);
/* False if its guard failed. */
bool effect_run(const struct effect *effect, const struct scope *scope, struct pcg *dice);
void effects_run(const effect_list *effects, const struct scope *scope, struct pcg *dice);

/* Whether any of its parts names a definition. */
bool effect_names(const struct effect *effect, const void *def);

/* The sum of what it would give a word, such as "pay", for certain if it ran now. */
fixed effect_amount(const struct effect *effect, const struct scope *scope, const char *word);
/* The same, of only what it would do to one subject. */
fixed effect_amount_to(const struct effect *effect, const struct scope *scope, const char *word,
                       const void *subject);
/* Whether it would use a word for certain. */
bool effect_uses(const struct effect *effect, const struct scope *scope, const char *word);

#endif
