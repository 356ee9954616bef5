/* Careers and bills, against their published figures. */
#include "support.h"

#include "lot/bills.h"
#include "person/age.h"
#include "person/career_ladder.h"
#include "person/skills.h"

/* clang-format off */
#define STILL(need) "[need " need "]\ndecay = 0\n"
#define FEELING(emotion, weight) \
    "[buff is_" emotion "]\nname = x\nlasts = 99d\nweight = " weight "\nemotion = " emotion "\n"

/* Nobody tires. */
#define CALM \
    STILL("hunger") STILL("bladder") STILL("energy") STILL("hygiene") STILL("fun") STILL("social") \
    FEELING("happy", "1") FEELING("focused", "1") FEELING("sad", "3") \
    "[effort hard]\ndo =\n[effort easy]\ndo =\n"
/* clang-format on */

static const char calm[] = CALM NO_PLOTS
    "[figure rates]\nbase = 0\n"
    "[settings work]\ndilemma_chance = 0\npromoted = say \"Up.\"\ndemoted = say \"Down.\"\n";
static const char eventful[] =
    CALM "[settings work]\ndilemma_chance = 100%\n[career tech]\ndilemmas = test\n"
         "[dilemma test]\ntext = Well?\nfirst = Yes\nsecond = No\nif_first = earn 1000\nif_second "
         "= earn 5000\n";

/* Ann has joined the tech career on Sunday morning. */
static struct world *hired(const char *mod)
{
    struct world *world = stage(modded(mod), "1.2\n.V.\n...\n", "V radio");

    set_funds(world, 0);
    script(world, "job Ann tech");
    return world;
}

static struct job *job_of(const struct world *world)
{
    return &world_person(world, 1)->job;
}

static void finish_shift(struct world *world)
{
    game_advance(world, job_of(world)->shift + career_rung(job_of(world))->length + 10 * MINUTE);
}

TEST(performance_is_gain_by_effort_less_loss)
{
    static const struct {
        const char *commands;
        double performance;
    } cases[] = {
        {"#", 60},
        {"effort Ann hard", 90},
        {"effort Ann easy", 0},
        {"effect Ann buff is_happy", 70},
        {"effect Ann buff is_focused", 80},
        {"effect Ann buff is_sad", 48},
        {"effect Ann buff is_sad; effort Ann easy", -12},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct world *world = hired(calm);

        script(world, "%s; wait 29h", cases[i].commands); /* half way through Monday's shift */
        assert_true(body_out(world_body(world, 1)));
        assert_near(real(job_of(world)->performance), cases[i].performance / 2, 0.001);
        finish_shift(world);
        assert_near(real(job_of(world)->performance), cases[i].performance, 0.001);
        assert_int_equal(world_household(world)->funds, 31 * 8);
        assert_true(body_idle(world_body(world, 1)));
    }
}

TEST(promotion_takes_a_hundred_and_the_skill)
{
    struct world *world = hired(calm);

    finish_shift(world);
    finish_shift(world);
    assert_int_equal(career_level(job_of(world)), 1);
    assert_has(messages(world), "Ann cannot be promoted without Programming 1.");
    script(world, "set Ann skill.programming 1");
    finish_shift(world);
    assert_int_equal(career_level(job_of(world)), 2);
    assert_int_equal(job_of(world)->performance, 0);
}

TEST(the_tech_ladder_can_be_climbed_at_its_published_pay)
{
    static const int pay[] = {31, 38, 47, 63, 73, 78, 98, 185, 371, 516};
    struct world *world = hired(calm);

    EACH (const struct skill_def, skill, world->tuning->skills)
        script(world, "set Ann skill.%s 10", skill->sym.id);
    for (int level = 1; level <= COUNT_OF(pay); level++) {
        assert_int_equal(career_level(job_of(world)), level);
        assert_int_equal(career_rung(job_of(world))->pay, pay[level - 1]);
        script(world, "effect Ann perform 100");
        finish_shift(world);
        assert_int_equal(world_person(world, 1)->question.def != NULL, level == 6);
        if (level == 6)
            script(world, "effect Ann join tech_startup");
        world_person(world, 1)->question.def = NULL;
    }
    assert_int_equal(career_level(job_of(world)), 10);
}

TEST(demotion_comes_at_minus_eighty_and_dismissal_at_minus_ninety_five)
{
    static const struct {
        int performance, level;
    } cases[] = {{-79, 2}, {-80, 1}, {-94, 1}, {-95, 0}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct world *world = hired(calm);

        job_of(world)->rung = 1;
        script(world, "effort Ann easy; effect Ann perform %d; wait 3d", cases[i].performance);
        assert_int_equal(career_level(job_of(world)), cases[i].level);
    }
}

TEST(full_pay_needs_four_fifths_of_the_shift)
{
    static const struct {
        const char *until;
        int dollars;
    } cases[] = {{"31.6h", 248}, {"31.1h", 186}, {"25.1h", 0}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct world *world = hired(calm);

        script(world, "wait %s; cancel Ann", cases[i].until);
        finish_shift(world);
        assert_int_equal(world_household(world)->funds, cases[i].dollars);
    }
}

TEST(days_off_are_earned_and_paid_and_so_is_a_pension)
{
    struct world *world = hired(calm);

    assert_has(refusal(world, "job Ann off"), "every 5 shifts");
    assert_has(refusal(world, "job Ann retire"), "too young");
    assert_has(refusal(world, "job Ann tech"), "has a job already");
    assert_has(refusal(world, "job Bob tech_startup"), "is reached through");
    script(world, "wait 7d; job Ann off; wait 28h");
    assert_int_equal(world_household(world)->funds, 5 * 248);
    assert_false(body_out(world_body(world, 1)));
    finish_shift(world);
    assert_int_equal(world_household(world)->funds, 6 * 248);

    world_person(world, 1)->born =
        world->now - age_of_stage(world, world->tuning->stages.count - 1);
    script(world, "job Ann retire");
    finish_shift(world);
    assert_int_equal(world_household(world)->funds, 6 * 248 + 149);
}

TEST(a_dilemma_waits_in_the_save_or_takes_its_default_unattended)
{
    struct world *world = hired(eventful), *alone;

    while (!world_person(world, 1)->question.def)
        script(world, "wait 1h");
    alone = reloaded(world, world->tuning);
    alone->player->unattended = true;
    alarm_set(&alone->player->alarms, ALARM_HOUR, 0, alone->now + HOUR);
    int funds = world_household(world)->funds;
    script(alone, "wait 1h");
    assert_true(world_household(alone)->funds >= funds + 1000 &&
                world_household(alone)->funds < funds + 5000);

    script(world, "wait 3d");
    world = reloaded(world, world->tuning);
    funds = world_household(world)->funds;
    script(world, "answer Ann 2");
    assert_int_equal(world_household(world)->funds, funds + 5000);
    assert_has(refusal(world, "answer Ann 1"), "nothing to decide");
}

TEST(leaving_a_job_drops_its_own_question_and_no_other)
{
    for (int from_work = 0; from_work < 2; from_work++) {
        struct world *world = hired(eventful);

        script(world, "effect Ann ask %s; job Ann quit", from_work ? "test" : "home_wallet");
        assert_int_equal(world_person(world, 1)->question.def == NULL, from_work);
    }
}

TEST(nearly_every_day_brings_a_decision_and_none_comes_back_before_its_rest)
{
    enum { DAYS = 14, SEEDS = 100 };
    int decided = 0;

    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct world *world = start_town(shipped(), seed, 60);
        simtime *asked = mem_alloc((size_t)world->tuning->dilemmas.count * sizeof *asked);

        world->player->unattended = true;
        for (int day = 0; day < DAYS; day++) {
            simtime dawn = world->now;

            script(world, "wait 1d");
            decided +=
                world->player->askings.count > 0 && VEC_LAST(world->player->askings).time > dawn;
            EACH (const struct asking, asking, world->player->askings) {
                simtime *last = &asked[asking->def->sym.index];

                if (asking->def->weight && *last && *last != asking->time)
                    assert_true(asking->time - *last >= asking->def->rest);
                *last = asking->time;
            }
        }
        free(asked);
        finish(world);
    }
    assert_in_range(decided, SEEDS * DAYS * 9 / 10, SEEDS * DAYS);
}

TEST(bills_are_a_share_of_the_lots_value)
{
    static const int cases[][2] = {{20000, 360}, {25000, 675}, {50000, 1575}, {100000, 4900}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *mod = keep(
            text_format("[ground boards]\nprice = 0\n[object oak]\nprice = %d\n", cases[i][0]));

        assert_int_equal(bills_amount(stage(modded(mod), "1T2\n", "T oak")), cases[i][1]);
    }
}

TEST(unpaid_bills_cut_the_power_and_then_the_water)
{
    struct world *world = stage(modded(CALM "[situation welcome]\nchance = "
                                            "0\n[situation drop_in]\nchance = 0\n"),
                                "1r2\n.H.\n...\n", "r radio H shower");

    alarm_set(&world->player->alarms, ALARM_HOUR, 0, world->now + HOUR);
    script(world, "wait 25h");
    assert_int_equal(world_household(world)->owed, bills_amount(world));
    script(world, "wait 47h; do Ann listen_to_radio; wait 1h");
    assert_has(refusal(world, "do Ann listen_to_radio"), "the power has been cut off");
    script(world, "wait 47h; do Ann take_shower; wait 1h");
    assert_has(refusal(world, "do Ann take_shower"), "the water has been cut off");
    script(world, "do Ann pay_bills; wait 11m; do Ann take_shower");
    assert_string_equal(VEC_LAST(world_household(world)->ledger).cause, "Bills");
}

TEST(every_career_can_be_held_on_free_will_and_the_ledger_adds_up)
{
    const struct tuning *tuning = modded(NO_LOSSES "[settings plots]\nconfidant = 0\n");
    int trunks = 0;

    EACH (const struct career_def, career, shipped()->careers) {
        if (career->unlisted)
            continue;
        if (career->branch_of) {
            assert_int_equal(career->branch_of->level.count + career->level.count, 10);
            continue;
        }
        struct world *world = start(tuning, 1 + (uint64_t)career->sym.index);
        int funds = world_household(world)->funds;

        trunks += career->fork != NULL;
        /* A slob would go unwashed in any job, and a fire or a funeral keeps anyone from theirs. */
        hush(world);
        script(world, "clear #1; clear #2; hazards 0");
        world->player->unattended = true;
        script(world, "job #1 %s", career->sym.id);
        for (int day = 0; day < 12; day++) {
            script(world, "wait 1d");
            assert_sound(world);
            world = reloaded(world, tuning);
            world->player->unattended = true;
        }
        EACH (const struct ledger_line, line, world_household(world)->ledger)
            funds += line->dollars;
        assert_int_equal(funds, world_household(world)->funds);
        assert_true(job_of(world)->shifts >= 2);
        assert_in_range(world->player->need_failures, 0, 1);
        assert_null(strstr(messages(world), "and it was noticed"));
    }
    assert_true(trunks >= 10);
}

TEST(even_a_slob_pays_the_bills_on_free_will)
{
    struct world *world = start(shipped(), 1);
    int paid = 0;

    script(world, "hazards 0; effect #1 trait slob; effect #2 trait slob; wait 4d");
    EACH (const struct ledger_line, entry, world_household(world)->ledger)
        paid += strcmp(entry->cause, "Bills") == 0;
    assert_int_equal(paid, 1);
    assert_int_equal(world_household(world)->owed, 0);
}

TEST(someone_who_keeps_house_is_given_no_job_until_one_is_chosen)
{
    struct world *world = start(modded(NO_PLOTS), 3);

    script(world, "job #1 home");
    world = reloaded(world, world->tuning);
    set_funds(world, 100);
    script(world, "wait 6h");
    game_set_safe(world, true);
    script(world, "wait 2h");
    assert_null(world_person(world, 1)->job.career);
    script(world, "job #1 civic");
    assert_false(world_person(world, 1)->job.keeps_house);
    script(world, "job #1 home");
    assert_null(world_person(world, 1)->job.career);
}

TEST(no_decision_comes_up_at_work_on_the_first_day)
{
    const struct tuning *tuning =
        modded(NO_LOSSES "[settings work]\ndilemma_chance = 100%\ndilemma_gap = 1m\n[happening "
                         "something_comes_up]\nwhen = day < 0\n");
    int later = 0;

    for (uint64_t seed = 1; seed <= 5; seed++) {
        struct world *world = start(tuning, seed);

        script(world, "job #1 kitchen; wait 15h");
        assert_int_equal(job_of(world)->shifts, 1);
        assert_int_equal(world->player->askings.count, 0);
        script(world, "wait 4d");
        EACH (const struct asking, asking, world->player->askings)
            EACH_PTR (const struct dilemma_def, dilemma, job_of(world)->career->dilemmas)
                later += asking->def == dilemma;
    }
    assert_true(later > 0);
}

int work_tests(void)
{
    const struct CMUnitTest work[] = {
        CASE(performance_is_gain_by_effort_less_loss),
        CASE(promotion_takes_a_hundred_and_the_skill),
        CASE(the_tech_ladder_can_be_climbed_at_its_published_pay),
        CASE(demotion_comes_at_minus_eighty_and_dismissal_at_minus_ninety_five),
        CASE(full_pay_needs_four_fifths_of_the_shift),
        CASE(days_off_are_earned_and_paid_and_so_is_a_pension),
        CASE(a_dilemma_waits_in_the_save_or_takes_its_default_unattended),
        CASE(leaving_a_job_drops_its_own_question_and_no_other),
        CASE(nearly_every_day_brings_a_decision_and_none_comes_back_before_its_rest),
        CASE(bills_are_a_share_of_the_lots_value),
        CASE(unpaid_bills_cut_the_power_and_then_the_water),
        CASE(every_career_can_be_held_on_free_will_and_the_ledger_adds_up),
        CASE(even_a_slob_pays_the_bills_on_free_will),
        CASE(someone_who_keeps_house_is_given_no_job_until_one_is_chosen),
        CASE(no_decision_comes_up_at_work_on_the_first_day),
    };

    return cmocka_run_group_tests(work, NULL, NULL);
}
