#include "town/routine.h"

#include "person/age.h"
#include "person/career_ladder.h"
#include "world/scope.h"

#define SLOT (30 * MINUTE)

simtime routine_walk(const struct world *world, struct location from, struct location to)
{
    const struct street_settings *settings = &world->tuning->street;

    return MIN(span_from_minutes(fixed_mul(settings->walk,
                                           fixed_div(ways_distance(&world->town, from, to), 1000))),
               settings->longest_walk);
}

static struct location home_of(const struct world *world, const struct person *person)
{
    return (struct location){NULL, town_home_of(&world->town, person)};
}

static const struct place_def *workplace_at(const struct world *world, const struct person *person,
                                            int weekday, fixed hour)
{
    const struct rung *rung = career_is_working(&person->job) ? career_rung(&person->job) : NULL;
    const struct post_def *post = person->post;

    if (rung && career_works_on(rung, weekday) &&
        range_has_hour(
            (struct range){clock_hour(rung->start), clock_hour(rung->start + rung->length)}, hour))
        return job_place(&person->job);
    if (post)
        return range_has_day(post->days, weekday) && range_has_hour(post->hours, hour)
                   ? career_workplace(person)
                   : NULL;
    return person->keeps && !person->scenes &&
                   range_has_hour(world->tuning->street.keeping_hours, hour)
               ? person->keeps
               : NULL;
}

static bool is_closed(const struct town *town, const struct place_def *place, fixed hour)
{
    return place && (town_is_shut(town, place) || (town_site(town, place)->closes &&
                                                   hour >= FIXED(town_site(town, place)->closes)));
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
    if (!routine->place)
        return true;
    simtime walk =
        routine_walk(world, home_of(world, person), (struct location){routine->place, 0});

    return draw <
           fixed_mul(chance, curve_at(&world->tuning->street.willing, span_to_minutes(walk)));
}

static struct whereabouts look_up(struct world *world, const struct person *person, simtime time,
                                  bool calling);

/* The home of whoever they would most like to see, or 0 if that person is out. */
static home_id home_to_call_at(struct world *world, const struct person *person,
                               const struct routine_def *routine, simtime time)
{
    const struct person *host = NULL;
    fixed best = 0;

    EACH (const person_id, known, person->known) {
        const struct person *other = world_person(world, *known);
        struct scope scope = {.world = world, .actor = person->id, .other = other->id};
        fixed score =
            other->household && other->household != person->household && !world_plays(world, other)
                ? expr_number(routine->visits, &scope)
                : 0;

        host = score > best ? other : host;
        best = MAX(best, score);
    }
    if (!host)
        return 0;
    struct whereabouts theirs = look_up(world, host, time, false);

    return theirs.routine ? 0 : theirs.at.home;
}

/* Without `calling`, someone who would pay a call has that routine but is not placed. */
static struct whereabouts look_up(struct world *world, const struct person *person, simtime time,
                                  bool calling)
{
    int weekday = clock_day_of_week(world->tuning, clock_day(time));
    fixed hour = clock_hour(time);
    const struct place_def *work = workplace_at(world, person, weekday, hour);

    if (work)
        return (struct whereabouts){{work, 0}, NULL};
    if (person->habit && person->habit->place && range_has_hour(person->habit->hours, hour) &&
        range_has_day(person->habit->days, weekday))
        return (struct whereabouts){{person->habit->place, 0}, person->habit};
    EACH (const struct routine_def, routine, world->tuning->routines) {
        if (!range_has_hour(routine->hours, hour) || !range_has_day(routine->days, weekday) ||
            !is_habit(world, person, routine, weekday) ||
            is_closed(&world->town, routine->place, hour))
            continue;
        struct location at = {routine->place, 0};

        if (!at.place && calling && routine->visits)
            at.home = home_to_call_at(world, person, routine, time);
        if (at.place || at.home || !calling)
            return (struct whereabouts){at, routine};
    }
    return (struct whereabouts){home_of(world, person), NULL};
}

struct whereabouts routine_at(struct world *world, const struct person *person, simtime time)
{
    return look_up(world, person, time, true);
}

bool routine_trip(struct world *world, const struct person *person, simtime time, struct trip *trip)
{
    struct location home = home_of(world, person), here = routine_at(world, person, time).at;
    simtime slot = time - (time % SLOT + SLOT) % SLOT, longest = world->tuning->street.longest_walk;

    for (simtime left = slot; time - left < longest; left -= SLOT) {
        struct location before = routine_at(world, person, left - 1).at;

        if (location_equal(before, here))
            continue;
        *trip = (struct trip){before, here, left, left + routine_walk(world, before, here)};
        if (!location_equal(before, home) && time < trip->end)
            return true;
        break;
    }
    for (simtime due = slot + SLOT; location_equal(here, home) && due - time <= longest;
         due += SLOT) {
        struct location next = routine_at(world, person, due).at;

        if (!location_equal(next, here)) {
            *trip = (struct trip){here, next, due - routine_walk(world, here, next), due};
            return time >= trip->start;
        }
    }
    return false;
}

struct waypoint routine_trip_at(const struct world *world, const struct trip *trip, simtime time)
{
    return ways_along(&world->town, trip->from, trip->to,
                      fixed_div(MAX(0, time - trip->start), trip->end - trip->start));
}

bool routine_is_open(struct world *world, const struct person *person,
                     const struct routine_def *routine)
{
    struct scope scope = {.world = world, .actor = person->id};
    fixed chance = expr_number(routine->chance, &scope);

    return routine->place && !world_plays(world, person) && age_stage(world, person)->grown &&
           chance > 0 && chance < FIXED_ONE;
}

bool routine_finds_at(struct world *world, const struct person *person,
                      const struct place_def *place)
{
    const struct scene *scene = player_scene_of(world->player, person->id);
    const struct body *body = scene ? scene_body(scene, person->id) : NULL;
    struct trip trip;

    if (body && body_away(body) &&
        task_action(&body->tasks[TASK_MAIN]) == world->tuning->street.journey)
        return false;
    if (body && !body_out(body))
        return scene_location(scene).place == place;
    return routine_at(world, person, world->now).at.place == place &&
           (body || !routine_trip(world, person, world->now, &trip));
}

void routine_describe(struct world *world, const struct person *person, struct text *out)
{
    const struct scene *scene = player_scene_of(world->player, person->id);
    const struct body *body = scene ? scene_body(scene, person->id) : NULL;
    struct whereabouts where = routine_at(world, person, world->now);
    struct trip trip;

    if (body && body_away(body) &&
        task_action(&body->tasks[TASK_MAIN]) == world->tuning->street.journey) {
        where.at = scene_location(scene);
        text_add(out, location_equal(where.at, home_of(world, person)) ? "on the way "
                                                                       : "on the way to ");
    } else if (body && (!body_out(body) || !where.at.place)) {
        where.at = scene_location(scene);
        text_add(out, body_out(body) ? "out" : scene == world->scene ? "here" : "at ");
        if (body_out(body) || scene == world->scene)
            return;
    } else if (!body && routine_trip(world, person, world->now, &trip)) {
        where.at = trip.to;
        text_add(out, location_equal(trip.to, home_of(world, person)) ? "on the way "
                                                                      : "on the way to ");
    } else if (where.routine || where.at.place) {
        text_addf(out, "%s at ", where.routine ? where.routine->doing : "working");
    } else {
        text_add(out, "at ");
    }
    if (location_equal(where.at, home_of(world, person)))
        text_add(out, "home");
    else
        town_write_location(&world->town, where.at, out);
}
