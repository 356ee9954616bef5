#include "still_town.h"

#include "support.h"

#include "money/economy.h"

struct world *still_town(const char *more, int funds)
{
    const struct tuning *tuning = *more ? modded(more) : shipped();
    struct world *world = start_as(
        tuning, (struct game_plan){.seed = 3, .difficulty = tuning->stakes.mildest, .calm = 100});

    set_funds(world, funds);
    return world;
}

void silence(struct alarms *alarms)
{
    struct alarm alarm;

    while (alarm_take(alarms, NEVER - 1, &alarm))
        continue;
}

void nights(struct world *world, int count)
{
    simtime now = world->now;

    for (int i = 0; i < count; i++) {
        world->now = now + (i + 1) * DAY;
        silence(&world->alarms);
        silence(&world->player->alarms);
        silence(&world->scene->alarms);
        world->player->now = world->now;
        economy_night(world);
        assert_town_sound(world);
    }
}
