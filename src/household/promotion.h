/* Promotion, demotion and dismissal, after each shift. */
#ifndef PORCHLIGHT_HOUSEHOLD_PROMOTION_H
#define PORCHLIGHT_HOUSEHOLD_PROMOTION_H

#include "world/world.h"

/* Moves them up or down if their performance calls for it. False if they are to be dismissed. */
bool promotion_review(struct world *world, struct person *person);
/* Puts them on a rung, with a clean slate, and runs the effects for them. */
void promotion_move(struct world *world, struct person *person, const struct career_def *career,
                    int rung, const effect_list *effects);

/* They have the performance and the skill for the next rung. */
bool promotion_is_earned(const struct world *world, const struct person *person);
/* The resident who wants it too, or 0; and the chance of beating them. */
person_id promotion_rival(struct world *world, const struct person *person);
fixed promotion_odds(struct world *world, const struct person *person);
/* False, with the reason, if they may not. */
bool promotion_apply(struct world *world, struct person *person, struct text *why);
/* The rung above, or null. At another player's business there is none: the terms are those agreed.
 */
const struct rung *promotion_next(const struct world *world, const struct person *person);

#endif
