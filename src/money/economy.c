#include "money/economy.h"

#include "money/bailiff.h"
#include "money/business.h"
#include "money/deeds.h"
#include "money/figures.h"
#include "money/legacy.h"
#include "money/manager.h"
#include "money/market.h"
#include "money/payroll.h"
#include "world/ledger.h"

/* The wages of the town's own services, and of those that are run from outside, are always found.
 */
static void fund_service(struct world *world, const struct business *business, int wages)
{
    account_id till = ledger_of_business(&world->town, business);
    int wanted = wages - business->funds;

    if (business->owner == OWNER_TOWN)
        wanted -= ledger_move(
            world, ACCOUNT_TOWN, till,
            wanted -
                figure_share(wanted, MIN(FIXED_ONE, figure_of(world, world->tuning->money.grant))),
            NULL);
    ledger_move(world, ACCOUNT_OUTSIDE, till, wanted, NULL);
}

/* Pays all but the wages, and leaves enough for those if anyone will find it. Gives the whole cost.
 */
static int pay_way(struct world *world, struct business *business, struct sales sales,
                   struct payroll *payroll)
{
    const struct town *town = &world->town;
    account_id till = ledger_of_business(town, business);
    int bought = ledger_sum(figure_share(sales.goods, business->trade->costs),
                            market_overheads(world, business)),
        rent = market_rent(world, business);
    int cost = ledger_sum(ledger_sum(bought, rent), payroll->wages);

    if (business->funds < cost && business_is_spared(world, business))
        ledger_move(world, ACCOUNT_OUTSIDE, till, cost - business->funds, NULL);
    else if (business->funds < cost && !business_is_played(world, business))
        ledger_move(world, ledger_of_owner(town, business->owner), till, cost - business->funds,
                    NULL);
    payroll->unpaid = MAX(0, cost - business->funds);
    ledger_move(world, till, ACCOUNT_OUTSIDE, bought, NULL);
    ledger_move(world, till, ledger_of_owner(town, town_site(town, business->place)->owner), rent,
                "Rent");
    return cost;
}

/* Towards the flair of its owner and its staff, half each. */
static void drift(struct world *world, struct business *business, const struct payroll *payroll)
{
    fixed flair = business->owner > 0 ? business_flair(world, business->trade, business->owner)
                                      : business->quality;

    if (payroll->staff > 0 && business->trade->share > 0)
        flair = (flair + payroll->flair / payroll->staff) / 2;
    business->quality += fixed_mul(flair - business->quality, world->tuning->business.drift);
}

static void write_up(struct world *world, struct business *business, struct sales sales, int cost)
{
    const struct person *owner = world_person(world, business->owner);
    struct player *player = owner ? world_player_of(world, owner->household) : NULL;

    if (business->books.count >= BOOK_DAYS)
        VEC_REMOVE(business->books, 0);
    VEC_PUSH(business->books, (struct trading_day){sales.takings, sales.takings - cost,
                                                   sales.customers, sales.turned_away});

    world_tell(world, business->owner, TONE_PLAIN, "%s took %s, and %s %s.%s", business->name,
               MONEY(sales.takings), sales.takings < cost ? "lost" : "made",
               MONEY(abs(sales.takings - cost)),
               sales.turned_away > business->trade->serves / 4
                   ? " It was busy enough to turn people away."
                   : "");
    if (player) /* the card has the figures */
        player_weigh(player, player->messages_ever - 1, WEIGHT_PASSING);
}

static void lock_up(struct world *world, struct business *business, int cost, int unpaid)
{
    const struct business_settings *settings = &world->tuning->business;
    const struct town *town = &world->town;
    int day = clock_day(world->now), id = town_business_id(town, business);

    business->hands_on = business->hands_on && business_is_played(world, business);
    business->unpaid_nights = unpaid > 0 ? business->unpaid_nights + 1 : 0;
    ledger_move(world, ledger_of_business(town, business), ledger_of_owner(town, business->owner),
                business->funds - figure_share(cost, FIXED(settings->reserve_days)), "Profits");
    if ((business->unpaid_nights >= settings->unpaid_nights ||
         (business_is_for_sale(business) &&
          day - business->changed_hands >= settings->unsold_days)) &&
        !business_is_spared(world, business)) {
        business_close(world, business, business->trouble);
        return;
    }
    if (unpaid > 0)
        manager_note_trouble(world, business);
    if (unpaid > 0)
        world_tell(
            world, business->owner, TONE_ALARM,
            "%s was %s short last night. With no more money in its till, it will close on day %d.",
            business->name, MONEY(unpaid), day + settings->unpaid_nights - business->unpaid_nights);
    if ((day - business->opened + (business->opened ? 0 : id)) % WEEK_DAYS == 0)
        manager_review(world, business);
    else if (!business->hands_on && business_is_played(world, business) &&
             business_totals(business, 1).profit < 0)
        manager_trim(world, business);
}

static void settle_up(struct world *world)
{
    size_t places = (size_t)world->tuning->places.count;
    struct payroll *payrolls = mem_alloc(places * sizeof *payrolls);
    struct sales *sales = mem_alloc(places * sizeof *sales);
    int *hands = mem_alloc(2 * places * sizeof *hands), *costs = hands + places;

    payroll_count(world, payrolls);
    EACH_BUSINESS (business, &world->town) {
        const struct payroll *payroll = &payrolls[business->place->sym.index];
        const struct person *owner = world_person(world, business->owner);

        hands[business->place->sym.index] =
            payroll->staff - payroll->ill + !(owner && world_is_laid_up(world, owner));
    }
    market_night(world, hands, sales);
    EACH_BUSINESS (business, &world->town) {
        int at = business->place->sym.index;

        if (business->trade->owner != KEEPER_PERSON) {
            fund_service(world, business, payrolls[at].wages);
            continue;
        }
        costs[at] = pay_way(world, business, sales[at], &payrolls[at]);
        write_up(world, business, sales[at], ledger_sum(costs[at], payrolls[at].careers));
        drift(world, business, &payrolls[at]);
    }
    /* People eat first, and pay the rent from what is left of yesterday's money. */
    deeds_collect(world);
    bailiff_night(world);
    payroll_pay(world);
    EACH_BUSINESS (business, &world->town)
        if (business->trade->owner == KEEPER_PERSON)
            lock_up(world, business, costs[business->place->sym.index],
                    payrolls[business->place->sym.index].unpaid);
    free(payrolls);
    free(sales);
    free(hands);
}

void economy_night(struct world *world)
{
    for (int i = 0; i < world->facts.count; i++) {
        struct fact fact = world->facts.items[i];

        if (fact.kind == FACT_LOST)
            legacy_settle(world, world_person(world, fact.person), fact.household);
    }
    settle_up(world);
    deeds_let(world);
    ledger_move(
        world, ACCOUNT_TOWN, ACCOUNT_OUTSIDE,
        figure_share(world->town.economy.treasury, figure_of(world, world->tuning->money.spending)),
        NULL);
}
