#include "act/orders.h"

#include "act/approach.h"
#include "act/timing.h"

static bool under_orders(const struct body *body)
{
    for (int i = 0; i < TASK_COUNT; i++)
        if (task_action(&body->tasks[i]) && body->tasks[i].origin != ORIGIN_FREE_WILL)
            return true;
    return false;
}

static void hold_free_will(struct world *world, const struct body *body)
{
    alarm_set(&world->scene->alarms, ALARM_THINK, body->id,
              world->now + world->tuning->autonomy.after_order);
}

/* A social for someone that the person is already chatting with, and not merely seeing to. */
static bool is_reply(const struct world *world, struct body *body, struct order order)
{
    struct body *other = world_body(world, order.other);

    if (!order.social || !other || !approach_together(body, other))
        return false;
    const struct action_def *action = task_action(task_talking(body));

    return action == world->tuning->talk.approach || action == world->tuning->autonomy.join;
}

/* An order starts alongside what is running if they are little enough to do at once. */
static int task_for(const struct world *world, struct body *body, struct order order)
{
    int spare = offers_alongside(world, body, order);
    fixed cost = order.action->attention + task_attention(body);

    if (is_reply(world, body, order))
        return task_talking(body)->social ? -1 : (int)(task_talking(body) - body->tasks);

    if (spare >= 0 && curve_at(&world->tuning->autonomy.attention, cost) >= FIXED_ONE / 2)
        return spare;
    return under_orders(body) ? -1 : TASK_MAIN;
}

static void start(struct run run, struct order order)
{
    if (is_reply(run.world, run.body, order)) {
        hold_free_will(run.world, run.body);
        approach_prompt(run.world, run.body, order);
    } else {
        task_begin(run, order, ORIGIN_ORDER, 0);
        hold_free_will(run.world, run.body);
    }
}

/* False if it has no hour to wait for. */
static bool put_off(struct world *world, struct body *body, struct order order)
{
    struct text when = {0};

    if (!timing_wait(world, body, order))
        return false;
    VEC_PUSH(body->later, order);
    timing_write(world, body, order, &when);
    world_say(world, TONE_PLAIN, "%s will see to \"%s\" %s.", world_person(world, body->id)->first,
              order_label(order), text_str(&when));
    world_weigh_last(world, WEIGHT_PASSING);
    text_free(&when);
    return true;
}

bool orders_dispatch(struct world *world, struct body *body)
{
    struct text why = {0};
    bool started = false;

    while (!started && body->orders.count > 0) {
        struct order order = body->orders.items[0];
        int index = task_for(world, body, order);

        if (index < 0)
            break;
        VEC_REMOVE(body->orders, 0);
        if (put_off(world, body, order))
            continue;
        enum verdict verdict = offers_judge(world, body, order, &why);

        started = verdict == VERDICT_ALLOWED;
        if (started) {
            start(run_of(world, body, index), order);
        } else if (verdict == VERDICT_HIDDEN) {
            world_say(world, TONE_PLAIN, "%s skipped \"%s\": the moment had passed.",
                      world_person(world, body->id)->first, order_label(order));
        } else {
            world_say(world, TONE_NEWS, "%s skipped \"%s\": %s.",
                      world_person(world, body->id)->first, order_label(order), text_str(&why));
        }
    }
    text_free(&why);
    return started;
}

static bool is_due(struct world *world, struct body *body, struct order order)
{
    return range_has_hour(world->tuning->intrigue.hours, clock_hour(world->now)) &&
           !timing_wait(world, body, order);
}

void orders_keep_errands(struct world *world, struct body *body)
{
    for (int i = 0; i < TASK_COUNT; i++) {
        const struct task *task = &body->tasks[i];

        if (task_action(task) && task->origin == ORIGIN_ORDER && !task->target && !body_out(body) &&
            order_is_errand(world->tuning, task_order(task)))
            task_interrupt(run_of(world, body, i), "it was time to go");
    }
    EACH (const struct order, order, body->orders)
        if (!order->target && order_is_errand(world->tuning, *order))
            VEC_PUSH(body->later, *order);
}

void orders_hour(struct world *world, struct body *body)
{
    const int waiting = body->later.count;

    for (int i = 0; i < body->later.count && !world_is_away(world);) {
        if (!is_due(world, body, body->later.items[i])) {
            i++;
            continue;
        }
        VEC_PUSH(body->orders, body->later.items[i]);
        VEC_REMOVE(body->later, i);
    }
    if (body->later.count < waiting)
        orders_dispatch(world, body);
}

static bool is_put_off(const struct body *body, struct order order)
{
    EACH (const struct order, held, body->later)
        if (held->action == order.action && held->other == order.other)
            return true;
    return false;
}

enum verdict orders_judge(struct world *world, struct body *body, struct order order,
                          struct text *why)
{
    int limit = world->tuning->autonomy.queue_limit;
    const bool waits = timing_wait(world, body, order);
    enum verdict verdict = waits ? VERDICT_ALLOWED : offers_judge(world, body, order, why);

    if (waits && is_put_off(body, order)) {
        text_fail(why, "that is arranged already");
        return VERDICT_REFUSED;
    }
    if (verdict != VERDICT_ALLOWED || (waits ? body->later.count : body->orders.count) < limit)
        return verdict;
    text_fail(why, "%d orders are waiting already", limit);
    return VERDICT_REFUSED;
}

bool orders_give(struct world *world, struct body *body, struct order order, struct text *why)
{
    if (orders_judge(world, body, order, why) != VERDICT_ALLOWED)
        return false;
    if (put_off(world, body, order))
        return true;
    VEC_PUSH(body->orders, order);
    orders_dispatch(world, body);
    return true;
}

/* An ordered one before any other; or -1. */
static int task_to_cancel(const struct body *body)
{
    int index = -1;

    for (int i = 0; i < TASK_COUNT; i++)
        if (task_action(&body->tasks[i]) && (index < 0 || body->tasks[i].origin == ORIGIN_ORDER))
            index = i;
    return index;
}

bool orders_can_cancel(const struct world *world, const struct body *body, struct text *why)
{
    int index = task_to_cancel(body);

    return body->orders.count + body->later.count > 0 || index < 0 ||
           body->tasks[index].origin != ORIGIN_FORCED ||
           text_fail(why, "%s cannot help it", world_person(world, body->id)->first);
}

bool orders_cancel(struct world *world, struct body *body, struct text *why)
{
    int index = task_to_cancel(body);

    if (!orders_can_cancel(world, body, why))
        return false;
    if (body->orders.count > 0) {
        body->orders.count--;
        return true;
    }
    if (body->later.count > 0) {
        body->later.count--;
        return true;
    }
    if (index >= 0 && body->tasks[index].social && body->tasks[index].conversation) {
        body->tasks[index].social = NULL;
        body->tasks[index].origin = ORIGIN_FREE_WILL;
        return true;
    }
    if (index >= 0)
        task_end(run_of(world, body, index));
    hold_free_will(world, body);
    return true;
}

void orders_force(struct world *world, struct body *body, const struct action_def *action)
{
    if (task_is_vital(&body->tasks[TASK_MAIN]))
        return;
    for (int i = 0; i < TASK_COUNT; i++) {
        if (task_action(&body->tasks[i]) && action == world->tuning->work.errand)
            task_postpone(run_of(world, body, i), "there was something to see to");
        else if (task_action(&body->tasks[i]))
            task_interrupt(run_of(world, body, i), "it was all too much");
    }
    /* A second later, so that an action that forces itself cannot stop the clock. */
    task_begin(run_of(world, body, TASK_MAIN), (struct order){.action = action}, ORIGIN_FORCED, 0);
    task_wait(run_of(world, body, TASK_MAIN), PHASE_READY, world->now + 1);
}

void orders_interrupt(struct world *world, struct body *body)
{
    for (int i = 0; i < TASK_COUNT; i++)
        if (task_action(&body->tasks[i]) &&
            (body->tasks[i].origin != ORIGIN_FORCED || body_asleep(body)))
            task_interrupt(run_of(world, body, i), "something else could not wait");
    alarm_set(&world->scene->alarms, ALARM_THINK, body->id, world->now + 1);
}

static bool concerns(struct world *world, person_id id, const struct matter_def *matter,
                     const struct object *object)
{
    return matter->things &&
           expr_holds(matter->things, &(struct scope){world, id, .target = object->id});
}

int orders_count_things(struct world *world, person_id id, const struct matter_def *matter)
{
    int count = 0;

    EACH_PTR (const struct object, object, world->scene->lot.objects)
        count += concerns(world, id, matter, object);
    return count;
}

bool orders_see_to(struct world *world, struct body *body, const struct matter_def *matter,
                   struct text *why)
{
    order_vec offers = offers_list(world, body);
    struct text refusal = {0};
    bool given = false;

    EACH (const struct order, offer, offers) {
        const struct object *object = lot_object(&world->scene->lot, offer->target);

        EACH_PTR (const struct action_def, action, matter->actions)
            if (action == offer->action && object && concerns(world, body->id, matter, object)) {
                text_clear(&refusal);
                given = orders_give(world, body, *offer, &refusal) || given;
            }
    }
    if (!given)
        text_fail(why, "%s", refusal.length ? text_str(&refusal) : "nothing needs it");
    text_free(&refusal);
    VEC_FREE(offers);
    return given;
}
