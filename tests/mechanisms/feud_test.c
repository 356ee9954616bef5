/* The family's feud: how it begins, who carries it on, and how it ends. */
#include "support.h"

#include "homes.h"
#include "household/dynasty.h"
#include "household/feud.h"
#include "motive/impulses.h"
#include "person/bonds.h"
#include "town/homes.h"
#include "town/life.h"
#include "town/people.h"

#define A_QUARREL                                                                                  \
    NO_PLOTS NO_LOSSES "[project quarrel]\nsort = trouble\nfeud = yes\nweight = 1 if led\n"        \
                       "about = 1 if friendship < -50\ntext = A quarrel.\nprice = 100\ndays = 3\n" \
                       "require = fame >= 50 else \"Be famous\"\n"

static struct feud *feud_in(const struct world *world)
{
    return &dynasty_current(world)->feud;
}

/* With a trouble in hand that the enemy has brought. */
static struct world *quarrelling(struct person **enemy)
{
    struct world *world = start_as(modded(A_QUARREL), (struct game_plan){3, 60, .calm = 100});

    script(world, "wait 1h");
    set_funds(world, 5000);
    *enemy = stranger(world);
    (*enemy)->parents.count = (*enemy)->children.count = 0;
    EACH_PTR (struct bond, bond, world_person(world, 1)->bonds)
        bonds_set(world, bond, TRACK_FRIENDSHIP, 0);
    bonds_set(world, bonds_meet(world, world_person(world, 1), *enemy), TRACK_FRIENDSHIP,
              FIXED(-80));
    assert_true(projects_force(world, def(world, "project", "quarrel")));
    assert_int_equal(feud_in(world)->enemy, 0);
    return world;
}

/* A grown one, whom the household has not met. */
static struct person *child_of(struct world *world, struct person *parent)
{
    struct pcg dice = test_dice(1, 1);
    struct person *child =
        people_make(world, &dice, parent->pronoun, parent->last, &(person_ids){0});

    child->born = parent->born;
    people_add_parent(child, parent);
    people_join(world, child, parent->household);
    return child;
}

TEST(a_trouble_that_is_won_or_paid_off_is_the_first_bout_of_a_feud)
{
    for (int paid = 0; paid < 2; paid++) {
        struct person *enemy;
        struct world *world = quarrelling(&enemy);

        script(world, paid ? "payoff" : "effect #1 fame 60; wait 1h");
        world = reloaded(world, world->tuning);
        assert_int_equal(feud_in(world)->enemy, enemy->id);
        assert_int_equal(feud_in(world)->won, !paid);
        assert_int_equal(feud_in(world)->lost, paid);
        assert_has(messages(world), "begun to keep score");
    }
}

TEST(a_child_takes_up_the_feud_or_else_a_cousin_from_away_or_else_an_ally)
{
    enum { ALLY, COUSIN, CHILD };

    for (int taker = ALLY; taker <= CHILD; taker++) {
        struct person *enemy;
        struct world *world = quarrelling(&enemy);
        struct person *ally = stranger(world);
        const struct person *child = taker == CHILD ? child_of(world, enemy) : NULL;
        struct pcg dice = test_dice(1, 1);

        script(world, "payoff");
        ally->parents.count = 0;
        bonds_set(world, bonds_meet(world, world_person(world, 1), ally), TRACK_FRIENDSHIP,
                  FIXED(-100));
        life_end(world, &dice, enemy, def(world, "fate", "old_age"));
        while (taker == ALLY && homes_move_in(world, &dice, world->tuning->feud.cousin))
            continue; /* until there is no home for one */
        const person_id next = world->town.people.count + 1;

        feud_review(world);
        assert_int_equal(feud_in(world)->champion, child             ? child->id
                                                   : taker == COUSIN ? next
                                                                     : ally->id);
        assert_int_equal(feud_in(world)->lost, 1);
        assert_has(messages(world), child             ? "has taken up"
                                    : taker == COUSIN ? "'s cousin"
                                                      : "who sides with");
        script(world, "wait 1m");
        assert_sound(world);
    }
}

TEST(an_heir_is_faced_by_the_champion_at_once)
{
    struct person *enemy;
    struct world *world = quarrelling(&enemy);

    script(world, "payoff");
    enemy->born -= 20 * DAY; /* or they could be chosen as the heir */
    const struct person *heir = succeed(world);
    const struct event *faced = last_event(
        world, feud_in(world)->champion == enemy->id ? "kept_up_the_feud" : "took_up_the_feud");

    assert_non_null(faced);
    assert_int_equal(faced->people.items[0], feud_in(world)->champion);
    assert_int_equal(faced->people.items[1], heir->id);
}

static void get_the_better(struct world *world, person_id winner, person_id loser)
{
    world_record_for(world, (struct event){.kind = def(world, "event", "won_the_match")}, winner,
                     loser);
    impulses_run(world);
}

TEST(a_move_is_a_bout_only_against_the_rival_house_and_not_too_soon)
{
    struct person *enemy;
    struct world *world = quarrelling(&enemy);

    script(world, "payoff");
    feud_in(world)->last_bout -= 13;
    get_the_better(world, 1, enemy->id);
    feud_in(world)->last_bout--;
    get_the_better(world, 1, 2);
    assert_int_equal(feud_in(world)->won, 0);
    get_the_better(world, 1, child_of(world, enemy)->id);
    assert_int_equal(feud_in(world)->won, 1);
    feud_in(world)->last_bout -= 14;
    get_the_better(world, enemy->id, 2);
    assert_int_equal(feud_in(world)->lost, 2);
}

TEST(the_fifth_bout_settles_it_and_goes_on_the_familys_record)
{
    for (int won = 0; won < 2; won++) {
        struct person *enemy;
        struct world *world = quarrelling(&enemy);

        for (int bout = 0; bout < 5; bout++) {
            assert_int_equal(feud_in(world)->record, 0);
            feud_count_bout(world, world_person(world, 1), enemy, won);
        }
        assert_non_null(last_event(world, won ? "won_the_feud" : "lost_the_feud"));
        world = reloaded(world, world->tuning);
        assert_int_equal(feud_in(world)->enemy, 0);
        assert_int_equal(feud_in(world)->record, won ? 1 : -1);
    }
}

TEST(a_champion_who_is_won_over_is_a_bout_and_one_who_moves_in_ends_it)
{
    for (int moved_in = 0; moved_in < 2; moved_in++) {
        struct person *enemy;
        struct world *world = quarrelling(&enemy);

        script(world, "payoff");
        feud_in(world)->last_bout = -world->tuning->feud.rest;
        bonds_set(world, bond_between(&world->town, 1, enemy->id), TRACK_FRIENDSHIP, FIXED(75));
        if (moved_in)
            people_join(world, enemy, world->player->household);
        feud_review(world);
        feud_review(world);
        assert_int_not_equal(feud_in(world)->champion, enemy->id);
        assert_int_equal(feud_in(world)->enemy, moved_in ? 0 : enemy->id);
        assert_int_equal(feud_in(world)->won, !moved_in);
        assert_has(messages(world), moved_in ? "It is over" : "too fond");
    }
}

TEST(no_feud_begins_with_someone_who_has_been_befriended_meanwhile)
{
    struct person *enemy;
    struct world *world = quarrelling(&enemy);

    bonds_set(world, bond_between(&world->town, 1, enemy->id), TRACK_FRIENDSHIP, FIXED(30));
    script(world, "payoff");
    assert_int_equal(feud_in(world)->enemy, 0);
}

TEST(whoever_falls_for_the_head_drops_the_trouble_that_they_brought)
{
    struct person *enemy;
    struct world *world = quarrelling(&enemy);

    bonds_preset(world, bond_between(&world->town, 1, enemy->id), TRACK_ROMANCE, FIXED(60));
    enemy->partner = 1;
    world_person(world, 1)->partner = enemy->id;
    world->now = clock_next(world->now, world->tuning->house.project_hour);
    projects_hour(world);
    assert_null(projects_in_hand(world, PROJECT_TROUBLE));
    assert_has(messages(world), "too fond of");
    assert_int_equal(feud_in(world)->enemy, 0);
}

int feud_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_trouble_that_is_won_or_paid_off_is_the_first_bout_of_a_feud),
        CASE(a_child_takes_up_the_feud_or_else_a_cousin_from_away_or_else_an_ally),
        CASE(an_heir_is_faced_by_the_champion_at_once),
        CASE(a_move_is_a_bout_only_against_the_rival_house_and_not_too_soon),
        CASE(the_fifth_bout_settles_it_and_goes_on_the_familys_record),
        CASE(a_champion_who_is_won_over_is_a_bout_and_one_who_moves_in_ends_it),
        CASE(no_feud_begins_with_someone_who_has_been_befriended_meanwhile),
        CASE(whoever_falls_for_the_head_drops_the_trouble_that_they_brought),
    };

    return cmocka_run_group_tests_name("feud", tests, NULL, NULL);
}
