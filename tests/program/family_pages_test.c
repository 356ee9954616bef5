/* The pages of a family: its goals, its will and its succession. */
#include "program.h"

#include "household/dynasty.h"
#include "money/business.h"
#include "pages.h"
#include "person/age.h"
#include "person/bonds.h"
#include "town/life.h"
#include "view/makers.h"

TEST(an_estate_lists_its_shops_in_one_sentence)
{
    struct world *world = start(shipped(), 5);
    int shops = 0;

    EACH_BUSINESS (business, &world->town)
        if (shops++ < 3)
            business_hand_over(world, business, 1);
    life_end(world, &world->scene->dice, world_person(world, 1), def(world, "fate", "old_age"));
    game_settle(world);
    script(world, "wait 1h");
    const char *first = strstr(page_text(world, succession_page), "It keeps");

    assert_non_null(first);
    assert_null(strstr(first + 1, "It keeps"));
}

TEST(the_goals_give_the_next_milestone_and_a_child_passes_the_first_of_a_full_table)
{
    struct world *world = start(modded(NO_PLOTS), 5);
    struct keymap keys;

    if (world_person(world, 1)->hopes.aspiration != def(world, "aspiration", "full_table"))
        script(world, "aspire #1 full_table");
    assert_has(words_of(world, goals_menu), "Milestones...: next: Have a child");
    script(world, "effect #1 adopt; wait 2h");
    assert_has(words_of(world, goals_menu), "A Full Table, 1 of 5");
    struct view goals = made(world, goals_menu, &keys);
    view_maker *milestones = VEC_LAST(goals.items).link.make;

    view_free(&goals);
    assert_has(words_of(world, milestones), "[x] Have a child\n[ ] Ring an aunt twice");
}

TEST(the_succession_page_keeps_the_cash_and_the_duty_of_its_own_day)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    struct person *friend = stranger(world);

    bonds_set(world, bonds_meet(world, world_person(world, 1), friend), TRACK_FRIENDSHIP,
              FIXED(80));
    set_funds(world, 50000);
    script(world, "will #1 #%d; effect #1 die old_age; wait 1h", friend->id);
    const char *left =
        keep(text_format("left %s in hand", MONEY(last_event(world, "took_over")->amount)));

    assert_true(last_event(world, "took_over")->amount > 40000);
    assert_has(words_of(world, succession_page), left);
    script(world, "effect #%d pay 20000, owe_town 100; wait 2d", friend->id);
    assert_has(words_of(world, succession_page), left);
    assert_has(words_of(world, succession_page), "(Death duty)");
    assert_has(words_of(world, succession_page), "Owed today: $100 to the council, due");
}

TEST(an_heirs_aim_is_on_the_page_of_the_succession_and_then_on_the_familys)
{
    struct world *world = start(modded(NO_PLOTS A_FORTUNE), 3);

    script(world, "wait 1h; effect #1 die old_age; wait 1h");
    assert_has(page_text(world, succession_page), "What this life is for");
    set_funds(world, 900000);
    script(world, "wait 1h");
    assert_has(page_text(world, family_page), "made the family's fortune.");
}

TEST(handing_over_marks_the_named_heir_and_asks_first)
{
    struct world *world = start(modded(NO_PLOTS), 3);
    struct keymap keys;

    world_person(world, 1)->born =
        world->now - age_of_stage(world, world->tuning->stages.count) + 3 * DAY;
    script(world, "will #1 #2");
    struct view menu = made(world, handover_menu, &keys);

    int named = 0;

    while (named < menu.items.count && !strstr(menu.items.items[named].detail, "(named heir)"))
        named++;
    assert_true(named < menu.items.count);
    assert_null(menu.items.items[named].command);
    struct view card = view_make(&menu.viewer, menu.items.items[named].link);

    assert_string_equal(view_item_for(&card, 'y')->command, "handover #2");
    view_free(&card);
    view_free(&menu);
}

TEST(the_tree_has_a_head_who_is_no_kin_to_the_viewer)
{
    struct world *world = start(modded(NO_PLOTS), 3);
    const struct person *head = stranger(world);

    dynasty_current(world)->head = head->id;
    assert_has(page_text(world, family_page),
               keep(text_format("%s %s (", head->first, head->last)));
}

TEST(the_page_of_the_succession_warns_of_a_claim)
{
    struct world *world = start(modded(NO_PLOTS), 3);

    world->difficulty = def(world, "difficulty", "harsh");
    set_funds(world, 15000);
    script(world, "wait 1h; effect #1 die old_age; wait 1h");
    assert_has(page_text(world, succession_page), "A claim on the estate is likely");
}

TEST(a_will_is_void_when_its_heir_dies)
{
    struct world *world = start(modded(NO_PLOTS), 3);

    script(world, "will #1 #2; effect #2 die old_age; wait 1h");
    assert_has(messages(world), "It wants making again");
    assert_has(page_text(world, family_page), "will is void");
    assert_has(page_text(world, matters_page), "heir has died");
}

TEST(a_wife_or_husband_is_mourned_as_one)
{
    struct world *world = start(modded(NO_PLOTS), 3);
    struct person *ann = world_person(world, 1), *bob = world_person(world, 2);

    ann->partner = bob->id;
    bob->partner = ann->id;
    ann->tie = bob->tie = TIE_MARRIED;
    script(world, "effect #2 die old_age; wait 1m");
    assert_has(messages(world), keep(text_format("%s's %s, %s %s, has died", ann->first,
                                                 bob->pronoun->partner, bob->first, bob->last)));
}

int family_pages_tests(void)
{
    const struct CMUnitTest family_pages[] = {
        CASE(an_estate_lists_its_shops_in_one_sentence),
        CASE(the_goals_give_the_next_milestone_and_a_child_passes_the_first_of_a_full_table),
        CASE(the_succession_page_keeps_the_cash_and_the_duty_of_its_own_day),
        CASE(an_heirs_aim_is_on_the_page_of_the_succession_and_then_on_the_familys),
        CASE(handing_over_marks_the_named_heir_and_asks_first),
        CASE(the_tree_has_a_head_who_is_no_kin_to_the_viewer),
        CASE(the_page_of_the_succession_warns_of_a_claim),
        CASE(a_will_is_void_when_its_heir_dies),
        CASE(a_wife_or_husband_is_mourned_as_one),
    };

    return cmocka_run_group_tests(family_pages, NULL, NULL);
}
