/* What being printed does: fame, a place in the recurring cast, and what readers make of it. */
#ifndef PORCHLIGHT_PAPER_READERS_H
#define PORCHLIGHT_PAPER_READERS_H

#include "world/world.h"

void readers_take_in(struct world *world, const struct edition *edition);

#endif
