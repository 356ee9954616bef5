/* Needs: their bands, their desire, and the one function that keeps a body's feelings current. */
#ifndef PORCHLIGHT_PERSON_NEEDS_H
#define PORCHLIGHT_PERSON_NEEDS_H

#include "world/world.h"

/* From -100 to 100. */
fixed need_level(const struct world *world, const struct body *body, const struct need_def *def);

/* How much the person wants each filled now, by its index. */
void needs_desires(const struct world *world, const struct body *body, fixed desires[NEEDS_MAX]);
/* The same for one. */
fixed need_desire(const struct world *world, const struct body *body, const struct need_def *def);

/* Both settle the body. */
void need_set(struct world *world, struct body *body, const struct need_def *def, fixed level);
void need_add(struct world *world, struct body *body, const struct need_def *def, fixed points);

/*
 * Drops buffs that have run out, gives those that bands and steps hold, picks the mood, sets every
 * rate, skills' too, posts any distress or failure, and arms the alarm for the next time that any
 * of this will change. Call it after changing a buff or a task's fills. Calling it twice changes
 * nothing.
 */
void needs_settle(struct world *world, struct body *body);

/* Puts the needs in the tuning's order, starting any that the body lacks. */
void needs_align(struct world *world, struct body *body);

#endif
