/* The weekly bill, and what is cut off when it goes unpaid. */
#ifndef PORCHLIGHT_LOT_BILLS_H
#define PORCHLIGHT_LOT_BILLS_H

#include "world/world.h"

/* What this week's would come to. */
int bills_amount(const struct world *world);
/* ", and bills go up a band...", if they would with the house at that value. */
void bills_write_jump(const struct world *world, int value, struct text *out);

/* Called as each hour strikes: sends the bill when it is due, and says what has been cut off. */
void bills_hour(struct world *world);

/* Pays all that is owed, if there is enough. */
void bills_settle(struct world *world);

/* The utility that this kind of object is without, or null. */
const struct utility_def *bills_cut_off(const struct world *world, const struct object_def *def);

#endif
