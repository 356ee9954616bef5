/* Opening a business, and running it. */
#include "view/makers.h"

#include "household/dealings.h"
#include "money/business.h"
#include "money/drags.h"
#include "money/figures.h"
#include "money/market.h"

enum { APPLICANTS_SHOWN = 12 };

static const char *a_day(struct view *view, int profit)
{
    return view_string(view, "%s %s a day", profit < 0 ? "loses" : "makes", MONEY(abs(profit)));
}

/* A business opens with no staff. */
static int at_first(struct world *world, const struct business *prospect)
{
    return market_suppose(world, prospect, (struct supposing){.staffed = true}).profit;
}

/* Each of them comes back to the business's page. */
static void stay(struct view *view)
{
    EACH (struct view_item, item, view->items)
        item->stays = true;
}

/* A forecast that all the premises share goes above them. */
static void say_once(struct view *view)
{
    EACH (const struct view_item, item, view->items)
        if (item->refused || strcmp(item->detail, view->items.items[0].detail) != 0)
            return;
    if (view->items.count < 2)
        return;
    text_addf(&view->about, " At any of these it %s.", view->items.items[0].detail);
    EACH (struct view_item, item, view->items)
        item->detail[0] = '\0';
}

/* For the index of a place, times the count of trades, plus the index of a trade. */
static void founding_page(struct view *view, int subject)
{
    const struct tuning *tuning = view->world->tuning;
    const struct trade_def *trade = &tuning->trades.items[subject % tuning->trades.count];
    const struct place_def *place = &tuning->places.items[subject / tuning->trades.count];

    view_make_question(view);
    page_addf(&view->page, COLOUR_PLAIN, "Shall %s's %s open at %s, for %s? The household has %s.",
              view->self->first, trade->name, town_place_name(&view->world->town, place),
              MONEY(trade->fitting), MONEY(world_household(view->world)->funds));
    view_command(view_add_key(view, 'y', "Open it", "y open it"), "found #%d %s %s", view->self->id,
                 trade->sym.id, place->sym.id)
        ->cost = trade->fitting;
}

/* For the index of a trade. */
static void premises_menu(struct view *view, int subject)
{
    struct world *world = view->world;
    const struct trade_def *trade = &world->tuning->trades.items[subject];

    text_addf(&view->title, "Where shall %s's %s be?", view->self->first, trade->name);
    text_addf(&view->about, "Opening costs %s. To borrow, press %s and then b.",
              MONEY(trade->fitting), view_key(view, "money"));
    EACH (const struct place_def, place, world->tuning->places) {
        struct business prospect = market_prospect(world, view->self, trade, place);
        struct text why = {0};

        if (!business_can_open_at(world, trade, place))
            continue;
        struct forecast forecast = market_forecast(world, &prospect);

        dealings_can_found(world, view->self, trade, place, &why);
        struct view_item *item =
            view_add_unless(view, &why, town_place_name(&world->town, place), "%s alone%s",
                            a_day(view, at_first(world, &prospect)),
                            forecast.staff ? view_string(view, "; %s with a staff of %d",
                                                         MONEY(forecast.profit), forecast.staff)
                                           : "");

        item->cost = trade->fitting;
        if (view->viewer.items_only)
            view_command(item, "found #%d %s %s", view->self->id, trade->sym.id, place->sym.id);
        else
            view_link_to(item, founding_page,
                         place->sym.index * world->tuning->trades.count + subject);
    }
    say_once(view);
}

struct opening {
    const struct trade_def *trade;
    const struct business *rival;
    int profit, at_best;
    bool too_dear;
};

static int by_profit(const void *left, const void *right)
{
    const struct opening *a = left, *b = right;

    if (a->too_dear != b->too_dear)
        return ORDER(a->too_dear, b->too_dear);
    return a->at_best != b->at_best ? ORDER(b->at_best, a->at_best) : ORDER(a->trade, b->trade);
}

void found_menu(struct view *view, int subject)
{
    struct world *world = view->world;
    VEC(struct opening) openings = {0};

    (void)subject;
    if (!view->self || !dealings_of_age(world, view->self, &view->notice))
        return;
    text_addf(&view->title, "What shall %s open?", view->self->first);
    text_add(&view->about, "The cost, and a day's profit: with no staff, and if it is well run. "
                           "What can be paid for comes first.");
    EACH (const struct trade_def, trade, world->tuning->trades) {
        struct business prospect = market_prospect(
            world, view->self, trade, dealings_best_premises(world, view->self, trade));

        if (!prospect.place || business_covenant(world, view->self, trade))
            continue;
        int profit = at_first(world, &prospect);

        prospect.quality = FIXED(QUALITY_WELL_RUN);
        VEC_PUSH(openings, (struct opening){trade, market_rival(world, &prospect), profit,
                                            MAX(profit, market_forecast(world, &prospect).profit),
                                            trade->fitting > world_household(world)->funds});
    }
    VEC_SORT(openings, by_profit);
    EACH (const struct opening, opening, openings)
        view_link_to(view_add(view, opening->trade->name, "%6s  %5s to %-5s %s%s",
                              MONEY(opening->trade->fitting), MONEY(opening->profit),
                              MONEY(opening->at_best), opening->rival ? "against " : "no rival",
                              opening->rival ? opening->rival->name : ""),
                     premises_menu, opening->trade->sym.index)
            ->colour = opening->profit < 0 ? COLOUR_RED
                       : opening->too_dear ? COLOUR_GREY
                                           : COLOUR_CYAN;
    if (openings.count == 0)
        text_add(&view->notice, "no premises are free just now: others have taken them. More fall "
                                "empty as shops fail, and a business can be bought.");
    VEC_FREE(openings);
}

void prices_menu(struct view *view, int subject)
{
    struct business trial = *town_business(&view->world->town, subject);
    struct range limits = view->world->tuning->business.prices;
    const struct business *rival = market_rival(view->world, &trial);
    int now = trial.price;

    text_addf(&view->title, "Prices at %s", trial.name);
    text_addf(&view->about, "An ordinary day, once its staff of %d is changed to the number shown",
              drags_as_it_stands(view->world, town_business(&view->world->town, subject)).staff);
    if (rival)
        text_addf(&view->about, ", while %s keeps its prices at %d%%", rival->name, rival->price);
    text_add(&view->about, ".");
    for (trial.price = fixed_round(limits.from); FIXED(trial.price) <= limits.to;
         trial.price += MARKET_PRICE_STEP) {
        struct forecast forecast = market_forecast(view->world, &trial);

        view_command(
            view_add(view,
                     view_string(view, "%d%%%s", trial.price, trial.price == now ? " (now)" : ""),
                     "%2d%% of the custom, %d staff; %s%s", fixed_round(100 * forecast.share),
                     forecast.staff, a_day(view, forecast.profit),
                     rival ? view_string(view, "; theirs %s",
                                         MONEY(market_suppose(view->world, rival,
                                                              (struct supposing){.rival = &trial})
                                                   .profit))
                           : ""),
            "prices #%d %d", subject, trial.price)
            ->colour = forecast.profit < 0 ? COLOUR_RED : COLOUR_CYAN;
    }
    stay(view);
}

struct applicant {
    const struct person *person;
    fixed odds, rank;
};

static int by_rank(const void *left, const void *right)
{
    const struct applicant *a = left, *b = right;

    return a->rank != b->rank ? ORDER(b->rank, a->rank) : ORDER(a->person->id, b->person->id);
}

void hire_menu(struct view *view, int subject)
{
    struct world *world = view->world;
    const struct business *business = town_business(&world->town, subject);
    const struct home *ours = town_home(&world->town, world->player->home);
    VEC(struct applicant) applicants = {0};

    text_addf(&view->title, "Whom shall %s take on?", business->name);
    text_addf(&view->about, "It has work for %d in all. Their flair goes into its quality.",
              market_forecast(world, business).staff);
    EACH_PTR (const struct person, person, world->town.residents) {
        fixed odds = dealings_can_hire(world, business, person, NULL)
                         ? dealings_hiring_odds(world, business, person)
                         : 0;
        bool near =
            bond_between(&world->town, business->owner, person->id) ||
            town_home(&world->town, town_home_of(&world->town, person))->street == ours->street;

        if (odds > 0)
            VEC_PUSH(applicants, (struct applicant){
                                     person, odds,
                                     odds + (near ? FIXED_ONE / 5 : 0) +
                                         business_flair(world, business->trade, person->id) / 50});
    }
    VEC_SORT(applicants, by_rank);
    applicants.count = MIN(applicants.count, APPLICANTS_SHOWN);
    EACH (const struct applicant, applicant, applicants) {
        const struct person *person = applicant->person;
        const struct post_def *post = business_post_for(world, business, person);
        bool neighbour =
            town_home(&world->town, town_home_of(&world->town, person))->street == ours->street;

        view_command(view_add(view, view_owner(view, person->id),
                              "flair %d, %s a day, %d%% to accept%s",
                              fixed_round(business_flair(world, business->trade, person->id)),
                              MONEY(figure_wage(world, post)), fixed_round(100 * applicant->odds),
                              neighbour ? "; a neighbour" : ""),
                     "hire #%d #%d", subject, person->id)
            ->odds = applicant->odds;
    }
    if (applicants.count == 0)
        text_add(&view->notice, "nobody is to be had.");
    VEC_FREE(applicants);
    stay(view);
}

void sack_menu(struct view *view, int subject)
{
    struct world *world = view->world;
    person_ids staff = business_staff(world, town_business(&world->town, subject), true);

    text_add(&view->title, "Who is to go?");
    text_add(&view->about, "They will hold it against you, and shop elsewhere.");
    EACH (const person_id, id, staff) {
        const struct person *person = world_person(world, *id);

        if (world_is_rivals(world, person))
            view_command(view_add(view, view_owner(view, *id), "their player is given notice"),
                         "sack #%d #%d", subject, *id);
        if (!person->post)
            continue;
        view_command(view_add(view, view_owner(view, *id), "%s, flair %d; saves %s a day",
                              person->post->title,
                              fixed_round(business_flair(
                                  world, town_business(&world->town, subject)->trade, *id)),
                              MONEY(figure_wage(world, person->post))),
                     "sack #%d #%d", subject, *id)
            ->refused = world_looks_after(world, person);
    }
    if (view->items.count == 0)
        text_add(&view->notice, "it has no staff to sack.");
    VEC_FREE(staff);
    stay(view);
}

void running_menu(struct view *view, int subject)
{
    static const int sums[] = {200, 500, 2000};
    struct world *world = view->world;
    const struct business *business = town_business(&world->town, subject);

    text_add(&view->title, business->name);
    view_command(view_add(view, business->hands_on ? "Leave it to the staff" : "Run it yourself",
                          "%s",
                          business->hands_on ? "they hire, lay off and set prices"
                                             : "you hire, sack and set prices"),
                 "delegate #%d %s", subject, business->hands_on ? "on" : "off");
    view_command(view_add(view, "Change its name", "%s", "for nothing"), "sign #%d", subject)
        ->prompt = mem_strdup("The sign is to say: ");
    for (int i = 0; i < COUNT_OF(sums); i++) {
        struct text why = {0};

        dealings_can_afford(world, sums[i], &why);
        view_command(view_add_unless(view, &why,
                                     view_string(view, "Put %s in the till", MONEY(sums[i])),
                                     "what it does not need comes back"),
                     "invest #%d %d", subject, sums[i])
            ->cost = sums[i];
    }
    view_command(view_add(view, "Sell it to the bank", "for %s; the staff stay on",
                          MONEY(business_bank_offer(world, business))),
                 "sellup #%d", subject);
    view_command(view_add(view, "Close it", "you keep the till's %s; the staff lose their jobs",
                          MONEY(business->funds)),
                 "windup #%d", subject)
        ->refused = business_is_spared(world, business);
    stay(view);
}
