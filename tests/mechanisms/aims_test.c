/* A head's aim: who is given one, its steps and errands, and how it ends. */
#include "support.h"

#include <string.h>

#include "homes.h"
#include "household/dynasty.h"
#include "household/honours.h"
#include "household/projects.h"
#include "motive/impulses.h"
#include "person/age.h"
#include "person/bonds.h"

TEST(an_old_head_is_given_no_aim_and_can_hand_over_alive)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    struct person *heir = stranger(world), *old = succeed(world);

    if (heir == old)
        heir = stranger(world);
    heir->born = old->born;
    bonds_set(world, bonds_meet(world, old, heir), TRACK_FRIENDSHIP, FIXED(80));
    old->born = world->now - age_grown(world);
    script(world, "wait 1m");
    assert_has(refusal(world, keep(text_format("handover #%d", heir->id))), "too young");
    old->born = world->now - age_of_stage(world, world->tuning->stages.count) + 3 * DAY;
    projects_drop(world, PROJECT_AIM);
    projects_find_aim(world);
    assert_null(projects_in_hand(world, PROJECT_AIM));
    script(world, "handover #%d; effect #%d if not led and days_head == 0: say \"Retired.\"",
           heir->id, old->id);
    assert_has(messages(world), "Retired.");
    assert_int_equal(dynasty_current(world)->head, heir->id);
    world = reloaded(world, world->tuning);
    script(world, "effect #%d die old_age; wait 1h", old->id);
    assert_int_equal(dynasty_current(world)->forebears.count, 2);
    assert_sound(world);
}

#define AN_HONOUR(id)                                                                              \
    "[project " id                                                                                 \
    "]\nsort = honour\nweight = 1\ntext = A.\nmark = did\nrequire = day > 0 else \"Wait\"\n"

TEST(a_head_adds_two_lines_to_the_roll_and_an_heir_the_next)
{
    struct world *world = start_as(modded(NO_PLOTS AN_HONOUR("a") AN_HONOUR("b") AN_HONOUR("c")),
                                   (struct game_plan){3, 60, .calm = 100});

    script(world, "wait 1h");
    for (int i = 0; i < 3; i++)
        honours_review(world);
    assert_int_equal(honours_won(world, 0), 2);
    succeed(world);
    world = reloaded(world, world->tuning);
    honours_review(world);
    assert_int_equal(honours_won(world, 0), 3);
}

TEST(each_heir_has_an_aim_at_once_that_no_earlier_head_had)
{
    enum { HEIRS = 6 };
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    const char *had[HEIRS];

    script(world, "wait 1d");
    assert_null(projects_in_hand(world, PROJECT_AIM));
    for (int i = 0; i < HEIRS; i++) {
        const person_id heir = succeed(world)->id;

        assert_int_equal(projects_in_hand(world, PROJECT_AIM)->whose, heir);
        had[i] = in_hand(world, PROJECT_AIM);
        for (int j = 0; j < i; j++)
            assert_string_not_equal(had[i], had[j]);
        script(world, "wait 1d");
        world = reloaded(world, world->tuning);
    }
}

TEST(an_aim_outlasts_other_projects_and_when_finished_is_on_record)
{
    struct world *world = start_as(modded(NO_PLOTS A_FORTUNE "[settings house]\nstale = 1\n"),
                                   (struct game_plan){3, 60, .calm = 100});
    const person_id heir = succeed(world)->id;

    script(world, "wait 3d");
    assert_string_equal(in_hand(world, PROJECT_AIM), "aim_the_fortune");
    assert_null(projects_life_work(world, heir));
    set_funds(world, 900000);
    script(world, "wait 2d");
    assert_string_not_equal(in_hand(world, PROJECT_AIM), "aim_the_fortune");
    assert_has(papers(world), "made the family's fortune");
    world = reloaded(world, world->tuning);
    script(world, "effect #%d if has_life_work: say \"After {first_head}, {life_work}.\"", heir);
    assert_has(messages(world), keep(text_format("After %s, made the family's fortune.",
                                                 world_person(world, 1)->first)));
}

TEST(a_troubles_target_holds_still_when_an_aim_is_won)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    const person_id heir = succeed(world)->id;
    const struct project boycott = {def(world, "project", "the_boycott"), heir, stranger(world)->id,
                                    .until = 13};
    struct scope scope = projects_scope(world, &boycott);
    struct text before = {0}, after = {0};

    phrase_write(VEC_LAST(boycott.def->require).reason, &scope, &before);
    VEC_PUSH(world->player->projects, (struct project){def(world, "project", "aim_the_top"), heir,
                                                       .until = 1, .over = true});
    phrase_write(VEC_LAST(boycott.def->require).reason, &scope, &after);
    assert_string_equal(text_str(&before), text_str(&after));
    text_free(&before);
    text_free(&after);
}

TEST(a_finished_aim_is_followed_at_once_by_another)
{
    struct world *world =
        start_as(modded(NO_PLOTS A_FORTUNE), (struct game_plan){3, 60, .calm = 100});

    succeed(world);
    set_funds(world, 900000);
    projects_review(world);
    assert_int_equal(projects_aims_won(world), 1);
    assert_non_null(projects_in_hand(world, PROJECT_AIM));
}

TEST(an_heir_who_is_still_at_school_has_an_aim)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    struct person *heir = succeed(world);

    heir->born += age_of(world, heir) - age_grown(world) + DAY;
    projects_drop(world, PROJECT_AIM);
    projects_find_aim(world);
    assert_non_null(projects_in_hand(world, PROJECT_AIM));
}

TEST(an_aim_goes_by_dated_steps_against_someone_from_the_familys_past)
{
    struct world *world =
        start_as(modded(NO_LOSSES NO_PLOTS "[project aim_the_book]\nweight = 1000000\nabout = 1 if "
                                           "other.crossed.feud and other.goes_back\n"),
                 (struct game_plan){3, 60, .calm = 100});
    person_id foe = 0;

    EACH_PTR (const struct person, person, world->town.residents)
        foe = !world_plays(world, person) && person->partner ? person->id : foe;
    script(world, "effect #1,#%d record feud; wait 1d", foe);
    const person_id heir = succeed(world)->id;

    assert_has(messages(world), "swore never to speak");
    script(world, "effect #%d take_step, take_step", heir);
    world = reloaded(world, world->tuning);
    const struct project aim = *projects_in_hand(world, PROJECT_AIM);

    assert_int_equal(aim.steps, 1);
    assert_has(refusal(world, keep(text_format("do #%d collect_the_stories", heir))), "two days");
    world->now = world->player->now = world->now + 2 * DAY;
    script(world, "effect #%d take_step", heir);
    assert_int_equal(projects_in_hand(world, PROJECT_AIM)->steps, 2);
}

TEST(an_aims_first_step_takes_its_hours_from_work_or_from_home)
{
    struct world *world =
        start_as(modded(NO_LOSSES NO_PLOTS
                        "[project aim_the_book]\nweight = 1000000\nabout = 1 if not housemate\n"),
                 (struct game_plan){3, 60, .calm = 100});
    const person_id heir = succeed(world)->id;

    world->now = world->player->now = world->now + 3 * DAY;
    script(world, "effect #%d take_step", heir);
    assert_ptr_equal(world_person(world, heir)->question.def,
                     def(world, "dilemma", "what_gives_way"));
    bonds_set(world, bonds_meet(world, world_person(world, heir), world_person(world, 2)),
              TRACK_FRIENDSHIP, FIXED(40));
    script(world, "answer #%d 2", heir);
    impulses_run(world);
    assert_true(friendship(world, heir, 2) < 36);
}

TEST(a_mayor_is_remembered_for_it_and_the_heir_does_not_aim_at_the_chain)
{
    struct world *world = start_as(modded(NO_PLOTS "[project aim_the_chain]\nweight = 1000000\n"),
                                   (struct game_plan){3, 60, .calm = 100});
    struct text epitaph = {0};

    world->town.council.seats[SEAT_MAYOR] = 1;
    succeed(world);
    script(world, "wait 1d");
    world = reloaded(world, world->tuning);
    assert_int_not_equal(world->town.council.seats[SEAT_MAYOR], 1);
    assert_string_not_equal(in_hand(world, PROJECT_AIM), "aim_the_chain");
    phrase_write(world->tuning->dynasty.epitaph,
                 &(struct scope){world, 1, .event = world_person(world, 1)->ended}, &epitaph);
    assert_has(text_str(&epitaph), "Was mayor of");
    text_free(&epitaph);
}

/* A third head's own troubles weigh hundreds of thousands. */
#define OF_A_SHAPE(id, sort)                                                                       \
    "[project " id "]\nsort = " sort                                                               \
    "\nshape = same\nweight = 1000000000 if led and generation > 1\n"                              \
    "text = Again.\nrequire = day < 0 else \"Never\"\n"

TEST(no_two_heads_running_have_a_trouble_or_an_aim_of_one_shape)
{
    struct world *world = start_as(
        modded(NO_PLOTS "[difficulty standard]\ntroubles = 1 if generation > 1\n" OF_A_SHAPE(
            "same_a", "aim") OF_A_SHAPE("same_b", "aim") OF_A_SHAPE("same_c", "trouble")
                   OF_A_SHAPE("same_d", "trouble")),
        (struct game_plan){3, 60, .calm = 100});

    for (int generation = 2; generation <= 4; generation++) {
        set_funds(world, 15000);
        struct project *trouble = projects_in_hand(world, PROJECT_TROUBLE);

        /* The head's, and with no price, it dies with them. */
        if (trouble) {
            trouble->whose = dynasty_current(world)->head;
            trouble->price = 0;
        }
        succeed(world);
        script(world, "wait 6d");
        assert_int_equal(strstr(in_hand(world, PROJECT_AIM), "same_") != NULL, generation != 3);
        assert_int_equal(strstr(in_hand(world, PROJECT_TROUBLE), "same_") != NULL, generation != 3);
    }
}

TEST(a_step_is_never_put_off_past_the_deadline_nor_awaited_when_none_is_left)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});

    projects_drop(world, PROJECT_AIM);
    VEC_PUSH(world->player->projects, (struct project){def(world, "project", "aim_the_town_clock"),
                                                       1, .until = clock_day(world->now) + 1});
    struct project *aim = projects_in_hand(world, PROJECT_AIM);

    projects_take_step(world, aim);
    assert_int_equal(aim->next, aim->until);
    assert_true(projects_awaits_step(world, aim));
    aim->steps = 4;
    assert_false(projects_awaits_step(world, aim));
}

TEST(a_step_that_is_met_does_not_count_backwards)
{
    struct text text = {0};

    projects_write_met(
        "Hear from Ann: charisma from 4 to 3; or Bo, from friendship -7 to 50; or level 6, from 7",
        &text);
    assert_string_equal(text_str(&text),
                        "Hear from Ann: charisma to 3; or Bo to friendship 50; or level 6");
    text_free(&text);
}

TEST(an_aim_with_no_date_gives_way_once_it_has_stalled)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    const struct project_def *top = def(world, "project", "aim_the_top");
    const person_id heir = succeed(world)->id;

    projects_drop(world, PROJECT_AIM);
    VEC_PUSH(world->player->projects, (struct project){top, heir, .since = -100, .next = -100});
    script(world, "wait 1d");
    assert_has(messages(world), "and is put aside.");
    assert_string_not_equal(in_hand(world, PROJECT_AIM), "aim_the_top");
}

TEST(the_errands_of_an_old_quarrel_can_reach_its_friendship)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){3, 60, .calm = 100});
    /* Enough foes that some are badly suited to the head. */
    for (int foes = 0; foes < 12; foes++) {
        const person_id foe = stranger(world)->id;

        bonds_set(world, bonds_meet(world, world_person(world, 1), world_person(world, foe)),
                  TRACK_FRIENDSHIP, FIXED(-40));
        VEC_PUSH(world->player->projects,
                 (struct project){def(world, "project", "a_promised_house"), 1, foe, .until = 9});
        for (int i = 0; i < 5; i++) {
            VEC_LAST(world->player->projects).next = 0;
            projects_take_step(world, &VEC_LAST(world->player->projects));
        }
        assert_true(friendship(world, 1, foe) >= 65);
    }
}

TEST(an_aim_that_is_mostly_met_is_not_offered)
{
    struct world *world =
        start_as(modded(NO_PLOTS "[project nearly]\nsort = aim\nweight = 1000000\ntext = Nearly.\n"
                                 "require = day > 0 else \"A\"\nrequire = grown else \"B\"\n"
                                 "require = day < 0 else \"C\"\nmark = got there\n"),
                 (struct game_plan){3, 60, .calm = 100});

    succeed(world);
    assert_string_not_equal(in_hand(world, PROJECT_AIM), "nearly");
}

TEST(a_founder_has_an_aim_with_a_date_that_its_errands_win)
{
    struct world *world = start_as(
        modded(NO_PLOTS NO_LOSSES "[project aim_the_town_clock]\nweight = 1000000 if day > 1\n"),
        (struct game_plan){3, 60, .calm = 100});

    script(world, "wait 2d");
    assert_string_equal(in_hand(world, PROJECT_AIM), "aim_the_town_clock");
    struct project *aim = projects_in_hand(world, PROJECT_AIM);

    struct council *council = &world->town.council;
    const struct landmark_def *clock = def(world, "landmark", "clock");

    if (!council_landmark(council, clock))
        council->landmarks.items[0].def = clock;
    council_landmark(council, clock)->upkeep = UPKEEP_WORN;
    assert_true(aim->until > 0);
    for (int i = 0; i < 4; i++) {
        aim->next = 0;
        projects_take_step(world, aim);
    }
    projects_review(world);
    assert_non_null(projects_life_work(world, dynasty_current(world)->head));
    assert_int_equal(council_landmark(council, clock)->upkeep, UPKEEP_SOUND);
    assert_int_equal(projects_aims_won(world), 0);
}

TEST(the_outings_of_an_arranged_match_are_enough_for_a_proposal)
{
    struct world *world =
        start_as(modded(NO_PLOTS NO_LOSSES), (struct game_plan){3, 60, .calm = 100});
    const person_id match = stranger(world)->id;

    script(world, "effect #1 split; protect on #%d", match);
    bonds_meet(world, world_person(world, 1), world_person(world, match));
    projects_drop(world, PROJECT_FAMILY);
    VEC_PUSH(world->player->projects,
             (struct project){def(world, "project", "a_good_match"), 1, match, .until = 22});
    script(world, "effect #1 make_outing");
    for (int i = 1; i < 4; i++)
        script(world, "wait 2d; effect #1 make_outing");
    assert_true(romance(world, 1, match) >= 50);
    assert_true(friendship(world, 1, match) >= 40);
}

TEST(a_head_whose_lines_are_used_gives_up_the_easiest_for_a_harder)
{
    struct world *world = start_as(modded(NO_PLOTS AN_HONOUR("a") AN_HONOUR("b") AN_HONOUR("c")),
                                   (struct game_plan){3, 60, .calm = 100});

    script(world, "wait 1h");
    for (int i = 0; i < 5; i++)
        honours_review(world);
    assert_null(honours_find(world, def(world, "project", "a")));
    assert_non_null(honours_find(world, def(world, "project", "b")));
    assert_non_null(honours_find(world, def(world, "project", "c")));
}

int aims_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(an_old_head_is_given_no_aim_and_can_hand_over_alive),
        CASE(a_head_adds_two_lines_to_the_roll_and_an_heir_the_next),
        CASE(each_heir_has_an_aim_at_once_that_no_earlier_head_had),
        CASE(an_aim_outlasts_other_projects_and_when_finished_is_on_record),
        CASE(a_troubles_target_holds_still_when_an_aim_is_won),
        CASE(a_finished_aim_is_followed_at_once_by_another),
        CASE(an_heir_who_is_still_at_school_has_an_aim),
        CASE(an_aim_goes_by_dated_steps_against_someone_from_the_familys_past),
        CASE(an_aims_first_step_takes_its_hours_from_work_or_from_home),
        CASE(a_mayor_is_remembered_for_it_and_the_heir_does_not_aim_at_the_chain),
        CASE(no_two_heads_running_have_a_trouble_or_an_aim_of_one_shape),
        CASE(a_step_is_never_put_off_past_the_deadline_nor_awaited_when_none_is_left),
        CASE(a_step_that_is_met_does_not_count_backwards),
        CASE(an_aim_with_no_date_gives_way_once_it_has_stalled),
        CASE(the_errands_of_an_old_quarrel_can_reach_its_friendship),
        CASE(an_aim_that_is_mostly_met_is_not_offered),
        CASE(a_founder_has_an_aim_with_a_date_that_its_errands_win),
        CASE(the_outings_of_an_arranged_match_are_enough_for_a_proposal),
        CASE(a_head_whose_lines_are_used_gives_up_the_easiest_for_a_harder),
    };

    return cmocka_run_group_tests_name("aims", tests, NULL, NULL);
}
