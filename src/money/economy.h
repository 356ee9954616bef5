/* The town's money as a whole, and its nightly round. */
#ifndef PORCHLIGHT_MONEY_ECONOMY_H
#define PORCHLIGHT_MONEY_ECONOMY_H

#include "world/world.h"

void economy_night(struct world *world);

#endif
