#include "lot/objects.h"

#include "world/scope.h"

bool objects_need_reach(const struct object *object)
{
    return !object->holder && (object->def->actions.count > 0 || object->def->form == FORM_SEAT);
}

bool objects_block(const struct object_def *def)
{
    return def->form == FORM_SOLID || def->form == FORM_SEAT;
}

bool ground_is_paint(const struct tuning *tuning, const struct ground_def *ground)
{
    return ground->shape == GROUND_WALL && !ground->low && ground != tuning->lot.wall;
}

static bool tile_fits(const struct world *world, const struct object *plan, struct point at,
                      struct text *why)
{
    const struct object_def *def = plan->def;
    const struct cell *cell = lot_cell(&world->scene->lot, at);

    if (!cell)
        return text_fail(why, "that is off the edge of the lot");
    if (cell->ground->shape != GROUND_OPEN)
        return text_fail(why, "the %s is in the way",
                         ground_is_paint(world->tuning, cell->ground)
                             ? world->tuning->lot.wall->name
                             : cell->ground->name);
    const struct object *there = lot_object(&world->scene->lot, cell->solid);

    if (there && there->id != plan->id && !(def->form == FORM_ITEM && there->def->surface))
        return text_fail(why, "the %s is in the way", there->def->name);
    if (!objects_block(def))
        return true;
    if (point_equal(at, world->scene->lot.gate))
        return text_fail(why, "that is the way on and off the lot");
    EACH_PTR (const struct body, body, world->scene->bodies)
        if (!there && point_equal(world_body_at(world, body), at))
            return text_fail(why, "%s is standing there", world_person(world, body->id)->first);
    return true;
}

bool objects_fit_as(const struct world *world, const struct object *plan, struct text *why)
{
    if (world->scene->lot.objects.count >= OBJECTS_MAX)
        return text_fail(why, "a lot holds at most %d objects", OBJECTS_MAX);
    for (int tile = 0; tile < object_tiles(plan); tile++)
        if (!tile_fits(world, plan, object_tile(plan, tile), why))
            return false;
    return true;
}

bool objects_fit(const struct world *world, const struct object_def *def, struct point at,
                 struct text *why)
{
    return objects_fit_as(world, &(struct object){.def = def, .at = at}, why);
}

/* Enters it in the lot's ways of finding it, by tile and by id, or takes it out. */
static void mark(struct lot *lot, struct object *object, bool present)
{
    struct object **place = &lot->at_hand[object->id % LOT_AT_HAND];

    if (!*place || *place == object)
        *place = present ? object : NULL;
    if (objects_block(object->def))
        lot_forget_layout(lot);
    for (int tile = 0; objects_block(object->def) && tile < object_tiles(object); tile++) {
        struct cell *cell = lot_cell(lot, object_tile(object, tile));

        if (cell)
            cell->solid = present ? object->id : 0;
    }
}

static void arm_tick(struct world *world, const struct object *object)
{
    simtime every = object->def->every;

    alarm_set(&world->scene->alarms, ALARM_OBJECT, object->id, every ? world->now + every : NEVER);
}

struct object *objects_make(struct world *world, const struct object_def *def, struct point at)
{
    struct object *object = mem_alloc(sizeof *object);

    *object = (struct object){.id = ++world->last_object, .def = def, .at = at, .made = world->now};
    return object;
}

void objects_place(struct world *world, struct object *object)
{
    struct lot *lot = &world->scene->lot;
    int at = lot->objects.count;

    VEC_PUSH(lot->objects, object);
    for (; at > 0 && lot->objects.items[at - 1]->id > object->id; at--)
        lot->objects.items[at] = lot->objects.items[at - 1];
    lot->objects.items[at] = object;
    mark(lot, object, true);
    arm_tick(world, object);
    if (objects_block(object->def) && world->scene->bodies.count > 0)
        world_post(world, (struct fact){.kind = FACT_LOT_CHANGED});
    if (object->states.count > 0)
        return;

    struct pcg dice = pcg_keyed(world->seed, "made", object->id, 0);
    struct scope scope = {.world = world, .target = object->id, .dice = &dice, .depth = 1};
    EACH_PTR (const struct tag_def, tag, object->def->tags)
        EACH (const struct effect, effect, tag->made)
            effect_run(effect, &scope, &dice);
}

struct object *objects_add(struct world *world, const struct object_def *def, struct point at)
{
    if (world->scene->lot.objects.count >= OBJECTS_MAX)
        return NULL;
    struct object *object = objects_make(world, def, at);
    object_id id = object->id;

    objects_place(world, object);
    return lot_object(&world->scene->lot, id);
}

void objects_wear(struct world *world, person_id user, object_id id)
{
    const struct object *object = lot_object(&world->scene->lot, id);
    struct scope scope = scope_of(world, user);

    if (!object || world_is_away(world))
        return;
    const tag_list *tags = &object->def->tags;
    scope.target = id;
    EACH_PTR (const struct tag_def, tag, *tags)
        effects_run(&tag->used, &scope, scope.dice);
}

const struct requirement *objects_fault(const struct scope *scope, const struct object *object,
                                        const struct action_def *action)
{
    EACH_PTR (const struct tag_def, tag, object->def->tags) {
        const struct requirement *unmet =
            tag->require.count ? requirements_unmet(&tag->require, scope) : NULL;
        if (unmet && !(action && tags_have(&action->tags, tag->unless)))
            return unmet;
    }
    return NULL;
}

void objects_remove(struct world *world, struct object *object)
{
    objects_lift(world, object);
    object_free(object);
}

void objects_lift(struct world *world, struct object *object)
{
    struct body *holder = world_body(world, object->holder);
    struct lot *lot = &world->scene->lot;

    if (holder)
        holder->held = 0;
    mark(lot, object, false);
    alarm_set(&world->scene->alarms, ALARM_OBJECT, object->id, NEVER);
    if (world->scene->bodies.count > 0)
        world_post(world,
                   (struct fact){FACT_OBJECT_GONE, .object = object->id, .thing = object->def});
    for (int i = lot->objects.count - 1; i >= 0; i--)
        if (lot->objects.items[i] == object)
            VEC_REMOVE(lot->objects, i);
}

void objects_become(struct world *world, struct object *object, const struct object_def *def)
{
    const struct object_def *old = object->def;

    if (def->form != old->form || def->width != old->width || def->height != old->height)
        return;
    object->def = def;
    arm_tick(world, object);
}

void objects_set_state(struct object *object, const struct state_def *def, fixed value)
{
    value = CLAMP(value, def->limits.from, def->limits.to);
    EACH (struct state, state, object->states) {
        if (state->def == def) {
            state->value = value;
            return;
        }
    }
    VEC_PUSH(object->states, (struct state){def, value});
}

void objects_tick(struct world *world, struct object *object)
{
    struct scope scope = scope_of(world, 0);

    const struct object_def *def = object->def;

    scope.target = object->id;
    scope.account = def->name;
    arm_tick(world, object);
    for (int i = 0; i < world->scene->bodies.count && def->around.count > 0; i++) {
        scope.actor = world->scene->bodies.items[i]->id;
        if (!body_out(world->scene->bodies.items[i]))
            effects_run(&def->around, &scope, scope.dice);
    }
    scope.actor = 0;
    effects_run(&def->tick, &scope, scope.dice);
}

struct object *objects_at(const struct lot *lot, struct point at)
{
    static const int height[] = {
        [FORM_FLAT] = 0, [FORM_SOLID] = 1, [FORM_SEAT] = 1, [FORM_ITEM] = 2};
    struct object *top = NULL;

    EACH_PTR (struct object, object, lot->objects)
        if (object_covers(object, at) &&
            (!top || object->def->urgent ||
             (!top->def->urgent && height[object->def->form] >= height[top->def->form])))
            top = object;
    return top;
}

void objects_restore(struct world *world)
{
    EACH_PTR (struct object, object, world->scene->lot.objects) {
        bool armed = alarm_time(&world->scene->alarms, ALARM_OBJECT, object->id) != NEVER;

        mark(&world->scene->lot, object, true);
        if (armed != (object->def->every > 0))
            arm_tick(world, object);
    }
}
