/* Free will: when a person stops to think, and what comes of it. */
#ifndef PORCHLIGHT_ACT_AUTONOMY_H
#define PORCHLIGHT_ACT_AUTONOMY_H

#include "world/world.h"

/* ALARM_THINK has rung: starts the next order or a choice of their own, and sets it again. */
void autonomy_think(struct world *world, struct body *body);

/* A need has reached distress: warns the player, wakes a sleeper, and has them think at once. */
void autonomy_distress(struct world *world, struct body *body, const struct need_def *need);

/* Wakes a sleeper and has them think at once, unless they are in distress themselves. */
void autonomy_summon(struct world *world, struct body *body);

/* Has everyone who had stopped thinking start again, after free will comes back on. */
void autonomy_wake(struct world *world);

#endif
