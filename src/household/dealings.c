#include "household/dealings.h"

#include "money/business.h"
#include "money/debts.h"
#include "money/deeds.h"
#include "money/figures.h"
#include "money/market.h"
#include "office/election.h"
#include "paper/compose.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/career_ladder.h"
#include "town/people.h"

bool dealings_of_age(const struct world *world, const struct person *person, struct text *why)
{
    return age_stage(world, person)->grown || text_fail(why, "%s is too young", person->first);
}

bool dealings_can_afford(const struct world *world, int dollars, struct text *why)
{
    return dollars <= world_household(world)->funds ||
           text_fail(why, "it takes %s, and the household has %s", MONEY(dollars),
                     MONEY(world_household(world)->funds));
}

/* One no a day is enough. */
static bool can_be_asked(const struct world *world, const struct person *resident, struct text *why)
{
    const struct tuning *tuning = world->tuning;

    if (!people_can_be_cast(world, resident) && !world_is_rivals(world, resident))
        return text_fail(why, "%s is %s", resident->first,
                         world_plays(world, resident) ? "of the household" : "protected");
    for (int i = world->chronicle.events.count - 1; i >= 0; i--) {
        const struct event *event = &world->chronicle.events.items[i];

        if (clock_day(event->time) == clock_day(world->now) &&
            (event->kind == tuning->money.refused || event->kind == tuning->business.turned_down) &&
            chronicle_involves(event, resident->id) &&
            person_ids_have(world_members(world), event->people.items[0]))
            return text_fail(why, "%s has said no once today", resident->first);
    }
    return dealings_of_age(world, resident, why);
}

bool dealings_can_borrow(struct world *world, const struct person *person,
                         const struct person *lender, int dollars, struct text *why)
{
    int credit = debts_credit(world, person);

    if (!dealings_of_age(world, person, why))
        return false;
    if (!lender)
        return dollars <= credit ||
               (credit ? text_fail(why, "the bank will lend only %s", MONEY(credit))
                       : text_fail(why, "the bank will lend nothing just now"));
    if (debts_between(world, lender->id, person->id))
        return text_fail(why, "%s owes %s already", person->first, lender->first);
    return can_be_asked(world, lender, why) &&
           (bond_between(&world->town, person->id, lender->id) ||
            text_fail(why, "%s has not met %s", person->first, lender->first));
}

bool dealings_can_lend(const struct world *world, const struct person *person,
                       const struct person *borrower, int dollars, struct text *why)
{
    if (debts_between(world, person->id, borrower->id))
        return text_fail(why, "%s owes %s already", borrower->first, person->first);
    if (!bond_between(&world->town, person->id, borrower->id))
        return text_fail(why, "%s has not met %s", person->first, borrower->first);
    return dealings_of_age(world, person, why) && can_be_asked(world, borrower, why) &&
           dealings_can_afford(world, dollars, why);
}

bool dealings_can_buy_home(struct world *world, const struct person *person, home_id home,
                           bool mortgage, struct text *why)
{
    const struct person *owner = world_person(world, town_home(&world->town, home)->owner);

    if (owner && world_is_rivals(world, owner))
        return text_fail(why, "%s %s has the deeds", owner->first, owner->last);
    if (!deeds_for_sale(world, person->household, home))
        return text_fail(why, "that home is not for sale");
    if (mortgage && debts_owed_by(world, person->household, false) > 0)
        return text_fail(why, "the bank gives no mortgage while there are other debts");
    if (mortgage && debts_credit(world, person) == 0)
        return text_fail(why, "the bank will lend nothing just now");
    return dealings_of_age(world, person, why) &&
           dealings_can_afford(world,
                               mortgage ? deeds_deposit(world, deeds_asking_price(world, home))
                                        : deeds_asking_price(world, home),
                               why);
}

bool dealings_can_found(const struct world *world, const struct person *person,
                        const struct trade_def *trade, const struct place_def *place,
                        struct text *why)
{
    const struct business *sold = business_covenant(world, person, trade);

    if (sold)
        return text_fail(why, "the sale of %s bars that trade until day %d", sold->name,
                         business_covenant_ends(world, sold));
    if (!place)
        return text_fail(why, "no premises are free for that");
    if (town_business_at(&world->town, place))
        return text_fail(why, "%s has those premises", town_business_at(&world->town, place)->name);
    if (!business_can_open_at(world, trade, place))
        return text_fail(why, "%s is not free for that", town_place_name(&world->town, place));
    return dealings_of_age(world, person, why) && dealings_can_afford(world, trade->fitting, why);
}

bool dealings_can_acquire(const struct world *world, const struct person *person,
                          const struct business *business, struct text *why)
{
    if (business->shut || business->trade->owner != KEEPER_PERSON ||
        business_is_ours(world, business))
        return text_fail(why, "%s is not to be had", business->name);
    return dealings_of_age(world, person, why) &&
           (business->owner == OWNER_BANK ||
            can_be_asked(world, world_person(world, business->owner), why)) &&
           dealings_can_afford(world, business_price(world, business), why);
}

bool dealings_can_hire(struct world *world, const struct business *business,
                       const struct person *resident, struct text *why)
{
    if (career_workplace(resident) == business->place)
        return text_fail(why, "%s works there already", resident->first);
    if (!business_post_for(world, business, resident))
        return text_fail(why, "%s has no posts", business->name);
    return can_be_asked(world, resident, why) &&
           (dealings_hiring_odds(world, business, resident) > 0 ||
            text_fail(why, "%s is not looking for work", resident->first));
}

bool dealings_can_stand(struct world *world, const struct person *person, struct text *why)
{
    if (council_candidate(&world->town.council, person->id))
        return text_fail(why, "%s is standing already", person->first);
    return (election_is_elector(world, person) ||
            text_fail(why, "%s may not stand", person->first)) &&
           dealings_can_afford(world, world->tuning->council.deposit, why);
}

bool dealings_can_propose(const struct world *world, const struct person *person, struct text *why)
{
    const struct council *council = &world->town.council;
    const struct person *mover = world_person(world, council->tabled.mover);

    if (council_seat_of(council, person->id) < 0)
        return text_fail(why, "%s is not on the council", person->first);
    return !mover || !world_plays(world, mover) ||
           text_fail(why, "%s's motion has yet to be heard", mover->first);
}

fixed dealings_sale_odds(struct world *world, const struct person *person,
                         const struct business *business)
{
    fixed odds = business->owner > 0 ? figure_score(world, world->tuning->business.sells,
                                                    business->owner, person->id)
                                     : FIXED_ONE;

    return CLAMP(odds, 0, FIXED_ONE);
}

fixed dealings_hiring_odds(struct world *world, const struct business *business,
                           const struct person *resident)
{
    fixed odds =
        figure_score(world, world->tuning->business.accepts, resident->id, business->owner);

    return CLAMP(odds, 0, FIXED_ONE);
}

const struct place_def *dealings_best_premises(struct world *world, const struct person *person,
                                               const struct trade_def *trade)
{
    const struct place_def *best = NULL;
    int most = 0;

    EACH (const struct place_def, place, world->tuning->places) {
        struct business prospect = market_prospect(world, person, trade, place);
        int takings = business_can_open_at(world, trade, place)
                          ? 1 + market_forecast(world, &prospect).takings
                          : 0;

        best = takings > most ? place : best;
        most = MAX(most, takings);
    }
    return best;
}

bool dealings_ask(struct world *world, person_id asking, const struct person *asked, fixed odds,
                  struct event refusal)
{
    if (people_agree(world, asked->id, asking, odds))
        return true;
    struct text sentence = {0};

    bonds_meet(world, world_person(world, asking), world_person(world, asked->id));
    const event_id id = world_record_for(world, refusal, asking, asked->id);

    compose_sentence(world, chronicle_event(&world->chronicle, id), &sentence);
    world_say(world, TONE_NEWS, "%s", text_str(&sentence));
    text_free(&sentence);
    return false;
}
