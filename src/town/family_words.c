#include <stdlib.h>

#include "person/age.h"
#include "person/kin.h"
#include "town/couples.h"
#include "town/life.h"
#include "town/words.h"
#include "world/ledger.h"
#include "world/scope.h"

/* The counterpart, if both are residents. */
static struct person *with(const struct call *call)
{
    struct person *them = world_person(call->scope->world, scope_counterpart(call));

    return them && them->residency == RESIDENCY_HERE &&
                   call_person(call)->residency == RESIDENCY_HERE
               ? them
               : NULL;
}

static bool are_partners(const struct call *call)
{
    return with(call) && call_person(call)->partner == with(call)->id;
}

static fixed read_engaged(const struct call *call)
{
    return call_person(call)->partner && call_person(call)->tie == TIE_ENGAGED;
}

static fixed read_married(const struct call *call)
{
    return call_person(call)->partner && call_person(call)->tie == TIE_MARRIED;
}

static fixed read_expecting(const struct call *call)
{
    return call_person(call)->due != 0;
}

static fixed read_until_birth(const struct call *call)
{
    return call_person(call)->due
               ? span_to_minutes(call_person(call)->due -
                                 age_clock(call->scope->world, call_person(call)))
               : FIXED_MAX;
}

static fixed read_room(const struct call *call)
{
    return call_person(call)->household
               ? FIXED(life_room_in(call->scope->world, call_person(call)->household))
               : 0;
}

static fixed read_can_share(const struct call *call)
{
    return with(call) && couples_can_share(call->scope->world, call_person(call), with(call));
}

static fixed read_grandchildren(const struct call *call)
{
    int count = 0;

    EACH (const person_id, child, call_person(call)->children)
        count += world_person(call->scope->world, *child)->children.count;
    return FIXED(count);
}

static void run_couple(const struct call *call)
{
    if (with(call))
        couples_court(call->scope->world, call->scope->dice, call_person(call), with(call));
}

static void run_engage(const struct call *call)
{
    if (are_partners(call))
        couples_engage(call->scope->world, call_person(call));
}

static void run_marry(const struct call *call)
{
    if (are_partners(call))
        couples_marry(call->scope->world, call_person(call));
}

static void run_split(const struct call *call)
{
    if (are_partners(call))
        couples_part(call->scope->world, call->scope->dice, call_person(call));
}

static void run_take_in(const struct call *call)
{
    if (with(call) && age_stage(call->scope->world, with(call))->grown)
        couples_share(call->scope->world, call_person(call), with(call));
}

static void run_conceive(const struct call *call)
{
    if (with(call) && kin_allows_romance(call->scope->world, call_person(call), with(call), NULL))
        life_conceive(call->scope->world, call_person(call), with(call));
}

static void run_inherit(const struct call *call)
{
    const struct person *dead = world_person(call->scope->world, scope_counterpart(call));
    char *cause = dead ? text_format("Left by %s %s", dead->first, dead->last) : NULL;

    if (cause && call_person(call)->household)
        ledger_post_to(call->scope->world, call_person(call)->household, fixed_round(call->number),
                       cause);
    free(cause);
}

static bool is_in_care(const struct world *world, const struct person *child)
{
    EACH (const person_id, id, child->parents)
        if (world_person(world, *id)->household == child->household)
            return false;
    return child->residency == RESIDENCY_HERE && !age_stage(world, child)->grown &&
           !world_plays(world, child);
}

static fixed read_in_care(const struct call *call)
{
    return is_in_care(call->scope->world, call_person(call));
}

static fixed read_children_in_care(const struct call *call)
{
    int count = 0;

    EACH (const person_id, id, call_person(call)->children)
        count += is_in_care(call->scope->world, world_person(call->scope->world, *id));
    return FIXED(count);
}

static void write_carer(const struct call *call, struct text *out)
{
    const struct town *town = &call->scope->world->town;
    const struct household *household = town_household(town, call_person(call)->household);

    if (household && household->members.count > 0)
        town_write_owner(town, household->members.items[0], out);
}

static void run_reclaim(const struct call *call)
{
    if (with(call) && is_in_care(call->scope->world, with(call)))
        life_reclaim(call->scope->world, call_person(call), with(call));
}

/* clang-format off */
const struct word family_words[] = {
    {"engaged", WORD_TRUTH, ABOUT_PERSON, "They are to marry their partner.", .read = read_engaged},
    {"married", WORD_TRUTH, ABOUT_PERSON, "They have.", .read = read_married},
    {"expecting", WORD_TRUTH, ABOUT_PERSON, "They are carrying a baby.", .read = read_expecting},
    {"until_birth", WORD_NUMBER, ABOUT_PERSON, "Minutes until it is due; a billion with none.",
     .read = read_until_birth},
    {"room", WORD_NUMBER, ABOUT_PERSON, "How many more their household could hold.", .read = read_room},
    {"grandchildren", WORD_NUMBER, ABOUT_PERSON, "How many they have had.", .read = read_grandchildren},
    {"in_care", WORD_TRUTH, ABOUT_PERSON, "They are a child who lives with townspeople, and with no parent.", .read = read_in_care},
    {"children_in_care", WORD_NUMBER, ABOUT_PERSON, "How many of their children do.", .read = read_children_in_care},
    {"carer", WORD_TEXT, ABOUT_PERSON, "The full name of the first of their household.", .write = write_carer},
    {"reclaim", WORD_EFFECT, ABOUT_PAIR, "The second comes out of care to live with the first, if there is room.", .run = run_reclaim},
    {"can_share", WORD_TRUTH, ABOUT_PAIR, "There is room for take_in.", .read = read_can_share},
    {"couple", WORD_EFFECT, ABOUT_PAIR, "Makes them partners, if they can_romance.", .run = run_couple},
    {"engage", WORD_EFFECT, ABOUT_PAIR, "Partners agree to marry.", .run = run_engage},
    {"marry", WORD_EFFECT, ABOUT_PAIR, "They do, and share a house if there is room.", .run = run_marry},
    {"split", WORD_EFFECT, ABOUT_PAIR, "They part or divorce, and the second moves out.", .run = run_split},
    {"take_in", WORD_EFFECT, ABOUT_PAIR, "The second moves in with the first.", .run = run_take_in},
    {"conceive", WORD_EFFECT, ABOUT_PAIR, "The first is expecting the second's child.", .run = run_conceive},
    {"inherit", WORD_EFFECT, ABOUT_PAIR, "The first's household gains dollars that the second has left.",
     .argument = ARGUMENT_NUMBER, .run = run_inherit},
    {0},
};
/* clang-format on */
