#include <string.h>

#include "person/age.h"
#include "person/career_ladder.h"
#include "town/homes.h"
#include "town/words.h"
#include "world/scope.h"

static const struct town *town_of(const struct call *call)
{
    return &call->scope->world->town;
}

static void write_town(const struct call *call, struct text *out)
{
    text_add(out, town_of(call)->name);
}

static fixed read_population(const struct call *call)
{
    return FIXED(town_of(call)->population);
}

static fixed read_growth(const struct call *call)
{
    return fixed_div(town_of(call)->population, town_of(call)->founded_with);
}

static fixed read_young(const struct call *call)
{
    const struct town *town = town_of(call);

    return town->census.count ? fixed_div(VEC_LAST(town->census), town->population) : FIXED_ONE;
}

static fixed read_crowding(const struct call *call)
{
    const struct town_settings *settings = &call->scope->world->tuning->town;
    int64_t size = MAX(town_of(call)->founded_with, settings->capacity_for);

    return fixed_div(town_of(call)->population, settings->capacity * size / settings->capacity_for);
}

static fixed read_empty_homes(const struct call *call)
{
    return fixed_div(homes_empty(town_of(call)), town_of(call)->homes.count);
}

static fixed read_employed(const struct call *call)
{
    return call_person(call)->post || career_is_working(&call_person(call)->job);
}

static fixed read_work_days(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct person *person = call_person(call);

    if (person->post)
        return FIXED((world->now - person->hired) / DAY);
    const struct event *last = chronicle_event(&world->chronicle, person->work_event);

    return FIXED((world->now - (last ? last->time : person->arrived)) / DAY);
}

static fixed read_town_days(const struct call *call)
{
    return FIXED((call->scope->world->now - call_person(call)->arrived) / DAY);
}

static fixed read_native(const struct call *call)
{
    return call_person(call)->arrived == call_person(call)->born;
}

static fixed read_raised_here(const struct call *call)
{
    return call_person(call)->arrived - call_person(call)->born < age_grown(call->scope->world);
}

static fixed read_partnered(const struct call *call)
{
    return call_person(call)->partner != 0;
}

static fixed read_children(const struct call *call)
{
    int living = 0;

    EACH (const person_id, id, call_person(call)->children)
        living += town_person(town_of(call), *id)->residency != RESIDENCY_DEAD;
    return FIXED(living);
}

static void write_children_named(const struct call *call, struct text *out)
{
    const int living = fixed_round(read_children(call));
    int listed = 0;

    EACH (const person_id, id, call_person(call)->children) {
        const struct person *child = town_person(town_of(call), *id);

        if (child->residency == RESIDENCY_DEAD)
            continue;
        text_add_separator(out, listed++, living);
        text_add(out, child->first);
    }
}

static fixed read_child_days(const struct call *call)
{
    if (call_person(call)->children.count == 0)
        return FIXED_MAX;
    const struct person *latest = town_person(town_of(call), VEC_LAST(call_person(call)->children));

    return FIXED((call->scope->world->now - latest->arrived) / DAY);
}

static fixed read_household(const struct call *call)
{
    const struct household *household = town_household(town_of(call), call_person(call)->household);

    return household ? FIXED(household->members.count) : 0;
}

static fixed read_with_parents(const struct call *call)
{
    EACH (const person_id, id, call_person(call)->parents)
        if (call_person(call)->household &&
            town_person(town_of(call), *id)->household == call_person(call)->household)
            return true;
    return false;
}

static fixed read_neighbour(const struct call *call)
{
    const struct town *town = town_of(call);
    const struct home *home = town_home(town, town_home_of(town, call_person(call)));

    return home && home->street == town_home(town, call->scope->world->player->home)->street;
}

static fixed read_namesake(const struct call *call)
{
    const struct person *actor = town_person(town_of(call), call->scope->actor);

    return actor && strcmp(actor->last, call_person(call)->last) == 0;
}

static fixed read_is_actor(const struct call *call)
{
    return call_person(call)->id == call->scope->actor;
}

static void write_job(const struct call *call, struct text *out)
{
    if (call_person(call)->job.career)
        text_add(out, career_rung(&call_person(call)->job)->title);
    else if (call_person(call)->post)
        text_add(out, call_person(call)->post->title);
}

static void write_employer(const struct call *call, struct text *out)
{
    if (call_person(call)->job.career)
        text_add(out, town_place_name(town_of(call), job_place(&call_person(call)->job)));
    else if (call_person(call)->post)
        text_add(out, town_place_name(town_of(call), career_workplace(call_person(call))));
}

static void write_home(const struct call *call, struct text *out)
{
    town_write_address(town_of(call), town_home_of(town_of(call), call_person(call)), out);
}

/* clang-format off */
const struct word census_words[] = {
    {"town", WORD_TEXT, ABOUT_WORLD, "The town's name.", .write = write_town},
    {"population", WORD_NUMBER, ABOUT_WORLD, "Its residents.", .read = read_population},
    {"growth", WORD_NUMBER, ABOUT_WORLD, "As a share of those it began with.", .read = read_growth},
    {"young", WORD_NUMBER, ABOUT_WORLD, "The share of them who were children, last night.",
     .read = read_young},
    {"crowding", WORD_NUMBER, ABOUT_WORLD, "As a share of its cap.", .read = read_crowding},
    {"empty_homes", WORD_NUMBER, ABOUT_WORLD, "The share of its homes that are empty.",
     .read = read_empty_homes},
    {"employed", WORD_TRUTH, ABOUT_PERSON, "They have a job.", .read = read_employed},
    {"job", WORD_TEXT, ABOUT_PERSON, "Its title.", .write = write_job},
    {"employer", WORD_TEXT, ABOUT_PERSON, "Where it is.", .write = write_employer},
    {"work_days", WORD_NUMBER, ABOUT_PERSON, "Days in that job, or without one.",
     .read = read_work_days},
    {"town_days", WORD_NUMBER, ABOUT_PERSON, "Days since they came.", .read = read_town_days},
    {"native", WORD_TRUTH, ABOUT_PERSON, "They were born here.", .read = read_native},
    {"raised_here", WORD_TRUTH, ABOUT_PERSON, "That, or they came before they were grown.", .read = read_raised_here},
    {"home", WORD_TEXT, ABOUT_PERSON, "Their address.", .write = write_home},
    {"household", WORD_NUMBER, ABOUT_PERSON, "How many live there.", .read = read_household},
    {"partnered", WORD_TRUTH, ABOUT_PERSON, "They have a partner.", .read = read_partnered},
    {"children", WORD_NUMBER, ABOUT_PERSON, "Their living children.", .read = read_children},
    {"children_named", WORD_TEXT, ABOUT_PERSON, "Their first names.", .write = write_children_named},
    {"child_days", WORD_NUMBER, ABOUT_PERSON, "Days since the last one came; a billion with none.",
     .read = read_child_days},
    {"with_parents", WORD_TRUTH, ABOUT_PERSON, "They live with a parent.",
     .read = read_with_parents},
    {"neighbour", WORD_TRUTH, ABOUT_PERSON, "They live on the player's street.",
     .read = read_neighbour},
    {"namesake", WORD_TRUTH, ABOUT_PERSON, "They have the actor's family name.",
     .read = read_namesake},
    {"is_actor", WORD_TRUTH, ABOUT_PERSON, "They are the actor.", .read = read_is_actor},
    {0},
};
/* clang-format on */
