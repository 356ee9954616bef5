/* Each way of leaving, against each thing that may be under way; and what people take with them. */
#include "support.h"

#include "household/estate.h"
#include "money/business.h"
#include "person/age.h"
#include "person/kin.h"
#include "social/visit.h"
#include "town/couples.h"
#include "town/life.h"
#include "town/people.h"
#include "town/routine.h"
#include "world/ledger.h"

static struct world *quiet_game(uint64_t seed)
{
    struct world *world = start_town(shipped(), seed, 120);

    hush(world);
    alarm_set(&world->player->alarms, ALARM_HOUR, 0, NEVER);
    script(world, "freewill off; wait 3h; clear #1; clear #2; effect #1 earn 50000");
    return world;
}

static home_id empty_home(const struct world *world)
{
    home_id home = 1;

    while (town_home(&world->town, home)->household)
        home++;
    return home;
}

static void engage(struct world *world, struct person *a, struct person *b)
{
    couples_court(world, &world->scene->dice, a, b);
    couples_engage(world, a);
    game_settle(world);
}

static struct person *child_of(struct world *world, struct person *parent, simtime age)
{
    struct person *child =
        people_make(world, &world->scene->dice, parent->pronoun, parent->last, &(person_ids){0});

    child->born -= age;
    people_add_parent(child, parent);
    people_join(world, child, parent->household);
    game_settle(world);
    return child;
}

static void die(struct world *world, struct person *person)
{
    life_end(world, &world->scene->dice, person, world->tuning->fates.items);
    game_settle(world);
}

TEST(nothing_but_death_ends_a_labour)
{
    struct world *world = quiet_game(1);

    life_conceive(world, world_person(world, 1), world_person(world, 2));
    script(world, "effect #1 force have_baby; wait 10m");
    assert_has(refusal(world, "go park"), "cannot go anywhere");
    assert_has(refusal(world, "send #1 park"), "cannot go anywhere");
    assert_has(refusal(world, keep(text_format("relocate #%d", empty_home(world)))),
               "cannot go anywhere");
    assert_has(refusal(world, keep(text_format("switch #%d", stranger(world)->id))),
               "cannot go anywhere");
    script(world, "effect #1 force pass_out; effect #1 interrupt; remove #%d; wait 3h",
           world_body(world, 1)->tasks[TASK_MAIN].used);
    assert_true(world_person(world, 1)->children.count > 0);
    assert_sound(world);
}

TEST(an_outing_waits_for_a_birth_and_the_baby_comes_home_to_a_cot)
{
    struct world *world = quiet_game(2);

    life_conceive(world, world_person(world, 1), world_person(world, 2));
    script(world, "go park; wait 290m; effect #1 force have_baby; wait 4h");
    assert_true(world_person(world, 1)->children.count > 0);
    assert_int_equal(world->player->scenes.count, 1);
    assert_non_null(find(world, "cot"));
    assert_sound(world);
}

TEST(a_wedding_that_loses_its_point_is_called_off_and_refunded)
{
    enum { GROOM_DIES, BRIDE_DIES, THEY_PART, SWITCH, MOVE, WAYS };

    for (int way = 0; way < WAYS; way++) {
        struct world *world = quiet_game(3);
        struct person *bride = world_person(world, 1), *groom = stranger(world);
        household_id ours = bride->household;
        home_id home = empty_home(world);
        int funds =
            world_household(world)->funds - (way == MOVE ? estate_price(world, home, false) : 0);

        engage(world, bride, groom);
        script(world, "do #1 hold_wedding; wait 25m");
        assert_has(refusal(world, "go park"), "guests");
        if (way == GROOM_DIES || way == BRIDE_DIES)
            die(world, way == GROOM_DIES ? groom : bride);
        else if (way == THEY_PART)
            couples_part(world, &world->scene->dice, bride);
        else
            script(world, way == SWITCH ? "switch #%d" : "relocate #%d",
                   way == SWITCH ? groom->id : home);
        script(world, "wait 6h");
        assert_has(messages(world), "The wedding has been called off");
        assert_null(strstr(messages(world), "nice wedding"));
        assert_int_equal(town_household(&world->town, ours)->funds, funds);
        finish(world);
    }
}

TEST(a_fire_is_not_put_out_by_leaving)
{
    struct world *world = quiet_game(4);
    struct point at = open_tile(world);

    script(world, "place flame %d %d", at.x, at.y);
    assert_has(refusal(world, keep(text_format("relocate #%d", empty_home(world)))),
               "seen to first");
    assert_has(refusal(world, keep(text_format("switch #%d", stranger(world)->id))),
               "seen to first");
    script(world, "go park");
    world_focus(world, player_home(world->player));
    assert_true(alarm_time(&world->scene->alarms, ALARM_OBJECT, find(world, "flame")->id) != NEVER);
}

TEST(a_caller_goes_when_the_last_of_the_household_does)
{
    struct world *world = quiet_game(5);

    visit_begin_at_once(world, def(world, "situation", "drop_in"), 1, stranger(world)->id);
    script(world, "send #1 park");
    assert_int_equal(player_home(world->player)->gathering.host, 2);
    script(world, "send #2 park");
    assert_int_equal(player_home(world->player)->bodies.count, 0);
    assert_sound(world);
}

TEST(bills_and_decisions_stay_with_their_household)
{
    struct world *world = quiet_game(6);
    int funds = world_household(world)->funds;

    world_household(world)->owed = 342;
    script(world, "effect #1 ask work_course; send #1 park; switch #%d", stranger(world)->id);
    assert_int_equal(world_household(world)->owed, 0);
    script(world, "switch #1");
    assert_int_equal(world_household(world)->owed, 342);
    assert_int_equal(world_household(world)->funds, funds);
    assert_non_null(world_person(world, 1)->question.def);
}

TEST(people_bring_their_money_and_take_their_share)
{
    struct world *world = quiet_game(7);
    struct person *lodger = stranger(world);
    int funds = world_household(world)->funds;

    VEC_PUSH(world->town.households, (struct household){0});
    household_id own = world->town.households.count;

    people_join(world, lodger, own);
    ledger_post_to(world, own, 9000 - town_household(&world->town, own)->funds, NULL);
    people_join(world, lodger, world->player->household);
    game_settle(world);
    assert_int_equal(world_household(world)->funds, funds + 9000);
    assert_has(messages(world), "$9,000");
    people_join(world, lodger, own);
    assert_int_equal(town_household(&world->town, own)->funds, (funds + 9000) / 3);
    assert_int_equal(world_household(world)->funds, funds + 9000 - (funds + 9000) / 3);
}

TEST(step_parents_and_guardians_are_kin_for_good)
{
    for (int divorce = 0; divorce < 2; divorce++) {
        struct world *world = quiet_game(8);
        struct person *man = world_person(world, 1), *wife = stranger(world);
        struct person *daughter = child_of(world, wife, age_grown(world));

        assert_true(kin_allows_romance(world, man, daughter, NULL));
        engage(world, man, wife);
        couples_marry(world, man);
        game_settle(world);
        assert_false(kin_allows_romance(world, man, daughter, NULL));
        if (divorce)
            couples_part(world, &world->scene->dice, man);
        else
            die(world, wife);
        game_settle(world);
        struct world *later = reloaded(world, shipped());

        assert_false(kin_allows_romance(later, world_person(later, daughter->id),
                                        world_person(later, 1), NULL));
        assert_string_equal(kin_name(world, daughter, man), "step-parent");

        struct person *ward = child_of(world, stranger(world), DAY);

        life_foster(world, &world->scene->dice, ward);
        const struct event *taken = &VEC_LAST(world->chronicle.events);

        assert_true(kin_close(world, ward, world_person(world, taken->people.items[1])));
    }
}

static double hours_of_grief(const struct world *world, person_id id)
{
    const struct buff *grief = body_buff(world_body(world, id), def(world, "buff", "grieving"));

    return grief ? (double)(grief->until - world->now) / HOUR : 0;
}

TEST(grief_lasts_by_closeness_and_outlasts_a_visit_to_the_grave)
{
    struct world *world = quiet_game(9);
    struct person *mother = world_person(world, 1);
    person_id close = child_of(world, mother, age_grown(world))->id,
              distant = child_of(world, mother, age_grown(world))->id;

    script(world, "set #%d friendship.#1 90; set #%d friendship.#1 5", close, distant);
    die(world, mother);
    assert_near(hours_of_grief(world, close), 112, 1);
    assert_near(hours_of_grief(world, distant), 27, 1);
    script(world, "do #%d mourn; wait 1h", close);
    assert_true(has_buff(world, close, "had_a_cry") && has_buff(world, close, "bereft"));
    assert_true(hours_of_grief(world, close) > 100);
}

TEST(the_thing_that_is_blamed_is_the_one_whose_removal_opens_the_way)
{
    struct world *world = stage(shipped(),
                                "#######\n"
                                "#1#.#t#\n"
                                "#.E.+.#\n"
                                "#..2###\n"
                                "##+####\n"
                                ",,,,,,,\n",
                                "E easel t toilet");

    script(world, "place counter 3 2; do Ann use_toilet; wait 5m");
    assert_has(messages(world), "the counter blocks the way to the toilet");
}

TEST(going_to_see_someone_goes_to_where_they_are)
{
    struct world *world = quiet_game(10);
    const struct person *found = NULL;

    EACH_PTR (const struct person, person, world->town.residents) {
        const struct place_def *place = routine_at(world, person, world->now).at.place;

        if (place && place->outing && business_welcomes(world, place) &&
            age_stage(world, person)->grown &&
            place == routine_at(world, person, world->now + HOUR).at.place &&
            range_has_hour(place->open, clock_hour(world->now)))
            found = person;
    }
    assert_non_null(found);
    const struct place_def *where = routine_at(world, found, world->now).at.place;

    script(world, "send #1 #%d; wait 1m", found->id);
    assert_ptr_equal(world->scene->lot.place, where);
    assert_non_null(found->body);
}

TEST(an_afternoons_course_takes_the_afternoon)
{
    struct world *world = quiet_game(11);

    script(world, "job #1 tech; freewill on");
    game_advance(world, world_person(world, 1)->job.shift + 30 * MINUTE);
    world_person(world, 1)->question =
        (struct question){.def = def(world, "dilemma", "work_course")};
    script(world, "answer #1 2; wait 4h");
    assert_null(strstr(messages(world), "certificate"));
    world = reloaded(world, shipped());
    script(world, "wait 5h");
    assert_has(messages(world), "certificate");
    assert_null(strstr(messages(world), "missed"));

    world_person(world, 2)->question =
        (struct question){.def = def(world, "dilemma", "work_course")};
    script(world, "answer #2 2; wait 1h");
    assert_true(body_away(world_body(world, 2)));
}

int leaving_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(nothing_but_death_ends_a_labour),
        CASE(an_outing_waits_for_a_birth_and_the_baby_comes_home_to_a_cot),
        CASE(a_wedding_that_loses_its_point_is_called_off_and_refunded),
        CASE(a_fire_is_not_put_out_by_leaving),
        CASE(a_caller_goes_when_the_last_of_the_household_does),
        CASE(bills_and_decisions_stay_with_their_household),
        CASE(people_bring_their_money_and_take_their_share),
        CASE(step_parents_and_guardians_are_kin_for_good),
        CASE(grief_lasts_by_closeness_and_outlasts_a_visit_to_the_grave),
        CASE(the_thing_that_is_blamed_is_the_one_whose_removal_opens_the_way),
        CASE(going_to_see_someone_goes_to_where_they_are),
        CASE(an_afternoons_course_takes_the_afternoon),
    };

    return cmocka_run_group_tests_name("leaving", tests, NULL, NULL);
}
