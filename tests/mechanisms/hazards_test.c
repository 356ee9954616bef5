/* Fire, water, earthquakes, burglars, wear, and the people who can be rung. */
#include "support.h"

#include "command/command.h"
#include "lot/house.h"
#include "lot/objects.h"

static void place_on(struct world *world, const char *kind, const char *host)
{
    objects_add(world, def(world, "object", kind), find(world, host)->at);
}

static int count_objects(const struct world *world, const char *kind)
{
    int count = 0;

    EACH_PTR (const struct object, object, world->scene->lot.objects)
        count += object->def == def(world, "object", kind);
    return count;
}

TEST(a_night_fire_is_survived_with_an_alarm_and_often_not_without)
{
    enum { SEEDS = 200 };
    int survived[2] = {0}, lost[2] = {0};

    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct world *night = start_town(shipped(), seed, 20);
        script(night, "hazards 0; wait 17h");
        for (int alarm = 0; alarm < 2; alarm++) {
            struct world *world = alarm ? night : reloaded(night, shipped());
            int value = house_value(world_home_lot(world));
            if (!alarm)
                script(world, "remove smoke_alarm");
            place_on(world, "flame", "stove");
            script(world, "wait 7h");
            survived[alarm] += world_members(world)->count == 2;
            lost[alarm] += (value - house_value(world_home_lot(world))) / SEEDS;
            assert_true(!alarm || count_events(world, "house_fire") == 1);
            assert_sound(world);
            finish(world);
        }
    }
    print_message(
        "Of %d fires, all survive %d with an alarm and %d without; mean loss $%d and $%d\n", SEEDS,
        survived[1], survived[0], lost[1], lost[0]);
    assert_true(survived[1] * 100 >= SEEDS * 95);
    assert_true(survived[0] * 100 < SEEDS * 85);
}

TEST(a_flame_lasts_ninety_minutes_and_spreads_only_after_thirty)
{
    struct world *world = stage(shipped(), "1#.....\n2#..S..\n.#.....\n", "S stove");
    int funds = world_household(world)->funds;
    object_id first = world->last_object + 1;

    place_on(world, "flame", "stove");
    script(world, "wait 29m");
    assert_int_equal(count_objects(world, "flame"), 1);
    assert_int_equal(world_household(world)->funds, funds + 200);
    script(world, "wait 60m");
    assert_true(count_objects(world, "flame") > 1 && lot_object(&world->scene->lot, first));
    script(world, "wait 1m");
    assert_null(lot_object(&world->scene->lot, first));
}

TEST(use_wears_things_out_and_broken_plumbing_floods_until_it_is_mopped)
{
    /* The first pool has floor on every side. */
    struct world *world = stage(shipped(), "1....\n.....\n..t..\n.....\n2....\n", "t toilet");
    int uses = 0;

    for (; !strstr(messages(world), "has gone wrong"); uses++)
        script(world, "do Ann use_toilet; wait 10m");
    assert_in_range(uses, 12, 45);
    while (!find(world, "water"))
        script(world, "do Ann use_toilet; wait 10m");
    script(world, "wait 5h");
    /* It spreads by chance, and takes over a day to dry. */
    for (int hour = 5; hour < 24 && count_objects(world, "water") == 1; hour++)
        script(world, "wait 1h");
    assert_true(count_objects(world, "water") > 1);
    for (int i = 0; i < 40 && find(world, "water"); i++)
        script(world, "do Bob mop_up; wait 10m");
    assert_null(find(world, "water"));
    script(world, "do Ann ring_repairer; wait 1h");
    assert_int_equal(object_state(find(world, "toilet"), def(world, "state", "fault")), 0);
}

TEST(a_cleaner_cleans_a_pizza_comes_and_a_nanny_minds_the_baby)
{
    struct world *world = start(shipped(), 1);

    place_on(world, "ash", "stove");
    place_on(world, "dirty_plate", "table");
    script(world, "freewill off; effect #1 give_birth; do #1 ring_cleaner; do #1 order_pizza; do "
                  "#1 ring_nanny; wait 8h");
    assert_int_equal(count_objects(world, "ash") + count_objects(world, "dirty_plate") +
                         count_objects(world, "cleaner"),
                     0);
    assert_non_null(find(world, "pizza"));
    assert_true(level(world, VEC_LAST(*world_members(world)), "hunger") > 0);
}

TEST(a_burglar_takes_things_unless_an_alarm_or_the_police_stop_him)
{
    static const char *const defences[] = {"wait 0m", "wait 0m", "do #1 ring_police"};

    for (int i = 0; i < COUNT_OF(defences); i++) {
        struct world *world = start(shipped(), 1);
        int value = house_value(world_home_lot(world));
        for (int x = 0; i == 1 && !find(world, "burglar_alarm") && x < 10; x++)
            command_run(world, world->player, keep(text_format("place burglar_alarm %d 0", x)),
                        true, NULL);
        script(world, "freewill off; effect #1 send burglar; %s; wait 3h", defences[i]);
        assert_true(i == 2 || (house_value(world_home_lot(world)) < value) == (i == 0));
        assert_int_equal(count_events(world, i ? "burglar_foiled" : "burgled"), 1);
        assert_null(find(world, "burglar"));
    }
}

TEST(an_earthquake_damages_the_lot_and_the_town_and_the_setting_stops_it)
{
    const struct tuning *tuning =
        modded("[happening earthquake]\nwhen = head.is_actor and hour == 9\nchance = hazards\n"
               "[pass earthquake]\neach = 6% if grown and not with_parents\n");
    struct world *world = start_town(tuning, 1, 300), *calm = start_town(tuning, 1, 300);

    world->player->pace.pressure = calm->player->pace.pressure = FIXED_ONE;
    script(world, "freewill off; wait 19h");
    script(calm, "hazards 0; wait 19h");
    assert_non_null(find(world, "rubble"));
    assert_true(count_events(world, "home_damaged") > 0);
    assert_string_equal(VEC_LAST(world->chronicle.editions).stories.items[0].shape, "earthquake");
    assert_int_equal(count_events(calm, "earthquake"), 0);
}

TEST(a_burglar_leaves_footprints_two_nights_before_he_comes)
{
    struct world *world = start(modded("[happening prowler]\nwhen = head.is_actor and day == 2 and "
                                       "hour == 7\nchance = 100%\n"),
                                1);

    world->player->calm = 0;
    script(world, "wait 1d");
    assert_has(messages(world), "footprints");
    script(world, "wait 1d");
    assert_null(strstr(messages(world), "in a mask"));
    script(world, "wait 1d");
    assert_has(messages(world), "in a mask");
}

int hazards_tests(void)
{
    const struct CMUnitTest hazards[] = {
        CASE(a_night_fire_is_survived_with_an_alarm_and_often_not_without),
        CASE(a_flame_lasts_ninety_minutes_and_spreads_only_after_thirty),
        CASE(use_wears_things_out_and_broken_plumbing_floods_until_it_is_mopped),
        CASE(a_cleaner_cleans_a_pizza_comes_and_a_nanny_minds_the_baby),
        CASE(a_burglar_takes_things_unless_an_alarm_or_the_police_stop_him),
        CASE(an_earthquake_damages_the_lot_and_the_town_and_the_setting_stops_it),
        CASE(a_burglar_leaves_footprints_two_nights_before_he_comes),
    };

    return cmocka_run_group_tests(hazards, NULL, NULL);
}
