/* Rule words for the room that someone is in, and for the rooms of the household's home. */
#include "lot/edit_plan.h"
#include "lot/rooms.h"
#include "lot/words.h"
#include "world/scope.h"

static int room_of(const struct call *call)
{
    const struct world *world = call->scope->world;

    return lot_room(&world->scene->lot, world_body_at(world, call->subject));
}

/* The dearest thing in the subject's room that has been bought today; or null. */
static const struct object *novelty_of(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct object *best = NULL;
    const int room = room_of(call);

    EACH_PTR (const struct object, object, world->scene->lot.objects)
        if (object->made > world->began && clock_day(object->made) == clock_day(world->now) &&
            edit_can_trade(object->def) && lot_room(&world->scene->lot, object->at) == room &&
            (!best || object->def->price > best->def->price))
            best = object;
    return best;
}

struct survey {
    int count, sum, least, most, windows;
    struct room_name dullest, finest;
};

/* A thing's own ambience cannot ask about charm, which is made of it. */
static bool is_ambience(const struct call *call)
{
    return call->scope->inner && call->scope->target;
}

/* Of the home's rooms: those of the word's kind if it names one, and otherwise all. */
static struct survey survey_of(const struct call *call)
{
    struct world *world = call->scope->world;
    struct scene *was = world_focus(world, player_home(world->player));
    struct lot *lot = &world->scene->lot;
    struct survey survey = {0};

    for (int room = 1; room <= lot->rooms.count && !is_ambience(call); room++) {
        if ((call->def && !rooms_is_a(world, room, call->def)) || !rooms_is_judged(world, room))
            continue;
        int charm = rooms_charm(world, room).total, windows = rooms_fabric(lot, room).windows;

        if (survey.count == 0 || charm < survey.least) {
            survey.least = charm;
            survey.dullest = rooms_name(lot, room);
        }
        if (survey.count == 0 || charm > survey.most) {
            survey.most = charm;
            survey.finest = rooms_name(lot, room);
        }
        survey.count++;
        survey.sum += charm;
        survey.windows = MAX(survey.windows, windows);
    }
    world_focus(world, was);
    return survey;
}

static fixed read_ambience(const struct call *call)
{
    return call->scope->inner ? 0 : rooms_ambience(call->scope->world, room_of(call));
}

static fixed read_light(const struct call *call)
{
    return rooms_light(call->scope->world, room_of(call));
}

static void write_room_name(const struct call *call, struct text *out)
{
    const struct lot *lot = &call->scope->world->scene->lot;

    if (room_of(call))
        text_add(out, ROOM_NAME(lot, room_of(call)));
}

static void write_novelty(const struct call *call, struct text *out)
{
    const struct object *object = novelty_of(call);

    if (object)
        text_add(out, object->def->name);
}

static fixed read_novelty_price(const struct call *call)
{
    const struct object *object = novelty_of(call);

    return object ? FIXED(object->def->price) : 0;
}

static fixed read_rooms(const struct call *call)
{
    return FIXED(survey_of(call).count);
}

static fixed read_charm(const struct call *call)
{
    return FIXED(survey_of(call).most);
}

static fixed read_windows(const struct call *call)
{
    return FIXED(survey_of(call).windows);
}

static fixed read_house_charm(const struct call *call)
{
    return FIXED(survey_of(call).sum);
}

static fixed read_sameness(const struct call *call)
{
    struct world *world = call->scope->world;
    struct scene *was = world_focus(world, player_home(world->player));
    int sum = 0;

    for (int room = 1; room <= world->scene->lot.rooms.count && !is_ambience(call); room++)
        sum += rooms_is_judged(world, room) ? rooms_sameness(world, room) : 0;
    world_focus(world, was);
    return FIXED(sum);
}

static fixed read_least_charm(const struct call *call)
{
    return FIXED(survey_of(call).least);
}

static void write_finest_room(const struct call *call, struct text *out)
{
    text_add(out, survey_of(call).finest.text);
}

static void write_dullest_room(const struct call *call, struct text *out)
{
    text_add(out, survey_of(call).dullest.text);
}

static fixed read_rooms_below(const struct call *call)
{
    struct world *world = call->scope->world;
    const struct charm_def *wanted = call->def;
    struct scene *was = world_focus(world, player_home(world->player));
    int count = 0;

    for (int room = 1; room <= world->scene->lot.rooms.count && !is_ambience(call); room++)
        count += rooms_is_judged(world, room) && rooms_charm(world, room).total < wanted->from;
    world_focus(world, was);
    return FIXED(count);
}

static bool is_grander(const struct object_def *a, const struct object_def *b)
{
    return a->slots != b->slots ? a->slots > b->slots : a->quality > b->quality;
}

static fixed read_charm_round(const struct call *call)
{
    struct world *world = call->scope->world;
    struct scene *was = world_focus(world, player_home(world->player));
    const struct lot *lot = &world->scene->lot;
    const struct object *best = NULL;

    EACH_PTR (const struct object, object, lot->objects)
        if (object_is(object, call->def) && rooms_is_judged(world, lot_room(lot, object->at)) &&
            (!best || is_grander(object->def, best->def)))
            best = object;
    const int charm =
        best && !is_ambience(call) ? rooms_charm(world, lot_room(lot, best->at)).total : 0;

    world_focus(world, was);
    return FIXED(charm);
}

static fixed read_in_room(const struct call *call)
{
    const struct lot *lot = &call->scope->world->scene->lot;

    return room_of(call) && lot->rooms.items[room_of(call) - 1] == call->def;
}

/* clang-format off */
const struct word room_words[] = {
    {"ambience", WORD_NUMBER, ABOUT_BODY, "That of their room.", .read = read_ambience},
    {"light", WORD_NUMBER, ABOUT_BODY, "The light in it.", .read = read_light},
    {"room_name", WORD_TEXT, ABOUT_BODY, "What it is called.", .write = write_room_name},
    {"novelty", WORD_TEXT, ABOUT_BODY, "The dearest thing in it that has been bought today.", .write = write_novelty},
    {"novelty_price", WORD_NUMBER, ABOUT_BODY, "Its price, or 0 with none.", .read = read_novelty_price},
    {"rooms", WORD_NUMBER, ABOUT_WORLD, "How many of this kind the household's home has.",
     .takes = "room", .read = read_rooms},
    {"charm", WORD_NUMBER, ABOUT_WORLD, "The charm of the best of them.", .takes = "room", .read = read_charm},
    {"windows", WORD_NUMBER, ABOUT_WORLD, "The most windows that one of them has.",
     .takes = "room", .read = read_windows},
    {"house_charm", WORD_NUMBER, ABOUT_WORLD, "The sum of the charm of all its rooms.", .read = read_house_charm},
    {"sameness", WORD_NUMBER, ABOUT_WORLD, "How much of that comes from things that are in more rooms than most_alike.", .read = read_sameness},
    {"most_charm", WORD_NUMBER, ABOUT_WORLD, "That of the finest.", .read = read_charm},
    {"least_charm", WORD_NUMBER, ABOUT_WORLD, "And of the dullest.", .read = read_least_charm},
    {"finest_room", WORD_TEXT, ABOUT_WORLD, "The name of the one.", .write = write_finest_room},
    {"dullest_room", WORD_TEXT, ABOUT_WORLD, "And of the other.", .write = write_dullest_room},
    {"rooms_below", WORD_NUMBER, ABOUT_WORLD, "How many of its rooms fall short of this.",
     .takes = "charm", .read = read_rooms_below},
    {"charm_round", WORD_NUMBER, ABOUT_WORLD,
     "The charm of the room that has its chief thing with this tag: the one with most slots, and then the best.",
     .takes = "tag", .read = read_charm_round},
    {"in_room", WORD_TRUTH, ABOUT_BODY, "They are in one of this kind.", .takes = "room", .read = read_in_room},
    {0},
};
/* clang-format on */
