/* Babies and adopted children in the household. */
#include "support.h"

#include "cast.h"
#include "homes.h"
#include "household/confide.h"
#include "household/dilemma.h"
#include "household/dynasty.h"
#include "household/happenings.h"
#include "household/projects.h"
#include "motive/choice.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/looks.h"
#include "social/visit.h"
#include "town/life.h"
#include "town/people.h"

TEST(an_adoption_waits_for_the_visitor_who_wants_a_spare_bed)
{
    for (int spare = 0; spare < 2; spare++) {
        struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

        hush(world);
        set_funds(world, 5000);
        script(world, "do #1 adopt_child; wait 2h");
        assert_int_equal(count_events(world, "adoption"), 0);
        while (!spare && (find(world, "double_bed") || find(world, "single_bed")))
            script(world, "remove %s", find(world, "double_bed") ? "double_bed" : "single_bed");
        if (spare)
            script(world, "effect #1 deliver camp_bed");
        game_set_safe(world, true);
        script(world, "wait 84h");
        assert_has(messages(world), spare ? "has adopted a child" : "there was no spare bed");
    }
}

TEST(a_baby_on_the_way_puts_the_nursery_before_any_other_room)
{
    struct world *world = start(modded(NO_PLOTS "[project nursery]\nweight = 1 if day > 1\n"), 3);

    hush(world);
    game_set_safe(world, true);
    set_funds(world, 5000);
    projects_force(world, tuning_find(world->tuning, "project", "workshop"));
    script(world, "wait 2d");
    assert_string_equal(projects_in_hand(world, PROJECT_HOUSE)->def->sym.id, "nursery");
}

TEST(an_adopted_child_is_named_on_arrival)
{
    struct world *world = start(modded(NO_PLOTS), 3);

    script(world, "wait 2d; effect #1 adopt; wait 1h");
    const struct person *child =
        world_person(world, last_event(world, "adoption")->people.items[0]);

    assert_has(messages(world), keep(text_format("%s %s, a", child->first, child->last)));
}

TEST(no_child_is_sent_to_a_field)
{
    struct world *world = stage(modded(NO_PLOTS), ",,,,,,,,\n,1,,,,2,\n,,,,,,,,\n,,,,,,,,\n", "");

    script(world, "place double_bed 2 0; place single_bed 4 3; effect #1 buff hoping_to_adopt");
    world->now = world->player->now = world->now + 3 * DAY + 3 * HOUR;
    happenings_run(world, world_body(world, 1));
    assert_has(messages(world), "there was no bedroom");
}

TEST(a_baby_with_no_cot_is_beside_its_mother_and_the_household_feels_it)
{
    struct world *world = bare_rooms("[suite cot]\npieces = house_plant 0 0\n");
    const struct point mother = world_body(world, 1)->at;

    script(world, "effect #1 give_birth");
    const struct body *baby = world_body(world, last_event(world, "birth")->people.items[0]);

    assert_true(abs(baby->at.x - mother.x) + abs(baby->at.y - mother.y) <= 1);
    script(world, "wait 2h; effect #2 if buff.baby_in_the_house: say \"It is felt.\"");
    assert_has(messages(world), "It is felt.");
}

static person_id newborn(struct world *world)
{
    hush(world);
    script(world, "effect #1 give_birth");
    return last_event(world, "birth")->people.items[0];
}

TEST(no_baby_is_left_in_a_cot_that_nobody_can_reach)
{
    struct world *world = bare_rooms("");

    script(world, "buy own_cot 7 1; buy house_plant 6 1; buy house_plant 7 2");
    assert_has(messages(world), "Nobody can get to the baby's cot");
    const struct point cot = find(world, "own_cot")->at;
    struct body *baby = world_body(world, newborn(world));

    assert_false(point_equal(baby->at, cot));
    baby->at = cot;
    happenings_run(world, baby);
    script(world, "set #%d need.hunger 0; do #1 feed_child #%d; wait 40m", baby->id, baby->id);
    assert_true(level(world, baby->id, "hunger") > 50);
}

TEST(with_free_will_a_starving_baby_is_fed_whatever_is_going_on)
{
    struct world *world = bare_rooms("");
    const person_id baby = newborn(world);

    script(world, "set #%d need.hunger -90", baby);
    for (int on = 0; on < 2; on++) {
        world->player->free_will = on;
        happenings_run(world, world_body(world, 1));
        assert_int_equal(level(world, baby, "hunger") > 0, on);
    }
}

TEST(a_child_in_care_can_be_brought_home)
{
    struct world *world =
        start(modded(NO_PLOTS "[happening welfare_visit]\nwhen = buff.asked_for_child\n"), 3);
    const person_id id = newborn(world);
    const struct person *baby = world_person(world, id);

    script(world, "set #%d need.hunger -100; wait 1m", id);
    assert_false(world_plays(world, baby));
    assert_has(messages(world), "taken into care by ");
    script(world, "do #1 ask_for_child; wait 3h");
    assert_true(world_plays(world, baby));
    assert_has(messages(world), "is home again");
    assert_sound(world);
}

TEST(nothing_follows_at_home_for_a_child_who_has_left_it)
{
    struct world *world = start(modded(NO_PLOTS), 3);
    const struct question question = {def(world, "dilemma", "kid_on_the_move"), newborn(world), 0};

    VEC_PUSH(world->player->sequels, (struct sequel){1, {question, false}, 99});
    script(world, "effect #%d foster", question.other);
    assert_int_equal(world->player->sequels.count, 0);
}

TEST(the_news_of_a_birth_takes_the_new_name)
{
    struct world *world = bare_rooms("");
    const struct person *baby = world_person(world, newborn(world));

    script(world, "name #%d Zuleika", baby->id);
    assert_has(messages(world), keep(text_format("Zuleika %s has been born", baby->last)));
}

TEST(no_adopted_child_is_said_to_have_been_born)
{
    struct world *world = start(modded(NO_PLOTS), 3);
    bool baby = false;

    for (int tries = 0; !baby; tries++) {
        assert_true(tries < 200);
        script(world, "effect #1 adopt");
        const struct person *child =
            world_person(world, last_event(world, "adoption")->people.items[0]);

        baby = world->now - child->born < DAY;
        assert_null(strstr(messages(world), "has been born"));
        script(world, "effect #%d die old_age", child->id);
    }
}

TEST(an_adopted_child_does_not_take_after_its_parents)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    script(world, "effect #1 adopt");
    const struct person *child =
        world_person(world, last_event(world, "adoption")->people.items[0]);
    struct person foundling = {.id = child->id};

    for (enum look_kind kind = 0; kind < LOOK_KINDS; kind++)
        assert_ptr_equal(looks_of(world, child, kind), looks_of(world, &foundling, kind));
}

TEST(a_remark_is_not_made_again_while_it_is_remembered)
{
    struct world *world = bare_rooms("[lines coos]\nline = Coo.\n");

    script(world, "effect #1 remark coos; effect #1 say \"Hush.\"; effect #1 remark coos");
    assert_has(messages(world), "Coo.");
    assert_null(strstr(strstr(messages(world), "Hush."), "Coo."));
}

TEST(a_housemates_wage_satisfies_the_adoption_agency)
{
    struct world *world = bare_rooms("");

    script(world, "buy double_bed 6 1; buy single_bed 2 1; effect #1 buff hoping_to_adopt");
    script(world, "effect #1 say \"Before: {line.adoption_outlook}.\"");
    assert_has(messages(world), "Before: There is no wage");
    script(world, "job #2 tech; effect #1 say \"Then: {line.adoption_outlook}.\"");
    assert_has(messages(world), "Then: There is no toilet");
    script(world, "buy toilet 6 5; buy fridge 8 5");
    script(world, "effect #1 say \"After: {line.adoption_outlook}.\"");
    assert_has(messages(world), "After: All is in order");
}

TEST(no_decision_is_about_a_child_who_has_only_just_come)
{
    struct world *world = bare_rooms(
        "[settings work]\nsettling = 10m\n"
        "[dilemma new_shoes]\nweight = 1000000\nabout = 1 if housemate and not other.grown\n"
        "text = Shoes.\nfirst = Yes\nsecond = No\n");
    struct person *ann = world_person(world, 1);

    hush(world);
    script(world, "wait 1m; effect #1 adopt; wait 1m");
    bonds_meet(world, ann, world_person(world, last_event(world, "adoption")->people.items[0]));
    for (int settled = 0; settled < 2; settled++) {
        ann->question = (struct question){0};
        world->player->askings.count = 0;
        script(world, "effect #1 come_up");
        assert_int_equal(ann->question.def == def(world, "dilemma", "new_shoes"), settled);
        script(world, "wait 10m");
    }
}

TEST(a_decision_about_school_waits_a_week)
{
    struct world *world = start(modded(NO_PLOTS NO_LOSSES), 3);
    struct person *ann = world_person(world, 1);

    dilemma_ask(world, ann, (struct question){def(world, "dilemma", "near_tutor"), 2, 0});
    ann->born = world->now - age_of_stage(world, age_stage(world, ann)->sym.index) - DAY;
    for (int day = 1; day <= WEEK_DAYS; day++) {
        world->player->last_order = world->now += DAY;
        dilemma_let_lapse(world, ann);
        assert_int_equal(ann->question.def != NULL, day < WEEK_DAYS);
    }
}

TEST(two_of_the_household_in_love_are_put_a_decision)
{
    struct world *world = bare_rooms("[happening in_love_at_home]\nwhen = grown\n");

    script(world, "set #1 friendship.#2 90; set #1 romance.#2 90");
    hush(world);
    world->now = world->player->now = world->now + 3 * DAY;
    happenings_run(world, world_body(world, 1));
    assert_non_null(world_person(world, 1)->question.def);
    assert_has(world_person(world, 1)->question.def->sym.id, "love_");
}

TEST(the_whole_household_attends_a_wedding_and_the_couple_know_the_guests)
{
    struct world *world = bare_rooms("[situation wedding]\ncast = 1 if grown\n");

    hush(world);
    world_person(world, 1)->partner = 2;
    world_person(world, 2)->partner = 1;
    world_person(world, 1)->tie = world_person(world, 2)->tie = TIE_ENGAGED;
    script(world, "effect #1 host wedding; wait 45m");
    visit_admit(world);
    assert_true(has_buff(world, 2, "partying"));
    EACH (const person_id, guest, world->scene->gathering.guests)
        assert_non_null(bond_between(&world->town, 2, *guest));
}

TEST(sitting_with_the_frail_comes_first_and_eases_the_grief)
{
    struct world *world = start(modded(QUIET), 3);
    person_id friend;

    gather(world, &friend, 1);
    script(world, "set #1 friendship.#%d 95", friend);
    const struct move_def *move = def(world, "move", "sit_with_the_frail");

    while (!allows(world, intent_of(world, move->sym.id, 1, friend, 0, 0)))
        world_person(world, friend)->born -= DAY;
    prospect_vec options = choice_towards(world, world_person(world, 1), friend);

    assert_ptr_equal(options.items[0].intent.move, move);
    make(world, options.items[0].intent);
    VEC_FREE(options);
    script(world, "effect #1,#%d other.die old_age; wait 1m", friend);
    assert_true(has_buff(world, 1, "grieving") && !has_buff(world, 1, "bereft"));
}

TEST(it_is_the_child_of_the_dead_who_is_asked_to_the_funeral)
{
    struct world *world = bare_rooms("[dilemma obsequies_family]\nwhen = grown\n");
    person_id ids[2];

    gather(world, ids, 2);
    struct person *mother = stranger(world);

    people_add_parent(world_person(world, 2), mother);
    VEC_PUSH(world->town.running_arcs,
             (struct running_arc){.arc = def(world, "arc", "obsequies"),
                                  .chapter = def(world, "event", "obsequies_morning"),
                                  .cast = {ids[ids[0] == mother->id], 0, mother->id},
                                  .third_absent = true,
                                  .calling = true});
    confide_hour(world);
    assert_null(world_person(world, 1)->question.def);
    assert_ptr_equal(world_person(world, 2)->question.def,
                     def(world, "dilemma", "obsequies_family"));
}

TEST(a_couple_start_as_partners_and_their_child_has_the_familys_name)
{
    const struct tuning *tuning = shipped();
    struct game_plan plan = {3, 60, .calm = 100};
    struct pcg dice = test_dice(1, 1);

    EACH (const struct start_def, start, tuning->starts)
        plan.start = strcmp(start->sym.id, "couple") == 0 ? start : plan.start;
    struct world *world = start_as(tuning, plan);
    struct person *carrier = world_person(world, 2);

    assert_int_equal(carrier->partner, 1);
    assert_true(romance(world, 1, 2) > 0);
    free(carrier->last);
    carrier->last = mem_strdup("Otherwise");
    life_conceive(world, carrier, world_person(world, 1));
    life_give_birth(world, &dice, carrier);
    assert_string_equal(world_person(world, VEC_LAST(carrier->children))->last,
                        dynasty_current(world)->name);
}

TEST(a_played_orphan_is_not_given_to_anyone_who_is_about_to_die)
{
    struct world *world =
        start_as(modded(NO_PLOTS NO_LOSSES), (struct game_plan){3, 60, .calm = 100});
    const simtime old = age_of_stage(world, world->tuning->stages.count) - 2 * DAY;
    struct pcg dice = test_dice(1, 1);
    const struct person *spared = NULL;

    script(world, "effect #1 give_birth");
    struct person *baby = world_person(world, VEC_LAST(*world_members(world)));

    EACH_PTR (struct person, person, world->town.residents) {
        if (world_plays(world, person) || !age_stage(world, person)->grown)
            continue;
        if (!spared && town_household(&world->town, person->household)->members.count == 1)
            spared = person;
        person->born = world->now - (person == spared ? age_grown(world) : old);
    }
    assert_non_null(spared);
    baby->parents.count = 0;
    life_foster(world, &dice, baby);
    assert_int_equal(baby->household, spared->household);
}

int children_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(an_adoption_waits_for_the_visitor_who_wants_a_spare_bed),
        CASE(a_baby_on_the_way_puts_the_nursery_before_any_other_room),
        CASE(an_adopted_child_is_named_on_arrival),
        CASE(no_child_is_sent_to_a_field),
        CASE(a_baby_with_no_cot_is_beside_its_mother_and_the_household_feels_it),
        CASE(no_baby_is_left_in_a_cot_that_nobody_can_reach),
        CASE(with_free_will_a_starving_baby_is_fed_whatever_is_going_on),
        CASE(a_child_in_care_can_be_brought_home),
        CASE(nothing_follows_at_home_for_a_child_who_has_left_it),
        CASE(the_news_of_a_birth_takes_the_new_name),
        CASE(no_adopted_child_is_said_to_have_been_born),
        CASE(an_adopted_child_does_not_take_after_its_parents),
        CASE(a_remark_is_not_made_again_while_it_is_remembered),
        CASE(a_housemates_wage_satisfies_the_adoption_agency),
        CASE(no_decision_is_about_a_child_who_has_only_just_come),
        CASE(a_decision_about_school_waits_a_week),
        CASE(two_of_the_household_in_love_are_put_a_decision),
        CASE(the_whole_household_attends_a_wedding_and_the_couple_know_the_guests),
        CASE(sitting_with_the_frail_comes_first_and_eases_the_grief),
        CASE(it_is_the_child_of_the_dead_who_is_asked_to_the_funeral),
        CASE(a_couple_start_as_partners_and_their_child_has_the_familys_name),
        CASE(a_played_orphan_is_not_given_to_anyone_who_is_about_to_die),
    };

    return cmocka_run_group_tests_name("children", tests, NULL, NULL);
}
