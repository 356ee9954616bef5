#include "money/establish.h"

#include "money/business.h"
#include "money/debts.h"
#include "money/deeds.h"
#include "money/figures.h"
#include "money/market.h"
#include "person/career_ladder.h"
#include "town/people.h"
#include "town/vacancies.h"
#include "world/ledger.h"

enum { OWNERS_TRIED = 8 };

static owner_id draw_landlord(struct world *world, struct pcg *dice, const person_ids *landlords)
{
    const struct money_settings *settings = &world->tuning->money;
    fixed draw = pcg_below(dice, (int)FIXED_ONE);

    if (draw < settings->let_privately && landlords->count > 0)
        return landlords->items[pcg_below(dice, landlords->count)];
    return draw < settings->let_privately + settings->council_owned ? OWNER_TOWN : OWNER_BANK;
}

/* Whoever is played, or has been, owns their home outright. */
static void give_home(struct world *world, struct pcg *dice, home_id id,
                      const person_ids *landlords)
{
    const struct money_settings *settings = &world->tuning->money;
    struct home *home = town_home(&world->town, id);
    const struct household *household = town_household(&world->town, home->household);
    const struct person *head = household && household->members.count
                                    ? world_person(world, household->members.items[0])
                                    : NULL;
    bool ours = head && (head->dynasty || household->sheltered || world_plays(world, head));
    fixed draw = ours ? 0 : pcg_below(dice, (int)FIXED_ONE);

    town_convey(&world->town, home,
                head && (ours || draw < settings->owned + settings->mortgaged)
                    ? head->id
                    : draw_landlord(world, dice, landlords));
    if (!head || ours || draw < settings->owned || draw >= settings->owned + settings->mortgaged)
        return;
    int days = 1 + pcg_below(dice, settings->mortgage_days),
        instalment = debts_with_interest(world, deeds_price(world) -
                                                    deeds_deposit(world, deeds_price(world))) /
                     settings->mortgage_days;

    debts_add(world, (struct debt){.kind = DEBT_MORTGAGE,
                                   .borrower = head->id,
                                   .amount = days * instalment,
                                   .instalment = instalment,
                                   .due = clock_day(world->now) + days,
                                   .home = id});
}

static void give_deeds(struct world *world, struct pcg *dice)
{
    enum { HOMES_A_LANDLORD = 12, LANDLORDS_MAX = 100 };
    struct town *town = &world->town;
    person_ids landlords = {0};

    for (int i = 0; i <= MIN(town->homes.count / HOMES_A_LANDLORD, LANDLORDS_MAX); i++) {
        const struct person *landlord = people_draw(world, dice, world->tuning->money.landlord);

        if (landlord)
            VEC_PUSH(landlords, landlord->id);
    }
    for (home_id id = 1; id <= town->homes.count; id++)
        give_home(world, dice, id, &landlords);
    EACH (struct site, site, town->sites)
        site->owner = draw_landlord(world, dice, &landlords);
    VEC_FREE(landlords);
    ledger_move(world, ACCOUNT_OUTSIDE, ACCOUNT_TOWN,
                figure_share(figure_wage(world, NULL), FIXED(town->population) / 2), NULL);
}

static const struct trade_def *first_trade_of(const struct tuning *tuning,
                                              const struct place_def *place)
{
    bool employs = false;

    EACH (const struct post_def, post, tuning->posts)
        employs = employs || post->at == place;
    return place->trade ? place->trade : employs ? tuning->business.usual : NULL;
}

/*
 * A new town's posts were drawn with no thought of custom, so a shop's spare hands are found
 * others. An old town's are left as they are, and the shop is given a fortnight of their wages.
 */
static int see_to_spare_hands(struct world *world, struct pcg *dice,
                              const struct business *business)
{
    enum { FORTNIGHT = 14, DRAWS = 20 };
    person_ids staff = business_staff(world, business, false);
    int spare =
        business->trade->share > 0 ? staff.count - market_forecast(world, business).staff - 1 : 0;

    for (int tries = DRAWS * spare; world->chronicle.editions.count == 0 && spare > 0 && tries > 0;
         tries--) {
        const struct post_def *post = jobs_draw_post(world, dice);

        if (!post->at->trade || post->at->trade->share == 0)
            world_person(world, staff.items[--spare])->post = post;
    }
    VEC_FREE(staff);
    return figure_share(figure_wage(world, NULL), FIXED(FORTNIGHT) * MAX(0, spare));
}

static void give_business(struct world *world, struct pcg *dice, const struct place_def *place,
                          const struct trade_def *trade)
{
    struct business *business =
        business_add(world, trade, place, town_place_name(&world->town, place));
    const struct person *owner = NULL;

    business->opened = 0;
    if (trade->owner != KEEPER_PERSON) {
        town_site(&world->town, place)->owner = business->owner;
        return;
    }
    for (int tries = 0; tries < OWNERS_TRIED && (!owner || career_workplace(owner) == place);
         tries++)
        owner = people_draw(world, dice, world->tuning->business.founder);
    if (owner && career_workplace(owner) != place) {
        business_hand_over(world, business, owner->id);
        business->quality = market_prospect(world, owner, trade, place).quality;
    }
    ledger_move(world, ACCOUNT_OUTSIDE, ledger_of_business(&world->town, business),
                ledger_sum(market_forecast(world, business).takings,
                           see_to_spare_hands(world, dice, business)),
                NULL);
    if (world->chronicle.editions.count == 0 && trade->share > 0)
        business_trim_vacancies(world, business, 0);
}

/* What a mod's going has left without a trade or premises. */
static void wind_up(struct world *world, struct business *business)
{
    struct town *town = &world->town;

    EACH_PTR (struct person, person, town->residents) {
        if (business->place && person->post && career_workplace(person) == business->place)
            jobs_end(person, person->work_event);
        person->keeps = person->keeps == business->place ? NULL : person->keeps;
    }
    business_trim_vacancies(world, business, 0);
    ledger_move(world, ledger_of_business(town, business), ledger_of_owner(town, business->owner),
                business->funds, "Left in the till");
    business->shut = true;
    business->closed = clock_day(world->now);
    business->owner = OWNER_BANK;
    if (business->place)
        town_site(town, business->place)->business = 0;
}

/* With a day in its books, so that it has goodwill from the first. */
static void open_books(struct world *world, struct business *business)
{
    if (business->opened || business->books.count > 0 || business->trade->owner != KEEPER_PERSON)
        return;
    const struct forecast forecast = market_forecast(world, business);

    VEC_PUSH(business->books, (struct trading_day){forecast.takings, .profit = forecast.profit});
}

void establish_economy(struct world *world)
{
    struct town *town = &world->town;
    struct pcg dice = pcg_keyed(world->seed, "economy", town->economy.businesses.count, 0);

    for (int i = town->vacancies.count - 1; i >= 0; i--) {
        struct vacancy *vacancy = &town->vacancies.items[i];

        vacancy->workplace = vacancy->workplace ? vacancy->workplace : vacancy->post->at;
        if (!vacancy->workplace)
            VEC_REMOVE(town->vacancies, i);
    }
    EACH (struct business, business, town->economy.businesses)
        if (!business->shut && (!business->trade || !business->place))
            wind_up(world, business);
    if (town->economy.businesses.count == 0)
        give_deeds(world, &dice);
    EACH (const struct place_def, place, world->tuning->places) {
        const struct trade_def *trade =
            town_site(town, place)->business ? NULL : first_trade_of(world->tuning, place);

        if (trade)
            give_business(world, &dice, place, trade);
    }
    EACH_BUSINESS (business, town)
        open_books(world, business);
}
