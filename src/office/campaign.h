/* A campaign's nights: its start, its polls and the count. */
#ifndef PORCHLIGHT_OFFICE_CAMPAIGN_H
#define PORCHLIGHT_OFFICE_CAMPAIGN_H

#include "world/world.h"

/* The campaign's start and its end, on their nights. */
void campaign_night(struct world *world);
/* The paper's poll, if one is due: after all else that could sway a voter tonight. */
void campaign_press_time(struct world *world);

#endif
