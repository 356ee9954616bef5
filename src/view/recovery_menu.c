/* The way back for a business: each thing that would help it, and what that is worth. */
#include "view/makers.h"

#include "money/business.h"
#include "money/drags.h"
#include "money/market.h"
#include "motive/secrets.h"
#include "world/knowledge.h"

enum { QUALITY_STEP = 10 };

static void add_serving(struct view *view, const struct business *business, int worth)
{
    struct business trial = *business;

    trial.quality = MIN(trial.quality + FIXED(QUALITY_STEP), FIXED(QUALITY_WELL_RUN));
    const int step =
        market_forecast(view->world, &trial).profit - market_forecast(view->world, business).profit;

    go_menu_add_trip(view, "Go and serve the customers", business->place, NULL);
    struct view_item *item = &VEC_LAST(view->items);

    if (item->refused)
        return;
    const bool by_steps = step > 0 && trial.quality < FIXED(QUALITY_WELL_RUN),
               more_after = (int64_t)step * WEEK_DAYS < worth;

    free(item->detail);
    item->detail =
        by_steps && more_after
            ? text_format("+%s a week at quality %d, +%s at %d", MONEY((int64_t)step * WEEK_DAYS),
                          fixed_round(trial.quality), MONEY(worth), QUALITY_WELL_RUN)
            : text_format("+%s a week at quality %d", MONEY(worth),
                          by_steps ? fixed_round(trial.quality) : QUALITY_WELL_RUN);
}

/* Of a lie that the selected person has heard about themselves, and has not traced. */
static void answers_menu(struct view *view, int subject)
{
    struct world *world = view->world;
    const struct secret *lie = intrigue_secret(&world->town.intrigue, subject);
    const struct knower *victim = view->self ? intrigue_knower(lie, view->self->id) : NULL;

    if (!victim || victim->traced || !victim->source) {
        (victim && victim->traced ? traced_lie_menu : story_page)(view, subject);
        return;
    }
    const person_id teller = secrets_teller(world, lie, victim);

    text_addf(&view->title,
              teller == victim->source ? "%s had it from %s" : "%s can take it up with %s",
              view->self->first, view_owner(view, teller));
    text_add(&view->about, lie->denied
                               ? "The denial has halved the harm. Naming the liar would end it."
                               : "A denial halves the harm, and naming the liar ends it.");
    EACH (const struct move_def, move, world->tuning->moves) {
        const struct intent intent = {move, view->self->id, teller, .topic = subject};

        if (move->topic == TOPIC_HEARSAY && (!lie->denied || move->works))
            moves_menu_add(view, &intent);
    }
    view_link_to(view_add(view, "The story behind it", "who has said what"), story_page, subject);
}

/* Lies about its owner that the household has heard. */
static void add_lies(struct view *view, const struct business *business, const char *worth)
{
    EACH (const struct secret, lie, view->world->town.intrigue.secrets) {
        const struct knower *knower =
            lie->liar && lie->shamed == business->owner
                ? knowledge_in_household(view->world, view->world->player, lie)
                : NULL;

        if (knower && !knower->traced && intrigue_knower(lie, business->owner))
            knower = intrigue_knower(lie, business->owner);
        const person_id whom = !knower          ? 0
                               : knower->traced ? lie->liar
                                                : secrets_teller(view->world, lie, knower);

        if (whom && world_person(view->world, whom)->residency == RESIDENCY_HERE)
            view_link_to(
                view_add(view, "Answer the lie", "see %s; up to %s", view_owner(view, whom), worth),
                answers_menu, lie->event)
                ->selects = knower->person;
    }
}

static void add_remedy(struct view *view, const struct business *business, const struct drag *drag)
{
    const business_id id = town_business_id(&view->world->town, business);
    const char *worth = view_string(view, "+%s a week", MONEY(drag->cost));

    switch (drag->kind) {
    case DRAG_TOO_FEW:
        view_link_to(view_add(view, "Take someone on", "%s", worth), hire_menu, id);
        break;
    case DRAG_TOO_MANY:
        view_link_to(view_add(view, "Let someone go", "%s", worth), sack_menu, id);
        break;
    case DRAG_PRICES:
        view_command(
            view_add(view, view_string(view, "Set its prices at %d%%", drag->subject), "%s", worth),
            "prices #%d %d", id, drag->subject)
            ->stays = true;
        break;
    case DRAG_QUALITY:
        add_serving(view, business, drag->cost);
        break;
    case DRAG_REPUTE:
        add_lies(view, business, worth);
        view_link_to(view_add(view,
                              view_string(view, "Win back %s's good name",
                                          world_person(view->world, business->owner)->first),
                              "%s", worth),
                     moves_menu, 0)
            ->selects = business->owner;
        break;
    case DRAG_RIVAL:
        break;
    }
}

/* After the rest, since it is not in the household's own hands. */
static void add_rivals(struct view *view, const drag_vec *drags)
{
    person_ids listed = {0};

    EACH (const struct drag, drag, *drags) {
        if (drag->kind != DRAG_RIVAL || drag->subject <= 0 ||
            person_ids_have(&listed, drag->subject))
            continue;
        const struct person *rival = world_person(view->world, drag->subject);

        VEC_PUSH(listed, rival->id);
        view_link_to(view_add(view, view_string(view, "Take it up with %s", rival->first),
                              "who is costing it %s a week", MONEY(drag->cost)),
                     competitor_menu, rival->id);
    }
    VEC_FREE(listed);
}

void recovery_menu(struct view *view, int subject)
{
    const struct business *business = town_business(&view->world->town, subject);

    if (!view->self || business->shut || !business_is_ours(view->world, business)) {
        business_page(view, subject);
        return;
    }
    drag_vec drags = drags_on(view->world, business);

    text_addf(&view->title, "What would help %s?", business->name);
    EACH (const struct drag, drag, drags)
        add_remedy(view, business, drag);
    text_add(&view->about,
             view->items.count
                 ? "Each figure is for that change alone."
                 : "Its prices, its staff and its quality are as good as they can be.");
    add_rivals(view, &drags);
    view_link_to(view_add(view, "Its page", "the books, the staff, and selling up"), business_page,
                 subject);
    drags_free(&drags);
}
