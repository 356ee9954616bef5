#include "household/schemes.h"

#include "money/figures.h"
#include "motive/choice.h"
#include "motive/impulses.h"
#include "motive/moves.h"
#include "person/age.h"
#include "person/career_ladder.h"

static bool is_setting_off(const struct body *body)
{
    const struct task *task = &body->tasks[TASK_MAIN];
    const struct action_def *action = task_action(task);

    for (int i = 0; action && task->origin == ORIGIN_ORDER && i < action->step.count; i++)
        if (action->step.items[i].kind == STEP_LEAVE)
            return true;
    return false;
}

bool schemes_is_free(struct world *world, const struct person *person, struct text *why)
{
    struct scene *was = world->scene;
    const struct body *body = world_focus_on(world, person->id);
    const bool out = !body || body_away(body) || body_out(body) || is_setting_off(body) ||
                     alarm_time(&world->scene->alarms, ALARM_ERRAND, person->id) != NEVER;

    const simtime errand = alarm_time(&world->scene->alarms, ALARM_ERRAND, person->id),
                  shift = body && body_away(body) && person->job.career
                              ? career_shift_left(world, &person->job)
                              : 0;

    world_focus(world, was);
    if (out) {
        text_fail(why, "%s is out", person->first);
        if (why && (errand != NEVER || shift > 0)) {
            text_add(why, " until ");
            clock_write(why, shift > 0 ? world->now + shift : errand);
        }
        return false;
    }
    return range_has_hour(world->tuning->intrigue.hours, clock_hour(world->now)) ||
           text_fail(why, "it is too late in the day");
}

/* For a refusal that gave none of its own. */
static const char *plain_reason(const struct world *world, const struct intent *intent)
{
    const struct person *other = world_person(world, intent->other);

    if (other && other->household == world_person(world, intent->actor)->household)
        return "that is not open to them: a move is made outside the household";
    if (other && town_household(&world->town, other->household) &&
        town_household(&world->town, other->household)->sheltered)
        return "that is not open to them: the other household is protected";
    if (other && !age_stage(world, other)->minds)
        return "that is not open to them: the other is too young";
    if (other && !intent->move->strangers && !bond_between(&world->town, intent->actor, other->id))
        return "that is not open to them until they have met";
    return "that is not open to them just now";
}

bool schemes_can_put(struct world *world, const struct intent *intent, struct text *why)
{
    enum { NOTES_MAX = 3 };
    struct text reason = {0};
    int room = intent->move == world->tuning->intrigue.note ? NOTES_MAX : 1;

    EACH (const struct plan, plan, world->town.intrigue.plans)
        if ((plan->stage == PLAN_ASKING || plan->stage == PLAN_ARRANGED) &&
            plan->intent.move == intent->move && plan->intent.actor == intent->actor &&
            plan->intent.other == intent->other && --room == 0)
            return plan->stage == PLAN_ARRANGED
                       ? text_fail(why, "that is arranged already")
                       : text_fail(why, "%s has yet to answer the last time",
                                   world_person(world, intent->other)->first);

    bool allowed =
        choice_allows(world, intent, &reason) ||
        text_fail(why, "%s", reason.length ? text_str(&reason) : plain_reason(world, intent));

    text_free(&reason);
    return allowed;
}

bool schemes_put(struct world *world, struct intent intent, const char *words, struct text *why)
{
    if (!schemes_can_put(world, &intent, why))
        return false;
    world->player->ignored = 0;
    impulses_run(world);
    moves_make(world, &intent, words);
    return true;
}

struct intent schemes_turned_round(const struct intent *intent)
{
    return (struct intent){intent->move->counter,
                           intent->other,
                           intent->actor,
                           .amount = intent->amount,
                           .business = intent->business,
                           .interest = intent->interest,
                           .days = intent->days};
}

bool schemes_is_our_offer(const struct world *world, const struct plan *plan)
{
    return plan->stage == PLAN_ASKING && plan->intent.move->counter &&
           person_ids_have(world_members(world), plan->intent.actor);
}

/* With the other in the room, it is done on the spot. */
static void send_out(struct world *world, const struct person *person, person_id other,
                     const struct move_def *move)
{
    if (world_body(world, other) || !world->tuning->work.errand)
        return;
    alarm_set(&world->scene->alarms, ALARM_ERRAND, person->id, world->now + move->takes);
    world_post(world, (struct fact){FACT_FORCED, person->id, .action = world->tuning->work.errand});
}

bool schemes_would_miss_work(const struct world *world, const struct intent *intent)
{
    return !world_body(world, intent->other) &&
           career_would_miss(world, &world_person(world, intent->actor)->job, world->now,
                             intent->move->takes);
}

static bool must_wait(struct world *world, const struct intent *intent)
{
    return !schemes_is_free(world, world_person(world, intent->actor), NULL) ||
           schemes_would_miss_work(world, intent);
}

static bool can_be_held(const struct world *world, const struct intent *intent, struct text *why)
{
    enum { ERRANDS_MAX = 4 };
    int held = 0;

    EACH (const struct plan, plan, world->town.intrigue.plans) {
        if (plan->stage != PLAN_INTENDED || plan->intent.actor != intent->actor)
            continue;
        if (plan->intent.move == intent->move && plan->intent.other == intent->other)
            return text_fail(why, "that is arranged already");
        held++;
    }
    return held < ERRANDS_MAX || text_fail(why, "%s has %d errands waiting",
                                           world_person(world, intent->actor)->first, held);
}

bool schemes_can_make(struct world *world, const struct intent *intent, struct text *why)
{
    return schemes_can_put(world, intent, why) &&
           (!must_wait(world, intent) || can_be_held(world, intent, why));
}

static void set_off(struct world *world, struct intent intent, const char *words)
{
    choice_explain(world, &intent);
    if (!moves_must_wait(world, &intent))
        send_out(world, world_person(world, intent.actor), intent.other, intent.move);
    impulses_run(world);
    moves_make(world, &intent, words);
}

bool schemes_make(struct world *world, struct intent intent, const char *words, struct text *why)
{
    if (!schemes_can_make(world, &intent, why))
        return false;
    world->player->ignored = 0;
    if (must_wait(world, &intent))
        moves_intend(world, &intent, words);
    else
        set_off(world, intent, words);
    return true;
}

bool schemes_is_intended(const struct world *world, const struct plan *plan)
{
    return plan->stage == PLAN_INTENDED &&
           person_ids_have(world_members(world), plan->intent.actor);
}

/* False if there is none that anyone is free for. */
static bool take_up_an_intention(struct world *world)
{
    EACH (struct plan, plan, world->town.intrigue.plans) {
        const struct intent intent = plan->intent;

        if (!schemes_is_intended(world, plan) ||
            !schemes_is_free(world, world_person(world, intent.actor), NULL))
            continue;
        world_focus_on(world, intent.actor);
        if (schemes_would_miss_work(world, &intent))
            continue;
        if (!schemes_can_put(world, &intent, NULL)) {
            moves_call_off(world, plan);
            return true;
        }
        char *words = plan->said;

        plan->said = NULL;
        moves_withdraw(world, plan);
        set_off(world, intent, words);
        free(words);
        return true;
    }
    return false;
}

int schemes_waiting(const struct world *world)
{
    int count = 0;

    EACH (const struct plan, plan, world->town.intrigue.plans)
        count += world_plan_awaits(world, plan, world->player);
    return count;
}

person_id schemes_expected(const struct world *world, const struct plan *plan)
{
    const person_ids *members = world_members(world);

    if (plan->stage != PLAN_ARRANGED || person_ids_have(members, plan->went))
        return 0;
    return person_ids_have(members, plan->intent.actor) ? plan->intent.actor
           : plan->intent.move->asks && person_ids_have(members, plan->intent.other)
               ? plan->intent.other
               : 0;
}

void schemes_hour(struct world *world)
{
    for (int i = world->town.intrigue.plans.count - 1; i >= 0; i--) {
        struct plan *plan = &world->town.intrigue.plans.items[i];
        const struct intent intent = plan->intent;
        const struct person *person = world_person(world, schemes_expected(world, plan));

        if (!person || clock_day(world->now) < plan->due || world->now % DAY < intent.move->at ||
            !schemes_is_free(world, person, NULL))
            continue;
        world_focus_on(world, person->id);
        const person_id other = person->id == intent.actor ? intent.other : intent.actor;
        const bool allowed = choice_allows(world, &intent, NULL);

        if (allowed)
            send_out(world, person, other, intent.move);
        /* Another player has a clock of their own, and it takes their evening too. */
        if (allowed && intent.move->asks && !plan->went &&
            world_is_rivals(world, world_person(world, other))) {
            plan->went = person->id;
            world_say(world, TONE_NEWS,
                      "%s is with %s for %s. How it went will be known when both have lived this "
                      "evening.",
                      person->first, world_person(world, other)->first, intent.move->name);
        } else {
            moves_keep(world, plan);
        }
    }
    while (take_up_an_intention(world))
        continue;
}
