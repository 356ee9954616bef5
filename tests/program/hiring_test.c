/* One player's people at work for another. */
#include "shared_town.h"

#include "command/command.h"
#include "household/promotion.h"
#include "money/business.h"
#include "money/drags.h"
#include "money/market.h"
#include "motive/moves.h"
#include "person/career_ladder.h"
#include "view/makers.h"

TEST(a_job_and_a_shop_are_haggled_over)
{
    found(2);
    const person_id hand = head_of(open_save("town"), 0), boss = head_of(open_save("town"), 1);

    must("p1", keep(text_format("effect #%d earn 50000\nfound #%d cafe\nhire ours #%d\n", boss,
                                boss, hand)));
    assert_has(read_as("p1", "page town matters"), "$880");
    assert_has(text_of(open_save("town"), hand, (struct view_link){haggle_menu, last_plan()}),
               "On the table: $880 a week");
    const struct world *world = open_save("town");

    must("p0", keep(text_format("counter #%d 300\n", last_plan())));
    must("p1", keep(text_format("settle #%d 1\n", last_plan())));
    must("p0",
         keep(text_format("acquire #%d #%d 100\n", hand, world->town.economy.businesses.count)));
    must("p1", keep(text_format("counter #%d 200\n", last_plan())));
    must("p0", keep(text_format("settle #%d 1\n", last_plan())));
    assert_int_equal(funds_of(open_save("town"), 0), funds_of(world, 0) + 300 - 200);
    assert_int_equal(VEC_LAST(open_save("town")->town.economy.businesses).owner, hand);
}

TEST(no_decision_speaks_for_a_boss_who_is_played)
{
    found(2);
    const person_id hand = head_of(open_save("town"), 0), boss = head_of(open_save("town"), 1);

    must("p1", keep(text_format("effect #%d earn 50000\nfound #%d cafe\nhire ours #%d\n", boss,
                                boss, hand)));
    must("p0", keep(text_format("effect #%d earn 5000\nsettle #%d 1\n", hand, last_plan())));
    struct world *world = open_save("town");
    const struct dilemma_def *dinner = def(world, "dilemma", "snug_boss_to_dinner");

    world_focus_on(world, hand);
    assert_false(expr_holds(dinner->when, &(struct scope){.world = world, .actor = hand}));
}

static void hire_first_player(void)
{
    const person_id hand = head_of(open_save("town"), 0);

    must("p1", keep(text_format("hire ours #%d\n", hand)));
    must("p0", keep(text_format("settle #%d 1\n", last_plan())));
}

TEST(a_job_with_no_work_in_it_is_offered_with_what_it_will_lose)
{
    found(2);
    const business_id id = open_a_shop(1);

    must("p1", "prices ours 150\n");
    struct world *world = open_save("town");
    const int wage = market_hand_wage(world);

    assert_has(text_of(world, head_of(world, 1), (struct view_link){deal_menu, head_of(world, 0)}),
               keep(text_format("loses %s a week", MONEY(wage))));
    hire_first_player();
    world = open_save("town");
    world_focus_on(world, head_of(world, 1));
    assert_has(messages(world), "too little work");
    assert_has(text_of(world, head_of(world, 1), (struct view_link){business_page, id}),
               keep(text_format("%s a week is lost because it is overstaffed",
                                MONEY(wage - wage % WEEK_DAYS))));
}

TEST(nobody_is_promoted_at_another_players_business)
{
    found(2);
    open_a_shop(1);
    hire_first_player();
    struct world *world = open_save("town");
    struct person *hand = world_person(world, head_of(world, 0));

    world_focus_on(world, hand->id);
    assert_true(command_run(world, world->player,
                            keep(text_format("effect #%d gain charisma 100000", hand->id)), true,
                            NULL));
    hand->job.performance = FIXED(world->tuning->work.promotion);
    assert_true(promotion_review(world, hand));
    assert_int_equal(hand->job.rung, 0);
    assert_false(promotion_apply(world, hand, NULL));
}

TEST(a_players_only_hand_has_no_decisions_about_colleagues)
{
    found(2);
    open_a_shop(1);
    hire_first_player();
    struct world *world = open_save("town");

    world_focus_on(world, head_of(world, 0));
    EACH_PTR (const struct dilemma_def, dilemma, world->tuning->work.hand->dilemmas)
        assert_false(
            expr_holds(dilemma->when, &(struct scope){.world = world, .actor = head_of(world, 0)}));
}

TEST(a_shop_does_better_for_another_players_work_or_money)
{
    found(2);
    const business_id id = open_a_shop(0);
    struct world *world = open_save("town");
    const person_id boss = head_of(world, 0), friend = head_of(world, 1);
    const int alone = drags_as_it_stands(world, town_business(&world->town, id)).profit;

    must("p0", keep(text_format("hire ours #%d\n", friend)));
    assert_has(text_of(open_save("town"), friend, (struct view_link){answer_page, last_plan()}),
               "would gain $");
    assert_null(strstr(read_as("p1", "page town matters"), ". ."));
    must("p1", keep(text_format("settle #%d 1\nlend #%d 500 #%d\n", last_plan(), friend, boss)));
    assert_has(text_of(open_save("town"), boss, (struct view_link){answer_page, last_plan()}),
               "would spend $140 a week");
    world = open_save("town");
    assert_true(drags_as_it_stands(world, town_business(&world->town, id)).profit > alone);
    must("p0", keep(text_format("settle #%d 1\n", last_plan())));
    world = open_save("town");
    assert_has(text_of(world, boss, (struct view_link){business_page, id}), "With a staff of 1");
    const struct goodwill goodwill = market_goodwill(world, town_business(&world->town, id));

    assert_int_equal(goodwill.backing, 20);
    const struct place_def *place = town_business(&world->town, id)->place;
    int *hands = mem_alloc((size_t)world->tuning->places.count * sizeof *hands);
    struct sales *sales = mem_alloc((size_t)world->tuning->places.count * sizeof *sales);

    hands[place->sym.index] = 2;
    market_night(world, hands, sales);
    assert_true(sales[place->sym.index].goods >= goodwill.following + goodwill.backing);
    free(hands);
    free(sales);
}

TEST(a_player_is_told_who_has_hired_their_staff_away)
{
    found(3);
    const business_id first = open_a_shop(1), second = open_a_shop(2);

    hire_first_player();
    must("p2", keep(text_format("hire ours #%d\n", head_of(open_save("town"), 0))));
    must("p0", keep(text_format("settle #%d 1\n", last_plan())));
    assert_has(read_as("p1", "page town card"), "has hired");
    struct world *world = open_save("town");
    struct person *hand = befriend(world);
    const struct post_def *post = world->tuning->business.hand;

    business_hire(world, town_business(&world->town, second), hand, post);
    business_hire(world, town_business(&world->town, first), hand, post);
    assert_has(VEC_LAST(seat_of(world, 2)->messages).text, "away from");
    assert_int_equal(VEC_LAST(seat_of(world, 2)->messages).weight, WEIGHT_DEALT);
}

TEST(an_offer_gives_the_present_wage_and_says_why_it_cannot_be_taken)
{
    found(2);
    const person_id hand = head_of(open_save("town"), 0), boss = head_of(open_save("town"), 1);

    open_a_shop(1);
    must("p0", keep(text_format("job #%d civic\n", hand)));
    must("p1", keep(text_format("hire ours #%d\nlend #%d 5000 #%d\neffect #%d pay 100000\n", hand,
                                boss, hand, boss)));
    struct world *world = open_save("town");
    struct text ask = {0};

    moves_write_ask(world, &intrigue_plan(&world->town.intrigue, last_plan() - 1)->intent, &ask);
    assert_has(
        keep(text_take(&ask)),
        keep(text_format(
            ", at %s a week.",
            MONEY(career_week_pay(world->tuning, career_rung(&world_person(world, hand)->job))))));
    assert_has(order("p0", keep(text_format("settle #%d 1\n", last_plan()))).err,
               "no longer has the $5,000");
}

int hiring_tests(void)
{
    const struct CMUnitTest hiring[] = {
        CASE(a_job_and_a_shop_are_haggled_over),
        CASE(no_decision_speaks_for_a_boss_who_is_played),
        CASE(a_job_with_no_work_in_it_is_offered_with_what_it_will_lose),
        CASE(nobody_is_promoted_at_another_players_business),
        CASE(a_players_only_hand_has_no_decisions_about_colleagues),
        CASE(a_shop_does_better_for_another_players_work_or_money),
        CASE(a_player_is_told_who_has_hired_their_staff_away),
        CASE(an_offer_gives_the_present_wage_and_says_why_it_cannot_be_taken),
    };

    return cmocka_run_group_tests(hiring, NULL, NULL);
}
