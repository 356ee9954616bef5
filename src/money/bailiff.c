#include "money/bailiff.h"

#include "lot/house.h"
#include "lot/objects.h"
#include "money/business.h"
#include "money/debts.h"
#include "money/deeds.h"
#include "money/figures.h"
#include "world/ledger.h"

/* The bank buys it in, and the lender is paid from that. */
static void credit_with(struct world *world, struct debt *debt, int proceeds, struct event event)
{
    account_id purse = ledger_of_owner(&world->town, debt->borrower);

    event.kind = world->tuning->money.seized;
    event.cause = debt->cause;
    event.amount = debt->amount;
    world_record_for(world, event, debt->borrower, debt->lender);
    ledger_move(world, ACCOUNT_OUTSIDE, purse, proceeds, "Sold by the bailiff");
    debt->amount -=
        ledger_move_to(world, purse, debt->lender, debt->amount, "Taken by the bailiff");
}

int bailiff_equity(const struct world *world, household_id id)
{
    const struct player *player = world_player_of(world, id);

    return player ? house_value(&player_home(player)->lot) -
                        town_household(&world->town, id)->tenancy.fixtures
                  : 0;
}

/* What the bailiff would take next from the lot in focus, or null. */
static struct object *next_to_go(struct world *world)
{
    struct object *best = NULL;
    int equity = bailiff_equity(world, world->player->household);
    fixed most = 0;

    EACH_PTR (struct object, object, world->scene->lot.objects) {
        fixed score = object->holder || object->owner || object->def->price <= 0 ||
                              object->def->price > equity
                          ? 0
                          : expr_number(world->tuning->stakes.seizable,
                                        &(struct scope){.world = world, .target = object->id});

        best = score > most ? object : best;
        most = MAX(most, score);
    }
    return best;
}

void bailiff_take_goods(struct world *world, struct debt *debt)
{
    struct player *player = world_player_of(world, world_person(world, debt->borrower)->household);
    struct scene *was = world_focus(world, player ? player_home(player) : world->scene);
    struct text taken = {0};
    int raised = 0;

    for (struct object *object;
         player && raised < debt->amount && (object = next_to_go(world)) != NULL;) {
        text_addf(&taken, "%sthe %s", taken.length ? ", " : "", object->def->name);
        raised += figure_share(object->def->price, world->tuning->stakes.auction);
        objects_remove(world, object);
    }
    if (taken.length > 0) {
        debts_record(world, debt, world->tuning->stakes.goods_taken);
        world_say(world, TONE_ALARM, "The bailiff has been, and has taken %s. That raised %s.",
                  text_str(&taken), MONEY(raised));
        world_mark_loss(world);
        ledger_post(world, raised, "Sold by the bailiff");
        debt->amount -= ledger_move_to(world, ledger_of_household(player->household), debt->lender,
                                       MIN(raised, debt->amount), "Taken by the bailiff");
    }
    text_free(&taken);
    world_focus(world, was);
}

static void seize_home(struct world *world, struct debt *debt, home_id home)
{
    struct debt *mortgage = debts_on(world, home, DEBT_MORTGAGE);
    int proceeds = deeds_proceeds(world),
        first_charge = mortgage ? MIN(proceeds, mortgage->amount) : 0;
    struct text address = {0};

    if (mortgage)
        mortgage->amount -= first_charge;
    deeds_convey(world, home, OWNER_BANK);
    /* If the deeds are not enough, the house goes too, and they are left renting it furnished. */
    if (town_home_of(&world->town, world_person(world, debt->borrower)) == home) {
        household_id id = town_home(&world->town, home)->household;
        int share = MAX(0, MIN(debt->amount - proceeds + first_charge, bailiff_equity(world, id)));

        if (world_player_of(world, id))
            town_household(&world->town, id)->lost_home = clock_day(world->now);
        town_household(&world->town, id)->tenancy.fixtures += share;
        proceeds += share;
    }
    credit_with(world, debt, proceeds - first_charge, (struct event){.home = home});
    town_write_address(&world->town, home, &address);
    world_tell(world, debt->borrower, TONE_ALARM, "The bailiff has taken the deeds of %s.",
               text_str(&address));
    text_free(&address);
}

/* A mortgaged home goes first, and otherwise the one that they live in goes last. */
static void distrain(struct world *world, struct debt *debt)
{
    struct town *town = &world->town;
    household_id id = world_person(world, debt->borrower)->household;
    home_id lived_in = town_household(town, id)->home;

    if (debt->kind == DEBT_MORTGAGE && debt->amount > 0 && deeds_held_by(world, id, debt->home))
        seize_home(world, debt, debt->home);
    EACH_BUSINESS (business, town) {
        if (debt->amount == 0 || ledger_of_owner(town, business->owner) != ledger_of_household(id))
            continue;
        credit_with(world, debt, business_bank_offer(world, business),
                    (struct event){.business = town_business_id(town, business)});
        world_tell(world, debt->borrower, TONE_ALARM, "The bailiff has taken %s.", business->name);
        business->trouble = chronicle_last(&world->chronicle);
        business_hand_over(world, business, OWNER_BANK);
    }
    for (home_id home = 1; home <= town->homes.count && debt->amount > 0; home++)
        if (home != lived_in && deeds_held_by(world, id, home))
            seize_home(world, debt, home);
    if (debt->amount > 0)
        bailiff_take_goods(world, debt);
    if (debt->amount >= MAX(1, world->tuning->money.distraint) &&
        deeds_held_by(world, id, lived_in))
        seize_home(world, debt, lived_in);
}

/* Nobody loses a home over a day or two's rent. */
static bool is_a_trifle(struct world *world, const struct debt *debt)
{
    enum { DAYS_OF_RENT = 3 };

    return debt->kind == DEBT_ARREARS &&
           debt->amount < DAYS_OF_RENT * figure_dollars(world, world->tuning->money.rent);
}

/* The borrower's money is taken, and then their businesses and homes. The rest is lost. */
static void default_on(struct world *world, struct debt *debt)
{
    struct person *borrower = world_person(world, debt->borrower);

    if (debts_repay(world, debt, debt->amount))
        return;
    if (is_a_trifle(world, debt)) {
        debt->due = clock_day(world->now) + world->tuning->money.grace_days;
        return;
    }
    debts_record(world, debt, world->tuning->money.defaulted);
    world_tell(world, borrower->id, TONE_ALARM, "%s has defaulted on %s.", borrower->first,
               MONEY(debt->amount));
    world_tell(world, debt->lender, TONE_NEWS, "%s %s has defaulted on %s.", borrower->first,
               borrower->last, MONEY(debt->amount));
    borrower->defaulted = MAX(1, clock_day(world->now));
    struct debt ended = *debt;

    debts_strike_out(world, debt);
    if (ended.amount >= world->tuning->money.distraint)
        distrain(world, &ended);
    if (ended.kind == DEBT_ARREARS && town_home_of(&world->town, borrower) == ended.home)
        deeds_evict(world, ended.home, ended.cause);
    debts_react(world, &ended, &world->tuning->money.after_default);
}

static void miss_instalment(struct world *world, struct debt *debt)
{
    const int nights =
        MAX(world->difficulty->arrears_days, debt->kind == DEBT_MORTGAGE ? WEEK_DAYS : 0);

    if (debt->missed++ == 0)
        world_tell(world, debt->borrower, TONE_NEWS,
                   "There was not enough for the bank's %s. After %d such nights running it will "
                   "want all %s.",
                   MONEY(debt->instalment), nights, MONEY(debt->amount));
    if (debt->missed >= nights)
        debts_call_in(world, debt);
}

/* The night after a sitting counts, unless it is the last or an instalment would be skipped. */
static bool keeps_its_date(const struct world *world, const struct debt *debt)
{
    const struct player *player =
        world_player_of(world, world_person(world, debt->borrower)->household);

    return player && !player_is_spared(player) && !debt->instalment && !debt->called &&
           debt->kind != DEBT_ARREARS && debt->due > clock_day(world->now) + 1;
}

/* Nothing falls due while the borrower is looked after. */
static void review(struct world *world, struct debt *debt)
{
    const struct person *borrower = world_person(world, debt->borrower);
    bool due = clock_day(world->now) >= debt->due;

    if (debt->amount == 0 ||
        ledger_of_owner(&world->town, debt->lender) == ledger_of_household(borrower->household)) {
        debts_strike_out(world, debt);
    } else if (world_looks_after(world, borrower)) {
        debt->due += !keeps_its_date(world, debt);
    } else if (debt->kind == DEBT_ARREARS && world_plays(world, borrower) &&
               debt->home == town_home_of(&world->town, borrower)) {
        return; /* household/tenancy.c takes it step by step */
    } else if (due && debt->called) {
        default_on(world, debt);
    } else if (due && debt->amount > town_household(&world->town, borrower->household)->funds) {
        if (debts_repay(world, debt, debt->instalment))
            return;
        debts_fall_overdue(world, debt);
        if (world_plays(world, borrower))
            world_tell(
                world, debt->lender, TONE_NEWS,
                "%s could not find your %s, and has until day %d before the bailiff goes in.",
                borrower->first, MONEY(debt->amount), debt->due - 1);
    } else if (world_plays(world, borrower) && !debt->called &&
               debt->instalment > town_household(&world->town, borrower->household)->funds) {
        miss_instalment(world, debt);
    } else {
        debt->missed = 0;
        debts_repay(world, debt,
                    due || (debt->called && !world_plays(world, borrower)) ? debt->amount
                                                                           : debt->instalment);
    }
}

void bailiff_night(struct world *world)
{
    struct economy *economy = &world->town.economy;

    for (int i = economy->debts.count - 1; i >= 0; i--)
        review(world, &economy->debts.items[i]);
}
