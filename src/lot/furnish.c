#include "lot/furnish.h"

#include "lot/objects.h"
#include "lot/path.h"

/* One way of setting a suite down. */
struct spot {
    struct point corner;
    bool mirrored, upside_down;
};

struct fitting {
    struct world *world;
    const struct suite_def *suite;
    int room;
    struct point size;
};

static struct point piece_at(const struct fitting *fitting, const struct piece *piece,
                             struct spot spot)
{
    int x = spot.mirrored ? fitting->size.x - piece->x - piece->object->width : piece->x;
    int y = spot.upside_down ? fitting->size.y - piece->y - piece->object->height : piece->y;

    return (struct point){spot.corner.x + x, spot.corner.y + y};
}

static bool is_shape(const struct lot *lot, struct point at, enum ground_shape shape)
{
    const struct cell *cell = lot_cell(lot, at);

    return cell && cell->ground->shape == shape;
}

/* Open floor of the right room, with no door or other suite right next to it. */
static bool tile_is_spare(const struct fitting *fitting, struct point at)
{
    const struct lot *lot = &fitting->world->scene->lot;
    const struct cell *cell = lot_cell(lot, at);

    if (!is_shape(lot, at, GROUND_OPEN) || cell->room != fitting->room || cell->solid ||
        cell->ground->street || cell->ground == fitting->world->tuning->lot.path)
        return false;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct cell *next = lot_cell(lot, point_step(at, direction));

        if (next && (next->solid || next->ground->shape == GROUND_DOOR))
            return false;
    }
    return true;
}

static bool spot_is_spare(const struct fitting *fitting, struct spot spot)
{
    int behind = spot.upside_down ? spot.corner.y + fitting->size.y : spot.corner.y - 1;

    /* Out of doors, what stands against a wall stands at the front. */
    if (fitting->room == 0 && fitting->suite->wall && (spot.upside_down || behind < 0))
        return false;
    for (int x = spot.corner.x; x < spot.corner.x + fitting->size.x; x++) {
        for (int y = spot.corner.y; y < spot.corner.y + fitting->size.y; y++)
            if (!tile_is_spare(fitting, (struct point){x, y}))
                return false;
        if (fitting->suite->wall &&
            is_shape(&fitting->world->scene->lot, (struct point){x, behind}, GROUND_OPEN))
            return false;
    }
    return true;
}

static bool all_in_reach(const struct lot *lot)
{
    struct search search = search_begin(lot, lot->gate);
    bool reached = true;

    for (int i = 0; reached && i < lot->cells.count; i++) {
        struct point at = {i % lot->width, i / lot->width};

        if (lot_room(lot, at) && lot_walkable(lot, at))
            reached = search_to(&search, at).tiles != UNREACHABLE;
    }
    EACH_PTR (const struct object, object, lot->objects)
        for (int slot = 0; reached && slot < object->def->slots; slot++)
            reached = search_slot(&search, object, slot).tiles != UNREACHABLE;
    search_end(&search);
    return reached;
}

static bool try_spot(const struct fitting *fitting, struct spot spot)
{
    struct world *world = fitting->world;
    int before = world->scene->lot.objects.count;
    bool placed = true;

    EACH (const struct piece, piece, fitting->suite->pieces) {
        struct point at = piece_at(fitting, piece, spot);

        placed = placed && objects_fit(world, piece->object, at, NULL) &&
                 objects_add(world, piece->object, at);
    }
    if (placed && all_in_reach(&world->scene->lot))
        return true;
    while (world->scene->lot.objects.count > before)
        objects_remove(world, VEC_LAST(world->scene->lot.objects));
    return false;
}

static bool place_suite(struct fitting fitting, struct pcg *dice)
{
    const struct lot *lot = &fitting.world->scene->lot;
    VEC(struct spot) spots = {0};
    bool placed = false;

    EACH (const struct piece, piece, fitting.suite->pieces) {
        fitting.size.x = MAX(fitting.size.x, piece->x + piece->object->width);
        fitting.size.y = MAX(fitting.size.y, piece->y + piece->object->height);
    }
    for (int i = 0; i < lot->cells.count * 2; i++) {
        struct spot spot = {{i / 2 % lot->width, i / 2 / lot->width}, .upside_down = i % 2};

        if (spot_is_spare(&fitting, spot))
            VEC_PUSH(spots, spot);
    }
    while (!placed && spots.count > 0) {
        int at = pcg_below(dice, spots.count);
        struct spot spot = spots.items[at];

        spot.mirrored = pcg_below(dice, 2);
        VEC_REMOVE(spots, at);
        placed = try_spot(&fitting, spot);
    }
    VEC_FREE(spots);
    return placed;
}

bool furnish_deliver(struct world *world, const struct suite_def *suite, person_id owner)
{
    const struct lot *lot = &world->scene->lot;
    struct pcg dice = pcg_keyed(world->seed, "delivery", world->last_object, 0);
    struct fitting fitting = {.world = world, .suite = suite};
    int before = lot->objects.count;
    bool placed = false;

    EACH_PTR (const struct room_def, def, suite->rooms)
        for (fitting.room = 1; fitting.room <= lot->rooms.count && !placed; fitting.room++)
            placed = lot->rooms.items[fitting.room - 1] == def && place_suite(fitting, &dice);
    fitting.room = 0;
    placed = placed || place_suite(fitting, &dice);
    for (fitting.room = 1; fitting.room <= lot->rooms.count && !placed; fitting.room++)
        placed = suite->rooms.count > 0 && place_suite(fitting, &dice);
    for (int i = before; i < lot->objects.count; i++)
        lot->objects.items[i]->owner = owner;
    return placed;
}

bool furnish_room(struct world *world, struct pcg *dice, int room, const struct room_def *def)
{
    EACH (const suite_choice, choice, def->furnish) {
        const struct suite_def *suite = choice->items[pcg_below(dice, choice->count)];

        if (suite &&
            !place_suite((struct fitting){.world = world, .suite = suite, .room = room}, dice))
            return false;
    }
    return true;
}
