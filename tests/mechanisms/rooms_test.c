/* What a room is called, its charm and its paint. */
#include "support.h"

#include "homes.h"
#include "lot/bills.h"
#include "lot/edit.h"
#include "lot/edit_plan.h"
#include "lot/house.h"
#include "lot/objects.h"
#include "lot/rooms.h"
#include "motive/choice.h"
#include "motive/moves.h"
#include "person/bonds.h"
#include "view/makers.h"

TEST(paint_is_taken_by_its_shown_name_and_reports_its_cost_and_charm)
{
    struct world *world = bare_rooms("");

    script(world, "build rose wallpaper 7 1");
    assert_has(messages(world), "The rose wallpaper cost $");
    assert_has(messages(world), keep(text_format("has charm %d (+", rooms_charm(world, 2).total)));
}

TEST(a_second_of_anything_adds_ambience_but_no_charm)
{
    struct world *world = bare_rooms("");
    const int bare = rooms_charm(world, 2).total;

    script(world, "buy house_plant 7 1; buy house_plant 7 3");
    assert_int_equal(rooms_charm(world, 2).total, bare + 2);
    assert_near(real(rooms_ambience(world, 2)), bare + 4, 0);
    script(world, "buy standard_lamp 6 1");
    assert_int_equal(rooms_charm(world, 2).total, bare + 2 + 1 + 3);
}

TEST(the_judges_count_an_ornament_in_only_so_many_rooms)
{
    struct world *world = bare_rooms("[settings house]\nmost_alike = 1\n");

    script(world, "buy house_plant 7 1");
    assert_int_equal(rooms_sameness(world, 2), 0);
    script(world, "buy house_plant 3 1");
    assert_int_equal(rooms_sameness(world, 1), 0);
    assert_int_equal(rooms_sameness(world, 2), 2);
}

TEST(a_delivery_is_put_somewhere_or_paid_for)
{
    struct world *world = bare_rooms("");
    const int funds = world_household(world)->funds;

    script(world, "effect #1 deliver dresser");
    assert_has(messages(world), "The Welsh dresser has been ");
    for (int i = 0; i < 100 && world_household(world)->funds == funds; i++)
        script(world, "effect #1 deliver dresser");
    assert_has(messages(world), "no room anywhere for the Welsh dresser, so it was sold for $640");
}

TEST(a_room_is_named_for_what_is_put_in_it)
{
    struct world *world = bare_rooms("");

    script(world, "buy easel 7 1");
    assert_string_equal(world->scene->lot.rooms.items[1]->name, "studio");
    script(world, "effect #1 if rooms.studio == 1 and rooms.bedroom == 0: earn 350");
    assert_int_equal(world_household(world)->funds, 10000);
}

TEST(one_order_sees_to_every_patch)
{
    struct world *world = stage(modded(NO_PLOTS), ",,,,,,,,\n,1,,,,2,\n,,,,,,,,\n,,,,,,,,\n", "");

    hush(world);
    script(world, "place vegetable_patch 0 0; place vegetable_patch 4 0");
    assert_has(refusal(world, "tend #1 crops"), "nothing needs it");
    EACH_PTR (struct object, patch, world->scene->lot.objects)
        objects_set_state(patch, def(world, "state", "growth"), FIXED(100));
    script(world, "tend #1 crops; wait 3h");
    EACH_PTR (const struct object, patch, world->scene->lot.objects)
        assert_true(object_state(patch, def(world, "state", "growth")) < FIXED(50));
}

TEST(paint_that_is_put_on_inside_a_room_goes_on_all_its_walls)
{
    struct world *world = bare_rooms("");

    script(world, "build wallpaper 6 2");
    assert_int_equal(rooms_charm(world, 2).walls, 3);
    assert_int_equal(rooms_charm(world, 1).walls, 0);
    assert_int_equal(world_household(world)->funds, 10000 - 11 * 6);
}

TEST(a_grown_ups_bedroom_is_the_one_with_the_big_bed_and_dull_rooms_are_counted)
{
    struct world *world = bare_rooms("");

    script(world, "place double_bed 2 1; place single_bed 6 1; build panelling 6 2");
    const int funds = world_household(world)->funds;

    assert_true(rooms_charm(world, 2).total >= 5 && rooms_charm(world, 1).total < 5);
    script(world, "effect #1 earn 100 * rooms_below.plain + charm_round.bed");
    assert_int_equal(world_household(world)->funds, funds + 100 + rooms_charm(world, 1).total);
}

TEST(a_bed_behind_a_wall_is_counted_as_shut_off)
{
    struct world *world = stage(
        modded(NO_PLOTS), "#########\n#1..#...#\n#...#...#\n#..2#...#\n##+######\n,,,,,,,,,\n", "");

    script(world, "place single_bed 2 1; place single_bed 6 1");
    script(world, "effect #1 say \"Shut off: {shut_off.bed}.\"");
    assert_has(messages(world), "Shut off: 1.");
}

TEST(each_side_of_a_shared_wall_keeps_its_own_paint)
{
    struct world *world = bare_rooms("");

    script(world, "build wallpaper 6 2");
    const fixed papered = rooms_ambience(world, 2);

    script(world, "build panelling 2 2");
    world = reloaded(world, world->tuning);
    assert_int_equal(rooms_ambience(world, 2), papered);
    assert_has(refusal(world, "build wallpaper 6 2"), "change nothing");
    script(world, "undo");
    assert_int_equal(rooms_ambience(world, 1), 0);
    assert_int_equal(rooms_ambience(world, 2), papered);
}

TEST(a_salted_garden_loses_its_flowers_and_keeps_its_trees)
{
    struct world *world = bare_rooms("");
    const struct move_def *move = def(world, "move", "spoil_garden");
    struct scope scope = scope_of(world, stranger(world)->id);

    script(world, "place roses 6 1; place apple_tree 7 3");
    scope.other = 1;
    effects_run(&move->effects, &scope, scope.dice);
    assert_non_null(last_event(world, "garden_died"));
    assert_null(find(world, "roses"));
    assert_non_null(find(world, "apple_tree"));
}

TEST(a_painted_wall_is_in_the_way_as_a_wall)
{
    struct world *world = bare_rooms("");

    script(world, "build cream_paint 6 2");
    assert_has(refusal(world, "buy house_plant 6 0"), "the wall is in the way");
}

TEST(two_rooms_of_a_kind_are_told_apart)
{
    struct world *world = bare_rooms("");

    script(world, "buy single_bed 2 1; buy single_bed 6 1; build panelling 6 2");
    script(world, "effect #1 say \"The {finest_room} beats the {dullest_room}.\"");
    assert_has(messages(world), "The 2nd bedroom beats the bedroom.");
}

TEST(a_room_keeps_its_name_and_the_big_bed_is_in_the_first_bedroom)
{
    struct world *world = bare_rooms("");
    struct lot *lot = &world->scene->lot;

    script(world, "buy single_bed 2 1; buy double_bed 6 1");
    assert_string_equal(ROOM_NAME(lot, 1), "2nd bedroom");
    assert_string_equal(ROOM_NAME(lot, 2), "bedroom");
    lot->rooms.items[0] = def(world, "room", "small_bedroom");
    script(world, "buy house_plant 1 3");
    assert_string_equal(ROOM_NAME(lot, 1), "small bedroom");
    script(world, "sell single_bed");
    assert_string_equal(ROOM_NAME(lot, 1), "conservatory");
}

TEST(garden_things_go_out_of_doors)
{
    struct world *world = bare_rooms("");

    assert_has(refusal(world, "buy roses 6 1"), "out of doors");
    script(world, "buy roses 6 5");
}

TEST(a_purchase_that_shuts_off_the_stove_says_so_and_is_a_pressing_matter)
{
    struct world *world = bare_rooms("");

    script(world, "buy stove 7 1; buy house_plant 5 2");
    assert_has(messages(world), "Nobody can get to the");
    matter_vec matters = matters_list(world);
    bool pressing = false;

    EACH (const struct matter, matter, matters)
        pressing |= matter->pressing && strstr(matter->text, "get to the stove");
    matters_free(&matters);
    assert_true(pressing);
}

TEST(dirty_plates_do_not_pile_up_without_end)
{
    struct world *world = bare_rooms("");
    int before = world->scene->lot.objects.count;

    script(world, "freewill off");
    for (int i = 0; i < 30; i++)
        objects_add(world, def(world, "object", "dirty_plate"), world_body(world, 1)->at);
    assert_int_equal(world->scene->lot.objects.count, before + 30);
    script(world, "wait 7h");
    assert_in_range(world->scene->lot.objects.count, before + 10, before + 12);
}

TEST(a_baby_goes_with_its_cot_and_keeps_to_it)
{
    struct world *world = bare_rooms("");

    script(world, "buy own_cot 7 3; buy own_cot 1 3");
    struct body *baby = world_body(world, 2);
    const object_id cot = objects_at(&world->scene->lot, (struct point){1, 3})->id;

    baby->stage = def(world, "stage", "infant");
    baby->at = (struct point){1, 3};
    assert_true(edit_make(
        world, edit_plan_move(lot_object(&world->scene->lot, cot), (struct point){7, 1}, false),
        NULL));
    assert_true(point_equal(baby->at, (struct point){7, 1}));
    script(world, "effect #2 lie_in cot");
    assert_true(point_equal(baby->at, (struct point){7, 1}));
    assert_true(edit_undo(world, NULL));
    assert_true(point_equal(baby->at, (struct point){1, 3}));
}

TEST(a_quote_gives_the_bills_that_a_higher_band_will_bring)
{
    struct world *world = bare_rooms("");
    struct text quote = {0};
    const int value = house_value(&world->scene->lot);

    world = bare_rooms(
        keep(text_format("[settings bills]\nrate = %d: 1%%, %d: 9%%\n", value + 100, value + 101)));
    struct edit edit =
        edit_plan_buy(world, def(world, "object", "single_bed"), (struct point){6, 1}, false);

    bills_write_jump(world, value + 100, &quote);
    assert_int_equal(quote.length, 0);
    bills_write_jump(world, edit_house_value(world, &edit), &quote);
    assert_true(edit_make(world, edit, NULL));
    assert_has(text_str(&quote), keep(text_format("to %s a week", MONEY(bills_amount(world)))));
    text_free(&quote);
}

TEST(a_townsperson_salts_no_garden_unannounced_and_none_of_a_household_that_keeps_apart)
{
    struct world *world = bare_rooms("");
    struct person *enemy = stranger(world);
    const struct intent salting = {def(world, "move", "spoil_garden"), enemy->id, .other = 1};

    script(world, "place roses 6 1");
    bonds_meet(world, enemy, world_person(world, 1));
    world->player->ignored = 2;
    assert_false(choice_allows(world, &salting, NULL));
    world->player->ignored = 0;
    assert_true(choice_allows(world, &salting, NULL));
    moves_begin(world, &salting, false);
    assert_has(messages(world), "looking hard at the garden");
    assert_non_null(find(world, "roses"));
}

int rooms_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_quote_gives_the_bills_that_a_higher_band_will_bring),
        CASE(a_baby_goes_with_its_cot_and_keeps_to_it),
        CASE(dirty_plates_do_not_pile_up_without_end),
        CASE(paint_is_taken_by_its_shown_name_and_reports_its_cost_and_charm),
        CASE(a_second_of_anything_adds_ambience_but_no_charm),
        CASE(the_judges_count_an_ornament_in_only_so_many_rooms),
        CASE(a_delivery_is_put_somewhere_or_paid_for),
        CASE(a_room_is_named_for_what_is_put_in_it),
        CASE(one_order_sees_to_every_patch),
        CASE(paint_that_is_put_on_inside_a_room_goes_on_all_its_walls),
        CASE(a_grown_ups_bedroom_is_the_one_with_the_big_bed_and_dull_rooms_are_counted),
        CASE(a_bed_behind_a_wall_is_counted_as_shut_off),
        CASE(each_side_of_a_shared_wall_keeps_its_own_paint),
        CASE(a_salted_garden_loses_its_flowers_and_keeps_its_trees),
        CASE(a_painted_wall_is_in_the_way_as_a_wall),
        CASE(two_rooms_of_a_kind_are_told_apart),
        CASE(a_room_keeps_its_name_and_the_big_bed_is_in_the_first_bedroom),
        CASE(garden_things_go_out_of_doors),
        CASE(a_purchase_that_shuts_off_the_stove_says_so_and_is_a_pressing_matter),
        CASE(a_townsperson_salts_no_garden_unannounced_and_none_of_a_household_that_keeps_apart),
    };

    return cmocka_run_group_tests_name("rooms", tests, NULL, NULL);
}
