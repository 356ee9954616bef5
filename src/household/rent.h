/* What the household in focus pays for its home, and what it is behind by. */
#ifndef PORCHLIGHT_HOUSEHOLD_RENT_H
#define PORCHLIGHT_HOUSEHOLD_RENT_H

#include "world/economy.h"
#include "world/world.h"

bool rent_is_payable(const struct world *world);

/* What it pays a week, or would if it rented; and the day of the next payment. */
int rent_weekly(struct world *world);
int rent_next_day(const struct world *world);

/* What it pays a week for owning its house, or would if it did. */
int rent_upkeep(struct world *world, person_id member);

/* The cheap lease lasts until the household moves or buys. Its discomforts are in the data. */
int rent_if_cheap(struct world *world);
/* What it would be with this member in a career, or at home if that is null. */
int rent_if_employed(struct world *world, person_id member, const struct career_def *career);
bool rent_take_cheap_lease(struct world *world, struct text *why);

/* Null if it is not behind. */
struct debt *rent_arrears(const struct world *world);

#endif
