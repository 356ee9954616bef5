/* The card and the menus as lines of text, in a shared town. */
#include "shared_town.h"

#include "command/command.h"
#include "motive/moves.h"
#include "view/makers.h"
#include "view/screens.h"

TEST(a_resident_can_be_named_in_full_before_words)
{
    found(2);

    const struct world *world = open_save("town");
    const struct person *other = world_person(world, head_of(world, 1));

    must("p0", keep(text_format("note #%d %s %s Hello there\n", head_of(world, 0), other->first,
                                other->last)));
    assert_string_equal(VEC_LAST(open_save("town")->town.intrigue.plans).said, "Hello there");
}

TEST(no_number_on_an_open_card_changes_its_meaning)
{
    found(2);
    struct world *world = open_save("town");
    struct keymap keys;
    struct viewer viewer = {world, &keys, "", head_of(world, 0), .width = 78, .keyed = true};

    screens_bind(&keys, true);
    world_focus_player(world, world->players.items[0]);
    struct view before = view_make(&viewer, (struct view_link){card_page, 0});

    assert_true(
        command_run(world, world->players.items[1],
                    keep(text_format("borrow #%d 123 #%d", head_of(world, 1), head_of(world, 0))),
                    false, NULL));
    world_focus_player(world, world->players.items[0]);
    viewer.before = &before;
    struct view after = view_make(&viewer, before.link);

    EACH (const struct view_item, item, before.items)
        if (view_item_for(&after, item->key))
            assert_string_equal(view_item_for(&after, item->key)->label, item->label);
    char last = '0';

    EACH (const struct page_line, line, after.page.lines) {
        if (line->text[0] < '1' || line->text[0] > '9')
            continue;
        assert_true(line->text[0] > last);
        last = line->text[0];
    }
    view_free(&before);
    view_free(&after);
}

TEST(help_finds_a_move_a_word_on_a_page_and_a_near_miss)
{
    found(1);
    const char *out = as("p0", "--line play town", "help canvass\nhelp mayor\nhelp borow\n").out;

    assert_has(out, "do PERSON canvass_doors");
    assert_has(out, "see: council");
    assert_has(out, "is it 'borrow'?");
}

TEST(in_line_mode_a_morning_has_its_card_before_its_decision)
{
    const char *mod = write_mod("[happening wallet_at_eight]\nwhen = day == 2 and hour == 8 and "
                                "householder\nanytime = yes\ndo = ask home_wallet\n");
    struct world *world = start_town(with_mod_at(mod), 4, 40);

    hush(world);
    save_as(world, "a");
    output_of(
        keep(text_format("--mod %s run a --script %s", mod, write_file("day", "wait 23h\n"))));
    const char *morning = strstr(
        run_program("goodnight\n", keep(text_format("--mod %s --line play a", mod))).out, "Done.");

    assert_non_null(morning);
    assert_has(morning, "MONDAY MORNING");
    assert_has(strstr(morning, "MONDAY MORNING"), "First, there is a decision");
}

TEST(the_talk_menu_gives_surnames)
{
    found(1);
    struct world *world = open_save("town");
    const struct body *guest = bring_in(world, "Zed");
    struct keymap keys;
    struct viewer viewer = {world, &keys, "", head_of(world, 0), .width = 78};

    screens_bind(&keys, false);
    struct view menu = view_make(&viewer, (struct view_link){talk_people_menu, 0});

    assert_string_equal(menu.items.items[0].label, view_owner(&menu, guest->id));
    view_free(&menu);
}

TEST(in_line_mode_a_menu_that_has_given_its_order_is_dropped)
{
    found(2);
    const char *out = as("p0", "play town --line", "work\n1\n2\n").out;

    assert_int_equal(count_in(out, "Done."), 1);
    assert_has(out, "That list has been used");
}

TEST(a_goodnight_before_the_day_begins_says_that_it_does_not_end_it)
{
    found(2);
    must("p1", "goodnight\n");
    must("p0", "wait 23h\n");
    assert_has(read_as("p0", "page town card"), "Skip to 08:00");
    assert_has(as("p0", "play town --line", "goodnight\n").out,
               "That was only as far as this morning");
    assert_null(strstr(read_as("p0", "page town card"), "Skip to"));
}

TEST(an_appointment_that_has_been_kept_is_not_the_next_mornings_news)
{
    found(2);
    struct world *world = open_save("town");
    const person_id asker = head_of(world, 0), helper = head_of(world, 1);

    world_focus_on(world, asker);
    moves_make(world,
               &(struct intent){def(world, "move", "ask_for_a_hand"), asker, .other = helper},
               NULL);
    world_focus_on(world, helper);
    moves_answer(world, &VEC_LAST(world->town.intrigue.plans), REPLY_YES);
    for (int seat = 0; seat < 2; seat++) {
        assert_has(VEC_LAST(seat_of(world, seat)->messages).text, "at 18:00");
        assert_int_equal(VEC_LAST(seat_of(world, seat)->messages).weight, WEIGHT_PASSING);
    }
}

TEST(in_line_mode_todays_paper_has_no_day_after)
{
    found(2);
    all_say_goodnight(2);
    const char *out = as("p0", "play town --line", "paper\n").out;

    assert_has(out, "The day before");
    assert_null(strstr(out, "The day after"));
}

TEST(places_and_moves_are_known_by_the_names_that_are_shown)
{
    found(1);
    assert_has(as("p0", "--line play town", "help ask around\n").out, "try PERSON snoop");
    const char *out = as("p0", "--line play town", "go \"Town Hall\"\n").out;

    assert_null(strstr(out, "nobody called"));
    assert_has(out, "places");
    assert_has(as("p0", "--line play town", "found #1 sweet shop town hall\n").out, "empty");
    assert_null(strstr(as("p0", "--line play town", "go The Library\n").out, "nobody called"));
}

int by_lines_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_resident_can_be_named_in_full_before_words),
        CASE(no_number_on_an_open_card_changes_its_meaning),
        CASE(help_finds_a_move_a_word_on_a_page_and_a_near_miss),
        CASE(in_line_mode_a_morning_has_its_card_before_its_decision),
        CASE(the_talk_menu_gives_surnames),
        CASE(in_line_mode_a_menu_that_has_given_its_order_is_dropped),
        CASE(a_goodnight_before_the_day_begins_says_that_it_does_not_end_it),
        CASE(an_appointment_that_has_been_kept_is_not_the_next_mornings_news),
        CASE(in_line_mode_todays_paper_has_no_day_after),
        CASE(places_and_moves_are_known_by_the_names_that_are_shown),
    };

    return cmocka_run_group_tests_name("by_lines", tests, NULL, NULL);
}
