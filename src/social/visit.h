/* Guests: who comes, the knock at the door, the goals of the occasion, and going home. */
#ifndef PORCHLIGHT_SOCIAL_VISIT_H
#define PORCHLIGHT_SOCIAL_VISIT_H

#include "world/scope.h"

/* Starts a situation for a host, unless one is going on. `invited` and `object` may be 0. */
void visit_begin(struct world *world, const struct situation_def *def, person_id host,
                 person_id invited, object_id object);

/* Whether the household has asked a crowd round, which is not here yet and has room for them. */
bool visit_can_invite(const struct world *world, const struct person *person);
/* Adds them to that. Nothing happens unless they can be. */
void visit_invite(struct world *world, const struct person *person);

/* Starts one for someone who is at the gate already, and needs no letting in. */
void visit_begin_at_once(struct world *world, const struct situation_def *def, person_id host,
                         person_id guest);
/* Starts a situation on a lot that the household has gone to, with nobody else there yet. */
void visit_open(struct world *world, const struct situation_def *def, person_id host,
                simtime until);
/* Brings someone there, as a guest of that situation, which a date may have overtaken. */
void visit_add(struct world *world, struct person *person, struct point at,
               const struct situation_def *def);
/* One of the household has come to whatever is going on, or is leaving it. */
void visit_join(struct world *world, struct body *member);
void visit_quit(struct world *world, struct body *member);
/* Once an hour, gives each situation its chance of starting by itself. */
void visit_consider(struct world *world);

/* ALARM_VISIT has rung. */
void visit_tick(struct world *world);

/* Lets in everyone who is at the door. */
void visit_admit(struct world *world);

/* Sends one guest home, whether or not they were let in. */
void visit_dismiss(struct world *world, struct body *guest);

/* Whether it is something that was arranged, and is not over. */
bool visit_is_occasion(const struct gathering *gathering);
/* At home, callers who were not asked take their leave for a situation whose guests are. */
void visit_clear_for(struct world *world, const struct situation_def *def);
/* Ends any gathering with no goodbyes, and sends every visitor off the lot. An occasion is
 * refunded. */
void visit_cancel(struct world *world);
/* After someone has gone: calls off an occasion that has lost its point, or finds a new host. */
void visit_review(struct world *world);

/* A guest has become one of the household. */
void visit_stay(struct world *world, struct body *guest);

/* Brings someone who is dead back to their grave, as a visitor. */
void visit_haunt(struct world *world, struct person *person, const struct object *grave);

/* Counts each goal that holds in this scope. */
void visit_try_goals(const struct scope *scope);
int visit_goals_met(const struct world *world);

#endif
