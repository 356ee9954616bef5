#include "cast.h"

#include "base/fixed.h"
#include "base/vec.h"
#include "motive/choice.h"
#include "motive/motives.h"
#include "motive/moves.h"
#include "person/age.h"
#include "person/bonds.h"
#include "tuning/social_defs.h"

void gather(struct world *world, person_id *ids, int count)
{
    int found = 0;

    EACH_PTR (const struct person, person, world->town.residents) {
        bool fit = found < count && !world_plays(world, person) &&
                   age_stage(world, person)->grown &&
                   !town_household(&world->town, person->household)->sheltered;

        for (int i = 0; i < found; i++)
            fit &= world_person(world, ids[i])->household != person->household &&
                   ids[i] != person->partner;
        if (fit)
            ids[found++] = person->id;
    }
    assert_true(found == count);
    for (int i = 0; i < count; i++) {
        struct person *person = world_person(world, ids[i]);

        write_out(world, person);
        VEC_FREE(person->traits);
        VEC_FREE(person->motives);
        for (int j = -1; j < i; j++)
            bonds_preset(world, bonds_meet(world, person, world_person(world, j < 0 ? 1 : ids[j])),
                         TRACK_FRIENDSHIP, FIXED(30));
    }
}

struct intent intent_of(const struct world *world, const char *move, person_id actor,
                        person_id other, person_id third, event_id topic)
{
    return (struct intent){def(world, "move", move), actor, other, third, .topic = topic};
}

bool allows(struct world *world, struct intent intent)
{
    return choice_allows(world, &intent, NULL);
}

event_id make(struct world *world, struct intent intent)
{
    assert_true(allows(world, intent));
    return moves_make(world, &intent, NULL);
}

int bears(const struct world *world, person_id id, const char *kind, person_id about)
{
    const struct motive *motive =
        motives_find(world, world_person(world, id), def(world, "motive", kind), about);

    return motive ? motive_strength(motive, clock_day(world->now)) : 0;
}
