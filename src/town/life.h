/* Births, adoptions and deaths, and what they do to a household. */
#ifndef PORCHLIGHT_TOWN_LIFE_H
#define PORCHLIGHT_TOWN_LIFE_H

#include "world/world.h"

/* How many more it could hold, with a place kept for each baby on the way. */
int life_room_in(const struct world *world, household_id id);

/* Nothing happens if there is a baby on the way already, or no room for one. */
void life_conceive(struct world *world, struct person *carrier, struct person *other);

/* Takes a child into another household, kin first, if any has room. */
void life_foster(struct world *world, struct pcg *dice, struct person *child);
/* And back again, if the parent has room. */
void life_reclaim(struct world *world, const struct person *parent, struct person *child);

/* One baby or more for a person and the other parent, as far as the household has room. */
void life_give_birth(struct world *world, struct pcg *dice, struct person *parent);

/* A child from out of town. */
void life_adopt(struct world *world, struct pcg *dice, struct person *parent);

/* Pays what was kept for a ward of the household in focus, once they are grown. */
void life_release_trusts(struct world *world);

/* Children who are left with no grown-up go to a household that has room: a parent's first, and
 * then kin's. */
void life_end(struct world *world, struct pcg *dice, struct person *person,
              const struct fate_def *fate);

#endif
