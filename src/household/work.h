/* The working day: setting off, performance, pay and dilemmas. */
#ifndef PORCHLIGHT_HOUSEHOLD_WORK_H
#define PORCHLIGHT_HOUSEHOLD_WORK_H

#include "world/world.h"

/* ALARM_WORK has rung. */
void work_tick(struct world *world, struct person *person);

/* Each is false, with the reason, if it cannot be done. */
bool work_apply(struct world *world, struct person *person, const struct career_def *career,
                struct text *why);
bool work_quit(struct world *world, struct person *person, struct text *why);
/* They resign if need be, and nothing but an order gives them another job. */
bool work_keep_house(struct world *world, struct person *person, struct text *why);
bool work_retire(struct world *world, struct person *person, struct text *why);
bool work_can_take_day_off(const struct world *world, const struct person *person,
                           struct text *why);
bool work_take_day_off(const struct world *world, struct person *person, struct text *why);

/* A trunk that suits the person, or null. */
const struct career_def *work_draw_career(struct world *world, const struct person *person);

/* For someone who has joined the household: a post in town becomes a career. */
void work_resume(struct world *world, struct person *person);

/* Moves someone at the top of a trunk onto one of its branches, as a promotion. */
void work_join_branch(struct world *world, struct person *person, const struct career_def *branch);

void work_perform(struct person *person, fixed points);

/* Takes the job away, with no ceremony. */
void work_forget(struct world *world, struct person *person);

/* Another player's business takes them on, in place of any job that they have; or lets them go. */
void work_take_post(struct world *world, struct person *person, const struct place_def *at);
void work_lose_post(struct world *world, struct person *person);

#endif
