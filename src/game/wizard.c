/* The commands that need --wizard: they bend the rules, for testing and modding. */
#include <strings.h>

#include "act/task.h"
#include "game/argument.h"
#include "game/vocabulary.h"
#include "lot/objects.h"
#include "person/needs.h"

static bool run_set(const struct request *request)
{
    static const char prefix[] = "need.";
    struct range limits = {FIXED(-NEED_LIMIT), FIXED(NEED_LIMIT)};
    struct body *body = argument_body(request, request->words[0]);
    fixed level;

    if (!body)
        return false;
    if (strncasecmp(request->words[1], prefix, strlen(prefix)) != 0)
        return text_fail(request->why, "cannot set '%s': try need.ID", request->words[1]);
    const struct need_def *need = argument_def(request, "need", request->words[1] + strlen(prefix));

    if (!need || !argument_number(request, request->words[2], UNIT_NONE, limits, &level))
        return false;
    need_set(request->world, body, need, level);
    return true;
}

static bool run_clear(const struct request *request)
{
    struct body *body = argument_body(request, request->words[0]);

    if (!body)
        return false;
    world_person(request->world, body->id)->post = NULL;
    body->orders.count = 0;
    body->buffs.count = 0;
    task_end_all(request->world, body);
    needs_settle(request->world, body);
    return true;
}

static bool run_place(const struct request *request)
{
    struct range limits = {0, FIXED(LOT_SIDE_MAX)};
    const struct object_def *def = argument_def(request, "object", request->words[0]);
    fixed x, y;

    if (!def || !argument_number(request, request->words[1], UNIT_NONE, limits, &x) ||
        !argument_number(request, request->words[2], UNIT_NONE, limits, &y))
        return false;
    struct point at = {fixed_round(x), fixed_round(y)};

    return objects_fit(request->world, def, at, request->why) &&
           objects_add(request->world, def, at);
}

static bool run_remove(const struct request *request)
{
    EACH_PTR (struct object, object, request->world->lot.objects) {
        if (argument_names(request->words[0], object)) {
            objects_remove(request->world, object);
            return true;
        }
    }
    return text_fail(request->why, "there is no '%s' on the lot", request->words[0]);
}

static bool run_effect(const struct request *request)
{
    struct world *world = request->world;
    const struct body *body = argument_body(request, request->words[0]);
    struct arena arena = {0};
    struct parser parser = tuning_parser(world->tuning, &game_vocabulary, &arena);

    if (!body)
        return false;
    struct scope scope = scope_of(world, body->id);

    parser_start(&parser, request->words[1]);
    struct effect effect = effect_parse(&parser);

    parser_expect_end(&parser);
    if (!parser.failed)
        effect_run(&effect, &scope, scope.dice);
    arena_free(&arena);
    return !parser.failed || text_fail(request->why, "%s", parser.error);
}

/* clang-format off */
const struct command wizard_commands[] = {
    {"set", "PERSON need.ID LEVEL", "set a need, from -100 to 100", 3, 3, .run = run_set},
    {"clear", "PERSON", "drop their buffs, job and orders", 1, 1, .run = run_clear},
    {"place", "OBJECT X Y", "put a new object on the lot", 3, 3, .run = run_place},
    {"remove", "OBJECT", "take one away, by kind or #id", 1, 1, .run = run_remove},
    {"effect", "PERSON EFFECT", "run an effect from the rule language", 2, 2, true, run_effect},
    {0},
};
/* clang-format on */
