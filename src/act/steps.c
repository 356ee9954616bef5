#include "act/steps.h"

#include "act/approach.h"
#include "act/places.h"
#include "lot/objects.h"
#include "person/needs.h"

enum { STEP_DAYS_MAX = 7 };

static bool is_main(struct run run)
{
    return run.task == &run.body->tasks[TASK_MAIN];
}

static void next_step(struct run run)
{
    VEC_LAST(run.task->frames).step++;
    run.task->phase = PHASE_READY;
    run.task->since = run.world->now;
    run.task->tries = 0;
}

/* The person is in place: starts the clock and the fills. */
static void begin_acting(struct run run, const struct step *step)
{
    struct scope scope = run_scope(run);
    simtime span = step->minutes ? span_from_minutes(expr_number(step->minutes, &scope)) : 0;

    EACH (const struct fill_rule, rule, step->fills) {
        struct fill fill = {rule->need, expr_number(rule->rate, &scope)};

        VEC_PUSH(run.task->fills, fill);
    }
    task_wait(run, PHASE_ACTING, run.world->now + CLAMP(span, 0, STEP_DAYS_MAX * DAY));
    if (run.task->social && run.task->conversation)
        approach_hold(run.world, run.body);
    if (step->minutes)
        needs_settle(run.world, run.body);
}

static void walk_home(struct run run)
{
    struct lot *lot = &run.world->scene->lot;
    struct search search = search_resume(lot, run.body, run.body->at);
    struct route route = search_to(&search, lot_doorstep(lot));

    if (route.tiles == UNREACHABLE)
        next_step(run);
    else
        task_walk(run, &search, route, PHASE_RETURNING);
    search_end(&search);
}

static void finish_acting(struct run run, const struct step *step)
{
    struct bond *called = bond_between(&run.world->town, run.body->id, run.task->other);

    if (called && task_action(run.task)->target == TARGET_CONTACT)
        called->spoke = run.world->now;
    if (step->minutes && step->kind == STEP_USE)
        objects_wear(run.world, run.body->id, run.task->used);
    if (step->minutes && step->kind == STEP_USE && task_action(run.task)->reach > 0 &&
        run.task->target != run.task->used)
        objects_wear(run.world, run.body->id, run.task->target);
    run.task->fills.count = 0;
    task_leave_circle(run);
    if (run.task->social && !is_main(run))
        task_displace(run);
    else if (run.task->social) /* the listener moved off before it was said */
        task_wait(run, PHASE_WAITING, run.world->now + 1);
    else if (step->kind == STEP_LEAVE)
        walk_home(run);
    else
        next_step(run);
    if (step->minutes)
        needs_settle(run.world, run.body);
}

static void step_use(struct run run, const struct step *step)
{
    struct world *world = run.world;
    struct task *task = run.task;

    if (!is_main(run) || (step->places.count == 1 && step->places.items[0].kind == PLACE_HERE)) {
        begin_acting(run, step);
        return;
    }
    struct search search = search_resume(&world->scene->lot, run.body, run.body->at);
    struct spot spot = places_find(run, &search, step);

    task->used = 0;
    if (spot.state == PLACE_FREE) {
        task->used = spot.object ? spot.object->id : 0;
        task->slot = spot.slot;
        task_walk(run, &search, spot.route, PHASE_WALKING);
    } else if (spot.state == PLACE_TAKEN &&
               world->now - task->since < world->tuning->autonomy.patience) {
        task_wait(run, PHASE_WAITING, world->now + world->tuning->autonomy.retry);
    } else {
        struct text why = {0};

        places_explain(run, step, spot, &why);
        task_fail(run, "%s", text_str(&why));
        text_free(&why);
    }
    search_end(&search);
}

static void step_leave(struct run run)
{
    struct search search = search_resume(&run.world->scene->lot, run.body, run.body->at);
    struct route route = search_to(&search, run.world->scene->lot.gate);

    run.task->used = 0;
    for (int i = TASK_MAIN + 1; i < TASK_COUNT; i++)
        task_displace(run_of(run.world, run.body, i));
    if (route.tiles == UNREACHABLE)
        task_fail(run, "there is no way to the street");
    else
        task_walk(run, &search, route, PHASE_WALKING);
    search_end(&search);
}

static void step_take(struct run run, const struct step *step)
{
    struct world *world = run.world;

    task_put_down(world, run.body);
    struct object *item = step->item ? objects_add(world, step->item, run.body->at)
                                     : lot_object(&world->scene->lot, run.task->target);

    if (!item || item->holder || item->def->form != FORM_ITEM) {
        task_fail(run, "there was nothing to pick up");
        return;
    }
    item->holder = run.body->id;
    run.body->held = item->id;
    next_step(run);
}

/* The steps that change what is in the hands. With empty hands they do nothing. */
static void step_handle(struct run run, const struct step *step)
{
    struct object *item = lot_object(&run.world->scene->lot, run.body->held);

    if (item && step->kind == STEP_TURN) {
        objects_become(run.world, item, step->item);
    } else if (item && step->kind == STEP_DISCARD) {
        if (run.task->target == item->id)
            run.task->target = 0;
        if (run.task->used == item->id)
            run.task->used = 0;
        objects_remove(run.world, item);
    } else {
        task_put_down(run.world, run.body);
    }
    next_step(run);
}

static bool has_been_said(const struct world *world, const char *text)
{
    EACH (const struct message, message, world->player->messages)
        if (world->now - message->time < DAY && strstr(message->text, text))
            return true;
    return false;
}

/* Nothing is paid for if a later step is at something that cannot be reached. True if it gave up.
 */
static bool balks_at_paying(struct run run, const struct step *step, const struct scope *scope)
{
    const struct action_def *action = run.task->frames.items[run.task->frames.count - 1].action;
    struct text why = {0};

    if (effect_amount(&step->effect, scope, "pay") <= 0)
        return false;
    struct search search = search_resume(&run.world->scene->lot, run.body, run.body->at);

    for (const struct step *later = step;
         later < action->step.items + action->step.count && why.length == 0; later++) {
        struct spot spot = later->kind == STEP_USE && !later->guard.condition
                               ? places_find(run, &search, later)
                               : (struct spot){.state = PLACE_FREE};

        if (spot.state == PLACE_CUT_OFF)
            places_explain(run, later, spot, &why);
    }
    search_end(&search);
    if (why.length == 0)
        return false;
    if (run.task->origin != ORIGIN_ORDER && !has_been_said(run.world, why.data))
        world_say(run.world, TONE_NEWS, "%s gave up on \"%s\": %s.",
                  world_person(run.world, run.body->id)->first, task_action(run.task)->label,
                  why.data);
    task_fail(run, "%s", why.data);
    text_free(&why);
    return true;
}

/* Does an instant step and moves on, or sets the task waiting. */
static void begin_step(struct run run, const struct step *step, steps_listener *finished)
{
    struct scope scope = run_scope(run);

    switch (step->kind) {
    case STEP_DO:
        if (balks_at_paying(run, step, &scope))
            break;
        effect_run(&step->effect, &scope, scope.dice);
        next_step(run);
        break;
    case STEP_USE:
        step_use(run, step);
        break;
    case STEP_TALK:
        if (approach_step(run))
            begin_acting(run, step);
        break;
    case STEP_LEAVE:
        step_leave(run);
        break;
    case STEP_TAKE:
        step_take(run, step);
        break;
    case STEP_TURN:
    case STEP_PUT:
    case STEP_DISCARD:
        step_handle(run, step);
        break;
    case STEP_CALL:
        next_step(run);
        VEC_PUSH(run.task->frames, (struct frame){step->callee, 0, step->callee->fingerprint});
        break;
    case STEP_STOP:
        for (int i = 0; i < run.task->frames.count; i++)
            finished(run, i, false);
        task_end(run);
        break;
    }
}

static void finish_frame(struct run run, steps_listener *finished)
{
    finished(run, run.task->frames.count - 1, true);
    if (run.task->frames.count > 1)
        run.task->frames.count--;
    else
        task_end(run);
}

void steps_resume(struct run run, steps_listener *finished)
{
    struct task *task = run.task;
    const struct step *step = task_step(task);

    if (is_main(run))
        task_halt(run.world, run.body);
    if (step && task->phase == PHASE_WAITING)
        begin_step(run, step, finished);
    else if (step && task->phase == PHASE_WALKING)
        begin_acting(run, step);
    else if (step && task->phase == PHASE_ACTING)
        finish_acting(run, step);
    else if (step && task->phase == PHASE_RETURNING)
        next_step(run);

    while (task->frames.count > 0 && task->phase == PHASE_READY) {
        struct scope scope = run_scope(run);

        step = task_step(task);
        if (!step)
            finish_frame(run, finished);
        else if (task->conversation || guard_passes(&step->guard, &scope, scope.dice))
            begin_step(run, step, finished);
        else
            next_step(run);
    }
}

void steps_need_full(struct world *world, struct body *body, const struct need_def *need)
{
    for (int i = 0; i < TASK_COUNT; i++) {
        const struct step *step = task_step(&body->tasks[i]);

        if (step && step->until == need && body->tasks[i].phase == PHASE_ACTING)
            task_wait(run_of(world, body, i), PHASE_ACTING, world->now);
    }
}

void steps_object_gone(struct world *world, object_id id, const struct object_def *thing)
{
    EACH_PTR (struct body, body, world->scene->bodies)
        for (int i = 0; i < TASK_COUNT; i++)
            if (body->tasks[i].target == id || body->tasks[i].used == id)
                task_fail(run_of(world, body, i), "the %s is gone", thing ? thing->name : "thing");
}

void steps_lot_changed(struct world *world)
{
    EACH_PTR (struct body, body, world->scene->bodies) {
        struct run run = run_of(world, body, TASK_MAIN);

        if (body->path.count == 0)
            continue;
        task_halt(world, body);
        run.task->tries = 0;
        task_wait(run, run.task->phase == PHASE_RETURNING ? PHASE_RETURNING : PHASE_WAITING,
                  world->now);
    }
}

void steps_describe(struct run run, struct text *out)
{
    const struct step *step = task_step(run.task);
    struct scope scope = run_scope(run);

    if (!step)
        return;
    if (run.task->conversation && approach_partner(run.world, run.body))
        scope.other =
            approach_partner(run.world, run.body)->id; /* whoever they began with may have gone */
    if (run.task->social)
        text_add(out, run.task->social->label);
    else if (step->doing && run.task->phase == PHASE_ACTING)
        phrase_write(step->doing, &scope, out);
    else if (run.task->phase == PHASE_WAITING && step->kind == STEP_USE)
        text_add(out, "waiting for a turn");
    else
        phrase_write(VEC_LAST(run.task->frames).action->doing, &scope, out);
}
