#include "town/routine.h"

#include "person/age.h"
#include "person/career.h"
#include "world/scope.h"

simtime routine_walk(const struct tuning *tuning, int metres)
{
    return MIN(span_from_minutes(fixed_mul(tuning->street.walk, fixed_div(metres, 1000))),
               tuning->street.longest_walk);
}

static const struct place_def *workplace_at(const struct person *person, int weekday, fixed hour)
{
    const struct rung *rung = career_is_working(&person->job) ? career_rung(&person->job) : NULL;
    const struct post_def *post = person->post;

    if (rung && career_works_on(rung, weekday) &&
        range_has_hour(
            (struct range){clock_hour(rung->start), clock_hour(rung->start + rung->length)}, hour))
        return person->job.career->at;
    return post && range_has_day(post->days, weekday) && range_has_hour(post->hours, hour)
               ? post->at
               : NULL;
}

static bool is_habit(struct world *world, const struct person *person,
                     const struct routine_def *routine, int weekday)
{
    struct pcg dice = pcg_keyed_by(world->seed, routine->sym.stream, person->id, weekday);
    fixed draw = pcg_below(&dice, (int)FIXED_ONE);

    if (draw >= routine->most)
        return false;
    fixed chance =
        expr_number(routine->chance, &(struct scope){.world = world, .actor = person->id});

    if (chance >= FIXED_ONE)
        return true;
    if (draw >= chance || world_plays(world, person))
        return false;
    int metres = town_distance(&world->town, town_home_of(&world->town, person), routine->place, 0);
    return draw < fixed_mul(chance, curve_at(&world->tuning->street.willing,
                                             span_to_minutes(routine_walk(world->tuning, metres))));
}

struct whereabouts routine_at(struct world *world, const struct person *person, simtime time)
{
    int weekday = clock_day_of_week(world->tuning, clock_day(time));
    fixed hour = clock_hour(time);
    struct whereabouts where = {workplace_at(person, weekday, hour), NULL};

    if (where.place)
        return where;
    if (person->habit && range_has_hour(person->habit->hours, hour) &&
        range_has_day(person->habit->days, weekday))
        return (struct whereabouts){person->habit->place, person->habit};
    EACH (const struct routine_def, routine, world->tuning->routines)
        if (range_has_hour(routine->hours, hour) && range_has_day(routine->days, weekday) &&
            is_habit(world, person, routine, weekday))
            return (struct whereabouts){routine->place, routine};
    return where;
}

bool routine_is_open(struct world *world, const struct person *person,
                     const struct routine_def *routine)
{
    struct scope scope = {.world = world, .actor = person->id};
    fixed chance = expr_number(routine->chance, &scope);

    return !world_plays(world, person) && age_stage(world, person)->grown && chance > 0 &&
           chance < FIXED_ONE;
}

void routine_describe(struct world *world, const struct person *person, struct text *out)
{
    struct whereabouts where = routine_at(world, person, world->now);

    if (person->body && !body_out(person->body))
        text_add(out, "here");
    else if (where.place)
        text_addf(out, "%s at %s", where.routine ? where.routine->doing : "working",
                  town_place_name(&world->town, where.place));
    else
        text_add(out, person->body ? "out" : "at home");
}
