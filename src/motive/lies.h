/* A lie that one of a household has told: how it travels, and what its teller hears of it. */
#ifndef PORCHLIGHT_MOTIVE_LIES_H
#define PORCHLIGHT_MOTIVE_LIES_H

#include "world/world.h"

/* Each that is fresh is passed on, and the liar hears of each that has gone further. */
void lies_night(struct world *world);

#endif
