/* How a secret begins, travels, comes out and goes stale. */
#ifndef PORCHLIGHT_MOTIVE_SECRETS_H
#define PORCHLIGHT_MOTIVE_SECRETS_H

#include "world/scope.h"

/* For a secret event that has just happened: those in it know, and someone may have seen. */
void secrets_begin(struct world *world, event_id id);
/* Somebody may have seen it. This waits for its impulses, which may give it a sum. */
void secrets_witness(struct world *world, event_id id);
/* One who knows it tells another. If it wrongs the hearer, that is an event, with `telling` a
 * cause. */
void secrets_tell(struct world *world, struct secret *secret, person_id teller, person_id hearer,
                  event_id telling);
/* The same in idle talk, by which a lie about someone who is played gets back to them. */
void secrets_spread(struct world *world, struct secret *secret, person_id teller, person_id hearer);
/* The seeker has it from the last townsperson to have heard it, or else from the first to know. */
void secrets_overhear(struct world *world, struct secret *secret, person_id seeker,
                      event_id asking);
/* The best that the one knows and the other does not, if they are minded to; and if `pressed`,
 * anyway. */
void secrets_gossip(struct world *world, struct pcg *dice, person_id teller, person_id hearer,
                    bool pressed);
/* A true one about someone that the seeker has not heard, or null. */
struct secret *secrets_unheard(const struct world *world, person_id seeker, person_id about);
/* The latest event of a kind that is going round, has just come out or has just happened; or 0. */
event_id secrets_latest(const struct world *world, const struct event_def *kind);
/* The lie that this move tells has lately been told, of anyone. */
bool secrets_is_taken(const struct world *world, const struct intent *lie);
/* How many they would pass a secret on to, if they met everyone that they know. */
fixed secrets_reach(struct world *world, const struct person *teller);
/* It is a lie that the actor has no use for in this move, having the same from elsewhere. */
bool secrets_repeats(const struct world *world, const struct secret *secret,
                     const struct intent *intent);
/* They follow it back to where it began. They now know that it is true, or whose lie. */
void secrets_trace(struct world *world, struct secret *secret, person_id seeker, event_id cause);
/* If it is a lie, it does half the harm from now on. */
void secrets_deny(struct world *world, struct secret *secret);
/* Everyone hears it: as a lie, if `by` has traced it, and otherwise as the truth. */
void secrets_publish(struct world *world, struct secret *secret, person_id by, event_id cause);
/* The secret that they were paid to keep another, while whoever paid is in town; or null. */
struct secret *secrets_hush_money(const struct world *world, person_id taker, event_id topic);
/* The paper clears whoever it has printed a lie about, and says whom it had the story from. */
void secrets_correct(struct world *world);
void secrets_fade(struct world *world);
/* Such a deed of theirs is still a secret, or has lately come out. */
bool secrets_has_done(const struct world *world, person_id id, const struct event_def *kind);
/* As it is told, with no capital or full stop. */
void secrets_write(struct world *world, event_id id, struct telling *telling, struct text *out);

/* They have it at second hand, and have not checked it. */
bool secrets_is_hearsay(const struct secret *secret, person_id id);
/* Whom to take it up with: whoever told them or, if that one has gone, the last in town to hear it.
 */
person_id secrets_teller(const struct world *world, const struct secret *secret,
                         const struct knower *knower);

#endif
