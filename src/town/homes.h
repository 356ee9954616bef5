/* Who lives where, and the comings and goings that change it. */
#ifndef PORCHLIGHT_TOWN_HOMES_H
#define PORCHLIGHT_TOWN_HOMES_H

#include "world/world.h"

int homes_empty(const struct town *town);

void homes_occupy(struct town *town, household_id household, home_id home);

/* Moves a household that has one to an empty home. */
void homes_rehouse(struct town *town, household_id id, home_id to, event_id cause);
/* An empty home that a townsperson could take, or 0. */
home_id homes_draw_ready(const struct world *world, struct pcg *dice);

/* Gives up the home of a household that has nobody left. */
void homes_release(struct town *town, household_id id, event_id cause);

/* A shape of family, drawn by its weight among founders or among newcomers. May be null. */
const struct family_def *homes_draw_family(const struct world *world, struct pcg *dice,
                                           bool newcomers);

/* Each records its event, or does nothing if there is no home for it. The first gives its head. */
struct person *homes_move_in(struct world *world, struct pcg *dice,
                             const struct family_def *family);
void homes_leave_parents(struct world *world, struct pcg *dice, struct person *person);

/* Someone leaves a house that others keep: for an empty home, or with none, for good. */
void homes_turn_out(struct world *world, struct pcg *dice, struct person *person, event_id cause);

/* Records the arrival of a household that already has its home. */
void homes_record_arrival(struct world *world, household_id id);

/* The person's whole household leaves town. */
void homes_move_out(struct world *world, const struct person *person);

#endif
