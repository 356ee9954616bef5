#include "support.h"

#include "person/age.h"
#include "person/bonds.h"
#include "town/passes.h"
#include "world/scope.h"

static int count_events(const struct world *world, const char *kind)
{
    int count = 0;

    EACH (const struct event, event, world->chronicle.events)
        count += event->kind == def(world, "event", kind);
    return count;
}

static void assert_households_sound(const struct world *world)
{
    for (household_id id = 1; id <= world->town.households.count; id++) {
        const struct household *household = town_household(&world->town, id);
        int grown = 0;

        EACH (const person_id, member, household->members)
            grown += age_stage(world, world_person(world, *member))->grown;
        assert_true(household->members.count <= 8);
        assert_true(household->members.count == 0 ||
                    (grown > 0 && town_home(&world->town, household->home)->household == id));
    }
}

/* The household is left out of long runs, for speed. */
static struct world *town_alone(const struct tuning *tuning, uint64_t seed, int population)
{
    struct world *world = start_town(tuning, seed, population);

    script(world, "effect #1 die hunger; effect #2 die hunger");
    return world;
}

TEST(a_new_town_has_its_people_in_homes_and_jobs)
{
    const struct world *world = start_town(shipped(), 5, 0);
    int employed = 0, children = 0;

    assert_int_equal(world->town.people.count, 300);
    assert_int_equal(world_household(world)->count, 2);
    assert_households_sound(world);
    EACH_PTR (const struct person, person, world->town.people) {
        employed += person->post != NULL;
        children += !age_stage(world, person)->grown;
        EACH (const person_id, parent, person->parents)
            assert_true(person->born - world_person(world, *parent)->born >= age_grown(world));
    }
    assert_in_range(employed, 120, 200);
    assert_in_range(children, 50, 120);
}

TEST(the_chronicle_accounts_for_every_change)
{
    static const char *const kinds[] = {"birth",   "adoption", "death",    "hired",    "quit",
                                        "retired", "move_in",  "move_out", "left_home"};
    struct world *world = town_alone(shipped(), 2, 300);
    int population = 298; /* the player's arrival is the first event */

    script(world, "wait 264d");
    for (int i = 0; i < COUNT_OF(kinds); i++)
        assert_true(count_events(world, kinds[i]) > 1);
    EACH (const struct event, event, world->chronicle.events) {
        const struct town_settings *town = &world->tuning->town;
        const struct person *subject = world_person(world, event->people.items[0]);

        population += event->kind == town->birth || event->kind == town->adoption;
        population -= event->kind == town->death;
        population += event->people.count *
                      ((event->kind == town->move_in) - (event->kind == town->move_out));
        assert_true(subject->standing != STANDING_DEAD || subject->died >= event->time);
    }
    assert_int_equal(population, world->town.population);
    assert_in_range(population, 255, 345);
    assert_households_sound(world);
}

TEST(a_pass_starts_stories_by_its_table)
{
    struct world *world = start_town(
        modded("[event test]\n[event rare]\n"
               "[pass test]\nmeasure = 20%\nper = 100\ncast = 1\ndo = record test\n"
               "odds = below 20%: 100%, 9\nodds = up to 20%: 50%, 1 to 2\nodds = above: 0%\n"
               "[pass rare]\nshare = ours\nodds = up to 1%: 25%, 1\ncast = 1 if stage == elder\ndo "
               "= record rare\n"),
        1, 300);

    for (int day = 0; day < 600; day++) {
        world->now += DAY;
        passes_night(world);
    }
    assert_near(count_events(world, "test") / 600.0, 3 * 0.5 * 1.5, 0.2);
    assert_near(count_events(world, "rare") / 600.0, 0.25, 0.05);
    EACH (const struct event, event, world->chronicle.events)
        assert_true(event->id == 1 || event->people.items[0] > 2);
}

static void assert_reads_well(const char *text)
{
    static const char *const slips[] = {"  ",        " .",   " ,",      "..",       "{",
                                        " the the ", " a a", " 1 days", " 1 doors", "-1"};

    for (int i = 0; i < COUNT_OF(slips); i++) {
        const char *slip = strstr(text, slips[i]);

        if (slip)
            fail_msg("'%s' in: %s", slips[i], text);
    }
}

static void try_shapes(struct world *world, const struct event *event, bool *reached)
{
    struct scope scope = scope_of_event(world, event);

    EACH (const struct story_def, shape, world->tuning->stories) {
        const phrasing_list *parts[] = {&shape->headline, &shape->opening, &shape->detail,
                                        &shape->closing};

        if (shape->event != event->kind || !expr_holds(shape->when, &scope))
            continue;
        reached[shape->sym.index] = true;
        for (int i = 0; i < COUNT_OF(parts); i++) {
            EACH (const struct phrasing, phrasing, *parts[i]) {
                struct text text = {0};

                if (expr_holds(phrasing->condition, &scope))
                    phrase_write(phrasing->phrase, &scope, &text);
                assert_reads_well(text_str(&text));
                text_free(&text);
            }
        }
    }
}

TEST(every_story_shape_can_be_told_with_no_slot_left_empty)
{
    bool *reached = mem_alloc((size_t)shipped()->stories.count);

    keep((char *)reached);
    for (uint64_t seed = 1; seed <= 12; seed++) {
        struct world *world = start_town(shipped(), seed, seed <= 3 ? 400 : 40);

        try_shapes(world, world->chronicle.events.items, reached);
        EACH (const struct event_def, kind, world->tuning->events)
            if (!strstr(kind->sym.file, "stories.ini"))
                bonds_record(world, bond_between(&world->town, 1, 2), 1, kind);
        script(world, "effect #1 die hunger; effect #2 die old_age");
        for (int night = 0, seen = 1; night < 200; night++) {
            game_advance(world, clock_next(world->now, world->tuning->town.night));
            while (seen < world->chronicle.events.count)
                try_shapes(world, &world->chronicle.events.items[seen++], reached);
        }
    }
    EACH (const struct story_def, shape, shipped()->stories)
        if (!reached[shape->sym.index])
            fail_msg("[story %s] never fits", shape->sym.id);
}

TEST(each_night_prints_one_edition_from_its_own_events)
{
    struct world *world = town_alone(shipped(), 3, 300);
    int continued = 0;

    script(world, "wait 60d");
    assert_int_equal(world->chronicle.editions.count, 61);
    EACH (const struct edition, edition, world->chronicle.editions) {
        assert_int_equal(edition->stories.items[0].section, SECTION_LEAD);
        EACH (const struct story, story, edition->stories) {
            if (story->events.count == 0)
                continue;
            const struct event *event = chronicle_event(&world->chronicle, story->events.items[0]);
            bool named = false;

            EACH (const person_id, id, event->people)
                named = named || strstr(story->text, world_person(world, *id)->first) ||
                        strstr(story->text, world_person(world, *id)->last);
            if (!named)
                fail_msg("nobody is named in: %s", story->text);
            assert_in_range(edition->day - clock_day(event->time), 0, 1);
            if (story->continues)
                assert_int_equal(chronicle_event(&world->chronicle, event->cause)->printed,
                                 story->continues);
            continued += story->continues != 0;
        }
    }
    assert_true(continued > 10);
}

int town_tests(void)
{
    const struct CMUnitTest town[] = {
        CASE(a_new_town_has_its_people_in_homes_and_jobs),
        CASE(the_chronicle_accounts_for_every_change),
        CASE(a_pass_starts_stories_by_its_table),
        CASE(every_story_shape_can_be_told_with_no_slot_left_empty),
        CASE(each_night_prints_one_edition_from_its_own_events),
    };

    return cmocka_run_group_tests(town, NULL, NULL);
}
