#include "act/task.h"

#include <string.h>

#include "lot/objects.h"
#include "person/bonds.h"
#include "person/needs.h"
#include "person/rapport.h"

struct run run_of(struct world *world, struct body *body, int index)
{
    return (struct run){world, body, &body->tasks[index]};
}

struct scope run_scope(struct run run)
{
    struct scope scope = scope_of(run.world, run.body->id);

    scope.other = run.task->other;
    scope.target = run.task->target;
    scope.used = run.task->used;
    return scope;
}

struct order task_order(const struct task *task)
{
    return (struct order){task_action(task), task->target, task->other, task->social};
}

const char *order_label(struct order order)
{
    if (order.social)
        return order.social->label;
    return order.action ? order.action->label : "";
}

bool order_is_errand(const struct tuning *tuning, struct order order)
{
    if (order.social || !order.action || order.action->target == TARGET_PERSON ||
        order.action == tuning->work.commute || order.action == tuning->school.commute)
        return false;
    EACH (const struct step, step, order.action->step)
        if (step->kind == STEP_LEAVE)
            return true;
    return order.action->advertise.count == 0;
}

int task_leading(const struct body *body)
{
    for (int i = 0; i < TASK_COUNT; i++)
        if (task_action(&body->tasks[i]))
            return i;
    return TASK_MAIN;
}

static enum alarm_kind alarm_of(const struct body *body, const struct task *task)
{
    return (enum alarm_kind)(ALARM_TASK + (task - body->tasks));
}

void task_wait(struct run run, enum phase phase, simtime until)
{
    run.task->phase = phase;
    alarm_set(&run.world->scene->alarms, alarm_of(run.body, run.task), run.body->id, until);
}

simtime task_due(const struct world *world, const struct body *body, const struct task *task)
{
    return alarm_time(&world->scene->alarms, alarm_of(body, task), body->id);
}

void task_begin(struct run run, struct order order, enum origin origin, fixed worth)
{
    struct task *task = run.task;

    for (int i = TASK_MAIN + 1; i < TASK_COUNT; i++) {
        struct run side = run_of(run.world, run.body, i);

        if (order.target && side.task->target == order.target)
            task_end(side);
        else if (!order.action->multitask)
            task_displace(side);
    }
    task_end(run);
    VEC_PUSH(task->frames, (struct frame){order.action, 0, order.action->fingerprint});
    task->target = order.target;
    task->other = order.other;
    task->social = order.social;
    task->origin = origin;
    task->worth = worth;
    task->since = run.world->now;
    task_wait(run, PHASE_READY, run.world->now);
}

void task_halt(struct world *world, struct body *body)
{
    body->at = world_body_at(world, body);
    body->path.count = 0;
}

static struct point open_tile_near(const struct lot *lot, struct point at)
{
    for (int direction = 0; direction < DIRECTIONS && !lot_walkable(lot, at); direction++)
        if (lot_walkable(lot, point_step(at, direction)))
            return point_step(at, direction);
    return at;
}

void task_put_down(struct world *world, struct body *body)
{
    const struct lot *lot = &world->scene->lot;
    struct object *item = lot_object(lot, body->held);
    struct point here = world_body_at(world, body);

    if (!item)
        return;
    body->held = 0;
    item->holder = 0;
    item->at = open_tile_near(lot, here);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct cell *cell = lot_cell(lot, point_step(here, direction));
        const struct object *beside = cell ? lot_object(lot, cell->solid) : NULL;

        if (beside && beside->def->surface)
            item->at = point_step(here, direction);
    }
}

struct task *task_talking(struct body *body)
{
    for (int i = 0; i < TASK_COUNT; i++)
        if (body->tasks[i].conversation)
            return &body->tasks[i];
    return NULL;
}

int task_circle_size(const struct world *world, int conversation)
{
    int size = 0;

    EACH_PTR (struct body, body, world->scene->bodies) {
        const struct task *task = task_talking(body);

        size += task && task->conversation == conversation;
    }
    return size;
}

static void set_together(struct run run, bool together)
{
    struct world *world = run.world;

    EACH_PTR (struct body, body, world->scene->bodies) {
        const struct task *theirs = task_talking(body);

        if (body != run.body && theirs && theirs->conversation == run.task->conversation) {
            struct bond *bond =
                bonds_meet(world, world_person(world, run.body->id), world_person(world, body->id));

            rapport_set_together(world, bond, together);
            bond->spoke = world->now;
        }
    }
}

void task_join_circle(struct run run, int conversation)
{
    run.task->conversation = conversation;
    set_together(run, true);
}

/* Nobody talks alone: the last one left finds that their step is over. */
void task_leave_circle(struct run run)
{
    struct world *world = run.world;
    int conversation = run.task->conversation;

    if (conversation == 0)
        return;
    set_together(run, false);
    run.task->conversation = 0;
    if (task_circle_size(world, conversation) > 1)
        return;
    alarm_set(&world->scene->alarms, ALARM_TALK, conversation, NEVER);
    EACH_PTR (struct body, body, world->scene->bodies) {
        struct task *task = task_talking(body);

        if (task && task->conversation == conversation)
            task_wait((struct run){world, body, task}, PHASE_ACTING, world->now);
    }
}

void task_end(struct run run)
{
    struct world *world = run.world;
    struct body *body = run.body;

    if (run.task->frames.count == 0)
        return;
    task_leave_circle(run);
    task_wait(run, PHASE_READY, NEVER);
    VEC_FREE(run.task->frames);
    VEC_FREE(run.task->fills);
    *run.task = (struct task){0};

    if (run.task == &body->tasks[TASK_MAIN]) {
        task_halt(world, body);
        task_put_down(world, body);
    }
    if (body_idle(body) && !body->stage->carried)
        body->at =
            open_tile_near(&world->scene->lot, !lot_walkable(&world->scene->lot, body->at) &&
                                                       point_distance(body->at, body->stood) == 1
                                                   ? body->stood
                                                   : body->at);
    needs_settle(world, body);
    if (body_idle(body) || body->orders.count > 0)
        alarm_set(&world->scene->alarms, ALARM_THINK, body->id, world->now + 1);
}

void task_end_all(struct world *world, struct body *body)
{
    for (int i = TASK_COUNT - 1; i >= 0; i--)
        task_end(run_of(world, body, i));
}

bool task_is_vital(const struct task *task)
{
    return task->origin == ORIGIN_FORCED && task_action(task)->vital;
}

void task_fail(struct run run, const char *format, ...)
{
    struct world *world = run.world;
    const struct task *task = run.task;
    struct snub snub = {task->target, task->other, world->now + world->tuning->autonomy.snub};

    if (task_is_vital(task)) {
        task_halt(world, run.body);
        run.task->used = run.task->fills.count = 0;
        task_wait(run, PHASE_READY, world->now + MINUTE);
        needs_settle(world, run.body);
        return;
    }
    if (task->origin == ORIGIN_ORDER) {
        struct text why = {0};
        va_list args;

        va_start(args, format);
        text_vaddf(&why, format, args);
        va_end(args);
        world_say(world, TONE_NEWS, "%s gave up on \"%s\": %s.",
                  world_person(world, run.body->id)->first, order_label(task_order(task)),
                  text_str(&why));
        text_free(&why);
    }
    while (run.body->snubs.count > 0 && run.body->snubs.items[0].until <= world->now)
        VEC_REMOVE(run.body->snubs, 0);
    VEC_PUSH(run.body->snubs, snub);
    task_end(run);
}

/* Whether any of its effects have come, so that it could not fairly be begun again. */
static bool has_taken_effect(const struct task *task)
{
    const struct frame *frame = &task->frames.items[0];

    for (int i = 0; i < MIN(frame->step, frame->action->step.count); i++)
        if (frame->action->step.items[i].kind == STEP_DO)
            return true;
    return false;
}

static void say_put_off(struct run run, const char *why)
{
    world_say(run.world, TONE_PLAIN, "%s will come back to \"%s\": %s.",
              world_person(run.world, run.body->id)->first, order_label(task_order(run.task)), why);
    world_weigh_last(run.world, WEIGHT_PASSING);
}

void task_interrupt(struct run run, const char *why)
{
    const struct order order = task_order(run.task);

    if (run.task->origin != ORIGIN_ORDER || !order_is_errand(run.world->tuning, order) ||
        has_taken_effect(run.task)) {
        task_fail(run, "%s", why);
        return;
    }
    VEC_PUSH(run.body->later, order);
    say_put_off(run, why);
    task_end(run);
}

static void queue_first(struct body *body, struct order order)
{
    VEC_PUSH(body->orders, order);
    memmove(body->orders.items + 1, body->orders.items,
            (size_t)(body->orders.count - 1) * sizeof *body->orders.items);
    body->orders.items[0] = order;
}

void task_postpone(struct run run, const char *why)
{
    const struct order order = task_order(run.task);

    if (run.task->origin != ORIGIN_ORDER || order_is_errand(run.world->tuning, order) ||
        has_taken_effect(run.task) || task_is_vital(run.task)) {
        task_interrupt(run, why);
        return;
    }
    queue_first(run.body, order);
    say_put_off(run, why);
    task_end(run);
}

void task_displace(struct run run)
{
    if (run.task->social) {
        queue_first(run.body, (struct order){run.world->tuning->talk.approach,
                                             .other = run.task->other, .social = run.task->social});
    } else if (run.task->origin == ORIGIN_ORDER) {
        task_interrupt(run, "it could not be done at the same time");
    }
    task_end(run);
}

fixed task_attention(const struct body *body)
{
    fixed cost = 0;

    for (int i = 0; i < TASK_COUNT; i++)
        cost += task_action(&body->tasks[i]) ? task_action(&body->tasks[i])->attention : 0;
    return cost;
}

static bool within(const struct lot *lot, struct point a, struct point b, int reach)
{
    int tiles = point_distance(a, b);

    /* A doorway is in no room, so someone standing in one is heard only from beside it. */
    return tiles <= reach && (lot_room(lot, a) == lot_room(lot, b) || tiles <= 1);
}

bool task_in_reach(const struct world *world, struct order order, struct point from)
{
    const struct object *object = lot_object(&world->scene->lot, order.target);
    const struct body *other = world_body(world, order.other);

    if (object)
        return within(&world->scene->lot, from, object->at, order.action->reach);
    if (other)
        return within(&world->scene->lot, from, body_destination(other),
                      MAX(order.action->reach, 1));
    return order.action->reach > 0;
}

bool task_survives(const struct world *world, const struct body *body, const struct task *task,
                   struct point from)
{
    if (!task->conversation)
        return task_in_reach(world, task_order(task), from);
    EACH_PTR (struct body, other, world->scene->bodies) {
        const struct task *theirs = task_talking(other);

        if (other != body && theirs && theirs->conversation == task->conversation &&
            task_in_reach(world, (struct order){task_action(task), .other = other->id}, from))
            return true;
    }
    return false;
}

void task_walk(struct run run, const struct search *search, struct route route, enum phase phase)
{
    struct world *world = run.world;
    struct body *body = run.body;

    body->at = search->trail.from;
    body->set_off = world->now;
    body->stood = route.tiles > 0 ? route.stand : body->stood;
    search_lay_path(search, route, body);
    task_wait(run, phase, world->now + route.tiles * world->tuning->lot.tile_time);
    for (int i = TASK_MAIN + 1; i < TASK_COUNT; i++)
        if (task_action(&body->tasks[i]) && !task_survives(world, body, &body->tasks[i], route.end))
            task_displace(run_of(world, body, i));
}

int task_spare(const struct body *body)
{
    for (int i = TASK_MAIN + 1; i < TASK_COUNT; i++)
        if (!task_action(&body->tasks[i]))
            return i;
    return -1;
}
