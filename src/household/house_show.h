/* The yearly prize for the best-kept house, for which every household is judged. */
#ifndef PORCHLIGHT_HOUSEHOLD_HOUSE_SHOW_H
#define PORCHLIGHT_HOUSEHOLD_HOUSE_SHOW_H

#include "world/world.h"

struct entrant {
    person_id householder; /* 0 for nobody */
    int marks;
};

/* The day on whose night it is next judged. */
int house_show_day(const struct world *world);
/* The player's own house, as it stands; and the best of all the others. */
struct entrant house_show_ours(struct world *world);
struct entrant house_show_rival(struct world *world);
void house_show_night(struct world *world);

#endif
