/* A resident's move that waits for the household's answer. */
#include "view/makers.h"

#include "household/rent.h"
#include "household/schemes.h"
#include "money/business.h"
#include "money/drags.h"
#include "motive/choice.h"
#include "motive/moves.h"
#include "paper/causes.h"
#include "world/knowledge.h"

static void add_title(struct view *view, const struct plan *plan)
{
    const bool note = plan->intent.move == view->world->tuning->intrigue.note;

    text_addf(&view->title, "%s %s", view_owner(view, plan->intent.actor),
              note ? "has written" : "wants an answer");
    page_add_title(&view->page, "%s%s%s", text_str(&view->title), note ? "" : ", by ",
                   note ? "" : clock_weekday(view->world->tuning, plan->due));
}

/* What both sides of a sale should know. */
static void add_particulars(struct view *view, const struct plan *plan)
{
    struct world *world = view->world;
    const struct move_def *bid = world->tuning->intrigue.bid;

    if (plan->intent.move != bid && plan->intent.move != bid->counter)
        return;
    const struct business *business = town_business(&world->town, plan->intent.business);
    const int profit = drags_as_it_stands(world, business).profit;

    page_addf(&view->page, COLOUR_CYAN,
              "It %s about %s a day, and counts %s in its owner's worth. The seller's household "
              "may not open in the same trade for %d days.",
              profit < 0 ? "loses" : "makes", MONEY(abs(profit)),
              MONEY(business_worth(world, business)), world->tuning->business.covenant_days);
}

/* If the first answer can be paid for, but would leave less than a rent that is near. */
static void add_rent_warning(struct view *view)
{
    enum { NEAR_DAYS = 3 };
    struct world *world = view->world;
    const int cost = view->items.items[0].cost, left = world_household(world)->funds - cost;

    if (cost > 0 && left >= 0 && rent_is_payable(world) && left < rent_weekly(world) &&
        rent_next_day(world) - clock_day(world->now) <= NEAR_DAYS)
        page_addf(&view->page, COLOUR_ORANGE, "Paying would leave %s, and the rent on %s is %s.",
                  MONEY(left), clock_weekday(world->tuning, rent_next_day(world)),
                  MONEY(rent_weekly(world)));
}

/* The same words and figures that the other player has. */
static void add_our_offer(struct view *view, const struct plan *plan)
{
    struct text text = {0};

    page_add_title(&view->page, "%s has until %s to answer", view_owner(view, plan->intent.other),
                   clock_weekday(view->world->tuning, plan->due));
    moves_write_ask(view->world, &plan->intent, &text);
    page_add(&view->page, COLOUR_PLAIN, 0, text_str(&text));
    add_particulars(view, plan);
    view_command(view_add_key(view, 'w', "Withdraw it", "w withdraw it"), "withdraw #%d", plan->id);
    text_free(&text);
}

static void add_haggling(struct view *view, const struct plan *plan)
{
    const char key = (char)('1' + view->items.count);

    view_link_to(view_add_key(view, key, "Haggle", NULL), haggle_menu, plan->id);
    view->items.items[0].hint = view_string(view, "1-%c answer", key);
    page_add(&view->page, COLOUR_PLAIN, 1,
             view_string(view, "%sHaggle: come back with other terms.", view_mark_last(view, 1)));
}

static void add_background(struct view *view, const struct plan *plan)
{
    struct world *world = view->world;
    const struct event *cause = chronicle_event(&world->chronicle, plan->intent.cause);

    if (cause && cause->kind->incidental && !person_ids_have(&cause->people, plan->intent.other))
        return;
    if (cause && !view->viewer.items_only && knowledge_of_player(world, cause) == INKLING_ALL) {
        page_add_gap(&view->page);
        page_add_heading(&view->page, COLOUR_CYAN, "What lies behind it");
        causes_add_dated(&view->page, world, cause, false, COLOUR_PLAIN);
    }
}

void answer_page(struct view *view, int subject)
{
    struct world *world = view->world;
    const struct plan *plan = intrigue_plan(&world->town.intrigue, subject);

    if (plan && schemes_is_our_offer(world, plan)) {
        add_our_offer(view, plan);
        return;
    }
    if (!plan || !world_plan_awaits(world, plan, world->player)) {
        text_add(&view->notice, "that is no longer waiting for an answer.");
        return;
    }
    const struct move_def *move = plan->intent.move;
    const bool note = move == world->tuning->intrigue.note;
    struct scope scope = choice_scope(world, &plan->intent);
    struct text text = {0};

    add_title(view, plan);
    moves_write_ask(world, &plan->intent, &text);
    page_addf(&view->page, COLOUR_PLAIN, "%s%s", text_str(&text),
              plan->said ? view_string(view, " \"%s\"", plan->said) : "");
    add_particulars(view, plan);
    page_add_gap(&view->page);
    for (int reply = 0; reply < (note ? 1 : REPLIES_MAX) && move->replies[reply]; reply++) {
        struct text why = {0};

        text_clear(&text);
        phrase_write(move->replies[reply], &scope, &text);
        bool open = moves_can_answer(world, plan, reply, &why);
        struct view_item *item = view_add_key(view, (char)('1' + reply), text_str(&text), NULL);

        view->items.items[0].hint =
            note ? "1 put it away" : view_string(view, "1-%d answer", reply + 1);

        view_command(item, "settle #%d %d", subject, reply + 1)->move = move;
        item->refused = !open;
        item->cost =
            move->prices[reply] ? fixed_round(expr_number(move->prices[reply], &scope)) : 0;
        page_add(&view->page, open ? COLOUR_PLAIN : COLOUR_GREY, 1,
                 view_string(view, "%s%s%s", view_mark_last(view, 1), item->label,
                             open ? "" : view_string(view, " (%s)", text_str(&why))));
        text_free(&why);
    }
    if (move->counter)
        add_haggling(view, plan);
    page_add_gap(&view->page);
    add_rent_warning(view);
    if (note && view->self)
        view_command(view_add_key(view, 'r', "Write back", "r write back"), "note #%d #%d",
                     plan->intent.other, plan->intent.actor)
            ->prompt = mem_strdup("The note says: ");
    else
        page_addf(&view->page, COLOUR_GREY, "%s The household has %s.",
                  moves_would_lapse(world, plan) ? "With no answer, it will be dropped."
                                                 : "Silence will be taken for the second answer.",
                  MONEY(world_household(world)->funds));
    add_background(view, plan);
    text_free(&text);
}
