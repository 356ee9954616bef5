/* Houses changing hands: moving to another, and neighbours arriving with their own. */
#ifndef PORCHLIGHT_HOUSEHOLD_ESTATE_H
#define PORCHLIGHT_HOUSEHOLD_ESTATE_H

#include "town/draft.h"

/* Of what stands on a plot, which its deeds do not include. */
int estate_value(const struct world *world, home_id home, bool bare);

/* A world of its own, for the caller to free, with nothing in it but a home as it is furnished. */
struct world *estate_model(const struct world *world, home_id home);
/* What moving to an empty home would cost, after selling up. It may be negative. */
int estate_price(struct world *world, home_id home, bool bare);
/* "after the sale, you pay $1,200". */
void estate_write_price(struct world *world, home_id home, bool bare, struct text *out);

/* Each is false, with the reason, if it cannot be done, and then nothing has changed. */
bool estate_can_move(struct world *world, home_id home, bool bare, struct text *why);
bool estate_move(struct world *world, home_id home, bool bare, struct text *why);
bool estate_import(struct world *world, const struct draft *draft, struct text *why);

/* Nobody is out, and nothing is going on that a removal would cut short. */
bool estate_is_still(const struct world *world);
/* Then puts the household on the nearest empty plot, cleared; or with none, on its own. */
void estate_turn_out(struct world *world, event_id cause);

/* In the same street if there is one. May be 0. */
home_id estate_nearest_empty(const struct world *world);

#endif
