/* The family's roll of honour: an ambition that takes generations, since a head may add only so
 * many lines. Each is kept among the player's projects, as one that is over. */
#ifndef PORCHLIGHT_HOUSEHOLD_HONOURS_H
#define PORCHLIGHT_HOUSEHOLD_HONOURS_H

#include "world/scope.h"

/* The family's record of it, or null if it is yet to be won. */
const struct project *honours_find(const struct world *world, const struct project_def *def);
/* Those won by one head, or with 0 by them all; and all that there are. */
int honours_won(const struct world *world, person_id by);
int honours_total(const struct world *world);
/* The first step that the head could take towards another. False if they can win no more. */
bool honours_write_next(struct world *world, struct text *out);
/* Gives the head the first that they have earned, if any. It needs the home in focus. */
void honours_review(struct world *world);

#endif
