/* Traits and skills, against their published figures. */
#include "support.h"

#include "person/age.h"
#include "person/mood.h"
#include "person/needs.h"
#include "person/skills.h"
#include "person/traits.h"

#define SELF(id, step)                                                                             \
    "[action " id "]\nlabel = " id "\ndoing = x\ntarget = self\nstep = use here for 3d, " step "\n"
static const char drills[] =
    "[need hunger]\ndecay = 0\n[need bladder]\ndecay = 0\n[need energy]\ndecay = 0\n"
    "[buff muse]\nname = x\nemotion = inspired\nweight = 50\nlasts = 9d\n" SELF(
        "daub", "learn painting") SELF("swot", "study painting") SELF("ponder", "study logic")
        SELF("strain", "fill energy -0.1") "[action masterpiece]\nlabel = Masterpiece\ndoing = "
                                           "x\ntarget = self\nskill = painting 2\nstep = stop\n";

static int earned(const struct world *world, const char *skill)
{
    return skill_earned(world_person(world, 1), def(world, "skill", skill));
}

static double hours_to_rise(const char *action, const char *skill, int from, const char *commands)
{
    struct world *world = stage(modded(drills), "12\n", "");
    simtime began = world->now;

    script(world, "set Ann skill.%s %d; %s; do Ann %s", skill, from, commands, action);
    while (earned(world, skill) == from)
        game_advance(world, game_next_alarm(world));
    return (double)(world->now - began) / (double)HOUR;
}

static double desire(const struct world *world, const char *need)
{
    return real(need_desire(world, world_body(world, 1), def(world, "need", need)));
}

static struct world *someone(const char *trait)
{
    struct world *world = stage(shipped(), "1c..\n2_..\n....\n", "c sofa _ exercise_mat");

    script(world, "effect Ann trait %s", trait);
    return world;
}

TEST(skills_take_their_published_hours)
{
    assert_near(hours_to_rise("daub", "painting", 1, "#"), 4.5, 0.001);
    assert_near(hours_to_rise("daub", "painting", 9, "#"), 33, 0.001);
    assert_near(hours_to_rise("swot", "painting", 1, "#"), 1440 / 8.0 / 60, 0.001);
    assert_near(hours_to_rise("swot", "painting", 5, "#"), 7200 / 12.0 / 60, 0.001);
}

TEST(the_right_mood_speeds_a_skill)
{
    assert_near(hours_to_rise("swot", "painting", 1, "effect Ann buff muse"), 3 / 1.4, 0.001);
    assert_near(hours_to_rise("ponder", "logic", 1, "effect Ann buff muse"), 3, 0.001);
}

TEST(a_level_is_announced_with_what_it_unlocks)
{
    struct world *world = stage(modded(drills), "12\n", "");

    assert_has(refusal(world, "do Ann masterpiece"), "it needs Painting 2");
    script(world, "do Ann swot; wait 4h; cancel Ann; do Ann masterpiece");
    assert_has(messages(world), "Ann reached Painting 2. New: ");
    assert_has(messages(world), "Masterpiece");
    script(world, "effect Ann gain painting 999999, gain darts 999999");
    assert_int_equal(earned(world, "painting"), 10);
    assert_int_equal(earned(world, "darts"), 5);
}

TEST(skill_changes_how_meals_come_out)
{
    int good[2] = {0};

    for (int skilled = 0; skilled < 2; skilled++) {
        struct world *world = stage(shipped(), "F=Ss\n1..2\n.h..\n",
                                    "F fridge = counter S stove s kitchen_sink h chair");
        script(world, "hazards 0");

        for (int meal = 0; meal < 150; meal++) {
            script(world,
                   "clear Ann; set Ann skill.cooking %d; set Ann need.hunger 0; set Ann "
                   "need.bladder 100; set Ann need.energy 100; "
                   "set Bob need.hunger 100; effect Ann earn 12; do Ann cook_meal; wait 1h",
                   skilled * 9);
            good[skilled] += has_buff(world, 1, "good_meal");
        }
    }
    assert_true(good[1] > 2 * good[0]);
}

TEST(glutton_loner_and_slob_have_their_multipliers)
{
    struct world *world = someone("glutton");

    script(world, "set Ann need.hunger -30");
    assert_near(desire(world, "hunger"), 12, 0);

    world = someone("loner");
    assert_near(desire(world, "social"), 0.5, 0);
    script(world, "wait 100m");
    assert_near(level(world, 1, "social"), 100 - 8.68 / 2, 0.001);

    world = someone("slob");
    script(world, "set Ann need.hygiene -60");
    assert_near(desire(world, "hygiene"), 8 * 0.15, 0.0001);
    assert_near(desire(world, "order"), 0, 0);
}

TEST(the_lazy_need_sofa_naps_and_tire_twice_as_fast)
{
    struct world *world = someone("lazy");
    const struct need_def *idleness = def(world, "need", "idleness");

    script(world, "wait 4h");
    assert_near(level(world, 1, "idleness"), 0, 0.01);
    assert_near(level(world, 2, "idleness"), 100, 0);
    script(world, "wait 4h");
    assert_near(desire(world, "idleness"), 2, 0);
    assert_int_equal(idleness->weight, 150000);
    script(world, "do Ann sofa_nap; wait 2h");
    assert_true(level(world, 1, "idleness") > 50);

    script(world, "effect Ann trait active");
    assert_false(traits_have(world_person(world, 1), def(world, "trait", "lazy")));
    assert_true(traits_conflict(def(world, "trait", "ambitious"), def(world, "trait", "lazy")));
    assert_true(traits_conflict(def(world, "trait", "neat"), def(world, "trait", "lazy")));

    world = stage(modded(drills), "12\n", "");
    script(world, "effect Ann trait lazy; do Ann strain; wait 100m");
    assert_near(level(world, 1, "energy"), 80, 0.001);
}

TEST(the_active_are_stressed_until_they_exercise)
{
    struct world *world = someone("active");

    /* From 300 to 40, at 0.1 a minute, is 2,600 minutes. */
    script(world, "wait 2599m; set Ann need.energy 100");
    assert_false(has_buff(world, 1, "cooped_up"));
    script(world, "wait 2m; clear Ann; effect Ann trait active");
    assert_true(has_buff(world, 1, "cooped_up"));
    script(world, "do Ann work_out; wait 30m");
    assert_false(has_buff(world, 1, "cooped_up"));
}

TEST(gloom_helps_creative_skills_and_hinders_the_rest)
{
    struct world *world = someone("gloomy");

    script(world, "set Ann skill.painting 3; set Ann skill.logic 3; effect Ann buff own_sadness");
    assert_string_equal(world_body(world, 1)->mood->sym.id, "sad");
    assert_int_equal(skill_level(world, world_person(world, 1), def(world, "skill", "painting")),
                     4);
    assert_int_equal(skill_level(world, world_person(world, 1), def(world, "skill", "logic")), 2);
    for (int creative = 0; creative < 2; creative++) {
        const struct skill_def *skill = def(world, "skill", creative ? "painting" : "logic");

        script(world, "effect Ann gain %s 360", skill->sym.id);
        assert_near(real(skill_progress(world, world_person(world, 1), skill)),
                    creative ? 0.12 : 0.08, 0.0001);
    }
}

TEST(a_trait_swaps_a_buff_even_one_that_a_band_holds)
{
    struct world *world = stage(modded("[trait hangry]\nname = Hangry\nweight = 0\nswap = hungry "
                                       "cross\n[buff cross]\nname = Cross\nemotion = angry\n"),
                                "12\n", "");

    script(world, "effect Ann trait hangry; set Ann need.hunger -60");
    assert_string_equal(mood_name(world_body(world, 1)), "Angry");
    script(world, "set Ann need.hunger 0");
    assert_string_equal(mood_name(world_body(world, 1)), "Fine");
}

TEST(people_fill_their_stages_slots_without_conflicts)
{
    static const int slots[] = {0, 1, 1, 1, 2, 3, 3, 3};
    struct world *world = start_town(shipped(), 1, 1000);

    EACH_PTR (struct person, person, world->town.people) {
        int personality = 0;

        traits_fill(world, person);
        EACH_PTR (const struct trait_def, trait, person->traits) {
            personality += trait->kind == TRAIT_PERSONALITY;
            EACH_PTR (const struct trait_def, other, person->traits)
                assert_false(traits_conflict(trait, other));
        }
        assert_in_range(personality, slots[age_stage(world, person)->sym.index],
                        slots[age_stage(world, person)->sym.index] + 1); /* an arc may add one */
    }
}

TEST(grief_comes_back_after_a_good_meal)
{
    struct world *world = stage(shipped(), "12\n", "");
    const struct body *ann = world_body(world, 1);

    script(world, "set Ann friendship.Bob 70; effect Bob die old_age");
    assert_string_equal(ann->mood->sym.id, "sad");
    script(world, "effect Ann buff good_meal");
    assert_string_equal(ann->mood->sym.id, "sad");
    script(world, "effect Ann buff talk_of_the_town, buff new_home, buff long_soak");
    assert_string_equal(ann->mood->sym.id, "happy");
    script(world, "wait 9h");
    assert_string_equal(ann->mood->sym.id, "sad");
}

TEST(a_level_that_nobody_ordered_and_no_job_needs_is_passing_news)
{
    struct world *world = stage(modded(NO_PLOTS), "1..2\n,,,,\n", "");
    int passing = 0;

    script(world, "effect #1 gain darts 2000; wait 1m");
    EACH (const struct message, message, world->player->messages)
        passing += strstr(message->text, "reached Darts 1.") && message->weight == WEIGHT_PASSING;
    assert_int_equal(passing, 1);
}

int character_tests(void)
{
    const struct CMUnitTest character[] = {
        CASE(skills_take_their_published_hours),
        CASE(the_right_mood_speeds_a_skill),
        CASE(a_level_is_announced_with_what_it_unlocks),
        CASE(skill_changes_how_meals_come_out),
        CASE(glutton_loner_and_slob_have_their_multipliers),
        CASE(the_lazy_need_sofa_naps_and_tire_twice_as_fast),
        CASE(the_active_are_stressed_until_they_exercise),
        CASE(gloom_helps_creative_skills_and_hinders_the_rest),
        CASE(a_trait_swaps_a_buff_even_one_that_a_band_holds),
        CASE(people_fill_their_stages_slots_without_conflicts),
        CASE(grief_comes_back_after_a_good_meal),
        CASE(a_level_that_nobody_ordered_and_no_job_needs_is_passing_news),
    };

    return cmocka_run_group_tests(character, NULL, NULL);
}
