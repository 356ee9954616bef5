/* Businesses: their custom, their staff and their end. */
#include "support.h"

#include "money/business.h"
#include "money/debts.h"
#include "money/deeds.h"
#include "money/drags.h"
#include "money/manager.h"
#include "money/market.h"
#include "paper/causes.h"
#include "person/career_ladder.h"
#include "still_town.h"
#include "town/life.h"
#include "town/people.h"
#include "town/vacancies.h"
#include "world/ledger.h"

static struct business *shop_at(const struct world *world, const char *place)
{
    return town_business_at(&world->town, def(world, "place", place));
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

TEST(a_career_goes_on_in_the_next_town_when_its_workplace_shuts)
{
    struct world *world = start_town(shipped(), 1, 300);

    script(world, "job #1 kitchen");
    business_close(world, town_business_at(&world->town, job_place(&world_person(world, 1)->job)),
                   0);
    assert_true(career_is_working(&world_person(world, 1)->job));
    assert_has(messages(world), "has been kept on, in the next town");
}

int shops_tests(void)
{
    const struct CMUnitTest shops[] = {
        CASE(a_partner_inherits_the_business_the_deeds_and_the_debts),
        CASE(a_cheaper_rival_takes_custom_until_a_shop_closes_and_its_staff_look_for_work),
        CASE(a_shop_with_no_money_is_warned_and_then_closes),
        CASE(a_managed_business_sheds_the_staff_that_it_has_no_work_for),
        CASE(a_business_can_be_bought_visited_named_and_left_to_its_staff),
        CASE(a_mod_adds_a_trade_and_can_be_taken_away_again),
        CASE(a_career_is_paid_by_its_employer),
        CASE(a_shop_with_nobody_at_work_sells_nothing_and_turns_its_customers_away),
        CASE(a_founding_shop_has_goodwill_from_the_first_day_and_keeps_it_when_bought),
        CASE(a_shop_is_told_what_a_rivals_prices_and_a_bad_name_cost_it),
        CASE(whoever_owns_two_shops_of_a_trade_is_in_no_price_war),
        CASE(a_forecast_can_allow_for_the_weeks_trade),
        CASE(a_career_goes_on_in_the_next_town_when_its_workplace_shuts),
    };

    return cmocka_run_group_tests(shops, NULL, NULL);
}
