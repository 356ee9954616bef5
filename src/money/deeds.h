/* Who owns each home: buying, selling, letting and turning out. */
#ifndef PORCHLIGHT_MONEY_DEEDS_H
#define PORCHLIGHT_MONEY_DEEDS_H

#include "world/world.h"

bool deeds_held_by(const struct world *world, household_id id, home_id home);
int deeds_count(const struct world *world, household_id id);
/* The bank's homes are for sale, and so is the one that the buyer rents. */
bool deeds_for_sale(const struct world *world, household_id buyer, home_id home);
/* Its price; what must be found now if the rest is borrowed; and what a sale brings. */
int deeds_price(struct world *world);
int deeds_deposit(const struct world *world, int price);
int deeds_proceeds(struct world *world);
/* What a tenant pays a day, or would. */
int deeds_rent(struct world *world, home_id home);
/* The nightly chance that an empty home is taken at a rent. */
fixed deeds_letting_odds(struct world *world, int rent);

/* No money moves. Rent that is owing stays with whoever it was owed to. */
void deeds_convey(struct world *world, home_id id, owner_id to);
/* That it has changed hands, if they are played. */
void deeds_tell_tenants(struct world *world, const struct home *home, owner_id was);
void deeds_buy(struct world *world, const struct person *buyer, home_id home, bool mortgage);
/* To the bank. Any mortgage is paid from the proceeds, and whoever lives there stays as a tenant.
 */
void deeds_sell(struct world *world, home_id home);
/* A household that is about to move from a home of its own takes the new one's deeds for the old.
 */
void deeds_exchange(struct world *world, household_id id, home_id to);
/* False if the tenants cannot be moved, or have nowhere to go. */
bool deeds_can_evict(const struct world *world, home_id home, struct text *why);
bool deeds_evict(struct world *world, home_id home, event_id cause);

/* Rates and rents. */
void deeds_collect(struct world *world);
/* Tenants come to homes that players have offered, and leave those that are too dear. */
void deeds_let(struct world *world);

/* The deeds, and whatever of the house is the landlord's. */
int deeds_asking_price(struct world *world, home_id home);

#endif
