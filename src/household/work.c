#include "household/work.h"

#include <stdlib.h>

#include "act/orders.h"
#include "household/dilemma.h"
#include "household/promotion.h"
#include "money/payroll.h"
#include "person/age.h"
#include "person/career_ladder.h"
#include "person/presence.h"
#include "person/skills.h"
#include "town/vacancies.h"
#include "world/ledger.h"

#define PERFORMANCE_LIMIT FIXED(100)

static void run_for(struct world *world, const struct person *person, const effect_list *effects)
{
    struct scope scope = scope_of(world, person->id);

    effects_run(effects, &scope, scope.dice);
}

static void plan_shift(struct world *world, struct person *person)
{
    struct job *job = &person->job;

    job->shift = career_shift_after(world->tuning, career_rung(job), world->now);
    job->attended = 0;
    job->off = job->sick = false;
    alarm_set(&world->scene->alarms, ALARM_WORK, person->id,
              job->shift - world->tuning->work.leave);
    presence_bedtime(world, person->body);
}

static bool is_commuting(const struct world *world, const struct person *person)
{
    return task_action(&person->body->tasks[TASK_MAIN]) == world->tuning->work.commute;
}

static void come_home(struct world *world, const struct person *person)
{
    if (is_commuting(world, person))
        task_end(run_of(world, person->body, TASK_MAIN));
}

void work_perform(struct person *person, fixed points)
{
    person->job.performance =
        CLAMP(person->job.performance + points, -PERFORMANCE_LIMIT, PERFORMANCE_LIMIT);
}

/* A question that the job raised goes with it. */
static void drop_question(struct person *person)
{
    const struct career_def *career = person->job.career;

    if (!career)
        return;
    bool raised = career->fork == person->question.def;

    EACH_PTR (const struct dilemma_def, dilemma, career->dilemmas)
        raised = raised || dilemma == person->question.def;
    if (raised)
        person->question = (struct question){0};
}

void work_forget(struct world *world, struct person *person)
{
    if (person->job.at)
        jobs_tell_employer(world, person, NULL);
    drop_question(person);
    person->job = (struct job){0};
    alarm_set(&world->scene->alarms, ALARM_WORK, person->id, NEVER);
}

static void consider_dilemma(struct world *world, struct person *person, fixed share)
{
    struct scope scope = scope_of(world, person->id);
    const struct dilemma_def *drawn = NULL;
    int64_t total = 0;

    if (!pcg_chance(&world->scene->dice, fixed_mul(world->tuning->work.dilemma_chance, share)) ||
        dilemma_quiet_for(world) < world->tuning->work.dilemma_gap ||
        clock_day(world->now) == clock_day(world->began))
        return;
    EACH_PTR (const struct dilemma_def, dilemma, person->job.career->dilemmas)
        if (dilemma_is_fresh(world, dilemma) && expr_holds(dilemma->when, &scope) &&
            pcg_offer(&world->scene->dice, &total, dilemma_novelty(world, dilemma)))
            drawn = dilemma;
    if (drawn && !pcg_chance(&world->scene->dice, dilemma_novelty(world, drawn)))
        return;
    dilemma_ask(world, person, (struct question){.def = drawn});
}

/* (gain x effort - loss) x the share of the shift that this stretch is. */
static void put_in(struct world *world, struct person *person, simtime stretch)
{
    const struct work_settings *settings = &world->tuning->work;
    struct job *job = &person->job;
    struct scope scope = scope_of(world, person->id);
    const struct effort_def *effort = job->effort ? job->effort : settings->effort;
    fixed share = fixed_div(stretch, career_rung(job)->length);
    fixed gain = FIXED(settings->gain.items[MIN(career_level(job), settings->gain.count) - 1]) +
                 expr_number(settings->bonus, &scope);
    fixed net = fixed_mul(fixed_clamp(gain), effort->factor) - expr_number(settings->loss, &scope);

    job->attended += stretch;
    work_perform(person, fixed_mul(fixed_clamp(net), share));
    consider_dilemma(world, person, share);
    run_for(world, person, &settings->at_work);
    run_for(world, person, &effort->effects);
}

static void pay(struct world *world, const struct person *person, fixed share, const char *as)
{
    const struct rung *rung = career_rung(&person->job);
    int dollars = fixed_round(fixed_mul(fixed_div(rung->pay * rung->length, HOUR), share));
    struct text amount = {0};
    char *cause = text_format("%s's %s", person->first, as);

    payroll_pay_career(world, person, dollars, cause);
    text_add_money(&amount, dollars);
    if (dollars > 0)
        world_say(world, TONE_PLAIN, "%s came in: %s.", cause, text_str(&amount));
    text_free(&amount);
    free(cause);
}

static void end_shift(struct world *world, struct person *person)
{
    const struct work_settings *settings = &world->tuning->work;
    struct job *job = &person->job;
    fixed share = fixed_div(job->attended, career_rung(job)->length);

    if (job->sick && !job->retired)
        return;
    if (job->retired || job->off) {
        pay(world, person, job->retired ? settings->pension : FIXED_ONE,
            job->retired ? "pension" : "wages");
        return;
    }
    if (share >= settings->full_pay) {
        share = FIXED_ONE;
        job->days_off += ++job->shifts % settings->shifts_a_day_off == 0;
    } else {
        work_perform(person, -settings->absence * (FIXED_ONE - share));
        world_say(world, TONE_NEWS, "%s missed %s shift, and it was noticed.", person->first,
                  share > 0 ? "much of a" : "a whole");
    }
    pay(world, person, share, "wages");
    if (!promotion_review(world, person)) {
        run_for(world, person, &settings->dismissed);
        VEC_PUSH(person->blots, job_place(job));
        work_forget(world, person);
    }
}

void work_tick(struct world *world, struct person *person)
{
    const struct work_settings *settings = &world->tuning->work;
    struct job *job = &person->job;

    if (!job->career)
        return;
    simtime end = job->shift + career_rung(job)->length;

    if (world->now < job->shift && career_shift_left(world, job) > 0 &&
        world_is_laid_up(world, person)) {
        job->sick = job->off = true;
        world_say(world, TONE_NEWS, "%s is too ill to go to work, and will not be paid.",
                  person->first);
    }
    if (world->now < job->shift && career_shift_left(world, job) > 0 &&
        !is_commuting(world, person))
        orders_give(world, person->body, (struct order){.action = settings->commute}, NULL);
    if (world->now > job->shift && is_commuting(world, person) && body_out(person->body))
        put_in(world, person, (world->now - job->shift - 1) % settings->tick + 1);
    if (world->now < end) {
        simtime next = MAX(world->now, job->shift) + settings->tick;

        alarm_set(&world->scene->alarms, ALARM_WORK, person->id, MIN(next, end));
        return;
    }
    end_shift(world, person);
    if (job->career)
        plan_shift(world, person);
}

static void begin(struct world *world, struct person *person, const struct career_def *career)
{
    struct scope scope = scope_of(world, person->id);
    int skipped = fixed_round(expr_number(world->tuning->work.head_start, &scope));

    if (person->job.at)
        jobs_tell_employer(world, person, NULL);
    person->job =
        (struct job){.career = career, .rung = CLAMP(skipped, 0, career->level.count - 1)};
    jobs_vacate(world, person, person->work_event);
    plan_shift(world, person);
}

const struct career_def *work_draw_career(struct world *world, const struct person *person)
{
    struct pcg dice = pcg_keyed(world->seed, "career", person->id, clock_day(world->now));
    struct scope scope = scope_of(world, person->id);
    const struct career_def *drawn = NULL;
    int64_t total = 0;

    EACH (const struct career_def, career, world->tuning->careers)
        if (!career->branch_of && !career->unlisted && expr_holds(career->open_to, &scope) &&
            pcg_offer(&dice, &total, expr_number(career->appeal, &scope)))
            drawn = career;
    return drawn;
}

void work_resume(struct world *world, struct person *person)
{
    const struct career_def *career = person->post ? work_draw_career(world, person) : NULL;

    if (career)
        begin(world, person, career);
    else if (person->job.career)
        plan_shift(world, person);
}

bool work_apply(struct world *world, struct person *person, const struct career_def *career,
                struct text *why)
{
    struct scope scope = scope_of(world, person->id);

    if (career->branch_of)
        return text_fail(why, "that is reached through %s", career->branch_of->name);
    if (career_is_working(&person->job))
        return text_fail(why, "%s has a job already", person->first);
    if (career->unlisted || !expr_holds(career->open_to, &scope))
        return text_fail(why, "they would not take %s", person->first);
    begin(world, person, career);
    run_for(world, person, &world->tuning->work.hired);
    return true;
}

static bool has_job(const struct person *person, struct text *why)
{
    return career_is_working(&person->job) || text_fail(why, "%s has no job", person->first);
}

bool work_quit(struct world *world, struct person *person, struct text *why)
{
    if (!has_job(person, why))
        return false;
    run_for(world, person, &world->tuning->work.quit);
    VEC_PUSH(person->blots, job_place(&person->job));
    work_forget(world, person);
    come_home(world, person);
    return true;
}

bool work_keep_house(struct world *world, struct person *person, struct text *why)
{
    if (!age_stage(world, person)->grown)
        return text_fail(why, "%s is too young to keep house", person->first);
    if (person->job.retired || person->job.keeps_house)
        return text_fail(why, "%s is at home already", person->first);
    if (person->job.career)
        work_quit(world, person, why);
    person->job.keeps_house = true;
    world_say(world, TONE_PLAIN, "%s will keep house, and look for no job until told to.",
              person->first);
    return true;
}

bool work_retire(struct world *world, struct person *person, struct text *why)
{
    struct scope scope = scope_of(world, person->id);

    if (!has_job(person, why))
        return false;
    if (!expr_holds(world->tuning->work.may_retire, &scope))
        return text_fail(why, "%s is too young to retire", person->first);
    run_for(world, person, &world->tuning->work.retired);
    person->job.retired = true;
    drop_question(person);
    come_home(world, person);
    return true;
}

bool work_can_take_day_off(const struct world *world, const struct person *person, struct text *why)
{
    const struct job *job = &person->job;

    if (!has_job(person, why))
        return false;
    if (job->off)
        return text_fail(why, "the next shift is off already");
    if (career_shift_left(world, job) > 0)
        return text_fail(why, "it is too late for today");
    if (job->days_off == 0)
        return text_fail(why, "one is earned every %d shifts",
                         world->tuning->work.shifts_a_day_off);
    return true;
}

bool work_take_day_off(const struct world *world, struct person *person, struct text *why)
{
    if (!work_can_take_day_off(world, person, why))
        return false;
    person->job.days_off--;
    person->job.off = true;
    return true;
}

void work_join_branch(struct world *world, struct person *person, const struct career_def *branch)
{
    const struct rung *rung = branch->level.items;
    struct job *job = &person->job;

    if (!person->body || !career_is_working(job) || job->career != branch->branch_of ||
        career_next_rung(job))
        return;
    if (!skill_reaches_rung(person, rung)) {
        world_say(world, TONE_NEWS, "%s needs %s %d for that.", person->first, rung->skill->name,
                  rung->skill_level);
        return;
    }
    bool at_work = career_shift_left(world, job) > 0;

    promotion_move(world, person, branch, 0, &world->tuning->work.promoted);
    if (!at_work && !job->off)
        plan_shift(world, person);
}

void work_take_post(struct world *world, struct person *person, const struct place_def *at)
{
    if (person->job.at)
        jobs_tell_employer(world, person, at);
    person->job.at = NULL; /* once is enough */
    work_lose_post(world, person);
    begin(world, person, world->tuning->work.hand);
    person->job.at = at;
}

void work_lose_post(struct world *world, struct person *person)
{
    work_forget(world, person);
    come_home(world, person);
}
