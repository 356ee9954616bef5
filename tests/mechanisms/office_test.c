/* Elections, motions and by-laws. */
#include "support.h"

#include <stdio.h>

#include "money/figures.h"
#include "motive/choice.h"
#include "office/campaign.h"
#include "office/election.h"
#include "office/meeting.h"
#include "office/seats.h"
#include "office/votes.h"
#include "world/ledger.h"

static struct world *town_with(const struct tuning *tuning, uint64_t seed)
{
    struct world *world = start_as(tuning, (struct game_plan){.seed = seed, .calm = 100});

    set_funds(world, 5000);
    game_set_safe(world, true);
    return world;
}

static int votes_for(struct world *world, person_id id)
{
    vote_count_vec poll = votes_poll(world, id);
    int votes = 0;

    EACH (const struct vote_count, standing, poll)
        votes += standing->person == id ? standing->votes : 0;
    VEC_FREE(poll);
    return votes;
}

static void take_seat(struct world *world)
{
    world->town.council.seats[SEAT_COUNT - 1] = 1;
}

/* The other members would follow Ann anywhere. */
#define PLIANT "[settings council]\nloyalty = 1000\n"

TEST(every_adult_votes_once_and_the_first_five_are_seated)
{
    struct world *world = town_with(modded(NO_PLOTS), 1);
    int voters = 0, votes = 0;

    script(world, "wait 25d");
    vote_count_vec poll = votes_poll(world, 0);

    EACH (const struct vote_count, standing, poll)
        votes += standing->votes;
    EACH_PTR (const struct person, person, world->town.residents)
        voters += election_is_elector(world, person);
    assert_int_equal(poll.count, 8);
    VEC_FREE(poll);
    assert_int_equal(votes, voters);
    script(world, "wait 2d");
    assert_null(last_event(world, "election"));
    script(world, "wait 19h");
    const struct event *election = last_event(world, "election");

    assert_int_equal(election->people.count, SEAT_COUNT);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        assert_int_equal(world->town.council.seats[seat], election->people.items[seat]);

    assert_has(papers(world), "has been elected mayor");
}

TEST(a_newcomer_seldom_wins_without_canvassing_and_mostly_does_with_it)
{
    enum { TOWNS = 12 };
    int wins[2] = {0};

    for (int i = 0; i < 2 * TOWNS; i++) {
        struct world *world = town_with(shipped(), (uint64_t)i / 2);

        script(world, "stand #1; effect #1 canvass %d", i % 2 ? 30 : 0);
        world->now = world->player->now = 28 * DAY + world->tuning->town.night;
        campaign_night(world);
        wins[i % 2] += council_seat_of(&world->town.council, 1) >= 0;
        finish(world);
    }
    assert_true(wins[0] <= TOWNS / 4 && wins[1] >= TOWNS * 3 / 4);
}

TEST(a_by_law_changes_a_figure_until_it_is_repealed)
{
    struct world *world = town_with(modded(PLIANT), 2);
    const struct figure_def *rent = def(world, "figure", "rent");

    assert_has(refusal(world, "propose #1 rent_cap"), "not on the council");
    take_seat(world);
    script(world, "propose #1 rent_cap");
    assert_has(refusal(world, "propose #1 repair"), "has yet to be heard");
    script(world, "wait 5d");
    assert_int_equal(figure_dollars(reloaded(world, world->tuning), rent), 24);
    assert_int_equal(last_event(world, "motion_carried")->ayes, 5);
    assert_has(papers(world), "cap rents");
    script(world, "propose #1 rent_cap; wait 7d");
    assert_int_equal(figure_dollars(world, rent), 32);
}

TEST(a_motion_can_be_lost)
{
    struct world *world = town_with(modded("[settings council]\nloyalty = -1000\n"), 2);

    take_seat(world);
    script(world, "propose #1 rent_cap");
    assert_int_equal(meeting_odds(world, &world->town.council.tabled), 0);
    script(world, "wait 5d");
    assert_int_equal(world->town.council.in_force.count, 0);
    assert_int_equal(last_event(world, "motion_lost")->noes, 4);
    assert_has(papers(world), "cap rents");
}

TEST(a_felled_tree_stays_felled_and_a_closed_library_is_shut)
{
    struct world *world = town_with(
        modded(PLIANT
               "[bylaw close_library]\nwhen = day > 0\n[bylaw fell_chestnut]\nwhen = day > 0\n"),
        3);

    take_seat(world);
    script(world, "propose #1 fell_chestnut; wait 5d");
    assert_int_equal(
        council_landmark(&world->town.council, def(world, "landmark", "chestnut"))->upkeep,
        UPKEEP_GONE);
    assert_has(refusal(world, "propose #1 fell_chestnut"), "no call for that");
    script(world, "propose #1 close_library; wait 7d");
    assert_true(town_is_shut(&world->town, def(world, "place", "library")));
    script(world, "propose #1 close_library; wait 7d");
    assert_false(town_is_shut(&world->town, def(world, "place", "library")));
    assert_sound(world);
}

TEST(losers_remember_who_voted_for_it)
{
    struct world *world = town_with(
        modded(PLIANT
               "[bylaw poll_tax]\nmoves = tax everyone\nundoes = stop\nabout = Rates treble.\n"
               "winners = nobody\nlosers = everybody\nstance = -50\nscales = rates 3\n"),
        4);

    take_seat(world);
    script(world, "effect #1 stand; effect #1 canvass 25; propose #1 poll_tax; wait 5d");
    assert_int_equal(figure_dollars(world, def(world, "figure", "rates")), 24);
    int remembered = votes_for(world, 1);

    person_ids_remove(&VEC_LAST(world->town.council.minutes).ayes, 1);
    assert_true(votes_for(world, 1) > remembered);
}

TEST(every_by_law_changes_something_and_divides_the_town)
{
    struct world *world = town_with(shipped(), 5);

    assert_true(world->tuning->bylaws.count >= 15);
    EACH (const struct bylaw_def, bylaw, world->tuning->bylaws) {
        bool liked = false, disliked = false;

        for (int poor = 0; poor < 2; poor++) {
            ledger_move(world, poor ? ACCOUNT_TOWN : ACCOUNT_OUTSIDE,
                        poor ? ACCOUNT_OUTSIDE : ACCOUNT_TOWN, 1000000, NULL);
            EACH_PTR (const struct person, person, world->town.residents) {
                liked = liked || figure_score(world, bylaw->stance, person->id, 0) > 0;
                disliked = disliked || figure_score(world, bylaw->stance, person->id, 0) < 0;
            }
        }
        if (!liked || !disliked || !(bylaw->scales.count || bylaw->custom.count || bylaw->leaves))
            fail_msg("%s", bylaw->sym.id);
    }
}

TEST(a_player_who_leads_the_poll_is_campaigned_against)
{
    /* With one townsperson in the field, every night's work is theirs; and none is luck. */
    struct world *world =
        town_with(modded(NO_PLOTS NO_LOSSES "[settings council]\ncandidates = 1\neffort = 0\n"), 1);
    fixed rival = 0;

    script(world, "wait 21d; stand #1; effect #1 back 200; wait 3d");
    const struct event *challenge = last_event(world, "took_up_the_challenge");

    assert_non_null(challenge);
    assert_int_equal(challenge->people.items[1], 1);
    EACH (const struct nominee, candidate, world->town.council.candidates)
        if (candidate->person == challenge->people.items[0])
            rival = votes_canvassed(world, candidate->person) + candidate->backing;
    assert_true(rival >= FIXED(18));
    const struct person *mayor = world_person(world, world->town.council.seats[SEAT_MAYOR]);

    script(world, "protect on #%d; wait 4d", mayor->id);
    assert_has(papers(world), "takes the chain from");
    assert_int_equal(last_event(world, "election")->absent, mayor->id);
}

TEST(a_resignation_is_printed_with_the_successor_and_told_to_the_member)
{
    for (int seat = 0; seat < SEAT_COUNT; seat += SEAT_COUNT - 1) {
        struct world *world = town_with(modded(NO_PLOTS), 2);

        world->town.council.seats[seat] = 1;
        script(world, "effect #1 record resigned; effect #1 resign");
        const struct person *next = world_person(world, world->town.council.seats[seat]);

        assert_has(messages(world),
                   keep(text_format("resign from the council, and %s", next->first)));
        script(world, "wait 1d");
        assert_has(papers(world), keep(text_format("in disgrace, and %s", next->first)));
    }
}

TEST(a_member_who_does_not_stand_again_is_told_that_the_seat_has_gone)
{
    struct world *world = town_with(modded(NO_PLOTS), 2);

    take_seat(world);
    world->now = world->player->now = 28 * DAY + world->tuning->town.night;
    campaign_night(world);
    assert_has(messages(world), "no longer on the council");
}

TEST(the_next_vote_is_a_term_away_as_soon_as_the_result_is_out)
{
    struct world *world = town_with(modded(NO_PLOTS "[settings council]\nterm = 5\n"), 2);

    game_advance(world, 6 * DAY + world->tuning->town.night);
    assert_non_null(last_event(world, "election"));
    assert_int_equal(election_day(world), 10);
    assert_int_equal(meeting_day(world), 12);
}

TEST(the_paper_follows_the_poll_up_to_polling_day)
{
    for (int standing = 0; standing < 2; standing++) {
        struct world *world = town_with(modded(NO_PLOTS "[settings council]\nterm = 9\n"), 3);

        script(world, "%swait 8d", standing ? "stand #1; " : "");
        const struct event *poll = last_event(world, "polled");

        assert_int_equal(count_events(world, "polled"), standing ? 7 : 1);
        assert_int_equal(chronicle_involves(poll, 1), standing);
        assert_has(papers(world), "The town votes today");
        assert_has(papers(world), keep(text_format(" %d votes, and ", poll->ayes)));
        assert_int_equal(strstr(papers(world), "four days to go") != NULL, standing);
    }
}

TEST(canvassing_has_one_limit_for_all_and_never_costs_a_backer)
{
    struct world *world = town_with(modded(NO_PLOTS), 1);

    script(world, "wait 21d; stand #1; effect #1 back 200; effect #1 canvass 20; effect #1 canvass "
                  "50; effect #1 canvass 9; wait 6d");
    vote_count_vec poll = votes_poll(world, 0);

    assert_int_equal(poll.items->person, 1);
    assert_int_equal(poll.items->canvassed, world->tuning->council.earshot);
    assert_int_equal(poll.items->backing, FIXED(200));
    EACH (const struct vote_count, count, poll) {
        assert_true(count->canvassed <= world->tuning->council.earshot);
        assert_false(choice_allows(
            world,
            &(struct intent){def(world, "move", "ask_for_support"), 1, .other = count->person},
            NULL));
    }
    VEC_FREE(poll);
}

TEST(the_chair_passes_to_the_best_liked_councillor_and_the_seat_to_the_best_loser)
{
    struct world *world = town_with(
        modded(NO_PLOTS "[settings council]\nloyalty = 1 if other.ours else 0\nstands = 1\n"), 2);
    const struct council *council = &world->town.council;

    world->now = world->player->now = 28 * DAY + world->tuning->town.night;
    campaign_night(world);
    take_seat(world);
    seats_resign(world, world_person(world, council->seats[SEAT_MAYOR]), 0);
    assert_int_equal(council->seats[SEAT_MAYOR], 1);
    assert_int_equal(council->seats[SEAT_COUNT - 1], council->result.items[SEAT_COUNT].person);
    assert_has(messages(world), "is now mayor");
    /* Whoever has resigned is not called on again. */
    seats_resign(world, world_person(world, council->seats[SEAT_COUNT - 1]), 0);
    seats_resign(world, world_person(world, council->seats[1]), 0);
    assert_int_equal(council->seats[1], council->result.items[SEAT_COUNT + 2].person);
}

TEST(the_poll_is_taken_after_the_rest_of_the_night)
{
    struct world *world = town_with(modded("[settings council]\nterm = 9\n"), 3);

    script(world, "stand #1; wait 3d");
    for (int night = 0; night < 2; night++) {
        script(world, "wait 1d");
        assert_int_equal(last_event(world, "polled")->id, VEC_LAST(world->chronicle.editions).last);
    }
}

TEST(a_disgraced_housemate_costs_a_candidate_backing)
{
    struct world *world = town_with(modded(NO_PLOTS), 1);
    const person_ids *members = NULL;

    EACH_PTR (const struct person, person, world->town.residents)
        if (town_household(&world->town, person->household)->members.count == 2)
            members = &town_household(&world->town, person->household)->members;
    assert_non_null(members);
    world_person(world, members->items[1])->standing = FIXED(-80);
    vote_count_vec poll = votes_poll(world, members->items[0]);

    EACH (const struct vote_count, count, poll)
        assert_true(count->person != members->items[0] || count->backing <= FIXED(-15));
    VEC_FREE(poll);
}

TEST(an_early_candidate_is_shown_what_canvassing_would_win_and_whom_to_beat)
{
    struct world *world = town_with(modded(NO_PLOTS), 1);
    struct text text = {0};

    script(world, "stand #1");
    votes_write_prospect(world, 1, votes_for(world, 1), &text);
    assert_has(keep(text_take(&text)), "Canvassing daily would make it");
    campaign_night(world);
    assert_int_equal(world->town.council.candidates.count, 2);
}

int office_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(every_adult_votes_once_and_the_first_five_are_seated),
        CASE(a_newcomer_seldom_wins_without_canvassing_and_mostly_does_with_it),
        CASE(a_by_law_changes_a_figure_until_it_is_repealed),
        CASE(a_motion_can_be_lost),
        CASE(a_felled_tree_stays_felled_and_a_closed_library_is_shut),
        CASE(losers_remember_who_voted_for_it),
        CASE(every_by_law_changes_something_and_divides_the_town),
        CASE(a_player_who_leads_the_poll_is_campaigned_against),
        CASE(a_resignation_is_printed_with_the_successor_and_told_to_the_member),
        CASE(a_member_who_does_not_stand_again_is_told_that_the_seat_has_gone),
        CASE(the_next_vote_is_a_term_away_as_soon_as_the_result_is_out),
        CASE(the_paper_follows_the_poll_up_to_polling_day),
        CASE(canvassing_has_one_limit_for_all_and_never_costs_a_backer),
        CASE(the_chair_passes_to_the_best_liked_councillor_and_the_seat_to_the_best_loser),
        CASE(the_poll_is_taken_after_the_rest_of_the_night),
        CASE(a_disgraced_housemate_costs_a_candidate_backing),
        CASE(an_early_candidate_is_shown_what_canvassing_would_win_and_whom_to_beat),
    };

    return cmocka_run_group_tests_name("office", tests, NULL, NULL);
}
