#include "person/age.h"

static simtime stage_length(const struct world *world, const struct stage_def *stage)
{
    return stage->days * DAY * world->lifespan->scale / FIXED_ONE;
}

simtime age_of_stage(const struct world *world, int stage_index)
{
    simtime age = 0;

    for (int i = 0; i < stage_index; i++)
        age += stage_length(world, &world->tuning->stages.items[i]);
    return age;
}

simtime age_grown(const struct world *world)
{
    int index = 0;

    while (!world->tuning->stages.items[index].grown)
        index++;
    return age_of_stage(world, index);
}

simtime age_of(const struct world *world, const struct person *person)
{
    return (person->standing == STANDING_DEAD ? person->died : world->now) - person->born;
}

const struct stage_def *age_stage(const struct world *world, const struct person *person)
{
    const struct stage_def *stage = world->tuning->stages.items;
    const struct stage_def *last = &VEC_LAST(world->tuning->stages);
    /* In millionths of a second, which saves a division for each stage. */
    int64_t left = age_of(world, person) * FIXED_ONE, day = DAY * world->lifespan->scale;

    while (stage < last && (left -= stage->days * day) >= 0)
        stage++;
    return stage;
}
