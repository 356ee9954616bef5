/*
 * A played household's rent, and the slope from arrears to a warning, the bailiff, notice, a sofa
 * and the field. Each is for the player in focus.
 */
#ifndef PORCHLIGHT_HOUSEHOLD_TENANCY_H
#define PORCHLIGHT_HOUSEHOLD_TENANCY_H

#include "world/world.h"

/* For a new game: gives the house a landlord, if the difficulty has one. */
void tenancy_begin(struct world *world);
/* The rent and its arrears, and the sofa. */
void tenancy_night(struct world *world);

/* The home's deeds pass to a landlord, with the difficulty's share of what is in it. */
void tenancy_let_from(struct world *world, owner_id landlord);

#endif
