#include "lot/words.h"

#include "lot/bills.h"
#include "lot/edit.h"
#include "lot/furnish.h"
#include "lot/house.h"
#include "lot/objects.h"
#include "lot/path.h"
#include "lot/rooms.h"
#include "world/ledger.h"
#include "world/scope.h"

static void write_thing(const struct call *call, struct text *out)
{
    const struct object *object = call->subject;

    text_add(out, object->def->name);
}

static fixed read_quality(const struct call *call)
{
    const struct object *object = call->subject;

    return object->def->quality;
}

static fixed read_is(const struct call *call)
{
    const struct object *object = call->subject;

    return object_is(object, call->def);
}

static fixed read_state(const struct call *call)
{
    return object_state(call->subject, call->def);
}

static fixed read_count(const struct call *call)
{
    int count = 0;

    EACH_PTR (const struct object, object, call->scope->world->scene->lot.objects)
        count += object_is(object, call->def);
    return FIXED(count);
}

static fixed read_places(const struct call *call)
{
    int slots = 0;

    EACH_PTR (const struct object, object, call->scope->world->scene->lot.objects)
        slots += object_is(object, call->def) ? object->def->slots : 0;
    return FIXED(slots);
}

static fixed read_lot_value(const struct call *call)
{
    return FIXED(house_value(world_home_lot(call->subject)));
}

static void write_bills_with(const struct call *call, struct text *out)
{
    const struct object_def *def = call->def;

    bills_write_jump(call->subject,
                     ledger_sum(house_value(world_home_lot(call->subject)), def->price), out);
}

static void say_where(struct world *world, const struct object *object)
{
    const struct lot *lot = &world->scene->lot;
    const int room = lot_room(lot, object->at);

    if (room)
        world_say(world, TONE_PLAIN, "The %s has been put in the %s.", object->def->name,
                  ROOM_NAME(lot, room));
    else
        world_say(world, TONE_PLAIN, "The %s has been left outside.", object->def->name);
}

static void send_back(struct world *world, const struct object_def *def)
{
    ledger_move(world, ACCOUNT_OUTSIDE, ledger_of_household(world->player->household), def->price,
                def->name);
    world_say(world, TONE_NEWS, "There was no room anywhere for the %s, so it was sold for %s.",
              def->name, MONEY(def->price));
}

static void run_deliver(const struct call *call)
{
    struct world *world = call->subject;
    const struct suite_def *suite = call->def;
    struct scene *was = world_focus(world, player_home(world->player));

    if (!furnish_deliver(world, suite, call->scope->other)) {
        EACH (const struct piece, piece, suite->pieces)
            if (piece->object->price > 0)
                send_back(world, piece->object);
    } else if (suite->pieces.count > 0 && VEC_LAST(suite->pieces).object->price > 0) {
        say_where(world, VEC_LAST(world->scene->lot.objects));
    }
    world_focus(world, was);
}

/* The one that they are in, or else the first that is empty; but only if it can be reached. */
static const struct object *berth_for(const struct scene *scene, struct search *search,
                                      const struct body *body, const struct tag_def *tag)
{
    const struct object *found = NULL;

    EACH_PTR (const struct object, object, scene->lot.objects) {
        bool open = object_is(object, tag) && search_slot(search, object, 0).tiles != UNREACHABLE;

        if (open && object_covers(object, body->at))
            return object;
        EACH_PTR (const struct body, other, scene->bodies)
            open = open && !point_equal(other->at, object->at);
        found = open && !found ? object : found;
    }
    return found;
}

/* The nearest floor that can be walked to, indoors if there is any. */
static struct point open_floor_near(const struct lot *lot, struct search *search, struct point from)
{
    struct point best = lot->gate;
    int least = INT32_MAX;

    for (int i = 0; i < lot->cells.count; i++) {
        const struct point at = {i % lot->width, i / lot->width};
        const int cost = point_distance(from, at) + (lot_room(lot, at) ? 0 : lot->cells.count);

        if (cost < least && lot_walkable(lot, at) && search_to(search, at).tiles != UNREACHABLE) {
            least = cost;
            best = at;
        }
    }
    return best;
}

static void run_lie_in(const struct call *call)
{
    const struct scene *scene = call->scope->world->scene;
    struct body *body = call->subject;

    if (!body->stage->carried)
        return;
    struct search search = search_begin(&scene->lot, scene->lot.gate);
    const struct object *berth = berth_for(scene, &search, body, call->def);

    if (berth)
        body->at = berth->at;
    else if (search_beside(&search, body->at).tiles == UNREACHABLE)
        body->at = open_floor_near(&scene->lot, &search, body->at);
    search_end(&search);
}

static void run_rise(const struct call *call)
{
    const struct object *grave = call->subject;

    if (grave->owner)
        world_post(call->scope->world,
                   (struct fact){FACT_RISEN, grave->owner, .object = grave->id});
}

static fixed read_outdoors(const struct call *call)
{
    const struct world *world = call->scope->world;

    return lot_room(&world->scene->lot, world_body_at(world, call->subject)) == 0;
}

static void run_set(const struct call *call)
{
    objects_set_state(call->subject, call->def, call->number);
}

static void run_add(const struct call *call)
{
    objects_set_state(call->subject, call->def,
                      object_state(call->subject, call->def) + call->number);
}

static void run_become(const struct call *call)
{
    objects_become(call->scope->world, call->subject, call->def);
}

static void run_remove(const struct call *call)
{
    objects_remove(call->scope->world, call->subject);
}

static fixed read_owns(const struct call *call)
{
    const struct player *player = world_player_of(call->scope->world, call_person(call)->household);
    int count = 0;

    if (player)
        EACH_PTR (const struct object, object, player_home(player)->lot.objects)
            count += object_is(object, call->def);
    return FIXED(count);
}

static void run_lose_all(const struct call *call)
{
    struct world *world = call->scope->world;
    const struct player *player = world_player_of(world, call_person(call)->household);

    if (!player)
        return;
    struct scene *was = world_focus(world, player_home(player));
    const struct lot *lot = &world->scene->lot;

    for (int i = lot->objects.count - 1; i >= 0; i--)
        if (object_is(lot->objects.items[i], call->def))
            objects_remove(world, lot->objects.items[i]);
    world_focus(world, was);
}

static void run_drop(const struct call *call)
{
    struct world *world = call->scope->world;
    struct point here = world_body_at(world, call->subject);

    for (int i = -1; i < DIRECTIONS; i++) {
        struct point at = i < 0 ? here : point_step(here, i);

        if (objects_fit(world, call->def, at, NULL)) {
            objects_add(world, call->def, at);
            return;
        }
    }
}

static fixed read_shut_off(const struct call *call)
{
    return FIXED(edit_count_out_of_reach(world_home_lot(call->subject), call->def));
}

/* clang-format off */
const struct word lot_words[] = {
    {"thing", WORD_TEXT, ABOUT_OBJECT, "Its name.", .write = write_thing},
    {"quality", WORD_NUMBER, ABOUT_OBJECT, "Its quality.", .read = read_quality},
    {"is", WORD_TRUTH, ABOUT_OBJECT, "It has this tag.", .takes = "tag", .read = read_is},
    {"state", WORD_NUMBER, ABOUT_OBJECT, "A number that it keeps.",
     .takes = "state", .read = read_state},
    {"count", WORD_NUMBER, ABOUT_WORLD, "How many objects on the lot have this tag.",
     .takes = "tag", .read = read_count},
    {"places", WORD_NUMBER, ABOUT_WORLD, "How many slots they have between them.", .takes = "tag",
     .read = read_places},
    {"shut_off", WORD_NUMBER, ABOUT_WORLD, "How many such things at home nobody can get to.", .takes = "tag", .read = read_shut_off},
    {"lot_value", WORD_NUMBER, ABOUT_WORLD, "The house and its things, in dollars.", .read = read_lot_value},
    {"bills_with", WORD_TEXT, ABOUT_WORLD, "A clause on how one more of these would put the bills up a band, if it would.", .takes = "object", .write = write_bills_with},
    {"deliver", WORD_EFFECT, ABOUT_WORLD, "Finds room at home for a suite, with other as its owner, and says where. What will not fit is sold.",
     .takes = "suite", .run = run_deliver},
    {"lie_in", WORD_EFFECT, ABOUT_BODY, "Puts someone of a carried stage in a free object with this tag that can be reached. With none, they are not left out of reach.",
     .takes = "tag", .run = run_lie_in},
    {"rise", WORD_EFFECT, ABOUT_OBJECT, "Its owner, if dead, comes back as a ghost.", .run = run_rise},
    {"outdoors", WORD_TRUTH, ABOUT_BODY, "They are in no room.", .read = read_outdoors},
    {"set", WORD_EFFECT, ABOUT_OBJECT, "Sets a state.",
     .takes = "state", .argument = ARGUMENT_NUMBER, .run = run_set},
    {"add", WORD_EFFECT, ABOUT_OBJECT, "Adds to a state.",
     .takes = "state", .argument = ARGUMENT_NUMBER, .run = run_add},
    {"become", WORD_EFFECT, ABOUT_OBJECT, "Changes it into another of the same size and form.",
     .takes = "object", .run = run_become},
    {"remove", WORD_EFFECT, ABOUT_OBJECT, "Destroys it.", .run = run_remove},
    {"owns", WORD_NUMBER, ABOUT_PERSON, "How many things with this tag their home has, if it is played.",
     .takes = "tag", .read = read_owns},
    {"lose_all", WORD_EFFECT, ABOUT_PERSON, "Destroys those.", .takes = "tag", .run = run_lose_all},
    {"drop", WORD_EFFECT, ABOUT_BODY, "Makes an object at their feet or beside them, if it fits.",
     .takes = "object", .run = run_drop},
    {0},
};
/* clang-format on */
