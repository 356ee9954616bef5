/* What happened in a new town before the game began. */
#ifndef PORCHLIGHT_TOWN_PAST_H
#define PORCHLIGHT_TOWN_PAST_H

#include "world/world.h"

/* Records its weddings and births, and then lives its last few weeks, which leave the population
 * be. */
void past_live(struct world *world, struct pcg *dice);

#endif
