/* The commands for debts and deeds. */
#include <strings.h>

#include "command/argument.h"
#include "household/dealings.h"
#include "household/schemes.h"
#include "money/debts.h"
#include "money/deeds.h"
#include "money/figures.h"
#include "world/ledger.h"

/* Those that follow the resident's name, or none. */
static const char *terms_in(const char *words)
{
    while (*(words += strcspn(words, " ")) && !strchr("$-0123456789", words[1]))
        words++;
    return words;
}

static const struct person *other_party(const struct request *request)
{
    const char *words = request->words[2], *terms = terms_in(words);
    char *name = mem_strndup(words, (size_t)(terms - words));
    const struct person *other = argument_resident(request, name);

    free(name);
    if (!other || !*terms || world_is_rivals(request->world, other))
        return other;
    text_fail(request->why, "only another player will hear terms of your own");
    return NULL;
}

static bool put_loan(const struct request *request, struct intent offer)
{
    offer.days = MIN(request->world->tuning->money.loan_days, LOAN_DAYS_MAX);
    return argument_terms(request, terms_in(request->words[2]), &offer) &&
           schemes_put(request->world, offer, NULL, request->why);
}

static bool run_borrow(const struct request *request)
{
    struct world *world = request->world;
    const struct person *person = argument_one_of_ours(request, request->words[0]), *lender = NULL;
    bool bank = request->count < 3 || strcasecmp(request->words[2], "bank") == 0;
    int dollars;

    if (!person || !argument_dollars(request, request->words[1], &dollars) ||
        (!bank && (lender = other_party(request)) == NULL))
        return false;
    if (lender && world_is_rivals(world, lender))
        return put_loan(request, (struct intent){world->tuning->intrigue.seek_loan, person->id,
                                                 lender->id, .amount = dollars});
    if (!dealings_can_borrow(world, person, lender, dollars, request->why))
        return false;
    if (lender &&
        !dealings_ask(world, person->id, lender, debts_odds(world, lender, person, dollars),
                      (struct event){.kind = world->tuning->money.refused, .amount = dollars}))
        return true;
    debts_lend(world, lender ? lender->id : OWNER_BANK, person, dollars);
    world_say(world, TONE_PLAIN, "%s has borrowed %s from %s, until day %d.", person->first,
              MONEY(dollars), lender ? lender->first : "the bank",
              debts_due_in(world, world->tuning->money.loan_days) - 1);
    return true;
}

static bool run_lend(const struct request *request)
{
    struct world *world = request->world;
    const struct person *person = argument_one_of_ours(request, request->words[0]);
    const struct person *borrower = person ? other_party(request) : NULL;
    int dollars;

    if (!borrower || !argument_dollars(request, request->words[1], &dollars))
        return false;
    if (world_is_rivals(world, borrower))
        return put_loan(request, (struct intent){world->tuning->intrigue.offer_loan, person->id,
                                                 borrower->id, .amount = dollars});
    if (!dealings_can_lend(world, person, borrower, dollars, request->why))
        return false;
    debts_lend(world, person->id, borrower, dollars);
    world_say(world, TONE_PLAIN, "%s has lent %s %s, until day %d.", person->first, borrower->first,
              MONEY(dollars), debts_due_in(world, world->tuning->money.loan_days) - 1);
    return true;
}

static struct debt *debt_of(const struct request *request, bool owed_to_us)
{
    struct debt *debt = debts_find(request->world, argument_id(request->words[0]));

    if (debt &&
        person_ids_have(world_members(request->world), owed_to_us ? debt->lender : debt->borrower))
        return debt;
    text_fail(request->why, "'%s' is not a debt that %s; the money page has their numbers",
              request->words[0], owed_to_us ? "is owed to the household" : "the household owes");
    return NULL;
}

static bool run_repay(const struct request *request)
{
    struct debt *debt = debt_of(request, false);
    int dollars = debt ? debt->amount : 0;

    if (!debt || (request->count > 1 && !argument_dollars(request, request->words[1], &dollars)) ||
        !dealings_can_afford(request->world, MIN(dollars, debt->amount), request->why))
        return false;
    debts_repay(request->world, debt, dollars);
    return true;
}

static bool run_call_in(const struct request *request)
{
    struct debt *debt = debt_of(request, true);

    if (!debt || !debts_can_call_in(request->world, debt, request->why))
        return false;
    debts_call_in(request->world, debt);
    world_say(request->world, TONE_PLAIN, "%s has until day %d to pay.",
              world_person(request->world, debt->borrower)->first, debt->due - 1);
    return true;
}

static bool run_forgive(const struct request *request)
{
    struct debt *debt = debt_of(request, true);

    if (debt)
        debts_forgive(request->world, debt);
    return debt != NULL;
}

static home_id home_of(const struct request *request, const char *word, bool ours)
{
    const struct world *world = request->world;
    home_id home = strcasecmp(word, "home") == 0 ? world->player->home : argument_id(word);

    if (!town_home(&world->town, home))
        return text_fail(request->why, "'%s' is not a home; the property page has their numbers",
                         word);
    return !ours || deeds_held_by(world, world->player->household, home)
               ? home
               : text_fail(request->why, "the household does not own that home");
}

static bool run_purchase(const struct request *request)
{
    const struct person *person = argument_one_of_ours(request, request->words[0]);
    home_id home = person ? home_of(request, request->words[1], false) : 0;
    bool mortgage = request->count > 2;

    if (home && mortgage && strcasecmp(request->words[2], "mortgage") != 0)
        return text_fail(request->why, "usage: purchase PERSON #HOME [mortgage]");
    if (!home || !dealings_can_buy_home(request->world, person, home, mortgage, request->why))
        return false;
    deeds_buy(request->world, person, home, mortgage);
    world_say(request->world, TONE_PLAIN, "%s has the deeds.", person->first);
    return true;
}

static bool run_dispose(const struct request *request)
{
    home_id home = home_of(request, request->words[0], true);

    if (home)
        deeds_sell(request->world, home);
    return home != 0;
}

static bool run_let(const struct request *request)
{
    enum { DEAREST = 3 };
    struct world *world = request->world;
    home_id home = home_of(request, request->words[0], true);
    int rent, most = DEAREST * figure_dollars(world, world->tuning->money.rent);

    if (!home || !argument_dollars(request, request->words[1], &rent))
        return false;
    if (home == world->player->home)
        return text_fail(request->why, "the household lives there");
    if (rent > most)
        return text_fail(request->why, "nobody would pay more than %s a day", MONEY(most));
    town_home(&world->town, home)->rent = rent;
    return true;
}

static bool run_evict(const struct request *request)
{
    home_id home = home_of(request, request->words[0], true);
    const struct debt *arrears = debts_on(request->world, home, DEBT_ARREARS);

    return home && deeds_can_evict(request->world, home, request->why) &&
           deeds_evict(request->world, home, arrears ? arrears->cause : 0);
}

/* clang-format off */
const struct command money_commands[] = {
    {"borrow", "PERSON DOLLARS [RESIDENT]", "from them, or from the bank; to a player, add terms such as 10% 7d", 2, 3, true, .run = run_borrow},
    {"lend", "PERSON DOLLARS RESIDENT", "to someone they know; to a player, add terms such as 10% 7d", 3, 3, true, .run = run_lend},
    {"repay", "#DEBT [DOLLARS]", "pay it off, or part of it", 1, 2, .run = run_repay},
    {"demand", "#DEBT", "call it in", 1, 1, .run = run_call_in},
    {"forgive", "#DEBT", "let it go", 1, 1, .run = run_forgive},
    {"purchase", "PERSON #HOME [mortgage]", "buy a home's deeds", 2, 3, .run = run_purchase},
    {"dispose", "#HOME", "sell them to the bank", 1, 1, .run = run_dispose},
    {"let", "#HOME DOLLARS", "ask so much rent a day", 2, 2, .run = run_let},
    {"evict", "#HOME", "turn out its tenants", 1, 1, .run = run_evict},
    {0},
};
/* clang-format on */
