/* What the editor makes a story of, and where it goes. */
#include "support.h"

#include "mechanisms/newsroom.h"
#include "motive/moves.h"
#include "motive/secrets.h"
#include "office/meeting.h"
#include "paper/causes.h"
#include "paper/editor.h"
#include "paper/page.h"
#include "person/kin.h"
#include "town/life.h"
#include "town/people.h"
#include "view/makers.h"

TEST(a_pair_who_are_engaged_and_wed_in_a_day_are_only_wed)
{
    struct world *world = newsless_town("");
    event_id engaged = stage_event(world, "engaged", 1, nth_adult(world, 0)->id),
             wed = stage_event(world, "wedding", 1, nth_adult(world, 0)->id);

    script(world, "wait 1d");
    assert_non_null(story_on(world, wed));
    EACH (const struct story, story, VEC_LAST(world->chronicle.editions).stories)
        assert_false(person_ids_have(&story->events, engaged));
}

TEST(a_deed_that_was_never_announced_is_no_follow_up)
{
    struct world *world = roomy_town("[event hummed]\nclause = {who} hummed\nowed = yes\n");
    const event_id id = world_record_for(
        world, (struct event){.kind = def(world, "event", "hummed"), .deed = true}, 1, 0);

    go_to_press(world);
    assert_string_equal(story_on(world, id)->heading, "IN BRIEF");
}

TEST(a_child_taken_from_the_household_leads_the_paper)
{
    struct world *world = newsless_town(KITES);
    struct pcg dice = pcg_seeded(1, 1);
    struct person *child =
        people_make(world, &dice, world->tuning->pronouns.items, "Small", world_members(world));

    people_join(world, child, world->player->household);
    life_foster(world, &dice, child);
    stage_event(world, "kite_day", 1, nth_adult(world, 0)->id);
    go_to_press(world);
    assert_has(VEC_LAST(world->chronicle.editions).stories.items[0].heading, "TAKEN INTO CARE");
}

TEST(news_that_has_just_been_told_of_others_ranks_lower)
{
    struct world *world = newsless_town(
        "[settings paper]\nurgent = 1000\n[event kite_won]\nclause = {who} won at kites\n"
        "headline = Kites\nnews = 500\n");
    const struct event news = {.kind = def(world, "event", "kite_won")};

    for (int telling = 0; telling < 2; telling++) {
        const event_id id = world_record_for(world, news, nth_adult(world, telling)->id, 0);

        script(world, "wait 1d");
        assert_int_equal(!story_on(world, id) || story_on(world, id)->rank < 500, telling == 1);
    }
}

TEST(strangers_are_not_reported_doing_what_other_strangers_just_did)
{
    struct world *world = newsless_town(
        "[settings paper]\ncloseness = 0\nrows = 200\n[event kite_won]\nclause = {who} "
        "won at kites\nheadline = Kites\nnews = 110\n");
    const struct event news = {.kind = def(world, "event", "kite_won"),
                               .arc = def(world, "arc", "caddy")};

    for (int telling = 0; telling < 2; telling++) {
        const event_id id = world_record_for(world, news, nth_adult(world, 4 * telling)->id, 0);

        world->now = world->player->now += DAY;
        editor_print(world);
        assert_int_equal(story_on(world, id) == NULL, telling);
    }
}

TEST(a_routine_event_is_in_the_register_unless_the_page_needs_a_lead)
{
    for (int busy = 0; busy < 2; busy++) {
        struct world *world =
            roomy_town("[event kite_sold]\nclause = {who} sold a kite\nheadline = Kites\n"
                       "heading = Sold\nbrief = {full_name}\nnews = 100\nroutine = not ours\n");
        const event_id sold = stage_event(world, "kite_sold", nth_adult(world, 0)->id, 0);

        if (busy)
            stage_event(world, "kite_cup", nth_adult(world, 5)->id, 0);
        go_to_press(world);

        int section = -1;

        EACH (const struct story, story, VEC_LAST(world->chronicle.editions).stories)
            section = person_ids_have(&story->events, sold) ? (int)story->section : section;
        assert_int_equal(section, busy ? SECTION_REGISTER : SECTION_LEAD);
    }
}

#define NOTICE(id, heading, news)                                                                  \
    "[event " id "]\nclause = {who} was busy\nheadline = Busy\nheading = " heading "\nbrief = " id \
    "\nnews = " news "\nroutine = not ours\n"

TEST(kinds_that_share_a_heading_are_listed_under_it_once)
{
    struct world *world = roomy_town(NOTICE("kite", "Lent", "300") NOTICE("drum", "Lost", "200")
                                         NOTICE("reel", "Lent", "100"));
    struct page page = {.width = 2000};
    int lists = 0;

    stage_event(world, "kite", nth_adult(world, 0)->id, 0);
    stage_event(world, "drum", nth_adult(world, 1)->id, 0);
    stage_event(world, "reel", nth_adult(world, 2)->id, 0);
    stage_event(world, "kite_cup", nth_adult(world, 5)->id, 0);
    go_to_press(world);
    page_add_edition(&page, world, &VEC_LAST(world->chronicle.editions), false);
    EACH (const struct page_line, line, page.lines)
        lists += strstr(line->text, "LENT Kite. Reel.") || strstr(line->text, "LENT Reel. Kite.");
    page_free(&page);
    assert_int_equal(lists, 1);
}

TEST(the_small_doings_of_strangers_do_not_fill_the_page)
{
    for (int notable = 0; notable < 2; notable++) {
        struct world *world = roomy_town(
            keep(text_format("[event kite_won]\nclause = {who} won at kites\nnews = %d\n[story "
                             "kite_won]\nevent = kite_won\nopening = {Who} has won.\n",
                             shipped()->paper.notable - 1 + notable)));
        const event_id won = stage_event(world, "kite_won", nth_adult(world, 0)->id, 0);

        stage_event(world, "kite_cup", nth_adult(world, 5)->id, 0);
        go_to_press(world);
        assert_int_equal(story_on(world, won) != NULL, notable);
    }
}

TEST(a_small_move_is_news_if_it_is_made_against_the_household)
{
    for (int ours = 0; ours < 2; ours++) {
        struct world *world = newsless_town("[settings paper]\nrows = 200\n");
        const event_id snub =
            world_record_for(world,
                             (struct event){.kind = def(world, "event", "snubbed"),
                                            .move = def(world, "move", "snub")},
                             nth_adult(world, 0)->id, ours ? 1 : nth_adult(world, 5)->id);

        go_to_press(world);
        assert_int_equal(story_on(world, snub) != NULL, ours);
    }
}

TEST(a_motion_carried_easily_is_told_at_the_foot_with_what_it_does)
{
    struct world *world = roomy_town("");
    const event_id carried =
        world_record_for(world,
                         (struct event){.kind = world->tuning->council.carried,
                                        .motion = {.bylaw = def(world, "bylaw", "rent_cap")},
                                        .ayes = 5},
                         nth_adult(world, 0)->id, 0);

    stage_event(world, "kite_cup", nth_adult(world, 5)->id, 0);
    go_to_press(world);
    assert_non_null(story_on(world, carried));
    assert_int_equal(story_on(world, carried)->section, SECTION_COLUMN);
    assert_has(story_on(world, carried)->text, "going rent");
}

TEST(a_neighbour_is_not_reported_doing_what_another_just_did)
{
    struct world *world = newsless_town(
        "[settings paper]\ncloseness = 30\nrows = 200\n[event kite_won]\nclause = {who} "
        "won at kites\nheadline = Kites\nnews = 110\n");
    const struct event news = {.kind = def(world, "event", "kite_won"),
                               .arc = def(world, "arc", "caddy")};

    for (int telling = 0; telling < 3; telling++) {
        const event_id id =
            world_record_for(world, news, telling == 2 ? 1 : nth_adult(world, 4 * telling)->id, 0);

        go_to_press(world);
        assert_int_equal(story_on(world, id) == NULL, telling == 1);
    }
}

TEST(a_motion_whose_mover_has_died_is_said_to_have_lapsed_and_is_not_announced)
{
    struct world *world = roomy_town("");
    struct person *mover = world_person(world, world->town.council.seats[SEAT_MAYOR]);

    meeting_move(world, mover, (struct motion){.bylaw = world->tuning->bylaws.items});
    const event_id moved = world->town.council.tabled.event;

    life_end(world, &world->scene->dice, mover, def(world, "fate", "old_age"));
    script(world, "wait 5d");
    assert_has(papers(world), "lapsed");
    EACH (const struct edition, edition, world->chronicle.editions)
        EACH (const struct story, story, edition->stories)
            assert_false(story->section == SECTION_TOMORROW && story->events.items[0] == moved);
}

TEST(each_kind_with_only_a_headline_is_printed_and_then_rests)
{
    static const char *const kinds[] = {"kite_won", "kite_torn", "kite_won"};
    struct world *world =
        roomy_town("[event kite_won]\nclause = {who} won at kites\nheadline = Kites\nnews = 40\n"
                   "[event kite_torn]\nclause = {who} tore a kite\nheadline = Rags\nnews = 40\n");

    for (int night = 0; night < COUNT_OF(kinds); night++) {
        world->chronicle.reported = chronicle_last(&world->chronicle);
        const event_id id =
            world_record_for(world, (struct event){.kind = def(world, "event", kinds[night])},
                             nth_adult(world, night)->id, 0);

        go_to_press(world);
        assert_int_equal(story_on(world, id) != NULL, night < 2);
    }
}

TEST(the_households_wedding_leads_the_paper)
{
    struct world *world = newsless_town(
        "[event kite_won]\nclause = {who} won at kites\nheadline = Kites\nnews = 120\n");
    const event_id wed = stage_event(world, "wedding", nth_adult(world, 0)->id, 1);

    stage_event(world, "kite_won", nth_adult(world, 5)->id, 0);
    go_to_press(world);
    assert_int_equal(story_on(world, wed)->section, SECTION_LEAD);
}

TEST(an_announced_outcome_at_the_foot_keeps_its_twist)
{
    struct world *world = newsless_town(
        "[settings paper]\nrows = 200\n[column tomorrow]\nmost = 5\n[event kite_lost]\nclause = "
        "{who} lost a kite\nnews = 0\n"
        "[event kite_bought]\nclause = {who} bought a kite\nnews = 1\n"
        "[event kite_day]\nclause = {who} flew kites with {other.who}\nheadline = Kites\nnews = 1\n"
        "[story kite_due]\nevent = kite_bought\ncolumn = tomorrow\n"
        "opening = {Who} is to fly a kite.\nkept_by = kite_day\n"
        "[theme lost]\nevents = kite_lost\n[theme kites]\nevents = kite_day\n"
        "[pattern old_kite]\nnow = kites\nthen = lost reversed\nsurprise = 1\n"
        "text = {Then.when}, {then.clause}.\n");
    const person_id other = nth_adult(world, 0)->id;

    stage_event(world, "kite_lost", other, 1);
    script(world, "protect on #%d; wait 6d", other);
    stage_event(world, "kite_bought", 1, other);
    script(world, "wait 1d");

    const event_id flown = stage_event(world, "kite_day", 1, other);

    script(world, "wait 1d");
    assert_int_equal(story_on(world, flown)->section, SECTION_COLUMN);
    assert_has(story_on(world, flown)->text, "lost a kite.");
}

#define CHAPTER(id, more) "[event " id "]\nclause = {who} did " id "\nheadline = Kites\n" more

/* The next morning's story on it, if it has one beside a better lead. */
static const struct story *under_the_lead(struct world *world, event_id id)
{
    world_record_for(world, (struct event){.kind = def(world, "event", "kite_cup")},
                     nth_adult(world, 9)->id, 0);
    go_to_press(world);
    return story_on(world, id);
}

static event_id stage_chapter(struct world *world, const char *kind, const char *arc,
                              event_id cause, person_id who)
{
    return world_record_for(world,
                            (struct event){.kind = def(world, "event", kind),
                                           .arc = arc ? def(world, "arc", arc) : NULL,
                                           .cause = cause},
                            who, 0);
}

TEST(a_ceremony_is_routine_even_as_the_sequel_to_a_story)
{
    for (int ceremony = 0; ceremony < 2; ceremony++) {
        struct world *world = roomy_town(keep(
            text_format(CHAPTER("kite_up", "news = 50\n")
                            CHAPTER("kite_down", "news = 50\nroutine = not ours\nceremony = %s\n"),
                        ceremony ? "yes" : "no")));
        const person_id one = nth_adult(world, 0)->id;
        const event_id up = stage_chapter(world, "kite_up", NULL, 0, one);

        assert_non_null(under_the_lead(world, up));
        assert_int_equal(under_the_lead(world, stage_chapter(world, "kite_down", NULL, up, one)) ==
                             NULL,
                         ceremony);
    }
}

TEST(a_ceremony_does_not_lead_on_the_strength_of_its_history)
{
    for (int ceremony = 0; ceremony < 2; ceremony++) {
        struct world *world = roomy_town(keep(text_format(
            CHAPTER("kite_made", "news = 0\n") CHAPTER("kite_up", "news = 0\n")
                CHAPTER("kite_sold", "news = 40\n")
                    CHAPTER("kite_down", "news = 50\nroutine = not ours\nceremony = %s\n"),
            ceremony ? "yes" : "no")));
        const person_id one = nth_adult(world, 0)->id;
        const event_id made = stage_chapter(world, "kite_made", NULL, 0, one);

        for (int night = 0; night <= world->tuning->paper.cooldown; night++)
            go_to_press(world);

        const event_id down = stage_chapter(world, "kite_down", NULL,
                                            stage_chapter(world, "kite_up", NULL, made, one), one),
                       sold = stage_chapter(world, "kite_sold", NULL, 0, nth_adult(world, 1)->id);

        go_to_press(world);
        assert_int_equal(VEC_LAST(world->chronicle.editions).stories.items[0].events.items[0],
                         ceremony ? sold : down);
    }
}

TEST(an_arc_is_followed_to_its_end_and_then_rests_in_all_its_chapters)
{
    struct world *world = roomy_town(CHAPTER("kite_up", "news = 50\n") CHAPTER(
        "kite_down", "news = 50\n") CHAPTER("kite_sold", "news = 50\n"));
    const person_id one = nth_adult(world, 0)->id;
    const event_id up = stage_chapter(world, "kite_up", "caddy", 0, one);

    assert_non_null(under_the_lead(world, up));
    assert_non_null(under_the_lead(world, stage_chapter(world, "kite_down", "caddy", up, one)));
    assert_null(under_the_lead(
        world, stage_chapter(world, "kite_sold", "caddy", 0, nth_adult(world, 1)->id)));
    for (int night = 0; night < world->tuning->paper.stale_arc; night++)
        go_to_press(world);
    assert_non_null(under_the_lead(
        world, stage_chapter(world, "kite_sold", "caddy", 0, nth_adult(world, 2)->id)));
}

TEST(a_quiet_ending_is_told_only_if_the_chapter_before_it_was)
{
    for (int printed = 0; printed < 2; printed++) {
        struct world *world = roomy_town(keep(text_format(
            CHAPTER("kite_up", "news = %d\n") CHAPTER("kite_down", "news = 15\n"), 50 * printed)));
        const person_id one = nth_adult(world, 0)->id;
        const event_id up = stage_chapter(world, "kite_up", "caddy", 0, one);

        under_the_lead(world, up);
        assert_int_equal(
            under_the_lead(world, stage_chapter(world, "kite_down", "caddy", up, one)) != NULL,
            printed);
    }
}

TEST(one_good_turn_rests_the_others_and_an_ill_turn_does_not)
{
    static const char *const kinds[] = {"kite_lent", "kite_mended"};

    for (int warm = 0; warm < 2; warm++) {
        struct world *world =
            roomy_town(CHAPTER("kite_lent", "news = 50\n") CHAPTER("kite_mended", "news = 50\n"));
        struct event turn = {.move = def(world, "move", "call_on"),
                             .reasons.motive = def(world, "motive", warm ? "gratitude" : "grudge")};

        for (int i = 0; i < COUNT_OF(kinds); i++) {
            turn.kind = def(world, "event", kinds[i]);

            const event_id id = world_record_for(world, turn, nth_adult(world, 2 * i)->id,
                                                 nth_adult(world, 2 * i + 1)->id);

            assert_int_equal(under_the_lead(world, id) == NULL, warm && i == 1);
        }
    }
}

TEST(a_will_says_what_the_heir_is_to_its_maker_and_who_is_passed_over)
{
    struct world *world = roomy_town("");
    struct person *maker = nth_adult(world, 0), *child = NULL, *stranger = NULL;

    for (int nth = 1; !child || kin_name(world, maker, child); nth++)
        child = nth_adult(world, nth);
    person_ids_add(&maker->children, child->id);
    person_ids_add(&child->parents, maker->id);
    for (int nth = 2; !stranger || kin_name(world, maker, stranger); nth++)
        stranger = nth_adult(world, nth);
    assert_has(short_story_on(world, stage_event(world, "will_made", maker->id, child->id)),
               kin_name(world, maker, child));

    const char *story =
        short_story_on(world, stage_event(world, "will_made", maker->id, stranger->id));

    assert_true(strstr(story, "no relation") || strstr(story, " the family"));
    assert_has(story, child->first);
    assert_has(short_story_on(world, stage_event(world, "refused_a_share", maker->id, child->id)),
               keep(text_format("%s is %s's %s.", child->first, maker->first,
                                kin_name(world, maker, child))));
}

TEST(nobody_is_said_to_be_smarting_from_their_own_act)
{
    struct world *world =
        roomy_town(CHAPTER("kite_cut", "news = 0\n") CHAPTER("kite_burnt", "news = 0\n"));
    const person_id one = nth_adult(world, 0)->id;
    const struct event reprisal = {.kind = def(world, "event", "kite_burnt"),
                                   .cause = stage_chapter(world, "kite_cut", NULL, 0, one),
                                   .reasons.motive = def(world, "motive", "grudge")};

    go_to_press(world);
    go_to_press(world);
    for (int telling = 0; telling < 3; telling++)
        assert_has(short_story_on(world, world_record_for(world, reprisal, one, 1)),
                   "no love lost");
}

static const char *account_of(struct world *world, event_id id)
{
    struct page page = {.width = 200};
    struct text all = {0};

    causes_add_chain(&page, world, chronicle_event(&world->chronicle, id), false);
    EACH (const struct page_line, line, page.lines)
        text_addf(&all, "%s\n", line->text);
    page_free(&page);
    return keep(text_take(&all));
}

TEST(an_illness_is_traced_to_whoever_gave_it_and_no_further)
{
    struct world *world = roomy_town(
        CHAPTER("kite_worse", "") "[event kite_pox]\nclause = {who} caught it\nincidental = yes\n");
    event_id caught[4] = {0};

    for (int i = 0; i < COUNT_OF(caught); i++)
        caught[i] =
            stage_chapter(world, "kite_pox", NULL, i ? caught[i - 1] : 0, nth_adult(world, i)->id);

    const char *back = account_of(world, stage_chapter(world, "kite_worse", NULL, caught[3],
                                                       nth_adult(world, 3)->id)),
               *on = account_of(world, caught[0]);

    for (int i = 0; i < COUNT_OF(caught); i++) {
        const struct person *person = nth_adult(world, i);
        const char *name = keep(text_format("%s %s caught", person->first, person->last));

        assert_int_equal(strstr(back, name) != NULL, i == 3);
        assert_int_equal(strstr(on, name) != NULL, i <= 1);
    }
}

static bool has_an_errand(struct world *world)
{
    matter_vec matters = matters_list(world);
    bool found = false;

    EACH (const struct matter, matter, matters)
        found = found || (matter->label && strcmp(matter->label, "errand") == 0);
    matters_free(&matters);
    return found;
}

TEST(a_blind_item_that_one_of_the_household_has_solved_is_off_the_card_for_all)
{
    struct world *world = newsless_town(
        "[event kite_stolen]\nclause = {who} stole a kite\nsecret = 1\nrepute = -10\n");
    struct pcg dice = pcg_seeded(1, 1);
    struct person *lodger =
        people_make(world, &dice, world->tuning->pronouns.items, "Small", world_members(world));
    const person_id thief = nth_adult(world, 0)->id;
    const event_id theft = stage_event(world, "kite_stolen", thief, 0);
    struct secret *secret = intrigue_secret(&world->town.intrigue, theft);
    const struct intent errand = {def(world, "move", "run_down_hint"), 1, .topic = theft};

    people_join(world, lodger, world->player->household);
    secret->hinted = clock_day(world->now);
    assert_true(choice_allows(world, &errand, NULL));
    moves_intend(world, &errand, NULL);
    assert_true(has_an_errand(world));
    secrets_tell(world, secret, thief, lodger->id, 0);
    assert_false(choice_allows(world, &errand, NULL));
    assert_false(has_an_errand(world));
}

int editor_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_pair_who_are_engaged_and_wed_in_a_day_are_only_wed),
        CASE(a_deed_that_was_never_announced_is_no_follow_up),
        CASE(a_child_taken_from_the_household_leads_the_paper),
        CASE(news_that_has_just_been_told_of_others_ranks_lower),
        CASE(strangers_are_not_reported_doing_what_other_strangers_just_did),
        CASE(a_routine_event_is_in_the_register_unless_the_page_needs_a_lead),
        CASE(kinds_that_share_a_heading_are_listed_under_it_once),
        CASE(the_small_doings_of_strangers_do_not_fill_the_page),
        CASE(a_small_move_is_news_if_it_is_made_against_the_household),
        CASE(a_motion_carried_easily_is_told_at_the_foot_with_what_it_does),
        CASE(a_neighbour_is_not_reported_doing_what_another_just_did),
        CASE(a_motion_whose_mover_has_died_is_said_to_have_lapsed_and_is_not_announced),
        CASE(each_kind_with_only_a_headline_is_printed_and_then_rests),
        CASE(the_households_wedding_leads_the_paper),
        CASE(an_announced_outcome_at_the_foot_keeps_its_twist),
        CASE(a_ceremony_is_routine_even_as_the_sequel_to_a_story),
        CASE(a_ceremony_does_not_lead_on_the_strength_of_its_history),
        CASE(an_arc_is_followed_to_its_end_and_then_rests_in_all_its_chapters),
        CASE(a_quiet_ending_is_told_only_if_the_chapter_before_it_was),
        CASE(one_good_turn_rests_the_others_and_an_ill_turn_does_not),
        CASE(a_will_says_what_the_heir_is_to_its_maker_and_who_is_passed_over),
        CASE(nobody_is_said_to_be_smarting_from_their_own_act),
        CASE(an_illness_is_traced_to_whoever_gave_it_and_no_further),
        CASE(a_blind_item_that_one_of_the_household_has_solved_is_off_the_card_for_all),
    };

    return cmocka_run_group_tests_name("editor", tests, NULL, NULL);
}
