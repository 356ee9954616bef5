/* Who sits on the council between elections. */
#ifndef PORCHLIGHT_OFFICE_SEATS_H
#define PORCHLIGHT_OFFICE_SEATS_H

#include "world/world.h"

/* Fills any empty seat: with an event, unless the town has never had a council. */
void seats_fill(struct world *world);

/* A member gives up their seat, if anyone can be found to take it. */
void seats_resign(struct world *world, const struct person *person, event_id cause);

/* Puts someone, or nobody, in a seat. */
void seats_give(struct world *world, int seat, person_id next);

#endif
