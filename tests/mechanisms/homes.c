#include "homes.h"

#include "household/dynasty.h"
#include "household/projects.h"
#include "person/age.h"
#include "person/bonds.h"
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

struct person *succeed(struct world *world)
{
    struct person *head = world_person(world, dynasty_current(world)->head), *friend = NULL,
                  *neighbour = NULL;

    EACH_PTR (struct person, person, world->town.residents)
        if (!world_plays(world, person) && age_stage(world, person)->grown && !person->partner &&
            (!friend || person->born > friend->born))
            friend = person;
    assert_non_null(friend);
    bonds_set(world, bonds_meet(world, head, friend), TRACK_FRIENDSHIP, FIXED(80));
    const person_id heir = friend->id;

    /* An aim or a trouble is about someone that they know, and a newcomer may know nobody. */
    EACH_PTR (struct person, person, world->town.residents)
        if (!world_plays(world, person) && person->partner &&
            person->household != friend->household &&
            (!neighbour || person->born > neighbour->born))
            neighbour = person;
    assert_non_null(neighbour);
    bonds_meet(world, friend, neighbour);
    /* A small town runs out of single people who are young enough to be given an aim. */
    friend->born = MAX(friend->born, world->now - 2 * age_grown(world));
    script(world, "will #%d #%d; effect #%d die old_age; wait 1h", head->id, heir, head->id);
    assert_int_equal(dynasty_current(world)->head, heir);
    return friend;
}
