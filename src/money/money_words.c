#include "money/words.h"

#include "money/debts.h"
#include "money/deeds.h"
#include "money/figures.h"
#include "world/knowledge.h"
#include "world/ledger.h"

/* Null unless both of the pair live here. */
static const struct person *with(const struct call *call)
{
    const struct person *other = world_person(call->scope->world, scope_counterpart(call));

    return other && other->household && call_person(call)->household ? other : NULL;
}

static home_id home_of(const struct call *call)
{
    return town_home_of(&call->scope->world->town, call_person(call));
}

/* A figure's own base cannot ask for another. */
static fixed read_figure(const struct call *call)
{
    return call->scope->depth > 0 && !call->scope->actor ? 0 : figure_of(call->subject, call->def);
}

static fixed read_treasury(const struct call *call)
{
    return FIXED(call->scope->world->town.economy.treasury);
}

static fixed read_savings(const struct call *call)
{
    return call_person(call)->household
               ? FIXED(
                     town_household(&call->scope->world->town, call_person(call)->household)->funds)
               : 0;
}

static fixed read_debts(const struct call *call)
{
    return call_person(call)->household
               ? FIXED(debts_owed_by(call->scope->world, call_person(call)->household, false))
               : 0;
}

static fixed read_mortgaged(const struct call *call)
{
    return home_of(call) &&
           deeds_held_by(call->scope->world, call_person(call)->household, home_of(call)) &&
           debts_on(call->scope->world, home_of(call), DEBT_MORTGAGE);
}

static fixed read_homes(const struct call *call)
{
    return FIXED(deeds_count(call->scope->world, call_person(call)->household));
}

static fixed read_tenant(const struct call *call)
{
    return home_of(call) &&
           !deeds_held_by(call->scope->world, call_person(call)->household, home_of(call));
}

static fixed read_householder(const struct call *call)
{
    return call_person(call)->household &&
           town_household(&call->scope->world->town, call_person(call)->household)
                   ->members.items[0] == call_person(call)->id;
}

static fixed read_rents_from(const struct call *call)
{
    return with(call) && read_tenant(call) &&
           town_home(&call->scope->world->town, home_of(call))->owner == with(call)->id;
}

/* What the second of the pair owes the first. */
static struct debt *debt_of(const struct call *call)
{
    return with(call) ? debts_between(call->scope->world, call_person(call)->id, with(call)->id)
                      : NULL;
}

static fixed read_has_lent(const struct call *call)
{
    return debt_of(call) ? FIXED(debt_of(call)->amount) : 0;
}

static void run_spend(const struct call *call)
{
    const struct scope *scope = call->scope;
    struct text cause = {0};

    /* Whoever pays for another's move is not told what the move was. */
    text_add(&cause, scope->account && call_person(call)->id == scope->actor
                         ? scope->account
                         : "Making good, and odd bills");
    text_capitalise(&cause, 0);
    if (call_person(call)->household)
        ledger_post_to(scope->world, call_person(call)->household, -fixed_round(call->number),
                       text_str(&cause));
    text_free(&cause);
}

/* What their ledger calls it: a gift, if they know no better. For the caller to free. */
static char *payment_name(const struct scope *scope, const struct event *event,
                          const struct person *person)
{
    const bool knows = !event || knowledge_has(scope->world, person->id, event);
    struct text name = {0};

    text_add(&name, knows && scope->account ? scope->account : "a gift");
    text_capitalise(&name, 0);
    return text_take(&name);
}

/* One that is made in secret goes by way of the outside, so that no ledger names the giver. */
static void run_give(const struct call *call)
{
    struct world *world = call->scope->world;
    const struct event *event = chronicle_event(&world->chronicle, call->scope->event);

    if (!with(call))
        return;

    const account_id from = ledger_of_household(call_person(call)->household),
                     to = ledger_of_household(with(call)->household);
    const int dollars = fixed_round(call->number);
    char *paid = payment_name(call->scope, event, call_person(call)),
         *got = payment_name(call->scope, event, with(call));

    if (event && event->secret)
        ledger_move(world, ACCOUNT_OUTSIDE, to,
                    ledger_move(world, from, ACCOUNT_OUTSIDE, dollars, paid), got);
    else
        ledger_pay(world, call_person(call)->id, with(call)->id, dollars,
                   event && event->move && event->move->asks ? "As agreed" : paid);
    free(paid);
    free(got);
}

static void run_borrow(const struct call *call)
{
    if (call_person(call)->household)
        debts_raise(call->scope->world, call_person(call), fixed_round(call->number));
}

static void run_lend(const struct call *call)
{
    if (with(call) && with(call)->household != call_person(call)->household)
        debts_lend(call->scope->world, call_person(call)->id, with(call),
                   fixed_round(call->number));
}

static void run_repaid(const struct call *call)
{
    if (debt_of(call) && call->number > 0)
        debts_repay(call->scope->world, debt_of(call), fixed_round(call->number));
}

static void run_call_in(const struct call *call)
{
    if (debt_of(call))
        debts_call_in(call->scope->world, debt_of(call));
}

static void run_forgive(const struct call *call)
{
    if (debt_of(call))
        debts_forgive(call->scope->world, debt_of(call));
}

static void run_evict(const struct call *call)
{
    home_id home = with(call) ? town_home_of(&call->scope->world->town, with(call)) : 0;

    if (home && deeds_held_by(call->scope->world, call_person(call)->household, home))
        deeds_evict(call->scope->world, home, 0);
}

static fixed read_house_deposit(const struct call *call)
{
    return FIXED(deeds_deposit(call->scope->world, deeds_price(call->scope->world)));
}

static void run_buy_home(const struct call *call)
{
    struct world *world = call->scope->world;
    int savings = fixed_round(read_savings(call)), count = world->town.homes.count,
        start = pcg_below(call->scope->dice, count);
    home_id home = read_tenant(call) ? home_of(call) : 0;

    for (int i = 0; i < count && !home && home_of(call); i++) {
        home_id id = (start + i) % count + 1;

        home = town_home(&world->town, id)->household &&
                       deeds_for_sale(world, call_person(call)->household, id)
                   ? id
                   : 0;
    }
    if (home && deeds_for_sale(world, call_person(call)->household, home) &&
        savings >= deeds_deposit(world, deeds_price(world)) &&
        (savings >= deeds_price(world) || debts_credit(world, call_person(call)) > 0))
        deeds_buy(world, call_person(call), home, savings < deeds_price(world));
}

/* One of theirs that they do not live in, and for choice an empty one. May be 0. */
static home_id spare_home(const struct call *call)
{
    const struct world *world = call->scope->world;
    home_id spare = 0;

    for (home_id id = 1; id <= world->town.homes.count; id++)
        if (id != home_of(call) && deeds_held_by(world, call_person(call)->household, id) &&
            (!spare || !town_home(&world->town, id)->household))
            spare = id;
    return spare;
}

static void run_sell_home(const struct call *call)
{
    const home_id spare = spare_home(call);

    if (spare)
        deeds_sell(call->scope->world, spare);
}

static void run_cede_spare(const struct call *call)
{
    const home_id spare = spare_home(call);

    if (spare && with(call))
        deeds_convey(call->scope->world, spare, with(call)->id);
}

static fixed read_has_called_in(const struct call *call)
{
    return debt_of(call) && debt_of(call)->called;
}

/* clang-format off */
const struct word money_words[] = {
    {"figure", WORD_NUMBER, ABOUT_WORLD, "One of the town's, under its by-laws.", .takes = "figure", .read = read_figure},
    {"treasury", WORD_NUMBER, ABOUT_WORLD, "The town's dollars.", .read = read_treasury},
    {"house_deposit", WORD_NUMBER, ABOUT_WORLD, "What must be put down on a house at the town's usual price.", .read = read_house_deposit},
    {"savings", WORD_NUMBER, ABOUT_PERSON, "Their household's.", .read = read_savings},
    {"debts", WORD_NUMBER, ABOUT_PERSON, "What it owes, apart from mortgages.", .read = read_debts},
    {"homes", WORD_NUMBER, ABOUT_PERSON, "How many it owns.", .read = read_homes},
    {"tenant", WORD_TRUTH, ABOUT_PERSON, "It rents the one that it lives in.", .read = read_tenant},
    {"mortgaged", WORD_TRUTH, ABOUT_PERSON, "Or is still paying for it.", .read = read_mortgaged},
    {"householder", WORD_TRUTH, ABOUT_PERSON, "They are the first of their household.", .read = read_householder},
    {"rents_from", WORD_TRUTH, ABOUT_PAIR, "The second is the first's landlord.", .read = read_rents_from},
    {"has_lent", WORD_NUMBER, ABOUT_PAIR, "What the second owes the first.", .read = read_has_lent},
    {"spend", WORD_EFFECT, ABOUT_PERSON, "Their household pays dollars out of town, or if negative gains them.",
     .argument = ARGUMENT_NUMBER, .run = run_spend},
    {"give", WORD_EFFECT, ABOUT_PAIR, "The first gives the second dollars.", .argument = ARGUMENT_NUMBER, .run = run_give},
    {"borrow", WORD_EFFECT, ABOUT_PERSON, "They borrow dollars from a friend or the bank, if either will lend.",
     .argument = ARGUMENT_NUMBER, .run = run_borrow},
    {"lend", WORD_EFFECT, ABOUT_PAIR, "The first lends the second dollars.", .argument = ARGUMENT_NUMBER, .run = run_lend},
    {"repaid", WORD_EFFECT, ABOUT_PAIR, "The first has so many dollars of that back.", .argument = ARGUMENT_NUMBER, .run = run_repaid},
    {"call_in", WORD_EFFECT, ABOUT_PAIR, "The first demands it, and the bailiff follows.", .run = run_call_in},
    {"forgive", WORD_EFFECT, ABOUT_PAIR, "The first lets it go.", .run = run_forgive},
    {"evict", WORD_EFFECT, ABOUT_PAIR, "The first turns out the second, who is their tenant.", .run = run_evict},
    {"buy_home", WORD_EFFECT, ABOUT_PERSON, "They buy the one that they rent, or else one to let, if they can.", .run = run_buy_home},
    {"sell_home", WORD_EFFECT, ABOUT_PERSON, "They sell one that they do not live in.", .run = run_sell_home},
    {"cede_spare", WORD_EFFECT, ABOUT_PAIR, "The second takes the deeds of such a one from the first.", .run = run_cede_spare},
    {"has_called_in", WORD_TRUTH, ABOUT_PAIR, "The first has demanded it back.", .read = read_has_called_in},
    {0},
};
/* clang-format on */
