/* Projects for the house and the family, and the prize for the best-kept house. */
#include "support.h"
#include "town/couples.h"

#include "homes.h"
#include "household/house_show.h"
#include "household/projects.h"
#include "motive/motives.h"
#include "view/makers.h"

/* One that outweighs every other. */
#define FERNS                                                                                      \
    "[project ferns]\nweight = 1000000\ntext = {name} wants a fern.\npoints = 70\n"                \
    "require = count.house_plant > 0 else \"Buy one\"\ndo = earn 7\n"

TEST(a_project_is_finished_by_the_purchase_that_completes_it_and_only_once)
{
    struct world *world = bare_rooms(FERNS "[settings house]\nproject_hour = 09:00\n");

    script(world, "wait 1h");
    projects_hour(world);
    assert_has(messages(world), "wants a fern. Buy one.");
    world = reloaded(world, world->tuning);
    const struct person *holder =
        world_person(world, projects_in_hand(world, PROJECT_HOUSE)->whose);
    const int before = holder->hopes.satisfaction;

    script(world, "buy house_plant 7 1");
    assert_int_equal(holder->hopes.satisfaction, before + 70);
    assert_int_equal(world_household(world)->funds, 10000 - 45 + 7);
    script(world, "undo");
    think_of_projects(world);
    assert_string_not_equal(in_hand(world, PROJECT_HOUSE), "ferns");
}

TEST(one_that_is_shelved_gives_way_to_another_and_comes_back)
{
    struct world *world = bare_rooms(FERNS);

    assert_has(refusal(world, "shelve"), "nobody has a project");
    think_of_projects(world);
    assert_true(projects_shelve(world, NULL));
    assert_string_not_equal(in_hand(world, PROJECT_HOUSE), "ferns");
    assert_string_not_equal(in_hand(world, PROJECT_HOUSE), "");
    for (int day = 0; day <= world->tuning->house.shelved; day++)
        think_of_projects(world);
    assert_true(projects_shelve(world, NULL));
    assert_string_equal(in_hand(world, PROJECT_HOUSE), "ferns");
}

TEST(one_with_a_term_runs_out_but_not_while_the_household_is_looked_after)
{
    struct world *world = bare_rooms(FERNS "days = 2\nelse = pay 11\n");

    think_of_projects(world);
    world->player->safe = true;
    for (int day = 0; day < 5; day++)
        think_of_projects(world);
    world->player->safe = false;
    think_of_projects(world);
    think_of_projects(world);
    assert_string_equal(in_hand(world, PROJECT_HOUSE), "ferns");
    think_of_projects(world);
    assert_int_equal(world_household(world)->funds, 10000 - 11);
}

static struct world *judged(const char *mod)
{
    struct world *world =
        start_as(modded(keep(text_format(NO_PLOTS "[settings house]\nshow_day = 2\n%s", mod))),
                 (struct game_plan){3, 60, .calm = 100});

    game_set_safe(world, true);
    script(world, "wait 1d");
    assert_null(last_event(world, "best_kept"));
    script(world, "wait 1d");
    return world;
}

TEST(the_best_kept_house_wins_the_towns_money_and_the_envy_of_the_second)
{
    struct world *world = judged("marks = 500\n[motive envy]\nforce = 1\n");
    const struct event *show = last_event(world, "best_kept");
    int prize = 0;

    assert_true(world_plays(world, world_person(world, show->people.items[0])));
    assert_non_null(motives_find(world, world_person(world, show->people.items[1]),
                                 def(world, "motive", "envy"), show->people.items[0]));
    EACH (const struct ledger_line, line, world_household(world)->ledger)
        prize += strcmp(line->cause, "Best-kept house") == 0 ? line->dollars : 0;
    assert_int_equal(prize, 600);
    assert_has(papers(world), "with 500 marks");
    assert_town_sound(world);
}

TEST(a_house_that_nobody_has_touched_does_not_win)
{
    struct world *world = judged("");

    assert_false(
        world_plays(world, world_person(world, last_event(world, "best_kept")->people.items[0])));
}

TEST(the_mark_to_beat_does_not_move_with_a_rivals_luck)
{
    struct world *world = start(modded(NO_PLOTS), 3);
    const struct entrant rival = house_show_rival(world);

    script(world, "effect #1,#%d other.spend -9000, other.motive envy 100", rival.householder);
    assert_int_equal(house_show_rival(world).marks, rival.marks);
    for (int i = 0; i < 8; i++) {
        town_household(&world->town,
                       world_person(world, house_show_rival(world).householder)->household)
            ->tenancy.roofless = true;
        assert_int_equal(house_show_rival(world).marks, rival.marks);
    }
}

TEST(an_aim_that_is_not_begun_sinks_costs_nothing_and_is_not_soon_replaced)
{
    for (int declined = 0; declined < 2; declined++) {
        struct world *world =
            start_as(modded(NO_PLOTS NO_LOSSES), (struct game_plan){3, 60, .calm = 100});

        assert_has(refusal(world, "forgo"), "nobody has an aim");
        script(world, "wait 8d");
        const struct project aim = *projects_in_hand(world, PROJECT_AIM);
        matter_vec matters = matters_list(world);

        EACH (const struct matter, matter, matters)
            if (matter->link.make == project_page && matter->link.subject == PROJECT_AIM)
                assert_true(matter->next && !matter->pressing && !matter->leads);
        matters_free(&matters);
        if (declined)
            script(world, "forgo");
        const fixed standing = world_person(world, aim.whose)->standing;

        while (projects_in_hand(world, PROJECT_AIM) && clock_day(world->now) <= aim.until)
            think_of_projects(world);
        assert_true(world_person(world, aim.whose)->standing >= standing);
        for (int day = 0; day < world->tuning->house.forgone; day++) {
            assert_string_equal(in_hand(world, PROJECT_AIM), "");
            think_of_projects(world);
        }
        assert_string_not_equal(in_hand(world, PROJECT_AIM), "");
    }
}

TEST(a_married_pair_keep_three_evenings_two_days_apart)
{
    struct world *world = start(modded(NO_PLOTS NO_LOSSES), 3);

    hush(world);
    couples_court(world, &world->scene->dice, world_person(world, 1), world_person(world, 2));
    couples_marry(world, world_person(world, 1));
    for (int i = 0; i < world->chronicle.events.count; i++)
        world->chronicle.events.items[i].time -= 7 * DAY;
    set_funds(world, 9000);
    script(world, "project time_for_two; wait 10h");
    const person_id keen = projects_in_hand(world, PROJECT_FAMILY)->whose;

    for (int evening = 0; evening < 3; evening++) {
        assert_null(strstr(messages(world), "coat pocket"));
        script(world, "do #%d keep_an_evening; wait %dh", keen, evening < 2 ? 48 : 4);
    }
    assert_has(messages(world), "coat pocket");
}

int projects_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(an_aim_that_is_not_begun_sinks_costs_nothing_and_is_not_soon_replaced),
        CASE(a_project_is_finished_by_the_purchase_that_completes_it_and_only_once),
        CASE(one_that_is_shelved_gives_way_to_another_and_comes_back),
        CASE(one_with_a_term_runs_out_but_not_while_the_household_is_looked_after),
        CASE(the_best_kept_house_wins_the_towns_money_and_the_envy_of_the_second),
        CASE(a_house_that_nobody_has_touched_does_not_win),
        CASE(the_mark_to_beat_does_not_move_with_a_rivals_luck),
        CASE(a_married_pair_keep_three_evenings_two_days_apart),
    };

    return cmocka_run_group_tests_name("projects", tests, NULL, NULL);
}
