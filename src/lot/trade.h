/* Buying objects for the lot, and selling them. */
#ifndef PORCHLIGHT_LOT_TRADE_H
#define PORCHLIGHT_LOT_TRADE_H

#include "world/world.h"

bool trade_offers(const struct object_def *def);

/* Each is false, with the reason, if it cannot be done. */
bool trade_buy(struct world *world, const struct object_def *def, struct point at,
               struct text *why);
bool trade_sell(struct world *world, struct object *object, struct text *why);

/* Dollars. */
int trade_resale(const struct world *world, const struct object *object);

#endif
