/* The scorer, against sums worked by hand on a few made-up objects. */
#include "support.h"

#include "act/shortlist.h"

#define THING(id, object_keys, action_keys)                                                        \
    "[tag " id "]\n[object " id "]\nname = " id "\nglyph = x\ntags = " id "\n" object_keys         \
    "[action " id "]\nlabel = " id "\ndoing = " id "\non = " id "\ntags = " id "\n" action_keys    \
    "step = use target for 3h\n"

/* clang-format off */
static const char things[] =
    "[settings autonomy]\noutdoors = 0.8\n"
    "[action chip_shop]\nadvertise =\n[action sleep_rough]\nadvertise =\n"
    "[buff party]\nname = Party\nsuits = pie 2\nexclusive = yes\n"
    "[buff craving]\nname = Craving\nprefer = pie 1.5\ndesire = hunger 2\n"
    THING("pie", "", "advertise = hunger 120\nlength = 60m\n")
    THING("bun", "", "advertise = hunger 45\nattention = 0.5\n")
    THING("crumb", "", "advertise = hunger 20\n")
    THING("feast", "", "advertise = hunger 10\npriority = 5\n")
    THING("mint", "", "advertise = hunger 30\nreach = 5\nattention = 1\n")
    THING("stew", "form = seat\n", "advertise = hunger 900, energy 30\n")
    THING("cot", "", "advertise = energy 30\n");
/* clang-format on */

static const char legend[] = "p pie b bun c crumb f feast m mint s stew z cot";

static struct world *hungry(const char *picture)
{
    struct world *world = stage(modded(things), picture, legend);

    script(world, "set Ann need.hunger -30");
    return world;
}

static option_vec shortlist(struct world *world)
{
    struct scorer scorer = scorer_begin(world, world_body(world, 1));
    option_vec finalists = shortlist_make(&scorer, NULL);

    scorer_end(&scorer);
    keep((char *)finalists.items);
    return finalists;
}

static const char *ids_of(option_vec finalists)
{
    struct text ids = {0};

    EACH (const struct option_score, option, finalists)
        text_addf(&ids, "%s%s", ids.length ? " " : "", option->order.action->sym.id);
    return keep(text_take(&ids));
}

static double score_of(struct world *world, const char *id)
{
    struct scorer scorer = scorer_begin(world, world_body(world, 1));
    struct option_score option = score_option(
        &scorer, (struct order){def(world, "action", id), .target = find(world, id)->id});

    scorer_end(&scorer);
    return real(option.score);
}

TEST(a_score_is_rate_by_efficiency_by_desire_by_weight)
{
    option_vec finalists = shortlist(hungry("b1..........p\n"));

    /* The pie is ten tiles off, which is one minute. */
    assert_string_equal(ids_of(finalists), "pie bun");
    assert_near(real(finalists.items[0].score), 120.0 / 60 * (60.0 / 61) * 8 * 0.2857, 0.0001);
    assert_near(real(finalists.items[1].score), 45.0 / 30 * 8 * 0.2857, 0.0001);
}

TEST(buffs_bend_desire_preference_and_situation)
{
    struct world *world = hungry("b1p\n");

    script(world, "effect Ann buff craving");
    assert_near(score_of(world, "pie"), 2 * 16 * 0.2857 * 1.5, 0.0001);
    script(world, "effect Ann unbuff craving, buff party");
    assert_near(score_of(world, "pie"), 2 * 8 * 0.2857 * 2, 0.0001);
    assert_near(score_of(world, "bun"), 1.5 * 8 * 0.2857 * 0.1, 0.0001);
}

TEST(outdoors_and_off_the_lot_cost_more_and_far_off_is_out)
{
    struct world *world = hungry("1,,:::::::::::::::::::::::::\n::::::::::::::::::::::::::::\n");

    script(world, "place pie 1 0; place bun 3 0; place feast 26 0");
    assert_near(score_of(world, "pie"), 2 * 8 * 0.2857 * 0.8, 0.0001);
    assert_near(score_of(world, "bun"), 1.5 * 8 * 0.2857 * 0.8 * 0.5, 0.0001);
    assert_string_equal(ids_of(shortlist(world)), "pie");
    script(world, "place feast 24 1");
    assert_string_equal(ids_of(shortlist(world)), "feast");
}

TEST(running_actions_count_against_or_alongside)
{
    struct world *world = hungry("b1m\n.s.\n");
    double bun = 1.5 * 8 * 0.2857;

    script(world, "set Ann need.energy -30; do Ann bun; wait 1s");
    assert_near(score_of(world, "stew"), 30 * 8 * 0.2857 * 0.25 + 1 * 8 * 2 - bun * 1.5, 0.0001);
    assert_near(score_of(world, "mint"), 1 * 8 * 0.2857 * 0.25 + bun, 0.0001);
}

TEST(the_strongest_needs_go_first_and_then_the_next)
{
    struct world *world = hungry("p1z\n");

    script(world, "set Ann need.energy -30");
    assert_string_equal(ids_of(shortlist(world)), "cot");
    script(world,
           "set Ann need.hunger -60; set Ann need.energy -60"); /* 64 against 32: under 51% */
    assert_string_equal(ids_of(shortlist(world)), "pie");
    script(world, "remove pie");
    assert_string_equal(ids_of(shortlist(world)), "cot");
}

TEST(the_field_is_cut_by_copies_priority_and_half_the_leader)
{
    assert_string_equal(ids_of(shortlist(hungry("ppppp\n1....\n"))), "pie pie pie");
    assert_string_equal(ids_of(shortlist(hungry("pbf\n1..\n"))), "feast");
    assert_string_equal(ids_of(shortlist(hungry("pbc\n1..\n"))), "pie bun");
    assert_string_equal(ids_of(shortlist(hungry("p#bc\n##1.\n"))), "bun");

    struct world *world = start(shipped(), 1);

    /* Or looking for work would outrank everything. */
    set_funds(world, 5000);
    script(world, "clear #1; set #1 need.hunger 90; set #1 need.fun -30");
    assert_int_equal(shortlist(world).count, 10);
}

TEST(a_target_that_failed_is_left_for_a_quarter_of_an_hour)
{
    struct world *world = hungry("pc.1b\n");

    script(world, "do Ann pie; remove crumb; wait 14m");
    assert_string_equal(ids_of(shortlist(world)), "bun");
    script(world, "wait 1m");
    assert_string_equal(ids_of(shortlist(world)), "pie bun");
}

TEST(with_no_positive_score_distance_decides)
{
    struct world *world = stage(
        modded(keep(text_format(
            "%s[need fun]\ndesire = 0\n[need social]\ndesire = 0\n[action chat]\nadvertise =\n",
            things))),
        "p...1c\n", legend);

    script(world,
           "effect Bob die old_age; wait 14h; clear Ann; set Ann need.hunger 50; set Ann "
           "need.bladder 50; set Ann need.energy 50; set Ann need.fun 50; set Ann need.social 50");
    option_vec finalists = shortlist(world);

    assert_string_equal(ids_of(finalists), "crumb");
    assert_int_equal(finalists.items[0].score, 0);
}

TEST(draws_are_in_proportion_to_score)
{
    enum { DRAWS = 200000 };
    struct world *world = hungry("p1b\n.m.\n");
    option_vec finalists = shortlist(world);
    int won[3] = {0};

    assert_string_equal(ids_of(finalists), "pie bun mint");
    for (int i = 0; i < DRAWS; i++)
        won[shortlist_draw(&finalists, &world->scene->dice)]++;
    assert_near((double)won[0] / DRAWS, 2 / 4.5, 0.01);
    assert_near((double)won[1] / DRAWS, 1.5 / 4.5, 0.01);
    assert_near((double)won[2] / DRAWS, 1 / 4.5, 0.01);
}

TEST(attention_decides_whether_a_second_action_starts)
{
    enum { TRIALS = 300 };
    struct world *world = hungry("b1m\n");
    const curve *chance = &world->tuning->autonomy.attention;
    int started = 0;

    assert_int_equal(curve_at(chance, FIXED(1)), FIXED(1));
    assert_int_equal(curve_at(chance, FIXED(2)), 100000);
    assert_int_equal(curve_at(chance, 2500000), -200000);
    script(world, "effect Bob die old_age; freewill on");
    for (int i = 0; i < TRIALS; i++) {
        script(world, "clear Ann");
        EACH (const struct need_def, need, world->tuning->needs)
            script(world, "set Ann need.%s 100", need->sym.id);
        script(world, "set Ann need.hunger -30; do Ann bun; wait 6m");
        started += task_action(&world_body(world, 1)->tasks[1]) != NULL;
    }
    assert_near((double)started / TRIALS, 0.5, 0.08); /* at a cost of 1.5 */
}

TEST(free_will_starts_after_five_minutes_and_never_when_off)
{
    struct world *world = start(shipped(), 3);

    /* No wish for a chat, which ends at once if the other sets off in the same second. */
    script(world,
           "set #1 need.social 100; set #1 need.fun 100; set #1 need.hygiene -40; wait 299s");
    assert_true(body_idle(world_body(world, 1)));
    script(world, "wait 1s");
    assert_false(body_idle(world_body(world, 1)));

    world = hungry("p1\n");
    script(world, "set Ann need.hunger -90; wait 2h");
    assert_string_equal(doing(world, 1), "");
    script(world, "freewill on; wait 1s");
    assert_string_equal(doing(world, 1), "pie");
}

TEST(distress_wakes_a_sleeper_but_does_not_override_an_order)
{
    struct world *world = stage(shipped(), "B.1t2\n..E..\n", "B single_bed t toilet E bookcase");

    script(world, "freewill on; set Ann need.energy -30; do Ann sleep; wait 1h; set Ann "
                  "need.bladder -80; wait 1m");
    assert_string_not_equal(doing(world, 1), "sleep");
    script(world, "wait 20m");
    assert_true(level(world, 1, "bladder") > 50);
    script(world, "do Ann read_novel; wait 5m; set Ann need.bladder -80; wait 30m");
    assert_string_equal(doing(world, 1), "read_novel");
}

int autonomy_tests(void)
{
    const struct CMUnitTest autonomy[] = {
        CASE(a_score_is_rate_by_efficiency_by_desire_by_weight),
        CASE(buffs_bend_desire_preference_and_situation),
        CASE(outdoors_and_off_the_lot_cost_more_and_far_off_is_out),
        CASE(running_actions_count_against_or_alongside),
        CASE(the_strongest_needs_go_first_and_then_the_next),
        CASE(the_field_is_cut_by_copies_priority_and_half_the_leader),
        CASE(a_target_that_failed_is_left_for_a_quarter_of_an_hour),
        CASE(with_no_positive_score_distance_decides),
        CASE(draws_are_in_proportion_to_score),
        CASE(attention_decides_whether_a_second_action_starts),
        CASE(free_will_starts_after_five_minutes_and_never_when_off),
        CASE(distress_wakes_a_sleeper_but_does_not_override_an_order),
    };

    return cmocka_run_group_tests(autonomy, NULL, NULL);
}
