/* Where a resident is at any hour. It is worked out when asked, and nobody is ticked. */
#ifndef PORCHLIGHT_TOWN_ROUTINE_H
#define PORCHLIGHT_TOWN_ROUTINE_H

#include "world/world.h"

struct whereabouts {
    const struct place_def *place;     /* null at home */
    const struct routine_def *routine; /* null at home and at work */
};

/* The same hour of the same weekday gives the same answer, until the person's life changes. */
struct whereabouts routine_at(struct world *world, const struct person *person, simtime time);
/* Whether a townsperson could take a routine up as their one sure habit. */
bool routine_is_open(struct world *world, const struct person *person,
                     const struct routine_def *routine);
/* As in "at work at the Tin Kettle", for now. */
void routine_describe(struct world *world, const struct person *person, struct text *out);
/* How long it takes to walk so many metres. */
simtime routine_walk(const struct tuning *tuning, int metres);

#endif
