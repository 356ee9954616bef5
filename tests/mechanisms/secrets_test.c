/* Secrets and lies: who knows, who tells, and who finds out. */
#include "support.h"

#include "cast.h"
#include "motive/choice.h"
#include "motive/impulses.h"
#include "motive/lies.h"
#include "motive/motives.h"
#include "motive/moves.h"
#include "motive/plots.h"
#include "motive/secrets.h"
#include "person/bonds.h"
#include "world/knowledge.h"

TEST(a_secret_is_no_use_to_anyone_until_they_are_told_it)
{
    struct world *world = start(modded(QUIET), 1);
    person_id p[3];

    gather(world, p, 3);
    event_id deed = make(world, intent_of(world, "spoil_garden", p[0], p[1], 0, 0));
    struct intent warning = intent_of(world, "warn", p[2], p[1], 0, deed);

    assert_int_equal(knowledge_of_player(world, chronicle_event(&world->chronicle, deed)),
                     INKLING_NONE);
    assert_int_equal(bears(world, p[1], "grudge", p[0]), 0);
    assert_false(allows(world, warning));
    game_settle(world);
    assert_has(refusal(world, keep(text_format("try #1 expose #%d #%d", p[0], deed))),
               "not open to them");
    make(world, intent_of(world, "confide", p[0], p[2], 0, deed));
    event_id told = make(world, warning);

    assert_true(bears(world, p[1], "grudge", p[0]) > 50);
    assert_true(follows_from(world, last_event(world, "found_out"), told));
    assert_int_equal(intrigue_knower(intrigue_secret(&world->town.intrigue, deed), p[1])->source,
                     p[2]);
}

TEST(a_lie_is_traced_to_its_inventor_who_pays_for_it)
{
    struct world *world = start(modded(QUIET "[move run_it_down]\nodds = 1\n"), 2);
    person_id p[3];

    gather(world, p, 3);
    event_id lie = make(world, intent_of(world, "lie_about_money", p[0], p[1], p[2], 0));
    struct intent naming = intent_of(world, "unmask", p[2], p[0], 0, lie);
    fixed before = world_person(world, p[0])->standing;

    make(world, intent_of(world, "warn", p[1], p[2], 0, lie));
    assert_true(knowledge_standing(world, world_person(world, p[2])) <
                world_person(world, p[2])->standing);
    assert_int_equal(bears(world, p[2], "grudge", p[0]), 0);
    assert_false(allows(world, naming));
    make(world, intent_of(world, "run_it_down", p[2], p[1], 0, lie));
    assert_true(bears(world, p[2], "grudge", p[0]) > 50);
    make(world, naming);
    assert_true(world_person(world, p[0])->standing < before - FIXED(10));
    assert_int_equal(knowledge_of_player(world, chronicle_event(&world->chronicle, lie)),
                     INKLING_ALL);
}

TEST(the_players_people_tell_no_secret_unless_they_are_ordered_to)
{
    struct world *world = start(modded(QUIET), 1);
    struct pcg dice = test_dice(1, 1);
    person_id p[3];

    gather(world, p, 3);

    const struct secret *secret = intrigue_secret(
        &world->town.intrigue, make(world, intent_of(world, "spoil_garden", p[0], p[1], 0, 0)));

    secrets_tell(world, intrigue_secret(&world->town.intrigue, secret->event), p[0], 1, 0);
    secrets_gossip(world, &dice, 1, p[2], true);
    assert_non_null(intrigue_knower(secret, 1));
    assert_null(intrigue_knower(secret, p[2]));
}

TEST(what_could_be_said_about_someone_is_among_the_moves_towards_them)
{
    struct world *world = start(modded(QUIET), 4);
    person_id p[2];
    int lies = 0;

    gather(world, p, 2);
    prospect_vec options = choice_towards(world, world_person(world, 1), p[0]);

    EACH (const struct prospect, option, options)
        lies += option->intent.third == p[0] && option->intent.move->event->claim;
    VEC_FREE(options);
    assert_true(lies > 0);
}

TEST(whoever_a_player_exposes_gives_warning_and_hits_back_unless_appeased)
{
    for (int appeased = 0; appeased < 2; appeased++) {
        struct world *world = start(modded(QUIET), 1);
        person_id p[1];

        gather(world, p, 1);
        /* A mayor has one more way to do it. */
        world->town.council.seats[SEAT_MAYOR] = p[0];
        const event_id deed = world_record_for(
            world, (struct event){.kind = def(world, "event", "claimed_falsely")}, p[0], 0);

        impulses_run(world);
        world->player->pace.pressure = FIXED_ONE;
        world->town.intrigue.plans.count = world_person(world, p[0])->attempts.count = 0;
        secrets_tell(world, intrigue_secret(&world->town.intrigue, deed), p[0], 1, 0);
        make(world, intent_of(world, "expose", 1, p[0], 0, deed));
        assert_has(messages(world), "has sworn to make");
        if (appeased)
            motives_ease(
                world,
                motives_find(world, world_person(world, p[0]), def(world, "motive", "grudge"), 1),
                100);
        for (int day = 1; day <= 4; day++) {
            world->now = world->player->now += DAY;
            plots_night(world);
            const bool moved =
                world_person(world, p[0])->attempts.count + world->town.intrigue.plans.count > 0;

            assert_int_equal(moved, day >= 3 && !appeased);
        }
    }
}

static bool would_denounce(struct world *world, person_id id)
{
    prospect_vec options = choice_for_townsperson(world, world_person(world, id), true);
    bool found = false;

    EACH (const struct prospect, option, options)
        found = found || option->intent.move == def(world, "move", "denounce");
    VEC_FREE(options);
    return found;
}

TEST(two_enemies_do_not_take_the_same_revenge)
{
    struct world *world = start(modded(QUIET "[move denounce]\nappeal = 100\n"), 2);
    person_id p[2];

    gather(world, p, 2);
    for (int i = 0; i < 2; i++) {
        const event_id deed = make(world, intent_of(world, "spoil_garden", p[i], p[1 - i], 0, 0));

        secrets_tell(world, intrigue_secret(&world->town.intrigue, deed), p[i], 1, 0);
        make(world, intent_of(world, "expose", 1, p[i], 0, deed));
    }
    EACH (struct motive, motive, world_person(world, p[1])->motives)
        motive->ripe = 0;
    assert_true(would_denounce(world, p[1]));
    make(world, intent_of(world, "denounce", p[0], 1, 0, 0));
    assert_false(would_denounce(world, p[1]));
}

TEST(a_lie_that_is_held_twice_is_offered_once)
{
    struct world *world = start(modded(QUIET), 1);
    person_id p[3];
    int offered = 0;

    gather(world, p, 3);
    make(world, intent_of(world, "lie_about_money", p[0], 1, p[2], 0));
    assert_false(allows(world, intent_of(world, "lie_about_money", p[1], 1, p[2], 0)));
    world->now += world->tuning->intrigue.lies_rest * DAY;
    make(world, intent_of(world, "lie_about_money", p[1], 1, p[2], 0));
    prospect_vec options = choice_towards(world, world_person(world, 1), p[2]);

    EACH (const struct prospect, option, options)
        offered += option->intent.move == def(world, "move", "expose");
    VEC_FREE(options);
    assert_int_equal(offered, 1);
}

TEST(nobody_asks_to_be_paid_for_silence_about_their_own_affairs)
{
    struct world *world = start(modded(QUIET), 1);
    person_id p[2];

    gather(world, p, 2);
    const event_id paid = world_record_for(
        world, (struct event){.kind = def(world, "event", "blackmailed")}, 1, p[0]);

    impulses_run(world);
    secrets_tell(world, intrigue_secret(&world->town.intrigue, paid), p[0], p[1], 0);
    assert_false(allows(world, intent_of(world, "blackmail", p[0], 1, 0, paid)));
    assert_true(allows(world, intent_of(world, "blackmail", p[1], 1, 0, paid)));
}

TEST(a_witness_is_told_the_sum_that_was_taken)
{
    struct world *world = start(modded(NO_PLOTS "witnessed = 1\ntells = 0\n"), 1);
    struct person *finder = stranger(world);

    while (finder->bonds.count > 0)
        bonds_forget(world, finder->bonds.items[0]);
    bonds_meet(world, finder, world_person(world, 1));
    world_record_for(world, (struct event){.kind = def(world, "event", "kept_a_purse")}, finder->id,
                     0);
    impulses_run(world);
    assert_has(messages(world), "found a purse with $");
    assert_null(strstr(messages(world), "with $0"));
}

TEST(a_secret_costs_nothing_until_somebody_is_told)
{
    struct world *world = start(modded(QUIET), 1);
    person_id p[2];

    gather(world, p, 2);
    const struct person *ann = world_person(world, 1);
    const event_id deed = world_record_for(
        world, (struct event){.kind = def(world, "event", "blackmailed")}, 1, p[0]);

    impulses_run(world);
    assert_int_equal(knowledge_standing(world, ann), ann->standing);
    secrets_spread(world, intrigue_secret(&world->town.intrigue, deed), p[0], p[1]);
    assert_true(knowledge_standing(world, ann) < ann->standing);
}

TEST(a_failure_to_trace_a_lie_leaves_a_clue)
{
    struct world *world =
        start(modded(QUIET "[move run_it_down]\nworks = is_lie and not is_lie\n"), 2);
    person_id p[2];

    gather(world, p, 2);
    const event_id lie = make(world, intent_of(world, "lie_about_money", p[0], p[1], 1, 0));
    const struct intent asking = intent_of(world, "run_it_down", 1, p[1], 0, lie);

    secrets_spread(world, intrigue_secret(&world->town.intrigue, lie), p[1], 1);
    const fixed odds = choice_odds(world, &asking);

    make(world, asking);
    assert_has(messages(world), "let slip");
    assert_true(choice_odds(world, &asking) > odds);
}

TEST(nobody_defends_someone_from_their_own_attack)
{
    struct world *world = start(modded(QUIET "[move censure]\nodds = 1\n"), 1);
    person_id p[3];

    gather(world, p, 3);
    motives_stir(
        world, world_person(world, p[0]), def(world, "motive", "gratitude"), p[1], FIXED(80),
        world_record_for(world, (struct event){.kind = def(world, "event", "gave_a_present")}, p[1],
                         p[0]));
    assert_true(bears(world, p[0], "gratitude", p[1]) > 0);
    world->town.council.seats[SEAT_MAYOR] = p[0];
    const event_id censure = make(world, intent_of(world, "censure", p[0], p[1], 0, 0));

    assert_int_equal(bears(world, p[0], "gratitude", p[1]), 0);
    world_person(world, p[1])->scandal = censure;
    world_person(world, p[1])->standing = FIXED(-30);
    assert_false(allows(world, intent_of(world, "speak_up", p[0], p[1], 0, censure)));
    assert_true(allows(world, intent_of(world, "speak_up", p[2], p[1], 0, censure)));
}

TEST(digging_finds_only_what_is_true_and_hearsay_can_be_checked)
{
    struct world *world = start(modded(QUIET "[move snoop]\nodds = 1\n"), 2);
    person_id p[3];

    gather(world, p, 3);
    VEC_FREE(world->town.intrigue.secrets);
    event_id lie = make(world, intent_of(world, "lie_about_money", p[0], p[1], p[2], 0));

    assert_true(secrets_is_hearsay(intrigue_secret(&world->town.intrigue, lie), p[1]));
    assert_null(secrets_unheard(world, 1, p[2]));
    event_id deed = make(world, intent_of(world, "spoil_garden", p[2], p[0], 0, 0));

    make(world, intent_of(world, "confide", p[2], p[1], 0, deed));
    make(world, intent_of(world, "snoop", 1, p[2], 0, 0));
    const struct secret *secret = intrigue_secret(&world->town.intrigue, deed);

    assert_int_equal(intrigue_knower(secret, 1)->source, p[1]);
    assert_false(secrets_is_hearsay(secret, 1));
}

TEST(a_tip_is_no_secret_once_the_paper_has_named_who_sent_it)
{
    struct world *world = start(modded(QUIET), 2);
    person_id p[3];

    gather(world, p, 3);
    event_id lie = make(world, intent_of(world, "lie_about_money", p[0], p[1], p[2], 0));
    event_id tip = make(world, intent_of(world, "tip_off", p[1], p[2], 0, lie));

    assert_non_null(intrigue_secret(&world->town.intrigue, tip));
    world->now += world->tuning->paper.checks * DAY;
    secrets_correct(world);
    assert_null(intrigue_secret(&world->town.intrigue, tip));
    assert_true(knowledge_is_public(world, chronicle_event(&world->chronicle, tip)));
}

TEST(a_secret_is_printed_once_and_friends_are_not_introduced)
{
    struct world *world = start(modded(QUIET), 1);
    person_id p[3];

    gather(world, p, 3);
    event_id deed = make(world, intent_of(world, "spoil_garden", p[0], p[1], 0, 0));

    for (int i = 0; i < 12; i++)
        script(world, "effect #1,#%d friendship large_gain", p[0]);
    make(world, intent_of(world, "confide", p[0], 1, 0, deed));
    assert_has(messages(world), "confided to");
    assert_null(strstr(messages(world), "got it out of"));
    script(world, "effect #1,#%d friendship small_gain", p[2]);
    bonds_meet(world, world_person(world, p[0]), world_person(world, p[2]));
    assert_false(allows(world, intent_of(world, "introduce", 1, p[0], p[2], 0)));
}

TEST(a_players_lie_travels_and_its_teller_hears_how_it_goes)
{
    struct world *world = start(modded(QUIET), 1);
    person_id p[5];

    gather(world, p, 5);
    const event_id told = make(world, intent_of(world, "lie_about_money", 1, p[0], p[1], 0));

    lies_night(world);
    struct secret *lie = intrigue_secret(&world->town.intrigue, told);

    assert_int_equal(lie->knowers.count, 2 + world->tuning->intrigue.lie_hearers);
    assert_has(messages(world), "people now believe");
    assert_has(messages(world), "6 points of standing");
    secrets_tell(world, lie, p[0], p[1], 0);
    assert_has(messages(world), "wants to know who started it");
    secrets_trace(world, lie, p[1], 0);
    assert_has(messages(world), "has traced a lie back to");
}

TEST(whoever_brings_the_household_a_story_has_been_met)
{
    struct world *world = start(modded(QUIET), 1);
    person_id p[2];

    gather(world, p, 2);
    const event_id told = make(world, intent_of(world, "lie_about_money", p[0], p[1], 1, 0));
    struct secret *lie = intrigue_secret(&world->town.intrigue, told);
    person_id teller = 0;

    EACH_PTR (const struct person, person, world->town.residents)
        if (!world_plays(world, person) && !bond_between(&world->town, 1, person->id))
            teller = person->id;
    secrets_tell(world, lie, p[1], teller, 0);
    secrets_tell(world, lie, teller, 1, 0);
    assert_non_null(bond_between(&world->town, 1, teller));
}

TEST(whoever_forgives_a_confession_does_not_fall_out_over_it)
{
    struct world *world = start(modded(QUIET "[move confess]\nodds = 1\n"), 1);
    person_id p[3];

    gather(world, p, 3);
    const event_id lie = make(world, intent_of(world, "lie_about_money", p[0], p[1], p[2], 0));
    const double before = friendship(world, p[0], p[2]);

    make(world, intent_of(world, "confess", p[0], p[2], 0, lie));
    assert_non_null(last_event(world, "confessed"));
    assert_int_equal(bears(world, p[2], "grudge", p[0]), 0);
    assert_true(friendship(world, p[0], p[2]) >= before);
}

TEST(a_lie_outlasts_its_teller_but_not_its_inventor)
{
    struct world *world = start(modded(QUIET), 2);
    person_id p[3];

    gather(world, p, 3);
    const event_id lie = make(world, intent_of(world, "lie_about_money", p[0], p[1], 1, 0));
    const struct intent denial = intent_of(world, "deny_it", 1, p[2], 0, lie);

    secrets_tell(world, intrigue_secret(&world->town.intrigue, lie), p[1], p[2], 0);
    secrets_tell(world, intrigue_secret(&world->town.intrigue, lie), p[1], 1, 0);
    assert_false(allows(world, denial));
    world_person(world, p[1])->residency = RESIDENCY_DEAD;
    assert_true(allows(world, denial));
    world_person(world, p[0])->residency = RESIDENCY_DEAD;
    secrets_fade(world);
    assert_has(messages(world), "has died down");
}

TEST(a_denial_is_public_and_the_lie_goes_no_further)
{
    struct world *world = start(modded(QUIET "[move deny_it]\nodds = 1\n"), 1);
    struct pcg dice = test_dice(1, 0);
    person_id p[4];

    gather(world, p, 4);
    const event_id lie = make(world, intent_of(world, "lie_about_money", p[0], p[1], p[2], 0));

    make(world, intent_of(world, "warn", p[1], p[2], 0, lie));
    make(world, intent_of(world, "deny_it", p[2], p[1], 0, lie));
    assert_true(knowledge_is_public(world, last_event(world, "denied_it")));
    secrets_gossip(world, &dice, p[1], p[3], true);
    assert_null(intrigue_knower(intrigue_secret(&world->town.intrigue, lie), p[3]));
}

TEST(whoever_takes_hush_money_and_talks_is_named_for_it)
{
    struct world *world = start(modded(QUIET "[move blackmail]\nodds = 1\nworks = 1 > 0\n"), 2);
    person_id p[3];

    gather(world, p, 3);
    const event_id deed = make(world, intent_of(world, "spoil_garden", p[2], p[0], 0, 0));

    secrets_tell(world, intrigue_secret(&world->town.intrigue, deed), p[2], 1, 0);
    make(world, intent_of(world, "blackmail", 1, p[2], 0, deed));
    make(world, intent_of(world, "pass_it_on", 1, p[1], 0, deed));
    assert_has(messages(world), "paid for silence and did not get it");
    assert_true(world_person(world, 1)->standing <= FIXED(-30));
}

TEST(two_neighbours_do_not_get_in_the_same_washing)
{
    struct world *world = start(modded(QUIET), 2);
    person_id p[3];

    gather(world, p, 3);
    for (int i = 0; i < 2; i++) {
        const struct intent intent = intent_of(world, "take_in_washing", p[i], p[2], 0, 0);

        moves_begin(world, &intent, false);
    }
    assert_int_equal(count_events(world, "kindness_washing"), 1);
}

TEST(a_players_lie_that_many_have_heard_gets_home_and_is_hunted)
{
    struct world *world = start(modded(QUIET "gets_home = 4\nhunts = 100%\n"), 1);
    person_id p[5];

    gather(world, p, 5);
    const event_id told = make(world, intent_of(world, "lie_about_money", 1, p[0], p[1], 0));

    for (int i = 2; i < 5; i++) {
        struct secret *lie = intrigue_secret(&world->town.intrigue, told);

        assert_null(intrigue_knower(lie, p[1]));
        secrets_spread(world, lie, p[0], p[i]);
    }
    assert_has(messages(world), "wants to know who started it");
    script(world, "wait 7d");
    assert_true(count_events(world, "traced") + count_events(world, "stood_by_it") +
                    count_events(world, "denied_it") + count_events(world, "denied_in_vain") >
                0);
}

TEST(a_player_is_warned_when_the_one_they_wronged_finds_out)
{
    struct world *world = start(modded(QUIET), 1);
    person_id p[2];

    gather(world, p, 2);
    const event_id deed = world_record_for(
        world, (struct event){.kind = def(world, "event", "poison_pen_binned")}, 1, p[0]);

    impulses_run(world);
    secrets_tell(world, intrigue_secret(&world->town.intrigue, deed), 1, p[1], 0);
    assert_null(strstr(messages(world), "has found out"));
    secrets_tell(world, intrigue_secret(&world->town.intrigue, deed), p[1], p[0], 0);
    assert_has(messages(world), "has found out that");
}

int secrets_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_secret_is_no_use_to_anyone_until_they_are_told_it),
        CASE(a_lie_is_traced_to_its_inventor_who_pays_for_it),
        CASE(the_players_people_tell_no_secret_unless_they_are_ordered_to),
        CASE(what_could_be_said_about_someone_is_among_the_moves_towards_them),
        CASE(whoever_a_player_exposes_gives_warning_and_hits_back_unless_appeased),
        CASE(two_enemies_do_not_take_the_same_revenge),
        CASE(a_lie_that_is_held_twice_is_offered_once),
        CASE(nobody_asks_to_be_paid_for_silence_about_their_own_affairs),
        CASE(a_witness_is_told_the_sum_that_was_taken),
        CASE(a_secret_costs_nothing_until_somebody_is_told),
        CASE(a_failure_to_trace_a_lie_leaves_a_clue),
        CASE(nobody_defends_someone_from_their_own_attack),
        CASE(digging_finds_only_what_is_true_and_hearsay_can_be_checked),
        CASE(a_tip_is_no_secret_once_the_paper_has_named_who_sent_it),
        CASE(a_secret_is_printed_once_and_friends_are_not_introduced),
        CASE(a_players_lie_travels_and_its_teller_hears_how_it_goes),
        CASE(whoever_brings_the_household_a_story_has_been_met),
        CASE(whoever_forgives_a_confession_does_not_fall_out_over_it),
        CASE(a_lie_outlasts_its_teller_but_not_its_inventor),
        CASE(a_denial_is_public_and_the_lie_goes_no_further),
        CASE(whoever_takes_hush_money_and_talks_is_named_for_it),
        CASE(two_neighbours_do_not_get_in_the_same_washing),
        CASE(a_players_lie_that_many_have_heard_gets_home_and_is_hunted),
        CASE(a_player_is_warned_when_the_one_they_wronged_finds_out),
    };

    return cmocka_run_group_tests_name("secrets", tests, NULL, NULL);
}
