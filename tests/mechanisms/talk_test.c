/* Conversations and socials. */
#include "support.h"

#include "act/approach.h"
#include "command/command.h"
#include "person/rapport.h"
#include "save/save.h"
#include "social/social.h"

static const char room[] = "1.........2\n"
                           "...........\n";

#define FEELING(emotion) "[buff is_" emotion "]\nname = x\nemotion = " emotion "\n"
static const char moods[] = FEELING("happy") FEELING("confident") FEELING("angry") FEELING("sad")
    FEELING("stressed") "[trait warm]\nname = Warm\nweight = 0\nspeaks = friendly 3\nhears = "
                        "friendly -5\n";

static void stir(struct world *world, const char *context, int points)
{
    rapport_stir(world, bond_between(&world->town, 1, 2), def(world, "context", context),
                 FIXED(points));
}

/* Ann's score with Bob, after some commands and a stirring of one context. */
static double score_after(const struct tuning *tuning, const char *social, const char *commands,
                          const char *context, int points)
{
    struct world *world = stage(tuning, "12\n", "");

    script(world, "%s", commands);
    if (context)
        stir(world, context, points);
    double score = real(social_scope(world, def(world, "social", social), 1, 2).score);

    finish(world);
    return score;
}

static bool together(struct world *world, person_id a, person_id b)
{
    return approach_together(world_body(world, a), world_body(world, b));
}

TEST(small_talk_scores_by_its_terms)
{
    static const struct {
        const char *commands, *context;
        int points;
        double score;
    } cases[] = {
        {"#", NULL, 0, 0},
        {"set Ann friendship.Bob -71", NULL, 0, -8},
        {"set Ann friendship.Bob 61", NULL, 0, 8},
        {"#", "friendship", 20, 6},
        {"#", "fun", -10, -6},
        {"#", "fun", -40, -15},
        {"effect Ann buff is_happy", NULL, 0, 5},
        {"effect Ann buff is_confident", NULL, 0, 3},
        {"effect Ann buff is_angry", NULL, 0, -3},
        {"effect Ann buff is_sad", NULL, 0, -3},
        {"effect Ann buff is_stressed", NULL, 0, -5},
        {"effect Bob buff is_angry", NULL, 0, -9},
        {"effect Ann trait warm", NULL, 0, 3},
        {"effect Bob trait warm", NULL, 0, -5},
        {"set Ann friendship.Bob 61; effect Ann buff is_happy; effect Bob buff is_angry",
         "friendship", 20, 10},
    };
    const struct tuning *tuning = modded(moods);

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_near(
            score_after(tuning, "small_talk", cases[i].commands, cases[i].context, cases[i].points),
            cases[i].score, 0.0001);
}

TEST(flirting_scores_by_its_terms)
{
    static const struct {
        const char *commands, *context;
        int points;
        double change;
    } cases[] = {
        {"set Ann romance.Bob 50", NULL, 0, 25},
        {"#", "romance", 50, 12},
        {"#", "awkwardness", 20, -23},
        {"effect Bob buff is_angry", NULL, 0, -20},
        {"set Ann need.hygiene -55", NULL, 0, -8},
        {"set Ann need.hygiene -80", NULL, 0, -12},
        {"set Ann skill.charisma 1", NULL, 0, 2},
        {"set Ann skill.charisma 10", NULL, 0, 12},
        {"effect Bob buff just_broke_up", NULL, 0, -18},
    };
    const struct tuning *tuning = modded(moods);
    double plain = score_after(tuning, "flirt", "#", NULL, 0);

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_near(
            score_after(tuning, "flirt", cases[i].commands, cases[i].context, cases[i].points) -
                plain,
            cases[i].change, 0.0001);
}

TEST(asking_about_the_day_turns_on_fifteen_and_minus_ten)
{
    static const struct {
        int score;
        enum went went;
    } cases[] = {{15, WENT_WELL}, {14, WENT_FAIR}, {-9, WENT_FAIR}, {-10, WENT_BADLY}};
    struct world *world = stage(shipped(), "12\n", "");
    struct scope scope = social_scope(world, def(world, "social", "ask_about_day"), 1, 2);
    fixed odds[WENT_COUNT];

    for (int i = 0; i < COUNT_OF(cases); i++) {
        scope.score = FIXED(cases[i].score);
        social_odds(&scope, odds);
        assert_int_equal(odds[cases[i].went], FIXED_ONE);
    }
    script(world, "do Ann ask_about_day Bob; wait 5m");
    assert_near(friendship(world, 1, 2), 2 * 1.2, 0.0001);
}

TEST(outcomes_are_drawn_as_the_menu_hints)
{
    enum { TRIES = 2000 };
    struct world *world = stage(modded("[settings talk]\nmemory = 0\n[social small_talk]\noutcome "
                                       "= warmed 3\noutcome = grated 1\noutcome = moved -5\n"),
                                "12\n", "");
    const struct social_def *social = def(world, "social", "small_talk");
    struct scope scope = social_scope(world, social, 1, 2);
    fixed odds[WENT_COUNT];
    int well = 0;

    social_odds(&scope, odds);
    assert_int_equal(odds[WENT_WELL], 750000);
    script(world, "do Ann chat Bob");
    for (int i = 0; i < TRIES; i++)
        well += social_perform(world, social, world_body(world, 1), world_body(world, 2)).outcome ==
                def(world, "outcome", "warmed");
    assert_near((double)well / TRIES, 0.75, 0.03);
}

TEST(repeating_a_social_bores)
{
    struct world *world = stage(shipped(), "12\n", "");

    for (int i = 0; i < 4; i++)
        script(world, "do Ann ask_about_day Bob");
    script(world, "wait 20m");
    assert_int_equal(world->player->remarks.count, 4);
    assert_int_not_equal(world->player->remarks.items[1].went, WENT_FLAT);
    assert_int_equal(world->player->remarks.items[3].went, WENT_FLAT);
    assert_true(
        rapport_context(world, bond_between(&world->town, 1, 2), def(world, "context", "fun")) < 0);
    script(world, "wait 7h; do Ann ask_about_day Bob; wait 5m");
    assert_int_not_equal(VEC_LAST(world->player->remarks).went, WENT_FLAT);
}

TEST(a_refused_social_says_why)
{
    struct world *world = stage(shipped(), "1B.2\n....\n", "B single_bed");

    assert_has(refusal(world, "do Ann small_talk Ann"), "nobody there");
    assert_true(strlen(refusal(world, "do Ann kiss Bob")) > 10);
    script(world, "set Bob need.energy -30; do Bob sleep; wait 5m");
    assert_has(refusal(world, "do Ann small_talk Bob"), "Bob is asleep");
}

TEST(two_who_invite_each_other_at_once_have_one_conversation)
{
    struct world *world = stage(shipped(), room, "");

    script(world, "do Ann small_talk Bob; do Bob tell_joke Ann; wait 15m");
    assert_true(together(world, 1, 2));
    assert_int_equal(world->last_conversation, 1);
    assert_int_equal(world->player->remarks.count, 2);
    assert_true(point_equal(world_body(world, 2)->at, (struct point){10, 0}));
    assert_sound(world);
}

TEST(nobody_chases_someone_who_has_left)
{
    struct world *world = stage(shipped(), room, "");

    script(world, "do Ann small_talk Bob; wait 6s; do Bob take_walk; wait 5m");
    assert_true(body_idle(world_body(world, 1)));
    assert_has(messages(world), "Ann gave up on \"Make small talk\": Bob is");
    assert_int_equal(world->last_conversation, 0);
    assert_sound(world);
}

static struct world *circle_of(int size)
{
    static const char *const names[] = {"Cat", "Dan", "Eve", "Fay"};
    struct world *world = stage(modded("[action chat]\nstep = talk for 3h\n"), room, "");

    script(world, "do Bob chat Ann; wait 2m");
    for (int i = 0; i < size - 2; i++) {
        struct body *guest = bring_in(world, names[i]);

        task_begin(run_of(world, guest, TASK_MAIN),
                   (struct order){world->tuning->talk.approach, .other = 1}, ORIGIN_ORDER, 0);
        script(world, "wait 1m");
    }
    return world;
}

TEST(a_conversation_holds_five)
{
    struct world *world = circle_of(5);
    struct body *sixth = bring_in(world, "Gus");

    task_begin(run_of(world, sixth, TASK_MAIN),
               (struct order){world->tuning->talk.approach, .other = 1}, ORIGIN_FREE_WILL, 0);
    script(world, "wait 1m");
    assert_int_equal(task_circle_size(world, 1), 5);
    assert_null(task_talking(sixth));
    script(world, "wait 80m");
    int turns = 0;

    EACH (const struct remark, remark, world->player->remarks)
        turns += remark->listener != 0;
    assert_in_range(turns, 7, 30);
    assert_sound(world);
}

TEST(an_order_draws_someone_aside_from_a_full_conversation)
{
    struct world *world = circle_of(6);

    assert_int_equal(task_circle_size(world, 1), 4);
    assert_int_equal(task_circle_size(world, task_talking(world_body(world, 1))->conversation), 2);
    assert_sound(world);
}

TEST(a_conversation_survives_a_save_a_leaving_and_a_death)
{
    struct world *world = circle_of(4), *copy;

    script(world, "do Ann small_talk Cat; wait 1s");
    copy = reloaded(world, world->tuning);
    script(world, "wait 20m");
    script(copy, "wait 20m");
    assert_int_equal(save_hash(copy), save_hash(world));

    script(copy, "cancel Bob; wait 1s");
    assert_int_equal(task_circle_size(copy, 1), 3);
    script(copy, "do Ann tell_joke Cat; effect Cat die old_age; wait 5m");
    assert_int_equal(task_circle_size(copy, 1), 2);
    assert_has(messages(copy), "Ann skipped \"Tell a joke\": Cat had left.");
    assert_sound(copy);
    script(copy, "effect Ann die old_age; wait 1s");
    assert_int_equal(task_circle_size(copy, 1), 0);
    assert_sound(copy);
}

TEST(an_ordered_social_is_said_or_a_message_says_why_not)
{
    /* An order to someone who is at work waits for the end of the shift. */
    const struct tuning *jobless = modded("[action look_for_work]\nwhen = 0 > 1\n");
    int said = 0, given = 0;

    for (uint64_t seed = 1; seed <= 60; seed++) {
        struct world *world = start(jobless, seed);

        for (int hour = 0; hour < 12; hour += 2) {
            script(world, "wait %dm", 20 + (int)seed % 17);
            struct body *ann = world_body(world, 1);
            simtime asked = world->now;
            bool heard = false;

            if (!command_run(world, world->player, "do #1 ask_about_day #2", false, NULL))
                continue;
            while (world->now < asked + 90 * MINUTE && !heard) {
                script(world, "wait 1m");
                EACH (const struct remark, remark, world->player->remarks)
                    heard = heard || (remark->time > asked && remark->speaker == ann->id &&
                                      remark->listener == 2 &&
                                      remark->social == def(world, "social", "ask_about_day"));
            }
            if (!heard)
                assert_has(messages(world), "\"Ask about their day\": ");
            given++;
            said += heard;
        }
        finish(world);
    }
    assert_true(said > given * 95 / 100);
}

TEST(a_social_waits_for_a_goodbye_to_someone_else)
{
    struct world *world = stage(shipped(), room, "");

    bring_in(world, "Cat");
    script(world,
           "do Ann say_goodbye Cat; do Bob chat Ann; wait 90s; do Ann ask_about_day Bob; wait 9m");
    assert_int_equal(world->scene->bodies.count, 2);
    assert_true(friendship(world, 1, 2) > 0);
}

TEST(a_lover_who_sees_flirting_is_jealous)
{
    for (int watching = 0; watching < 2; watching++) {
        struct world *world =
            stage(shipped(), watching ? "2...\n1...\n" : "2#..\n#...\n1...\n", "");

        bring_in(world, "Cat");
        script(world,
               "set Ann friendship.Bob 60; set Ann romance.Bob 60; do Ann flirt Cat; wait 270s");
        assert_int_equal(has_buff(world, 2, "jealous_pang"), watching);
        assert_int_equal(romance(world, 1, 2) < 60, watching);
    }
}

TEST(people_eat_while_chatting_while_watching_television)
{
    struct world *world =
        stage(shipped(), "V...\n.hT.\n1%.2\n", "V television h chair T table % meal");
    const struct body *ann = world_body(world, 1);

    script(world, "set Ann need.hunger -50; set Ann need.fun 0; set Ann need.social 0; do Ann "
                  "eat_meal; wait 1m");
    script(world, "do Ann watch_tv; do Ann chat Bob; wait 10m");
    for (int i = 0; i < TASK_COUNT; i++)
        assert_int_equal(ann->tasks[i].phase, PHASE_ACTING);
    assert_true(level(world, 1, "hunger") > 25 && level(world, 1, "fun") > 8 &&
                level(world, 1, "social") > 14);
    assert_true(world->player->remarks.count > 0);
    assert_sound(world);
}

TEST(with_free_will_off_nobody_speaks_unasked)
{
    struct world *world = stage(shipped(), "12\n", "");

    script(world, "do Ann small_talk Bob; wait 3h");
    assert_int_equal(world->player->remarks.count, 1);
    assert_true(body_idle(world_body(world, 1)) && body_idle(world_body(world, 2)));
}

int talk_tests(void)
{
    const struct CMUnitTest talk[] = {
        CASE(small_talk_scores_by_its_terms),
        CASE(flirting_scores_by_its_terms),
        CASE(asking_about_the_day_turns_on_fifteen_and_minus_ten),
        CASE(outcomes_are_drawn_as_the_menu_hints),
        CASE(repeating_a_social_bores),
        CASE(a_refused_social_says_why),
        CASE(two_who_invite_each_other_at_once_have_one_conversation),
        CASE(nobody_chases_someone_who_has_left),
        CASE(a_conversation_holds_five),
        CASE(an_order_draws_someone_aside_from_a_full_conversation),
        CASE(a_conversation_survives_a_save_a_leaving_and_a_death),
        CASE(an_ordered_social_is_said_or_a_message_says_why_not),
        CASE(a_social_waits_for_a_goodbye_to_someone_else),
        CASE(a_lover_who_sees_flirting_is_jealous),
        CASE(people_eat_while_chatting_while_watching_television),
        CASE(with_free_will_off_nobody_speaks_unasked),
    };

    return cmocka_run_group_tests(talk, NULL, NULL);
}
