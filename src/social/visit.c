#include "social/visit.h"

#include <string.h>

#include "act/offers.h"
#include "act/task.h"
#include "money/business.h"
#include "person/audition.h"
#include "person/bonds.h"
#include "person/kin.h"
#include "person/mood.h"
#include "person/needs.h"
#include "person/presence.h"
#include "world/prose.h"

static bool can_come(const struct world *world, const struct person *person)
{
    return person && person->residency == RESIDENCY_HERE &&
           !(person->scenes && player_scene_of(world->player, person->id)) &&
           !world_is_ours(world, person);
}

/* Conversations go by first names, so a second Ian is not introduced to the house. */
static bool would_confuse(const struct world *world, const struct person *person)
{
    EACH (const person_id, member, *world_members(world)) {
        const struct person *self = world_person(world, *member);
        if (bond_between(&world->town, *member, person->id))
            return false;
        if (strcmp(self->first, person->first) == 0)
            return true;
        EACH_PTR (const struct bond, bond, self->bonds)
            if (strcmp(world_person(world, bond_other(bond, *member))->first, person->first) == 0)
                return true;
    }
    return town_has_name(&world->town, &world->scene->gathering.guests, person->first);
}

static void cast_guests(struct world *world, struct gathering *gathering, int wanted)
{
    audition candidates = {0};
    struct scope scope = {.world = world, .other = gathering->host};

    EACH_PTR (const struct person, person, world->town.residents) {
        scope.actor = person->id;
        if (can_come(world, person) && !person_ids_have(&gathering->guests, person->id))
            audition_add(&candidates, &world->scene->dice, person->id,
                         expr_number(gathering->def->cast, &scope));
    }
    while (gathering->guests.count < wanted && candidates.count > 0) {
        person_id drawn =
            audition_draw(&candidates, &world->scene->dice, world->tuning->talk.best_of);
        if (!would_confuse(world, world_person(world, drawn)))
            VEC_PUSH(gathering->guests, drawn);
    }
    VEC_FREE(candidates);
}

static person_id first_guest(const struct world *world)
{
    EACH (const person_id, id, world->scene->gathering.guests)
        if (world_person(world, *id)->residency == RESIDENCY_HERE)
            return *id;
    return 0;
}

static struct scope host_scope(struct world *world)
{
    struct scope scope = scope_of(world, world->scene->gathering.host);

    scope.other = first_guest(world);
    scope.target = world->scene->gathering.object;
    scope.account = "Refunds";
    return scope;
}

bool visit_is_occasion(const struct gathering *gathering)
{
    return gathering->def && gathering->stage != VISIT_LEAVING &&
           (gathering->def->expected || gathering->def->called_off.count > 0);
}

/* At a venue, an outing gives way to someone who is asked to come. */
static bool make_way(struct world *world, const struct situation_def *def)
{
    const struct situation_def *present = world->scene->gathering.def;
    const struct place_def *venue = world->scene->lot.place;

    return !present || (venue && present == business_outing(world, venue) && def->expected);
}

void visit_begin(struct world *world, const struct situation_def *def, person_id host,
                 person_id invited, object_id object)
{
    struct gathering *gathering = &world->scene->gathering;

    if (!make_way(world, def))
        return;
    int wanted = range_draw(def->guests, &world->scene->dice);
    wanted = MIN(wanted, world->tuning->street.lot_limit - world->scene->bodies.count);

    gathering->def = def;
    gathering->host = host;
    gathering->object = object;
    gathering->stage = VISIT_COMING;
    gathering->until = world->now + def->delay;
    gathering->guests.count = gathering->progress.count = 0;
    if (can_come(world, world_person(world, invited)))
        VEC_PUSH(gathering->guests, invited);
    if (def->cast && gathering->guests.count < wanted)
        cast_guests(world, gathering, wanted);
    if (gathering->guests.count == 0) {
        struct scope scope = host_scope(world);

        gathering->def = NULL;
        effects_run(&def->called_off, &scope, scope.dice);
    } else {
        alarm_set(&world->scene->alarms, ALARM_VISIT, 0, gathering->until);
    }
}

bool visit_can_invite(const struct world *world, const struct person *person)
{
    const struct gathering *gathering = &world->scene->gathering;

    return gathering->def && gathering->def->expected && gathering->def->cast &&
           gathering->stage == VISIT_COMING && can_come(world, person) &&
           !person_ids_have(&gathering->guests, person->id) &&
           world->scene->bodies.count + gathering->guests.count < world->tuning->street.lot_limit;
}

void visit_invite(struct world *world, const struct person *person)
{
    if (visit_can_invite(world, person))
        VEC_PUSH(world->scene->gathering.guests, person->id);
}

void visit_consider(struct world *world)
{
    const struct body *host = NULL;
    int64_t total = 0;

    EACH_PTR (const struct body, body, world->scene->bodies)
        if (body->visit == VISIT_NONE && pcg_offer(&world->scene->dice, &total, 1))
            host = body;
    if (!host)
        return;
    struct scope scope = scope_of(world, host->id);

    EACH (const struct situation_def, def, world->tuning->situations)
        if (!world->scene->gathering.def && def->chance &&
            pcg_chance(&world->scene->dice, expr_number(def->chance, &scope)))
            visit_begin(world, def, scope.actor, 0, 0);
}

static void run_for_guest(struct world *world, const effect_list *effects, const struct body *guest)
{
    struct scope scope = scope_of(world, guest->id);

    scope.other = world->scene->gathering.host;
    effects_run(effects, &scope, scope.dice);
}

static void arrive(struct world *world, struct person *person)
{
    struct body *guest = presence_arrive(world, person, world->scene->lot.gate);

    const struct gathering *gathering = &world->scene->gathering;

    guest->visit = VISIT_KNOCKING;
    EACH_PTR (const struct body, body, world->scene->bodies) {
        struct person *other = world_person(world, body->id);
        const bool receives = gathering->def && gathering->def->introduces &&
                              (other->id == gathering->host || other->partner == gathering->host);

        if (body != guest &&
            (receives || other->household == person->household || kin_name(world, person, other)))
            bonds_meet(world, person, other);
    }
    world_post(world, (struct fact){FACT_FORCED, guest->id, .action = world->tuning->talk.knock});
}

static void hear_the_door(struct world *world, struct body *body)
{
    struct run run = run_of(world, body, TASK_MAIN);

    if (!world_gives_free_will(world, body))
        return;
    if (world->scene->gathering.def->expected && body->id == world->scene->gathering.host &&
        run.task->origin == ORIGIN_FREE_WILL && !body_away(body))
        task_end(run);
    alarm_set(&world->scene->alarms, ALARM_THINK, body->id, world->now + world->tuning->talk.reply);
}

static void knock(struct world *world)
{
    struct gathering *gathering = &world->scene->gathering;
    person_ids *guests = &gathering->guests;

    for (int i = guests->count - 1; i >= 0; i--)
        if (!can_come(world, world_person(world, guests->items[i])))
            VEC_REMOVE(*guests, i);
    EACH (const person_id, id, *guests)
        arrive(world, world_person(world, *id));
    gathering->stage = VISIT_KNOCKING;
    gathering->until = world->now + world->tuning->talk.doorstep;
    if (guests->count == 0)
        return;
    struct scope scope = {.world = world, .actor = guests->items[0], .other = gathering->host};

    bool occasion = gathering->def->expected && gathering->def->goals.count > 0;

    prose_say_in_passing(&gathering->def->knock, &scope, occasion ? TONE_ALARM : TONE_NEWS);
    EACH_PTR (struct body, body, world->scene->bodies)
        if (body->visit == VISIT_NONE)
            hear_the_door(world, body);
}

static void set_role(struct world *world, struct body *body, const struct buff_def *role, bool held)
{
    if (role && held)
        buff_give(world, body, role, world->scene->gathering.until);
    else if (role)
        buff_take(world, body, role);
    needs_settle(world, body);
}

void visit_admit(struct world *world)
{
    struct gathering *gathering = &world->scene->gathering;
    const struct situation_def *def = gathering->def;

    if (!def || gathering->stage != VISIT_KNOCKING)
        return;
    gathering->stage = VISIT_INSIDE;
    gathering->until = world->now + def->lasts;
    EACH_PTR (struct body, body, world->scene->bodies) {
        if (body->visit == VISIT_NONE && (def->everyone || body->id == gathering->host)) {
            set_role(world, body, def->host, true);
        } else if (body->visit == VISIT_KNOCKING) {
            body->visit = VISIT_INSIDE;
            set_role(world, body, def->guest, true);
            run_for_guest(world, &def->welcome, body);
        }
    }
}

/* A crowd waits until its host is back. A venue has no door to wait at. */
static void come(struct world *world)
{
    const struct gathering *gathering = &world->scene->gathering;
    const struct body *host = world_body(world, gathering->host);

    if (gathering->def->expected && gathering->def->cast && host && body_out(host))
        return;
    knock(world);
    if (world_is_away(world) && world->scene->gathering.guests.count > 0)
        visit_admit(world);
}

void visit_begin_at_once(struct world *world, const struct situation_def *def, person_id host,
                         person_id guest)
{
    visit_begin(world, def, host, guest, 0);
    if (world->scene->gathering.def != def || world->scene->gathering.stage != VISIT_COMING)
        return;
    knock(world);
    visit_admit(world);
}

void visit_open(struct world *world, const struct situation_def *def, person_id host, simtime until)
{
    struct gathering *gathering = &world->scene->gathering;

    gathering->def = def;
    gathering->host = host;
    gathering->stage = VISIT_INSIDE;
    gathering->until = until;
    gathering->guests.count = gathering->progress.count = 0;
    alarm_set(&world->scene->alarms, ALARM_VISIT, 0, world->now + 1);
}

void visit_join(struct world *world, struct body *member)
{
    const struct gathering *gathering = &world->scene->gathering;

    if (gathering->def && gathering->stage == VISIT_INSIDE && gathering->def->everyone)
        set_role(world, member, gathering->def->host, true);
}

void visit_quit(struct world *world, struct body *member)
{
    const struct scene *scene = world->scene;

    if (scene->gathering.def)
        set_role(world, member, scene->gathering.def->host, false);
    if (scene->lot.place)
        set_role(world, member, business_outing(world, scene->lot.place)->host, false);
}

void visit_add(struct world *world, struct person *person, struct point at,
               const struct situation_def *def)
{
    struct body *body = presence_arrive(world, person, at);

    body->visit = VISIT_INSIDE;
    if (def == world->scene->gathering.def)
        person_ids_add(&world->scene->gathering.guests, person->id);
    set_role(world, body, def->guest, true);
    run_for_guest(world, &def->welcome, body);
}

void visit_dismiss(struct world *world, struct body *guest)
{
    const struct situation_def *def = world->scene->gathering.def;
    enum visit_stage was = guest->visit;

    if (was != VISIT_KNOCKING && was != VISIT_INSIDE)
        return;
    guest->visit = VISIT_LEAVING;
    if (def &&
        (!world_is_away(world) || person_ids_have(&world->scene->gathering.guests, guest->id)))
        run_for_guest(world, was == VISIT_INSIDE ? &def->parting : &def->missed, guest);
    world_post(world, (struct fact){FACT_FORCED, guest->id, .action = world->tuning->talk.go_home});
}

/* `tried` has a bit for each goal that has already counted in this round. */
static void try_goals(const struct scope *scope, uint32_t *tried)
{
    struct world *world = scope->world;
    struct gathering *gathering = &world->scene->gathering;

    if (!gathering->def || gathering->stage != VISIT_INSIDE)
        return;
    while (gathering->progress.count < gathering->def->goals.count)
        VEC_PUSH(gathering->progress, 0);
    for (int i = 0; i < gathering->def->goals.count; i++) {
        const struct goal_def *goal = gathering->def->goals.items[i];

        if (*tried >> i & 1 || gathering->progress.items[i] >= goal->times ||
            !expr_holds(goal->when, scope))
            continue;
        *tried |= UINT32_C(1) << i;
        if (++gathering->progress.items[i] == goal->times) {
            world_say(world, TONE_PLAIN, "%s: \"%s\" is ticked off.", gathering->def->name,
                      goal->text);
            world_weigh_last(world, WEIGHT_PASSING);
        }
    }
}

void visit_try_goals(const struct scope *scope)
{
    try_goals(scope, &(uint32_t){0});
}

int visit_goals_met(const struct world *world)
{
    const struct gathering *gathering = &world->scene->gathering;
    int met = 0;

    for (int i = 0;
         gathering->def && i < MIN(gathering->progress.count, gathering->def->goals.count); i++)
        met += gathering->progress.items[i] >= gathering->def->goals.items[i]->times;
    return met;
}

static int count_guests(const struct world *world, enum visit_stage stage)
{
    int count = 0;

    EACH_PTR (const struct body, body, world->scene->bodies)
        count += body->visit == stage;
    return count;
}

static bool is_anyone_up(const struct world *world)
{
    EACH_PTR (const struct body, body, world->scene->bodies)
        if (body->visit == VISIT_NONE && !body_asleep(body))
            return true;
    return false;
}

static void break_up(struct world *world)
{
    struct gathering *gathering = &world->scene->gathering;
    struct scope scope = scope_of(world, gathering->host);

    scope.other = first_guest(world);
    if (gathering->def->spoiled && expr_holds(gathering->def->spoiled, &scope))
        gathering->progress.count = 0;
    if (gathering->stage == VISIT_INSIDE && scope.other && world_body(world, gathering->host))
        effects_run(&gathering->def->end, &scope, scope.dice);
    if (gathering->stage == VISIT_KNOCKING && world_body(world, scope.other) &&
        count_guests(world, VISIT_KNOCKING) > 0)
        run_for_guest(world, &gathering->def->unanswered, world_body(world, scope.other));
    EACH_PTR (struct body, body, world->scene->bodies) {
        visit_dismiss(world, body);
        set_role(world, body, gathering->def->host, false);
    }
    gathering->stage = VISIT_LEAVING;
}

void visit_clear_for(struct world *world, const struct situation_def *def)
{
    struct gathering *gathering = &world->scene->gathering;

    if (!gathering->def || !def->expected || world_is_away(world) || visit_is_occasion(gathering))
        return;
    if (gathering->stage != VISIT_LEAVING)
        break_up(world);
    gathering->def = NULL;
}

void visit_cancel(struct world *world)
{
    struct gathering *gathering = &world->scene->gathering;
    const struct situation_def *occasion = visit_is_occasion(gathering) ? gathering->def : NULL;
    struct scope scope = host_scope(world);

    EACH_PTR (struct body, body, world->scene->bodies) {
        visit_quit(world, body);
        if (body->visit != VISIT_NONE)
            world_post(world, (struct fact){FACT_DEPARTED, .person = body->id});
    }
    gathering->def = NULL;
    alarm_set(&world->scene->alarms, ALARM_VISIT, 0, NEVER);
    if (occasion) {
        world_say(world, TONE_NEWS, "%s has been called off.", occasion->name);
        effects_run(&occasion->called_off, &scope, scope.dice);
    }
}

void visit_review(struct world *world)
{
    struct gathering *gathering = &world->scene->gathering;
    const struct body *host = world_body(world, gathering->host),
                      *other = scene_first_member(world->scene);
    struct scope scope = host_scope(world);

    if (!gathering->def || gathering->stage == VISIT_LEAVING)
        return;
    if (visit_is_occasion(gathering)
            ? !host || !scope.other || !expr_holds(gathering->def->lasts_while, &scope)
            : !other)
        visit_cancel(world);
    else if (!host)
        gathering->host = other->id;
}

void visit_stay(struct world *world, struct body *guest)
{
    guest->visit = VISIT_NONE;
    if (world->scene->gathering.def)
        set_role(world, guest, world->scene->gathering.def->guest, false);
    if (guest->tasks[TASK_MAIN].origin == ORIGIN_FORCED)
        task_end(run_of(world, guest, TASK_MAIN));
}

void visit_haunt(struct world *world, struct person *person, const struct object *grave)
{
    struct scope scope = scope_of(world, person->id);

    if (!grave || person->scenes || person->residency != RESIDENCY_DEAD)
        return;
    presence_arrive(world, person, grave->at)->visit = VISIT_HAUNTING;
    effects_run(&world->tuning->talk.haunting, &scope, scope.dice);
}

void visit_tick(struct world *world)
{
    struct gathering *gathering = &world->scene->gathering;
    uint32_t tried = 0;

    /* A guest who can find no way out is let go from where they stand. */
    EACH_PTR (const struct body, body, world->scene->bodies) {
        struct scope scope = scope_of(world, body->id);

        try_goals(&scope, &tried);
        if (body->visit != VISIT_NONE && body->visit != VISIT_HAUNTING &&
            (!gathering->def || (body->visit == VISIT_LEAVING && body_idle(body))))
            world_post(world, (struct fact){FACT_DEPARTED, .person = body->id});
    }
    visit_review(world);
    if (!gathering->def)
        return;
    if (gathering->stage == VISIT_COMING)
        come(world);
    else if (gathering->stage == VISIT_LEAVING)
        gathering->def = count_guests(world, VISIT_LEAVING) > 0 ? gathering->def : NULL;
    else if (world->now >= gathering->until ||
             (!world_is_away(world) && count_guests(world, gathering->stage) == 0) ||
             (gathering->stage == VISIT_INSIDE && !is_anyone_up(world)))
        break_up(world);
    visit_review(world);
    if (gathering->def)
        alarm_set(&world->scene->alarms, ALARM_VISIT, 0, world->now + world->tuning->talk.tick);
}
