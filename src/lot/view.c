#include "lot/view.h"

#include "lot/house.h"
#include "lot/objects.h"

static void put_away(struct world *world)
{
    EACH_PTR (const struct object, object, world->lot.objects)
        alarm_set(&world->alarms, ALARM_OBJECT, object->id, NEVER);
    lot_forget_edits(&world->lot.undo);
    lot_forget_edits(&world->lot.redo);
    lot_forget_layout(&world->lot);
    if (world->lot.lived_in)
        VEC_PUSH(world->lots, world->lot);
    else
        lot_free(&world->lot);
    world->lot = (struct lot){0};
}

static bool bring_back(struct world *world, home_id home)
{
    for (int i = 0; i < world->lots.count; i++) {
        if (world->lots.items[i].home == home) {
            world->lot = world->lots.items[i];
            VEC_REMOVE(world->lots, i);
            objects_restore(world);
            return true;
        }
    }
    return false;
}

void view_open(struct world *world, home_id home, const struct place_def *venue)
{
    int bodies = world->bodies.count, number = venue ? -text_fingerprint(venue->sym.id) : home;

    put_away(world);
    /* They are still standing on the old lot's tiles, and must not get in the builders' way. */
    world->bodies.count = 0;
    if (!bring_back(world, home) && !house_build(world, number, venue))
        house_build_none(world, number);
    world->bodies.count = bodies;
    world->lot.home = home;
    world->lot.place = venue;
}
