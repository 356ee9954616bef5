#include "person/needs.h"
#include "person/skills.h"
#include "person/traits.h"
#include "person/words.h"
#include "world/scope.h"

static fixed read_trait(const struct call *call)
{
    return traits_have(call->subject, call->def);
}

static fixed read_skill(const struct call *call)
{
    return FIXED(skill_level(call->scope->world, call->subject, call->def));
}

static fixed read_learned(const struct call *call)
{
    return FIXED(skill_earned(call->subject, call->def));
}

static void run_trait(const struct call *call)
{
    struct person *person = call->subject;

    traits_add(person, call->def);
    if (person->body)
        needs_settle(call->scope->world, person->body);
}

static void run_untrait(const struct call *call)
{
    struct person *person = call->subject;

    traits_remove(person, call->def);
    if (person->body)
        needs_settle(call->scope->world, person->body);
}

static fixed read_fears(const struct call *call)
{
    const struct person *person = call->subject;
    int count = 0;

    EACH_PTR (const struct trait_def, trait, person->traits)
        count += trait->kind == TRAIT_FEAR;
    return FIXED(count);
}

static fixed read_best_skill(const struct call *call)
{
    const struct skill *best = skill_best(call->subject);

    return FIXED(best ? best->level : 0);
}

static void write_best_skill(const struct call *call, struct text *out)
{
    const struct skill *best = skill_best(call->subject);

    text_add(out, best ? best->def->name : "a skill");
}

static void write_best_contest(const struct call *call, struct text *out)
{
    const struct skill *best = skill_best(call->subject);

    text_add(out, best && best->def->contest ? best->def->contest : "a match");
}

static void run_gain(const struct call *call)
{
    skill_gain(call->scope->world, call->subject, call->def, call->number);
    needs_settle(call->scope->world, call->subject);
}

/* clang-format off */
const struct word character_words[] = {
    {"trait", WORD_TRUTH, ABOUT_PERSON, "They have it.", .takes = "trait", .read = read_trait},
    {"skill", WORD_NUMBER, ABOUT_PERSON, "Their level, with any bonus.",
     .takes = "skill", .read = read_skill},
    {"learned", WORD_NUMBER, ABOUT_PERSON, "Their level, without.", .takes = "skill",
     .read = read_learned},
    {"trait", WORD_EFFECT, ABOUT_PERSON, "Gives a trait, and drops those that conflict with it.",
     .takes = "trait", .run = run_trait},
    {"untrait", WORD_EFFECT, ABOUT_PERSON, "Takes one away.", .takes = "trait", .run = run_untrait},
    {"fears", WORD_NUMBER, ABOUT_PERSON, "How many of their traits are fears.", .read = read_fears},
    {"best_skill", WORD_NUMBER, ABOUT_PERSON, "Their highest level in any.", .read = read_best_skill},
    {"best_skill_name", WORD_TEXT, ABOUT_PERSON, "Which that is.", .write = write_best_skill},
    {"best_contest", WORD_TEXT, ABOUT_PERSON, "Its contest, or else 'a match'.", .write = write_best_contest},
    {"gain", WORD_EFFECT, ABOUT_BODY, "Adds points to a skill.",
     .takes = "skill", .argument = ARGUMENT_NUMBER, .run = run_gain},
    {0},
};
/* clang-format on */
