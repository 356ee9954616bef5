/* Accounts, debts, deeds and businesses. */
#include "support.h"

#include "household/dealings.h"
#include "household/dilemma.h"
#include "money/bailiff.h"
#include "money/business.h"
#include "money/debts.h"
#include "money/deeds.h"
#include "money/drags.h"
#include "money/economy.h"
#include "money/manager.h"
#include "money/market.h"
#include "money/worth.h"
#include "paper/causes.h"
#include "person/bonds.h"
#include "person/career_ladder.h"
#include "save/save.h"
#include "town/homes.h"
#include "town/life.h"
#include "town/people.h"
#include "town/vacancies.h"
#include "world/ledger.h"
#include "world/scope.h"

static struct world *still_town(const char *more, int funds)
{
    const struct tuning *tuning = *more ? modded(more) : shipped();
    struct world *world = start_as(
        tuning, (struct game_plan){.seed = 3, .difficulty = tuning->stakes.mildest, .calm = 100});

    set_funds(world, funds);
    return world;
}

static void silence(struct alarms *alarms)
{
    struct alarm alarm;

    while (alarm_take(alarms, NEVER - 1, &alarm))
        continue;
}

/* Only the money's part of each night is lived, so that nothing else blurs the sums. */
static void nights(struct world *world, int count)
{
    simtime now = world->now;

    for (int i = 0; i < count; i++) {
        world->now = now + (i + 1) * DAY;
        silence(&world->alarms);
        silence(&world->player->alarms);
        silence(&world->scene->alarms);
        world->player->now = world->now;
        economy_night(world);
        assert_town_sound(world);
    }
}

static struct business *shop_at(const struct world *world, const char *place)
{
    return town_business_at(&world->town, def(world, "place", place));
}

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

TEST(a_partner_inherits_the_business_the_deeds_and_the_debts)
{
    struct world *world = still_town("", 0);
    struct person *owner = NULL;

    EACH_PTR (struct person, person, world->town.residents)
        if (person->partner && !world_plays(world, person) &&
            world_person(world, person->partner)->household == person->household)
            owner = person;
    assert_non_null(owner);
    person_id heir = owner->partner;
    home_id home = town_home_of(&world->town, owner);

    business_hand_over(world, shop_at(world, "bakery"), owner->id);
    deeds_convey(world, home, owner->id);
    debts_lend(world, OWNER_BANK, owner, 1000);
    life_end(world, &world->scene->dice, owner, def(world, "fate", "old_age"));
    game_settle(world);
    assert_int_equal(shop_at(world, "bakery")->owner, heir);
    assert_int_equal(town_home(&world->town, home)->owner, heir);
    assert_non_null(debts_between(world, OWNER_BANK, heir));
    assert_int_equal(last_event(world, "inherited")->cause, owner->ended);
    assert_sound(world);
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

TEST(a_cheaper_rival_takes_custom_until_a_shop_closes_and_its_staff_look_for_work)
{
    struct world *world = still_town("", 50000);
    struct business *old = shop_at(world, "coop");
    business_id id = town_business_id(&world->town, old);
    struct page page = {.width = 1000};

    nights(world, 7);
    int before = business_totals(old, 7).takings;

    script(world, "found #1 grocer; prices ours 60; invest ours 40000");
    event_id opening = last_event(world, "business_opened")->id;
    struct business *ours =
        town_business(&world->town, last_event(world, "business_opened")->business);

    manager_recruit(world, ours);
    manager_recruit(world, ours);
    for (int day = 1; day <= 60 && !town_business(&world->town, id)->shut; day++) {
        ours->quality = FIXED(100);
        ledger_move(world, ACCOUNT_OUTSIDE, ledger_of_business(&world->town, ours), 5000, NULL);
        nights(world, 1);
        assert_true(day != 7 || business_totals(old, 7).takings < before / 2);
    }
    assert_true(old->shut);
    const struct event *closure = chronicle_event(&world->chronicle, old->trouble);

    assert_true(closure->people.count > 1);
    struct person *hand = world_person(world, VEC_LAST(closure->people));

    assert_null(hand->post);
    jobs_hire(world, &world->scene->dice, hand);
    const struct event *found_work = chronicle_event(&world->chronicle, hand->work_event);
    struct text text = {0};

    assert_true(follows_from(world, found_work, old->trouble));
    causes_add_chain(&page, world, found_work, false);
    EACH (const struct page_line, line, page.lines)
        text_addf(&text, "%s\n", line->text);
    page_free(&page);
    const char *chain = keep(text_take(&text));

    assert_has(chain, ours->name);
    assert_has(chain, "could no longer make");
    assert_has(chain, "The Co-op closed");
    assert_has(chain, "was laid off");
    assert_true(chronicle_event(&world->chronicle, closure->cause)->cause >= opening);
}

TEST(a_shop_with_no_money_is_warned_and_then_closes)
{
    struct world *world = still_town("", 3000);

    script(world, "found #1 cafe; prices ours 150%%");
    const struct business *ours =
        town_business(&world->town, last_event(world, "business_opened")->business);

    for (int i = 0; i < 3; i++)
        business_hire(world, ours,
                      people_draw(world, &world->scene->dice, world->tuning->business.recruit),
                      def(world, "post", "shop_hand"));
    nights(world, 20);
    assert_has(messages(world), "it will close on day");
    assert_true(ours->shut);
}

TEST(a_managed_business_sheds_the_staff_that_it_has_no_work_for)
{
    struct world *world = still_town("", 50000);

    script(world, "found #1 grocer; delegate ours off");
    struct business *ours = town_business_at(&world->town, world_person(world, 1)->keeps);
    struct pcg dice = pcg_keyed(1, "posts", 0, 0);
    struct person *idle = stranger(world);

    ours->price = 300;
    ours->quality = 0;
    business_hire(world, ours, idle, business_draw_post(world, ours, &dice));
    ours->hands_on = false;
    nights(world, 1);
    assert_null(idle->post);
}

TEST(a_business_can_be_bought_visited_named_and_left_to_its_staff)
{
    struct world *world = start(modded("[settings business]\nsells = 100%\n"), 2);

    set_funds(world, 100000);
    script(world,
           "acquire #1 bakery; sign ours 100%% Buns {name}; delegate ours off; go bakery; wait 2h");
    assert_string_equal(town_place_name(&world->town, world->scene->lot.place), "100% Buns {name}");
    assert_non_null(find(world, "shop_counter"));
    fixed quality = shop_at(world, "bakery")->quality;

    script(world, "freewill off; do #1 serve_customers; wait 3h");
    assert_true(shop_at(world, "bakery")->quality > quality);
    script(world, "delegate ours on; sellup ours");
    assert_true(business_is_for_sale(shop_at(world, "bakery")));
    assert_sound(reloaded(world, world->tuning));
}

TEST(a_mod_adds_a_trade_and_can_be_taken_away_again)
{
    struct world *world = start(modded("[trade hatter]\nname = hatter\nshare = 5%\n"), 1);

    set_funds(world, 5000);
    script(world, "found #1 hatter; delegate ours on; wait 2d");
    assert_true(
        business_totals(town_business_at(&world->town, world_person(world, 1)->keeps), 2).takings >
        0);
    struct world *without = reloaded(world, shipped());

    assert_has(text_str(&without->lost), "[trade hatter]");
    script(without, "wait 2d");
    assert_sound(without);
}

TEST(a_career_is_paid_by_its_employer)
{
    struct world *world = start(shipped(), 1);
    bool named = false;

    script(world, "job #1 civic; wait 3d");
    EACH (const struct ledger_line, line, world_household(world)->ledger)
        named = named || (strstr(line->cause, "wages") && line->party &&
                          strcmp(line->party, "the town hall") == 0);
    assert_true(named);
}

TEST(a_shop_with_nobody_at_work_sells_nothing_and_turns_its_customers_away)
{
    struct world *world = still_town("", 20000);

    script(world, "found #1 cafe");
    const struct business *cafe = &VEC_LAST(world->town.economy.businesses);

    nights(world, 1);
    assert_true(VEC_LAST(cafe->books).takings > 0);
    world_person(world, 1)->ailment =
        (struct ailment){def(world, "illness", "cold"), .severity = 60};
    nights(world, 1);
    assert_int_equal(VEC_LAST(cafe->books).takings, 0);
    assert_true(VEC_LAST(cafe->books).turned_away > 0);
}

TEST(a_founding_shop_has_goodwill_from_the_first_day_and_keeps_it_when_bought)
{
    struct world *world = still_town("", 1000000);
    int with_goodwill = 0;

    EACH_BUSINESS (business, &world->town) {
        const int worth = business_worth(world, business);

        if (business->trade->owner != KEEPER_PERSON)
            continue;
        with_goodwill += worth > business->trade->fitting / 2 + business->funds;
        business_buy(world, business, world_person(world, 1), 1);
        assert_int_equal(business_worth(world, business), worth);
    }
    assert_true(with_goodwill > 0);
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

static struct drag hostile_drag(struct world *world, const struct business *business)
{
    drag_vec drags = drags_on(world, business);
    struct drag found = {0};

    EACH (const struct drag, drag, drags)
        if (drag->hostile) {
            found = *drag;
            keep(found.text = mem_strdup(drag->text));
        }
    drags_free(&drags);
    return found;
}

TEST(a_shop_is_told_what_a_rivals_prices_and_a_bad_name_cost_it)
{
    struct world *world = still_town("", 50000);
    struct business *rival = shop_at(world, "coop");

    script(world, "found #1 grocer");
    struct business *ours =
        town_business(&world->town, last_event(world, "business_opened")->business);

    rival->price = 100;
    ours->quality = FIXED(QUALITY_WELL_RUN);
    const int before = market_forecast(world, ours).profit;

    assert_null(hostile_drag(world, ours).text);
    rival->price = 60;
    assert_has(hostile_drag(world, ours).text, "the Co-op is undercutting it, with prices of 60%");
    assert_int_equal(hostile_drag(world, ours).cost,
                     7 * (before - market_forecast(world, ours).profit));
    rival->price = 100;
    world_person(world, 1)->standing = FIXED(-50);
    assert_null(hostile_drag(world, ours).text); /* it still has more custom than hands */
    ours->price = 150;
    assert_has(hostile_drag(world, ours).text, "staying away");
}

TEST(whoever_owns_two_shops_of_a_trade_is_in_no_price_war)
{
    struct world *world = still_town("", 50000);

    script(world, "found #1 grocer");
    struct business *ours =
        town_business(&world->town, last_event(world, "business_opened")->business);

    assert_non_null(market_rival(world, ours));
    EACH_BUSINESS (other, &world->town)
        if (other->trade == ours->trade)
            other->owner = ours->owner;
    assert_null(market_rival(world, ours));
}

TEST(a_forecast_can_allow_for_the_weeks_trade)
{
    struct world *world = start(shipped(), 1);
    int moved = 0;

    EACH_BUSINESS (business, &world->town)
        moved +=
            drags_this_week(world, business).takings != drags_as_it_stands(world, business).takings;
    assert_true(moved > 0);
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

TEST(a_career_goes_on_in_the_next_town_when_its_workplace_shuts)
{
    struct world *world = start_town(shipped(), 1, 300);

    script(world, "job #1 kitchen");
    business_close(world, town_business_at(&world->town, job_place(&world_person(world, 1)->job)),
                   0);
    assert_true(career_is_working(&world_person(world, 1)->job));
    assert_has(messages(world), "has been kept on, in the next town");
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
        CASE(a_partner_inherits_the_business_the_deeds_and_the_debts),
        CASE(a_house_is_bought_on_a_mortgage_let_and_sold),
        CASE(a_tenant_is_told_when_the_house_is_sold),
        CASE(unpaid_rent_ends_in_eviction),
        CASE(a_cheaper_rival_takes_custom_until_a_shop_closes_and_its_staff_look_for_work),
        CASE(a_shop_with_no_money_is_warned_and_then_closes),
        CASE(a_managed_business_sheds_the_staff_that_it_has_no_work_for),
        CASE(a_business_can_be_bought_visited_named_and_left_to_its_staff),
        CASE(a_mod_adds_a_trade_and_can_be_taken_away_again),
        CASE(a_career_is_paid_by_its_employer),
        CASE(a_shop_with_nobody_at_work_sells_nothing_and_turns_its_customers_away),
        CASE(a_founding_shop_has_goodwill_from_the_first_day_and_keeps_it_when_bought),
        CASE(back_rent_that_outlives_the_tenancy_has_no_nightly_instalment),
        CASE(a_rent_that_a_player_set_does_not_pass_to_the_bank),
        CASE(a_shop_is_told_what_a_rivals_prices_and_a_bad_name_cost_it),
        CASE(whoever_owns_two_shops_of_a_trade_is_in_no_price_war),
        CASE(a_forecast_can_allow_for_the_weeks_trade),
        CASE(nobody_is_evicted_over_a_few_dollars),
        CASE(a_loan_that_is_called_in_on_its_day_keeps_its_interest),
        CASE(nobody_is_dunned_for_nothing_when_only_the_interest_is_left),
        CASE(a_mortgage_is_called_in_only_after_a_week_of_missed_instalments),
        CASE(a_career_goes_on_in_the_next_town_when_its_workplace_shuts),
        CASE(a_refusal_says_what_was_refused_and_the_two_have_met),
    };

    return cmocka_run_group_tests_name("money", tests, NULL, NULL);
}
