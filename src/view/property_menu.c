/* The household's homes, and those that it could buy. */
#include "view/makers.h"

#include "household/dealings.h"
#include "household/estate.h"
#include "household/rent.h"
#include "money/debts.h"
#include "money/deeds.h"
#include "money/figures.h"

enum { HOMES_OFFERED = 6 };

static const char *address_of(struct view *view, home_id home)
{
    struct text text = {0};

    town_write_address(&view->world->town, home, &text);
    const char *kept = view_string(view, "%s", text_str(&text));

    text_free(&text);
    return kept;
}

static const char *describe(struct view *view, home_id id)
{
    struct world *world = view->world;
    const struct home *home = town_home(&world->town, id);
    const struct household *tenants = town_household(&world->town, home->household);

    if (id == world->player->home)
        return deeds_held_by(world, world->player->household, id) ? "your home"
               : world_household(world)->tenancy.roofless
                   ? "the field that you are camping on"
                   : view_string(view, "your home, at %s a week to %s", MONEY(rent_weekly(world)),
                                 view_owner(view, home->owner));
    if (tenants && tenants->members.count > 0)
        return view_string(view, "let to %s, at %s a day",
                           view_owner(view, tenants->members.items[0]),
                           MONEY(deeds_rent(world, id)));
    return home->rent ? view_string(view, "empty, and offered at %s a day", MONEY(home->rent))
                      : "empty";
}

static void add_rents(struct view *view, home_id home)
{
    static const int percents[] = {75, 100, 125, 150};
    struct world *world = view->world;
    bool let = town_home(&world->town, home)->household != 0;

    for (int i = 0; i < COUNT_OF(percents); i++) {
        int rent = MAX(1, figure_share(figure_dollars(world, world->tuning->money.rent),
                                       fixed_div(percents[i], 100)));
        fixed taken = deeds_letting_odds(world, rent),
              odds = let ? MAX(0, world->tuning->money.letting - taken) : taken;

        view_command(view_add(view, view_string(view, "Ask %s a day", MONEY(rent)),
                              "%d%% a night that %s", fixed_round(100 * odds),
                              let ? "they leave" : "it is taken"),
                     "let #%d %d", home, rent);
    }
}

/* Of a home that is the household's. */
static void own_home_menu(struct view *view, int subject)
{
    struct world *world = view->world;
    const struct debt *mortgage = debts_on(world, subject, DEBT_MORTGAGE);
    bool lived_in = subject == world->player->home;
    struct text why = {0};

    text_addf(&view->title, "%s (#%d)", address_of(view, subject), subject);
    text_addf(&view->about, "It is %s.", describe(view, subject));
    if (!lived_in) {
        add_rents(view, subject);
        deeds_can_evict(world, subject, &why);
        view_command(view_add_unless(view, &why, "Turn the tenants out", "they will not forget it"),
                     "evict #%d", subject);
    }
    if (!lived_in && !town_home(&world->town, subject)->household)
        view_link_to(view_add(view, "Move in", "buy the house on it, or build"), move_house_menu,
                     subject);
    view_command(view_add(view, "Sell it to the bank", "for %s%s%s",
                          MONEY(deeds_proceeds(world) - (mortgage ? mortgage->amount : 0)),
                          mortgage ? " clear" : "",
                          lived_in ? view_string(view, ", then rent it at %s a week",
                                                 MONEY(rent_weekly(world)))
                                   : ""),
                 "dispose #%d", subject);
}

static void add_weekly_cost(struct view *view, int instalment)
{
    const int upkeep = rent_upkeep(view->world, view->self->id);

    text_addf(&view->about, " With a mortgage it comes to about %s a week",
              MONEY(WEEK_DAYS * (int64_t)instalment + upkeep));
    if (rent_is_payable(view->world))
        text_addf(&view->about, ", in place of %s in rent", MONEY(rent_weekly(view->world)));
    text_add(&view->about, ".");
    if (upkeep > 0)
        text_addf(&view->about,
                  " Of that, %s is rates and upkeep, which go on however it is bought.",
                  MONEY(upkeep));
}

/* Of a home that is for sale. */
static void mortgage_page(struct view *view, int subject)
{
    struct world *world = view->world;
    const int days = world->tuning->money.mortgage_days, price = deeds_asking_price(world, subject),
              deposit = deeds_deposit(world, price),
              owed = debts_with_interest(world, price - deposit);

    view_make_question(view);
    page_addf(&view->page, COLOUR_PLAIN,
              "Take a mortgage on %s? It is %s down, and then %s a night for %d days. If the "
              "payments stop, the bank can take the house.",
              address_of(view, subject), MONEY(deposit), MONEY(debts_instalment(owed, days)), days);
    view_command(view_add_key(view, 'y', "Sign for the mortgage", "y sign"),
                 "purchase #%d #%d mortgage", view->self->id, subject)
        ->cost = deposit;
}

/* Of the same. A list of commands has nobody to ask. */
static void buy_home_menu(struct view *view, int subject)
{
    struct world *world = view->world;
    int days = world->tuning->money.mortgage_days, price = deeds_asking_price(world, subject),
        owed = debts_with_interest(world, price - deeds_deposit(world, price));

    text_addf(&view->title, "Buy %s (#%d)?", address_of(view, subject), subject);
    text_addf(&view->about, "It is %s.", describe(view, subject));
    if (subject != world->player->home)
        text_addf(
            &view->about,
            " This buys the ground, to let. To move in, the house and its furniture are %s more.",
            MONEY(estate_value(world, subject, false)));
    else
        add_weekly_cost(view, debts_instalment(owed, days));
    for (int mortgage = 0; mortgage < 2; mortgage++) {
        int cost = mortgage ? deeds_deposit(world, price) : price;
        struct text why = {0};

        dealings_can_buy_home(world, view->self, subject, mortgage, &why);
        struct view_item *item = view_add_unless(
            view, &why, mortgage ? "With a mortgage" : "Outright", "%s%s", MONEY(cost),
            mortgage ? view_string(view, ", and %s a night for %d days",
                                   MONEY(debts_instalment(owed, days)), days)
                     : "");

        item->cost = cost;
        if (mortgage && !item->refused && !view->viewer.items_only)
            view_link_to(item, mortgage_page, subject);
        else
            view_command(item, "purchase #%d #%d%s", view->self->id, subject,
                         mortgage ? " mortgage" : "");
    }
}

static void cheap_lease_menu(struct view *view, int subject)
{
    (void)subject;
    text_add(&view->title, "Take the cheap lease?");
    text_add(&view->about, "The evenings will be cold, and the town will think less of the family. "
                           "It lasts until you move or buy. Back rent is still owed.");
    view_command(view_add(view, "Sign it", "%s a week, in place of %s",
                          MONEY(rent_if_cheap(view->world)), MONEY(rent_weekly(view->world))),
                 "downsize");
}

void property_menu(struct view *view, int subject)
{
    struct world *world = view->world;
    household_id ours = world->player->household;
    int offered[2] = {0};

    (void)subject;
    if (!view->self)
        return;
    text_add(&view->title, "Houses");
    text_addf(
        &view->about,
        "Deeds cost %s, and let for %s a day. They are the ground only: to live there, you must "
        "also buy the house that is on it, or build one.",
        MONEY(deeds_price(world)), MONEY(figure_dollars(world, world->tuning->money.rent)));
    for (home_id id = 1; id <= world->town.homes.count; id++)
        if (deeds_held_by(world, ours, id) || id == world->player->home)
            view_link_to(view_add(view, address_of(view, id), "%s%s", describe(view, id),
                                  deeds_held_by(world, ours, id)
                                      ? ""
                                      : view_string(view, "; %s to buy",
                                                    MONEY(deeds_asking_price(world, id)))),
                         deeds_held_by(world, ours, id) ? own_home_menu : buy_home_menu, id)
                ->colour = COLOUR_GREEN;
    if (rent_is_payable(world) && rent_if_cheap(world) < rent_weekly(world))
        view_link_to(view_add(view, "A cheaper lease", "%s a week, and no comforts",
                              MONEY(rent_if_cheap(world))),
                     cheap_lease_menu, 0);
    for (home_id id = 1; id <= world->town.homes.count; id++)
        if (id != world->player->home && deeds_for_sale(world, ours, id) &&
            offered[town_home(&world->town, id)->household != 0]++ < HOMES_OFFERED)
            view_link_to(view_add(view, address_of(view, id), "for sale; %s", describe(view, id)),
                         buy_home_menu, id);
    view_link_to(view_add(view, "Move house", "the nearest empty homes"), homes_menu, 0);
}
