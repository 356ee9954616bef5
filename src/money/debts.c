#include "money/debts.h"

#include "money/figures.h"
#include "town/people.h"
#include "world/ledger.h"

static const char *const causes[] = {
    [DEBT_LOAN] = "Repayment", [DEBT_MORTGAGE] = "Mortgage", [DEBT_ARREARS] = "Back rent"};

struct debt *debts_find(const struct world *world, int id)
{
    EACH (struct debt, debt, world->town.economy.debts)
        if (debt->id == id)
            return debt;
    return NULL;
}

struct debt *debts_between(const struct world *world, owner_id lender, person_id borrower)
{
    EACH (struct debt, debt, world->town.economy.debts)
        if (debt->borrower == borrower && debt->lender == lender)
            return debt;
    return NULL;
}

struct debt *debts_on(const struct world *world, home_id home, enum debt_kind kind)
{
    EACH (struct debt, debt, world->town.economy.debts)
        if (debt->home == home && debt->kind == kind)
            return debt;
    return NULL;
}

int debts_owed_by(const struct world *world, household_id id, bool mortgages)
{
    int sum = 0;

    EACH (const struct debt, debt, world->town.economy.debts)
        if ((mortgages || debt->kind != DEBT_MORTGAGE) &&
            world_person(world, debt->borrower)->household == id)
            sum = ledger_sum(sum, debt->amount);
    return sum;
}

int debts_arrears(const struct world *world, household_id id)
{
    const struct household *household = town_household(&world->town, id);
    int sum = household->owed_for >= world->tuning->bills.grace ? household->owed : 0;

    EACH (const struct debt, debt, world->town.economy.debts)
        if ((debt->called || debt->missed || debt->kind == DEBT_ARREARS) &&
            world_person(world, debt->borrower)->household == id)
            sum = ledger_sum(sum, debt->called || !debt->missed
                                      ? debt->amount
                                      : figure_share(debt->instalment, FIXED(debt->missed)));
    return sum;
}

int debts_owed_to(const struct world *world, household_id id)
{
    int sum = 0;

    EACH (const struct debt, debt, world->town.economy.debts)
        if (debt->lender > 0 && world_person(world, debt->lender)->household == id)
            sum = ledger_sum(sum, debt->amount);
    return sum;
}

int debts_with_interest(struct world *world, int dollars)
{
    return ledger_sum(dollars,
                      figure_share(dollars, figure_of(world, world->tuning->money.interest)));
}

int debts_credit(struct world *world, const struct person *person)
{
    const struct money_settings *settings = &world->tuning->money;

    EACH (const person_id, id, town_household(&world->town, person->household)->members) {
        int defaulted = world_person(world, *id)->defaulted;

        if (defaulted && clock_day(world->now) < defaulted + settings->blacklist_days)
            return 0;
    }
    int limit = fixed_round(figure_score(world, settings->credit, person->id, 0));

    return MAX(0, ledger_sum(limit, -debts_owed_by(world, person->household, false)));
}

fixed debts_odds(struct world *world, const struct person *lender, const struct person *borrower,
                 int dollars)
{
    int savings = town_household(&world->town, lender->household)->funds;

    if (dollars >= savings || lender->household == borrower->household ||
        !people_can_be_cast(world, lender) || debts_between(world, lender->id, borrower->id))
        return 0;
    fixed willing = figure_score(world, world->tuning->money.obliges, lender->id, borrower->id);

    return fixed_mul(CLAMP(willing, 0, FIXED_ONE), fixed_div(savings - dollars, savings));
}

struct debt *debts_add(struct world *world, struct debt debt)
{
    debt.id = ++world->town.economy.last_debt;
    VEC_PUSH(world->town.economy.debts, debt);
    return &VEC_LAST(world->town.economy.debts);
}

void debts_unsecure(struct debt *debt)
{
    debt->instalment = debt->kind == DEBT_ARREARS ? 0 : debt->instalment;
    debt->kind = DEBT_LOAN;
}

int debts_instalment(int owed, int days)
{
    return (owed - 1) / days + 1;
}

void debts_strike_out(struct world *world, const struct debt *debt)
{
    free(debt->reason);
    VEC_REMOVE(world->town.economy.debts, (int)(debt - world->town.economy.debts.items));
}

event_id debts_record(struct world *world, struct debt *debt, const struct event_def *kind)
{
    struct event event = {.kind = kind,
                          .cause = world->cause ? 0 : debt->cause,
                          .amount = debt->amount,
                          .home = debt->home,
                          .debt = (int)debt->kind + 1};

    event.to_council = debt->lender == OWNER_TOWN;
    debt->cause = world_record_for(world, event, debt->borrower, debt->lender);
    return debt->cause;
}

void debts_react(struct world *world, const struct debt *debt, const effect_list *effects)
{
    struct pcg dice = pcg_keyed(world->seed, "debt", debt->id, clock_day(world->now));
    struct scope scope = {.world = world,
                          .actor = debt->lender,
                          .other = debt->borrower,
                          .event = debt->cause,
                          .dice = &dice};

    if (debt->lender > 0)
        effects_run(effects, &scope, &dice);
}

int debts_due_in(const struct world *world, int days)
{
    return clock_waking_day(world->tuning, world->now) + days + 1;
}

void debts_lend(struct world *world, owner_id lender, const struct person *borrower, int dollars)
{
    const struct money_settings *settings = &world->tuning->money;
    int sum = ledger_pay(world, lender, borrower->id, dollars, "Loan");

    if (sum == 0)
        return;
    struct debt *debt =
        debts_add(world, (struct debt){.lender = lender,
                                       .borrower = borrower->id,
                                       .amount = sum,
                                       .due = debts_due_in(world, settings->loan_days)});

    debts_record(world, debt, lender > 0 ? settings->lent : settings->borrowed);
    chronicle_event(&world->chronicle, debt->cause)->days = settings->loan_days;
    if (lender == OWNER_BANK) {
        debt->amount = debts_with_interest(world, sum);
        debt->instalment = debts_instalment(debt->amount, settings->loan_days);
    }
    debts_react(world, debt, &settings->after_loan);
}

bool debts_raise(struct world *world, const struct person *borrower, int dollars)
{
    person_id friend = 0;
    fixed best = 0;

    EACH_PTR (const struct bond, bond, borrower->bonds) {
        const struct person *known = world_person(world, bond_other(bond, borrower->id));
        fixed odds = known->household ? debts_odds(world, known, borrower, dollars) : 0;

        friend = odds > best ? known->id : friend;
        best = MAX(best, odds);
    }
    friend = friend && people_agree(world, friend, borrower->id, best) ? friend : OWNER_BANK;
    if (friend == OWNER_BANK && debts_credit(world, borrower) < dollars)
        return false;
    debts_lend(world, friend, borrower, dollars);
    return true;
}

void debts_fall_behind(struct world *world, home_id id, int dollars)
{
    const struct home *home = town_home(&world->town, id);
    struct debt *debt = debts_on(world, id, DEBT_ARREARS);
    const struct person *head =
        world_person(world, town_household(&world->town, home->household)->members.items[0]);

    if (debt && world_person(world, debt->borrower)->household == home->household) {
        debt->amount = ledger_sum(debt->amount, dollars);
        return;
    }
    /* What an earlier tenant left owing is now only a debt. */
    if (debt)
        debts_unsecure(debt);
    const struct event *work = chronicle_event(&world->chronicle, head->work_event);

    debts_add(world,
              (struct debt){.kind = DEBT_ARREARS,
                            .lender = home->owner,
                            .borrower = head->id,
                            .amount = dollars,
                            .instalment = DOLLARS_MAX,
                            .due = clock_day(world->now) +
                                   (world_plays(world, head) ? world->difficulty->arrears_days
                                                             : world->tuning->money.arrears_days),
                            .home = id,
                            .cause = work && !head->post ? work->id : 0});
    world_tell(world, home->owner, TONE_NEWS, "%s %s is behind with the rent.", head->first,
               head->last);
}

bool debts_repay(struct world *world, struct debt *debt, int dollars)
{
    int paid = ledger_pay(world, debt->borrower, debt->lender, MIN(dollars, debt->amount),
                          debt->reason ? debt->reason
                          : debt->lender == OWNER_BANK && debt->kind == DEBT_LOAN
                              ? "Repayment, to the bank"
                              : causes[debt->kind]);

    if (paid < debt->amount) {
        debt->amount -= paid;
        return false;
    }
    if (debt->kind != DEBT_ARREARS || debt->called) {
        debts_record(world, debt, world->tuning->money.repaid);
        if (debt->reason)
            world_tell(world, debt->borrower, TONE_NEWS,
                       "The debt (%s) has been paid off, with %s.", debt->reason, MONEY(paid));
        else
            world_tell(world, debt->borrower, TONE_NEWS, "The %s has been paid off.",
                       debt->kind == DEBT_MORTGAGE ? "mortgage" : "debt");
        world_weigh_told(world, debt->borrower, WEIGHT_LASTING);
        world_tell(world, debt->lender, TONE_NEWS, "%s has paid back %s.",
                   world_person(world, debt->borrower)->first, MONEY(paid));
    }
    debts_strike_out(world, debt);
    return true;
}

int debts_on_demand(const struct world *world, const struct debt *debt)
{
    return clock_day(world->now) < debt->due - 1 ? MAX(0, debt->amount - debt->interest)
                                                 : debt->amount;
}

bool debts_can_call_in(const struct world *world, const struct debt *debt, struct text *why)
{
    if (debt->called)
        return text_fail(why, "it has been called in already");
    return !debt->interest || debts_on_demand(world, debt) > 0 ||
           text_fail(why, "only the interest is left, and that must wait for its day");
}

int debts_demand_day(const struct world *world, const struct debt *debt)
{
    const int today = clock_day(world->now);

    return CLAMP(debt->due - 1, today, today + MAX(1, world->tuning->money.grace_days) - 1);
}

static void demand(struct world *world, struct debt *debt, int due, const struct event_def *kind)
{
    const bool overdue = kind == world->tuning->money.overdue;
    struct text lender = {0};

    debt->amount = debts_on_demand(world, debt);
    debt->interest = 0;
    debt->called = true;
    debt->due = due;
    debts_record(world, debt, kind);
    town_write_owner(&world->town, debt->lender, &lender);
    world_tell(
        world, debt->borrower, TONE_ALARM,
        overdue ? "The debt to %s is overdue. It will take %s by day %d to keep the bailiff away."
                : "%s wants %s by day %d, or will take what the household owns.",
        text_str(&lender), MONEY(debt->amount), debt->due - 1);
    text_free(&lender);
    debts_react(world, debt, &world->tuning->money.after_demand);
}

void debts_call_in(struct world *world, struct debt *debt)
{
    const struct money_settings *settings = &world->tuning->money;
    const int due = debts_demand_day(world, debt) + 1;

    if (debts_can_call_in(world, debt, NULL))
        demand(world, debt, due,
               due < clock_day(world->now) + settings->grace_days ? settings->called_short
                                                                  : settings->called_in);
}

void debts_fall_overdue(struct world *world, struct debt *debt)
{
    const struct money_settings *settings = &world->tuning->money;
    const bool played = debt->lender > 0 && world_plays(world, world_person(world, debt->lender));

    demand(world, debt, clock_day(world->now) + settings->grace_days,
           played ? settings->overdue : settings->called_in);
}

void debts_forgive(struct world *world, struct debt *debt)
{
    debts_record(world, debt, world->tuning->money.forgiven);
    struct debt ended = *debt;

    debts_strike_out(world, debt);
    debts_react(world, &ended, &world->tuning->money.after_forgiving);
}
