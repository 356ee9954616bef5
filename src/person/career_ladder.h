/* A place on a career ladder: what it is, when its shifts fall, and what the next one needs. */
#ifndef PORCHLIGHT_PERSON_CAREER_LADDER_H
#define PORCHLIGHT_PERSON_CAREER_LADDER_H

#include "world/world.h"

/* Null for someone with no career. The retired keep theirs, for the pension. */
const struct rung *career_rung(const struct job *job);

/* From 1, counting the trunk's levels for someone on a branch. */
int career_level(const struct job *job);

/* Null at the top of a trunk or a branch. */
const struct rung *career_next_rung(const struct job *job);

bool career_is_working(const struct job *job);
/* By their career, or else their post in the town. Null for someone who is not working. */
const struct place_def *career_workplace(const struct person *person);
const char *career_title(const struct person *person);

bool career_works_on(const struct rung *rung, int weekday);
/* A week's shifts: how many, how long end to end, and their pay in dollars. */
int career_week_days(const struct tuning *tuning, const struct rung *rung);
simtime career_week_length(const struct tuning *tuning, const struct rung *rung);
int64_t career_week_pay(const struct tuning *tuning, const struct rung *rung);

/* The start of the first shift that can be set off for after a moment. */
simtime career_shift_after(const struct tuning *tuning, const struct rung *rung, simtime time);

/* What is left of the shift from when it is time to set off; otherwise 0. */
simtime career_shift_left(const struct world *world, const struct job *job);

/* The start of the shift that they would be in at a time today or tomorrow, or else of the next. */
simtime career_shift_ahead(const struct world *world, const struct job *job, simtime time);
/* Whether something of that length, begun then, would cost so much of a shift as to be noticed. */
bool career_would_miss(const struct world *world, const struct job *job, simtime start,
                       simtime length);

/* Whether it would overlap any shift of the timetable, or the way there. */
bool career_clashes(const struct tuning *tuning, const struct job *job, simtime start,
                    simtime length);

/* "Mon-Fri 09:00-17:00". */
void career_write_hours(const struct tuning *tuning, const struct rung *rung, struct text *out);

#endif
