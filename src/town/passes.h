/* The nightly passes: the tables say how many stories start, and people's weights say whose. */
#ifndef PORCHLIGHT_TOWN_PASSES_H
#define PORCHLIGHT_TOWN_PASSES_H

#include "world/world.h"

void passes_run(struct world *world);

#endif
