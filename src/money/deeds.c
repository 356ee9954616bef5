#include "money/deeds.h"

#include "money/debts.h"
#include "money/figures.h"
#include "town/homes.h"
#include "town/people.h"
#include "world/ledger.h"

static const struct person *head_of(const struct world *world, const struct home *home)
{
    const struct household *household = town_household(&world->town, home->household);

    return household && household->members.count ? world_person(world, household->members.items[0])
                                                 : NULL;
}

bool deeds_held_by(const struct world *world, household_id id, home_id home)
{
    const struct person *owner = world_person(world, town_home(&world->town, home)->owner);

    return id && owner && owner->household == id;
}

int deeds_count(const struct world *world, household_id id)
{
    const struct household *household = town_household(&world->town, id);
    int count = 0;

    for (int i = 0; household && i < household->members.count; i++)
        count += world_person(world, household->members.items[i])->deeds;
    return count;
}

bool deeds_for_sale(const struct world *world, household_id buyer, home_id id)
{
    const struct home *home = town_home(&world->town, id);
    const struct person *owner = world_person(world, home->owner);

    if (home->household == buyer)
        return !owner || people_can_be_cast(world, owner) ? !deeds_held_by(world, buyer, id)
                                                          : false;
    return home->owner == OWNER_BANK && !world_player_of(world, home->household);
}

int deeds_price(struct world *world)
{
    return figure_dollars(world, world->tuning->money.home_price);
}

int deeds_asking_price(struct world *world, home_id home)
{
    const struct household *tenants =
        town_household(&world->town, town_home(&world->town, home)->household);

    return ledger_sum(deeds_price(world), tenants ? tenants->tenancy.fixtures : 0);
}

int deeds_deposit(const struct world *world, int price)
{
    return figure_share(price, world->tuning->money.deposit);
}

int deeds_proceeds(struct world *world)
{
    return figure_share(deeds_price(world), FIXED_ONE - world->tuning->money.fees);
}

int deeds_rent(struct world *world, home_id home)
{
    int asked = town_home(&world->town, home)->rent;

    return asked ? asked : figure_dollars(world, world->tuning->money.rent);
}

fixed deeds_letting_odds(struct world *world, int rent)
{
    fixed dearness = fixed_div(rent, MAX(1, figure_dollars(world, world->tuning->money.rent)));

    return MIN(FIXED_ONE, fixed_mul(world->tuning->money.letting,
                                    curve_at(&world->tuning->business.by_price, dearness)));
}

void deeds_tell_tenants(struct world *world, const struct home *home, owner_id was)
{
    const struct town *town = &world->town;
    const struct person *tenant = head_of(world, home);
    const account_id purse = ledger_of_household(home->household);
    struct text change = {0};

    if (!tenant || !world_plays(world, tenant) || was == home->owner ||
        ledger_of_owner(town, was) == purse || ledger_of_owner(town, home->owner) == purse)
        return;
    town_write_owner(town, was, &change);
    text_add(&change, was > 0 && world_person(world, was)->residency == RESIDENCY_DEAD
                          ? ", who has died, to "
                          : " to ");
    town_write_owner(town, home->owner, &change);
    world_tell(world, tenant->id, TONE_NEWS, "The house has a new landlord: it has passed from %s.",
               text_str(&change));
    world_weigh_told(world, tenant->id, WEIGHT_GREAT);
    text_free(&change);
}

void deeds_convey(struct world *world, home_id id, owner_id to)
{
    struct debt *arrears = debts_on(world, id, DEBT_ARREARS),
                *mortgage = debts_on(world, id, DEBT_MORTGAGE);
    const owner_id was = town_home(&world->town, id)->owner;

    if (arrears)
        debts_unsecure(arrears);
    if (mortgage)
        debts_unsecure(mortgage);
    town_convey(&world->town, town_home(&world->town, id), to);
    town_home(&world->town, id)->rent = 0;
    deeds_tell_tenants(world, town_home(&world->town, id), was);
}

static void clear_mortgage(struct world *world, home_id home)
{
    struct debt *mortgage = debts_on(world, home, DEBT_MORTGAGE);

    if (mortgage)
        debts_repay(world, mortgage, mortgage->amount);
}

void deeds_buy(struct world *world, const struct person *buyer, home_id home, bool mortgage)
{
    const struct money_settings *settings = &world->tuning->money;
    owner_id seller = town_home(&world->town, home)->owner;
    account_id purse = ledger_of_household(buyer->household);
    int price = deeds_asking_price(world, home),
        borrowed = mortgage ? price - deeds_deposit(world, price) : 0;
    struct event event = {.kind = settings->home_bought,
                          .home = home,
                          .amount = price,
                          .debt = mortgage ? DEBT_MORTGAGE + 1 : 0,
                          .to_council = seller == OWNER_TOWN};

    ledger_move(world, ACCOUNT_OUTSIDE, purse, borrowed, "Mortgage advance");
    ledger_move_to(world, purse, seller, price, "A house");
    clear_mortgage(world, home);
    deeds_convey(world, home, buyer->id);
    if (town_home_of(&world->town, buyer) == home)
        town_household(&world->town, buyer->household)->tenancy = (struct tenancy){0};
    event_id bought = world_record_for(world, event, buyer->id, seller);
    int owed = debts_with_interest(world, borrowed);

    if (owed > 0)
        debts_add(world,
                  (struct debt){.kind = DEBT_MORTGAGE,
                                .borrower = buyer->id,
                                .amount = owed,
                                .instalment = debts_instalment(owed, settings->mortgage_days),
                                .due = debts_due_in(world, settings->mortgage_days),
                                .home = home,
                                .cause = bought});
}

void deeds_sell(struct world *world, home_id home)
{
    owner_id seller = town_home(&world->town, home)->owner;
    struct event event = {.kind = world->tuning->money.home_sold, .home = home};

    event.amount = ledger_move(world, ACCOUNT_OUTSIDE, ledger_of_owner(&world->town, seller),
                               deeds_proceeds(world), "A house");
    world_record_for(world, event, seller, 0);
    clear_mortgage(world, home);
    deeds_convey(world, home, OWNER_BANK);
}

void deeds_exchange(struct world *world, household_id id, home_id to)
{
    struct town *town = &world->town;
    home_id from = town_household(town, id)->home;
    owner_id ours = town_home(town, from)->owner;

    town_home(town, to)->rent = 0;
    if (!deeds_held_by(world, id, from) || deeds_held_by(world, id, to))
        return;
    town_convey(town, town_home(town, from), town_home(town, to)->owner);
    town_convey(town, town_home(town, to), ours);
    EACH (struct debt, debt, town->economy.debts)
        if (debt->kind == DEBT_MORTGAGE && (debt->home == from || debt->home == to))
            debt->home = debt->home == from ? to : from;
}

bool deeds_can_evict(const struct world *world, home_id id, struct text *why)
{
    const struct home *home = town_home(&world->town, id);
    const struct person *tenant = head_of(world, home);
    struct pcg dice = pcg_keyed(world->seed, "eviction", id, clock_day(world->now));

    if (!tenant || deeds_held_by(world, home->household, id))
        return text_fail(why, "it has no tenants");
    if (!people_can_be_cast(world, tenant))
        return text_fail(why, "%s's household is protected", tenant->first);
    return homes_draw_ready(world, &dice) || text_fail(why, "they would have nowhere to go");
}

static void move_tenants(struct world *world, home_id from, home_id to, struct event event,
                         owner_id landlord)
{
    const struct home *home = town_home(&world->town, from);

    event.to_council = landlord == OWNER_TOWN;
    homes_rehouse(&world->town, home->household, to,
                  world_record_for(world, event, head_of(world, home)->id, landlord));
}

bool deeds_evict(struct world *world, home_id id, event_id cause)
{
    struct home *home = town_home(&world->town, id);
    struct pcg dice = pcg_keyed(world->seed, "eviction", id, clock_day(world->now));

    if (!deeds_can_evict(world, id, NULL))
        return false;
    struct scope scope = {.world = world,
                          .actor = head_of(world, home)->id,
                          .other = MAX(0, home->owner),
                          .dice = &dice};

    move_tenants(world, id, homes_draw_ready(world, &dice),
                 (struct event){.kind = world->tuning->money.evicted, .cause = cause, .home = id},
                 home->owner);
    effects_run(&world->tuning->money.after_eviction, &scope, &dice);
    return true;
}

void deeds_collect(struct world *world)
{
    struct town *town = &world->town;
    int rates = figure_dollars(world, world->tuning->money.rates),
        going = figure_dollars(world, world->tuning->money.rent);

    for (home_id id = 1; id <= town->homes.count; id++) {
        const struct home *home = town_home(town, id);
        const struct person *head = head_of(world, home);
        account_id purse = ledger_of_household(home->household);
        int rent = home->rent ? home->rent : going;

        if (!head || town_household(town, home->household)->sheltered)
            continue;
        /* A household that is played pays its rent by the week. */
        rent = world_plays(world, head) ? 0 : rent;
        rent -= ledger_move_to(world, purse, home->owner, rent, "Rent");
        ledger_move(world, purse, ACCOUNT_TOWN,
                    town_household(town, home->household)->tenancy.roofless ? 0 : rates, "Rates");
        if (rent > 0)
            debts_fall_behind(world, id, rent);
    }
}

/* One whose household rents from somebody who is not played, or 0. */
static home_id draw_tenancy(const struct world *world, struct pcg *dice)
{
    home_id drawn = 0;
    int64_t total = 0;

    for (home_id id = 1; id <= world->town.homes.count; id++) {
        const struct home *home = town_home(&world->town, id);
        const struct person *head = head_of(world, home), *owner = world_person(world, home->owner);

        if (head && people_can_be_cast(world, head) && !deeds_held_by(world, home->household, id) &&
            !(owner && world_plays(world, owner)) && pcg_offer(dice, &total, 1))
            drawn = id;
    }
    return drawn;
}

static void review_letting(struct world *world, home_id id)
{
    struct town *town = &world->town;
    const struct home *home = town_home(town, id);
    const struct person *tenant = head_of(world, home);
    struct pcg dice = pcg_keyed(world->seed, "letting", id, clock_day(world->now));
    fixed odds = deeds_letting_odds(world, home->rent);
    struct event event = {.kind = world->tuning->money.home_let, .amount = home->rent};
    struct text address = {0};
    home_id other = 0;

    town_write_address(town, id, &address);
    if (!home->household && pcg_chance(&dice, odds) && (other = draw_tenancy(world, &dice)) != 0) {
        event.home = id;
        move_tenants(world, other, id, event, home->owner);
        world_tell(world, home->owner, TONE_NEWS, "%s has been let to %s %s.", text_str(&address),
                   head_of(world, home)->first, head_of(world, home)->last);
    } else if (tenant && people_can_be_cast(world, tenant) &&
               pcg_chance(&dice, world->tuning->money.letting - odds) &&
               (other = homes_draw_ready(world, &dice)) != 0) {
        event.home = other;
        event.amount = deeds_rent(world, other);
        move_tenants(world, id, other, event, town_home(town, other)->owner);
        world_tell(world, home->owner, TONE_NEWS, "%s %s has left %s for somewhere cheaper.",
                   tenant->first, tenant->last, text_str(&address));
    }
    text_free(&address);
}

void deeds_let(struct world *world)
{
    for (home_id id = 1; id <= world->town.homes.count; id++) {
        const struct home *home = town_home(&world->town, id);

        if (home->rent > 0 && !deeds_held_by(world, home->household, id))
            review_letting(world, id);
    }
}
