/* A whole life: stages, children, death and heirs. */
#include "person/skills.h"
#include "support.h"

#include "base/file.h"
#include "command/command.h"
#include "household/dynasty.h"
#include "household/school.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/career_ladder.h"
#include "person/kin.h"
#include "person/mood.h"
#include "person/needs.h"
#include "store/scores.h"
#include "town/couples.h"

static void make_stage(struct world *world, person_id id, const char *stage)
{
    struct person *person = world_person(world, id);
    const struct stage_def *wanted = def(world, "stage", stage);

    person->born = world->now - age_of_stage(world, wanted->sym.index);
    if (person->body)
        person->body->stage = wanted;
}

static void marry_housemates(struct world *world)
{
    script(world, "set #1 friendship.#2 90; set #1 romance.#2 90");
    couples_court(world, &world->scene->dice, world_person(world, 1), world_person(world, 2));
    couples_marry(world, world_person(world, 1));
}

static person_id add_baby(struct world *world)
{
    script(world, "effect #1 give_birth");
    return VEC_LAST(*world_members(world));
}

static const struct start_def *start_called(const char *id)
{
    return tuning_find(shipped(), "start", id);
}

TEST(stages_last_their_published_days_in_each_lifespan)
{
    static const int days[] = {1, 5, 7, 14, 21, 28, 42, 14};
    static const struct {
        const char *id;
        int hours;
    } spans[] = {{"short", 12}, {"normal", 24}, {"long", 96}};
    struct world *world = start(shipped(), 1);
    struct person *person = world_person(world, 5);

    for (int span = 0; span < COUNT_OF(spans); span++) {
        simtime age = 0;
        world->lifespan = def(world, "lifespan", spans[span].id);
        for (int i = 0; i < COUNT_OF(days); i++) {
            person->born = world->now - age;
            assert_int_equal(age_stage(world, person)->sym.index, i);
            age += days[i] * HOUR * spans[span].hours;
            person->born = world->now - age + 1;
            assert_int_equal(age_stage(world, person)->sym.index, i);
        }
        assert_int_equal(age_of_stage(world, COUNT_OF(days)), 132 * HOUR * spans[span].hours);
    }
}

TEST(a_starving_parent_eats_and_lets_the_baby_sleep)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        struct world *world = start(shipped(), seed);
        person_id baby = add_baby(world);
        script(world, "effect #2 die hunger; clear #1; set #%d need.energy -60; wait 6m", baby);
        assert_true(body_asleep(world_body(world, baby)));
        script(world, "do #1 play_computer_game; wait 5m; cancel #1; set #1 need.hunger -80");
        for (int minute = 0; minute < 90; minute++) {
            script(world, "wait 1m");
            assert_true(body_asleep(world_body(world, baby)));
            assert_int_not_equal(world_body(world, 1)->tasks[TASK_MAIN].other, baby);
        }
        assert_true(level(world, 1, "hunger") > -50);
        finish(world);
    }
}

TEST(a_baby_with_two_working_parents_thrives_on_free_will)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        struct world *world = start(shipped(), seed);
        world->player->unattended = true;
        marry_housemates(world);
        /* A hazard can destroy a bed, which free will does not replace. */
        script(world, "hazards 0; job #1 tech; job #2 civic");
        person_id baby = add_baby(world);
        for (int hour = 0; hour < 14 * 24; hour++) {
            script(world, "wait 1h");
            assert_true(world_plays(world, world_person(world, baby)));
            assert_false(has_buff(world, baby, "starving"));
        }
        assert_string_equal(world_body(world, baby)->stage->sym.id, "child");
        assert_true(world_person(world, 1)->job.shifts >= 8 &&
                    world_person(world, 2)->job.shifts >= 8);
        assert_sound(world);
        finish(world);
    }
}

TEST(a_neglected_child_is_taken_into_care_and_not_killed)
{
    struct world *world = start(shipped(), 1);
    person_id baby = add_baby(world);

    script(world, "freewill off; set #%d need.hunger -70; wait 30h", baby);
    assert_has(messages(world), "will be taken into care");
    assert_int_equal(world_person(world, baby)->residency, RESIDENCY_HERE);
    assert_false(world_plays(world, world_person(world, baby)));
}

static int sadness(const struct world *world, person_id id)
{
    return mood_weight(world_body(world, id), def(world, "emotion", "sad"));
}

TEST(grief_scales_with_closeness_and_children_mark_the_anniversary)
{
    static const int closeness[] = {-10, 10, 50, 90};
    int last = -1;

    for (int i = 0; i < COUNT_OF(closeness); i++) {
        struct world *world = stage(shipped(), "12\n", "");
        script(world, "set Ann friendship.Bob %d; effect Bob die old_age", closeness[i]);
        assert_true(sadness(world, 1) > last);
        last = sadness(world, 1);
    }

    struct world *world = start(shipped(), 2);
    person_id child = add_baby(world);
    make_stage(world, child, "child");
    script(world, "effect #1 die old_age");
    assert_true(has_buff(world, child, "bereft"));
    assert_int_equal(find(world, "grave")->owner, 1);
    game_set_safe(world, true);
    script(world, "wait 27d");
    assert_false(has_buff(world, child, "marked_the_day"));
    script(world, "wait 34h");
    assert_true(has_buff(world, child, "marked_the_day"));
    assert_has(messages(world),
               keep(text_format("a year today since %s died", world_person(world, 1)->first)));
}

TEST(a_ghost_walks_at_night_and_is_gone_by_dawn)
{
    struct world *world = start(modded("[object grave]\ntick = if hour >= 23: rise\n"), 1);

    script(world, "effect #2 die hunger; wait 17h");
    assert_int_equal(world_body(world, 2)->visit, VISIT_HAUNTING);
    script(world, "effect #2 tell sky_sights");
    assert_has(VEC_LAST(world->player->messages).text, "The late ");
    world = reloaded(world, world->tuning);
    assert_sound(world);
    script(world, "wait 5h");
    assert_null(world_body(world, 2));
}

static simtime said_at(const struct world *world, const char *words)
{
    EACH (const struct message, message, world->player->messages)
        if (strstr(message->text, words))
            return message->time;
    fail_msg("nobody said '%s'", words);
    return 0;
}

TEST(death_on_the_lot_comes_hours_after_a_warning)
{
    static const struct {
        const char *commands, *warning, *fate;
        int hours;
    } cases[] = {
        {"set #1 need.hunger -74", "is starving", "hunger", 20},
        {"effect #1 buff test_angry", "dangerously angry", "rage", 2},
        {"effect #1 buff test_embarrassed", "dangerously ashamed", "shame", 2},
        {"effect #1 buff test_playful", "dangerously amused", "laughter", 2},
        {"effect #1 age 84d; freewill on", "has a few days left", "old_age", 48},
    };
#define OVERCOME(emotion)                                                                          \
    "[buff test_" emotion "]\nname = x\nlasts = 9d\nweight = 99\nemotion = " emotion "\n"
    const struct tuning *tuning =
        modded(OVERCOME("angry") OVERCOME("embarrassed") OVERCOME("playful"));

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct world *world = start(tuning, 3);
        const struct person *person = world_person(world, 1);
        script(world, "freewill off; %s", cases[i].commands);
        for (int hour = 0; hour < 200 && person->residency != RESIDENCY_DEAD; hour++)
            script(world, "wait 1h");
        assert_int_equal(person->residency, RESIDENCY_DEAD);
        assert_string_equal(chronicle_event(&world->chronicle, person->ended)->fate->sym.id,
                            cases[i].fate);
        assert_true(person->died - said_at(world, cases[i].warning) >= cases[i].hours * HOUR);
    }
}

/* Gives an order, as a player would, whenever the person is not following one. */
static void guide(struct world *world, person_id id, const char *order)
{
    const struct body *body = world_body(world, id);
    bool idle = body && body->orders.count == 0 && !body_asleep(body) && !body_out(body);

    for (int i = 0; idle && i < TASK_COUNT; i++)
        idle = body->tasks[i].origin == ORIGIN_FREE_WILL;
    for (int i = 0; idle && i < body->needs.count; i++)
        idle = body->needs.items[i].def->hidden ||
               need_level(world, body, body->needs.items[i].def) > FIXED(-30);
    if (idle) {
        char *line = text_format("do #%d %s", id, order);
        command_run(world, world->player, line, false, NULL);
        free(line);
    }
    game_advance(world, world->now + 20 * MINUTE);
}

static void grow_up(struct world *world, person_id id)
{
    const struct person *person = world_person(world, id);

    while (!person->body->stage->grown)
        guide(world, id, "do_homework");
    assert_true(school_grade(world->tuning, person) > 3);
}

static const struct person *meet_a_single(struct world *world, person_id id)
{
    struct person *person = world_person(world, id), *youngest = NULL;

    EACH_PTR (struct person, single, world->town.people)
        if (single->residency == RESIDENCY_HERE && !single->partner && !single->body &&
            single->children.count == 0 && kin_allows_romance(world, person, single, NULL) &&
            (!youngest || single->born > youngest->born))
            youngest = single;
    assert_non_null(youngest);
    bonds_meet(world, person, youngest);
    return youngest;
}

static person_id court(struct world *world, person_id id)
{
    static const char *const steps[] = {"go_steady", "propose", "exchange_vows"};
    const struct person *person = world_person(world, id), *other = meet_a_single(world, id);

    for (simtime limit = world->now + 10 * DAY; !(person->partner && person->tie == TIE_MARRIED);) {
        assert_true(world->now < limit);
        /* The town's own stories may get there first. */
        if (other->partner && other->partner != id)
            other = meet_a_single(world, id);
        script(world, "set #%d friendship.#%d 90; set #%d romance.#%d 90", id, other->id, id,
               other->id);
        guide(world, id,
              keep(text_format("%s #%d",
                               other->body ? steps[person->partner ? person->tie + 1 : 0]
                                           : "invite_over",
                               other->id)));
    }
    assert_true(world_plays(world, other));
    return other->id;
}

TEST(one_life_runs_from_birth_to_old_age_and_play_goes_on_with_the_child)
{
    struct world *world = start_town(shipped(), 4, 100);

    world->player->unattended = true;
    marry_housemates(world);
    script(world, "job #1 tech; job #2 civic");
    person_id id = add_baby(world);
    const struct person *person = world_person(world, id);

    grow_up(world, id);
    if (career_is_working(&person->job))
        script(world, "job #%d quit", id);
    script(world, "job #%d press", id);
    const char *order = keep(text_format("try_for_baby #%d", court(world, id)));
    for (simtime limit = world->now + 20 * DAY; person->children.count == 0;
         guide(world, id, order))
        assert_true(world->now < limit);
    /* Left to themselves, they may give up the job, or begin again in another. */
    int highest = 0;

    while (person->residency == RESIDENCY_HERE) {
        highest = MAX(highest, career_level(&person->job));
        script(world, "wait 1d");
    }

    assert_string_equal(chronicle_event(&world->chronicle, person->ended)->fate->sym.id, "old_age");
    assert_true(highest > 1);
    world = reloaded(world, shipped());
    script(world, "wait 1d; do #%d take_walk", person->children.items[0]);
    assert_int_equal(dynasty_current(world)->ended, 0);
    assert_sound(world);
}

TEST(an_heir_comes_home_and_with_none_the_dynasty_is_scored)
{
    struct world *world = start(shipped(), 1);
    person_id child = add_baby(world);
    home_id home = world->player->home;
    struct text record = {0};

    if (world_members(world)->count > 3) /* a twin would be a second heir */
        script(world, "effect #%d die hunger", child - 1);
    make_stage(world, child, "young_adult");
    script(world, "effect #%d leave_home; effect #2 die hunger; effect #1 die hunger", child);
    assert_true(world_plays(world, world_person(world, child)));
    assert_int_equal(town_home_of(&world->town, world_person(world, child)), home);

    script(world, "effect #%d die old_age", child);
    int score = dynasty_score(world);
    script(world, "wait 2d");
    dynasty_write_record(dynasty_current(world), &record);
    assert_has(keep(text_take(&record)), " hunger");
    assert_int_equal(chronicle_latest(&world->chronicle), 3);
    scores_file(scratch(""), "game", world);
    struct file_names scores = scores_list(scratch(""));
    assert_int_equal(scores.names.count, 1);
    assert_int_equal(strtol(scores.names.items[0], NULL, 10), score);
    file_names_free(&scores);

    person_id next = 10;
    while (world_person(world, next)->residency != RESIDENCY_HERE)
        next++;
    script(world, "switch #%d; wait 1d", next);
    assert_int_equal(world->dynasties.count, 2);
    assert_sound(reloaded(world, shipped()));
}

TEST(a_divorce_moves_one_of_them_out)
{
    struct world *world = start(shipped(), 1);

    marry_housemates(world);
    script(world, "freewill off; do #1 divorce #2; wait 30m");
    assert_int_equal(world_members(world)->count, 1);
    assert_int_equal(world_person(world, 1)->partner, 0);
    assert_sound(world);
}

TEST(every_start_can_be_lived_for_two_weeks)
{
    EACH (const struct start_def, how, shipped()->starts) {
        for (uint64_t seed = 1; seed <= 5; seed++) {
            struct world *world = start_as(shipped(), (struct game_plan){seed, 30, .start = how});
            int members = world_members(world)->count;
            assert_int_equal(world->scene->lot.rooms.count + world_household(world)->funds == 0,
                             how == start_called("penniless"));
            world->player->unattended = true;
            script(world, "wait 14d");
            assert_founders_at_home(world, members);
            assert_sound(world);
            finish(world);
        }
    }
}

TEST(safe_keeps_a_household_fed_employed_and_alive_past_old_age)
{
    struct world *world = start(shipped(), 1);

    world->player->unattended = true;
    game_set_safe(world, true);
    script(world, "wait 100d");
    assert_int_equal(world_members(world)->count, 2);
    assert_true(world_person(world, 1)->job.career && world_person(world, 2)->job.career);
}

TEST(free_will_stays_solvent_and_never_tops_a_career)
{
    enum { SEEDS = 50 };
    int solvent = 0, highest = 0;

    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct world *world = start(shipped(), seed);
        world->player->unattended = true;
        script(world, "wait 28d");
        solvent += world_household(world)->funds > world_household(world)->owed;
        if ((int)seed <= sized(3, SEEDS))
            script(world, "wait 62d");
        for (person_id id = 1; id <= 2; id++)
            highest = MAX(highest, career_level(&world_person(world, id)->job));
        finish(world);
    }
    print_message("%d of %d solvent after 28 days; the highest career level is %d\n", solvent,
                  SEEDS, highest);
    assert_true(solvent * 10 >= SEEDS * 9);
    assert_true(highest < 10);
}

TEST(a_guided_life_reaches_the_top_of_a_career)
{
    struct world *world = start(shipped(), 1);
    const struct person *person = world_person(world, 1);

    /* With their whole working life ahead, and no trait to pull them off course. */
    script(world, "clear #1; effect #1 age -99d; hazards 0; job #1 tech; effort #1 hard");
    while (career_level(&person->job) < 10) {
        const struct rung *next = career_next_rung(&person->job);
        bool charm = next && next->skill == def(world, "skill", "charisma");
        assert_int_equal(person->residency, RESIDENCY_HERE);
        if (person->question.def)
            script(world, "answer #1 %d", person->question.def == person->job.career->fork ? 2 : 1);
        if (object_state(find(world, "computer"), def(world, "state", "fault")) > 0)
            guide(world, 1, "ring_repairer");
        else if (next && next->skill && skill_earned(person, next->skill) >= next->skill_level)
            game_advance(world, world->now + 20 * MINUTE); /* or study sours the mood at work */
        else
            guide(world, 1, charm ? "rehearse_speech" : "learn_programming");
    }
    print_message("Guided, the top of the tech career on day %d\n", clock_day(world->now));
}

int life_tests(void)
{
    const struct CMUnitTest life[] = {
        CASE(stages_last_their_published_days_in_each_lifespan),
        CASE(a_starving_parent_eats_and_lets_the_baby_sleep),
        CASE(a_baby_with_two_working_parents_thrives_on_free_will),
        CASE(a_neglected_child_is_taken_into_care_and_not_killed),
        CASE(grief_scales_with_closeness_and_children_mark_the_anniversary),
        CASE(a_ghost_walks_at_night_and_is_gone_by_dawn),
        CASE(death_on_the_lot_comes_hours_after_a_warning),
        CASE(one_life_runs_from_birth_to_old_age_and_play_goes_on_with_the_child),
        CASE(an_heir_comes_home_and_with_none_the_dynasty_is_scored),
        CASE(a_divorce_moves_one_of_them_out),
        CASE(every_start_can_be_lived_for_two_weeks),
        CASE(safe_keeps_a_household_fed_employed_and_alive_past_old_age),
        CASE(free_will_stays_solvent_and_never_tops_a_career),
        CASE(a_guided_life_reaches_the_top_of_a_career),
    };

    return cmocka_run_group_tests(life, NULL, NULL);
}
