/* Founding a town, and adding a player to it. */
#ifndef PORCHLIGHT_GAME_NEW_GAME_H
#define PORCHLIGHT_GAME_NEW_GAME_H

#include "town/draft.h"
#include "town/street_map.h"
#include "world/world.h"

struct game_plan {
    uint64_t seed;
    int population;                          /* 0 for the data's */
    const struct lifespan_def *lifespan;     /* null for the data's */
    const struct start_def *start;           /* null for the usual */
    const struct draft *draft;               /* null for a household of the start's shape */
    const struct street_map *street_map;     /* null for made-up streets */
    const struct difficulty_def *difficulty; /* null for the usual */
    bool shared;
    const char *player; /* its founder's name; with none, whoever joins first */
    int day_length;     /* real seconds, or 0 */
    int calm;           /* as in the world */
};

/* A seed for a player who gave none. */
uint64_t game_fresh_seed(const struct start_def *start);

/* Null, with the reason, if the data cannot make one. */
struct world *game_new(const struct tuning *tuning, struct game_plan plan, struct text *why);

/* Gives a household of the town to a new player, and focuses on them. Null, with the reason, if
 * not. */
struct player *game_add_player(struct world *world, household_id id, struct text *why);

/* What the household in focus begins with, once it has its house. */
int game_starting_funds(const struct world *world);

#endif
