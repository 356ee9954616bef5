/* The lie of a made-up town: its streets, and where the homes and places stand on them. */
#ifndef PORCHLIGHT_TOWN_PLAN_H
#define PORCHLIGHT_TOWN_PLAN_H

#include "world/world.h"

/* Lays out so many homes, all empty, and a site for each place. */
void plan_town(struct world *world, struct pcg *dice, int homes);
/* Puts the sites in the tuning's order. A place that the town lacks is lodged at some home. */
void plan_align_sites(struct world *world);

#endif
