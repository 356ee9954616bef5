/* What the player in focus knows of that could be used against another player. */
#ifndef PORCHLIGHT_HOUSEHOLD_WEAK_POINTS_H
#define PORCHLIGHT_HOUSEHOLD_WEAK_POINTS_H

#include "world/world.h"

struct weak_point {
    const struct weakness_def *def;
    struct intent intent; /* the first of its moves, which can be made now */
    fixed weight;
    bool
        urged; /* there is ill will between the households, or it is a secret that has been heard */
};

typedef VEC(struct weak_point) weak_point_vec;

/* At most one of each kind for each other player, those that are urged and then the best first, for
 * the caller to free. */
weak_point_vec weak_points_list(struct world *world);
void weak_points_write(struct world *world, const struct weak_point *point, struct text *out);

#endif
