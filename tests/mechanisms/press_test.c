/* The paper as part of the game: patterns, letters, tips, blind items and the margin. */
#include "mechanisms/newsroom.h"

#include "base/utf8.h"
#include "cli/markup.h"
#include "motive/impulses.h"
#include "motive/motives.h"
#include "motive/moves.h"
#include "motive/secrets.h"
#include "office/campaign.h"
#include "office/election.h"
#include "office/meeting.h"
#include "office/seats.h"
#include "paper/causes.h"
#include "paper/clippings.h"
#include "paper/editor.h"
#include "paper/page.h"
#include "person/bonds.h"
#include "town/life.h"
#include "world/knowledge.h"

static const char *all_formats(struct world *world)
{
    struct text markup = {0};

    markup_html(world, &VEC_LAST(world->chronicle.editions), 1, &markup);
    markup_atom(world, &VEC_LAST(world->chronicle.editions), 1, &markup);
    return keep(text_take(&markup));
}

TEST(a_pattern_tells_an_old_event_from_the_store_if_it_is_the_right_way_round_and_stands)
{
    for (int variant = 0; variant < 3; variant++) {
        struct world *world = newsless_town(KITES);
        const person_id one = 1, other = nth_adult(world, 0)->id;
        const event_id lost = variant == 1 ? stage_event(world, "kite_lost", one, other)
                                           : stage_event(world, "kite_lost", other, one);

        if (variant == 2)
            stage_event(world, "kite_back", one, other);
        script(world, "protect on #%d; wait 6d", other);
        world = reloaded(world, world->tuning);

        const event_id flown = stage_event(world, "kite_day", one, other);

        script(world, "wait 1d");
        assert_non_null(story_on(world, flown));
        assert_int_equal(person_ids_have(&story_on(world, flown)->events, lost), variant == 0);
        assert_int_equal(strstr(story_on(world, flown)->text, "'s kite.") != NULL, variant == 0);
    }
}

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

TEST(the_head_of_the_family_dies_on_the_front_page_with_their_deeds)
{
    struct world *world = newsless_town("");
    const event_id deed = stage_event(world, "gave_the_bandstand", 1, 0);

    script(world, "wait 2d");
    life_end(world, &world->scene->dice, world_person(world, 1), def(world, "fate", "old_age"));
    script(world, "wait 1d");

    const struct story *obituary = story_on(world, world_person(world, 1)->ended);

    assert_int_equal(obituary->section, SECTION_LEAD);
    assert_true(person_ids_have(&obituary->events, deed));
    assert_has(obituary->text, "bandstand");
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

TEST(a_mayor_has_an_obituary_as_well_as_a_successor)
{
    struct world *world = newsless_town("");
    struct person *mayor = world_person(world, world->town.council.seats[SEAT_MAYOR]);

    mayor->mentions = 0;
    life_end(world, &world->scene->dice, mayor, def(world, "fate", "old_age"));
    script(world, "wait 1d");
    assert_non_null(story_on(world, mayor->ended));
}

TEST(a_chapter_that_has_just_been_told_of_others_ranks_lower)
{
    struct world *world = newsless_town(
        "[event kite_won]\nclause = {who} won at kites\nheadline = Kites\nnews = 500\n");
    const struct event news = {.kind = def(world, "event", "kite_won"),
                               .arc = def(world, "arc", "caddy")};

    for (int telling = 0; telling < 2; telling++) {
        const event_id id = world_record_for(world, news, nth_adult(world, telling)->id, 0);

        script(world, "wait 1d");
        assert_int_equal(story_on(world, id)->rank < 500, telling == 1);
    }
}

TEST(whoever_dies_while_the_paper_awaits_news_of_them_has_an_obituary)
{
    struct world *world = newsless_town(
        KITES "[story kite_due]\nevent = kite_lost\ncolumn = tomorrow\nopening = {Who} "
              "is to buy a kite.\n[event death]\nnews = 0\n");
    struct person *person = nth_adult(world, 0);

    script(world, "protect on #%d", person->id);
    stage_event(world, "kite_lost", 1, person->id);
    script(world, "wait 1d; protect off #%d", person->id);
    person->mentions = 0;
    life_end(world, &world->scene->dice, person, def(world, "fate", "old_age"));
    script(world, "wait 1d");
    assert_non_null(story_on(world, person->ended));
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

#define CUP "[event kite_cup]\nclause = {who} won the cup\nheadline = The cup\nnews = 5000\n"

TEST(a_pattern_rests_for_a_fortnight)
{
    struct world *world = newsless_town(KITES CUP "[settings paper]\nrows = 200\n");

    for (int telling = 0; telling < 3; telling++) {
        const person_id other = nth_adult(world, telling)->id;
        const event_id lost = stage_event(world, "kite_lost", other, 1);

        script(world, "protect on #%d; wait 7d", other);

        const event_id flown = stage_event(world, "kite_day", 1, other);

        stage_event(world, "kite_cup", nth_adult(world, 5)->id, 0);
        script(world, "wait 1d");
        assert_int_equal(person_ids_have(&story_on(world, flown)->events, lost), telling != 1);
    }
}

TEST(a_lead_may_use_the_facts_of_a_resting_pattern_but_not_its_headline)
{
    struct world *world = newsless_town(KITES "headline = Old kite\nheadline = Old kite again\n");

    for (int telling = 0; telling < 2; telling++) {
        const person_id other = nth_adult(world, telling)->id;
        const event_id lost = stage_event(world, "kite_lost", other, 1);

        script(world, "protect on #%d; wait 4d", other);

        const event_id flown = stage_event(world, "kite_day", 1, other);

        script(world, "wait 1d");
        assert_true(person_ids_have(&story_on(world, flown)->events, lost));
        assert_int_equal(strstr(story_on(world, flown)->heading, "OLD KITE") != NULL, telling == 0);
    }
}

/* A town of strangers, whose paper has room for everything and has caught up with the news. */
static struct world *roomy_town(const char *mod)
{
    struct world *world = newsless_town(
        keep(text_format("[settings paper]\ncloseness = 0\nrows = 200\n" CUP "%s", mod)));

    script(world, "wait 1d");
    return world;
}

static void go_to_press(struct world *world)
{
    world->now = world->player->now += DAY;
    editor_print(world);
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

TEST(a_twist_makes_a_story_of_a_routine_event)
{
    for (int twist = 0; twist < 2; twist++) {
        struct world *world = roomy_town(keep(
            text_format("[event kite_fair]\nclause = {who} met {other.who} at the fair\nheadline = "
                        "Fair\nnews = 1000\nroutine = not ours\n[theme fair]\nevents = "
                        "kite_fair\n[pattern fair]\nnow = fair\nsurprise = %d\ntext = It rained.\n",
                        shipped()->paper.twist - 1 + twist)));
        const event_id fair =
            stage_event(world, "kite_fair", nth_adult(world, 0)->id, nth_adult(world, 1)->id);

        stage_event(world, "kite_cup", nth_adult(world, 5)->id, 0);
        go_to_press(world);
        assert_int_equal(story_on(world, fair) != NULL, twist);
    }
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

TEST(the_remark_on_a_pattern_comes_straight_after_it)
{
    struct world *world =
        newsless_town("[pattern last_kite]\nnow = death\nsurprise = 900\ntext = A "
                      "kite was up.\nclosing = It still is.\n"
                      "[settings paper]\nsurvivors = Some are left.\n");
    struct person *flier = nth_adult(world, 0);

    life_end(world, &world->scene->dice, flier, def(world, "fate", "old_age"));
    go_to_press(world);
    assert_has(story_on(world, flier->ended)->text, "Some are left. A kite was up.");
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

TEST(a_chapter_in_which_someone_leaves_is_not_given_as_the_cause_of_their_leaving)
{
    struct world *world =
        roomy_town("[event kite_fled]\nclause = {who} fled by kite\nheadline = Kites\nnews = 1\n");
    const person_id flier = nth_adult(world, 0)->id;
    const event_id fled = world_record_for(world,
                                           (struct event){.kind = def(world, "event", "kite_fled"),
                                                          .arc = def(world, "arc", "caddy")},
                                           flier, 0),
                   left = world_record_for(world,
                                           (struct event){.kind = world->tuning->town.move_out,
                                                          .cause = fled,
                                                          .home = 1},
                                           flier, 0);

    go_to_press(world);
    assert_non_null(story_on(world, fled));
    assert_null(story_on(world, left));
}

TEST(a_deed_that_the_lead_gives_as_its_cause_is_not_told_again)
{
    struct world *world = roomy_town("[event kite_cut]\nclause = {who} cut a kite loose\nheadline "
                                     "= Kites\nnews = 1\nowed = yes\n");
    const event_id cut = world_record_for(
                       world, (struct event){.kind = def(world, "event", "kite_cut"), .deed = true},
                       1, 0),
                   cup = world_record_for(
                       world, (struct event){.kind = def(world, "event", "kite_cup"), .cause = cut},
                       nth_adult(world, 0)->id, 0);

    go_to_press(world);
    assert_has(story_on(world, cup)->text, "cut a kite loose");
    assert_null(story_on(world, cut));
}

TEST(a_pattern_does_not_count_the_days_from_what_has_happened_again_since)
{
    for (int again = 0; again < 2; again++) {
        struct world *world = newsless_town(KITES "ago = 3 to 20\n");
        const person_id other = nth_adult(world, 0)->id;
        const event_id lost = stage_event(world, "kite_lost", other, 1);

        script(world, "protect on #%d; wait 4d", other);
        if (again)
            stage_event(world, "kite_lost", other, 1);
        const event_id flown = stage_event(world, "kite_day", 1, other);

        script(world, "wait 1d");
        assert_int_equal(person_ids_have(&story_on(world, flown)->events, lost), !again);
    }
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

TEST(a_mayor_who_does_not_stand_again_is_reported)
{
    struct world *world = roomy_town("[settings council]\nstands = 0 if mayor else 1\n");

    world->now = world->player->now +=
        (election_day(world) - clock_waking_day(world->tuning, world->now) -
         world->tuning->council.campaign) *
        DAY;
    campaign_night(world);
    editor_print(world);
    assert_non_null(story_on(world, last_event(world, "stood_down")->id));
}

TEST(the_mayor_is_called_the_mayor_whatever_else_they_are_known_for)
{
    struct world *world = roomy_town("[event kite_up]\nclause = {who} flew\n[story kite_up]\nevent "
                                     "= kite_up\nopening = {Who} flew.\n");
    const person_id mayor = nth_adult(world, 0)->id;

    stage_event(world, "bribe_refused", mayor, nth_adult(world, 1)->id);
    go_to_press(world);
    world->town.council.seats[SEAT_MAYOR] = mayor;
    assert_has(short_story_on(world, stage_event(world, "kite_up", mayor, 0)), ", the mayor,");
}

TEST(an_obituary_gives_the_office_and_names_the_children)
{
    struct world *world = roomy_town("");
    struct person *mayor = world_person(world, world->town.council.seats[SEAT_MAYOR]);

    person_ids_add(&mayor->children, 1);
    life_end(world, &world->scene->dice, mayor, def(world, "fate", "old_age"));
    seats_fill(world);
    assert_has(short_story_on(world, mayor->ended), " was the mayor.");
    assert_has(short_story_on(world, mayor->ended), world_person(world, 1)->first);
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

TEST(each_kind_with_only_a_headline_is_printed_and_then_rests)
{
    static const char *const kinds[] = {"kite_won", "kite_torn", "kite_won"};
    struct world *world =
        roomy_town("[event kite_won]\nclause = {who} won at kites\nheadline = Kites\nnews = 40\n"
                   "[event kite_torn]\nclause = {who} tore a kite\nheadline = Rags\nnews = 40\n");

    for (int night = 0; night < COUNT_OF(kinds); night++) {
        const event_id id = stage_event(world, kinds[night], nth_adult(world, night)->id, 0);

        go_to_press(world);
        assert_int_equal(story_on(world, id) != NULL, night < 2);
    }
}

TEST(a_later_chapter_of_a_feud_names_the_offence_or_is_left_out)
{
    static const char *const sequels[] = {"kite_hen", "kite_pew"};
    struct world *world =
        roomy_town("[event kite_cut]\nclause = {who} cut the string\nmatter = the string\n"
                   "[event kite_feud]\nclause = {who} swore\n"
                   "[event kite_hen]\nclause = {who} got a hen\nheadline = Hen\nnews = 40\n"
                   "[event kite_pew]\nclause = {who} changed pews\nheadline = Pew\nnews = 40\n");

    for (int pair = 0; pair < COUNT_OF(sequels); pair++) {
        const char *const kinds[] = {"kite_cut", "kite_feud", sequels[pair]};
        event_id last = 0;

        for (int i = 0; i < COUNT_OF(kinds); i++) {
            world->now = world->player->now += HOUR;
            world->chronicle.reported = chronicle_last(&world->chronicle);
            last = world_record_for(world,
                                    (struct event){.kind = def(world, "event", kinds[i]),
                                                   .arc = def(world, "arc", "feud_story"),
                                                   .cause = last},
                                    nth_adult(world, 2 * pair)->id,
                                    nth_adult(world, 2 * pair + 1)->id);
        }
        stage_event(world, "kite_cup", nth_adult(world, 5 + pair)->id, 0);
        go_to_press(world);
        assert_int_equal(story_on(world, last) != NULL, pair == 0);
        if (pair == 0)
            assert_has(story_on(world, last)->text, "cut the string");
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

TEST(a_story_has_one_remark_and_none_after_it_has_looked_further_back)
{
    for (int looks_back = 0; looks_back < 2; looks_back++) {
        struct world *world = roomy_town(keep(text_format(
            "[event kite_up]\nclause = {who} flew\nnews = 500\n[story kite_up]\nevent = kite_up\n"
            "headline = Up\nopening = {Who} flew.\ndetail = It was red.\nclosing = It fell.\n"
            "[theme up]\nevents = kite_up\n"
            "[pattern up]\nnow = up\nwhen = day > %d\nsurprise = 9\ntext = A cat had one.\n",
            looks_back ? 0 : 999)));
        const event_id up = stage_event(world, "kite_up", nth_adult(world, 0)->id, 0);

        go_to_press(world);
        assert_int_equal(strstr(story_on(world, up)->text, "It was red.") == NULL, looks_back);
        assert_null(strstr(story_on(world, up)->text, "It fell."));
    }
}

TEST(a_stopgap_councillor_is_not_announced_beside_the_election)
{
    for (int polled = 0; polled < 2; polled++) {
        struct world *world = roomy_town("");
        struct person *mayor = world_person(world, world->town.council.seats[SEAT_MAYOR]);

        life_end(world, &world->scene->dice, mayor, def(world, "fate", "old_age"));
        seats_fill(world);

        const event_id stopgap = last_event(world, "co_opted")->id;

        if (polled)
            stage_event(world, "election", world->town.council.seats[SEAT_MAYOR], 0);
        go_to_press(world);
        assert_int_equal(story_on(world, stopgap) == NULL, polled);
    }
}

TEST(news_that_is_owed_of_someone_says_if_they_have_since_died)
{
    struct world *world = roomy_town("");
    struct person *writer = nth_adult(world, 0);
    const event_id letter = stage_event(world, "wrote_for", writer->id, nth_adult(world, 5)->id);

    life_end(world, &world->scene->dice, writer, def(world, "fate", "old_age"));
    go_to_press(world);
    assert_has(story_on(world, letter)->text, " has since died.");
}

TEST(nobody_is_introduced_by_a_business_that_the_sentence_names)
{
    struct world *world = roomy_town("[event kite_up]\nclause = {who} flew\n[story kite_up]\nevent "
                                     "= kite_up\nopening = {Who} flew a kite over {shop}.\n");
    const person_id owner = world->town.economy.businesses.items[0].owner;

    assert_null(strstr(short_story_on(world, stage_event(world, "kite_up", owner, 0)), "who owns"));
}

TEST(an_obituary_looks_past_a_deed_that_another_has_just_had)
{
    struct world *world =
        newsless_town("[event kite_won]\nclause = {who} won the kite cup\nnews = 90\n"
                      "[event kite_sewn]\nclause = {who} sewed a kite\nnews = 80\n"
                      "[event kite_sold]\nclause = {who} sold a kite\nnews = 40\n");
    static const char *const deeds[] = {"kite_won", "kite_sewn", "kite_sold"};
    struct person *const dead[] = {nth_adult(world, 0), nth_adult(world, 1)};

    for (int i = 0; i < COUNT_OF(deeds); i++) {
        stage_event(world, deeds[i], dead[0]->id, 0);
        stage_event(world, deeds[i], dead[1]->id, 0);
        clippings_update(world);
    }
    for (int i = 0; i < COUNT_OF(dead); i++) {
        /* Two deeds of one day count as one. */
        for (int j = 0; j < dead[i]->clippings.count; j++)
            dead[i]->clippings.items[j].day = -j;
        while (dead[i]->clippings.count > COUNT_OF(deeds))
            VEC_REMOVE(dead[i]->clippings, 0);
        life_end(world, &world->scene->dice, dead[i], def(world, "fate", "old_age"));
    }
    assert_has(short_story_on(world, dead[0]->ended), "won the kite cup");
    assert_has(short_story_on(world, dead[1]->ended), "sold a kite");
}

TEST(an_announced_outcome_at_the_foot_keeps_its_twist)
{
    struct world *world = newsless_town(
        "[event kite_lost]\nclause = {who} lost a kite\nnews = 0\n"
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

int press_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_pattern_tells_an_old_event_from_the_store_if_it_is_the_right_way_round_and_stands),
        CASE(a_pair_who_are_engaged_and_wed_in_a_day_are_only_wed),
        CASE(a_letter_is_printed_word_for_word_stays_text_and_is_resented),
        CASE(a_notice_costs_money_and_is_printed),
        CASE(a_blind_item_names_nobody_in_any_format_and_can_be_run_down),
        CASE(a_false_tip_brings_a_correction_that_names_the_tipster_and_a_grudge),
        CASE(the_head_of_the_family_dies_on_the_front_page_with_their_deeds),
        CASE(the_margin_notes_a_secret_once),
        CASE(whoever_an_unsigned_tip_is_about_does_not_learn_who_sent_it),
        CASE(a_tip_is_printed_before_any_hint_at_who_sent_it),
        CASE(a_mayor_has_an_obituary_as_well_as_a_successor),
        CASE(a_chapter_that_has_just_been_told_of_others_ranks_lower),
        CASE(whoever_dies_while_the_paper_awaits_news_of_them_has_an_obituary),
        CASE(one_thing_is_not_announced_twice),
        CASE(each_matter_in_the_margin_has_its_own_line_and_a_note_wants_no_answer),
        CASE(strangers_are_not_reported_doing_what_other_strangers_just_did),
        CASE(a_pattern_rests_for_a_fortnight),
        CASE(a_lead_may_use_the_facts_of_a_resting_pattern_but_not_its_headline),
        CASE(a_routine_event_is_in_the_register_unless_the_page_needs_a_lead),
        CASE(a_twist_makes_a_story_of_a_routine_event),
        CASE(the_small_doings_of_strangers_do_not_fill_the_page),
        CASE(a_small_move_is_news_if_it_is_made_against_the_household),
        CASE(a_motion_carried_easily_is_told_at_the_foot_with_what_it_does),
        CASE(a_neighbour_is_not_reported_doing_what_another_just_did),
        CASE(what_is_done_in_print_is_printed_and_before_what_comes_of_it),
        CASE(your_move_is_about_a_printed_story_and_not_against_the_household),
        CASE(a_post_is_not_advertised_on_the_day_that_one_like_it_is_filled),
        CASE(the_remark_on_a_pattern_comes_straight_after_it),
        CASE(a_storys_page_gives_a_nights_event_the_day_that_the_paper_does),
        CASE(a_correction_dates_the_story_by_its_edition),
        CASE(a_chapter_in_which_someone_leaves_is_not_given_as_the_cause_of_their_leaving),
        CASE(a_deed_that_the_lead_gives_as_its_cause_is_not_told_again),
        CASE(a_pattern_does_not_count_the_days_from_what_has_happened_again_since),
        CASE(the_margin_does_not_keep_a_lie_that_the_paper_has_corrected),
        CASE(a_motion_whose_mover_has_died_is_said_to_have_lapsed_and_is_not_announced),
        CASE(a_mayor_who_does_not_stand_again_is_reported),
        CASE(the_mayor_is_called_the_mayor_whatever_else_they_are_known_for),
        CASE(an_obituary_gives_the_office_and_names_the_children),
        CASE(the_first_paper_has_a_line_on_the_households_new_job),
        CASE(a_headline_gives_the_surname_of_a_namesake_of_someone_well_known),
        CASE(each_kind_with_only_a_headline_is_printed_and_then_rests),
        CASE(a_later_chapter_of_a_feud_names_the_offence_or_is_left_out),
        CASE(the_households_wedding_leads_the_paper),
        CASE(a_story_has_one_remark_and_none_after_it_has_looked_further_back),
        CASE(a_stopgap_councillor_is_not_announced_beside_the_election),
        CASE(news_that_is_owed_of_someone_says_if_they_have_since_died),
        CASE(nobody_is_introduced_by_a_business_that_the_sentence_names),
        CASE(an_obituary_looks_past_a_deed_that_another_has_just_had),
        CASE(an_announced_outcome_at_the_foot_keeps_its_twist),
    };

    return cmocka_run_group_tests_name("press", tests, NULL, NULL);
}
