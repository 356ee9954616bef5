#include "act/dilemma.h"

void dilemma_ask(struct world *world, struct person *person, struct question question)
{
    if (!question.def || person->question.def || !world_plays(world, person))
        return;
    person->question = question;
    world_say(world, TONE_ALARM, "%s has a decision to make.", person->first);
}

struct scope dilemma_scope(struct world *world, const struct person *person)
{
    struct scope scope = scope_of(world, person->id);

    scope.other = person->question.other;
    scope.third = person->question.third;
    scope.account = "A decision";
    return scope;
}

bool dilemma_answer(struct world *world, struct person *person, bool first, struct text *why)
{
    const struct dilemma_def *def = person->question.def;
    struct scope scope = dilemma_scope(world, person);

    if (!def)
        return text_fail(why, "%s has nothing to decide", person->first);
    person->question = (struct question){0};
    effects_run(first ? &def->if_first : &def->if_second, &scope, scope.dice);
    return true;
}
