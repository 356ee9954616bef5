/* Which moves are open to someone, what each is worth to them, and the draw among the best. */
#ifndef PORCHLIGHT_MOTIVE_CHOICE_H
#define PORCHLIGHT_MOTIVE_CHOICE_H

#include "world/scope.h"

struct prospect {
    struct intent intent;
    fixed score;
};

typedef VEC(struct prospect) prospect_vec;

struct scope choice_scope(struct world *world, const struct intent *intent);
/* False if it cannot be made now, with a reason if the actor would be given one. */
bool choice_allows(struct world *world, const struct intent *intent, struct text *why);
fixed choice_odds(struct world *world, const struct intent *intent);
int choice_cost(struct world *world, const struct intent *intent);
/* Gives it the actor's motive that it would do most for, if any, and returns what that is worth. */
fixed choice_explain(struct world *world, struct intent *intent);

/* Each list is best first, for the caller to free. */

/* What a townsperson's motives suggest: at anyone, or only at a household that is played. */
prospect_vec choice_for_townsperson(struct world *world, const struct person *person,
                                    bool at_players);
/* All that someone could do to or with another, or with 0 alone, whether or not they have a motive.
 */
prospect_vec choice_towards(struct world *world, const struct person *person, person_id other);
/* One move, made alone or at each acquaintance. The score is its odds. */
prospect_vec choice_of_move(struct world *world, const struct person *person,
                            const struct move_def *move);

/* One of them, with the chances of the draw noted in its reasons. */
struct intent choice_as_drawn(const prospect_vec *options, int at);
/* By score. False if there are none. */
bool choice_draw(const prospect_vec *options, struct pcg *dice, struct intent *drawn);
/* The last thing that the town has heard against them, while it is remembered; or 0. */
event_id choice_scandal_of(const struct world *world, person_id id);

#endif
