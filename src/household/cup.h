/* The prize that the players of a shared town compete for, one after another. */
#ifndef PORCHLIGHT_HOUSEHOLD_CUP_H
#define PORCHLIGHT_HOUSEHOLD_CUP_H

#include "world/world.h"

struct cup_place {
    struct player *player;
    int gain;  /* since the cup was put up */
    int score; /* each night's gain added up, with tonight's as it stands */
};

typedef VEC(struct cup_place) cup_place_vec;

/* Null unless two or more are playing for one. */
const struct cup_def *cup_at_stake(const struct world *world);
/* Today is one of them. */
int cup_days_left(const struct world *world);
/* Of the one at stake, best first, for the caller to free. */
cup_place_vec cup_places(struct world *world);
/* How many share the first place; 0 if all are level. */
int cup_leaders(const cup_place_vec *places);
/* What this player must gain today to win, if nobody gains any more; 0 if they would anyway. */
int cup_shortfall(const struct world *world, const cup_place_vec *places,
                  const struct player *player);
/* "$300", or "3 points". */
void cup_write_amount(const struct cup_def *def, int amount, struct text *out);

/* Puts one up if there is none, and starts the count for anyone who is new to it. */
void cup_enter_all(struct world *world);
/* Before the town forgets a little of everyone's standing: that is nobody's gain or loss. */
void cup_discount_forgetting(struct world *world);
/* Scores the night. On its last, gives it to the winner and puts up the next. */
void cup_night(struct world *world);

#endif
