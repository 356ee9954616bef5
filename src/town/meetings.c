#include "town/meetings.h"

#include <stdlib.h>

#include "person/age.h"
#include "person/bonds.h"
#include "town/routine.h"

typedef VEC(struct person *) crowd;

static void encounter(struct world *world, struct person *one, struct person *another,
                      const struct place_def *place, struct pcg *dice)
{
    const struct street_settings *settings = &world->tuning->street;
    struct scope scope = {.world = world, .actor = one->id, .other = another->id, .dice = dice};
    int played = world_plays(world, one) + world_plays(world, another);

    if ((played == 2 && one->household == another->household) ||
        (played == 0 && !bond_between(&world->town, one->id, another->id) &&
         !pcg_chance(dice, settings->strangers)))
        return;
    struct bond *bond = bonds_meet_at(world, one, another, place);

    effects_run(&settings->encounter, &scope, dice);
    bond->spoke = MAX(bond->spoke, world->now - DAY / 2);
}

/* Each has dice of their own, so that one person more or less does not change everyone's day. */
static struct pcg dice_of(const struct world *world, uint64_t purpose, const struct person *person,
                          simtime time)
{
    return pcg_keyed_by(world->seed, purpose, person->id, (int)(time / MINUTE));
}

static void mingle(struct world *world, crowd *people, const struct place_def *place, simtime time)
{
    uint64_t purpose = text_hash(TEXT_HASH_START, "mingle", strlen("mingle"));

    for (int i = 0; i < people->count && people->count > 1; i++) {
        struct pcg dice = dice_of(world, purpose, people->items[i], time);
        int ahead = 1 + pcg_below(&dice, MIN(world->tuning->street.circle, people->count - 1));

        encounter(world, people->items[i], people->items[(i + ahead) % people->count], place,
                  &dice);
    }
    people->count = 0;
}

/* Those who are played always would. */
static bool would_stop(const struct world *world, const struct person *person, simtime time,
                       fixed share)
{
    return (pcg_keyed_draw(world->seed, 0, person->id, (int)(time / MINUTE)) < share ||
            world_plays(world, person)) &&
           person->arrived <= time &&
           time - person->born >= age_of_stage(world, world->tuning->household.able->sym.index);
}

static void pay_call(struct world *world, struct person *caller, home_id home, simtime time)
{
    const person_ids *hosts =
        &town_household(&world->town, town_home(&world->town, home)->household)->members;
    struct pcg dice = dice_of(world, 1, caller, time);
    struct person *host = world_person(world, hosts->items[pcg_below(&dice, hosts->count)]);

    if (would_stop(world, host, time, FIXED_ONE))
        encounter(world, caller, host, NULL, &dice);
}

/* There is a crowd for each place, and then for each street. The household meets only at the first.
 */
static void meet_at(struct world *world, simtime time, crowd *crowds)
{
    const struct tuning *tuning = world->tuning;

    EACH_PTR (struct person, person, world->town.residents) {
        if (!would_stop(world, person, time, tuning->street.mingle))
            continue;
        struct whereabouts where = routine_at(world, person, time);

        if (where.at.place)
            VEC_PUSH(crowds[where.at.place->sym.index], person);
        else if (where.routine)
            pay_call(world, person, where.at.home, time);
        else if (!world_plays(world, person))
            VEC_PUSH(crowds[tuning->places.count + town_home(&world->town, where.at.home)->street],
                     person);
    }
    for (int i = 0; i < tuning->places.count + world->town.streets.count; i++)
        mingle(world, &crowds[i], i < tuning->places.count ? &tuning->places.items[i] : NULL, time);
}

/* Those who change places at this time meet others who are halfway along the same street. */
static void meet_in_passing(struct world *world, simtime time, crowd *streets)
{
    const struct town *town = &world->town;

    EACH_PTR (struct person, person, town->residents) {
        if (!would_stop(world, person, time, world->tuning->street.passing_share))
            continue;
        struct location from = routine_at(world, person, time - 1).at,
                        to = routine_at(world, person, time).at;
        int road = location_equal(from, to) ? -1 : ways_along(town, from, to, FIXED_ONE / 2).road;

        if (road >= 0 && town->roads.items[road].street)
            VEC_PUSH(streets[town->roads.items[road].street - 1], person);
    }
    for (int i = 0; i < town->streets.count; i++)
        mingle(world, &streets[i], NULL, time);
}

static bool crosses(const struct world *world, const struct trip *a, const struct trip *b)
{
    for (simtime time = MAX(a->start, b->start); time < MIN(a->end, b->end); time += MINUTE)
        if (ways_straight(routine_trip_at(world, a, time).at, routine_trip_at(world, b, time).at) <=
            world->tuning->street.hail)
            return true;
    return false;
}

person_id meetings_crossing(struct world *world, const struct trip *trip, struct pcg *dice)
{
    simtime halfway = (trip->start + trip->end) / 2;
    person_id met = 0;
    int64_t total = 0;

    EACH_PTR (const struct person, person, world->town.residents) {
        struct trip theirs;

        if (!world_plays(world, person) && !person->scenes &&
            would_stop(world, person, halfway, world->tuning->street.mingle) &&
            routine_trip(world, person, halfway, &theirs) && crosses(world, trip, &theirs) &&
            pcg_offer(dice, &total, 1))
            met = person->id;
    }
    return met;
}

void meetings_run(struct world *world)
{
    int count = world->tuning->places.count + world->town.streets.count;
    crowd *crowds = mem_alloc((size_t)count * sizeof *crowds);

    EACH (const fixed, hour, world->tuning->street.meeting_hours)
        meet_at(world, clock_next(world->now - DAY, span_from_minutes(*hour * 60)), crowds);
    EACH (const fixed, hour, world->tuning->street.passing_hours)
        meet_in_passing(world, clock_next(world->now - DAY, span_from_minutes(*hour * 60)),
                        crowds + world->tuning->places.count);
    for (int i = 0; i < count; i++)
        VEC_FREE(crowds[i]);
    free(crowds);
}
