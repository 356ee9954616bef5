/* Pages and menus as data: line mode, `page` and `options`. */
#include "program.h"

#include <jansson.h>

#include "act/orders.h"
#include "command/command.h"
#include "game/days.h"
#include "household/dynasty.h"
#include "household/projects.h"
#include "money/business.h"
#include "money/deeds.h"
#include "motive/choice.h"
#include "motive/moves.h"
#include "motive/secrets.h"
#include "office/meeting.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/career_ladder.h"
#include "person/skills.h"
#include "save/save.h"
#include "town/life.h"
#include "view/choices.h"
#include "view/makers.h"
#include "view/screens.h"

static struct view made(struct world *world, view_maker *make, struct keymap *keys)
{
    screens_bind(keys, false);
    return view_make(&(struct viewer){world, keys, scratch(""), world_members(world)->items[0],
                                      .width = PAGE_WIDTH},
                     (struct view_link){make, 0});
}

static const char *page_text(struct world *world, view_maker *make)
{
    struct keymap keys;
    struct view view = made(world, make, &keys);
    struct text text = {0};

    EACH (const struct page_line, line, view.page.lines)
        text_addf(&text, "%s ", line->text);
    view_free(&view);
    return keep(text_take(&text));
}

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

TEST(the_council_page_says_where_a_candidates_points_come_from)
{
    struct world *world = start(shipped(), 5);

    script(world, "effect #1 earn 500; stand #1");
    script(world, "effect #1 canvass 12; effect #1 back 7");
    assert_has(page_text(world, council_page), "Canvassing + Backing");
    assert_has(page_text(world, council_page), " 12         7 ");
}

TEST(a_story_page_numbers_only_those_that_it_lists)
{
    struct world *world = start(shipped(), 5);
    struct keymap keys;
    const event_id alone =
        world_record_for(world, (struct event){.kind = def(world, "event", "garden_died")}, 1, 0);

    screens_bind(&keys, false);
    struct view view =
        view_make(&(struct viewer){world, &keys, scratch(""), 1, .width = PAGE_WIDTH},
                  (struct view_link){story_page, alone});

    assert_string_equal(view.items.items[0].hint, "1 that person");
    view_free(&view);
}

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

/* Its page, and then its items. */
static const char *words_of(struct world *world, view_maker *make)
{
    struct keymap keys;
    struct view view = made(world, make, &keys);
    struct text words = {0};

    for (int i = 0; i < view.page.lines.count; i++)
        text_addf(&words, "%s\n", view.page.lines.items[i].text);
    EACH (const struct view_item, item, view.items)
        text_addf(&words, "%s: %s\n", item->label, item->detail);
    view_free(&view);
    return keep(text_take(&words));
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

TEST(the_page_of_the_succession_warns_of_a_claim)
{
    struct world *world = start(modded(NO_PLOTS), 3);

    world->difficulty = def(world, "difficulty", "harsh");
    set_funds(world, 15000);
    script(world, "wait 1h; effect #1 die old_age; wait 1h");
    assert_has(page_text(world, succession_page), "A claim on the estate is likely");
}

TEST(the_card_tells_a_projects_story_for_two_days_and_then_only_its_step)
{
    struct world *world =
        start(modded(NO_PLOTS "[project a_tale]\nsort = trouble\nweight = 1\ndays = 9\n"
                              "text = Long ago.\nrequire = day < 0 else \"Dig\"\n"),
              3);

    assert_true(projects_force(world, def(world, "project", "a_tale")));
    projects_in_hand(world, PROJECT_TROUBLE)->since--;
    assert_has(page_text(world, card_page), "Long ago.");
    projects_in_hand(world, PROJECT_TROUBLE)->since--;
    assert_null(strstr(page_text(world, card_page), "Long ago."));
    assert_has(page_text(world, card_page), "Dig.");
}

TEST(a_death_is_on_the_card_and_what_waited_for_the_dead_is_not)
{
    struct world *world = start(modded(NO_PLOTS), 3);

    script(world, "wait 1h");
    world_say(world, TONE_NEWS, "%0500d", 0);
    world_weigh_last(world, WEIGHT_DEALT);
    world_say(world, TONE_NEWS, "%s can deny it.", world_person(world, 1)->first);
    world_weigh_last(world, WEIGHT_DEALT);
    script(world, "effect #1 die old_age; wait 1h");
    assert_has(page_text(world, card_page), "has died.");
    assert_null(strstr(page_text(world, card_page), "can deny it"));
}

TEST(the_last_count_is_on_the_council_page_and_a_candidate_is_told_their_place)
{
    struct world *world = start(modded(NO_PLOTS "[settings council]\nterm = 2\n"), 5);

    script(world, "effect #1 earn 500; stand #1; effect #1 back -500; wait 2d");
    world = reloaded(world, world->tuning);
    const struct event *election = last_event(world, "election");

    assert_has(messages(world), keep(text_format("is mayor, with %d.", election->ayes)));
    assert_has(messages(world), "1 vote: number ");
    assert_has(page_text(world, council_page), "The count on day 2");
    assert_has(page_text(world, council_page),
               keep(text_format(" %d votes  elected mayor", election->ayes)));
}

TEST(a_motion_is_forecast_as_a_count_and_never_as_a_certainty)
{
    struct world *world = start(modded("[settings council]\nloyalty = 1000\nterm = 2\n"), 5);

    world->town.council.seats[1] = 1;
    script(world, "propose #1 rent_cap; effect #1 promise_vote 0");
    assert_has(page_text(world, council_page), "(99%)");
    assert_int_equal(meeting_likely_ayes(world, &world->town.council.tabled), 4);
}

TEST(a_candidate_sees_what_moved_their_backing_and_what_canvassing_would_add)
{
    struct world *world = start(modded("[move hold_a_meeting]\nodds = 0\n[action canvass_doors]\n"
                                       "require = candidate\nstep = do canvass 8\n"),
                                5);

    script(world,
           "effect #1 earn 500; stand #1; effect #1 canvass 27; try #1 hold_a_meeting; wait 4h");
    world = reloaded(world, world->tuning);
    assert_has(page_text(world, council_page), "   -3  ");
    assert_has(page_text(world, council_page), "hired the hall");
    struct keymap keys;
    struct view view = made(world, campaign_menu, &keys);
    struct text text = {0};

    view_write_text(&view, &text);
    view_free(&view);
    assert_has(text_str(&text), "wins ");
    assert_null(strstr(keep(text_take(&text)), "to the points"));
}

TEST(someone_who_is_lied_about_asks_who_started_it_and_not_whether_it_is_true)
{
    struct world *world = start(shipped(), 5);
    const person_id *seats = world->town.council.seats;
    const event_id lie = moves_make(
        world,
        &(struct intent){def(world, "move", "lie_about_money"), seats[0], seats[1], .third = 1},
        NULL);
    struct intent intent = {def(world, "move", "run_it_down"), 1, seats[1], .topic = lie};

    for (; intent.actor <= 2; intent.actor++) {
        struct scope scope = choice_scope(world, &intent);
        struct text label = {0};

        phrase_write(intent.move->label, &scope, &label);
        assert_has(keep(text_take(&label)),
                   intent.actor == 1 ? "who started the story that" : "whether it is true that");
    }
}

TEST(a_story_page_offers_what_its_event_names_and_nothing_about_outsiders)
{
    struct world *world = start(modded("[event kite_torn]\nclause = {who} tore {other.who}'s kite\n"
                                       "other_moves = write_for\n"),
                                5);
    struct keymap keys;
    const event_id torn =
        world_record_for(world, (struct event){.kind = def(world, "event", "kite_torn")},
                         world->town.council.seats[1], world->town.council.seats[2]);

    screens_bind(&keys, false);
    struct view view =
        view_make(&(struct viewer){world, &keys, scratch(""), 1, .width = PAGE_WIDTH},
                  (struct view_link){story_page, torn});

    EACH (const struct view_item, item, view.items) {
        assert_true(item->key != 'a' || item->move == world->tuning->paper.letter_for);
        assert_true(!item->move || !item->move->third);
    }
    view_free(&view);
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

TEST(a_will_is_void_when_its_heir_dies)
{
    struct world *world = start(modded(NO_PLOTS), 3);

    script(world, "will #1 #2; effect #2 die old_age; wait 1h");
    assert_has(messages(world), "It wants making again");
    assert_has(page_text(world, family_page), "will is void");
    assert_has(page_text(world, matters_page), "heir has died");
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

TEST(a_parents_engagement_heads_the_card)
{
    struct world *world = start_as(shipped(), (struct game_plan){5, 30, .calm = 100});
    const person_id parent = stranger(world)->id;

    script(world, "wait 1m");
    world_record_for(world, (struct event){.kind = def(world, "event", "engaged")}, parent, 0);
    assert_null(strstr(page_text(world, card_page), "Your news"));
    VEC_PUSH(world_person(world, 1)->parents, parent);
    assert_has(page_text(world, card_page), "Your news");
}

TEST(great_news_heads_the_card_however_much_has_been_said_since)
{
    struct world *world = start_as(shipped(), (struct game_plan){5, 30, .calm = 100});
    struct keymap keys;
    struct text text = {0};

    script(world, "effect #1 announce \"Twins.\", big_news");
    for (int i = 0; i < 9; i++) {
        world_say(world, TONE_NEWS, "A knee has clicked %d times.", i);
        world_weigh_last(world, WEIGHT_LASTING);
    }
    struct view view = made(world, card_page, &keys);

    view_write_text(&view, &text);
    view_free(&view);
    assert_has(keep(text_take(&text)), "Your news   Twins.");
}

static struct world *quiet_town(void)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){5, 60, .calm = 100});

    hush(world);
    return world;
}

TEST(a_landlords_death_heads_the_card)
{
    struct world *world = quiet_town();
    const person_id landlord = stranger(world)->id;

    deeds_convey(world, world->player->home, landlord);
    script(world, "wait 1m");
    life_end(world, &world->scene->dice, world_person(world, landlord),
             def(world, "fate", "old_age"));
    script(world, "wait 1m");
    assert_has(messages(world), ", who has died, to ");
    assert_has(page_text(world, card_page), "Your news");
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

TEST(a_warning_that_comes_twice_is_on_the_card_once)
{
    struct world *world = quiet_town();

    for (int i = 0; i < 2; i++) {
        world_say(world, TONE_NEWS, "Gnomes are missing.");
        world_weigh_last(world, WEIGHT_DEALT);
    }
    const char *first = strstr(page_text(world, card_page), "Gnomes");

    assert_non_null(first);
    assert_null(strstr(first + 1, "Gnomes"));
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

TEST(by_lines_a_story_numbers_each_of_its_options_once)
{
    struct world *world = start(shipped(), 3);
    const event_id event = world_record_for(
        world, (struct event){.kind = def(world, "event", "snubbed")}, stranger(world)->id, 1);
    struct keymap keys;

    screens_bind(&keys, false);
    struct view view = view_make(&(struct viewer){world, &keys, .selected = 1, .width = 80},
                                 (struct view_link){story_page, event});
    struct text text = {0};

    view_write_text(&view, &text);
    EACH (const struct view_item, item, view.items)
        assert_true(item->on_page);
    assert_has(keep(text_take(&text)),
               keep(text_format("%d. %s", view.items.count, VEC_LAST(view.items).label)));
    view_free(&view);
}

TEST(the_card_counts_money_and_news_from_the_last_sitting)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){5, 30, .calm = 100});

    world->real_days.length = 60;
    script(world, "effect #1 earn 900, announce \"The osteopath has been.\"");
    const int left_with = world_household(world)->funds;

    assert_has(page_text(world, card_page), "osteopath");
    days_live(world, (struct lapse){1, 0});
    set_funds(world, left_with + 133);
    world = reloaded(world, world->tuning);
    assert_has(page_text(world, card_page), "(+$1,033)");
    assert_null(strstr(page_text(world, card_page), "osteopath"));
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

TEST(the_card_suggests_nothing_that_cannot_be_paid_for)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){5, 200, .calm = 100});

    script(world, "job #1 civic; job #2 civic");
    set_funds(world, 1900);
    matter_vec matters = matters_list(world);
    int aims = 0;

    EACH (const struct matter, matter, matters) {
        aims += matter->next;
        assert_false(matter->next && strstr(matter->text, "shop"));
    }
    matters_free(&matters);
    assert_int_equal(aims, 1);
    struct keymap keys;
    struct view view = made(world, found_menu, &keys);

    assert_true(world->tuning->trades.items[view.items.items[0].link.subject].fitting <= 1900);
    view_free(&view);
}

int views_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(whatever_options_lists_is_accepted_and_listing_it_changes_nothing),
        CASE(options_gives_odds_costs_and_answers),
        CASE(every_page_can_be_typed_and_printed),
        CASE(in_line_mode_a_number_chooses_from_the_last_menu),
        CASE(open_matters_can_be_read_with_one_of_the_household_elsewhere),
        CASE(the_council_page_says_where_a_candidates_points_come_from),
        CASE(a_story_page_numbers_only_those_that_it_lists),
        CASE(an_estate_lists_its_shops_in_one_sentence),
        CASE(a_matter_names_whom_it_is_about_and_goes_when_they_are_seen_to),
        CASE(the_catalogue_has_a_cot_by_each_of_its_names),
        CASE(the_goals_give_the_next_milestone_and_a_child_passes_the_first_of_a_full_table),
        CASE(the_succession_page_keeps_the_cash_and_the_duty_of_its_own_day),
        CASE(a_project_offers_its_actions_only_towards_whom_it_concerns),
        CASE(an_heirs_aim_is_on_the_page_of_the_succession_and_then_on_the_familys),
        CASE(handing_over_marks_the_named_heir_and_asks_first),
        CASE(the_tree_has_a_head_who_is_no_kin_to_the_viewer),
        CASE(a_loan_has_one_last_day),
        CASE(an_errand_shows_what_its_step_will_cost),
        CASE(the_page_of_the_succession_warns_of_a_claim),
        CASE(the_card_tells_a_projects_story_for_two_days_and_then_only_its_step),
        CASE(a_death_is_on_the_card_and_what_waited_for_the_dead_is_not),
        CASE(the_last_count_is_on_the_council_page_and_a_candidate_is_told_their_place),
        CASE(a_motion_is_forecast_as_a_count_and_never_as_a_certainty),
        CASE(a_candidate_sees_what_moved_their_backing_and_what_canvassing_would_add),
        CASE(someone_who_is_lied_about_asks_who_started_it_and_not_whether_it_is_true),
        CASE(a_story_page_offers_what_its_event_names_and_nothing_about_outsiders),
        CASE(a_search_of_the_talk_menu_can_find_what_is_not_open_yet),
        CASE(a_will_is_void_when_its_heir_dies),
        CASE(a_way_to_set_about_something_is_listed_once),
        CASE(a_parents_engagement_heads_the_card),
        CASE(great_news_heads_the_card_however_much_has_been_said_since),
        CASE(a_landlords_death_heads_the_card),
        CASE(a_wife_or_husband_is_mourned_as_one),
        CASE(a_warning_that_comes_twice_is_on_the_card_once),
        CASE(a_trouble_says_what_it_takes_and_never_ends_in_silence),
        CASE(a_favour_is_not_booked_inside_a_shift),
        CASE(an_errand_puts_an_order_back_and_does_not_lose_it),
        CASE(a_flower_bed_is_refused_indoors),
        CASE(by_lines_a_story_numbers_each_of_its_options_once),
        CASE(the_card_counts_money_and_news_from_the_last_sitting),
        CASE(a_skill_that_promotion_needs_can_be_worked_on_from_the_jobs_menu),
        CASE(a_shop_that_a_lie_has_hurt_says_whom_to_see_and_what_a_denial_left),
        CASE(the_card_suggests_nothing_that_cannot_be_paid_for),
    };

    return cmocka_run_group_tests_name("views", tests, NULL, NULL);
}
