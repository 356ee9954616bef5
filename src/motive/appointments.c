#include "motive/appointments.h"

#include "person/career_ladder.h"

/* The first day on which its hour is still ahead of them, by their own player's clock. */
static int first_day_for(const struct world *world, const struct move_def *move, person_id id)
{
    const struct player *player =
        id ? world_player_of(world, world_person(world, id)->household) : NULL;

    if (!player)
        return 0;
    const simtime now = player == world->player ? world->now : player->now;

    return clock_day(now) + (now % DAY >= move->at);
}

static bool is_engaged(const struct world *world, person_id id, int day)
{
    EACH (const struct plan, plan, world->town.intrigue.plans)
        if (plan->stage == PLAN_ARRANGED && plan->due == day && id &&
            world_plays(world, world_person(world, id)) &&
            (plan->intent.actor == id || (plan->intent.move->asks && plan->intent.other == id)))
            return true;
    return false;
}

static bool is_on_shift(const struct world *world, person_id id, const struct move_def *move,
                        int day)
{
    const simtime midnight =
        world->now - world->now % DAY + (simtime)(day - clock_day(world->now)) * DAY;

    return id && world_plays(world, world_person(world, id)) &&
           career_clashes(world->tuning, &world_person(world, id)->job, midnight + move->at,
                          move->takes);
}

int appointments_day(const struct world *world, const struct intent *intent)
{
    const person_id guest = intent->move->asks ? intent->other : 0;
    int day = MAX(first_day_for(world, intent->move, intent->actor),
                  first_day_for(world, intent->move, guest));

    for (int later = day; later < day + WEEK_DAYS; later++)
        if (!is_engaged(world, intent->actor, later) && !is_engaged(world, guest, later) &&
            !is_on_shift(world, intent->actor, intent->move, later) &&
            !is_on_shift(world, guest, intent->move, later))
            return later;
    while (is_engaged(world, intent->actor, day) || is_engaged(world, guest, day))
        day++;
    return day;
}
