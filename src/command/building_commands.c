/* The commands that change the lot. */
#include <stdlib.h>
#include <strings.h>

#include "command/argument.h"
#include "command/command.h"
#include "household/cup.h"
#include "household/estate.h"
#include "household/house_show.h"
#include "household/projects.h"
#include "lot/bills.h"
#include "lot/edit.h"
#include "lot/edit_plan.h"
#include "lot/rooms.h"

static bool read_area(const struct request *request, int first, struct rectangle *area)
{
    if (!argument_point(request, first, &area->from))
        return false;
    area->to = area->from;
    if (request->count == first + 3)
        return text_fail(request->why, "the second corner needs two numbers");
    return request->count == first + 2 || argument_point(request, first + 2, &area->to);
}

/* An optional last word, which can only be this one. */
static bool read_option(const struct request *request, int at, const char *word, bool *given)
{
    *given = request->count > at;
    return !*given || strcasecmp(request->words[at], word) == 0 ||
           text_fail(request->why, "expected '%s', found '%s'", word, request->words[at]);
}

static struct object *furniture(const struct request *request)
{
    struct object *object = argument_object(request, request->words[0]);

    if (object && object->def->form > FORM_SEAT && !edit_can_trade(object->def)) {
        text_fail(request->why, "the %s is not furniture", object->def->name);
        return NULL;
    }
    return object;
}

/* A project is finished by the stroke that completes it. */
static bool make(const struct request *request, struct edit edit)
{
    const struct object_def *lost = edit_allowed(request->world, &edit, NULL)
                                        ? edit_puts_out_of_reach(request->world, &edit)
                                        : NULL;

    if (!edit_make(request->world, edit, request->why))
        return false;
    if (lost)
        world_say(request->world, TONE_NEWS, "Nobody can get to the %s now.", lost->name);
    projects_review(request->world);
    return true;
}

/* Bills that rise by more than one part in so many have gone up a band. */
enum { BILLS_JUMP = 10 };

/* And says what it cost, and what it did for the room at `at` and for the house. */
static bool improve(const struct request *request, struct edit edit, const char *name,
                    struct point at)
{
    struct world *world = request->world;
    const struct lot *lot = &world->scene->lot;
    const int charm = lot_room(lot, at) ? rooms_charm(world, lot_room(lot, at)).total : 0,
              marks = house_show_ours(world).marks, bills = bills_amount(world);
    struct text text = {0};

    if (!make(request, edit))
        return false;
    const int room = lot_room(lot, at), marks_now = house_show_ours(world).marks;

    text_addf(&text, "The %s cost %s.", name, MONEY(-edit.dollars));
    if (room && rooms_is_judged(world, room)) {
        const int now = rooms_charm(world, room).total;

        text_addf(&text, " The %s has charm %d (%+d).", ROOM_NAME(lot, room), now, now - charm);
    }
    if (marks_now != marks)
        text_addf(&text, " Marks: %d (%+d).", marks_now, marks_now - marks);
    else if (cup_at_stake(world))
        text_add(&text, " It adds no marks.");
    if (bills_amount(world) > bills + bills / BILLS_JUMP)
        text_addf(&text, " The bills go up from %s to %s a week, unless it is undone.",
                  MONEY(bills), MONEY(bills_amount(world)));
    world_say(world, TONE_PLAIN, "%s", text_str(&text));
    world_weigh_last(world, WEIGHT_PASSING);
    text_free(&text);
    return true;
}

static bool run_buy(const struct request *request)
{
    const struct object_def *def = argument_def(request, "object", request->words[0]);
    struct point at;
    bool turned;

    if (def && !edit_can_trade(def))
        return text_fail(request->why, "that is not for sale");
    return def && argument_point(request, 1, &at) && read_option(request, 3, "turned", &turned) &&
           improve(request, edit_plan_buy(request->world, def, at, turned), def->name, at);
}

static bool run_move(const struct request *request)
{
    const struct object *object = furniture(request);
    struct point at;
    bool turned;

    return object && argument_point(request, 1, &at) &&
           read_option(request, 3, "turned", &turned) &&
           make(request, edit_plan_move(object, at, turned));
}

static bool run_turn(const struct request *request)
{
    const struct object *object = furniture(request);

    return object && make(request, edit_plan_move(object, object->at, !object->turned));
}

static bool run_sell(const struct request *request)
{
    const struct object *object = argument_object(request, request->words[0]);

    if (object && !edit_can_trade(object->def))
        return text_fail(request->why, "nobody would buy the %s", object->def->name);
    if (!object)
        return false;
    const struct edit edit = edit_plan_sell(request->world, object);
    const char *name = object->def->name;

    if (!make(request, edit))
        return false;
    world_say(request->world, TONE_PLAIN, "The %s fetched %s.", name, MONEY(edit.dollars));
    return true;
}

static bool run_build(const struct request *request)
{
    struct world *world = request->world;
    bool room = strcasecmp(request->words[0], "room") == 0;
    const struct ground_def *ground =
        room ? world->tuning->lot.wall : argument_def(request, "ground", request->words[0]);
    struct rectangle area;

    if (!ground || !read_area(request, 1, &area))
        return false;
    if (ground->price == 0)
        return text_fail(request->why, "that cannot be built");
    if (room && MIN(abs(area.to.x - area.from.x), abs(area.to.y - area.from.y)) < 2)
        return text_fail(request->why, "a room is at least 3 tiles each way, with its walls");
    return improve(request,
                   room ? edit_plan_room(world, area) : edit_plan_ground(world, ground, area),
                   room ? "room" : ground->name, area.from);
}

static bool run_demolish(const struct request *request)
{
    struct rectangle area;

    return read_area(request, 0, &area) &&
           make(request, edit_plan_demolition(request->world, area));
}

static bool run_undo(const struct request *request)
{
    return edit_undo(request->world, request->why);
}

static bool run_redo(const struct request *request)
{
    return edit_redo(request->world, request->why);
}

static bool run_relocate(const struct request *request)
{
    struct range limits = {FIXED_ONE, FIXED(request->world->town.homes.count)};
    fixed home;
    bool bare, nearest = strcasecmp(request->words[0], "nearest") == 0;

    if (nearest)
        home = FIXED(estate_nearest_empty(request->world));
    if (nearest && home == 0)
        return text_fail(request->why, "no home in town is empty just now");
    return (nearest || argument_number(request, request->words[0] + (request->words[0][0] == '#'),
                                       UNIT_NONE, limits, &home)) &&
           read_option(request, 1, "bare", &bare) &&
           estate_move(request->world, fixed_round(home), bare, request->why);
}

static bool run_hazards(const struct request *request)
{
    fixed percent;

    if (!argument_number(request, request->words[0], UNIT_NONE,
                         (struct range){0, FIXED(HAZARDS_MAX)}, &percent))
        return false;
    request->world->player->calm = 100 - fixed_round(percent);
    return true;
}

#define HOME(handler) .run = (handler), .at_home = true

/* clang-format off */
const struct command building_commands[] = {
    {"buy", "OBJECT X Y [turned]", "buy something for the lot", 3, 4, HOME(run_buy)},
    {"move", "OBJECT X Y [turned]", "move it, by kind or #id", 3, 4, HOME(run_move)},
    {"turn", "OBJECT", "turn it", 1, 1, HOME(run_turn)},
    {"sell", "OBJECT", "sell it", 1, 1, HOME(run_sell)},
    {"build", "room|GROUND X Y [X Y]", "build, on a tile or between corners", 3, 5, HOME(run_build)},
    {"demolish", "X Y [X Y]", "take down walls, or take up floor", 2, 4, HOME(run_demolish)},
    {"undo", "", "take back the last of those, with a refund", 0, 0, HOME(run_undo)},
    {"redo", "", "do it again", 0, 0, HOME(run_redo)},
    {"relocate", "#HOME|nearest [bare]", "move to an empty home", 1, 2, HOME(run_relocate)},
    {"hazards", "PERCENT", "scale fires, floods and burglars; 0 is none", 1, 1, .run = run_hazards, .only = ONLY_ALONE},
    {0},
};
/* clang-format on */
