/* Who knows of an event, and what the town makes of someone. */
#ifndef PORCHLIGHT_WORLD_KNOWLEDGE_H
#define PORCHLIGHT_WORLD_KNOWLEDGE_H

#include "world/world.h"

/* It may be null. */
bool knowledge_is_public(const struct world *world, const struct event *event);
/* All of it: of a lie, that it is one. */
bool knowledge_has(const struct world *world, person_id id, const struct event *event);

enum inkling { INKLING_NONE, INKLING_CLAIM, INKLING_ALL };

/* What the player in focus knows of it. */
enum inkling knowledge_of_player(const struct world *world, const struct event *event);

/* From -100 to 100: what is public of them, and what is going round. */
fixed knowledge_standing(const struct world *world, const struct person *person);

/* The cause, which may be 0, is a public event. */
void knowledge_add_repute(struct person *person, fixed repute, event_id cause);

/* Whichever of a player's people knows most of it, or null. */
const struct knower *knowledge_in_household(const struct world *world, const struct player *player,
                                            const struct secret *secret);

#endif
