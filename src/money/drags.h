/* What is holding a business back, and what each thing costs it. */
#ifndef PORCHLIGHT_MONEY_DRAGS_H
#define PORCHLIGHT_MONEY_DRAGS_H

#include "base/vec.h"
#include "money/market.h"
#include "world/world.h"

/* The quality that a good keeper can reach. */
enum { QUALITY_WELL_RUN = 85 };

enum drag_kind { DRAG_TOO_FEW, DRAG_TOO_MANY, DRAG_PRICES, DRAG_QUALITY, DRAG_RIVAL, DRAG_REPUTE };

struct drag {
    char *text;   /* such as "it has a staff of 3, and work for 1" */
    int cost;     /* in profit a week */
    bool hostile; /* it is somebody else's doing */
    enum drag_kind kind;
    int subject; /* the price that would pay best, or the rival's owner */
};

typedef VEC(struct drag) drag_vec;

/* The dearest first. Each is reckoned as if it were the only thing to change. */
drag_vec drags_on(struct world *world, const struct business *business);
void drags_free(drag_vec *drags);
/* A day with the staff that it has. */
struct forecast drags_as_it_stands(struct world *world, const struct business *business);
/* The same, with trade as brisk or as slack as it is this week. */
struct forecast drags_this_week(struct world *world, const struct business *business);
/* The profit that it would gain in a week by taking on another player's person; below 0 if they
 * would not pay their way. */
int drags_gain_by_hand(struct world *world, const struct business *business, person_id hand);

#endif
