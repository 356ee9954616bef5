/* Putting objects on the lot, changing them and taking them off it. */
#ifndef PORCHLIGHT_LOT_OBJECTS_H
#define PORCHLIGHT_LOT_OBJECTS_H

#include "world/scope.h"
#include "world/world.h"

/* Whether nobody can walk through one. */
bool objects_block(const struct object_def *def);
/* Somebody will need to get to it. A cot offers no action, but has a baby in it. */
bool objects_need_reach(const struct object *object);

/* The most objects that a lot holds. Past it, nothing more can be made. */
enum { OBJECTS_MAX = 2000 };

/* Whether an object could stand with its top left at a tile, and if not, why. */
bool objects_fit(const struct world *world, const struct object_def *def, struct point at,
                 struct text *why);

/* The same for one that is planned, or that is on the lot and is to move. */
bool objects_fit_as(const struct world *world, const struct object *plan, struct text *why);
/* A new object that is on no lot yet, for objects_place(). */
struct object *objects_make(struct world *world, const struct object_def *def, struct point at);
void objects_place(struct world *world, struct object *object);
/* Takes one off the lot, as objects_remove() does, but leaves it to the caller. */
void objects_lift(struct world *world, struct object *object);
/* Runs its tags' `used` effects. */
void objects_wear(struct world *world, person_id user, object_id id);
/* What its tags require for an action and it lacks, or null. */
const struct requirement *objects_fault(const struct scope *scope, const struct object *object,
                                        const struct action_def *action);
/* The place must fit, or the object be an item. Null if the lot is full. */
struct object *objects_add(struct world *world, const struct object_def *def, struct point at);

/* Frees it, and posts FACT_OBJECT_GONE for whoever was counting on it. */
void objects_remove(struct world *world, struct object *object);

/* Changes its kind and keeps its id and states. Only if the new kind has the same size and form. */
void objects_become(struct world *world, struct object *object, const struct object_def *def);

void objects_set_state(struct object *object, const struct state_def *def, fixed value);

/* Runs an object's tick, when ALARM_OBJECT rings. */
void objects_tick(struct world *world, struct object *object);

/* The topmost object at a tile, or null. */
struct object *objects_at(const struct lot *lot, struct point at);

/* Brings the blocked tiles and the ticks into line with the tuning, after loading. */
void objects_restore(struct world *world);

/* It is a finish for a wall, and not a kind of wall. */
bool ground_is_paint(const struct tuning *tuning, const struct ground_def *ground);

#endif
