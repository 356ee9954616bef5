/* What a person could be asked to do, and whether they may. Nothing here changes anything. */
#ifndef PORCHLIGHT_ACT_OFFERS_H
#define PORCHLIGHT_ACT_OFFERS_H

#include "act/task.h"
#include "act/verdict.h"

typedef VEC(struct order) order_vec;

/* Every action of every object, other person, contact and the person themself, unchecked. No
 * socials. */
order_vec offers_list(const struct world *world, const struct body *body);

/* The same for only some actions. With `contacts` not 0, of at most that many people on the phone.
 */
struct offer_filter {
    bool (*wanted)(const void *subject, const struct action_def *action);
    const void *subject;
    uint64_t needs; /* if not 0, they must also promise one of these */
    int contacts;
};

void offers_gather(const struct world *world, const struct body *body, struct offer_filter filter,
                   order_vec *offers);
bool offers_suit_stage(const struct world *world, const struct body *body,
                       const struct action_def *action);

/* Unless it is allowed, `why` gets the reason. */
enum verdict offers_judge(struct world *world, struct body *body, struct order order,
                          struct text *why);

struct scope offers_scope(struct world *world, const struct body *body, struct order order);

/* Where the order would be carried out, roughly. */
struct point offers_place(const struct world *world, const struct body *body, struct order order);

/* The task on which it could start now without ending anything, or -1. */
int offers_alongside(const struct world *world, const struct body *body, struct order order);

#endif
