/* The town's businesses, and each one's page. */
#include "view/makers.h"

#include "household/dealings.h"
#include "money/business.h"
#include "money/drags.h"
#include "money/market.h"
#include "person/career_ladder.h"
#include "world/knowledge.h"

enum { CHART_ROWS = 6, STAFF_NAMED = 6, DRAGS_SHOWN = 3 };

static void add_business(struct view *view, const struct business *business)
{
    bool ours = business_is_ours(view->world, business);
    int profit = business_totals(business, WEEK_DAYS).profit;
    const char *state =
        business_is_for_sale(business)
            ? view_string(view, "for sale at %s", MONEY(business_price(view->world, business)))
        : ours ? view_string(view, "yours: %s this week", MONEY(profit))
               : view_string(view, "%s%s", view_owner(view, business->owner),
                             business->trouble ? ", struggling" : "");
    struct view_item *item =
        view_add(view, business->name, "%-14s  %s", business->trade->name, state);

    view_link_to(item, business_page, town_business_id(&view->world->town, business));
    item->keywords = business->trade->name;
    item->colour = ours                                                  ? COLOUR_GREEN
                   : business_is_for_sale(business) || business->trouble ? COLOUR_ORANGE
                                                                         : COLOUR_CYAN;
}

/* The household's, then those for sale, then shops, then the rest. */
static int order_of(const struct world *world, const struct business *business)
{
    return business_is_ours(world, business) ? 0
           : business_is_for_sale(business)  ? 1
           : business->trade->share > 0      ? 2
                                             : 3;
}

void businesses_menu(struct view *view, int subject)
{
    (void)subject;
    text_addf(&view->title, "Businesses in %s", view->world->town.name);
    view->filtered = true;
    for (int round = 0; round < 4; round++) {
        if (round == 1 && view->self)
            view_link_to(view_add(view, "Open a business", "what would pay, and where"), found_menu,
                         0)
                ->colour = COLOUR_GREEN;
        EACH_BUSINESS (business, &view->world->town)
            if (order_of(view->world, business) == round)
                add_business(view, business);
    }
}

/* A column a day: # if it made money, and o if it lost. */
static void add_chart(struct page *page, const struct business *business)
{
    int64_t most = 1;

    EACH (const struct trading_day, day, business->books)
        most = MAX(most, day->takings);
    for (int row = CHART_ROWS; row > 0; row--) {
        struct text line = {0};

        text_addf(&line, "%9s |", row == CHART_ROWS ? MONEY(most) : row == 1 ? "takings" : "");
        EACH (const struct trading_day, day, business->books)
            text_add(&line, INT64_C(2) * CHART_ROWS * day->takings < (2 * row - 1) * most ? "  "
                            : day->profit < 0                                             ? "o "
                                                                                          : "# ");
        page_add(page, COLOUR_GREEN, 0, text_str(&line));
        text_free(&line);
    }
    page_addf(page, COLOUR_GREY,
              "%9s +- a column a day, the latest last; o is a day that lost money", "");
}

static void add_books(struct view *view, const struct business *business)
{
    struct trading_day week = business_totals(business, WEEK_DAYS);
    const struct business *rival = market_rival(view->world, business);
    int days = MIN(WEEK_DAYS, business->books.count);
    struct page *page = &view->page;

    page_add_gap(page);
    if (days == 0) {
        page_addf(page, COLOUR_PLAIN, "Its books will be made up tonight.");
    } else {
        add_chart(page, business);
        page_addf(page, week.profit < 0 ? COLOUR_RED : COLOUR_PLAIN,
                  "In %d day%s it has taken %s, and %s %s.%s", days, days == 1 ? "" : "s",
                  MONEY(week.takings), week.profit < 0 ? "lost" : "made", MONEY(abs(week.profit)),
                  week.turned_away > 0
                      ? view_string(view, " It turned away %s of custom.", MONEY(week.turned_away))
                      : "");
    }
    if (days > 0 && VEC_LAST(business->books).turned_away > 0 && business->trade->share > 0 &&
        business->owner > 0 &&
        knowledge_standing(view->world, world_person(view->world, business->owner)) < 0)
        page_addf(page, COLOUR_PLAIN,
                  "Its owner's bad name has only shortened the queue: it is still full.");
    if (business->trade->share > 0)
        page_addf(page, COLOUR_PLAIN, "Prices %d%%, quality %d of 100.%s", business->price,
                  fixed_round(business->quality),
                  rival ? view_string(view, " Its rival, %s, has %d%% and %d.", rival->name,
                                      rival->price, fixed_round(rival->quality))
                        : " It has no rival in town.");
}

static void add_staff(struct view *view, const struct business *business)
{
    person_ids staff = business_staff(view->world, business, true);
    int named = MIN(staff.count, STAFF_NAMED);
    struct text line = {0};

    text_add(&line, staff.count ? "Staff: " : "It has no staff");
    for (int i = 0; i < named; i++) {
        text_add_separator(&line, i, named + (staff.count > named));
        text_addf(&line, "%s (%s)", view_owner(view, staff.items[i]),
                  career_title(world_person(view->world, staff.items[i])));
    }
    if (staff.count > named)
        text_addf(&line, " and %d more", staff.count - named);
    page_addf(&view->page, COLOUR_PLAIN, "%s.", text_str(&line));
    text_free(&line);
    VEC_FREE(staff);
}

static void add_drags(struct view *view, const struct business *business)
{
    drag_vec drags = drags_on(view->world, business);

    for (int i = 0; i < MIN(drags.count, DRAGS_SHOWN); i++)
        page_addf(&view->page, drags.items[i].hostile ? COLOUR_ORANGE : COLOUR_PLAIN,
                  "%7s a week is lost because %s.", MONEY(drags.items[i].cost),
                  drags.items[i].text);
    drags_free(&drags);
}

static void add_season(struct view *view, const struct business *business, int usual)
{
    enum { WORTH_MENTION = 10 };
    const int swing = drags_this_week(view->world, business).profit - usual;

    if (abs(swing) >= WORTH_MENTION)
        page_addf(&view->page, COLOUR_PLAIN, "The whole trade is %s this week: expect %s a day %s.",
                  swing < 0 ? "slack" : "brisk", MONEY(abs(swing)), swing < 0 ? "less" : "more");
}

static void add_advice(struct view *view, const struct business *business)
{
    const struct forecast forecast = drags_as_it_stands(view->world, business);
    const struct goodwill goodwill = market_goodwill(view->world, business);

    page_addf(&view->page, business->unpaid_nights ? COLOUR_RED : COLOUR_CYAN,
              "The till has %s. With a staff of %d it should %s about %s a day. %s",
              MONEY(business->funds), forecast.staff, forecast.profit < 0 ? "lose" : "make",
              MONEY(abs(forecast.profit)),
              business->hands_on ? "Go there and serve, or hire flair, to raise its quality."
                                 : "The staff set its prices, and do the hiring.");
    add_season(view, business, forecast.profit);
    if (goodwill.following > 0)
        page_addf(&view->page, COLOUR_PLAIN,
                  "Other players' people on the staff bring %s of custom a day.",
                  MONEY(goodwill.following));
    if (goodwill.backing > 0)
        page_addf(&view->page, COLOUR_PLAIN,
                  "Its backers' friends spend %s a day, while their loans run.",
                  MONEY(goodwill.backing));
    add_drags(view, business);
    const struct player *player = view->world->player;

    if (player->messages.count > 0 && VEC_LAST(player->messages).time == view->world->now) {
        page_add_gap(&view->page);
        page_add(&view->page, COLOUR_ORANGE, 0, VEC_LAST(player->messages).text);
    }
}

static void add_controls(struct view *view, const struct business *business, int id)
{
    if (business->trade->share > 0)
        view_link_to(view_add_key(view, 'p', "Set its prices", "p prices"), prices_menu, id);
    view_link_to(view_add_key(view, 'h', "Hire someone", "h hire"), hire_menu, id);
    view_link_to(view_add_key(view, 's', "Sack someone", "s sack"), sack_menu, id);
    view_link_to(view_add_key(view, 'o', "Its name, its till, and giving it up", "o other"),
                 running_menu, id);
}

/* For a business. */
static void offer_page(struct view *view, int subject)
{
    const struct business *business = town_business(&view->world->town, subject);
    struct forecast forecast = market_forecast(view->world, business);
    fixed odds = dealings_sale_odds(view->world, view->self, business);
    int price = business_price(view->world, business);

    if (!dealings_can_acquire(view->world, view->self, business, &view->notice))
        return;
    view_make_card(view);
    page_addf(&view->page, COLOUR_PLAIN,
              "Offer %s for %s? It should %s about %s a day. The chance that %s agrees is %d%%.",
              MONEY(price), business->name, forecast.profit < 0 ? "lose" : "make",
              MONEY(abs(forecast.profit)), view_owner(view, business->owner),
              fixed_round(100 * odds));
    struct view_item *item = view_command(
        view_add_key(view, 'y', view_string(view, "Make an offer for %s", business->name),
                     "y offer"),
        "acquire #%d #%d", view->self->id, subject);

    item->cost = price;
    item->odds = odds;
}

void business_page(struct view *view, int subject)
{
    struct world *world = view->world;
    const struct business *business = town_business(&world->town, subject);

    if (business->shut) {
        text_addf(&view->notice, "%s has closed.", business->name);
        return;
    }
    const struct site *site = town_site(&world->town, business->place);
    bool ours = business_is_ours(world, business),
         private = business->trade->owner == KEEPER_PERSON;

    text_add(&view->title, business->name);
    page_add_title(&view->page, "%s", business->name);
    page_addf(&view->page, COLOUR_PLAIN,
              "Business #%d: %s, %s. It is %s. The premises belong to %s.", subject,
              business->trade->name, world->town.streets.items[site->street],
              business_is_for_sale(business) ? "for sale"
              : business->trade->owner == KEEPER_BANK
                  ? "run from out of town"
                  : view_string(view, "owned by %s", view_owner(view, business->owner)),
              view_owner(view, site->owner));
    if (!view->viewer.items_only)
        add_staff(view, business);
    if (private && !view->viewer.items_only)
        add_books(view, business);
    if (ours) {
        add_advice(view, business);
        add_controls(view, business, subject);
    } else if (view->self && business_is_played(world, business)) {
        view_link_to(view_add_key(view, 'b', "Make an offer", "b bid for it"), bid_menu, subject);
    } else if (private && view->self) {
        view_link_to(
            view_add_key(view, 'b', "Make an offer",
                         view_string(view, "b buy for %s", MONEY(business_price(world, business)))),
            offer_page, subject);
    }
    if (view->self && business_welcomes(world, business->place)) {
        go_menu_add_trip(view, "Go there", business->place, NULL);
        VEC_LAST(view->items).key = 'v';
        VEC_LAST(view->items).hint = "v go there";
    }
}
