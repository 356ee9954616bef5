/* How players are ranked: worth, the weekly cup, the best house, and help for the last. */
#include "shared_town.h"

#include "base/file.h"
#include "command/command.h"
#include "game/game.h"
#include "household/cup.h"
#include "world/ledger.h"
#include "world/scope.h"

/* In place of the one that was drawn, with everyone starting from where they now stand. */
static void put_up(struct world *world, const char *cup)
{
    world->cup = def(world, "cup", cup);
    EACH_PTR (struct player, player, world->players)
        player->cup_starts.count = 0;
    cup_enter_all(world);
}

TEST(a_joiner_wakes_with_what_they_were_given)
{
    found(2);
    const struct world *world = open_save("town");

    assert_int_equal(seat_of(world, 1)->woke_with, funds_of(world, 1));
}

TEST(the_card_says_which_household_is_worth_most)
{
    found(2);
    must("p1", keep(text_format("effect #%d earn 50000\n", head_of(open_save("town"), 1))));
    assert_has(read_as("p0", "page town card"), "1. p1 $");
    assert_has(read_as("p0", "page town card"), "2. you $");
    assert_has(read_as("p1", "page town card"), "1. you $");
}

/* The first cup goes by money, which is quicker to come by than charm. */
static void play_for_money(void)
{
    assert_true(file_make_folder(scratch("porchlight/mods/rich")));
    write_file("porchlight/mods/rich/rich.ini",
               "[cup doorstep]\nmeasure = worth\nstep = 100\nunit = dollar\n");
}

TEST(the_cup_goes_to_the_weeks_best_and_another_is_put_up)
{
    play_for_money();
    found(2);
    must("p1", keep(text_format("effect #%d earn 50000\n", head_of(open_save("town"), 1))));
    read_as("p2", "join town");
    assert_has(read_as("p0", "page town card"), "7 days");
    assert_has(read_as("p0", "page town card"), "Scores: p1 50000");
    assert_has(read_as("p1", "page town card"), "Scores: you 50000");
    assert_has(read_as("p0", "page town card"), "Another");
    assert_null(strstr(read_as("p1", "page town card"), "Another"));
    for (int day = 1; day < 7; day++)
        all_say_goodnight(3);
    assert_has(read_as("p0", "page town cup"), "It ends tonight");
    all_say_goodnight(3);

    const struct world *world = open_save("town");
    int prize = 0;

    EACH (const struct ledger_line, line,
          town_household(&world->town, seat_of(world, 1)->household)->ledger)
        prize += strcmp(line->cause, "The Doorstep Cup") == 0 ? line->dollars : 0;
    assert_int_equal(prize, 500);
    assert_int_equal(count_events(world, "won_the_doorstep_cup"), 1);
    assert_has(read_as("p0", "page town card"), "The Doorstep Cup and $500 went to p1");
    assert_has(read_as("p2", "page town cup"), "The Good Name Cup and $500");
    assert_has(read_as("p2", "page town cup"), "1 cup won");
    assert_town_sound(world);
}

TEST(a_good_table_raises_the_standing_of_the_player_who_is_its_guest)
{
    found(2);
    struct world *world = open_save("town");
    const struct move_def *supper = def(world, "move", "ask_to_supper");
    const struct scope scope = {world, head_of(world, 0), head_of(world, 1),
                                .dice = &world->scene->dice};
    const fixed before = world_person(world, scope.other)->standing;

    world_focus_on(world, scope.actor);
    script(world, "effect #%d gain cooking 100000", scope.actor);
    effects_run(&supper->effects, &scope, scope.dice);
    assert_true(world_person(world, scope.other)->standing >= before + FIXED(1));
}

TEST(one_player_alone_has_no_cup_and_no_rival)
{
    found(2);
    read_as("p1", "leave town");
    assert_null(strstr(read_as("p0", "page town card"), "Cup"));
    read_as("p0", "new solo --seed 4 --population 80");
    assert_null(strstr(read_as("p0", "page solo card"), "Cup"));
    assert_null(strstr(read_as("p0", "page solo menu"), "weak point"));
}

TEST(a_week_in_the_lead_beats_a_greater_gain_on_the_last_night)
{
    found(2);
    struct world *world = open_save("town");

    put_up(world, "thrift");
    ledger_post_to(world, seat_of(world, 0)->household, 2300, "A windfall");
    for (int night = 1; night < 7; night++)
        cup_night(world);
    ledger_post_to(world, seat_of(world, 1)->household, 2600, "A windfall");
    world->cup_until = clock_day(world->now);
    cup_night(world);
    assert_int_equal(seat_of(world, 0)->cups, 1);
    assert_int_equal(seat_of(world, 0)->cup_banked, 0);
}

TEST(a_player_who_is_behind_is_told_the_least_gain_that_would_win)
{
    found(2);
    for (int short_by = 0; short_by <= 100; short_by += 100) {
        struct world *world = open_save("town");

        world->cup = def(world, "cup", "thrift");
        EACH_PTR (struct player, player, world->players)
            player->cup_starts.count = 0;
        cup_enter_all(world);
        ledger_post_to(world, seat_of(world, 0)->household, 2300, "A windfall");
        for (int night = 1; night < 5; night++)
            cup_night(world);
        world->cup_until = clock_waking_day(world->tuning, world->now) + 2;
        cup_place_vec places = cup_places(world);
        const int needed = cup_shortfall(world, &places, seat_of(world, 1));

        assert_int_equal(cup_shortfall(world, &places, seat_of(world, 0)), 0);
        VEC_FREE(places);
        ledger_post_to(world, seat_of(world, 1)->household, needed - short_by, "A windfall");
        cup_night(world);
        cup_night(world);
        world->cup_until -= 2;
        cup_night(world);
        assert_int_equal(seat_of(world, 1)->cups, short_by == 0);
    }
}

TEST(the_best_house_is_paid_each_morning_while_the_cup_is_for_something_else)
{
    found(2);
    struct world *world = open_save("town");

    world_focus_player(world, world->players.items[1]);
    ledger_post(world, 20000, "A windfall");
    for (int i = 0, room = 1; i < world->scene->lot.cells.count; i++)
        if (world->scene->lot.cells.items[i].room == room) {
            script(world, "build panelling %d %d", i % world->scene->lot.width,
                   i / world->scene->lot.width);
            room++;
        }
    assert_null(strstr(matters_of(world, 0), "Knocker"));
    world->cup = def(world, "cup", "thrift");
    assert_has(matters_of(world, 0), "Win the Brass Knocker");
    assert_has(matters_of(world, 1), "Keep the Brass Knocker");
    for (int seat = 0; seat < 2; seat++)
        assert_true(command_run(world, world->players.items[seat], "goodnight", false, NULL));
    for (int seat = 0; seat < 2; seat++) {
        world_focus_player(world, world->players.items[seat]);
        game_skip(world, clock_next(world->now, world->tuning->clock.start), TONE_COUNT);
        assert_int_equal(count_in(messages(world), "Knocker is on this door") > 0, seat);
    }
}

TEST(a_tied_cup_is_printed_with_both_its_winners)
{
    found(3);
    struct world *world = open_save("town");

    put_up(world, "thrift");
    for (int seat = 0; seat < 2; seat++)
        ledger_post_to(world, seat_of(world, seat)->household, 1000, "A windfall");
    world->cup_until = clock_day(world->now);
    cup_night(world);
    assert_int_equal(count_events(world, "won_the_thrift_cup"), 0);
    assert_int_equal(count_events(world, "tied_for_the_cup"), 1);
    assert_int_equal(seat_of(world, 0)->cups + seat_of(world, 1)->cups, 2);
}

TEST(a_bad_name_that_only_fades_gains_nothing_in_the_cup)
{
    found(2);
    struct world *world = open_save("town");
    struct person *liar = world_person(world, head_of(world, 0));

    /* Nobody has cause to run a player down, which would move their standing. */
    EACH_PTR (struct person, person, world->town.residents)
        person->motives.count = 0;
    liar->standing = FIXED(-60);
    put_up(world, "good_name");
    for (int turn = 0; turn < 4; turn++)
        assert_true(command_run(world, world->players.items[turn % 2], "goodnight", false, NULL));
    cup_place_vec places = cup_places(world);

    assert_true(liar->standing > FIXED(-59));
    EACH (const struct cup_place, place, places)
        assert_int_equal(place->gain, 0);
    VEC_FREE(places);
}

TEST(whoever_is_last_has_no_prowler_and_a_way_back)
{
    assert_true(file_make_folder(scratch("porchlight/mods/prowl")));
    write_file("porchlight/mods/prowl/prowl.ini", "[happening prowler]\nchance = 1\n");
    found(3);
    for (int seat = 1; seat < 3; seat++)
        must(name_of(seat),
             keep(text_format("effect #%d earn 50000\n", head_of(open_save("town"), seat))));
    assert_has(read_as("p0", "page town matters"), "free pitch");
    assert_null(strstr(read_as("p1", "page town matters"), "free pitch"));
    must("p0", keep(text_format("try #%d take_the_free_pitch\n", head_of(open_save("town"), 0))));
    for (int day = 1; day < 5; day++)
        all_say_goodnight(3);

    int prowled[3];

    for (int seat = 0; seat < 3; seat++)
        prowled[seat] = count_in(read_as(name_of(seat), "page town messages"), "are footprints");
    assert_int_equal(prowled[0], 0);
    assert_int_equal(prowled[1] + prowled[2], 1);
    assert_has(read_as("p0", "page town messages"), "took the free pitch");
}

int cup_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_joiner_wakes_with_what_they_were_given),
        CASE(the_card_says_which_household_is_worth_most),
        CASE(the_cup_goes_to_the_weeks_best_and_another_is_put_up),
        CASE(a_good_table_raises_the_standing_of_the_player_who_is_its_guest),
        CASE(one_player_alone_has_no_cup_and_no_rival),
        CASE(a_week_in_the_lead_beats_a_greater_gain_on_the_last_night),
        CASE(a_player_who_is_behind_is_told_the_least_gain_that_would_win),
        CASE(the_best_house_is_paid_each_morning_while_the_cup_is_for_something_else),
        CASE(a_tied_cup_is_printed_with_both_its_winners),
        CASE(a_bad_name_that_only_fades_gains_nothing_in_the_cup),
        CASE(whoever_is_last_has_no_prowler_and_a_way_back),
    };

    return cmocka_run_group_tests_name("cup", tests, NULL, NULL);
}
