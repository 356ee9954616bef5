/* Births, adoptions and deaths, and what they do to a household. */
#ifndef PORCHLIGHT_TOWN_LIFE_H
#define PORCHLIGHT_TOWN_LIFE_H

#include "world/world.h"

/* One baby or more for a person and their partner, as far as the household has room. */
void life_give_birth(struct world *world, struct pcg *dice, struct person *parent);

/* A child from out of town. */
void life_adopt(struct world *world, struct pcg *dice, struct person *parent);

/* Children who are left with no grown-up go to a household that has room, kin first. */
void life_end(struct world *world, struct pcg *dice, struct person *person,
              const struct fate_def *fate);

#endif
