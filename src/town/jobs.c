#include "town/jobs.h"

/* Older vacancies are taken to have been filled from out of town. */
enum { VACANCIES_KEPT = 12 };

const struct post_def *jobs_draw_post(const struct world *world, struct pcg *dice)
{
    int total = 0;

    EACH (const struct post_def, post, world->tuning->posts)
        total += post->weight;
    int ticket = pcg_below(dice, MAX(total, 1));

    EACH (const struct post_def, post, world->tuning->posts)
        if ((ticket -= post->weight) < 0)
            return post;
    return NULL;
}

/* Nobody goes straight back to the post they left. */
static struct vacancy take_vacancy(struct world *world, struct pcg *dice,
                                   const struct person *person)
{
    const struct event *last = chronicle_event(&world->chronicle, person->work_event);

    for (int i = world->town.vacancies.count - 1; i >= 0; i--) {
        struct vacancy vacancy = world->town.vacancies.items[i];

        if ((!last || last->post != vacancy.post) &&
            chronicle_event(&world->chronicle, vacancy.cause)->time < world->now) {
            VEC_REMOVE(world->town.vacancies, i);
            return vacancy;
        }
    }
    return (struct vacancy){jobs_draw_post(world, dice), person->work_event};
}

static struct event work_event(const struct world *world, const struct person *person,
                               const struct event_def *kind)
{
    struct event event = {.kind = kind,
                          .time = world->now,
                          .post = person->post,
                          .home = town_home_of(&world->town, person)};

    VEC_PUSH(event.people, person->id);
    return event;
}

void jobs_hire(struct world *world, struct pcg *dice, struct person *person)
{
    if (person->post || world->tuning->posts.count == 0)
        return;
    struct vacancy vacancy = take_vacancy(world, dice, person);

    person->post = vacancy.post;
    person->hired = world->now;
    struct event event = work_event(world, person, world->tuning->town.hired);

    event.cause = vacancy.cause;
    person->work_event = chronicle_add(&world->chronicle, event);
}

void jobs_vacate(struct world *world, struct person *person, event_id cause)
{
    if (!person->post)
        return;
    if (world->town.vacancies.count >= VACANCIES_KEPT)
        VEC_REMOVE(world->town.vacancies, 0);
    VEC_PUSH(world->town.vacancies, (struct vacancy){person->post, cause});
    person->post = NULL;
    person->work_event = cause;
}

void jobs_leave(struct world *world, struct person *person, const struct event_def *kind)
{
    if (!person->post)
        return;
    struct event event = work_event(world, person, kind);

    event.days = (int)((world->now - person->hired) / DAY);
    jobs_vacate(world, person, chronicle_add(&world->chronicle, event));
}
