/* Questions for the player. The game never prompts: one is saved state until it is answered. */
#ifndef PORCHLIGHT_ACT_DILEMMA_H
#define PORCHLIGHT_ACT_DILEMMA_H

#include "world/scope.h"

/* Puts it to one of the household, unless they have one waiting. */
void dilemma_ask(struct world *world, struct person *person, struct question question);

/* False, with the reason, if there is none. */
bool dilemma_answer(struct world *world, struct person *person, bool first, struct text *why);

/* For its text and its effects. */
struct scope dilemma_scope(struct world *world, const struct person *person);

#endif
