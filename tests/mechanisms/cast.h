/* What the tests of motives, moves and secrets share. */
#ifndef PORCHLIGHT_TESTS_MECHANISMS_CAST_H
#define PORCHLIGHT_TESTS_MECHANISMS_CAST_H

#include "support.h"

/* For a mod under which nothing happens, or gets about, unless a test makes it. */
#define QUIET NO_LOSSES NO_PLOTS "witnessed = 0\ntells = 0\n"

/* Grown townspeople of different households, with no couple among them and in no story, who are
 * all on good terms, and with Ann (#1). */
void gather(struct world *world, person_id *ids, int count);
struct intent intent_of(const struct world *world, const char *move, person_id actor,
                        person_id other, person_id third, event_id topic);
bool allows(struct world *world, struct intent intent);
/* One that must be allowed. */
event_id make(struct world *world, struct intent intent);
/* The strength of a motive, or 0. */
int bears(const struct world *world, person_id id, const char *kind, person_id about);

#endif
