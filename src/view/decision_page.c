/* A dilemma, as it is put to the player. */
#include "view/makers.h"

#include "household/dilemma.h"
#include "person/career_ladder.h"

/* One who is at work already stays there. */
static bool misses_work(const struct scope *scope, simtime takes)
{
    const struct world *world = scope->world;
    const struct person *person = world_person(world, scope->actor);

    return person->body && !body_away(person->body) &&
           career_clashes(world->tuning, &person->job, world->now, takes);
}

/* The answers are y and z, which do nothing on the lot, so a stray key cannot give one. */
static void add_answer(struct view *view, const struct scope *scope, const struct dilemma_def *def,
                       int index)
{
    const simtime takes = dilemma_takes(scope, def, !index);
    struct text text = {0};
    fixed cost = 0;

    phrase_write(index ? def->second : def->first, scope, &text);
    if (takes > 0) {
        text_add(&text, " [");
        clock_write_span(&text, takes);
        text_add(&text, misses_work(scope, takes) ? ", misses work]" : "]");
    }
    EACH (const struct effect, effect, *(index ? &def->if_second : &def->if_first))
        cost += effect_amount(effect, scope, "pay");
    struct view_item *item =
        view_add_key(view, "yz"[index], text_str(&text), index ? NULL : "y/z to answer");

    view_command(item, "answer #%d %d", scope->actor, index + 1)->cost =
        fixed_round(fixed_clamp(cost));
    if (view->viewer.keyed)
        page_add(&view->page, COLOUR_PLAIN, 1, view_string(view, "%c  %s", item->key, item->label));
    text_free(&text);
}

void decision_page(struct view *view, int subject)
{
    const struct person *person = world_person(view->world, subject);

    if (!person->question.def)
        return;
    world_focus_on(view->world, subject);
    struct scope scope = dilemma_scope(view->world, person);
    struct page *page = &view->page;
    struct text text = {0};

    view_make_card(view);
    view->concerns = subject;
    text_addf(&view->title, "A decision for %s", person->first);
    page_add_gap(page);
    phrase_write(person->question.def->text, &scope, &text);
    text_capitalise(&text, 0);
    page_add(page, COLOUR_PLAIN, 0, text_str(&text));
    page_add_gap(page);
    for (int i = 0; i < 2; i++)
        add_answer(view, &scope, person->question.def, i);
    page_add_gap(page);
    text_clear(&text);
    text_add_money(&text, world_household(view->world)->funds);
    page_addf(page, COLOUR_GREY, "The household has %s.%s", text_str(&text),
              view->viewer.skipping ? " After this, on to the morning." : "");
    text_free(&text);
}
