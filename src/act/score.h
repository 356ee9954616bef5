/* What an action is worth to a person now. porchlight-rules(7) gives the formula. */
#ifndef PORCHLIGHT_ACT_SCORE_H
#define PORCHLIGHT_ACT_SCORE_H

#include "act/offers.h"

/* The person, and the desires that all of one choice's scores share. */
enum { SCORER_PEOPLE = 32 };

struct scorer {
    struct world *world;
    struct body *body;
    bool urgent; /* what is running counts for nothing */
    fixed desires[NEEDS_MAX];
    fixed pulls[NEEDS_MAX];   /* each desire, times its need's other factors */
    fixed *preferences;       /* by tag */
    uint64_t lately;          /* a bit for each recent action, by its index modulo 64 */
    uint64_t served;          /* a NEED_BIT for each that a running action serves */
    fixed worths[TASK_COUNT]; /* of what is running */
    /* The most that they can add to an option that runs beside the main one, or in its place. */
    fixed best_alongside, best_instead;
    struct scope scope;
    bool situated; /* some buff makes a situation */
    struct regard_factor {
        person_id other;
        fixed factor;
    } regards[SCORER_PEOPLE]; /* the relationship and group factors that are known, by id modulo
                                 that */
};

struct scorer scorer_begin(struct world *world, struct body *body);
void scorer_end(struct scorer *scorer);

/* The strongest of the desires that the running actions serve. */
fixed score_served_desire(const struct scorer *scorer);

/* A figure that the order's score will not pass, and that is far cheaper to work out. */
fixed score_ceiling(struct scorer *scorer, const struct order *order);
/* Works out every factor, and the score as if there were no walk. */
struct option_score score_option(const struct scorer *scorer, struct order order);

/* Puts the walk into the efficiency and the score. */
void score_add_walk(struct option_score *option, simtime walk);

/* What the action is worth in itself, apart from what else is running. */
fixed score_worth(const struct option_score *option);

/* The attention that the option and everything it leaves running would take. */
fixed score_attention(const struct scorer *scorer, const struct option_score *option);

#endif
