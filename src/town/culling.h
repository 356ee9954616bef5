/* Levels of detail: how much the town keeps of each person, and who goes when it is too full. */
#ifndef PORCHLIGHT_TOWN_CULLING_H
#define PORCHLIGHT_TOWN_CULLING_H

#include "world/world.h"

/* Cuts each level that is over its cap, least important first. */
void culling_run(struct world *world);
/* Drops their weakest relationships past their level's limit, and those with the long gone. */
void culling_trim(struct world *world, const struct person *person);

#endif
