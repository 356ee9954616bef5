#include "lot/rooms.h"

#include <stdio.h>
#include <stdlib.h>

#include "world/scope.h"

typedef VEC(struct point) point_vec;

static bool encloses(const struct cell *cell)
{
    return cell->ground->shape != GROUND_OPEN && !cell->ground->low;
}

/* Gathers the tiles joined to the first. False if they reach the open air. */
static bool flood(const struct lot *lot, bool *seen, point_vec *tiles)
{
    bool enclosed = true;

    for (int i = 0; i < tiles->count; i++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            struct point next = point_step(tiles->items[i], direction);
            const struct cell *cell = lot_cell(lot, next);
            enclosed = enclosed && cell;
            if (cell && !encloses(cell) && !seen[cell - lot->cells.items]) {
                seen[cell - lot->cells.items] = true;
                VEC_PUSH(*tiles, next);
            }
        }
    }
    return enclosed;
}

static const struct room_def *name_by_contents(const struct world *world, int room)
{
    EACH (const struct room_def, def, world->tuning->rooms)
        EACH_PTR (const struct object, object, world->scene->lot.objects)
            if (def->holds && lot_room(&world->scene->lot, object->at) == room &&
                object_is(object, def->holds))
                return def;
    return world->tuning->lot.room;
}

bool rooms_is_a(const struct world *world, int room, const struct room_def *def)
{
    const struct room_def *built = world->scene->lot.rooms.items[room - 1];

    return built == def || (!built->holds && def->holds && name_by_contents(world, room) == def);
}

room_kind_vec rooms_by_contents(const struct world *world)
{
    room_kind_vec kinds = {0};

    for (int room = 1; room <= world->scene->lot.rooms.count; room++)
        VEC_PUSH(kinds, name_by_contents(world, room));
    return kinds;
}

void rooms_detect(struct world *world, room_kind_vec before)
{
    struct lot *lot = &world->scene->lot;
    bool *seen = mem_alloc((size_t)lot->cells.count);
    point_vec tiles = {0};
    int *was = mem_alloc((size_t)lot->cells.count * sizeof *was);
    room_kind_vec names = lot->rooms;

    lot_forget_layout(lot);
    lot->rooms = (room_kind_vec){0};
    for (int i = 0; i < lot->cells.count; i++) {
        was[i] = lot->cells.items[i].room;
        lot->cells.items[i].room = 0;
    }
    for (int i = 0; i < lot->cells.count; i++) {
        if (seen[i] || encloses(&lot->cells.items[i]))
            continue;
        seen[i] = true;
        tiles.count = 0;
        VEC_PUSH(tiles, (struct point){i % lot->width, i / lot->width});
        if (!flood(lot, seen, &tiles))
            continue;
        EACH (const struct point, tile, tiles)
            lot_cell(lot, *tile)->room = lot->rooms.count + 1;
        const struct room_def *def = name_by_contents(world, lot->rooms.count + 1);
        const int old = was[i] - 1;

        if (old >= 0 && old < MIN(before.count, names.count) && before.items[old] == def &&
            names.items[old] != world->tuning->lot.room)
            def = names.items[old];
        VEC_PUSH(lot->rooms, def);
    }
    VEC_FREE(names);
    free(was);
    VEC_FREE(tiles);
    free(seen);
}

/* How many can use the biggest of the things that a room is named for. */
static int rank_of(const struct lot *lot, int room)
{
    const struct tag_def *holds = lot->rooms.items[room - 1]->holds;
    int most = 0;

    EACH_PTR (const struct object, object, lot->objects)
        if (holds && object_is(object, holds) && lot_room(lot, object->at) == room)
            most = MAX(most, object->def->slots);
    return most;
}

struct room_name rooms_name(const struct lot *lot, int room)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const struct room_def *def = lot->rooms.items[room - 1];
    struct room_name name;
    int nth = 1;

    for (int other = 1; other <= lot->rooms.count; other++)
        if (other != room && lot->rooms.items[other - 1] == def)
            nth += rank_of(lot, other) + (other < room) > rank_of(lot, room);
    if (nth == 1)
        snprintf(name.text, sizeof name.text, "%s", def->name);
    else
        snprintf(name.text, sizeof name.text, "%d%s %s", nth,
                 endings[nth % 10 < COUNT_OF(endings) && nth % 100 / 10 != 1 ? nth % 10 : 0],
                 def->name);
    return name;
}

static struct fabric measure(const struct lot *lot, int room)
{
    struct fabric fabric = {0};

    for (int index = 0; index < lot->cells.count; index++) {
        const struct cell *cell = &lot->cells.items[index];

        if (cell->room != room)
            continue;
        const int offsets[DIRECTIONS] = {-1, 1, -lot->width, lot->width};
        fabric.tiles++;
        fabric.floor += cell->ground->ambience;
        for (int i = 0; i < DIRECTIONS; i++) {
            const struct cell *next =
                &lot->cells.items[CLAMP(index + offsets[i], 0, lot->cells.count - 1)];
            fabric.faces += next->room != room;
            fabric.walls += next->room != room ? cell_face(next, offsets[i] < 0)->ambience : 0;
            fabric.windows += next->ground->shape == GROUND_WINDOW;
        }
    }
    return fabric;
}

struct fabric rooms_fabric(struct lot *lot, int room)
{
    while (lot->fabrics.count < room) {
        struct fabric fabric = measure(lot, lot->fabrics.count + 1);

        VEC_PUSH(lot->fabrics, fabric);
    }
    return lot->fabrics.items[room - 1];
}

static bool is_first_of_its_kind(const struct lot *lot, const struct object *object)
{
    for (struct object *const *other = lot->objects.items; *other != object; other++)
        if ((*other)->def == object->def &&
            lot_room(lot, (*other)->at) == lot_room(lot, object->at))
            return false;
    return true;
}

static fixed decor_of(struct world *world, int room, bool each_kind_once)
{
    struct lot *lot = &world->scene->lot;
    fixed things = 0;

    EACH_PTR (const struct object, object, lot->objects) {
        struct scope scope = {.world = world, .target = object->id, .inner = true};

        if (object->holder || lot_room(lot, object->at) != room)
            continue;
        if (!each_kind_once || object->def->ambience <= 0 || is_first_of_its_kind(lot, object))
            things += object->def->ambience;
        EACH_PTR (const struct tag_def, tag, object->def->tags)
            things = fixed_clamp(things + (tag->ambience ? expr_number(tag->ambience, &scope) : 0));
    }
    return things;
}

static fixed floor_of(struct fabric fabric)
{
    return fabric.floor / MAX(fabric.tiles, 1);
}

static fixed walls_of(struct fabric fabric)
{
    return fabric.walls / MAX(fabric.faces, 1);
}

fixed rooms_ambience(struct world *world, int room)
{
    if (room == 0)
        return 0;
    const struct fabric fabric = rooms_fabric(&world->scene->lot, room);
    const int usual = world->tuning->lot.room_tiles;

    return fixed_mul(decor_of(world, room, false), fixed_div(usual, MAX(fabric.tiles, usual))) +
           floor_of(fabric) + walls_of(fabric);
}

static fixed sum_light(struct world *world, int room, bool by_day)
{
    fixed light = 0;

    if (room && by_day)
        light = rooms_fabric(&world->scene->lot, room).windows * world->tuning->lot.window_light;
    EACH_PTR (const struct object, object, world->scene->lot.objects)
        light += object->def->light && lot_room(&world->scene->lot, object->at) == room
                     ? object->def->light
                     : 0;
    return light;
}

fixed rooms_light(struct world *world, int room)
{
    return sum_light(world, room, !clock_is_dark(world->tuning, world->now));
}

bool rooms_is_judged(struct world *world, int room)
{
    return room &&
           rooms_fabric(&world->scene->lot, room).tiles >= world->tuning->house.smallest_room;
}

struct charm rooms_charm(struct world *world, int room)
{
    const struct house_settings *settings = &world->tuning->house;
    const struct fabric fabric = rooms_fabric(&world->scene->lot, room);
    const int light = fixed_round(sum_light(world, room, true));
    struct charm charm = {fixed_round(decor_of(world, room, true)), fixed_round(walls_of(fabric)),
                          fixed_round(floor_of(fabric)), .light = MIN(light, settings->most_light)};

    charm.total = MIN(charm.decor + charm.walls + charm.floor + charm.light, settings->most_charm);
    return charm;
}

static int earlier_rooms_with(struct world *world, const struct object_def *def, int room)
{
    const struct lot *lot = &world->scene->lot;
    int count = 0;

    EACH_PTR (const struct object, object, lot->objects)
        count += object->def == def && lot_room(lot, object->at) < room &&
                 rooms_is_judged(world, lot_room(lot, object->at)) &&
                 is_first_of_its_kind(lot, object);
    return count;
}

int rooms_sameness(struct world *world, int room)
{
    const struct lot *lot = &world->scene->lot;
    fixed repeated = 0;

    EACH_PTR (const struct object, object, lot->objects)
        if (object->def->ambience > 0 && !object->holder && lot_room(lot, object->at) == room &&
            is_first_of_its_kind(lot, object) &&
            earlier_rooms_with(world, object->def, room) >= world->tuning->house.most_alike)
            repeated += object->def->ambience;
    if (repeated == 0)
        return 0;
    const struct charm charm = rooms_charm(world, room);
    const int without =
        charm.decor + charm.walls + charm.floor + charm.light - fixed_round(repeated);

    return MAX(0, charm.total - without);
}

const char *rooms_verdict(const struct tuning *tuning, int charm)
{
    const struct charm_def *best = NULL;

    EACH (const struct charm_def, def, tuning->charms)
        if (def->from <= charm && (!best || def->from > best->from))
            best = def;
    return best ? best->name : "";
}
