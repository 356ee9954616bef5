#include "household/tenancy.h"

#include "household/estate.h"
#include "household/rent.h"
#include "lot/house.h"
#include "money/bailiff.h"
#include "money/business.h"
#include "money/debts.h"
#include "money/deeds.h"
#include "money/figures.h"
#include "person/bonds.h"
#include "town/people.h"
#include "world/ledger.h"

static int landlords_share(const struct world *world)
{
    return figure_share(house_value(world_home_lot(world)), world->difficulty->let);
}

void tenancy_let_from(struct world *world, owner_id landlord)
{
    deeds_convey(world, world->player->home, landlord);
    world_household(world)->tenancy.fixtures = landlords_share(world);
    for (int i = 0; landlord > 0 && i < world_members(world)->count; i++)
        bonds_meet(world, world_person(world, world_members(world)->items[i]),
                   world_person(world, landlord));
}

void tenancy_begin(struct world *world)
{
    struct pcg dice = pcg_keyed(world->seed, "landlord", world->player->household, 0);
    const struct person *landlord = people_draw(world, &dice, world->tuning->money.landlord);

    if (world_home_lot(world)->rooms.count > 0 && landlords_share(world) > 0)
        tenancy_let_from(world, landlord ? landlord->id : OWNER_BANK);
}

/* The landlord or, for the bank or the council, the resident who acts for it. May be 0. */
static person_id agent_of(struct world *world)
{
    owner_id owner = town_home(&world->town, world->player->home)->owner;
    person_id agent = owner > 0 ? owner : 0;

    EACH_BUSINESS (business, &world->town)
        if (!agent && business->owner == owner && business->trade->owner != KEEPER_PERSON)
            agent = business_boss(world, business, world_members(world)->items[0]);
    return agent;
}

/* "Ann Lee", or "Ann Lee, for the bank,". For the caller to free. */
static char *name_agent(struct world *world)
{
    owner_id owner = town_home(&world->town, world->player->home)->owner;
    person_id agent = agent_of(world);
    struct text name = {0};

    town_write_owner(&world->town, agent ? agent : owner, &name);
    if (agent && agent != owner)
        text_addf(&name, ", for the %s,", owner == OWNER_BANK ? "bank" : "council");
    return text_take(&name);
}

static int spare_money(const struct world *world)
{
    return MAX(0, world_household(world)->funds - world->tuning->stakes.keep);
}

static void pay_rent(struct world *world, const char *agent)
{
    int rent = rent_weekly(world);
    int paid = ledger_move_to(world, ledger_of_household(world->player->household),
                              town_home(&world->town, world->player->home)->owner,
                              MIN(rent, spare_money(world)), "Rent");

    if (paid == rent || world->player->safe) {
        world_say(world, TONE_PLAIN, "%s has had %s in rent.", agent, MONEY(paid));
        return;
    }
    debts_fall_behind(world, world->player->home, rent - paid);
    world_say(world, TONE_NEWS,
              "The rent was %s short. %s will take what comes in until it is paid.",
              MONEY(rent - paid), agent);
}

static void offer_sofa(struct world *world, event_id eviction)
{
    struct tenancy *tenancy = &world_household(world)->tenancy;
    person_id guest = 0;
    fixed most = 0;

    EACH (const person_id, id, *world_members(world)) {
        EACH_PTR (const struct bond, bond, world_person(world, *id)->bonds) {
            const struct person *known = world_person(world, bond_other(bond, *id));
            fixed score = people_can_be_cast(world, known)
                              ? figure_score(world, world->tuning->stakes.host, *id, known->id)
                              : 0;

            guest = score > most ? *id : guest;
            tenancy->host = score > most ? known->id : tenancy->host;
            most = MAX(most, score);
        }
    }
    if (!guest)
        return;
    tenancy->host_until = clock_day(world->now) + world->tuning->stakes.sofa_days;
    tenancy->cause = world_record_for(
        world, (struct event){.kind = world->tuning->stakes.put_up, .cause = eviction}, guest,
        tenancy->host);
    world_say(world, TONE_NEWS, "%s %s says that there is a sofa, until %s.",
              world_person(world, tenancy->host)->first, world_person(world, tenancy->host)->last,
              clock_weekday(world->tuning, tenancy->host_until));
}

/* What is left of their own things is auctioned against the debt, and the rest of it is lost. */
static void evict(struct world *world, struct debt *debt, const char *agent)
{
    int equity = bailiff_equity(world, world->player->household);
    event_id eviction = debts_record(world, debt, world->tuning->money.evicted);

    ledger_post(world, figure_share(MAX(0, equity), world->tuning->stakes.auction),
                "Sold by the bailiff");
    ledger_move_to(world, ledger_of_household(world->player->household), debt->lender,
                   MIN(debt->amount, spare_money(world)), "Back rent");
    world_person(world, debt->borrower)->defaulted = clock_day(world->now);
    debts_strike_out(world, debt);
    world_household(world)->lost_home = clock_day(world->now);
    estate_turn_out(world, eviction);
    world_household(world)->tenancy = (struct tenancy){.roofless = true, .cause = eviction};
    world_say(world, TONE_ALARM,
              "%s has changed the locks. The household has a field, until it has a wage and half a "
              "week's rent.",
              agent);
    world_mark_loss(world);
    offer_sofa(world, eviction);
}

static void take_next_step(struct world *world, struct debt *debt, const char *agent)
{
    const struct difficulty_def *difficulty = world->difficulty;
    int day = clock_day(world->now);

    if (!debt->called) {
        debt->called = true;
        debt->due = day + difficulty->bailiff_days;
        debts_record(world, debt, world->tuning->money.called_in);
        world_say(world, TONE_ALARM,
                  "%s wants %s of back rent by day %d, or will send the bailiff.", agent,
                  MONEY(debt->amount), debt->due - 1);
    } else if (!world_household(world)->tenancy.noticed) {
        bailiff_take_goods(world, debt);
        debt->due =
            day + (difficulty->notice_days ? difficulty->notice_days : difficulty->bailiff_days);
        if (debt->amount == 0 || difficulty->notice_days == 0)
            return;
        world_household(world)->tenancy.noticed = true;
        debts_record(world, debt, world->tuning->stakes.notice);
        world_say(world, TONE_ALARM, "%s has given notice: %s by day %d, or the household is out.",
                  agent, MONEY(debt->amount), debt->due - 1);
    } else if (estate_is_still(world)) {
        evict(world, debt, agent);
    }
}

static void review_sofa(struct world *world)
{
    struct tenancy *tenancy = &world_household(world)->tenancy;
    const struct person *host = world_person(world, tenancy->host);

    tenancy->host_until += host && world->player->safe;
    if (!host || (host->residency == RESIDENCY_HERE && clock_day(world->now) < tenancy->host_until))
        return;
    tenancy->host = 0;
    if (host->residency != RESIDENCY_HERE)
        return;
    world_record_for(
        world, (struct event){.kind = world->tuning->stakes.outstayed, .cause = tenancy->cause},
        world_members(world)->items[0], host->id);
    world_say(world, TONE_NEWS, "%s is very sorry, but needs the sofa back.", host->first);
}

void tenancy_night(struct world *world)
{
    if (world_members(world)->count > 0)
        review_sofa(world);
    if (!rent_is_payable(world))
        return;
    char *agent = name_agent(world);
    struct debt *debt = rent_arrears(world);

    if (debt && !world->player->safe)
        debts_repay(world, debt, spare_money(world));
    world_household(world)->tenancy.noticed &= rent_arrears(world) != NULL;
    if (clock_day_of_week(world->tuning, clock_day(world->now) - 1) ==
        world->tuning->stakes.rent_day)
        pay_rent(world, agent);
    debt = rent_arrears(world);
    if (debt && !world->player->safe && clock_day(world->now) >= debt->due)
        take_next_step(world, debt, agent);
    free(agent);
}
