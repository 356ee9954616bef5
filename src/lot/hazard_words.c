/* Rule words for an object's worth and whereabouts, and things that spread or prowl.
 */
#include "lot/objects.h"
#include "lot/path.h"
#include "lot/rooms.h"
#include "lot/words.h"
#include "world/scope.h"

static struct object *thing(const struct call *call)
{
    return call->subject;
}

static fixed read_price(const struct call *call)
{
    return FIXED(thing(call)->def->price);
}

static fixed read_owned(const struct call *call)
{
    return span_to_minutes(call->scope->world->now - thing(call)->made);
}

static fixed read_new_today(const struct call *call)
{
    return clock_day(thing(call)->made) == clock_day(call->scope->world->now);
}

static fixed read_there(const struct call *call)
{
    return thing(call) != NULL;
}

static fixed read_indoors(const struct call *call)
{
    const struct cell *cell = lot_cell(&call->scope->world->scene->lot, thing(call)->at);

    return cell->room || cell->ground->shape == GROUND_DOOR;
}

static int room_of(const struct call *call)
{
    const struct world *world = call->scope->world;

    return lot_room(&world->scene->lot, world_body_at(world, call->subject));
}

static fixed read_distance(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct object *target = lot_object(&world->scene->lot, call->scope->target);
    int tiles = target ? point_distance(world_body_at(world, call->subject), target->at) : 0;

    return target && (tiles <= 1 || lot_room(&world->scene->lot, target->at) == room_of(call))
               ? FIXED(tiles)
               : FIXED_MAX;
}

static void run_vary(const struct call *call)
{
    fixed amount = fixed_mul(call->number, pcg_below(call->scope->dice, (int)FIXED_ONE));

    objects_set_state(thing(call), call->def,
                      object_state(thing(call), call->def) + FIXED(fixed_round(amount)));
}

/* Something flat or carried can share a tile with anything but a wall and its own kind. */
static struct object *put(const struct call *call, struct point at)
{
    struct world *world = call->scope->world;
    const struct object_def *def = call->def;
    const struct cell *cell = lot_cell(&world->scene->lot, at);

    if (!cell || call->scope->depth > 0 || cell->ground->shape == GROUND_WALL ||
        cell->ground->shape == GROUND_WINDOW)
        return NULL;
    EACH_PTR (const struct object, object, world->scene->lot.objects)
        if (object->def == def && object_covers(object, at))
            return NULL;
    bool shares = def->form >= FORM_FLAT && def->width * def->height == 1;
    return shares || objects_fit(world, def, at, NULL) ? objects_add(world, def, at) : NULL;
}

static void run_make(const struct call *call)
{
    put(call, thing(call)->at);
}

static void run_spread(const struct call *call)
{
    const struct object *parent = thing(call);
    struct object *child =
        put(call, point_step(parent->at, pcg_below(call->scope->dice, DIRECTIONS)));

    EACH (const struct state, state, parent->states)
        if (child)
            objects_set_state(child, state->def, state->value);
}

static void run_send(const struct call *call)
{
    put(call, call->scope->world->scene->lot.gate);
}

static void run_scatter(const struct call *call)
{
    const struct lot *lot = &call->scope->world->scene->lot;
    const struct object *drawn = NULL;
    int64_t total = 0;

    EACH_PTR (const struct object, object, lot->objects)
        if (object->def->price > 0 && lot_room(lot, object->at) &&
            pcg_offer(call->scope->dice, &total, 1))
            drawn = object;
    if (drawn)
        put(call, drawn->at);
}

/* The object that it most wants and can get to. */
static const struct object *quarry_of(const struct call *call, struct search *search,
                                      struct route *route)
{
    const struct object *hunter = thing(call), *quarry = NULL;
    fixed most = 0;

    EACH_PTR (const struct object, object, call->scope->world->scene->lot.objects) {
        struct scope scope = {.world = call->scope->world, .target = object->id, .depth = 1};
        fixed want =
            hunter->def->seeks && object != hunter && !object->holder && call->scope->depth == 0
                ? expr_number(hunter->def->seeks, &scope)
                : 0;
        if (want <= 0 || want < most)
            continue;
        struct route way = search_slot(search, object, 0);
        if (way.tiles != UNREACHABLE && (want > most || way.tiles < route->tiles)) {
            most = want;
            quarry = object;
            *route = way;
        }
    }
    return quarry;
}

static fixed read_seeking(const struct call *call)
{
    struct search search = search_begin(&call->scope->world->scene->lot, thing(call)->at);
    struct route route = {0};
    bool seeking = quarry_of(call, &search, &route) != NULL;

    search_end(&search);
    return seeking;
}

static void run_prowl(const struct call *call)
{
    struct object *hunter = thing(call);
    struct search search = search_begin(&call->scope->world->scene->lot, hunter->at);
    struct route route = {0};
    const struct object *quarry =
        hunter->def->form == FORM_FLAT ? quarry_of(call, &search, &route) : NULL;
    struct body walker = {0};

    if (quarry && route.tiles > call->scope->world->tuning->lot.prowl)
        search_lay_path(&search, route, &walker);
    if (quarry)
        hunter->at = walker.path.count
                         ? walker.path.items[call->scope->world->tuning->lot.prowl - 1]
                         : quarry->at;
    VEC_FREE(walker.path);
    search_end(&search);
}

/* clang-format off */
const struct word hazard_words[] = {
    {"price", WORD_NUMBER, ABOUT_OBJECT, "Its price when new.", .read = read_price},
    {"owned", WORD_NUMBER, ABOUT_OBJECT, "Minutes since it was made or bought.", .read = read_owned},
    {"new_today", WORD_TRUTH, ABOUT_OBJECT, "That was today.", .read = read_new_today},
    {"there", WORD_TRUTH, ABOUT_OBJECT, "There is one, as in under.there.", .read = read_there},
    {"indoors", WORD_TRUTH, ABOUT_OBJECT, "It is in a room or a doorway.", .read = read_indoors},
    {"seeking", WORD_TRUTH, ABOUT_OBJECT, "It could get to something that it seeks.",
     .read = read_seeking},
    {"distance", WORD_NUMBER, ABOUT_BODY, "Tiles to the target; a billion from another room.",
     .read = read_distance},
    {"vary", WORD_EFFECT, ABOUT_OBJECT, "Adds to a state a whole number from 0 to this.",
     .takes = "state", .argument = ARGUMENT_NUMBER, .run = run_vary},
    {"make", WORD_EFFECT, ABOUT_OBJECT, "Makes an object on its tile.", .takes = "object",
     .run = run_make},
    {"spread", WORD_EFFECT, ABOUT_OBJECT, "Tries to, on a tile beside it, with its own states.",
     .takes = "object", .run = run_spread},
    {"send", WORD_EFFECT, ABOUT_WORLD, "Makes one at the gate.", .takes = "object", .run = run_send},
    {"scatter", WORD_EFFECT, ABOUT_WORLD, "Makes one on some piece of furniture indoors.",
     .takes = "object", .run = run_scatter},
    {"prowl", WORD_EFFECT, ABOUT_OBJECT, "A flat thing goes a few tiles towards what it seeks.",
     .run = run_prowl},
    {0},
};
/* clang-format on */
