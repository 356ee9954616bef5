/* The paper as part of the game: letters, tips, blind items and the margin. */
#include "mechanisms/newsroom.h"

#include "base/utf8.h"
#include "cli/markup.h"
#include "motive/choice.h"
#include "motive/impulses.h"
#include "motive/motives.h"
#include "motive/moves.h"
#include "motive/secrets.h"
#include "paper/causes.h"
#include "paper/editor.h"
#include "paper/page.h"
#include "person/bonds.h"
#include "world/knowledge.h"

static const char *all_formats(struct world *world)
{
    struct text markup = {0};

    markup_html(world, &VEC_LAST(world->chronicle.editions), 1, &markup);
    markup_atom(world, &VEC_LAST(world->chronicle.editions), 1, &markup);
    return keep(text_take(&markup));
}

TEST(a_letter_is_printed_word_for_word_stays_text_and_is_resented)
{
    struct world *world = newsless_town("");
    const struct person *victim = nth_adult(world, 0);

    script(world, "letter #1 against #%d <b>{name}</b> %%s # is a menace", victim->id);

    const event_id letter = last_event(world, "wrote_against")->id;

    assert_non_null(motives_find(world, victim, def(world, "motive", "grudge"), 1));
    script(world, "wait 1d");
    assert_has(story_on(world, letter)->text, "\"<b>{name}</b> %s # is a menace\"");
    assert_has(all_formats(world), "&#60;b&#62;{name}&#60;/b&#62; %s # is");
    assert_null(strstr(all_formats(world), "<b>{"));
    assert_has(refusal(world, keep(text_format("notice #1 %0141d", 0))), "room for 140");
}

TEST(a_notice_costs_money_and_is_printed)
{
    struct world *world = newsless_town("");
    const int funds = world_household(world)->funds;

    script(world, "notice #1 Piano tuned, cheap");
    assert_int_equal(world_household(world)->funds, funds - 25);
    script(world, "wait 1d");
    assert_has(papers(world), "Piano tuned, cheap");
}

static event_id spread_a_lie(struct world *world, person_id hearer, person_id victim)
{
    struct event lie = {.kind = def(world, "event", "lied_about_money")};

    VEC_PUSH(lie.people, nth_adult(world, 0)->id);
    VEC_PUSH(lie.people, hearer);
    VEC_PUSH(lie.people, victim);

    event_id id = world_record(world, lie);

    impulses_run(world);
    game_settle(world);
    return id;
}

TEST(a_blind_item_names_nobody_in_any_format_and_can_be_run_down)
{
    struct world *world = newsless_town(
        "tells = 0\n[move run_down_hint]\nodds = 100%\n[settings paper]\nrows = 60\n");
    const event_id lie = spread_a_lie(world, nth_adult(world, 1)->id, nth_adult(world, 2)->id);

    assert_has(refusal(world, keep(text_format("try #1 run_down_hint #%d", lie))), "not open");
    script(world, "freewill off; wait 1d");
    assert_string_equal(story_on(world, lie)->heading, "WE HEAR");
    assert_null(strstr(
        story_on(world, lie)->text,
        world_person(world, VEC_LAST(chronicle_event(&world->chronicle, lie)->people))->last));
    assert_null(strstr(all_formats(world), "a lie"));
    assert_int_equal(knowledge_of_player(world, chronicle_event(&world->chronicle, lie)),
                     INKLING_NONE);
    script(world, "try #1 run_down_hint #%d; wait 1d", lie);
    assert_int_equal(knowledge_of_player(world, chronicle_event(&world->chronicle, lie)),
                     INKLING_CLAIM);
    assert_string_equal(story_on(world, lie)->heading, "BETWEEN OURSELVES");
    assert_has(all_formats(world), "had stolen from the collection box");
}

TEST(whoever_asks_around_does_not_hear_it_from_a_player_who_kept_quiet)
{
    struct world *world = newsless_town("tells = 0\n");
    const person_id neighbour = nth_adult(world, 1)->id, seeker = nth_adult(world, 3)->id;
    const event_id lie = spread_a_lie(world, neighbour, nth_adult(world, 2)->id);
    struct secret *secret = intrigue_secret(&world->town.intrigue, lie);

    secrets_tell(world, secret, neighbour, 1, 0);
    assert_int_equal(VEC_LAST(secret->knowers).person, 1);
    secrets_overhear(world, secret, seeker, 0);
    assert_int_equal(intrigue_knower(secret, seeker)->source, neighbour);
}

TEST(a_false_tip_brings_a_correction_that_names_the_tipster_and_a_grudge)
{
    struct world *world = newsless_town("[settings paper]\nrows = 60\n");
    const struct person *victim = nth_adult(world, 2);
    const event_id lie = spread_a_lie(world, 1, victim->id);

    /* Protected, so as not to leave town before the correction. */
    script(world, "try #1 tip_off #%d #%d; wait 2h; protect on #%d; wait 22h", victim->id, lie,
           victim->id);
    assert_has(story_on(world, last_event(world, "came_out")->id)->text, "collection box");
    assert_false(chronicle_involves(last_event(world, "came_out"), 1));
    assert_true(victim->standing < FIXED(-15));
    script(world, "wait 3d");
    assert_true(last_event(world, "correction")->printed);
    assert_int_equal(last_event(world, "correction")->people.items[1], 1);
    assert_true(victim->standing > FIXED(-10));
    assert_non_null(motives_find(world, victim, def(world, "motive", "grudge"), 1));
}

TEST(the_margin_notes_a_secret_once)
{
    struct world *world = newsless_town("tells = 0\n[settings paper]\nrows = 60\n");
    const event_id lie = spread_a_lie(world, 1, nth_adult(world, 2)->id);
    int noted = 0;

    script(world, "wait 4d");
    EACH (const struct edition, edition, world->chronicle.editions)
        EACH (const struct story, story, edition->margins)
            noted += story->events.count > 0 && story->events.items[0] == lie;
    assert_int_equal(noted, 1);
}

TEST(whoever_an_unsigned_tip_is_about_does_not_learn_who_sent_it)
{
    struct world *world = newsless_town("tells = 0\n");
    const struct person *victim = nth_adult(world, 2);
    const event_id lie = spread_a_lie(world, 1, victim->id);

    script(world, "try #1 tip_off #%d #%d; wait 1h", victim->id, lie);
    assert_true(intrigue_secret(&world->town.intrigue, lie)->printed);
    assert_null(intrigue_knower(intrigue_secret(&world->town.intrigue, lie), victim->id));
    assert_int_equal(count_events(world, "slandered"), 0);
}

TEST(a_tip_is_printed_before_any_hint_at_who_sent_it)
{
    struct world *world = newsless_town("[settings paper]\nrows = 60\n");
    const person_id victim = nth_adult(world, 2)->id;

    script(world, "try #1 tip_off #%d #%d; wait 2h", victim, spread_a_lie(world, 1, victim));
    const event_id note = last_event(world, "tipped_off")->id;

    secrets_tell(world, intrigue_secret(&world->town.intrigue, note), 1, nth_adult(world, 3)->id,
                 0);
    script(world, "wait 22h");
    assert_false(intrigue_secret(&world->town.intrigue, note)->hinted);
    assert_true(last_event(world, "came_out")->printed);
}

TEST(one_thing_is_not_announced_twice)
{
    struct world *world = newsless_town(
        KITES "[story kite_due]\nevent = kite_lost\ncolumn = tomorrow\nopening = {Who} is to buy a "
              "kite.\nopening = {Who} wants a kite.\n[column tomorrow]\nmost = 5\n");
    const person_id other = nth_adult(world, 0)->id;

    for (int night = 0; night < 2; night++) {
        const event_id id = night ? stage_event(world, "kite_lost", other, 1)
                                  : stage_event(world, "kite_lost", 1, other);

        script(world, "wait 1d");
        assert_int_equal(story_on(world, id) != NULL, night == 0);
    }
}

TEST(each_matter_in_the_margin_has_its_own_line_and_a_note_wants_no_answer)
{
    for (int note = 0; note < 2; note++) {
        struct world *world = newsless_town("[settings paper]\nrows = 60\n");
        const struct move_def *move =
            note ? world->tuning->intrigue.note : def(world, "move", "have_it_out");
        int asks = 0;

        game_set_safe(world, false);
        world->town.intrigue.plans.count = 0;
        stage_event(world, "garden_died", nth_adult(world, 1)->id, 0);
        moves_make(world, &(struct intent){move, nth_adult(world, 0)->id, .other = 1}, NULL);
        world->now = world->player->now += DAY;
        editor_print(world);
        EACH (const struct story, story, VEC_LAST(world->chronicle.editions).margins)
            asks += strstr(story->text, "answer by") && strstr(story->text, "about a grievance") &&
                    story->events.count == 0;
        assert_int_equal(asks, !note);
        assert_true(VEC_LAST(world->chronicle.editions).margins.count > asks);
    }
}

TEST(what_is_done_in_print_is_printed_and_before_what_comes_of_it)
{
    struct world *world = roomy_town("[event clung_on]\nnews = 119\n[event came_out]\nnews = 30\n");
    const person_id victim = nth_adult(world, 2)->id;
    const struct event tip = {.kind = def(world, "event", "came_out"),
                              .topic = stage_event(world, "kept_a_purse", victim, 0)};
    const event_id first = world_record_for(world, tip, victim, 0),
                   second = world_record_for(world, tip, victim, 0),
                   sequel = stage_event(world, "clung_on", victim, 0);

    go_to_press(world);
    assert_non_null(story_on(world, first));
    assert_non_null(story_on(world, second));
    assert_true(!story_on(world, sequel) || story_on(world, sequel) > story_on(world, first));
}

TEST(your_move_is_about_a_printed_story_and_not_against_the_household)
{
    enum { PRINTED, UNPRINTED, OURS, VARIANTS };

    for (int variant = 0; variant < VARIANTS; variant++) {
        struct world *world =
            roomy_town(keep(text_format("[event kite_torn]\nclause = {who} tore a kite\nheadline = "
                                        "Kites\nnews = %d\nprompt = Mend it.\n",
                                        variant == UNPRINTED ? 1 : 500)));
        struct person *flier = variant == OURS ? world_person(world, 1) : nth_adult(world, 0);
        bool prompted = false;

        if (variant != OURS)
            bonds_meet(world, world_person(world, 1), flier);
        stage_event(world, "kite_torn", flier->id, 0);
        go_to_press(world);
        EACH (const struct story, story, VEC_LAST(world->chronicle.editions).margins)
            prompted = prompted || strstr(story->text, "Mend it.");
        assert_int_equal(prompted, variant == PRINTED);
    }
}

TEST(a_post_is_not_advertised_on_the_day_that_one_like_it_is_filled)
{
    struct world *world = roomy_town("");
    const struct post_def *post = &world->tuning->posts.items[0];
    const event_id quit =
        world_record_for(world, (struct event){.kind = def(world, "event", "quit"), .post = post},
                         nth_adult(world, 0)->id, 0);
    const struct story_def *advert = def(world, "story", "vacant_by_resignation");

    VEC_PUSH(world->town.vacancies, (struct vacancy){post, quit, post->at});
    struct scope scope = scope_of_event(world, chronicle_event(&world->chronicle, quit));

    assert_true(expr_holds(advert->when, &scope));
    world_record_for(world, (struct event){.kind = world->tuning->town.hired, .post = post},
                     nth_adult(world, 1)->id, 0);
    assert_false(expr_holds(advert->when, &scope));
}

TEST(a_storys_page_gives_a_nights_event_the_day_that_the_paper_does)
{
    struct world *world = roomy_town("");
    struct page page = {.width = PAGE_WIDTH};

    world->now = world->player->now = 2 * DAY + world->tuning->town.night;
    const event_id cup = stage_event(world, "kite_cup", nth_adult(world, 0)->id, 0);

    causes_add_dated(&page, world, chronicle_event(&world->chronicle, cup), false, COLOUR_PLAIN);
    assert_has(page.lines.items[0].text, keep(text_format("day %d ", clock_day(world->now) - 1)));
    page_free(&page);
}

TEST(a_correction_dates_the_story_by_its_edition)
{
    struct world *world = roomy_town("");
    const person_id victim = nth_adult(world, 2)->id;
    const event_id lie = spread_a_lie(world, 1, victim),
                   story = world_record_for(
                       world, (struct event){.kind = def(world, "event", "came_out"), .topic = lie},
                       victim, 0);

    go_to_press(world);
    go_to_press(world);
    const event_id correction = world_record_for(
        world,
        (struct event){.kind = world->tuning->paper.correction, .cause = story, .topic = lie},
        victim, 1);

    assert_has(short_story_on(world, correction), "in this paper yesterday");
}

TEST(the_margin_does_not_keep_a_lie_that_the_paper_has_corrected)
{
    for (int corrected = 0; corrected < 2; corrected++) {
        struct world *world = roomy_town("");
        const event_id lie = spread_a_lie(world, 1, nth_adult(world, 2)->id);
        struct secret *secret = intrigue_secret(&world->town.intrigue, lie);

        intrigue_knower(secret, 1)->traced = secret->printed = true;
        secret->informant = corrected ? 0 : secret->liar;
        go_to_press(world);
        assert_int_equal(story_on(world, lie) == NULL, corrected);
    }
}

TEST(the_first_paper_has_a_line_on_the_households_new_job)
{
    struct world *world = newsless_town("[settings paper]\nleast = 100\n");
    const event_id job = stage_event(world, "took_up_work", 1, 0);

    script(world, "wait 1d");
    assert_non_null(story_on(world, job));
}

TEST(a_headline_gives_the_surname_of_a_namesake_of_someone_well_known)
{
    struct world *world =
        roomy_town("[event kite_up]\nclause = {who} flew\nheadline = {name} flies\nnews = 500\n");
    struct person *flier = nth_adult(world, 0), *known = nth_adult(world, 1);

    for (int i = 2; strcmp(flier->last, known->last) == 0; i++)
        known = nth_adult(world, i);
    free(known->first);
    known->first = mem_strdup(flier->first);
    person_ids_add(&world->chronicle.cast, known->id);
    const event_id flown = stage_event(world, "kite_up", flier->id, 0);

    go_to_press(world);
    assert_has(story_on(world, flown)->heading, keep(utf8_capitals(flier->last)));
}

TEST(nobody_is_introduced_by_a_business_that_the_sentence_names)
{
    struct world *world = roomy_town("[event kite_up]\nclause = {who} flew\n[story kite_up]\nevent "
                                     "= kite_up\nopening = {Who} flew a kite over {shop}.\n");
    const person_id owner = world->town.economy.businesses.items[0].owner;

    assert_null(strstr(short_story_on(world, stage_event(world, "kite_up", owner, 0)), "who owns"));
}

TEST(the_span_between_two_events_does_not_run_on_to_the_printing)
{
    struct world *world = roomy_town("[event kite_down]\nclause = it fell {then.since} later\n");
    const person_id flier = nth_adult(world, 0)->id;
    const event_id first = stage_event(world, "kite_cup", flier, 0);
    struct text text = {0};

    world->now += 3 * DAY;
    const struct event *second =
        chronicle_event(&world->chronicle, stage_event(world, "kite_down", flier, 0));
    struct scope scope = scope_of_event(world, second);

    scope.then = first;
    world->now += DAY;
    phrase_write(second->kind->clause, &scope, &text);
    assert_string_equal(keep(text_take(&text)), "it fell three days later");
}

TEST(what_a_player_orders_is_their_deed_and_an_unknown_name_is_said_to_be)
{
    struct world *world = newsless_town("");
    const struct person *known = nth_adult(world, 0);

    set_funds(world, 50000);
    script(world, "found #1 grocer");
    assert_true(last_event(world, "business_opened")->deed);
    assert_has(refusal(world, "try #1 snoop Zed Zilch"), "nobody called 'Zed Zilch'");
    assert_has(refusal(world, keep(text_format("try #1 snoop %s Zilch", known->first))),
               keep(text_format("nobody called '%s Zilch'", known->first)));
    assert_has(refusal(world, "try #1 snoop"), "usage");
}

TEST(the_week_is_not_reviewed_under_bigger_news)
{
    for (int bigger = 0; bigger <= 1; bigger++) {
        struct world *world = newsless_town(
            "[settings paper]\nrows = 60\n[column review]\nwhen = day == 4\nago = 1 to 2\n"
            "[event kite_up]\nclause = {who} flew a kite\nheadline = Kite\nnews = 400\n"
            "[event comet]\nclause = {who} found a comet\nheadline = Comet\nnews = 900\n");

        script(world, "wait 1d");
        const struct person *flier = nth_adult(world, 0);
        const event_id kite = stage_event(world, "kite_up", flier->id, 0);

        /* Nobody is in the review who is in the night's news too. */
        town_household(&world->town, flier->household)->sheltered = true;
        world->town.running_arcs.count = 0;
        script(world, "wait 1d");
        if (bigger)
            stage_event(world, "comet", nth_adult(world, 5)->id, 0);
        script(world, "wait 1d");
        assert_int_equal(story_on(world, kite) == NULL, bigger);
    }
}

TEST(a_liar_whom_a_correction_has_named_cannot_be_exposed_again)
{
    struct world *world = newsless_town("tells = 0\n");
    const person_id victim = nth_adult(world, 2)->id;
    const event_id lie = spread_a_lie(world, 1, victim);
    const struct intent naming = {def(world, "move", "unmask"), victim, nth_adult(world, 0)->id,
                                  .topic = lie};
    struct secret *secret = intrigue_secret(&world->town.intrigue, lie);

    secret->printed = true;
    secret->printed_on = clock_day(world->now) - world->tuning->paper.checks;
    secret->informant = secret->liar;
    if (!intrigue_knower(secret, victim))
        VEC_PUSH(secret->knowers, (struct knower){.person = victim});
    intrigue_knower(secret, victim)->traced = true;
    assert_true(choice_allows(world, &naming, NULL));
    secrets_correct(world);
    assert_false(choice_allows(world, &naming, NULL));
}

int press_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_letter_is_printed_word_for_word_stays_text_and_is_resented),
        CASE(a_notice_costs_money_and_is_printed),
        CASE(a_blind_item_names_nobody_in_any_format_and_can_be_run_down),
        CASE(whoever_asks_around_does_not_hear_it_from_a_player_who_kept_quiet),
        CASE(a_false_tip_brings_a_correction_that_names_the_tipster_and_a_grudge),
        CASE(the_margin_notes_a_secret_once),
        CASE(whoever_an_unsigned_tip_is_about_does_not_learn_who_sent_it),
        CASE(a_tip_is_printed_before_any_hint_at_who_sent_it),
        CASE(one_thing_is_not_announced_twice),
        CASE(each_matter_in_the_margin_has_its_own_line_and_a_note_wants_no_answer),
        CASE(what_is_done_in_print_is_printed_and_before_what_comes_of_it),
        CASE(your_move_is_about_a_printed_story_and_not_against_the_household),
        CASE(a_post_is_not_advertised_on_the_day_that_one_like_it_is_filled),
        CASE(a_storys_page_gives_a_nights_event_the_day_that_the_paper_does),
        CASE(a_correction_dates_the_story_by_its_edition),
        CASE(the_margin_does_not_keep_a_lie_that_the_paper_has_corrected),
        CASE(the_first_paper_has_a_line_on_the_households_new_job),
        CASE(a_headline_gives_the_surname_of_a_namesake_of_someone_well_known),
        CASE(nobody_is_introduced_by_a_business_that_the_sentence_names),
        CASE(the_span_between_two_events_does_not_run_on_to_the_printing),
        CASE(what_a_player_orders_is_their_deed_and_an_unknown_name_is_said_to_be),
        CASE(the_week_is_not_reviewed_under_bigger_news),
        CASE(a_liar_whom_a_correction_has_named_cannot_be_exposed_again),
    };

    return cmocka_run_group_tests_name("press", tests, NULL, NULL);
}
