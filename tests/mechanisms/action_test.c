/* Orders, slots, paths and the meal chain, on lots drawn by hand. */
#include "support.h"

#include "act/offers.h"
#include "command/command.h"
#include "lot/objects.h"
#include "save/save.h"

static const char legend[] =
    "F fridge = counter S stove s kitchen_sink h chair T table t toilet w basin H shower";
static const char kitchen[] = "#########\n"
                              "#F=S...s#\n"
                              "#.1..2..#\n"
                              "#hT...tH#\n"
                              "#########\n";

/* Lets the orders run out, and lists each thing that Ann holds, or does, in turn. */
static const char *watch(struct world *world, bool hands)
{
    const struct body *ann = world_body(world, 1);
    const char *last = "";
    struct text seen = {0};

    while (!body_idle(ann) || ann->orders.count > 0) {
        const struct object *held = lot_object(&world->scene->lot, ann->held);
        const char *item = held ? held->def->sym.id : "";
        const char *now = hands ? item : doing(world, 1);

        if (*now && now != last)
            text_addf(&seen, "%s%s", seen.length ? " " : "", now);
        last = now;
        game_advance(world, world->now + 1);
    }
    assert_sound(world);
    return keep(text_take(&seen));
}

TEST(a_meal_goes_from_fridge_to_washed_plate)
{
    struct world *world = stage(shipped(), kitchen, legend);
    int funds = world_household(world)->funds, objects = world->scene->lot.objects.count;

    script(world, "hazards 0; set Ann need.hunger -40; do Ann cook_meal");
    assert_string_equal(watch(world, true), "ingredients pan meal dirty_plate");
    assert_int_equal(world_household(world)->funds, funds - 12);
    assert_int_equal(world->scene->lot.objects.count, objects);
    assert_true(level(world, 1, "hunger") > 95);
}

TEST(a_cancelled_meal_is_put_down_and_can_be_finished)
{
    struct world *world = stage(shipped(), kitchen, legend);

    script(world, "hazards 0; set Bob need.hunger -40; do Ann cook_meal; wait 20m; cancel Ann");
    assert_int_equal(find(world, "pan")->holder, 0);
    assert_sound(world);
    script(world, "do Bob finish_cooking; wait 50m");
    assert_null(find(world, "pan"));
    assert_true(level(world, 2, "hunger") > 90);
}

TEST(three_orders_finish_in_order)
{
    struct world *world = stage(shipped(), kitchen, legend);

    script(world, "freewill on; set Ann need.hygiene 0; set Ann need.hunger 0; do Ann use_toilet; "
                  "do Ann take_shower; do Ann have_snack; freewill off");
    assert_string_equal(watch(world, false), "use_toilet take_shower have_snack");
}

TEST(an_order_that_cannot_be_done_says_why_and_the_rest_go_on)
{
    struct world *world = stage(shipped(), kitchen, legend);

    script(world, "do Ann use_toilet; do Ann cook_meal; do Ann take_shower; effect Ann pay funds");
    assert_string_equal(watch(world, false), "use_toilet take_shower");
    assert_has(messages(world), "Ann skipped \"Cook a meal\": groceries cost $12.");
    assert_has(refusal(world, "do Ann cook_meal"), "groceries cost $12");
    assert_has(refusal(world, "do Ann sleep"), "nothing here offers sleep");
    assert_has(refusal(world, "do Ann use_toilet fridge"), "no 'fridge' here offers");
}

TEST(the_queue_has_a_limit_and_cancel_takes_from_its_end)
{
    struct world *world = stage(shipped(), kitchen, legend);

    for (int i = 0; i < 9; i++)
        script(world, "do Ann %s", i % 2 ? "have_snack" : "use_toilet");
    assert_has(refusal(world, "do Ann use_toilet"), "8 orders are waiting");
    for (int i = 0; i < 7; i++)
        script(world, "cancel Ann");
    assert_string_equal(watch(world, false), "use_toilet have_snack");
}

TEST(two_people_share_one_toilet_down_a_narrow_corridor)
{
    struct world *world = stage(shipped(), "########\n#12...t#\n########\n", legend);

    script(world, "set Ann need.bladder -60; set Bob need.bladder -60; do Ann use_toilet; do Bob "
                  "use_toilet; wait 3m");
    assert_true(level(world, 1, "bladder") > -20);
    assert_int_equal(world_body(world, 2)->tasks[TASK_MAIN].phase, PHASE_WAITING);
    assert_sound(world);
    script(world, "wait 25m");
    assert_true(level(world, 2, "bladder") > 80);
    assert_string_equal(doing(world, 2), "");
}

TEST(dishes_go_to_the_kitchen_past_a_nearer_basin)
{
    struct world *world =
        stage(shipped(), "#############\n#wo1+......s#\n#..2#.......#\n#############\n",
              "w basin o dirty_plate s kitchen_sink");

    script(world, "do Ann wash_up; wait 2m");
    assert_int_equal(world_body(world, 1)->tasks[TASK_MAIN].used, find(world, "kitchen_sink")->id);
    script(world, "wait 5m");
    assert_null(find(world, "dirty_plate"));
}

TEST(people_go_round_by_other_doors_or_name_what_blocks_them)
{
    struct world *world = stage(shipped(),
                                "#######\n"
                                "#1.=.t#\n"
                                "#2.=..#\n"
                                "#+##+##\n"
                                "#.....#\n"
                                "#######\n",
                                legend);

    script(world, "set Ann need.bladder 0; do Ann use_toilet; wait 24s");
    assert_int_equal(world_body_at(world, world_body(world, 1)).y, 4);
    script(world, "wait 10m");
    assert_true(level(world, 1, "bladder") > 90);

    script(world, "do Bob use_toilet; wait 6s; place counter 3 4; wait 1m");
    assert_has(messages(world),
               "Bob gave up on \"Use the toilet\": the counter blocks the way to the toilet.");
    assert_sound(world);
}

TEST(removing_an_object_in_use_ends_the_action_cleanly)
{
    struct world *world = stage(shipped(), kitchen, legend);

    script(world, "set Bob need.hygiene -50; do Bob take_shower; do Ann cook_meal; wait 15m; "
                  "remove stove; remove shower");
    assert_has(messages(world), "Ann gave up on \"Cook a meal\": the two-ring stove is gone.");
    assert_true(body_idle(world_body(world, 1)) && body_idle(world_body(world, 2)));
    assert_sound(world);
}

TEST(placing_is_refused_with_a_reason)
{
    struct world *world = stage(shipped(), kitchen, legend);

    assert_has(refusal(world, "place stove 0 0"), "the wall is in the way");
    assert_has(refusal(world, "place stove 1 1"), "the fridge is in the way");
    assert_has(refusal(world, "place stove 2 2"), "Ann is standing there");
    assert_has(refusal(world, "place stove 30 2"), "off the edge");
}

static void give_random_command(struct world *world, struct pcg *dice)
{
    const struct tuning *tuning = world->tuning;
    const struct body *body =
        world->scene->bodies.items[pcg_below(dice, world->scene->bodies.count)];
    order_vec offers = offers_list(world, body);
    struct text line = {0};
    int roll = pcg_below(dice, 20), x = pcg_below(dice, world->scene->lot.width),
        y = pcg_below(dice, world->scene->lot.height);

    if (roll < 2)
        text_addf(&line, "do #%d %s", body->id,
                  tuning->socials.items[pcg_below(dice, tuning->socials.count)].sym.id);
    else if (roll < 8)
        command_write_order(&line, body->id, offers.items[pcg_below(dice, offers.count)]);
    else if (roll < 10)
        text_addf(&line, "cancel #%d", body->id);
    else if (roll == 10)
        text_addf(&line, "remove #%d", 1 + pcg_below(dice, world->last_object));
    else if (roll == 11)
        text_addf(&line, "place %s %d %d",
                  tuning->objects.items[pcg_below(dice, tuning->objects.count)].sym.id, x, y);
    else if (roll == 12)
        text_addf(&line, "set #%d need.%s %d", body->id,
                  tuning->needs.items[x % tuning->needs.count].sym.id, pcg_below(dice, 200) - 99);
    else if (roll == 13)
        text_addf(&line, "freewill %s", x % 4 ? "on" : "off");
    else
        text_addf(&line, "wait %ds", 1 << pcg_below(dice, 12));
    command_run(world, world->player, text_str(&line), true, NULL);
    text_free(&line);
    VEC_FREE(offers);
}

TEST(random_commands_break_no_invariant)
{
    for (uint64_t seed = 1; seed <= 12; seed++) {
        struct world *world = start(shipped(), seed);
        struct pcg dice = test_dice(seed, 0);

        for (int i = 1; i <= 1500 && world->scene->bodies.count > 0; i++) {
            give_random_command(world, &dice);
            assert_sound(world);
            if (i % 100 == 0)
                assert_int_equal(save_hash(reloaded(world, shipped())), save_hash(world));
        }
    }
}

TEST(a_crop_can_be_cooked_and_costs_nothing)
{
    struct world *world =
        stage(modded(NO_PLOTS), "F=S...\n.1..2.\n,,,,,,\n,,,,,,\n", "F fridge = counter S stove");

    script(world, "place vegetable_patch 1 3");
    set_funds(world, 0);
    assert_has(refusal(world, "do #1 cook_from_garden"), "pick a crop");
    objects_set_state(find(world, "vegetable_patch"), def(world, "state", "growth"), FIXED(100));
    script(world, "do #1 harvest_for_kitchen; wait 45m");
    script(world, "set #1 need.hunger 0; do #1 cook_from_garden; wait 70m");
    assert_true(level(world, 1, "hunger") > 50);
    assert_int_equal(object_state(find(world, "fridge"), def(world, "state", "produce")), FIXED(5));
    assert_int_equal(world_household(world)->funds, 0);
}

TEST(nothing_is_paid_for_a_meal_whose_stove_cannot_be_reached)
{
    struct world *world =
        stage(shipped(), "#######\n#F.1#S#\n#.2.###\n#######\n", "F fridge S stove");

    set_funds(world, 100);
    script(world, "set Ann need.hunger -20; do Ann cook_batch; wait 30m");
    assert_int_equal(world_household(world)->funds, 100);
    assert_has(messages(world), "no way to the two-ring stove");
}

int action_tests(void)
{
    const struct CMUnitTest action[] = {
        CASE(a_meal_goes_from_fridge_to_washed_plate),
        CASE(a_cancelled_meal_is_put_down_and_can_be_finished),
        CASE(three_orders_finish_in_order),
        CASE(an_order_that_cannot_be_done_says_why_and_the_rest_go_on),
        CASE(the_queue_has_a_limit_and_cancel_takes_from_its_end),
        CASE(two_people_share_one_toilet_down_a_narrow_corridor),
        CASE(dishes_go_to_the_kitchen_past_a_nearer_basin),
        CASE(people_go_round_by_other_doors_or_name_what_blocks_them),
        CASE(removing_an_object_in_use_ends_the_action_cleanly),
        CASE(placing_is_refused_with_a_reason),
        CASE(random_commands_break_no_invariant),
        CASE(a_crop_can_be_cooked_and_costs_nothing),
        CASE(nothing_is_paid_for_a_meal_whose_stove_cannot_be_reached),
    };

    return cmocka_run_group_tests(action, NULL, NULL);
}
