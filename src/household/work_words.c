/* Rule words for careers, school, decisions and bills. */
#include "household/dilemma.h"
#include "household/dynasty.h"
#include "household/school.h"
#include "household/words.h"
#include "household/work.h"
#include "lot/bills.h"
#include "person/career_ladder.h"
#include "world/scope.h"

static fixed read_career_level(const struct call *call)
{
    const struct person *person = call->subject;

    return FIXED(career_level(&person->job));
}

static fixed read_week_pay(const struct call *call)
{
    const struct job *job = &call_person(call)->job;

    return career_is_working(job) && career_rung(job)
               ? FIXED(MIN(career_week_pay(call->scope->world->tuning, career_rung(job)),
                           DOLLARS_MAX))
               : 0;
}

static fixed read_shifts(const struct call *call)
{
    return FIXED(call_person(call)->job.shifts);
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

static fixed read_until_work(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct job *job = &call_person(call)->job;
    const simtime time = world->now + call->scope->ahead;

    if (!career_is_working(job) || !world_plays(world, call_person(call)))
        return span_to_minutes(WEEK_DAYS * DAY);
    return span_to_minutes(
        MAX(0, career_shift_ahead(world, job, time) - world->tuning->work.leave - time));
}

static fixed read_career(const struct call *call)
{
    const struct person *person = call->subject;
    const struct career_def *career = person->job.career;

    if (!career)
        return -1;
    return (career->branch_of ? career->branch_of : career)->sym.index;
}

static fixed read_retired(const struct call *call)
{
    const struct person *person = call->subject;

    return person->job.retired;
}

static fixed read_keeps_house(const struct call *call)
{
    const struct person *person = call->subject;

    return person->job.keeps_house;
}

static fixed read_school_left(const struct call *call)
{
    return span_to_minutes(school_left(call->subject));
}

static fixed read_grade(const struct call *call)
{
    return FIXED(school_grade(call->scope->world->tuning, call->subject));
}

static void write_next_shift(const struct call *call, struct text *out)
{
    const struct world *world = call->scope->world;
    const simtime shift = call_person(call)->job.shift;
    const int days = clock_day(shift) - clock_day(world->now);

    if (days > 1)
        text_addf(out, "on %s at ", clock_weekday(world->tuning, clock_day(shift)));
    else
        text_add(out, days == 1 ? "tomorrow at " : "today at ");
    clock_write(out, shift);
}

static void write_grade_name(const struct call *call, struct text *out)
{
    text_add(out, school_grade_name(call->scope->world->tuning, call->subject));
}

static void run_find_work(const struct call *call)
{
    struct world *world = call->scope->world;
    struct person *person = call->subject;
    const struct career_def *career = work_draw_career(world, person);

    if (career && person->body && world_is_ours(world, person))
        work_apply(world, person, career, NULL);
}

static void run_ask(const struct call *call)
{
    if (dilemma_is_fresh(call->scope->world, call->def))
        dilemma_ask(call->scope->world, call->subject,
                    (struct question){call->def, .other = scope_counterpart(call)});
}

static fixed read_errand_left(const struct call *call)
{
    const struct world *world = call->scope->world;
    simtime due =
        alarm_time(&world->scene->alarms, ALARM_ERRAND, ((const struct body *)call->subject)->id);

    return due == NEVER ? 0 : span_to_minutes(due - world->now);
}

/* As far as its first stop, comma or bracket. */
static void write_errand(const struct call *call, struct text *out)
{
    struct text answer = {0};

    dilemma_write_errand(call->scope->world, call_person(call), &answer);
    size_t length = strcspn(text_str(&answer), ".,;:(");

    while (length > 0 && answer.data[length - 1] == ' ')
        length--;
    text_addf(out, "%.*s", (int)length, text_str(&answer));
    text_free(&answer);
}

static fixed read_on_errand(const struct call *call)
{
    return call_person(call)->errand.question.def != NULL;
}

static fixed read_undecided_for(const struct call *call)
{
    return span_to_minutes(dilemma_quiet_for(call->subject));
}

static fixed read_decisions(const struct call *call)
{
    const struct world *world = call->subject;
    int count = 0;

    EACH (const struct asking, asking, world->player->askings)
        count += asking->time >= dynasty_current(world)->began;
    return FIXED(count);
}

static fixed read_asked_last(const struct call *call)
{
    const struct player *player = call->scope->world->player;

    return player->askings.count > 0 &&
           VEC_LAST(player->askings).person == ((const struct person *)call->subject)->id;
}

static void run_come_up(const struct call *call)
{
    struct scope scope = *call->scope;

    scope.actor = ((const struct person *)call->subject)->id;
    dilemma_come_up(&scope);
}

static fixed read_bills(const struct call *call)
{
    return FIXED(bills_amount(call->scope->world));
}

static fixed read_until_bills(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct tuning *tuning = world->tuning;
    const int week = tuning->clock.weekdays.count,
              days = (tuning->bills.weekday + week -
                      clock_day_of_week(tuning, clock_day(world->now))) %
                     week;

    return FIXED(days == 0 && world->now % DAY >= tuning->bills.time ? week : days);
}

static fixed read_owed(const struct call *call)
{
    return FIXED(world_household(call->scope->world)->owed);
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
    {"week_pay", WORD_NUMBER, ABOUT_PERSON, "The dollars a week of their rung, or 0 with no career.", .read = read_week_pay},
    {"shifts", WORD_NUMBER, ABOUT_PERSON, "How many they have worked in this job, if they are played.", .read = read_shifts},
    {"performance", WORD_NUMBER, ABOUT_PERSON, "From -100 to 100.", .read = read_performance},
    {"shift_left", WORD_NUMBER, ABOUT_PERSON, "Minutes to the end of a shift that is due or begun.",
     .read = read_shift_left},
    {"until_work", WORD_NUMBER, ABOUT_PERSON, "Minutes until one who is played leaves for it: 0 once they have, and a week's with none to go to.",
     .read = read_until_work},
    {"next_shift", WORD_TEXT, ABOUT_PERSON, "When it is, as in 'tomorrow at 09:00'.", .write = write_next_shift},
    {"career", WORD_ID, ABOUT_PERSON, "Its trunk.", .gives = "career", .read = read_career},
    {"retired", WORD_TRUTH, ABOUT_PERSON, "They draw a pension from it.", .read = read_retired},
    {"keeps_house", WORD_TRUTH, ABOUT_PERSON, "The player has said that they stay at home.", .read = read_keeps_house},
    {"school_left", WORD_NUMBER, ABOUT_WORLD, "Minutes to the end of a school day that is due or begun.",
     .read = read_school_left},
    {"grade", WORD_NUMBER, ABOUT_PERSON, "At school, from 1 for the worst.", .read = read_grade},
    {"grade_name", WORD_TEXT, ABOUT_PERSON, "Its name.", .write = write_grade_name},
    {"find_work", WORD_EFFECT, ABOUT_PERSON, "One of the household takes a career, drawn by its appeal.",
     .run = run_find_work},
    {"ask", WORD_EFFECT, ABOUT_PERSON, "Puts a dilemma to them, about the other if there is one.", .takes = "dilemma",
     .run = run_ask},
    {"come_up", WORD_EFFECT, ABOUT_PERSON, "Puts one to them that is drawn by its weight.",
     .run = run_come_up},
    {"decisions", WORD_NUMBER, ABOUT_WORLD, "How many different ones the family has been put.", .read = read_decisions},
    {"undecided_for", WORD_NUMBER, ABOUT_WORLD,
     "Minutes since the household was last put one; 0 while one waits.", .read = read_undecided_for},
    {"asked_last", WORD_TRUTH, ABOUT_PERSON, "The household's latest decision was put to them.", .read = read_asked_last},
    {"bills", WORD_NUMBER, ABOUT_WORLD, "The dollars that the next bills would come to.", .read = read_bills},
    {"until_bills", WORD_NUMBER, ABOUT_WORLD, "The days until the next bills come.", .read = read_until_bills},
    {"owed", WORD_NUMBER, ABOUT_WORLD, "The dollars of unpaid bills.", .read = read_owed},
    {"perform", WORD_EFFECT, ABOUT_PERSON, "Adds to their performance.",
     .argument = ARGUMENT_NUMBER, .run = run_perform},
    {"join", WORD_EFFECT, ABOUT_PERSON, "Promotes them to a branch, if they have its skill.",
     .takes = "career", .run = run_join},
    {"settle_bills", WORD_EFFECT, ABOUT_WORLD, "Pays what is owed, if there is enough.",
     .run = run_settle_bills},
    {"on_errand", WORD_TRUTH, ABOUT_PERSON, "They are carrying out an answer to a dilemma.", .read = read_on_errand},
    {"errand", WORD_TEXT, ABOUT_PERSON, "The first words of that answer.", .write = write_errand},
    {"errand_left", WORD_NUMBER, ABOUT_BODY, "Minutes until an answer that takes time is carried out.",
     .read = read_errand_left},
    {0},
};
/* clang-format on */
