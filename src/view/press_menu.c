/* Writing to the paper: a letter on someone's side or against them, a notice, or a tip. */
#include "view/makers.h"

#include "motive/choice.h"
#include "person/age.h"

static void add_worded(struct view *view, const struct move_def *move, person_id other)
{
    const struct intent intent = {move, view->self->id, .other = other};

    moves_menu_add(view, &intent);
    moves_menu_ask_words(view, &intent);
}

static void note_subject(const struct view *view, person_ids *subjects, person_id id)
{
    const struct person *person = world_person(view->world, id);

    if (person->residency == RESIDENCY_HERE && person->household != view->self->household &&
        age_stage(view->world, person)->minds)
        person_ids_add(subjects, id);
}

/* Whoever is in today's paper, and whoever the household knows a secret of. */
static void add_subjects(struct view *view)
{
    const struct world *world = view->world;
    person_ids subjects = {0};

    EACH (const struct story, story, VEC_LAST(world->chronicle.editions).stories) {
        const struct event *event = story->section < SECTION_COLUMN && story->events.count
                                        ? chronicle_event(&world->chronicle, story->events.items[0])
                                        : NULL;

        for (int i = 0; event && i < MIN(event->people.count, 2); i++)
            note_subject(view, &subjects, event->people.items[i]);
    }

    const int in_the_news = subjects.count;

    EACH (const struct secret, secret, world->town.intrigue.secrets)
        if (!secret->printed && intrigue_knower(secret, view->self->id))
            note_subject(view, &subjects, secret->shamed);
    for (int i = 0; i < subjects.count; i++)
        view_link_to(view_add(view,
                              view_string(view, "About %s", view_owner(view, subjects.items[i])),
                              i < in_the_news ? "in today's paper" : "you know something"),
                     press_menu, subjects.items[i]);
    VEC_FREE(subjects);
}

void press_menu(struct view *view, int subject)
{
    if (!view->self)
        return;
    text_addf(&view->title, "%s writes to the paper", view->self->first);
    text_add(&view->about, "It is printed tomorrow, and the whole town reads it.");
    if (!subject) {
        add_subjects(view);
        add_worded(view, view->world->tuning->paper.notice, 0);
        return;
    }
    add_worded(view, view->world->tuning->paper.letter_for, subject);
    add_worded(view, view->world->tuning->paper.letter_against, subject);

    prospect_vec options = choice_towards(view->world, view->self, subject);

    EACH (const struct prospect, option, options)
        if (option->intent.move->press)
            moves_menu_add(view, &option->intent);
    VEC_FREE(options);
}
