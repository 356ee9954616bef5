/* Which earlier events a story is told with. */
#include "support.h"

#include "mechanisms/newsroom.h"
#include "town/life.h"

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

TEST(a_new_story_that_springs_from_an_old_one_does_not_announce_its_outcome_again)
{
    static const char *const arcs[] = {"ladder", "feud_story"};

    for (int i = 0; i < COUNT_OF(arcs); i++) {
        struct world *world = roomy_town(
            "[event kite_race]\nclause = {who} entered a race\nheadline = Race\nnews = 40\n"
            "[story kite_race_due]\nevent = kite_race\ncolumn = tomorrow\nwhen = next_in == 1\n"
            "opening = The kites go up.\n");
        const struct event race = {.kind = def(world, "event", "kite_race"),
                                   .arc = def(world, "arc", "ladder")};

        world->chronicle.reported = chronicle_last(&world->chronicle);
        VEC_PUSH(world->town.running_arcs,
                 (struct running_arc){def(world, "arc", arcs[i]), .chapter = race.kind,
                                      .last = world_record_for(world, race, 1, 0),
                                      .due = clock_day(world->now) + 2});
        go_to_press(world);
        assert_int_equal(strstr(papers(world), "The kites go up.") != NULL, i == 0);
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

int patterns_tests(void)
{
    const struct CMUnitTest patterns[] = {
        CASE(a_pattern_tells_an_old_event_from_the_store_if_it_is_the_right_way_round_and_stands),
        CASE(a_pattern_rests_for_a_fortnight),
        CASE(a_lead_may_use_the_facts_of_a_resting_pattern_but_not_its_headline),
        CASE(a_twist_makes_a_story_of_a_routine_event),
        CASE(the_remark_on_a_pattern_comes_straight_after_it),
        CASE(a_chapter_in_which_someone_leaves_is_not_given_as_the_cause_of_their_leaving),
        CASE(a_deed_that_the_lead_gives_as_its_cause_is_not_told_again),
        CASE(a_pattern_does_not_count_the_days_from_what_has_happened_again_since),
        CASE(a_new_story_that_springs_from_an_old_one_does_not_announce_its_outcome_again),
        CASE(a_later_chapter_of_a_feud_names_the_offence_or_is_left_out),
        CASE(a_story_has_one_remark_and_none_after_it_has_looked_further_back),
    };

    return cmocka_run_group_tests(patterns, NULL, NULL);
}
