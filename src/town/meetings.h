/* The encounters of people whose timetables cross. */
#ifndef PORCHLIGHT_TOWN_MEETINGS_H
#define PORCHLIGHT_TOWN_MEETINGS_H

#include "world/world.h"

/* For the day that has just ended. */
void meetings_run(struct world *world);

#endif
