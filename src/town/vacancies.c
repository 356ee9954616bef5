#include "town/vacancies.h"

#include "person/career_ladder.h"
#include "world/scope.h"

const struct post_def *jobs_draw_post(const struct world *world, struct pcg *dice)
{
    int total = 0;

    EACH (const struct post_def, post, world->tuning->posts)
        total += post->at ? post->weight : 0;
    int ticket = pcg_below(dice, MAX(total, 1));

    EACH (const struct post_def, post, world->tuning->posts)
        if (post->at && (ticket -= post->weight) < 0)
            return post;
    return NULL;
}

void jobs_establish(struct world *world, struct pcg *dice)
{
    int held = 0;

    EACH_PTR (const struct person, person, world->town.residents)
        held += person->post != NULL;
    for (int i = fixed_round(held * world->tuning->town.spare_posts); i > 0; i--) {
        const struct post_def *post = jobs_draw_post(world, dice);
        VEC_PUSH(world->town.vacancies, (struct vacancy){post, 0, post->at});
    }
}

/* One of the best that are going. Nobody goes straight back to the place that they left. */
static int find_vacancy(struct world *world, struct pcg *dice, const struct person *person)
{
    const struct event *last = chronicle_event(&world->chronicle, person->work_event);
    struct scope scope = {.world = world, .actor = person->id};
    int rank = fixed_round(expr_number(world->tuning->town.rank, &scope)), found = -1, seen = 0;
    int64_t total = 0;

    for (int i = world->town.vacancies.count - 1;
         i >= 0 && seen < world->tuning->town.vacancies_known; i--) {
        const struct vacancy *vacancy = &world->town.vacancies.items[i];
        const struct event *left = chronicle_event(&world->chronicle, vacancy->cause);
        if (vacancy->post->rank > rank || vacancy->workplace == person->keeps ||
            (last && last->business &&
             last->business == town_site(&world->town, vacancy->workplace)->business) ||
            (left && left->time == world->now))
            continue;
        seen++;
        if (pcg_offer(dice, &total,
                      (int64_t)vacancy->post->rank * vacancy->post->rank *
                          (left && left->printed ? world->tuning->town.vacancies_known : 1)))
            found = i;
    }
    return found;
}

int jobs_opening(const struct world *world, const struct person *person)
{
    int count = world->town.vacancies.count;

    for (int i = count - 1;
         person->post && i >= MAX(0, count - 4 * world->tuning->town.vacancies_known); i--) {
        const struct vacancy *vacancy = &world->town.vacancies.items[i];

        if (vacancy->workplace == career_workplace(person) &&
            vacancy->post->rank > person->post->rank)
            return i;
    }
    return -1;
}

static struct event work_event(const struct world *world, const struct person *person,
                               const struct event_def *kind)
{
    struct event event = {
        .kind = kind, .post = person->post, .home = town_home_of(&world->town, person)};

    VEC_PUSH(event.people, person->id);
    return event;
}

void jobs_tell_employer(struct world *world, const struct person *person,
                        const struct place_def *to)
{
    const struct place_def *place = career_workplace(person);
    const struct business *from = place ? town_business_at(&world->town, place) : NULL,
                          *next = to ? town_business_at(&world->town, to) : NULL;
    const struct person *boss = from && from != next ? world_person(world, from->owner) : NULL,
                        *poacher = next ? world_person(world, next->owner) : NULL;

    if (!boss || !world_plays(world, boss) || boss->household == person->household)
        return;
    if (poacher && world_plays_apart(world, boss, poacher))
        world_tell(world, boss->id, TONE_NEWS, "%s %s has hired %s %s away from %s, to work at %s.",
                   poacher->first, poacher->last, person->first, person->last, from->name,
                   next->name);
    else
        world_tell(world, boss->id, TONE_NEWS, "%s %s no longer works at %s.", person->first,
                   person->last, from->name);
    if (world_plays(world, person) || (poacher && world_plays_apart(world, boss, poacher)))
        world_weigh_told(world, boss->id, WEIGHT_DEALT);
}

/* For a job at `to`, or with null for none. */
static void vacate(struct world *world, struct person *person, event_id cause,
                   const struct place_def *to)
{
    if (!person->post)
        return;
    const struct place_def *place = person->workplace ? person->workplace : person->post->at;
    const struct business *employer = town_business_at(&world->town, place);

    if (employer && !employer->hands_on)
        VEC_PUSH(world->town.vacancies, (struct vacancy){person->post, cause, place});
    if (!career_is_working(&person->job))
        jobs_tell_employer(world, person, to);
    jobs_end(person, cause);
}

void jobs_appoint(struct world *world, struct person *person, struct vacancy vacancy,
                  const struct event_def *kind)
{
    const struct event *left = chronicle_event(&world->chronicle, person->work_event);
    struct event event = work_event(world, person, kind);
    bool laid_off = left && left->kind == world->tuning->business.laid_off;

    event.post = vacancy.post;
    event.business = town_site(&world->town, vacancy.workplace)->business;
    event.cause = world->cause                 ? world->cause
                  : vacancy.cause && !laid_off ? vacancy.cause
                                               : person->work_event;
    event_id id = world_record(world, event);

    vacate(world, person, id, vacancy.workplace);
    person->post = vacancy.post;
    person->workplace = vacancy.workplace;
    person->hired = world->now;
    person->work_event = id;
}

static void appoint(struct world *world, struct person *person, int at,
                    const struct event_def *kind)
{
    struct vacancy vacancy = world->town.vacancies.items[at];

    VEC_REMOVE(world->town.vacancies, at);
    jobs_appoint(world, person, vacancy, kind);
}

void jobs_hire(struct world *world, struct pcg *dice, struct person *person)
{
    int at = person->post ? -1 : find_vacancy(world, dice, person);

    if (at >= 0)
        appoint(world, person, at, world->tuning->town.hired);
}

void jobs_promote(struct world *world, struct person *person, const struct event_def *kind)
{
    int at = jobs_opening(world, person);

    if (at >= 0)
        appoint(world, person, at, kind);
}

void jobs_vacate(struct world *world, struct person *person, event_id cause)
{
    vacate(world, person, cause, NULL);
}

void jobs_end(struct person *person, event_id cause)
{
    person->post = NULL;
    person->workplace = NULL;
    person->work_event = cause;
}

void jobs_leave(struct world *world, struct person *person, const struct event_def *kind)
{
    if (!person->post)
        return;
    struct event event = work_event(world, person, kind);

    event.days = (int)((world->now - person->hired) / DAY);
    jobs_vacate(world, person, world_record(world, event));
}
