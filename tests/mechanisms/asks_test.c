/* What the town asks of a household, and moves that wait for an hour or a person. */
#include "support.h"

#include "cast.h"
#include "motive/choice.h"
#include "motive/impulses.h"
#include "motive/motives.h"
#include "motive/moves.h"
#include "person/bonds.h"

/* Someone asks Ann for a loan, in a town where nothing else is afoot. */
static struct world *asked_for_a_loan(person_id *asker, const char *more)
{
    struct world *world =
        start(modded(keep(text_format(QUIET "[difficulty gentle]\npatient = no\n%s", more))), 4);

    while (world->town.intrigue.plans.count > 0)
        moves_answer(world, &world->town.intrigue.plans.items[0], REPLY_NO);
    gather(world, asker, 1);
    VEC_FREE(world_person(world, *asker)->attempts);
    set_funds(world, 2000);
    assert_int_equal(make(world, intent_of(world, "ask_for_a_loan", *asker, 1, 0, 0)), 0);
    assert_int_equal(world->town.intrigue.plans.count, 1);
    return world;
}

static bool would_ask_to_supper(struct world *world, person_id host)
{
    prospect_vec options = choice_for_townsperson(world, world_person(world, host), true);
    bool would = false;

    EACH (const struct prospect, option, options)
        would = would || option->intent.move == def(world, "move", "ask_to_supper");
    VEC_FREE(options);
    return would;
}

TEST(an_answer_moves_real_money_and_survives_a_save)
{
    person_id asker;
    struct world *world = asked_for_a_loan(&asker, "");
    int plan = world->town.intrigue.last_plan;

    world = reloaded(world, world->tuning);
    set_funds(world, 300);
    assert_has(refusal(world, keep(text_format("settle #%d 1", plan))), "it takes $500");
    script(world, "settle #%d 3", plan);
    assert_int_equal(town_household(&world->town, world_person(world, 1)->household)->funds, 100);
    assert_true(bears(world, asker, "gratitude", 1) > 50);
    assert_has(refusal(world, keep(text_format("settle #%d 2", plan))), "not waiting");
    assert_town_sound(world);
}

TEST(no_answer_by_the_date_is_a_refusal_unless_the_move_lapses)
{
    for (int lapses = 0; lapses <= 1; lapses++) {
        person_id asker;
        struct world *world =
            asked_for_a_loan(&asker, lapses ? "" : "[move ask_for_a_loan]\nlapses = no\n");
        const int plan = world->town.intrigue.last_plan;

        world->now += 2 * DAY;
        moves_advance(world);
        assert_non_null(intrigue_plan(&world->town.intrigue, plan));
        world->now += DAY;
        moves_advance(world);
        assert_null(intrigue_plan(&world->town.intrigue, plan));
        assert_int_equal(bears(world, asker, "grudge", 1) > 0, !lapses);
    }
}

TEST(a_household_that_is_looked_after_is_given_time_to_answer)
{
    person_id asker;
    struct world *world = asked_for_a_loan(&asker, "");
    const int plan = world->town.intrigue.last_plan;

    world->player->safe = true;
    for (int day = 0; day < 10; day++) {
        world->now += DAY;
        moves_advance(world);
    }
    assert_non_null(intrigue_plan(&world->town.intrigue, plan));
}

TEST(silence_is_counted_until_the_next_answer_or_move)
{
    person_id asker;
    struct world *world = asked_for_a_loan(&asker, "");
    const simtime now = world->now;

    world->now += 3 * DAY;
    moves_advance(world);
    world->now = now;
    assert_int_equal(world->player->ignored, 1);
    script(world, "try #1 give_a_present #%d", asker);
    assert_int_equal(world->player->ignored, 0);
}

TEST(a_household_is_not_asked_the_same_thing_twice_at_once)
{
    struct world *world = start(modded(QUIET), 1);
    person_id p[2];

    gather(world, p, 2);
    world_record_for(world, (struct event){.kind = def(world, "event", "welcomed")}, p[0], 1);
    impulses_run(world);
    EACH (struct motive, motive, world_person(world, p[0])->motives)
        motive->ripe = 0;
    assert_true(would_ask_to_supper(world, p[0]));
    make(world, intent_of(world, "ask_to_supper", p[1], 1, 0, 0));
    assert_false(would_ask_to_supper(world, p[0]));
}

TEST(at_gentle_an_ask_that_gets_no_answer_is_dropped_with_no_grudge)
{
    struct world *world = start(modded(QUIET), 4);
    person_id asker;

    gather(world, &asker, 1);
    make(world, intent_of(world, "ask_for_a_loan", asker, 1, 0, 0));
    world->now += 3 * DAY;
    moves_advance(world);
    assert_int_equal(world->town.intrigue.plans.count, 0);
    assert_int_equal(bears(world, asker, "grudge", 1), 0);
}

TEST(an_ask_that_can_no_longer_be_met_is_called_off_aloud)
{
    person_id asker;
    struct world *world = asked_for_a_loan(&asker, "");

    bonds_set(world, bond_between(&world->town, asker, 1), TRACK_FRIENDSHIP, 0);
    moves_advance(world);
    assert_int_equal(world->town.intrigue.plans.count, 0);
    assert_has(messages(world), "Nothing will come of asking for a loan");
    assert_has(messages(world), "'s idea): things have moved on.");
}

TEST(a_supper_that_is_agreed_in_the_morning_is_eaten_in_the_evening)
{
    struct world *world = start(modded(QUIET), 4);
    person_id host;

    hush(world);
    gather(world, &host, 1);
    set_funds(world, 500);
    make(world, intent_of(world, "ask_to_supper", host, 1, 0, 0));
    script(world, "clear #1; job #1 home; settle #%d 1; wait 10h", world->town.intrigue.last_plan);
    assert_has(messages(world), ", at 19:00");
    assert_null(last_event(world, "had_to_supper"));
    world = reloaded(world, world->tuning);
    script(world, "wait 4h");
    assert_non_null(last_event(world, "had_to_supper"));
    assert_true(last_event(world, "had_to_supper")->deed);
    assert_has(messages(world), "Their friendship is up to ");
    assert_true(last_event(world, "had_to_supper")->time % DAY >= 19 * HOUR);
}

TEST(a_household_is_not_asked_the_same_thing_by_one_neighbour_after_another)
{
    person_id asker, next[2];
    struct world *world = asked_for_a_loan(&asker, "");
    int again = 0;

    moves_answer(world, &world->town.intrigue.plans.items[0], REPLY_NO);
    gather(world, next, 2);
    struct person *second = world_person(world, next[next[0] == asker]);

    motives_stir(world, second, def(world, "motive", "want_of_money"), 0, FIXED(100), 1);
    second->motives.items[0].ripe = 0;
    prospect_vec options = choice_for_townsperson(world, second, true);

    EACH (const struct prospect, option, options)
        again += option->intent.move == def(world, "move", "ask_for_a_loan");
    VEC_FREE(options);
    assert_int_equal(again, 0);
    VEC_FREE(world_person(world, 1)->attempts);
    options = choice_for_townsperson(world, second, true);
    EACH (const struct prospect, option, options)
        again += option->intent.move == def(world, "move", "ask_for_a_loan");
    VEC_FREE(options);
    assert_int_equal(again, 1);
}

TEST(a_household_that_declines_the_town_is_still_asked_about_its_own)
{
    person_id asker;
    struct world *world = asked_for_a_loan(
        &asker, "[move ask_for_a_loan]\nlapses = yes\n[dilemma ours]\nweight = 10000000\n"
                "about = 1 if housemate\ntext = Well?\nfirst = Yes\nsecond = No\n");

    world->player->ignored = IGNORED_MAX - 1;
    script(world, "settle #%d %d", world->town.intrigue.last_plan, REPLY_NO + 1);
    assert_int_equal(world->player->ignored, IGNORED_MAX);
    script(world, "effect #1 adopt; effect #1 come_up");
    assert_ptr_equal(world_person(world, 1)->question.def, def(world, "dilemma", "ours"));
}

/* Ann is out on an errand, and has been told to give a present next. */
static struct world *with_an_errand_waiting(person_id *friends)
{
    struct world *world = start(
        modded(QUIET
               "[move present]\nname = a present\nlabel = Take {other.name} a pie\nadvertise = "
               "gratitude 1\n"
               "takes = 2h\nevent = pie\n[event pie]\nclause = {who} took {other.who} a pie\n"),
        3);

    hush(world);
    gather(world, friends, 3);
    script(world, "try #1 present #%d; try #1 present #%d", friends[0], friends[1]);
    assert_int_equal(count_events(world, "pie"), 1);
    return world;
}

TEST(someone_who_is_out_holds_moves_and_makes_them_in_turn)
{
    person_id friends[3];
    struct world *world = with_an_errand_waiting(friends);

    assert_has(refusal(world, keep(text_format("try #1 present #%d", friends[1]))),
               "arranged already");
    script(world, "try #1 present #%d", friends[2]);
    world = reloaded(world, world->tuning);
    script(world, "wait 1h");
    assert_int_equal(count_events(world, "pie"), 1);
    script(world, "wait 7h");
    assert_int_equal(count_events(world, "pie"), 3);
    assert_int_equal(last_event(world, "pie")->people.items[1], friends[2]);
}

TEST(a_move_that_is_held_can_be_called_off)
{
    person_id friends[3];
    struct world *world = with_an_errand_waiting(friends);

    script(world, "withdraw #%d; wait 6h", VEC_LAST(world->town.intrigue.plans).id);
    assert_int_equal(count_events(world, "pie"), 1);
}

TEST(a_move_that_would_cost_a_shift_is_made_after_it)
{
    struct world *world = start(modded(QUIET "[move volunteer]\ntakes = 5h\n"), 3);

    script(world, "job #1 tech; wait 1d");
    hush(world);
    const int before = count_events(world, "volunteered");

    script(world, "try #1 volunteer; wait 8h");
    assert_int_equal(count_events(world, "volunteered"), before);
    script(world, "wait 6h");
    assert_int_equal(count_events(world, "volunteered"), before + 1);
    assert_null(strstr(messages(world), "shift, and it was noticed"));
}

TEST(an_errand_waits_for_its_hour_and_for_the_end_of_work)
{
    struct world *world = start(
        modded(QUIET "[action call]\nlabel = Call\ndoing = calling\ntarget = self\nlength = 3h\n"
                     "require = hour >= 10 and hour < 21 else \"it is no hour\"\n"
                     "step = leave for 3h\nstep = do announce \"Called.\"\n"),
        3);

    hush(world);
    script(world, "do #1 call");
    assert_has(messages(world), "\"Call\" from 10:00");
    assert_has(refusal(world, "do #1 call"), "arranged already");
    script(world, "cancel #1; job #1 tech; wait 1d");
    hush(world);
    script(world, "do #1 call");
    assert_has(messages(world), "\"Call\" after work");
    world = reloaded(world, world->tuning);
    script(world, "wait 8h");
    assert_null(strstr(messages(world), "Called."));
    script(world, "wait 7h");
    assert_has(messages(world), "Called.");
    assert_null(strstr(messages(world), "shift, and it was noticed"));
}

TEST(a_sequel_comes_on_the_evening_of_its_day)
{
    struct world *world = start(modded(QUIET), 3);

    script(world, "effect #1 ask snug_boss_to_dinner; answer #1 2");
    world->player->sequels.items[0].due = clock_day(world->now);
    hush(world);
    script(world, "wait 9h");
    assert_null(strstr(messages(world), "came to dinner"));
    script(world, "wait 7h");
    assert_has(messages(world), "came to dinner");
}

TEST(decisions_are_shared_out_among_the_household)
{
    const struct tuning *tuning = modded(NO_PLOTS NO_LOSSES);
    int fewer = 0, all = 0;

    for (uint64_t seed = 3; seed < 7; seed++) {
        struct world *world = start_as(tuning, (struct game_plan){seed, 60, .calm = 100});
        int asked[2] = {0};

        world->player->unattended = true;
        script(world, "wait 10d");
        /* One with no weight is not drawn, but put to whoever it concerns. */
        EACH (const struct asking, asking, world->player->askings)
            asked[asking->person == 1] += asking->def->weight != NULL;
        assert_true(asked[0] > 0 && asked[1] > 0);
        fewer += MIN(asked[0], asked[1]);
        all += asked[0] + asked[1];
    }
    assert_true(3 * fewer >= all);
}

TEST(the_ledger_names_the_subject_of_a_decision)
{
    struct world *world = start(modded(NO_PLOTS), 3);

    script(world, "effect #1 ask home_beet; answer #1 2");
    assert_string_equal(VEC_LAST(world_household(world)->ledger).cause, "Lifting beet");
}

int asks_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(an_answer_moves_real_money_and_survives_a_save),
        CASE(no_answer_by_the_date_is_a_refusal_unless_the_move_lapses),
        CASE(a_household_that_is_looked_after_is_given_time_to_answer),
        CASE(silence_is_counted_until_the_next_answer_or_move),
        CASE(a_household_is_not_asked_the_same_thing_twice_at_once),
        CASE(at_gentle_an_ask_that_gets_no_answer_is_dropped_with_no_grudge),
        CASE(an_ask_that_can_no_longer_be_met_is_called_off_aloud),
        CASE(a_supper_that_is_agreed_in_the_morning_is_eaten_in_the_evening),
        CASE(a_household_is_not_asked_the_same_thing_by_one_neighbour_after_another),
        CASE(a_household_that_declines_the_town_is_still_asked_about_its_own),
        CASE(someone_who_is_out_holds_moves_and_makes_them_in_turn),
        CASE(a_move_that_is_held_can_be_called_off),
        CASE(a_move_that_would_cost_a_shift_is_made_after_it),
        CASE(an_errand_waits_for_its_hour_and_for_the_end_of_work),
        CASE(a_sequel_comes_on_the_evening_of_its_day),
        CASE(decisions_are_shared_out_among_the_household),
        CASE(the_ledger_names_the_subject_of_a_decision),
    };

    return cmocka_run_group_tests_name("asks", tests, NULL, NULL);
}
