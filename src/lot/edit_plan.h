/* Planning edits: buying, moving and selling objects, and building. lot/edit.h carries them out. */
#ifndef PORCHLIGHT_LOT_EDIT_PLAN_H
#define PORCHLIGHT_LOT_EDIT_PLAN_H

#include "world/world.h"

/* Two opposite corners, in either order. */
struct rectangle {
    struct point from, to;
};

bool edit_can_trade(const struct object_def *def);
/* Dollars. */
int edit_resale(struct world *world, const struct object *object);
/* Dollars. Paint's own price includes the wall under it, which is not paid for again. */
int edit_tile_price(const struct tuning *tuning, const struct ground_def *ground);

struct edit edit_plan_buy(const struct world *world, const struct object_def *def, struct point at,
                          bool turned);
struct edit edit_plan_move(const struct object *object, struct point at, bool turned);
struct edit edit_plan_sell(struct world *world, const struct object *object);
/* A floor fills it, and a wall goes round it. Paint, a door or a window changes only walls in it.
 */
struct edit edit_plan_ground(const struct world *world, const struct ground_def *ground,
                             struct rectangle area);
/* Walls, a floor, and a door if it would have none. */
struct edit edit_plan_room(const struct world *world, struct rectangle area);
/* Takes down its walls or, if it has none, takes up its floor. */
struct edit edit_plan_demolition(const struct world *world, struct rectangle area);

#endif
