#include "person/presence.h"

#include "person/mood.h"
#include "person/needs.h"
#include "world/scope.h"

struct body *presence_arrive(struct world *world, struct person *person, struct point at)
{
    struct body *body = mem_alloc(sizeof *body);

    body->id = person->id;
    body->at = at;
    body->mood = world->tuning->household.calm;
    person->body = body;
    VEC_PUSH(world->bodies, body);
    needs_align(world, body);
    presence_bedtime(world, body);
    alarm_set(&world->alarms, ALARM_THINK, body->id,
              world->now + world->tuning->autonomy.first_run);
    return body;
}

void presence_leave(struct world *world, struct person *person)
{
    for (enum alarm_kind kind = ALARM_BODY; kind <= ALARM_TASK_LAST; kind++)
        alarm_set(&world->alarms, kind, person->id, NEVER);
    for (int i = world->bodies.count - 1; i >= 0; i--)
        if (world->bodies.items[i] == person->body)
            VEC_REMOVE(world->bodies, i);
    body_free(person->body);
    person->body = NULL;
}

simtime presence_waking(struct world *world, const struct body *body)
{
    struct scope scope = scope_of(world, body->id);
    fixed hour = expr_number(world->tuning->household.waking, &scope) % FIXED(24);

    return clock_next(world->now, span_from_minutes(hour * 60));
}

void presence_bedtime(struct world *world, struct body *body)
{
    const struct household_settings *settings = &world->tuning->household;
    struct scope scope = scope_of(world, body->id);
    simtime waking = presence_waking(world, body);
    simtime sleep = span_from_minutes(expr_number(settings->sleep, &scope));
    simtime next = waking - CLAMP(sleep, MINUTE, DAY);

    if (next <= world->now) {
        buff_give(world, body, settings->bedtime, waking);
        next = waking;
    }
    alarm_set(&world->alarms, ALARM_BEDTIME, body->id, next);
    needs_settle(world, body);
}
