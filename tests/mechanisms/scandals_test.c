/* What a secret does to a name, a seat and a poll once it is out. */
#include "support.h"

#include "cast.h"
#include "motive/impulses.h"
#include "motive/secrets.h"
#include "office/election.h"
#include "office/votes.h"
#include "paper/history.h"
#include "town/life.h"
#include "view/consequences.h"
#include "world/knowledge.h"

TEST(voters_who_do_not_waver_vote_as_they_polled)
{
    struct world *world = start(modded(QUIET "[settings council]\nwaverers = 0\n"), 1);
    person_ids field = election_field(world);
    vote_count_vec poll = votes_count(world, &field, false),
                   count = votes_count(world, &field, true);

    for (int i = 0; i < field.count; i++)
        assert_int_equal(count.items[i].votes, poll.items[i].votes);
    VEC_FREE(field);
    VEC_FREE(poll);
    VEC_FREE(count);
}

TEST(a_councillor_who_is_exposed_hangs_on_until_a_second_blow)
{
    struct world *world = start(modded(QUIET), 4);
    person_id p[2];

    gather(world, p, 2);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        world->town.council.seats[seat] = seat == SEAT_MAYOR ? p[0]
                                          : world->town.council.seats[seat] == p[0]
                                              ? 0
                                              : world->town.council.seats[seat];
    world_person(world, p[0])->standing = 0;
    const event_id deed = make(world, intent_of(world, "spoil_garden", p[0], p[1], 0, 0));

    secrets_tell(world, intrigue_secret(&world->town.intrigue, deed), p[0], 1, 0);
    make(world, intent_of(world, "expose", 1, p[0], 0, deed));
    assert_has(messages(world), "'s standing is -");
    assert_int_equal(council_seat_of(&world->town.council, p[0]), SEAT_MAYOR);
    assert_non_null(last_event(world, "clung_on"));
    const event_id fraud = make(world, intent_of(world, "fiddle_expenses", p[0], 0, 0, 0));

    secrets_tell(world, intrigue_secret(&world->town.intrigue, fraud), p[0], p[1], 0);
    make(world, intent_of(world, "expose", p[1], p[0], 0, fraud));
    assert_int_equal(council_seat_of(&world->town.council, p[0]), -1);
    assert_true(
        follows_from(world, last_event(world, "co_opted"), last_event(world, "exposed")->id));
}

TEST(a_mayor_is_elected_once_in_their_life)
{
    struct world *world = start(modded(QUIET), 1);
    const struct council_settings *council = &world->tuning->council;
    struct page page = {0};
    int told = 0;

    world->town.council.seats[SEAT_MAYOR] = 1;
    const event_id election =
        world_record_for(world, (struct event){.kind = council->election}, 1, 0);

    world_record_for(world, (struct event){.kind = council->seat_won, .cause = election}, 1, 0);
    page.width = 200;
    history_add_life(&page, world, world_person(world, 1), false);
    for (int i = 0; i < page.lines.count; i++)
        told += strstr(page.lines.items[i].text, "elected mayor") != NULL;
    page_free(&page);
    assert_int_equal(told, 1);
}

TEST(no_two_scandals_in_a_row_are_alike)
{
    struct world *world = start(
        modded(QUIET
               "[pass frauds]\neach = 100% if in_office and day == 3\ndo = stray petty_frauds\n"),
        1);
    const struct theme_def *frauds = def(world, "theme", "petty_frauds");
    int differing = 0;

    script(world, "wait 4d");
    EACH_PTR (const struct event_def, kind, frauds->events) {
        assert_int_equal(count_events(world, kind->sym.id), 1);
        assert_in_range(last_event(world, kind->sym.id)->amount, 100, 500);
        differing +=
            last_event(world, kind->sym.id)->amount != last_event(world, "kept_a_purse")->amount;
    }
    assert_true(differing > 0);
}

TEST(nobody_has_the_same_scandal_twice)
{
    struct world *world = start(modded(QUIET), 2);

    for (int i = 0; i < 12; i++) {
        script(world, "effect #1 stray abuses_of_office");
        impulses_run(world);
    }
    assert_int_equal(count_events(world, "paved_own_drive"), 1);
}

TEST(a_public_apology_mends_a_part_of_a_disgrace)
{
    struct world *world = start(modded(QUIET), 1);

    set_funds(world, 1000);
    assert_has(refusal(world, "try #1 apologise_in_public"), "not open");
    script(world, "effect #1 repute -75; try #1 apologise_in_public");
    assert_in_range(fixed_round(-knowledge_standing(world, world_person(world, 1))), 35, 45);
    const fixed once = world_person(world, 1)->standing;

    world_person(world, 1)->attempts.count = 0;
    make(world, intent_of(world, "apologise_in_public", 1, 0, 0, 0));
    assert_in_range(fixed_round(world_person(world, 1)->standing - once), 1, 5);
}

TEST(a_backer_who_turns_or_dies_no_longer_counts)
{
    struct world *world = start(modded(QUIET), 1);
    person_id p[2];

    gather(world, p, 2);
    election_stand(world, world_person(world, 1));
    struct nominee *ann = council_candidate(&world->town.council, 1);
    const struct event backed = {.kind = def(world, "event", "endorsed")},
                       denounced = {.kind = def(world, "event", "denounced")};

    for (int i = 0; i < 2; i++)
        VEC_PUSH(ann->swings, (struct swing){world_record_for(world, backed, 1, p[i]), FIXED(3)});
    VEC_PUSH(ann->swings, (struct swing){world_record_for(world, denounced, p[0], 1), FIXED(-6)});
    assert_true(votes_is_withdrawn(world, ann, &ann->swings.items[0]));
    assert_false(votes_is_withdrawn(world, ann, &ann->swings.items[1]));
    life_end(world, &world->scene->dice, world_person(world, p[1]), def(world, "fate", "old_age"));
    assert_true(votes_is_withdrawn(world, ann, &ann->swings.items[1]));
}

static const char *consequences(struct world *world, struct intent intent)
{
    struct text text = {0};

    text_add(&text, "");
    consequences_write(world, &intent, true, &text);
    return keep(text_take(&text));
}

TEST(a_move_says_what_it_will_do_to_names_and_votes)
{
    struct world *world = start_town(modded(QUIET "[settings council]\neffort = 0\n"), 2, 120);
    const struct intent apology = intent_of(world, "apologise_in_public", 1, 0, 0, 0);
    person_id p[2];

    gather(world, p, 2);
    assert_has(consequences(world, intent_of(world, "speak_up", 1, p[0], 0, 0)), "standing -2, ");
    const event_id lie = make(world, intent_of(world, "lie_about_money", 1, p[0], p[1], 0));

    assert_has(consequences(world, intent_of(world, "blackmail", 1, p[1], 0, lie)),
               "if refused, you publish: standing -15");
    set_funds(world, 1000);
    election_stand(world, world_person(world, 1));
    council_candidate(&world->town.council, 1)->backing = FIXED(55);
    world_person(world, 1)->standing = FIXED(-90);
    const int before = votes_with(world, 1, 0);
    const char *promised = consequences(world, apology);

    make(world, apology);
    const int after = votes_with(world, 1, 0);

    assert_has(promised, keep(text_format("%+d votes, standing +38", after - before)));
    assert_has(messages(world), keep(text_format("has gained %d votes", after - before)));
}

TEST(printing_a_lie_shows_its_victims_votes_and_the_tracing_that_follows)
{
    struct world *world = start_town(modded(QUIET), 2, 120);
    person_id p[2];

    gather(world, p, 2);
    election_stand(world, world_person(world, p[1]));
    council_candidate(&world->town.council, p[1])->backing = FIXED(30);
    const event_id lie = make(world, intent_of(world, "lie_about_money", 1, p[0], p[1], 0));
    const struct intent tip = intent_of(world, "tip_off", 1, p[1], 0, lie);

    assert_has(consequences(world, tip), " and votes -");
    assert_has(consequences(world, tip), "traced to you in 3 days: standing -10");
    make(world, tip);
    world->now += world->tuning->paper.checks * DAY;
    secrets_correct(world);
    assert_has(messages(world), "The paper has traced the false story");
}

TEST(a_councillor_has_something_to_be_dug_up)
{
    struct world *world = start(modded(QUIET "spotless = 0\n[move snoop]\nodds = 1\n"), 2);

    make(world, intent_of(world, "snoop", 1, world->town.council.seats[SEAT_MAYOR], 0, 0));
    assert_non_null(last_event(world, "dug_up"));
}

TEST(a_spotless_councillor_has_nothing)
{
    struct world *world = start(modded(QUIET "spotless = 1\n[move snoop]\nodds = 1\n"), 2);

    make(world, intent_of(world, "snoop", 1, world->town.council.seats[SEAT_MAYOR], 0, 0));
    assert_has(messages(world), "nothing to find");
}

TEST(a_gift_does_less_for_someone_in_fresh_disgrace)
{
    struct world *world = start(modded(QUIET), 2);

    set_funds(world, 5000);
    world_person(world, 1)->scandal = make(world, intent_of(world, "volunteer", 1, 0, 0, 0));
    const fixed before = world_person(world, 1)->standing;

    make(world, intent_of(world, "give_to_the_town", 1, 0, 0, 0));
    assert_int_equal(world_person(world, 1)->standing - before, FIXED(5));
}

TEST(exposing_one_who_has_paid_for_silence_shows_what_the_blackmail_will_cost)
{
    struct world *world = start_town(modded(QUIET "[settings council]\neffort = 0\n"
                                                  "[move blackmail]\nodds = 1\nworks = 1 > 0\n"),
                                     2, 120);
    person_id p[3];

    gather(world, p, 3);
    const event_id deed = make(world, intent_of(world, "spoil_garden", p[0], p[1], 0, 0));
    const struct intent expose = intent_of(world, "expose", 1, p[0], 0, deed);

    secrets_tell(world, intrigue_secret(&world->town.intrigue, deed), p[0], 1, 0);
    assert_null(strstr(consequences(world, expose), "blackmail"));
    make(world, intent_of(world, "blackmail", 1, p[0], 0, deed));
    set_funds(world, 1000);
    election_stand(world, world_person(world, 1));
    council_candidate(&world->town.council, 1)->backing = FIXED(30);
    const char *promised = consequences(world, expose);
    const fixed before = knowledge_standing(world, world_person(world, 1));

    make(world, expose);
    assert_has(promised, "your blackmail comes out: -");
    assert_has(
        promised,
        keep(text_format("votes, standing %+d,",
                         fixed_round(knowledge_standing(world, world_person(world, 1)) - before))));
}

TEST(an_exposure_and_the_resignation_that_it_forces_are_great_news)
{
    struct world *world = start_town(modded(QUIET), 2, 120);
    person_id p[2];
    int great = 0;

    gather(world, p, 2);
    if (council_seat_of(&world->town.council, p[0]) < 0)
        world->town.council.seats[1] = p[0];
    world_person(world, p[0])->standing = FIXED(-60);
    const event_id deed = make(world, intent_of(world, "spoil_garden", p[0], p[1], 0, 0));

    secrets_tell(world, intrigue_secret(&world->town.intrigue, deed), p[0], 1, 0);
    make(world, intent_of(world, "expose", 1, p[0], 0, deed));
    EACH (const struct message, message, world->player->messages)
        great += message->weight == WEIGHT_GREAT &&
                 (strstr(message->text, "It is out") || strstr(message->text, "had to resign"));
    assert_int_equal(great, 2);
}

int scandals_tests(void)
{
    const struct CMUnitTest scandals[] = {
        CASE(voters_who_do_not_waver_vote_as_they_polled),
        CASE(a_councillor_who_is_exposed_hangs_on_until_a_second_blow),
        CASE(a_mayor_is_elected_once_in_their_life),
        CASE(no_two_scandals_in_a_row_are_alike),
        CASE(nobody_has_the_same_scandal_twice),
        CASE(a_public_apology_mends_a_part_of_a_disgrace),
        CASE(a_backer_who_turns_or_dies_no_longer_counts),
        CASE(a_move_says_what_it_will_do_to_names_and_votes),
        CASE(printing_a_lie_shows_its_victims_votes_and_the_tracing_that_follows),
        CASE(a_councillor_has_something_to_be_dug_up),
        CASE(a_spotless_councillor_has_nothing),
        CASE(a_gift_does_less_for_someone_in_fresh_disgrace),
        CASE(exposing_one_who_has_paid_for_silence_shows_what_the_blackmail_will_cost),
        CASE(an_exposure_and_the_resignation_that_it_forces_are_great_news),
    };

    return cmocka_run_group_tests(scandals, NULL, NULL);
}
