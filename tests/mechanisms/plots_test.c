/* Motives and moves, one at a time. */
#include "support.h"

#include "cast.h"
#include "motive/choice.h"
#include "motive/impulses.h"
#include "motive/motives.h"
#include "motive/moves.h"
#include "person/bonds.h"
#include "world/knowledge.h"

#define PUDDINGS                                                                                   \
    "[motive sweet_tooth]\nheld = {name} wants pudding\nreason = for the sake of pudding\nlasts "  \
    "= 40\n"                                                                                       \
    "[impulse smelled_baking]\nafter = befriended\ndo = motive sweet_tooth 100\n"                  \
    "[move cadge]\nname = cadging\nlabel = Cadge a pudding from {other.name}\n"                    \
    "advertise = sweet_tooth 100\nappeal = 20\nevent = cadged\ndo = other.give 5\n"                \
    "[event cadged]\nclause = {who} cadged a pudding from {other.who}\n"

static event_id wrong(struct world *world, person_id by, person_id to)
{
    event_id id =
        world_record_for(world, (struct event){.kind = def(world, "event", "imitated")}, by, to);

    impulses_run(world);
    return id;
}

TEST(two_people_take_the_same_wrong_differently_and_neither_is_repaid_in_kind)
{
    struct world *world = start(modded(QUIET), 3);
    person_id p[3];

    gather(world, p, 3);
    VEC_PUSH(world_person(world, p[1])->traits, def(world, "trait", "vengeful"));
    VEC_PUSH(world_person(world, p[2])->traits, def(world, "trait", "forgiving"));
    wrong(world, p[0], p[1]);
    wrong(world, p[0], p[2]);
    assert_true(bears(world, p[1], "grudge", p[0]) > 3 * bears(world, p[2], "grudge", p[0]));
    assert_true(bears(world, p[2], "grudge", p[0]) > 0);
    assert_int_equal(bears(world, p[0], "grudge", p[1]), 0);
    world->now += 14 * DAY;
    assert_true(bears(world, p[1], "grudge", p[0]) > 40);
    assert_int_equal(bears(world, p[2], "grudge", p[0]), 0);
}

TEST(counsel_changes_a_choice_only_if_it_is_legal_and_in_time)
{
    struct world *world = start(modded(QUIET), 5);
    person_id p[2];

    gather(world, p, 2);
    wrong(world, p[1], p[0]);
    VEC_LAST(world_person(world, p[0])->motives).ripe = 0;
    game_settle(world);
    prospect_vec options = choice_for_townsperson(world, world_person(world, p[0]), false);
    struct intent drawn = intent_of(world, "spoil_garden", p[0], p[1], 0, 0);
    const char *advice = "have_it_out \"I will not creep about.\"";

    assert_true(options.count > 1);
    VEC_FREE(options);
    moves_begin(world, &drawn, true);
    int plan = world->town.intrigue.last_plan;

    game_settle(world);
    assert_has(refusal(world, keep(text_format("counsel #%d court Why not", plan))), "not open");
    script(world, "counsel #%d %s", plan, advice);
    script(world, "wait 1d");
    const struct event *made = NULL;

    for (event_id id = chronicle_last(&world->chronicle); id > 0 && !made; id--)
        if (chronicle_event(&world->chronicle, id)->said)
            made = chronicle_event(&world->chronicle, id);
    assert_non_null(made);
    assert_string_equal(made->move->sym.id, "have_it_out");
    assert_has(made->said, "I will not creep about.");
    assert_has(refusal(world, keep(text_format("counsel #%d %s", plan, advice))),
               "nobody is thinking");
}

TEST(a_mods_motive_and_move_serve_residents_and_the_player)
{
    struct world *world = start(modded(PUDDINGS), 6);
    person_id baker;

    gather(world, &baker, 1);
    script(world, "try #1 cadge #%d", baker);
    assert_int_equal(count_events(world, "cadged"), 1);
    script(world, "wait 28d");
    const struct event *event = last_event(world, "cadged");

    assert_false(world_plays(world, world_person(world, event->people.items[0])));
    assert_string_equal(event->reasons.motive->sym.id, "sweet_tooth");
}

TEST(a_motive_that_no_event_gave_is_held_all_the_same)
{
    struct world *world = start(modded(QUIET PUDDINGS), 1);
    person_id ids[1];

    gather(world, ids, 1);
    script(world, "wait 10m; effect #1,#%d other.motive grudge 60", ids[0]);
    const struct person *neighbour = world_person(world, ids[0]);

    assert_int_equal(neighbour->motives.count, 1);
    assert_int_equal(neighbour->motives.items[0].about, 1);
    assert_true(knowledge_has(
        world, ids[0], chronicle_event(&world->chronicle, neighbour->motives.items[0].cause)));
}

TEST(what_a_neighbours_move_pays_is_not_the_players_money)
{
    struct world *world = start(modded(QUIET "[move snub]\ndo = pay 20\n"), 1);
    person_id ids[2];

    gather(world, ids, 2);
    struct household *theirs = town_household(&world->town, world_person(world, ids[0])->household);
    const int ours = world_household(world)->funds, had = theirs->funds;

    moves_make(
        world,
        &(struct intent){tuning_find(world->tuning, "move", "snub"), ids[0], .other = ids[1]},
        NULL);
    assert_int_equal(world_household(world)->funds, ours);
    assert_int_equal(theirs->funds, had - MIN(had, 20));
}

TEST(a_quarrel_does_not_mend_by_itself_while_the_grudge_lasts)
{
    struct world *world = start(modded(QUIET), 1);
    person_id p[2];

    gather(world, p, 2);
    wrong(world, 1, p[0]);
    for (int i = 0; i < 2; i++)
        bonds_preset(world, bond_between(&world->town, 1, p[i]), TRACK_FRIENDSHIP, FIXED(-25));
    for (int day = 0; day < 10; day++) {
        world->now = world->player->now += DAY;
        bonds_review(world);
    }
    assert_true(has_label(world, 1, p[0], "disliked"));
    assert_false(has_label(world, 1, p[1], "disliked"));
}

TEST(a_pair_who_waver_are_not_announced_twice_and_dislike_ends_fondness)
{
    struct world *world = start(modded(QUIET), 1);
    person_id p[1];

    gather(world, p, 1);
    struct bond *bond = bond_between(&world->town, 1, p[0]);
    const int before = count_events(world, "befriended");

    for (int i = 0; i < 4; i++)
        bonds_set(world, bond, TRACK_FRIENDSHIP, FIXED(i % 2 ? 40 : 20));
    assert_int_equal(count_events(world, "befriended"), before + 1);
    impulses_run(world);
    assert_true(bears(world, p[0], "fondness", 1) > 0);
    bonds_set(world, bond, TRACK_FRIENDSHIP, FIXED(-21));
    impulses_run(world);
    assert_int_equal(bears(world, p[0], "fondness", 1), 0);
    world->now = world->player->now += 12 * DAY;
    bonds_set(world, bond, TRACK_FRIENDSHIP, FIXED(-30));
    assert_null(strstr(messages(world), "has eased"));
}

TEST(fondness_for_one_person_is_no_reason_to_go_to_another)
{
    struct world *world = start(modded(QUIET), 3);
    person_id p[3];

    gather(world, p, 3);
    motives_stir(world, world_person(world, p[0]), def(world, "motive", "fondness"), p[1],
                 FIXED(100), wrong(world, p[1], p[2]));
    struct intent to_friend = intent_of(world, "ask_for_a_hand", p[0], p[1], 0, 0),
                  to_another = intent_of(world, "ask_for_a_hand", p[0], p[2], 0, 0);

    assert_true(choice_explain(world, &to_friend) > 0);
    assert_int_equal(choice_explain(world, &to_another), 0);
}

int plots_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(two_people_take_the_same_wrong_differently_and_neither_is_repaid_in_kind),
        CASE(counsel_changes_a_choice_only_if_it_is_legal_and_in_time),
        CASE(a_mods_motive_and_move_serve_residents_and_the_player),
        CASE(a_motive_that_no_event_gave_is_held_all_the_same),
        CASE(what_a_neighbours_move_pays_is_not_the_players_money),
        CASE(a_quarrel_does_not_mend_by_itself_while_the_grudge_lasts),
        CASE(a_pair_who_waver_are_not_announced_twice_and_dislike_ends_fondness),
        CASE(fondness_for_one_person_is_no_reason_to_go_to_another),
    };

    return cmocka_run_group_tests_name("plots", tests, NULL, NULL);
}
