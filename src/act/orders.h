/* The player's orders: a queue for each person, which outranks free will. */
#ifndef PORCHLIGHT_ACT_ORDERS_H
#define PORCHLIGHT_ACT_ORDERS_H

#include "act/offers.h"

/* Whether it would be taken, for now or for its hour. Unless it is allowed, `why` gets the reason.
 */
enum verdict orders_judge(struct world *world, struct body *body, struct order order,
                          struct text *why);
/* Queues an order and starts it if it can. False, with the reason, if it is refused. */
bool orders_give(struct world *world, struct body *body, struct order order, struct text *why);
/* The things on the lot that a matter is about. */
int orders_count_things(struct world *world, person_id id, const struct matter_def *matter);
/* Orders whichever of its actions can be done to each. False, with a reason, if none can. */
bool orders_see_to(struct world *world, struct body *body, const struct matter_def *matter,
                   struct text *why);

/* Puts off the errands of someone who is leaving the scene, but for those at its objects. */
void orders_keep_errands(struct world *world, struct body *body);
/* Queues the errands whose hour has come. */
void orders_hour(struct world *world, struct body *body);

/* Drops the last order that is waiting, or with none, stops what the person is doing. */
bool orders_cancel(struct world *world, struct body *body, struct text *why);

bool orders_can_cancel(const struct world *world, const struct body *body, struct text *why);
/* Starts the next order if its turn has come, and says why any before it cannot be done. */
bool orders_dispatch(struct world *world, struct body *body);

/* Stops everything that can be stopped. Orders that are waiting go on waiting. */
void orders_interrupt(struct world *world, struct body *body);
/* Starts an action that nothing can cancel, such as passing out. */
void orders_force(struct world *world, struct body *body, const struct action_def *action);

#endif
