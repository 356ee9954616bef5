/* What comes of motives over a whole life, and of a player who meddles. */
#include "support.h"

#include "household/schemes.h"
#include "motive/choice.h"
#include "motive/moves.h"
#include "world/knowledge.h"

enum { MOVES_MAX = 256, WEEK = 7, WEEKS = 5 };

static const struct event *event_of(const struct world *world, event_id id)
{
    return chronicle_event(&world->chronicle, id);
}

static void assert_knowledge_has_sources(const struct world *world)
{
    EACH (const struct secret, secret, world->town.intrigue.secrets) {
        int witnesses = 0;

        EACH (const struct knower, knower, secret->knowers) {
            const struct knower *teller = intrigue_knower(secret, knower->source);

            /* Knowers are in order of learning, so this cannot go round in a ring. */
            assert_true(!knower->source || (teller && teller < knower));
            witnesses += !knower->source &&
                         !chronicle_involves(event_of(world, secret->event), knower->person);
        }
        assert_in_range(witnesses, 0, 1);
    }
}

/* Of one that was made last night. */
static void assert_made_knowingly(const struct world *world, const struct event *event)
{
    const struct secret *topic = intrigue_secret(&world->town.intrigue, event->topic);
    const struct secret *cause = intrigue_secret(&world->town.intrigue, event->cause);

    assert_non_null(event->reasons.motive);
    assert_true(!topic || event->move->topic == TOPIC_HINTED ||
                intrigue_knower(topic, event->people.items[0]));
    assert_true(!cause || intrigue_knower(cause, event->people.items[0]));
}

static bool has_old_cause(const struct world *world, const struct event *event)
{
    const event_id causes[] = {event->cause, event->topic, event->root};
    bool old = false;

    for (int i = 0; i < COUNT_OF(causes); i++)
        old |=
            causes[i] && clock_day(event->time) - clock_day(event_of(world, causes[i])->time) >= 14;
    return old;
}

/* Nothing comes before its cause, and nobody marries again until their marriage has ended. */
static void assert_history_in_order(const struct world *world)
{
    person_id *spouses = mem_alloc(((size_t)world->town.people.count + 1) * sizeof *spouses);

    for (event_id id = 1; id <= chronicle_last(&world->chronicle); id++) {
        const struct event *event = event_of(world, id);
        bool wedding = event->kind == def(world, "event", "wedding");

        assert_true(!event->cause || event_of(world, event->cause)->time <= event->time);
        for (int i = 0; i < 2 && (wedding || event->kind == def(world, "event", "divorce")); i++) {
            person_id *spouse = &spouses[event->people.items[i]];

            assert_true(!wedding || !*spouse ||
                        world_person(world, *spouse)->residency == RESIDENCY_DEAD);
            *spouse = wedding ? event->people.items[1 - i] : 0;
        }
    }
    free(spouses);
}

TEST(a_lifetime_has_many_kinds_of_move_with_long_memories_and_honest_sources)
{
    for (int seed = 0; seed < sized(1, 5); seed++) {
        struct world *world = town_alone(shipped(), 2001 + (uint64_t)seed, 300);
        int counts[MOVES_MAX] = {0}, moves = 0, kinds = 0, most = 0, old = 0;
        event_id seen = chronicle_last(&world->chronicle);

        for (int day = 0; day < 264; day++) {
            game_advance(world, world->now + DAY);
            assert_knowledge_has_sources(world);
            while (seen < chronicle_last(&world->chronicle)) {
                const struct event *event = event_of(world, ++seen);

                if (!event->move)
                    continue;
                assert_made_knowingly(world, event);
                moves++;
                old += has_old_cause(world, event);
                kinds += counts[event->move->sym.index]++ == 0;
                most = MAX(most, counts[event->move->sym.index]);
            }
        }
        assert_history_in_order(world);
        print_message("%d moves of %d kinds; the commonest %d%%; %d%% with an old cause\n", moves,
                      kinds, 100 * most / moves, 100 * old / moves);
        assert_true(kinds >= 35);
        assert_true(5 * most <= moves);
        assert_true(5 * old >= moves);
        finish(world);
    }
}

/* Draws one of all that are open to anyone of the household, and makes it. */
static event_id meddle(struct world *world, struct pcg *dice, bool *offered)
{
    struct intent chosen = {0};
    int64_t total = 0;

    EACH (const person_id, id, *world_members(world)) {
        const struct person *person = world_person(world, *id);

        if (!world_focus_on(world, *id) || !schemes_is_free(world, person, NULL))
            continue;
        for (int i = -1; i < person->bonds.count; i++) {
            prospect_vec options =
                choice_towards(world, person, i < 0 ? 0 : bond_other(person->bonds.items[i], *id));

            EACH (const struct prospect, option, options) {
                if (!choice_allows(world, &option->intent, NULL))
                    continue;
                offered[option->intent.move->sym.index] = true;
                if (pcg_offer(dice, &total, 1))
                    chosen = option->intent;
            }
            VEC_FREE(options);
        }
    }
    event_id id = chronicle_last(&world->chronicle);

    if (!chosen.move || !world_focus_on(world, chosen.actor) ||
        !schemes_make(world, chosen, NULL, NULL))
        return 0;
    if (moves_must_wait(world, &chosen))
        game_advance(world, world->now - world->now % DAY + DAY - 1);
    while (++id <= chronicle_last(&world->chronicle))
        if (event_of(world, id)->move == chosen.move && event_of(world, id)->deed)
            return id;
    return 0;
}

static bool is_among_causes(const struct world *world, event_id of, event_id sought, int steps)
{
    const struct event *event = event_of(world, of);

    return of == sought || (of > sought && steps > 0 &&
                            (is_among_causes(world, event->cause, sought, steps - 1) ||
                             is_among_causes(world, event->topic, sought, steps - 1) ||
                             is_among_causes(world, event->root, sought, steps - 1)));
}

static bool came_back(const struct world *world, event_id ours)
{
    int day = clock_day(event_of(world, ours)->time);

    for (event_id id = ours + 1; id <= chronicle_last(&world->chronicle); id++) {
        const struct event *event = event_of(world, id);

        if (event->move && event->reasons.weighed && clock_day(event->time) >= day + WEEK &&
            is_among_causes(world, id, ours, 4))
            return true;
    }
    return false;
}

TEST(a_meddlers_moves_come_back_and_the_town_comes_to_the_door)
{
    int made = 0, returned = 0;

    for (int seed = 0; seed < sized(3, 5); seed++) {
        struct world *world = start_town(shipped(), 2101 + (uint64_t)seed, 300);
        struct pcg dice = test_dice(2101, (uint64_t)seed);
        bool offered[MOVES_MAX] = {0};
        event_ids ours = {0};
        int kinds = 0, at_us = 0, back = 0;

        for (int day = 0; day < WEEKS * WEEK; day++) {
            event_id id = 0;

            for (int hour = 8; hour < 22 && !id; hour++) {
                game_advance(world, MAX(world->now, day * DAY + hour * HOUR));
                id = meddle(world, &dice, offered);
            }
            if (id)
                VEC_PUSH(ours, id);
        }
        for (event_id id = 1; id <= chronicle_last(&world->chronicle); id++) {
            const struct event *event = event_of(world, id);

            at_us += event->move && event->reasons.weighed && event->people.count > 1 &&
                     world_plays(world, world_person(world, event->people.items[1]));
        }
        game_advance(world, world->now + DAY * 3 * WEEK);
        EACH (const event_id, id, ours)
            back += came_back(world, *id);
        for (int i = 0; i < MOVES_MAX; i++)
            kinds += offered[i];
        print_message("%d kinds offered; %d of %d moves came back; %d aimed at the household\n",
                      kinds, back, ours.count, at_us);
        assert_true(kinds >= 20);
        assert_true(at_us >= 2 * WEEKS);
        made += ours.count;
        returned += back;
        VEC_FREE(ours);
        finish(world);
    }
    assert_true(3 * returned >= made);
}

int intrigue_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_lifetime_has_many_kinds_of_move_with_long_memories_and_honest_sources),
        CASE(a_meddlers_moves_come_back_and_the_town_comes_to_the_door),
    };

    return cmocka_run_group_tests_name("intrigue", tests, NULL, NULL);
}
