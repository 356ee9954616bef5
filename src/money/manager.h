/* How a business is run when no player is running it: its prices, its staff, and giving up. */
#ifndef PORCHLIGHT_MONEY_MANAGER_H
#define PORCHLIGHT_MONEY_MANAGER_H

#include "world/world.h"

/* Once a week, for every business. A player's only learns how it has done. */
void manager_review(struct world *world, struct business *business);

/* Lays off one, if there is not the work for them all. */
void manager_trim(struct world *world, const struct business *business);
/* Takes on staff, up to what its custom calls for. */
void manager_recruit(struct world *world, struct business *business);
/* What a founder thinks would pay best, at premises that are free. False if nothing would. */
bool manager_choose_trade(struct world *world, struct pcg *dice, const struct person *founder,
                          struct business *plan);

/* Puts it in the chronicle that it is losing money, and why, unless that is there already. */
void manager_note_trouble(struct world *world, struct business *business);

#endif
