/* Secrets, motives and moves, one at a time. */
#include "support.h"

#include "motive/choice.h"
#include "motive/impulses.h"
#include "motive/motives.h"
#include "motive/moves.h"
#include "motive/plots.h"
#include "motive/secrets.h"
#include "person/age.h"
#include "person/bonds.h"
#include "world/knowledge.h"

#define QUIET NO_LOSSES NO_PLOTS "witnessed = 0\ntells = 0\n"

#define PUDDINGS                                                                                   \
    "[motive sweet_tooth]\nheld = {name} wants pudding\nreason = for the sake of pudding\nlasts "  \
    "= 40\n"                                                                                       \
    "[impulse smelled_baking]\nafter = befriended\ndo = motive sweet_tooth 100\n"                  \
    "[move cadge]\nname = cadging\nlabel = Cadge a pudding from {other.name}\n"                    \
    "advertise = sweet_tooth 100\nappeal = 20\nevent = cadged\ndo = other.give 5\n"                \
    "[event cadged]\nclause = {who} cadged a pudding from {other.who}\n"

/* Grown townspeople of different households, who are all on good terms, and with Ann (#1). */
static void gather(struct world *world, person_id *ids, int count)
{
    int found = 0;

    EACH_PTR (const struct person, person, world->town.residents) {
        bool fit = found < count && !world_plays(world, person) &&
                   age_stage(world, person)->grown &&
                   !town_household(&world->town, person->household)->sheltered;

        for (int i = 0; i < found; i++)
            fit &= world_person(world, ids[i])->household != person->household;
        if (fit)
            ids[found++] = person->id;
    }
    assert_true(found == count);
    for (int i = 0; i < count; i++) {
        struct person *person = world_person(world, ids[i]);

        VEC_FREE(person->traits);
        VEC_FREE(person->motives);
        for (int j = -1; j < i; j++)
            bonds_preset(world, bonds_meet(world, person, world_person(world, j < 0 ? 1 : ids[j])),
                         TRACK_FRIENDSHIP, FIXED(30));
    }
}

static struct intent intent_of(const struct world *world, const char *move, person_id actor,
                               person_id other, person_id third, event_id topic)
{
    return (struct intent){def(world, "move", move), actor, other, third, .topic = topic};
}

static bool allows(struct world *world, struct intent intent)
{
    return choice_allows(world, &intent, NULL);
}

static event_id make(struct world *world, struct intent intent)
{
    assert_true(allows(world, intent));
    return moves_make(world, &intent, NULL);
}

static int bears(const struct world *world, person_id id, const char *kind, person_id about)
{
    const struct motive *motive =
        motives_find(world, world_person(world, id), def(world, "motive", kind), about);

    return motive ? motive_strength(motive, clock_day(world->now)) : 0;
}

static event_id wrong(struct world *world, person_id by, person_id to)
{
    event_id id =
        world_record_for(world, (struct event){.kind = def(world, "event", "imitated")}, by, to);

    impulses_run(world);
    return id;
}

TEST(a_secret_is_no_use_to_anyone_until_they_are_told_it)
{
    struct world *world = start(modded(QUIET), 1);
    person_id p[3];

    gather(world, p, 3);
    event_id deed = make(world, intent_of(world, "spoil_garden", p[0], p[1], 0, 0));
    struct intent warning = intent_of(world, "warn", p[2], p[1], 0, deed);

    assert_int_equal(knowledge_of_player(world, chronicle_event(&world->chronicle, deed)),
                     INKLING_NONE);
    assert_int_equal(bears(world, p[1], "grudge", p[0]), 0);
    assert_false(allows(world, warning));
    game_settle(world);
    assert_has(refusal(world, keep(text_format("try #1 expose #%d #%d", p[0], deed))),
               "not open to them");
    make(world, intent_of(world, "confide", p[0], p[2], 0, deed));
    event_id told = make(world, warning);

    assert_true(bears(world, p[1], "grudge", p[0]) > 50);
    assert_true(follows_from(world, last_event(world, "found_out"), told));
    assert_int_equal(intrigue_knower(intrigue_secret(&world->town.intrigue, deed), p[1])->source,
                     p[2]);
}

TEST(a_lie_is_traced_to_its_inventor_who_pays_for_it)
{
    struct world *world = start(modded(QUIET "[move run_it_down]\nodds = 1\n"), 2);
    person_id p[3];

    gather(world, p, 3);
    event_id lie = make(world, intent_of(world, "lie_about_money", p[0], p[1], p[2], 0));
    struct intent naming = intent_of(world, "unmask", p[2], p[0], 0, lie);
    fixed before = world_person(world, p[0])->standing;

    make(world, intent_of(world, "warn", p[1], p[2], 0, lie));
    assert_true(knowledge_standing(world, world_person(world, p[2])) <
                world_person(world, p[2])->standing);
    assert_int_equal(bears(world, p[2], "grudge", p[0]), 0);
    assert_false(allows(world, naming));
    make(world, intent_of(world, "run_it_down", p[2], p[1], 0, lie));
    assert_true(bears(world, p[2], "grudge", p[0]) > 50);
    make(world, naming);
    assert_true(world_person(world, p[0])->standing < before - FIXED(10));
    assert_int_equal(knowledge_of_player(world, chronicle_event(&world->chronicle, lie)),
                     INKLING_ALL);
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

/* Someone asks Ann for a loan, in a town where nothing else is afoot. */
static struct world *asked_for_a_loan(person_id *asker, const char *more)
{
    struct world *world =
        start(modded(keep(text_format(QUIET "[difficulty gentle]\npatient = no\n%s", more))), 4);

    while (world->town.intrigue.plans.count > 0)
        moves_answer(world, &world->town.intrigue.plans.items[0], REPLY_NO);
    gather(world, asker, 1);
    VEC_FREE(world_person(world, *asker)->attempts);
    set_funds(world, 2000);
    assert_int_equal(make(world, intent_of(world, "ask_for_a_loan", *asker, 1, 0, 0)), 0);
    assert_int_equal(world->town.intrigue.plans.count, 1);
    return world;
}

TEST(an_answer_moves_real_money_and_survives_a_save)
{
    person_id asker;
    struct world *world = asked_for_a_loan(&asker, "");
    int plan = world->town.intrigue.last_plan;

    world = reloaded(world, world->tuning);
    set_funds(world, 300);
    assert_has(refusal(world, keep(text_format("settle #%d 1", plan))), "it takes $500");
    script(world, "settle #%d 3", plan);
    assert_int_equal(town_household(&world->town, world_person(world, 1)->household)->funds, 100);
    assert_true(bears(world, asker, "gratitude", 1) > 50);
    assert_has(refusal(world, keep(text_format("settle #%d 2", plan))), "not waiting");
    assert_town_sound(world);
}

TEST(no_answer_by_the_date_is_a_refusal_unless_the_move_lapses)
{
    for (int lapses = 0; lapses <= 1; lapses++) {
        person_id asker;
        struct world *world =
            asked_for_a_loan(&asker, lapses ? "" : "[move ask_for_a_loan]\nlapses = no\n");
        const int plan = world->town.intrigue.last_plan;

        world->now += 2 * DAY;
        moves_advance(world);
        assert_non_null(intrigue_plan(&world->town.intrigue, plan));
        world->now += DAY;
        moves_advance(world);
        assert_null(intrigue_plan(&world->town.intrigue, plan));
        assert_int_equal(bears(world, asker, "grudge", 1) > 0, !lapses);
    }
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

TEST(a_household_that_is_looked_after_is_given_time_to_answer)
{
    person_id asker;
    struct world *world = asked_for_a_loan(&asker, "");
    const int plan = world->town.intrigue.last_plan;

    world->player->safe = true;
    for (int day = 0; day < 10; day++) {
        world->now += DAY;
        moves_advance(world);
    }
    assert_non_null(intrigue_plan(&world->town.intrigue, plan));
}

TEST(silence_is_counted_until_the_next_answer_or_move)
{
    person_id asker;
    struct world *world = asked_for_a_loan(&asker, "");
    const simtime now = world->now;

    world->now += 3 * DAY;
    moves_advance(world);
    world->now = now;
    assert_int_equal(world->player->ignored, 1);
    script(world, "try #1 give_a_present #%d", asker);
    assert_int_equal(world->player->ignored, 0);
}

static bool would_ask_to_supper(struct world *world, person_id host)
{
    prospect_vec options = choice_for_townsperson(world, world_person(world, host), true);
    bool would = false;

    EACH (const struct prospect, option, options)
        would = would || option->intent.move == def(world, "move", "ask_to_supper");
    VEC_FREE(options);
    return would;
}

TEST(a_household_is_not_asked_the_same_thing_twice_at_once)
{
    struct world *world = start(modded(QUIET), 1);
    person_id p[2];

    gather(world, p, 2);
    world_record_for(world, (struct event){.kind = def(world, "event", "welcomed")}, p[0], 1);
    impulses_run(world);
    EACH (struct motive, motive, world_person(world, p[0])->motives)
        motive->ripe = 0;
    assert_true(would_ask_to_supper(world, p[0]));
    make(world, intent_of(world, "ask_to_supper", p[1], 1, 0, 0));
    assert_false(would_ask_to_supper(world, p[0]));
}

TEST(the_players_people_tell_no_secret_unless_they_are_ordered_to)
{
    struct world *world = start(modded(QUIET), 1);
    struct pcg dice = test_dice(1, 1);
    person_id p[3];

    gather(world, p, 3);

    const struct secret *secret = intrigue_secret(
        &world->town.intrigue, make(world, intent_of(world, "spoil_garden", p[0], p[1], 0, 0)));

    secrets_tell(world, intrigue_secret(&world->town.intrigue, secret->event), p[0], 1, 0);
    secrets_gossip(world, &dice, 1, p[2], true);
    assert_non_null(intrigue_knower(secret, 1));
    assert_null(intrigue_knower(secret, p[2]));
}

TEST(at_gentle_an_ask_that_gets_no_answer_is_dropped_with_no_grudge)
{
    struct world *world = start(modded(QUIET), 4);
    person_id asker;

    gather(world, &asker, 1);
    make(world, intent_of(world, "ask_for_a_loan", asker, 1, 0, 0));
    world->now += 3 * DAY;
    moves_advance(world);
    assert_int_equal(world->town.intrigue.plans.count, 0);
    assert_int_equal(bears(world, asker, "grudge", 1), 0);
}

TEST(an_ask_that_can_no_longer_be_met_is_called_off_aloud)
{
    person_id asker;
    struct world *world = asked_for_a_loan(&asker, "");

    bonds_set(world, bond_between(&world->town, asker, 1), TRACK_FRIENDSHIP, 0);
    moves_advance(world);
    assert_int_equal(world->town.intrigue.plans.count, 0);
    assert_has(messages(world), "Nothing will come of asking for a loan");
}

TEST(a_supper_that_is_agreed_in_the_morning_is_eaten_in_the_evening)
{
    struct world *world = start(modded(QUIET), 4);
    person_id host;

    hush(world);
    gather(world, &host, 1);
    set_funds(world, 500);
    make(world, intent_of(world, "ask_to_supper", host, 1, 0, 0));
    script(world, "clear #1; job #1 home; settle #%d 1; wait 10h", world->town.intrigue.last_plan);
    assert_has(messages(world), ", at 19:00");
    assert_null(last_event(world, "had_to_supper"));
    world = reloaded(world, world->tuning);
    script(world, "wait 4h");
    assert_non_null(last_event(world, "had_to_supper"));
    assert_true(last_event(world, "had_to_supper")->deed);
    assert_true(last_event(world, "had_to_supper")->time % DAY >= 19 * HOUR);
}

TEST(a_councillor_who_is_exposed_hangs_on_until_a_second_blow)
{
    struct world *world = start(modded(QUIET), 4);
    person_id p[2];

    gather(world, p, 2);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        world->town.council.seats[seat] = seat == SEAT_MAYOR ? p[0]
                                          : world->town.council.seats[seat] == p[0]
                                              ? 0
                                              : world->town.council.seats[seat];
    world_person(world, p[0])->standing = 0;
    const event_id deed = make(world, intent_of(world, "spoil_garden", p[0], p[1], 0, 0));

    secrets_tell(world, intrigue_secret(&world->town.intrigue, deed), p[0], 1, 0);
    make(world, intent_of(world, "expose", 1, p[0], 0, deed));
    assert_has(messages(world), "standing in town is down to");
    assert_int_equal(council_seat_of(&world->town.council, p[0]), SEAT_MAYOR);
    assert_non_null(last_event(world, "clung_on"));
    const event_id fraud = make(world, intent_of(world, "fiddle_expenses", p[0], 0, 0, 0));

    secrets_tell(world, intrigue_secret(&world->town.intrigue, fraud), p[0], p[1], 0);
    make(world, intent_of(world, "expose", p[1], p[0], 0, fraud));
    assert_int_equal(council_seat_of(&world->town.council, p[0]), -1);
    assert_true(
        follows_from(world, last_event(world, "co_opted"), last_event(world, "exposed")->id));
}

TEST(what_could_be_said_about_someone_is_among_the_moves_towards_them)
{
    struct world *world = start(modded(QUIET), 4);
    person_id p[2];
    int lies = 0;

    gather(world, p, 2);
    prospect_vec options = choice_towards(world, world_person(world, 1), p[0]);

    EACH (const struct prospect, option, options)
        lies += option->intent.third == p[0] && option->intent.move->event->claim;
    VEC_FREE(options);
    assert_true(lies > 0);
}

TEST(a_household_is_not_asked_the_same_thing_by_one_neighbour_after_another)
{
    person_id asker, next[2];
    struct world *world = asked_for_a_loan(&asker, "");
    int again = 0;

    moves_answer(world, &world->town.intrigue.plans.items[0], REPLY_NO);
    gather(world, next, 2);
    struct person *second = world_person(world, next[next[0] == asker]);

    motives_stir(world, second, def(world, "motive", "want_of_money"), 0, FIXED(100), 1);
    second->motives.items[0].ripe = 0;
    prospect_vec options = choice_for_townsperson(world, second, true);

    EACH (const struct prospect, option, options)
        again += option->intent.move == def(world, "move", "ask_for_a_loan");
    VEC_FREE(options);
    assert_int_equal(again, 0);
    VEC_FREE(world_person(world, 1)->attempts);
    options = choice_for_townsperson(world, second, true);
    EACH (const struct prospect, option, options)
        again += option->intent.move == def(world, "move", "ask_for_a_loan");
    VEC_FREE(options);
    assert_int_equal(again, 1);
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

TEST(whoever_a_player_exposes_gives_warning_and_hits_back_unless_appeased)
{
    for (int appeased = 0; appeased < 2; appeased++) {
        struct world *world = start(modded(QUIET), 1);
        person_id p[1];

        gather(world, p, 1);
        const event_id deed = world_record_for(
            world, (struct event){.kind = def(world, "event", "claimed_falsely")}, p[0], 0);

        impulses_run(world);
        world->player->pace.pressure = FIXED_ONE;
        world->town.intrigue.plans.count = world_person(world, p[0])->attempts.count = 0;
        secrets_tell(world, intrigue_secret(&world->town.intrigue, deed), p[0], 1, 0);
        make(world, intent_of(world, "expose", 1, p[0], 0, deed));
        assert_has(messages(world), "has sworn to make");
        if (appeased)
            motives_ease(
                world,
                motives_find(world, world_person(world, p[0]), def(world, "motive", "grudge"), 1),
                100);
        for (int day = 1; day <= 4; day++) {
            world->now = world->player->now += DAY;
            plots_night(world);
            const bool moved =
                world_person(world, p[0])->attempts.count + world->town.intrigue.plans.count > 0;

            assert_int_equal(moved, day >= 3 && !appeased);
        }
    }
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

TEST(no_two_scandals_in_a_row_are_alike)
{
    struct world *world = start(
        modded(QUIET
               "[pass frauds]\neach = 100% if in_office and day == 3\ndo = stray petty_frauds\n"),
        1);
    const struct theme_def *frauds = def(world, "theme", "petty_frauds");
    int differing = 0;

    script(world, "wait 4d");
    EACH_PTR (const struct event_def, kind, frauds->events) {
        assert_int_equal(count_events(world, kind->sym.id), 1);
        assert_in_range(last_event(world, kind->sym.id)->amount, 100, 500);
        differing +=
            last_event(world, kind->sym.id)->amount != last_event(world, "kept_a_purse")->amount;
    }
    assert_true(differing > 0);
}

TEST(a_lie_that_is_held_twice_is_offered_once)
{
    struct world *world = start(modded(QUIET), 1);
    person_id p[3];
    int offered = 0;

    gather(world, p, 3);
    make(world, intent_of(world, "lie_about_money", p[0], 1, p[2], 0));
    make(world, intent_of(world, "lie_about_money", p[1], 1, p[2], 0));
    prospect_vec options = choice_towards(world, world_person(world, 1), p[2]);

    EACH (const struct prospect, option, options)
        offered += option->intent.move == def(world, "move", "expose");
    VEC_FREE(options);
    assert_int_equal(offered, 1);
}

TEST(nobody_asks_to_be_paid_for_silence_about_their_own_affairs)
{
    struct world *world = start(modded(QUIET), 1);
    person_id p[2];

    gather(world, p, 2);
    const event_id paid = world_record_for(
        world, (struct event){.kind = def(world, "event", "blackmailed")}, 1, p[0]);

    impulses_run(world);
    secrets_tell(world, intrigue_secret(&world->town.intrigue, paid), p[0], p[1], 0);
    assert_false(allows(world, intent_of(world, "blackmail", p[0], 1, 0, paid)));
    assert_true(allows(world, intent_of(world, "blackmail", p[1], 1, 0, paid)));
}

TEST(a_witness_is_told_the_sum_that_was_taken)
{
    struct world *world = start(modded(NO_PLOTS "witnessed = 1\ntells = 0\n"), 1);
    struct person *finder = stranger(world);

    while (finder->bonds.count > 0)
        bonds_forget(world, finder->bonds.items[0]);
    bonds_meet(world, finder, world_person(world, 1));
    world_record_for(world, (struct event){.kind = def(world, "event", "kept_a_purse")}, finder->id,
                     0);
    impulses_run(world);
    assert_has(messages(world), "found a purse with $");
    assert_null(strstr(messages(world), "with $0"));
}

TEST(a_public_apology_mends_a_part_of_a_disgrace)
{
    struct world *world = start(modded(QUIET), 1);

    set_funds(world, 1000);
    assert_has(refusal(world, "try #1 apologise_in_public"), "not open");
    script(world, "effect #1 repute -75; try #1 apologise_in_public");
    assert_in_range(fixed_round(-knowledge_standing(world, world_person(world, 1))), 35, 45);
}

TEST(digging_finds_only_what_is_true_and_hearsay_can_be_checked)
{
    struct world *world = start(modded(QUIET "[move snoop]\nodds = 1\n"), 2);
    person_id p[3];

    gather(world, p, 3);
    VEC_FREE(world->town.intrigue.secrets);
    event_id lie = make(world, intent_of(world, "lie_about_money", p[0], p[1], p[2], 0));

    assert_true(secrets_is_hearsay(intrigue_secret(&world->town.intrigue, lie), p[1]));
    assert_null(secrets_unheard(world, 1, p[2]));
    event_id deed = make(world, intent_of(world, "spoil_garden", p[2], p[0], 0, 0));

    make(world, intent_of(world, "confide", p[2], p[1], 0, deed));
    make(world, intent_of(world, "snoop", 1, p[2], 0, 0));
    const struct secret *secret = intrigue_secret(&world->town.intrigue, deed);

    assert_int_equal(intrigue_knower(secret, 1)->source, p[1]);
    assert_false(secrets_is_hearsay(secret, 1));
}

TEST(a_tip_is_no_secret_once_the_paper_has_named_who_sent_it)
{
    struct world *world = start(modded(QUIET), 2);
    person_id p[3];

    gather(world, p, 3);
    event_id lie = make(world, intent_of(world, "lie_about_money", p[0], p[1], p[2], 0));
    event_id tip = make(world, intent_of(world, "tip_off", p[1], p[2], 0, lie));

    assert_non_null(intrigue_secret(&world->town.intrigue, tip));
    world->now += world->tuning->paper.checks * DAY;
    secrets_correct(world);
    assert_null(intrigue_secret(&world->town.intrigue, tip));
    assert_true(knowledge_is_public(world, chronicle_event(&world->chronicle, tip)));
}

TEST(a_household_that_declines_the_town_is_still_asked_about_its_own)
{
    person_id asker;
    struct world *world = asked_for_a_loan(
        &asker, "[move ask_for_a_loan]\nlapses = yes\n[dilemma ours]\nweight = 10000000\n"
                "about = 1 if housemate\ntext = Well?\nfirst = Yes\nsecond = No\n");

    world->player->ignored = IGNORED_MAX - 1;
    script(world, "settle #%d %d", world->town.intrigue.last_plan, REPLY_NO + 1);
    assert_int_equal(world->player->ignored, IGNORED_MAX);
    script(world, "effect #1 adopt; effect #1 come_up");
    assert_ptr_equal(world_person(world, 1)->question.def, def(world, "dilemma", "ours"));
}

TEST(a_secret_is_printed_once_and_friends_are_not_introduced)
{
    struct world *world = start(modded(QUIET), 1);
    person_id p[3];

    gather(world, p, 3);
    event_id deed = make(world, intent_of(world, "spoil_garden", p[0], p[1], 0, 0));

    for (int i = 0; i < 12; i++)
        script(world, "effect #1,#%d friendship large_gain", p[0]);
    make(world, intent_of(world, "confide", p[0], 1, 0, deed));
    assert_has(messages(world), "confided to");
    assert_null(strstr(messages(world), "got it out of"));
    script(world, "effect #1,#%d friendship small_gain", p[2]);
    bonds_meet(world, world_person(world, p[0]), world_person(world, p[2]));
    assert_false(allows(world, intent_of(world, "introduce", 1, p[0], p[2], 0)));
}

int plots_tests(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_secret_is_no_use_to_anyone_until_they_are_told_it),
        CASE(a_lie_is_traced_to_its_inventor_who_pays_for_it),
        CASE(two_people_take_the_same_wrong_differently_and_neither_is_repaid_in_kind),
        CASE(an_answer_moves_real_money_and_survives_a_save),
        CASE(no_answer_by_the_date_is_a_refusal_unless_the_move_lapses),
        CASE(counsel_changes_a_choice_only_if_it_is_legal_and_in_time),
        CASE(a_mods_motive_and_move_serve_residents_and_the_player),
        CASE(a_household_that_is_looked_after_is_given_time_to_answer),
        CASE(silence_is_counted_until_the_next_answer_or_move),
        CASE(a_household_is_not_asked_the_same_thing_twice_at_once),
        CASE(the_players_people_tell_no_secret_unless_they_are_ordered_to),
        CASE(at_gentle_an_ask_that_gets_no_answer_is_dropped_with_no_grudge),
        CASE(an_ask_that_can_no_longer_be_met_is_called_off_aloud),
        CASE(a_supper_that_is_agreed_in_the_morning_is_eaten_in_the_evening),
        CASE(a_councillor_who_is_exposed_hangs_on_until_a_second_blow),
        CASE(what_could_be_said_about_someone_is_among_the_moves_towards_them),
        CASE(a_household_is_not_asked_the_same_thing_by_one_neighbour_after_another),
        CASE(a_motive_that_no_event_gave_is_held_all_the_same),
        CASE(what_a_neighbours_move_pays_is_not_the_players_money),
        CASE(whoever_a_player_exposes_gives_warning_and_hits_back_unless_appeased),
        CASE(a_quarrel_does_not_mend_by_itself_while_the_grudge_lasts),
        CASE(a_pair_who_waver_are_not_announced_twice_and_dislike_ends_fondness),
        CASE(no_two_scandals_in_a_row_are_alike),
        CASE(a_lie_that_is_held_twice_is_offered_once),
        CASE(nobody_asks_to_be_paid_for_silence_about_their_own_affairs),
        CASE(a_witness_is_told_the_sum_that_was_taken),
        CASE(a_public_apology_mends_a_part_of_a_disgrace),
        CASE(digging_finds_only_what_is_true_and_hearsay_can_be_checked),
        CASE(a_tip_is_no_secret_once_the_paper_has_named_who_sent_it),
        CASE(a_household_that_declines_the_town_is_still_asked_about_its_own),
        CASE(a_secret_is_printed_once_and_friends_are_not_introduced),
    };

    return cmocka_run_group_tests_name("plots", tests, NULL, NULL);
}
