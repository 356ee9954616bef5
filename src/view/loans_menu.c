/* Borrowing, lending, and seeing to debts. */
#include "view/makers.h"

#include "household/dealings.h"
#include "money/debts.h"
#include "person/age.h"

static const int sums[] = {200, 500, 1000, 2000, 3000, 5000, 10000};

/* Of a lender. The move is there even when it is refused, with its reason. */
static void lender_menu(struct view *view, int subject)
{
    text_addf(&view->title, "%s and %s", view->self->first, view_owner(view, subject));
    moves_menu_add(view, &(struct intent){view->world->tuning->intrigue.seek_time, view->self->id,
                                          .other = subject});
    view_link_to(view_add(view, "Something else", "%s", ""), moves_menu, subject);
}

void debts_menu(struct view *view, int subject)
{
    const struct world *world = view->world;

    (void)subject;
    text_add(&view->title, "Debts");
    EACH (const struct debt, debt, world->town.economy.debts) {
        const char *borrower = view_owner(view, debt->borrower);
        struct text why = {0};

        if (person_ids_have(world_members(world), debt->borrower)) {
            dealings_can_afford(world, debt->amount, &why);
            view_command(
                view_add_unless(view, &why,
                                view_string(view, "Pay off %s", view_owner(view, debt->lender)),
                                "%s", MONEY(debt->amount)),
                "repay #%d", debt->id)
                ->cost = debt->amount;
            if (debt->lender > 0 && view->self)
                view_link_to(
                    view_add(view,
                             view_string(view, "Go and see %s", view_owner(view, debt->lender)),
                             "to ask for time"),
                    lender_menu, debt->lender)
                    ->selects = debt->borrower;
        } else if (person_ids_have(world_members(world), debt->lender)) {
            const int asked = debts_on_demand(world, debt);

            debts_can_call_in(world, debt, &why);
            view_command(view_add_unless(view, &why, view_string(view, "Demand it of %s", borrower),
                                         "%s by day %d, or the bailiff%s", MONEY(asked),
                                         debts_demand_day(world, debt),
                                         asked < debt->amount ? "; you lose the interest" : ""),
                         "demand #%d", debt->id);
            view_command(view_add(view, view_string(view, "Forgive %s", borrower),
                                  "you lose %s, and gain a friend", MONEY(debt->amount)),
                         "forgive #%d", debt->id);
        }
    }
    if (view->self && debts_owed_by(world, world->player->household, false) > 0)
        view_link_to(view_add(view, "Borrow", "from the bank, or a friend"), borrow_menu, 0);
}

/* From a resident, or with 0 the bank. */
static void borrow_sum_menu(struct view *view, int subject)
{
    struct world *world = view->world;
    const struct person *lender = world_person(world, subject);
    int days = world->tuning->money.loan_days;

    text_addf(&view->title, "Borrow from %s", view_owner(view, subject));
    text_addf(&view->about, "It is due in %d days. After that come a demand, and the bailiff.",
              days);
    for (int i = 0; i < COUNT_OF(sums); i++) {
        fixed odds = lender ? debts_odds(world, lender, view->self, sums[i]) : -1;
        int owed = debts_with_interest(world, sums[i]);
        struct text why = {0};

        if (dealings_can_borrow(world, view->self, lender, sums[i], &why) && odds == 0)
            text_add(&why, "there is no chance of that");
        struct view_item *item =
            lender ? view_add_unless(view, &why, MONEY(sums[i]),
                                     "%d%% that they agree; no interest", fixed_round(100 * odds))
                   : view_add_unless(view, &why, MONEY(sums[i]), "%s a night, %s in all",
                                     MONEY(debts_instalment(owed, days)), MONEY(owed));

        view_command(item, "borrow #%d %d %s", view->self->id, sums[i],
                     lender ? view_string(view, "#%d", subject) : "bank")
            ->odds = odds;
    }
}

static const struct person *grown_acquaintance(const struct view *view, const struct bond *bond)
{
    const struct person *known = world_person(view->world, bond_other(bond, view->self->id));

    return known->household && !world_is_ours(view->world, known) &&
                   age_stage(view->world, known)->grown
               ? known
               : NULL;
}

void borrow_menu(struct view *view, int subject)
{
    struct world *world = view->world;

    (void)subject;
    if (!dealings_of_age(world, view->self, &view->notice))
        return;
    text_addf(&view->title, "Whom shall %s ask for a loan?", view->self->first);
    view_link_to(
        view_add(view, "The bank", "will lend up to %s", MONEY(debts_credit(world, view->self))),
        borrow_sum_menu, 0);
    EACH_PTR (const struct bond, bond, view->self->bonds) {
        const struct person *known = grown_acquaintance(view, bond);
        fixed odds = known ? debts_odds(world, known, view->self, sums[0]) : 0;

        if (odds > 0)
            view_link_to(view_add(view, view_owner(view, known->id), "%d%% for %s",
                                  fixed_round(100 * odds), MONEY(sums[0])),
                         borrow_sum_menu, known->id);
    }
}

/* To a resident. */
static void lend_sum_menu(struct view *view, int subject)
{
    const struct world *world = view->world;

    text_addf(&view->title, "Lend to %s", view_owner(view, subject));
    text_addf(&view->about, "It comes back in %d days, if they have it, with no interest.",
              world->tuning->money.loan_days);
    for (int i = 0; i < COUNT_OF(sums); i++) {
        struct text why = {0};

        dealings_can_lend(world, view->self, world_person(world, subject), sums[i], &why);
        view_command(view_add_unless(view, &why, MONEY(sums[i]), "leaves %s",
                                     MONEY(world_household(world)->funds - sums[i])),
                     "lend #%d %d #%d", view->self->id, sums[i], subject)
            ->cost = sums[i];
    }
}

void lend_menu(struct view *view, int subject)
{
    (void)subject;
    if (!dealings_of_age(view->world, view->self, &view->notice))
        return;
    text_addf(&view->title, "To whom shall %s lend?", view->self->first);
    text_add(&view->about, "A loan is remembered most warmly by those who needed it.");
    EACH_PTR (const struct bond, bond, view->self->bonds) {
        const struct person *known = grown_acquaintance(view, bond);

        if (known)
            view_link_to(view_add(view, view_owner(view, known->id), "%s",
                                  means_in_a_word(view->world, known)),
                         lend_sum_menu, known->id);
    }
    if (view->items.count == 0)
        text_addf(&view->notice, "%s knows nobody to lend to.", view->self->first);
}
