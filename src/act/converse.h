/* Taking turns in a conversation: who speaks, to whom, and the second scorer, which picks what. */
#ifndef PORCHLIGHT_ACT_CONVERSE_H
#define PORCHLIGHT_ACT_CONVERSE_H

#include "world/world.h"

/* ALARM_TALK has rung: performs one social, an ordered one if any, and sets it again. */
void converse_turn(struct world *world, int conversation);

#endif
