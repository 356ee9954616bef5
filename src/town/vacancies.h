/* Who works where. A post that someone leaves is offered first to whoever is hired next. */
#ifndef PORCHLIGHT_TOWN_VACANCIES_H
#define PORCHLIGHT_TOWN_VACANCIES_H

#include "world/world.h"

/* Drawn by weight. Null if the data has no posts. */
const struct post_def *jobs_draw_post(const struct world *world, struct pcg *dice);

/* Adds the posts that a new town has over and above those that are held. */
void jobs_establish(struct world *world, struct pcg *dice);
/* Gives them a vacant post, if there is one that they are fit for. */
void jobs_hire(struct world *world, struct pcg *dice, struct person *person);
/* The same for a post that was never advertised, recorded as an event of this kind. */
void jobs_appoint(struct world *world, struct person *person, struct vacancy vacancy,
                  const struct event_def *kind);
/* The latest vacancy above them where they work, or -1. */
int jobs_opening(const struct world *world, const struct person *person);
/* Moves them up to it, and records that as an event of this kind. */
void jobs_promote(struct world *world, struct person *person, const struct event_def *kind);

/* Records the leaving as an event of this kind. Nothing happens to someone with no job. */
void jobs_leave(struct world *world, struct person *person, const struct event_def *kind);

/* Takes the job away because of an event that is already in the chronicle. */
void jobs_vacate(struct world *world, struct person *person, event_id cause);
/* If a player owns the place that they are about to leave. `to` is the next, or null. */
void jobs_tell_employer(struct world *world, const struct person *person,
                        const struct place_def *to);

/* The same, and the post goes too. */
void jobs_end(struct person *person, event_id cause);

#endif
