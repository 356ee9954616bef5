#include "household/travel.h"

#include "household/scenes.h"
#include "money/business.h"
#include "person/age.h"
#include "person/audition.h"
#include "person/bonds.h"
#include "social/visit.h"
#include "town/meetings.h"
#include "town/passers_by.h"

static bool belongs_at(struct world *world, const struct person *person, struct location at,
                       simtime time)
{
    return !world_is_ours(world, person) &&
           age_stage(world, person) >= world->tuning->household.able &&
           location_equal(routine_at(world, person, time).at, at);
}

static struct range hours_of(const struct world *world, struct location to)
{
    int closes = to.place ? town_site(&world->town, to.place)->closes : 0;

    if (!to.place)
        return world->tuning->street.calling_hours;
    return (struct range){to.place->open.from,
                          closes ? MIN(FIXED(closes), to.place->open.to) : to.place->open.to};
}

static const struct situation_def *situation_at(const struct world *world, struct location at)
{
    return at.place ? business_outing(world, at.place) : world->tuning->street.calling;
}

static bool is_anyone_in(struct world *world, struct location to, simtime time)
{
    const struct household *household =
        town_household(&world->town, town_home(&world->town, to.home)->household);

    for (int i = 0; household && i < household->members.count; i++)
        if (belongs_at(world, world_person(world, household->members.items[i]), to, time))
            return true;
    return false;
}

static bool goes(struct outing outing, const struct scene *scene, const struct body *body)
{
    return body->visit == VISIT_NONE && (!outing.who || outing.who == body->id) &&
           !location_equal(scene_location(scene), outing.to);
}

simtime travel_time(const struct world *world, struct outing outing)
{
    EACH_PTR (const struct scene, scene, world->player->scenes)
        EACH_PTR (const struct body, body, scene->bodies)
            if (goes(outing, scene, body))
                return routine_walk(world, scene_location(scene), outing.to);
    return 0;
}

/* One who can mind the rest, and is going or is there already; or 0. Being sent wakes a sleeper. */
static person_id leader(const struct world *world, struct outing outing)
{
    EACH_PTR (const struct scene, scene, world->player->scenes) {
        bool there = location_equal(scene_location(scene), outing.to);

        EACH_PTR (const struct body, body, scene->bodies)
            if (body->visit == VISIT_NONE && body->stage->minds &&
                (there || (goes(outing, scene, body) && !scenes_is_elsewhere(world, body) &&
                           (outing.who || !body_asleep(body)))))
                return body->id;
    }
    return 0;
}

struct outing travel_to_see(struct world *world, person_id who, const struct person *resident)
{
    struct outing outing = {who, routine_at(world, resident, world->now).at, resident->id};
    const struct scene *with_us = player_scene_of(world->player, resident->id);

    if (with_us)
        return (struct outing){who, scene_location(with_us), resident->id};
    outing.to = routine_at(world, resident, world->now + travel_time(world, outing)).at;
    if (outing.to.place && !business_welcomes(world, outing.to.place))
        outing.to = (struct location){NULL, town_home_of(&world->town, resident)};
    return outing;
}

static bool can_set_off(const struct world *world, struct outing outing, const struct scene *scene,
                        const struct body *body, struct text *why)
{
    const char *name = world_person(world, body->id)->first;
    bool at_home = scene == player_home(world->player);

    if (!scenes_can_leave(world, body, why))
        return false;
    if (at_home && visit_is_occasion(&scene->gathering) && scene->gathering.host == body->id)
        return text_fail(why, "there are guests to think of");
    if (outing.who && scenes_is_elsewhere(world, body))
        return text_fail(why, "%s is out, and will not be back for a while", name);
    return !outing.who || body->stage >= world->tuning->household.able ||
           text_fail(why, "%s is too small to go alone", name);
}

static bool refuse_empty_house(struct world *world, struct outing outing, struct text *why)
{
    const struct person *sought = world_person(world, outing.sought);

    text_fail(why, "nobody will be in");
    if (why && sought && !belongs_at(world, sought, outing.to, world->now)) {
        text_addf(why, ": %s is ", sought->first);
        routine_describe(world, sought, why);
    }
    return false;
}

bool travel_allowed(struct world *world, struct outing outing, struct text *why)
{
    struct range hours = hours_of(world, outing.to);
    simtime arrival = world->now + travel_time(world, outing);
    const char *name = outing.who ? world_person(world, outing.who)->first : "the household";
    int going = 0;

    EACH_PTR (const struct scene, scene, world->player->scenes) {
        EACH_PTR (const struct body, body, scene->bodies) {
            if (goes(outing, scene, body) && !can_set_off(world, outing, scene, body, why))
                return false;
            going += goes(outing, scene, body);
        }
    }
    if (going == 0)
        return text_fail(why, "%s is there already", name);
    if (outing.to.home == world->player->home)
        return true;
    if (outing.to.place && town_is_shut(&world->town, outing.to.place))
        return text_fail(why, "it has shut");
    if (outing.to.place && !business_welcomes(world, outing.to.place))
        return text_fail(why, "it is not open to visitors");
    if (!leader(world, outing))
        return outing.who ? text_fail(why, "%s is too young to go alone", name)
                          : text_fail(why, "everyone is asleep or at work");
    if (!range_has_hour(hours, clock_hour(arrival)))
        return text_fail(why, "%s from %d:00 to %d:00",
                         outing.to.place ? "it is open" : "people can be called on",
                         fixed_round(hours.from), fixed_round(hours.to));
    return outing.to.place || is_anyone_in(world, outing.to, arrival) ||
           refuse_empty_house(world, outing, why);
}

/* Starts the outing's situation, or if someone is there already, keeps it going for the newcomer.
 */
static void open_outing(struct world *world, struct outing outing, person_id host, simtime arrival)
{
    struct gathering *gathering = &world->scene->gathering;
    const struct situation_def *def = situation_at(world, outing.to);
    simtime closing =
        clock_next(arrival - 1, span_from_minutes(hours_of(world, outing.to).to * 60));
    simtime until = MIN(closing, arrival + def->lasts);

    if (!gathering->def)
        visit_open(world, def, host, until);
    else if (gathering->def == def)
        gathering->until = MAX(gathering->until, until);
    gathering->sought = outing.sought;
    EACH_PTR (struct body, body, world->scene->bodies)
        if (body->visit == VISIT_NONE)
            visit_join(world, body);
}

bool travel_go(struct world *world, struct outing outing, struct text *why)
{
    if (!travel_allowed(world, outing, why))
        return false;
    person_id host = leader(world, outing);
    simtime arrival = world->now + travel_time(world, outing);
    struct scene *to = scenes_at(world, outing.to);

    for (int i = 0; i < world_members(world)->count; i++) {
        struct person *person = world_person(world, world_members(world)->items[i]);
        const struct body *body = world_focus_on(world, person->id);

        if (body && goes(outing, world->scene, body))
            scenes_walk(world, person, to);
    }
    world_focus(world, to);
    if (world_is_away(world))
        open_outing(world, outing, host, arrival);
    EACH_PTR (struct scene, scene, world->player->scenes) {
        world_focus(world, scene);
        visit_review(world);
    }
    return true;
}

/* Those who were there first are found about the place; later ones come in at the gate. */
static struct point entrance(struct world *world, bool already_there)
{
    const struct lot *lot = &world->scene->lot;

    for (int tries = 0; already_there && tries < lot->cells.count; tries++) {
        int cell = pcg_below(&world->scene->dice, lot->cells.count);
        struct point at = {cell % lot->width, cell / lot->width};
        if (lot_walkable(lot, at) &&
            (lot->rooms.count == 0 || lot_room(lot, at) == lot->rooms.count))
            return at;
    }
    return lot->gate;
}

/* Someone who is with another of the household, or is on the way to them, cannot be here too. */
static bool is_spoken_for(const struct world *world, const struct person *person)
{
    EACH_PTR (const struct scene, scene, world->player->scenes)
        if (scene_body(scene, person->id) ||
            (scene->gathering.def && scene->gathering.stage == VISIT_COMING &&
             person_ids_have(&scene->gathering.guests, person->id)))
            return true;
    return false;
}

/* They are here now, or will be by the time that the household is. */
static bool stays(struct world *world, const struct person *person, simtime arrival)
{
    const struct gathering *gathering = &world->scene->gathering;
    struct location here = scene_location(world->scene);

    return (visit_is_occasion(gathering) && person_ids_have(&gathering->guests, person->id)) ||
           belongs_at(world, person, here, world->now) || belongs_at(world, person, here, arrival);
}

static void change_shifts(struct world *world, const struct body *member)
{
    const struct street_settings *settings = &world->tuning->street;
    struct scene *scene = world->scene;
    struct location here = scene_location(scene);
    bool first = scene->gathering.guests.count == 0;
    simtime arrival = world->now + member->journey;
    int room = settings->locals, spare = settings->lot_limit - scene->bodies.count;
    audition candidates = {0};

    EACH_PTR (struct body, body, scene->bodies) {
        if (body->visit != VISIT_NONE && !stays(world, world_person(world, body->id), arrival))
            visit_dismiss(world, body);
        room -= body->visit != VISIT_NONE;
    }
    EACH_PTR (struct person, person, world->town.residents) {
        struct scope scope = {.world = world, .actor = person->id};
        bool sought = person->id == scene->gathering.sought;

        /* Someone who has said goodbye does not come straight back. */
        if ((room <= 0 && !sought) ||
            !belongs_at(world, person, here, first ? arrival : world->now) ||
            is_spoken_for(world, person) ||
            (!first && world->now - person->left_lot < settings->stay_away))
            continue;
        if (sought && spare-- > 0)
            visit_add(world, person, entrance(world, first), situation_at(world, here));
        else
            audition_add(&candidates, &scene->dice, person->id,
                         MAX(1, expr_number(world->tuning->plots.importance, &scope)));
    }
    for (room = MIN(room, spare); room > 0 && candidates.count > 0; room--) {
        struct person *person = world_person(
            world, audition_draw(&candidates, &scene->dice, world->tuning->talk.best_of));

        visit_add(world, person, entrance(world, first), situation_at(world, here));
    }
    VEC_FREE(candidates);
}

void travel_tick(struct world *world)
{
    const struct scene *scene = world->scene;
    const struct body *member = scene_first_member(scene);

    if (world_is_away(world) && member && scene->gathering.def &&
        scene->gathering.stage == VISIT_INSIDE && situation_at(world, scene_location(scene)))
        change_shifts(world, member);
}

/* Of those who walked together, the first who can talk speaks for them. */
static bool leads_the_way(const struct world *world, const struct body *body)
{
    EACH_PTR (const struct body, other, world->scene->bodies)
        if (other->visit == VISIT_NONE && other->stage >= world->tuning->household.able &&
            other->journey == body->journey && location_equal(other->from, body->from) &&
            task_action(&other->tasks[TASK_MAIN]) == world->tuning->street.journey)
            return other == body;
    return false;
}

void travel_meet_on_the_way(struct world *world, const struct body *body)
{
    struct trip trip = {body->from, scene_location(world->scene), world->now - body->journey,
                        world->now};
    struct scope scope = scope_of(world, body->id);

    if (!leads_the_way(world, body) || (!trip.from.place && !trip.from.home))
        return;
    scope.other = meetings_crossing(world, &trip, scope.dice);
    if (!scope.other)
        return;
    struct person *other = world_person(world, scope.other);

    effects_run(&world->tuning->street.on_the_way, &scope, scope.dice);
    bonds_meet(world, world_person(world, body->id), other)->spoke = world->now;
    effects_run(&world->tuning->street.encounter, &scope, scope.dice);
}

bool travel_can_greet(struct world *world, const struct person *walker, struct text *why)
{
    walker_vec walkers = street_walkers(world);
    bool passing = false;

    EACH (const struct walker, each, walkers)
        passing = passing || each->person == walker;
    VEC_FREE(walkers);
    if (!passing)
        return text_fail(why, "%s is not passing", walker->first);
    return !world->scene->gathering.def || text_fail(why, "there is company already");
}

bool travel_greet(struct world *world, person_id host, const struct person *walker,
                  struct text *why)
{
    if (!travel_can_greet(world, walker, why))
        return false;
    visit_begin_at_once(world, world->tuning->street.passing, host, walker->id);
    return true;
}
