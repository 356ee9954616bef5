#include "money/manager.h"

#include "money/business.h"
#include "money/debts.h"
#include "money/figures.h"
#include "money/market.h"
#include "town/people.h"
#include "world/ledger.h"

enum { HIRES_AT_ONCE = 3, TRADES_CONSIDERED = 4 };

/* A rival that has its custom, or else a by-law that has cut it; or 0. */
static event_id cause_of_losses(const struct world *world, const struct business *business)
{
    const struct business *rival = market_rival(world, business);

    if (rival && rival->news &&
        3 * (int64_t)business_totals(rival, WEEK_DAYS).takings >
            business_totals(business, WEEK_DAYS).takings)
        return rival->news;
    EACH (const struct enactment, enactment, world->town.council.in_force)
        if (amount_of(&enactment->bylaw->custom, business->trade, FIXED_ONE) < FIXED_ONE)
            return enactment->event;
    return 0;
}

void manager_note_trouble(struct world *world, struct business *business)
{
    struct event event = {.kind = world->tuning->business.losing,
                          .cause = cause_of_losses(world, business),
                          .amount = MAX(0, -business_totals(business, WEEK_DAYS).profit),
                          .business = town_business_id(&world->town, business)};

    if (!business->trouble && business->owner > 0)
        business->trouble = world_record_for(world, event, business->owner, 0);
}

/* One bad week is not news, unless there is a reason for it. */
static void note_losses(struct world *world, struct business *business, int loss)
{
    world_tell(world, business->owner, TONE_NEWS, "%s lost %s this week.", business->name,
               MONEY(loss));
    if (++business->losing_weeks > 1 || (loss > 0 && cause_of_losses(world, business)) ||
        business_is_played(world, business))
        manager_note_trouble(world, business);
}

static void review_prices(struct world *world, struct business *business)
{
    struct range limits = world->tuning->business.prices;
    const struct business *rival = market_rival(world, business);
    struct business trial = *business;
    int was = business->price, best = market_forecast(world, business).profit;

    for (trial.price = was - MARKET_PRICE_STEP; trial.price <= was + MARKET_PRICE_STEP;
         trial.price += 2 * MARKET_PRICE_STEP) {
        int profit = FIXED(trial.price) < limits.from || FIXED(trial.price) > limits.to
                         ? best
                         : market_forecast(world, &trial).profit;

        /* It takes a clear gain to be worth repainting the board. */
        if (profit > best + business->trade->serves / 20) {
            best = profit;
            business->price = trial.price;
        }
    }
    if (business->price < was && rival && rival->owner > 0 && business->price < rival->price &&
        business->owner > 0)
        business->news =
            world_record_for(world,
                             (struct event){.kind = world->tuning->business.undercut,
                                            .cause = rival->news,
                                            .business = town_business_id(&world->town, business)},
                             business->owner, rival->owner);
}

/* The last in is the first out. */
static void shed(struct world *world, const struct business *business, const person_ids *staff)
{
    struct person *latest = NULL;

    EACH (const person_id, id, *staff) {
        struct person *person = world_person(world, *id);

        if (person->post && !world_looks_after(world, person) &&
            (!latest || person->hired >= latest->hired))
            latest = person;
    }
    if (latest)
        business_lay_off(world, business, latest, business->trouble);
}

/* For townspeople. */
static int posts_wanted(struct world *world, const struct business *business)
{
    const struct forecast forecast = market_forecast(world, business);

    return forecast.staff - forecast.hands;
}

void manager_recruit(struct world *world, struct business *business)
{
    struct pcg dice = pcg_keyed(world->seed, "recruit", town_business_id(&world->town, business),
                                clock_day(world->now));
    person_ids staff = business_staff(world, business, false);
    int wanted = MIN(posts_wanted(world, business), world->town.population) - staff.count;
    bool pressed =
        business->books.count < WEEK_DAYS ||
        business_totals(business, WEEK_DAYS).turned_away > business->trade->serves * WEEK_DAYS / 2;

    VEC_FREE(staff);
    for (int i = pressed ? MIN(wanted, MAX(HIRES_AT_ONCE, wanted / 2)) : 0; i > 0; i--) {
        const struct post_def *post = business_draw_post(world, business, &dice);
        struct person *recruit =
            post ? people_draw(world, &dice, world->tuning->business.recruit) : NULL;

        if (!recruit || recruit->id == business->owner)
            break;
        business_hire(world, business, recruit, post);
        wanted--;
    }
    for (int i = business_trim_vacancies(world, business, wanted); i < wanted; i++) {
        const struct post_def *post = business_draw_post(world, business, &dice);

        if (post)
            VEC_PUSH(world->town.vacancies, (struct vacancy){post, 0, business->place});
    }
}

void manager_trim(struct world *world, const struct business *business)
{
    if (business->trade->share == 0)
        return;
    person_ids staff = business_staff(world, business, false);

    if (staff.count > MAX(0, posts_wanted(world, business)))
        shed(world, business, &staff);
    VEC_FREE(staff);
}

static void retrench(struct world *world, struct business *business)
{
    const struct person *owner = world_person(world, business->owner);
    person_ids staff = business_staff(world, business, false);
    int spare = business->trade->share > 0 ? staff.count - posts_wanted(world, business)
                                           : business->losing_weeks > 2;
    int loss = -business_totals(business, WEEK_DAYS).profit;

    business_trim_vacancies(world, business, 0);
    for (int i = 0; i < (spare + 1) / 2; i++)
        shed(world, business, &staff);
    VEC_FREE(staff);
    if (!owner || loss <= 0 || business_is_played(world, business) ||
        town_household(&world->town, owner->household)->funds >= loss ||
        debts_owed_by(world, owner->household, false) > 0)
        return;
    world->cause = business->trouble;
    debts_raise(world, owner, ledger_sum(loss, loss) / 100 * 100 + 100);
    world->cause = 0;
}

void manager_review(struct world *world, struct business *business)
{
    int profit = business_totals(business, WEEK_DAYS).profit;
    int living =
        business->owner > 0 && !business_is_played(world, business)
            ? figure_share(figure_wage(world, NULL), WEEK_DAYS * world->tuning->business.content)
            : 0;

    if (business->trade->owner != KEEPER_PERSON)
        return;
    if (profit < living && business->books.count >= WEEK_DAYS) {
        note_losses(world, business, MAX(0, -profit));
    } else {
        business->losing_weeks = 0;
        business->trouble = business_is_for_sale(business) ? business->trouble : 0;
    }
    if (business->hands_on)
        return;
    if (business->losing_weeks >= business->trade->patience &&
        !business_is_played(world, business) && !business_is_spared(world, business)) {
        business_close(world, business, business->trouble);
        return;
    }
    if (business->trade->share > 0)
        review_prices(world, business);
    if (business->losing_weeks > 0)
        retrench(world, business);
    else
        manager_recruit(world, business);
}

bool manager_choose_trade(struct world *world, struct pcg *dice, const struct person *founder,
                          struct business *plan)
{
    const struct tuning *tuning = world->tuning;
    int best = 0, hope = figure_share(figure_wage(world, NULL), tuning->business.optimism);

    for (int i = 0; i < tuning->places.count; i++) {
        const struct place_def *place = &tuning->places.items[i];

        for (int tries = place->trade    ? 1
                         : place->to_let ? TRADES_CONSIDERED
                                         : 0;
             tries > 0; tries--) {
            const struct trade_def *trade =
                place->trade ? place->trade
                             : &tuning->trades.items[pcg_below(dice, tuning->trades.count)];

            if (!business_can_open_at(world, trade, place) ||
                (!place->trade && pcg_below(dice, TRADES_CONSIDERED) > 0) ||
                business_covenant(world, founder, trade))
                continue;
            struct business prospect = market_prospect(world, founder, trade, place);
            int rated =
                ledger_sum(market_forecast(world, &prospect).profit, pcg_below(dice, hope + 1)) -
                figure_wage(world, founder->post);

            if (rated > best) {
                best = rated;
                *plan = prospect;
            }
        }
    }
    return best > 0;
}
