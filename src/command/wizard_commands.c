/* The commands that need --wizard: they bend the rules, for testing and modding. */
#include <string.h>
#include <strings.h>

#include "act/task.h"
#include "command/argument.h"
#include "game/game.h"
#include "game/vocabulary.h"
#include "household/projects.h"
#include "household/work.h"
#include "lot/objects.h"
#include "person/bonds.h"
#include "person/needs.h"
#include "person/skills.h"
#include "town/arcs.h"

static bool set_need(const struct request *request, struct body *body, const char *id, fixed level)
{
    const struct need_def *need = argument_def(request, "need", id);

    if (need)
        need_set(request->world, body, need, level);
    return need != NULL;
}

static bool set_skill(const struct request *request, struct body *body, const char *id, fixed level)
{
    const struct skill_def *skill = argument_def(request, "skill", id);

    if (!skill)
        return false;
    skill_set(request->world, world_person(request->world, body->id), skill, fixed_round(level));
    needs_settle(request->world, body);
    return true;
}

static bool set_track(const struct request *request, const struct body *body, const char *who,
                      enum track track, fixed level)
{
    struct world *world = request->world;
    const struct body *here = argument_here(request, who);
    struct person *other =
        here ? world_person(world, here->id) : argument_contact(request, body, who);

    if (!other || here == body)
        return other ? text_fail(request->why, "it takes two") : false;
    bonds_set(world, bonds_meet(world, world_person(world, body->id), other), track, level);
    return true;
}

static bool set_friendship(const struct request *request, struct body *body, const char *who,
                           fixed level)
{
    return set_track(request, body, who, TRACK_FRIENDSHIP, level);
}

static bool set_romance(const struct request *request, struct body *body, const char *who,
                        fixed level)
{
    return set_track(request, body, who, TRACK_ROMANCE, level);
}

static bool run_set(const struct request *request)
{
    static const struct {
        const char *prefix;
        bool (*set)(const struct request *request, struct body *body, const char *id, fixed level);
    } setters[] = {{"need.", set_need},
                   {"skill.", set_skill},
                   {"friendship.", set_friendship},
                   {"romance.", set_romance}};
    struct range limits = {FIXED(-NEED_LIMIT), FIXED(NEED_LIMIT)};
    struct body *body = argument_body(request, request->words[0]);
    const char *what = request->words[1];
    fixed level;

    if (!body || !argument_number(request, request->words[2], UNIT_NONE, limits, &level))
        return false;
    for (int i = 0; i < COUNT_OF(setters); i++)
        if (strncasecmp(what, setters[i].prefix, strlen(setters[i].prefix)) == 0)
            return setters[i].set(request, body, what + strlen(setters[i].prefix), level);
    return text_fail(request->why,
                     "cannot set '%s': try need.ID, skill.ID, friendship.WHO or romance.WHO", what);
}

static bool run_clear(const struct request *request)
{
    struct body *body = argument_body(request, request->words[0]);

    if (!body)
        return false;
    world_person(request->world, body->id)->post = NULL;
    world_person(request->world, body->id)->traits.count = 0;
    work_forget(request->world, world_person(request->world, body->id));
    body->orders.count = body->later.count = 0;
    body->buffs.count = 0;
    task_end_all(request->world, body);
    needs_settle(request->world, body);
    return true;
}

static bool run_place(const struct request *request)
{
    const struct object_def *def = argument_def(request, "object", request->words[0]);
    struct point at;

    return def && argument_point(request, 1, &at) &&
           objects_fit(request->world, def, at, request->why) &&
           objects_add(request->world, def, at);
}

static bool run_remove(const struct request *request)
{
    struct object *object = argument_object(request, request->words[0]);

    if (object)
        objects_remove(request->world, object);
    return object != NULL;
}

static bool run_effect(const struct request *request)
{
    struct world *world = request->world;
    const char *comma = strchr(request->words[0], ',');
    char *first = mem_strndup(request->words[0], strcspn(request->words[0], ","));
    const struct body *body = argument_body(request, first);
    const struct person *other = body && comma ? argument_resident(request, comma + 1) : NULL;
    struct arena arena = {0};
    struct parser parser = tuning_parser(world->tuning, &game_vocabulary, &arena);

    free(first);
    if (!body || (comma && !other))
        return false;
    struct scope scope = scope_of(world, body->id);

    scope.other = other ? other->id : scope.other;
    parser_start(&parser, request->words[1]);
    struct effect effect = effect_parse(&parser);

    parser_expect_end(&parser);
    if (!parser.failed)
        effect_run(&effect, &scope, scope.dice);
    arena_free(&arena);
    return !parser.failed || text_fail(request->why, "%s", parser.error);
}

static bool run_eval(const struct request *request)
{
    struct world *world = request->world;
    const struct body *body = argument_body(&(struct request){.world = world}, request->words[0]);
    const struct person *person =
        body ? world_person(world, body->id) : argument_resident(request, request->words[0]);
    struct arena arena = {0};
    struct parser parser = tuning_parser(world->tuning, &game_vocabulary, &arena);
    struct text value = {0};

    if (!person)
        return false;
    struct scope scope = scope_of(world, person->id);
    scope.other = body ? body->tasks[TASK_MAIN].other : 0;
    scope.target = body ? body->tasks[TASK_MAIN].target : 0;
    parser_start(&parser, request->words[1]);
    const struct expr *expr = expr_parse(&parser);
    parser_expect_end(&parser);
    if (expr->type == WORD_ID)
        parser_fail(&parser, "an id can only be compared, as in 'stage == teen'");
    else if (expr->type == WORD_TRUTH)
        text_add(&value, expr_holds(expr, &scope) ? "true" : "false");
    else if (expr->type == WORD_NUMBER)
        fixed_write(&value, expr_number(expr, &scope), 3);
    else
        expr_write(expr, &scope, &value);
    if (!parser.failed)
        world_say(world, TONE_PLAIN, "(%s) is %s", request->words[1], text_str(&value));
    text_free(&value);
    arena_free(&arena);
    return !parser.failed || text_fail(request->why, "%s", parser.error);
}

static bool run_step(const struct request *request)
{
    struct world *world = request->world;
    const struct body *body = request->count ? argument_body(request, request->words[0]) : NULL;
    simtime due = body ? task_due(world, body, &body->tasks[TASK_MAIN]) : NEVER;

    if (request->count && !body)
        return false;
    game_advance(world, due != NEVER ? due : game_next_alarm(world));
    return true;
}

static bool run_project(const struct request *request)
{
    const struct project_def *def = argument_def(request, "project", request->words[0]);

    return def &&
           (projects_force(request->world, def) ||
            text_fail(
                request->why,
                "its weight is 0 for all the household, or all that it requires holds already"));
}

/* One that follows an event is tried on the latest such events. */
static bool run_arc(const struct request *request)
{
    struct world *world = request->world;
    const struct arc_def *arc = argument_def(request, "arc", request->words[0]);
    struct pcg dice = pcg_keyed(world->seed, "wizard", chronicle_last(&world->chronicle), 0);
    bool started = false;

    for (event_id id = chronicle_last(&world->chronicle), tries = 0;
         arc && id > 0 && tries < 100 && !started; id--) {
        bool follows = arc->pass;
        EACH_PTR (const struct event_def, kind, arc->after)
            follows = follows || kind == chronicle_event(&world->chronicle, id)->kind;
        tries += follows;
        started = follows && arcs_start(world, &dice, arc, arc->pass ? 0 : id);
    }
    if (started)
        world_say(world, TONE_PLAIN, "%s has begun. See the next paper.", arc->name);
    return started || (arc && text_fail(request->why, "nobody fits its roles"));
}

/* clang-format off */
const struct command wizard_commands[] = {
    {"set", "PERSON WHAT LEVEL", "need.ID, skill.ID, friendship.WHO or romance.WHO", 3, 3, .run = run_set},
    {"clear", "PERSON", "drop their traits, buffs, job and orders", 1, 1, .run = run_clear},
    {"place", "OBJECT X Y", "put a new object on the lot", 3, 3, .run = run_place},
    {"remove", "OBJECT", "take one away, by kind or #id", 1, 1, .run = run_remove},
    {"eval", "PERSON EXPRESSION", "work out a condition or a number", 2, 2, true, .run = run_eval},
    {"step", "[PERSON]", "run to their next step, or to the next alarm", 0, 1, .run = run_step},
    {"project", "PROJECT", "take it up now", 1, 1, .run = run_project, .at_home = true},
    {"arc", "ARC", "start it now", 1, 1, .run = run_arc},
    {"effect", "PERSON[,OTHER] EFFECT", "run an effect from the rule language", 2, 2, true, .run = run_effect},
    {0},
};
/* clang-format on */
