/* Pages and menus as data: line mode, `page` and `options`. */
#include "program.h"

#include <jansson.h>

#include "act/orders.h"
#include "command/command.h"
#include "household/projects.h"
#include "motive/moves.h"
#include "motive/secrets.h"
#include "pages.h"
#include "person/bonds.h"
#include "person/career_ladder.h"
#include "person/skills.h"
#include "save/save.h"
#include "view/choices.h"
#include "view/makers.h"
#include "view/screens.h"

static void assert_each_accepted(struct world *world, const struct view *options, struct pcg *dice)
{
    enum { TRIED = 40 };

    for (int i = 0; i < TRIED; i++) {
        struct world *copy = reloaded(world, world->tuning);
        const struct view_item *item = &options->items.items[pcg_below(dice, options->items.count)];
        struct text why = {0};

        if (!command_run(copy, copy->player, item->command, false, &why))
            fail_msg("%s: %s", item->command, text_str(&why));
        finish(copy);
    }
}

TEST(whatever_options_lists_is_accepted_and_listing_it_changes_nothing)
{
    struct world *world = start(shipped(), 5);
    struct pcg dice = test_dice(5, 0);
    struct keymap keys;

    for (int round = 0; round < 25; round++) {
        uint64_t before = save_hash(world);
        struct view options = made(world, choices_menu, &keys);

        assert_int_equal(save_hash(world), before);
        assert_each_accepted(world, &options, &dice);
        const char *command = options.items.items[pcg_below(&dice, options.items.count)].command;

        script(world, "%s; wait %dm", command, 1 + pcg_below(&dice, 200));
        view_free(&options);
    }
}

TEST(options_gives_odds_costs_and_answers)
{
    output_of("new a --seed 3 --population 40");
    assert_int_equal(run_program("effect #1 ask work_course\n", "--wizard run a --script -").status,
                     0);
    json_t *list = json_loads(output_of("options a --json"), 0, NULL);
    int answers = 0, odds = 0, moves = 0;

    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *each = json_array_get(list, i);
        const char *command = json_string_value(json_object_get(each, "command"));
        double chance = json_number_value(json_object_get(each, "odds"));

        answers += strncmp(command, "answer #1 ", strlen("answer #1 ")) == 0;
        odds += chance > 0 && chance <= 1;
        moves += strncmp(command, "relocate", strlen("relocate")) == 0 &&
                 json_integer_value(json_object_get(each, "cost")) != 0;
    }
    assert_int_equal(answers, 2);
    assert_true(odds > 5 && moves > 0);
    json_decref(list);
}

TEST(every_page_can_be_typed_and_printed)
{
    output_of("new a --seed 3 --population 40");
    output_of("run a --days 2 --safe");
    for (const struct screen *screen = screens; screen->name; screen++) {
        struct outcome outcome =
            run_program("", keep(text_format("page a %s --json", screen->name)));

        if (!screen->make)
            assert_fails(outcome, 2, "there is no page");
        else if (outcome.status == 0)
            assert_has(outcome.out, "\"items\": [");
        else
            assert_true((screen->personal || screen->make == succession_page) &&
                        outcome.status == 1); /* such as nobody to ring */
    }
    assert_has(output_of("page a money"), "in hand");
    assert_has(output_of("page a character #2"), "Skills");
    assert_fails(run_program("", "page a goals Nobody"), 1, "nobody called");
}

TEST(in_line_mode_a_number_chooses_from_the_last_menu)
{
    output_of("new a --seed 3 --population 40");
    assert_has(run_program("jobs #2\n1\n", "--line play a").out, "Situations vacant");
    assert_non_null(world_person(open_save("a"), 2)->job.career);
    assert_null(world_person(open_save("a"), 1)->job.career);
}

TEST(open_matters_can_be_read_with_one_of_the_household_elsewhere)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){5, 30, .calm = 100});
    struct keymap keys;

    hush(world);
    script(world, "freewill off; wait 2h; send #2 park; wait 90m; try #1 volunteer");
    assert_true(world->player->scenes.count > 1);
    world_focus_on(world, 1);
    struct view view = made(world, matters_page, &keys);

    assert_int_equal(view_item_for(&view, 'm')->selects, 0);
    view_free(&view);
}

TEST(a_matter_names_whom_it_is_about_and_goes_when_they_are_seen_to)
{
    struct world *world =
        start(modded(NO_PLOTS "[matter ring]\nwhen = led\nabout = friendship - 90 if apart > 3h\n"
                              "text = Ring {other.full_name}\n"),
              5);
    struct person *friend = stranger(world);
    const char *line = keep(text_format("Ring %s %s", friend->first, friend->last));
    struct bond *bond = bonds_meet(world, world_person(world, 1), friend);

    bonds_set(world, bond, TRACK_FRIENDSHIP, FIXED(100));
    assert_has(words_of(world, matters_page), line);
    bond->spoke = world->now;
    assert_null(strstr(words_of(world, matters_page), line));
}

TEST(the_catalogue_has_a_cot_by_each_of_its_names)
{
    const char *words = words_of(start(shipped(), 5), catalogue_menu);

    assert_has(words, "baby's cot");
    assert_has(words, "crib");
}

TEST(a_project_offers_its_actions_only_towards_whom_it_concerns)
{
    struct world *world = start(
        modded(NO_PLOTS
               "[project pal]\nweight = 1\nabout = 1 if not housemate\n"
               "text = A pal.\nrequire = friendship > 99 else \"Ring\"\nactions = phone_chat\n"),
        3);
    struct keymap keys;

    for (int i = 0; i < 3; i++)
        bonds_meet(world, world_person(world, 1), stranger(world));
    script(world, "project pal");
    struct view page = made(world, project_page, &keys);
    struct view ways = view_make(&page.viewer, view_item_for(&page, 'a')->link);

    assert_true(ways.items.count > 0);
    EACH (const struct view_item, item, ways.items)
        assert_has(item->label,
                   world_person(world, projects_in_hand(world, PROJECT_HOUSE)->other)->first);
    view_free(&ways);
    view_free(&page);
}

TEST(a_loan_has_one_last_day)
{
    struct world *world = start(modded(NO_PLOTS), 3);
    const person_id friend = stranger(world)->id;

    bonds_set(world, bonds_meet(world, world_person(world, 1), world_person(world, friend)),
              TRACK_FRIENDSHIP, FIXED(80));
    script(world, "lend #1 100 #%d", friend);
    assert_has(messages(world),
               keep(text_format("until day %d.", VEC_LAST(world->town.economy.debts).due - 1)));
}

TEST(an_errand_shows_what_its_step_will_cost)
{
    struct world *world = start(modded(NO_PLOTS), 3);
    struct keymap keys;

    VEC_PUSH(world->player->projects,
             (struct project){def(world, "project", "aim_win_it_back"), 1, .steps = 1});
    screens_bind(&keys, true);
    const struct viewer viewer = {world, &keys, "", 1, .width = 78};
    struct view page = view_make(&viewer, (struct view_link){project_page, PROJECT_AIM}),
                ways = view_make(&viewer, view_item_for(&page, 'a')->link);

    assert_int_equal(ways.items.items[0].cost, 300);
    assert_has(keep(text_format("%s %s", ways.items.items[0].label, ways.items.items[0].detail)),
               "$300");
    view_free(&ways);
    view_free(&page);
}

TEST(a_search_of_the_talk_menu_can_find_what_is_not_open_yet)
{
    struct world *world = stage(modded(NO_PLOTS), "1..2\n,,,,\n", "");
    struct keymap keys;
    int found = 0;

    screens_bind(&keys, false);
    struct view view = view_make(
        &(struct viewer){world, &keys, scratch(""), 1, .width = PAGE_WIDTH, .keyed = true},
        (struct view_link){socials_menu, 2});

    EACH (const struct view_item, item, view.items)
        found += strcmp(item->label, "Try for a baby") == 0 && item->unlisted && item->refused &&
                 strstr(item->detail, "partners");
    view_free(&view);
    assert_int_equal(found, 1);
}

TEST(a_way_to_set_about_something_is_listed_once)
{
    struct world *world = start(modded(NO_PLOTS), 3);
    struct keymap keys;
    struct view view = made(world, goals_menu, &keys);

    actions_menu_add_practice(&view, def(world, "skill", "fitness"));
    const int rows = view.items.count;

    actions_menu_add_practice(&view, def(world, "skill", "fitness"));
    assert_int_equal(view.items.count, rows);
    view_free(&view);
}

#define TWO_TROUBLES                                                                               \
    "[project a]\nsort = trouble\nweight = 1\ntext = A.\nthreat = Woe.\ndays = 9\nwhile = funds "  \
    "< 90000\n"                                                                                    \
    "knack = logic\nskills = logic\nrequire = skill.logic >= 10 else \"Think\"\n"                  \
    "[project b]\nsort = trouble\nweight = 1\ntext = B.\nthreat = Woe.\ndays = 9\n"                \
    "require = skill.logic >= 10 else \"Think\"\n"

TEST(a_trouble_says_what_it_takes_and_never_ends_in_silence)
{
    for (int displaced = 0; displaced < 2; displaced++) {
        struct world *world = start(modded(NO_PLOTS TWO_TROUBLES), 3);
        struct keymap keys;
        struct text text = {0};

        assert_true(projects_force(world, def(world, "project", "a")));
        assert_has(messages(world), "With all the work done");
        screens_bind(&keys, false);
        struct view view = view_make(&(struct viewer){world, &keys, "", 1, .width = PAGE_WIDTH},
                                     (struct view_link){project_page, PROJECT_TROUBLE});

        view_write_text(&view, &text);
        view_free(&view);
        assert_has(keep(text_take(&text)), "% of the way to");
        if (displaced) {
            assert_true(projects_force(world, def(world, "project", "b")));
        } else {
            set_funds(world, 100000);
            world->now += DAY - world->now % DAY + world->tuning->house.project_hour;
            projects_hour(world);
        }
        assert_has(messages(world), "is at an end");
    }
}

TEST(a_favour_is_not_booked_inside_a_shift)
{
    struct world *world = quiet_town();
    struct job *job = &world_person(world, 1)->job;
    const struct intent favour = {def(world, "move", "ask_for_a_hand"), stranger(world)->id, 1,
                                  .amount = 0};

    job->career = def(world, "career", "kitchen");
    job->rung = 0;
    for (int i = 0; i < 2; i++) {
        moves_make(world, &favour, NULL);
        moves_answer(world, &VEC_LAST(world->town.intrigue.plans), REPLY_YES);
        assert_int_equal(VEC_LAST(world->town.intrigue.plans).stage, PLAN_ARRANGED);
        assert_false(career_works_on(
            career_rung(job),
            clock_day_of_week(world->tuning, VEC_LAST(world->town.intrigue.plans).due)));
    }
}

TEST(an_errand_puts_an_order_back_and_does_not_lose_it)
{
    struct world *world = stage(shipped(), "#######\n#1.t.2#\n###+###\n:::::::", "t toilet");
    struct body *ann = world_body(world, 1);

    script(world, "effect #1 change bladder -120; do #1 use_toilet");
    orders_force(world, ann, world->tuning->work.errand);
    assert_int_equal(ann->orders.count, 1);
    assert_has(messages(world), "will come back to");
}

TEST(a_flower_bed_is_refused_indoors)
{
    struct world *world = stage(shipped(), "#######\n#1...2#\n###+###\n,,,,,,,\n:::::::", "");

    set_funds(world, 100);
    assert_has(refusal(world, "build flower_bed 3 1"), "out of doors");
    script(world, "build flower_bed 1 3");
}

static const char *words_behind(struct world *world, struct view_link link, const char *label)
{
    struct keymap keys;
    struct text text = {0};

    screens_bind(&keys, false);
    const struct viewer viewer = {world, &keys, scratch(""), 1, .width = PAGE_WIDTH};
    struct view view = view_make(&viewer, link);

    EACH (const struct view_item, item, view.items) {
        if (strncmp(item->label, label, strlen(label)) != 0)
            continue;
        struct view behind = view_make(&viewer, item->link);

        text_addf(&text, "%s\n%s\n", item->detail, text_str(&behind.notice));
        view_write_text(&behind, &text);
        view_free(&behind);
    }
    view_free(&view);
    text_add(&text, "\n");
    return keep(text_take(&text));
}

TEST(a_skill_that_promotion_needs_can_be_worked_on_from_the_jobs_menu)
{
    struct world *world = start(modded(NO_PLOTS), 5);

    script(world, "job #1 civic");
    struct person *person = world_person(world, 1);

    for (int i = 0; i < 4 && skill_reaches_rung(person, career_next_rung(&person->job)); i++)
        person->job.rung++;
    assert_has(words_behind(world, (struct view_link){jobs_menu, 0}, "Work on"), "How shall");
}

TEST(a_shop_that_a_lie_has_hurt_says_whom_to_see_and_what_a_denial_left)
{
    /* A shop that is full would lose only its queue. */
    struct world *world = start_town(modded(NO_PLOTS "[trade cafe]\nserves = 5000\n"), 5, 200);
    const person_id *seats = world->town.council.seats;

    set_funds(world, 20000);
    script(world, "found #1 cafe");
    const business_id shop = last_event(world, "business_opened")->business;
    struct secret *lie = intrigue_secret(
        &world->town.intrigue, moves_make(world,
                                          &(struct intent){def(world, "move", "lie_about_money"),
                                                           seats[0], seats[1], .third = 1},
                                          NULL));

    secrets_tell(world, lie, seats[1], 1, 0);
    world_person(world, 1)->standing = FIXED(-80);
    const char *words =
        words_behind(world, (struct view_link){recovery_menu, shop}, "Answer the lie");

    assert_has(words, keep(text_format("see %s", world_person(world, seats[1])->first)));
    assert_has(words, "Deny, to");
    assert_has(words, "who started the story");
    secrets_deny(world, lie);
    assert_has(page_text(world, matters_page), "denial");
}

int views_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(whatever_options_lists_is_accepted_and_listing_it_changes_nothing),
        CASE(options_gives_odds_costs_and_answers),
        CASE(every_page_can_be_typed_and_printed),
        CASE(in_line_mode_a_number_chooses_from_the_last_menu),
        CASE(open_matters_can_be_read_with_one_of_the_household_elsewhere),
        CASE(a_matter_names_whom_it_is_about_and_goes_when_they_are_seen_to),
        CASE(the_catalogue_has_a_cot_by_each_of_its_names),
        CASE(a_project_offers_its_actions_only_towards_whom_it_concerns),
        CASE(a_loan_has_one_last_day),
        CASE(an_errand_shows_what_its_step_will_cost),
        CASE(a_search_of_the_talk_menu_can_find_what_is_not_open_yet),
        CASE(a_way_to_set_about_something_is_listed_once),
        CASE(a_trouble_says_what_it_takes_and_never_ends_in_silence),
        CASE(a_favour_is_not_booked_inside_a_shift),
        CASE(an_errand_puts_an_order_back_and_does_not_lose_it),
        CASE(a_flower_bed_is_refused_indoors),
        CASE(a_skill_that_promotion_needs_can_be_worked_on_from_the_jobs_menu),
        CASE(a_shop_that_a_lie_has_hurt_says_whom_to_see_and_what_a_denial_left),
    };

    return cmocka_run_group_tests_name("views", tests, NULL, NULL);
}
