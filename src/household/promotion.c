#include "household/promotion.h"

#include "household/dilemma.h"
#include "money/business.h"
#include "money/figures.h"
#include "person/bonds.h"
#include "person/career_ladder.h"
#include "person/skills.h"
#include "town/people.h"
#include "town/vacancies.h"

static void run_as_news(struct world *world, const effect_list *effects, struct scope *scope)
{
    const int seen = world->player->messages_ever;

    effects_run(effects, scope, scope->dice);
    player_weigh(world->player, seen, WEIGHT_LASTING);
}

void promotion_move(struct world *world, struct person *person, const struct career_def *career,
                    int rung, const effect_list *effects)
{
    struct scope scope = scope_of(world, person->id);

    person->job.career = career;
    person->job.rung = rung;
    person->job.performance = 0;
    person->job.stalled = person->job.applied = false;
    person->job.rival = 0;
    person->job.refusals = 0;
    run_as_news(world, effects, &scope);
}

const struct rung *promotion_next(const struct world *world, const struct person *person)
{
    const struct job *job = &person->job;
    const struct business *employer = job->at ? town_business_at(&world->town, job->at) : NULL;

    return career_is_working(job) && !(employer && business_is_played(world, employer))
               ? career_next_rung(job)
               : NULL;
}

bool promotion_is_earned(const struct world *world, const struct person *person)
{
    const struct rung *next = promotion_next(world, person);

    return next && fixed_round(person->job.performance) >= world->tuning->work.promotion &&
           skill_reaches_rung(person, next);
}

static person_id boss_of(const struct world *world, const struct person *person)
{
    const struct business *employer = town_business_at(&world->town, career_workplace(person));

    return employer ? business_boss(world, employer, person->id) : 0;
}

/* The same all week, so that the odds that are shown are the odds. The last one has had their step
 * up. */
person_id promotion_rival(struct world *world, const struct person *person)
{
    struct pcg dice = pcg_keyed(world->seed, "rival", person->id,
                                clock_day(world->now) / world->tuning->clock.weekdays.count);
    const person_id boss = boss_of(world, person);
    person_id drawn = 0;
    int64_t total = 0;

    if (person->job.applied)
        return person->job.rival &&
                       world_person(world, person->job.rival)->residency == RESIDENCY_HERE
                   ? person->job.rival
                   : 0;
    EACH_PTR (const struct person, other, world->town.residents)
        if (other->id != boss && other->id != person->job.rival &&
            people_can_be_cast(world, other) &&
            pcg_offer(&dice, &total,
                      figure_score(world, world->tuning->work.rival, person->id, other->id)))
            drawn = other->id;
    return drawn;
}

static struct scope scope_of_interview(struct world *world, const struct person *person)
{
    return (struct scope){world, person->id, promotion_rival(world, person), boss_of(world, person),
                          .dice = &world->scene->dice};
}

fixed promotion_odds(struct world *world, const struct person *person)
{
    struct scope scope = scope_of_interview(world, person);
    fixed odds = scope.other ? expr_number(world->tuning->work.interview, &scope) : FIXED_ONE;

    return CLAMP(odds, 0, FIXED_ONE);
}

bool promotion_apply(struct world *world, struct person *person, struct text *why)
{
    if (person->job.applied)
        return text_fail(why, "%s has applied already", person->first);
    if (person->job.at && !promotion_next(world, person))
        return text_fail(why, "there is no higher post there");
    if (!promotion_is_earned(world, person))
        return text_fail(why, "it takes a performance of %d, and the next level's skill",
                         world->tuning->work.promotion);
    person->job.rival = promotion_rival(world, person);
    person->job.applied = true;
    world_say(world, TONE_PLAIN, "%s has put in for %s, and will hear after the next shift.",
              person->first, career_next_rung(&person->job)->title);
    return true;
}

/* The least of the posts there that is above their own; or null. */
static const struct post_def *post_above(const struct world *world, const struct place_def *place,
                                         const struct person *person)
{
    const struct post_def *next = NULL;

    EACH (const struct post_def, post, world->tuning->posts)
        if (post->at == place && post->rank > (person->post ? person->post->rank : 0) &&
            (!next || post->rank < next->rank))
            next = post;
    return next;
}

static void advance_rival(struct world *world, const struct person *loser, struct person *rival)
{
    const struct place_def *place = career_workplace(loser);
    const struct post_def *post = place ? post_above(world, place, rival) : NULL;

    if (post && world->tuning->work.rival_promoted && !career_is_working(&rival->job) &&
        town_business_at(&world->town, place))
        jobs_appoint(world, rival, (struct vacancy){post, .workplace = place},
                     world->tuning->work.rival_promoted);
}

static void interview(struct world *world, struct person *person)
{
    const struct work_settings *settings = &world->tuning->work;
    struct scope scope = scope_of_interview(world, person);
    bool won = pcg_chance(scope.dice, promotion_odds(world, person));

    person->job.applied = false;
    if (won)
        promotion_move(world, person, person->job.career, person->job.rung + 1,
                       &settings->promoted);
    if (!scope.other)
        return;
    bonds_meet(world, person, world_person(world, scope.other));
    person->job.refusals += !won;
    if (!won)
        advance_rival(world, person, world_person(world, scope.other));
    run_as_news(world, won ? &settings->preferred : &settings->passed_over, &scope);
}

bool promotion_review(struct world *world, struct person *person)
{
    const struct work_settings *settings = &world->tuning->work;
    const struct job *job = &person->job;
    const struct career_def *career = job->career;
    const struct rung *next = promotion_next(world, person);

    /* Each tick's share is rounded, so a whole number of shifts can fall a hair short. */
    int performance = fixed_round(job->performance);

    if (world->player->safe && performance < 0)
        return true;
    if (performance <= settings->dismissal)
        return false;
    if (performance <= settings->demotion && job->rung > 0) {
        promotion_move(world, person, career, job->rung - 1, &settings->demoted);
    } else if (performance <= settings->demotion && career->branch_of) {
        promotion_move(world, person, career->branch_of, career->branch_of->level.count - 1,
                       &settings->demoted);
    } else if (performance >= settings->promotion && !next) {
        dilemma_ask(world, person, (struct question){.def = career->fork});
    } else if (job->applied && next) {
        interview(world, person);
    } else if (promotion_is_earned(world, person) && world->difficulty->promotes) {
        promotion_move(world, person, career, job->rung + 1, &settings->promoted);
    } else if (promotion_is_earned(world, person)) {
        return true;
    } else if (performance >= settings->promotion && !job->stalled) {
        person->job.stalled = true;
        world_say(world, TONE_NEWS, "%s cannot be promoted without %s %d. %s", person->first,
                  next->skill->name, next->skill_level, next->skill->hint ? next->skill->hint : "");
    }
    return true;
}
