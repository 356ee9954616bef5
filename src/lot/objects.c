#include "lot/objects.h"

#include "world/scope.h"

static bool blocks(const struct object_def *def)
{
    return def->form == FORM_SOLID || def->form == FORM_SEAT;
}

static bool tile_fits(const struct world *world, const struct object_def *def, struct point at,
                      struct text *why)
{
    const struct cell *cell = lot_cell(&world->lot, at);

    if (!cell)
        return text_fail(why, "that is off the edge of the lot");
    if (cell->ground->shape != GROUND_OPEN)
        return text_fail(why, "the %s is in the way", cell->ground->name);
    const struct object *there = lot_object(&world->lot, cell->solid);

    if (there && !(def->form == FORM_ITEM && there->def->surface))
        return text_fail(why, "the %s is in the way", there->def->name);
    if (!blocks(def))
        return true;
    if (point_equal(at, world->lot.gate))
        return text_fail(why, "that is the way on and off the lot");
    EACH_PTR (const struct body, body, world->bodies)
        if (point_equal(world_body_at(world, body), at))
            return text_fail(why, "%s is standing there", world_person(world, body->id)->first);
    return true;
}

bool objects_fit(const struct world *world, const struct object_def *def, struct point at,
                 struct text *why)
{
    const struct object plan = {.def = def, .at = at};

    if (world->lot.objects.count >= OBJECTS_MAX)
        return text_fail(why, "a lot holds at most %d objects", OBJECTS_MAX);
    for (int tile = 0; tile < object_tiles(&plan); tile++)
        if (!tile_fits(world, def, object_tile(&plan, tile), why))
            return false;
    return true;
}

static void mark_tiles(struct lot *lot, const struct object *object, object_id mark)
{
    for (int tile = 0; blocks(object->def) && tile < object_tiles(object); tile++) {
        struct cell *cell = lot_cell(lot, object_tile(object, tile));

        if (cell)
            cell->solid = mark;
    }
}

static void arm_tick(struct world *world, const struct object *object)
{
    simtime every = object->def->every;

    alarm_set(&world->alarms, ALARM_OBJECT, object->id, every ? world->now + every : NEVER);
}

struct object *objects_add(struct world *world, const struct object_def *def, struct point at)
{
    if (world->lot.objects.count >= OBJECTS_MAX)
        return NULL;
    struct object *object = mem_alloc(sizeof *object);

    *object = (struct object){.id = ++world->lot.last_object, .def = def, .at = at};
    VEC_PUSH(world->lot.objects, object);
    mark_tiles(&world->lot, object, object->id);
    arm_tick(world, object);
    if (blocks(def) && world->bodies.count > 0)
        world_post(world, (struct fact){.kind = FACT_LOT_CHANGED});
    return object;
}

void objects_remove(struct world *world, struct object *object)
{
    struct body *holder = world_body(world, object->holder);
    struct lot *lot = &world->lot;

    if (holder)
        holder->held = 0;
    mark_tiles(lot, object, 0);
    alarm_set(&world->alarms, ALARM_OBJECT, object->id, NEVER);
    if (world->bodies.count > 0)
        world_post(world,
                   (struct fact){FACT_OBJECT_GONE, .object = object->id, .thing = object->def});
    for (int i = lot->objects.count - 1; i >= 0; i--)
        if (lot->objects.items[i] == object)
            VEC_REMOVE(lot->objects, i);
    object_free(object);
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

    scope.target = object->id;
    arm_tick(world, object);
    effects_run(&object->def->tick, &scope, scope.dice);
}

struct object *objects_at(const struct lot *lot, struct point at)
{
    static const int height[] = {
        [FORM_FLAT] = 0, [FORM_SOLID] = 1, [FORM_SEAT] = 1, [FORM_ITEM] = 2};
    struct object *top = NULL;

    EACH_PTR (struct object, object, lot->objects)
        if (object_covers(object, at) &&
            (!top || height[object->def->form] >= height[top->def->form]))
            top = object;
    return top;
}

void objects_restore(struct world *world)
{
    EACH_PTR (const struct object, object, world->lot.objects) {
        bool armed = alarm_time(&world->alarms, ALARM_OBJECT, object->id) != NEVER;

        mark_tiles(&world->lot, object, object->id);
        if (armed != (object->def->every > 0))
            arm_tick(world, object);
    }
}
