#include "game/game.h"

#include <time.h>
#include <unistd.h>

#include "act/autonomy.h"
#include "act/converse.h"
#include "act/orders.h"
#include "act/steps.h"
#include "act/visit.h"
#include "act/work.h"
#include "lot/bills.h"
#include "lot/house.h"
#include "lot/objects.h"
#include "paper/editor.h"
#include "person/bonds.h"
#include "person/kin.h"
#include "person/needs.h"
#include "person/presence.h"
#include "person/traits.h"
#include "town/found.h"
#include "town/passes.h"

/* Effects in a mod may set each other off for ever; past this many at once, the rest are lost. */
enum { CASCADE_MAX = 1000 };

static void need_failed(struct world *world, const struct body *body, const struct need_def *need)
{
    struct scope scope = scope_of(world, body->id);

    world->need_failures += world_plays(world, world_person(world, body->id));
    effects_run(&need->failure, &scope, scope.dice);
}

static void break_news(struct world *world, const struct person *person)
{
    bool known = false;

    EACH (const person_id, member, *world_household(world)) {
        struct scope scope = scope_of(world, *member);

        if (!bond_between(&world->town, *member, person->id))
            continue;
        known = true;
        scope.other = person->id;
        if (person->standing == STANDING_DEAD)
            effects_run(&world->tuning->bonds.mourning, &scope, scope.dice);
    }
    if (known && person->standing == STANDING_MOVED)
        world_say(world, TONE_NEWS, "%s %s has left town.", person->first, person->last);
}

static void person_departed(struct world *world, struct person *person)
{
    if (person->body && person->standing == STANDING_DEAD)
        world_say(world, TONE_ALARM, "%s %s has died.", person->first, person->last);
    if (person->body) {
        task_end_all(world, person->body);
        presence_leave(world, person);
    }
    if (person->standing != STANDING_RESIDENT)
        break_news(world, person);
    EACH_PTR (struct body, other, world->bodies)
        for (int i = 0; i < TASK_COUNT; i++)
            if (other->tasks[i].other == person->id && !other->tasks[i].conversation)
                task_fail(run_of(world, other, i), "%s is gone", person->first);
}

static void route_fact(struct world *world, struct fact fact)
{
    struct body *body = world_body(world, fact.person);

    if (fact.person && !body && fact.kind != FACT_DEPARTED)
        return;
    switch (fact.kind) {
    case FACT_DISTRESS:
        autonomy_distress(world, body, fact.need);
        break;
    case FACT_FAILURE:
        need_failed(world, body, fact.need);
        break;
    case FACT_FULL:
        steps_need_full(world, body, fact.need);
        break;
    case FACT_FORCED:
        orders_force(world, body, fact.action);
        break;
    case FACT_DEPARTED:
        person_departed(world, world_person(world, fact.person));
        break;
    case FACT_OBJECT_GONE:
        steps_object_gone(world, fact.object, fact.thing);
        break;
    case FACT_LOT_CHANGED:
        steps_lot_changed(world);
        break;
    }
}

static void route_facts(struct world *world)
{
    int failures = 0;

    for (int i = 0; i < world->facts.count; i++)
        if (world->facts.items[i].kind != FACT_FAILURE || ++failures <= CASCADE_MAX)
            route_fact(world, world->facts.items[i]);
    world->facts.count = 0;
}

static void arm_night(struct world *world)
{
    alarm_set(&world->alarms, ALARM_NIGHT, 0, clock_next(world->now, world->tuning->town.night));
}

static void strike_hour(struct world *world)
{
    alarm_set(&world->alarms, ALARM_HOUR, 0, world->now - world->now % HOUR + HOUR);
    EACH_PTR (const struct body, body, world->bodies)
        presence_hour(world, body);
    bills_hour(world);
    visit_consider(world);
}

static void deliver_paper(struct world *world)
{
    int printed = world->chronicle.editions.count;

    editor_print(world);
    if (world->chronicle.editions.count > printed) {
        const char *headline = VEC_LAST(world->chronicle.editions).stories.items[0].heading;

        world_say(world, TONE_PLAIN, "The paper has come%s%s.", *headline ? ": " : "", headline);
    }
}

static void ring_for_body(struct world *world, struct body *body, enum alarm_kind kind)
{
    if (kind == ALARM_BODY)
        needs_settle(world, body);
    else if (kind == ALARM_BEDTIME)
        presence_bedtime(world, body);
    else if (kind == ALARM_THINK)
        autonomy_think(world, body);
    else if (kind == ALARM_WORK)
        work_tick(world, world_person(world, body->id));
    else
        steps_resume(run_of(world, body, (int)kind - ALARM_TASK));
}

static void ring(struct world *world, struct alarm alarm)
{
    if (alarm.kind == ALARM_NIGHT) {
        arm_night(world);
        passes_run(world);
        bonds_review(world);
        deliver_paper(world);
    } else if (alarm.kind == ALARM_HOUR) {
        strike_hour(world);
    } else if (alarm.kind == ALARM_VISIT) {
        visit_tick(world);
    } else if (alarm.kind == ALARM_TALK) {
        converse_turn(world, alarm.owner);
    } else if (alarm.kind == ALARM_OBJECT) {
        struct object *object = lot_object(&world->lot, alarm.owner);

        if (object)
            objects_tick(world, object);
    } else if (world_body(world, alarm.owner)) {
        ring_for_body(world, world_body(world, alarm.owner), alarm.kind);
    }
}

void game_advance(struct world *world, simtime until)
{
    struct alarm alarm;

    until = CLAMP(until, world->now, WORLD_DAYS_MAX * DAY);
    route_facts(world);
    while (alarm_take(&world->alarms, until, &alarm)) {
        world->now = alarm.time;
        ring(world, alarm);
        route_facts(world);
    }
    world->now = until;
}

void game_settle(struct world *world)
{
    game_advance(world, world->now);
}

uint64_t game_fresh_seed(void)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    struct pcg dice =
        pcg_seeded((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec, (uint64_t)getpid());

    return (uint64_t)pcg_below(&dice, 1000000000);
}

/* Someone who has just moved in knows their housemates and their family. */
static void introduce(struct world *world, struct person *member)
{
    EACH_PTR (struct person, person, world->town.people) {
        if (person != member && (world_plays(world, person) || kin_close(world, member, person))) {
            traits_fill(world, person);
            bonds_meet(world, member, person);
        }
    }
}

static void move_in(struct world *world)
{
    const struct household_settings *settings = &world->tuning->household;
    const person_ids *members = world_household(world);
    struct scope scope = scope_of(world, members->items[0]);

    scope.other = members->count > 1 ? members->items[1] : 0;
    for (int i = 0; i < members->count; i++) {
        struct point at = {world->lot.gate.x + i, world->lot.gate.y};

        presence_arrive(world, world_person(world, members->items[i]),
                        lot_walkable(&world->lot, at) ? at : world->lot.gate);
    }
    for (int i = 0; i < world->bodies.count; i++) {
        struct scope own = scope_of(world, world->bodies.items[i]->id);

        introduce(world, world_person(world, own.actor));
        effects_run(&settings->arrival, &own, own.dice);
    }
    effects_run(&settings->welcome, &scope, scope.dice);
}

struct world *game_new(const struct tuning *tuning, struct game_plan plan, struct text *why)
{
    struct world *world = world_new(tuning);

    world->seed = plan.seed;
    world->lifespan = plan.lifespan ? plan.lifespan : tuning->household.lifespan;
    world->now = world->began = tuning->clock.start;
    world->dice = pcg_keyed(plan.seed, "lot", 0, 0);
    world->prose = pcg_keyed(plan.seed, "prose", 0, 0);
    world->free_will = true;
    if (!house_build(world)) {
        text_fail(why, "the data's rooms and furniture do not fit on its lot");
        world_free(world);
        return NULL;
    }
    world->funds = MAX(0, tuning->household.funds - house_value(world));
    found_town(world, plan.population ? plan.population : tuning->town.population);
    move_in(world);
    deliver_paper(world);
    arm_night(world);
    alarm_set(&world->alarms, ALARM_HOUR, 0, world->now - world->now % HOUR + HOUR);
    game_settle(world);
    return world;
}

void game_set_safe(struct world *world, bool safe)
{
    world->safe = safe;
    autonomy_wake(world);
}

bool game_is_quiet(const struct world *world)
{
    EACH (const person_id, member, *world_household(world)) {
        const struct body *body = world_body(world, *member);

        if (!body_asleep(body) && !body_out(body))
            return false;
    }
    return true;
}
