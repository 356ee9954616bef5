/* The council's page, and the page of a story. */
#include "program.h"

#include "motive/choice.h"
#include "motive/moves.h"
#include "office/meeting.h"
#include "pages.h"
#include "view/makers.h"
#include "view/screens.h"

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

int town_pages_tests(void)
{
    const struct CMUnitTest town_pages[] = {
        CASE(the_council_page_says_where_a_candidates_points_come_from),
        CASE(a_story_page_numbers_only_those_that_it_lists),
        CASE(the_last_count_is_on_the_council_page_and_a_candidate_is_told_their_place),
        CASE(a_motion_is_forecast_as_a_count_and_never_as_a_certainty),
        CASE(a_candidate_sees_what_moved_their_backing_and_what_canvassing_would_add),
        CASE(someone_who_is_lied_about_asks_who_started_it_and_not_whether_it_is_true),
        CASE(a_story_page_offers_what_its_event_names_and_nothing_about_outsiders),
        CASE(by_lines_a_story_numbers_each_of_its_options_once),
    };

    return cmocka_run_group_tests(town_pages, NULL, NULL);
}
