/* Rooms: finding them from the walls, and what each is like to be in. */
#ifndef PORCHLIGHT_LOT_ROOMS_H
#define PORCHLIGHT_LOT_ROOMS_H

#include "world/world.h"

/* What each room would be called for what it holds. The caller frees it. */
room_kind_vec rooms_by_contents(const struct world *world);
/* Numbers each enclosed stretch of floor afresh, and names it by what it holds. A room keeps its
 * name if that comes to the same as it did `before` a change, which may be empty. */
void rooms_detect(struct world *world, room_kind_vec before);
/* Decoration, floor and walls, less dirt and rubbish. Out of doors it is 0. */
fixed rooms_ambience(struct world *world, int room);
/* From lamps, and by day from windows. */
fixed rooms_light(struct world *world, int room);

struct charm {
    int decor, walls, floor, light;
    int total; /* which has a ceiling */
};

/* "bedroom", which has the biggest bed, and then "2nd bedroom". */
struct room_name {
    char text[128];
};

/* These take a room's number, which is never 0. */
struct fabric rooms_fabric(struct lot *lot, int room);
struct room_name rooms_name(const struct lot *lot, int room);
#define ROOM_NAME(lot, room) (rooms_name(lot, room).text)
/* What a visitor makes of it: its ambience, with each kind of thing counted once and in full, and
 * its light by day. */
struct charm rooms_charm(struct world *world, int room);
/* The charm that it owes to things which the judges have seen enough of in earlier rooms. */
int rooms_sameness(struct world *world, int room);
/* "plain" or "handsome". */
const char *rooms_verdict(const struct tuning *tuning, int charm);

/* By its name; or, as a small bedroom is a bedroom, by what it holds. */
bool rooms_is_a(const struct world *world, int room, const struct room_def *def);
/* It is a room, and more than a cupboard. */
bool rooms_is_judged(struct world *world, int room);

#endif
