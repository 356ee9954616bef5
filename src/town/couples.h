/* Courting, engagement, marriage and parting, and the moves that they bring. For any two residents.
 */
#ifndef PORCHLIGHT_TOWN_COUPLES_H
#define PORCHLIGHT_TOWN_COUPLES_H

#include "world/world.h"

/* Each records its event, or does nothing if it does not apply. Any earlier partners are left. */
void couples_court(struct world *world, struct pcg *dice, struct person *person,
                   struct person *other);
void couples_engage(struct world *world, struct person *person);
void couples_marry(struct world *world, struct person *person);

/* If they share a house, the other partner moves out. */
void couples_part(struct world *world, struct pcg *dice, struct person *person);

/* Whether there is room for one, with any children who would be left alone, at the other's. */
bool couples_can_share(const struct world *world, const struct person *host,
                       const struct person *mover);

/* Nobody moves out of the player's household this way: the host would come to them. */
void couples_share(struct world *world, struct person *host, struct person *mover);

#endif
