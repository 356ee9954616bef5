/* Callers, dates and parties. */
#include "support.h"

#include <string.h>

#include "act/verdict.h"
#include "command/command.h"
#include "lot/objects.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/presence.h"
#include "social/visit.h"
#include "town/couples.h"

static const char porch[] = ",,,,#####\n"
                            ",,,,+1.2#\n"
                            ",,,,#####\n";

static int guests_at(const struct world *world, enum visit_stage stage)
{
    int count = 0;

    EACH_PTR (const struct body, body, world->scene->bodies)
        count += body->visit == stage;
    return count;
}

/* Six hours into a game, with nobody having found a job to be away at. */
static struct world *afternoon_at_home(uint64_t seed)
{
    struct world *world = start_town(shipped(), seed, 300);

    script(world, "job #1 home; job #2 home; wait 6h");
    return world;
}

/* Someone that Ann has met, and who has gone home again. */
static person_id befriend(struct world *world, int points)
{
    person_id id = bring_in(world, "Cat")->id;

    script(world, "set Ann friendship.Cat %d", points);
    presence_leave(world, world_person(world, id));
    VEC_FREE(world->scene->gathering.guests);
    world->scene->gathering.def = NULL;
    script(world, "wait 3h");
    return id;
}

TEST(neighbours_call_on_the_first_day_and_go_home)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        struct world *world = start_town(shipped(), seed, 300);
        int most = 0;

        /* Whoever has a pan on does not answer the door. */
        script(world, "hazards 0; effect #1 change hunger 200; effect #2 change hunger 200");
        for (int minute = 0; minute < 8 * 60; minute += 5) {
            script(world, "wait 5m");
            most = MAX(most, guests_at(world, VISIT_INSIDE));
            assert_sound(world);
            EACH_PTR (const struct body, body, world->scene->bodies) {
                const struct action_def *action = task_action(&body->tasks[TASK_MAIN]);

                assert_true(body->visit == VISIT_NONE || !action || action->guests ||
                            action->target == TARGET_CALLER);
            }
            if (minute > 120 && !world->scene->gathering.def)
                break;
        }
        assert_in_range(most, 2, 3);
        assert_int_equal(world->scene->bodies.count, 2);
        assert_true(world_person(world, 1)->bonds.count + world_person(world, 2)->bonds.count >= 4);
        finish(world);
    }
}

TEST(a_guest_who_is_not_let_in_gives_up)
{
    struct world *world = stage(shipped(), porch, "");
    person_id cat = befriend(world, 20);

    script(world, "do Ann invite_over Cat; wait 30m");
    assert_int_equal(guests_at(world, VISIT_KNOCKING), 1);
    assert_has(refusal(world, "do Cat chat Ann"), "not one of the household");
    assert_has(refusal(world, "do Ann invite_over Cat"), "not here");
    script(world, "wait 80m");
    assert_null(world_body(world, cat));
    assert_null(world->scene->gathering.def);
    assert_near(friendship(world, 1, cat), 18, 0);
}

TEST(the_host_gets_up_for_a_guest_who_was_invited)
{
    for (uint64_t seed = 1; seed <= 10; seed++) {
        struct world *world = afternoon_at_home(seed);

        person_id friend = world_person(world, 1)->parents.items[0];

        if (!command_run(world, world->player, keep(text_format("do #1 invite_over #%d", friend)),
                         false, NULL))
            continue;
        for (int minutes = 0; minutes < 180 && guests_at(world, VISIT_INSIDE) == 0; minutes += 5)
            script(world, "wait 5m");
        assert_int_equal(guests_at(world, VISIT_INSIDE), 1);
    }
}

TEST(getting_to_know_a_stranger_makes_a_friend_in_two_sittings_and_not_in_one)
{
    struct world *world = stage(modded("[sentiment curious]\nlasts = 2h\n"), "12\n", "");

    script(world, "set Ann friendship.Bob 0; do Ann get_to_know Bob; wait 2h");
    assert_false(has_label(world, 1, 2, "friends"));
    assert_has(messages(world), "At 35 they will be friends");
    assert_has(refusal(world, "do Ann get_to_know Bob"), "enough for one day");
    script(world, "wait 1h; do Ann get_to_know Bob; wait 2h");
    assert_true(has_label(world, 1, 2, "friends"));
}

TEST(the_registrar_marries_a_couple_who_forgot_their_vows)
{
    struct world *world = afternoon_at_home(2);
    struct person *ann = world_person(world, 1), *bob = world_person(world, 2);

    script(world, "freewill off");
    couples_court(world, &world->scene->dice, ann, bob);
    couples_engage(world, ann);
    script(world, "do #1 hold_wedding; wait 1h; freewill on; wait 7h");
    assert_int_equal(ann->tie, TIE_MARRIED);
    assert_int_equal(bob->tie, TIE_MARRIED);
}

TEST(a_guest_who_is_walled_in_still_goes_home)
{
    struct world *world = stage(shipped(), porch, "");
    person_id cat = befriend(world, 20);

    script(world, "do Ann invite_over Cat; wait 30m; do Ann let_in Cat; wait 5m");
    assert_true(has_buff(world, cat, "guest") && has_buff(world, 2, "hosting"));
    lot_cell(&world->scene->lot, world->scene->lot.gate)->ground = def(world, "ground", "wall");
    script(world, "wait 4h");
    assert_null(world_body(world, cat));
    assert_false(has_buff(world, 2, "hosting"));
    assert_sound(world);
}

TEST(the_phone_warms_a_friendship_and_a_date_needs_one)
{
    struct world *world = stage(shipped(), porch, "");
    person_id cat = befriend(world, 20);

    assert_has(refusal(world, "do Ann ask_on_date Cat"), "it needs friendship 35");
    assert_has(refusal(world, "do Bob phone_chat Cat"), "Bob knows nobody called 'Cat'");
    script(world, "do Ann phone_chat Cat; wait 31m");
    assert_near(friendship(world, 1, cat), 20 + 2.5 * 1.2, 0.0001);
    assert_has(refusal(world, "do Ann phone_chat Cat"), "only just spoken");
}

TEST(a_date_is_judged_by_its_goals)
{
    const struct tuning *tuning = modded("[manner romantic]\nappeal = 0\noutcome = charmed "
                                         "1\n[manner funny]\nappeal = 0\noutcome = laughed 1\n"
                                         "[situation date]\nspoiled = day < 0\n"
                                         "[settings talk]\noutcome =\n[social deep_talk]\nrequire "
                                         "=\nappeal = 0\noutcome = touched 1\n");

    for (int trying = 0; trying < 2; trying++) {
        struct world *world = stage(tuning, porch, "");
        person_id cat = befriend(world, 50);

        script(world, "do Ann ask_on_date Cat; wait 40m; do Ann let_in Cat; wait 10m");
        assert_true(has_buff(world, 1, "on_a_date"));
        assert_false(has_buff(world, 2, "on_a_date"));
        if (trying)
            script(world, "do Ann tell_joke Cat; do Ann deep_talk Cat; do Ann flirt Cat; do Ann "
                          "flirt Cat; do Ann flirt Cat; do Ann flirt Cat; wait 1h");
        assert_true(trying ? visit_goals_met(world) >= 3 : visit_goals_met(world) == 0);
        script(world, "wait 3h");
        const struct bond *bond = bond_between(&world->town, 1, cat);

        assert_string_equal(
            chronicle_event(&world->chronicle, VEC_LAST(bond->history))->kind->sym.id,
            trying ? "good_date" : "bad_date");
        assert_true(trying ? romance(world, 1, cat) > 10 : romance(world, 1, cat) < 0);
    }
}

TEST(a_party_brings_a_crowd_and_survives_saves)
{
    struct world *world = afternoon_at_home(2);
    int most = 0;

    visit_cancel(world);
    game_settle(world);
    for (person_id id = 50; id < 53; id++)
        bonds_meet(world, world_person(world, 1), world_person(world, id));
    script(world, "do #1 throw_party");
    for (int i = 0; i < 36; i++) {
        script(world, "wait 10m");
        most = MAX(most, guests_at(world, VISIT_INSIDE));
        world = reloaded(world, shipped());
        assert_sound(world);
    }
    assert_in_range(most, 4, 6);
    assert_int_equal(world->scene->bodies.count, 2);
}

static struct world *with_party_coming(uint64_t seed)
{
    struct world *world = afternoon_at_home(seed);

    for (person_id id = 50; id < 53; id++)
        bonds_meet(world, world_person(world, 1), world_person(world, id));
    script(world, "effect #1 host party; wait 5m");
    assert_int_equal(world->scene->gathering.stage, VISIT_COMING);
    return world;
}

TEST(a_guest_can_be_added_until_the_party_knocks)
{
    struct world *world = with_party_coming(2);
    struct person *extra = NULL;

    EACH_PTR (struct person, person, world->town.residents)
        if (visit_can_invite(world, person) && age_stage(world, person)->grown)
            extra = person;
    assert_non_null(extra);
    bonds_meet(world, world_person(world, 1), extra);
    script(world, "freewill off; do #1 invite_too #%d; wait 10m", extra->id);
    assert_false(visit_can_invite(world, extra));
    script(world, "wait 40m");
    assert_non_null(extra->body);
    EACH_PTR (const struct person, person, world->town.residents)
        assert_false(visit_can_invite(world, person));
}

/* A guest may be too busy to be spoken to. */
static void try_social(struct world *world, const char *social, person_id guest)
{
    command_run(world, world->player, keep(text_format("do #1 %s #%d", social, guest)), false,
                NULL);
    script(world, "wait 10m");
}

TEST(a_party_with_half_its_goals_met_is_middling)
{
    struct world *world = with_party_coming(2);
    struct gathering *party = &world->scene->gathering;

    script(world, "wait 70m");
    /* The guests wait for a host who has gone out. */
    for (int i = 0; i < 24 && party->stage < VISIT_INSIDE; i++)
        script(world, "wait 10m");
    assert_int_equal(party->stage, VISIT_INSIDE);
    party->progress.items[1] = party->def->goals.items[1]->times;
    party->progress.items[3] = party->def->goals.items[3]->times;
    script(world, "wait 5h");
    assert_has(messages(world), "a middling one");
    assert_int_equal(count_events(world, "flat_party") + count_events(world, "good_party"), 0);
}

TEST(a_party_is_a_triumph_only_with_some_help)
{
    enum { PARTIES = 100 };
    int triumphs[2] = {0};

    for (uint64_t seed = 1; seed <= PARTIES; seed++) {
        for (int helped = 0; helped < 2; helped++) {
            struct world *world = with_party_coming(seed);

            script(world, "wait 50m");
            for (int i = 0; helped && i < world->scene->gathering.guests.count; i++) {
                try_social(world, "small_talk", world->scene->gathering.guests.items[i]);
                try_social(world, "ask_about_day", world->scene->gathering.guests.items[i]);
            }
            EACH_PTR (struct object, object, world->scene->lot.objects)
                objects_set_state(object, def(world, "state", "fault"), 0);
            if (helped)
                command_run(world, world->player, "do #2 dance", false, NULL);
            script(world, "wait 5h");
            triumphs[helped] += strstr(messages(world), "party was one to remember") != NULL;
            finish(world);
        }
    }

    print_message("triumphs: %d alone, %d with help\n", triumphs[0], triumphs[1]);
    assert_int_equal(triumphs[0], 0);
    assert_true(triumphs[1] >= PARTIES / 2);
}

TEST(a_visitors_needs_come_from_the_hour)
{
    const struct tuning *tuning = modded("[settings character]\nhour_shift = 0\n");
    struct world *world = stage(tuning, porch, "");
    struct person *visitor = world_person(world, 10);

    world->now = 18 * HOUR;
    presence_arrive(world, visitor, world->scene->lot.gate);
    assert_near(level(world, 10, "hunger"), -45, 0);
    assert_near(level(world, 10, "fun"), 45, 0);
    assert_near(level(world, 10, "social"), 0, 0);
    assert_near(level(world, 10, "hygiene"), 80, 0);

    /* Half a day away, it is half way between how they left and the curve. */
    presence_leave(world, visitor);
    world->now = 30 * HOUR;
    presence_arrive(world, visitor, world->scene->lot.gate);
    assert_near(level(world, 10, "energy"), (6.25 + 100) / 2, 0.001);
}

TEST(a_party_waits_until_its_host_is_home)
{
    struct world *world =
        start_town(modded(NO_PLOTS "[action step_out]\nlabel = Step out\ndoing = out\ntarget = "
                                   "self\nlength = 3h\nstep = leave for 3h\n"),
                   2, 60);

    hush(world);
    script(world, "freewill off; do #1 step_out; wait 30m");
    visit_cancel(world);
    game_settle(world);
    for (person_id id = 30; id < 40; id++)
        bonds_meet(world, world_person(world, 1), world_person(world, id));
    script(world, "effect #1 host party; wait 2h");
    assert_non_null(world->scene->gathering.def);
    assert_int_equal(world->scene->gathering.stage, VISIT_COMING);
    script(world, "wait 1h");
    assert_has(messages(world), "The guests have come to the door");
}

TEST(a_guest_who_moves_in_is_not_said_to_go_home)
{
    struct world *world = start_town(modded(NO_PLOTS), 2, 60);
    const person_id guest = stranger(world)->id;

    hush(world);
    visit_cancel(world);
    visit_begin_at_once(world, def(world, "situation", "invited"), 1, guest);
    script(world, "effect #1,#%d take_in; wait 1h", guest);
    assert_true(world_is_ours(world, world_person(world, guest)));
    assert_null(strstr(messages(world), "and went home"));
}

TEST(a_no_holds_for_two_days_except_at_gentle)
{
    for (int harsh = 0; harsh < 2; harsh++) {
        struct world *world = stage(modded(NO_PLOTS), porch, "");
        struct scope scope = {world, 1, 2, .dice = &world->scene->dice};
        const struct outcome_def *spurned = def(world, "outcome", "spurned");
        const struct social_def *kiss = def(world, "social", "kiss");

        world->difficulty = def(world, "difficulty", harsh ? "harsh" : "gentle");
        script(world, "set Ann friendship.Bob 60; set Ann romance.Bob 45");
        effects_run(&spurned->effects, &scope, scope.dice);
        assert_int_equal(verdict_on_social(world, kiss, 1, 2, NULL),
                         harsh ? VERDICT_REFUSED : VERDICT_ALLOWED);
        world->now = world->player->now = world->now + 2 * DAY + 1;
        assert_int_equal(verdict_on_social(world, kiss, 1, 2, NULL), VERDICT_ALLOWED);
    }
}

TEST(no_wedding_is_held_while_one_of_the_two_is_due_at_work)
{
    struct world *world = afternoon_at_home(2);
    struct person *ann = world_person(world, 1), *bob = world_person(world, 2);

    script(world, "freewill off");
    couples_court(world, &world->scene->dice, ann, bob);
    couples_engage(world, ann);
    script(world, "wait 1m; job #2 tech");
    bob->job.shift = world->now + 2 * HOUR;
    assert_has(refusal(world, "do #1 hold_wedding"), "has to go to work");
    bob->job.shift = world->now + 4 * HOUR;
    script(world, "do #1 hold_wedding; wait 1h");
    assert_has(messages(world), "The guests are on their way");
}

int visit_tests(void)
{
    const struct CMUnitTest visit[] = {
        CASE(neighbours_call_on_the_first_day_and_go_home),
        CASE(a_guest_who_is_not_let_in_gives_up),
        CASE(the_host_gets_up_for_a_guest_who_was_invited),
        CASE(getting_to_know_a_stranger_makes_a_friend_in_two_sittings_and_not_in_one),
        CASE(the_registrar_marries_a_couple_who_forgot_their_vows),
        CASE(a_guest_who_is_walled_in_still_goes_home),
        CASE(the_phone_warms_a_friendship_and_a_date_needs_one),
        CASE(a_date_is_judged_by_its_goals),
        CASE(a_party_brings_a_crowd_and_survives_saves),
        CASE(a_guest_can_be_added_until_the_party_knocks),
        CASE(a_party_with_half_its_goals_met_is_middling),
        CASE(a_party_is_a_triumph_only_with_some_help),
        CASE(a_visitors_needs_come_from_the_hour),
        CASE(a_party_waits_until_its_host_is_home),
        CASE(a_guest_who_moves_in_is_not_said_to_go_home),
        CASE(a_no_holds_for_two_days_except_at_gentle),
        CASE(no_wedding_is_held_while_one_of_the_two_is_due_at_work),
    };

    return cmocka_run_group_tests(visit, NULL, NULL);
}
