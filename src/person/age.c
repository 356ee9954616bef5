#include "person/age.h"

simtime age_grown(const struct world *world)
{
    int index = 0;

    while (!world->tuning->stages.items[index].grown)
        index++;
    return age_of_stage(world, index);
}
