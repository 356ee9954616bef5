/* Questions for the player. The game never prompts: one is saved state until it is answered. */
#ifndef PORCHLIGHT_HOUSEHOLD_DILEMMA_H
#define PORCHLIGHT_HOUSEHOLD_DILEMMA_H

#include "world/scope.h"

/* Puts it to one of the household, unless they have one waiting. */
void dilemma_ask(struct world *world, struct person *person, struct question question);

/* Whether it has had its rest, and the household is not in mourning. */
bool dilemma_is_fresh(const struct world *world, const struct dilemma_def *def);
/* It has lately been put to another player. */
bool dilemma_is_next_door(const struct world *world, const struct dilemma_def *def);
/* The first of the household who has one to answer, or null. */
const struct person *dilemma_waiting(const struct world *world);
/* How long the household has had nothing to decide; 0 while something waits. */
simtime dilemma_quiet_for(const struct world *world);
/* Puts one of those that have a weight to the scope's actor, if any fits. */
void dilemma_come_up(const struct scope *scope);
/* False, with the reason, if there is none. */
bool dilemma_answer(struct world *world, struct person *person, bool first, struct text *why);

/* For its text and its effects. */
struct scope dilemma_scope(struct world *world, const struct person *person);
/* Someone has died or left, so what was to be decided about them lapses. */
void dilemma_drop_about(struct world *world, person_id gone);
/* A child has gone to live elsewhere, so nothing that was to follow at home can. */
void dilemma_forget_child(struct world *world, person_id child);

/* How long an answer would take to carry out. */
simtime dilemma_takes(const struct scope *scope, const struct dilemma_def *def, bool first);
/* ALARM_ERRAND has rung: that time is up, and the answer has its effects. */
void dilemma_finish_errand(struct world *world, struct person *person);
/* The answer that they are carrying out, if any. */
void dilemma_write_errand(struct world *world, const struct person *person, struct text *out);

/* What is hanging over the household from an answer; nothing if it has lapsed. */
void dilemma_write_pending(struct world *world, const struct sequel *sequel, struct text *out);
/* Hourly: the sequels that are due, for those who are up and in. */
void dilemma_follow_up(struct world *world);

#define DILEMMA_MESSAGE " has a decision to make."

/* Drops their decision at a birthday, after three days, or after one if the player has given other
 * orders since. */
void dilemma_let_lapse(struct world *world, struct person *person);

/* What multiplies its weight: less than one, if the household has had it before. */
fixed dilemma_novelty(const struct world *world, const struct dilemma_def *def);

#endif
