#include "homes.h"

#include "household/projects.h"
#include "support.h"

#define TWO_ROOMS "#########\n#1..#...#\n#...+...#\n#..2#...#\n##+######\n,,,,,,,,,\n"

struct world *bare_rooms(const char *mod)
{
    struct world *world = stage(modded(keep(text_format(NO_PLOTS "%s", mod))), TWO_ROOMS, "");

    set_funds(world, 10000);
    return world;
}

void think_of_projects(struct world *world)
{
    world->now = world->player->now = clock_next(world->now, world->tuning->house.project_hour);
    projects_hour(world);
}

const char *in_hand(const struct world *world, enum project_sort sort)
{
    return projects_in_hand(world, sort) ? projects_in_hand(world, sort)->def->sym.id : "";
}
