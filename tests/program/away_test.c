/* A player who skips ahead, or leaves a household for another, comes back to no loss. */
#include "program.h"

#include "person/age.h"
#include "save/save.h"

/* All that a household which is looked after must keep. */
static const char *essentials(const struct world *world, household_id id)
{
    const struct household *household = town_household(&world->town, id);
    struct text text = {0};

    text_addf(&text, "home %d\n", household->home);
    EACH (const person_id, member, household->members) {
        const struct person *person = world_person(world, *member);
        bool together = person_ids_have(&household->members, person->partner);

        text_addf(&text, "#%d aged %lld, with #%d (%d), %d children, due in %lld, as %s\n", *member,
                  (long long)age_of(world, person), together ? person->partner : 0,
                  together ? (int)person->tie : 0, person->children.count,
                  (long long)(person->due ? person->due - age_clock(world, person) : 0),
                  person->post ? person->post->sym.id : "-");
    }
    return keep(text_take(&text));
}

static const char *couple_file(const char *stage)
{
    return write_file(
        "h.ini", keep(text_format("[person a]\nname = Ann\nstage = %s\ndays = 13\ncareer = tech\n"
                                  "[person b]\nname = Bob\nstage = %s\npartner = a\n"
                                  "[household h]\nfunds = 0\n",
                                  stage, stage)));
}

TEST(days_have_free_will_whatever_the_setting_and_a_script_is_literal)
{
    for (int literal = 0; literal < 2; literal++) {
        remove_game("a");
        output_of("new a --seed 1 --population 20 --hazards 0");
        run_program("freewill off\n", "run a --script -");
        const char *said = literal ? run_program("wait 7d\n", "run a --script -").out
                                   : output_of("run a --days 7");
        const struct world *world = open_save("a");

        assert_int_equal(world_members(world)->count, literal ? 0 : 2);
        assert_int_equal(strstr(said, "has died.\n") != NULL, literal);
        assert_false(world->player->free_will);
    }
}

TEST(days_print_what_cannot_be_undone)
{
    output_of(
        keep(text_format("new a --seed 1 --population 20 --household %s", couple_file("elder"))));
    const char *said = output_of("run a --days 30");

    assert_has(said, ": Ann ");
    assert_has(said, " has died.\nDay ");
    assert_has(said, "family has come to an end.\n");
}

TEST(skipping_to_the_morning_has_free_will_and_starving_stops_a_wait)
{
    struct world *world = start_as(shipped(), (struct game_plan){1, 30, .calm = 100});

    script(world, "freewill off; goodnight; goodnight; goodnight; goodnight; goodnight");
    assert_int_equal(world->now, 5 * DAY + 8 * HOUR);
    assert_int_equal(world_members(world)->count, 2);

    world = stage(shipped(), "12\n", "");
    world->player->heeded = true;
    script(world, "wait 7d");
    assert_has(VEC_LAST(world->player->messages).text, "is starving");
    assert_int_equal(world_members(world)->count, 2);
}

TEST(the_old_are_no_older_after_a_safe_run)
{
    output_of(keep(text_format("new a --seed 1 --population 20 --hazards 0 --household %s",
                               couple_file("adult"))));
    const char *before = essentials(open_save("a"), 1);

    assert_string_equal(output_of("run a --days 120 --safe"), "");
    assert_string_equal(essentials(open_save("a"), 1), before);
    assert_string_equal(world_person(open_save("a"), 1)->job.career->sym.id, "tech");
    output_of("run a --days 7");
    assert_founders_at_home(open_save("a"), 2);
}

TEST(a_safe_run_in_pieces_equals_one_whole)
{
    output_of("new a --seed 1 --population 20");
    output_of("new b --seed 1 --population 20");
    output_of("run a --days 3 --safe");
    for (int i = 0; i < 3; i++)
        output_of("run b --days 1 --safe");
    assert_int_equal(save_hash(open_save("a")), save_hash(open_save("b")));
}

TEST(whatever_was_under_way_the_looked_after_lose_nothing_and_owe_no_more)
{
    for (uint64_t seed = 1; seed <= 6; seed++) {
        const struct start_def *start = &shipped()->starts.items[seed % 3];
        struct world *world =
            start_as(shipped(), (struct game_plan){seed, 40, .start = start, .calm = -900});

        script(world, "effect #1 pay 99999, scatter flame, send burglar");
        world_person(world, 1)->due = world->now + DAY;
        world_household(world)->owed = 100;
        const char *before = essentials(world, world->player->household);

        world->player->unattended = true;
        text_clear(&world->player->losses);
        game_set_safe(world, true);
        for (int hour = 0; hour < 21 * 24; hour++) {
            game_advance(world, world->now + HOUR);
            assert_true(world_household(world)->owed <= 100);
        }
        game_set_safe(world, false);
        assert_string_equal(essentials(world, world->player->household), before);
        assert_string_equal(text_str(&world->player->losses), "");
        assert_null(strstr(messages(world), "cut off"));
    }
}

TEST(a_decision_waits_for_a_player_who_is_away)
{
    struct world *world =
        start(modded("[dilemma tea]\ntext = Tea?\nfirst = Yes\nsecond = No\n"), 1);

    world_person(world, 1)->question.def = def(world, "dilemma", "tea");
    world->player->unattended = true;
    game_set_safe(world, true);
    script(world, "wait 3d");
    assert_ptr_equal(world_person(world, 1)->question.def, def(world, "dilemma", "tea"));
}

TEST(households_that_are_protected_or_left_for_another_are_as_they_were)
{
    enum { PROTECTED = 12 };
    struct world *world = start_town(shipped(), 1, 150);
    const char *before[PROTECTED + 1];

    script(world, "switch #%d", world->town.residents.items[140]->id);
    game_set_safe(world, true);
    for (household_id id = 1; id <= PROTECTED; id++) {
        const person_ids *members = &town_household(&world->town, id)->members;

        if (id > 1 && members->count > 0 && id != world->player->household)
            script(world, "protect on #%d", members->items[0]);
        before[id] = members->count ? essentials(world, id) : NULL;
    }
    script(world, "wait 140d");
    world = reloaded(world, shipped());
    script(world, "switch #1");
    for (household_id id = 1; id <= PROTECTED; id++)
        if (before[id])
            assert_string_equal(essentials(world, id), before[id]);
    simtime age = age_of(world, world_person(world, 1));

    script(world, "wait 1h");
    assert_int_equal(age_of(world, world_person(world, 1)), age + HOUR);
}

int away_tests(void)
{
    const struct CMUnitTest away[] = {
        CASE(days_have_free_will_whatever_the_setting_and_a_script_is_literal),
        CASE(days_print_what_cannot_be_undone),
        CASE(skipping_to_the_morning_has_free_will_and_starving_stops_a_wait),
        CASE(the_old_are_no_older_after_a_safe_run),
        CASE(a_safe_run_in_pieces_equals_one_whole),
        CASE(whatever_was_under_way_the_looked_after_lose_nothing_and_owe_no_more),
        CASE(a_decision_waits_for_a_player_who_is_away),
        CASE(households_that_are_protected_or_left_for_another_are_as_they_were),
    };

    return cmocka_run_group_tests(away, NULL, NULL);
}
