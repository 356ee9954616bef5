#include "lot/edit_plan.h"

#include <string.h>

#include "lot/objects.h"
#include "lot/path.h"
#include "world/scope.h"

bool edit_can_trade(const struct object_def *def)
{
    return def->price > 0 && def->form != FORM_ITEM;
}

int edit_resale(struct world *world, const struct object *object)
{
    struct scope scope = {.world = world, .target = object->id};
    fixed share = expr_number(world->tuning->lot.resale, &scope);

    return fixed_round(object->def->price * CLAMP(share, 0, FIXED_ONE));
}

static struct object *boxed(struct object object)
{
    return memcpy(mem_alloc(sizeof object), &object, sizeof object);
}

struct edit edit_plan_buy(const struct world *world, const struct object_def *def, struct point at,
                          bool turned)
{
    return (struct edit){.object = boxed((struct object){
                             .def = def, .at = at, .turned = turned, .made = world->now}),
                         .dollars = -def->price};
}

struct edit edit_plan_move(const struct object *object, struct point at, bool turned)
{
    return (struct edit){.id = object->id,
                         .object =
                             boxed((struct object){object->id, object->def, at, .turned = turned}),
                         .present = true};
}

struct edit edit_plan_sell(struct world *world, const struct object *object)
{
    return (struct edit){.id = object->id, .present = true, .dollars = edit_resale(world, object)};
}

static struct rectangle ordered(struct rectangle area)
{
    return (struct rectangle){{MIN(area.from.x, area.to.x), MIN(area.from.y, area.to.y)},
                              {MAX(area.from.x, area.to.x), MAX(area.from.y, area.to.y)}};
}

static int tiles_in(struct rectangle area)
{
    return (area.to.x - area.from.x + 1) * (area.to.y - area.from.y + 1);
}

static struct point tile_of(struct rectangle area, int index)
{
    int width = area.to.x - area.from.x + 1;

    return (struct point){area.from.x + index % width, area.from.y + index / width};
}

/* 2 at a corner, 1 along a side, 0 inside. */
static int edges_at(struct rectangle area, struct point at)
{
    return (at.x == area.from.x || at.x == area.to.x) + (at.y == area.from.y || at.y == area.to.y);
}

/* Off the lot counts as open, so that the edit is made and then refused with a reason. */
static enum ground_shape shape_at(const struct lot *lot, struct point at)
{
    return lot_cell(lot, at) ? lot_cell(lot, at)->ground->shape : GROUND_OPEN;
}

static void lay(struct edit *edit, const struct lot *lot, struct point at,
                const struct ground_def *ground)
{
    if (lot_cell(lot, at) && lot_cell(lot, at)->ground == ground && !lot_cell(lot, at)->back)
        return;
    VEC_PUSH(edit->patches, (struct patch){at, ground, NULL});
    edit->dollars -= ground->price;
}

int edit_tile_price(const struct tuning *tuning, const struct ground_def *ground)
{
    return ground_is_paint(tuning, ground) ? MAX(1, ground->price - tuning->lot.wall->price)
                                           : ground->price;
}

/* The wall under paint has been paid for, unless it is only a fence. */
static struct edit less_the_walls(const struct world *world, struct edit edit)
{
    EACH (const struct patch, patch, edit.patches)
        if (!lot_cell(&world->scene->lot, patch->at) ||
            !lot_cell(&world->scene->lot, patch->at)->ground->low)
            edit.dollars += patch->ground->price - edit_tile_price(world->tuning, patch->ground);
    return edit;
}

/* Whether a room lies to the right of a wall or below it; or else, to the left or above. */
static bool looks_on(const struct lot *lot, struct point at, int room, bool behind)
{
    const int step = behind ? 1 : -1;

    return lot_room(lot, (struct point){at.x + step, at.y}) == room ||
           lot_room(lot, (struct point){at.x, at.y + step}) == room;
}

static bool is_shared(const struct lot *lot, struct point at, int room)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int beside = lot_room(lot, point_step(at, direction));

        if (beside && beside != room)
            return true;
    }
    return false;
}

/* Paint that is put on inside a room goes all round it, on its own side of a shared wall. */
static struct edit paint_room(const struct world *world, const struct ground_def *paint, int room)
{
    const struct lot *lot = &world->scene->lot;
    struct edit edit = {0};

    for (int i = 0; i < lot->cells.count; i++) {
        const struct point at = {i % lot->width, i / lot->width};
        const struct cell *cell = &lot->cells.items[i];
        const bool before = looks_on(lot, at, room, false), behind = looks_on(lot, at, room, true);

        if (cell->ground->shape != GROUND_WALL ||
            !((before && cell->ground != paint) || (behind && cell_face(cell, true) != paint)))
            continue;
        const bool shared = is_shared(lot, at, room);
        const struct ground_def *front = shared && !before ? cell->ground : paint,
                                *back = shared && !behind ? cell_face(cell, true) : paint;

        VEC_PUSH(edit.patches, (struct patch){at, front, back == front ? NULL : back});
        edit.dollars -= cell->ground->low ? paint->price : edit_tile_price(world->tuning, paint);
    }
    return edit;
}

struct edit edit_plan_ground(const struct world *world, const struct ground_def *ground,
                             struct rectangle area)
{
    const struct lot *lot = &world->scene->lot;
    bool raises =
        ground == world->tuning->lot.wall || (ground->low && ground->shape == GROUND_WALL);
    struct edit edit = {0};

    if (!raises && ground->shape == GROUND_WALL && lot_room(lot, area.from) &&
        lot_room(lot, area.from) == lot_room(lot, area.to))
        return paint_room(world, ground, lot_room(lot, area.from));
    area = ordered(area);
    for (int i = 0; i < tiles_in(area); i++) {
        struct point at = tile_of(area, i);
        enum ground_shape shape = shape_at(lot, at);
        bool wanted = ground->shape == GROUND_WALL
                          ? shape == GROUND_WALL
                          : (shape == GROUND_OPEN) == (ground->shape == GROUND_OPEN);
        if (raises ? edges_at(area, at) > 0 && (shape == GROUND_OPEN || tiles_in(area) == 1)
                   : wanted)
            lay(&edit, lot, at, ground);
    }
    return less_the_walls(world, edit);
}

/* The tile of a side that gives on to another room if it can, and else on the shortest way out. */
static struct point find_doorway(const struct lot *lot, struct rectangle area)
{
    struct point doorway = {-1, -1};
    struct search search = search_begin(lot, lot->gate);
    int best = INT32_MAX;

    for (int i = 0; i < tiles_in(area); i++) {
        struct point at = tile_of(area, i);
        struct point way = {(at.x == area.to.x) - (at.x == area.from.x),
                            (at.y == area.to.y) - (at.y == area.from.y)};
        struct point outside = {at.x + way.x, at.y + way.y}, inside = {at.x - way.x, at.y - way.y};
        int tiles = edges_at(area, at) == 1 && lot_walkable(lot, inside)
                        ? search_to(&search, outside).tiles
                        : UNREACHABLE;
        if (tiles == UNREACHABLE)
            continue;
        int cost = tiles + (lot_room(lot, outside) ? 0 : lot->cells.count) -
                   (shape_at(lot, at) == GROUND_DOOR ? 4 * lot->cells.count : 0);
        if (cost < best) {
            best = cost;
            doorway = at;
        }
    }
    search_end(&search);
    return doorway;
}

struct edit edit_plan_room(const struct world *world, struct rectangle area)
{
    const struct lot_settings *settings = &world->tuning->lot;
    const struct lot *lot = &world->scene->lot;
    struct point doorway = find_doorway(lot, ordered(area));
    struct edit edit = {0};

    area = ordered(area);
    for (int i = 0; i < tiles_in(area); i++) {
        struct point at = tile_of(area, i);
        bool open = shape_at(lot, at) == GROUND_OPEN || lot_cell(lot, at)->ground->low;
        if (point_equal(at, doorway) && shape_at(lot, at) != GROUND_DOOR)
            lay(&edit, lot, at, settings->door);
        else if (edges_at(area, at) > 0 && open)
            lay(&edit, lot, at, settings->wall);
        else if (open && lot_room(lot, at) == 0)
            lay(&edit, lot, at, settings->room->floor);
    }
    return edit;
}

/* What a tile becomes when its wall is gone: the floor beside it, if there is one on both sides. */
static const struct ground_def *bared(const struct world *world, struct point at)
{
    for (int direction = 0; direction < DIRECTIONS; direction += 2)
        if (lot_room(&world->scene->lot, point_step(at, direction)) &&
            lot_room(&world->scene->lot, point_step(at, direction + 1)))
            return lot_cell(&world->scene->lot, point_step(at, direction))->ground;
    return world->tuning->lot.lawn.items[0].def;
}

struct edit edit_plan_demolition(const struct world *world, struct rectangle area)
{
    const struct lot *lot = &world->scene->lot;
    struct edit edit = {0};

    area = ordered(area);
    for (int i = 0; i < tiles_in(area); i++)
        if (shape_at(lot, tile_of(area, i)) != GROUND_OPEN)
            lay(&edit, lot, tile_of(area, i), bared(world, tile_of(area, i)));
    bool walls = edit.patches.count > 0;
    for (int i = 0; i < tiles_in(area) && !walls; i++)
        if (lot_cell(lot, tile_of(area, i)) && lot_cell(lot, tile_of(area, i))->ground->price > 0)
            lay(&edit, lot, tile_of(area, i), world->tuning->lot.lawn.items[0].def);
    return edit;
}
