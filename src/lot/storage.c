#include "lot/storage.h"

#include "lot/house.h"
#include "lot/objects.h"

/* With objects of the world's own, as good as new. */
static struct lot copy_of(struct world *world, const struct lot *lot)
{
    struct lot copy = {lot->width, lot->height, .gate = lot->gate};

    EACH (const struct cell, cell, lot->cells)
        VEC_PUSH(copy.cells, (struct cell){cell->ground, cell->room, 0, cell->back});
    EACH_PTR (const struct room_def, room, lot->rooms)
        VEC_PUSH(copy.rooms, room);
    EACH_PTR (const struct object, object, lot->objects) {
        if (object->holder || object->def->urgent)
            continue;
        struct object *twin = objects_make(world, object->def, object->at);

        twin->turned = object->turned;
        twin->owner = world_person(world, object->owner) ? object->owner : 0;
        VEC_PUSH(copy.objects, twin);
    }
    return copy;
}

static int place_of(const struct world *world, home_id home)
{
    int at = world->lots.count - 1;

    while (at >= 0 && world->lots.items[at].home != home)
        at--;
    return at;
}

void storage_put_away(struct world *world)
{
    struct lot *lot = &world->scene->lot;

    EACH_PTR (const struct object, object, lot->objects)
        alarm_set(&world->scene->alarms, ALARM_OBJECT, object->id, NEVER);
    lot_forget_edits(&lot->undo);
    lot_forget_edits(&lot->redo);
    lot_forget_layout(lot);
    if (lot->lived_in)
        VEC_PUSH(world->lots, *lot);
    else
        lot_free(lot);
    *lot = (struct lot){0};
}

void storage_copy(struct world *world, const struct lot *lot)
{
    world->scene->lot = copy_of(world, lot);
    objects_restore(world);
}

/* A business with no rooms of its own has those of its trade. */
static const struct place_def *rooms_for(const struct world *world, const struct place_def *place)
{
    const struct business *business =
        place && !place->outing ? town_business_at(&world->town, place) : NULL;

    if (!business)
        return place;
    return business->trade->lot ? business->trade->lot : world->tuning->business.shop;
}

static void build(struct world *world, struct location at)
{
    struct scene *scene = world->scene;
    int bodies = scene->bodies.count,
        number = at.place ? -text_fingerprint(at.place->sym.id) : at.home;

    /* They are still standing on the old lot's tiles, and must not get in the builders' way. */
    scene->bodies.count = 0;
    if (!house_build(world, number, rooms_for(world, at.place)))
        house_build_none(world, number);
    scene->bodies.count = bodies;
}

void storage_take_out(struct world *world, home_id home)
{
    int at = place_of(world, home);

    if (at < 0) {
        build(world, (struct location){NULL, home});
    } else {
        world->scene->lot = world->lots.items[at];
        VEC_REMOVE(world->lots, at);
        objects_restore(world);
    }
    world->scene->lot.home = home;
}

void storage_make_replica(struct world *world, struct location at)
{
    const struct lot *known = at.home ? world_known_lot(world, at.home) : NULL;

    if (known)
        storage_copy(world, known);
    else
        build(world, at);
    world->scene->lot.home = at.home;
    world->scene->lot.place = at.place;
}

void storage_keep_copy(struct world *world, const struct lot *lot, home_id home)
{
    int at = place_of(world, home);

    if (at >= 0) {
        lot_free(&world->lots.items[at]);
        VEC_REMOVE(world->lots, at);
    }
    if (lot->cells.count == 0)
        return;
    struct lot copy = copy_of(world, lot);

    copy.home = home;
    copy.lived_in = true;
    VEC_PUSH(world->lots, copy);
}
