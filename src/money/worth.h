/* What a household is worth. */
#ifndef PORCHLIGHT_MONEY_WORTH_H
#define PORCHLIGHT_MONEY_WORTH_H

#include "world/world.h"

/* Its money and property, and what it is owed, less what it owes. */
int64_t worth_of_household(struct world *world, household_id id);

#endif
