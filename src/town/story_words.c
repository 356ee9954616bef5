#include <stdlib.h>

#include "person/bonds.h"
#include "person/career_ladder.h"
#include "town/arcs.h"
#include "town/culling.h"
#include "town/passes.h"
#include "town/vacancies.h"
#include "town/words.h"
#include "world/scope.h"

static const struct person *counterpart(const struct call *call)
{
    return world_person(call->scope->world, scope_counterpart(call));
}

static const struct place_def *workplace_of(const struct person *person)
{
    return person ? career_workplace(person) : NULL;
}

static fixed read_works_at(const struct call *call)
{
    return workplace_of(call_person(call)) == call->def;
}

static fixed read_colleague(const struct call *call)
{
    return workplace_of(call_person(call)) &&
           workplace_of(call_person(call)) == workplace_of(counterpart(call));
}

static fixed read_rank(const struct call *call)
{
    return call_person(call)->post ? FIXED(call_person(call)->post->rank) : 0;
}

static fixed read_opening(const struct call *call)
{
    return jobs_opening(call->scope->world, call_person(call)) >= 0;
}

static fixed read_same_street(const struct call *call)
{
    const struct town *town = &call->scope->world->town;
    const struct home *one = town_home(town, town_home_of(town, call_person(call)));
    const struct home *another =
        counterpart(call) ? town_home(town, town_home_of(town, counterpart(call))) : NULL;

    return one && another && one != another && one->street == another->street;
}

static fixed read_fame(const struct call *call)
{
    return FIXED(call_person(call)->fame);
}

static void run_fame(const struct call *call)
{
    call_person(call)->fame =
        CLAMP(call_person(call)->fame + fixed_round(call->number), 0, FAME_MAX);
}

static fixed read_founder(const struct call *call)
{
    return call_person(call)->arrived <= call->scope->world->began;
}

static fixed read_unseen(const struct call *call)
{
    if (call_person(call)->scenes)
        return 0;
    return call_person(call)->left_lot
               ? fixed_div(call->scope->world->now - call_person(call)->left_lot, DAY)
               : FIXED_MAX;
}

static fixed read_depth(const struct call *call)
{
    const struct world *world = call->scope->world;
    fixed depth = 0;

    EACH_PTR (const struct player, player, world->players)
        EACH (const person_id, member, *world_members_of(world, player))
            for (enum track track = 0; track < TRACK_COUNT; track++)
                depth += llabs(bonds_level(
                    world, bond_between(&world->town, *member, call_person(call)->id), track));
    return depth;
}

static fixed read_sway(const struct call *call)
{
    return call->scope->sway;
}

static fixed read_in_story(const struct call *call)
{
    return arcs_of(call->scope->world, call_person(call)) != NULL;
}

static void write_story(const struct call *call, struct text *out)
{
    const struct running_arc *running = arcs_of(call->scope->world, call_person(call));

    text_add(out, running ? running->arc->name : "");
}

static void run_sway(const struct call *call)
{
    if (call_person(call)->residency == RESIDENCY_HERE)
        arcs_sway(call->scope->world, call_person(call), scope_counterpart(call), call->number);
}

static void run_befall(const struct call *call)
{
    if (call->scope->world->now >= call->scope->world->began)
        passes_call(call->subject, call->def);
}

static void run_cull(const struct call *call)
{
    culling_run(call->subject);
}

static void run_trim(const struct call *call)
{
    culling_trim(call->scope->world, call_person(call));
}

/* clang-format off */
const struct word story_words[] = {
    {"works_at", WORD_TRUTH, ABOUT_PERSON, "Their job is there.", .takes = "place",
     .read = read_works_at},
    {"colleague", WORD_TRUTH, ABOUT_PAIR, "They work at one place.", .read = read_colleague},
    {"rank", WORD_NUMBER, ABOUT_PERSON, "Their post's, or 0 with none.", .read = read_rank},
    {"opening", WORD_TRUTH, ABOUT_PERSON, "A post above theirs has lately fallen vacant where they work.",
     .read = read_opening},
    {"same_street", WORD_TRUTH, ABOUT_PAIR, "They live in different homes in one street.",
     .read = read_same_street},
    {"fame", WORD_NUMBER, ABOUT_PERSON, "From 0 to 100.", .read = read_fame},
    {"fame", WORD_EFFECT, ABOUT_PERSON, "Adds to it.", .argument = ARGUMENT_NUMBER, .run = run_fame},
    {"founder", WORD_TRUTH, ABOUT_PERSON, "They were here when the game began.", .read = read_founder},
    {"unseen", WORD_NUMBER, ABOUT_PERSON, "Days since they were on the lot; a billion if never.",
     .read = read_unseen},
    {"depth", WORD_NUMBER, ABOUT_PERSON, "The sum of the sizes of their tracks with the household.",
     .read = read_depth},
    {"sway", WORD_NUMBER, ABOUT_WORLD, "In an arc: the sum of the sway effects on it.",
     .read = read_sway},
    {"sway", WORD_EFFECT, ABOUT_PAIR, "Adds to it, in the first's arc, and records the second's part.",
     .argument = ARGUMENT_NUMBER, .run = run_sway},
    {"in_story", WORD_TRUTH, ABOUT_PERSON, "They are actor or other in an arc.", .read = read_in_story},
    {"story", WORD_TEXT, ABOUT_PERSON, "Its name.", .write = write_story},
    {"befall", WORD_EFFECT, ABOUT_WORLD, "Runs a called pass, caused by the latest event.",
     .takes = "pass", .run = run_befall},
    {"cull", WORD_EFFECT, ABOUT_WORLD, "Cuts each level of detail that is over its cap.",
     .run = run_cull},
    {"trim", WORD_EFFECT, ABOUT_PERSON, "Drops their relationships past their level's limit.",
     .run = run_trim},
    {0},
};
/* clang-format on */
