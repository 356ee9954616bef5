#include "money/words.h"

#include "money/business.h"
#include "money/debts.h"
#include "money/manager.h"
#include "money/market.h"
#include "person/age.h"
#include "person/career_ladder.h"
#include "town/people.h"
#include "town/vacancies.h"
#include "world/ledger.h"
#include "world/scope.h"

/* That on this lot if it is their household's, and otherwise their own; or null. */
static struct business *theirs(const struct call *call)
{
    const struct world *world = call->scope->world;
    struct business *here =
        call_person(call)->body ? town_business_at(&world->town, world->scene->lot.place) : NULL;

    return here && here->owner > 0 &&
                   world_person(world, here->owner)->household == call_person(call)->household
               ? here
               : town_business_at(&world->town, call_person(call)->keeps);
}

static const struct business *employer_of(const struct world *world, const struct person *person)
{
    return person ? town_business_at(&world->town, career_workplace(person)) : NULL;
}

static fixed read_shops(const struct call *call)
{
    const struct town *town = &call->scope->world->town;
    const struct household *household = town_household(town, call_person(call)->household);
    int count = 0;

    EACH_BUSINESS (business, town)
        count += household && person_ids_have(&household->members, business->owner);
    return FIXED(count);
}

static fixed read_proprietor(const struct call *call)
{
    return call_person(call)->keeps != NULL;
}

static fixed read_lives_by(const struct call *call)
{
    const struct business *employer = employer_of(call->scope->world, call_person(call));

    return theirs(call) && theirs(call)->trade == call->def ? FIXED(2)
           : employer && employer->trade == call->def       ? FIXED_ONE
                                                            : 0;
}

static fixed read_our_hand(const struct call *call)
{
    const struct business *employer = employer_of(call->scope->world, call_person(call));

    return employer && business_is_played(call->scope->world, employer);
}

static fixed read_sole_hand(const struct call *call)
{
    if (!read_our_hand(call))
        return false;
    person_ids staff = business_staff(call->scope->world,
                                      employer_of(call->scope->world, call_person(call)), true);
    const bool alone = staff.count == 1;

    VEC_FREE(staff);
    return alone;
}

static fixed read_employs(const struct call *call)
{
    const struct business *employer =
        employer_of(call->scope->world, world_person(call->scope->world, scope_counterpart(call)));

    return employer && employer->owner == call_person(call)->id;
}

static void write_shop(const struct call *call, struct text *out)
{
    text_add(out, theirs(call) ? theirs(call)->name : "");
}

static void write_boss(const struct call *call, struct text *out)
{
    const struct business *employer = employer_of(call->scope->world, call_person(call));
    person_id boss =
        employer ? business_boss(call->scope->world, employer, call_person(call)->id) : 0;

    /* Words are not put in the mouth of a mayor who is played. */
    if (boss && (boss == employer->owner ||
                 !world_plays(call->scope->world, world_person(call->scope->world, boss))))
        town_write_owner(&call->scope->world->town, boss, out);
    else
        text_add(out, "the management");
}

static fixed read_profit(const struct call *call)
{
    return theirs(call) ? FIXED(business_totals(theirs(call), WEEK_DAYS).profit) : 0;
}

static fixed read_quality(const struct call *call)
{
    return theirs(call) ? theirs(call)->quality : 0;
}

static fixed read_in_our_shop(const struct call *call)
{
    const struct world *world = call->subject;

    return business_is_ours(world, town_business_at(&world->town, world->scene->lot.place));
}

static fixed read_trading(const struct call *call)
{
    return town_business_at(&call->scope->world->town, call->def) != NULL;
}

static fixed read_empty_shops(const struct call *call)
{
    int count = 0;

    EACH (const struct place_def, place, call->scope->world->tuning->places)
        count += place->to_let && !town_business_at(&call->scope->world->town, place);
    return FIXED(count);
}

static fixed read_for_sale(const struct call *call)
{
    int count = 0;

    EACH_BUSINESS (business, &call->scope->world->town)
        count += business_is_for_sale(business);
    return FIXED(count);
}

static bool can_go_into_business(const struct call *call)
{
    return people_can_be_cast(call->scope->world, call_person(call)) &&
           age_stage(call->scope->world, call_person(call))->grown &&
           call->scope->world->town.economy.businesses.count > 0;
}

/* They borrow what they lack, and give up any post. */
static bool raise_stake(const struct call *call, int dollars)
{
    struct world *world = call->scope->world;
    int lacking = dollars - town_household(&world->town, call_person(call)->household)->funds;

    if (lacking > 0 && !debts_raise(world, call_person(call), (lacking / 100 + 1) * 100))
        return false;
    jobs_leave(world, call_person(call), world->tuning->business.gave_notice);
    return true;
}

static void run_found(const struct call *call)
{
    struct world *world = call->scope->world;
    event_id before = chronicle_last(&world->chronicle), outer = world->cause;
    struct business plan;

    if (!can_go_into_business(call) ||
        !manager_choose_trade(world, call->scope->dice, call_person(call), &plan) ||
        !raise_stake(call, plan.trade->fitting))
        return;
    const struct business *last =
        town_business(&world->town, town_site(&world->town, plan.place)->business);

    world->cause = outer                                        ? outer
                   : chronicle_last(&world->chronicle) > before ? before + 1
                   : last                                       ? last->trouble
                                                                : 0;
    struct business *business = business_open(world, call_person(call), plan.trade, plan.place);

    world->cause = 0;
    manager_recruit(world, business);
    world->cause = outer;
}

static void run_take_over(const struct call *call)
{
    struct world *world = call->scope->world;

    EACH_BUSINESS (business, &world->town) {
        if (!business_is_for_sale(business) || !can_go_into_business(call))
            continue;
        struct business prospect =
            market_prospect(world, call_person(call), business->trade, business->place);

        if (market_forecast(world, &prospect).profit > 0 &&
            raise_stake(call, business_price(world, business))) {
            business_buy(world, business, call_person(call), business_price(world, business));
            return;
        }
    }
}

static struct business *others(const struct call *call)
{
    const struct person *other = world_person(call->scope->world, scope_counterpart(call));

    return other ? town_business_at(&call->scope->world->town, other->keeps) : NULL;
}

static fixed read_competes(const struct call *call)
{
    return theirs(call) && others(call) && town_are_rivals(theirs(call), others(call));
}

static fixed read_prices(const struct call *call)
{
    return theirs(call) ? FIXED(theirs(call)->price) : 0;
}

static fixed read_asking_price(const struct call *call)
{
    return theirs(call) ? FIXED(business_price(call->scope->world, theirs(call))) : 0;
}

static void run_buy_out(const struct call *call)
{
    if (others(call) && call_person(call)->household &&
        town_household(&call->scope->world->town, call_person(call)->household)->funds >=
            business_price(call->scope->world, others(call)))
        business_buy(call->scope->world, others(call), call_person(call),
                     business_price(call->scope->world, others(call)));
}

static void run_cede_shop(const struct call *call)
{
    struct world *world = call->scope->world;
    struct person *buyer = world_person(world, scope_counterpart(call));
    struct business *business = town_business_at(&world->town, call_person(call)->keeps);

    if (business && buyer && buyer->household && !buyer->keeps)
        business_buy(world, business, buyer, MAX(0, fixed_round(call->number)));
}

static void run_rob_employer(const struct call *call)
{
    const struct business *employer = employer_of(call->scope->world, call_person(call));

    if (employer)
        ledger_move(call->scope->world,
                    employer->trade->owner == KEEPER_PERSON
                        ? ledger_of_business(&call->scope->world->town, employer)
                        : ledger_of_owner(&call->scope->world->town, employer->owner),
                    ledger_of_household(call_person(call)->household), fixed_round(call->number),
                    "Not asked for");
}

static void run_set_prices(const struct call *call)
{
    struct range limits = call->scope->world->tuning->business.prices;

    if (theirs(call) && theirs(call)->trade->share > 0)
        theirs(call)->price = fixed_round(CLAMP(call->number, limits.from, limits.to));
}

static void run_improve(const struct call *call)
{
    if (theirs(call))
        theirs(call)->quality = CLAMP(theirs(call)->quality + call->number, 0, FIXED(100));
}

static void run_hire(const struct call *call)
{
    struct world *world = call->scope->world;
    struct person *other = world_person(world, scope_counterpart(call));
    const struct post_def *post =
        theirs(call) ? business_draw_post(world, theirs(call), call->scope->dice) : NULL;

    if (post && other && people_can_be_cast(world, other) && age_stage(world, other)->grown &&
        !read_employs(call))
        business_hire(world, theirs(call), other, post);
}

static void run_sack(const struct call *call)
{
    struct world *world = call->scope->world;
    struct person *other = world_person(world, scope_counterpart(call));

    if (read_employs(call) && other->post && !world_looks_after(world, other))
        business_sack(world, employer_of(world, other), other);
}

static void close_unless_spared(struct world *world, struct business *business)
{
    if (business && !business_is_spared(world, business))
        business_close(world, business, world->cause ? world->cause : business->trouble);
}

static void run_shut(const struct call *call)
{
    close_unless_spared(call->scope->world, town_business_at(&call->scope->world->town, call->def));
}

static void run_reopen(const struct call *call)
{
    struct world *world = call->scope->world;
    const struct place_def *place = call->def;

    if (place->trade && place->trade->owner != KEEPER_PERSON &&
        !town_business_at(&world->town, place))
        manager_recruit(
            world, business_add(world, place->trade, place, town_place_name(&world->town, place)));
}

static void run_closing_time(const struct call *call)
{
    town_site(&call->scope->world->town, call->def)->closes =
        CLAMP(fixed_round(call->number), 0, 24);
}

/* clang-format off */
const struct word business_words[] = {
    {"shops", WORD_NUMBER, ABOUT_PERSON, "How many businesses their household owns.", .read = read_shops},
    {"proprietor", WORD_TRUTH, ABOUT_PERSON, "They own a business.", .read = read_proprietor},
    {"shop", WORD_TEXT, ABOUT_PERSON, "Its name.", .write = write_shop},
    {"profit", WORD_NUMBER, ABOUT_PERSON, "What it has made in a week.", .read = read_profit},
    {"shop_quality", WORD_NUMBER, ABOUT_PERSON, "How good it is, up to 100.", .read = read_quality},
    {"lives_by", WORD_NUMBER, ABOUT_PERSON, "2 if they own one of this trade, and 1 if they work in one.", .takes = "trade", .read = read_lives_by},
    {"boss", WORD_TEXT, ABOUT_PERSON, "Whom they answer to at work.", .write = write_boss},
    {"our_hand", WORD_TRUTH, ABOUT_PERSON, "They work for someone who is played.", .read = read_our_hand},
    {"sole_hand", WORD_TRUTH, ABOUT_PERSON, "And nobody else does.", .read = read_sole_hand},
    {"employs", WORD_TRUTH, ABOUT_PAIR, "The second works for the first.", .read = read_employs},
    {"in_our_shop", WORD_TRUTH, ABOUT_WORLD, "This lot is a business of the household's.", .read = read_in_our_shop},
    {"trading", WORD_TRUTH, ABOUT_WORLD, "There is a business at this place.", .takes = "place", .read = read_trading},
    {"for_sale", WORD_NUMBER, ABOUT_WORLD, "How many the bank has on its hands.", .read = read_for_sale},
    {"found", WORD_EFFECT, ABOUT_PERSON, "A townsperson opens whatever they think will pay, if they can raise the money.", .run = run_found},
    {"take_over", WORD_EFFECT, ABOUT_PERSON, "Or buys one from the bank.", .run = run_take_over},
    {"set_prices", WORD_EFFECT, ABOUT_PERSON, "Theirs charges so many per cent of the usual.", .argument = ARGUMENT_NUMBER, .run = run_set_prices},
    {"improve", WORD_EFFECT, ABOUT_PERSON, "Adds to its quality.", .argument = ARGUMENT_NUMBER, .run = run_improve},
    {"hire", WORD_EFFECT, ABOUT_PAIR, "The first takes the second on.", .run = run_hire},
    {"sack", WORD_EFFECT, ABOUT_PAIR, "Or turns them off.", .run = run_sack},
    {"shut", WORD_EFFECT, ABOUT_WORLD, "The business at this place closes, unless someone there is looked after.", .takes = "place", .run = run_shut},
    {"reopen", WORD_EFFECT, ABOUT_WORLD, "A service that has been shut opens again.", .takes = "place", .run = run_reopen},
    {"closing_time", WORD_EFFECT, ABOUT_WORLD, "This place must close at this hour; with 0, when it likes.", .takes = "place", .argument = ARGUMENT_NUMBER, .run = run_closing_time},
    {"empty_shops", WORD_NUMBER, ABOUT_WORLD, "How many premises are to let.", .read = read_empty_shops},
    {"prices", WORD_NUMBER, ABOUT_PERSON, "What theirs charges, per cent of the usual.", .read = read_prices},
    {"asking_price", WORD_NUMBER, ABOUT_PERSON, "What it would take to buy it.", .read = read_asking_price},
    {"competes", WORD_TRUTH, ABOUT_PAIR, "They keep shops of one trade.", .read = read_competes},
    {"buy_out", WORD_EFFECT, ABOUT_PAIR, "The first buys the second's, if they have the money.", .run = run_buy_out},
    {"cede_shop", WORD_EFFECT, ABOUT_PAIR, "The second, who has none, takes the first's for at most so many dollars.", .argument = ARGUMENT_NUMBER, .run = run_cede_shop},
    {"rob_employer", WORD_EFFECT, ABOUT_PERSON, "They take dollars from where they work.", .argument = ARGUMENT_NUMBER, .run = run_rob_employer},
    {0},
};
/* clang-format on */
