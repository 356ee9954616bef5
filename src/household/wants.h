/* Wants: drawing them, noticing when they are met, and the satisfaction that they earn. */
#ifndef PORCHLIGHT_HOUSEHOLD_WANTS_H
#define PORCHLIGHT_HOUSEHOLD_WANTS_H

#include "act/task.h"
#include "act/verdict.h"

/* Drops what has lapsed and fills the empty slots. For each member, hourly and on joining. */
void wants_review(struct world *world, struct person *person);

/* The moments at which wants and milestones are tried. Each ignores all but the household. */
void wants_after_action(struct run run, int frame);
void wants_after_social(const struct scope *scope);
void wants_after_event(struct world *world, event_id id);

/* How many of an aspiration's milestones the person has passed, in a row. */
int wants_milestones_passed(const struct person *person, const struct aspiration_def *def);

/* Both are false, with the reason, if they cannot be done. */
bool wants_aspire(struct world *world, struct person *person, const struct aspiration_def *def,
                  struct text *why);
bool wants_buy(struct world *world, struct person *person, const struct reward_def *reward,
               struct text *why);

/* Whether a want could be drawn for them now, and is about nobody in particular. */
bool wants_on_offer(struct world *world, const struct person *person, const struct want_def *def);
/* Puts such a want in place of their oldest. False, with the reason, if it is not on offer. */
bool wants_choose(struct world *world, struct person *person, const struct want_def *def,
                  struct text *why);
/* Whether buying it is allowed, whatever it costs. */
enum verdict wants_judge_reward(struct world *world, const struct person *person,
                                const struct reward_def *reward, struct text *why);

/* Adds to their satisfaction. */
void wants_credit(struct person *person, int points);

#endif
