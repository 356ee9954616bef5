/* The town's plots as a whole: each household's circle, and who moves tonight. */
#ifndef PORCHLIGHT_MOTIVE_PLOTS_H
#define PORCHLIGHT_MOTIVE_PLOTS_H

#include "world/world.h"

/* For a new game, which starts with things afoot; and on opening any, to drop what a mod has taken.
 */
void plots_begin(struct world *world);
void plots_restore(struct world *world, bool first_time);
void plots_night(struct world *world);
/* How much of their standing, good or bad, that will take away. */
fixed plots_forgotten(const struct world *world, const struct person *person);
bool plots_in_circle(const struct world *world, person_id id);

#endif
