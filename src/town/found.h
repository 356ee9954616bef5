/* A new town, grown from the world's seed. */
#ifndef PORCHLIGHT_TOWN_FOUND_H
#define PORCHLIGHT_TOWN_FOUND_H

#include "town/chart.h"
#include "town/draft.h"
#include "world/world.h"

enum { POPULATION_MIN = 20, POPULATION_MAX = 100000 };

/* Makes exactly this many residents, with homes and jobs. The player's household comes first, from
 * a draft if there is one. */
void found_town(struct world *world, int population, const struct draft *draft,
                const struct chart *chart);

#endif
