/* What an action is worth to a person now. porchlight-rules(7) gives the formula. */
#ifndef PORCHLIGHT_ACT_SCORE_H
#define PORCHLIGHT_ACT_SCORE_H

#include "act/offers.h"

/* The person, and the desires that all of one choice's scores share. */
struct scorer {
    struct world *world;
    struct body *body;
    bool urgent;              /* what is running counts for nothing */
    fixed *desires;           /* by need */
    fixed worths[TASK_COUNT]; /* of what is running */
};

struct scorer scorer_begin(struct world *world, struct body *body);
void scorer_end(struct scorer *scorer);

/* The strongest of the desires that the running actions serve. */
fixed score_served_desire(const struct scorer *scorer);

/* Works out every factor, and the score as if there were no walk. */
struct option_score score_option(const struct scorer *scorer, struct order order);

/* Puts the walk into the efficiency and the score. */
void score_add_walk(struct option_score *option, simtime walk);

/* What the action is worth in itself, apart from what else is running. */
fixed score_worth(const struct option_score *option);

/* The attention that the option and everything it leaves running would take. */
fixed score_attention(const struct scorer *scorer, const struct option_score *option);

#endif
