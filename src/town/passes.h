/* The town's passes: the tables say how many stories start, and people's lives say whose. */
#ifndef PORCHLIGHT_TOWN_PASSES_H
#define PORCHLIGHT_TOWN_PASSES_H

#include "world/world.h"

/* The whole night: the day's meetings, the chapters that are due, and then each pass. */
void passes_night(struct world *world);
/* Runs a pass that is marked `called`, with the latest event as the cause of all that it does. */
void passes_call(struct world *world, const struct pass_def *pass);
/* Runs the housekeeping pass whose turn it is, and sets ALARM_HOUSEKEEPING for the next. */
void passes_keep_house(struct world *world);

#endif
