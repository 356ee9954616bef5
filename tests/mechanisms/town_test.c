/* The town's mechanisms: its founding, routines, arcs, culling, and going out into it. */
#include "support.h"

#include "command/command.h"
#include "paper/causes.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/kin.h"
#include "person/traits.h"
#include "town/culling.h"
#include "town/homes.h"
#include "town/life.h"
#include "town/passers_by.h"
#include "town/passes.h"
#include "town/routine.h"

static const char saga[] =
    "[pass saga]\ncalled = yes\nmeasure = 0\nodds = above: 100%, 1\n"
    "[arc saga]\nname = the saga\npass = saga\nactor = 1 if grown\nother = 1 if grown\nfirst = "
    "saga_begins\n"
    "[event saga_begins]\nclause = it began\nwait = 3\ncalls = saga\nnext = saga_well 1 if sway > "
    "0\nnext = saga_ill 1 if sway <= 0\n"
    "[event saga_well]\nclause = it ended well\n[event saga_ill]\nclause = it ended ill\ndo = "
    "record saga_echo\n[event saga_echo]\n"
    "[settings plots]\nconfidant = friendship if friendship >= 20 and hour >= 10\n"
    "[dilemma saga]\ntext = Well?\nfirst = Yes\nsecond = No\nif_first = other.sway 1\n"
    "[pass accidents]\ncast = 0\n[pass old_age]\neach = 0\n[pass departures]\narcs = 0\n";

static struct running_arc begin_saga(struct world *world)
{
    script(world, "effect #1 befall saga");
    assert_string_equal(VEC_LAST(world->town.running_arcs).arc->sym.id, "saga");
    return VEC_LAST(world->town.running_arcs);
}

static const struct event *only_event(const struct world *world, const char *kind)
{
    assert_int_equal(count_events(world, kind), 1);
    EACH (const struct event, event, world->chronicle.events)
        if (event->kind == def(world, "event", kind))
            return event;
    fail();
    return NULL;
}

static int count_past(const struct world *world, const char *kind)
{
    int past = 0;

    EACH (const struct event, event, world->chronicle.events)
        past += event->kind == def(world, "event", kind) && event->time < world->began;
    return past;
}

TEST(a_new_town_has_homes_jobs_and_a_past)
{
    const struct world *world = start_town(shipped(), 5, 0);
    static const char *const kinds[] = {"wedding", "birth", "befriended", "fell_out", "feud"};
    int employed = 0;

    assert_int_equal(world->town.population, 300);
    EACH_PTR (const struct person, person, world->town.people) {
        employed += person->post != NULL;
        EACH (const person_id, parent, person->parents)
            assert_true(person->born - world_person(world, *parent)->born >= age_grown(world));
    }
    assert_in_range(employed, 120, 200);
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        int past = 0;

        /* A town may have no feud behind it. */
        for (uint64_t seed = 5; seed < 10 && past == 0; seed++)
            past += count_past(start_town(shipped(), seed, 0), kinds[i]);
        assert_true(past > 0);
    }
    for (uint64_t seed = 0; seed < 40; seed++)
        assert_int_equal(start_town(shipped(), seed, 20)->town.population, 20);
}

TEST(a_routine_follows_stage_and_job_and_repeats_weekly)
{
    struct world *world = start_town(shipped(), 5, 0);
    simtime tuesday = 2 * DAY + 11 * HOUR;
    int out = 0;

    EACH_PTR (const struct person, person, world->town.residents) {
        const struct place_def *place = routine_at(world, person, tuesday).at.place;
        if (age_stage(world, person) == def(world, "stage", "child"))
            assert_ptr_equal(place, def(world, "place", "school"));
        if (person->post == def(world, "post", "hall_filing"))
            assert_ptr_equal(place, def(world, "place", "town_hall"));
        for (simtime time = 0; time < 7 * DAY; time += 5 * HOUR)
            assert_ptr_equal(routine_at(world, person, time).at.place,
                             routine_at(world, person, time + 7 * DAY).at.place);
        out += routine_at(world, person, tuesday + 9 * HOUR).routine != NULL;
    }
    assert_in_range(out, 30, 200);
}

TEST(a_pass_starts_stories_by_its_table)
{
    struct world *world = start_town(
        modded("[event test]\n[pass test]\ncalled = yes\nmeasure = 20%\nper = 100\ncast = 1\ndo = "
               "record test\n"
               "odds = below 20%: 100%, 9\nodds = up to 20%: 50%, 1 to 2\nodds = above: 0%\n"),
        1, 300);

    for (int day = 0; day < 600; day++) {
        world->now += DAY;
        passes_call(world, def(world, "pass", "test"));
    }
    assert_near(count_events(world, "test") / 600.0, 3 * 0.5 * 1.5, 0.2);
}

TEST(each_chapter_is_the_cause_of_the_next_and_of_its_effects)
{
    struct world *world = start(modded(saga), 1);
    struct running_arc running = begin_saga(world);

    world = reloaded(world, world->tuning);
    script(world, "wait 4d");
    assert_int_equal(only_event(world, "saga_ill")->cause, running.last);
    assert_int_equal(only_event(world, "saga_echo")->cause, only_event(world, "saga_ill")->id);
}

TEST(a_friend_in_an_arc_calls_and_the_answer_changes_its_end)
{
    struct world *world = start(modded(saga), 1);
    struct running_arc running = begin_saga(world);

    world->town.running_arcs.items[0] = running;
    world->town.running_arcs.count = 1;
    bonds_preset(world,
                 bonds_meet(world, world_person(world, 1), world_person(world, running.cast[0])),
                 TRACK_FRIENDSHIP, FIXED(50));
    script(world, "freewill off; wait 3h; answer #1 1; freewill on; wait 4d");
    assert_int_equal(
        chronicle_event(&world->chronicle, only_event(world, "saga_well")->cause)->kind->sym.index,
        world->tuning->plots.advised->sym.index);
}

TEST(an_arc_is_cut_short_when_one_of_its_cast_dies)
{
    struct world *world = start(modded(saga), 1);
    struct running_arc running = begin_saga(world);
    bool closed = false;

    life_end(world, &world->scene->dice, world_person(world, running.cast[1]),
             world->tuning->fates.items);
    script(world, "wait 5d");
    assert_int_equal(count_events(world, "saga_ill"), 0);
    EACH (const struct event, event, world->chronicle.events)
        closed = closed || (event->kind == world->tuning->plots.cut_short &&
                            event->cause == running.last && event->absent == running.cast[1]);
    assert_true(closed);
}

TEST(a_full_town_culls_its_least_important_and_never_the_players_kin)
{
    struct world *world =
        start_town(modded("[detail full]\ncap = 0\n[detail interacted]\ncap = 0\n[detail "
                          "base]\ncap = 20\n[detail background]\ncap = 40\n"),
                   2, 100);
    const struct person *parent = world_person(world, world_person(world, 1)->parents.items[0]);

    for (int i = 0; i < 12; i++)
        culling_run(world);
    game_settle(world);
    assert_in_range(world->town.population, 50, 75);
    assert_int_equal(parent->residency, RESIDENCY_HERE);
    assert_true(count_events(world, "move_out") >= 5);
}

TEST(a_protected_household_is_left_as_it_was)
{
    struct world *world = town_alone(shipped(), 3, 100);
    const char *before[60];

    for (person_id id = 10; id < 60; id++)
        script(world, "protect on #%d", id);
    for (int pass = 0; pass < 2; pass++) {
        for (person_id id = 10; id < 60; id++) {
            const struct person *person = world_person(world, id);
            const char *now = keep(
                text_format("#%d: %d %d %d %s %d", id, person->residency, person->household,
                            person->tie == TIE_MARRIED ? person->partner : 0,
                            person->post ? person->post->sym.id : "-", person->children.count));
            if (pass)
                assert_string_equal(before[id], now);
            before[id] = now;
        }
        script(world, pass ? "wait 0m" : "wait 150d");
    }
}

TEST(friends_sixty_days_apart_are_cooler_and_keep_their_history)
{
    struct world *world = start_town(
        modded(NO_PLOTS "[situation drop_in]\nchance = 0\n[action phone_chat]\nadvertise "
                        "=\n[action invite_over]\nadvertise =\n[settings street]\nmingle = "
                        "0\n[situation welcome]\nchance = 0\n"),
        1, 40);
    person_id far = 0;

    /* A child cannot turn out to be a colleague. */
    EACH_PTR (const struct person, person, world->town.residents)
        if (!age_stage(world, person)->grown && !kin_name(world, world_person(world, 1), person))
            far = person->id;
    assert_true(far > 2);
    struct bond *bond = bonds_meet(world, world_person(world, 1), world_person(world, far));

    bonds_set(world, bond, TRACK_FRIENDSHIP, FIXED(90));
    game_set_safe(world, true);
    script(world, "clear #1; clear #2; protect on #%d; wait 60d", far);
    assert_ptr_equal(bond_between(&world->town, 1, far), bond);
    assert_in_range(friendship(world, 1, far), 10, 60);
    assert_true(bond->history.count >= 2);
}

TEST(passers_by_follow_the_curve_and_can_be_greeted)
{
    struct world *world = start_town(shipped(), 1, 300);
    int seen = 0;

    assert_int_equal(street_crowd(shipped(), DAY), 3);
    assert_int_equal(street_crowd(shipped(), DAY + 6 * HOUR), 10);
    assert_int_equal(street_crowd(shipped(), DAY + 17 * HOUR), 15);
    assert_int_equal(street_crowd(shipped(), DAY + 22 * HOUR), 2);
    for (int minute = 0; minute < 60; minute++) {
        walker_vec walkers = street_walkers(world);
        if (walkers.count > 0 && seen++ == 0)
            script(world, "greet #1 #%d", walkers.items[0].person->id);
        VEC_FREE(walkers);
        assert_true(seen != 1 || world->scene->bodies.count == 3);
        script(world, "wait 1m");
    }
    assert_true(seen > 10);
    assert_sound(world);
}

static int count_furniture(const struct world *world)
{
    int count = 0;

    EACH_PTR (const struct object, object, world->scene->lot.objects)
        count += object->def->price > 0;
    return count;
}

TEST(every_venue_is_a_lot_with_whoevers_routine_puts_them_there)
{
    EACH (const struct place_def, place, shipped()->places) {
        if (!place->outing)
            continue;
        struct world *world = start_town(shipped(), 1, 300);

        script(world, "hazards 0; freewill off; wait 9h");
        int furniture = count_furniture(world);

        /* Or they would get their traits on arriving, and with those another routine. */
        EACH_PTR (struct person, person, world->town.residents)
            traits_fill(world, person);
        script(world, "go %s; wait 5m", place->sym.id);
        assert_true(world->scene->lot.objects.count > 8);
        assert_in_range(world->scene->bodies.count, 3, 20);
        EACH_PTR (const struct body, body, world->scene->bodies)
            assert_true(body->visit == VISIT_NONE ||
                        routine_at(world, world_person(world, body->id),
                                   world->now + world_body(world, 1)->journey)
                                .at.place == place);
        world = reloaded(world, shipped());
        script(world, "wait 2h");
        assert_sound(world);
        script(world, "wait 5h");
        assert_false(world_is_away(world));
        assert_int_equal(count_furniture(world), furniture);
        assert_sound(world);
    }
}

TEST(towns_differ_in_the_arcs_that_are_in_vogue)
{
    const struct tuning *level = modded("[settings plots]\nvogue = 0%\n");
    int shared[2] = {0};

    for (int with = 0; with < 2; with++) {
        const struct tuning *tuning = with ? shipped() : level;
        int *towns = mem_alloc((size_t)tuning->arcs.count * sizeof *towns);

        for (uint64_t seed = 1; seed <= 12; seed++) {
            struct world *world = town_alone(tuning, seed, 300);

            script(world, "wait 7d");
            EACH (const struct arc_def, arc, tuning->arcs) {
                bool running = false;

                EACH (const struct running_arc, each, world->town.running_arcs)
                    running = running || each->arc == arc;
                shared[with] += running ? towns[arc->sym.index]++ : 0;
            }
            finish(world);
        }
        free(towns);
    }
    print_message("Arcs that two towns share: %d, and %d with no vogue\n", shared[1], shared[0]);
    assert_true(shared[1] < shared[0]);
}

TEST(a_neighbour_can_be_called_on_when_they_are_in)
{
    struct world *world = NULL;
    person_id host = 0;
    const char *line = NULL;
    uint64_t seed = 0;

    /* One who is out is joined where they are, and at any hour. */
    do {
        world = start_town(shipped(), ++seed, 300);
        host = world_person(world, 1)->parents.items[0];
        line = keep(text_format("go #%d", host));
        if (!command_run(world, world->player, line, false, NULL)) {
            assert_has(refusal(world, line), "from 9:00");
            while (!command_run(world, world->player, line, false, NULL))
                script(world, "wait 30m");
        }
        script(world, "wait 5m");
    } while (seed < 10 && world->scene->lot.place);
    assert_int_equal(world->scene->lot.home, town_home_of(&world->town, world_person(world, host)));
    assert_true(world->scene->bodies.count > 2);
    script(world, "effect #2 die hunger");
    assert_false(world_is_away(world));
    assert_non_null(find(world, "grave"));
    script(world, "wait 1h");
    assert_sound(reloaded(world, shipped()));
}

TEST(newcomers_leave_the_last_empty_home)
{
    struct world *world = start_town(shipped(), 1, 60);
    struct pcg dice = pcg_keyed(world->seed, "arrivals", 0, 0);

    /* A home that was left last night is not ready yet. */
    world->now = world->player->now += DAY;
    for (int i = 0; i < world->town.homes.count; i++)
        homes_move_in(world, &dice, homes_draw_family(world, &dice, true));
    assert_int_equal(homes_empty(&world->town), 1);
}

TEST(why_says_how_a_strangers_leaving_brought_a_newcomer)
{
    struct world *world = start_town(shipped(), 1, 60);
    const struct person *leaver = stranger(world);
    const event_id left = world_record_for(
        world, (struct event){.kind = world->tuning->town.move_out}, leaver->id, 0);
    const event_id came = world_record_for(
        world, (struct event){.kind = world->tuning->town.left_home, .cause = left}, 1, 0);
    struct page page = {.width = 200};

    causes_add_chain(&page, world, chronicle_event(&world->chronicle, came), false);
    assert_has(VEC_LAST(page.lines).text, "The house had been left empty.");
    page_free(&page);
}

int town_tests(void)
{
    const struct CMUnitTest town[] = {
        CASE(a_new_town_has_homes_jobs_and_a_past),
        CASE(a_routine_follows_stage_and_job_and_repeats_weekly),
        CASE(a_pass_starts_stories_by_its_table),
        CASE(each_chapter_is_the_cause_of_the_next_and_of_its_effects),
        CASE(a_friend_in_an_arc_calls_and_the_answer_changes_its_end),
        CASE(an_arc_is_cut_short_when_one_of_its_cast_dies),
        CASE(a_full_town_culls_its_least_important_and_never_the_players_kin),
        CASE(a_protected_household_is_left_as_it_was),
        CASE(friends_sixty_days_apart_are_cooler_and_keep_their_history),
        CASE(passers_by_follow_the_curve_and_can_be_greeted),
        CASE(every_venue_is_a_lot_with_whoevers_routine_puts_them_there),
        CASE(towns_differ_in_the_arcs_that_are_in_vogue),
        CASE(a_neighbour_can_be_called_on_when_they_are_in),
        CASE(newcomers_leave_the_last_empty_home),
        CASE(why_says_how_a_strangers_leaving_brought_a_newcomer),
    };

    return cmocka_run_group_tests(town, NULL, NULL);
}
