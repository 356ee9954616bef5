/* Deaths and changes of office, as the paper tells them. */
#include "support.h"

#include "mechanisms/newsroom.h"
#include "office/campaign.h"
#include "office/election.h"
#include "office/seats.h"
#include "paper/clippings.h"
#include "paper/editor.h"
#include "person/bonds.h"
#include "town/life.h"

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

TEST(a_mayor_has_an_obituary_as_well_as_a_successor)
{
    struct world *world = newsless_town("");
    struct person *mayor = world_person(world, world->town.council.seats[SEAT_MAYOR]);

    mayor->mentions = 0;
    life_end(world, &world->scene->dice, mayor, def(world, "fate", "old_age"));
    script(world, "wait 1d");
    assert_non_null(story_on(world, mayor->ended));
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

TEST(two_plain_deeds_make_one_sentence)
{
    struct world *world =
        newsless_town("[event kite_sewn]\nclause = {who} sewed a kite\nnews = 90\n"
                      "[event kite_sold]\nclause = {who} sold a kite\nnews = 90\n");
    struct person *person = world_person(world, 1);

    stage_event(world, "kite_sewn", 1, 0);
    script(world, "wait 1d");
    stage_event(world, "kite_sold", 1, 0);
    clippings_update(world);
    life_end(world, &world->scene->dice, person, def(world, "fate", "old_age"));
    assert_has(short_story_on(world, person->ended), "sewed a kite, and later sold a kite.");
}

TEST(the_obituary_of_a_friend_says_whose_friend_they_were)
{
    for (int known = 0; known < 2; known++) {
        struct world *world = newsless_town("");
        struct person *ours = world_person(world, 1), *person = NULL;

        for (int nth = 0; !person || bond_between(&world->town, 1, person->id); nth++)
            person = nth_adult(world, nth);
        if (known)
            bonds_preset(world, bonds_meet(world, ours, person), TRACK_FRIENDSHIP, FIXED(50));
        life_end(world, &world->scene->dice, person, def(world, "fate", "old_age"));
        /* Whichever opening it gets. */
        for (int telling = 0; telling < 8; telling++)
            assert_int_equal(strstr(short_story_on(world, person->ended),
                                    keep(text_format("%s %s's friend", ours->first, ours->last))) !=
                                 NULL,
                             known);
    }
}

int obituaries_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(the_head_of_the_family_dies_on_the_front_page_with_their_deeds),
        CASE(a_mayor_has_an_obituary_as_well_as_a_successor),
        CASE(whoever_dies_while_the_paper_awaits_news_of_them_has_an_obituary),
        CASE(a_mayor_who_does_not_stand_again_is_reported),
        CASE(the_mayor_is_called_the_mayor_whatever_else_they_are_known_for),
        CASE(an_obituary_gives_the_office_and_names_the_children),
        CASE(a_stopgap_councillor_is_not_announced_beside_the_election),
        CASE(news_that_is_owed_of_someone_says_if_they_have_since_died),
        CASE(an_obituary_looks_past_a_deed_that_another_has_just_had),
        CASE(two_plain_deeds_make_one_sentence),
        CASE(the_obituary_of_a_friend_says_whose_friend_they_were),
    };

    return cmocka_run_group_tests_name("obituaries", tests, NULL, NULL);
}
