/* Finding a day for a move that has its own hour, such as a supper. */
#ifndef PORCHLIGHT_MOTIVE_APPOINTMENTS_H
#define PORCHLIGHT_MOTIVE_APPOINTMENTS_H

#include "world/world.h"

/* The next that both still have; and off work, if there is such a one within the week. */
int appointments_day(const struct world *world, const struct intent *intent);

#endif
