/* A new lot: a house of two rows of rooms, furnished, in a garden on a street. */
#ifndef PORCHLIGHT_LOT_HOUSE_H
#define PORCHLIGHT_LOT_HOUSE_H

#include "world/world.h"

/* Builds it from the world's seed, and gives its price. False if the data's rooms cannot fit. */
bool house_build(struct world *world, int *price);

#endif
