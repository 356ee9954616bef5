/* A new town, grown from the world's seed. */
#ifndef PORCHLIGHT_TOWN_FOUND_H
#define PORCHLIGHT_TOWN_FOUND_H

#include "world/world.h"

enum { POPULATION_MIN = 20, POPULATION_MAX = 100000 };

/* Makes exactly this many residents, with homes and jobs. The player's household comes first. */
void found_town(struct world *world, int population);

#endif
