/* Having a motive: how one arises, fades, is relieved and is handed down. */
#ifndef PORCHLIGHT_MOTIVE_MOTIVES_H
#define PORCHLIGHT_MOTIVE_MOTIVES_H

#include "world/scope.h"

/* Their motive of a kind about someone, or with ANYONE their strongest of the kind; or null. */
enum { ANYONE = -1 };
struct motive *motives_find(const struct world *world, const struct person *holder,
                            const struct motive_def *def, person_id about);
int motives_strongest(const struct world *world, const struct person *holder, bool ripe);
/* Openly, and strongly enough to act on. */
bool motives_show_ill_will(const struct world *world, const struct person *holder, person_id about);

/* The event that people would name as what came of this cause, or null if they have no name for it.
 * For finding something out, it is the thing itself. */
const struct event *motives_grounds(const struct world *world, event_id cause);

/* It adds to any that they have. Nothing arises with no cause, or from one that they do not know
 * of. */
void motives_stir(struct world *world, struct person *holder, const struct motive_def *def,
                  person_id about, fixed strength, event_id cause);
void motives_ease(const struct world *world, struct motive *motive, int by);
/* Drops those that have faded or are about someone who has gone, and forgets old attempts. */
void motives_tidy(struct world *world, struct person *holder);
/* Of someone who has died or left. */
void motives_bequeath(struct world *world, struct person *person);

#endif
