/* A decision whose outcome is still to come. */
#include "view/makers.h"

#include "act/steps.h"
#include "household/dilemma.h"

/* One of the household is talked to, and anyone else is called on. */
static void offer_person(struct view *view, person_id self, const struct person *other)
{
    struct world *world = view->world;
    const bool ours = person_ids_have(world_members(world), other->id);
    struct body *body = world_body(world, other->id);
    struct text doing = {0};

    if (ours && (!body || body_out(body) || body_asleep(body))) {
        if (body)
            steps_describe(run_of(world, body, TASK_MAIN), &doing);
        page_addf(&view->page, COLOUR_PLAIN, "%s is %s just now.", other->first,
                  doing.length ? text_str(&doing) : "out");
        text_free(&doing);
        return;
    }
    view_link_to(
        view_add_key(view, 'a',
                     view_string(view, "%s %s", ours ? "Talk to" : "Go and see", other->first),
                     view_string(view, "a %s %s", ours ? "talk to" : "go and see", other->first)),
        ours ? socials_menu : moves_menu, other->id)
        ->selects = self;
}

/* Of a skill. */
static void practice_menu(struct view *view, int subject)
{
    const struct skill_def *skill = &view->world->tuning->skills.items[subject];

    if (!view->self)
        return;
    text_addf(&view->title, "Practising %s", skill->name);
    actions_menu_add_practice(view, skill);
    if (view->items.count == 0)
        text_addf(&view->notice, "there is no way to practise %s just now.", skill->name);
}

static void offer_preparations(struct view *view, const struct sequel *sequel)
{
    const struct dilemma_def *def = sequel->answer.question.def;

    if (def && def->practise)
        view_link_to(view_add_key(view, 'p', view_string(view, "Practise %s", def->practise->name),
                                  "p practise"),
                     practice_menu, def->practise->sym.index)
            ->selects = sequel->person;
    if (def && def->furnish)
        view_link_to(view_add_key(view, 'b', "Build and buy", "b build and buy"), building_menu, 0);
}

void sequel_page(struct view *view, int subject)
{
    if (subject >= view->world->player->sequels.count)
        return;
    const struct sequel *sequel = &view->world->player->sequels.items[subject];
    struct text text = {0};

    dilemma_write_pending(view->world, sequel, &text);
    text_capitalise(&text, 0);
    page_add_title(&view->page, "Still to come");
    page_addf(&view->page, COLOUR_PLAIN, "%s.", text_str(&text));
    page_addf(&view->page, COLOUR_GREY, "It will be settled by %s.",
              sequel->due > clock_day(view->world->now)
                  ? clock_weekday(view->world->tuning, sequel->due)
                  : "tonight");
    offer_preparations(view, sequel);
    if (sequel->answer.question.other)
        offer_person(view, sequel->person,
                     world_person(view->world, sequel->answer.question.other));
    else if (view->items.count == 0)
        page_addf(&view->page, COLOUR_GREY, "There is nothing to do but wait.");
    text_free(&text);
}
