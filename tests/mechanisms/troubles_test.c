/* Troubles, which have a date and a price, and what it costs to lose or change a house. */
#include "support.h"

#include "act/orders.h"
#include "game/days.h"
#include "homes.h"
#include "household/estate.h"
#include "household/household.h"
#include "household/projects.h"
#include "household/rent.h"
#include "money/bailiff.h"
#include "money/debts.h"
#include "motive/impulses.h"
#include "person/age.h"
#include "person/bonds.h"
#include "view/makers.h"
#include "view/screens.h"

#define HARD_TIMES "[difficulty standard]\ntroubles = 1\nrespite = 6\n"

/* One that owns its house, on the morning that an old deed is found. */
static struct world *threatened(void)
{
    struct world *world = start_as(
        modded(NO_PLOTS HARD_TIMES "[project old_title]\nweight = 1000000 if led and not "
                                   "tenant\nabout = 1 if not housemate and friendship < 20\n"),
        (struct game_plan){3, 60, .calm = 100});

    set_funds(world, 100000);
    bonds_meet(world, world_person(world, 1), stranger(world));
    script(world, "purchase #1 home; wait 1d");
    assert_string_equal(in_hand(world, PROJECT_TROUBLE), "old_title");
    assert_has(messages(world), "you will pay rent for it");
    return world;
}

TEST(a_trouble_can_be_bought_off_at_the_price_that_was_named)
{
    struct world *world = threatened();
    const struct project trouble = *projects_in_hand(world, PROJECT_TROUBLE);

    set_funds(world, trouble.price - 1);
    assert_has(refusal(world, "payoff"), "it takes");
    set_funds(world, trouble.price);
    script(world, "payoff");
    assert_int_equal(world_household(world)->funds, 0);
    assert_null(projects_in_hand(world, PROJECT_TROUBLE));
    assert_has(refusal(world, "payoff"), "no trouble");
    assert_town_sound(world);
}

TEST(a_trouble_can_be_worked_off)
{
    struct world *world = threatened();

    script(world, "effect #1 repute 40; wait 1h");
    assert_has(messages(world), "the house is safe");
    assert_int_equal(town_home(&world->town, world->player->home)->owner, 1);
}

TEST(one_that_is_borne_does_what_it_threatened_and_not_before_its_day)
{
    struct world *world = threatened();
    const struct project trouble = *projects_in_hand(world, PROJECT_TROUBLE);

    world->now = world->player->now = (trouble.until - 1) * DAY + world->tuning->house.project_hour;
    projects_hour(world);
    assert_int_equal(town_home(&world->town, world->player->home)->owner, 1);
    think_of_projects(world);
    assert_int_equal(town_home(&world->town, world->player->home)->owner, trouble.other);
    assert_true(rent_weekly(world) > 1000);
}

TEST(no_trouble_comes_to_a_household_that_is_looked_after)
{
    struct world *world =
        start_as(modded(NO_PLOTS HARD_TIMES), (struct game_plan){3, 60, .calm = 100});

    set_funds(world, 100000);
    game_set_safe(world, true);
    script(world, "purchase #1 home; wait 2d");
    assert_null(projects_in_hand(world, PROJECT_TROUBLE));
}

TEST(a_trouble_that_falls_away_does_not_come_again)
{
    struct world *world = threatened();
    const struct project trouble = *projects_in_hand(world, PROJECT_TROUBLE);
    bool rests = false;

    script(world, "effect #1,#%d other.move_out; wait 1d", trouble.other);
    EACH (const struct project, project, world->player->projects)
        rests |= project->def == trouble.def && project->over && project->def->once;
    assert_true(rests);
}

/* At ten in the morning, with no job to go to. */
static struct world *petitioned(const char *mod)
{
    struct world *world = start_as(modded(mod), (struct game_plan){3, 60, .calm = 100});

    hush(world);
    set_funds(world, 5000);
    world_person(world, 1)->job = (struct job){0};
    bonds_meet(world, world_person(world, 1), stranger(world));
    script(world, "project the_petition; wait 2h");
    return world;
}

TEST(an_errand_that_is_interrupted_is_begun_again)
{
    struct world *world = petitioned(NO_PLOTS);

    script(world, "do #1 go_round_the_street; wait 10m");
    orders_interrupt(world, world_body(world, 1));
    script(world, "wait 4h");
    assert_null(strstr(messages(world), "gave up on"));
    assert_has(messages(world), "talked the odd side");
}

TEST(one_order_runs_a_troubles_errands_one_a_day_and_only_while_it_lasts)
{
    struct world *world = petitioned(NO_PLOTS);

    script(world, "do #1 go_round_the_street; wait 6h");
    assert_null(strstr(messages(world), "has done the even side"));
    assert_has(refusal(world, "do #1 go_round_the_street"), "arranged already");
    script(world, "wait 1d");
    assert_has(messages(world), "has done the even side");
    script(world, "payoff");
    refusal(world, "do #1 go_round_the_street");
}

TEST(the_work_on_a_trouble_with_a_knack_earns_a_chance_on_its_last_night)
{
    struct world *world = petitioned(NO_PLOTS "[settings house]\ntrouble_odds = offer / 2\n");
    struct project *trouble = projects_in_hand(world, PROJECT_TROUBLE);

    script(world, "clear #1"); /* of any trait that lends a level */
    script(world, "effect #1 buff won_the_street; place roses %d %d; set #1 skill.charisma 1",
           open_tile(world).x, open_tile(world).y);
    projects_review(world);
    assert_false(trouble->over);
    assert_int_equal(projects_odds(world, trouble), 50);
    script(world, "set #1 skill.charisma 2");
    trouble->until = clock_day(world->now);
    think_of_projects(world);
    assert_has(messages(world), "has closed with two names");
}

TEST(the_price_of_a_move_has_its_comma)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    struct text why = {0};

    world_household(world)->tenancy.fixtures = 15000;
    town_convey(&world->town, town_home(&world->town, world->player->home), 1);
    set_funds(world, 0);
    assert_false(estate_can_move(world, estate_nearest_empty(world), false, &why));
    assert_has(text_str(&why), MONEY(estate_price(world, estate_nearest_empty(world), false)));
    assert_has(text_str(&why), ",");
    text_free(&why);
}

TEST(a_move_that_is_too_dear_furnished_gives_the_price_of_the_bare_plot)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    struct text why = {0};

    world_household(world)->tenancy.fixtures = 15000;
    town_convey(&world->town, town_home(&world->town, world->player->home), 1);
    set_funds(world, 0);
    assert_false(estate_can_move(world, estate_nearest_empty(world), false, &why));
    assert_has(text_str(&why), "bare");
    text_free(&why);
}

TEST(the_ledger_names_an_imposed_debt_and_leaves_a_price_out_of_its_words)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    set_funds(world, 5000);
    debts_add(world, (struct debt){.lender = OWNER_TOWN,
                                   .borrower = 1,
                                   .amount = 969,
                                   .due = 9,
                                   .reason = mem_strdup("Death duty")});
    assert_true(debts_repay(world, &VEC_LAST(world->town.economy.debts), 969));
    assert_string_equal(VEC_LAST(world_household(world)->ledger).cause, "Death duty");
    assert_has(VEC_LAST(world->player->messages).text, "$969");
    assert_int_equal(VEC_LAST(world->player->messages).weight, WEIGHT_LASTING);
    script(world, "do #1 order_pizza; wait 2h");
    bool named = false;

    EACH (const struct ledger_line, line, world_household(world)->ledger)
        named |= strcmp(line->cause, "Order a pizza") == 0;
    assert_true(named);
}

TEST(losing_the_house_is_no_saving_and_is_held_against_the_family)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    set_funds(world, 100000);
    script(world, "difficulty harsh");
    const int rent = rent_weekly(world), landlord = stranger(world)->id;

    script(world, "purchase #1 home; effect #1,#%d cede_home, record lost_the_house", landlord);
    impulses_run(world);
    assert_true(world_person(world, 1)->standing < FIXED(-5));
    world = reloaded(world, world->tuning);
    assert_true(rent_weekly(world) > rent + world_household(world)->funds / 50);
    world_household(world)->lost_home = 0;
    assert_int_equal(rent_weekly(world), rent);
}

TEST(an_evictions_mark_stays_with_the_family)
{
    struct world *world = start(modded(NO_PLOTS), 3);
    const household_id ours = world->player->household, theirs = stranger(world)->household;

    world_household(world)->lost_home = clock_day(world->now);
    assert_true(household_switch(world, theirs, NULL));
    assert_int_equal(world_household(world)->lost_home, 0);
    assert_true(household_switch(world, ours, NULL));
    world = reloaded(world, world->tuning);
    script(world, "effect #%d if marked > 0: say \"Still marked.\"",
           world_members(world)->items[0]);
    assert_has(messages(world), "Still marked.");
}

TEST(there_is_a_rest_between_troubles)
{
    struct world *world = threatened();

    script(world, "payoff");
    for (int day = 1; day < 5; day++) {
        think_of_projects(world);
        assert_null(projects_in_hand(world, PROJECT_TROUBLE));
    }
    for (int day = 0; day < 3; day++)
        think_of_projects(world);
    assert_non_null(projects_in_hand(world, PROJECT_TROUBLE));
}

TEST(a_threat_of_a_bill_names_the_sum)
{
    struct world *world = bare_rooms("");

    EACH (const struct project_def, trouble, world->tuning->projects) {
        struct text text = {0};

        if (trouble->sort != PROJECT_TROUBLE || !trouble->account)
            continue;
        struct scope scope = projects_scope(world, &(struct project){trouble, 1, 2, .price = 1000});

        phrase_write(trouble->threat, &scope, &text);
        assert_has(keep(text_take(&text)), "$");
    }
}

TEST(a_small_bedroom_counts_as_a_bedroom)
{
    struct world *world =
        stage(modded(NO_PLOTS),
              "#########\n#1..#...#\n#...+.b.#\n#..2#...#\n#...#...#\n##+######\n,,,,,,,,,\n",
              "b single_bed");

    world->scene->lot.rooms.items[1] = def(world, "room", "small_bedroom");
    script(world, "effect #1 say \"There is {rooms.bedroom:bedroom}.\"");
    assert_has(messages(world), "There is one bedroom.");
}

TEST(the_next_step_is_the_first_way_offered_in_the_words_of_the_page)
{
    struct world *world = start_as(modded(NO_PLOTS "[project the_guarantee]\nweight = 1 if led\n"),
                                   (struct game_plan){3, 60, .calm = 100});
    struct keymap keys;
    const struct viewer viewer = {world, &keys, "", 1, .width = 78};
    int chats = 0;

    screens_bind(&keys, true);
    for (int i = 0; i < 12; i++)
        bonds_meet(world, world_person(world, 1), world->town.residents.items[10 + i]);
    assert_true(projects_force(world, def(world, "project", "the_guarantee")));
    struct view page = view_make(&viewer, (struct view_link){project_page, PROJECT_TROUBLE}),
                ways = view_make(&viewer, view_item_for(&page, 'a')->link),
                all = view_make(&viewer, (struct view_link){actions_menu, 0});

    assert_string_equal(ways.items.items[0].label, "Trace what the friend left behind");
    EACH (const struct view_item, item, ways.items)
        chats += strstr(item->label, "Ring for a chat") != NULL;
    assert_int_equal(chats, 1);
    EACH (const struct view_item, item, ways.items)
        assert_null(strstr(item->label, "Fight the claim"));
    EACH (const struct view_item, item, all.items)
        if (strcmp(item->label, "Fight the claim") == 0)
            assert_has(item->keywords, "Trace");
    view_free(&all);
    view_free(&ways);
    view_free(&page);
}

TEST(a_project_can_count_from_what_was_there_when_it_began)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    int patches = 0;

    EACH_PTR (const struct object, object, world->scene->lot.objects)
        patches += object->def == def(world, "object", "vegetable_patch");
    assert_true(projects_force(world, def(world, "project", "kitchen_garden")));
    assert_int_equal(projects_in_hand(world, PROJECT_HOUSE)->price, patches + 2);
}

TEST(nobody_on_a_field_has_plans_for_the_house)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    world_household(world)->tenancy.roofless = true;
    assert_false(projects_force(world, def(world, "project", "long_bath")));
}

/* One sitting with an order in it, and then so many days that pass by themselves. */
static void sit_and_leave(struct world *world, int nights)
{
    set_funds(world, 3000);
    script(world, "effect #1 earn 1");
    days_live(world, (struct lapse){nights, 0});
}

TEST(troubles_come_between_daily_sittings_and_their_dates_wait_only_for_the_absent)
{
    struct world *world =
        start_as(modded(NO_PLOTS "[project the_wrong_person]\nweight = 1000000 if led\n"),
                 (struct game_plan){3, 60, .calm = 100});

    world->real_days.length = 60;
    sit_and_leave(world, 1);
    sit_and_leave(world, 1);
    assert_non_null(projects_in_hand(world, PROJECT_TROUBLE));
    const int until = projects_in_hand(world, PROJECT_TROUBLE)->until;

    sit_and_leave(world, 1);
    assert_int_equal(projects_in_hand(world, PROJECT_TROUBLE)->until, until);
    sit_and_leave(world, 3);
    assert_int_equal(projects_in_hand(world, PROJECT_TROUBLE)->until, until + 2);
}

TEST(a_household_that_ignores_the_town_has_no_trouble_in_its_first_week)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    world->real_days.length = 60;
    world->player->ignored = IGNORED_MAX;
    for (int day = 1; day < 6; day++)
        sit_and_leave(world, 1);
    assert_null(projects_in_hand(world, PROJECT_TROUBLE));
}

TEST(nobody_is_listed_for_redundancy_just_after_a_promotion)
{
    struct world *world =
        start_as(modded(NO_PLOTS "[project redundancies]\nweight = 1 if led\nwhile = led\n"),
                 (struct game_plan){3, 60, .calm = 100});

    script(world, "effect #1 buff newly_promoted");
    assert_false(projects_force(world, def(world, "project", "redundancies")));
    script(world, "effect #1 unbuff newly_promoted");
    assert_true(projects_force(world, def(world, "project", "redundancies")));
}

TEST(the_bookmaker_can_be_worked_off_in_three_days)
{
    struct world *world = start_as(modded(NO_PLOTS "[project the_horses]\nweight = 1 if led\n"),
                                   (struct game_plan){3, 60, .calm = 100});

    assert_true(projects_force(world, def(world, "project", "the_horses")));
    script(world, "do #1 muck_out_the_stables");
    for (int day = 0; day < 3; day++) {
        assert_null(strstr(messages(world), "quits with the bookmaker"));
        script(world, "wait 1d");
    }
    assert_has(messages(world), "quits with the bookmaker");
}

TEST(a_debt_keeps_its_date_on_the_night_after_a_sitting_but_does_not_fall_due)
{
    struct world *world = start(modded(NO_PLOTS), 3);
    const int today = clock_day(world->now);

    debts_add(world, (struct debt){
                         .lender = OWNER_TOWN, .borrower = 1, .amount = 900000, .due = today + 5});
    game_set_safe(world, true);
    bailiff_night(world);
    struct debt *debt = debts_between(world, OWNER_TOWN, 1);

    assert_int_equal(debt->due, today + 6);
    world->player->overnight = true;
    bailiff_night(world);
    debt = debts_between(world, OWNER_TOWN, 1);
    assert_int_equal(debt->due, today + 6);
    debt->due = today + 1;
    bailiff_night(world);
    assert_int_equal(debts_between(world, OWNER_TOWN, 1)->due, today + 2);
}

TEST(a_teenage_heir_keeps_the_family_business)
{
    struct world *world = start(modded(NO_PLOTS), 3);
    const struct stage_def *teen = def(world, "stage", "teen");

    set_funds(world, 50000);
    script(world, "found #1 cafe; will #1 #2");
    world_person(world, 2)->born = world->now - age_of_stage(world, teen->sym.index);
    script(world, "wait 1m; effect #1 die old_age; wait 1d");
    assert_non_null(world_person(world, 2)->keeps);
    assert_town_sound(world);
}

int troubles_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_trouble_can_be_bought_off_at_the_price_that_was_named),
        CASE(a_trouble_can_be_worked_off),
        CASE(one_that_is_borne_does_what_it_threatened_and_not_before_its_day),
        CASE(no_trouble_comes_to_a_household_that_is_looked_after),
        CASE(a_trouble_that_falls_away_does_not_come_again),
        CASE(an_errand_that_is_interrupted_is_begun_again),
        CASE(one_order_runs_a_troubles_errands_one_a_day_and_only_while_it_lasts),
        CASE(the_work_on_a_trouble_with_a_knack_earns_a_chance_on_its_last_night),
        CASE(the_price_of_a_move_has_its_comma),
        CASE(a_move_that_is_too_dear_furnished_gives_the_price_of_the_bare_plot),
        CASE(the_ledger_names_an_imposed_debt_and_leaves_a_price_out_of_its_words),
        CASE(losing_the_house_is_no_saving_and_is_held_against_the_family),
        CASE(an_evictions_mark_stays_with_the_family),
        CASE(there_is_a_rest_between_troubles),
        CASE(a_threat_of_a_bill_names_the_sum),
        CASE(a_small_bedroom_counts_as_a_bedroom),
        CASE(the_next_step_is_the_first_way_offered_in_the_words_of_the_page),
        CASE(a_project_can_count_from_what_was_there_when_it_began),
        CASE(nobody_on_a_field_has_plans_for_the_house),
        CASE(troubles_come_between_daily_sittings_and_their_dates_wait_only_for_the_absent),
        CASE(a_household_that_ignores_the_town_has_no_trouble_in_its_first_week),
        CASE(nobody_is_listed_for_redundancy_just_after_a_promotion),
        CASE(the_bookmaker_can_be_worked_off_in_three_days),
        CASE(a_debt_keeps_its_date_on_the_night_after_a_sitting_but_does_not_fall_due),
        CASE(a_teenage_heir_keeps_the_family_business),
    };

    return cmocka_run_group_tests_name("troubles", tests, NULL, NULL);
}
