/* The head of a played family: their will, and the handing over to an heir. */
#ifndef PORCHLIGHT_HOUSEHOLD_SUCCESSION_H
#define PORCHLIGHT_HOUSEHOLD_SUCCESSION_H

#include "world/world.h"

/* Family, or a good friend. False, with the reason, if not. */
bool succession_may_inherit(const struct world *world, const struct person *person,
                            const struct person *heir, struct text *why);
bool succession_name_heir(struct world *world, struct person *person, const struct person *heir,
                          struct text *why);
/* The head hands over while they live, and stays on in the house. Each is false, with the reason,
 * if not. */
bool succession_may_step_down(struct world *world, struct text *why);
bool succession_may_take_over(struct world *world, const struct person *heir, struct text *why);
bool succession_step_down(struct world *world, struct person *heir, struct text *why);
/* Finds the family in focus a new head, if the old one has gone from the household. */
void succession_review(struct world *world);

#endif
