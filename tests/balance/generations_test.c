/* The town left to itself for generations. Each test prints the figures that it measured. */
#include "support.h"

#include <math.h>

#include "command/argument.h"
#include "person/age.h"

struct survey {
    double least, most; /* population, as a share of the start */
    double fewest_children, most_children;
    int births, adoptions, died_here, left, partings, caused;
    struct tally *tallies;
};

static void check_households(const struct world *world)
{
    EACH (const struct home, home, world->town.homes) {
        const struct household *household = town_household(&world->town, home->household);
        int grown = 0;
        for (int i = 0; household && i < household->members.count; i++)
            grown += age_stage(world, world_person(world, household->members.items[i]))->grown;
        assert_true(!household || (grown > 0 && household->members.count <= 8));
    }
}

static bool leads_to_meeting(const struct world *world, const struct event *wedding)
{
    for (const struct event *event = wedding; event;
         event = chronicle_event(&world->chronicle, event->cause))
        if (event->kind == world->tuning->bonds.met &&
            chronicle_involves(event, wedding->people.items[0]) &&
            chronicle_involves(event, wedding->people.items[1]))
            return true;
    return false;
}

static void check_chronicle(const struct world *world, struct survey *survey)
{
    const struct town_settings *town = &world->tuning->town;
    const struct event_def *quit = def(world, "event", "quit"), *feud = def(world, "event", "feud");
    int population = world->town.founded_with - 2;

    EACH (const struct event, event, world->chronicle.events) {
        assert_true(event->kind != town->wedding || leads_to_meeting(world, event));
        EACH (const person_id, id, event->people) {
            const struct person *person = world_person(world, *id);
            bool mention =
                event->kind == world->tuning->dynasty.ending ||
                event->kind == world->tuning->council.lapsed ||
                (event->kind == world->tuning->paper.correction && id != event->people.items) ||
                (event->kind == town->divorce && event->cause == person->ended) ||
                (event->kind == town->birth && id != event->people.items);
            if (person->ended && person->ended < event->id && !mention)
                fail_msg("#%d is in a %s after they had gone", *id, event->kind->sym.id);
        }
        if (event->time < world->began)
            continue;
        population += (event->kind == town->birth || event->kind == town->adoption) -
                      (event->kind == town->death);
        population += event->people.count *
                      ((event->kind == town->move_in) - (event->kind == town->move_out));
        if (event->kind == town->divorce || event->kind == quit || event->kind == feud) {
            survey->partings++;
            survey->caused += event->cause != 0;
        }
    }
    assert_int_equal(population, world->town.population);
}

static void survey_town(struct world *world, int days, struct survey *survey)
{
    world->tallies = survey->tallies;
    world->player->unattended = true;
    game_set_safe(world, true);
    for (int day = 0; day < days; day++) {
        game_advance(world, world->now + DAY);
        double share = VEC_LAST(world->town.census) /
                       (double)world->town.census.items[world->town.census.count - 2];
        survey->least =
            fmin(survey->least, world->town.population / (double)world->town.founded_with);
        survey->most =
            fmax(survey->most, world->town.population / (double)world->town.founded_with);
        survey->fewest_children = fmin(survey->fewest_children, share);
        survey->most_children = fmax(survey->most_children, share);
        check_households(world);
    }
    world->tallies = NULL;
    check_chronicle(world, survey);
    survey->births += count_events(world, "birth");
    survey->adoptions += count_events(world, "adoption");
    EACH_PTR (const struct person, person, world->town.people) {
        bool native = person->arrived == person->born && person->born > world->began;
        survey->died_here += native && person->residency == RESIDENCY_DEAD;
        survey->left += native && person->residency == RESIDENCY_MOVED;
        assert_true(*person->first && argument_is_called(person, person->first));
    }
    finish(world);
}

static struct survey blank_survey(void)
{
    struct survey survey = {
        1, 1, 1, .tallies = mem_alloc((size_t)shipped()->serials * sizeof(struct tally))};

    keep((char *)survey.tallies);
    return survey;
}

static void judge(const char *title, const struct survey *survey)
{
    print_message("%s: population %.1f-%.1f%%, children %.1f-%.1f%%, adopted %.0f%%, died at home "
                  "%.0f%%, caused %.0f%%\n",
                  title, 100 * survey->least, 100 * survey->most, 100 * survey->fewest_children,
                  100 * survey->most_children,
                  100.0 * survey->adoptions / (survey->births + survey->adoptions),
                  100.0 * survey->died_here / MAX(1, survey->died_here + survey->left),
                  100.0 * survey->caused / survey->partings);
    assert_true(survey->least >= 0.85 && survey->most <= 1.15);
    assert_true(survey->fewest_children >= 0.10 && survey->most_children <= 0.25);
    assert_true(survey->adoptions * 3 < survey->births);
    assert_true(survey->caused * 10 >= survey->partings * 8);
}

static void judge_passes(const struct survey *survey)
{
    EACH (const struct pass_def, pass, shipped()->passes) {
        const struct tally *tally = &survey->tallies[pass->sym.serial];
        double expected = real(tally->expected);
        if (fabs(tally->count - expected) > 0.03 * expected + 4 * sqrt(expected) + 1)
            fail_msg("[pass %s] started %d stories, and its table says %.0f", pass->sym.id,
                     tally->count, expected);
    }
}

static int count_unseen(const struct survey *survey)
{
    /* Only a player's courtship starts this one, and it has a test of its own. */
    const struct arc_def *rival = tuning_find(shipped(), "arc", "rival");
    int unseen = 0;

    EACH (const struct arc_def, arc, shipped()->arcs)
        if (arc != rival && survey->tallies[arc->sym.serial].count == 0 && ++unseen)
            print_message("[arc %s] never began\n", arc->sym.id);
    EACH (const struct event_def, event, shipped()->events)
        EACH (const struct branch, branch, event->next)
            if (event != rival->first && survey->tallies[branch->chapter->sym.serial].count == 0 &&
                ++unseen)
                print_message("[event %s] never came up\n", branch->chapter->sym.id);
    return unseen;
}

TEST(a_town_keeps_its_balance_and_tells_all_its_stories)
{
    const struct tuning *tuning = restless();
    struct survey all = blank_survey();

    for (int population = 300; population <= 900; population += 600) {
        struct survey survey = {1, 1, 1, .tallies = all.tallies};
        for (int seed = 1; seed <= sized(1, 10); seed++)
            survey_town(sized(0, 1) ? start_town(tuning, (uint64_t)seed, population)
                                    : town_alone(tuning, (uint64_t)seed, population),
                        sized(400, 1320), &survey);
        judge(population == 300 ? "300" : "900", &survey);
        assert_true(survey.died_here > survey.left);
    }
    judge_passes(&all);
    assert_true(shipped()->arcs.count >= 40);
    assert_in_range(count_unseen(&all), 0, sized(3, 0));
}

TEST(short_and_long_lifespans_stay_in_band)
{
    static const char *const lifespans[] = {"short", "long"};

    for (int i = 0; i < COUNT_OF(lifespans); i++) {
        struct survey survey = blank_survey();
        struct world *world = start_as(
            shipped(), (struct game_plan){
                           1, 600, .lifespan = tuning_find(shipped(), "lifespan", lifespans[i])});
        script(world, "effect #1 die hunger; effect #2 die hunger");
        survey_town(world, sized(150, 1320), &survey);
        judge(lifespans[i], &survey);
    }
}

int generations_tests(void)
{
    const struct CMUnitTest generations[] = {
        CASE(a_town_keeps_its_balance_and_tells_all_its_stories),
        CASE(short_and_long_lifespans_stay_in_band),
    };

    return cmocka_run_group_tests(generations, NULL, NULL);
}
