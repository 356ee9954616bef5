/* Age and life stage, which are worked out from the date of birth and never stored. */
#ifndef PORCHLIGHT_PERSON_AGE_H
#define PORCHLIGHT_PERSON_AGE_H

#include "world/world.h"

/* The age at which a stage begins in this game's lifespan. One past the last gives a whole life. */
simtime age_of_stage(const struct world *world, int stage_index);

/* The age of the first grown stage. */
simtime age_grown(const struct world *world);

/* The dead stay as old as they were. */
simtime age_of(const struct world *world, const struct person *person);
const struct stage_def *age_stage(const struct world *world, const struct person *person);

#endif
