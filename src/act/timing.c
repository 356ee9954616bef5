#include "act/timing.h"

#include "act/task.h"
#include "person/career_ladder.h"

static bool misses_work(const struct world *world, const struct body *body, struct order order,
                        simtime start)
{
    return career_would_miss(world, &world_person(world, body->id)->job, start,
                             order.action->length);
}

simtime timing_wait(struct world *world, struct body *body, struct order order)
{
    if (!order_is_errand(world->tuning, order))
        return 0;
    const enum verdict verdict = offers_judge(world, body, order, NULL);
    struct scope scope = offers_scope(world, body, order);

    if (verdict == VERDICT_ALLOWED
            ? !misses_work(world, body, order, world->now)
            : verdict == VERDICT_HIDDEN || !requirements_unmet(&order.action->require, &scope))
        return 0;
    for (simtime at = world->now - world->now % HOUR + HOUR;
         clock_day(at) <= clock_day(world->now) + 1; at += HOUR) {
        scope.ahead = (int)(at - world->now);
        if (range_has_hour(world->tuning->intrigue.hours, clock_hour(at)) &&
            !misses_work(world, body, order, at) &&
            !requirements_unmet(&order.action->require, &scope))
            return at;
    }
    return 0;
}

void timing_write(struct world *world, struct body *body, struct order order, struct text *out)
{
    const simtime at = timing_wait(world, body, order);

    if (!at) {
        if (order_is_errand(world->tuning, order) && misses_work(world, body, order, world->now))
            text_add(out, "misses work");
        return;
    }
    if (clock_day(at) > clock_day(world->now))
        text_add(out, "tomorrow, ");
    if (misses_work(world, body, order, at - HOUR)) {
        text_add(out, "after work");
    } else {
        text_add(out, "from ");
        clock_write(out, at);
    }
}
