/* Moves that one of the household makes: they take that person's time. */
#ifndef PORCHLIGHT_HOUSEHOLD_SCHEMES_H
#define PORCHLIGHT_HOUSEHOLD_SCHEMES_H

#include "world/world.h"

bool schemes_is_free(struct world *world, const struct person *person, struct text *why);
bool schemes_can_make(struct world *world, const struct intent *intent, struct text *why);
/* So much of it that it would be noticed. */
bool schemes_would_miss_work(const struct world *world, const struct intent *intent);
/* It is given its motive, if they have one, and waits until they are free, or back from a
 * shift that it would run into. */
bool schemes_make(struct world *world, struct intent intent, const char *words, struct text *why);
/* How many plans are waiting for the household's answer. */
int schemes_waiting(const struct world *world);

/* An offer to another player's people, which takes nobody's time. */
bool schemes_can_put(struct world *world, const struct intent *intent, struct text *why);
bool schemes_put(struct world *world, struct intent intent, const char *words, struct text *why);

/* The same terms, put the other way. Its move is null if there is no haggling over this one. */
struct intent schemes_turned_round(const struct intent *intent);
/* Whether the household has put it to another player, who has yet to answer. */
bool schemes_is_our_offer(const struct world *world, const struct plan *plan);

/* Which of the household has arranged this plan for later; or 0. */
person_id schemes_expected(const struct world *world, const struct plan *plan);
bool schemes_is_intended(const struct world *world, const struct plan *plan);
/* Keeps those whose hour has come and sets about those that waited, as each person is free. */
void schemes_hour(struct world *world);

#endif
