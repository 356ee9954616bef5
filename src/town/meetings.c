#include "town/meetings.h"

#include <stdlib.h>

#include "person/age.h"
#include "person/bonds.h"
#include "town/routine.h"

typedef VEC(struct person *) crowd;

static void mingle(struct world *world, const crowd *people, const struct place_def *place,
                   struct pcg *dice)
{
    const struct street_settings *settings = &world->tuning->street;

    for (int i = 0; i < people->count && people->count > 1; i++) {

        int ahead = 1 + pcg_below(dice, MIN(settings->circle, people->count - 1));
        struct person *one = people->items[i],
                      *another = people->items[(i + ahead) % people->count];
        struct scope scope = {.world = world, .actor = one->id, .other = another->id, .dice = dice};
        int played = world_plays(world, one) + world_plays(world, another);
        if (played == 2 || (played == 0 && !bond_between(&world->town, one->id, another->id) &&
                            !pcg_chance(dice, settings->strangers)))
            continue;
        struct bond *bond = bonds_meet_at(world, one, another, place);
        effects_run(&settings->encounter, &scope, dice);
        bond->spoke = MAX(bond->spoke, world->now - DAY / 2);
    }
}

/* There is a crowd for each place, and then for each street. The household meets only at the first.
 */
static void meet_at(struct world *world, simtime time, crowd *crowds, struct pcg *dice)
{
    const struct tuning *tuning = world->tuning;
    simtime able = age_of_stage(world, tuning->household.able->sym.index);

    EACH_PTR (struct person, person, world->town.residents) {
        if (person->arrived > time || time - person->born < able ||
            (!world_plays(world, person) && !pcg_chance(dice, tuning->street.mingle)))
            continue;
        const struct place_def *place = routine_at(world, person, time).place;
        int street = town_home(&world->town, town_home_of(&world->town, person))->street;
        if (place || !world_plays(world, person))
            VEC_PUSH(crowds[place ? place->sym.index : tuning->places.count + street], person);
    }
    for (int i = 0; i < tuning->places.count + world->town.streets.count; i++) {
        mingle(world, &crowds[i], i < tuning->places.count ? &tuning->places.items[i] : NULL, dice);
        crowds[i].count = 0;
    }
}

void meetings_run(struct world *world)
{
    int count = world->tuning->places.count + world->town.streets.count;
    crowd *crowds = mem_alloc((size_t)count * sizeof *crowds);
    struct pcg dice = pcg_keyed(world->seed, "meetings", 0, clock_day(world->now));

    EACH (const fixed, hour, world->tuning->street.meeting_hours)
        meet_at(world, clock_next(world->now - DAY, span_from_minutes(*hour * 60)), crowds, &dice);
    for (int i = 0; i < count; i++)
        VEC_FREE(crowds[i]);
    free(crowds);
}
