/* Skills: points that grow lazily while a step teaches them, and the levels that they buy. */
#ifndef PORCHLIGHT_PERSON_SKILLS_H
#define PORCHLIGHT_PERSON_SKILLS_H

#include "world/world.h"

int skill_top_level(const struct tuning *tuning, const struct skill_def *def);

/* The level that the points have earned. */
int skill_earned(const struct person *person, const struct skill_def *def);

/* The same with the person's passing bonuses, which is what rules read. */
int skill_level(const struct world *world, const struct person *person,
                const struct skill_def *def);

/* How far it is towards the next level, from 0 to 1. */
fixed skill_progress(const struct world *world, const struct person *person,
                     const struct skill_def *def);

/* Adds points, scaled by mood and traits. Call needs_settle() afterwards. */
void skill_gain(struct world *world, struct body *body, const struct skill_def *def, fixed points);
void skill_set(struct world *world, struct person *person, const struct skill_def *def, int level);

/* The labels of what needs exactly this level, as a list. */
void skill_write_unlocks(const struct tuning *tuning, const struct skill_def *def, int level,
                         struct text *out);

/* How many levels short the person is of the worst-met of these; `why` names it. A level that a
 * mood lends opens nothing. */
int skills_short_of(const struct person *person, const amount_list *needed, struct text *why);

/* Announces new levels and sets the rates. Returns when the next level is due. */
simtime skills_settle(struct world *world, struct body *body);

/* Gives a grown townsperson with none a few, from a stream of their own. */
void skills_fill(struct world *world, struct person *person);

bool skill_reaches_rung(const struct person *person, const struct rung *rung);

/* Their highest, or null if they have none. */
const struct skill *skill_best(const struct person *person);

#endif
