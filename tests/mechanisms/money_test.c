/* Accounts, debts and deeds. */
#include "support.h"

#include "household/dealings.h"
#include "household/dilemma.h"
#include "money/bailiff.h"
#include "money/debts.h"
#include "money/deeds.h"
#include "money/worth.h"
#include "person/bonds.h"
#include "save/save.h"
#include "still_town.h"
#include "town/homes.h"
#include "town/life.h"
#include "world/ledger.h"

static struct person *someone_with_savings(struct world *world, int savings)
{
    struct person *person = stranger(world);

    ledger_post_to(world, person->household,
                   savings - town_household(&world->town, person->household)->funds, NULL);
    bonds_set(world, bonds_meet(world, world_person(world, 1), person), TRACK_FRIENDSHIP,
              FIXED(100));
    return person;
}

static struct debt *our_debt(const struct world *world)
{
    EACH (struct debt, debt, world->town.economy.debts)
        if (debt->borrower == 1)
            return debt;
    return NULL;
}

TEST(money_moves_only_as_far_as_there_is_some_and_room_for_it)
{
    struct world *world = start(shipped(), 1);
    account_id ours = ledger_of_household(world->player->household);

    set_funds(world, 100);
    assert_int_equal(ledger_move(world, ours, ACCOUNT_TOWN, 250, "Fine"), 100);
    assert_string_equal(VEC_LAST(world_household(world)->ledger).party, "the council");
    assert_int_equal(ledger_move(world, ACCOUNT_TOWN, ours, -5, NULL), 0);
    set_funds(world, DOLLARS_MAX - 1);
    assert_int_equal(ledger_move(world, ACCOUNT_OUTSIDE, ours, INT32_MAX, "Luck"), 1);
    script(world, "wait 2d");
    assert_town_sound(reloaded(world, shipped()));
}

TEST(a_bad_amount_is_refused_and_moves_nothing)
{
    static const char *const amounts[] = {
        "0", "-5", "1.5", "12,50", "1,2345", "lots", "$", "99999999999999999999", "1e3"};
    struct world *world = start(shipped(), 1);
    uint64_t before = save_hash(world);

    for (int i = 0; i < COUNT_OF(amounts); i++)
        assert_has(refusal(world, keep(text_format("borrow #1 %s", amounts[i]))),
                   "whole number of dollars");
    assert_has(refusal(world, "borrow #1 1,000,000"), "will lend only");
    assert_int_equal(save_hash(world), before);
    script(world, "borrow #1 $1,200 bank");
    assert_int_equal(last_event(world, "bank_loan")->amount, 1200);
}

TEST(a_bank_loan_is_paid_back_night_by_night_with_interest)
{
    struct world *world = still_town("[figure rates]\nbase = 0\n", 1000);

    script(world, "borrow #1 1000");
    assert_int_equal(our_debt(world)->amount, 1120);
    nights(world, 14);
    assert_int_equal(our_debt(world)->amount, 560);
    script(world, "repay #%d 60", our_debt(world)->id);
    nights(world, 13);
    assert_null(our_debt(world));
    assert_int_equal(world_household(world)->funds, 880);
}

TEST(a_default_is_warned_of_and_costs_the_deeds_and_the_banks_good_will)
{
    struct world *world = still_town("[settings stakes]\nseizable = 0\n", 0);

    script(world, "borrow #1 2000");
    event_id loan = last_event(world, "bank_loan")->id;

    set_funds(world, 0);
    nights(world, 14);
    assert_has(messages(world), "or will take what the household owns");
    assert_true(deeds_held_by(world, world->player->household, world->player->home));
    nights(world, 7);
    assert_false(deeds_held_by(world, world->player->household, world->player->home));
    assert_true(follows_from(world, last_event(world, "seized"), loan));
    assert_int_equal(world_household(world)->funds, deeds_proceeds(world) - 2240);
    assert_int_equal(debts_credit(world, world_person(world, 1)), 0);
}

TEST(nothing_falls_due_on_a_household_that_is_looked_after)
{
    struct world *world = still_town("", 0);

    script(world, "borrow #1 2000; dispose home");
    set_funds(world, 0);
    game_set_safe(world, true);
    nights(world, 60);
    assert_int_equal(debts_owed_by(world, world->player->household, true), 2240);
    assert_int_equal(debts_arrears(world, world->player->household), 0);
}

TEST(a_friend_lends_and_a_stranger_says_no_once_a_day)
{
    struct world *world = still_town("[settings money]\nobliges = friendship / 50 - 1\n", 0);
    const struct person *friend = someone_with_savings(world, 1000000);

    script(world, "borrow #1 100 #%d", friend->id);
    assert_int_equal(world_household(world)->funds, 100);
    assert_non_null(VEC_LAST(world_household(world)->ledger).party);
    script(world, "repay #%d", our_debt(world)->id);
    bonds_set(world, bond_between(&world->town, 1, friend->id), TRACK_FRIENDSHIP, 0);
    script(world, "borrow #1 100 #%d", friend->id);
    assert_int_equal(world_household(world)->funds, 0);
    assert_has(refusal(world, keep(text_format("borrow #1 50 #%d", friend->id))),
               "has said no once today");
}

static void decide(struct world *world, const char *dilemma, person_id other, bool first)
{
    struct person *ann = world_person(world, 1);

    ann->question = (struct question){def(world, "dilemma", dilemma), other, 0};
    assert_true(dilemma_answer(world, ann, first, NULL));
}

TEST(the_ledger_names_the_answer_that_was_paid_for)
{
    struct world *world = start(shipped(), 1);

    decide(world, "home_holiday", 0, true);
    assert_string_equal(VEC_LAST(world_household(world)->ledger).cause, "A deckchair by the weir");
}

TEST(a_loan_made_by_a_decision_is_a_debt_and_no_loss)
{
    struct world *world = start(shipped(), 1);
    const person_id friend = stranger(world)->id;

    set_funds(world, 2000);
    const int64_t worth = worth_of_household(world, world->player->household);

    decide(world, "snug_landlords_roof", friend, false);
    assert_int_equal(debts_between(world, 1, friend)->amount, 600);
    assert_int_equal(worth_of_household(world, world->player->household), worth);
    const struct dilemma_def *roof = def(world, "dilemma", "snug_landlords_roof");

    effects_run(&roof->then_second, &(struct scope){world, 1, .other = friend},
                &world->scene->dice);
    assert_true(debts_owed_to(world, world->player->household) <= 300);
    assert_true(worth_of_household(world, world->player->household) >= worth);
}

TEST(a_loan_can_be_demanded_or_forgiven)
{
    struct world *world = still_town("", 1000);
    const struct person *friend = someone_with_savings(world, 5000);

    script(world, "lend #1 400 #%d", friend->id);
    script(world, "forgive #%d", debts_between(world, 1, friend->id)->id);
    script(world, "lend #1 600 #%d", friend->id);
    script(world, "demand #%d", debts_between(world, 1, friend->id)->id);
    assert_true(friendship(world, 1, friend->id) < 100);
    nights(world, 1);
    assert_int_equal(world_household(world)->funds, 600);
    assert_null(debts_between(world, 1, friend->id));
}

static home_id empty_home_for_sale(struct world *world)
{
    home_id home = homes_draw_ready(world, &world->scene->dice);

    deeds_convey(world, home, OWNER_BANK);
    return home;
}

TEST(a_house_is_bought_on_a_mortgage_let_and_sold)
{
    struct world *world = still_town("[settings money]\nletting = 100%\n", 2000);
    home_id home = empty_home_for_sale(world);

    assert_has(refusal(world, keep(text_format("purchase #1 #%d", home))), "it takes $6,000");
    script(world, "purchase #1 #%d mortgage; let #%d 30", home, home);
    assert_int_equal(world_household(world)->funds, 500);
    nights(world, 1);
    assert_int_not_equal(town_home(&world->town, home)->household, 0);
    int funds = world_household(world)->funds;

    nights(world, 1);
    assert_int_equal(world_household(world)->funds, funds + 30 - 8 - 45);
    script(world, "evict #%d; dispose #%d", home, home);
    assert_int_equal(town_home(&world->town, home)->household, 0);
    assert_null(our_debt(world));
}

TEST(a_tenant_is_told_when_the_house_is_sold)
{
    struct world *world = start(shipped(), 1);

    deeds_convey(world, world->player->home, stranger(world)->id);
    assert_null(strstr(messages(world), "new landlord"));
    deeds_sell(world, world->player->home);
    assert_has(messages(world), " to the bank.");
}

TEST(unpaid_rent_ends_in_eviction)
{
    struct world *world = still_town("", 0);
    const struct person *tenant = stranger(world);
    home_id home = town_home_of(&world->town, tenant);

    deeds_convey(world, home, OWNER_TOWN);
    for (int i = 0; i < 18; i++) {
        ledger_post_to(world, tenant->household, -DOLLARS_MAX, NULL);
        nights(world, 1);
    }
    assert_int_not_equal(town_home_of(&world->town, tenant), home);
    const struct event *eviction =
        chronicle_event(&world->chronicle, town_home(&world->town, home)->emptied);

    assert_ptr_equal(chronicle_event(&world->chronicle, eviction->cause)->kind,
                     def(world, "event", "defaulted"));
}

TEST(back_rent_that_outlives_the_tenancy_has_no_nightly_instalment)
{
    struct world *world = still_town("", 0);
    const home_id home = town_home_of(&world->town, stranger(world));

    debts_fall_behind(world, home, 300);
    const struct debt *debt = debts_on(world, home, DEBT_ARREARS);

    deeds_convey(world, home, OWNER_TOWN);
    assert_int_equal(debt->kind, DEBT_LOAN);
    assert_int_equal(debt->instalment, 0);
}

TEST(a_rent_that_a_player_set_does_not_pass_to_the_bank)
{
    struct world *world = still_town("", 0);
    struct person *landlord = stranger(world);
    struct home *home = town_home(&world->town, town_home_of(&world->town, stranger(world)));

    town_convey(&world->town, home, landlord->id);
    home->rent = 99;
    life_end(world, &world->scene->dice, landlord, def(world, "fate", "old_age"));
    game_settle(world);
    assert_int_not_equal(home->owner, landlord->id);
    assert_int_equal(home->rent, 0);
}

TEST(nobody_is_evicted_over_a_few_dollars)
{
    struct world *world = still_town("", 0);
    const struct person *tenant = stranger(world);
    const home_id home = town_home_of(&world->town, tenant);

    deeds_convey(world, home, OWNER_TOWN);
    ledger_post_to(world, tenant->household, -DOLLARS_MAX, NULL);
    nights(world, 1);
    ledger_post_to(world, tenant->household, -DOLLARS_MAX, NULL);
    struct debt *arrears = debts_on(world, home, DEBT_ARREARS);

    arrears->amount = 2;
    arrears->called = true;
    arrears->due = clock_day(world->now);
    bailiff_night(world);
    assert_int_equal(town_home_of(&world->town, tenant), home);
    assert_int_equal(debts_on(world, home, DEBT_ARREARS)->amount, 2);
}

/* $500 at 10%, to be paid back in so many days. */
static struct debt *loan_at_interest(struct world *world, int days)
{
    return debts_add(world, (struct debt){.lender = 1,
                                          .borrower = someone_with_savings(world, 5000)->id,
                                          .amount = 550,
                                          .interest = 50,
                                          .due = clock_day(world->now) + days + 1});
}

TEST(a_loan_that_is_called_in_on_its_day_keeps_its_interest)
{
    for (int days = 0; days <= 1; days++) {
        struct world *world = still_town("", 1000);
        const int id = loan_at_interest(world, days)->id;

        script(world, "demand #%d", id);
        assert_int_equal(debts_find(world, id)->amount, days ? 500 : 550);
    }
}

TEST(nobody_is_dunned_for_nothing_when_only_the_interest_is_left)
{
    struct world *world = still_town("", 1000);
    struct debt *debt = loan_at_interest(world, 7);
    const int id = debt->id;

    debts_repay(world, debt, 510);
    game_settle(world);
    assert_has(refusal(world, keep(text_format("demand #%d", id))), "only the interest is left");
    debts_call_in(world, debts_find(world, id));
    assert_false(debts_find(world, id)->called);
    assert_int_equal(debts_find(world, id)->amount, 40);
}

TEST(a_mortgage_is_called_in_only_after_a_week_of_missed_instalments)
{
    struct world *world = still_town("[settings money]\nletting = 0%\n", 2000);

    world->difficulty = def(world, "difficulty", "harsh");
    script(world, "purchase #1 #%d mortgage", empty_home_for_sale(world));
    for (int night = 1; night <= WEEK_DAYS; night++) {
        assert_false(our_debt(world)->called);
        set_funds(world, 0);
        bailiff_night(world);
    }
    assert_true(our_debt(world)->called);
}

TEST(a_refusal_says_what_was_refused_and_the_two_have_met)
{
    struct world *world = still_town("", 0);
    const struct person *asked = stranger(world);

    assert_false(dealings_ask(world, 1, asked, 0,
                              (struct event){.kind = world->tuning->money.refused, .amount = 100}));
    assert_has(messages(world), "refused to lend");
    assert_non_null(bond_between(&world->town, 1, asked->id));
}

int money_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(money_moves_only_as_far_as_there_is_some_and_room_for_it),
        CASE(a_bad_amount_is_refused_and_moves_nothing),
        CASE(a_bank_loan_is_paid_back_night_by_night_with_interest),
        CASE(a_default_is_warned_of_and_costs_the_deeds_and_the_banks_good_will),
        CASE(nothing_falls_due_on_a_household_that_is_looked_after),
        CASE(a_friend_lends_and_a_stranger_says_no_once_a_day),
        CASE(the_ledger_names_the_answer_that_was_paid_for),
        CASE(a_loan_made_by_a_decision_is_a_debt_and_no_loss),
        CASE(a_loan_can_be_demanded_or_forgiven),
        CASE(a_house_is_bought_on_a_mortgage_let_and_sold),
        CASE(a_tenant_is_told_when_the_house_is_sold),
        CASE(unpaid_rent_ends_in_eviction),
        CASE(back_rent_that_outlives_the_tenancy_has_no_nightly_instalment),
        CASE(a_rent_that_a_player_set_does_not_pass_to_the_bank),
        CASE(nobody_is_evicted_over_a_few_dollars),
        CASE(a_loan_that_is_called_in_on_its_day_keeps_its_interest),
        CASE(nobody_is_dunned_for_nothing_when_only_the_interest_is_left),
        CASE(a_mortgage_is_called_in_only_after_a_week_of_missed_instalments),
        CASE(a_refusal_says_what_was_refused_and_the_two_have_met),
    };

    return cmocka_run_group_tests_name("money", tests, NULL, NULL);
}
