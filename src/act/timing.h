/* When an errand that is ordered can be run: at an hour that suits it, and clear of work. */
#ifndef PORCHLIGHT_ACT_TIMING_H
#define PORCHLIGHT_ACT_TIMING_H

#include "act/offers.h"

/* The hour, today or tomorrow, that it should wait for; or 0 if it need not, or waiting would not
 * help. */
simtime timing_wait(struct world *world, struct body *body, struct order order);

/* "after work", "from 10:00" or "tomorrow, from 08:00"; or "misses work" if no hour would avoid
 * that. Nothing, for what can be done now. */
void timing_write(struct world *world, struct body *body, struct order order, struct text *out);

#endif
