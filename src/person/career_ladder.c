#include "person/career_ladder.h"

#include "base/utf8.h"

/* A mod may have shortened the ladder since the game was saved. */
static int rung_index(const struct job *job)
{
    return MIN(job->rung, job->career->level.count - 1);
}

const struct rung *career_rung(const struct job *job)
{
    return job->career ? &job->career->level.items[rung_index(job)] : NULL;
}

int career_level(const struct job *job)
{
    if (!job->career)
        return 0;
    const struct career_def *trunk = job->career->branch_of;

    return (trunk ? trunk->level.count : 0) + rung_index(job) + 1;
}

const struct place_def *career_workplace(const struct person *person)
{
    if (career_is_working(&person->job))
        return job_place(&person->job);
    if (!person->post)
        return NULL;
    return person->workplace ? person->workplace : person->post->at;
}

const char *career_title(const struct person *person)
{
    if (career_is_working(&person->job))
        return career_rung(&person->job)->title;
    return person->post ? person->post->title : NULL;
}

const struct rung *career_next_rung(const struct job *job)
{
    return job->career && job->rung + 1 < job->career->level.count ? career_rung(job) + 1 : NULL;
}

bool career_is_working(const struct job *job)
{
    return job->career && !job->retired;
}

bool career_works_on(const struct rung *rung, int weekday)
{
    return range_has_day((struct range){FIXED(rung->first_day), FIXED(rung->last_day)}, weekday);
}

int career_week_days(const struct tuning *tuning, const struct rung *rung)
{
    int days = 0;

    for (int weekday = 1; weekday <= tuning->clock.weekdays.count; weekday++)
        days += career_works_on(rung, weekday);
    return days;
}

simtime career_week_length(const struct tuning *tuning, const struct rung *rung)
{
    return career_week_days(tuning, rung) * rung->length;
}

int64_t career_week_pay(const struct tuning *tuning, const struct rung *rung)
{
    return rung->pay * career_week_length(tuning, rung) / HOUR;
}

simtime career_shift_after(const struct tuning *tuning, const struct rung *rung, simtime time)
{
    simtime start = clock_next(time + tuning->work.leave, rung->start);

    while (!career_works_on(rung, clock_day_of_week(tuning, clock_day(start))))
        start += DAY;
    return start;
}

simtime career_shift_left(const struct world *world, const struct job *job)
{
    if (!career_is_working(job) || job->off || world->now < job->shift - world->tuning->work.leave)
        return 0;
    return MAX(0, job->shift + career_rung(job)->length - world->now);
}

simtime career_shift_ahead(const struct world *world, const struct job *job, simtime time)
{
    const struct rung *rung = career_rung(job);

    return job->off || time >= job->shift + rung->length
               ? career_shift_after(world->tuning, rung, job->shift)
               : job->shift;
}

bool career_would_miss(const struct world *world, const struct job *job, simtime start,
                       simtime length)
{
    if (!career_is_working(job))
        return false;
    const struct work_settings *settings = &world->tuning->work;
    const struct rung *rung = career_rung(job);
    const simtime shift = career_shift_ahead(world, job, start);

    return start + length + settings->leave - shift >
           rung->length * (FIXED_ONE - settings->full_pay) / FIXED_ONE;
}

bool career_clashes(const struct tuning *tuning, const struct job *job, simtime start,
                    simtime length)
{
    if (!career_is_working(job))
        return false;
    const struct rung *rung = career_rung(job);
    const simtime earliest = MAX(0, start - rung->length - tuning->work.leave + 1);

    return career_shift_after(tuning, rung, earliest) - tuning->work.leave < start + length;
}

void career_write_hours(const struct tuning *tuning, const struct rung *rung, struct text *out)
{
    const char *first = clock_weekday(tuning, rung->first_day),
               *last = clock_weekday(tuning, rung->last_day);

    text_addf(out, "%.*s-%.*s ", (int)utf8_fit(first, 3), first, (int)utf8_fit(last, 3), last);
    clock_write(out, rung->start);
    text_add(out, "-");
    clock_write(out, rung->start + rung->length);
}
