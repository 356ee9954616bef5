/* Where a resident is at any hour. It is worked out when asked, and nobody is ticked. */
#ifndef PORCHLIGHT_TOWN_ROUTINE_H
#define PORCHLIGHT_TOWN_ROUTINE_H

#include "town/ways.h"
#include "world/world.h"

struct whereabouts {
    struct location at;
    const struct routine_def *routine; /* null at home and at work */
};

/* A walk from one of those to the next. */
struct trip {
    struct location from, to;
    simtime start, end;
};

/* The same hour of the same weekday gives the same answer, until the person's life changes. */
struct whereabouts routine_at(struct world *world, const struct person *person, simtime time);
/*
 * False unless they are on the way somewhere. People leave home in time to arrive on the hour or
 * the half hour, and leave anywhere else then.
 */
bool routine_trip(struct world *world, const struct person *person, simtime time,
                  struct trip *trip);
struct waypoint routine_trip_at(const struct world *world, const struct trip *trip, simtime time);

/* Whether the player would find them there now. A body in one of the player's scenes is where it
 * stands, whatever its routine says. */
bool routine_finds_at(struct world *world, const struct person *person,
                      const struct place_def *place);

/* Whether a townsperson could take a routine up as their one sure habit. */
bool routine_is_open(struct world *world, const struct person *person,
                     const struct routine_def *routine);
/* As in "at work at the Tin Kettle", for now. */
void routine_describe(struct world *world, const struct person *person, struct text *out);
simtime routine_walk(const struct world *world, struct location from, struct location to);

#endif
