/* The council's weekly motion: what may be moved, how its members lean, and what comes of it. */
#ifndef PORCHLIGHT_OFFICE_MEETING_H
#define PORCHLIGHT_OFFICE_MEETING_H

#include "world/world.h"

/* The day of the next one, which is held that night. */
int meeting_day(const struct world *world);
/* What moving a by-law would mean just now: a repeal, if it is in force. False if it cannot be
 * moved. */
bool meeting_motion_for(struct world *world, const struct bylaw_def *bylaw, struct motion *motion,
                        struct text *why);
/* It takes the place of any other. */
void meeting_move(struct world *world, const struct person *mover, struct motion motion);

/* The chance that a member votes for a motion, or -1 for one who is played and has not said. */
fixed meeting_leaning(struct world *world, const struct division *division, person_id member);
int meeting_likely_ayes(struct world *world, const struct division *division);
/* The chance that it is carried. The mayor has a casting vote. */
fixed meeting_odds(struct world *world, const struct division *division);

/* Decides the motion if it is the night for that, and has a townsperson put down the next. */
void meeting_night(struct world *world);

#endif
