/* Relationships, against their published figures. */
#include "support.h"

#include "game/days.h"
#include "household/dilemma.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/kin.h"
#include "person/rapport.h"
#include "person/traits.h"
#include "town/life.h"

static const char kinds[] =
    "[trait a]\nname = A\nweight = 0\ngets_on = b, c, d\ngrates = x, y\nconflicts = z\n"
    "[trait b]\nname = B\n[trait c]\nname = C\n[trait d]\nname = D\n"
    "[trait x]\nname = X\n[trait y]\nname = Y\n[trait z]\nname = Z\n";

static struct world *pair(void)
{
    return stage(shipped(), "12\n", "");
}

static struct bond *theirs(const struct world *world)
{
    return bond_between(&world->town, 1, 2);
}

static void set_stage(struct world *world, person_id id, const char *name)
{
    const struct stage_def *stage = def(world, "stage", name);

    world_person(world, id)->born = world->now - age_of_stage(world, stage->sym.index);
}

static double context(const struct world *world, const char *id)
{
    return real(rapport_context(world, theirs(world), def(world, "context", id)));
}

/* The clock is moved by hand in these, so that nobody starves meanwhile. */
TEST(tracks_decay_by_band_after_a_day_of_rest)
{
    static const struct {
        enum track track;
        int from;
        double a_day;
    } cases[] = {
        {TRACK_FRIENDSHIP, -90, 4}, {TRACK_FRIENDSHIP, -50, 2.5}, {TRACK_FRIENDSHIP, -10, 1},
        {TRACK_FRIENDSHIP, 30, -1}, {TRACK_FRIENDSHIP, 50, -1.5}, {TRACK_FRIENDSHIP, 90, -1},
        {TRACK_ROMANCE, -70, 2},    {TRACK_ROMANCE, -30, 1},      {TRACK_ROMANCE, 20, -3},
        {TRACK_ROMANCE, 40, -4},    {TRACK_ROMANCE, 70, -5},      {TRACK_ROMANCE, 90, -6},
    };
    struct world *world = pair();

    for (int i = 0; i < COUNT_OF(cases); i++) {
        bonds_set(world, theirs(world), cases[i].track, FIXED(cases[i].from));
        world->now += DAY;
        assert_int_equal(bonds_level(world, theirs(world), cases[i].track), FIXED(cases[i].from));
        world->now += DAY;
        assert_near(real(bonds_level(world, theirs(world), cases[i].track)),
                    cases[i].from + cases[i].a_day, 0.00001);
    }
}

TEST(decay_crosses_bands_and_stops_at_zero)
{
    struct world *world = pair();

    script(world, "set Ann friendship.Bob 62; set Ann romance.Bob -54");
    world->now += 5 * DAY; /* a day's rest, then two days in each of two bands */
    assert_near(friendship(world, 1, 2), 57, 0.001);
    assert_near(romance(world, 1, 2), -48, 0.001);
    world->now += 500 * DAY;
    assert_near(friendship(world, 1, 2), 0, 0);
    assert_near(romance(world, 1, 2), 0, 0);
}

TEST(only_the_played_decay_and_former_ones_only_near_zero)
{
    struct world *world = pair();
    struct bond *bond = bonds_meet(world, world_person(world, 10), world_person(world, 20));

    bonds_set(world, bond, TRACK_FRIENDSHIP, FIXED(15));
    world->now += 6 * DAY;
    assert_near(friendship(world, 10, 20), 15, 0);
    world_person(world, 10)->dynasty = 1;
    assert_near(friendship(world, 10, 20), 10, 0);
    bonds_set(world, bond, TRACK_FRIENDSHIP, FIXED(21));
    world->now += 6 * DAY;
    assert_near(friendship(world, 10, 20), 21, 0);
}

static double shifted(struct world *world, const char *shift, int from)
{
    bonds_set(world, theirs(world), TRACK_FRIENDSHIP, FIXED(from));
    bonds_shift(world, theirs(world), TRACK_FRIENDSHIP, def(world, "shift", shift));
    return friendship(world, 1, 2) - from;
}

TEST(gains_and_losses_follow_their_tables)
{
    static const int at[] = {-40, 0, 20, 40, 80, 81};
    static const struct {
        const char *shift;
        double by[COUNT_OF(at)];
    } rows[] = {
        {"small_gain", {4, 2, 1.5, 1, 0.5, 0.5}},   {"medium_gain", {8, 6, 2.5, 2, 1.5, 1}},
        {"large_gain", {16, 12, 8, 6, 4, 2}},       {"small_loss", {-2, -2, -2, -2, -3, -4}},
        {"medium_loss", {-5, -5, -5, -7, -7, -11}}, {"large_loss", {-5, -5, -5, -10, -10, -15}},
    };
    struct world *world = pair();

    for (int row = 0; row < COUNT_OF(rows); row++)
        for (int i = 0; i < COUNT_OF(at); i++) /* young adults gain 1.2 times as much */
            assert_near(shifted(world, rows[row].shift, at[i]),
                        rows[row].by[i] * (row < 3 ? 1.2 : 1), 0.00001);
}

TEST(gains_scale_with_age_and_compatibility)
{
    static const struct {
        const char *ann, *bob;
        double factor;
    } ages[] = {
        {"adult", "adult", 0.6}, {"elder", "elder", 0.8},  {"teen", "teen", 2},
        {"child", "child", 2.5}, {"child", "adult", 1.55},
    };
    static const struct {
        const char *traits;
        double factor;
    } matches[] = {
        {"trait b, trait c, trait d", 1.5},
        {"trait a", 1.25},
        {"trait b, trait x", 1},
        {"trait z", 0.75},
        {"trait x, trait y, trait z", 0.5},
    };
    struct world *world = stage(modded(kinds), "12\n", "");

    for (int i = 0; i < COUNT_OF(matches); i++) {
        script(world, "clear Bob; effect Ann trait a; effect Bob %s", matches[i].traits);
        assert_near(shifted(world, "large_gain", 0), 12 * 1.2 * matches[i].factor, 0.00001);
        assert_near(shifted(world, "large_loss", 0), -5, 0);
    }
    script(world, "clear Bob");
    for (int i = 0; i < COUNT_OF(ages); i++) {
        set_stage(world, 1, ages[i].ann);
        set_stage(world, 2, ages[i].bob);
        assert_near(shifted(world, "large_gain", 0), 12 * ages[i].factor, 0.00001);
    }
}

TEST(labels_arrive_and_leave_at_different_values)
{
    static const struct {
        const char *label;
        double arrives, leaves;
    } edges[] = {
        {"friends", 35, 30},
        {"good_friends", 60, 55},
        {"disliked", -20, -15},
        {"despised", -70, -65},
    };
    struct world *world = pair();

    for (int i = 0; i < COUNT_OF(edges); i++) {
        double outward = edges[i].arrives > 0 ? 0.01 : -0.01;
        const double path[] = {0,
                               edges[i].arrives - outward,
                               edges[i].arrives,
                               edges[i].leaves + outward,
                               edges[i].leaves,
                               edges[i].arrives - outward};

        for (int step = 0; step < COUNT_OF(path); step++) {
            script(world, "set Ann friendship.Bob %.2f", path[step]);
            assert_int_equal(has_label(world, 1, 2, edges[i].label), step == 2 || step == 3);
        }
    }
}

TEST(best_friends_must_be_asked_and_last_down_to_ten)
{
    struct world *world = pair();

    script(world, "set Ann friendship.Bob 90");
    assert_false(has_label(world, 1, 2, "best_friends"));
    bonds_set_label(world, theirs(world), def(world, "label", "best_friends"), true);
    script(world, "set Ann friendship.Bob 11");
    assert_true(has_label(world, 1, 2, "best_friends"));
    world->now += 2 * DAY;
    assert_false(has_label(world, 1, 2, "best_friends"));
    bonds_review(world);
    assert_has(messages(world), "were best friends, once");
}

TEST(romantic_labels_need_good_friends)
{
    static const struct {
        const char *label;
        int at;
    } edges[] = {{"romantic_interest", 10}, {"lovebirds", 25}, {"lovers", 50}, {"soulmates", 75}};
    struct world *world = pair();

    script(world, "set Ann friendship.Bob 59; set Ann romance.Bob 80");
    assert_null(bonds_label(world, theirs(world), TRACK_ROMANCE));
    script(world, "set Ann romance.Bob 0; set Ann friendship.Bob 60");
    for (int i = 0; i < COUNT_OF(edges); i++) {
        script(world, "set Ann romance.Bob %d", edges[i].at - 1);
        assert_false(has_label(world, 1, 2, edges[i].label));
        script(world, "set Ann romance.Bob %d", edges[i].at);
        assert_string_equal(bonds_label(world, theirs(world), TRACK_ROMANCE)->sym.id,
                            edges[i].label);
    }
    const struct event *last = chronicle_event(&world->chronicle, VEC_LAST(theirs(world)->history)),
                       *love = chronicle_event(&world->chronicle, last->cause);

    assert_string_equal(love->kind->sym.id, "fell_in_love");
    assert_string_equal(chronicle_event(&world->chronicle, love->cause)->kind->sym.id,
                        "befriended");
}

TEST(contexts_relax_each_other_and_settle_where_sentiments_say)
{
    struct world *world = pair();

    rapport_set_together(world, theirs(world), true);
    rapport_stir(world, theirs(world), def(world, "context", "fun"), FIXED(30));
    rapport_stir(world, theirs(world), def(world, "context", "friendship"), FIXED(10));
    world->now += HOUR;
    assert_near(context(world, "fun"), 28, 0);
    assert_string_equal(rapport_air(world, theirs(world))->name, "Funny");
    rapport_set_together(world, theirs(world), false);
    world->now += 20 * MINUTE;
    assert_near(context(world, "fun"), 17, 0.0001);

    rapport_set_feeling(world, theirs(world), 1, def(world, "sentiment", "close"), true);
    world->now += 5 * HOUR;
    assert_near(context(world, "friendship"), 20, 0);
    rapport_set_feeling(world, theirs(world), 1, def(world, "sentiment", "furious"), true);
    world->now += 5 * HOUR;
    assert_near(context(world, "friendship"), -50, 0);
    assert_false(rapport_feels(world, theirs(world), 2, def(world, "sentiment", "furious")));
}

static void make_parent(struct world *world, person_id parent, person_id child)
{
    VEC_PUSH(world_person(world, child)->parents, parent);
    VEC_PUSH(world_person(world, parent)->children, child);
}

/* Ties Ann and Bob in one of several ways that rule romance out. */
static void forbid(struct world *world, int way)
{
    static const person_id ties[][8] = {
        {1, 2},
        {2, 1},
        {10, 1, 10, 2},
        {1, 10, 10, 2},
        {10, 1, 10, 11, 11, 2},
        {10, 11, 10, 12, 11, 1, 12, 2},
    };

    if (way >= COUNT_OF(ties)) {
        set_stage(world, 1 + way % 2, "teen");
        return;
    }
    for (int i = 0; i < 8 && ties[way][i]; i += 2)
        make_parent(world, ties[way][i], ties[way][i + 1]);
}

TEST(no_data_can_make_romance_for_the_young_or_for_kin)
{
    const struct tuning *tuning =
        modded("[social small_talk]\nalways = romance large_gain, stir romance 90, couple\n"
               "[manner romantic]\nromantic = yes\n");

    for (int way = -1; way < 8; way++) {
        struct world *world = stage(tuning, "12\n", "");

        if (way >= 0)
            forbid(world, way);
        script(world, "do Ann small_talk Bob; wait 5m");
        assert_int_equal(romance(world, 1, 2) > 0, way < 0);
        assert_int_equal(context(world, "romance") > 0, way < 0);
        assert_int_equal(world_person(world, 1)->partner, way < 0 ? 2 : 0);
        if (way >= 0)
            assert_has(refusal(world, "do Ann flirt Bob"),
                       way < 6 ? "they are family" : "only between grown-ups");
    }
}

TEST(kin_are_called_what_they_are)
{
    static const char *const ann_to_bob[] = {"mother",      "daughter", "sister",
                                             "grandmother", "aunt",     "cousin"};
    static const char *const bob_to_ann[] = {"son",      "father", "brother",
                                             "grandson", "nephew", "cousin"};

    for (int way = 0; way < COUNT_OF(ann_to_bob); way++) {
        struct world *world = pair();
        struct person *ann = world_person(world, 1), *bob = world_person(world, 2);

        ann->pronoun = def(world, "pronoun", "she");
        bob->pronoun = def(world, "pronoun", "he");
        for (person_id id = 1; id <= 12; id++)
            world_person(world, id)->parents.count = 0;
        forbid(world, way);
        assert_string_equal(kin_name(world, bob, ann), ann_to_bob[way]);
        assert_string_equal(kin_name(world, ann, bob), bob_to_ann[way]);
    }
}

TEST(the_first_of_a_new_household_has_family_in_town)
{
    const struct world *world = start_town(modded(NO_PLOTS), 1, 300);
    const struct person *first = world_person(world, 1),
                        *parent = world_person(world, first->parents.items[0]);

    assert_string_equal(kin_name(world, first, parent), parent->pronoun->parent);
    assert_string_equal(kin_name(world, parent, first), first->pronoun->child);
    assert_true(has_label(world, 1, parent->id, "friends"));
    assert_null(bond_between(&world->town, 2, parent->id));
}

TEST(a_label_that_comes_and_goes_in_silence_leaves_the_last_message_as_it_was)
{
    struct world *world =
        stage(modded("[label chums]\nname = Chums\ntrack = friendship\narrives = 6\nleaves = 5\n"),
              "12\n", "");

    bonds_set(world, theirs(world), TRACK_FRIENDSHIP, 0);
    script(world, "effect #1 warn \"The roof has gone.\", for_good");
    for (int points = 7; points >= 0; points -= 7) {
        bonds_set(world, theirs(world), TRACK_FRIENDSHIP, FIXED(points));
        assert_int_equal(has_label(world, 1, 2, "chums"), points > 0);
        assert_string_equal(VEC_LAST(world->player->messages).text, "The roof has gone.");
        assert_int_equal(VEC_LAST(world->player->messages).weight, WEIGHT_GREAT);
    }
}

TEST(a_housemates_death_is_told_once)
{
    struct world *world = stage(
        modded(NO_PLOTS "[settings bonds]\nword_of_death = say \"So {other.name} has died.\"\n"),
        "1..2\n,,,,\n", "");

    script(world, "effect #1,#2 friendship large_gain");
    script(world, "effect #2 die old_age");
    script(world, "wait 1m");
    const char *told = strstr(messages(world), "has died");

    assert_non_null(told);
    assert_null(strstr(told + 1, "has died"));
}

TEST(an_apology_ends_what_a_decision_left_someone_brooding_on)
{
    struct world *world = stage(modded(NO_PLOTS), "1..2\n,,,,\n", "");
    struct person *ann = world_person(world, 1);
    const struct outcome_def *forgiven = def(world, "outcome", "forgiven");
    struct scope scope = scope_of(world, 1);

    scope.other = 2;
    dilemma_ask(world, ann, (struct question){def(world, "dilemma", "near_trombone"), 2, 0});
    assert_true(dilemma_answer(world, ann, false, NULL));
    dilemma_finish_errand(world, ann);
    dilemma_follow_up(world);
    assert_int_equal(world->player->sequels.count, 1);
    effects_run(&forgiven->effects, &scope, scope.dice);
    dilemma_follow_up(world);
    assert_int_equal(world->player->sequels.count, 0);
    assert_has(messages(world), "silver band");
}

TEST(days_that_pass_by_themselves_bring_a_sequel_and_keep_a_decision)
{
    struct world *world = start(modded(NO_LOSSES NO_PLOTS), 1);
    struct person *ann = world_person(world, 1);

    world->real_days.length = 60;
    dilemma_ask(world, ann, (struct question){def(world, "dilemma", "home_wallet"), 0, 0});
    assert_true(dilemma_answer(world, ann, true, NULL));
    dilemma_finish_errand(world, ann);
    assert_int_equal(world->player->sequels.count, 1);
    dilemma_ask(world, ann, (struct question){def(world, "dilemma", "home_goat"), 0, 0});
    for (int absence = 0; absence < 2; absence++)
        days_live(world, (struct lapse){.nights = 3});
    assert_int_equal(world->player->sequels.count, 0);
    game_advance(world, world->now + 2 * HOUR);
    assert_non_null(ann->question.def);
}

TEST(a_fall_past_two_labels_is_told_once)
{
    struct world *world = stage(modded(NO_PLOTS), "1..2\n,,,,\n", "");
    struct bond *bond = bonds_meet(world, world_person(world, 1), world_person(world, 2));

    bonds_set(world, bond, TRACK_FRIENDSHIP, FIXED(70));
    assert_true(has_label(world, 1, 2, "good_friends"));
    bonds_set(world, bond, TRACK_FRIENDSHIP, FIXED(20));
    assert_has(messages(world), "not quite friends any more");
    assert_null(strstr(messages(world), "not as close"));
}

TEST(a_sequel_whose_neighbour_has_died_is_settled_aloud)
{
    struct world *world = start(modded(NO_LOSSES NO_PLOTS), 1);
    const person_id other = stranger(world)->id;

    VEC_PUSH(
        world->player->sequels,
        (struct sequel){1, {{def(world, "dilemma", "snug_landlords_roof"), other, 0}, false}, 9});
    VEC_PUSH(world->player->sequels,
             (struct sequel){1, {{def(world, "dilemma", "near_trombone"), other, 0}, false}, 9});
    life_end(world, &world->scene->dice, world_person(world, other), def(world, "fate", "old_age"));
    script(world, "wait 1m");
    dilemma_follow_up(world);
    assert_has(messages(world), "for the roof");
    assert_has(messages(world), "has died, so no more will come of this");
    assert_town_sound(world);
}

TEST(a_sequel_from_work_waits_for_a_shift)
{
    struct world *world = stage(modded(NO_PLOTS), "1..2\n,,,,\n", "");
    const struct career_def *career = world->tuning->careers.items;

    world_person(world, 1)->job = (struct job){career, .shift = world->now + DAY};
    VEC_PUSH(world->player->sequels,
             (struct sequel){1, {{def(world, "dilemma", "kitchen_wedding"), 0, 0}, false}, 0});
    dilemma_follow_up(world);
    assert_int_equal(world->player->sequels.count, 1);
}

TEST(a_friend_who_has_died_is_not_counted)
{
    struct world *world = start(modded(NO_PLOTS), 3);
    struct person *friend = stranger(world);
    struct pcg dice = test_dice(1, 1);

    EACH_PTR (struct bond, bond, world_person(world, 1)->bonds)
        bonds_set(world, bond, TRACK_FRIENDSHIP, 0);
    bonds_set(world, bonds_meet(world, world_person(world, 1), friend), TRACK_FRIENDSHIP,
              FIXED(90));
    script(world, "effect #1 say \"Before, {labels.friends}.\"");
    life_end(world, &dice, friend, def(world, "fate", "old_age"));
    assert_true(has_label(world, 1, friend->id, "friends"));
    script(world, "effect #1 say \"After, {labels.friends}.\"");
    assert_has(messages(world), "Before, 1.");
    assert_has(messages(world), "After, 0.");
}

int bonds_tests(void)
{
    const struct CMUnitTest bonds[] = {
        CASE(tracks_decay_by_band_after_a_day_of_rest),
        CASE(decay_crosses_bands_and_stops_at_zero),
        CASE(only_the_played_decay_and_former_ones_only_near_zero),
        CASE(gains_and_losses_follow_their_tables),
        CASE(gains_scale_with_age_and_compatibility),
        CASE(labels_arrive_and_leave_at_different_values),
        CASE(best_friends_must_be_asked_and_last_down_to_ten),
        CASE(romantic_labels_need_good_friends),
        CASE(contexts_relax_each_other_and_settle_where_sentiments_say),
        CASE(no_data_can_make_romance_for_the_young_or_for_kin),
        CASE(kin_are_called_what_they_are),
        CASE(the_first_of_a_new_household_has_family_in_town),
        CASE(a_label_that_comes_and_goes_in_silence_leaves_the_last_message_as_it_was),
        CASE(a_housemates_death_is_told_once),
        CASE(an_apology_ends_what_a_decision_left_someone_brooding_on),
        CASE(days_that_pass_by_themselves_bring_a_sequel_and_keep_a_decision),
        CASE(a_fall_past_two_labels_is_told_once),
        CASE(a_sequel_whose_neighbour_has_died_is_settled_aloud),
        CASE(a_sequel_from_work_waits_for_a_shift),
        CASE(a_friend_who_has_died_is_not_counted),
    };

    return cmocka_run_group_tests(bonds, NULL, NULL);
}
