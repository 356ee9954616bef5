#include "person/age.h"
#include "person/words.h"
#include "world/scope.h"

static void write_name(const struct call *call, struct text *out)
{
    scope_write_name(call->scope, call_person(call), out);
}

static void write_surname(const struct call *call, struct text *out)
{
    text_add(out, call_person(call)->last);
}

static void write_full_name(const struct call *call, struct text *out)
{
    if (call->scope->telling)
        VEC_PUSH(call->scope->telling->named, call_person(call)->id);
    text_addf(out, "%s %s", call_person(call)->first, call_person(call)->last);
}

static void write_they(const struct call *call, struct text *out)
{
    text_add(out, call_person(call)->pronoun->they);
}

static void write_them(const struct call *call, struct text *out)
{
    text_add(out, call_person(call)->pronoun->them);
}

static void write_their(const struct call *call, struct text *out)
{
    text_add(out, call_person(call)->pronoun->their);
}

static void write_as_parent(const struct call *call, struct text *out)
{
    text_add(out, call_person(call)->pronoun->parent);
}

static void write_as_child(const struct call *call, struct text *out)
{
    text_add(out, call_person(call)->pronoun->child);
}

static void write_as_partner(const struct call *call, struct text *out)
{
    text_add(out, call_person(call)->pronoun->partner);
}

static void write_as_sibling(const struct call *call, struct text *out)
{
    text_add(out, call_person(call)->pronoun->sibling);
}

static void write_stage_name(const struct call *call, struct text *out)
{
    text_add(out, age_stage(call->scope->world, call_person(call))->name);
}

static fixed read_plural(const struct call *call)
{
    return call_person(call)->pronoun->plural;
}

static fixed read_exists(const struct call *call)
{
    return call_person(call) != NULL;
}

static fixed read_stage(const struct call *call)
{
    return age_stage(call->scope->world, call_person(call))->sym.index;
}

static fixed read_grown(const struct call *call)
{
    return age_stage(call->scope->world, call_person(call))->grown;
}

static fixed read_age(const struct call *call)
{
    return FIXED(age_of(call->scope->world, call_person(call)) / DAY);
}

static fixed read_life(const struct call *call)
{
    const struct world *world = call->scope->world;

    return fixed_div(age_of(world, call_person(call)),
                     age_of_stage(world, world->tuning->stages.count));
}

static fixed read_birthday(const struct call *call)
{
    const struct world *world = call->scope->world;
    int stage = age_stage(world, call_person(call))->sym.index;

    return stage > 0 && !call_person(call)->held_since &&
           age_of(world, call_person(call)) - age_of_stage(world, stage) < DAY;
}

static fixed read_until_birthday(const struct call *call)
{
    const struct world *world = call->scope->world;
    int next = age_stage(world, call_person(call))->sym.index + 1;

    return next < world->tuning->stages.count
               ? span_to_minutes(age_of_stage(world, next) - age_of(world, call_person(call)))
               : FIXED_MAX;
}

static fixed read_dead(const struct call *call)
{
    return call_person(call)->residency == RESIDENCY_DEAD;
}

static fixed read_resident(const struct call *call)
{
    return call_person(call)->residency == RESIDENCY_HERE;
}

static fixed read_days_dead(const struct call *call)
{
    return read_dead(call)
               ? FIXED(clock_day(call->scope->world->now) - clock_day(call_person(call)->died))
               : 0;
}

static fixed read_anniversary(const struct call *call)
{
    const struct clock_settings *clock = &call->scope->world->tuning->clock;
    int days = fixed_round(read_days_dead(call));

    return days > 0 && days % (clock->weekdays.count * clock->seasons.count) == 0;
}

static void run_age(const struct call *call)
{
    struct person *person = call->subject;
    const struct world *world = call->scope->world;
    simtime age = age_of(world, person) + span_from_minutes(call->number);
    simtime least = age_of_stage(world, age_stage(world, person)->sym.index);

    if (person->residency == RESIDENCY_HERE)
        person->born -= CLAMP(age, least, WORLD_DAYS_MAX * DAY) - age_of(world, person);
}

static fixed read_lifespan(const struct call *call)
{
    return call->scope->world->lifespan->scale;
}

static fixed read_ours(const struct call *call)
{
    return call->scope->private ? world_is_ours(call->scope->world, call_person(call))
                                : world_plays(call->scope->world, call_person(call));
}

/* A dynasty keeps its name, whatever its heirs are called. */
static const char *family_name_of(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct person *person = call_person(call);
    const struct dynasty *dynasty =
        person->dynasty ? &world->dynasties.items[person->dynasty - 1] : NULL;

    return dynasty &&
                   (world_plays(world, person) || person_ids_have(&dynasty->forebears, person->id))
               ? dynasty->name
               : person->last;
}

static void write_family_name(const struct call *call, struct text *out)
{
    text_add(out, family_name_of(call));
}

static void write_surnames(const struct call *call, struct text *out)
{
    text_add_family(out, family_name_of(call));
}

/* clang-format off */
const struct word identity_words[] = {
    {"name", WORD_TEXT, ABOUT_PERSON, "Their first name.", .write = write_name},
    {"surname", WORD_TEXT, ABOUT_PERSON, "Their family name.", .write = write_surname},
    {"full_name", WORD_TEXT, ABOUT_PERSON, "Both.", .write = write_full_name},
    {"they", WORD_TEXT, ABOUT_PERSON, "She, he or they.", .write = write_they},
    {"them", WORD_TEXT, ABOUT_PERSON, "Her, him or them.", .write = write_them},
    {"their", WORD_TEXT, ABOUT_PERSON, "Her, his or their.", .write = write_their},
    {"plural", WORD_TRUTH, ABOUT_PERSON, "Their pronoun takes plural verbs.", .read = read_plural},
    {"as_parent", WORD_TEXT, ABOUT_PERSON, "Mother, father or parent.", .write = write_as_parent},
    {"as_child", WORD_TEXT, ABOUT_PERSON, "Daughter, son or child.", .write = write_as_child},
    {"as_partner", WORD_TEXT, ABOUT_PERSON, "Wife, husband or partner.", .write = write_as_partner},
    {"as_sibling", WORD_TEXT, ABOUT_PERSON, "Sister, brother or sibling.",
     .write = write_as_sibling},
    {"exists", WORD_TRUTH, ABOUT_PERSON, "Somebody has this role.", .read = read_exists, .may_be_nobody = true},
    {"stage", WORD_ID, ABOUT_PERSON, "Their life stage.", .gives = "stage", .read = read_stage},
    {"stage_name", WORD_TEXT, ABOUT_PERSON, "Its name.", .write = write_stage_name},
    {"grown", WORD_TRUTH, ABOUT_PERSON, "It is a grown stage.", .read = read_grown},
    {"age", WORD_NUMBER, ABOUT_PERSON, "Their age in whole days.", .read = read_age},
    {"life", WORD_NUMBER, ABOUT_PERSON, "Their age as a share of a whole life.", .read = read_life},
    {"birthday", WORD_TRUTH, ABOUT_PERSON, "They reached their stage in the last 24 hours.",
     .read = read_birthday},
    {"until_birthday", WORD_NUMBER, ABOUT_PERSON, "Minutes to the next stage; a billion in the last.",
     .read = read_until_birthday},
    {"resident", WORD_TRUTH, ABOUT_PERSON, "They are alive and in town.", .read = read_resident},
    {"dead", WORD_TRUTH, ABOUT_PERSON, "They have died. On the lot, they are a ghost.", .read = read_dead},
    {"days_dead", WORD_NUMBER, ABOUT_PERSON, "How many days ago.", .read = read_days_dead},
    {"anniversary", WORD_TRUTH, ABOUT_PERSON, "It was a whole number of years ago today.",
     .read = read_anniversary},
    {"age", WORD_EFFECT, ABOUT_PERSON, "Adds a span to their age, or takes one off within their stage.",
     .argument = ARGUMENT_NUMBER, .run = run_age},
    {"lifespan", WORD_NUMBER, ABOUT_WORLD, "The scale of the game's lifespan.",
     .read = read_lifespan},
    {"ours", WORD_TRUTH, ABOUT_PERSON, "They are in the player's household.", .read = read_ours},
    {"family_name", WORD_TEXT, ABOUT_PERSON, "The name of their dynasty, if they are played or were its head; or else their surname.", .write = write_family_name},
    {"surnames", WORD_TEXT, ABOUT_PERSON, "The plural of that, as in 'the Yateses', without its 'the'.",
         .write = write_surnames},
    {0},
};
/* clang-format on */
