#include "act/words.h"
#include "act/work.h"
#include "lot/bills.h"
#include "person/career.h"
#include "world/scope.h"

static fixed read_career_level(const struct call *call)
{
    const struct person *person = call->subject;

    return FIXED(career_level(&person->job));
}

static fixed read_performance(const struct call *call)
{
    const struct person *person = call->subject;

    return person->job.performance;
}

static fixed read_shift_left(const struct call *call)
{
    const struct person *person = call->subject;

    return span_to_minutes(career_shift_left(call->scope->world, &person->job));
}

static fixed read_owed(const struct call *call)
{
    return FIXED(call->scope->world->owed);
}

static void run_perform(const struct call *call)
{
    work_perform(call->subject, call->number);
}

static void run_join(const struct call *call)
{
    work_join_branch(call->scope->world, call->subject, call->def);
}

static void run_settle_bills(const struct call *call)
{
    bills_settle(call->subject);
}

/* clang-format off */
const struct word work_words[] = {
    {"career_level", WORD_NUMBER, ABOUT_PERSON, "From 1, or 0 with no career.",
     .read = read_career_level},
    {"performance", WORD_NUMBER, ABOUT_PERSON, "From -100 to 100.", .read = read_performance},
    {"shift_left", WORD_NUMBER, ABOUT_PERSON, "Minutes to the end of a shift that is due or begun.",
     .read = read_shift_left},
    {"owed", WORD_NUMBER, ABOUT_WORLD, "The dollars of unpaid bills.", .read = read_owed},
    {"perform", WORD_EFFECT, ABOUT_PERSON, "Adds to their performance.",
     .argument = ARGUMENT_NUMBER, .run = run_perform},
    {"join", WORD_EFFECT, ABOUT_PERSON, "Promotes them to a branch, if they have its skill.",
     .takes = "career", .run = run_join},
    {"settle_bills", WORD_EFFECT, ABOUT_WORLD, "Pays what is owed, if there is enough.",
     .run = run_settle_bills},
    {0},
};
/* clang-format on */
