/* Finding the people for an arc. */
#ifndef PORCHLIGHT_TOWN_CASTING_H
#define PORCHLIGHT_TOWN_CASTING_H

#include "world/scope.h"

/* Fills in the thread's cast from the town, or from around its last event. False if it cannot. */
bool casting_fill(struct world *world, struct pcg *dice, struct thread *thread);
/* Nobody is in two arcs of one pass, or in two that followed events. */
void casting_mark(const struct world *world, const struct thread *thread, bool busy);
struct scope casting_scope(struct world *world, const struct thread *thread, struct pcg *dice);

#endif
